"""Make one graph from the lines of an edge list or an adjacency list."""

import re
from collections.abc import Sequence

from graphgauge.core.limits import GRAPH_EDGES

from .attributes import Attributes, edge_attributes_from
from .errors import quoted
from .lines import LINK, NAME, QUOTES, Line, LineKind
from .tables import number_or_text
from .written_graph import WrittenGraph

_FORWARD = frozenset({"->", "-->", "→"})
_BACKWARD = frozenset({"<-", "<--", "←"})
_BOTH_WAYS = frozenset({"<->", "<-->", "↔"})
_TUPLE_OR_LINKED_NAME = re.compile(
    rf"[(\[]\s*+({NAME})[\s,]++({NAME})[\s,]*+({NAME})?+|(?:({LINK})\s*+)?+({NAME})",
)
# How many names are on a row that is an edge.
_PLAIN_EDGE = 2
_WEIGHTED_EDGE = 3
_FEWEST_ROWS_WITH_A_HEADER = 3


def from_lines(lines: Sequence[Line]) -> WrittenGraph:
    """Make the graph that the lines of an edge list or an adjacency list give together."""
    # A line of edges is split later, link by link.
    names_by_line = [[] if line.kind is LineKind.EDGES else line.names for line in lines]
    listed = [
        (line.kind, names) for line, names in zip(lines, names_by_line, strict=True) if line.kind is not LineKind.EDGES
    ]
    GRAPH_EDGES.check(sum(len(names) - 1 for _, names in listed) // 2, "the number of edges")
    rows_list_neighbors = _rows_list_neighbors([names for kind, names in listed if kind is LineKind.ROW])
    node_count = _stated_node_count([names for kind, names in listed if kind is LineKind.NODES])
    written = WrittenGraph()
    links: set[str] = set()
    for line, names in zip(lines, names_by_line, strict=True):
        if line.kind is LineKind.EDGES:
            links |= _add_linked_edges(written, line)
        elif line.kind is LineKind.NODES:
            if node_count is None:
                for node in names:
                    written.add_node(node, line.attributes)
        elif line.kind is LineKind.NEIGHBORS or rows_list_neighbors or len(names) == 1:
            written.add_node(names[0], line.attributes)
            for neighbor in names[1:]:
                written.add_edge(names[0], neighbor)
        else:
            third = names[2] if len(names) > _PLAIN_EDGE else None
            _add_edge(written, names[0], names[1], third, line.attributes)
    is_adjacency_list = rows_list_neighbors or any(kind is LineKind.NEIGHBORS for kind, _ in listed)
    _infer_direction(written, links, is_adjacency_list)
    if node_count is not None:
        written.set_node_count(node_count)
    return written


def may_have_a_header(lines: Sequence[Line]) -> bool:
    """Tell whether lines are all rows, and enough of them that the first may be a header above the edges."""
    return len(lines) >= _FEWEST_ROWS_WITH_A_HEADER and all(line.kind is LineKind.ROW for line in lines)


def without_counts(lines: list[Line]) -> list[Line]:
    """Return the lines without a first row such as "21 34" that gives the true numbers of nodes and edges."""
    if not may_have_a_header(lines):
        return lines
    header = lines[0].names
    edges = lines[1:]
    if header[1:] != [str(len(edges))]:
        return lines
    nodes = {name for edge in edges for name in edge.names[:_PLAIN_EDGE]}
    could_be_an_edge = nodes.issuperset(header)
    if header[0] == str(len(nodes)) and not could_be_an_edge and all(map(str.isdecimal, nodes)):
        return edges
    return lines


def _rows_list_neighbors(rows: list[list[str]]) -> bool:
    """Tell whether rows such as "0 1 2" are each a node and its neighbours, and not an edge with a weight."""
    lengths = {len(row) for row in rows} - {1}
    if lengths != {_WEIGHTED_EDGE}:
        return bool(lengths - {_PLAIN_EDGE})
    nodes = {row[0] for row in rows}
    has_a_row_for_each_node = len(nodes) == len(rows)
    return has_a_row_for_each_node and all(nodes.issuperset(row) for row in rows)


def _stated_node_count(node_lists: list[list[str]]) -> int | None:
    """Return the 12 of "Nodes: 12", if that is the only list of nodes. It is a count, and no node's name."""
    if len(node_lists) != 1 or len(node_lists[0]) != 1:
        return None
    count = number_or_text(node_lists[0][0])
    return count if isinstance(count, int) else None


def _infer_direction(written: WrittenGraph, links: set[str], is_adjacency_list: bool) -> None:
    """Make a graph directed if its edges are arrows, and mirrored if it may give an edge at both ends."""
    arrows = links & (_FORWARD | _BACKWARD)
    dashes = links - arrows - _BOTH_WAYS
    if arrows and dashes:
        written.note_ignored("the edges are written with both arrows and dashes")
    if arrows and not is_adjacency_list:
        written.directed = True
    written.mirrored = is_adjacency_list or not links.isdisjoint(_BOTH_WAYS)


def _add_linked_edges(written: WrittenGraph, line: Line) -> set[str]:
    """Add the edges of a line of chains and tuples. Return the dashes and arrows that it uses."""
    links = set()
    previous = ""
    for match in _TUPLE_OR_LINKED_NAME.finditer(line.text):
        u, v, third, link, name = match.groups()
        if u:
            _add_edge(written, u.strip(QUOTES), v.strip(QUOTES), third and third.strip(QUOTES), line.attributes)
            continue
        name = name.strip(QUOTES)
        if link:
            links.add(link)
            if link not in _BACKWARD:
                written.add_edge(previous, name, line.attributes)
            if link in _BACKWARD or link in _BOTH_WAYS:
                written.add_edge(name, previous, line.attributes)
        previous = name
    return links


def _add_edge(written: WrittenGraph, u: str, v: str, third: str | None, line_attributes: Attributes) -> None:
    """Add an edge, which may have a weight or a label as its third entry."""
    if third is None:
        written.add_edge(u, v, line_attributes)
        return
    weight = number_or_text(third)
    if isinstance(weight, str):
        written.note_ignored(f"{quoted(third)} follows the ends of an edge, and is no weight")
    attributes = edge_attributes_from(weight)
    written.merge_attributes(attributes, line_attributes)
    written.add_edge(u, v, attributes)
