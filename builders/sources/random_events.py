"""Draw the random events that change an undirected graph."""

from itertools import combinations

from graphgauge.core.events import EVENT_KINDS, Event, History, apply_event
from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

_FEWEST_NODES = 2


def with_events(graph: Graph, rng: Rng, kind: str, count: int, renumber: bool) -> History | None:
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
        event = _random_event(current, rng, chosen, new_node=len(current.nodes) if renumber else unused_name)
        if chosen == "add_node":
            unused_name += 1
        events.append(event)
        current = apply_event(current, event, renumber)
    return History(graph, events, renumber)


def _has_room_for(graph: Graph, kind: str) -> bool:
    node_count = len(graph.nodes)
    if kind == "add_edge":
        return len(graph.edges) < node_count * (node_count - 1) // 2
    if kind == "remove_edge":
        return len(graph.edges) > 0
    return kind == "add_node" or node_count > _FEWEST_NODES


def _random_event(graph: Graph, rng: Rng, kind: str, new_node: int) -> Event:
    if kind == "add_edge":
        present = set(map(tuple, graph.edges))
        absent = [pair for pair in combinations(graph.nodes, 2) if pair not in present]
        return (kind, *rng.choice(absent))
    if kind == "remove_edge":
        return (kind, *rng.choice(graph.edges))
    if kind == "add_node":
        return (kind, new_node)
    return (kind, rng.choice(graph.nodes))
