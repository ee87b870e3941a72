"""Render the report: one HTML file that needs nothing else."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.resources import files

from jinja2 import Environment, StrictUndefined, Template

from graphgauge.core.verdict import STATUSES
from graphgauge.results.graded import open_graded
from graphgauge.results.horizon_text import climb_text, horizon_text, interval_text
from graphgauge.results.runs import Run
from graphgauge.results.summary_format import Scores
from graphgauge.results.versions import conflicts_among, names_of_versions

from .failures import chosen_failures
from .horizon_plots import horizon_plots
from .leaderboard import ranked_entrants
from .plots import all_plots


def render_report(runs: Sequence[Run]) -> str:
    """Return the HTML of a report on these runs: a leaderboard, plots, and failures to browse."""
    with open_graded(runs) as graded:
        db = graded.db
        entrants = ranked_entrants(runs, db)
        plots = all_plots(entrants, db)
        failures = chosen_failures(runs, entrants, db)
    script = _read_resource("page.js")
    return _template().render(
        entrants=entrants,
        item_sets=list(dict.fromkeys(entrant.items_hash for entrant in entrants)),
        horizons=horizon_plots(entrants),
        plots=plots,
        failures=failures,
        failed=sum(_count_failures(entrant.scores) for entrant in entrants),
        splits=sorted({split for entrant in entrants for split in entrant.scores["by_split"]}),
        versions=sorted({name for run in runs for name in names_of_versions(run.versions)}),
        conflicts=conflicts_among(run.versions for run in runs),
        statuses=STATUSES,
        style=_read_resource("page.css"),
        script=script,
        # No other script may run, whatever a reply holds.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _count_failures(scores: Scores) -> int:
    """Count the samples that are not correct, the missing ones included."""
    return sum(scores["status"].values()) - scores["correct"]


def _template() -> Template:
    """Load the page's template, which escapes every value, with its filters for numbers."""
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"percent": "{:.1%}".format, "thousands": "{:,}".format}
    environment.filters |= {"horizon_text": horizon_text, "interval_text": interval_text, "climb_text": climb_text}
    return environment.from_string(_read_resource("page.jinja"))


def _read_resource(name: str) -> str:
    """Read a text file of this package."""
    return (files("graphgauge.report") / name).read_text(encoding="utf-8")
