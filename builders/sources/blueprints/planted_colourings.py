"""Graphs that hide a colouring.

The degrees are nearly equal, and each node has nearly as many neighbours of one colour as of another. So no count
around a node hints at its colour, and the colouring stands out in no extreme eigenvector.
"""

from itertools import combinations

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint
from .wiring import Wiring, deal_stubs, roomy_girth

# A graph with fewer nodes gets a lower degree.
_NODES_FOR_THE_FULL_DEGREE = 64
_DEGREE_EXPONENT = 0.25
_MOST_DENSITY = 0.6
_NODES_FOR_A_TRADE = 8


@blueprint("planted_colouring")
def planted_colouring(rng: Rng, n: int, colours: int, degree: float, short_cycles: bool = False) -> Drawn:
    """Deal the nodes into three or more groups of equal size, and join only nodes of different groups.

    The mean `degree` should be just over that at which a random graph stops having a colouring. With fewer edges there
    are many colourings, and with more a few guesses force all the rest. Triangles help a search with three colours.
    With five, a graph without `short_cycles` has more colourings, and so is easier.
    """
    degree *= min(1, n / _NODES_FOR_THE_FULL_DEGREE) ** _DEGREE_EXPONENT
    degree = min(degree, _MOST_DENSITY * n)
    groups = [range(colour, n, colours) for colour in range(colours)]
    counts = _edges_between([degree * len(group) for group in groups])
    stubs = [
        deal_stubs(rng, group, counts[colour], trades=len(group) // _NODES_FOR_A_TRADE)
        for colour, group in enumerate(groups)
    ]
    wiring = Wiring(rng, n, girth=3 if short_cycles else roomy_girth(n, degree))
    for one, other in combinations(range(colours), 2):
        wiring.join(stubs[one][other], stubs[other][one])
    return Drawn(Graph(False, range(n), wiring.edges()), witness=[set(group) for group in groups])


def _edges_between(totals: list[float]) -> list[list[int]]:
    """Return how many edges join each two groups, so that every group has about its total, even a smaller one."""
    colours = len(totals)
    share = sum(totals) / (colours - 1)
    counts = [[0] * colours for _ in totals]
    for one, other in combinations(range(colours), 2):
        count = max(0, round((totals[one] + totals[other] - share) / (colours - 2)))
        counts[one][other] = count
        counts[other][one] = count
    return counts
