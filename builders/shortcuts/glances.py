"""Shortcuts to whether there is a cycle, a path or an edge, and to a component: count, or look a few steps ahead."""

from collections.abc import Mapping
from itertools import islice

from graphgauge.builders.solvers.layers import layers

from graphgauge.core.graph import Adjacency, Graph, Node
from graphgauge.core.shortcuts import Given, shortcut


def nodes_within(adjacency: Adjacency, start: Node, steps: int | None) -> set[Node]:
    """Return a node and those that are at most so many edges from it, or with None all that it reaches."""
    return {start}.union(*islice(layers(adjacency, start), steps))


@shortcut("as_many_edges_as_nodes")
def as_many_edges_as_nodes(given: Given) -> bool:
    """Say yes if the graph has at least as many edges as nodes."""
    return len(given.graph.edges) >= len(given.graph.nodes)


@shortcut("few_dead_ends")
def few_dead_ends(given: Given) -> bool:
    """Say that there is a cycle if at most a third of the nodes are leaves, or have no edge out."""
    graph = given.graph
    dead_ends = [node for node in graph.nodes if len(graph.successors[node]) < _edges_to_go_on(graph)]
    return 3 * len(dead_ends) <= len(graph.nodes)


@shortcut("left_after_two_peelings")
def left_after_two_peelings(given: Given) -> bool:
    """Remove the dead ends twice, and say that there is a cycle if any node is left."""
    graph = given.graph
    left = set(graph.nodes)
    for _ in range(2):
        left = {node for node in left if len(left.intersection(graph.successors[node])) >= _edges_to_go_on(graph)}
    return bool(left)


def _edges_to_go_on(graph: Graph) -> int:
    """Return how many edges out a node needs if a walk is to pass through it."""
    return 1 if graph.directed else 2


@shortcut("cycle_of_up_to_four_edges")
def cycle_of_up_to_four_edges(given: Given) -> bool:
    """Say yes only if there is a cycle of at most four edges."""
    graph = given.graph
    for u in graph.nodes:
        if graph.directed:
            is_on_one = not nodes_within(graph.successors, u, 3).isdisjoint(graph.predecessors[u])
        else:
            reached = [*graph.successors[u], *(w for v in graph.successors[u] for w in graph.successors[v] if w != u)]
            is_on_one = len(set(reached)) < len(reached)
        if is_on_one:
            return True
    return False


@shortcut("one_walk_comes_back")
def one_walk_comes_back(given: Given) -> bool:
    """Walk from the node with the most edges, always to the neighbour with the most, and say yes if a node recurs."""
    graph = given.graph
    degrees = {node: len(neighbors) for node, neighbors in graph.successors.items()}
    return _comes_back(graph, degrees)


@shortcut("first_walk_comes_back")
def first_walk_comes_back(given: Given) -> bool:
    """Walk from the first node, always to the first neighbour, and say yes if a node recurs."""
    return _comes_back(given.graph, {node: -position for position, node in enumerate(given.graph.nodes)})


def _comes_back(graph: Graph, appeal: Mapping[Node, int]) -> bool:
    """Tell whether a walk that always takes the most appealing node, and never turns round, meets itself."""
    visited: set[Node] = set()
    here = None
    options = list(graph.nodes)
    while options:
        before = here
        here = max(options, key=appeal.__getitem__)
        if here in visited:
            return True
        visited.add(here)
        options = [node for node in graph.successors[here] if graph.directed or node != before]
    return False


@shortcut("target_within_two_steps")
def target_within_two_steps(given: Given) -> bool:
    """Say yes if a path of at most two edges leads from the source to the target."""
    return given.args["target"] in nodes_within(given.graph.successors, given.args["source"], 2)


@shortcut("two_steps_from_each_end")
def two_steps_from_each_end(given: Given) -> bool:
    """Look two steps ahead from the source and two back from the target, and say yes if they meet."""
    ahead = nodes_within(given.graph.successors, given.args["source"], 2)
    return not ahead.isdisjoint(nodes_within(given.graph.predecessors, given.args["target"], 2))


@shortcut("three_steps_from_each_end")
def three_steps_from_each_end(given: Given) -> bool:
    """Look three steps ahead from the source and three back from the target, and say yes if they meet."""
    return given.args["target"] in nodes_within(given.graph.successors, given.args["source"], 6)


@shortcut("target_within_five_steps")
def target_within_five_steps(given: Given) -> bool:
    """Say yes if a path of at most five edges leads from the source to the target."""
    return given.args["target"] in nodes_within(given.graph.successors, given.args["source"], 5)


@shortcut("both_ends_lead_on")
def both_ends_lead_on(given: Given) -> bool:
    """Say yes unless a search from one of the ends dies out within two steps."""
    ends = ((given.graph.successors, given.args["source"]), (given.graph.predecessors, given.args["target"]))
    return all(nodes_within(adjacency, end, 2) != nodes_within(adjacency, end, 3) for adjacency, end in ends)


@shortcut("busy_ends")
def busy_ends(given: Given) -> bool:
    """Say yes if the source and the target have more edges than the average node."""
    graph = given.graph
    at_the_ends = len(graph.successors[given.args["source"]]) + len(graph.predecessors[given.args["target"]])
    return at_the_ends * len(graph.nodes) > 2 * sum(map(len, graph.successors.values()))


@shortcut("ends_share_a_neighbor")
def ends_share_a_neighbor(given: Given) -> bool:
    """Say yes if an edge leads from the source to a node from which one leads to the target."""
    graph = given.graph
    return not graph.successors[given.args["source"]].keys().isdisjoint(graph.predecessors[given.args["target"]])


@shortcut("every_node_with_edges")
def every_node_with_edges(given: Given) -> set[Node]:
    """Give the node that is asked about, and all that have an edge in and an edge out."""
    graph = given.graph
    return {given.args["node"]} | {node for node in graph.nodes if graph.successors[node] and graph.predecessors[node]}


@shortcut("nodes_within_two_steps")
def nodes_within_two_steps(given: Given) -> set[Node]:
    """Give the nodes that are at most two edges from the one that is asked about."""
    return nodes_within(given.graph.successors, given.args["node"], 2)


@shortcut("nodes_within_three_steps")
def nodes_within_three_steps(given: Given) -> set[Node]:
    """Give the nodes that are at most three edges from the one that is asked about."""
    return nodes_within(given.graph.successors, given.args["node"], 3)


@shortcut("nodes_within_four_steps")
def nodes_within_four_steps(given: Given) -> set[Node]:
    """Give the nodes that are at most four edges from the one that is asked about."""
    return nodes_within(given.graph.successors, given.args["node"], 4)


@shortcut("nodes_within_five_steps")
def nodes_within_five_steps(given: Given) -> set[Node]:
    """Give the nodes that are at most five edges from the one that is asked about."""
    return nodes_within(given.graph.successors, given.args["node"], 5)


@shortcut("search_forwards_only")
def search_forwards_only(given: Given) -> set[Node] | None:
    """In a directed graph, give all that the node reaches. In an undirected one that would be the whole work."""
    return nodes_within(given.graph.successors, given.args["node"], None) if given.graph.directed else None


@shortcut("search_backwards_only")
def search_backwards_only(given: Given) -> set[Node] | None:
    """In a directed graph, give all that reach the node."""
    return nodes_within(given.graph.predecessors, given.args["node"], None) if given.graph.directed else None
