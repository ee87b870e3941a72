"""Graphs in lines of text: an edge list, an adjacency list or a matrix."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from ..literals import bracketed
from .drawing import Drawing, Fields, NotAGraph
from .values import edge_fields, from_value, is_matrix

_NAME = r"""(?:"[^"\n]*+"|'[^'\n]*+'|\w++(?:\.\d++)?+)"""
_LINK = r"(?:--?+>|→|<?-{1,2}+>?|–|—|↔)"
_DECORATION = re.compile(
    r"^\s*+(?:[-*•]\s++|\d++[.)]\s++(?=\S++\s*+\S))|(?:^|\s)(?:#|//).*+|[`*]|(?i:\bnode\s++(?=\d))"
)
_FIELDS = re.compile(r"(.*?)\s*+(\{.*\})")
_ADJACENCY = re.compile(rf"({_NAME})\s*+:\s*+[\[{{(]?+\s*+((?:{_NAME}[\s,]*+)*+)[\]}})]?+")
_EDGE = rf"(?:{_NAME}\s*+{_LINK}\s*+)++{_NAME}|[(\[]\s*+{_NAME}(?:\s*+,\s*+{_NAME}){{1,2}}+\s*+[)\]]"
_EDGES = re.compile(rf"(?:(?:{_EDGE})[\s,;]*+)++")
_FAN = re.compile(rf"({_NAME})\s*+(?:->|→)\s*+[\[{{]?+((?:{_NAME}[\s,]*+)*+)[\]}}]?+")
_ROW = re.compile(rf"\[?+\s*+(?:{_NAME}[\s,]*+)++\]?+")
_LABEL = re.compile(r"^(nodes|vertices|edges|edge list)\s*+:\s*+", re.IGNORECASE)


class _Line(NamedTuple):
    """`kind` is nodes, neighbors, edges or row."""

    kind: str
    groups: list[list[str]]
    fields: Fields
    arrow: bool = False


def _names(text: str) -> list[str]:
    return [name.strip("\"'") for name in re.findall(_NAME, text)]


def _line(text: str, in_prose: bool) -> _Line | None:
    fields: Fields = {}
    text = text.removesuffix(" {}")
    if text.endswith("}") and ":" in text and (tail := _FIELDS.fullmatch(text[:2000])):
        if isinstance(value := next((found.value for found in bracketed(tail[2])), None), dict) and value:
            text, fields = tail[1].rstrip(":,"), value
    if label := _LABEL.match(text):
        text = text[label.end() :]
        if label[1].lower() in ("nodes", "vertices"):
            return _Line("nodes", [_names(text)], {}) if _ROW.fullmatch(text.strip("{}")) else None
    if _EDGES.fullmatch(text):
        arrow = bool(re.search("(?<![<-])--?>|→", text))
        return _Line(
            "edges", [_names(edge) + [""] * (edge[0] not in "([") for edge in re.findall(_EDGE, text)], fields, arrow
        )
    if listed := _ADJACENCY.fullmatch(text) or _FAN.fullmatch(text):
        line = _Line("neighbors", [_names(listed[1]) + _names(listed[2])], fields)
    elif _ROW.fullmatch(text):
        line = _Line("row", [_names(text)], fields)
    else:
        return None
    # Words in a row are a sentence, and a word before a colon is a heading.
    wordy = [name for name in line.groups[0] if name.isalpha() and len(name) > 1 and not name.isupper()]
    return None if in_prose and wordy else line


def _blocks(text: str, in_prose: bool) -> Iterator[list[_Line]]:
    block: list[_Line] = []
    for raw in text.split("\n"):
        bare = _DECORATION.sub("", raw).replace("|", " ").strip().rstrip(",;.")
        if not bare.strip("-: ") or _LABEL.fullmatch(bare):
            continue
        if line := _line(bare, in_prose):
            block.append(line)
        elif block:
            yield block
            block = []
    yield block


def from_lines(text: str, marked: bool) -> Drawing:
    """All the lines of a marked text that give nodes or edges. In prose, their last run of at least three edges."""
    # A heading such as "Here is the graph:" is taken for a node only if nothing else is there.
    for in_prose in (True, False) if marked else (True,):
        blocks = [block for block in _blocks(text, in_prose) if block]
        lines = sum(bool(line.strip()) for line in text.split("\n"))
        if marked and in_prose and 2 * sum(map(len, blocks)) <= lines:
            continue
        for block in [list(chain(*blocks))] if marked and blocks else reversed(blocks):
            drawing = _from_block(_without_header(block))
            if len(drawing.edges) >= (1 if marked else 3) and (in_prose or len(block) > 1 or block[0].kind != "row"):
                return drawing
    raise NotAGraph


def _without_header(block: list[_Line]) -> list[_Line]:
    """Above numbered edges, "u v" names the columns, and "21 34" counts the nodes and the edges."""
    if len(block) < 3 or any(line.kind != "row" for line in block):
        return block
    first, names = block[0].groups[0], {name for line in block[1:] for name in line.groups[0][:2]}
    if not all(map(str.isdecimal, names)):
        return block
    counts = first == [str(len(names)), str(len(block) - 1)] and not names.issuperset(first)
    return block[1:] if counts or (len(first) > 1 and all(map(str.isalpha, first))) else block


def _from_block(block: Sequence[_Line]) -> Drawing:
    rows = [line.groups[0] for line in block if line.kind == "row"]
    numbers = [[_number(cell) for cell in row] for row in rows]
    if len(rows) == len(block) and is_matrix(numbers):
        return from_value(numbers)
    # "0 1 2" is an edge with a weight, unless rows differ in length or each starts with another node.
    lengths = {len(row) for row in rows if len(row) > 1}
    adjacency = bool(lengths - {2}) and (lengths != {3} or len({row[0] for row in rows}) == len(rows))
    drawing = Drawing(mirrored=adjacency or any(line.kind == "neighbors" for line in block))
    for kind, groups, fields, arrow in block:
        drawing.directed = drawing.directed or (True if arrow and not drawing.mirrored else None)
        for first, *rest in filter(None, groups):
            if kind == "nodes" or not rest:
                for node in (first, *rest):
                    drawing.add_node(node, fields)
            elif kind == "neighbors" or (kind == "row" and adjacency):
                drawing.add_node(first, fields)
                for other in rest:
                    drawing.add_edge(first, other)
            elif rest[-1] == "":
                for u, v in zip([first, *rest], rest[:-1], strict=False):
                    drawing.add_edge(u, v, dict(fields))
            else:
                drawing.add_edge(first, rest[0], (edge_fields(_number(rest[1])) if rest[1:] else {}) | fields)
    return drawing


def _number(text: str) -> Any:
    if not re.fullmatch(r"[0-9]{1,15}(?:\.[0-9]{1,30})?", text):
        return text
    return float(text) if "." in text else int(text)
