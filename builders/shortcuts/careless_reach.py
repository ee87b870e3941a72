"""Shortcuts to the nodes that a node reaches after events. They skip some of the events, their order, or the search."""

import contextlib
from collections.abc import Iterable, Sequence

from graphgauge.builders.solvers.layers import layers

from graphgauge.core.errors import QuestionError
from graphgauge.core.events import Event, Replay
from graphgauge.core.graph import Graph, Node
from graphgauge.core.shortcuts import Given, shortcut


@shortcut("reached_before_events")
def reached_before_events(given: Given) -> set[Node] | None:
    """Search the initial graph."""
    return _reached_after(given, [])


@shortcut("reached_after_additions_alone")
def reached_after_additions_alone(given: Given) -> set[Node] | None:
    """Search as if nothing were removed."""
    return _reached_after(given, _additions(given))


@shortcut("reached_after_removals_alone")
def reached_after_removals_alone(given: Given) -> set[Node] | None:
    """Search as if nothing were added."""
    return _reached_after(given, _removals(given))


@shortcut("reached_if_removals_come_last")
def reached_if_removals_come_last(given: Given) -> set[Node] | None:
    """Make all the additions and then all the removals, so that no edge comes back."""
    return _reached_after(given, _additions(given) + _removals(given))


@shortcut("reached_if_additions_come_last")
def reached_if_additions_come_last(given: Given) -> set[Node] | None:
    """Make all the removals and then all the additions, so that no added edge goes again."""
    return _reached_after(given, _removals(given) + _additions(given))


@shortcut("reached_after_the_first_half")
def reached_after_the_first_half(given: Given) -> set[Node] | None:
    """Search after the first half of the events."""
    return _reached_after(given, given.events[: len(given.events) // 2])


@shortcut("reached_after_the_last_half")
def reached_after_the_last_half(given: Given) -> set[Node] | None:
    """Search as if only the last half of the events happened."""
    return _reached_after(given, given.events[len(given.events) // 2 :])


@shortcut("nodes_that_additions_name")
def nodes_that_additions_name(given: Given) -> set[Node] | None:
    """List the node itself and those that an addition names, without a search."""
    if not given.events:
        return None
    return {given.args["node"]}.union(*(event[1:] for event in _additions(given)))


@shortcut("nodes_that_lose_no_way_in")
def nodes_that_lose_no_way_in(given: Given) -> set[Node] | None:
    """List every node but those that a removal names last, without a search."""
    if not given.events:
        return None
    return set(given.graph.nodes).difference(event[-1] for event in _removals(given))


def _additions(given: Given) -> list[Event]:
    return [event for event in given.events if event[0] in ("add_edge", "add_node")]


def _removals(given: Given) -> list[Event]:
    return [event for event in given.events if event[0] in ("remove_edge", "remove_node")]


def _reached_after(given: Given, events: Iterable[Event]) -> set[Node] | None:
    """Apply those of the events that are possible, and search. There is no guess if the question has no events."""
    if given.history is None or not given.events:
        return None
    initial = given.initial_graph
    replay = Replay(initial, given.history.renumber, initial.weighted)
    for event in events:
        with contextlib.suppress(QuestionError):
            replay.apply(event)
    return _reached(replay.graph(), given.args["node"])


def _reached(graph: Graph, node: Node) -> set[Node]:
    found: Sequence[list[Node]] = list(layers(graph.successors, node)) if node in graph.successors else []
    return {node}.union(*found)
