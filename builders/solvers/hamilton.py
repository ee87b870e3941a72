"""Hamilton paths, which visit every node exactly once."""

from itertools import pairwise

from graphgauge.core.answers import NO_SOLUTION, NoSolution
from graphgauge.core.graph import Graph, Node
from graphgauge.core.limits import Budget
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps

from .layers import layers
from .near_misses import moved_to_second, with_wrong_length


@solver("backtrack_hamilton")
def backtrack_hamilton(graph: Graph, steps: Steps) -> Solution | NoSolution:
    """Find a Hamilton path by backtracking, trying the most constrained node first. The steps omit the dead ends."""
    path = _HamiltonSearch(graph).find_path()
    if path is None:
        steps.say("From every start, every way of going on gets stuck before it has visited all the nodes.")
        return NO_SOLUTION
    say_path(graph, steps, path)
    return hamilton_solution(graph, path)


def say_path(graph: Graph, steps: Steps, path: list[Node]) -> None:
    """Add a step for each move along a Hamilton path."""
    start = path[0]
    steps.say("Start at node {node}.", start)
    visited = {start}
    for here, there in pairwise(path):
        options = [v for v in graph.successors[here] if v not in visited]
        steps.say("The unvisited neighbours of node {node} are {nodes}. Go to node {node}.", here, options, there)
        visited.add(there)
    steps.say("The path now holds every node, {value} in all.", len(path))


def hamilton_solution(graph: Graph, path: list[Node]) -> Solution:
    """Return a Hamilton path as a solution, with near misses: one that is too short, and one with a missing edge."""
    start = path[0]
    misses = [with_wrong_length(path)]
    if not_adjacent := [node for node in path[1:] if not graph.has_edge(start, node)]:
        misses.append(moved_to_second(path, not_adjacent[0]))
    return Solution(path, misses=misses)


class _HamiltonSearch:
    """A depth-first search for a Hamilton path. Inside it, a node is its index, and a set of nodes is a bit mask."""

    def __init__(self, graph: Graph) -> None:
        index = {node: i for i, node in enumerate(graph.nodes)}
        self._graph = graph
        self._budget = Budget("the search for a Hamilton path")
        self._successors = [[index[v] for v in graph.successors[u]] for u in graph.nodes]
        self._out_masks = [sum(1 << index[v] for v in graph.successors[u] if v != u) for u in graph.nodes]
        self._in_masks = [sum(1 << index[v] for v in graph.predecessors[u] if v != u) for u in graph.nodes]
        #: Each node and set of unvisited nodes from which no path could be finished.
        self._dead_ends: set[tuple[int, int]] = set()

    def find_path(self) -> list[Node] | None:
        """Return a Hamilton path, or None if there is none. The nodes with the fewest edges in are tried first."""
        nodes = self._graph.nodes
        n = len(nodes)
        for start in sorted(range(n), key=lambda v: self._in_masks[v].bit_count()):
            self._budget.spend(n)
            reachable = sum(map(len, layers(self._graph.successors, nodes[start])))
            if reachable < n - 1:
                continue
            if path := self._path_from(start):
                return [nodes[i] for i in path]
        return None

    def _path_from(self, start: int) -> list[int]:
        """Return a Hamilton path that begins at `start`, or an empty list if there is none."""
        all_nodes = (1 << len(self._successors)) - 1
        unvisited = all_nodes ^ (1 << start)
        stack = [(start, self._moves(start, unvisited))]
        while stack and unvisited:
            here, moves = stack[-1]
            if not moves:
                self._dead_ends.add((here, unvisited))
                stack.pop()
                unvisited |= 1 << here
                continue
            there = moves.pop()
            remaining = unvisited ^ (1 << there)
            if (there, remaining) not in self._dead_ends:
                unvisited = remaining
                stack.append((there, self._moves(there, unvisited)))
        return [node for node, _ in stack]

    def _moves(self, here: int, unvisited: int) -> list[int]:
        """List the nodes to try after `here`, best last. The list is empty if the path can plainly not be finished."""
        in_masks = self._in_masks
        out_masks = self._out_masks
        remaining = [v for v in range(len(in_masks)) if unvisited >> v & 1]
        self._budget.spend(len(remaining) + 1)
        may_precede = unvisited | (1 << here)
        # A node that cannot be left, or that has only one neighbour, has to come last, and only one node can.
        must_be_last = 0
        for v in remaining:
            ways_in = in_masks[v] & may_precede
            ways_out = out_masks[v] & unvisited
            if not ways_out or (ways_in | ways_out).bit_count() == 1:
                must_be_last += 1
            if not ways_in or must_be_last > 1:
                return []
        moves = [v for v in self._successors[here] if unvisited >> v & 1]
        moves.sort(key=lambda v: (-(in_masks[v] & unvisited).bit_count(), -(out_masks[v] & unvisited).bit_count()))
        return moves
