"""Compute the numbers in a report's plots. A plot has a line for each group, with a point for each entrant."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from duckdb import DuckDBPyConnection

from graphgauge.core.sizes import nodes_in
from graphgauge.results.statistics import Clusters, interval

from .leaderboard import Entrant

# Graphs are grouped by their number of nodes: the small, the large, and bands of equal width between them.
_SMALL_BELOW = 10
_LARGE_FROM = 50
_BAND_WIDTH = 5
_SIZE_BAND_SQL = f"""
    CASE WHEN num_nodes < {_SMALL_BELOW} THEN 0
    WHEN num_nodes < {_LARGE_FROM} THEN num_nodes // {_BAND_WIDTH} * {_BAND_WIDTH}
    ELSE {_LARGE_FROM} END
"""


class _Facet(NamedTuple):
    """One way to group items, for a plot of accuracy."""

    name: str
    #: The SQL for the group of a row of `graded`. A row for which it is null is left out.
    group_sql: str
    #: The key of the summary that has the same groups, and so their baselines and shortcuts.
    summary_key: Literal["by_task", "by_problem", "by_split"] | None = None


_BY_TASK = _Facet("task", "task || CASE WHEN (variant->>'reply_style') = 'code' THEN '/code' ELSE '' END", "by_task")
_BY_SIZE = _Facet("size", _SIZE_BAND_SQL)
_FACETS = (
    _BY_TASK,
    _Facet("problem", "(variant->>'problem') || '/' || task", "by_problem"),
    _Facet("split", "suite || '/' || split", "by_split"),
    _BY_SIZE,
    _Facet("encoding", "variant->>'encoding'"),
    _Facet("prompt style", "variant->>'prompt_style'"),
    _Facet("event count", "variant->>'event_count'"),
)

_METRIC_TITLES = {
    "decision_correct": "Yes or no right, whatever the witness",
    "correct_rate": "True edges listed",
    "ends_correct_rate": "True edges listed, whatever their weights",
    "error_rate": "Listed edges that are false",
    "feasible": "Feasible, whether optimal or not",
    "steps_correct": "Replies whose steps are all true",
}

# The last columns are the fields of `Clusters`, where a cluster is the items about one graph.
_CLUSTERS_SQL = """
    WITH items AS (
        SELECT {group_sql} AS facet, run_number, model, graph_id, avg(correct::INT) AS accuracy
        FROM graded WHERE final GROUP BY facet, run_number, model, graph_id, id
    ), graphs AS (
        SELECT facet, run_number, model, count(*)::DOUBLE AS size, sum(accuracy) AS total
        FROM items WHERE facet IS NOT NULL GROUP BY facet, run_number, model, graph_id
    )
    SELECT facet, run_number, model,
        count(*), sum(size), sum(total), sum(size * size), sum(size * total), sum(total * total)
    FROM graphs GROUP BY facet, run_number, model
"""
_ERROR_KINDS_SQL = """
    SELECT error_kind, run_number, model, count(*), count(*) / sum(count(*)) OVER (PARTITION BY run_number, model)
    FROM graded WHERE final AND error_kind IS NOT NULL
    GROUP BY error_kind, run_number, model ORDER BY error_kind, run_number, model
"""


class Point(NamedTuple):
    """One entrant's rate in one group, with the ends of its interval."""

    #: The entrant's index in the leaderboard.
    rank: int
    rate: float
    low: float
    high: float
    #: How many things the rate counts, or 0 where that is not shown.
    size: int

    @classmethod
    def without_interval(cls, rank: int, rate: float, size: int = 0) -> "Point":
        """Return a point that is drawn without a bar."""
        return cls(rank, rate, rate, rate, size)


class Plot(NamedTuple):
    """The points of each group, and the accuracy of the baseline and of the shortcut where those are known."""

    title: str
    groups: Mapping[str, Sequence[Point]]
    baselines: Mapping[str, float] = {}
    shortcuts: Mapping[str, float] = {}


def all_plots(entrants: Sequence[Entrant], db: DuckDBPyConnection) -> list[Plot]:
    """Return the plots that have something to show, in the order of the page."""
    plots = []
    for facet in _FACETS:
        if facet is _BY_SIZE and all(map(_is_plotted_by_nodes, entrants)):
            continue
        plot = _accuracy_plot(facet, entrants, db)
        if len(plot.groups) > 1 or facet is _BY_TASK:
            plots.append(plot)
    plots.append(_constraints_plot(entrants))
    optional = [_metric_plot(metric, entrants) for metric in _METRIC_TITLES]
    optional.append(_error_kinds_plot(entrants, db))
    return plots + [plot for plot in optional if plot.groups]


