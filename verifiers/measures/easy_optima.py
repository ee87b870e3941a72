"""Cliques, independent sets and colourings of large graphs, where their structure makes them easy.

Each function is exact, and raises `LimitError` where the search would be long.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import networkx as nx

from graphgauge.plugin import Budget, Node

#: A graph with more nodes than this is cut down before any search.
MOST_NODES_SEARCHED = 50

# networkx's branch and bound suits a graph of up to so many nodes, unless it is nearly complete.
_MOST_NODES_FOR_NETWORKX = 300
_HIGHEST_SPARSE_DEGREE = 6
_MOST_BRANCHINGS = 16
# A step of the budget pays for copying or scanning so many entries of a list.
_ENTRIES_A_STEP = 50


def copy_on(graph: nx.Graph[Node], nodes: Iterable[Node]) -> nx.Graph[Node]:
    """Return the graph on some of its nodes, in this order, without weights or self-loops."""
    part: nx.Graph[Node] = nx.Graph()
    part.add_nodes_from(nodes)
    part.add_edges_from((u, v) for u in part for v in graph[u] if v in part and u != v)
    return part


def connected_parts(graph: nx.Graph[Node]) -> Iterator[nx.Graph[Node]]:
    """Yield a copy of each connected part. Its nodes keep their order, so no search depends on the order of a set."""
    place = {node: at for at, node in enumerate(graph)}
    for nodes in nx.connected_components(graph):
        yield copy_on(graph, sorted(nodes, key=place.__getitem__))


def clique_number_by_search(graph: nx.Graph[Node]) -> int:
    """Return the size of a largest clique, by networkx's branch and bound."""
    _, size = nx.max_weight_clique(graph, weight=None)
    return int(size)


def large_clique_number(graph: nx.Graph[Node]) -> int:
    """Return the size of a largest clique: from the complement of a dense graph, or from all the maximal cliques."""
    if nx.density(graph) > 1 / 2:
        return large_independence_number(nx.complement(graph))
    if len(graph) <= _MOST_NODES_FOR_NETWORKX:
        return clique_number_by_search(graph)
    budget = Budget("the proof that no clique is larger")
    largest = 0
    for clique in nx.find_cliques(graph):
        budget.spend()
        largest = max(largest, len(clique))
    return largest


def large_independence_number(graph: nx.Graph[Node]) -> int:
    """Return the size of a largest independent set, by shrinking the graph and then taking each part alone."""
    return _independence(graph, list(graph), Budget("the proof that no independent set is larger"), _MOST_BRANCHINGS)


def _independence(graph: nx.Graph[Node], nodes: Iterable[Node], budget: Budget, branchings: int) -> int:
    """Return the size of a largest independent set among some nodes."""
    rest = copy_on(graph, nodes)
    folds = _shrink(rest)
    isolated = list(nx.isolates(rest))
    rest.remove_nodes_from(isolated)
    in_parts = sum(_independence_of_part(part, budget, branchings) for part in connected_parts(rest))
    return folds + len(isolated) + in_parts


def _shrink(graph: nx.Graph[Node]) -> int:
    """Drop dominated nodes, and fold each node of degree 2 into one with its neighbours. Return the number of folds.

    A node is dominated if it is joined to a neighbour and to all that one's neighbours, which can then take its place.
    Each fold makes a largest independent set smaller by one.
    """
    folds = 0
    pending = dict.fromkeys(graph)
    while pending:
        node, _ = pending.popitem()
        if node not in graph:
            continue
        for other in list(graph[node]):
            if all(third == other or graph.has_edge(other, third) for third in graph[node]):
                pending.update(dict.fromkeys(graph[other]))
                graph.remove_node(other)
        if len(graph[node]) == 2 and not graph.has_edge(*graph[node]):
            merged, kept = sorted(graph[node], key=lambda other: len(graph[other]))
            pending.update(dict.fromkeys([kept, *graph[merged]]))
            graph.add_edges_from([(kept, other) for other in graph[merged]])
            graph.remove_nodes_from([node, merged])
            folds += 1
    return folds


