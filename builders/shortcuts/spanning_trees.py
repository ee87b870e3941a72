"""Guesses at the weight of a minimum spanning tree, none of which looks for cycles in full."""

from itertools import pairwise

from graphgauge.core.graph import Graph, Node, Weight
from graphgauge.core.shortcuts import Given, shortcut

from .greedy_walks import walk


@shortcut("lightest_edges")
def lightest_edges(given: Given) -> Weight:
    """Add up the n-1 lightest edges."""
    graph = given.graph
    return sum(weight for _, _, weight in _lightest_first(graph)[: len(graph.nodes) - 1])


@shortcut("lightest_edge_of_each_node")
def lightest_edge_of_each_node(given: Given) -> Weight:
    """Take the lightest edge of each node, and make up the n-1 edges with the lightest of the others."""
    touched: set[Node] = set()
    taken: list[Weight] = []
    others: list[Weight] = []
    for u, v, weight in _lightest_first(given.graph):
        (others if u in touched and v in touched else taken).append(weight)
        touched.update((u, v))
    return sum([*taken, *others][: len(given.graph.nodes) - 1])


@shortcut("lightest_edges_without_triangles")
def lightest_edges_without_triangles(given: Given) -> Weight:
    """Add up the n-1 lightest edges, passing over those that would close a triangle but not a longer cycle."""
    graph = given.graph
    joined: dict[Node, set[Node]] = {node: set() for node in graph.nodes}
    taken: list[Weight] = []
    for u, v, weight in _lightest_first(graph):
        if joined[u].isdisjoint(joined[v]):
            joined[u].add(v)
            joined[v].add(u)
            taken.append(weight)
    return sum(taken[: len(graph.nodes) - 1])


@shortcut("nearest_neighbor_walk")
def nearest_neighbor_walk(given: Given) -> Weight:
    """Walk from the first node along the lightest edges, and add the lightest edge of each node that is missed."""
    neighbors = given.graph.successors
    path = walk(neighbors, given.graph.nodes[0], lambda here, there, visited: neighbors[here][there])
    missed = neighbors.keys() - set(path)
    walked = sum(neighbors[u][v] for u, v in pairwise(path))
    return walked + sum(min(neighbors[node].values(), default=0) for node in missed)


def _lightest_first(graph: Graph) -> list[tuple[Node, Node, Weight]]:
    return sorted(graph.weighted_edges(), key=lambda edge: edge[2])
