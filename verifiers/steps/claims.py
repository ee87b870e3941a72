"""What each form of step claims, as a check on networkx. It takes the replay, and then the line's values."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import networkx as nx
from graphgauge.verifiers.measures import basics as measures

from graphgauge.core.graph import Node

from .replay import Replay, lists


def _are_the_edges(edges: Sequence[Sequence[Node]], graph: Any) -> bool:
    kind: Any = tuple if graph.is_directed() else frozenset
    return lists(list(map(kind, edges)), list(map(kind, graph.edges)))


def _coefficient(r: Replay) -> float:
    if "node" in r.args:
        return measures.clustering(r.graph, r.args["node"])
    return measures.jaccard(r.graph, r.args["source"], r.args["target"])


def _surplus(graph: Any) -> dict[Node, int]:
    return {u: gap for u in graph if (gap := graph.out_degree(u) - graph.in_degree(u))}


def _is_cycle(r: Replay, nodes: Sequence[Node]) -> bool:
    closed = nx.is_path(r.graph, nodes) and nodes[0] == nodes[-1]
    return closed and r.graph.edge_subgraph(pairwise(nodes)).size() == len(nodes) - 1 > 0


LINES: dict[str, Callable[..., Any]] = {
    "The neighbours of node {node} are {nodes}.": lambda r, u, vs: lists(vs, r.graph[u]),
    "Node {node} has no neighbours.": lambda r, u: not r.graph[u],
    "The edges from node {node} are {edges}.": lambda r, u, edges: lists(edges, list(r.graph.edges(u))),
    "So the degree of node {node} is {value}.": lambda r, u, d: len(r.graph[u]) == d,
    "Node {node} points to {nodes}, which includes node {node}.": lambda r, u, vs, v: lists(vs, r.graph[u]) and v in vs,
    "Node {node} points to {nodes}, and not to node {node}.": lambda r, u, vs, v: lists(vs, r.graph[u]) and v not in vs,
    "Node {node} points to no node.": lambda r, u: not r.graph[u],
    "So the predecessors of node {node} are: {nodes}.": lambda r, u, vs: lists(vs, r.graph.pred[u]),
    "So there is an edge from node {node} to node {node}.": lambda r, u, v: r.graph.has_edge(u, v),
    "So there is no edge from node {node} to node {node}.": lambda r, u, v: not r.graph.has_edge(u, v),
    "The neighbours that they share are: {nodes}. That is {value}.": lambda r, vs, n: (
        lists(vs, r.shared()) and len(vs) == n
    ),
    "The neighbours of one or both are: {nodes}. That is {value}.": lambda r, vs, n: (
        lists(vs, r.either()) and len(vs) == n
    ),
    "The edges between two of them are: {edges}. That is {value}.": lambda r, edges, n: (
        _are_the_edges(edges, r.around()) and len(edges) == n
    ),
    "With a degree of {value}, the most that there could be is {value}.": lambda r, d, most: (
        d == len(r.around()) and most * (2 - r.graph.is_directed()) == d * (d - 1)
    ),
    "With nothing to divide by, the coefficient is {value}.": lambda r, value: (
        value == 0 and (len(r.around()) < 2 if "node" in r.args else not r.either())
    ),
    "So the coefficient is {value} / {value}.": lambda r, part, whole: float(part / whole) == _coefficient(r),
    "Every node starts with the rank {value} / {value}.": lambda r, one, n: (one, n) == (1, len(r.graph)),
    "The number of nodes that share each node's rank is {table}.": lambda r, table: (
        table == {u: len(r.graph[u]) or len(r.graph) for u in r.graph}
    ),
    "After round {value}, the ranks to four decimals are {table}.": lambda r, _, table: r.round(table),
    "The highest rank is at: {nodes}.": lambda r, vs: lists(
        vs, r.measured(measures.pagerank_top, "damping", "iterations")
    ),
    "At distance {value} from node {node}: {nodes}.": Replay.layer,
    "No other node can be reached from node {node}.": lambda r, u: set(r.seen) == nx.descendants(r.graph, u),
    "So there is a path from node {node} to node {node}.": lambda r, u, v: nx.has_path(r.graph, u, v),
    "So there is no path from node {node} to node {node}.": lambda r, u, v: not nx.has_path(r.graph, u, v),
    "The other nodes that can reach node {node} are: {nodes}.": lambda r, u, vs: lists(vs, nx.ancestors(r.graph, u)),
    "So the component of node {node} is {nodes}.": lambda r, u, vs: lists(vs, measures.component(r.graph, u)),
    "From node {node}, no node is farther than node {node}, at distance {value}.": lambda r, u, v, hops: (
        nx.shortest_path_length(r.graph, u, v) == hops == nx.eccentricity(r.graph, u)
    ),
    "The largest of these distances is {value}.": lambda r, hops: hops == r.measured(nx.diameter),
    "Remove {nodes}: a node with no edge to a remaining node is on no cycle.": lambda r, vs: r.peel(vs, 0),
    "Remove {nodes}: a node with at most one edge to a remaining node is on no cycle.": lambda r, vs: r.peel(vs, 1),
    "No node is left, so the graph has no cycle.": lambda r: not r.rest and not measures.has_cycle(r.graph),
    "A walk among {nodes} can always go on, so it must come back to a node.": lambda r, vs: (
        lists(vs, r.rest) and all(len(r.rest[v]) > (not r.graph.is_directed()) for v in vs)
    ),
    "The graph has the cycle {path}.": _is_cycle,
    "Settle node {node}, at distance {value}.": lambda r, u, d: r.distance(u) == d,
    "Through node {node}, the best distances so far become {table}.": lambda r, u, table: all(
        r.distance(u) + r.graph[u][v]["weight"] == d for v, d in table.items()
    ),
    "So a shortest path is {path}, of length {value}.": lambda r, vs, d: (
        (vs[0], vs[-1]) == (r.args["source"], r.args["target"])
        and nx.path_weight(r.graph, vs, "weight") == d == r.distance(vs[-1])
    ),
    "Take the edge {edges}, of weight {value}. The total is {value}.": lambda r, es, w, total: (
        len(es) == 1 and r.consider(*es[0], w, total)
    ),
    "Skip the edge {edges}, of weight {value}, which would close a cycle.": lambda r, es, w: (
        len(es) == 1 and r.consider(*es[0], w)
    ),
    "The tree now joins all the nodes, with a total weight of {value}.": lambda r, w: (
        nx.is_connected(r.forest) and w == r.total
    ),
    "In the residual graph, {path} has room for {value}. The flow is now {value}.": Replay.send,
    "In the residual graph, node {node} reaches only {nodes}.": lambda r, u, vs: lists(vs, r.residual_reach(u)),
    "So no more can be sent, and the maximum flow is {value}.": lambda r, flow: (
        flow == r.total == r.measured(measures.max_flow, "source", "target")
    ),
    "Match node {node} with its free neighbour {node}.": lambda r, u, v: r.switch([u, v]),
    "Switch the pairs along the alternating path {path}, which gives {edges}.": lambda r, vs, new: (
        r.switch(vs) and [end for pair in new for end in pair] == vs
    ),
    "No alternating path leads from node {node} to a free node, so it stays unmatched.": Replay.stuck,
    "So a maximum matching has the size {value}.": lambda r, size: (
        2 * size == len(r.mate) == 2 * r.measured(measures.matching_size, "left")
    ),
    "Start at node {node}.": Replay.start,
    "From node {node}, go to its unvisited neighbour {node}.": Replay.advance,
    "Node {node} has no unvisited neighbour, so go back to node {node}.": Replay.retreat,
    "Node {node} has no unvisited neighbour, so the search ends.": lambda r, u: not r.unseen(u) and r.open == [u],
    "Take node {node} from the queue, and add its unseen neighbours: {nodes}.": Replay.dequeue,
    "No edge points to these nodes, so they are ready: {nodes}.": lambda r, vs: lists(
        vs, [v for v in r.graph if not r.graph.pred[v]]
    ),
    "Place node {node}. That makes ready: {nodes}.": Replay.place,
    "Edges out minus edges in is not zero only at {table}.": lambda r, table: table == _surplus(r.graph),
    "Every node has as many edges out as in.": lambda r: not _surplus(r.graph),
    "The nodes with an odd number of edges to other nodes are: {nodes}.": lambda r, vs: lists(
        vs, [v for v, d in r.graph.degree if d % 2]
    ),
    "Start at node {node}, and follow unused edges until none leads on: {path}.": lambda r, u, vs: (
        u == vs[0] and r.trail(vs)
    ),
    "Node {node} still has unused edges, so splice in the loop {path}.": lambda r, u, vs: (
        u == vs[0] == vs[-1] and r.trail(vs)
    ),
    "The path now uses every edge, {value} in all.": lambda r, count: count == r.graph.size() and not r.rest.size(),
    "The unvisited neighbours of node {node} are {nodes}. Go to node {node}.": lambda r, u, vs, v: (
        lists(vs, r.unseen(u)) & r.advance(u, v)
    ),
    "The path now holds every node, {value} in all.": lambda r, count: count == len(r.graph) and lists(r.seen, r.graph),
}
