"""The optima and labels of the suite `frontier`, each by another method than its solver's.

They use only the plug-in API.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache

import networkx as nx

from graphgauge.plugin import NO_SOLUTION, Budget, Node, NoSolution, Weight, measure

from .easy_mappings import are_large_graphs_isomorphic, occurs_in_large_graph
from .easy_optima import (
    MOST_NODES_SEARCHED,
    clique_number_by_search,
    large_chromatic_number,
    large_clique_number,
    large_independence_number,
)
from .easy_walks import evident_tour_weight

# A sum below this fits in numpy's 64-bit integers.
_LARGEST_FAST_SUM = 2**62
# On more nodes, the dynamic programme for a tour is over the default limit.
_MOST_NODES_OF_A_TOUR = 21


@measure("clique_number")
def clique_number(graph: nx.Graph[Node]) -> int:
    """Return the size of a largest clique."""
    return large_clique_number(graph) if len(graph) > MOST_NODES_SEARCHED else clique_number_by_search(graph)


@measure("independence_number")
def independence_number(graph: nx.Graph[Node]) -> int:
    """Return the size of a largest independent set."""
    if len(graph) > MOST_NODES_SEARCHED:
        return large_independence_number(graph)
    return clique_number(nx.complement(graph))


@measure("vertex_cover_number")
def vertex_cover_number(graph: nx.Graph[Node]) -> int:
    """Return the size of a smallest vertex cover."""
    return len(graph) - independence_number(graph)


@measure("chromatic_number")
def chromatic_number(graph: nx.Graph[Node]) -> int:
    """Return the fewest colours with which no two neighbours have the same colour.

    The search takes away a maximal independent set for one colour after another, in every way.
    """
    if len(graph) > MOST_NODES_SEARCHED:
        return large_chromatic_number(graph)
    budget = Budget("the proof that no fewer colours will do")
    complement = nx.complement(graph)

    def colour_classes(nodes: frozenset[Node]) -> Iterator[list[Node]]:
        """Yield each maximal independent set of these nodes that holds their busiest one, as some colour must."""
        in_order = (node for node in graph if node in nodes)
        busiest = max(in_order, key=lambda node: len(nodes.intersection(graph[node])))
        free = [node for node in complement[busiest] if node in nodes]
        if not free:
            yield [busiest]
            return
        compatible: nx.Graph[Node] = nx.from_dict_of_lists({u: [v for v in complement[u] if v in free] for u in free})
        for others in nx.find_cliques(compatible):
            yield [busiest, *others]

    @cache
    def can_colour(nodes: frozenset[Node], colours: int) -> bool:
        """Tell whether so many colours are enough for these nodes."""
        budget.spend(len(nodes))
        # A node with fewer neighbours than there are colours can always be coloured last.
        if easy := {node for node in nodes if len(nodes.intersection(graph[node])) < colours}:
            return can_colour(nodes - easy, colours)
        if not nodes:
            return True
        if colours == 1:
            return False
        if colours == 2:
            return nx.is_bipartite(graph.subgraph(nodes))
        return any(can_colour(nodes.difference(taken), colours - 1) for taken in colour_classes(nodes))

    candidates = range(clique_number(graph), len(graph) + 1)
    return next(colours for colours in candidates if can_colour(frozenset(graph), colours))


@measure("chromatic_number_by_merging")
def chromatic_number_by_merging(graph: nx.Graph[Node]) -> int:
    """Return the chromatic number. For each number of colours, the nodes that must share one are merged first."""
    if len(graph) > MOST_NODES_SEARCHED:
        return large_chromatic_number(graph)
    candidates = range(clique_number(graph), len(graph) + 1)
    return next(colours for colours in candidates if chromatic_number(_with_twins_merged(graph, colours)) <= colours)


def _with_twins_merged(graph: nx.Graph[Node], colours: int) -> nx.Graph[Node]:
    """Merge two nodes, again and again, if both are joined to all of a clique that leaves them only one colour."""
    merged: nx.Graph[Node] = nx.from_edgelist(graph.edges)
    merged.add_nodes_from(graph)
    for u, v in list(nx.non_edges(graph)):
        if u not in merged or v not in merged or merged.has_edge(u, v):
            continue
        common = set(merged[u]).intersection(merged[v])
        if len(common) >= colours - 1 > 0 and clique_number(merged.subgraph(common)) >= colours - 1:
            merged.add_edges_from((u, other) for other in merged[v])
            merged.remove_node(v)
    return merged


@measure("tour_weight")
def tour_weight(graph: nx.Graph[Node]) -> Weight | NoSolution:
    """Return the weight of a lightest cycle through every node, or that there is no solution."""
    if len(graph) < 3 or not nx.is_biconnected(graph):
        return NO_SOLUTION
    if len(graph) > _MOST_NODES_OF_A_TOUR and (evident := evident_tour_weight(graph)) is not None:
        return evident
    Budget("the proof that no tour is lighter").spend(2 ** (len(graph) - 1))
    # The search needs whole numbers, so weights are counted in parts of 1 / scale.
    exact = [Fraction(graph[u][v]["weight"]) for u, v in graph.edges]
    scale = math.lcm(*(weight.denominator for weight in exact))
    # No real tour weighs more than this, and a missing edge is made so heavy that any tour with one does.
    heaviest = int(sum(map(abs, exact)) * scale)
    missing = 3 * heaviest + 1
    matrix = []
    for u in graph:
        matrix.append([int(graph[u][v]["weight"] * scale) if v in graph[u] else missing for v in graph])
    lightest = _held_karp(matrix, missing)
    return Fraction(lightest, scale) if lightest <= heaviest else NO_SOLUTION


def _held_karp(matrix: list[list[int]], missing: int) -> int:
    """Return the weight of a lightest tour of a matrix of weights, by the dynamic programme of Held and Karp.

    `missing` is the largest weight, which stands for no edge.
    """
    import numpy as np

    # The tour starts at the last node, whose index is also the number of the others.
    start = n = len(matrix) - 1
    dtype = np.int64 if missing * (n + 2) < _LARGEST_FAST_SUM else object
    weights = np.array(matrix, dtype)
    # The lightest path from the start through each set of the others, by the node at which it ends. Bit i of a set's
    # index stands for node i.
    paths = np.full((2**n, n), missing, dtype)
    paths[1 << np.arange(n), np.arange(n)] = weights[start, :n]
    sets = np.arange(2**n)
    sizes = sum((sets >> node) & 1 for node in range(n))
    for size in range(2, n + 1):
        of_this_size = sets[sizes == size]
        for end in range(n):
            with_end = of_this_size[(of_this_size >> end) & 1 == 1]
            without_end = with_end ^ (1 << end)
            paths[with_end, end] = (paths[without_end] + weights[:n, end]).min(axis=1)
    through_all = paths[-1]
    return int((through_all + weights[:n, start]).min())


@measure("cut_weight")
def cut_weight(graph: nx.Graph[Node], source: Node, target: Node) -> float:
    """Return the least total weight of edges whose removal parts two nodes."""
    return nx.minimum_cut_value(graph, source, target, capacity="weight")


@measure("tree_weight")
def tree_weight(graph: nx.Graph[Node]) -> Weight | NoSolution:
    """Return the weight of a minimum spanning tree, by Kruskal's algorithm, or that there is no solution."""
    if not nx.is_connected(graph):
        return NO_SOLUTION
    weights: list[Weight] = [data["weight"] for _, _, data in nx.minimum_spanning_edges(graph, algorithm="kruskal")]
    return sum(weights)


