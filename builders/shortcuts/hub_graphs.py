"""Graphs that plug in the stated degree of a hub, or the stated diameter. Node 0 is the hub."""

import itertools
from collections.abc import Callable
from functools import lru_cache, partial, update_wrapper

from graphgauge.core.graph import Graph
from graphgauge.core.shortcuts import SHORTCUT, Given, shortcut

from .resizing import Edges, Pairs, fitted, simple_edges
from .stated_values import stated_count, stated_size

#: Gives the edges beyond the spokes, which join the hub to the nodes 1 to `degree`, for a size and that degree.
_Rim = Callable[[int, int], Pairs]

_USUAL_DIAMETER = 4


def _around_a_hub(name: str) -> Callable[[_Rim], _Rim]:
    """Register a rim as the shortcut that answers with it and a hub of the stated degree."""
    return SHORTCUT.decorator(name, lambda rim: update_wrapper(partial(_answer_with, rim), rim))


def _answer_with(rim: _Rim, given: Given) -> Graph:
    return fitted(_edges_of(rim, stated_size(given), _hub_degree(given)), given)


@lru_cache(maxsize=1024)
def _edges_of(rim: _Rim, n: int, degree: int) -> Edges:
    spokes = [(0, node) for node in range(1, degree + 1)]
    return simple_edges([*spokes, *rim(n, degree)], n)


def _hub_degree(given: Given) -> int:
    """Return the degree that is stated for the largest or the most central node, or else half the size."""
    return stated_count(given, "max_degree", "core_degree", "central_degree") or max(stated_size(given) // 2, 1)


@_around_a_hub("hub_with_spokes")
def dealt_round_the_spokes(n: int, degree: int) -> Pairs:
    """Deal the other nodes round the neighbours of a hub."""
    return zip(itertools.cycle(range(1, degree + 1)), range(degree + 1, n))


@_around_a_hub("hub_with_ring")
def ring_of_the_others(n: int, degree: int) -> Pairs:
    """Join all nodes but a hub in a ring."""
    return itertools.pairwise([*range(1, n), 1])


@_around_a_hub("hub_with_tail")
def tail(n: int, degree: int) -> Pairs:
    """Hang the other nodes from one neighbour of a hub, as a path."""
    return itertools.pairwise(range(degree, n))


@_around_a_hub("hub_with_tree")
def tree(n: int, degree: int) -> Pairs:
    """Fill each node in turn to the degree of a hub, for as long as there are nodes."""
    children_each = max(degree - 1, 1)
    return [(1 + at // children_each, child) for at, child in enumerate(range(degree + 1, n))]


@shortcut("hub_on_a_path")
def caterpillar(given: Given) -> Graph:
    """Lay a path as long as the diameter, fill its second node to a hub's degree, and hang the rest from its third."""
    n = stated_size(given)
    diameter = stated_count(given, "diameter") or _USUAL_DIAMETER
    spine = itertools.pairwise([1, 0, *range(2, diameter + 1)])
    leaves_of_the_hub = _hub_degree(given) - 2
    legs = [(0 if at < leaves_of_the_hub else 2, leaf) for at, leaf in enumerate(range(diameter + 1, n))]
    return fitted(simple_edges([*spine, *legs], n), given)
