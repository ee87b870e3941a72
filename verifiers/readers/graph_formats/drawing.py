"""Nodes and edges as a reply gives them, and the graph that they make."""

import re
from collections.abc import Iterable, Mapping, Sequence, Sized
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from typing import Any

from graphgauge.core.errors import LimitError
from graphgauge.core.graph import Graph, Node
from graphgauge.core.limits import GRAPH_EDGES, GRAPH_NODES

Fields = dict[str, Any]

_MOST_ATTRIBUTES = 50
_MOST_VALUES_AN_EDGE = 3
_MOST_REPEATS = 100
_LONGEST_TEXT = 200
_INTEGER = re.compile(r"-?[1-9][0-9]{0,17}|0")


class NotAGraph(Exception):
    """The text or value is not in this format. Any message says what is wrong with one that nearly is."""


def node_name(given: Any) -> Node:
    """Return the name of a node, such that 0 and "0" are one node."""
    if type(given) is int and abs(given) < 10**18:
        return given
    if type(given) is str:
        return _name_in(given)
    if isinstance(given, list | dict) or given is None:
        raise NotAGraph
    if isinstance(given, float) and given.is_integer():
        given = int(given)
    return _name_in(str(given))


@lru_cache(maxsize=4096)
def _name_in(text: str) -> Node:
    if _INTEGER.fullmatch(text):
        return int(text)
    if _storable(text) != text:
        # Two names that were cut or mended might become one.
        raise NotAGraph(f"a node's name is not valid text of at most {_LONGEST_TEXT} characters")
    return text


def _storable(text: str) -> str:
    return text[:_LONGEST_TEXT].encode("utf-8", "replace").decode()


def quoted(text: object) -> str:
    """Quote the start of a part of a reply, for a message."""
    return repr(str(text)[:40])


def check_attribute_count(names: Sized) -> None:
    if len(names) > _MOST_ATTRIBUTES:
        raise LimitError(f"the graph has over {_MOST_ATTRIBUTES} different attributes")


