"""The graph that an item is about."""

from __future__ import annotations

import json
import numbers
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from .errors import QuestionError
from .json_values import Json
from .lazy import lazy

if TYPE_CHECKING:
    import networkx as nx

Node = int | str
#: An exact weight, as solvers add them up. A stored edge has a float where this has a fraction.
Weight = int | Fraction
#: `(u, v)` or `(u, v, weight)`. It is a list where it was read from JSON, so no tuple type fits it.
Edge = Sequence[Any]
#: For each node, its neighbours and the weight of the edge to each.
Adjacency = dict[Node, dict[Node, Weight]]
#: For each attribute's name, its value on every node or on every edge, in their order.
Attributes = Mapping[str, Sequence[Any]]

#: The node attribute that holds a node's vector. Prompts and pictures show it.
VECTOR = "embedding"
#: The node attribute that tells applicants from jobs. Prompts and pictures show it.
SIDE = "side"

_ONE_WORD = re.compile(r"\w+")
# A name must not be able to open or close a tag of the reply, or to start a question.
_UNSAFE_CHARACTER = re.compile(r"[<◁?]|\[(?=/?THINK)|(?<=Q):", re.IGNORECASE)


def spell(node: Node) -> str:
    """Write a node's name for running text: bare if it is one word, and otherwise as a JSON string."""
    if isinstance(node, int) or _ONE_WORD.fullmatch(node):
        return str(node)
    quoted = json.dumps(node, ensure_ascii=False)
    return _UNSAFE_CHARACTER.sub(_as_unicode_escape, quoted)


def _as_unicode_escape(character: re.Match[str]) -> str:
    return f"\\u{ord(character[0]):04x}"


