"""Greedy matchings, which never give a pair up."""

import heapq
from collections.abc import Iterable

from graphgauge.core.graph import Graph, Node
from graphgauge.core.shortcuts import Given, shortcut

Pair = tuple[Node, Node]


@shortcut("match_as_listed")
def match_as_listed(given: Given) -> list[Pair]:
    """Take each edge that still fits, in the order listed."""
    return _those_that_fit((u, v) for u, v, *_ in given.graph.edges)


@shortcut("match_lowest_degree_first")
def match_lowest_degree_first(given: Given) -> list[Pair]:
    """Go through the left side from the lowest degree up, and give each node its first free neighbour."""
    graph = given.graph
    return _those_that_fit((u, v) for u in _by_degree(graph, given.args["left"]) for v in graph.successors[u])


@shortcut("match_lowest_degrees_together")
def match_lowest_degrees_together(given: Given) -> list[Pair]:
    """Go through the left side from the lowest degree up, and give each node its free neighbour of lowest degree."""
    graph = given.graph
    left = _by_degree(graph, given.args["left"])
    return _those_that_fit((u, v) for u in left for v in _by_degree(graph, graph.successors[u]))


@shortcut("match_lowest_degree_sum_first")
def match_lowest_degree_sum_first(given: Given) -> list[Pair]:
    """Take each edge that still fits, in the order of the sum of the degrees of its ends."""
    neighbors = given.graph.successors
    pairs = [(u, v) for u, v, *_ in given.graph.edges]
    return _those_that_fit(sorted(pairs, key=lambda pair: len(neighbors[pair[0]]) + len(neighbors[pair[1]])))


@shortcut("match_fewest_choices_first")
def match_fewest_choices_first(given: Given) -> list[Pair]:
    """Match the node with the fewest free neighbours to the one of them that has the fewest, and count anew."""
    graph = given.graph
    position = {node: at for at, node in enumerate(graph.nodes)}
    free = _free_neighbors(graph)
    heap = sorted((len(free[node]), position[node]) for node in graph.nodes)
    matching: list[Pair] = []
    while heap:
        node = graph.nodes[heapq.heappop(heap)[1]]
        if not free.get(node):
            continue
        partner = min(free[node], key=lambda other: (len(free[other]), position[other]))
        matching.append((node, partner))
        for taken in (node, partner):
            for other in free.pop(taken):
                free[other].remove(taken)
                heapq.heappush(heap, (len(free[other]), position[other]))
    return matching


def _by_degree(graph: Graph, nodes: Iterable[Node]) -> list[Node]:
    return sorted(nodes, key=lambda node: len(graph.successors[node]))


def _free_neighbors(graph: Graph) -> dict[Node, set[Node]]:
    return {node: set(neighbors) - {node} for node, neighbors in graph.successors.items()}


def _those_that_fit(pairs: Iterable[Pair]) -> list[Pair]:
    """List each pair that shares no node with one that was taken before it."""
    matched: set[Node] = set()
    matching: list[Pair] = []
    for pair in pairs:
        if matched.isdisjoint(pair):
            matched.update(pair)
            matching.append(pair)
    return matching