def check_value_count(values: int) -> None:
    """Raise LimitError if the nodes or edges have too many values of attributes, as a few defaults can give them."""
    GRAPH_EDGES.check(values // _MOST_VALUES_AN_EDGE, "the size of the graph with its attributes")


@dataclass
class Drawing:
    """`directed` is None where the format does not say. With `complete`, no edge may bring in a further node."""

    directed: bool | None = None
    nodes: dict[Node, Fields] = field(default_factory=dict)
    edges: list[tuple[Node, Node, Fields]] = field(default_factory=list)
    complete: bool = False
    #: True of an adjacency list or matrix, which has an undirected edge at both of its ends.
    mirrored: bool = False
    #: Why the graph is invalid, where its nodes and edges do not show it.
    fault: str = ""
    #: What was written and is not in the graph, as a message. Prose may have such parts, and a marker may not.
    passed_over: str = ""
    _pairs: set[tuple[Node, Node]] = field(default_factory=set, repr=False)

    def add_node(self, name: Any, fields: Mapping[str, Any] | None = None) -> None:
        own = self.nodes.setdefault(node_name(name), {})
        if fields:
            self.merge(own, fields)

    def declare_node(self, name: Any, fields: Mapping[str, Any] | None = None) -> None:
        """Add a node from a list that should have each node once."""
        before = len(self.nodes)
        self.add_node(name, fields)
        if len(self.nodes) == before and not self.fault:
            self.fault = f"entry {before + 1} of the nodes repeats an earlier one"

    def add_edge(self, u: Any, v: Any, fields: Fields | None = None) -> None:
        """Add an edge. Raise LimitError once it is plain that the reply has fallen into a loop."""
        u = node_name(u)
        v = node_name(v)
        self.edges.append((u, v, fields or {}))
        self._pairs.add((u, v))
        if len(self.edges) > len(self._pairs) + _MOST_REPEATS:
            raise LimitError(f"over {_MOST_REPEATS} edges repeat earlier ones, as ({u}, {v}) does")

    def merge(self, own: Fields, more: Mapping[str, Any]) -> None:
        """Add attributes to those of a node or edge, and note any value that is replaced."""
        for key, value in more.items():
            if key in own and own[key] != value:
                self.pass_over(f"the attribute {quoted(key)} is given two values")
            own[key] = value

    def pass_over(self, message: str) -> None:
        self.passed_over = self.passed_over or message

    def graph(self, asked_directed: bool) -> Graph:
        """Make the graph. A format that does not say is taken to be of the kind that was asked for."""
        directed = asked_directed if self.directed is None else self.directed
        try:
            edges = self._without_mirrors() if self.mirrored and not directed else self.edges
            GRAPH_EDGES.check(len(edges), "the number of edges")
            strangers = dict.fromkeys(end for u, v, _ in edges for end in (u, v) if end not in self.nodes)
            nodes = self.nodes if self.complete else self.nodes | {node: {} for node in strangers}
            GRAPH_NODES.check(len(nodes), "the number of nodes")
            of_nodes = _columns(list(nodes.values()))
            of_edges = _columns([own for _, _, own in edges])
        except (LimitError, NotAGraph) as error:
            return Graph(directed, [], [], fault=str(error))
        pairs = [(u, v) for u, v, _ in edges]
        fault = self.fault or _fault(directed, nodes, pairs)
        if directed != asked_directed and not fault:
            fault = f"the graph should be {'directed' if asked_directed else 'undirected'}"
        return Graph(directed, list(nodes), pairs, of_nodes, of_edges, fault)

    def _without_mirrors(self) -> list[tuple[Node, Node, Fields]]:
        """Return the edges, with the two mentions of each as one."""
        GRAPH_EDGES.check(len(self.edges) // 2, "the number of edges")
        waiting: dict[tuple[Node, Node], Fields] = {}
        kept = []
        for u, v, own in self.edges:
            first = waiting.pop((v, u), None)
            if first is None:
                kept.append((u, v, waiting.setdefault((u, v), dict(own))))
            elif own:
                if any(first.get(key, value) != value for key, value in own.items()):
                    raise NotAGraph(f"the edge ({u}, {v}) has other attributes at each of its ends")
                first.update(own)
        return kept


def _fault(directed: bool, nodes: Mapping[Node, Any], edges: Iterable[tuple[Node, Node]]) -> str:
    seen = set()
    for u, v in edges:
        if u not in nodes or v not in nodes:
            return f"the edge ({u}, {v}) has an end that is not among the {len(nodes)} nodes"
        if u == v:
            return f"the node {u} has a self-loop"
        if (u, v) in seen or (not directed and (v, u) in seen):
            return f"the edge ({u}, {v}) is there twice"
        seen.add((u, v))
    return "" if nodes else "the graph is empty"


def _columns(owners: Sequence[Fields]) -> dict[str, list[Any]]:
    """Return each attribute's values, under its name in lower case."""
    keys = dict.fromkeys(chain.from_iterable(owners))
    check_attribute_count(keys)
    check_value_count(len(keys) * len(owners))
    columns: dict[str, list[Any]] = {}
    for key in keys:
        name = _storable(str(key).lower())
        column = columns.setdefault(name, [None] * len(owners))
        for at, own in enumerate(owners):
            if key in own:
                value = scalar(own[key])
                if column[at] is not None and column[at] != value:
                    raise NotAGraph(f"the attribute {quoted(name)} is given two values")
                column[at] = value
    return columns


def scalar(value: Any) -> Any:
    """Return a value that JSON can hold. Anything else becomes text, and so is of the wrong type for a number."""
    if isinstance(value, str):
        return _storable(value)
    if value is None or (isinstance(value, int | float) and abs(value) < 1e18):
        return value
    return "a number that is too large" if isinstance(value, int) else _storable(str(value))
