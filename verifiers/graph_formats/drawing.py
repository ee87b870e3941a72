"""Nodes and edges as a reply gives them, and the graph that they make."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from graphgauge.core.errors import LimitError
from graphgauge.core.graph import Graph, Node
from graphgauge.core.limits import GRAPH_EDGES, GRAPH_NODES

Fields = dict[str, Any]

_MOST_ATTRIBUTES = 50


class NotAGraph(Exception):
    """The text or value is not in this format. Any message says what is wrong with one that nearly is."""


def node_name(given: Any) -> Node:
    """0 and "0" are one node."""
    if type(given) is int and abs(given) < 10**18:
        return given
    if isinstance(given, list | dict) or given is None:
        raise NotAGraph
    text = str(int(given) if isinstance(given, float) and given.is_integer() else given).strip()
    return int(text) if re.fullmatch(r"-?[1-9][0-9]{0,17}|0", text) else _storable(text)


def _storable(text: str) -> str:
    return text[:200].encode("utf-8", "replace").decode()


@dataclass
class Drawing:
    """`directed` is None where the format does not say. With `complete`, no edge may bring in a further node."""

    directed: bool | None = None
    nodes: dict[Node, Fields] = field(default_factory=dict)
    edges: list[tuple[Node, Node, Fields]] = field(default_factory=list)
    complete: bool = False
    #: True of an adjacency list or matrix, which has an undirected edge at both of its ends.
    mirrored: bool = False
    fault: str = ""

    def add_node(self, name: Any, fields: Mapping[str, Any] | None = None) -> None:
        self.nodes.setdefault(node_name(name), {}).update(fields or {})

    def add_edge(self, u: Any, v: Any, fields: Fields | None = None) -> None:
        self.edges.append((node_name(u), node_name(v), fields or {}))

    def graph(self, asked_directed: bool) -> Graph:
        """A format that does not say is taken to be of the kind that was asked for."""
        directed = asked_directed if self.directed is None else self.directed
        edges = self._without_mirrors() if self.mirrored and not directed else self.edges
        strangers = dict.fromkeys(end for u, v, _ in edges for end in (u, v) if end not in self.nodes)
        nodes = self.nodes if self.complete else self.nodes | {node: {} for node in strangers}
        try:
            GRAPH_NODES.check(len(nodes), "the number of nodes")
            GRAPH_EDGES.check(len(edges), "the number of edges")
            of_nodes, of_edges = _columns(list(nodes.values())), _columns([own for _, _, own in edges])
        except LimitError as error:
            return Graph(directed, [], [], fault=str(error))
        pairs = [(u, v) for u, v, _ in edges]
        fault = self.fault or _fault(directed, nodes, pairs)
        if directed != asked_directed and not fault:
            fault = f"the graph should be {'directed' if asked_directed else 'undirected'}"
        return Graph(directed, list(nodes), pairs, of_nodes, of_edges, fault)

    def _without_mirrors(self) -> list[tuple[Node, Node, Fields]]:
        waiting: dict[tuple[Node, Node], Fields] = {}
        kept = []
        for u, v, own in self.edges:
            if (v, u) in waiting:
                waiting.pop((v, u)).update(own)
            else:
                kept.append((u, v, waiting.setdefault((u, v), dict(own))))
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
    keys = dict.fromkeys(key for own in owners for key in own)
    if len(keys) > _MOST_ATTRIBUTES:
        raise LimitError(f"the graph has over {_MOST_ATTRIBUTES} different attributes")
    return {_storable(str(key).lower()): [_scalar(own.get(key)) for own in owners] for key in keys}


def _scalar(value: Any) -> Any:
    """A value that JSON can hold. Anything else becomes text, and so is of the wrong type where a number is needed."""
    if value is None or (isinstance(value, int | float) and abs(value) < 1e18 and math.isfinite(value)):
        return value
    return "a number that is too large" if isinstance(value, int) else _storable(str(value))
