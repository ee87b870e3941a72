"""Searches for any answer that meets a bound: a colouring, an independent set or a tour.

A small graph gets an exact search, which the steps show. On a large one a greedy guess is tried first, since an easy
case should not run out of steps.
"""

from fractions import Fraction
from functools import partial
from itertools import pairwise

from graphgauge.plugin import NO_SOLUTION, Budget, Graph, Node, NoSolution, Solution, Steps, solver

from .cliques import refuse_self_loops
from .colourings import Colouring, find_colouring
from .easy_cases.colours import colouring_with
from .easy_cases.structure import is_large, links_of
from .reasoning import shown_if_short
from .restarted_colourings import dsatur_colouring
from .restarted_sets import least_degree_set
from .restarted_tours import two_opt_tour
from .salesman import refuse_too_few_nodes
from .shown_cliques import show_independent_set_search
from .shown_colourings import extend_colouring
from .shown_tours import show_tour_search

_FEWEST_NODES_FOR_A_GUESS = 13


@solver("find_three_colouring")
def find_three_colouring(graph: Graph, steps: Steps) -> Solution | NoSolution:
    """Find a colouring with at most three colours, by backtracking."""
    return _colour_within(graph, steps, 3)


@solver("find_five_colouring")
def find_five_colouring(graph: Graph, steps: Steps) -> Solution | NoSolution:
    """Find a colouring with at most five colours, by backtracking."""
    return _colour_within(graph, steps, 5)


def _colour_within(graph: Graph, steps: Steps, count: int) -> Solution | NoSolution:
    refuse_self_loops(graph)
    colouring = shown_if_short(steps, partial(_shown_colouring, graph, count), lambda _: _any_colouring(graph, count))
    if colouring is None:
        return NO_SOLUTION
    groups = [[node for node in graph.nodes if colouring[node] == colour] for colour in sorted(set(colouring.values()))]
    return Solution(groups, expected=True)


def _shown_colouring(graph: Graph, count: int, steps: Steps) -> Colouring | None:
    steps.say("Colour the most constrained node each time, with no colour above {value}.", count)
    colouring = extend_colouring(graph, steps, {}, count)
    if colouring is None:
        steps.say("No choice is left to go back to, so more colours than {value} are needed.", count)
    else:
        steps.say("Every node has a colour.")
    return colouring


def _any_colouring(graph: Graph, count: int) -> Colouring | None:
    groups = dsatur_colouring(graph)
    if len(groups) <= count:
        return {node: colour for colour, group in enumerate(groups) for node in group}
    budget = Budget("the search for a colouring")
    return colouring_with(count, links_of(graph), budget) if is_large(graph) else find_colouring(graph, count, budget)


@solver("find_large_independent_set")
def find_large_independent_set(graph: Graph, steps: Steps, size: int) -> Solution | NoSolution:
    """Find an independent set of at least `size` nodes."""
    refuse_self_loops(graph)
    if size > len(graph.nodes):
        steps.say("The number of nodes in the graph is only {value}.", len(graph.nodes))
        return NO_SOLUTION
    nodes: set[Node] = set()
    if len(graph.nodes) >= _FEWEST_NODES_FOR_A_GUESS:
        nodes = least_degree_set(graph)
    if len(nodes) >= size:
        steps.withhold()
    else:
        nodes = show_independent_set_search(graph, steps).answer
        _conclude(
            steps, "The largest independent set has the size {value}, and {value} is asked for.", len(nodes), size
        )
    if len(nodes) < size:
        return NO_SOLUTION
    return Solution(nodes, expected=True, misses=[graph.in_order(nodes)[: size - 1]])


@solver("find_bounded_tour")
def find_bounded_tour(graph: Graph, steps: Steps, limit: float) -> Solution | NoSolution:
    """Find a tour that weighs at most `limit`."""
    refuse_too_few_nodes(graph)
    tour: list[Node] = []
    if len(graph.nodes) >= _FEWEST_NODES_FOR_A_GUESS:
        tour = two_opt_tour(graph)
        tour.append(tour[0])
    if tour and _is_within(graph, tour, limit):
        steps.withhold()
    else:
        lightest = show_tour_search(graph, steps)
        if not isinstance(lightest, Solution):
            return NO_SOLUTION
        tour = lightest.answer
        _conclude(steps, "The lightest tour weighs {value}, and the limit is {value}.", lightest.expected, limit)
    if not _is_within(graph, tour, limit):
        return NO_SOLUTION
    skipping_a_node = [*tour[:-2], tour[0]]
    return Solution(tour, expected=True, misses=[skipping_a_node])


def _is_within(graph: Graph, tour: list[Node], limit: float) -> bool:
    """Tell whether a tour that ends at its start follows edges, and weighs no more than the limit."""
    if not all(graph.has_edge(u, v) for u, v in pairwise(tour)):
        return False
    return sum(graph.successors[u][v] for u, v in pairwise(tour)) <= Fraction(str(limit))


def _conclude(steps: Steps, line: str, *values: object) -> None:
    """Add a last line to a search, unless the search itself is not shown."""
    if not steps.withheld:
        steps.say(line, *values)
