"""A directed graph with only one topological order, so that each node's place depends on all before it."""

from itertools import pairwise

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint

_LEAPS_PER_NODE = 1


@blueprint("hidden_order")
def hidden_order(rng: Rng, n: int) -> Drawn:
    """Draw a path through all the nodes, and hide it among edges that leap forward along it.

    Leaps of 2 to 4 places are as common as those of 20 to 40, so no look a few edges ahead tells a leap from a step.
    """
    edges = set(pairwise(range(n)))
    while len(edges) < n - 1 + _LEAPS_PER_NODE * n:
        leap = int(2 * (n / 4) ** rng.random() + 0.5)
        start = rng.integer(0, n - 1 - leap)
        edges.add((start, start + leap))
    return Drawn(Graph(True, range(n), sorted(edges)))
