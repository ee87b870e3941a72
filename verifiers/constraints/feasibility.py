"""The constraints of the suite `frontier`: what makes an answer a solution at all, and what it then costs.

They use only the plug-in API.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence, Sized
from itertools import pairwise

from graphgauge.verifiers.closeness.costs import to_best_size, to_least_cut, to_least_weight
from graphgauge.verifiers.closeness.edge_sets import to_a_spanning_tree
from graphgauge.verifiers.closeness.groups import to_a_colouring, to_a_partition, to_groups
from graphgauge.verifiers.closeness.mappings import to_kept_edges, to_one_to_one
from graphgauge.verifiers.closeness.selections import to_a_clique, to_a_vertex_cover, to_independence, to_one_side
from graphgauge.verifiers.closeness.tours import to_a_tour, to_least_tour

from graphgauge.plugin import Failure, Graph, Node, Weight, constraint, cost

Pairs = Sequence[Sequence[Node]]
Groups = Sequence[Sequence[Node]]
#: A node or an edge that a failure names.
Offender = Node | Sequence[Node]

_MOST_NAMED = 5
# A sum of decimal weights may be rounded in its last digits.
_ROUNDING = 1e-6


def _failure_naming(what: str, offenders: Iterable[Offender], feedback: str | None = None) -> Failure | None:
    """Return a failure that says what is wrong and names the first few offenders, or None if there are none."""
    listed = list(offenders)
    if not listed:
        return None
    names = [_name_of(offender) for offender in listed[:_MOST_NAMED]]
    if len(listed) > _MOST_NAMED:
        names.append("and more")
    return Failure(f"{what}: {', '.join(names)}", feedback, len(listed))


def _name_of(offender: Offender) -> str:
    """Write a node as its name, and an edge as "0–1"."""
    if isinstance(offender, list | tuple):
        return f"{offender[0]}–{offender[1]}"
    return str(offender)


def _each_once(named: Iterable[Node], wanted: Collection[Node]) -> Failure | None:
    """Check that each wanted node is named exactly once, and that no other node is."""
    counts = Counter(named)
    allowed = set(wanted)
    return (
        _failure_naming("these are left out", (node for node in wanted if node not in counts))
        or _failure_naming("these do not belong", (node for node in counts if node not in allowed))
        or _failure_naming("these come more than once", (node for node, count in counts.items() if count > 1))
    )


def _all_in_graph(nodes: Collection[Node], graph: Graph) -> Failure | None:
    """Check that the graph has each of these nodes."""
    unknown = sorted(set(nodes).difference(graph.nodes), key=str)
    return _failure_naming("these are no nodes of the graph", unknown)


@constraint("is_clique", closeness=to_a_clique)
def is_clique(nodes: Collection[Node], graph: Graph) -> Failure | None:
    """Check that an edge joins every two of the nodes."""
    listed = graph.in_order(nodes)
    apart = ((u, v) for at, u in enumerate(listed) for v in listed[:at] if not graph.has_edge(u, v))
    return _all_in_graph(nodes, graph) or _failure_naming("no edge joins these", apart)


@constraint("is_independent", closeness=to_independence)
def is_independent(nodes: Collection[Node], graph: Graph) -> Failure | None:
    """Check that no edge joins two of the nodes."""
    inside = (edge for edge in graph.edges if edge[0] in nodes and edge[1] in nodes)
    return _all_in_graph(nodes, graph) or _failure_naming("these edges join two of them", inside)


@constraint("covers_all_edges", closeness=to_a_vertex_cover)
def covers_all_edges(nodes: Collection[Node], graph: Graph) -> Failure | None:
    """Check that every edge has an end among the nodes."""
    uncovered = (edge for edge in graph.edges if edge[0] not in nodes and edge[1] not in nodes)
    return _all_in_graph(nodes, graph) or _failure_naming("these edges have no end in it", uncovered)


@constraint("separates", closeness=to_one_side)
def separates(nodes: Collection[Node], graph: Graph, source: Node, target: Node) -> Failure | None:
    """Check that the nodes are one side of a cut: they hold the source, and not the target."""
    if source not in nodes or target in nodes:
        return Failure(f"it must hold {source}, and not {target}")
    return _all_in_graph(nodes, graph)


@constraint("groups_each_node_once", closeness=to_a_partition)
def groups_each_node_once(groups: Groups, graph: Graph) -> Failure | None:
    """Check that every node of the graph is in exactly one group."""
    return _each_once((node for group in groups for node in group), graph.nodes)


@constraint("groups_hold_no_edge", closeness=to_a_colouring)
def groups_hold_no_edge(groups: Groups, graph: Graph) -> Failure | None:
    """Check that no edge joins two nodes of one group, as in a proper colouring."""
    group_of = {node: number for number, group in enumerate(groups) for node in group}
    inside = (edge for edge in graph.edges if edge[0] in group_of and group_of[edge[0]] == group_of.get(edge[1]))
    return _failure_naming("these edges are inside a group", inside)


@constraint("same_groups", closeness=to_groups)
def same_groups(answer: Groups, groups: Groups) -> Failure | None:
    """Check that the answer holds these groups and no others, in any order. An empty group is ignored."""
    given = Counter(map(frozenset, answer))
    wanted = Counter(map(frozenset, groups))
    wrong_groups = (given - wanted) + (wanted - given)
    one_of_each = dict.fromkeys(min(map(str, group)) for group in wrong_groups if group)
    return _failure_naming("the groups of these nodes are wrong", one_of_each, "these are not the right groups")


def _stops_of(tour: Sequence[Node]) -> list[Node]:
    """List the nodes of a tour, without the repeat of its first node with which it may end."""
    if len(tour) > 1 and tour[0] == tour[-1]:
        return list(tour[:-1])
    return list(tour)


def _edges_around(stops: list[Node]) -> list[tuple[Node, Node]]:
    """Pair each stop with the next, and the last with the first."""
    return list(pairwise(stops + stops[:1]))


def _sum_of_weights(edges: Pairs, graph: Graph) -> Weight:
    """Add up the weights of edges that are all in the graph."""
    return sum(graph.successors[u][v] for u, v in edges)


@constraint("is_tour", closeness=to_a_tour)
def is_tour(tour: Sequence[Node], graph: Graph) -> Failure | None:
    """Check that the sequence is a cycle through every node, and that any total given with it is its weight."""
    stops = _stops_of(tour)
    edges = _edges_around(stops)
    absent = (edge for edge in edges if not graph.has_edge(*edge))
    failure = _each_once(stops, graph.nodes) or _failure_naming("these edges are not in the graph", absent)
    if failure:
        return failure
    claimed = getattr(tour, "total", None)
    if claimed is None or math.isclose(claimed, _sum_of_weights(edges, graph), rel_tol=_ROUNDING):
        return None
    return Failure("the total that is given is not the tour's")


@constraint("is_spanning_tree", closeness=to_a_spanning_tree)
def is_spanning_tree(pairs: Pairs, graph: Graph) -> Failure | None:
    """Check that the pairs join all the graph's nodes, and close no cycle. They need not be edges of the graph."""
    if len(pairs) != len(graph.nodes) - 1:
        return Failure(f"it has {len(pairs)} edges, and a tree of {len(graph.nodes)} nodes has one fewer than that")
    ends = [end for pair in pairs for end in pair]
    neighbours = Graph(directed=False, nodes=[*graph.nodes, *ends], edges=pairs).successors
    root = graph.nodes[0]
    reached = {root}
    queue = [root]
    for node in queue:
        queue += neighbours[node].keys() - reached
        reached.update(neighbours[node])
    cut_off = (node for node in graph.nodes if node not in reached)
    return _failure_naming(f"it does not join {root} to these", cut_off)


