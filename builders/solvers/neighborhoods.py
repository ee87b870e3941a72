"""Questions that one or two nodes' neighbours settle."""

from fractions import Fraction

from graphgauge.core.graph import Graph, Node
from graphgauge.core.roles import solver
from graphgauge.core.solution import Steps


def _neighbors(graph: Graph, steps: Steps, node: Node) -> list[Node]:
    found = list(graph.successors[node])
    if found:
        steps.say("The neighbours of node {node} are {nodes}.", node, found)
    else:
        steps.say("Node {node} has no neighbours.", node)
    return found


@solver("list_neighbors")
def list_neighbors(graph: Graph, steps: Steps, node: Node) -> set[Node]:
    if graph.successors[node]:
        steps.say("The edges from node {node} are {edges}.", node, [(node, v) for v in graph.successors[node]])
    return set(_neighbors(graph, steps, node))


@solver("count_neighbors")
def count_neighbors(graph: Graph, steps: Steps, node: Node) -> int:
    degree = len(_neighbors(graph, steps, node))
    steps.say("So the degree of node {node} is {value}.", node, degree)
    return degree


@solver("list_predecessors")
def list_predecessors(graph: Graph, steps: Steps, node: Node) -> set[Node]:
    found = []
    for other, ends in graph.successors.items():
        if node in ends:
            found.append(other)
            steps.say("Node {node} points to {nodes}, which includes node {node}.", other, ends, node)
        elif ends:
            steps.say("Node {node} points to {nodes}, and not to node {node}.", other, ends, node)
        else:
            steps.say("Node {node} points to no node.", other)
    steps.say("So the predecessors of node {node} are: {nodes}.", node, found)
    return set(found)


@solver("look_up_edge")
def look_up_edge(graph: Graph, steps: Steps, source: Node, target: Node) -> bool:
    found = target in _neighbors(graph, steps, source)
    line = "So there is an edge from" if found else "So there is no edge from"
    steps.say(line + " node {node} to node {node}.", source, target)
    return found


def _shared(graph: Graph, steps: Steps, source: Node, target: Node) -> list[Node]:
    first, second = _neighbors(graph, steps, source), set(_neighbors(graph, steps, target))
    shared = [node for node in first if node in second]
    steps.say("The neighbours that they share are: {nodes}. That is {value}.", shared, len(shared))
    return shared


@solver("count_common_neighbors")
def count_common_neighbors(graph: Graph, steps: Steps, source: Node, target: Node) -> int:
    return len(_shared(graph, steps, source, target))


@solver("jaccard_ratio")
def jaccard_ratio(graph: Graph, steps: Steps, source: Node, target: Node) -> Fraction:
    shared = len(_shared(graph, steps, source, target))
    either = graph.in_order([*graph.successors[source], *graph.successors[target]])
    steps.say("The neighbours of one or both are: {nodes}. That is {value}.", either, len(either))
    return _ratio(steps, shared, len(either))


@solver("clustering_ratio")
def clustering_ratio(graph: Graph, steps: Steps, node: Node) -> Fraction:
    around = _neighbors(graph, steps, node)
    inside = graph.successors[node]
    among = [(u, v) for u, v, *_ in graph.edges if u != v and u in inside and v in inside]
    possible = len(around) * (len(around) - 1) // (1 if graph.directed else 2)
    steps.say("The edges between two of them are: {edges}. That is {value}.", among, len(among))
    steps.say("With a degree of {value}, the most that there could be is {value}.", len(around), possible)
    return _ratio(steps, len(among), possible)


def _ratio(steps: Steps, part: int, whole: int) -> Fraction:
    if not whole:
        steps.say("With nothing to divide by, the coefficient is {value}.", 0)
        return Fraction(0)
    steps.say("So the coefficient is {value} / {value}.", part, whole)
    return Fraction(part, whole)
