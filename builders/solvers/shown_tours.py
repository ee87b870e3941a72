"""The lightest tour, with the whole search in the steps."""

from functools import partial

from graphgauge.plugin import NO_SOLUTION, Graph, Node, NoSolution, Solution, Steps, Weight, solver

from .reasoning import shown_if_short
from .salesman import cheapest_tour, edges_lightest_first, refuse_too_few_nodes, tour_solution


@solver("show_tour_search")
def show_tour_search(graph: Graph, steps: Steps) -> Solution | NoSolution:
    """Find the lightest cycle through every node by branch and bound, and show every branch."""
    refuse_too_few_nodes(graph)
    return shown_if_short(steps, _Search(graph).run, partial(cheapest_tour, graph))


class _Search:
    """A branch and bound that extends a path from a node of the least degree, by its lightest edge first."""

    def __init__(self, graph: Graph) -> None:
        self._edges = {node: edges_lightest_first(graph, node) for node in graph.nodes}
        self._start = min(graph.nodes, key=lambda node: len(self._edges[node]))
        self._best_tour: list[Node] = []
        self._best_weight: Weight = 0

    def run(self, steps: Steps) -> Solution | NoSolution:
        """Search every path from the start that could still become the lightest tour."""
        steps.say(
            "Extend paths from node {node}. The rest of a tour has two edges at each unvisited node and one at each "
            "end of the path, so it weighs at least half the sum of the lightest such edges that it can still use.",
            self._start,
        )
        self._extend(steps, [self._start], 0)
        if not self._best_tour:
            steps.say("No branch is left, so there is no tour.")
            return NO_SOLUTION
        line = "No branch is left, so a lightest tour is {path}, of weight {value}."
        steps.say(line, self._best_tour, self._best_weight)
        return tour_solution(self._best_tour, self._best_weight)

    def _extend(self, steps: Steps, path: list[Node], weight: Weight) -> None:
        """Say what becomes of a path, and search on from it unless it is hopeless."""
        if len(path) == len(self._edges):
            self._close(steps, path, weight)
            return
        if len(path) > 1 and self._is_hopeless(steps, path, weight):
            return
        edges = self._edges[path[-1]]
        onward = [node for node in edges if node not in path]
        steps.say("{path} weighs {value}, and can go on to {nodes}.", path, weight, onward)
        for node in onward:
            self._extend(steps, [*path, node], weight + edges[node])

    def _close(self, steps: Steps, path: list[Node], weight: Weight) -> None:
        """Lead a path through every node back to the start, and keep the tour if it is the lightest so far."""
        if self._start not in self._edges[path[-1]]:
            steps.say("{path} is a dead end: too few usable edges are left at node {node}.", path, path[-1])
            return
        tour = [*path, self._start]
        total = weight + self._edges[path[-1]][self._start]
        if self._best_tour and total >= self._best_weight:
            steps.say(
                "{path} is a tour of weight {value}, which does not beat {value}.", tour, total, self._best_weight
            )
            return
        steps.say("{path} is a tour of weight {value}, the best so far.", tour, total)
        self._best_tour = tour
        self._best_weight = total

    def _is_hopeless(self, steps: Steps, path: list[Node], weight: Weight) -> bool:
        """Tell whether a path can become no tour, or none lighter than the best. If so, say why."""
        ends = (self._start, path[-1])
        inner = set(path[1:-1])
        lightest_at: dict[Node, Weight] = {}
        for node, edges in self._edges.items():
            if node in inner:
                continue
            needed = 1 if node in ends else 2
            closed = set(path) if node in ends else inner
            usable = [edge_weight for other, edge_weight in edges.items() if other not in closed]
            if len(usable) < needed:
                steps.say("{path} is a dead end: too few usable edges are left at node {node}.", path, node)
                return True
            lightest_at[node] = sum(usable[:needed])
        twice_the_rest = sum(lightest_at.values())
        if not self._best_tour or 2 * weight + twice_the_rest < 2 * self._best_weight:
            return False
        line = (
            "{path} weighs {value}, and the lightest usable edges ({table}) sum to {value}. "
            "Adding half of that does not beat {value}."
        )
        steps.say(line, path, weight, lightest_at, twice_the_rest, self._best_weight)
        return True
