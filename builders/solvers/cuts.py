"""Minimum cuts and minimum spanning trees."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from graphgauge.plugin import (
    NO_SOLUTION,
    Canvas,
    Graph,
    Node,
    QuestionError,
    Sketch,
    Solution,
    Steps,
    shape,
    solver,
    trait,
)


def _crossing(graph: Graph, side: set[Node]) -> Any:
    return sum(w for u in side for v, w in graph.successors[u].items() if v not in side)


@shape("narrow_waist")
def narrow_waist(canvas: Canvas) -> Sketch:
    """Two to four edges join the part of `source` to that of `target`, each of which has many edges."""
    rng, n = canvas.rng, canvas.n
    cut = rng.integer(max(n // 3, 1), n - max(n // 3, 1))
    edges = canvas.connected_links(0, cut) + canvas.connected_links(cut, n - cut)
    edges += [(rng.integer(0, cut - 1), rng.integer(cut, n - 1)) for _ in range(rng.integer(2, 4))]
    degrees = Counter(end for edge in edges for end in edge)
    ends = [max(rng.sample(part, 3), key=degrees.__getitem__) for part in (range(cut), range(cut, n))]
    return Sketch(edges, {"source": ends[0], "target": ends[1]})


@solver("least_cut")
def least_cut(graph: Graph, steps: Steps, source: Node, target: Node) -> Solution:
    """What the source still reaches once no more flow can be sent."""
    if source == target or any(weight < 0 for *_, weight in graph.weighted_edges()):
        raise QuestionError("a cut needs two different nodes, and no weight below 0. Change the graph or the nodes.")
    spare: dict[Node, dict[Node, Any]] = {u: defaultdict(int, ends) for u, ends in graph.successors.items()}
    while True:
        came_from, queue = {source: source}, [source]
        for u in queue:
            new = [v for v, room in spare[u].items() if room and v not in came_from]
            came_from |= dict.fromkeys(new, u)
            queue += new
        if target not in came_from:
            break
        hops = [(came_from[target], target)]
        while hops[-1][0] != source:
            hops.append((came_from[hops[-1][0]], hops[-1][0]))
        room = min(spare[u][v] for u, v in hops)
        for u, v in hops:
            spare[u][v] -= room
            spare[v][u] += room
        steps.say("Send {value} along {path}.", room, [source, *(v for _, v in reversed(hops))])
    side = set(queue)
    total = _crossing(graph, side)
    steps.say(
        "Node {node} now reaches only {nodes}. The cut there has the weight {value}.",
        source,
        graph.in_order(side),
        total,
    )
    return Solution(side, expected=total, misses=[side | {target}])


@trait("greedy_finds_cut")
def greedy_finds_cut(graph: Graph, args: Mapping[str, Any], answer: set[Node]) -> bool:
    """By growing the source's side, each time by the node that is most strongly tied to it. Or by the target alone."""
    best, side = _crossing(graph, answer), set[Node]()
    ties: dict[Node, Any] = {args["source"]: 0}
    weight = 0
    while ties:
        node = max(ties, key=ties.__getitem__)
        side.add(node)
        weight += sum(graph.successors[node].values()) - 2 * ties.pop(node)
        if weight == best:
            return True
        for v, w in graph.successors[node].items():
            if v not in side and v != args["target"]:
                ties[v] = ties.get(v, 0) + w
    return bool(_crossing(graph, {args["target"]}) == best)


@solver("lightest_tree")
def lightest_tree(graph: Graph, steps: Steps) -> Any:
    """Prim's algorithm."""
    place, tree, joined = {node: at for at, node in enumerate(graph.nodes)}, [], set[Node]()
    heap: list[tuple[Any, int, int]] = [(0, 0, 0)]
    total = 0
    while heap:
        weight, before, at = heapq.heappop(heap)
        if (node := graph.nodes[at]) in joined:
            continue
        if joined:
            tree.append((graph.nodes[before], node))
            total += weight
            steps.say("The lightest edge out of the tree is {edge}, of weight {value}.", tree[-1], weight)
        joined.add(node)
        for other, w in graph.successors[node].items():
            heapq.heappush(heap, (w, at, place[other]))
    if len(joined) < len(place):
        steps.say("No edge leads on from {nodes}, so no tree spans the graph.", graph.in_order(joined))
        return NO_SOLUTION
    if not tree:
        raise QuestionError("a graph of one node has no edges to choose. Give a larger graph.")
    steps.say("The tree joins all the nodes, and has the weight {value}.", total)
    return Solution(tree, expected=total, misses=[tree[:-1] or tree * 2])
