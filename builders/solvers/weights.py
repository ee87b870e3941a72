"""Least total weight: shortest paths and spanning trees."""

import heapq
from itertools import count

from graphgauge.core.answers import NO_SOLUTION, NoSolution
from graphgauge.core.errors import QuestionError
from graphgauge.core.graph import Graph, Node, Weight
from graphgauge.core.partition import Partition
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps


def refuse_negative_weights(graph: Graph, what: str) -> None:
    for edge in graph.edges:
        if graph.weighted and edge[2] < 0:
            raise QuestionError(f"the edge {tuple(edge[:2])!r} has the weight {edge[2]}. {what} needs 0 or more.")


def _shortest(graph: Graph, steps: Steps, source: Node, target: Node) -> tuple[Weight, list[Node]] | None:
    refuse_negative_weights(graph, "A shortest path")
    best: dict[Node, Weight] = {source: 0}
    came_from: dict[Node, Node] = {}
    tick = count()
    heap: list[tuple[Weight, int, Node]] = [(0, next(tick), source)]
    while heap:
        distance, _, here = heapq.heappop(heap)
        if distance > best[here]:
            continue
        steps.say("Settle node {node}, at distance {value}.", here, distance)
        if here == target:
            path = [target]
            while path[-1] != source:
                path.append(came_from[path[-1]])
            steps.say("So a shortest path is {path}, of length {value}.", path[::-1], distance)
            return distance, path[::-1]
        ends = graph.successors[here].items()
        if better := {v: distance + w for v, w in ends if v not in best or distance + w < best[v]}:
            steps.say("Through node {node}, the best distances so far become {table}.", here, better)
        for v, through in better.items():
            best[v], came_from[v] = through, here
            heapq.heappush(heap, (through, next(tick), v))
    steps.say("So there is no path from node {node} to node {node}.", source, target)
    return None


@solver("dijkstra")
def dijkstra(graph: Graph, steps: Steps, source: Node, target: Node) -> Weight | NoSolution:
    found = _shortest(graph, steps, source, target)
    return found[0] if found else NO_SOLUTION


@solver("dijkstra_path")
def dijkstra_path(graph: Graph, steps: Steps, source: Node, target: Node) -> Solution | NoSolution:
    found = _shortest(graph, steps, source, target)
    if found is None:
        return NO_SOLUTION
    distance, path = found
    misses = [path[:-1]]
    if len(path) > 2 and graph.successors[source].get(target) != distance:
        misses.append([source, target])
    return Solution(path, expected=distance, misses=misses)


@solver("kruskal")
def kruskal(graph: Graph, steps: Steps) -> Weight:
    parts = Partition(graph.nodes)
    total: Weight = 0
    for u, v, weight in sorted(graph.weighted_edges(), key=lambda edge: edge[2]):
        if parts.count == 1:
            break
        if parts.join(u, v):
            total += weight
            steps.say("Take the edge {edge}, of weight {value}. The total is {value}.", (u, v), weight, total)
        else:
            steps.say("Skip the edge {edge}, of weight {value}, which would close a cycle.", (u, v), weight)
    if parts.count > 1:
        raise QuestionError(f"the graph is in {parts.count} parts, so no tree spans it. Ask about one component.")
    steps.say("The tree now joins all the nodes, with a total weight of {value}.", total)
    return total
