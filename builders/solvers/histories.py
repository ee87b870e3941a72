"""Questions about all the states that a changing graph was ever in."""

from collections.abc import Callable

from graphgauge.core.events import History
from graphgauge.core.graph import Graph, Node
from graphgauge.core.roles import solver
from graphgauge.core.solution import Steps


@solver("watch_nodes")
def watch_nodes(history: History, steps: Steps, source: Node, target: Node) -> bool:
    """Tell whether two nodes are ever in the graph together, by looking at each state in turn."""
    events_done = _first_time(history, lambda state: source in state.nodes and target in state.nodes)
    if events_done is None:
        steps.say("Neither at the start nor after any event are both {node} and {node} there.", source, target)
        return False
    steps.say(_time_phrase(events_done) + ", both {node} and {node} are there.", events_done, source, target)
    return True


@solver("watch_edges")
def watch_edges(
    history: History, steps: Steps, source: Node, target: Node, other_source: Node, other_target: Node
) -> bool:
    """Tell whether two edges are ever in the graph together, by looking at each state in turn."""
    edge = (source, target)
    other_edge = (other_source, other_target)
    events_done = _first_time(history, lambda state: state.has_edge(*edge) and state.has_edge(*other_edge))
    if events_done is None:
        steps.say("Neither at the start nor after any event are both {edge} and {edge} there.", edge, other_edge)
        return False
    steps.say(_time_phrase(events_done) + ", both {edge} and {edge} are there.", events_done, edge, other_edge)
    return True


@solver("watch_triangles")
def watch_triangles(history: History, steps: Steps) -> int:
    """Count the different triangles that the graph ever has: those at the start, and those that a new edge closes."""
    triangles: set[frozenset[Node]] = set()
    for events_done, state in enumerate(history.states):
        for u, v in _new_edges(history, events_done):
            for w in state.successors[u]:
                corners = frozenset((u, v, w))
                if len(corners) == 3 and state.has_edge(v, w) and corners not in triangles:
                    triangles.add(corners)
                    steps.say(_time_phrase(events_done) + ", {nodes} form a triangle.", events_done, (u, v, w))
    steps.say("So the number of different triangles is {value}.", len(triangles))
    return len(triangles)


def _first_time(history: History, holds: Callable[[Graph], bool]) -> int | None:
    """Return the number of events after which the condition first holds of the graph, or None if it never does."""
    for events_done, state in enumerate(history.states):
        if holds(state):
            return events_done
    return None


def _new_edges(history: History, events_done: int) -> list[tuple[Node, Node]]:
    """List the edges that first appear after this many events: all of them at the start, and later at most one."""
    if events_done == 0:
        return [(u, v) for u, v, *_ in history.initial.edges]
    kind, *nodes = history.events[events_done - 1]
    if kind != "add_edge":
        return []
    u, v = nodes
    return [(u, v)]


def _time_phrase(events_done: int) -> str:
    """Return the words with which a step says when something holds. Their slot takes the number of events."""
    return "After event {value}" if events_done else "With {value} events done"
