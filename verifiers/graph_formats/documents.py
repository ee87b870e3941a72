"""GML and GraphML, read by networkx."""

import re
import warnings
from typing import Any

import networkx as nx

from graphgauge.core.limits import NESTING

from .drawing import Drawing, NotAGraph

_GML = re.compile(r"\bgraph\s*+\[\s*+(?=[a-z#\]])")
_GRAPHML = re.compile(r"<graphml\b")
_NAMESPACE = ' xmlns="http://graphml.graphdrawing.org/xmlns"'


def from_networkx(graph: "nx.Graph[Any]") -> Drawing:
    drawing = Drawing(graph.is_directed())
    for node, own in graph.nodes(data=True):
        drawing.add_node(node, own)
    for u, v, own in graph.edges(data=True):
        drawing.add_edge(u, v, {key: value for key, value in own.items() if key != "id"})
    return drawing


def from_gml(text: str) -> Drawing:
    starts = list(_GML.finditer(text))
    if not starts or not re.search(r"\bnode\s*+\[\s*+(?:id|label)\b", text):
        raise NotAGraph
    depth, start = 1, starts[-1].end()
    for bracket in re.compile(r'"[^"\n]*+"|(\[)|(\])').finditer(text, start):
        depth += bool(bracket[1]) - bool(bracket[2])
        NESTING.check(depth, "the depth of nesting")
        if not depth:
            return _gml(text[start : bracket.end()])
    raise NotAGraph("the GML is never closed")


def _gml(body: str) -> Drawing:
    """As a multigraph, so that parallel edges are reported and not refused."""
    document = "graph [ multigraph 1 " + re.sub(r"\bmultigraph\s++\d", "", body)
    return _parsed("GML", lambda: nx.parse_gml(document, label="id"))


def from_graphml(text: str) -> Drawing:
    """From the root element on, which leaves out any declarations of entities."""
    starts = list(_GRAPHML.finditer(text))
    if not starts:
        raise NotAGraph
    document, closed, _ = text[starts[-1].end() :].partition("</graphml>")
    root = "<graphml" if "xmlns=" in document.partition(">")[0] else f"<graphml{_NAMESPACE}"
    return _parsed("GraphML", lambda: nx.parse_graphml(root + document + closed))


def _parsed(name: str, parse: Any) -> Drawing:
    try:
        with warnings.catch_warnings(action="ignore"):
            graph = parse()
    except Exception as error:
        # networkx lets all kinds of error out of a malformed document.
        raise NotAGraph(f"the {name} is malformed: {str(error)[:200]}") from None
    return from_networkx(graph)
