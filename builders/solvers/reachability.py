"""What can be reached from where, and in how many edges."""

from graphgauge.core.answers import NO_SOLUTION, Witnessed
from graphgauge.core.errors import QuestionError
from graphgauge.core.graph import Graph, Node
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps

from .layers import layers

_MOST_SEARCHES_SHOWN = 40


@solver("search_for_target")
def search_for_target(graph: Graph, steps: Steps, source: Node, target: Node) -> bool:
    """Tell whether a path leads from the source to the target, by breadth-first search."""
    if source == target or target in _reachable(graph, steps, source, stop_at=target):
        steps.say("So there is a path from node {node} to node {node}.", source, target)
        return True
    steps.say("So there is no path from node {node} to node {node}.", source, target)
    return False


@solver("trace_path")
def trace_path(graph: Graph, steps: Steps, source: Node, target: Node) -> Solution:
    """Find a path from the source to the target, by going back through the layers of a breadth-first search."""
    if not search_for_target(graph, steps, source, target):
        return Solution(NO_SOLUTION, misses=[Witnessed([source, target])])
    by_distance = [[source], *layers(graph.successors, source)]
    distance = next(i for i, layer in enumerate(by_distance) if target in layer)
    path = [target]
    for layer in reversed(by_distance[:distance]):
        path.insert(0, next(node for node in layer if graph.has_edge(node, path[0])))
    steps.say("Going back one distance at a time gives the path {path}.", path)
    return Solution(Witnessed(path), misses=[NO_SOLUTION, Witnessed(path[:-1])])


@solver("search_both_ways")
def search_both_ways(graph: Graph, steps: Steps, node: Node) -> set[Node]:
    """Find a node's component, the nodes that it reaches and that reach it, by breadth-first search each way."""
    return _component(graph, steps, node, backward_steps=Steps())


@solver("search_out_and_back")
def search_out_and_back(graph: Graph, steps: Steps, node: Node) -> set[Node]:
    """Do as `search_both_ways` does, and show the layers of the search against the edges too."""
    return _component(graph, steps, node, backward_steps=steps)


def _component(graph: Graph, steps: Steps, node: Node, backward_steps: Steps) -> set[Node]:
    """Return a node's component. The layers of the search against the edges are said to `backward_steps`."""
    component = _reachable(graph, steps, node)
    if graph.directed:
        ancestors = []
        for distance, layer in enumerate(layers(graph.predecessors, node), 1):
            backward_steps.say("At distance {value} before node {node}: {nodes}.", distance, node, layer)
            ancestors += layer
        steps.say("The other nodes that can reach node {node} are: {nodes}.", node, ancestors)
        component &= {node, *ancestors}
    steps.say("So the component of node {node} is {nodes}.", node, graph.in_order(component))
    return component


def _reachable(graph: Graph, steps: Steps, start: Node, stop_at: Node | None = None) -> set[Node]:
    """Return the nodes that a breadth-first search reaches. It ends early, with the layer that holds `stop_at`."""
    reached = {start}
    for distance, layer in enumerate(layers(graph.successors, start), 1):
        steps.say("At distance {value} from node {node}: {nodes}.", distance, start, layer)
        reached.update(layer)
        if stop_at in reached:
            return reached
    steps.say("No other node can be reached from node {node}.", start)
    return reached


@solver("widen_all_searches")
def widen_all_searches(graph: Graph, steps: Steps) -> int:
    """Find the diameter in edges, by a breadth-first search from all the nodes at once.

    A node's ball is the bit mask of the nodes within the radius. The radius grows until each ball is the whole graph.
    """

    def last_node_in(mask: int) -> Node:
        return graph.nodes[mask.bit_length() - 1]

    all_nodes = (1 << len(graph.nodes)) - 1
    balls = {node: 1 << i for i, node in enumerate(graph.nodes)}
    farthest = {node: (node, 0) for node in graph.nodes}
    radius = 0
    while growing := [node for node in graph.nodes if balls[node] != all_nodes]:
        radius += 1
        wider_balls = dict(balls)
        for u in growing:
            ball = balls[u]
            for v in graph.successors[u]:
                ball |= balls[v]
            if ball == balls[u]:
                unreachable = last_node_in(all_nodes ^ ball)
                raise QuestionError(
                    f"the graph has no diameter, since no path leads from {u!r} to {unreachable!r}. "
                    "Ask about one component."
                )
            wider_balls[u] = ball
            if ball == all_nodes:
                farthest[u] = (last_node_in(ball ^ balls[u]), radius)
        balls = wider_balls
    for node, (other, distance) in farthest.items():
        steps.say("From node {node}, no node is farther than node {node}, at distance {value}.", node, other, distance)
    steps.say("The largest of these distances is {value}.", radius)
    return radius


@solver("search_from_every_node")
def search_from_every_node(graph: Graph, steps: Steps) -> int:
    """Find the diameter in edges, and show a breadth-first search from each node. On a large graph, show nothing."""
    diameter = widen_all_searches(graph, Steps())
    if len(graph.nodes) > _MOST_SEARCHES_SHOWN:
        steps.withhold()
        return diameter
    for start in graph.nodes:
        for distance, layer in enumerate(layers(graph.successors, start), 1):
            steps.say("At distance {value} from node {node}: {nodes}.", distance, start, layer)
    steps.say("The largest of these distances is {value}.", diameter)
    return diameter
