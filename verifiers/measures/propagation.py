"""Measures in which values flow along the edges for some rounds: PageRank and message passing."""

from __future__ import annotations

from fractions import Fraction

import networkx as nx

from graphgauge.core.graph import VECTOR, Node
from graphgauge.core.roles import measure

from .basics import adjacency_matrix


@measure("pagerank_top")
def pagerank_top(graph: nx.Graph[Node], damping: float, iterations: int) -> set[Node]:
    """Return the nodes that tie for the highest PageRank after a fixed number of rounds.

    The ranks are exact fractions. `nx.pagerank` cannot stop after a given round.
    """
    n = len(graph)
    follow = Fraction(str(damping))
    jump = (1 - follow) / n
    incoming = graph.pred if isinstance(graph, nx.DiGraph) else graph.adj
    rank = dict.fromkeys(graph, Fraction(1, n))
    for _ in range(iterations):
        # A node without an edge out shares its rank among all nodes.
        share = {u: rank[u] / (len(graph[u]) or n) for u in graph}
        sent_to_all = sum((share[u] for u in graph if not graph[u]), Fraction(0))
        for v in graph:
            received = sum((share[u] for u in incoming[v]), sent_to_all)
            rank[v] = jump + follow * received
    highest = max(rank.values())
    return {node for node in graph if rank[node] == highest}


@measure("passed_messages")
def passed_messages(graph: nx.Graph[Node], layers: int) -> dict[str, list[int]]:
    """Return each node's vector after some rounds, in each of which it becomes the sum of its neighbours' vectors.

    That is a power of the adjacency matrix, times the vectors.
    """
    import numpy as np

    # Arrays of Python's own integers do not overflow.
    adjacency = np.array(adjacency_matrix(graph)).astype(object)
    vectors = np.array([graph.nodes[node][VECTOR] for node in graph]).astype(object)
    passed = np.linalg.matrix_power(adjacency, layers).dot(vectors)
    return dict(zip(map(str, graph), passed.tolist(), strict=True))
