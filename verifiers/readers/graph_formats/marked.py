"""Read the one graph in a marker. All of the text is the graph, its label or decoration, or else nothing is read."""

import re
from typing import Any

from graphgauge.verifiers.readers.values.assignments import assigned, starts_with_an_assignment
from graphgauge.verifiers.readers.values.decoration import undecorated, without_wrappers
from graphgauge.verifiers.readers.values.literals import NotALiteral, after_comments, only_literal

from .dot import from_dot, starts_as_dot
from .drawing import Drawing, NotAGraph, quoted
from .finding import GIVES_CODE, is_python
from .gml import from_gml, starts_as_gml
from .graphml import from_graphml, starts_as_graphml
from .marked_lines import from_marked_lines
from .tables import from_table
from .values import PARTS, from_value, with_direction

#: What a label may call a graph.
GRAPH_NOUNS = frozenset(
    """graph g network edges edge links edgelist adjacency matrix directed undirected random social iot road traffic
    citation collaboration dot graphviz gml graphml xml""".split()
)
_SHORT_NAMES = {"v": "nodes", "e": "edges"}
_PARTS = PARTS | _SHORT_NAMES.keys()
_LATER_PART = re.compile(r"""[\n,;][ \t*"'-]*+(?:nodes|vertices|directed)[*"' ]*+[:=]""", re.IGNORECASE)
_EDGE_AND_COMMA = re.compile(r"(?:[(\[][^(){}\[\]]{1,200}+\{[^{}]{0,2000}+\}\s*+[)\]]|\{[^{}]{1,2000}+\})\s*+,")
_DOCUMENTS = ((starts_as_graphml, from_graphml), (starts_as_dot, from_dot), (starts_as_gml, from_gml))


def marked_drawing(marked: str, nouns: frozenset[str] = GRAPH_NOUNS) -> Drawing:
    """Read a graph that has only a label with these nouns, and decoration, round it."""
    text, label_words = undecorated(marked, nouns, _starts_as_graph)
    drawing = _drawing(text, nouns)
    for word, directed in (("directed", True), ("undirected", False)):
        if word in label_words:
            with_direction(directed, drawing)
    if drawing.passed_over:
        raise NotAGraph(drawing.passed_over)
    return drawing


def _starts_as_graph(text: str) -> bool:
    """Return whether a first word such as "graph", or "Edges:" before "Nodes:", is the graph's own and no label."""
    if starts_with_an_assignment(text, ["directed"]):
        return True
    if starts_with_an_assignment(text, _PARTS):
        return bool(_LATER_PART.search(text))
    return starts_as_dot(text) or starts_as_gml(text)


def _drawing(text: str, nouns: frozenset[str]) -> Drawing:
    """Try each format. If none fits, the first that the text seemed to be in says what is wrong."""
    if after_comments(text, 0) == len(text):
        raise NotAGraph("the marker holds no graph")
    for starts_as, read in _DOCUMENTS:
        if starts_as(text):
            return read(text)
    reason = ""
    try:
        if (value := _literal(text, nouns)) is not None:
            return _from_literal(value)
    except NotALiteral as error:
        reason = str(error)
    for read in (from_table, from_marked_lines, _from_edges_without_brackets):
        try:
            return read(text)
        except NotAGraph as error:
            reason = reason or str(error)
    if is_python(text):
        raise NotAGraph(GIVES_CODE)
    raise NotAGraph(reason or f"{quoted(text)} is no graph in a format that is read")


def _literal(text: str, nouns: frozenset[str]) -> Any:
    """Return the value of one literal, or an object of the parts that are assigned. Return None for other text."""
    if text.startswith(("{", "[", "("), after_comments(text, 0)):
        return without_wrappers(only_literal(text), nouns, PARTS)
    if not starts_with_an_assignment(text, _PARTS) or not any(bracket in text for bracket in "[{("):
        return None
    parts = assigned(text, _PARTS, nouns)
    named = {_SHORT_NAMES.get(name, name): value for name, value in parts.items()}
    if len(named) < len(parts):
        raise NotALiteral("the nodes or the edges are given twice")
    return named


def _from_literal(value: Any) -> Drawing:
    try:
        return from_value(value)
    except NotAGraph as error:
        raise NotAGraph(str(error) or "the JSON is no graph: it needs a list of nodes, and a list of edges") from None


def _from_edges_without_brackets(text: str) -> Drawing:
    """Read edges with attributes and commas between them, as in `(0, 1, {"w": 2}), (1, 2, {"w": 3})`."""
    if not _EDGE_AND_COMMA.match(text):
        raise NotAGraph
    try:
        return from_value({"edges": only_literal(f"[{text}]")})
    except NotALiteral:
        raise NotAGraph from None
