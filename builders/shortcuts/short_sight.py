"""Guesses that do the real work, but see only short cycles.

A cycle is in sight if it has at most eight edges. In a small graph, it must also be a triangle or have at most a
quarter of the nodes.
"""

from collections.abc import Iterable, Mapping
from itertools import chain
from operator import itemgetter

from graphgauge.builders.solvers.layers import layers

from graphgauge.core.graph import Node, Weight
from graphgauge.core.shortcuts import Given, shortcut

_LONGEST_CYCLE = 8


@shortcut("edges_on_no_cycle_in_sight")
def edges_on_no_cycle_in_sight(given: Given) -> list[tuple[Node, Node]]:
    """Take the edges that are on no cycle in sight."""
    graph = given.graph
    return [(u, v) for u, v, *_ in graph.edges if not _has_short_detour(graph.successors, u, v)]


@shortcut("components_of_cycles_in_sight")
def components_of_cycles_in_sight(given: Given) -> list[list[Node]]:
    """Join the nodes of each directed cycle in sight."""
    graph = given.graph
    joined: dict[Node, list[Node]] = {node: [] for node in graph.nodes}
    for u, v, *_ in graph.edges:
        if graph.has_edge(v, u) or _has_short_detour(graph.successors, v, u):
            joined[u].append(v)
            joined[v].append(u)
    grouped: set[Node] = set()
    groups = []
    for node in graph.nodes:
        if node not in grouped:
            groups.append([node, *chain.from_iterable(layers(joined, node))])
            grouped.update(groups[-1])
    return groups


@shortcut("lightest_edges_without_cycles_in_sight")
def lightest_edges_without_cycles_in_sight(given: Given) -> Weight:
    """Add up the n-1 lightest edges, passing over only those that would close a cycle in sight."""
    graph = given.graph
    joined: dict[Node, list[Node]] = {node: [] for node in graph.nodes}
    taken: list[Weight] = []
    for u, v, weight in sorted(graph.weighted_edges(), key=itemgetter(2)):
        if not _has_short_detour(joined, u, v):
            joined[u].append(v)
            joined[v].append(u)
            taken.append(weight)
    return sum(taken[: len(graph.nodes) - 1])


def _has_short_detour(neighbors: Mapping[Node, Iterable[Node]], start: Node, end: Node) -> bool:
    """Tell whether a path, other than a direct edge, leads from start to end and closes a cycle in sight."""
    longest = min(_LONGEST_CYCLE, max(3, len(neighbors) // 4))
    layer = set(neighbors[start]) - {end}
    seen = {start, *layer}
    for _ in range(longest - 2):
        layer = {v for u in layer for v in neighbors[u]} - seen
        if end in layer:
            return True
        seen |= layer
    return False
