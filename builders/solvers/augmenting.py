"""Maximum flows and matchings, grown along augmenting paths."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from graphgauge.core.errors import QuestionError
from graphgauge.core.graph import Graph, Node, Weight
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps

from .weights import refuse_negative_weights


def _search(
    start: Node, onward: Callable[[Node], Iterable[Node]], is_goal: Callable[[Node], bool]
) -> tuple[list[Node], list[Node]]:
    """A shortest path to a goal (empty if there is none), and the nodes seen on the way."""
    came_from, queue = {start: start}, [start]
    for here in queue:
        for there in onward(here):
            if there not in came_from:
                came_from[there] = here
                queue.append(there)
                if is_goal(there):
                    path = [there]
                    while path[-1] != start:
                        path.append(came_from[path[-1]])
                    return path[::-1], queue
    return [], queue


@solver("edmonds_karp")
def edmonds_karp(graph: Graph, steps: Steps, source: Node, target: Node) -> Weight:
    if source == target:
        raise QuestionError(f"a flow needs two nodes, and {source!r} is both ends. Choose another target.")
    refuse_negative_weights(graph, "A capacity")
    spare = {node: dict(ends) for node, ends in graph.successors.items()}
    flow: Weight = 0
    while True:
        path, seen = _search(source, lambda u: [v for v, room in spare[u].items() if room], lambda v: v == target)
        if not path:
            break
        sent = min(spare[u][v] for u, v in pairwise(path))
        for u, v in pairwise(path):
            spare[u][v] -= sent
            spare[v][u] = spare[v].get(u, 0) + sent
        flow += sent
        steps.say("In the residual graph, {path} has room for {value}. The flow is now {value}.", path, sent, flow)
    steps.say("In the residual graph, node {node} reaches only {nodes}.", source, graph.in_order(seen))
    steps.say("So no more can be sent, and the maximum flow is {value}.", flow)
    return flow


@solver("augment_matching")
def augment_matching(graph: Graph, steps: Steps, left: Sequence[Node]) -> Solution:
    side = set(left)
    for u, v, *_ in graph.edges:
        if (u in side) == (v in side):
            raise QuestionError(
                f"the edge {(u, v)!r} has both ends on one side. Give as `left` one side of a bipartite graph."
            )
    partner: dict[Node, Node] = {}
    for start in left:
        path, _ = _search(
            start,
            lambda u: graph.successors[u] if u in side else [partner[u]],
            lambda v: v not in side and v not in partner,
        )
        pairs = list(zip(path[::2], path[1::2], strict=True))
        partner.update((v, u) for u, v in pairs)
        if len(pairs) == 1:
            steps.say("Match node {node} with its free neighbour {node}.", *path)
        elif pairs:
            steps.say("Switch the pairs along the alternating path {path}, which gives {edges}.", path, pairs)
        else:
            steps.say("No alternating path leads from node {node} to a free node, so it stays unmatched.", start)
    mate = {u: v for v, u in partner.items()}
    pairs = [(u, mate[u]) for u in left if u in mate]
    steps.say("So a maximum matching has the size {value}.", len(pairs))
    misses = [pairs[:-1] if pairs else [(graph.nodes[0], graph.nodes[-1])]]
    for at, ((a, b), (c, d)) in enumerate(pairwise(pairs)):
        if not graph.has_edge(a, d):
            misses.append([*pairs[:at], (a, d), (c, b), *pairs[at + 2 :]])
            break
    return Solution(pairs, expected=len(pairs), misses=misses)
