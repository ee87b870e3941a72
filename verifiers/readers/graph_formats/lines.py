"""Graphs in lines of text: an edge list or an adjacency list."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from graphgauge.verifiers.readers.values.literals import NotALiteral, only_literal

from graphgauge.core.limits import GRAPH_EDGES

from .drawing import Drawing, Fields, check_attribute_count, quoted, scalar
from .tables import number_or_text
from .values import edge_fields, with_node_count

_QUOTED = r""""[^"\n]*+"|'[^'\n]*+'"""
_NAME = rf"(?:\w++(?:\.\d++)?+|{_QUOTED})"
_LINK = r"(?:<?+-{1,2}+>?+|[→←↔–—])"
_FORWARD = ("->", "-->", "→")
_BACKWARD = ("<-", "<--", "←")
_BOTH_WAYS = ("<->", "<-->", "↔")
_NAMES = rf"(?:{_NAME}[\s,]*+)*+"
_LISTED = rf"(?:\[\s*+{_NAMES}\]|\{{\s*+{_NAMES}\}}|\(\s*+{_NAMES}\)|{_NAMES})"
_TUPLE = rf"[(\[]\s*+{_NAME}(?:\s*+,\s*+{_NAME}){{1,2}}+\s*+[)\]]"
_EDGES = re.compile(rf"(?:(?:{_NAME}(?:\s*+{_LINK}\s*+{_NAME})++|{_TUPLE})[\s,;]*+)++")
# In a line of edges, this is a tuple, or else a name with any link before it.
_STEP = re.compile(rf"[(\[]\s*+({_NAME})[\s,]++({_NAME})[\s,]*+({_NAME})?+|(?:({_LINK})\s*+)?+({_NAME})")
_NEIGHBORS = re.compile(rf"{_NAME}\s*+(?::|->|→)\s*+{_LISTED}")
_ROW = re.compile(_LISTED)
_ONE_NAME = re.compile(_NAME)
_BULLET = re.compile(r"[-*•]\s++|\d++[.)]\s++(?=\S++\s*+\S)")
_COMMENT = re.compile(r"(?<!\S)(?:#|//).*+")
_CALLED_A_NODE = re.compile(r"\bnode\s++(?=\d)", re.IGNORECASE)
_HEADING = re.compile(r"(?:(nodes|vertices)|edges|edge list|links)\s*+:\s*+", re.IGNORECASE)
_IN_QUOTES = re.compile(_QUOTED)
_WORD = re.compile(r"\b(?![A-Z]++\b)[^\W\d_]{2,}+\b")


class Kind(Enum):
    #: Nothing but space, a comment, a rule or a heading.
    BLANK = auto()
    #: `Nodes: 0, 1, 2`
    NODES = auto()
    #: `0: 1, 2`
    NEIGHBORS = auto()
    #: `0 -- 1 -- 2` or `(0, 1), (1, 2)`
    EDGES = auto()
    #: `0 1 2`, whose meaning depends on the other rows.
    ROW = auto()


class Line(NamedTuple):
    """`fields` are the attributes that end the line. `heading` is "nodes" or "edges" if the line opens with one."""

    kind: Kind
    text: str
    fields: Fields
    heading: str = ""

    @property
    def names(self) -> list[str]:
        return [name.strip("\"'") for name in _ONE_NAME.findall(self.text)]

    @property
    def has_words(self) -> bool:
        """Whether a name could as well be a word of a sentence: one of letters, not in capitals or in quotes."""
        return not self.text.isupper() and bool(_WORD.search(_IN_QUOTES.sub("", self.text)))


def read_line(raw: str) -> Line | None:
    """Tell what kind of line this is. Return None if it is of no kind that gives nodes or edges."""
    text, fields = _split_off_fields(_without_comment(raw))
    text = _without_decoration(text)
    heading = ""
    if found := _HEADING.match(text):
        heading = "nodes" if found[1] else "edges"
        text = text[found.end() :]
    if not text.strip("-: "):
        return None if fields else Line(Kind.BLANK, "", {}, heading)
    if heading == "nodes":
        return Line(Kind.NODES, text, fields, heading) if _ROW.fullmatch(text) else None
    if heading and text[0] + text[-1] in ("[]", "{}") and _EDGES.fullmatch(text[1:-1].strip()):
        return Line(Kind.EDGES, text[1:-1], fields, heading)
    for kind, pattern in ((Kind.EDGES, _EDGES), (Kind.NEIGHBORS, _NEIGHBORS), (Kind.ROW, _ROW)):
        if pattern.fullmatch(text) and _ONE_NAME.search(text):
            return Line(kind, text, fields, heading)
    return None


def _without_comment(text: str) -> str:
    """Take off a comment, and then the punctuation at the end. An ellipsis stays, since it stands for something."""
    if "#" in text or "//" in text:
        text = _COMMENT.sub("", text)
    text = text.strip().rstrip(",;*`")
    return text if text.endswith("..") else text.removesuffix(".")