def _oriented(pairs: Pairs, first: Collection[Node]) -> list[tuple[Node, Node]]:
    """Turn each pair so that it starts with its node in `first`, since a reply may write it either way round."""
    inside = set(first)
    return [(u, v) if u in inside else (v, u) for u, v in pairs]


@constraint("maps_one_to_one", closeness=to_one_to_one)
def maps_one_to_one(pairs: Pairs, graph: Graph, first: Sequence[Node]) -> Failure | None:
    """Check that the pairs give each node in `first` its own partner among the graph's other nodes."""
    mapping = _oriented(pairs, first)
    if failure := _each_once((node for node, _ in mapping), first):
        return failure
    partners = [partner for _, partner in mapping]
    allowed_partners = graph.in_order(set(partners).difference(first))
    return _each_once(partners, allowed_partners)


@constraint("keeps_edges", closeness=to_kept_edges)
def keeps_edges(pairs: Pairs, graph: Graph, first: Sequence[Node]) -> Failure | None:
    """Check that the pairs, as a mapping, take every edge among the nodes in `first` to an edge."""
    partner = dict(_oriented(pairs, first))
    inside = set(first)

    def is_kept(u: Node, v: Node) -> bool:
        return u in partner and v in partner and graph.has_edge(partner[u], partner[v])

    lost = (edge for edge in graph.edges if edge[0] in inside and not is_kept(edge[0], edge[1]))
    return _failure_naming("these edges go to no edge", lost)


@cost("best_size", closeness=to_best_size)
def size(answer: Sized, graph: Graph) -> int:
    """Return the number of entries in the answer."""
    return len(answer)


@cost("least_total_weight", closeness=to_least_weight)
def total_weight(pairs: Pairs, graph: Graph) -> Weight | None:
    """Return the sum of the pairs' weights, or None if some pair is no edge."""
    if not all(graph.has_edge(u, v) for u, v in pairs):
        return None
    return _sum_of_weights(pairs, graph)


@cost("least_tour_weight", closeness=to_least_tour)
def weight_of_tour(tour: Sequence[Node], graph: Graph) -> Weight | None:
    """Return the weight of a tour with its way back to the start, or None if it takes a step that is no edge."""
    return total_weight(_edges_around(_stops_of(tour)), graph)


@cost("least_cut_weight", closeness=to_least_cut)
def weight_of_cut(nodes: Collection[Node], graph: Graph) -> Weight:
    """Return the total weight of the edges that have exactly one end among the nodes."""
    return sum(weight for u, v, weight in graph.weighted_edges() if (u in nodes) != (v in nodes))
