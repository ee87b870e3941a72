"""Measures of a whole history. Each takes its states: the graph at the start, and after each event."""

from __future__ import annotations

from collections.abc import Sequence

import networkx as nx

from graphgauge.core.graph import Node
from graphgauge.core.roles import measure


@measure("nodes_overlap")
def nodes_overlap(states: Sequence[nx.Graph[Node]], source: Node, target: Node) -> bool:
    """Tell whether two nodes were ever in a changing graph together."""
    return any(source in state and target in state for state in states)


@measure("edges_overlap")
def edges_overlap(
    states: Sequence[nx.Graph[Node]], source: Node, target: Node, other_source: Node, other_target: Node
) -> bool:
    """Tell whether two edges were ever in a changing graph together."""
    return any(state.has_edge(source, target) and state.has_edge(other_source, other_target) for state in states)


@measure("triangles_ever")
def triangles_ever(states: Sequence[nx.Graph[Node]]) -> int:
    """Count the different triples of nodes that were ever a triangle in a changing graph."""
    triangles: set[frozenset[Node]] = set()
    for state in states:
        for u, v in state.edges:
            if u != v:
                triangles.update([frozenset((u, v, w)) for w in nx.common_neighbors(state, u, v)])
    return len(triangles)
