"""Answer the report's third question: how does accuracy fall with size, and what does it cost?"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypedDict

from graphgauge.results.horizon_text import horizon_text, interval_text
from graphgauge.results.metrics import METRICS, Metric
from graphgauge.results.summary_format import Horizon

from .by_size import BySize, measure_by_size, size_chart
from .cells import count_text
from .comparisons import model_columns, notes_on_marks, shaded_cells
from .horizons import Horizons, find_horizons, horizon_plots, horizons_table
from .plots import WHOLE, PagePlot
from .scopes import EVERYTHING, Scope
from .spending import known_spending, spending_table
from .standings import Standings
from .tables import PageTable, Row

_ACCURACY = METRICS["accuracy"]
_TITLES = {"accuracy": "Accuracy by size", "completion_tokens": "Tokens by size", "cost_per_item": "Cost by size"}
_MIXED_NOTE = "Sizes may differ in their tasks too. One task shows the effect of size alone."


class Trend(TypedDict):
    """A sentence on one entrant in one scope. The page shows the first that its filters leave."""

    scopes: list[str]
    entrants: list[int]
    text: str


class Sizes(NamedTuple):
    """The third section of the page."""

    trends: list[Trend]
    #: The plots of the scope that is chosen: of its accuracy, of its tokens and money, and with a panel for each part.
    plots: list[PagePlot]
    costs: list[PagePlot]
    panels: list[PagePlot]
    tables: list[PageTable]
    #: What is unknown of tokens and money, and how to get it.
    unknown: list[str]
    #: The scopes in which all the graphs are of one size.
    of_one_size: list[Scope]


def sizes_and_costs(standings: Standings) -> Sizes:
    """Return accuracy, tokens and money against size, and the tokens and money in all."""
    spending = known_spending(standings.graded)
    accuracy = measure_by_size(standings.graded, _ACCURACY)
    if len(standings.suites) > 1 and not standings.skills:
        # The largest suite would decide the curve, so each has a panel instead.
        del accuracy[EVERYTHING]
    varied = {scope: sizes for scope, sizes in accuracy.items() if len(sizes.figures) > 1}
    horizons = find_horizons(standings)
    horizon, *horizon_panels = horizon_plots(standings, horizons)

    plots = [horizon, _accuracy_plot(standings, varied, horizons)]
    costs = []
    for metric in spending.by_size:
        by_size = measure_by_size(standings.graded, metric)
        costs.append(_plot(standings, metric, {scope: by_size[scope] for scope in varied}))
    panels = [_parts_plot(standings, varied), *horizon_panels]
    tables = [
        horizons_table(standings, horizons),
        spending_table(standings, spending),
        _sizes_table(standings, accuracy),
    ]
    return Sizes(
        trends=list(_trends(standings, varied, horizons)),
        plots=[plot for plot in plots if plot.charts],
        costs=[plot for plot in costs if plot.charts],
        panels=[plot for plot in panels if plot.charts],
        tables=[table for table in tables if table.rows],
        unknown=spending.remedies,
        of_one_size=[scope for scope in accuracy if scope not in varied],
    )


def _horizons_in(standings: Standings, horizons: Horizons, scope: Scope) -> Mapping[int, Horizon]:
    """Return the entrants' horizons in a scope. Everything has one only where it is one suite."""
    if scope == EVERYTHING and len(standings.suites) == 1:
        scope = standings.suites[0]
    return horizons.get(scope, {})


def _trends(standings: Standings, by_size: Mapping[Scope, BySize], horizons: Horizons) -> Iterator[Trend]:
    """Yield what each entrant scores at its smallest size and at its largest, and any horizon."""
    for scope, sizes in by_size.items():
        rivals = _horizons_in(standings, horizons, scope)
        for entrant in standings.ranking:
            asked = [nodes for nodes, figures in sizes.figures.items() if entrant in figures]
            if len(asked) <= 1:
                continue
            first, last = (_at_size(sizes, nodes, entrant) for nodes in (asked[0], asked[-1]))
            text = f"{standings.label(entrant)} goes from {first} to {last}."
            if horizon := rivals.get(entrant):
                text += f" Its horizon is {horizon_text(horizon)} nodes ({interval_text(horizon)})"
                text += f", with {horizon['cut_off']:,} of its replies cut off." if horizon["cut_off"] else "."
            yield {"scopes": [scope.name], "entrants": [entrant], "text": text}


def _at_size(sizes: BySize, nodes: int, entrant: int) -> str:
    """Write an entrant's accuracy at one size, as in "75% of 20 items at 16 nodes"."""
    estimate = sizes.figures[nodes][entrant]
    return f"{estimate.value:.0%} of {count_text(estimate.coverage.items, 'item')} at {sizes.name_of(nodes)} nodes"


def _plot(standings: Standings, metric: Metric, by_size: Mapping[Scope, BySize]) -> PagePlot:
    """Plot a metric against size, in each scope where it is known."""
    title = _TITLES[metric.name]
    charts = {}
    for scope, sizes in by_size.items():
        notes = [_MIXED_NOTE] if metric == _ACCURACY and not scope.task and len(standings.tasks) > 1 else []
        if sizes.is_known:
            charts[scope] = size_chart(standings, metric, {"": sizes}, f"{title}: {scope.title}", notes)
    return PagePlot(f"{title.split()[0].lower()}-plot", title, charts)


def _accuracy_plot(standings: Standings, by_size: Mapping[Scope, BySize], horizons: Horizons) -> PagePlot:
    """Plot accuracy against size, but not where the plot of horizons shows every entrant's."""
    lacking = {
        scope: sizes
        for scope, sizes in by_size.items()
        if _horizons_in(standings, horizons, scope).keys() != standings.accuracy[scope][()].keys()
    }
    return _plot(standings, _ACCURACY, lacking)._replace(widths=WHOLE)


def _parts_plot(standings: Standings, by_size: Mapping[Scope, BySize]) -> PagePlot:
    """Plot accuracy against size with a panel for each skill, or outside a set for each suite."""
    parts = standings.skills or standings.suites
    panels = {scope.skill or scope.suite: by_size[scope] for scope in parts if scope in by_size}
    title = f"Accuracy by size, in each {'skill' if standings.skills else 'suite'}"
    charts = {}
    if panels and len(parts) > 1:
        charts[EVERYTHING] = size_chart(standings, _ACCURACY, panels, title, [_MIXED_NOTE])
    return PagePlot("parts-plot", title, charts, WHOLE)


def _sizes_table(standings: Standings, by_size: Mapping[Scope, BySize]) -> PageTable:
    """Return the accuracy at each size, in the scope that is chosen."""
    rows = [
        Row([sizes.name_of(nodes)], shaded_cells(standings, rivals, _ACCURACY), [scope])
        for scope, sizes in by_size.items()
        for nodes, rivals in sizes.figures.items()
    ]
    return PageTable("by-size", "Accuracy by size", ["Nodes"], model_columns(standings), rows, notes_on_marks(rows))
