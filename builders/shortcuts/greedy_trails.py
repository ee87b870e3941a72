"""Trails that never splice a loop in, as guesses at an Euler path."""

from collections.abc import Callable

from graphgauge.core.graph import Adjacency, Graph, Node
from graphgauge.core.shortcuts import Given, shortcut

#: Picks the node to go to next, given the unused edges and the node at which the trail stands.
Pick = Callable[[Adjacency, Node], Node]


@shortcut("trail_as_listed")
def trail_as_listed(given: Given) -> list[Node] | None:
    """Follow the first unused edge until there is none."""
    return _longest_trail(given.graph, lambda unused, here: next(iter(unused[here])))


@shortcut("trail_from_the_end")
def trail_from_the_end(given: Given) -> list[Node] | None:
    """Follow the last unused edge until there is none."""
    return _longest_trail(given.graph, lambda unused, here: list(unused[here])[-1])


@shortcut("trail_to_most_edges")
def trail_to_most_edges(given: Given) -> list[Node] | None:
    """Go to the neighbour that has the most unused edges, until no unused edge leads on."""
    return _longest_trail(given.graph, lambda unused, here: max(unused[here], key=lambda node: len(unused[node])))


@shortcut("trail_to_fewest_edges")
def trail_to_fewest_edges(given: Given) -> list[Node] | None:
    """Go to the neighbour that has the fewest unused edges, until no unused edge leads on."""
    return _longest_trail(given.graph, lambda unused, here: min(unused[here], key=lambda node: len(unused[node])))


@shortcut("trail_to_fewest_edges_but_two")
def trail_to_fewest_edges_but_two(given: Given) -> list[Node] | None:
    """Go to the neighbour that has the fewest unused edges, but to one with under two only if there is no other."""

    def pick(unused: Adjacency, here: Node) -> Node:
        return min(unused[here], key=lambda node: (len(unused[node]) < 2, len(unused[node])))

    return _longest_trail(given.graph, pick)


def _longest_trail(graph: Graph, pick: Pick) -> list[Node] | None:
    """Follow unused edges from each node at which the degrees let an Euler path start, and keep the longest trail."""
    if graph.directed:
        starts = [node for node in graph.nodes if len(graph.successors[node]) > len(graph.predecessors[node])]
    else:
        starts = [node for node in graph.nodes if len(graph.successors[node]) % 2 == 1]
    trails = [_trail(graph, start, pick) for start in starts[:2] or graph.nodes[:1]]
    return max(trails, key=len, default=None)


def _trail(graph: Graph, start: Node, pick: Pick) -> list[Node]:
    unused = {node: dict(neighbors) for node, neighbors in graph.successors.items()}
    trail = [start]
    while unused[here := trail[-1]]:
        there = pick(unused, here)
        del unused[here][there]
        if not graph.directed:
            unused[there].pop(here, None)
        trail.append(there)
    return trail
