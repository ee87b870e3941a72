"""Size, degrees and distances. All but the counts and the density ignore the directions of edges."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from graphgauge.core.graph import Graph
from graphgauge.core.limits import COSTLY_NODES
from graphgauge.core.requirements import Undefined

from .comparing import quantity, remembered


@remembered
def neighbours(graph: Graph) -> list[list[int]]:
    """List each node's neighbours, each once. A node is known by its place in the graph."""
    place = {node: at for at, node in enumerate(graph.nodes)}
    found: list[list[int]] = [[] for _ in graph.nodes]
    for edge in graph.edges:
        u, v = place[edge[0]], place[edge[1]]
        found[u].append(v)
        found[v].append(u)
    return [list(dict.fromkeys(own)) for own in found]


@remembered
def masks(graph: Graph) -> list[int]:
    """Give each node's neighbours as a set of bits."""
    bits = [1 << at for at in range(len(graph.nodes))]
    return [reduce(or_, map(bits.__getitem__, own), 0) for own in neighbours(graph)]


def members(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@remembered
def degrees(graph: Graph) -> list[int]:
    return list(map(len, neighbours(graph)))


def layers(graph: Graph, start: int) -> Iterator[int]:
    """The nodes that are 0, 1, 2 and more edges from those of the mask `start`."""
    around, everything = masks(graph), (1 << len(graph.nodes)) - 1
    seen = layer = start
    while layer:
        yield layer
        reached = 0
        for node in members(layer if seen != everything else 0):
            reached |= around[node]
        layer = reached & ~seen
        seen |= layer


def refuse_large(graph: Graph, what: str) -> None:
    COSTLY_NODES.check(len(graph.nodes), f"the number of nodes for {what}")


@remembered
def distances(graph: Graph) -> tuple[int, float]:
    """The largest and the mean distance between two nodes."""
    refuse_large(graph, "distances between all pairs")
    if not connected(graph):
        raise Undefined("the graph is not connected, so some nodes have no distance between them")
    n = len(graph.nodes)
    found = [(hops, layer.bit_count()) for node in range(n) for hops, layer in enumerate(layers(graph, 1 << node))]
    return max(found)[0], sum(hops * count for hops, count in found) / max(n * (n - 1), 1)


@quantity("node_count", "the number of nodes")
def node_count(graph: Graph) -> int:
    return len(graph.nodes)


@quantity("edge_count", "the number of edges")
def edge_count(graph: Graph) -> int:
    return len(graph.edges)


@quantity("directed", "the graph is directed")
def directed(graph: Graph) -> bool:
    return graph.directed


@quantity("edge_probability", "the edge probability")
@quantity("density", "the density")
def density(graph: Graph) -> float:
    n = len(graph.nodes)
    return len(graph.edges) * (1 if graph.directed else 2) / max(n * (n - 1), 1)


@quantity("reachability", "every node is joined to the rest")
@quantity("connected", "the graph is connected")
def connected(graph: Graph) -> bool:
    return sum(layer.bit_count() for layer in layers(graph, 1)) == len(graph.nodes)


@quantity("diameter", "the diameter")
def diameter(graph: Graph) -> int:
    return int(distances(graph)[0])


@quantity("average_path_length", "the average path length")
def average_path_length(graph: Graph) -> float:
    return float(distances(graph)[1])


@quantity("six_degrees", "any two nodes are at most six edges apart")
def six_degrees(graph: Graph) -> bool:
    return bool(connected(graph) and distances(graph)[0] <= 6)


@quantity("bipartite", "the graph is bipartite")
def bipartite(graph: Graph) -> bool:
    """An odd cycle shows as an edge within a layer."""
    around, left = masks(graph), (1 << len(graph.nodes)) - 1
    while left:
        for layer in layers(graph, left & -left):
            if any(around[node] & layer for node in members(layer)):
                return False
            left ^= layer
    return True


@quantity("min_degree", "the minimum degree")
def min_degree(graph: Graph) -> int:
    return int(min(degrees(graph)))


@quantity("max_degree", "the maximum degree")
def max_degree(graph: Graph) -> int:
    return int(max(degrees(graph)))


@quantity("average_degree", "the average degree")
def average_degree(graph: Graph) -> float:
    return float(sum(degrees(graph)) / len(graph.nodes))


@quantity("nodes_of_degree", "the number of nodes of degree {degree}")
def nodes_of_degree(graph: Graph, degree: int) -> int:
    return int(degrees(graph).count(degree))
