"""Nodes and edges as a reply writes them, and the graph that they make."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from graphgauge.core.errors import LimitError
from graphgauge.core.graph import Graph, Node
from graphgauge.core.json_values import Json, JsonObject
from graphgauge.core.limits import GRAPH_EDGES, GRAPH_NODES

from .attributes import Attributes, as_columns
from .errors import NotAGraph, quoted
from .node_names import node_name

#: An edge as networkx has it: its source, its target and its attributes.
Edge = tuple[Node, Node, Attributes]

_MOST_REPEATED_EDGES = 100
_ANOTHER_NODE_COUNT = "the number of nodes that is stated is not the number that is listed"


@dataclass
class WrittenGraph:
    """Collects the nodes and edges that a reply writes, unchecked, until `graph` makes a Graph of them."""

    #: None where the format does not say.
    directed: bool | None = None
    nodes: dict[Node, Attributes] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)
    #: True if the reply lists or counts its nodes, so that no edge may bring in a further one.
    lists_all_nodes: bool = False
    #: True of an adjacency list or matrix, which has an undirected edge at both of its ends.
    mirrored: bool = False
    #: Why the graph is invalid, where its nodes and edges do not show it.
    fault: str = ""
    #: What was written and is not in the graph, as a message. Prose may have such parts, and a marker may not.
    ignored: str = ""
    _distinct_ends: set[tuple[Node, Node]] = field(default_factory=set, repr=False)

    def add_node(self, name: Json, attributes: JsonObject | None = None) -> None:
        """Add a node, or give further attributes to the one that has this name."""
        existing = self.nodes.setdefault(node_name(name), {})
        if attributes:
            self.merge_attributes(existing, attributes)

    def declare_node(self, name: Json, attributes: JsonObject | None = None) -> None:
        """Add a node from a list that should have each node once. A repeat makes the graph invalid."""
        count_before = len(self.nodes)
        self.add_node(name, attributes)
        if len(self.nodes) == count_before and not self.fault:
            self.fault = f"entry {count_before + 1} of the nodes repeats an earlier one"

    def add_edge(self, source: Json, target: Json, attributes: Attributes | None = None) -> None:
        """Add an edge. Raise LimitError once so many repeat that the reply has plainly fallen into a loop."""
        u = node_name(source)
        v = node_name(target)
        self.edges.append((u, v, attributes or {}))
        self._distinct_ends.add((u, v))
        if len(self.edges) > len(self._distinct_ends) + _MOST_REPEATED_EDGES:
            raise LimitError(f"over {_MOST_REPEATED_EDGES} edges repeat earlier ones, as ({u}, {v}) does")

    def merge_attributes(self, existing: Attributes, further: JsonObject) -> None:
        """Add attributes to those of a node or edge. A value that another replaces is noted as ignored."""
        for name, value in further.items():
            if name in existing and existing[name] != value:
                self.note_ignored(f"the attribute {quoted(name)} is given two values")
            existing[name] = value

    def note_ignored(self, message: str) -> None:
        """Record that something was written and is not in the graph. Only the first such message is kept."""
        self.ignored = self.ignored or message

    def set_direction(self, directed: bool) -> None:
        """Give the graph the direction that the reply states. An opposite one from before is noted as ignored."""
        if self.directed not in (None, directed):
            self.note_ignored("the graph is given as both directed and undirected")
        self.directed = directed

    def set_node_count(self, count: int) -> None:
        """Give the graph the number of nodes that the reply states, or compare it with the nodes that are listed.

        Nodes that have no names of their own count from 0, or from 1 if the edges need that.
        """
        if count > GRAPH_NODES.value:
            self.fault = str(GRAPH_NODES.exceeded("the number of nodes"))
            return
        if self.lists_all_nodes:
            if count != len(self.nodes):
                self.note_ignored(_ANOTHER_NODE_COUNT)
            return
        ends = (end for u, v, _ in self.edges for end in (u, v))
        mentioned = dict.fromkeys([*self.nodes, *ends])
        nodes: Collection[Node]
        if len(mentioned) == count and not all(isinstance(node, int) for node in mentioned):
            nodes = mentioned
        else:
            first = 1 if count in mentioned and 0 not in mentioned else 0
            nodes = dict.fromkeys(range(first, first + count))
        if not all(node in nodes for node in self.nodes):
            self.note_ignored(_ANOTHER_NODE_COUNT)
        self.nodes = {node: self.nodes.get(node, {}) for node in nodes}
        self.lists_all_nodes = True

    def graph(self, asked_directed: bool) -> Graph:
        """Return the Graph that was written, with a `fault` if it is invalid or not of the direction asked for.

        A format that does not say whether it is directed is taken to be as asked.
        """
        directed = asked_directed if self.directed is None else self.directed
        try:
            edges = _without_mirror_images(self.edges) if self.mirrored and not directed else self.edges
            GRAPH_EDGES.check(len(edges), "the number of edges")
            nodes = self.nodes if self.lists_all_nodes else _with_ends_of(edges, self.nodes)
            GRAPH_NODES.check(len(nodes), "the number of nodes")
            node_attributes = as_columns(list(nodes.values()))
            edge_attributes = as_columns([attributes for _, _, attributes in edges])
        except (LimitError, NotAGraph) as error:
            return Graph(directed, [], [], fault=str(error))
        pairs = [(u, v) for u, v, _ in edges]
        fault = self.fault or _structural_fault(directed, nodes, pairs)
        if directed != asked_directed and not fault:
            fault = f"the graph should be {'directed' if asked_directed else 'undirected'}"
        return Graph(directed, list(nodes), pairs, node_attributes, edge_attributes, fault)


def _with_ends_of(edges: list[Edge], nodes: dict[Node, Attributes]) -> dict[Node, Attributes]:
    """Return these nodes, and then each end of an edge that is not among them."""
    unlisted = dict.fromkeys(end for u, v, _ in edges for end in (u, v) if end not in nodes)
    return nodes | {node: {} for node in unlisted}


def _without_mirror_images(edges: list[Edge]) -> list[Edge]:
    """Return the edges with (u, v) and (v, u) as one. Raise NotAGraph if the two have conflicting attributes."""
    GRAPH_EDGES.check(len(edges) // 2, "the number of edges")
    unpaired: dict[tuple[Node, Node], Attributes] = {}
    kept = []
    for u, v, attributes in edges:
        earlier = unpaired.pop((v, u), None)
        if earlier is None:
            kept.append((u, v, unpaired.setdefault((u, v), dict(attributes))))
        elif attributes:
            if any(earlier.get(name, value) != value for name, value in attributes.items()):
                raise NotAGraph(f"the edge ({u}, {v}) has other attributes at each of its ends")
            earlier.update(attributes)
    return kept


def _structural_fault(directed: bool, nodes: Collection[Node], edges: Iterable[tuple[Node, Node]]) -> str:
    """Say why these nodes and edges are no simple graph with at least one node. Return "" if they are one."""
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
