"""The parser of a matrix, in brackets or as a table."""

from itertools import pairwise
from typing import NamedTuple

from graphgauge.verifiers.readers.values.matrices import Matrix
from graphgauge.verifiers.readers.values.names import Names

from .parsers import Match, in_brackets, perhaps_in_brackets, series
from .tokens import NEW_LINE, Tokens

BETWEEN_ROWS = frozenset({",", ";", NEW_LINE})
_ROW_WORDS = frozenset({"node", "row", "vertex"})
_NUMPY_WORDS = frozenset({"np", "numpy", ".", "array"})
_COMMENT_SIGNS = frozenset({"#", "/", "<", "-"})
_LONGEST_NUMBER = 39


class _Row(NamedTuple):
    """A row as it is written. Its cells are text, since those of a header or a first column may be names."""

    label: str | None
    cells: list[str]


def parse_matrix(tokens: Tokens, at: int) -> Match[Matrix] | None:
    """Return the matrix that starts at this token and where it ends, or None if there is none.

    Its rows may have labels and a header. A ragged matrix is read, and is then wrong.
    """
    start = tokens.skip(at, _NUMPY_WORDS)
    if start > at and tokens.word(start - 1) != "array":
        return None
    match = perhaps_in_brackets(tokens, start, _parse_rows)
    if match is None or not match.value:
        return None
    rows = _without_header(match.value)
    labels = [row.label for row in rows if row.label is not None]
    if labels and not (len(labels) == len(rows) and _are_in_order(labels, tokens.names)):
        return None
    cells = [row.cells for row in rows]
    if len(cells) > 1 and all(map(_is_a_string_of_bits, cells)):
        cells = [list(row[0]) for row in cells]
    # One row is a number or a list, unless it is in two pairs of brackets.
    if len(cells) == 1 and tokens.text(start + 1) != "[":
        return None
    if not all(_is_a_number(cell) for row in cells for cell in row):
        return None
    return Match([list(map(_value_of, row)) for row in cells], match.end)


def parse_vector(tokens: Tokens, at: int) -> Match[list[float]] | None:
    """Parse one row of numbers in brackets."""
    cells = in_brackets(tokens, at, _parse_numbers)
    return Match(list(map(_value_of, cells.value)), cells.end) if cells else None


def _parse_rows(tokens: Tokens, at: int) -> Match[list[_Row]] | None:
    return series(tokens, at, _parse_row, BETWEEN_ROWS)


def _parse_row(tokens: Tokens, at: int) -> Match[_Row] | None:
    """Parse a row, in brackets or bare, with any label before it and any comment after it."""
    if tokens.word(at) in _ROW_WORDS:
        at += 1
    label = None
    if tokens.text(at + 1) == ":" and _is_a_label(tokens, at):
        label = tokens.text(at)
        at += 2
    cells = in_brackets(tokens, at, _parse_numbers) or series(tokens, at, _parse_table_cell, {","})
    return Match(_Row(label, cells.value), _after_a_comment(tokens, cells.end)) if cells else None


def _after_a_comment(tokens: Tokens, at: int) -> int:
    """Return the place after a comment that only names the row, as "# node 0" does, or `at` if none starts there."""
    sign = at + 1 if tokens.text(at) == "," else at
    word = tokens.skip(sign, _COMMENT_SIGNS)
    if word > sign and tokens.word(word) in _ROW_WORDS and _is_a_label(tokens, word + 1):
        return word + 2
    return at


def _without_header(rows: list[_Row]) -> list[_Row]:
    """Drop a first row that names the columns. The other rows then start with the same names."""
    header = rows[0].cells
    body = rows[1:]
    if header == [row.label for row in body]:
        return body
    if header == [row.cells[0] for row in body] and all(len(row.cells) == len(header) + 1 for row in body):
        return [_Row(row.cells[0], row.cells[1:]) for row in body]
    return rows


def _are_in_order(labels: list[str], names: Names) -> bool:
    """Tell whether the rows' labels count up, follow the order of the graph's nodes, or else are alphabetical."""
    if all(label.isdecimal() for label in labels):
        # Digits are compared as text, since they may be too many for `int`.
        return all((len(before), before) < (len(after), after) for before, after in pairwise(labels))
    if all(label in names.exact for label in labels):
        used = set(labels)
        return labels == [name for name in names.exact if name in used]
    return all(before < after for before, after in pairwise(labels))


def _is_a_label(tokens: Tokens, at: int) -> bool:
    """Tell whether a token may name a row or a column: it is a node or one capital letter."""
    text = tokens.text(at)
    return tokens.node(at) is not None or (len(text) == 1 and text.isupper())


def _is_a_string_of_bits(cells: list[str]) -> bool:
    """Tell whether a row is one token such as "0110", in which each digit is a cell."""
    return len(cells) == 1 and len(cells[0]) > 1 and set(cells[0]) <= {"0", "1"}


def _parse_table_cell(tokens: Tokens, at: int) -> Match[str] | None:
    """Parse a number or a label, as text."""
    if number := _parse_signed_number(tokens, at):
        return number
    return Match(tokens.text(at), at + 1) if _is_a_label(tokens, at) else None


def _parse_numbers(tokens: Tokens, at: int) -> Match[list[str]] | None:
    return series(tokens, at, _parse_signed_number, {",", NEW_LINE})


def _parse_signed_number(tokens: Tokens, at: int) -> Match[str] | None:
    """Parse a number, as text. numpy writes a whole number that is a float as "1."."""
    sign = ""
    if tokens.text(at) == "-":
        sign = "-"
        at += 1
    if not _is_a_number(tokens.text(at)):
        return None
    # A point at the end of a line is a full stop.
    has_a_point = tokens.text(at + 1) == "." and tokens.text(at + 2) not in ("", NEW_LINE)
    return Match(sign + tokens.text(at), at + 2 if has_a_point else at + 1)


def _is_a_number(text: str) -> bool:
    """Tell whether a cell is a decimal number, perhaps negative."""
    return len(text) <= _LONGEST_NUMBER and text.removeprefix("-").replace(".", "", 1).isdecimal()


def _value_of(cell: str) -> float:
    """Return a cell's value. A whole number is an `int`, even if it is written "1.0"."""
    whole, _, decimals = cell.partition(".")
    return float(cell) if decimals.strip("0") else int(whole)
