"""Maximum flows. An edge's weight is its capacity."""

from itertools import pairwise

from graphgauge.core.errors import QuestionError
from graphgauge.core.graph import Adjacency, Graph, Node, Weight
from graphgauge.core.roles import solver
from graphgauge.core.solution import Steps

from .shortest_paths import SearchResult, refuse_negative_weights, trace_back


@solver("edmonds_karp")
def edmonds_karp(graph: Graph, steps: Steps, source: Node, target: Node) -> Weight:
    """Find the value of a maximum flow by the Edmonds-Karp algorithm: fill the shortest path with room, each time."""
    flow, reached = _fill_shortest_paths(graph, steps, source, target)
    steps.say("In the residual graph, node {node} reaches only {nodes}.", source, reached)
    steps.say("So no more can be sent, and the maximum flow is {value}.", flow)
    return flow


@solver("edmonds_karp_with_cut")
def edmonds_karp_with_cut(graph: Graph, steps: Steps, source: Node, target: Node) -> Weight:
    """Find the value of a maximum flow as `edmonds_karp` does, and end with a cut that shows that none is larger."""
    flow, reached = _fill_shortest_paths(graph, steps, source, target)
    inside = set(reached)
    cut = [(u, v) for u in reached for v in graph.successors[u] if v not in inside]
    steps.say("All flow has to leave the nodes {nodes}, by these edges: {edges}.", reached, cut)
    steps.say("Their capacities add up to {value}.", flow)
    steps.say("So no more can be sent, and the maximum flow is {value}.", flow)
    return flow


def _fill_shortest_paths(graph: Graph, steps: Steps, source: Node, target: Node) -> tuple[Weight, list[Node]]:
    """Send flow until no path has room. Return its value, and the nodes that the source can still reach."""
    if source == target:
        raise QuestionError(f"a flow needs two nodes, and {source!r} is both ends. Choose another target.")
    refuse_negative_weights(graph, "A capacity")
    # How much more can be sent from each node to each neighbour. Sending back undoes what was sent.
    residual = {node: dict(capacities) for node, capacities in graph.successors.items()}

    # Only edges with more room than this are used. It stays at 0 for as long as the steps are shown.
    floor: Weight = 0

    flow: Weight = 0
    while True:
        path, seen = _search_with_room(residual, source, target, floor)
        if not path and not floor:
            break
        if not path:
            floor //= 2
            continue
        sent = min(residual[u][v] for u, v in pairwise(path))
        for u, v in pairwise(path):
            residual[u][v] -= sent
            residual[v][u] = residual[v].get(u, 0) + sent
        flow += sent
        if not steps.withheld:
            steps.say("In the residual graph, {path} has room for {value}. The flow is now {value}.", path, sent, flow)
            if steps.withheld:
                # Nobody sees the paths from here on. If the wide ones are filled first, far fewer are needed.
                floor = max(residual[source].values()) // 2
    return flow, graph.in_order(seen)


def _search_with_room(residual: Adjacency, source: Node, target: Node, floor: Weight) -> SearchResult:
    """Search breadth first for the target, along the edges that have more room than the floor.

    A large flow spends nearly all its time here, so this saves the calls that `search_for_goal` makes for each node.
    """
    came_from = {source: source}
    queue = [source]
    for u in queue:
        for v, room in residual[u].items():
            if room > floor and v not in came_from:
                came_from[v] = u
                queue.append(v)
                if v == target:
                    return SearchResult(trace_back(came_from, source, target), queue)
    return SearchResult([], queue)
