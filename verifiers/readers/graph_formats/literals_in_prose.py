"""Find the graphs that a text writes as JSON or Python literals, among other words."""

import re
from collections.abc import Iterator

from graphgauge.verifiers.readers.values.literals import Found, bracketed, broken_because, offered_with

from .errors import NotAGraph
from .json_graphs import from_json
from .written_graph import WrittenGraph

_BETWEEN_EDGES = re.compile(r"[\s,;]++(?:and\s++)?")
_ONE_OR_TWO_NAMES = re.compile(r"\s*+\S++(?:[\s,>-]++\S++)?\s*+")
_DIGIT_OR_TWO_WORDS = re.compile(r"\d|^\s*+\w+ \w+ $")
_NODE_COUNT_AT_THE_END = re.compile(r"(?:^|\n)\s*+(\d{1,4}), *+$")
_NODES_LABEL = re.compile(r"\b(?:nodes|vertices|V)\W{0,4}[:=]\s*+(?=[\[{])", re.IGNORECASE)
_MOST_LITERALS = 5_000
# How many characters before a literal are searched for each of these.
_REACH_FOR_AN_EDGE = 200
_REACH_FOR_A_NODE_COUNT = 50


def find_literals(text: str) -> Iterator[list[WrittenGraph]]:
    """Yield each graph that is written as a literal, from the last, in a list with any that "or" joins to it.

    Raise NotAGraph if the last literal is malformed, since an earlier one is then not the answer.
    """
    literals = _with_edges_joined(text, list(bracketed(text)))[-_MOST_LITERALS:]
    if literals and (fault := broken_because(text, literals[-1])):
        raise NotAGraph(fault)
    for at in reversed(range(len(literals))):
        if written := _graph_in(text, literals[at]):
            alternatives = (_graph_in(text, other) for other in offered_with(text, literals, at))
            yield [written, *filter(None, alternatives)]


def _graph_in(text: str, literal: Found) -> WrittenGraph | None:
    """Return the graph that one literal of a text gives, or None if it gives none."""
    if _is_attributes_of_an_edge(text, literal):
        return None
    try:
        written = from_json(literal.value)
    except NotAGraph:
        return None
    if isinstance(literal.value, list) and not written.nodes:
        _take_nodes_from(text[: literal.start], written)
    return written


def _is_attributes_of_an_edge(text: str, literal: Found) -> bool:
    """Tell whether a literal is the object that ends a line of an edge list, as in `0 1 {"weight": 2}`."""
    if not isinstance(literal.value, dict) or "edges" in literal.value:
        return False
    before = text[max(literal.start - _REACH_FOR_AN_EDGE, 0) : literal.start]
    line = before.rpartition("\n")[2]
    return ":" not in line and bool(_ONE_OR_TWO_NAMES.fullmatch(line) and _DIGIT_OR_TWO_WORDS.search(line))


def _with_edges_joined(text: str, literals: list[Found]) -> list[Found]:
    """Join edges that follow each other with commas between them into one list, though no bracket is around them."""
    runs: list[list[Found]] = []
    for literal in literals:
        if runs and _continues_the_run(text, runs[-1], literal):
            runs[-1].append(literal)
        else:
            runs.append([literal])
    return [run[0] if len(run) == 1 else _as_one_list(run) for run in runs]


def _continues_the_run(text: str, run: list[Found], literal: Found) -> bool:
    """Tell whether a literal is a flat list or tuple that comes straight after a run of lists."""
    is_flat_list = isinstance(literal.value, list) and not any(isinstance(part, list) for part in literal.value)
    if not is_flat_list or text[literal.start] == "{" or not isinstance(run[0].value, list):
        return False
    return bool(_BETWEEN_EDGES.fullmatch(text, run[-1].end, literal.start))


def _as_one_list(run: list[Found]) -> Found:
    """Return one literal that spans a run, and lists its values."""
    return Found(run[0].start, run[-1].end, [edge.value for edge in run])


def _take_nodes_from(before: str, written: WrittenGraph) -> None:
    """Give a list of edges the nodes that the text before it has: as a count, or as in `nodes = [...]`."""
    if count := _NODE_COUNT_AT_THE_END.search(before[-_REACH_FOR_A_NODE_COUNT:]):
        edges = [[u, v] for u, v, _ in written.edges]
        written.nodes = from_json([int(count[1]), edges]).nodes
    if labels := list(_NODES_LABEL.finditer(before)):
        listed = next(bracketed(before[labels[-1].end() :]), None)
        if listed and isinstance(listed.value, list):
            written.nodes = from_json({"nodes": listed.value, "edges": []}).nodes
