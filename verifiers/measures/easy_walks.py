"""Hamilton paths and tours of large graphs, where their structure settles the question."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise

import networkx as nx

from graphgauge.plugin import NO_SOLUTION, Node, NoSolution, Rng, Weight

from .easy_optima import copy_on

_TURNS_A_NODE = 100
# A turn may move every node of the path, so a long path gets fewer of them.
_MOST_NODES_MOVED = 600_000_000


def cannot_have_hamilton_path(graph: nx.Graph[Node]) -> bool:
    """Tell whether a graph's components, sides or blocks rule out a path through every node."""
    if isinstance(graph, nx.DiGraph):
        components = nx.condensation(graph)
        if not all(components.has_edge(u, v) for u, v in pairwise(nx.topological_sort(components))):
            return True
    plain = copy_on(graph, graph)
    if not nx.is_connected(plain) or _side_difference(plain) > 1:
        return True
    # The path goes through the blocks one after another, so they must form a chain.
    blocks = list(nx.biconnected_components(plain))
    blocks_at = Counter(node for block in blocks for node in block)
    cut_nodes_in = [sum(blocks_at[node] > 1 for node in block) for block in blocks]
    return max([*blocks_at.values(), *cut_nodes_in], default=0) > 2


def _side_difference(graph: nx.Graph[Node]) -> int:
    """Return by how many nodes the sides of a connected bipartite graph differ, and 0 for any other graph."""
    if not nx.is_bipartite(graph):
        return 0
    left, right = nx.bipartite.sets(graph)
    return abs(len(left) - len(right))


def evident_tour_weight(graph: nx.Graph[Node]) -> Weight | NoSolution | None:
    """Return the weight of a lightest tour, or that there is none, if no search is needed. Otherwise return None."""
    usable = copy_on(graph, graph)
    if not _keep_usable_edges(usable) or not nx.is_biconnected(usable) or _side_difference(usable):
        return NO_SOLUTION
    weights: dict[tuple[Node, Node], Weight] = {(u, v): graph[u][v]["weight"] for u, v in usable.edges}
    if len(weights) == len(graph):
        return sum(weights.values())
    least = min(weights.values())
    usable.remove_edges_from(edge for edge, weight in weights.items() if weight > least)
    if nx.is_biconnected(usable) and _finds_a_cycle_through_all(usable):
        return least * len(graph)
    return None


def _keep_usable_edges(graph: nx.Graph[Node]) -> bool:
    """Remove edges that no tour can use, given that it uses both at a node of degree 2. Tell whether one may exist."""
    needed: nx.Graph[Node] = nx.empty_graph(graph)
    # The ends of each chain of needed edges, under its name in `chains`.
    chains = nx.utils.UnionFind(graph)
    ends = {node: (node, node) for node in graph}
    pending = list(graph)
    while pending:
        node = pending.pop()
        if len(graph[node]) < 2:
            return False
        other = next((other for other in graph[node] if other not in needed[node]), None)
        if len(graph[node]) > 2 or other is None or chains[node] == chains[other]:
            continue
        u, v = (_other_end(ends[chains[end]], end) for end in (node, other))
        chains.union(node, other)
        ends[chains[node]] = (u, v)
        needed.add_edge(node, other)
        useless = [(end, third) for end in (node, other) if len(needed[end]) == 2 for third in graph[end]]
        if chains.weights[chains[node]] < len(graph):
            useless.append((u, v))
        for edge in useless:
            if graph.has_edge(*edge) and not needed.has_edge(*edge):
                graph.remove_edge(*edge)
                pending += edge
        pending.append(node)
    return True


def _other_end(ends: tuple[Node, Node], end: Node) -> Node:
    return ends[1] if ends[0] == end else ends[0]


def _finds_a_cycle_through_all(graph: nx.Graph[Node]) -> bool:
    """Tell whether a random walk that turns back on itself finds a Hamilton cycle. It may miss one."""
    rng = Rng("turns")
    neighbors = {node: list(graph[node]) for node in graph}
    path = [min(graph, key=lambda node: len(neighbors[node]))]
    unvisited = set(graph) - {path[0]}
    for _ in range(len(graph) + min(_TURNS_A_NODE * len(graph), _MOST_NODES_MOVED // len(graph))):
        end = path[-1]
        if onward := [node for node in neighbors[end] if node in unvisited]:
            path.append(min(onward, key=lambda node: len(unvisited.intersection(neighbors[node]))))
            unvisited.remove(path[-1])
        elif not unvisited and graph.has_edge(end, path[0]):
            return True
        elif rng.integer(0, len(graph)) == 0:
            path.reverse()
        else:
            kept = path.index(rng.choice([node for node in neighbors[end] if node != path[-2]])) + 1
            path[kept:] = reversed(path[kept:])
    return False