def _two_graphs(graph: nx.Graph[Node], first: Sequence[Node]) -> tuple[nx.Graph[Node], nx.Graph[Node]]:
    """Return the graph on the nodes `first`, and the graph on all the others."""
    second = graph.copy()
    second.remove_nodes_from(first)
    pattern = graph.copy()
    pattern.remove_nodes_from(second)
    return pattern, second


@measure("are_isomorphic")
def are_isomorphic(graph: nx.Graph[Node], first: Sequence[Node]) -> bool | NoSolution:
    """Return True if the graph on `first` is isomorphic to that on the rest, and else that there is no solution."""
    pattern, host = _two_graphs(graph, first)
    if len(graph) > MOST_NODES_SEARCHED:
        return are_large_graphs_isomorphic(pattern, host) or NO_SOLUTION
    return nx.isomorphism.GraphMatcher(host, pattern).is_isomorphic() or NO_SOLUTION


@measure("has_subgraph")
def has_subgraph(graph: nx.Graph[Node], first: Sequence[Node]) -> bool | NoSolution:
    """Return True if the graph on `first` occurs in that on the rest, and else that there is no solution.

    The copy need not be induced: its nodes may have more edges between them.
    """
    pattern, host = _two_graphs(graph, first)
    if len(graph) > MOST_NODES_SEARCHED:
        return occurs_in_large_graph(pattern, host) or NO_SOLUTION
    copies = nx.isomorphism.GraphMatcher(host, pattern).subgraph_monomorphisms_iter()
    return NO_SOLUTION if next(copies, None) is None else True


@measure("bridges")
def bridges(graph: nx.Graph[Node]) -> list[tuple[Node, Node]]:
    """List the edges that are on no cycle, in the order of the nodes."""
    place = {node: at for at, node in enumerate(graph)}
    found = nx.from_edgelist(nx.bridges(graph))
    edges = [(u, v) if place[u] < place[v] else (v, u) for u, v in found.edges if u != v]
    return sorted(edges, key=lambda edge: (place[edge[0]], place[edge[1]]))


@measure("strong_components")
def strong_components(graph: nx.DiGraph[Node]) -> list[list[Node]]:
    """List the strongly connected components, in the order of the nodes."""
    number_of = {node: number for number, part in enumerate(nx.strongly_connected_components(graph)) for node in part}
    components: dict[int, list[Node]] = {}
    for node in graph:
        components.setdefault(number_of[node], []).append(node)
    return list(components.values())


@measure("layer")
def layer(graph: nx.Graph[Node], node: Node, depth: int) -> set[Node]:
    """Return the nodes whose distance from a node is exactly `depth` edges."""
    return set(nx.descendants_at_distance(graph, node, depth))
