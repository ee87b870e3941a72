"""The closeness of a walk: its ends, its steps that are edges, and its weight. A step that is no edge is a jump."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import cast

from graphgauge.core.answers import Route, RouteWithTotal
from graphgauge.core.constraint_types import Mended
from graphgauge.core.graph import Graph, Node, Weight
from graphgauge.core.item import Item

from .gaps import HALF, as_a_round_trip, beyond_trivial, gap_closed, graph_of, right_size, share_of_non_edges
from .numbers import by_error

#: What each step that may be taken costs.
Legs = Mapping[tuple[Node, Node], Weight]


def to_start(order: Sequence[Node], item: Item, node: Node) -> Mended:
    """Put the first node in front of a walk that lacks it. A walk without a step is not close."""
    if order and order[0] == node:
        return Mended(1.0, order)
    return Mended(HALF if len(order) > 1 else 0.0, _with_nodes(order, [node, *order]))


def to_end(order: Sequence[Node], item: Item, node: Node) -> Mended:
    """Join a walk's valid start to its valid way to the last node, and count the nodes that this takes.

    Any walk gets to its end by one jump, so it is the length of the jump that counts. One from end to end is trivial.
    """
    graph = graph_of(item)
    if len(order) < 2:
        return Mended(float(list(order) == [node]), order)
    walk = list(order) if order[-1] == node else [*order, node]
    jumps = [at for at, step in enumerate(pairwise(walk)) if not graph.has_edge(*step)]
    if order[-1] != node:
        jumps.append(len(order) - 1)
    if not jumps:
        return Mended(1.0, order)
    head, tail = walk[: jumps[0] + 1], walk[jumps[-1] + 1 :]
    stored = list(_stored_walk(item))
    if head[-1] in stored and tail[0] in stored[stored.index(head[-1]) + 1 :]:
        bridge = stored[stored.index(head[-1]) : stored.index(tail[0]) + 1]
        whole_way = stored
    else:
        bridge = _fewest_steps(graph, head[-1], tail[0])
        whole_way = _fewest_steps(graph, walk[0], node)
    if not 0 < len(bridge) < len(whole_way):
        return Mended(0.0, order)
    lacking = max(1, len(bridge) - 2 + len(walk) - len(order))
    return Mended(gap_closed(lacking, len(whole_way) - 2), _with_nodes(order, [*head[:-1], *bridge, *tail[1:]]))


def to_edges_followed(order: Sequence[Node], item: Item) -> float:
    """Count the jumps, against those of as many random steps. Steps beyond the stored answer's number excuse none."""
    graph = graph_of(item)
    steps = min(len(order), right_size(item)) - 1
    listed = list(graph.nodes)
    trivial = [listed, listed[::-1]] if len(order) == len(listed) else []
    return beyond_trivial(list(order), lambda walk: _jumps(walk, graph), trivial, steps * share_of_non_edges(graph))


def to_each_edge_once(order: Sequence[Node], item: Item) -> float:
    """Count the edges that are left out and the steps too many. The edges as they are listed are a trivial walk."""
    graph = graph_of(item)
    edges = set(map(graph.ends_of, graph.edges))

    def faults_of(walk: Sequence[Node]) -> int:
        used = edges.intersection(map(graph.ends_of, pairwise(walk)))
        return max(len(edges), len(walk) - 1) - len(used)

    pasted = [end for edge in graph.edges for end in edge[:2]]
    return beyond_trivial(list(order), faults_of, [pasted], len(edges) / 2)


def to_a_cycle(order: Sequence[Node], item: Item) -> float:
    """Return how close a sequence is to the stored cycle. Any path lacks just one step, so that is not paid."""
    return _along_the_stored_walk(as_a_round_trip(order), as_a_round_trip(_stored_walk(item)), graph_of(item))


def to_weight(path: Sequence[Node], item: Item, weight: float) -> float:
    """Return how close a path's weight is to `weight`. A total that is not the path's costs up to a half of that."""
    legs = {(u, v): cost for u, onward in graph_of(item).successors.items() for v, cost in onward.items()}
    closeness = to_least_cost(path, item, legs, weight)
    claimed = path.total if isinstance(path, Route) else None
    if claimed is None:
        return closeness
    total = Fraction(sum(legs.get(leg, 0) for leg in pairwise(path)))
    return closeness * (HALF + HALF * by_error(abs(claimed - total), total))


def to_a_total(path: Sequence[Node], item: Item) -> float:
    """Return a half for a path that lacks its total."""
    return HALF if isinstance(path, RouteWithTotal) and path.total is None else 1.0


def to_legs_followed(route: Sequence[Node], item: Item, legs: Legs) -> float:
    """Count the steps that are not among the `legs`."""
    return gap_closed(sum(leg not in legs for leg in pairwise(route)), right_size(item) / 2)


def to_least_cost(route: Sequence[Node], item: Item, legs: Legs, optimum: float) -> float:
    """Return how close a route's cost is to the least. Twice that is trivial, as is one step from end to end.

    A jump counts as two of the costliest legs, so leaving out a node never makes a route cheaper.
    """
    if len(route) < 2 or not legs:
        return 0.0
    jump = 2 * max(legs.values())
    cost = sum(legs.get(leg, jump) for leg in pairwise(route))
    excess = abs(float(cost) - optimum)
    trivial = optimum
    direct = float(legs.get((route[0], route[-1]), 0)) - optimum
    if direct > 0:
        if excess >= direct:
            return 0.0
        trivial = min(trivial, direct)
    return gap_closed(excess, trivial, unit=optimum / max(1, right_size(item)) / 2)


def _fewest_steps(graph: Graph, source: Node, target: Node) -> list[Node]:
    """List the nodes of a path with the fewest edges, or none if there is no path."""
    parents = {source: source}
    queue = [source]
    for node in queue:
        onward = [other for other in graph.successors.get(node, ()) if other not in parents]
        parents.update(dict.fromkeys(onward, node))
        queue += onward
    if target not in parents:
        return []
    path = [target]
    while path[-1] != source:
        path.append(parents[path[-1]])
    return path[::-1]


def _jumps(walk: Sequence[Node], graph: Graph) -> int:
    return sum(not graph.has_edge(u, v) for u, v in pairwise(walk))


def _along_the_stored_walk(walk: Sequence[Node], stored: Sequence[Node], graph: Graph) -> float:
    """Count the stored walk's steps that a walk lacks, or its steps beside those if they are more."""
    taken = Counter(map(graph.ends_of, pairwise(walk)))
    wanted = Counter(map(graph.ends_of, pairwise(stored)))
    shared = (taken & wanted).total()
    return gap_closed(max(taken.total(), wanted.total()) - shared, wanted.total() - 1)


def _stored_walk(item: Item) -> Sequence[Node]:
    return cast(Sequence[Node], item.answer)


def _with_nodes(walk: Sequence[Node], nodes: list[Node]) -> Sequence[Node]:
    """Return other nodes as the same kind of walk, with the total that was claimed for it."""
    return type(walk)(nodes, walk.total) if isinstance(walk, Route) else nodes
