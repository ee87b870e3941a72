"""Greedy independent sets that are quick on a graph of any size. Each keeps the best of a few runs."""

import heapq
from collections.abc import Iterable
from itertools import combinations

from graphgauge.plugin import Graph, Node

from .restarts import ranks_in, restarts

_ROUNDS_OF_SWAPS = 3
# Divided by the number of nodes and edges, this is how many first nodes are tried.
_EFFORT = 30_000


def least_degree_set(graph: Graph) -> set[Node]:
    """Always take the node with the fewest neighbours left, and then swap one node for two where that is possible."""
    return max((_Swaps(graph, _least_degree_first(graph, order)).improved() for order in restarts(graph)), key=len)


def first_fit_set(graph: Graph) -> set[Node]:
    """Take each node that fits, and then swap one node for two where that is possible."""
    return max((_Swaps(graph, order).improved() for order in restarts(graph)), key=len)


def set_from_every_start(graph: Graph) -> set[Node]:
    """After each first node, take each node that fits, as listed or in reverse. A large graph gets fewer starts."""
    starts = max(1, _EFFORT // (len(graph.nodes) + len(graph.edges)))
    orders = ([first, *order] for order in (graph.nodes, graph.nodes[::-1]) for first in order[:starts])
    return max((_Swaps(graph, order).chosen for order in orders), key=len)


def _least_degree_first(graph: Graph, order: list[Node]) -> list[Node]:
    neighbors = graph.successors
    rank = ranks_in(order)
    degree_left = {node: len(neighbors[node]) for node in order}
    # A node enters the queue again whenever its degree falls, and its newest entry comes out first.
    queue = sorted((degree_left[node], rank[node]) for node in order)
    chosen = []
    while degree_left:
        node = order[heapq.heappop(queue)[-1]]
        if node not in degree_left:
            continue
        chosen.append(node)
        del degree_left[node]
        blocked = [other for other in neighbors[node] if degree_left.pop(other, None) is not None]
        for other in (other for each in blocked for other in neighbors[each] if other in degree_left):
            degree_left[other] -= 1
            heapq.heappush(queue, (degree_left[other], rank[other]))
    return chosen


class _Swaps:
    """An independent set that starts with each of some nodes that fits, and grows by swaps."""

    def __init__(self, graph: Graph, nodes: Iterable[Node]) -> None:
        self._graph = graph
        self.chosen: set[Node] = set()
        self._chosen_neighbors = dict.fromkeys(graph.nodes, 0)
        self._take_what_fits(nodes)

    def improved(self) -> set[Node]:
        """Try a few times to swap each chosen node for two of its neighbours, and return the set."""
        for _ in range(_ROUNDS_OF_SWAPS):
            for node in self._graph.in_order(self.chosen):
                self._swap_for_two(node)
        return self.chosen

    def _swap_for_two(self, node: Node) -> None:
        around = self._graph.successors[node]
        blocked_by_it_alone = [other for other in around if self._chosen_neighbors[other] == 1]
        for pair in combinations(blocked_by_it_alone, 2):
            if not self._graph.has_edge(*pair):
                self.chosen.remove(node)
                for other in around:
                    self._chosen_neighbors[other] -= 1
                self._take_what_fits([*pair, *blocked_by_it_alone])
                return

    def _take_what_fits(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            if node not in self.chosen and not self._chosen_neighbors[node]:
                self.chosen.add(node)
                for other in self._graph.successors[node]:
                    self._chosen_neighbors[other] += 1
