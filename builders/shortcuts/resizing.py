"""Pad or trim a shape over the nodes 0 to n - 1, so that it has the number of edges that an instruction asks for."""

import itertools
from collections.abc import Iterable, Iterator
from functools import lru_cache

from graphgauge.core.graph import Graph
from graphgauge.core.shortcuts import Given

from .plain_attributes import with_stated_attributes
from .stated_values import nearest_count, of_type, stated_size

#: The edges of a shape, which may have loops and repeats.
Pairs = Iterable[tuple[int, int]]
Edges = tuple[tuple[int, int], ...]

_USUAL_DEGREE = 4


def fitted(own: Edges, given: Given, edge_count: int | None = None) -> Graph:
    """Return a shape with the stated attributes, and the allowed number of edges nearest to `edge_count` or its own."""
    allowed_count = wanted_edge_count(given, len(own) if edge_count is None else edge_count)
    graph = _resized(stated_size(given), own, allowed_count, bool(given.args.get("directed")))
    return with_stated_attributes(graph, given)


def simple_edges(pairs: Pairs, n: int) -> Edges:
    """List a shape's edges without the loops and repeats that it has on few nodes."""
    return tuple({frozenset((u, v)): (u, v) for u, v in pairs if u != v and max(u, v) < n}.values())


def wanted_edge_count(given: Given, own_count: int) -> int:
    """Return the number of edges that is nearest to a shape's own, among those that the instruction allows."""
    n = stated_size(given)
    pairs = max(n * (n - 1) if given.args.get("directed") else n * (n - 1) // 2, 1)
    edges_for_each_unit = {"edge_count": 1, "density": pairs, "edge_probability": pairs, "average_degree": n / 2}
    count = own_count
    for constraint in of_type(given, *edges_for_each_unit):
        count = nearest_count(constraint, count, edges_for_each_unit[constraint.type])
    return count


def wanted_degree(given: Given) -> int:
    """Return the degree that best suits the stated degrees and number of edges."""
    n = stated_size(given)
    degree = _USUAL_DEGREE
    for constraint in of_type(given, "min_degree", "max_degree"):
        degree = nearest_count(constraint, degree)
    return round(2 * wanted_edge_count(given, degree * n // 2) / n)


# A graph remembers its measurements, so those that are asked for again are kept.
@lru_cache(maxsize=1024)
def _resized(n: int, own: Edges, edge_count: int, directed: bool) -> Graph:
    """Return a shape with its last edges left out, or with more edges, so that it has this many."""
    edges = itertools.islice(itertools.chain(own, _spare_edges(n, own, directed)), edge_count)
    return Graph(directed, list(range(n)), list(edges))


def _spare_edges(n: int, own: Edges, directed: bool) -> Iterator[tuple[int, int]]:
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
