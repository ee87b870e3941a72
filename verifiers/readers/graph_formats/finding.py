"""Find the graph that a text without a marker offers, in whichever format."""

import contextlib
import itertools
import re
from collections.abc import Callable, Iterator

from graphgauge.verifiers.readers.values.matrices import matrices

from graphgauge.core.errors import LimitError

from .adjacency_matrices import from_matrix, is_matrix
from .code_blocks import GIVES_CODE, fenced, is_python, outside_fences
from .dot import find_dot
from .errors import NotAGraph
from .gml import find_gml
from .graphml import find_graphml
from .lines_in_prose import find_lines_in_block, find_lines_in_prose
from .literals_in_prose import find_literals
from .written_graph import WrittenGraph

#: A graph, and then any others that "or" joins to it.
_Alternatives = list[WrittenGraph]
_Finder = Callable[[str], WrittenGraph]

_SIGN_OF_NO_TABLE = re.compile(r"[{(]|\d,|[A-Za-z]{9}")
_MOST_BLOCKS_SEARCHED = 5
_MOST_CANDIDATES = 20
_MOST_TABLE_LINES = 1_000


def find_written_graphs(text: str) -> list[WrittenGraph]:
    """Return the last graph that a text writes out, and then any that "or" joins to it. Raise NotAGraph if none.

    A graph that lists its nodes is preferred to a later one that does not, which is apt to be a remark on some edges.
    """
    candidates = _candidates(text)
    last = next(candidates, None)
    if last is None:
        raise NotAGraph("the reply holds no graph in a format that is read")
    with contextlib.suppress(NotAGraph, LimitError):
        for candidate in itertools.islice(itertools.chain([last], candidates), _MOST_CANDIDATES):
            if candidate[0].lists_all_nodes:
                return candidate
    return last


def _candidates(text: str) -> Iterator[_Alternatives]:
    """Yield the graphs of a text, best first: those of each fenced block from the last, then those of its prose.

    After them, raise NotAGraph if the text has a program.
    """
    for block in reversed(fenced(text)[-_MOST_BLOCKS_SEARCHED:]):
        if not is_python(block):
            yield from _in_any_format(block, find_lines_in_block)
    prose = outside_fences(text)
    if not is_python(prose):
        yield from _in_any_format(prose, find_lines_in_prose)
    if is_python(text):
        raise NotAGraph(GIVES_CODE)


def _in_any_format(text: str, find_lines: _Finder) -> Iterator[_Alternatives]:
    """Yield the graphs of one block, or of the prose, from the strictest format to the loosest."""
    for find in (find_graphml, find_gml, find_dot, _find_table):
        if written := _if_in_format(find, text):
            yield [written]
    yield from find_literals(text)
    if written := _if_in_format(find_lines, text):
        yield [written]


def _if_in_format(find: _Finder, text: str) -> WrittenGraph | None:
    """Return the graph that one format's finder gives, or None if it sees none. A malformed one still raises."""
    try:
        return find(text)
    except NotAGraph as error:
        if str(error):
            raise
        return None


def _find_table(text: str) -> WrittenGraph:
    """Read a text that is nothing but a matrix of noughts and ones: in numpy's style, in a table, or with labels."""
    if text.count("\n") > _MOST_TABLE_LINES or _SIGN_OF_NO_TABLE.search(text):
        raise NotAGraph
    found = [matrix.rows for matrix in matrices(text) if matrix.closed]
    if len(found) != 1:
        raise NotAGraph
    [rows] = found
    if not is_matrix(rows) or any(cell not in (0, 1) for row in rows for cell in row):
        raise NotAGraph
    return from_matrix(rows)
