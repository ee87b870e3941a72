"""Greedy colourings: each gives a node its colour once, and never goes back."""

import itertools
from collections.abc import Callable, Iterable, Mapping

from graphgauge.plugin import Given, Graph, Node, shortcut

Groups = list[list[Node]]

# Divided by the square of the number of nodes, this is how many first nodes are tried.
_EFFORT = 50_000


@shortcut("colour_in_order")
def colour_in_order(given: Given) -> Groups:
    """Give each node the first colour that fits: as listed, by degree and smallest last, each in both directions."""
    graph = given.graph
    by_degree = sorted(graph.nodes, key=lambda node: -len(graph.successors[node]))
    orders = [list(graph.nodes), by_degree, _smallest_last(graph)]
    return min((_first_fit(graph, order[::step]) for order in orders for step in (1, -1)), key=len)


def _first_fit(graph: Graph, order: Iterable[Node]) -> Groups:
    groups: Groups = []
    for node in order:
        group = next((group for group in groups if graph.successors[node].keys().isdisjoint(group)), None)
        if group is None:
            groups.append([node])
        else:
            group.append(node)
    return groups


def _smallest_last(graph: Graph) -> list[Node]:
    """Order the nodes so that each has the least degree among those up to it."""
    degrees = {node: len(around) for node, around in graph.successors.items()}
    removed = []
    while degrees:
        node = min(degrees, key=degrees.__getitem__)
        removed.append(node)
        del degrees[node]
        for other in graph.successors[node].keys() & degrees.keys():
            degrees[other] -= 1
    return removed[::-1]


@shortcut("colour_by_saturation")
def colour_by_saturation(given: Given) -> Groups:
    """Run DSATUR from every first node, with ties either way, and keep the best."""
    graph = given.graph
    runs = []
    for nodes in (graph.nodes, graph.nodes[::-1]):
        by_degree = sorted(nodes, key=lambda node: -len(graph.successors[node]))
        runs += [_dsatur(graph, by_degree, first) for first in by_degree[: max(1, _EFFORT // len(nodes) ** 2)]]
    return min(runs, key=len)


@shortcut("colour_by_triangles")
def colour_by_triangles(given: Given) -> Groups:
    """Run DSATUR with ties that go to the node on the most triangles, or to the most clustered one. Keep the best."""
    graph = given.graph
    neighbors = graph.successors
    triangles = {u: sum(len(around.keys() & neighbors[v].keys()) for v in around) for u, around in neighbors.items()}
    clustering = {u: triangles[u] / max(1, len(around) * (len(around) - 1)) for u, around in neighbors.items()}
    scores: list[Mapping[Node, float]] = [triangles, clustering]
    orders = (sorted(graph.nodes[::step], key=score.__getitem__, reverse=True) for score in scores for step in (1, -1))
    return min((_dsatur(graph, order, order[0]) for order in orders), key=len)


def _dsatur(graph: Graph, order: list[Node], first: Node) -> Groups:
    """Always colour the node with the most colours around it. A tie goes to the earliest in the order."""
    around: dict[Node, set[int]] = {node: set() for node in order}
    saturation = dict.fromkeys([first, *order], 0)
    groups: dict[int, list[Node]] = {}
    while saturation:
        node = max(saturation, key=saturation.__getitem__)
        del saturation[node]
        colour = next(colour for colour in itertools.count() if colour not in around[node])
        groups.setdefault(colour, []).append(node)
        for other in graph.successors[node]:
            if other in saturation:
                around[other].add(colour)
                saturation[other] = len(around[other])
    return list(groups.values())


@shortcut("colour_one_group_at_a_time")
def colour_one_group_at_a_time(given: Given) -> Groups:
    """Fill one colour after another, by Leighton's rule or by least degree, with ties either way. Keep the best."""
    graph = given.graph

    def most_blocked_neighbors(node: Node, free: set[Node], blocked: set[Node]) -> int:
        return len(graph.successors[node].keys() & (blocked or free))

    def fewest_free_neighbors(node: Node, free: set[Node], blocked: set[Node]) -> int:
        return -len(graph.successors[node].keys() & free)

    scores = (most_blocked_neighbors, fewest_free_neighbors)
    runs = (_group_by_group(graph, list(graph.nodes)[::step], score) for score in scores for step in (1, -1))
    return min(runs, key=len)


def _group_by_group(graph: Graph, left: list[Node], score: Callable[[Node, set[Node], set[Node]], int]) -> Groups:
    """Add the free node of the highest score to a group, which blocks its neighbours, until none is free."""
    groups = []
    while left:
        group = []
        free = set(left)
        blocked: set[Node] = set()
        while free:
            _, _, node = max((score(node, free, blocked), -at, node) for at, node in enumerate(left) if node in free)
            group.append(node)
            free.remove(node)
            blocked |= graph.successors[node].keys() & free
            free -= blocked
        groups.append(group)
        left = [node for node in left if node in blocked]
    return groups
