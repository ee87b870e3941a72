"""Blueprints of a directed graph whose edges come and go, with as many events as nodes.

They are drawn backwards. The last graph has two parts, each a deep tree with some more edges, and no edge leads from
the part that is reached to the other. An event matters if the answer changes when that one event is left out. So the
last event of an edge matters if it adds the only way into a reached node, or removes a way out of the reached part.
"""

import bisect
import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from graphgauge.core.events import Event
from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint

Pair = tuple[int, int]

_SHARE_THAT_MATTERS = 0.72
# An edge that comes back, one that goes again and a decoy each take an event that does not matter.
_FEWEST_IDLE_EVENTS = 3
_SHARE_OF_THE_TREE_ADDED = 0.7
_EDGES_FOR_EACH_REPEAT = 6
_DETOURS_FOR_EACH_NODE = 2


class _Fate(NamedTuple):
    """What becomes of an edge. Its events add and remove it by turns."""

    is_there_at_the_end: bool
    event_count: int = 0


@blueprint("events_that_matter")
def events_that_matter(rng: Rng, n: int) -> Drawn:
    """Let over half of the nodes be reached, and most of the events matter. Each edge that counts is among several."""
    reached_count = rng.integer(math.ceil(0.5 * n), math.floor(0.7 * n))
    mattering = min(math.ceil(_SHARE_THAT_MATTERS * n), n - _FEWEST_IDLE_EVENTS)
    return _changing_graph(rng, n, reached_count, mattering, _DETOURS_FOR_EACH_NODE * n)


