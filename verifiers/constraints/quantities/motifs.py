"""Triangles, longer cycles, cliques and stars. The directions of edges are ignored."""

import math

from graphgauge.core.graph import Graph
from graphgauge.core.limits import Budget

from .comparing import quantity, remembered
from .structure import degrees, masks, members, neighbours, refuse_large

# What one branch of a search costs, beside a step for each of its nodes.
_STEPS_A_BRANCH = 5


@remembered
def _triangles_at(graph: Graph) -> list[int]:
    """Count the triangles at each node. Each is met on both of its edges there."""
    around = masks(graph)
    met = [0] * len(around)
    for u, own in enumerate(neighbours(graph)):
        for v in own:
            if u < v and (shared := around[u] & around[v]):
                count = shared.bit_count()
                met[u] += count
                met[v] += count
    return [count // 2 for count in met]


@quantity("triangle_count", "the number of triangles")
def triangle_count(graph: Graph) -> int:
    return int(sum(_triangles_at(graph)) // 3)


@quantity("clustering", "the average clustering coefficient")
def clustering(graph: Graph) -> float:
    pairs = zip(_triangles_at(graph), degrees(graph), strict=True)
    return math.fsum(closed / math.comb(degree, 2) for closed, degree in pairs if closed) / len(graph.nodes)


@quantity("cycle_count", "the number of cycles of length {length}")
def cycle_count(graph: Graph, length: int) -> int:
    """Each simple cycle once, found in both directions from its lowest node."""
    refuse_large(graph, "counting cycles")
    around, budget = masks(graph), Budget("counting cycles")
    # Charged in advance by the number of walks, so that the order of the nodes cannot decide whether it ends.
    walks = [1] * len(around)
    for _ in range(length - 2):
        walks = [sum(map(walks.__getitem__, own)) for own in neighbours(graph)]
    budget.spend(sum(walks))

    def closing(start: int, here: int, free: int, left: int) -> int:
        if left == 1:
            return int((around[here] & free & around[start]).bit_count())
        return sum(closing(start, node, free & ~(1 << node), left - 1) for node in members(around[here] & free))

    return sum(closing(start, start, -1 << start + 1, length - 1) for start in range(len(around))) // 2


def _left_uncoloured(ties: list[int], within: int, colours: int) -> int:
    """Colour these nodes greedily, so that no two of one colour are tied, and give those that get no colour."""
    for _ in range(colours):
        free = within
        while free:
            lowest = free & -free
            within ^= lowest
            free &= ~(lowest | ties[lowest.bit_length() - 1])
    return within


def _has_group(ties: list[int], within: int, size: int, budget: Budget) -> bool:
    """Say whether `size` of these nodes are all tied to each other.

    Such a group needs `size` colours, so it holds a node that is left over by one colour fewer. Only those are tried.
    """
    if size <= 1 or within.bit_count() < size:
        return within.bit_count() >= size
    budget.spend(within.bit_count() + _STEPS_A_BRANCH)
    for node in members(_left_uncoloured(ties, within, size - 1)):
        within ^= 1 << node
        if _has_group(ties, within & ties[node], size - 1, budget):
            return True
    return False


@quantity("has_clique", "the graph has a clique of {size} nodes")
def has_clique(graph: Graph, size: int) -> bool:
    refuse_large(graph, "finding a clique")
    return _has_group(masks(graph), (1 << len(graph.nodes)) - 1, size, Budget("the search for a clique"))


@quantity("has_star", "the graph has a star with {leaves} leaves")
def has_star(graph: Graph, leaves: int) -> bool:
    """Induced: no two of the leaves are joined."""
    refuse_large(graph, "finding a star")
    apart, budget = [~mask for mask in masks(graph)], Budget("the search for a star")
    return any(_has_group(apart, own, leaves, budget) for own in masks(graph))
