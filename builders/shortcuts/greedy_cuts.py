"""Guesses at the source's side of a lightest cut, none of which sends any flow."""

from collections.abc import Callable, Iterable, Sequence

from graphgauge.plugin import Given, Graph, Node, Weight, shortcut

#: Scores a node, given the weight of its edges to a growing side. The highest joins that side next.
Score = Callable[[Node, Weight], Weight]

# Divided by the number of nodes, this is how many cuts are improved.
_EFFORT = 5_000
_MOST_PASSES = 10
# An edge is heavy from this share of the heaviest one's weight.
_HEAVY = 0.6


@shortcut("cut_round_one_end")
def cut_round_one_end(given: Given) -> set[Node]:
    """Cut off the source or the target alone, whichever is lighter."""
    return _lightest(given.graph, [{given.args["source"]}, set(given.graph.nodes) - {given.args["target"]}])


@shortcut("cut_at_a_distance")
def cut_at_a_distance(given: Given) -> set[Node]:
    """Take the lightest cut at some number of edges from the source or the target, or halfway between them."""
    return _lightest(given.graph, _sides_by_distance(given))


@shortcut("cut_by_heaviest_pull")
def cut_by_heaviest_pull(given: Given) -> set[Node]:
    """Grow either end's side by the node most heavily joined to it, and keep the lightest cut on the way."""
    return _grown_from_either_end(given, lambda node, pull: pull)


@shortcut("cut_by_lightest_step")
def cut_by_lightest_step(given: Given) -> set[Node]:
    """Grow either end's side by the neighbour that leaves the lightest cut, and keep the lightest cut on the way."""
    strength = {node: sum(around.values()) for node, around in given.graph.successors.items()}
    return _grown_from_either_end(given, lambda node, pull: 2 * pull - strength[node])


@shortcut("cut_by_heaviest_edges")
def cut_by_heaviest_edges(given: Given) -> set[Node]:
    """Merge the ends of each edge, the heaviest first, unless that would put the source with the target."""
    source = given.args["source"]
    target = given.args["target"]
    part = {node: {node} for node in given.graph.nodes}
    for u, v, _ in sorted(given.graph.weighted_edges(), key=lambda edge: -edge[2]):
        smaller, larger = sorted((part[u], part[v]), key=len)
        if smaller is not larger and not all(end in smaller or end in larger for end in (source, target)):
            larger |= smaller
            part.update(dict.fromkeys(smaller, larger))
    return part[source]


@shortcut("cut_by_votes")
def cut_by_votes(given: Given) -> set[Node]:
    """Grow both sides at once: the node on which their pulls differ most joins the side that pulls harder."""
    graph = given.graph
    source = given.args["source"]
    target = given.args["target"]
    #: For each node without a side, the weight of its edges to the source's side less that to the target's.
    lead: dict[Node, Weight] = {node: 0 for node in graph.nodes if node not in (source, target)}
    side = {source}

    def settle(node: Node, sign: int) -> None:
        for other, weight in graph.successors[node].items():
            if other in lead:
                lead[other] += sign * weight

    settle(source, 1)
    settle(target, -1)
    while lead:
        node = max(lead, key=lambda node: max(lead[node], -lead[node]))
        if lead.pop(node) > 0:
            side.add(node)
        settle(node, 1 if node in side else -1)
    return side


