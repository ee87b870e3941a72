"""Sparse weighted graphs that hide a light tour."""

from itertools import pairwise

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint
from .wiring import Wiring, roomy_girth

_FULL_DEGREE = 8
_SMALL_DEGREE = 4
_FEWEST_NODES_FOR_THE_FULL_DEGREE = 48
_MOST_TOLL = 25
_MOST_LENGTH = 49
# How far the cycle's edges mingle with longer ones, from 0 to 1. With more, other tours are lighter than the cycle.
# With less, the shortest edges lead a search to it.
_MINGLING = 0.9


@blueprint("planted_tour")
def planted_tour(rng: Rng, n: int) -> Drawn | None:
    """Add edges to a cycle until the graph is regular, and ask for a tour that weighs no more than the cycle does.

    An edge weighs its own length plus a toll for each end. Every tour pays each toll twice, so tolls only mislead.
    """
    degree = _FULL_DEGREE if n >= _FEWEST_NODES_FOR_THE_FULL_DEGREE else _SMALL_DEGREE
    cycle = {*pairwise(range(n)), (0, n - 1)}
    wiring = Wiring(rng, n, roomy_girth(n, degree))
    for u, v in cycle:
        wiring.add(u, v)
    wiring.join_among(list(range(n)) * (degree - 2))
    pairs = wiring.edges()
    if 2 * len(pairs) < n * degree:
        return None

    on_the_cycle, off_the_cycle = _deal_lengths(rng, n, len(pairs))
    tolls = [rng.integer(0, _MOST_TOLL) for _ in range(n)]
    edges = []
    for u, v in pairs:
        length = on_the_cycle.pop() if (u, v) in cycle else off_the_cycle.pop()
        edges.append((u, v, tolls[u] + length + tolls[v]))
    limit = sum(weight for u, v, weight in edges if (u, v) in cycle)
    # The witness does not repeat its start, so that its near miss, which lacks the last entry, is wrong.
    return Drawn(Graph(False, range(n), edges), {"limit": limit}, witness=list(range(n)))


def _deal_lengths(rng: Rng, n: int, edge_count: int) -> tuple[list[int], list[int]]:
    """Deal evenly spread lengths to the n edges of the cycle, and to the others.

    The cycle gets a falling share of the 2n shortest. So it is about as light as the best tour would be if nothing were
    planted, and yet a fifth of the n shortest edges are not on it.
    """
    on_the_cycle: list[int] = []
    off_the_cycle: list[int] = []
    due = 0.5
    for rank in range(edge_count):
        share = 0.5 + (1 - (rank + 0.5) / n) / (2 * _MINGLING)
        due += min(1, max(0, share))
        lengths = on_the_cycle if len(on_the_cycle) < int(due) else off_the_cycle
        lengths.append(1 + rank * _MOST_LENGTH // edge_count)
    return rng.shuffled(on_the_cycle), rng.shuffled(off_the_cycle)
