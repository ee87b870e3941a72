"""Events that change a graph, and their replay."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .errors import QuestionError
from .graph import Edge, Graph, Node
from .json_values import Json
from .lazy import lazy

#: A kind and then the nodes that it names, such as `("add_edge", 0, 1)`. It is a list where it was read from JSON.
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
        """List the initial graph and the graph after each event. An impossible event raises `QuestionError`."""
        states = [self.initial]
        for position, event in enumerate(self.events, 1):
            try:
                states.append(apply_event(states[-1], event, self.renumber, self.initial.weighted))
            except QuestionError as error:
                raise QuestionError(f"event {position}, {list(event)!r}, is impossible: {error}") from None
        return states

    @property
    def final(self) -> Graph:
        """Return the graph after the last event."""
        return self.states[-1] if self.events else self.initial

    @property
    def removes_a_node(self) -> bool:
        """Whether any event removes a node. If none does, `renumber` makes no difference."""
        return any(event[0] == "remove_node" for event in self.events)

    @lazy
    def all_nodes(self) -> list[Node]:
        """List every name that a node has at any time, in the order in which they first appear."""
        added = [event[1] for event in self.events if event[0] == "add_node"]
        return list(dict.fromkeys([*self.initial.nodes, *added]))

    def to_args(self) -> dict[str, Json]:
        """Return the keys under which the column `args` holds the events. Without events there are none."""
        if not self.events:
            return {}
        return {"events": list(map(list, self.events)), "renumber": self.renumber}


def apply_event(graph: Graph, event: Event, renumber: bool, weighted: bool = False) -> Graph:
    """Return the graph after one event, without attributes. An impossible event raises `QuestionError`.

    A new node or edge comes last. If the history is `weighted`, a new edge has the weight 1.
    """
    kind, *named = event
    if kind == "add_node":
        return _add_node(graph, named[0], renumber)
    for node in named:
        if node not in graph.nodes:
            raise QuestionError(f"there is no node {node!r} at that point.")
    if kind == "remove_node":
        return _remove_node(graph, named[0], renumber)
    u, v = named
    if kind == "add_edge":
        return _add_edge(graph, u, v, weighted)
    return _remove_edge(graph, u, v)


def _add_node(graph: Graph, node: Node, renumber: bool) -> Graph:
    """Return the graph with a new node. With `renumber`, its name must be the next number."""
    next_number = len(graph.nodes)
    is_taken = str(node) in map(str, graph.nodes)
    if renumber and (is_taken or node != next_number):
        raise QuestionError(f"name the new node {next_number}.")
    if is_taken:
        raise QuestionError("there is such a node already.")
    return Graph(graph.directed, [*graph.nodes, node], list(graph.edges))


def _remove_node(graph: Graph, node: Node, renumber: bool) -> Graph:
    """Return the graph without a node and its edges. With `renumber`, the rest are numbered from 0 again."""
    if len(graph.nodes) == 1:
        raise QuestionError("it would leave the graph without nodes.")
    nodes = list(graph.nodes)
    nodes.remove(node)
    edges = [edge for edge in graph.edges if edge[0] != node and edge[1] != node]
    rest = Graph(graph.directed, nodes, edges)
    if renumber:
        return rest.renamed({name: number for number, name in enumerate(nodes)})
    return rest


def _add_edge(graph: Graph, u: Node, v: Node, weighted: bool) -> Graph:
    """Return the graph with a new edge, which it must not have yet."""
    if len(_edges_other_than(graph, u, v)) < len(graph.edges):
        raise QuestionError("that edge is there already.")
    edge = (u, v, 1) if weighted else (u, v)
    return Graph(graph.directed, list(graph.nodes), [*graph.edges, edge])


def _remove_edge(graph: Graph, u: Node, v: Node) -> Graph:
    """Return the graph without an edge, which it must have."""
    edges = _edges_other_than(graph, u, v)
    if len(edges) == len(graph.edges):
        raise QuestionError("there is no such edge at that point.")
    return Graph(graph.directed, list(graph.nodes), edges)


def _edges_other_than(graph: Graph, u: Node, v: Node) -> list[Edge]:
    """List all edges but the one from `u` to `v`, which an undirected graph may hold either way round."""
    spellings = {(u, v)} if graph.directed else {(u, v), (v, u)}
    return [edge for edge in graph.edges if (edge[0], edge[1]) not in spellings]
