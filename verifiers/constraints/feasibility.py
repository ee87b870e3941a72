"""What makes an answer a solution at all, and what it then costs."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import Any

from graphgauge.plugin import Failure, Graph, Node, constraint, cost

Pairs = Sequence[Sequence[Node]]

_MOST_NAMED = 5


def _offenders(what: str, found: Iterable[object], feedback: str | None = None) -> Failure | None:
    if not (listed := list(found)):
        return None
    names = ("–".join(map(str, one[:2])) if isinstance(one, list | tuple) else str(one) for one in listed[:_MOST_NAMED])
    return Failure(f"{what}: {', '.join(names)}" + ", and more" * (len(listed) > _MOST_NAMED), feedback, len(listed))


def _each_once(named: Iterable[Node], wanted: Collection[Node]) -> Failure | None:
    counts, allowed = Counter(named), set(wanted)
    return (
        _offenders("these are left out", (node for node in wanted if node not in counts))
        or _offenders("these do not belong", (node for node in counts if node not in allowed))
        or _offenders("these come more than once", (node for node, count in counts.items() if count > 1))
    )


def _strangers(nodes: Collection[Node], graph: Graph) -> Failure | None:
    return _offenders("these are no nodes of the graph", sorted(set(nodes).difference(graph.nodes), key=str))


@constraint("is_clique")
def is_clique(nodes: Collection[Node], graph: Graph) -> Failure | None:
    listed = graph.in_order(nodes)
    apart = ((u, v) for at, u in enumerate(listed) for v in listed[:at] if not graph.has_edge(u, v))
    return _strangers(nodes, graph) or _offenders("no edge joins these", apart)


@constraint("is_independent")
def is_independent(nodes: Collection[Node], graph: Graph) -> Failure | None:
    inside = (edge for edge in graph.edges if edge[0] in nodes and edge[1] in nodes)
    return _strangers(nodes, graph) or _offenders("these edges join two of them", inside)


@constraint("covers_all_edges")
def covers_all_edges(nodes: Collection[Node], graph: Graph) -> Failure | None:
    bare = (edge for edge in graph.edges if edge[0] not in nodes and edge[1] not in nodes)
    return _strangers(nodes, graph) or _offenders("these edges have no end in it", bare)


@constraint("separates")
def separates(nodes: Collection[Node], graph: Graph, source: Node, target: Node) -> Failure | None:
    if source not in nodes or target in nodes:
        return Failure(f"it must hold {source}, and not {target}")
    return _strangers(nodes, graph)


@constraint("groups_each_node_once")
def groups_each_node_once(groups: Sequence[Sequence[Node]], graph: Graph) -> Failure | None:
    return _each_once((node for group in groups for node in group), graph.nodes)


@constraint("groups_hold_no_edge")
def groups_hold_no_edge(groups: Sequence[Sequence[Node]], graph: Graph) -> Failure | None:
    group_of = {node: at for at, group in enumerate(groups) for node in group}
    inside = (edge for edge in graph.edges if group_of.get(edge[0], -1) == group_of.get(edge[1]))
    return _offenders("these edges are inside a group", inside)


@constraint("same_groups")
def same_groups(answer: Sequence[Sequence[Node]], groups: Sequence[Sequence[Node]]) -> Failure | None:
    given, wanted = (Counter(map(frozenset, listed)) for listed in (answer, groups))
    off = (min(map(str, group)) for group in (given - wanted) + (wanted - given) if group)
    return _offenders("the groups of these nodes are wrong", dict.fromkeys(off), "these are not the right groups")


def _ring(tour: Sequence[Node]) -> list[Node]:
    """A tour may or may not repeat its first node at its end."""
    return list(tour[:-1] if len(tour) > 1 and tour[0] == tour[-1] else tour)


@constraint("is_tour")
def is_tour(tour: Sequence[Node], graph: Graph) -> Failure | None:
    ring = _ring(tour)
    absent = (hop for hop in pairwise(ring + ring[:1]) if not graph.has_edge(*hop))
    if failure := _each_once(ring, graph.nodes) or _offenders("these edges are not in the graph", absent):
        return failure
    claimed = getattr(tour, "total", None)
    if claimed is None or math.isclose(claimed, weight_of_tour(tour, graph), rel_tol=1e-6):
        return None
    return Failure("the total that is given is not the tour's")


@constraint("is_spanning_tree")
def is_spanning_tree(pairs: Pairs, graph: Graph) -> Failure | None:
    if len(pairs) != len(graph.nodes) - 1:
        return Failure(f"it has {len(pairs)} edges, and a tree of {len(graph.nodes)} nodes has one fewer than that")
    around = Graph(False, [*graph.nodes, *(end for pair in pairs for end in pair)], pairs).successors
    reached = {graph.nodes[0]}
    for node in (queue := [graph.nodes[0]]):
        queue += around[node].keys() - reached
        reached.update(around[node])
    return _offenders(f"it does not join {graph.nodes[0]} to these", (n for n in graph.nodes if n not in reached))


def _oriented(pairs: Pairs, first: Collection[Node]) -> list[tuple[Node, Node]]:
    """A pair may be written either way round."""
    inside = set(first)
    return [(u, v) if u in inside else (v, u) for u, v in pairs]


@constraint("maps_one_to_one")
def maps_one_to_one(pairs: Pairs, graph: Graph, first: Sequence[Node]) -> Failure | None:
    mapping, others = _oriented(pairs, first), set(graph.nodes).difference(first)
    images = [v for _, v in mapping]
    return _each_once((u for u, _ in mapping), first) or _each_once(images, graph.in_order(others.intersection(images)))


@constraint("keeps_edges")
def keeps_edges(pairs: Pairs, graph: Graph, first: Sequence[Node]) -> Failure | None:
    image, inside = dict(_oriented(pairs, first)), set(first)
    own = (edge for edge in graph.edges if edge[0] in inside)
    lost = (e for e in own if not (e[0] in image and e[1] in image and graph.has_edge(image[e[0]], image[e[1]])))
    return _offenders("these edges go to no edge", lost)


@cost("best_size")
def size(answer: Collection[Any], graph: Graph) -> int:
    return len(answer)


@cost("least_total_weight")
def total_weight(pairs: Pairs, graph: Graph) -> Any:
    return sum(graph.successors[u][v] for u, v in pairs) if all(graph.has_edge(u, v) for u, v in pairs) else None


@cost("least_tour_weight")
def weight_of_tour(tour: Sequence[Node], graph: Graph) -> Any:
    ring = _ring(tour)
    return total_weight(list(pairwise(ring + ring[:1])), graph)


@cost("least_cut_weight")
def weight_of_cut(nodes: Collection[Node], graph: Graph) -> Any:
    return sum(weight for u, v, weight in graph.weighted_edges() if (u in nodes) != (v in nodes))
