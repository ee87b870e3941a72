"""Measures of paths and cycles: what can be reached, how far it is, and which walks exist.

Where a task asks for a witness, such as a cycle, its measure only says that there is one: True or NO_SOLUTION.
"""

from __future__ import annotations

from collections.abc import Mapping

import networkx as nx

from graphgauge.core.answers import NO_SOLUTION, NoSolution
from graphgauge.core.graph import Node
from graphgauge.core.limits import Budget
from graphgauge.core.roles import measure

from .easy_walks import cannot_have_hamilton_path

# networkx searches from one node after another, which takes seconds among a few thousand.
_MOST_SEARCHED_ONE_BY_ONE = 256


@measure("has_path")
def has_path(graph: nx.Graph[Node], source: Node, target: Node) -> bool:
    """Tell whether a path leads from one node to another."""
    return nx.has_path(graph, source, target)


@measure("path_exists")
def path_exists(graph: nx.Graph[Node], source: Node, target: Node) -> bool | NoSolution:
    """Return True if a path leads from one node to another, and otherwise `NO_SOLUTION`."""
    return nx.has_path(graph, source, target) or NO_SOLUTION


@measure("reachable")
def reachable(graph: nx.Graph[Node], node: Node) -> set[Node]:
    """Return the nodes to which a path leads from a node, with that node itself."""
    return {node, *nx.descendants(graph, node)}


@measure("component")
def component(graph: nx.Graph[Node], node: Node) -> set[Node]:
    """Return the nodes of a node's connected component, or of its strong component if the graph is directed."""
    if isinstance(graph, nx.DiGraph):
        return next(set(part) for part in nx.strongly_connected_components(graph) if node in part)
    return set(nx.node_connected_component(graph, node))


@measure("has_cycle")
def has_cycle(graph: nx.Graph[Node]) -> bool:
    """Tell whether the graph has a cycle."""
    if graph.is_directed():
        return not nx.is_directed_acyclic_graph(graph)
    edges_of_a_forest = len(graph) - nx.number_connected_components(graph)
    return graph.number_of_edges() > edges_of_a_forest


@measure("cycle_exists")
def cycle_exists(graph: nx.Graph[Node]) -> bool | NoSolution:
    """Return True if the graph has a cycle, and otherwise `NO_SOLUTION`."""
    return has_cycle(graph) or NO_SOLUTION


@measure("diameter")
def diameter(graph: nx.Graph[Node]) -> int:
    """Return the largest distance between two nodes. It counts edges, whatever their weights."""
    if len(graph) <= _MOST_SEARCHED_ONE_BY_ONE or not nx.is_strongly_connected(nx.DiGraph(graph)):
        return nx.diameter(graph)
    return _rounds_until_all_have_heard(graph)


def _rounds_until_all_have_heard(graph: nx.Graph[Node]) -> int:
    """Count the rounds until each node of a connected graph has heard from all, if news crosses one edge a round."""
    number = {node: at for at, node in enumerate(graph)}
    edges = [(number[u], number[v]) for u in graph for v in graph[u]]
    # Each node has a bit, and each entry holds the bits of the nodes that have been heard from.
    heard = [1 << node for node in range(len(graph))]
    everyone = sum(heard)
    rounds = 0
    while any(news != everyone for news in heard):
        before = list(heard)
        for u, v in edges:
            heard[v] |= before[u]
        rounds += 1
    return rounds


@measure("distance")
def distance(graph: nx.Graph[Node], source: Node, target: Node) -> float | NoSolution:
    """Return the least total weight of a path from one node to another, or that there is no solution."""
    try:
        weight, _ = nx.bidirectional_dijkstra(graph, source, target)
    except nx.NetworkXNoPath:
        return NO_SOLUTION
    return weight


@measure("has_topological_order")
def has_topological_order(graph: nx.Graph[Node]) -> bool | NoSolution:
    """Return True if the nodes have an order in which all edges point forward, and otherwise `NO_SOLUTION`."""
    return nx.is_directed_acyclic_graph(graph) or NO_SOLUTION


@measure("has_euler_path")
def has_euler_path(graph: nx.Graph[Node]) -> bool | NoSolution:
    """Return True if a walk uses every edge exactly once, and otherwise `NO_SOLUTION`.

    Isolated nodes do not matter, though they do to `nx.has_eulerian_path`.
    """
    return nx.has_eulerian_path(graph.edge_subgraph(graph.edges)) or NO_SOLUTION


@measure("has_hamilton_path")
def has_hamilton_path(graph: nx.Graph[Node]) -> bool | NoSolution:
    """Return True if a path visits every node exactly once, and otherwise `NO_SOLUTION`.

    The search tries each last node with each set of unvisited nodes once, while all of the set is within reach.
    """
    dead_ends = [node for node in graph if len(set(nx.all_neighbors(graph, node)) - {node}) <= 1]
    if len(dead_ends) > 2:
        return NO_SOLUTION
    if cannot_have_hamilton_path(graph):
        return NO_SOLUTION
    budget = Budget("the proof that there is no Hamilton path")
    budget.spend(len(graph) ** 2)
    successors = {node: frozenset(graph[node]) for node in graph}
    pending = [(node, frozenset(graph) - {node}) for node in graph]
    tried = set(pending)
    while pending:
        here, unvisited = pending.pop()
        if not unvisited:
            return True
        budget.spend(len(unvisited))
        if _reaches_all(successors, here, unvisited):
            onward = [(node, unvisited - {node}) for node in graph[here] if node in unvisited]
            pending += [state for state in onward if state not in tried]
            tried.update(onward)
    return NO_SOLUTION


def _reaches_all(successors: Mapping[Node, frozenset[Node]], start: Node, nodes: frozenset[Node]) -> bool:
    """Tell whether each of the nodes can be reached from `start` by a path that passes only through them."""
    unreached = set(nodes)
    queue = [start]
    for node in queue:
        queue += successors[node] & unreached
        unreached -= successors[node]
    return not unreached