@dataclass(frozen=True)
class Graph:
    """A graph without parallel edges. An edge is `(u, v)` or `(u, v, weight)`, and all edges have the same form."""

    directed: bool
    nodes: Sequence[Node]
    edges: Sequence[Edge]
    node_attributes: Attributes = field(default_factory=dict)
    edge_attributes: Attributes = field(default_factory=dict)
    #: For a graph that was read from a reply, why it is not a valid one.
    fault: str = ""

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Graph:
        """Return the graph that has this JSON form. The form is trusted: `graph_from_user` checks one that is not."""
        node_attributes = stored.get("node_attributes", {})
        edge_attributes = stored.get("edge_attributes", {})
        return cls(stored["directed"], stored["nodes"], stored["edges"], node_attributes, edge_attributes)

    def to_json(self) -> dict[str, Json]:
        """Return the graph as the column `graph` holds it. The keys of attributes are there only if it has some."""
        stored: dict[str, Json] = {"directed": self.directed, "nodes": self.nodes, "edges": self.edges}
        if self.node_attributes:
            stored["node_attributes"] = self.node_attributes
        if self.edge_attributes:
            stored["edge_attributes"] = self.edge_attributes
        return stored

    def to_networkx(self) -> nx.Graph[Node]:
        """Return a networkx copy with the node attributes. Each edge has its exact `weight`, and nothing else."""
        import networkx as nx

        graph: nx.Graph[Node] = nx.DiGraph() if self.directed else nx.Graph()
        graph.add_nodes_from(self.nodes)
        for name, values in self.node_attributes.items():
            nx.set_node_attributes(graph, dict(zip(self.nodes, values, strict=True)), name)
        graph.add_edges_from([(u, v, {"weight": weight}) for u, v, weight in self.weighted_edges()])
        return graph

    @property
    def weighted(self) -> bool:
        """Tell whether the edges have weights. A graph without edges has none."""
        return bool(self.edges) and len(self.edges[0]) == 3

    def weighted_edges(self) -> list[tuple[Node, Node, Weight]]:
        """List every edge with its exact weight, which is 1 in an unweighted graph."""
        if not self.weighted:
            return [(u, v, 1) for u, v in self.edges]
        # By way of its text, 0.1 becomes 1/10 and not the nearest binary fraction.
        return [(u, v, weight if type(weight) is int else Fraction(repr(weight))) for u, v, weight in self.edges]

    @lazy
    def successors(self) -> Adjacency:
        """Map each node to the nodes that its edges lead to, with exact weights. Undirected edges lead both ways."""
        adjacency: Adjacency = {node: {} for node in self.nodes}
        both_ways = not self.directed
        for u, v, weight in self.weighted_edges():
            adjacency[u][v] = weight
            if both_ways:
                adjacency[v][u] = weight
        return adjacency

    @lazy
    def predecessors(self) -> Adjacency:
        """Map each node to the nodes whose edges lead to it, with the exact weights."""
        if not self.directed:
            return self.successors
        adjacency: Adjacency = {node: {} for node in self.nodes}
        for u, v, weight in self.weighted_edges():
            adjacency[v][u] = weight
        return adjacency

    @lazy
    def memo(self) -> dict[str, Any]:
        """Return this graph's own cache, in which callers keep what they have worked out about it."""
        return {}

    def has_edge(self, u: Node, v: Node) -> bool:
        """Tell whether an edge leads from `u` to `v`. None does if either is not a node."""
        return v in self.successors.get(u, ())

    def in_order(self, nodes: Iterable[Node]) -> list[Node]:
        """List those of `nodes` that the graph has, each once, in the order in which the graph lists them."""
        chosen = set(nodes)
        return [node for node in self.nodes if node in chosen]

    def renamed(self, names: Mapping[Node, Node]) -> Graph:
        """Return a copy in which each node has the name that `names` maps it to."""
        edges = [(names[u], names[v], *weight) for u, v, *weight in self.edges]
        return replace(self, nodes=[names[node] for node in self.nodes], edges=edges)

    def with_weights(self, wanted: bool) -> Graph:
        """Return the graph with weights if they are `wanted` (1 where it had none), and otherwise without."""
        if wanted == self.weighted:
            return self
        edges = [(u, v, 1) if wanted else (u, v) for u, v, *_ in self.edges]
        return replace(self, edges=edges)

    def with_attributes(self, names: Sequence[str]) -> Graph:
        """Return a copy that keeps only the node and edge attributes with these names."""
        of_nodes = {name: self.node_attributes[name] for name in names if name in self.node_attributes}
        of_edges = {name: self.edge_attributes[name] for name in names if name in self.edge_attributes}
        return replace(self, node_attributes=of_nodes, edge_attributes=of_edges)


# Former names, kept until their importers have moved.
_LARGEST_WEIGHT = 1e30


def callers_graph(given: Any) -> Graph:
    """Check a networkx graph, or a mapping in the form of the `graph` column, and copy it."""
    if isinstance(given, Mapping):
        directed, nodes, edges = _from_mapping(given)
    elif hasattr(given, "is_multigraph"):
        if given.is_multigraph():
            raise QuestionError("multigraphs are not supported. Merge the parallel edges into a Graph first.")
        directed, nodes = given.is_directed(), list(given.nodes)
        edges = [(u, v) if w is None else (u, v, w) for u, v, w in given.edges(data="weight")]
    else:
        raise QuestionError(
            f"the graph is of type {type(given).__name__}. Give a networkx graph, "
            "or a mapping with the keys 'directed', 'nodes' and 'edges'."
        )
    names = _checked_nodes(nodes)
    return Graph(directed, names, _checked_edges(edges, set(names), directed))


