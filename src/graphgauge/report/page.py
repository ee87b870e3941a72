"""The report: one HTML file that needs nothing else."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from graphgauge.core.verdict import STATUSES

from . import figures
from .runs import Run, joined


def page(runs: Sequence[Run]) -> str:
    with joined(runs) as db:
        entrants = figures.entrants_of(runs, db)
        plots = figures.plots(entrants, db) + figures.metrics(entrants) + figures.error_kinds(entrants, db)
        failures = figures.failures(runs, entrants, db)
    template, style, script = (
        (files("graphgauge.report") / name).read_text(encoding="utf-8")
        for name in ("page.jinja", "page.css", "page.js")
    )
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"percent": "{:.1%}".format, "count": "{:,}".format}
    sets = list(dict.fromkeys(entrant.coverage for entrant in entrants))
    return environment.from_string(template).render(
        entrants=entrants,
        item_sets=sets,
        plots=plots,
        failures=failures,
        failed=sum(sum(e.scores["status"].values()) - e.scores["correct"] for e in entrants),
        splits=sorted({split for entrant in entrants for split in entrant.scores["by_split"]}),
        statuses=STATUSES,
        style=style,
        script=script,
        # No other script may run, whatever a reply holds.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
