"""Read the one graph in a marker. All of the text is the graph, its label or decoration, or else nothing is read."""

import re
from typing import Any

from graphgauge.verifiers.readers.values.assignments import assigned, starts_with_an_assignment
from graphgauge.verifiers.readers.values.decoration import undecorated, without_wrappers
from graphgauge.verifiers.readers.values.literals import NotALiteral, after_comments, only_literal

from graphgauge.core.json_values import Json

from .code_blocks import GIVES_CODE, is_python
from .dot import from_dot, starts_as_dot
from .errors import NotAGraph, quoted
from .gml import from_gml, starts_as_gml
from .graphml import from_graphml, starts_as_graphml
from .json_graphs import PART_KEYS, from_json
from .marked_lines import from_marked_lines
from .tables import from_table
from .written_graph import WrittenGraph

#: What a label may call a graph.
GRAPH_NOUNS = frozenset(
    """graph g network edges edge links edgelist adjacency matrix directed undirected random social iot road traffic
    citation collaboration dot graphviz gml graphml xml""".split()
)
_SHORT_NAMES = {"v": "nodes", "e": "edges"}
# The names to which a reply may assign a part of its graph, as in `V = [0, 1]`.
_PART_NAMES = PART_KEYS | _SHORT_NAMES.keys()
_LATER_PART = re.compile(r"""[\n,;][ \t*"'-]*+(?:nodes|vertices|directed)[*"' ]*+[:=]""", re.IGNORECASE)
_EDGE_AND_COMMA = re.compile(r"(?:[(\[][^(){}\[\]]{1,200}+\{[^{}]{0,2000}+\}\s*+[)\]]|\{[^{}]{1,2000}+\})\s*+,")


def parse_marked_graph(marked: str, nouns: frozenset[str] = GRAPH_NOUNS) -> WrittenGraph:
    """Read a marker's text as one graph in any format, or raise NotAGraph if it has anything more.

    Decoration is allowed round the graph, and so is a label that is made of these nouns.
    """
    text, label_words = undecorated(marked, nouns, _starts_as_graph)
    written = _from_any_format(text, nouns)
    if "directed" in label_words:
        written.set_direction(True)
    if "undirected" in label_words:
        written.set_direction(False)
    if written.ignored:
        raise NotAGraph(written.ignored)
    return written


def _starts_as_graph(text: str) -> bool:
    """Tell whether a first word such as "graph", or "Edges:" before "Nodes:", is the graph's own and no label."""
    if starts_with_an_assignment(text, ["directed"]):
        return True
    if starts_with_an_assignment(text, _PART_NAMES):
        return bool(_LATER_PART.search(text))
    return starts_as_dot(text) or starts_as_gml(text)


def _from_any_format(text: str, nouns: frozenset[str]) -> WrittenGraph:
    """Read a text in the first format that fits. If none does, the first that it seemed to be in says what is wrong."""
    if after_comments(text, 0) == len(text):
        raise NotAGraph("the marker holds no graph")
    if starts_as_graphml(text):
        return from_graphml(text)
    if starts_as_dot(text):
        return from_dot(text)
    if starts_as_gml(text):
        return from_gml(text)
    reason = ""
    try:
        value = _literal_value(text, nouns)
        if value is not None:
            return _from_literal_value(value)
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


def _literal_value(text: str, nouns: frozenset[str]) -> Any:
    """Return the value of one literal, or an object of the parts that are assigned. Return None for other text."""
    if text.startswith(("{", "[", "("), after_comments(text, 0)):
        return without_wrappers(only_literal(text), nouns, PART_KEYS)
    if not starts_with_an_assignment(text, _PART_NAMES) or not any(bracket in text for bracket in "[{("):
        return None
    parts = assigned(text, _PART_NAMES, nouns)
    by_full_name = {_SHORT_NAMES.get(name, name): value for name, value in parts.items()}
    if len(by_full_name) < len(parts):
        raise NotALiteral("the nodes or the edges are given twice")
    return by_full_name


def _from_literal_value(value: Json) -> WrittenGraph:
    """Read the graph in a literal's value, or raise NotAGraph with a message, since no other format will fit."""
    try:
        return from_json(value)
    except NotAGraph as error:
        raise NotAGraph(str(error) or "the JSON is no graph: it needs a list of nodes, and a list of edges") from None


def _from_edges_without_brackets(text: str) -> WrittenGraph:
    """Read edges with attributes and commas between them, as in `(0, 1, {"w": 2}), (1, 2, {"w": 3})`."""
    if not _EDGE_AND_COMMA.match(text):
        raise NotAGraph
    try:
        return from_json({"edges": only_literal(f"[{text}]")})
    except NotALiteral:
        raise NotAGraph from None
