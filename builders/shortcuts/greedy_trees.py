"""Guesses at the edges of a minimum spanning tree, none of which looks for cycles in full."""

import heapq

from graphgauge.plugin import Given, Graph, Node, Weight, shortcut

Edges = list[tuple[Node, Node]]

# Divided by the number of nodes, this is how many roots are tried.
_EFFORT = 400


@shortcut("tree_of_lightest_edges")
def tree_of_lightest_edges(given: Given) -> Edges:
    """Take the n-1 lightest edges."""
    return _lightest_first(given.graph)[: len(given.graph.nodes) - 1]


@shortcut("tree_of_each_nodes_lightest")
def tree_of_each_nodes_lightest(given: Given) -> Edges:
    """Take the lightest edge of each node, and make up the n-1 edges with the lightest of the others."""
    touched: set[Node] = set()
    taken: Edges = []
    others: Edges = []
    for u, v in _lightest_first(given.graph):
        (others if u in touched and v in touched else taken).append((u, v))
        touched.update((u, v))
    return [*taken, *others][: len(given.graph.nodes) - 1]


@shortcut("tree_without_short_cycles")
def tree_without_short_cycles(given: Given) -> Edges:
    """Take the n-1 lightest edges, passing over only those that would close a cycle of up to five."""
    joined: dict[Node, set[Node]] = {node: set() for node in given.graph.nodes}
    taken: Edges = []
    for u, v in _lightest_first(given.graph):
        near_u, near_v = (joined[end].union([end], *(joined[other] for other in joined[end])) for end in (u, v))
        if near_u.isdisjoint(near_v):
            joined[u].add(v)
            joined[v].add(u)
            taken.append((u, v))
    return taken[: len(given.graph.nodes) - 1]


@shortcut("tree_of_shortest_paths")
def tree_of_shortest_paths(given: Given) -> Edges:
    """Take the shortest paths from one root, and keep the lightest such tree."""
    graph = given.graph
    trees = (_shortest_path_tree(graph, root) for root in graph.nodes[: max(1, _EFFORT // len(graph.nodes))])
    return min(trees, key=lambda tree: sum(graph.successors[u][v] for u, v in tree))


def _lightest_first(graph: Graph) -> Edges:
    return [(u, v) for u, v, _ in sorted(graph.weighted_edges(), key=lambda edge: edge[2])]


def _shortest_path_tree(graph: Graph, root: Node) -> Edges:
    parents: dict[Node, Node] = {}
    # Each entry has a distance, a serial number that breaks ties, a node and its parent.
    heap: list[tuple[Weight, int, Node, Node]] = [(0, 0, root, root)]
    serial = 0
    while heap:
        distance, _, node, parent = heapq.heappop(heap)
        if node in parents:
            continue
        parents[node] = parent
        for other, weight in graph.successors[node].items():
            if other not in parents:
                serial += 1
                heapq.heappush(heap, (distance + weight, serial, other, node))
    return [(parent, node) for node, parent in parents.items() if node != root]
