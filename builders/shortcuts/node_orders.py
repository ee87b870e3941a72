"""Guesses at an order of the nodes: topological, depth first and breadth first."""

from collections.abc import Iterable
from itertools import chain, islice

from graphgauge.builders.solvers.layers import layers

from graphgauge.core.graph import Adjacency, Graph, Node
from graphgauge.core.shortcuts import Given, shortcut

from .greedy_walks import no_preference, unvisited_among, walk


@shortcut("sort_by_edges_in")
def sort_by_edges_in(given: Given) -> list[Node]:
    """Sort the nodes by their in-degree, and equals by their out-degree, highest first."""
    graph = given.graph
    return sorted(graph.nodes, key=lambda node: (len(graph.predecessors[node]), -len(graph.successors[node])))


@shortcut("sort_by_edges_in_less_out")
def sort_by_edges_in_less_out(given: Given) -> list[Node]:
    """Sort the nodes by their in-degree less their out-degree."""
    graph = given.graph
    return sorted(graph.nodes, key=lambda node: len(graph.predecessors[node]) - len(graph.successors[node]))


@shortcut("sort_by_two_edges_in_less_out")
def sort_by_two_edges_in_less_out(given: Given) -> list[Node]:
    """Sort the nodes by how many lie up to two edges before them, less how many lie up to two edges after."""
    graph = given.graph

    def within_two(neighbors: Adjacency, node: Node) -> int:
        return len(set(neighbors[node]).union(*(neighbors[other] for other in neighbors[node])))

    return sorted(graph.nodes, key=lambda v: within_two(graph.predecessors, v) - within_two(graph.successors, v))


@shortcut("spread_from_the_sources")
def spread_from_the_sources(given: Given) -> list[Node]:
    """List the nodes as a breadth-first search meets them, from all those that no edge points to."""
    graph = given.graph
    return _breadth_first(graph.successors, _sources(graph))


@shortcut("spread_back_from_the_sinks")
def spread_back_from_the_sinks(given: Given) -> list[Node]:
    """Search breadth first against the edges, from all the nodes that point to none, and reverse that order."""
    graph = given.graph
    sinks = [node for node in graph.nodes if not graph.successors[node]]
    return _breadth_first(graph.predecessors, sinks)[::-1]


@shortcut("sort_by_last_edge_in")
def sort_by_last_edge_in(given: Given) -> list[Node]:
    """Search breadth first from the sources, and sort the nodes by the last layer that has an edge to them."""
    return _by_last_edge_in(given.graph.successors, given.graph.predecessors)


@shortcut("sort_by_first_edge_out")
def sort_by_first_edge_out(given: Given) -> list[Node]:
    """Do as `sort_by_last_edge_in` does, but from the sinks and against the edges, and reverse that order."""
    return _by_last_edge_in(given.graph.predecessors, given.graph.successors)[::-1]


@shortcut("one_walk_then_the_rest")
def one_walk_then_the_rest(given: Given) -> list[Node]:
    """Walk to the first unvisited neighbour until there is none, and add the other reachable nodes as listed."""
    return _with_the_rest(given, walk(given.graph.successors, given.args["node"], no_preference))


@shortcut("long_walk_then_the_rest")
def long_walk_then_the_rest(given: Given) -> list[Node]:
    """Walk by Warnsdorff's rule, which tends to go far, and add the other reachable nodes as listed."""
    successors = given.graph.successors
    return _with_the_rest(given, walk(successors, given.args["node"], unvisited_among(successors)))


@shortcut("walk_on_from_the_earliest")
def walk_on_from_the_earliest(given: Given) -> list[Node]:
    """Walk until stuck, and go on from the earliest node that has an unvisited neighbour, rather than the latest."""
    order = [given.args["node"]]
    visited = set(order)

    def unvisited(node: Node) -> list[Node]:
        return [other for other in given.graph.successors[node] if other not in visited]

    for earliest in order:
        here = earliest
        while options := unvisited(here) or unvisited(earliest):
            here = options[0]
            visited.add(here)
            order.append(here)
    return order


