"""Measures that read the graph off: its counts, its edges, and the neighbours of its nodes."""

from __future__ import annotations

import networkx as nx

from graphgauge.core.graph import Node, Weight
from graphgauge.core.roles import measure


@measure("node_count")
def node_count(graph: nx.Graph[Node]) -> int:
    """Count the nodes."""
    return graph.number_of_nodes()


@measure("edge_count")
def edge_count(graph: nx.Graph[Node]) -> int:
    """Count the edges."""
    return graph.number_of_edges()


@measure("neighbors")
def neighbors(graph: nx.Graph[Node], node: Node) -> set[Node]:
    """Return a node's neighbours, or its successors if the graph is directed. A self-loop makes it its own."""
    return set(graph.neighbors(node))


@measure("degree")
def degree(graph: nx.Graph[Node], node: Node) -> int:
    """Count a node's neighbours. Unlike in `nx.degree`, a self-loop counts once."""
    return len(graph[node])


@measure("predecessors")
def predecessors(graph: nx.DiGraph[Node], node: Node) -> set[Node]:
    """Return the nodes that have an edge to a node."""
    return set(graph.predecessors(node))


@measure("has_edge")
def has_edge(graph: nx.Graph[Node], source: Node, target: Node) -> bool:
    """Tell whether an edge leads from one node to another."""
    return graph.has_edge(source, target)


@measure("common_neighbor_count")
def common_neighbor_count(graph: nx.Graph[Node], source: Node, target: Node) -> int:
    """Count the nodes that are neighbours of both of two nodes."""
    return len(neighbors(graph, source) & neighbors(graph, target))


@measure("jaccard")
def jaccard(graph: nx.Graph[Node], source: Node, target: Node) -> float:
    """Return the neighbours that two nodes share, over the neighbours that either has, or 0 if they have none."""
    of_source = neighbors(graph, source)
    of_target = neighbors(graph, target)
    if not of_source and not of_target:
        return 0
    return len(of_source & of_target) / len(of_source | of_target)


@measure("clustering")
def clustering(graph: nx.Graph[Node], node: Node) -> float:
    """Return the share of the ordered pairs of a node's neighbours that are edges.

    On a directed graph, this is not `nx.clustering`.
    """
    around = neighbors(graph, node)
    joined = sum(len(neighbors(graph, u) & (around - {u})) for u in around)
    if not joined:
        return 0
    return joined / (len(around) * (len(around) - 1))


@measure("isolated_nodes")
def isolated_nodes(graph: nx.Graph[Node]) -> set[Node]:
    """Return the nodes that have no edge."""
    return set(nx.isolates(graph))


@measure("adjacency_matrix")
def adjacency_matrix(graph: nx.Graph[Node]) -> list[list[int]]:
    """Return the matrix with a 1 for each edge and 0 elsewhere, in the order of the nodes."""
    return [[1 if v in targets else 0 for v in graph] for targets in nx.to_dict_of_dicts(graph).values()]


@measure("edge_list")
def edge_list(graph: nx.Graph[Node]) -> list[tuple[Node, Node]]:
    """List the edges, in the order of the nodes."""
    place = {node: at for at, node in enumerate(graph)}
    return sorted(graph.edges, key=lambda edge: (place[edge[0]], place[edge[1]]))


@measure("weighted_edge_list")
def weighted_edge_list(graph: nx.Graph[Node]) -> list[tuple[Node, Node, Weight]]:
    """List the edges, in the order of the nodes, each with its weight."""
    return [(u, v, graph[u][v]["weight"]) for u, v in edge_list(graph)]
