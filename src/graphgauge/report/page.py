"""Render the report: one HTML file that needs nothing else."""

import base64
import hashlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from jinja2 import Environment, StrictUndefined, Template

from graphgauge.results.graded import open_graded, refusing_damage
from graphgauge.results.runs import Run

from .cells import FEW_ITEMS, WIDE_INTERVAL
from .choosing_failures import FAILING_STATUSES
from .failures import gather_failures
from .leaderboard import who_is_best
from .library import plotting_library
from .plots import plots_json
from .sizes import sizes_and_costs
from .standings import find_standings
from .tables import tables_json
from .weaknesses import weakest_tasks, weakness_tables

_STYLES = ("page.css", "tables.css", "failures.css")
# They are joined into one module, and `page.js` starts the page.
_SCRIPTS = (
    "elements.js",
    "address.js",
    "filters.js",
    "tables.js",
    "copying.js",
    "plots.js",
    "failures.js",
    "example.js",
    "page.js",
)


def render_report(runs: Sequence[Run]) -> str:
    """Return the HTML of a report on these runs, which has a section for each of a reader's four questions."""
    with open_graded(runs) as graded:
        standings = find_standings(graded)
        best = who_is_best(standings)
        weaknesses = weakness_tables(standings)
        sizes = sizes_and_costs(standings)
        with refusing_damage():
            failures = gather_failures(graded)
    scripts = [plotting_library(), "\n".join(map(_read_asset, _SCRIPTS))]
    return _template().render(
        standings=standings,
        best=best,
        weakest=list(weakest_tasks(standings)),
        weaknesses=weaknesses,
        sizes=sizes,
        table_data=tables_json([best.leaderboard, *best.parts, *weaknesses, *sizes.tables], standings.accuracy),
        plot_data=plots_json([best.plot, *sizes.plots, *sizes.costs, *sizes.panels]),
        failure_data=failures,
        styles=map(_read_asset, _STYLES),
        scripts=scripts,
        # No other script may run, whatever a reply holds.
        script_hashes=[base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in scripts],
    )


@cache
def _template() -> Template:
    """Load the page's template, which escapes every value."""
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    constants = {
        "statuses": FAILING_STATUSES,
        "few_items": FEW_ITEMS,
        "wide_interval": WIDE_INTERVAL,
        "licences": _read_asset("licences.txt"),
    }
    return environment.from_string(_read_asset("page.jinja"), constants)


def _read_asset(name: str) -> str:
    """Read a text file of the folder `assets`."""
    return (files("graphgauge.report") / "assets" / name).read_text(encoding="utf-8")
