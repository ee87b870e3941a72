"""Graph measures on networkx, written apart from the solvers whose labels they confirm.

Each takes a networkx graph whose edges all have a `weight`, and then the question's arguments.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import networkx as nx

from graphgauge.core.answers import NO_SOLUTION, NoSolution
from graphgauge.core.graph import VECTOR, Node
from graphgauge.core.limits import Budget
from graphgauge.core.roles import measure


@measure("node_count")
def node_count(graph: nx.Graph[Any]) -> int:
    return graph.number_of_nodes()


@measure("edge_count")
def edge_count(graph: nx.Graph[Any]) -> int:
    return graph.number_of_edges()


@measure("neighbors")
def neighbors(graph: nx.Graph[Any], node: Node) -> set[Node]:
    """The successors, if the graph is directed. A self-loop makes a node its own neighbour."""
    return set(graph.neighbors(node))


@measure("degree")
def degree(graph: nx.Graph[Any], node: Node) -> int:
    """The number of neighbours. Unlike in `nx.degree`, a self-loop counts once."""
    return len(graph[node])


@measure("predecessors")
def predecessors(graph: nx.DiGraph[Any], node: Node) -> set[Node]:
    return set(graph.predecessors(node))


@measure("has_edge")
def has_edge(graph: nx.Graph[Any], source: Node, target: Node) -> bool:
    return graph.has_edge(source, target)


@measure("common_neighbor_count")
def common_neighbor_count(graph: nx.Graph[Any], source: Node, target: Node) -> int:
    return len(neighbors(graph, source) & neighbors(graph, target))


@measure("jaccard")
def jaccard(graph: nx.Graph[Any], source: Node, target: Node) -> float:
    first, second = neighbors(graph, source), neighbors(graph, target)
    return len(first & second) / len(first | second) if first or second else 0


@measure("clustering")
def clustering(graph: nx.Graph[Any], node: Node) -> float:
    """The share of ordered pairs of neighbours that are edges. Directed, this is not `nx.clustering`."""
    around = neighbors(graph, node)
    joined = sum(len(neighbors(graph, u) & around - {u}) for u in around)
    return joined / (len(around) * (len(around) - 1)) if joined else 0


@measure("pagerank_top")
def pagerank_top(graph: nx.Graph[Any], damping: float, iterations: int) -> set[Node]:
    """The nodes tied for the top after a fixed number of rounds, which `nx.pagerank` cannot stop at."""
    follow, n = Fraction(str(damping)), len(graph)
    incoming = graph.pred if isinstance(graph, nx.DiGraph) else graph.adj
    rank = dict.fromkeys(graph, Fraction(1, n))
    for _ in range(iterations):
        share = {u: rank[u] / (len(graph[u]) or n) for u in graph}
        dangling = sum((share[u] for u in graph if not graph[u]), Fraction(0))
        rank = {v: (1 - follow) / n + follow * sum((share[u] for u in incoming[v]), dangling) for v in graph}
    top = max(rank.values())
    return {node for node in graph if rank[node] == top}


@measure("has_path")
def has_path(graph: nx.Graph[Any], source: Node, target: Node) -> bool:
    return nx.has_path(graph, source, target)


@measure("reachable")
def reachable(graph: nx.Graph[Any], node: Node) -> set[Node]:
    return {node, *nx.descendants(graph, node)}


@measure("component")
def component(graph: nx.Graph[Any], node: Node) -> set[Node]:
    """The strong component, if the graph is directed."""
    if isinstance(graph, nx.DiGraph):
        return next(set(part) for part in nx.strongly_connected_components(graph) if node in part)
    return set(nx.node_connected_component(graph, node))


@measure("has_cycle")
def has_cycle(graph: nx.Graph[Any]) -> bool:
    if graph.is_directed():
        return not nx.is_directed_acyclic_graph(graph)
    return graph.number_of_edges() > len(graph) - nx.number_connected_components(graph)


@measure("cycle_exists")
def cycle_exists(graph: nx.Graph[Any]) -> bool | NoSolution:
    return has_cycle(graph) or NO_SOLUTION


@measure("path_exists")
def path_exists(graph: nx.Graph[Any], source: Node, target: Node) -> bool | NoSolution:
    return nx.has_path(graph, source, target) or NO_SOLUTION


@measure("passed_messages")
def passed_messages(graph: nx.Graph[Any], layers: int) -> dict[str, list[int]]:
    """A power of the adjacency matrix, times the vectors. As Python integers, which do not overflow."""
    import numpy as np

    adjacency = np.array(adjacency_matrix(graph)).astype(object)
    vectors = np.array([graph.nodes[node][VECTOR] for node in graph]).astype(object)
    return dict(zip(map(str, graph), np.linalg.matrix_power(adjacency, layers).dot(vectors).tolist(), strict=True))


@measure("diameter")
def diameter(graph: nx.Graph[Any]) -> Any:
    """In edges, whatever their weights."""
    return nx.diameter(graph)


@measure("distance")
def distance(graph: nx.Graph[Any], source: Node, target: Node) -> Any:
    try:
        return nx.bidirectional_dijkstra(graph, source, target)[0]
    except nx.NetworkXNoPath:
        return NO_SOLUTION


@measure("max_flow")
def max_flow(graph: nx.Graph[Any], source: Node, target: Node) -> Any:
    return nx.maximum_flow_value(graph, source, target, capacity="weight", flow_func=nx.flow.boykov_kolmogorov)


@measure("mst_weight")
def mst_weight(graph: nx.Graph[Any]) -> Any:
    return sum(data["weight"] for _, _, data in nx.minimum_spanning_edges(graph, algorithm="prim"))


@measure("matching_size")
def matching_size(graph: nx.Graph[Any], left: Sequence[Node]) -> int:
    return len(nx.bipartite.hopcroft_karp_matching(graph, left)) // 2


@measure("has_topological_order")
def has_topological_order(graph: nx.Graph[Any]) -> bool | NoSolution:
    return nx.is_directed_acyclic_graph(graph) or NO_SOLUTION


@measure("has_euler_path")
def has_euler_path(graph: nx.Graph[Any]) -> bool | NoSolution:
    """Isolated nodes do not matter, though they do to `nx.has_eulerian_path`."""
    return nx.has_eulerian_path(graph.edge_subgraph(graph.edges)) or NO_SOLUTION


@measure("has_hamilton_path")
def has_hamilton_path(graph: nx.Graph[Any]) -> bool | NoSolution:
    """Try every end and set of unvisited nodes once, while all of the set is still within reach."""
    if sum(len(set(nx.all_neighbors(graph, node)) - {node}) <= 1 for node in graph) > 2:
        return NO_SOLUTION
    budget = Budget("the proof that there is no Hamilton path")
    ends = {node: frozenset(graph[node]) for node in graph}
    pending = [(node, frozenset(graph) - {node}) for node in graph]
    tried = set(pending)
    while pending:
        here, left = pending.pop()
        if not left:
            return True
        budget.spend(len(left))
        beyond, frontier = set(left), [here]
        for node in frontier:
            frontier += ends[node] & beyond
            beyond -= ends[node]
        if not beyond:
            onward = [(v, left - {v}) for v in graph[here] if v in left]
            pending += [state for state in onward if state not in tried]
            tried.update(onward)
    return NO_SOLUTION


@measure("isolated_nodes")
def isolated_nodes(graph: nx.Graph[Any]) -> set[Node]:
    return set(nx.isolates(graph))


@measure("adjacency_matrix")
def adjacency_matrix(graph: nx.Graph[Any]) -> list[list[int]]:
    return [[int(v in ends) for v in graph] for ends in nx.to_dict_of_dicts(graph).values()]


@measure("edge_list")
def edge_list(graph: nx.Graph[Any]) -> list[tuple[Node, Node]]:
    """In the order of the nodes."""
    place = {node: at for at, node in enumerate(graph)}
    return sorted(graph.edges, key=lambda edge: (place[edge[0]], place[edge[1]]))


@measure("nodes_overlap")
def nodes_overlap(states: Sequence[nx.Graph[Any]], source: Node, target: Node) -> bool:
    """A measure of a whole history takes the graph at the start and after each event."""
    return any(source in state and target in state for state in states)


@measure("edges_overlap")
def edges_overlap(
    states: Sequence[nx.Graph[Any]], source: Node, target: Node, other_source: Node, other_target: Node
) -> bool:
    return any(state.has_edge(source, target) and state.has_edge(other_source, other_target) for state in states)


@measure("triangles_ever")
def triangles_ever(states: Sequence[nx.Graph[Any]]) -> int:
    triples = (
        frozenset((u, v, w)) for state in states for u, v in state.edges for w in nx.common_neighbors(state, u, v)
    )
    return len({triple for triple in triples if len(triple) == 3})
