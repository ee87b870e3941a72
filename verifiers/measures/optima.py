"""Each optimum and label of the suite, by another method than its solver's."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

import networkx as nx

from graphgauge.plugin import NO_SOLUTION, Budget, Node, measure


@measure("clique_number")
def clique_number(graph: nx.Graph[Any]) -> int:
    """The size of a largest clique."""
    return int(nx.max_weight_clique(graph, weight=None)[1])


@measure("independence_number")
def independence_number(graph: nx.Graph[Any]) -> int:
    """The size of a largest independent set."""
    return clique_number(nx.complement(graph))


@measure("vertex_cover_number")
def vertex_cover_number(graph: nx.Graph[Any]) -> int:
    """The size of a least vertex cover."""
    return len(graph) - independence_number(graph)


@measure("chromatic_number")
def chromatic_number(graph: nx.Graph[Any]) -> int:
    """The fewest colours, by taking away maximal independent sets in every way."""
    budget, complement = Budget("the proof that no fewer colours will do"), nx.complement(graph)

    def maximal_sets(nodes: frozenset[Node]) -> Iterator[list[Node]]:
        """Some colour holds the node of the highest degree."""
        first = max((node for node in graph if node in nodes), key=lambda node: len(nodes.intersection(graph[node])))
        free = [node for node in complement[first] if node in nodes]
        rest: nx.Graph[Any] = nx.Graph({u: [v for v in complement[u] if v in free] for u in free})
        return ([first, *others] for others in (nx.find_cliques(rest) if free else [[]]))

    @cache
    def can_colour(nodes: frozenset[Node], colours: int) -> bool:
        budget.spend(len(nodes))
        # A node with fewer neighbours than there are colours can always be coloured last.
        if easy := {node for node in nodes if len(nodes.intersection(graph[node])) < colours}:
            return can_colour(nodes - easy, colours)
        if not nodes or colours == 1:
            return not nodes
        if colours == 2:
            return nx.is_bipartite(graph.subgraph(nodes))
        return any(can_colour(nodes.difference(taken), colours - 1) for taken in maximal_sets(nodes))

    return next(
        colours for colours in range(clique_number(graph), len(graph) + 1) if can_colour(frozenset(graph), colours)
    )


@measure("tour_weight")
def tour_weight(graph: nx.Graph[Any]) -> Any:
    """The weight of a lightest cycle through every node, by the dynamic programme of Held and Karp."""
    import numpy as np

    if len(graph) < 3 or not nx.is_biconnected(graph):
        return NO_SOLUTION
    Budget("the proof that no tour is lighter").spend(2 ** (n := len(graph) - 1))
    exact = [Fraction(graph[u][v]["weight"]) for u, v in graph.edges]
    unit = math.lcm(*(weight.denominator for weight in exact))
    reach = int(sum(map(abs, exact)) * unit)
    absent = 3 * reach + 1
    kind = np.int64 if absent * (n + 2) < 2**62 else object
    weights = np.array(
        [[int(graph[u][v]["weight"] * unit) if v in graph[u] else absent for v in graph] for u in graph], kind
    )
    # The lightest path from the last node through each set of the others, by the node at which it ends.
    paths, sets = np.full((2**n, n), absent, kind), np.arange(2**n)
    paths[1 << np.arange(n), np.arange(n)] = weights[n, :n]
    sizes = sum((sets >> at) & 1 for at in range(n))
    for size in range(2, n + 1):
        layer = sets[sizes == size]
        for end in range(n):
            holding = layer[(layer >> end) & 1 == 1]
            paths[holding, end] = (paths[holding ^ (1 << end)] + weights[:n, end]).min(axis=1)
    best = int((paths[-1] + weights[:n, n]).min())
    return Fraction(best, unit) if best <= reach else NO_SOLUTION


@measure("cut_weight")
def cut_weight(graph: nx.Graph[Any], source: Node, target: Node) -> Any:
    """The least weight of edges whose removal parts two nodes."""
    return nx.minimum_cut_value(graph, source, target, capacity="weight")


@measure("tree_weight")
def tree_weight(graph: nx.Graph[Any]) -> Any:
    """The weight of a minimum spanning tree, by Kruskal's algorithm."""
    if not nx.is_connected(graph):
        return NO_SOLUTION
    return sum(data["weight"] for *_, data in nx.minimum_spanning_edges(graph, algorithm="kruskal"))


def _two_graphs(graph: nx.Graph[Any], first: Sequence[Node]) -> Any:
    return nx.isomorphism.GraphMatcher(
        graph.subgraph(set(graph).difference(first)).copy(), graph.subgraph(first).copy()
    )


@measure("are_isomorphic")
def are_isomorphic(graph: nx.Graph[Any], first: Sequence[Node]) -> Any:
    """Whether the graph on some nodes is isomorphic to that on the others."""
    return _two_graphs(graph, first).is_isomorphic() or NO_SOLUTION


@measure("has_subgraph")
def has_subgraph(graph: nx.Graph[Any], first: Sequence[Node]) -> Any:
    """Whether the graph on some nodes occurs in that on the others."""
    return _two_graphs(graph, first).subgraph_is_monomorphic() or NO_SOLUTION


@measure("bridges")
def bridges(graph: nx.Graph[Any]) -> list[tuple[Node, Node]]:
    """The edges that are on no cycle, in the order of the nodes."""
    place, nodes = {node: at for at, node in enumerate(graph)}, list(graph)
    return [
        (nodes[u], nodes[v])
        for u, v in sorted(sorted(place[end] for end in e) for e in nx.bridges(graph) if e[0] != e[1])
    ]


@measure("strong_components")
def strong_components(graph: nx.DiGraph[Any]) -> list[list[Node]]:
    """The strongly connected components, in the order of the nodes."""
    part_of = {node: at for at, part in enumerate(nx.strongly_connected_components(graph)) for node in part}
    parts: dict[int, list[Node]] = {}
    for node in graph:
        parts.setdefault(part_of[node], []).append(node)
    return list(parts.values())


@measure("layer")
def layer(graph: nx.Graph[Any], node: Node, depth: int) -> set[Node]:
    """The nodes at a distance, in edges, from a node."""
    return set(nx.descendants_at_distance(graph, node, depth))