def with_callers_vectors(graph: Graph, given: Any, embeddings: Any) -> Graph:
    """`embeddings` is a list in the order of the nodes, or a map from them. Without it, the nodes have their own."""
    if embeddings is None and isinstance(given, Mapping):
        embeddings = given.get("node_attributes", {}).get(VECTOR)
    elif embeddings is None:
        embeddings = dict(given.nodes(data=VECTOR))
    try:
        if isinstance(embeddings, Mapping):
            embeddings = [embeddings.get(node, embeddings.get(str(node))) for node in graph.nodes]
        vectors = [[int(part) if part == int(part) and abs(part) < 1e9 else None for part in own] for own in embeddings]
    except (TypeError, ValueError, OverflowError):
        vectors = []
    if len(vectors) != len(graph.nodes) or len(set(map(len, vectors))) > 1 or any(None in v or not v for v in vectors):
        raise QuestionError(
            f"every node needs a vector of whole numbers, all of one length. "
            f"Give the attribute {VECTOR!r}, or `embeddings`."
        )
    return replace(graph, node_attributes={VECTOR: vectors})


def callers_node(name: Any) -> Node:
    if isinstance(name, str):
        return str(name)
    if isinstance(name, numbers.Integral) and not isinstance(name, bool):
        return int(name)
    raise QuestionError(f"the node name {name!r} is not an integer or a string. Rename the nodes first.")


def _from_mapping(given: Mapping[str, Any]) -> tuple[bool, Sequence[Any], Sequence[Any]]:
    directed, nodes, edges = given.get("directed"), given.get("nodes"), given.get("edges")
    if isinstance(directed, bool) and isinstance(nodes, list | tuple) and isinstance(edges, list | tuple):
        return directed, nodes, edges
    raise QuestionError("a graph needs 'directed' (true or false) and the lists 'nodes' and 'edges'.")


def _checked_nodes(nodes: Sequence[Any]) -> list[Node]:
    if not nodes:
        raise QuestionError("the graph has no nodes. Give it at least one.")
    by_text: dict[str, Node] = {}
    for node in map(callers_node, nodes):
        text = str(node).strip()
        if not text:
            raise QuestionError(f"the node name {node!r} is blank. Rename that node.")
        if text in by_text:
            raise QuestionError(
                f"the node names {by_text[text]!r} and {node!r} collide in a prompt. Rename one of them."
            )
        by_text[text] = node
    return list(by_text.values())


def _checked_edges(edges: Sequence[Any], nodes: set[Node], directed: bool) -> list[tuple[Any, ...]]:
    checked: list[tuple[Any, ...]] = []
    seen: set[tuple[Node, Node]] = set()
    for edge in edges:
        if not isinstance(edge, list | tuple) or len(edge) not in (2, 3):
            raise QuestionError(f"the edge {edge!r} is not [u, v] or [u, v, weight].")
        u, v = callers_node(edge[0]), callers_node(edge[1])
        if u not in nodes or v not in nodes:
            raise QuestionError(f"the edge {edge!r} has an end that is not in 'nodes'. Add it there.")
        if (u, v) in seen or (not directed and (v, u) in seen):
            raise QuestionError(f"the edge {(u, v)!r} is there twice, and multigraphs are not supported.")
        if len(edge) != len(edges[0]):
            bare = edge if len(edge) == 2 else edges[0]
            raise QuestionError(
                f"the edge {tuple(bare)!r} has no weight, but others have. Give every edge a weight, or none."
            )
        seen.add((u, v))
        checked.append((u, v) if len(edge) == 2 else (u, v, _checked_weight(edge)))
    return checked


def _checked_weight(edge: Sequence[Any]) -> int | float:
    weight = edge[2]
    is_number = isinstance(weight, numbers.Real | Decimal) and not isinstance(weight, bool) and weight == weight
    if not is_number or (weight and not 1 / _LARGEST_WEIGHT <= abs(weight) <= _LARGEST_WEIGHT):
        raise QuestionError(
            f"the edge {tuple(edge[:2])!r} has the weight {weight!r}. Use 0, or a finite number from 1e-30 to 1e30."
        )
    if isinstance(weight, numbers.Integral):
        return int(weight)
    return int(float(weight)) if float(weight).is_integer() else float(weight)
