"""Take a metric at each size of graph, and chart it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from graphgauge.results.graded import Graded
from graphgauge.results.keys import KEYS
from graphgauge.results.metrics import Metric
from graphgauge.views.plots.chart import Chart, Estimate, Figure, Panel, Quantity, Series
from graphgauge.views.plots.estimates import describe, estimate_of, quantity_of
from graphgauge.views.plots.looks import model_looks

from .comparisons import cell_of
from .figures import Part, Rivals, measure_tasks, pool
from .scopes import Scope
from .standings import Standings

# Where a scope has more sizes than this, each is rounded up to a power of two.
_MOST_SIZES = 10


class BySize(NamedTuple):
    """The figures of one scope by their numbers of nodes, from the smallest."""

    figures: Mapping[int, Rivals]
    is_rounded: bool

    @property
    def is_known(self) -> bool:
        """Whether there is any figure."""
        return any(estimate.value is not None for rivals in self.figures.values() for estimate in rivals.values())

    def name_of(self, nodes: int) -> str:
        """Name one of the sizes, as "20" or as "17–32"."""
        fewest = nodes // 2 + 1
        return f"{fewest:,}–{nodes:,}" if self.is_rounded and fewest < nodes else f"{nodes:,}"


def measure_by_size(graded: Graded, metric: Metric) -> dict[Scope, BySize]:
    """Return a metric at each size, in every scope."""
    estimates = measure_tasks(graded, metric, KEYS["nodes"], KEYS["size"])
    sizes: defaultdict[Scope, set[tuple[str, ...]]] = defaultdict(set)
    for place in estimates:
        for scope in place.scopes:
            sizes[scope].add(place.values)
    rounded = {scope for scope, different in sizes.items() if len(different) > _MOST_SIZES}

    parts = []
    for place, estimate in estimates.items():
        nodes, power_of_two = place.values
        for scope in place.scopes:
            parts.append(Part(scope, (power_of_two if scope in rounded else nodes,), place.entrant, estimate))
    found = {}
    for scope, by_value in pool(parts, metric).items():
        figures = {int(nodes): rivals for (nodes,), rivals in by_value.items()}
        found[scope] = BySize(dict(sorted(figures.items())), scope in rounded)
    return found


def size_chart(
    standings: Standings, metric: Metric, panels: Mapping[str, BySize], title: str, notes: Sequence[str]
) -> Chart:
    """Chart a metric against size, with a line for each entrant in each panel."""
    looks = model_looks(standings.labels, standings.labels)
    series = list(map(Series, standings.labels, looks))
    is_rounded = any(sizes.is_rounded for sizes in panels.values())
    across = Quantity("Nodes (rounded up)" if is_rounded else "Nodes")
    drawn = [
        Panel(name, quantity_of([metric]), list(_figures(standings, metric, sizes)), across)
        for name, sizes in panels.items()
    ]
    return Chart("lines", title, notes, drawn, series, "Model")


def _figures(standings: Standings, metric: Metric, sizes: BySize) -> Iterator[Figure]:
    """Yield each entrant's point at each size at which it was asked."""
    for series, entrant in enumerate(standings.ranking):
        label = standings.label(entrant)
        for nodes, rivals in sizes.figures.items():
            cell = cell_of(rivals.get(entrant), metric)
            if cell.value is not None:
                description = describe(f"{label} at {sizes.name_of(nodes)} nodes", cell)
                yield Figure(series, 0, estimate_of(cell), description, {"model": label}, Estimate(nodes, ""))