@shortcut("stack_each_node_once")
def stack_each_node_once(given: Given) -> list[Node]:
    """Search as breadth first, but with a stack for the queue. That is no depth-first search."""
    stack = [given.args["node"]]
    seen = set(stack)
    order: list[Node] = []
    while stack:
        order.append(stack.pop())
        unseen = [node for node in given.graph.successors[order[-1]] if node not in seen]
        stack += reversed(unseen)
        seen.update(unseen)
    return order


@shortcut("sort_by_distance")
def sort_by_distance(given: Given) -> list[Node]:
    """List the reachable nodes by their distance from the start, and equals as the graph lists them."""
    return _layer_by_layer(given, given.graph.nodes)


@shortcut("sort_by_distance_and_degree")
def sort_by_distance_and_degree(given: Given) -> list[Node]:
    """List the reachable nodes by their distance from the start, and equals by their degree, highest first."""
    graph = given.graph
    return _layer_by_layer(given, sorted(graph.nodes, key=lambda node: -len(graph.successors[node])))


@shortcut("sort_by_distance_and_parent")
def sort_by_distance_and_parent(given: Given) -> list[Node]:
    """List the reachable nodes by their distance from the start, and equals by where the graph lists their parents."""
    graph = given.graph
    position = {node: at for at, node in enumerate(graph.nodes)}
    order = [given.args["node"]]
    parents = set(order)
    for layer in layers(graph.successors, order[0]):
        first_parent = {v: min(position[u] for u in graph.predecessors[v] if u in parents) for v in layer}
        order += sorted(layer, key=lambda node: (first_parent[node], position[node]))
        parents = set(layer)
    return order


@shortcut("two_layers_then_the_rest")
def two_layers_then_the_rest(given: Given) -> list[Node]:
    """List the start, its neighbours and theirs as a queue would, and add the other reachable nodes as listed."""
    start = given.args["node"]
    return _with_the_rest(given, [start, *chain.from_iterable(islice(layers(given.graph.successors, start), 2))])


def _by_last_edge_in(ahead: Adjacency, behind: Adjacency) -> list[Node]:
    """Sort the nodes by the greatest distance from a source among those just before them. The sinks come last."""
    distance = {node: 0 for node in ahead if not behind[node]}
    for here in _breadth_first(ahead, distance):
        for there in ahead[here]:
            distance.setdefault(there, distance[here] + 1)
    last_layer = {node: max((distance.get(other, 0) for other in behind[node]), default=-1) for node in ahead}
    return sorted(ahead, key=lambda node: (not ahead[node], last_layer[node]))


def _with_the_rest(given: Given, first: list[Node]) -> list[Node]:
    """Add to some nodes the others that the start can reach, in the graph's order."""
    reachable = _breadth_first(given.graph.successors, [given.args["node"]])
    return first + given.graph.in_order(set(reachable).difference(first))


def _layer_by_layer(given: Given, ranking: Iterable[Node]) -> list[Node]:
    """List the start and then each layer of equally distant nodes, in the order of the ranking."""
    rank = {node: at for at, node in enumerate(ranking)}
    order = [given.args["node"]]
    for layer in layers(given.graph.successors, order[0]):
        order += sorted(layer, key=rank.__getitem__)
    return order


def _sources(graph: Graph) -> list[Node]:
    return [node for node in graph.nodes if not graph.predecessors[node]]


def _breadth_first(neighbors: Adjacency, starts: Iterable[Node]) -> list[Node]:
    """List the nodes as a breadth-first search from all the starts meets them."""
    queue = list(starts)
    seen = set(queue)
    for here in queue:
        unseen = [node for node in neighbors[here] if node not in seen]
        queue += unseen
        seen.update(unseen)
    return queue
