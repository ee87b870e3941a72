"""What can be reached from where."""

from collections.abc import Iterator

from graphgauge.core.answers import NO_SOLUTION, Witnessed
from graphgauge.core.errors import QuestionError
from graphgauge.core.graph import Adjacency, Graph, Node
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps


def layers(adjacency: Adjacency, start: Node) -> Iterator[list[Node]]:
    """The nodes that are 1, 2, 3 and more edges from the start."""
    seen, layer = {start}, [start]
    while layer := list(dict.fromkeys(v for u in layer for v in adjacency[u] if v not in seen)):
        seen.update(layer)
        yield layer


def _spread(graph: Graph, steps: Steps, start: Node, target: Node | None = None) -> set[Node]:
    reached = {start}
    for hops, layer in enumerate(layers(graph.successors, start), 1):
        steps.say("At distance {value} from node {node}: {nodes}.", hops, start, layer)
        reached.update(layer)
        if target in reached:
            return reached
    steps.say("No other node can be reached from node {node}.", start)
    return reached


@solver("search_for_target")
def search_for_target(graph: Graph, steps: Steps, source: Node, target: Node) -> bool:
    found = source == target or target in _spread(graph, steps, source, target)
    line = "So there is a path from" if found else "So there is no path from"
    steps.say(line + " node {node} to node {node}.", source, target)
    return found


@solver("trace_path")
def trace_path(graph: Graph, steps: Steps, source: Node, target: Node) -> Solution:
    if not search_for_target(graph, steps, source, target):
        return Solution(NO_SOLUTION, misses=[Witnessed([source, target])])
    path, rings = [target], [[source], *layers(graph.successors, source)]
    for ring in reversed(rings[: next(at for at, ring in enumerate(rings) if target in ring)]):
        path.insert(0, next(node for node in ring if graph.has_edge(node, path[0])))
    steps.say("Going back one distance at a time gives the path {path}.", path)
    return Solution(Witnessed(path), misses=[NO_SOLUTION, Witnessed(path[:-1])])


@solver("search_both_ways")
def search_both_ways(graph: Graph, steps: Steps, node: Node) -> set[Node]:
    component = _spread(graph, steps, node)
    if graph.directed:
        back = [other for layer in layers(graph.predecessors, node) for other in layer]
        steps.say("The other nodes that can reach node {node} are: {nodes}.", node, back)
        component &= {node, *back}
    steps.say("So the component of node {node} is {nodes}.", node, graph.in_order(component))
    return component


@solver("widen_all_searches")
def widen_all_searches(graph: Graph, steps: Steps) -> int:
    """Grow every node's ball one edge at a time, as bit sets, until each holds the whole graph."""
    bit = {node: 1 << at for at, node in enumerate(graph.nodes)}
    everything, balls, radius = (1 << len(bit)) - 1, bit, 0
    farthest = {node: (node, 0) for node in graph.nodes}
    while growing := [node for node in graph.nodes if balls[node] != everything]:
        radius, wider = radius + 1, dict(balls)
        for u in growing:
            ball = balls[u]
            for v in graph.successors[u]:
                ball |= balls[v]
            if ball == balls[u]:
                lost = graph.nodes[(everything ^ ball).bit_length() - 1]
                raise QuestionError(
                    f"the graph has no diameter, since no path leads from {u!r} to {lost!r}. Ask about one component."
                )
            wider[u], farthest[u] = ball, (graph.nodes[(ball ^ balls[u]).bit_length() - 1], radius)
        balls = wider
    for node, (other, distance) in farthest.items():
        steps.say("From node {node}, no node is farther than node {node}, at distance {value}.", node, other, distance)
    steps.say("The largest of these distances is {value}.", radius)
    return radius


@solver("peel_to_cycle")
def peel_to_cycle(graph: Graph, steps: Steps) -> bool:
    return bool(_cycle(graph, steps))


@solver("trace_cycle")
def trace_cycle(graph: Graph, steps: Steps) -> Solution:
    if cycle := _cycle(graph, steps):
        return Solution(Witnessed(cycle), misses=[NO_SOLUTION, Witnessed([*cycle, *cycle[1:]])])
    return Solution(NO_SOLUTION, misses=[Witnessed(graph.nodes[:3])])


def _cycle(graph: Graph, steps: Steps) -> list[Node]:
    """Remove nodes that no cycle can pass through. Whatever is left holds one."""
    for node, ends in graph.successors.items():
        if node in ends:
            steps.say("The graph has the cycle {path}.", [node, node])
            return [node, node]
    spare = 0 if graph.directed else 1
    rule = "no edge to a remaining node" if graph.directed else "at most one edge to a remaining node"
    left = {node: len(ends) for node, ends in graph.successors.items()}
    loose = [node for node, count in left.items() if count <= spare]
    while loose:
        steps.say("Remove {nodes}: a node with " + rule + " is on no cycle.", loose)
        for node in loose:
            del left[node]
        touched = [u for node in loose for u in graph.predecessors[node] if u in left]
        for u in touched:
            left[u] -= 1
        loose = [u for u in dict.fromkeys(touched) if left[u] <= spare]
    if not left:
        steps.say("No node is left, so the graph has no cycle.")
        return []
    steps.say("A walk among {nodes} can always go on, so it must come back to a node.", list(left))
    place: dict[Node, int] = {}
    walk = [next(iter(left))]
    while walk[-1] not in place:
        place[walk[-1]] = len(walk) - 1
        behind = () if graph.directed else walk[-2:-1]
        walk.append(next(v for v in graph.successors[walk[-1]] if v in left and v not in behind))
    steps.say("The graph has the cycle {path}.", walk[place[walk[-1]] :])
    return walk[place[walk[-1]] :]
