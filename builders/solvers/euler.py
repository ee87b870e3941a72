"""Euler paths, which use every edge exactly once."""

from graphgauge.core.answers import NO_SOLUTION, NoSolution
from graphgauge.core.errors import QuestionError
from graphgauge.core.graph import Adjacency, Graph, Node
from graphgauge.core.roles import solver
from graphgauge.core.solution import Steps


@solver("hierholzer")
def hierholzer(graph: Graph, steps: Steps) -> list[Node] | NoSolution:
    """Find an Euler path by Hierholzer's algorithm: walk until stuck, and then splice in loops of unused edges."""
    if not graph.edges:
        raise QuestionError("the graph has no edges for an Euler path to follow. Give it at least one.")
    start = _euler_start(graph, steps)
    if start is None:
        return NO_SOLUTION
    unused = {node: dict(neighbors) for node, neighbors in graph.successors.items()}
    first_trail = _walk_until_stuck(unused, start, graph.directed)
    steps.say("Start at node {node}, and follow unused edges until none leads on: {path}.", start, first_trail)
    # The nodes that the path has yet to pass, with the next one last.
    ahead = first_trail[::-1]
    path: list[Node] = []
    while ahead:
        node = ahead.pop()
        if unused[node]:
            loop = _walk_until_stuck(unused, node, graph.directed)
            steps.say("Node {node} still has unused edges, so splice in the loop {path}.", node, loop)
            ahead += reversed(loop)
        else:
            path.append(node)
    if len(path) <= len(graph.edges):
        steps.say("The other edges are not connected to these, so there is no Euler path.")
        return NO_SOLUTION
    steps.say("The path now uses every edge, {value} in all.", len(graph.edges))
    return path


def _euler_start(graph: Graph, steps: Steps) -> Node | None:
    """Return a node at which the degrees let an Euler path start, or None if they rule such a path out."""
    if graph.directed:
        surplus = _surplus_of_edges_out(graph)
        if surplus:
            steps.say("Edges out minus edges in is not zero only at {table}.", surplus)
        else:
            steps.say("Every node has as many edges out as in.")
        possible = sorted(surplus.values()) in ([], [-1, 1])
        starts = [node for node, count in surplus.items() if count > 0]
    else:
        starts = [node for node, neighbors in graph.successors.items() if len(neighbors.keys() - {node}) % 2]
        steps.say("The nodes with an odd number of edges to other nodes are: {nodes}.", starts)
        possible = len(starts) <= 2
    if not possible:
        steps.say("Only the two ends of a path can be out of balance, each by one edge, so there is no Euler path.")
        return None
    if starts:
        return starts[0]
    return next(node for node in graph.nodes if graph.successors[node])


def _surplus_of_edges_out(graph: Graph) -> dict[Node, int]:
    """Return the edges out minus the edges in, for each node at which that is not zero."""
    surplus = {node: len(graph.successors[node]) - len(graph.predecessors[node]) for node in graph.nodes}
    return {node: count for node, count in surplus.items() if count}


def _walk_until_stuck(unused: Adjacency, start: Node, directed: bool) -> list[Node]:
    """Follow unused edges until none leads on, remove them from `unused`, and return the nodes passed."""
    trail = [start]
    here = start
    while unused[here]:
        there = next(iter(unused[here]))
        del unused[here][there]
        if not directed:
            unused[there].pop(here, None)
        trail.append(there)
        here = there
    return trail
