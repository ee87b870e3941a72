"""The closeness of chosen nodes or edges to being feasible: how few of them must be added or dropped."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from itertools import combinations
from typing import Any, TypeVar, cast

from graphgauge.plugin import Item, Mended, Node

from .gaps import HALF, Pairs, gap_closed, graph_of, right_size

Entry = TypeVar("Entry", bound=Hashable)


def to_a_clique(nodes: Collection[Node], item: Item) -> Mended:
    """Drop nodes until an edge joins every two."""
    graph = graph_of(item)
    # So many nodes are far from any clique, and their pairs are too many to list.
    if len(nodes) > 2 * right_size(item) + 1:
        return Mended(0.0, nodes)
    apart = [pair for pair in combinations(graph.in_order(nodes), 2) if not graph.has_edge(*pair)]
    return _without(nodes, apart, item)


def to_independence(nodes: Collection[Node], item: Item) -> Mended:
    """Drop nodes until no edge joins two."""
    chosen = set(nodes)
    return _without(nodes, [edge[:2] for edge in graph_of(item).edges if chosen.issuperset(edge[:2])], item)


def to_a_vertex_cover(nodes: Collection[Node], item: Item) -> Mended:
    """Add nodes until every edge has an end among them."""
    chosen = set(nodes)
    return _with(nodes, [edge[:2] for edge in graph_of(item).edges if chosen.isdisjoint(edge[:2])], item)


def to_domination(nodes: Collection[Node], item: Item) -> Mended:
    """Add nodes until an edge leads from one of them to every other node."""
    chosen = set(nodes)
    watchers = ([node, *sources] for node, sources in graph_of(item).predecessors.items())
    return _with(nodes, [options for options in watchers if chosen.isdisjoint(options)], item)


def to_one_side(nodes: Collection[Node], item: Item, source: Node, target: Node) -> Mended:
    """Put the source in, and take the target out."""
    side = {*nodes, source} - {target}
    return Mended(HALF ** len(side.symmetric_difference(nodes)), side)


def to_edges_only(pairs: Pairs, item: Item) -> Mended:
    """Drop the pairs that are no edges."""
    graph = graph_of(item)
    return keeping([pair for pair in pairs if graph.has_edge(*pair)], pairs, item)


def to_disjoint_pairs(pairs: Pairs, item: Item) -> Mended:
    """Drop pairs until no node is in two."""
    places: defaultdict[Node, list[int]] = defaultdict(list)
    for at, pair in enumerate(pairs):
        for node in pair:
            places[node].append(at)
    # The pairs that meet the fewest others are kept first, so the order in which they were written hardly matters.
    by_rivals = sorted(pairs, key=lambda pair: sum(len(places[node]) for node in pair))
    kept = []
    used: set[Node] = set()
    for u, v in by_rivals:
        if u != v and used.isdisjoint((u, v)):
            kept.append((u, v))
            used.update((u, v))
    return keeping(kept, pairs, item)


def to_an_edge_cover(pairs: Pairs, item: Item) -> Mended:
    """Add edges until every node is in a pair."""
    graph = graph_of(item)
    covered = {node for pair in pairs for node in pair}
    options = {node: list[tuple[Node, Node]]() for node in graph.nodes if node not in covered}
    for u, v, *_ in graph.edges:
        for end in options.keys() & (u, v):
            options[end].append((u, v))
    stored = {(u, v) for u, v in _stored(item) if u in options or v in options}
    added = min(_meeting_all(list(options.values())), stored, key=len)
    return Mended(gap_closed(len(added), right_size(item) - 1), [*pairs, *added])


def keeping(kept: Pairs, pairs: Pairs, item: Item) -> Mended:
    """Return the pairs that are kept, with the closeness that is left after the others were dropped."""
    return Mended(gap_closed(len(pairs) - len(kept), right_size(item) / 2), kept)


def _with(nodes: Collection[Node], faults: Sequence[Sequence[Node]], item: Item) -> Mended:
    """Add one node of each fault, or what the stored answer has beyond these nodes, if that is less."""
    added = min(_meeting_all(faults), set(_stored(item)).difference(nodes), key=len)
    # Even a guess at most of the nodes lacks few: about a third as many as a right answer leaves out.
    by_chance = min(right_size(item) - 1, (len(graph_of(item).nodes) - right_size(item)) / 3)
    return Mended(gap_closed(len(added), by_chance), added.union(nodes))


def _without(nodes: Collection[Node], faults: Sequence[Sequence[Node]], item: Item) -> Mended:
    """Drop one node of each fault, or those that the stored answer lacks, if they are fewer."""
    dropped = min(_meeting_all(faults), set(nodes).difference(_stored(item)), key=len)
    return Mended(gap_closed(len(dropped), right_size(item)), set(nodes) - dropped)


def _meeting_all(faults: Sequence[Sequence[Entry]]) -> set[Entry]:
    """Choose an entry of each fault, in one pass that starts with the entries which are in the most."""
    faults_of: defaultdict[Entry, set[int]] = defaultdict(set)
    for number, fault in enumerate(faults):
        for entry in fault:
            faults_of[entry].add(number)
    chosen = set()
    met: set[int] = set()
    for entry in sorted(faults_of, key=lambda entry: -len(faults_of[entry])):
        if not faults_of[entry] <= met:
            chosen.add(entry)
            met |= faults_of[entry]
    return chosen


def _stored(item: Item) -> Sequence[Any]:
    """Return the entries of the item's stored answer."""
    return cast(Sequence[Any], item.answer)
