"""Find an edge list, an adjacency list or the rows of a matrix among other lines."""

from collections.abc import Iterable, Iterator
from itertools import chain

from .edge_lists import from_lines, may_have_a_header, without_counts
from .errors import NotAGraph
from .json_graphs import from_json
from .lines import Line, LineKind, read_line
from .tables import as_numbers, is_bare_matrix
from .written_graph import WrittenGraph

_FEWEST_EDGES_IN_PROSE = 3


def find_lines_in_prose(prose: str) -> WrittenGraph:
    """Read the last run of lines that gives at least three edges, or raise NotAGraph."""
    runs = list(_runs(_without_sentences(_read_lines(prose))))
    for run in reversed(runs):
        written = _from_run(run)
        if len(written.edges) >= _FEWEST_EDGES_IN_PROSE:
            return written
    raise NotAGraph


def find_lines_in_block(block: str) -> WrittenGraph:
    """Read one graph from all the lines of a fenced block that give nodes or edges, or raise NotAGraph."""
    lines = _read_lines(block)
    wordless = list(chain.from_iterable(_runs(_without_sentences(lines))))
    if len(wordless) > len(lines) / 2:
        written = _from_run(wordless)
        if written.edges:
            return written
    # Words are taken for nodes only if little else is there.
    with_words = list(chain.from_iterable(_runs(lines)))
    is_one_row = len(with_words) == 1 and with_words[0].kind is LineKind.ROW
    if with_words and not is_one_row:
        written = _from_run(with_words)
        if written.edges:
            return written
    raise NotAGraph


def _read_lines(text: str) -> list[Line | None]:
    """Read each line that is not empty. One that can be no part of a graph is None."""
    return [read_line(raw) for raw in text.split("\n") if raw.strip()]


def _without_sentences(lines: list[Line | None]) -> list[Line | None]:
    """Put None for each line that may be prose: words in a row are a sentence, and one before a colon is a heading."""
    may_be_prose = (LineKind.NEIGHBORS, LineKind.ROW)
    return [None if line and line.kind in may_be_prose and line.has_words else line for line in lines]


def _runs(lines: Iterable[Line | None]) -> Iterator[list[Line]]:
    """Yield each run of lines that no None interrupts, without its blank lines."""
    run: list[Line] = []
    for line in lines:
        if line is None:
            if run:
                yield run
            run = []
        elif line.kind is not LineKind.BLANK:
            run.append(line)
    if run:
        yield run


def _from_run(run: list[Line]) -> WrittenGraph:
    """Read lines, without any header, as a matrix if they are one, and otherwise as edges or neighbours."""
    run = without_counts(_without_column_names(run))
    if all(line.kind is LineKind.ROW for line in run):
        numbers = as_numbers([line.names for line in run])
        if is_bare_matrix(numbers):
            return from_json(numbers)
    return from_lines(run)


def _without_column_names(run: list[Line]) -> list[Line]:
    """Leave out a first row such as "u v" above edges between numbered nodes."""
    if not may_have_a_header(run):
        return run
    header = run[0].names
    edges = run[1:]
    are_numbered = all(name.isdecimal() for edge in edges for name in edge.names[:2])
    if are_numbered and len(header) > 1 and all(map(str.isalpha, header)):
        return edges
    return run
