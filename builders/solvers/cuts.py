"""Minimum cuts. A cut parts the source's side from the target's, and weighs as much as the edges that cross it."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise

from graphgauge.plugin import Canvas, Graph, Node, QuestionError, Sketch, Solution, Steps, Weight, shape, solver, trait

# The source and the target are each the node with the most edges among this many random ones.
_CANDIDATES = 3


@solver("least_cut")
def least_cut(graph: Graph, steps: Steps, source: Node, target: Node) -> Solution:
    """Find the source's side of a minimum cut: what it still reaches once Edmonds-Karp can send no more flow."""
    if source == target or any(weight < 0 for *_, weight in graph.weighted_edges()):
        raise QuestionError("a cut needs two different nodes, and no weight below 0. Change the graph or the nodes.")
    # How much more can be sent from each node to each neighbour. Sending back undoes what was sent.
    residual = {node: dict(capacities) for node, capacities in graph.successors.items()}
    came_from = _search_with_room(residual, source)
    while target in came_from:
        path = [target]
        while path[0] != source:
            path.insert(0, came_from[path[0]])
        sent = min(residual[u][v] for u, v in pairwise(path))
        for u, v in pairwise(path):
            residual[u][v] -= sent
            residual[v][u] = residual[v].get(u, 0) + sent
        steps.say("Send {value} along {path}.", sent, path)
        came_from = _search_with_room(residual, source)
    side = set(came_from)
    total = _cut_weight(graph, side)
    steps.say(
        "Node {node} now reaches only {nodes}. The cut there has the weight {value}.",
        source,
        graph.in_order(side),
        total,
    )
    return Solution(side, expected=total, misses=[side | {target}])


@solver("show_cut_by_flow")
def show_cut_by_flow(graph: Graph, steps: Steps, source: Node, target: Node) -> Solution:
    """Find the source's side of a minimum cut, and show a flow as large as the cut, which proves it the lightest."""
    steps.say("Send flow along paths with room. An edge carries up to its weight, and sending back undoes a flow.")
    solution = least_cut(graph, steps, source, target)
    steps.say("The flow sent also adds up to {value}. It crosses every cut, so no cut is lighter.", solution.expected)
    return solution


def _search_with_room(residual: Mapping[Node, Mapping[Node, Weight]], source: Node) -> dict[Node, Node]:
    """Search breadth first along the edges that have room, and return the node from which each node was reached."""
    came_from = {source: source}
    queue = [source]
    for u in queue:
        for v, room in residual[u].items():
            if room and v not in came_from:
                came_from[v] = u
                queue.append(v)
    return came_from


def _cut_weight(graph: Graph, side: set[Node]) -> Weight:
    """Return the total weight of the edges that leave this set of nodes."""
    return sum(weight for u in side for v, weight in graph.successors[u].items() if v not in side)


@shape("narrow_waist")
def narrow_waist(canvas: Canvas) -> Sketch:
    """Draw two connected parts that two to four edges join. `source` and `target` are well-joined nodes of each."""
    rng = canvas.rng
    n = canvas.n
    smallest_part = max(n // 3, 1)
    boundary = rng.integer(smallest_part, n - smallest_part)
    edges = canvas.connected_links(0, boundary) + canvas.connected_links(boundary, n - boundary)
    for _ in range(rng.integer(2, 4)):
        edges.append((rng.integer(0, boundary - 1), rng.integer(boundary, n - 1)))
    degrees = Counter(end for edge in edges for end in edge)
    source = max(rng.sample(range(boundary), _CANDIDATES), key=degrees.__getitem__)
    target = max(rng.sample(range(boundary, n), _CANDIDATES), key=degrees.__getitem__)
    return Sketch(edges, {"source": source, "target": target})


@trait("greedy_finds_cut")
def greedy_finds_cut(graph: Graph, args: Mapping[str, Node], answer: set[Node]) -> bool:
    """Tell whether a simple rule finds a cut as light as the answer.

    One rule grows the source's side, each time by the node most heavily joined to it. The other cuts off the target.
    """
    target = args["target"]
    least_weight = _cut_weight(graph, answer)
    side: set[Node] = set()
    weight_to_side: dict[Node, Weight] = {args["source"]: 0}
    cut_weight: Weight = 0
    while weight_to_side:
        node = max(weight_to_side, key=weight_to_side.__getitem__)
        side.add(node)
        # The node's edges to the side no longer cross the cut, and its other edges now do.
        cut_weight += sum(graph.successors[node].values()) - 2 * weight_to_side.pop(node)
        if cut_weight == least_weight:
            return True
        for v, weight in graph.successors[node].items():
            if v not in side and v != target:
                weight_to_side[v] = weight_to_side.get(v, 0) + weight
    return _cut_weight(graph, {target}) == least_weight
