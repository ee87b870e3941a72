"""Cheap looks for a path or a cycle. Each says that there is none if it finds none."""

from itertools import islice

from graphgauge.builders.solvers.layers import layers
from graphgauge.builders.solvers.shortest_paths import search_for_goal

from graphgauge.core.answers import NO_SOLUTION, NoSolution, Witnessed
from graphgauge.core.graph import Adjacency, Graph, Node
from graphgauge.core.shortcuts import Given, shortcut

from .glances import nodes_within
from .greedy_walks import Cost, no_preference, walk

_FEW_EDGES = 3


@shortcut("three_edges_as_witness")
def three_edges_as_witness(given: Given) -> Witnessed | NoSolution:
    """Look no farther than three edges from the source."""
    successors = given.graph.successors
    source = given.args["source"]
    target = given.args["target"]
    if not any(target in layer for layer in islice(layers(successors, source), _FEW_EDGES)):
        return NO_SOLUTION
    return Witnessed(search_for_goal(source, successors.__getitem__, lambda node: node == target).path)


@shortcut("one_walk_to_the_target")
def one_walk_to_the_target(given: Given) -> Witnessed | NoSolution:
    """Walk to the first unvisited neighbour, and never go back."""
    return _walk_to_target(given, no_preference)


@shortcut("one_walk_by_hubs_to_the_target")
def one_walk_by_hubs_to_the_target(given: Given) -> Witnessed | NoSolution:
    """Walk to the unvisited neighbour of greatest degree, and never go back."""
    return _walk_to_target(given, _greatest_degree_first(given.graph.successors))


@shortcut("one_walk_by_low_degrees_to_the_target")
def one_walk_by_low_degrees_to_the_target(given: Given) -> Witnessed | NoSolution:
    """Walk to the unvisited neighbour of least degree that is no leaf, and never go back."""
    return _walk_to_target(given, _least_degree_first(given.graph.successors))


@shortcut("one_walk_by_outlook_to_the_target")
def one_walk_by_outlook_to_the_target(given: Given) -> Witnessed | NoSolution:
    """Walk to the neighbour that has the most unvisited nodes within two edges, and never go back."""
    successors = given.graph.successors
    return _walk_to_target(given, lambda here, there, visited: -len(nodes_within(successors, there, 2) - visited))


def _walk_to_target(given: Given, cost: Cost) -> Witnessed | NoSolution:
    """Walk from the source, and return the part of the walk up to the first node that has an edge to the target."""
    target = given.args["target"]
    path = walk(given.graph.successors, given.args["source"], cost)
    for at, node in enumerate(path):
        if given.graph.has_edge(node, target):
            return Witnessed([*path[: at + 1], target])
    return NO_SOLUTION


@shortcut("triangle_or_square_as_witness")
def triangle_or_square_as_witness(given: Given) -> Witnessed | NoSolution:
    """Look only for a triangle or a square."""
    graph = given.graph
    for start in graph.nodes:
        # For each node two edges on, a node on the way there.
        middles = {end: middle for middle in graph.successors[start] for end in graph.successors[middle]}
        for last in graph.predecessors[start]:
            for end in (last, *graph.predecessors[last]):
                cycle = list(dict.fromkeys([start, middles.get(end, start), end, last]))
                if len(cycle) == (3 if end == last else 4):
                    return Witnessed(cycle)
    return NO_SOLUTION


@shortcut("one_walk_to_a_cycle")
def one_walk_to_a_cycle(given: Given) -> Witnessed | NoSolution:
    """Walk from the first node to the first unvisited neighbour, and never go back."""
    return _walk_to_cycle(given.graph, given.graph.nodes[0], no_preference)


@shortcut("two_walks_by_hubs_to_a_cycle")
def two_walks_by_hubs_to_a_cycle(given: Given) -> Witnessed | NoSolution:
    """Walk from a node of greatest degree to the unvisited neighbour of greatest degree, and never go back.

    Of equals it takes the first. If that finds nothing, it walks once more and takes the last.
    """
    graph = given.graph
    backwards = Graph(graph.directed, graph.nodes[::-1], graph.edges[::-1])
    cost = _greatest_degree_first(graph.successors)
    cycle = _walk_to_cycle(graph, _hub(graph), cost)
    return _walk_to_cycle(backwards, _hub(backwards), cost) if cycle is NO_SOLUTION else cycle


@shortcut("one_walk_by_low_degrees_to_a_cycle")
def one_walk_by_low_degrees_to_a_cycle(given: Given) -> Witnessed | NoSolution:
    """Walk from the node of greatest degree to the neighbour of least degree that is no leaf, and never go back."""
    return _walk_to_cycle(given.graph, _hub(given.graph), _least_degree_first(given.graph.successors))


def _walk_to_cycle(graph: Graph, start: Node, cost: Cost) -> Witnessed | NoSolution:
    """Walk from a node, and return the first cycle that an edge back to the walk closes."""
    path = walk(graph.successors, start, cost)
    places = {node: at for at, node in enumerate(path)}
    for at, node in enumerate(path):
        for neighbor in graph.successors[node]:
            if places.get(neighbor, at) < at - 1:
                return Witnessed(path[places[neighbor] : at + 1])
    return NO_SOLUTION


def _greatest_degree_first(neighbors: Adjacency) -> Cost:
    return lambda here, there, visited: -len(neighbors[there])


def _least_degree_first(neighbors: Adjacency) -> Cost:
    """Return the cost that prefers few edges, but takes a leaf last."""
    return lambda here, there, visited: len(neighbors[there]) if len(neighbors[there]) > 1 else len(neighbors)


def _hub(graph: Graph) -> Node:
    return max(graph.nodes, key=lambda node: len(graph.successors[node]))
