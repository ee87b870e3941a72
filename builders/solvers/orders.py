"""Orders of the nodes: depth first, breadth first and topological."""

from graphgauge.core.answers import NO_SOLUTION, NoSolution
from graphgauge.core.graph import Graph, Node
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps


def _traversal(graph: Graph, order: list[Node]) -> Solution:
    misses = [order[:-1] or order * 2]
    # No search visits a node second unless it is next to the start.
    if far := [node for node in order[1:] if not graph.has_edge(order[0], node)]:
        misses.append([order[0], far[-1], *(node for node in order[1:] if node != far[-1])])
    return Solution(order, expected=set(order), misses=misses)


@solver("depth_first_search")
def depth_first_search(graph: Graph, steps: Steps, node: Node) -> Solution:
    steps.say("Start at node {node}.", node)
    visited = {node: None}
    stack = [(node, iter(graph.successors[node]))]
    while stack:
        here, ends = stack[-1]
        there = next((v for v in ends if v not in visited), None)
        if there is not None:
            steps.say("From node {node}, go to its unvisited neighbour {node}.", here, there)
            visited[there] = None
            stack.append((there, iter(graph.successors[there])))
            continue
        stack.pop()
        if stack:
            steps.say("Node {node} has no unvisited neighbour, so go back to node {node}.", here, stack[-1][0])
    steps.say("Node {node} has no unvisited neighbour, so the search ends.", node)
    return _traversal(graph, list(visited))


@solver("breadth_first_search")
def breadth_first_search(graph: Graph, steps: Steps, node: Node) -> Solution:
    steps.say("Start at node {node}.", node)
    queue, seen = [node], {node}
    for here in queue:
        new = [v for v in graph.successors[here] if v not in seen]
        steps.say("Take node {node} from the queue, and add its unseen neighbours: {nodes}.", here, new)
        queue += new
        seen.update(new)
    return _traversal(graph, queue)


@solver("kahn")
def kahn(graph: Graph, steps: Steps) -> Solution | NoSolution:
    waiting = {node: len(before) for node, before in graph.predecessors.items()}
    order = [node for node, count in waiting.items() if not count]
    steps.say("No edge points to these nodes, so they are ready: {nodes}.", list(order))
    for here in order:
        for v in graph.successors[here]:
            waiting[v] -= 1
        ready = [v for v in graph.successors[here] if not waiting[v]]
        steps.say("Place node {node}. That makes ready: {nodes}.", here, ready)
        order += ready
    if stuck := [node for node, count in waiting.items() if count]:
        steps.say("Each of {nodes} waits for one of them, so the graph has a cycle and no such order.", stuck)
        return NO_SOLUTION
    misses = [order[:-1] or order * 2]
    for u, v, *_ in graph.edges[:1]:
        misses.append([v if node == u else u if node == v else node for node in order])
    return Solution(order, misses=misses)