def _split_off_fields(text: str) -> tuple[str, Fields]:
    """Split `0 1 {"weight": 2}` into the edge and its attributes."""
    head, brace, tail = text.partition("{")
    if not tail.endswith("}") or (tail != "}" and ":" not in tail):
        return text, {}
    try:
        fields = only_literal(brace + tail)
    except NotALiteral:
        return text, {}
    if not isinstance(fields, dict):
        return text, {}
    check_attribute_count(fields)
    return head.rstrip(" \t:,"), {key: scalar(value) for key, value in fields.items()}


def _without_decoration(text: str) -> str:
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    if "node" in text.lower():
        text = _CALLED_A_NODE.sub("", text)
    return text.replace("**", "").replace("`", "").replace("|", " ").strip()


def without_counts(lines: list[Line]) -> list[Line]:
    """Leave out a first row such as "21 34" that gives the true numbers of nodes and edges."""
    if len(lines) < 3 or any(line.kind is not Kind.ROW for line in lines):
        return lines
    first = lines[0].names
    if first[1:] != [str(len(lines) - 1)]:
        return lines
    names = {name for line in lines[1:] for name in line.names[:2]}
    are_counts = first[0] == str(len(names)) and not names.issuperset(first) and all(map(str.isdecimal, names))
    return lines[1:] if are_counts else lines


def drawing_of(lines: Sequence[Line]) -> Drawing:
    """Make the graph that the lines give together."""
    drawing = Drawing()
    listed = [(line, line.names) for line in lines if line.kind is not Kind.EDGES]
    GRAPH_EDGES.check(sum(len(names) - 1 for _, names in listed) // 2, "the number of edges")
    rows_are_neighbors = _are_neighbors([names for line, names in listed if line.kind is Kind.ROW])
    has_neighbors = rows_are_neighbors or any(line.kind is Kind.NEIGHBORS for line in lines)
    count = _node_count([names for line, names in listed if line.kind is Kind.NODES])
    links: set[str] = set()
    names_in_order = (names for _, names in listed)
    for line in lines:
        if line.kind is Kind.EDGES:
            links |= _add_edges(drawing, line)
            continue
        names = next(names_in_order)
        if line.kind is Kind.NODES:
            for node in names if count is None else ():
                drawing.add_node(node, line.fields)
        elif line.kind is Kind.NEIGHBORS or rows_are_neighbors or len(names) == 1:
            drawing.add_node(names[0], line.fields)
            for other in names[1:]:
                drawing.add_edge(names[0], other)
        else:
            _add_edge(drawing, names[0], names[1], names[2] if len(names) > 2 else None, line.fields)
    arrows = links & {*_FORWARD, *_BACKWARD}
    if arrows and links - {*arrows, *_BOTH_WAYS}:
        drawing.pass_over("the edges are written with both arrows and dashes")
    if arrows and not has_neighbors:
        drawing.directed = True
    drawing.mirrored = has_neighbors or not links.isdisjoint(_BOTH_WAYS)
    return drawing if count is None else with_node_count(count, drawing)


def _are_neighbors(rows: list[list[str]]) -> bool:
    """Return whether "0 1 2" is a node and its neighbours, and not an edge with a weight."""
    lengths = {len(row) for row in rows} - {1}
    if lengths != {3}:
        return bool(lengths - {2})
    firsts = {row[0] for row in rows}
    return len(firsts) == len(rows) and all(firsts.issuperset(row) for row in rows)


def _node_count(listed: list[list[str]]) -> int | None:
    """Return the number in "Nodes: 12", which is no node's name."""
    if len(listed) == 1 and len(listed[0]) == 1:
        count = number_or_text(listed[0][0])
        return count if isinstance(count, int) else None
    return None


def _add_edges(drawing: Drawing, line: Line) -> set[str]:
    """Add the edges of chains and tuples. Return the signs that link them."""
    links = set()
    before = ""
    for step in _STEP.finditer(line.text):
        u, v, third, link, name = step.groups()
        if u:
            _add_edge(drawing, u.strip("\"'"), v.strip("\"'"), third and third.strip("\"'"), line.fields)
            continue
        name = name.strip("\"'")
        if link:
            links.add(link)
            if link not in _BACKWARD:
                drawing.add_edge(before, name, line.fields)
            if link in _BACKWARD or link in _BOTH_WAYS:
                drawing.add_edge(name, before, line.fields)
        before = name
    return links


def _add_edge(drawing: Drawing, u: str, v: str, third: str | None, fields: Fields) -> None:
    """Add an edge, which may have a weight or a label after its ends."""
    if third is not None:
        weight = number_or_text(third)
        if isinstance(weight, str):
            drawing.pass_over(f"{quoted(third)} follows the ends of an edge, and is no weight")
        own = edge_fields(weight)
        drawing.merge(own, fields)
        fields = own
    drawing.add_edge(u, v, fields)
