"""Events that change a graph, and their replay."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from .errors import QuestionError, suggest
from .graph import Graph, Node, callers_node
from .lazy import lazy

Event = Sequence[Any]

#: Each kind of event, and the number of nodes that it names.
EVENT_KINDS = {"add_edge": 2, "remove_edge": 2, "add_node": 1, "remove_node": 1}


@dataclass(frozen=True)
class History:
    """A graph and what then happens to it. With `renumber`, a removal moves each later node's number down by one."""

    initial: Graph
    events: Sequence[Event] = ()
    renumber: bool = False

    @lazy
    def states(self) -> list[Graph]:
        """The initial graph, and the graph after each event."""
        states = [self.initial]
        for position, event in enumerate(self.events, 1):
            try:
                states.append(after(states[-1], event, self.renumber, self.initial.weighted))
            except QuestionError as error:
                raise QuestionError(f"event {position}, {list(event)!r}, is impossible: {error}") from None
        return states

    @property
    def final(self) -> Graph:
        return self.states[-1] if self.events else self.initial

    @lazy
    def everyone(self) -> list[Node]:
        """The names that a node has at any time."""
        return list(
            dict.fromkeys([*self.initial.nodes, *(event[1] for event in self.events if event[0] == "add_node")])
        )

    def to_args(self) -> dict[str, Any]:
        return {"events": list(map(list, self.events)), "renumber": self.renumber} if self.events else {}


def after(graph: Graph, event: Event, renumber: bool, weighted: bool = False) -> Graph:
    """A new node comes last, and a new edge of a weighted graph has the weight 1."""
    kind, *named = event
    nodes, edges = list(graph.nodes), list(graph.edges)
    if kind == "add_node":
        if str(named[0]) in map(str, nodes) or (renumber and named[0] != len(nodes)):
            raise QuestionError(f"name the new node {len(nodes)}." if renumber else "there is such a node already.")
        return Graph(graph.directed, [*nodes, named[0]], edges)
    if absent := [node for node in named if node not in nodes]:
        raise QuestionError(f"there is no node {absent[0]!r} at that point.")
    if kind == "remove_node":
        if len(nodes) == 1:
            raise QuestionError("it would leave the graph without nodes.")
        nodes.remove(gone := named[0])
        rest = Graph(graph.directed, nodes, [edge for edge in edges if gone != edge[0] and gone != edge[1]])
        return rest.renamed({node: at for at, node in enumerate(nodes)}) if renumber else rest
    u, v = named
    either = {(u, v)} if graph.directed else {(u, v), (v, u)}
    others = [edge for edge in edges if (edge[0], edge[1]) not in either]
    if (len(others) < len(edges)) == (kind == "add_edge"):
        raise QuestionError(
            "that edge is there already." if kind == "add_edge" else "there is no such edge at that point."
        )
    return Graph(graph.directed, nodes, [*edges, (u, v, 1) if weighted else (u, v)] if kind == "add_edge" else others)


def callers_history(graph: Graph, events: Any, renumber: Any) -> History:
    """Check a caller's events. An `add_node` that names no node takes the number after the highest there is."""
    if not isinstance(events, list | tuple) or not isinstance(renumber, bool):
        raise QuestionError("give `events` as a list such as [['add_edge', 0, 1]], and `renumber` as True or False.")
    if events and renumber and list(graph.nodes) != list(range(len(graph.nodes))):
        if set(graph.nodes) != set(range(len(graph.nodes))):
            raise QuestionError("`renumber` needs the nodes to be 0, 1, 2 and so on. Rename them, or leave it out.")
        graph = Graph(graph.directed, sorted(graph.nodes), graph.edges)
    history = History(graph, list(_checked(graph, events, renumber)), renumber)
    history.states  # noqa: B018 - an impossible event is refused here
    return history


def _checked(graph: Graph, events: Sequence[Any], renumber: bool) -> Iterator[Event]:
    present = set(graph.nodes)
    for position, event in enumerate(events, 1):
        kind, *named = event if isinstance(event, list | tuple) and event else [event]
        if not isinstance(kind, str) or kind not in EVENT_KINDS:
            raise QuestionError(f"event {position}: unknown kind {kind!r}. {suggest(kind, EVENT_KINDS)}")
        if kind == "add_node" and not named:
            named = [max((node + 1 for node in present if isinstance(node, int)), default=0)]
        if len(named) != EVENT_KINDS[kind] or not all(str(node).strip() for node in named):
            form = [kind, *"uv"[: EVENT_KINDS[kind]]]
            raise QuestionError(f"event {position} is {event!r}. Write it as {form!r}.")
        try:
            named = list(map(callers_node, named))
        except QuestionError as error:
            raise QuestionError(f"event {position}: {error}") from None
        if kind == "add_node":
            present.add(named[0])
        elif kind == "remove_node":
            present.discard(len(present) - 1 if renumber else named[0])
        yield (kind, *named)