@shortcut("cut_by_moving_nodes")
def cut_by_moving_nodes(given: Given) -> set[Node]:
    """Start from each of the other guesses, and move nodes to the side that pulls them harder. Keep the lightest."""
    graph = given.graph
    source = given.args["source"]
    ends = (source, given.args["target"])
    rules = (cut_by_votes, cut_by_heaviest_edges, cut_by_heaviest_pull, cut_by_lightest_step)
    guesses = [rule(given) for rule in rules]
    movable = [frozenset([node]) for node in graph.nodes if node not in ends]
    starts = [*guesses, *_sides_by_distance(given)[::-1]][: max(1, _EFFORT // len(graph.nodes))]
    return _lightest(graph, (_settled(graph, side, movable[::step]) for side in starts for step in (1, -1)))


@shortcut("cut_by_moving_clumps")
def cut_by_moving_clumps(given: Given) -> set[Node]:
    """Start from the votes or from halfway, and move whole clumps of heavy edges to the side that pulls harder."""
    graph = given.graph
    ends = (given.args["source"], given.args["target"])
    edges = graph.weighted_edges()
    heaviest = max((weight for _, _, weight in edges), default=0)
    clumps = {node: {node} for node in graph.nodes if node not in ends}
    for u, v, weight in edges:
        if weight >= _HEAVY * heaviest and u in clumps and v in clumps:
            merged = clumps[u] | clumps[v]
            clumps.update(dict.fromkeys(merged, merged))
    movable = list(dict.fromkeys(map(frozenset, clumps.values())))
    starts = [cut_by_votes(given), *_sides_by_distance(given)[-2:]]
    return _lightest(graph, (_settled(graph, side, movable) for side in starts))


def _settled(graph: Graph, start: set[Node], movable: Sequence[frozenset[Node]]) -> set[Node]:
    """Put each group in turn on the side that has more of its edges' weight, until none moves. A tie takes it out."""
    side = set(start)
    for _ in range(_MOST_PASSES):
        before = set(side)
        for group in movable:
            leaving = (edge for node in group for edge in graph.successors[node].items() if edge[0] not in group)
            if sum(weight if other in side else -weight for other, weight in leaving) > 0:
                side |= group
            else:
                side -= group
        if side == before:
            break
    return side


def _sides_by_distance(given: Given) -> list[set[Node]]:
    """List the source's sides of the cuts at each distance from either end, and last of those halfway between them."""
    graph = given.graph
    target = given.args["target"]
    from_source = _distances(graph, given.args["source"])
    from_target = _distances(graph, target)
    sides = []
    for radius in range(from_source.get(target, 1)):
        sides.append({node for node, distance in from_source.items() if distance <= radius})
        sides.append({node for node in from_source if from_target.get(node, radius + 1) > radius})
    for lead in (0, 1):
        nearer = {node for node, distance in from_source.items() if distance < from_target.get(node, 0) + lead}
        sides.append((nearer | {given.args["source"]}) - {target})
    return sides


def _lightest(graph: Graph, sides: Iterable[set[Node]]) -> set[Node]:
    edges = graph.weighted_edges()
    return min(sides, key=lambda side: sum(weight for u, v, weight in edges if (u in side) != (v in side)))


def _distances(graph: Graph, start: Node) -> dict[Node, int]:
    distances = {start: 0}
    queue = [start]
    for node in queue:
        for other in graph.successors[node]:
            if other not in distances:
                distances[other] = distances[node] + 1
                queue.append(other)
    return distances


def _grown_from_either_end(given: Given, score: Score) -> set[Node]:
    graph = given.graph
    source_side = _grown(graph, given.args["source"], given.args["target"], score)
    target_side = _grown(graph, given.args["target"], given.args["source"], score)
    return _lightest(graph, [source_side, set(graph.nodes) - target_side])


def _grown(graph: Graph, start: Node, other_end: Node, score: Score) -> set[Node]:
    """Add one node after another to the start's side, and return the side whose cut was the lightest."""
    #: The nodes in the order of joining, each with the weight of the cut once it has.
    cut_after: dict[Node, Weight] = {}
    pull: dict[Node, Weight] = {start: 0}
    scores = dict(pull)
    cut: Weight = 0
    while scores:
        node = max(scores, key=scores.__getitem__)
        del scores[node]
        cut += sum(graph.successors[node].values()) - 2 * pull[node]
        cut_after[node] = cut
        for other, weight in graph.successors[node].items():
            if other not in cut_after and other != other_end:
                pull[other] = pull.get(other, 0) + weight
                scores[other] = score(other, pull[other])
    order = list(cut_after)
    return set(order[: order.index(min(order, key=cut_after.__getitem__)) + 1])
