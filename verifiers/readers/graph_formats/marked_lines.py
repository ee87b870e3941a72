"""Read an edge list or an adjacency list in a marker, where every line must be a part of it."""

import re

from graphgauge.core.limits import GRAPH_EDGES

from .drawing import Drawing, NotAGraph, quoted
from .lines import Kind, Line, drawing_of, read_line, without_counts
from .values import with_direction

_DIRECTION = re.compile(r"[-*\s]*+directed\**+ ?[:=]\**+ ?(?:(true|yes)|false|no)[\s,.]*+", re.IGNORECASE)
_COLUMN_NAMES = re.compile(
    r"(?:u[\s,]++v|source[\s,]++target|src[\s,]++dst|from[\s,]++to|node ?1[\s,]++node ?2)(?:[\s,]++(?:w|weight))?",
    re.IGNORECASE,
)
_PAIR_OF_NAMES = re.compile(r"\w++[\s,]++\w++(?:[\s,]++[0-9.]++)?+")
_THREE_WORDS = re.compile(r"(?:[^\W\d_]++,? ++){3}[^\W\d_]")
_SIGN_OF_EDGES = re.compile(r"[-→←↔–—:(\[{]")
_MOST_REPEATS = 100
# These take longer to read than an edge in JSON does, and so count as several edges towards the limit.
_COSTS = {"\n": 4, "{": 6, ":": 1, "-": 1}


def from_marked_lines(text: str) -> Drawing:
    """Read a text whose every line gives nodes, edges or their direction, or is a heading or a comment."""
    written = [raw for raw in text.split("\n") if raw.strip()]
    if sum(text.count(sign) * cost for sign, cost in _COSTS.items()) > GRAPH_EDGES.value:
        raise GRAPH_EDGES.passed("the size of a graph in lines")
    if len(written) > len(set(written)) + _MOST_REPEATS:
        raise NotAGraph(f"over {_MOST_REPEATS} lines repeat earlier ones")
    # A lone row of names is no graph unless it is one edge, and this is far quicker than reading it.
    if len(written) == 1 and not _SIGN_OF_EDGES.search(text) and not _PAIR_OF_NAMES.fullmatch(text):
        raise NotAGraph
    direction = _DIRECTION.fullmatch(written[0]) if written else None
    lines = _lines(written[1:] if direction else written)
    _check_that_words_are_names(lines)
    kinds = {line.kind for line in lines}
    if len(lines) == 1 and lines[0].kind is Kind.ROW and len(lines[0].names) > 3:
        raise NotAGraph
    drawing = drawing_of(without_counts(lines))
    if not drawing.edges:
        raise NotAGraph
    if Kind.NODES in kinds and not drawing.complete:
        listed = drawing_of([line for line in lines if line.kind is Kind.NODES])
        drawing.complete = bool(listed.nodes) and not listed.complete
        if drawing.complete and len(listed.nodes) < len(drawing.nodes):
            drawing.pass_over("a line gives a node that is not in the list of nodes")
    if direction:
        with_direction(bool(direction[1]), drawing)
    return drawing


def _lines(written: list[str]) -> list[Line]:
    """Read each line. Rows under the heading "Nodes:" list nodes."""
    lines: list[Line] = []
    headings: list[str] = []
    for raw in written:
        line = None if "```" in raw or _THREE_WORDS.match(raw) else read_line(raw)
        if line is None:
            raise _no_part(raw)
        if line.heading in headings:
            raise NotAGraph(f"the {line.heading} are listed twice")
        if line.heading:
            headings.append(line.heading)
        if line.kind is Kind.ROW:
            if headings[-1:] == ["nodes"] and not (lines and lines[-1].heading):
                line = line._replace(kind=Kind.NODES)
            elif _names_the_columns(line, lines):
                continue
            elif line.heading or (line.has_words and not _may_name_nodes(line)):
                raise _no_part(raw)
        if line.kind is not Kind.BLANK:
            lines.append(line)
    return lines


def _names_the_columns(row: Line, earlier: list[Line]) -> bool:
    return all(line.kind is Kind.NODES for line in earlier[-1:]) and bool(_COLUMN_NAMES.fullmatch(row.text))


def _may_name_nodes(row: Line) -> bool:
    """Return whether a row of words is an edge, or has attributes, as no sentence does."""
    return bool(row.fields or _PAIR_OF_NAMES.fullmatch(row.text))


def _check_that_words_are_names(lines: list[Line]) -> None:
    """Refuse a line such as "not this" or "Note: wrong". Words are names only in a list that is all of words."""
    bare = [line for line in lines if line.kind in (Kind.ROW, Kind.NEIGHBORS) and not line.fields]
    wordy = next((line for line in bare if line.has_words), None)
    if wordy and (len(lines) == 1 or not all(line.has_words for line in lines)):
        raise _no_part(wordy.text)
    if any(line.kind is Kind.NEIGHBORS for line in lines):
        for line in bare:
            if line.kind is Kind.ROW:
                raise _no_part(line.text)


def _no_part(line: str) -> NotAGraph:
    return NotAGraph(f"{quoted(line.strip())} is no part of a graph")
