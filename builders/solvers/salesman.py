"""The travelling salesman."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from graphgauge.plugin import (
    NO_SOLUTION,
    Budget,
    Canvas,
    Graph,
    Node,
    QuestionError,
    Sketch,
    Solution,
    Steps,
    shape,
    solver,
    trait,
)


@shape("with_a_tour")
def with_a_tour(canvas: Canvas) -> Sketch:
    """A cycle through all the nodes is added to the family's edges."""
    ring = canvas.rng.shuffled(range(canvas.n))
    return Sketch([*canvas.oriented(canvas.links()), *pairwise([*ring, ring[0]])])


def _weight(graph: Graph, tour: Sequence[Node]) -> Any:
    return sum(graph.successors[u][v] for u, v in pairwise(tour))


@solver("cheapest_tour")
def cheapest_tour(graph: Graph, steps: Steps) -> Any:
    """Branch and bound. Twice the rest of a tour is at least the two lightest edges at each node that is left."""
    if len(graph.nodes) < 3:
        raise QuestionError("a tour needs at least 3 nodes. Give a larger graph.")
    ends = {
        u: sorted(((w, v) for v, w in own.items() if v != u), key=lambda end: end[0])
        for u, own in graph.successors.items()
    }
    budget, start = Budget("the search for a tour"), graph.nodes[0]
    best: tuple[Any, list[Node]] | None = None
    if all(len(own) > 1 for own in ends.values()):
        least = {u: own[0][0] + own[1][0] for u, own in ends.items()}
        pending: list[tuple[Any, Any, list[Node]]] = [(0, sum(least.values()) - least[start], [start])]
        cheapest: dict[tuple[Node, frozenset[Node]], Any] = {}
        while pending:
            spent, rest, path = pending.pop()
            here, visited = path[-1], frozenset(path)
            budget.spend()
            if best and 2 * spent + rest + ends[here][0][0] + ends[start][0][0] >= 2 * best[0]:
                continue
            if cheapest.get((here, visited), spent + 1) <= spent:
                continue
            cheapest[here, visited] = spent
            if len(path) == len(ends) and graph.has_edge(here, start):
                total = spent + graph.successors[here][start]
                best = best if best and best[0] <= total else (total, [*path, start])
            pending += [(spent + w, rest - least[v], [*path, v]) for w, v in reversed(ends[here]) if v not in visited]
    if best is None:
        steps.say("A full search finds no cycle through every node.")
        return NO_SOLUTION
    total, tour = best
    steps.say("The tour {path} has the weight {value}. A full search finds none lighter.", tour, total)
    return Solution(tour, expected=total, misses=[[*tour[:-2], start]])


@trait("greedy_finds_tour")
def greedy_finds_tour(graph: Graph, args: Mapping[str, Any], answer: Sequence[Node]) -> bool:
    """By going to the nearest unvisited node each time, from any start."""
    for start in graph.nodes:
        tour = [start]
        while onward := {v: w for v, w in graph.successors[tour[-1]].items() if v not in tour}:
            tour.append(min(onward, key=onward.__getitem__))
        if len(tour) == len(graph.nodes) and graph.has_edge(tour[-1], start):
            if _weight(graph, [*tour, start]) == _weight(graph, answer):
                return True
    return False
