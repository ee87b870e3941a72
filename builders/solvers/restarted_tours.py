"""Greedy tours that are quick on a sparse graph of any size."""

from collections.abc import Iterable
from itertools import pairwise

from graphgauge.plugin import Graph, Node, Weight

from .restarts import ranks_in, restarts

# Divided by the number of nodes, this is the most stretches that 2-opt reverses in one run.
_EFFORT = 100_000


def nearest_neighbor_tour(graph: Graph) -> list[Node]:
    """Always go to the nearest unvisited node, from a few starts, and keep the best."""
    costs = _Costs(graph)
    return min((_nearest_neighbor(graph, order) for order in restarts(graph)), key=costs.of_tour)


def two_opt_tour(graph: Graph) -> list[Node]:
    """Go to the nearest node from a few starts, reverse stretches while that saves weight, and keep the best."""
    costs = _Costs(graph)
    return min(
        (_two_opt(graph, costs, _nearest_neighbor(graph, order)) for order in restarts(graph)), key=costs.of_tour
    )


def lightest_edges_tour(graph: Graph) -> list[Node] | None:
    """Take the lightest edges that join the ends of two paths, until one path is left."""
    other_end = {node: node for node in graph.nodes}
    taken = []
    for u, v, _ in sorted(graph.weighted_edges(), key=lambda edge: edge[2]):
        if u != v and u in other_end and v in other_end and other_end[u] != v:
            first, last = other_end.pop(u), other_end.pop(v)
            other_end[first] = last
            other_end[last] = first
            taken.append((u, v))
    if len(taken) < len(graph.nodes) - 1:
        return None
    return _nearest_neighbor(Graph(False, graph.nodes, taken), [*other_end, *graph.nodes])


class _Costs:
    """The weights of a graph, with a missing edge taken as a very heavy one."""

    def __init__(self, graph: Graph) -> None:
        self._neighbors = graph.successors
        self._missing = 1 + 2 * sum(max(weight, -weight) for _, _, weight in graph.weighted_edges())

    def of_edge(self, u: Node, v: Node) -> Weight:
        """Return the weight of one step."""
        return self._neighbors[u].get(v, self._missing)

    def of_tour(self, tour: list[Node]) -> Weight:
        """Return the weight of all the steps, with the one back to the start."""
        return sum(self.of_edge(u, v) for u, v in pairwise([*tour, tour[0]]))


def _nearest_neighbor(graph: Graph, order: list[Node]) -> list[Node]:
    """Walk from the first node by the lightest edges. At a dead end, jump to the first node that is unvisited."""
    visited: dict[Node, None] = {}
    for start in order:
        options = [] if start in visited else [start]
        weights: dict[Node, Weight] = {start: 0}
        while options:
            here = min(options, key=weights.__getitem__)
            visited[here] = None
            weights = graph.successors[here]
            options = [node for node in weights if node not in visited]
    return list(visited)


def _two_opt(graph: Graph, costs: _Costs, tour: list[Node]) -> list[Node]:
    """Reverse each stretch that brings two neighbours together and saves weight, until none does or time is up."""
    reversals_left = _EFFORT // len(tour)
    place = ranks_in(tour)
    improved = True
    while improved:
        improved = False
        for u, v, *_ in graph.edges:
            if not reversals_left:
                return tour
            low, high = sorted((place[u], place[v]))
            stretch = _saving_stretch(costs, tour, [(low + 1, high + 1), (low, high)])
            if stretch is not None:
                tour[stretch] = tour[stretch][::-1]
                place = ranks_in(tour)
                reversals_left -= 1
                improved = True
    return tour


def _saving_stretch(costs: _Costs, tour: list[Node], stretches: Iterable[tuple[int, int]]) -> slice | None:
    """Return the first of the stretches whose reversal makes the tour lighter."""
    for start, end in stretches:
        if end - start < 2:
            continue
        before, first, last, after = tour[start - 1], tour[start], tour[end - 1], tour[end % len(tour)]
        weight_now = costs.of_edge(before, first) + costs.of_edge(last, after)
        if costs.of_edge(before, last) + costs.of_edge(first, after) < weight_now:
            return slice(start, end)
    return None
