"""A graph in the forms that the quantities compute with, each worked out once. The directions of edges are ignored.

A node is known by its index in `graph.nodes`. A mask is a set of nodes as one integer, in which bit i is node i.
"""

from collections.abc import Callable, Iterator
from functools import reduce, wraps
from operator import or_
from typing import TypeVar

from graphgauge.core.graph import Graph
from graphgauge.core.limits import COSTLY_NODES

T = TypeVar("T")


def cached_on_graph(function: Callable[[Graph], T]) -> Callable[[Graph], T]:
    """Make a function keep its result on the graph, so that the quantities of one graph share the work."""
    key = function.__name__

    @wraps(function)
    def cached(graph: Graph) -> T:
        if key not in graph.memo:
            graph.memo[key] = function(graph)
        result: T = graph.memo[key]
        return result

    return cached


def refuse_large(graph: Graph, work: str) -> None:
    """Raise LimitError if the graph has too many nodes for some costly work, which the message names."""
    COSTLY_NODES.check(len(graph.nodes), f"the number of nodes for {work}")


@cached_on_graph
def neighbour_lists(graph: Graph) -> list[list[int]]:
    """List the indices of each node's neighbours, each once, whichever way the edges point."""
    index_of = {node: index for index, node in enumerate(graph.nodes)}
    lists: list[list[int]] = [[] for _ in graph.nodes]
    for edge in graph.edges:
        u = index_of[edge[0]]
        v = index_of[edge[1]]
        lists[u].append(v)
        lists[v].append(u)
    return [list(dict.fromkeys(neighbours)) for neighbours in lists]


@cached_on_graph
def neighbour_masks(graph: Graph) -> list[int]:
    """List each node's neighbours as a mask, in which bit i stands for the node of index i."""
    bits = [1 << index for index in range(len(graph.nodes))]
    return [reduce(or_, map(bits.__getitem__, neighbours), 0) for neighbours in neighbour_lists(graph)]


@cached_on_graph
def node_degrees(graph: Graph) -> list[int]:
    """List the number of neighbours of each node, whichever way the edges point."""
    return list(map(len, neighbour_lists(graph)))


def full_mask(graph: Graph) -> int:
    """Return the mask that holds every node of the graph."""
    return (1 << len(graph.nodes)) - 1


def nodes_in_mask(mask: int) -> Iterator[int]:
    """Yield the index of each bit that is set in a mask, the lowest first."""
    while mask:
        lowest_bit = mask & -mask
        yield lowest_bit.bit_length() - 1
        mask ^= lowest_bit


def distance_layers(graph: Graph, start: int) -> Iterator[int]:
    """Yield the masks of the nodes that are 0, 1, 2 and more edges away from those in the mask `start`."""
    neighbours = neighbour_masks(graph)
    everything = full_mask(graph)
    seen = start
    layer = start
    while layer:
        yield layer
        if seen == everything:
            return
        reached = 0
        for node in nodes_in_mask(layer):
            reached |= neighbours[node]
        layer = reached & ~seen
        seen |= layer
