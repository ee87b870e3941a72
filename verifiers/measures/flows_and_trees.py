"""Measures of the largest flow, the largest matching and the lightest spanning tree."""

from __future__ import annotations

from collections.abc import Sequence

import networkx as nx

from graphgauge.core.graph import Node, Weight
from graphgauge.core.roles import measure

# On a long and narrow graph with more nodes, networkx's flows take quadratic time, and its matching recurses too deep.
_MOST_NODES_FOR_NETWORKX = 500


@measure("max_flow")
def max_flow(graph: nx.Graph[Node], source: Node, target: Node) -> float:
    """Return the most that can flow from one node to another, with the weights as capacities."""
    if len(graph) > _MOST_NODES_FOR_NETWORKX and source != target:
        return _flow_by_scaling(graph, source, target)
    return nx.maximum_flow_value(graph, source, target, capacity="weight", flow_func=nx.flow.boykov_kolmogorov)


def _flow_by_scaling(graph: nx.Graph[Node], source: Node, target: Node) -> float:
    """Fill the paths whose room is above a floor, and halve the floor until it is 0."""
    index = {node: at for at, node in enumerate(graph)}
    room = [{index[v]: data["weight"] for v, data in graph[u].items()} for u in graph]
    floor = max(max(capacities.values(), default=0) for capacities in room) // 2
    flow = 0
    while True:
        while path := _path_with_room(room, index[source], index[target], floor):
            sent = min(room[u][v] for u, v in path)
            for u, v in path:
                room[u][v] -= sent
                room[v][u] = room[v].get(u, 0) + sent
            flow += sent
        if floor <= 0:
            return flow
        floor //= 2


def _path_with_room(room: list[dict[int, Weight]], source: int, target: int, floor: Weight) -> list[tuple[int, int]]:
    """Return the edges of a shortest path on which each has more room than the floor, or none if there is no path."""
    came_from = {source: source}
    queue = [source]
    for u in queue:
        for v, spare in room[u].items():
            if spare > floor and v not in came_from:
                came_from[v] = u
                queue.append(v)
    path = []
    node = target
    while node != source and node in came_from:
        path.append((came_from[node], node))
        node = came_from[node]
    return path


@measure("matching_size")
def matching_size(graph: nx.Graph[Node], left: Sequence[Node]) -> int:
    """Count the edges of a largest matching in a bipartite graph, one side of which is `left`."""
    if len(graph) > _MOST_NODES_FOR_NETWORKX:
        return _matching_size_by_forests(graph, left)
    partners = nx.bipartite.hopcroft_karp_matching(graph, left)
    return len(partners) // 2


def _matching_size_by_forests(graph: nx.Graph[Node], left: Sequence[Node]) -> int:
    """Search from all the free left nodes at once, and augment in each tree, until no tree meets a free right node."""
    neighbors = dict(graph.adjacency())
    partner: dict[Node, Node] = {}
    while True:
        root_of = {node: node for node in left if node not in partner}
        came_from: dict[Node, Node] = {}
        free_end_of: dict[Node, Node] = {}
        queue = list(root_of)
        for u in queue:
            for v in neighbors[u]:
                if v in came_from or root_of[u] in free_end_of:
                    continue
                came_from[v] = u
                if v in partner:
                    root_of[partner[v]] = root_of[u]
                    queue.append(partner[v])
                else:
                    free_end_of[root_of[u]] = v
        if not free_end_of:
            return len(partner) // 2
        for end in free_end_of.values():
            _switch_pairs(partner, came_from, end)


def _switch_pairs(partner: dict[Node, Node], came_from: dict[Node, Node], end: Node | None) -> None:
    """Match each right node of an augmenting path, from its free end back, to the left node that led to it."""
    while end is not None:
        u = came_from[end]
        given_up = partner.get(u)
        partner[u] = end
        partner[end] = u
        end = given_up


@measure("mst_weight")
def mst_weight(graph: nx.Graph[Node]) -> Weight:
    """Return the total weight of a minimum spanning tree, by Prim's algorithm. The graph must be connected."""
    weights: list[Weight] = [data["weight"] for _, _, data in nx.minimum_spanning_edges(graph, algorithm="prim")]
    return sum(weights)
