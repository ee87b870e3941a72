"""Greedy colourings that are quick on a graph of any size. Each keeps the best of a few runs."""

import heapq
import itertools
from collections.abc import Container

from graphgauge.plugin import Graph, Node

from .restarts import ranks_in, restarts

Groups = list[list[Node]]


def welsh_powell_colouring(graph: Graph) -> Groups:
    """Give each node the first colour that fits, from the greatest degree down, as Welsh and Powell do."""
    return min((_welsh_powell(graph, order) for order in restarts(graph)), key=len)


def dsatur_colouring(graph: Graph) -> Groups:
    """Run DSATUR: always colour the node with the most colours around it, and then the greatest degree."""
    return min((_dsatur(graph, order) for order in restarts(graph)), key=len)


def _welsh_powell(graph: Graph, order: list[Node]) -> Groups:
    neighbors = graph.successors
    colours: dict[Node, int] = {}
    for node in sorted(order, key=lambda node: -len(neighbors[node])):
        colours[node] = _first_colour_not_in({colours.get(other) for other in neighbors[node]})
    return _groups_of(colours)


def _dsatur(graph: Graph, order: list[Node]) -> Groups:
    neighbors = graph.successors
    rank = ranks_in(order)
    around: dict[Node, set[int]] = {node: set() for node in order}
    colours: dict[Node, int] = {}
    # A node enters the queue again whenever it sees a new colour, and its newest entry comes out first.
    queue = sorted((0, -len(neighbors[node]), rank[node]) for node in order)
    while len(colours) < len(order):
        node = order[heapq.heappop(queue)[-1]]
        if node in colours:
            continue
        colour = _first_colour_not_in(around[node])
        colours[node] = colour
        for other in neighbors[node]:
            if other not in colours and colour not in around[other]:
                around[other].add(colour)
                heapq.heappush(queue, (-len(around[other]), -len(neighbors[other]), rank[other]))
    return _groups_of(colours)


def _first_colour_not_in(taken: Container[int | None]) -> int:
    return next(colour for colour in itertools.count() if colour not in taken)


def _groups_of(colours: dict[Node, int]) -> Groups:
    groups: dict[int, list[Node]] = {}
    for node, colour in colours.items():
        groups.setdefault(colour, []).append(node)
    return list(groups.values())
