"""Shortest paths: by total weight, and by the number of edges."""

import heapq
import itertools
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from graphgauge.core.answers import NO_SOLUTION, NoSolution
from graphgauge.core.errors import QuestionError
from graphgauge.core.graph import Graph, Node, Weight
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps


class _ShortestPath(NamedTuple):
    """A path's nodes, and its total weight."""

    nodes: list[Node]
    length: Weight


@solver("dijkstra")
def dijkstra(graph: Graph, steps: Steps, source: Node, target: Node) -> Weight | NoSolution:
    """Find the length of a shortest path from the source to the target, by Dijkstra's algorithm."""
    shortest = _run_dijkstra(graph, steps, source, target)
    return NO_SOLUTION if shortest is None else shortest.length


@solver("dijkstra_path")
def dijkstra_path(graph: Graph, steps: Steps, source: Node, target: Node) -> Solution | NoSolution:
    """Find the nodes of a shortest path from the source to the target, by Dijkstra's algorithm."""
    shortest = _run_dijkstra(graph, steps, source, target)
    if shortest is None:
        return NO_SOLUTION
    misses = [shortest.nodes[:-1]]
    direct_edge_is_as_short = graph.successors[source].get(target) == shortest.length
    if len(shortest.nodes) > 2 and not direct_edge_is_as_short:
        misses.append([source, target])
    return Solution(shortest.nodes, expected=shortest.length, misses=misses)


def _run_dijkstra(graph: Graph, steps: Steps, source: Node, target: Node) -> _ShortestPath | None:
    """Settle the nodes, nearest first, until the target is settled. Return the path to it, or None if there is none."""
    refuse_negative_weights(graph, "A shortest path")
    distances: dict[Node, Weight] = {source: 0}
    came_from: dict[Node, Node] = {}
    # Of two nodes that are equally far, the one that was pushed first is settled first.
    push_order = itertools.count()
    heap: list[tuple[Weight, int, Node]] = [(0, next(push_order), source)]
    while heap:
        distance, _, here = heapq.heappop(heap)
        if distance > distances[here]:
            continue
        steps.say("Settle node {node}, at distance {value}.", here, distance)
        if here == target:
            path = trace_back(came_from, source, target)
            steps.say("So a shortest path is {path}, of length {value}.", path, distance)
            return _ShortestPath(path, distance)
        improved = {}
        for v, weight in graph.successors[here].items():
            through_here = distance + weight
            if v not in distances or through_here < distances[v]:
                improved[v] = distances[v] = through_here
                came_from[v] = here
                heapq.heappush(heap, (through_here, next(push_order), v))
        if improved:
            steps.say("Through node {node}, the best distances so far become {table}.", here, improved)
    steps.say("So there is no path from node {node} to node {node}.", source, target)
    return None


def refuse_negative_weights(graph: Graph, what: str) -> None:
    """Raise a QuestionError if a weight is below 0. `what` is the subject of its remedy, such as "A capacity"."""
    if not graph.weighted:
        return
    for u, v, weight in graph.edges:
        if weight < 0:
            raise QuestionError(f"the edge {(u, v)!r} has the weight {weight}. {what} needs 0 or more.")


class SearchResult(NamedTuple):
    """The path that a search found, which is empty if it found none, and the nodes that it saw."""

    path: list[Node]
    seen: list[Node]


def search_for_goal(
    start: Node, successors: Callable[[Node], Iterable[Node]], is_goal: Callable[[Node], bool]
) -> SearchResult:
    """Search breadth first for a path with the fewest edges from the start to another node that is a goal."""
    came_from = {start: start}
    queue = [start]
    for here in queue:
        for there in successors(here):
            if there in came_from:
                continue
            came_from[there] = here
            queue.append(there)
            if is_goal(there):
                return SearchResult(trace_back(came_from, start, there), queue)
    return SearchResult([], queue)


def trace_back(came_from: Mapping[Node, Node], start: Node, end: Node) -> list[Node]:
    """Return the path from start to end, given the node from which a search reached each node."""
    path = [end]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]
