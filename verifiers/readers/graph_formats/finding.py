"""Find the graph that a text without a marker offers, in whichever format."""

import contextlib
import itertools
import re
from collections.abc import Iterator

from graphgauge.verifiers.readers.values.literals import Found, bracketed, broken_because, offered_with
from graphgauge.verifiers.readers.values.matrices import matrices

from graphgauge.core.errors import LimitError

from .dot import dot_in
from .drawing import Drawing, NotAGraph
from .gml import gml_in
from .graphml import graphml_in
from .lines_in_prose import lines_in
from .values import from_value, is_matrix

GIVES_CODE = "the reply gives code, and this item asks for the graph to be written out"

_PYTHON_STATEMENT = re.compile(r"\n[ \t]*+(?:import \w|from \w++ import |def \w)")
_NETWORKX_CALLS = (re.compile(r"nx\.(?<!\wnx\.)\w++\("), re.compile(r"\.add_(?:edge|node)\w*+\("))
_BETWEEN = re.compile(r"[\s,;]++(?:and\s++)?")
_MOST_BLOCKS = 100
_MOST_CANDIDATES = 20
_MOST_LITERALS = 5_000
_MOST_TABLE_LINES = 1_000


def is_python(text: str) -> bool:
    return bool(_PYTHON_STATEMENT.search("\n" + text)) or any(call.search(text) for call in _NETWORKX_CALLS)


def fenced(text: str) -> list[str]:
    """Return the last blocks between fences, without the name of their language."""
    blocks = text.split("```")[1::2][-_MOST_BLOCKS:]
    return [re.sub(r"^[ \t]*+\w*+[ \t]*+\n", "", block, count=1) for block in blocks]


def drawings_in(text: str) -> list[Drawing]:
    """The last graph, with any that "or" joins to it. A remark in edges does not displace one that lists its nodes."""
    found = _all_drawings(text)
    last = next(found, None)
    if last is None:
        raise NotAGraph("the reply holds no graph in a format that is read")
    with contextlib.suppress(NotAGraph, LimitError):
        return next(
            (own for own in itertools.islice(itertools.chain([last], found), _MOST_CANDIDATES) if own[0].complete), last
        )
    return last


def _candidates(text: str) -> Iterator[tuple[str, bool]]:
    """Where to look, best first: each fenced block from the last, and then the whole text."""
    yield from ((block, True) for block in fenced(text)[:-6:-1] if not is_python(block))
    outside = "\n".join(text.split("```")[::2])
    if not is_python(outside):
        yield outside, False
    if is_python(text):
        raise NotAGraph(GIVES_CODE)


def _all_drawings(text: str) -> Iterator[list[Drawing]]:
    for part, is_fenced in _candidates(text):
        for parse in (graphml_in, gml_in, dot_in, _from_table):
            with _if_of_that_format():
                yield [parse(part)]
        yield from _from_literals(part)
        with _if_of_that_format():
            yield [lines_in(part, is_fenced)]


@contextlib.contextmanager
def _if_of_that_format() -> Iterator[None]:
    try:
        yield
    except NotAGraph as error:
        if str(error):
            raise


def _from_table(text: str) -> Drawing:
    """A text that is nothing but a matrix of noughts and ones: in numpy's style, in a table, or with labels."""
    if text.count("\n") > _MOST_TABLE_LINES or re.search(r"[{(]|\d,|[A-Za-z]{9}", text):
        raise NotAGraph
    found = [matrix.rows for matrix in matrices(text) if matrix.closed]
    if len(found) != 1 or not is_matrix(found[0]) or any(cell not in (0, 1) for row in found[0] for cell in row):
        raise NotAGraph
    return from_value(found[0])


def _from_literals(text: str) -> Iterator[list[Drawing]]:
    found = _with_runs_joined(text, list(bracketed(text)))[-_MOST_LITERALS:]
    if found and (fault := broken_because(text, found[-1])):
        raise NotAGraph(fault)
    for at in reversed(range(len(found))):
        if drawing := _from_literal(text, found[at]):
            others = (_from_literal(text, other) for other in offered_with(text, found, at))
            yield [drawing, *filter(None, others)]


def _from_literal(text: str, literal: Found) -> Drawing | None:
    line = text[max(literal.start - 200, 0) : literal.start].rpartition("\n")[2]
    # The attributes at the end of a line of an edge list are no graph of their own.
    ends_an_edge = re.fullmatch(r"\s*+\S++(?:[\s,>-]++\S++)?\s*+", line) and re.search(r"\d|^\s*+\w+ \w+ $", line)
    if ends_an_edge and ":" not in line and isinstance(literal.value, dict) and "edges" not in literal.value:
        return None
    try:
        drawing = from_value(literal.value)
    except NotAGraph:
        return None
    if isinstance(literal.value, list) and not drawing.nodes:
        _name_nodes(drawing, text[: literal.start])
    return drawing


def _with_runs_joined(text: str, found: list[Found]) -> list[Found]:
    """Edges that follow each other with commas between them are one list, though no bracket is around it."""
    runs: list[list[Found]] = []
    for literal in found:
        flat = isinstance(literal.value, list) and not any(isinstance(part, list) for part in literal.value)
        follows = (
            runs and isinstance(runs[-1][0].value, list) and _BETWEEN.fullmatch(text, runs[-1][-1].end, literal.start)
        )
        if flat and text[literal.start] != "{" and follows:
            runs[-1].append(literal)
        else:
            runs.append([literal])
    return [run[0] if len(run) == 1 else Found(run[0].start, run[-1].end, [edge.value for edge in run]) for run in runs]


def _name_nodes(drawing: Drawing, before: str) -> None:
    """A list of edges may come after `nodes = [...]`, or after its number of nodes."""
    if count := re.search(r"(?:^|\n)\s*+(\d{1,4}), *+$", before[-50:]):
        drawing.nodes = from_value([int(count[1]), [[u, v] for u, v, _ in drawing.edges]]).nodes
    for label in list(re.finditer(r"\b(?:nodes|vertices|V)\W{0,4}[:=]\s*+(?=[\[{])", before, re.IGNORECASE))[-1:]:
        listed = next(bracketed(before[label.end() :]), None)
        if listed and isinstance(listed.value, list):
            drawing.nodes = from_value({"nodes": listed.value, "edges": []}).nodes
