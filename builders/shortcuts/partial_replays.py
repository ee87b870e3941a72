"""Shortcuts for graphs that change, which follow only a part of the story. Without events they have no guess."""

import contextlib
from collections.abc import Callable, Sequence

from graphgauge.core.errors import QuestionError
from graphgauge.core.events import Event, History, apply_event
from graphgauge.core.graph import Graph, Node
from graphgauge.core.shortcuts import Given, shortcut

#: Gives the graph that a careless reader of a history ends up with.
Replay = Callable[[History], Graph]


@shortcut("neighbors_from_events_alone")
def neighbors_from_events_alone(given: Given) -> set[Node] | None:
    """List the node's neighbours, as if the initial graph had no edges."""
    return _neighbors(given, _without_initial_edges)


@shortcut("degree_from_events_alone")
def degree_from_events_alone(given: Given) -> int | None:
    """Count those neighbours."""
    return _count(neighbors_from_events_alone(given))


@shortcut("edges_from_events_alone")
def edges_from_events_alone(given: Given) -> int | None:
    """Count the edges, as if the initial graph had none."""
    return len(_replayed(given, _without_initial_edges).edges) if given.events else None


@shortcut("isolated_from_events_alone")
def isolated_from_events_alone(given: Given) -> set[Node] | None:
    """List the nodes without an edge, as if the initial graph had none."""
    if not given.events:
        return None
    graph = _replayed(given, _without_initial_edges)
    return set(graph.nodes).difference(*(edge[:2] for edge in graph.edges))


@shortcut("neighbors_if_no_node_goes")
def neighbors_if_no_node_goes(given: Given) -> set[Node] | None:
    """List the node's neighbours, without the events that remove a node. It needs one of those."""
    removes_a_node = given.history is not None and given.history.removes_a_node
    return _neighbors(given, _without_removals_of_nodes) if removes_a_node else None


@shortcut("degree_if_no_node_goes")
def degree_if_no_node_goes(given: Given) -> int | None:
    """Count those neighbours."""
    return _count(neighbors_if_no_node_goes(given))


@shortcut("neighbors_half_way")
def neighbors_half_way(given: Given) -> set[Node] | None:
    """List the node's neighbours after the first half of the events. It needs two events."""
    return _neighbors(given, _first_half) if len(given.events) > 1 else None


@shortcut("degree_half_way")
def degree_half_way(given: Given) -> int | None:
    """Count those neighbours."""
    return _count(neighbors_half_way(given))


@shortcut("degree_after_the_last_event_alone")
def degree_after_the_last_event_alone(given: Given) -> int | None:
    """Count the node's neighbours, as if only the last event happened. It needs two events."""
    return _count(_neighbors(given, _last_event_alone)) if len(given.events) > 1 else None


def _without_initial_edges(history: History) -> Graph:
    return _after(Graph(history.initial.directed, history.initial.nodes, []), history.events, history.renumber)


def _without_removals_of_nodes(history: History) -> Graph:
    return _after(history.initial, [event for event in history.events if event[0] != "remove_node"], history.renumber)


def _first_half(history: History) -> Graph:
    return history.states[len(history.events) // 2]


def _last_event_alone(history: History) -> Graph:
    return _after(history.initial, history.events[-1:], history.renumber)


def _after(graph: Graph, events: Sequence[Event], renumber: bool) -> Graph:
    """Apply events to a graph, and pass over those that are impossible there."""
    for event in events:
        with contextlib.suppress(QuestionError):
            graph = apply_event(graph, event, renumber, graph.weighted)
    return graph


def _replayed(given: Given, replay: Replay) -> Graph:
    """Return the graph that a replay ends with. It is kept on the final graph, which many questions share."""
    memo = given.graph.memo
    if given.history and replay.__name__ not in memo:
        memo[replay.__name__] = replay(given.history)
    graph: Graph = memo[replay.__name__]
    return graph


def _neighbors(given: Given, replay: Replay) -> set[Node] | None:
    if not given.events:
        return None
    return set(_replayed(given, replay).successors.get(given.args["node"], ()))


def _count(nodes: set[Node] | None) -> int | None:
    return None if nodes is None else len(nodes)
