"""Size, degrees and distances. All but the counts and the density ignore the directions of edges."""

from typing import NamedTuple

from graphgauge.core.graph import Graph
from graphgauge.core.requirements import Undefined

from .adjacency import (
    cached_on_graph,
    distance_layers,
    full_mask,
    neighbour_masks,
    node_degrees,
    nodes_in_mask,
    refuse_large,
)
from .comparing import quantity


class Distances(NamedTuple):
    """The largest and the mean distance, in edges, between two different nodes."""

    largest: int
    mean: float


@quantity("node_count", "the number of nodes")
def node_count(graph: Graph) -> int:
    """Count the nodes."""
    return len(graph.nodes)


@quantity("edge_count", "the number of edges")
def edge_count(graph: Graph) -> int:
    """Count the edges."""
    return len(graph.edges)


@quantity("directed", "the graph is directed")
def directed(graph: Graph) -> bool:
    """Tell whether the graph's edges have directions."""
    return graph.directed


def joined_pair_count(graph: Graph) -> int:
    """Count the ordered pairs of nodes that are edges. An undirected edge is two such pairs."""
    return len(graph.edges) if graph.directed else 2 * len(graph.edges)


@quantity("edge_probability", "the edge probability")
@quantity("density", "the density")
def density(graph: Graph) -> float:
    """Return the share of the ordered pairs of different nodes that are edges."""
    n = len(graph.nodes)
    return joined_pair_count(graph) / max(n * (n - 1), 1)


@quantity("reachability", "every node is joined to the rest")
@quantity("connected", "the graph is connected")
def connected(graph: Graph) -> bool:
    """Tell whether the graph is in one piece, whichever way its edges point."""
    first_node = 1 << 0
    return sum(layer.bit_count() for layer in distance_layers(graph, first_node)) == len(graph.nodes)


@cached_on_graph
def pair_distances(graph: Graph) -> Distances:
    """Return the largest and the mean distance between two nodes. Raise Undefined if the graph is in pieces."""
    refuse_large(graph, "distances between all pairs")
    if not connected(graph):
        raise Undefined("the graph is not connected, so some nodes have no distance between them")
    n = len(graph.nodes)
    largest = 0
    total = 0
    for node in range(n):
        for hops, layer in enumerate(distance_layers(graph, 1 << node)):
            total += hops * layer.bit_count()
            if hops > largest:
                largest = hops
    return Distances(largest=largest, mean=total / max(n * (n - 1), 1))


@quantity("diameter", "the diameter")
def diameter(graph: Graph) -> int:
    """Return the largest distance, in edges, between two nodes."""
    return pair_distances(graph).largest


@quantity("average_path_length", "the average path length")
def average_path_length(graph: Graph) -> float:
    """Return the mean distance, in edges, between two different nodes."""
    return pair_distances(graph).mean


@quantity("six_degrees", "any two nodes are at most six edges apart")
def six_degrees(graph: Graph) -> bool:
    """Tell whether any two nodes are at most six edges apart."""
    return connected(graph) and pair_distances(graph).largest <= 6


@quantity("central_degree", "the degree of the central node")
def central_degree(graph: Graph) -> int:
    """Return the degree of the node with the least total distance to the others. Of several, give the largest."""
    refuse_large(graph, "finding the central node")
    if not connected(graph):
        raise Undefined("the graph is not connected, so it has no central node")
    totals = [_total_distance(graph, node) for node in range(len(graph.nodes))]
    least = min(totals)
    return max(degree for degree, total in zip(node_degrees(graph), totals, strict=True) if total == least)


def _total_distance(graph: Graph, node: int) -> int:
    """Add up the distances from the node of this index to all that it can get to."""
    return sum(hops * layer.bit_count() for hops, layer in enumerate(distance_layers(graph, 1 << node)))


@quantity("bipartite", "the graph is bipartite")
def bipartite(graph: Graph) -> bool:
    """Tell whether the nodes split in two sides, with every edge between them.

    They do unless there is an odd cycle, which shows as an edge within one layer of a breadth-first search.
    """
    neighbours = neighbour_masks(graph)
    unseen = full_mask(graph)
    while unseen:
        first_unseen = unseen & -unseen
        for layer in distance_layers(graph, first_unseen):
            if any(neighbours[node] & layer for node in nodes_in_mask(layer)):
                return False
            unseen ^= layer
    return True


@quantity("min_degree", "the minimum degree")
def min_degree(graph: Graph) -> int:
    """Return the fewest neighbours that a node has."""
    return min(node_degrees(graph))


@quantity("max_degree", "the maximum degree")
def max_degree(graph: Graph) -> int:
    """Return the most neighbours that a node has."""
    return max(node_degrees(graph))


@quantity("average_degree", "the average degree")
def average_degree(graph: Graph) -> float:
    """Return the mean number of neighbours of a node."""
    return sum(node_degrees(graph)) / len(graph.nodes)


@quantity("nodes_of_degree", "the number of nodes of degree {degree}")
def nodes_of_degree(graph: Graph, degree: int) -> int:
    """Count the nodes that have exactly this many neighbours."""
    return node_degrees(graph).count(degree)
