"""Draw the random events that change an undirected graph."""

from itertools import combinations
from typing import NamedTuple

from graphgauge.core.events import EVENT_KINDS, Event, History, apply_event
from graphgauge.core.graph import Graph, Node
from graphgauge.core.rng import Rng

_FEWEST_NODES = 2


class Focus(NamedTuple):
    """A node that is never removed, and the share of events that change its edges."""

    node: Node
    share: float


def with_events(
    graph: Graph, rng: Rng, kind: str, count: int, renumber: bool, focus: Focus | None = None
) -> History | None:
    """Return a graph with so many random events of a kind, or None if it has no room for them.

    The kind `mix` picks each event among the kinds that are possible at that point.
    """
    current = graph
    events: list[Event] = []
    unused_name = len(graph.nodes)
    for _ in range(count):
        possible = [name for name in EVENT_KINDS if kind in (name, "mix") and _has_room_for(current, name)]
        if not possible:
            return None
        chosen = rng.choice(possible)
        if chosen == "add_node":
            event: Event = (chosen, len(current.nodes) if renumber else unused_name)
            unused_name += 1
        else:
            event = _random_event(current, rng, chosen, focus)
        if focus:
            focus = focus._replace(node=_name_after(event, focus.node, renumber))
        events.append(event)
        current = apply_event(current, event, renumber)
    return History(graph, events, renumber)


def focus_in(graph: Graph, rng: Rng, kind: str, most_events: int, share: float) -> Focus:
    """Pick a node for events of a kind to focus on, among those whose edges leave the most room for them."""

    def room(node: Node) -> int:
        present = len(graph.successors[node])
        absent = len(graph.nodes) - 1 - present
        room_by_kind = {"add_edge": absent, "add_node": 0, "mix": min(present, absent)}
        return min(room_by_kind.get(kind, present), most_events)

    return Focus(max(rng.shuffled(graph.nodes), key=room), share)


def _has_room_for(graph: Graph, kind: str) -> bool:
    node_count = len(graph.nodes)
    if kind == "add_edge":
        return len(graph.edges) < node_count * (node_count - 1) // 2
    if kind == "remove_edge":
        return len(graph.edges) > 0
    return kind == "add_node" or node_count > _FEWEST_NODES


def _random_event(graph: Graph, rng: Rng, kind: str, focus: Focus | None) -> Event:
    """Draw an event that adds or removes an edge, or removes a node."""
    events = _possible_events(graph, kind)
    if focus is None:
        return rng.choice(events)
    events = [event for event in events if event != ("remove_node", focus.node)]
    should_touch = rng.random() < focus.share
    suitable = [event for event in events if _touches(graph, event, focus.node) == should_touch]
    return rng.choice(suitable or events)


def _possible_events(graph: Graph, kind: str) -> list[Event]:
    if kind == "add_edge":
        present = set(map(tuple, graph.edges))
        return [(kind, *pair) for pair in combinations(graph.nodes, 2) if pair not in present]
    if kind == "remove_edge":
        return [(kind, *edge) for edge in graph.edges]
    return [(kind, node) for node in graph.nodes]


def _touches(graph: Graph, event: Event, node: Node) -> bool:
    """Tell whether an event adds or removes one of a node's edges."""
    kind, *named = event
    return graph.has_edge(node, named[0]) if kind == "remove_node" else node in named


def _name_after(event: Event, node: Node, renumber: bool) -> Node:
    """Return the name that a node has after an event."""
    moves_down = renumber and event[0] == "remove_node" and event[1] < node
    return int(node) - 1 if moves_down else node
