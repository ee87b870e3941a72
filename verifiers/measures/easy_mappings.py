"""Isomorphisms and subgraphs of large graphs: counts that rule one out, and VF2 within a budget."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

import networkx as nx

from graphgauge.plugin import Budget, Node

from .easy_optima import connected_parts, copy_on

# VF2 passes over the nodes for each pair that it tries. A step of the budget pays for so many of them.
_NODES_A_STEP = 200
_STEPS_A_PAIR = 4


class _BudgetedMatcher(nx.isomorphism.GraphMatcher):
    """VF2, which raises `LimitError` once it has tried too many pairs."""

    def __init__(self, host: nx.Graph[Node], pattern: nx.Graph[Node], budget: Budget) -> None:
        super().__init__(host, pattern)
        self._budget = budget
        self._steps_a_pair = _STEPS_A_PAIR + len(host) // _NODES_A_STEP

    def syntactic_feasibility(self, host_node: Node, pattern_node: Node) -> bool:
        """Tell whether a pair may be added to the mapping, and count the try."""
        self._budget.spend(self._steps_a_pair)
        return bool(super().syntactic_feasibility(host_node, pattern_node))  # type: ignore[no-untyped-call]


def are_large_graphs_isomorphic(first: nx.Graph[Node], second: nx.Graph[Node]) -> bool:
    """Tell whether two graphs with different names for their nodes are isomorphic."""
    budget = Budget("the proof that there is no mapping")
    if _colours_tell_apart(first, second, budget):
        return False
    return bool(_BudgetedMatcher(second, first, budget).is_isomorphic())


def _colours_tell_apart(first: nx.Graph[Node], second: nx.Graph[Node], budget: Budget) -> bool:
    """Tell whether the Weisfeiler-Leman test, begun from facts about each node's part, finds a difference."""
    colours: dict[Node, Hashable] = {}
    neighbors: dict[Node, list[Node]] = {}
    for graph in (first, second):
        for part in nx.connected_components(graph):
            facts = len(part), nx.is_bipartite(copy_on(graph, part))
            colours |= {node: (facts, graph.has_edge(node, node)) for node in part}
        neighbors |= {node: list(graph[node]) for node in graph}
    colour_count = 0
    while Counter(map(colours.get, first)) == Counter(map(colours.get, second)):
        numbers = {colour: number for number, colour in enumerate(dict.fromkeys(colours.values()))}
        if len(numbers) == colour_count:
            return False
        colour_count = len(numbers)
        budget.spend(len(first))
        number_of = {node: numbers[colour] for node, colour in colours.items()}
        colours = {node: (number_of[node], *sorted(number_of[v] for v in neighbors[node])) for node in neighbors}
    return True


def occurs_in_large_graph(pattern: nx.Graph[Node], host: nx.Graph[Node]) -> bool:
    """Tell whether a host holds a copy of a pattern, which may have more edges between its nodes."""
    if len(pattern) == len(host) and pattern.number_of_edges() == host.number_of_edges():
        return are_large_graphs_isomorphic(pattern, host)
    if len(pattern) > len(host) or _needs_too_much(copy_on(pattern, pattern), copy_on(host, host)):
        return False
    matcher = _BudgetedMatcher(host, pattern, Budget("the proof that there is no mapping"))
    return next(matcher.subgraph_monomorphisms_iter(), None) is not None


def _needs_too_much(pattern: nx.Graph[Node], host: nx.Graph[Node]) -> bool:
    """Tell whether a host of as many nodes or more still lacks the degrees, the cycles or the parts for a pattern."""
    if any(needed > held for needed, held in zip(_degrees(pattern), _degrees(host), strict=False)):
        return True
    if _cycle_rank(pattern) > _cycle_rank(host) or (nx.is_bipartite(host) and not nx.is_bipartite(pattern)):
        return True
    if _cycle_rank(host) == 0 and _forest_diameter(pattern) > _forest_diameter(host):
        return True
    sizes = {len(part) for part in nx.connected_components(host)}
    highest = _degrees(host)[0]
    for part in nx.connected_components(pattern):
        # No edge can lead out of the copy of such a part.
        is_closed = min(len(pattern[node]) for node in part) == highest
        if len(part) > max(sizes) or (is_closed and len(part) not in sizes):
            return True
    return False


def _forest_diameter(forest: nx.Graph[Node]) -> int:
    """Return the largest distance within any tree of a forest, by two sweeps of each."""
    diameters = []
    for tree in connected_parts(forest):
        *_, farthest_layer = nx.bfs_layers(tree, [next(iter(tree))])
        diameters.append(len(list(nx.bfs_layers(tree, farthest_layer[:1]))) - 1)
    return max(diameters)


def _degrees(graph: nx.Graph[Node]) -> list[int]:
    return sorted((len(graph[node]) for node in graph), reverse=True)


def _cycle_rank(graph: nx.Graph[Node]) -> int:
    """Count the edges beyond those of a spanning forest."""
    return int(graph.number_of_edges() - len(graph) + nx.number_connected_components(graph))