@blueprint("events_among_decoys")
def events_among_decoys(rng: Rng, n: int) -> Drawn:
    """Let about the square root of n nodes be reached. Three events matter for every two of them."""
    root = math.isqrt(n)
    reached_count = max(4, rng.integer(root - root // 4, root + root // 4))
    mattering = min(3 * reached_count // 2, n - _FEWEST_IDLE_EVENTS)
    return _changing_graph(rng, n, reached_count, mattering, detour_count=0)


def _changing_graph(rng: Rng, n: int, reached_count: int, mattering: int, detour_count: int) -> Drawn:
    """Draw n events of which so many matter, and after which node 0 reaches the first `reached_count` nodes."""
    reached = range(reached_count)
    others = range(reached_count, n)
    reached_tree = _deep_tree(rng, reached)
    only_ways_in = rng.sample(reached_tree, round(_SHARE_OF_THE_TREE_ADDED * len(reached_tree)))
    idle_edges = _idle_edges(rng, reached, others, only_ways_in)
    fates = dict.fromkeys(reached_tree + idle_edges, _Fate(is_there_at_the_end=True))

    ways_out = _new_pairs(rng, reached, others, mattering - len(only_ways_in), fates)
    for edges, is_there in ((only_ways_in, True), (ways_out, False)):
        repeats = max(1, len(edges) // _EDGES_FOR_EACH_REPEAT)
        fates |= _with_events(edges, is_there, len(edges) + repeats)

    decoy_events = n - sum(fate.event_count for fate in fates.values())
    fates |= _decoys(rng, reached, others, decoy_events, fates)
    fates = _detours(rng, reached, others, only_ways_in, detour_count) | fates
    initial = [edge for edge, fate in fates.items() if _is_there_at_the_start(fate)]
    return Drawn(Graph(True, range(n), initial), {"node": 0}, _shuffled_events(rng, fates))


def _deep_tree(rng: Rng, nodes: range) -> list[Pair]:
    """Give each node but the first an edge from one of the few nodes before it."""
    width = max(2, round(len(nodes) ** 0.25))
    return [(rng.integer(max(nodes[0], node - width), node - 1), node) for node in nodes[1:]]


def _idle_edges(rng: Rng, reached: range, others: range, only_ways_in: Sequence[Pair]) -> list[Pair]:
    """Draw edges of the last graph that let nothing more be reached, and that bypass none of `only_ways_in`."""
    edges = _deep_tree(rng, others)
    # Every node has an edge in, and the two parts hang together if directions are ignored.
    edges += [(rng.choice(others[1:]), others[0]), (rng.choice(others), reached[0])]
    edges += [(u, rng.integer(0, others[-1])) for u in rng.sample(others, len(others) // 2)]
    # Among the reached nodes they lead back, so that no path gets shorter.
    guarded = {v for _, v in only_ways_in}
    edges += [(rng.choice(reached[v + 1 :]), v) for v in reached[:-1] if v not in guarded]
    return [(u, v) for u, v in edges if u != v]


def _detours(rng: Rng, reached: range, others: range, only_ways_in: Sequence[Pair], count: int) -> dict[Pair, _Fate]:
    """Draw about so many edges that no event touches. From a reached node they lead back, so no path gets shorter."""
    guarded = {v for _, v in only_ways_in}
    open_nodes = [node for node in reached if node not in guarded]
    detours = {}
    for _ in range(count):
        tail = rng.integer(1, others[-1])
        if tail in others:
            head = rng.integer(0, others[-1])
        else:
            head = open_nodes[rng.integer(0, bisect.bisect_left(open_nodes, tail) - 1)]
        if head != tail:
            detours[tail, head] = _Fate(is_there_at_the_end=True)
    return detours


def _new_pairs(rng: Rng, tails: range, heads: range, count: int, taken: dict[Pair, _Fate]) -> list[Pair]:
    """Draw so many different pairs of a tail and another head, none of which is taken."""
    pairs: dict[Pair, None] = {}
    while len(pairs) < count:
        pair = (rng.choice(tails), rng.choice(heads))
        if pair[0] != pair[1] and pair not in taken:
            pairs[pair] = None
    return list(pairs)


def _decoys(rng: Rng, reached: range, others: range, event_count: int, fates: dict[Pair, _Fate]) -> dict[Pair, _Fate]:
    """Spend events on edges that cannot change the answer. Half of them end by adding, and half by removing."""
    removing = event_count // 2
    adding = event_count - removing
    from_others = [edge for edge in fates if edge[0] in others]
    added = rng.sample(from_others, _edge_count_for(adding))

    removed_count = _edge_count_for(removing)
    among_reached = math.ceil(removed_count * len(reached) / others.stop)
    removed = _new_pairs(rng, reached, reached, among_reached, fates)
    removed += _new_pairs(rng, others, range(others.stop), removed_count - among_reached, fates)
    return _with_events(added, True, adding) | _with_events(rng.shuffled(removed), False, removing)


def _edge_count_for(event_count: int) -> int:
    """Return the number of decoys that share so many events. They repeat as often as the edges that matter."""
    return event_count - event_count // (_EDGES_FOR_EACH_REPEAT + 1)


def _with_events(edges: Sequence[Pair], is_there_at_the_end: bool, event_count: int) -> dict[Pair, _Fate]:
    """Give each edge an event, and share out the rest so that the first edges have two and three by turns."""
    left = event_count - len(edges)
    fates = {}
    for edge, wanted in zip(edges, itertools.cycle((1, 2))):
        repeats = min(wanted, left)
        left -= repeats
        fates[edge] = _Fate(is_there_at_the_end, 1 + repeats)
    return fates


def _is_there_at_the_start(fate: _Fate) -> bool:
    ends_as_it_starts = fate.event_count % 2 == 0
    return fate.is_there_at_the_end == ends_as_it_starts


def _shuffled_events(rng: Rng, fates: dict[Pair, _Fate]) -> list[Event]:
    """Put all the edges' events in a random order."""
    is_there = {edge: _is_there_at_the_start(fate) for edge, fate in fates.items()}
    events: list[Event] = []
    for edge in rng.shuffled(edge for edge, fate in fates.items() for _ in range(fate.event_count)):
        events.append(("remove_edge" if is_there[edge] else "add_edge", *edge))
        is_there[edge] = not is_there[edge]
    return events