def _independence_of_part(part: nx.Graph[Node], budget: Budget, branchings: int) -> int:
    """Solve a connected graph by a flow if it is bipartite, and otherwise by trying a node both in and out."""
    depth = nx.single_source_shortest_path_length(part, next(iter(part)))
    on_odd_cycles = [node for u, v in part.edges if depth[u] == depth[v] for node in (u, v)]
    if not on_odd_cycles:
        return len(part) - _matching_size(part, {node for node in part if depth[node] % 2})
    is_sparse = 2 * part.number_of_edges() <= _HIGHEST_SPARSE_DEGREE * len(part)
    if not is_sparse or not branchings:
        budget.spend(len(part) ** 2)
        return clique_number_by_search(nx.complement(part))
    budget.spend(part.number_of_edges())
    node = max(on_odd_cycles, key=lambda node: len(part[node]))
    others = [other for other in part if other != node]
    with_it = 1 + _independence(part, (other for other in others if other not in part[node]), budget, branchings - 1)
    return max(with_it, _independence(part, others, budget, branchings - 1))


def _matching_size(graph: nx.Graph[Node], left: set[Node]) -> int:
    """Return the size of a maximum matching of a bipartite graph, as a flow. networkx's own matching recurses."""
    # No node is named by a tuple.
    source = ("source",)
    sink = ("sink",)
    network: nx.DiGraph[object] = nx.DiGraph()
    network.add_edges_from(((source, node) if node in left else (node, sink) for node in graph), capacity=1)
    network.add_edges_from(((u, v) if u in left else (v, u) for u, v in graph.edges), capacity=1)
    return int(nx.maximum_flow_value(network, source, sink))


def large_chromatic_number(graph: nx.Graph[Node]) -> int:
    """Return the chromatic number. For each number of colours, only the core of that degree needs to be coloured."""
    budget = Budget("the proof that no fewer colours will do")
    core_number = nx.core_number(graph)
    colours = large_clique_number(graph)
    while True:
        core = copy_on(graph, (node for node in graph if core_number[node] >= colours))
        if all(_can_colour(part, colours, budget) for part in connected_parts(core)):
            return colours
        colours += 1


def _can_colour(part: nx.Graph[Node], colours: int, budget: Budget) -> bool:
    """Tell whether so many colours are enough for a connected graph that has no clique of more nodes."""
    if colours <= 2:
        return colours == 2 and nx.is_bipartite(part)
    # This is Brooks' theorem.
    if all(len(part[node]) <= colours for node in part):
        return True
    index = {node: at for at, node in enumerate(sorted(part, key=lambda node: -len(part[node])))}
    return _has_list_colouring([[index[other] for other in part[node]] for node in index], colours, budget)


def _has_list_colouring(neighbors: list[list[int]], colours: int, budget: Budget) -> bool:
    """Search for a colouring by striking colours from each node's list, which is a bit mask, until one is left."""
    # The lists, a node with the colour to give it, and the colours that have been chosen so far.
    stack = [([(1 << colours) - 1] * len(neighbors), 0, 1, 0)]
    while stack:
        lists, node, colour, chosen = stack.pop()
        budget.spend(1 + len(lists) // _ENTRIES_A_STEP)
        lists = lists.copy()
        lists[node] = colour
        if not _strike_out(lists, node, neighbors, budget):
            continue
        lengths = list(map(int.bit_count, lists))
        shortest = min(set(lengths) - {1}, default=None)
        if shortest is None:
            return True
        node = lengths.index(shortest)
        chosen |= colour
        # Colours that were never chosen are alike, so only the first of them is tried.
        untried = lists[node] & ~chosen
        worth_trying = (lists[node] & chosen) | (untried & -untried)
        stack += [(lists, node, 1 << bit, chosen) for bit in reversed(range(colours)) if worth_trying >> bit & 1]
    return False


def _strike_out(lists: list[int], settled: int, neighbors: list[list[int]], budget: Budget) -> bool:
    """Strike a settled node's colour from its neighbours' lists, and so on from each that this settles.

    Tell whether every list still has a colour.
    """
    queue = [settled]
    for node in queue:
        budget.spend(len(neighbors[node]))
        for other in neighbors[node]:
            if lists[other] & lists[node]:
                lists[other] ^= lists[node]
                if not lists[other]:
                    return False
                if lists[other].bit_count() == 1:
                    queue.append(other)
    return True
