"""Find an edge list, an adjacency list or the rows of a matrix among other lines."""

from collections.abc import Iterator
from itertools import chain

from .drawing import Drawing, NotAGraph
from .lines import Kind, Line, drawing_of, read_line, without_counts
from .tables import as_numbers, is_bare_matrix
from .values import from_value

_FEWEST_EDGES_IN_PROSE = 3


def lines_in(text: str, fenced: bool) -> Drawing:
    """Read all the lines of a fenced block that give nodes or edges. In prose, read the last run of such lines."""
    lines = [read_line(raw) for raw in text.split("\n") if raw.strip()]
    # Words in a row are a sentence, and a word before a colon is a heading.
    runs = list(_runs([None if line and _may_be_prose(line) else line for line in lines]))
    if not fenced:
        for run in reversed(runs):
            drawing = _from_run(run)
            if len(drawing.edges) >= _FEWEST_EDGES_IN_PROSE:
                return drawing
        raise NotAGraph
    plain = list(chain.from_iterable(runs))
    if 2 * len(plain) > len(lines) and (drawing := _from_run(plain)).edges:
        return drawing
    # Words are taken for nodes only if little else is there.
    every = list(chain.from_iterable(_runs(lines)))
    is_one_row = len(every) == 1 and every[0].kind is Kind.ROW
    if every and not is_one_row and (drawing := _from_run(every)).edges:
        return drawing
    raise NotAGraph


def _may_be_prose(line: Line) -> bool:
    return line.kind in (Kind.NEIGHBORS, Kind.ROW) and line.has_words


def _runs(lines: list[Line | None]) -> Iterator[list[Line]]:
    run: list[Line] = []
    for line in [*lines, None]:
        if line is None and run:
            yield run
            run = []
        elif line and line.kind is not Kind.BLANK:
            run.append(line)


def _from_run(run: list[Line]) -> Drawing:
    run = without_counts(_without_column_names(run))
    if all(line.kind is Kind.ROW for line in run):
        numbers = as_numbers([line.names for line in run])
        if is_bare_matrix(numbers):
            return from_value(numbers)
    return drawing_of(run)


def _without_column_names(run: list[Line]) -> list[Line]:
    """Leave out a first row such as "u v" above numbered edges."""
    if len(run) < 3 or any(line.kind is not Kind.ROW for line in run):
        return run
    first = run[0].names
    numbered = all(name.isdecimal() for line in run[1:] for name in line.names[:2])
    return run[1:] if numbered and len(first) > 1 and all(map(str.isalpha, first)) else run
