"""Read a user's file of one graph: an edge list, GraphML or GML. Its content tells which."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from graphgauge.core.errors import GraphGaugeError, QuestionError
from graphgauge.core.graph import Graph, Node
from graphgauge.core.user_input import graph_from_user

from .edge_lists import parse_edge_list, parse_number

if TYPE_CHECKING:
    import networkx as nx

#: GraphML and GML may give a weight that is no number. It is kept as text, so that a message can quote it.
_Weight = float | str | None
_Format = Literal["GraphML", "GML"]

_XML_START = re.compile(r"\s*<")
_XML_DECLARATION = re.compile(r"^\s*<\?xml.*?\?>", re.DOTALL)
_GML_START = re.compile(r"^\s*graph\s*\[", re.MULTILINE)
_LONGEST_GML_PREAMBLE = 10_000
# Without a leading zero, which `int` would lose, and short enough for 64 bits.
_PLAIN_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_WEIGHT_ATTRIBUTES = ("weight", "Weight", "value")


class Listing(NamedTuple):
    """What a file lists, with names as text. An edge is its two ends and its weight.

    An edge list has no `nodes` of its own, and does not say whether it is `directed`.
    """

    nodes: Sequence[str]
    edges: Sequence[tuple[str, str, _Weight]]
    directed: bool | None = None


def parse_listing(text: str, path: Path, weighted: bool = True) -> Listing:
    """Return the nodes and edges in the text of an edge list, GraphML or GML, in its order and with any repeats.

    Unless `weighted`, an edge list's weights are not read. `path` is only for messages.
    """
    text = unicodedata.normalize("NFC", text)
    if _XML_START.match(text):
        return _listing_of(_parse_with_networkx(text, path, "GraphML"))
    if _GML_START.search(text, 0, _LONGEST_GML_PREAMBLE):
        return _listing_of(_parse_with_networkx(text, path, "GML"))
    return Listing((), parse_edge_list(text, path, weighted))


def parse_graph(text: str, path: Path, directed: bool) -> Graph:
    """Return the graph in the text of an edge list, GraphML or GML, with its nodes and edges sorted.

    An edge that is listed again is the same edge. `directed` counts only where the file does not say.
    """
    listing = parse_listing(text, path)
    if listing.directed is not None:
        directed = listing.directed
    nodes = _nodes_by_name(listing)
    rank = {name: position for position, name in enumerate(nodes)}

    weights: dict[tuple[str, str], _Weight] = {}
    for u, v, weight in listing.edges:
        if not directed and rank[u] > rank[v]:
            u, v = v, u
        earlier = weights.setdefault((u, v), weight)
        if earlier != weight:
            raise GraphGaugeError(
                f"{path}: the edge {(nodes[u], nodes[v])} has the weights {earlier} and {weight}. "
                "Keep one, or if the graph is directed, say `directed: true` in its source."
            )

    edges: list[Sequence[Node | float]] = []
    for u, v in sorted(weights, key=lambda ends: (rank[ends[0]], rank[ends[1]])):
        weight = weights[u, v]
        edges.append((nodes[u], nodes[v]) if weight is None else (nodes[u], nodes[v], weight))
    try:
        return graph_from_user({"directed": directed, "nodes": list(nodes.values()), "edges": edges})
    except QuestionError as error:
        raise GraphGaugeError(f"{path}: {error}") from None


def _nodes_by_name(listing: Listing) -> dict[str, Node]:
    """Return the node that each name stands for, in sorted order: an integer if all names are, and else the name."""
    names = set(listing.nodes)
    for u, v, _ in listing.edges:
        names.update((u, v))
    if all(map(_PLAIN_INTEGER.fullmatch, names)):
        return {name: int(name) for name in sorted(names, key=int)}
    return {name: name for name in sorted(names)}


def _parse_with_networkx(text: str, path: Path, file_format: _Format) -> "nx.Graph[Node]":
    """Return the networkx graph in the text of a GraphML or GML file."""
    import networkx as nx

    graph: nx.Graph[Node]
    try:
        if file_format == "GraphML":
            # The declaration may name an encoding, and the text is decoded already.
            graph = nx.parse_graphml(_XML_DECLARATION.sub("", text))
        else:
            # GML is ASCII, with character references for the rest.
            graph = nx.parse_gml(text.encode("ascii", "xmlcharrefreplace").decode(), label="id")
    except (nx.NetworkXError, SyntaxError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise GraphGaugeError(f"{path}: this is not whole {file_format} ({error}). Export it again.") from None
    return graph


def _listing_of(graph: "nx.Graph[Node]") -> Listing:
    """Return the listing of a networkx graph. Its nodes go by their labels, if each has one of its own."""
    names = {node: str(attributes.get("label") or "").strip() for node, attributes in graph.nodes(data=True)}
    if not all(names.values()) or len(set(names.values())) < len(names):
        names = {node: str(node) for node in graph}
    weight_key = _weight_attribute(key for _, _, attributes in graph.edges(data=True) for key in attributes)
    edges = []
    for u, v, attributes in graph.edges(data=True):
        weight: _Weight = attributes.get(weight_key)
        if isinstance(weight, str) and (number := parse_number(weight)) is not None:
            weight = number
        edges.append((names[u], names[v], weight))
    return Listing(list(names.values()), edges, graph.is_directed())


def _weight_attribute(edge_attributes: Iterable[str]) -> str:
    """Return which of these edge attributes holds the weights. If none does, that is "weight"."""
    present = set(edge_attributes)
    return next((key for key in _WEIGHT_ATTRIBUTES if key in present), "weight")
