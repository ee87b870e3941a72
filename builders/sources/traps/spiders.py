"""A spider is a tree with long legs round one node. It outlasts two rounds of peeling, and lures a walk off a cycle."""

from graphgauge.core.canvas import Edges
from graphgauge.core.rng import Rng

from .sections import sections

_FEWEST_LEGS = 3
_SHORTEST_LEG = 3
# A graph has one more leg for so many nodes, up to the most.
_NODES_FOR_A_LEG = 6
_MOST_LEGS = 5


def spider_beside(rng: Rng, n: int, kept: int) -> Edges:
    """Draw a spider on the first of n nodes, about half of them. Return no edges if that leaves fewer than `kept`."""
    legs = min(_MOST_LEGS, max(_FEWEST_LEGS, n // _NODES_FOR_A_LEG))
    fewest = 1 + legs * _SHORTEST_LEG
    if n - fewest < kept:
        return []
    return spider(rng, rng.integer(fewest, max(fewest, n // 2)), legs)


def spider(rng: Rng, size: int, legs: int = _FEWEST_LEGS) -> Edges:
    """Draw a spider on the nodes 0 to size-1. Its legs are as many and as long as there is room for."""
    centre = size - 1
    legs = min(legs, centre)
    edges: Edges = []
    for leg in sections(rng, centre, [min(_SHORTEST_LEG, centre // legs)] * legs):
        edges += zip([centre, *leg], leg, strict=False)
    return edges
