"""Measures of the largest flow, the largest matching and the lightest spanning tree."""

from __future__ import annotations

from collections.abc import Sequence

import networkx as nx

from graphgauge.core.graph import Node, Weight
from graphgauge.core.roles import measure


@measure("max_flow")
def max_flow(graph: nx.Graph[Node], source: Node, target: Node) -> float:
    """Return the most that can flow from one node to another, with the weights as capacities."""
    return nx.maximum_flow_value(graph, source, target, capacity="weight", flow_func=nx.flow.boykov_kolmogorov)


@measure("matching_size")
def matching_size(graph: nx.Graph[Node], left: Sequence[Node]) -> int:
    """Count the edges of a largest matching in a bipartite graph, one side of which is `left`."""
    partners = nx.bipartite.hopcroft_karp_matching(graph, left)
    return len(partners) // 2


@measure("mst_weight")
def mst_weight(graph: nx.Graph[Node]) -> Weight:
    """Return the total weight of a minimum spanning tree, by Prim's algorithm. The graph must be connected."""
    weights: list[Weight] = [data["weight"] for _, _, data in nx.minimum_spanning_edges(graph, algorithm="prim")]
    return sum(weights)
