"""Claims about what a node can reach, and how far away that is."""

from __future__ import annotations

from fractions import Fraction

import networkx as nx
from graphgauge.verifiers.measures.paths import component

from graphgauge.core.graph import Node

from ..forms import Claims, Table
from ..replay import Replay, lists_exactly

CLAIMS = Claims()


@CLAIMS.line("At distance {value} from node {node}: {nodes}.")
def visit_layer(replay: Replay, hops: Fraction, start: Node, listed: list[Node]) -> bool:
    """Mark the listed nodes as seen, and tell whether they are exactly those at so many edges from the start."""
    replay.seen += dict.fromkeys(listed)
    if hops.denominator != 1:
        return not listed
    return lists_exactly(listed, nx.descendants_at_distance(replay.graph, start, int(hops)))


@CLAIMS.line("No other node can be reached from node {node}.")
def has_seen_all_reachable(replay: Replay, start: Node) -> bool:
    """Tell whether the nodes seen so far are exactly the others that the start can reach."""
    return set(replay.seen) == nx.descendants(replay.graph, start)


@CLAIMS.line("So there is a path from node {node} to node {node}.")
def has_path(replay: Replay, source: Node, target: Node) -> bool:
    """Tell whether a path leads from the source to the target."""
    return nx.has_path(replay.graph, source, target)


@CLAIMS.line("So there is no path from node {node} to node {node}.")
def has_no_path(replay: Replay, source: Node, target: Node) -> bool:
    """Tell whether no path leads from the source to the target."""
    return not nx.has_path(replay.graph, source, target)


@CLAIMS.line("At distance {value} before node {node}: {nodes}.")
def lists_layer_before(replay: Replay, hops: Fraction, end: Node, listed: list[Node]) -> bool:
    """Tell whether these are exactly the nodes whose shortest path to the end has so many edges."""
    distances = nx.shortest_path_length(replay.graph, target=end)
    return lists_exactly(listed, {node for node, distance in distances.items() if distance == hops})


@CLAIMS.line("The other nodes that can reach node {node} are: {nodes}.")
def lists_ancestors(replay: Replay, node: Node, listed: list[Node]) -> bool:
    """Tell whether these are exactly the other nodes from which a path leads to the node."""
    return lists_exactly(listed, nx.ancestors(replay.graph, node))


@CLAIMS.line("So the component of node {node} is {nodes}.")
def lists_component(replay: Replay, node: Node, listed: list[Node]) -> bool:
    """Tell whether these are exactly the nodes of the node's component, which is a strong one in a directed graph."""
    return lists_exactly(listed, component(replay.graph, node))


@CLAIMS.line("From node {node}, no node is farther than node {node}, at distance {value}.")
def names_farthest_node(replay: Replay, start: Node, farthest: Node, hops: Fraction) -> bool:
    """Tell whether a node is so many edges from the start, and no node is farther."""
    if hops != nx.shortest_path_length(replay.graph, start, farthest):
        return False
    return bool(hops == nx.eccentricity(replay.graph, start))


@CLAIMS.line("The largest of these distances is {value}.")
def gives_diameter(replay: Replay, hops: Fraction) -> bool:
    """Tell whether this is the graph's diameter."""
    return hops == replay.diameter


@CLAIMS.line("Settle node {node}, at distance {value}.")
def gives_distance(replay: Replay, node: Node, distance: Fraction) -> bool:
    """Tell whether this is the least total weight of a path from the question's source to the node."""
    return replay.distances[node] == distance


@CLAIMS.line("Through node {node}, the best distances so far become {table}.")
def gives_distances_through(replay: Replay, node: Node, distances: Table) -> bool:
    """Tell whether each number in the table is the node's own distance, plus the weight of its edge to that entry."""
    edges = replay.graph[node]
    return all(replay.distances[node] + edges[target]["weight"] == claimed for target, claimed in distances.items())


@CLAIMS.line("So a shortest path is {path}, of length {value}.")
def gives_shortest_path(replay: Replay, path: list[Node], length: Fraction) -> bool:
    """Tell whether this is a shortest path from the question's source to its target, and has this length."""
    if path[0] != replay.args["source"] or path[-1] != replay.args["target"]:
        return False
    return nx.path_weight(replay.graph, path, "weight") == length == replay.distances[path[-1]]
