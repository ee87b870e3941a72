"""An adjacency matrix that is no literal: bare rows, numpy's style, or a Markdown or LaTeX table."""

import re
from collections.abc import Sequence
from typing import Any

from .drawing import Drawing, NotAGraph
from .values import from_value, is_matrix

_OPENING = re.compile(r"\\begin\{(?:[bpv]?matrix|array)\}(?:\{[clr| ]{1,200}+\})?")
_CLOSING = re.compile(r"\\end\{(?:[bpv]?matrix|array)\}")
_BETWEEN_BRACKETS = re.compile(r"\][\s,]*+\[|;")
_SEPARATORS = str.maketrans("[],|&:*", "       ")
_CORNERS = ("node", "nodes", "vertex", "id")
_NUMBER = re.compile(r"[0-9]{1,15}(?:\.[0-9]{0,30})?")
_NAME = re.compile(r"\w+")


def from_table(text: str) -> Drawing:
    """Read a text that is one matrix, perhaps with the nodes' names above it and beside it."""
    lines = _lines(text)
    # The shape shows in the last row, so that a long edge list need not be split into cells.
    if len(lines) < 2 or abs(len(_cells(lines[-1])) - len(lines)) > 1:
        raise NotAGraph
    rows = [_cells(line) for line in lines]
    if len(rows[-1]) == len(rows) and _is_header(rows[0], [row[0] for row in rows[1:]]):
        return _named(rows[1:])
    if len(rows[-1]) == len(rows) + 1 and len(rows) > 2:
        return _named(rows)
    numbers = as_numbers(rows)
    if not is_bare_matrix(numbers):
        raise NotAGraph
    return from_value(numbers)


def _lines(text: str) -> list[str]:
    """Split a text into its rows, without any rules between them."""
    if opening := _OPENING.match(text):
        text = _CLOSING.sub("", text[opening.end() :], count=1).replace("\\\\", "\n")
    if text.count("[") != text.count("]"):
        raise NotAGraph
    # numpy wraps a long row over several lines.
    lines = _BETWEEN_BRACKETS.split(text) if text.startswith("[") else text.split("\n")
    return [line for line in lines if line.strip(" \t\n-+|[],&:*")]


def _cells(line: str) -> list[str]:
    cells = line.translate(_SEPARATORS).split()
    if not cells:
        raise NotAGraph
    is_bits = len(cells) == 1 and not cells[0].strip("01")
    return list(cells[0]) if is_bits else cells


def _is_header(row: list[str], names: list[str]) -> bool:
    return row == names or (row[0].lower() in _CORNERS and row[1:] == names)


def _named(rows: list[list[str]]) -> Drawing:
    """Read rows that each start with the name of their node."""
    names = [row[0] for row in rows]
    numbers = as_numbers([row[1:] for row in rows])
    if len(set(names)) < len(names) or not all(map(_NAME.fullmatch, names)) or not is_bare_matrix(numbers):
        raise NotAGraph
    return from_value({"nodes": names, "matrix": numbers})


def as_numbers(rows: Sequence[Sequence[str]]) -> list[list[Any]]:
    """Return the rows with each cell that is a number as one."""
    values = {cell: number_or_text(cell) for cell in set().union(*rows)}
    return [[values[cell] for cell in row] for row in rows]


def number_or_text(cell: str) -> Any:
    if not _NUMBER.fullmatch(cell):
        return cell
    return float(cell) if "." in cell else int(cell)


def is_bare_matrix(rows: list[list[Any]]) -> bool:
    """Return whether rows are a matrix, and not the adjacency list of a complete graph, which is square too."""
    return is_matrix(rows) and (len(rows) == 2 or any(len(set(row)) < len(row) for row in rows))
