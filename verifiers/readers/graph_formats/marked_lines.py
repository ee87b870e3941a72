"""Read an edge list or an adjacency list in a marker, where every line must be a part of it."""

import re

from graphgauge.core.limits import GRAPH_EDGES

from .edge_lists import from_lines, without_counts
from .errors import NotAGraph, quoted
from .lines import Heading, Line, LineKind, read_line
from .written_graph import WrittenGraph

_DIRECTION = re.compile(r"[-*\s]*+directed\**+ ?[:=]\**+ ?(?:(?P<yes>true|yes)|false|no)[\s,.]*+", re.IGNORECASE)
_COLUMN_NAMES = re.compile(
    r"(?:u[\s,]++v|source[\s,]++target|src[\s,]++dst|from[\s,]++to|node ?1[\s,]++node ?2)(?:[\s,]++(?:w|weight))?",
    re.IGNORECASE,
)
_ONE_EDGE = re.compile(r"\w++[\s,]++\w++(?:[\s,]++[0-9.]++)?+")
_OVER_THREE_WORDS = re.compile(r"(?:[^\W\d_]++,? ++){3}[^\W\d_]")
_SIGN_OF_EDGES = re.compile(r"[-→←↔–—:(\[{]")
_MOST_REPEATED_LINES = 100
_MOST_NAMES_AN_EDGE = 3
# These take longer to read than an edge in JSON does, and so count as several edges towards the limit.
_COST_IN_EDGES = {"\n": 4, "{": 6, ":": 1, "-": 1}


def from_marked_lines(text: str) -> WrittenGraph:
    """Read a text whose every line gives nodes, edges or their direction, or is a heading or a comment."""
    raw_lines = [raw for raw in text.split("\n") if raw.strip()]
    _refuse_before_reading(text, raw_lines)
    direction = _DIRECTION.fullmatch(raw_lines[0]) if raw_lines else None
    lines = _read_every_line(raw_lines[1:] if direction else raw_lines)
    _check_that_words_are_names(lines)
    if len(lines) == 1 and lines[0].kind is LineKind.ROW and len(lines[0].names) > _MOST_NAMES_AN_EDGE:
        raise NotAGraph
    written = from_lines(without_counts(lines))
    if not written.edges:
        raise NotAGraph
    if not written.lists_all_nodes:
        _hold_to_listed_nodes(written, lines)
    if direction:
        written.set_direction(bool(direction["yes"]))
    return written


def _refuse_before_reading(text: str, raw_lines: list[str]) -> None:
    """Raise if a text is too large, repeats itself, or is a lone row of names. This is far quicker than reading it."""
    if sum(text.count(sign) * cost for sign, cost in _COST_IN_EDGES.items()) > GRAPH_EDGES.value:
        raise GRAPH_EDGES.exceeded("the size of a graph in lines")
    if len(raw_lines) > len(set(raw_lines)) + _MOST_REPEATED_LINES:
        raise NotAGraph(f"over {_MOST_REPEATED_LINES} lines repeat earlier ones")
    if len(raw_lines) == 1 and not _SIGN_OF_EDGES.search(text) and not _ONE_EDGE.fullmatch(text):
        raise NotAGraph


def _hold_to_listed_nodes(written: WrittenGraph, lines: list[Line]) -> None:
    """Take the nodes that these lines list by name, if they list any, for all the nodes that the graph may have."""
    node_lines = [line for line in lines if line.kind is LineKind.NODES]
    if not node_lines:
        return
    listed = from_lines(node_lines)
    gives_only_a_count = listed.lists_all_nodes
    if listed.nodes and not gives_only_a_count:
        written.lists_all_nodes = True
        if len(listed.nodes) < len(written.nodes):
            written.note_ignored("a line gives a node that is not in the list of nodes")


def _read_every_line(raw_lines: list[str]) -> list[Line]:
    """Read the lines that give nodes or edges, or raise NotAGraph at one that is no part of a graph."""
    lines: list[Line] = []
    headings: list[Heading] = []
    for raw in raw_lines:
        line = None if "```" in raw or _OVER_THREE_WORDS.match(raw) else read_line(raw)
        if line is None:
            raise _stray_line_error(raw)
        if line.heading is not None:
            if line.heading in headings:
                raise NotAGraph(f"the {line.heading.value} are listed twice")
            headings.append(line.heading)
        if line.kind is LineKind.ROW:
            if _is_under_nodes_heading(headings, lines):
                line = line._replace(kind=LineKind.NODES)
            elif _names_the_columns(line, lines):
                continue
            elif line.heading is not None or (line.has_words and not _may_name_nodes(line)):
                raise _stray_line_error(raw)
        if line.kind is not LineKind.BLANK:
            lines.append(line)
    return lines


def _is_under_nodes_heading(headings: list[Heading], earlier: list[Line]) -> bool:
    """Tell whether a row lists nodes: the last heading was "Nodes:", and the line before had no heading of its own."""
    if not headings or headings[-1] is not Heading.NODES:
        return False
    return not earlier or earlier[-1].heading is None


def _names_the_columns(row: Line, earlier: list[Line]) -> bool:
    """Tell whether a row such as "source target" stands above the edges."""
    follows_no_edge = not earlier or earlier[-1].kind is LineKind.NODES
    return follows_no_edge and bool(_COLUMN_NAMES.fullmatch(row.text))


def _may_name_nodes(row: Line) -> bool:
    """Tell whether a row of words is an edge, or has attributes, as no sentence does."""
    return bool(row.attributes or _ONE_EDGE.fullmatch(row.text))


def _check_that_words_are_names(lines: list[Line]) -> None:
    """Refuse a line such as "not this" or "Note: wrong". Words are names only in a list that is all of words."""
    may_be_prose = (LineKind.ROW, LineKind.NEIGHBORS)
    bare = [line for line in lines if line.kind in may_be_prose and not line.attributes]
    first_with_words = next((line for line in bare if line.has_words), None)
    if first_with_words and (len(lines) == 1 or not all(line.has_words for line in lines)):
        raise _stray_line_error(first_with_words.text)
    if any(line.kind is LineKind.NEIGHBORS for line in lines):
        for line in bare:
            if line.kind is LineKind.ROW:
                raise _stray_line_error(line.text)


def _stray_line_error(line: str) -> NotAGraph:
    """Return the error for a line that is no part of a graph."""
    return NotAGraph(f"{quoted(line.strip())} is no part of a graph")
