"""Read an adjacency matrix that is no literal: bare rows, numpy's style, or a Markdown or LaTeX table."""

import re
from collections.abc import Sequence

from .adjacency_matrices import is_matrix
from .errors import NotAGraph
from .json_graphs import from_json
from .written_graph import WrittenGraph

Cell = int | float | str

_LATEX_OPENING = re.compile(r"\\begin\{(?:[bpv]?matrix|array)\}(?:\{[clr| ]{1,200}+\})?")
_LATEX_CLOSING = re.compile(r"\\end\{(?:[bpv]?matrix|array)\}")
_BETWEEN_BRACKETED_ROWS = re.compile(r"\][\s,]*+\[|;")
_SEPARATORS_TO_SPACES = str.maketrans("[],|&:*", "       ")
_SIGNS_OF_A_RULE = " \t\n-+|[],&:*"
# What may stand in a table's top left corner.
_CORNER_WORDS = ("node", "nodes", "vertex", "id")
_NUMBER = re.compile(r"[0-9]{1,15}(?:\.[0-9]{0,30})?")
_NAME = re.compile(r"\w+")


def from_table(text: str) -> WrittenGraph:
    """Read a text that is one adjacency matrix, perhaps with the nodes' names above it and beside it."""
    lines = _split_into_rows(text)
    # The shape shows in the last row, so that a long edge list need not be split into cells.
    if len(lines) < 2 or abs(len(_split_into_cells(lines[-1])) - len(lines)) > 1:
        raise NotAGraph
    rows = [_split_into_cells(line) for line in lines]
    width = len(rows[-1])
    if width == len(rows) and _is_header(rows[0], names=[row[0] for row in rows[1:]]):
        return _from_named_rows(rows[1:])
    if width == len(rows) + 1 and len(rows) > 2:
        return _from_named_rows(rows)
    numbers = as_numbers(rows)
    if not is_bare_matrix(numbers):
        raise NotAGraph
    return from_json(numbers)


def _split_into_rows(text: str) -> list[str]:
    """Split a table into its rows, without any rules between them."""
    if opening := _LATEX_OPENING.match(text):
        text = _LATEX_CLOSING.sub("", text[opening.end() :], count=1).replace("\\\\", "\n")
    if text.count("[") != text.count("]"):
        raise NotAGraph
    # numpy wraps a long row over several lines.
    lines = _BETWEEN_BRACKETED_ROWS.split(text) if text.startswith("[") else text.split("\n")
    return [line for line in lines if line.strip(_SIGNS_OF_A_RULE)]


def _split_into_cells(row: str) -> list[str]:
    """Split a row into its cells. In a row such as "0110", each digit is one."""
    cells = row.translate(_SEPARATORS_TO_SPACES).split()
    if not cells:
        raise NotAGraph
    is_bits = len(cells) == 1 and not cells[0].strip("01")
    return list(cells[0]) if is_bits else cells


def _is_header(row: list[str], names: list[str]) -> bool:
    """Tell whether a row has these names of nodes, perhaps after a word in the table's corner."""
    return row == names or (row[0].lower() in _CORNER_WORDS and row[1:] == names)


def _from_named_rows(rows: list[list[str]]) -> WrittenGraph:
    """Read the rows of a matrix that each start with the name of their node."""
    names = [row[0] for row in rows]
    numbers = as_numbers([row[1:] for row in rows])
    if len(set(names)) < len(names) or not all(map(_NAME.fullmatch, names)) or not is_bare_matrix(numbers):
        raise NotAGraph
    return from_json({"nodes": names, "matrix": numbers})


def as_numbers(rows: Sequence[Sequence[str]]) -> list[list[Cell]]:
    """Return the rows with each cell that spells a number as that number. Other cells stay text."""
    distinct_cells = set[str]().union(*rows)
    values = {cell: number_or_text(cell) for cell in distinct_cells}
    return [[values[cell] for cell in row] for row in rows]


def number_or_text(cell: str) -> Cell:
    """Return the unsigned integer or decimal that a text spells, or else the text itself."""
    if not _NUMBER.fullmatch(cell):
        return cell
    return float(cell) if "." in cell else int(cell)


def is_bare_matrix(rows: list[list[Cell]]) -> bool:
    """Tell whether rows are a matrix, and not the adjacency list of a complete graph, which is square too."""
    return is_matrix(rows) and (len(rows) == 2 or any(len(set(row)) < len(row) for row in rows))
