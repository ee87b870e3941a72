"""Claims about the neighbours and edges of a node, and the coefficients that are counted from them."""

from __future__ import annotations

from fractions import Fraction

from graphgauge.verifiers.measures.basics import clustering, jaccard

from graphgauge.core.graph import Node

from ..forms import Claims, Edge
from ..replay import Replay, lists_exactly, require_directed

CLAIMS = Claims()


@CLAIMS.line("The neighbours of node {node} are {nodes}.")
def lists_neighbours(replay: Replay, node: Node, listed: list[Node]) -> bool:
    """Tell whether these are exactly the node's neighbours."""
    return lists_exactly(listed, replay.graph[node])


@CLAIMS.line("Node {node} points to no node.")
@CLAIMS.line("Node {node} has no neighbours.")
def has_no_neighbours(replay: Replay, node: Node) -> bool:
    """Tell whether no edge leads from the node."""
    return not replay.graph[node]


@CLAIMS.line("The edges from node {node} are {edges}.")
def lists_edges_from(replay: Replay, node: Node, listed: list[Edge]) -> bool:
    """Tell whether these are exactly the edges from the node, each written with that node first."""
    return lists_exactly(listed, list(replay.graph.edges(node)))


@CLAIMS.line("So the degree of node {node} is {value}.")
def has_degree(replay: Replay, node: Node, degree: Fraction) -> bool:
    """Tell whether the node has this many neighbours."""
    return len(replay.graph[node]) == degree


@CLAIMS.line("Node {node} points to {nodes}, which includes node {node}.")
def lists_successors_with(replay: Replay, node: Node, listed: list[Node], target: Node) -> bool:
    """Tell whether these are exactly the node's successors, and the target is among them."""
    return lists_exactly(listed, replay.graph[node]) and target in listed


@CLAIMS.line("Node {node} points to {nodes}, and not to node {node}.")
def lists_successors_without(replay: Replay, node: Node, listed: list[Node], target: Node) -> bool:
    """Tell whether these are exactly the node's successors, and the target is not among them."""
    return lists_exactly(listed, replay.graph[node]) and target not in listed


@CLAIMS.line("So the predecessors of node {node} are: {nodes}.")
def lists_predecessors(replay: Replay, node: Node, listed: list[Node]) -> bool:
    """Tell whether these are exactly the nodes with a directed edge to the node."""
    return lists_exactly(listed, require_directed(replay.graph).pred[node])


@CLAIMS.line("So there is an edge from node {node} to node {node}.")
def has_edge(replay: Replay, source: Node, target: Node) -> bool:
    """Tell whether an edge leads from the source to the target."""
    return replay.graph.has_edge(source, target)


@CLAIMS.line("So there is no edge from node {node} to node {node}.")
def has_no_edge(replay: Replay, source: Node, target: Node) -> bool:
    """Tell whether no edge leads from the source to the target."""
    return not replay.graph.has_edge(source, target)


@CLAIMS.line("The neighbours that they share are: {nodes}. That is {value}.")
def lists_shared_neighbours(replay: Replay, listed: list[Node], count: Fraction) -> bool:
    """Tell whether the line lists and counts the neighbours of both the question's source and its target."""
    shared = _neighbours_of_argument(replay, "source") & _neighbours_of_argument(replay, "target")
    return lists_exactly(listed, shared) and len(listed) == count


@CLAIMS.line("The neighbours of one or both are: {nodes}. That is {value}.")
def lists_neighbours_of_either(replay: Replay, listed: list[Node], count: Fraction) -> bool:
    """Tell whether the line lists and counts the neighbours of the question's source, its target or both."""
    return lists_exactly(listed, _neighbours_of_either(replay)) and len(listed) == count


@CLAIMS.line("The edges between two of them are: {edges}. That is {value}.")
def lists_edges_among_neighbours(replay: Replay, listed: list[Edge], count: Fraction) -> bool:
    """Tell whether the line lists and counts the edges that join two neighbours of the question's node."""
    around = replay.graph.subgraph(_neighbours_of_argument(replay, "node"))
    edges = [(u, v) for u, v in around.edges if u != v]
    if len(listed) != count:
        return False
    if replay.graph.is_directed():
        return lists_exactly(listed, edges)
    return lists_exactly(list(map(frozenset, listed)), list(map(frozenset, edges)))


@CLAIMS.line("With a degree of {value}, the most that there could be is {value}.")
def counts_possible_edges(replay: Replay, degree: Fraction, most: Fraction) -> bool:
    """Tell whether the question's node has this degree, and its neighbours have room for `most` edges among them."""
    ordered_pairs = degree * (degree - 1)
    possible = ordered_pairs if replay.graph.is_directed() else ordered_pairs / 2
    return degree == len(_neighbours_of_argument(replay, "node")) and most == possible


@CLAIMS.line("With nothing to divide by, the coefficient is {value}.")
def has_no_denominator(replay: Replay, value: Fraction) -> bool:
    """Tell whether the value is 0, and the question's clustering or Jaccard coefficient has a denominator of 0."""
    if value != 0:
        return False
    if "node" in replay.args:
        return len(_neighbours_of_argument(replay, "node")) < 2
    return not _neighbours_of_either(replay)


@CLAIMS.line("So the coefficient is {value} / {value}.")
def gives_coefficient(replay: Replay, numerator: Fraction, denominator: Fraction) -> bool:
    """Tell whether a fraction is the clustering coefficient of the question's node, or the Jaccard of its two nodes."""
    claimed = float(numerator / denominator)
    if "node" in replay.args:
        return claimed == clustering(replay.graph, replay.args["node"])
    return claimed == jaccard(replay.graph, replay.args["source"], replay.args["target"])


def _neighbours_of_argument(replay: Replay, argument: str) -> set[Node]:
    """Return the neighbours of the node that is this argument of the question."""
    return set(replay.graph[replay.args[argument]])


def _neighbours_of_either(replay: Replay) -> set[Node]:
    """Return the neighbours of the question's source together with those of its target."""
    return _neighbours_of_argument(replay, "source") | _neighbours_of_argument(replay, "target")
