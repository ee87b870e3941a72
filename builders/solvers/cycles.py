"""Cycles, found by peeling: nodes that no cycle can pass through are removed, and whatever is left holds one."""

from collections.abc import Collection

from graphgauge.core.answers import NO_SOLUTION, Witnessed
from graphgauge.core.graph import Graph, Node
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps


@solver("peel_to_cycle")
def peel_to_cycle(graph: Graph, steps: Steps) -> bool:
    """Tell whether the graph has a cycle, by peeling off the nodes that are on none."""
    return bool(_find_cycle(graph, steps))


@solver("trace_cycle")
def trace_cycle(graph: Graph, steps: Steps) -> Solution:
    """Find a cycle, by peeling off the nodes that are on none and then walking among the rest."""
    if cycle := _find_cycle(graph, steps):
        twice_round = [*cycle, *cycle[1:]]
        return Solution(Witnessed(cycle), misses=[NO_SOLUTION, Witnessed(twice_round)])
    return Solution(NO_SOLUTION, misses=[Witnessed(graph.nodes[:3])])


def _find_cycle(graph: Graph, steps: Steps) -> list[Node]:
    """Return a cycle with its first node again at the end, or an empty list if the graph has none."""
    for node, neighbors in graph.successors.items():
        if node in neighbors:
            steps.say("The graph has the cycle {path}.", [node, node])
            return [node, node]
    remaining = _peel(graph, steps)
    if not remaining:
        steps.say("No node is left, so the graph has no cycle.")
        return []
    steps.say("A walk among {nodes} can always go on, so it must come back to a node.", list(remaining))
    cycle = _walk_to_cycle(graph, remaining)
    steps.say("The graph has the cycle {path}.", cycle)
    return cycle


def _peel(graph: Graph, steps: Steps) -> Collection[Node]:
    """Remove the nodes with too few edges to be on a cycle, round after round, and return those that remain."""
    if graph.directed:
        edges_needed = 1
        line = "Remove {nodes}: a node with no edge to a remaining node is on no cycle."
    else:
        edges_needed = 2
        line = "Remove {nodes}: a node with at most one edge to a remaining node is on no cycle."
    degrees = {node: len(neighbors) for node, neighbors in graph.successors.items()}
    removable = [node for node, degree in degrees.items() if degree < edges_needed]
    while removable:
        steps.say(line, removable)
        for node in removable:
            del degrees[node]
        losing_an_edge = [u for node in removable for u in graph.predecessors[node] if u in degrees]
        for u in losing_an_edge:
            degrees[u] -= 1
        removable = [u for u in dict.fromkeys(losing_an_edge) if degrees[u] < edges_needed]
    return degrees.keys()


def _walk_to_cycle(graph: Graph, nodes: Collection[Node]) -> list[Node]:
    """Walk among these nodes until one comes up again, and return the part of the walk between its two visits."""
    here = next(iter(nodes))
    walk = [here]
    first_visit: dict[Node, int] = {}
    # Going straight back along an undirected edge makes no cycle.
    forbidden = None
    while here not in first_visit:
        first_visit[here] = len(walk) - 1
        there = next(v for v in graph.successors[here] if v in nodes and v != forbidden)
        if not graph.directed:
            forbidden = here
        walk.append(there)
        here = there
    return walk[first_visit[here] :]
