"""Textbook graphs of the stated size. Each is padded or trimmed to the stated number of edges, and given labels."""

import itertools
import math
from collections.abc import Callable
from functools import lru_cache, partial, update_wrapper

from graphgauge.core.graph import Graph
from graphgauge.core.shortcuts import SHORTCUT, Given

from .resizing import Edges, Pairs, fitted, simple_edges, wanted_degree
from .stated_values import stated_size

#: Gives the edges of a shape over the nodes 0 to n - 1, with about the given degree if the shape leaves that open.
_Shape = Callable[[int, int], Pairs]


def _shape(name: str) -> Callable[[_Shape], _Shape]:
    """Register a shape as the shortcut that answers with it."""
    return SHORTCUT.decorator(name, lambda shape: update_wrapper(partial(_answer_with, shape), shape))


def _answer_with(shape: _Shape, given: Given) -> Graph:
    """Return a shape in the stated size, with the stated number of edges and the stated attributes."""
    n = stated_size(given)
    return fitted(_edges_of(shape, n, wanted_degree(given)), given)


@lru_cache(maxsize=1024)
def _edges_of(shape: _Shape, n: int, degree: int) -> Edges:
    return simple_edges(shape(n, degree), n)


@_shape("plain_path")
def path(n: int, degree: int) -> Pairs:
    """Join each node to the next."""
    return itertools.pairwise(range(n))


@_shape("plain_star")
def star(n: int, degree: int) -> Pairs:
    """Join the first node to every other."""
    return [(0, leaf) for leaf in range(1, n)]


@_shape("plain_double_star")
def double_star(n: int, degree: int) -> Pairs:
    """Join two hubs, and give each half of the other nodes."""
    return [(0, 1), *((leaf % 2, leaf) for leaf in range(2, n))]


@_shape("plain_ring")
def ring(n: int, degree: int) -> Pairs:
    """Join each node to the next, and the last to the first."""
    return ring_lattice(n, 2)


@_shape("plain_ring_lattice")
def ring_lattice(n: int, degree: int) -> Pairs:
    """Join each node of a ring to its nearest on both sides."""
    return [(node, (node + step) % n) for step in range(1, max(degree // 2, 1) + 1) for node in range(n)]


@_shape("plain_binary_tree")
def binary_tree(n: int, degree: int) -> Pairs:
    """Give each node two children, for as long as there are nodes."""
    return [((child - 1) // 2, child) for child in range(1, n)]


@_shape("plain_grid")
def grid(n: int, degree: int) -> Pairs:
    """Lay the nodes out in a square, and join each to those beside and above it."""
    width = math.isqrt(n)
    along_rows = [(node - 1, node) for node in range(n) if node % width]
    return along_rows + [(node - width, node) for node in range(width, n)]


@_shape("plain_cliques")
def disjoint_cliques(n: int, degree: int) -> Pairs:
    """Split the nodes into cliques that have no edge between them."""
    for first in range(0, n, degree + 1):
        yield from itertools.combinations(range(first, min(first + degree + 1, n)), 2)


@_shape("plain_complete_graph")
def complete_graph(n: int, degree: int) -> Pairs:
    """Join every two nodes."""
    return itertools.combinations(range(n), 2)


@_shape("plain_empty_graph")
def empty_graph(n: int, degree: int) -> Pairs:
    """Join no nodes."""
    return []
