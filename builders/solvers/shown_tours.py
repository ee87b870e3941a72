"""The lightest tour, with the whole search in the steps."""

from functools import partial

from graphgauge.plugin import NO_SOLUTION, Budget, Graph, Node, NoSolution, Solution, Steps, Weight, solver

from .easy_cases.tours import evident_tour
from .reasoning import search_shown_if_short
from .salesman import edges_lightest_first, refuse_too_few_nodes, tour_solution, weight_of

# What one path costs of the budget, since its bound looks at every edge.
_STEPS_FOR_A_PATH = 5
# The proof that no tour is lighter goes through every set of nodes, which on more nodes is over the default limit.
_MOST_NODES_SEARCHED = 21


@solver("show_tour_search")
def show_tour_search(graph: Graph, steps: Steps) -> Solution | NoSolution:
    """Find the lightest cycle through every node by branch and bound, and show every branch."""
    refuse_too_few_nodes(graph)
    return search_shown_if_short(graph, steps, _Search(graph).run, partial(_lightest_tour, graph))


def _lightest_tour(graph: Graph, steps: Steps) -> Solution | NoSolution:
    """Find the lightest tour. Unless the graph is small or its tour is evident, refuse before any search."""
    if len(graph.nodes) > _MOST_NODES_SEARCHED:
        tour = evident_tour(graph)
        if isinstance(tour, NoSolution):
            return tour
        if tour:
            return tour_solution(tour, weight_of(graph, tour))
        Budget("the search for a tour").spend(2 ** (len(graph.nodes) - 1))
    return _Search(graph).run(steps)


class _Search:
    """A branch and bound that extends a path from a node of the least degree, by its lightest edge first."""

    def __init__(self, graph: Graph) -> None:
        self._edges = {node: edges_lightest_first(graph, node) for node in graph.nodes}
        self._start = min(graph.nodes, key=lambda node: len(self._edges[node]))
        self._best_tour: list[Node] = []
        self._best_weight: Weight = 0
        #: For each last node and set of visited nodes, the weight of the lightest path so far.
        self._lightest_path: dict[tuple[Node, frozenset[Node]], Weight] = {}
        self._budget = Budget("the search for a tour")

    def run(self, steps: Steps) -> Solution | NoSolution:
        """Search every path from the start that could still become the lightest tour."""
        steps.say(
            "Extend paths from node {node}. The rest of a tour has two edges at each unvisited node and one at each "
            "end of the path, so it weighs at least half the sum of the lightest such edges that it can still use.",
            self._start,
        )
        stack: list[tuple[list[Node], Weight]] = [([self._start], 0)]
        while stack:
            self._budget.spend(_STEPS_FOR_A_PATH)
            path, weight = stack.pop()
            edges = self._edges[path[-1]]
            stack += [([*path, node], weight + edges[node]) for node in reversed(self._ways_on(steps, path, weight))]
        if not self._best_tour:
            steps.say("No branch is left, so there is no tour.")
            return NO_SOLUTION
        line = "No branch is left, so a lightest tour is {path}, of weight {value}."
        steps.say(line, self._best_tour, self._best_weight)
        return tour_solution(self._best_tour, self._best_weight)

    def _ways_on(self, steps: Steps, path: list[Node], weight: Weight) -> list[Node]:
        """Say what becomes of a path, and return the nodes to go on to. A hopeless path has none."""
        if len(path) == len(self._edges):
            self._close(steps, path, weight)
            return []
        if len(path) > 1 and (self._is_outdone(steps, path, weight) or self._is_hopeless(steps, path, weight)):
            return []
        onward = [node for node in self._edges[path[-1]] if node not in path]
        steps.say("{path} weighs {value}, and can go on to {nodes}.", path, weight, onward)
        return onward

    def _is_outdone(self, steps: Steps, path: list[Node], weight: Weight) -> bool:
        """Tell whether an earlier path through the same nodes to the same end was as light. If so, say so."""
        key = (path[-1], frozenset(path))
        earlier = self._lightest_path.get(key)
        if earlier is None or weight < earlier:
            self._lightest_path[key] = weight
            return False
        line = "{path} weighs {value}, and an earlier path through these nodes to this end weighed {value}."
        steps.say(line, path, weight, earlier)
        return True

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
