"""Show the horizons that the runs' summaries have: of each suite, of its kinds of task, and of each task."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping

from graphgauge.results.metrics import METRICS
from graphgauge.results.statistics import Interval
from graphgauge.results.summary_format import Horizon, ModelScores
from graphgauge.views.plots.horizons import horizon_chart
from graphgauge.views.table import Cell

from .cells import PageCell, figure_cell
from .comparisons import model_columns
from .plots import WHOLE, PagePlot
from .scopes import EVERYTHING, Scope
from .standings import Standings
from .tables import PageTable, Row

#: For each suite and task that has any, the horizons by the entrants' indexes, the best entrant first.
Horizons = Mapping[Scope, Mapping[int, Horizon]]

_NOTE = (
    "The horizon is the number of nodes at which half of the replies are right. A reply that was cut off is wrong, "
    "so a limit on tokens may set it. Compare those of a suite only where the models have the same tasks."
)


def find_horizons(standings: Standings) -> Horizons:
    """Gather the horizons. One run's is not an entrant's where another of its runs has more of the same items."""
    found: defaultdict[Scope, dict[int, Horizon]] = defaultdict(dict)
    for number in standings.ranking:
        entrant = standings.graded.entrants[number]
        own = {scope.suite.partition("@")[0]: scope for scope in standings.suites if _has(standings, scope, number)}
        for run in (standings.graded.runs[at] for at in entrant.run_numbers):
            for scope, items, horizon in _in_summary(run.scores[entrant.model], own):
                if _has(standings, scope, number) and standings.accuracy[scope][()][number].coverage.items == items:
                    found[scope][number] = horizon
    return dict(sorted(found.items()))


def horizon_plots(standings: Standings, horizons: Horizons) -> list[PagePlot]:
    """Plot the horizon of each scope, and for a suite those of its kinds and of its tasks."""
    whole = {}
    by_kind = {}
    by_task = {}
    for scope, rivals in horizons.items():
        named = {standings.label(entrant): horizon for entrant, horizon in rivals.items()}
        whole[scope] = horizon_chart({"": named}, standings.labels, f"Horizon: {scope.title}")
        kinds: defaultdict[str, dict[str, Horizon]] = defaultdict(dict)
        tasks: defaultdict[str, dict[str, Horizon]] = defaultdict(dict)
        for label, horizon in named.items():
            for kind, of_kind in horizon.get("by_kind", {}).items():
                kinds[kind][label] = of_kind
            for task, of_task in horizon.get("by_task", {}).items():
                tasks[task][label] = of_task
        if len(kinds) > 1:
            by_kind[scope] = horizon_chart(kinds, standings.labels, f"Horizon by kind: {scope.title}")
        if len(tasks) > 1:
            by_task[scope] = horizon_chart(tasks, standings.labels, f"Horizon by task: {scope.title}")
    if len(standings.suites) == 1:
        for charts in (whole, by_kind, by_task):
            if standings.suites[0] in charts:
                charts[EVERYTHING] = charts[standings.suites[0]]
    return [
        PagePlot("horizon", "Accuracy and horizon", whole, WHOLE),
        PagePlot("horizon-by-kind", "Horizon by kind of task", by_kind, WHOLE),
        PagePlot("horizon-by-task", "Horizon by task", by_task, WHOLE),
    ]


def horizons_table(standings: Standings, horizons: Horizons) -> PageTable:
    """Return the horizon of each suite, of each of its kinds, and of each task."""
    rows = []
    for scope, rivals in horizons.items():
        cells = [_cell(rivals.get(entrant)) for entrant in standings.ranking]
        rows.append(Row([scope.suite, scope.task or "all tasks"], cells, scope.with_wider()))
        by_kind = {entrant: horizon.get("by_kind", {}) for entrant, horizon in rivals.items()}
        for kind in dict.fromkeys(kind for kinds in by_kind.values() for kind in kinds):
            cells = [_cell(by_kind.get(entrant, {}).get(kind)) for entrant in standings.ranking]
            rows.append(Row([scope.suite, f"kind: {kind}"], cells, [scope, EVERYTHING]))
    return PageTable("horizons", "Horizon, in nodes", ["Suite", "Task"], model_columns(standings), rows, [_NOTE])


def _has(standings: Standings, scope: Scope, entrant: int) -> bool:
    return scope in standings.accuracy and entrant in standings.accuracy[scope][()]


def _in_summary(scores: ModelScores, suites: Mapping[str, Scope]) -> Iterator[tuple[Scope, int, Horizon]]:
    """Yield each horizon of a summary, with its scope and the number of items there."""
    for name, of_suite in scores.get("by_suite", {}).items():
        if "horizon" in of_suite:
            yield suites[name], of_suite["items"], of_suite["horizon"]
        for task, of_task in of_suite["by_task"].items():
            if "horizon" in of_task:
                yield suites[name]._replace(task=task), of_task["items"], of_task["horizon"]


def _cell(horizon: Horizon | None) -> PageCell:
    """Return a horizon with its interval. Its tooltip counts the replies that were cut off, and the missing ones."""
    if horizon is None:
        return figure_cell(Cell(METRICS["horizon"]), "figure aside")
    low, high = horizon["ci"]
    bound = "above" if "above" in horizon else "below" if "below" in horizon else ""
    value = horizon["nodes"] or horizon.get("above") or horizon["below"]
    cell = Cell(METRICS["horizon"], value, Interval(low or 0.0, high or math.inf), bound=bound)
    tooltip = f"{horizon['cut_off']:,} cut off, {horizon['unanswered']:,} without a reply"
    return figure_cell(cell, "figure")._replace(tooltip=tooltip)
