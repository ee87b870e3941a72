"""The travelling salesman problem: the lightest tour, which is a cycle through every node."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from graphgauge.plugin import (
    NO_SOLUTION,
    Answer,
    Budget,
    Canvas,
    Graph,
    Node,
    NoSolution,
    QuestionError,
    Sketch,
    Solution,
    Steps,
    Weight,
    shape,
    solver,
    trait,
)

_FEWEST_NODES_FOR_A_CHOICE = 5


@solver("cheapest_tour")
def cheapest_tour(graph: Graph, steps: Steps) -> Solution | NoSolution:
    """Find the lightest cycle through every node, by branch and bound."""
    refuse_too_few_nodes(graph)
    tour = _lightest_tour(graph)
    if tour is None:
        steps.say("A full search finds no cycle through every node.")
        return NO_SOLUTION
    total = weight_of(graph, tour)
    steps.say("The tour {path} has the weight {value}. A full search finds none lighter.", tour, total)
    return tour_solution(tour, total)


def refuse_too_few_nodes(graph: Graph) -> None:
    """Raise a QuestionError if the graph is too small to have a tour."""
    if len(graph.nodes) < 3:
        raise QuestionError("a tour needs at least 3 nodes. Give a larger graph.")


def tour_solution(tour: list[Node], total: Weight) -> Solution:
    """Return a lightest tour with its weight and a near miss."""
    skipping_a_node = [*tour[:-2], tour[0]]
    return Solution(tour, expected=total, misses=[skipping_a_node])


def _lightest_tour(graph: Graph) -> list[Node] | None:
    """Return the lightest tour from the first node back to it, or None if there is no tour.

    The bound: twice the rest of a tour weighs at least the two lightest edges at each unvisited node, and the lightest
    edge at each end of the path so far.
    """
    budget = Budget("the search for a tour")
    start = graph.nodes[0]
    edges_at = {node: edges_lightest_first(graph, node) for node in graph.nodes}
    if any(len(edges) < 2 for edges in edges_at.values()):
        return None
    lightest: dict[Node, Weight] = {}
    two_lightest: dict[Node, Weight] = {}
    for node, edges in edges_at.items():
        lightest[node], second_lightest, *_ = edges.values()
        two_lightest[node] = lightest[node] + second_lightest

    best_tour = None
    best_weight: Weight = 0
    # For each last node and set of visited nodes, the weight of the lightest path so far.
    lightest_path: dict[tuple[Node, frozenset[Node]], Weight] = {}
    # Each path that is still to be extended, its weight, and the total of `two_lightest` over its unvisited nodes.
    stack: list[tuple[list[Node], Weight, Weight]] = [([start], 0, sum(two_lightest.values()) - two_lightest[start])]
    while stack:
        path, weight, unvisited_bound = stack.pop()
        budget.spend()
        here = path[-1]
        if best_tour and 2 * weight + unvisited_bound + lightest[here] + lightest[start] >= 2 * best_weight:
            continue
        visited = frozenset(path)
        earlier_weight = lightest_path.get((here, visited))
        if earlier_weight is not None and earlier_weight <= weight:
            continue
        lightest_path[here, visited] = weight
        if len(path) == len(graph.nodes) and graph.has_edge(here, start):
            total = weight + graph.successors[here][start]
            if best_tour is None or total < best_weight:
                best_tour = [*path, start]
                best_weight = total
        for v, edge_weight in reversed(edges_at[here].items()):
            if v not in visited:
                stack.append(([*path, v], weight + edge_weight, unvisited_bound - two_lightest[v]))
    return best_tour


def edges_lightest_first(graph: Graph, node: Node) -> dict[Node, Weight]:
    """Return the weight of the edge to each neighbour, in rising order, without any self-loop."""
    weights = graph.successors[node]
    return {v: weights[v] for v in sorted(weights, key=weights.__getitem__) if v != node}


def weight_of(graph: Graph, tour: Sequence[Node]) -> Weight:
    """Return the total weight of the edges along a tour."""
    return sum(graph.successors[u][v] for u, v in pairwise(tour))


@shape("with_a_tour")
def with_a_tour(canvas: Canvas) -> Sketch:
    """Draw the family's edges, and add a cycle through all the nodes in a random order."""
    order = canvas.rng.shuffled(range(canvas.n))
    edges = canvas.oriented(canvas.links())
    return Sketch([*edges, *pairwise([*order, order[0]])])


@shape("with_a_choice_of_tours")
def with_a_choice_of_tours(canvas: Canvas) -> Sketch:
    """Draw as `with_a_tour` does, but on five nodes at least, so that even a worked example has tours to compare."""
    n = max(canvas.n, _FEWEST_NODES_FOR_A_CHOICE)
    return replace(with_a_tour(replace(canvas, n=n)), n=n)


@trait("greedy_finds_tour")
def greedy_finds_tour(graph: Graph, args: Mapping[str, Answer], answer: Sequence[Node]) -> bool:
    """Tell whether always going to the nearest unvisited node, from some start, gives a tour as light as the answer."""
    for start in graph.nodes:
        path = _nearest_neighbor_path(graph, start)
        is_tour = len(path) == len(graph.nodes) and graph.has_edge(path[-1], start)
        if is_tour and weight_of(graph, [*path, start]) == weight_of(graph, answer):
            return True
    return False


def _nearest_neighbor_path(graph: Graph, start: Node) -> list[Node]:
    """Return the path that takes the lightest edge to an unvisited node each time, until there is no such edge."""
    path = [start]
    while True:
        unvisited = {v: weight for v, weight in graph.successors[path[-1]].items() if v not in path}
        if not unvisited:
            return path
        path.append(min(unvisited, key=unvisited.__getitem__))
