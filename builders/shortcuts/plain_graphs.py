"""Textbook graphs of the stated size. Each is padded or trimmed to the stated number of edges, and given labels."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial, update_wrapper

from graphgauge.core.graph import Graph
from graphgauge.core.shortcuts import SHORTCUT, Given

from .plain_attributes import with_stated_attributes
from .stated_values import nearest_count, of_type, stated_size

_Pairs = Iterable[tuple[int, int]]
#: Gives the edges of a shape over the nodes 0 to n - 1, with about the given degree if the shape leaves that open.
_Shape = Callable[[int, int], _Pairs]

_USUAL_DEGREE = 4


def _shape(name: str) -> Callable[[_Shape], _Shape]:
    """Register a shape as the shortcut that answers with it."""
    return SHORTCUT.decorator(name, lambda shape: update_wrapper(partial(_answer_with, shape), shape))


def _answer_with(shape: _Shape, given: Given) -> Graph:
    """Return a shape in the stated size, with the stated number of edges and the stated attributes."""
    n = stated_size(given)
    degree = _wanted_degree(given, n)
    edge_count = _wanted_edge_count(given, n, len(_edges_of(shape, n, degree)))
    graph = _resized(shape, n, degree, edge_count, bool(given.args.get("directed")))
    return with_stated_attributes(graph, given)


@_shape("plain_path")
def path(n: int, degree: int) -> _Pairs:
    """Join each node to the next."""
    return itertools.pairwise(range(n))


@_shape("plain_star")
def star(n: int, degree: int) -> _Pairs:
    """Join the first node to every other."""
    return [(0, leaf) for leaf in range(1, n)]


@_shape("plain_double_star")
def double_star(n: int, degree: int) -> _Pairs:
    """Join two hubs, and give each half of the other nodes."""
    return [(0, 1), *((leaf % 2, leaf) for leaf in range(2, n))]


@_shape("plain_ring")
def ring(n: int, degree: int) -> _Pairs:
    """Join each node to the next, and the last to the first."""
    return ring_lattice(n, 2)


@_shape("plain_ring_lattice")
def ring_lattice(n: int, degree: int) -> _Pairs:
    """Join each node of a ring to its nearest on both sides."""
    return [(node, (node + step) % n) for step in range(1, max(degree // 2, 1) + 1) for node in range(n)]


@_shape("plain_binary_tree")
def binary_tree(n: int, degree: int) -> _Pairs:
    """Give each node two children, for as long as there are nodes."""
    return [((child - 1) // 2, child) for child in range(1, n)]


@_shape("plain_grid")
def grid(n: int, degree: int) -> _Pairs:
    """Lay the nodes out in a square, and join each to those beside and above it."""
    width = math.isqrt(n)
    along_rows = [(node - 1, node) for node in range(n) if node % width]
    return along_rows + [(node - width, node) for node in range(width, n)]


@_shape("plain_cliques")
def disjoint_cliques(n: int, degree: int) -> _Pairs:
    """Split the nodes into cliques that have no edge between them."""
    for first in range(0, n, degree + 1):
        yield from itertools.combinations(range(first, min(first + degree + 1, n)), 2)


@_shape("plain_complete_graph")
def complete_graph(n: int, degree: int) -> _Pairs:
    """Join every two nodes."""
    return itertools.combinations(range(n), 2)


@_shape("plain_empty_graph")
def empty_graph(n: int, degree: int) -> _Pairs:
    """Join no nodes."""
    return []


def _wanted_edge_count(given: Given, n: int, own_count: int) -> int:
    """Return the number of edges that is nearest to a shape's own, among those that the instruction allows."""
    pairs = max(n * (n - 1) if given.args.get("directed") else n * (n - 1) // 2, 1)
    edges_for_each_unit = {"edge_count": 1, "density": pairs, "edge_probability": pairs, "average_degree": n / 2}
    count = own_count
    for constraint in of_type(given, *edges_for_each_unit):
        count = nearest_count(constraint, count, edges_for_each_unit[constraint.type])
    return count


def _wanted_degree(given: Given, n: int) -> int:
    """Return the degree that best suits the stated degrees and number of edges."""
    degree = _USUAL_DEGREE
    for constraint in of_type(given, "min_degree", "max_degree"):
        degree = nearest_count(constraint, degree)
    return round(2 * _wanted_edge_count(given, n, degree * n // 2) / n)


@lru_cache(maxsize=1024)
def _edges_of(shape: _Shape, n: int, degree: int) -> list[tuple[int, int]]:
    """List a shape's edges without the loops and repeats that it has on few nodes."""
    return list({frozenset((u, v)): (u, v) for u, v in shape(n, degree) if u != v and max(u, v) < n}.values())


# A graph remembers its measurements, so those that are asked for again are kept.
@lru_cache(maxsize=1024)
def _resized(shape: _Shape, n: int, degree: int, edge_count: int, directed: bool) -> Graph:
    """Return a shape with its last edges left out, or with more edges, so that it has this many."""
    own = _edges_of(shape, n, degree)
    edges = itertools.islice(itertools.chain(own, _spare_edges(n, own, directed)), edge_count)
    return Graph(directed, list(range(n)), list(edges))


def _spare_edges(n: int, own: list[tuple[int, int]], directed: bool) -> Iterator[tuple[int, int]]:
    """Yield the edges that a shape lacks: the reverses of its own, and then those between ever more distant numbers."""
    reverses = [(v, u) for u, v in own]
    if directed:
        yield from reverses
    joined = {*own, *reverses}
    for gap in range(1, n):
        for node in range(n - gap):
            if (node, node + gap) not in joined:
                yield node, node + gap
                if directed:
                    yield node + gap, node
