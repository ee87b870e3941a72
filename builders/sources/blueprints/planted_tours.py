"""Sparse weighted graphs that hide a light tour."""

from itertools import pairwise

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint
from .wiring import Wiring, roomy_girth

_DEGREE = 4
_MOST_TOLL = 35
_MOST_LENGTH = 29


@blueprint("planted_tour")
def planted_tour(rng: Rng, n: int) -> Drawn:
    """Add two more edges at each node of a cycle, and ask for a tour that weighs no more than the cycle does.

    An edge weighs its own length plus a toll for each end. Every tour pays each toll twice, so tolls only mislead.
    A length on the cycle is the lesser of two draws, and any other the greater. Together they are spread evenly, and
    the cycle is about as light as the best tour would be if nothing were planted.
    """
    cycle = {*pairwise(range(n)), (0, n - 1)}
    wiring = Wiring(rng, n, roomy_girth(n, _DEGREE))
    for u, v in cycle:
        wiring.add(u, v)
    wiring.join_among(list(range(n)) * (_DEGREE - 2))

    tolls = [rng.integer(0, _MOST_TOLL) for _ in range(n)]
    edges = []
    for u, v in wiring.edges():
        draws = (rng.integer(1, _MOST_LENGTH), rng.integer(1, _MOST_LENGTH))
        length = min(draws) if (u, v) in cycle else max(draws)
        edges.append((u, v, tolls[u] + length + tolls[v]))
    limit = sum(weight for u, v, weight in edges if (u, v) in cycle)
    # The witness does not repeat its start, so that its near miss, which lacks the last entry, is wrong.
    return Drawn(Graph(False, range(n), edges), {"limit": limit}, witness=list(range(n)))
