"""Orders of the nodes: depth first, breadth first and topological."""

from graphgauge.core.answers import NO_SOLUTION, NoSolution
from graphgauge.core.graph import Graph, Node
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps

from .near_misses import moved_to_second, with_wrong_length


@solver("depth_first_search")
def depth_first_search(graph: Graph, steps: Steps, node: Node) -> Solution:
    """Find an order in which a depth-first search from a node visits all that it reaches."""
    steps.say("Start at node {node}.", node)
    order = [node]
    visited = {node}
    stack = [(node, iter(graph.successors[node]))]
    while stack:
        here, untried = stack[-1]
        there = next((v for v in untried if v not in visited), None)
        if there is not None:
            steps.say("From node {node}, go to its unvisited neighbour {node}.", here, there)
            order.append(there)
            visited.add(there)
            stack.append((there, iter(graph.successors[there])))
            continue
        stack.pop()
        if stack:
            parent, _ = stack[-1]
            steps.say("Node {node} has no unvisited neighbour, so go back to node {node}.", here, parent)
    steps.say("Node {node} has no unvisited neighbour, so the search ends.", node)
    return _traversal_solution(graph, order)


@solver("breadth_first_search")
def breadth_first_search(graph: Graph, steps: Steps, node: Node) -> Solution:
    """Find an order in which a breadth-first search from a node visits all that it reaches."""
    steps.say("Start at node {node}.", node)
    queue = [node]
    seen = {node}
    for here in queue:
        unseen = [v for v in graph.successors[here] if v not in seen]
        steps.say("Take node {node} from the queue, and add its unseen neighbours: {nodes}.", here, unseen)
        queue += unseen
        seen.update(unseen)
    return _traversal_solution(graph, queue)


def _traversal_solution(graph: Graph, order: list[Node]) -> Solution:
    """Return a search's order of visits as a solution, with near misses that no search could give."""
    misses = [with_wrong_length(order)]
    # No search visits a node second unless it is next to the start.
    if not_adjacent := [node for node in order[1:] if not graph.has_edge(order[0], node)]:
        misses.append(moved_to_second(order, not_adjacent[-1]))
    return Solution(order, expected=set(order), misses=misses)


@solver("kahn")
def kahn(graph: Graph, steps: Steps) -> Solution | NoSolution:
    """Find a topological order, in which every edge points forward, by Kahn's algorithm."""
    waiting_for = {node: len(predecessors) for node, predecessors in graph.predecessors.items()}
    order = [node for node, count in waiting_for.items() if not count]
    steps.say("No edge points to these nodes, so they are ready: {nodes}.", list(order))
    for here in order:
        for v in graph.successors[here]:
            waiting_for[v] -= 1
        ready = [v for v in graph.successors[here] if not waiting_for[v]]
        steps.say("Place node {node}. That makes ready: {nodes}.", here, ready)
        order += ready
    if stuck := [node for node, count in waiting_for.items() if count]:
        steps.say("Each of {nodes} waits for one of them, so the graph has a cycle and no such order.", stuck)
        return NO_SOLUTION
    misses = [with_wrong_length(order)]
    if graph.edges:
        # With its ends swapped, the first edge points backward.
        u, v, *_ = graph.edges[0]
        swapped = {u: v, v: u}
        misses.append([swapped.get(node, node) for node in order])
    return Solution(order, misses=misses)
