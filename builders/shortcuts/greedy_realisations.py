"""Shortcuts to a connected graph with given degrees and no triangle. Each joins up its components at the end."""

from graphgauge.builders.solvers.realisations import (
    Degrees,
    Pair,
    PartialGraph,
    highest_first,
    in_one_piece,
    join_greedily,
)

from graphgauge.core.graph import Node
from graphgauge.core.rng import Rng
from graphgauge.core.shortcuts import Given, shortcut

_RANDOM_STARTS = 3
_TRIES_FOR_A_PARTNER = 20


@shortcut("havel_hakimi")
def havel_hakimi(given: Given) -> list[Pair] | None:
    """Join each node, from the highest degree down, to those that lack the most edges."""
    degrees = _degrees(given)
    order = highest_first(degrees)
    return _connected(given, join_greedily(degrees, order, order, avoids_triangles=False))


@shortcut("havel_hakimi_without_triangles")
def havel_hakimi_without_triangles(given: Given) -> list[Pair] | None:
    """Do as `havel_hakimi` does, but pass over a partner that would close a triangle."""
    degrees = _degrees(given)
    order = highest_first(degrees)
    return _connected(given, join_greedily(degrees, order, order, avoids_triangles=True))


@shortcut("lowest_first_without_triangles")
def lowest_first_without_triangles(given: Given) -> list[Pair] | None:
    """Do as `havel_hakimi_without_triangles` does, from the lowest degree up."""
    degrees = _degrees(given)
    order = highest_first(degrees)
    return _connected(given, join_greedily(degrees, reversed(order), order, avoids_triangles=True))


@shortcut("pair_ends_at_random")
def pair_ends_at_random(given: Given) -> list[Pair] | None:
    """Pair the ends of the edges at random, drawing again where that breaks a rule. Start afresh a few times."""
    degrees = _degrees(given)
    rng = Rng("pair_ends_at_random", *degrees.values())
    tries = (_random_pairing(degrees, rng) for _ in range(_RANDOM_STARTS))
    return _connected(given, next(filter(None, tries), None))


@shortcut("two_equal_sides")
def two_equal_sides(given: Given) -> list[Pair] | None:
    """Split the nodes into two sides whose degrees have the same sum, and join only nodes of different sides."""
    return _connected(given, _across_two_sides(_degrees(given)))


@shortcut("two_equal_sides_but_for_one_node")
def two_equal_sides_but_for_one_node(given: Given) -> list[Pair] | None:
    """Set a node of degree 2 aside, do as `two_equal_sides` does, and put that node in the middle of an edge."""
    degrees = _degrees(given)
    middle = next((node for node, degree in degrees.items() if degree == 2), None)
    if middle is None:
        return None
    del degrees[middle]
    edges = _across_two_sides(degrees)
    if not edges:
        return None
    u, v = edges.pop()
    return _connected(given, [*edges, (u, middle), (middle, v)])


def _degrees(given: Given) -> dict[Node, int]:
    return dict(given.args["degrees"])


def _connected(given: Given, edges: list[Pair] | None) -> list[Pair] | None:
    return None if edges is None else in_one_piece(given.graph.nodes, edges)


def _random_pairing(degrees: Degrees, rng: Rng) -> list[Pair] | None:
    """Give each loose end a random other one. Return None if one finds no partner."""
    made = PartialGraph(degrees)
    ends = rng.shuffled(node for node, degree in degrees.items() for _ in range(degree))
    while len(ends) > 1:
        node = ends.pop()
        places = (rng.integer(0, len(ends) - 1) for _ in range(_TRIES_FOR_A_PARTNER))
        place = next((place for place in places if made.may_join(node, ends[place])), None)
        if place is None:
            return None
        made.join(node, ends[place])
        ends[place] = ends[-1]
        ends.pop()
    return made.edges


def _across_two_sides(degrees: Degrees) -> list[Pair] | None:
    """Deal each node, from the highest degree down, to the side with the lower sum. Then join the sides greedily."""
    left: list[Node] = []
    right: list[Node] = []
    lead_of_left = 0
    for node in highest_first(degrees):
        if lead_of_left <= 0:
            left.append(node)
            lead_of_left += degrees[node]
        else:
            right.append(node)
            lead_of_left -= degrees[node]
    return None if lead_of_left else join_greedily(degrees, left, right, avoids_triangles=False)
