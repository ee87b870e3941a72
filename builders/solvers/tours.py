"""Paths that use every edge once, or every node."""

from graphgauge.core.answers import NO_SOLUTION, NoSolution
from graphgauge.core.errors import QuestionError
from graphgauge.core.graph import Graph, Node
from graphgauge.core.limits import Budget
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps

from .reachability import layers


def _euler_start(graph: Graph, steps: Steps) -> Node | None:
    """Where the degrees say that an Euler path must start, or None if they rule one out."""
    ends = graph.successors
    if graph.directed:
        surplus = {u: gap for u in graph.nodes if (gap := len(ends[u]) - len(graph.predecessors[u]))}
        if surplus:
            steps.say("Edges out minus edges in is not zero only at {table}.", surplus)
        else:
            steps.say("Every node has as many edges out as in.")
        possible = sorted(surplus.values()) in ([], [-1, 1])
        starts = [u for u, gap in surplus.items() if gap > 0]
    else:
        starts = [u for u in graph.nodes if (len(ends[u]) - (u in ends[u])) % 2]
        steps.say("The nodes with an odd number of edges to other nodes are: {nodes}.", starts)
        possible = len(starts) <= 2
    if not possible:
        steps.say("Only the two ends of a path can be out of balance, each by one edge, so there is no Euler path.")
        return None
    return starts[0] if starts else next(u for u in graph.nodes if ends[u])


@solver("hierholzer")
def hierholzer(graph: Graph, steps: Steps) -> list[Node] | NoSolution:
    if not graph.edges:
        raise QuestionError("the graph has no edges for an Euler path to follow. Give it at least one.")
    start = _euler_start(graph, steps)
    if start is None:
        return NO_SOLUTION
    unused = {node: dict(ends) for node, ends in graph.successors.items()}

    def walk(here: Node) -> list[Node]:
        trail = [here]
        while unused[here]:
            there = next(iter(unused[here]))
            del unused[here][there]
            if not graph.directed:
                unused[there].pop(here, None)
            trail.append(here := there)
        return trail

    ahead = walk(start)
    steps.say("Start at node {node}, and follow unused edges until none leads on: {path}.", start, list(ahead))
    ahead.reverse()
    path: list[Node] = []
    while ahead:
        if unused[ahead[-1]]:
            loop = walk(ahead.pop())
            steps.say("Node {node} still has unused edges, so splice in the loop {path}.", loop[0], loop)
            ahead += reversed(loop)
        else:
            path.append(ahead.pop())
    if len(path) <= len(graph.edges):
        steps.say("The other edges are not connected to these, so there is no Euler path.")
        return NO_SOLUTION
    steps.say("The path now uses every edge, {value} in all.", len(graph.edges))
    return path


@solver("backtrack_hamilton")
def backtrack_hamilton(graph: Graph, steps: Steps) -> Solution | NoSolution:
    """Search depth first, trying the node with the fewest ways on first. Dead ends are left out of the steps."""
    path = _hamilton_path(graph)
    if path is None:
        steps.say("From every start, every way of going on gets stuck before it has visited all the nodes.")
        return NO_SOLUTION
    steps.say("Start at node {node}.", path[0])
    visited = {path[0]}
    for at, there in enumerate(path[1:]):
        options = [v for v in graph.successors[path[at]] if v not in visited]
        steps.say("The unvisited neighbours of node {node} are {nodes}. Go to node {node}.", path[at], options, there)
        visited.add(there)
    steps.say("The path now holds every node, {value} in all.", len(path))
    misses = [path[:-1] or path * 2]
    if far := [node for node in path[1:] if not graph.has_edge(path[0], node)]:
        misses.append([path[0], far[0], *(node for node in path[1:] if node != far[0])])
    return Solution(path, misses=misses)


def _hamilton_path(graph: Graph) -> list[Node] | None:
    budget = Budget("the search for a Hamilton path")
    n, place = len(graph.nodes), {node: at for at, node in enumerate(graph.nodes)}
    out = [sum(1 << place[v] for v in graph.successors[u] if v != u) for u in graph.nodes]
    into = [sum(1 << place[v] for v in graph.predecessors[u] if v != u) for u in graph.nodes]
    ends = [[place[v] for v in graph.successors[u]] for u in graph.nodes]

    def moves(here: int, left: int) -> list[int]:
        """The nodes to try next, best last. None, if some node could no longer be entered or left."""
        rest = [v for v in range(n) if left >> v & 1]
        budget.spend(len(rest) + 1)
        last = 0
        for v in rest:
            ways_in, ways_out = into[v] & (left | 1 << here), out[v] & left
            last += not ways_out or (ways_in | ways_out).bit_count() == 1
            if not ways_in or last > 1:
                return []
        options = [v for v in ends[here] if left >> v & 1]
        return sorted(options, key=lambda v: (-(into[v] & left).bit_count(), -(out[v] & left).bit_count()))

    failed: set[tuple[int, int]] = set()
    for start in sorted(range(n), key=lambda v: into[v].bit_count()):
        budget.spend(n)
        if sum(map(len, layers(graph.successors, graph.nodes[start]))) < n - 1:
            continue
        left = (1 << n) - 1 - (1 << start)
        stack = [(start, moves(start, left))]
        while stack and left:
            here, options = stack[-1]
            if not options:
                failed.add((here, left))
                left |= 1 << stack.pop()[0]
            elif (there := options.pop(), left ^ 1 << there) not in failed:
                left ^= 1 << there
                stack.append((there, moves(there, left)))
        if stack:
            return [graph.nodes[at] for at, _ in stack]
    return None
