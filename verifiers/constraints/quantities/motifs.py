"""Triangles, longer cycles, cliques and stars. The directions of edges are ignored."""

import math

from graphgauge.core.graph import Graph
from graphgauge.core.limits import Budget

from .adjacency import (
    cached_on_graph,
    full_mask,
    neighbour_lists,
    neighbour_masks,
    node_degrees,
    nodes_in_mask,
    refuse_large,
)
from .comparing import quantity

# What one branch of a search costs, beside a step for each of its nodes.
_STEPS_A_BRANCH = 5


@cached_on_graph
def _triangles_at_each_node(graph: Graph) -> list[int]:
    """List the number of triangles that each node is in."""
    masks = neighbour_masks(graph)
    met = [0] * len(masks)
    for u, neighbours in enumerate(neighbour_lists(graph)):
        for v in neighbours:
            if u < v and (shared := masks[u] & masks[v]):
                count = shared.bit_count()
                met[u] += count
                met[v] += count
    # A triangle is met on both of its edges at a node.
    return [count // 2 for count in met]


@quantity("triangle_count", "the number of triangles")
def triangle_count(graph: Graph) -> int:
    """Count the triangles."""
    return sum(_triangles_at_each_node(graph)) // 3


@quantity("clustering", "the average clustering coefficient")
def clustering(graph: Graph) -> float:
    """Return the mean, over all nodes, of the share of a node's pairs of neighbours that are joined."""
    per_node = zip(_triangles_at_each_node(graph), node_degrees(graph), strict=True)
    shares = (triangles / math.comb(degree, 2) for triangles, degree in per_node if triangles)
    return math.fsum(shares) / len(graph.nodes)


@quantity("cycle_count", "the number of cycles of length {length}")
def cycle_count(graph: Graph, length: int) -> int:
    """Count the simple cycles that have `length` nodes."""
    refuse_large(graph, "counting cycles")
    # Charged in advance, so that the order of the nodes cannot decide whether the search ends.
    Budget("counting cycles").spend(_walk_count(graph, length - 2))
    masks = neighbour_masks(graph)

    def ways_back(start: int, here: int, free: int, nodes_left: int) -> int:
        """Count the paths from `here` back to `start` by way of so many more nodes, all in the mask `free`."""
        onward = masks[here] & free
        if nodes_left == 1:
            return (onward & masks[start]).bit_count()
        return sum(ways_back(start, node, free & ~(1 << node), nodes_left - 1) for node in nodes_in_mask(onward))

    # Each cycle is found from its lowest node, once in each direction.
    found = 0
    for start in range(len(masks)):
        higher_nodes = -1 << (start + 1)
        found += ways_back(start, start, higher_nodes, length - 1)
    return found // 2


def _walk_count(graph: Graph, edges: int) -> int:
    """Count the walks of so many edges, from all nodes together."""
    walks_from = [1] * len(graph.nodes)
    for _ in range(edges):
        walks_from = [sum(map(walks_from.__getitem__, neighbours)) for neighbours in neighbour_lists(graph)]
    return sum(walks_from)


@quantity("has_clique", "the graph has a clique of {size} nodes")
def has_clique(graph: Graph, size: int) -> bool:
    """Tell whether some `size` nodes are all joined to each other."""
    refuse_large(graph, "finding a clique")
    return _holds_clique(neighbour_masks(graph), full_mask(graph), size, Budget("the search for a clique"))


@quantity("has_star", "the graph has a star with {leaves} leaves")
def has_star(graph: Graph, leaves: int) -> bool:
    """Tell whether some node has so many neighbours of which no two are joined: an induced star."""
    refuse_large(graph, "finding a star")
    budget = Budget("the search for a star")
    # The leaves are a clique in the complement of the graph.
    complement = [~mask for mask in neighbour_masks(graph)]
    return any(_holds_clique(complement, neighbours, leaves, budget) for neighbours in neighbour_masks(graph))


def _holds_clique(masks: list[int], candidates: int, size: int, budget: Budget) -> bool:
    """Tell whether `size` nodes in the mask `candidates` are all joined. `masks` gives each node's neighbours.

    Such a clique needs `size` colours, so it holds a node that is left over by one colour fewer. Only those are tried.
    """
    if candidates.bit_count() < size:
        return False
    if size <= 1:
        return True
    budget.spend(candidates.bit_count() + _STEPS_A_BRANCH)
    for node in nodes_in_mask(_left_uncoloured(masks, candidates, size - 1)):
        candidates ^= 1 << node
        if _holds_clique(masks, candidates & masks[node], size - 1, budget):
            return True
    return False


def _left_uncoloured(masks: list[int], nodes: int, colours: int) -> int:
    """Colour the nodes of a mask greedily, no two neighbours alike, and return the mask of those that get no colour."""
    uncoloured = nodes
    for _ in range(colours):
        allowed = uncoloured
        while allowed:
            lowest_bit = allowed & -allowed
            uncoloured ^= lowest_bit
            allowed &= ~(lowest_bit | masks[lowest_bit.bit_length() - 1])
    return uncoloured
