"""A shortest path together with its total weight."""

from graphgauge.core.answers import NoSolution, RouteWithTotal
from graphgauge.core.graph import Graph, Node, Weight
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps

from .shortest_paths import dijkstra_path


@solver("dijkstra_path_and_total")
def dijkstra_path_and_total(graph: Graph, steps: Steps, source: Node, target: Node) -> Solution | NoSolution:
    """Find a shortest path and its total, by Dijkstra's algorithm. One near miss is that path with another total."""
    shortest = dijkstra_path(graph, steps, source, target)
    if isinstance(shortest, NoSolution):
        return shortest
    total = shortest.expected
    assert isinstance(total, Weight)
    path = RouteWithTotal(shortest.answer, total)
    other_paths = [miss for miss in shortest.misses or () if miss]
    return Solution(path, expected=total, misses=[*other_paths, RouteWithTotal(path, 2 * total + 1)])