def _is_plotted_by_nodes(entrant: Entrant) -> bool:
    """Tell whether the plot of an entrant's horizon shows all its items, so that bands of size would add nothing."""
    return "horizon" in entrant.scores and all(map(nodes_in, entrant.scores["by_difficulty"]))


def _accuracy_plot(facet: _Facet, entrants: Sequence[Entrant], db: DuckDBPyConnection) -> Plot:
    """Plot each entrant's accuracy, with its 95% interval, in each group of a facet."""
    ranks = _ranks(entrants)
    points = defaultdict(list)
    for group, run_number, model, *sums in db.execute(_CLUSTERS_SQL.format(group_sql=facet.group_sql)).fetchall():
        clusters = Clusters(*sums)
        low, high = interval(clusters)
        points[group].append(Point(ranks[run_number, model], clusters.mean, low, high, int(clusters.sizes)))
    groups = {}
    for group in sorted(points):
        label = _size_label(group) if facet is _BY_SIZE else group
        groups[label] = sorted(points[group])
    return Plot(
        f"Accuracy by {facet.name}", groups, _ticks("baseline", facet, entrants), _ticks("shortcut", facet, entrants)
    )


def _ticks(policy: Literal["baseline", "shortcut"], facet: _Facet, entrants: Sequence[Entrant]) -> dict[str, float]:
    """Return a policy's accuracy in each group of a facet, on the items of the best entrant that has the group."""
    if facet.summary_key is None:
        return {}
    ticks: dict[str, float | None] = {}
    for entrant in entrants:
        for group, scores in entrant.scores.get(facet.summary_key, {}).items():
            ticks.setdefault(group, scores.get(policy))
    return {group: accuracy for group, accuracy in ticks.items() if accuracy is not None}


def _size_label(fewest_nodes: int) -> str:
    """Name the band of graph sizes that starts at this number of nodes."""
    if fewest_nodes < _SMALL_BELOW:
        return f"under {_SMALL_BELOW} nodes"
    if fewest_nodes >= _LARGE_FROM:
        return f"{_LARGE_FROM} or more"
    return f"{fewest_nodes}–{fewest_nodes + _BAND_WIDTH - 1} nodes"


def _constraints_plot(entrants: Sequence[Entrant]) -> Plot:
    """Plot the share of constraints of each type that each entrant passed."""
    groups = defaultdict(list)
    for rank, entrant in enumerate(entrants):
        for constraint_type, rate in entrant.scores["cpr_by"]["type"].items():
            groups[constraint_type].append(Point.without_interval(rank, rate))
    return Plot("Constraints passed, by type", dict(sorted(groups.items())))


def _metric_plot(metric: str, entrants: Sequence[Entrant]) -> Plot:
    """Plot the mean of a metric in each task that has it or, where tasks are mixed, in each problem."""
    groups = defaultdict(list)
    for rank, entrant in enumerate(entrants):
        for group, scores in entrant.scores.get("by_problem", entrant.scores["by_task"]).items():
            if metric in scores["metrics"]:
                groups[group].append(Point.without_interval(rank, scores["metrics"][metric], scores["items"]))
    return Plot(_METRIC_TITLES[metric], dict(sorted(groups.items())))


def _error_kinds_plot(entrants: Sequence[Entrant], db: DuckDBPyConnection) -> Plot:
    """Plot the share of each entrant's wrong adjacency matrices that have each kind of error."""
    ranks = _ranks(entrants)
    groups = defaultdict(list)
    for kind, run_number, model, count, share in db.execute(_ERROR_KINDS_SQL).fetchall():
        groups[kind].append(Point.without_interval(ranks[run_number, model], share, count))
    return Plot("Kinds of error, as a share of the wrong matrices", groups)


def _ranks(entrants: Sequence[Entrant]) -> dict[tuple[int, str], int]:
    """Map each entrant's run number and model to its index in the leaderboard."""
    return {(entrant.run_number, entrant.model): rank for rank, entrant in enumerate(entrants)}
