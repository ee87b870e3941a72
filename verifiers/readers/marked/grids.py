"""The grammars of rows of numbers: a matrix, and a vector for each node."""

from itertools import pairwise
from typing import NamedTuple

from .lists import node, perhaps_in_brackets
from .tokens import ARROW, NEW_LINE, Match, Tokens, in_brackets, longest, series

_BETWEEN_ROWS = frozenset({",", ";", NEW_LINE})
_ROW_WORDS = frozenset({"node", "row", "vertex"})
_LONGEST_NUMBER = 40


class _Row(NamedTuple):
    label: str | None
    cells: list[str]


def matrix(tokens: Tokens, at: int) -> Match | None:
    """Parse rows, which may have labels and a header. A ragged matrix is read as it is, and is then wrong."""
    start = tokens.skip(at, {"np", "numpy", ".", "array"})
    if start > at and tokens.word(start - 1) != "array":
        return None
    match = perhaps_in_brackets(tokens, start, _rows)
    if not match or not match.value:
        return None
    rows = _without_header(match.value)
    labels = [row.label for row in rows if row.label is not None]
    if labels and not (len(labels) == len(rows) and _are_in_order(labels, tokens)):
        return None
    cells = [row.cells for row in rows]
    if len(cells) > 1 and all(len(row) == 1 and len(row[0]) > 1 and set(row[0]) <= set("01") for row in cells):
        cells = [list(row[0]) for row in cells]
    # One bare row is a number or a list.
    if (len(cells) == 1 and tokens.text(start + 1) != "[") or not all(_is_a_number(c) for row in cells for c in row):
        return None
    return Match([[_number(cell) for cell in row] for row in cells], match.end)


def _rows(tokens: Tokens, at: int) -> Match | None:
    return series(tokens, at, _row, _BETWEEN_ROWS)


def _row(tokens: Tokens, at: int) -> Match | None:
    label = None
    if tokens.word(at) in _ROW_WORDS:
        at += 1
    if tokens.text(at + 1) == ":" and _is_a_label(tokens, at):
        label, at = tokens.text(at), at + 2
    cells = in_brackets(tokens, at, _numbers) or series(tokens, at, _cell_of_a_table, {","})
    return cells and Match(_Row(label, cells.value), _past_a_comment(tokens, cells.end))


def _past_a_comment(tokens: Tokens, at: int) -> int:
    """Pass over a comment that only names the row, as "# node 0" does."""
    sign = at + 1 if tokens.text(at) == "," else at
    word = tokens.skip(sign, {"#", "/", "<", "-"})
    if word > sign and tokens.word(word) in _ROW_WORDS and _is_a_label(tokens, word + 1):
        return word + 2
    return at


def _without_header(rows: list[_Row]) -> list[_Row]:
    """Drop a first row that names the columns. The other rows then start with the same names."""
    header, body = rows[0].cells, rows[1:]
    if header == [row.label for row in body]:
        return body
    if header == [row.cells[0] for row in body] and all(len(row.cells) == len(header) + 1 for row in body):
        return [_Row(row.cells[0], row.cells[1:]) for row in body]
    return rows


def _are_in_order(labels: list[str], tokens: Tokens) -> bool:
    if all(label.isdecimal() for label in labels):
        return all((len(a), a) < (len(b), b) for a, b in pairwise(labels))
    if all(label in tokens.names.exact for label in labels):
        return labels == [name for name in tokens.names.exact if name in set(labels)]
    return all(a < b for a, b in pairwise(labels))


def _is_a_label(tokens: Tokens, at: int) -> bool:
    text = tokens.text(at)
    return tokens.node(at) is not None or (len(text) == 1 and text.isupper())


def _cell_of_a_table(tokens: Tokens, at: int) -> Match | None:
    if number := _signed_number(tokens, at):
        return number
    return Match(tokens.text(at), at + 1) if _is_a_label(tokens, at) else None


def _numbers(tokens: Tokens, at: int) -> Match | None:
    return series(tokens, at, _signed_number, {",", NEW_LINE})


def _signed_number(tokens: Tokens, at: int) -> Match | None:
    """Parse a number as text. numpy writes a whole number that is a float as "1."."""
    sign = ""
    if tokens.text(at) == "-":
        sign, at = "-", at + 1
    if not _is_a_number(tokens.text(at)):
        return None
    with_a_point = tokens.text(at + 1) == "." and tokens.text(at + 2) not in ("", NEW_LINE)
    return Match(sign + tokens.text(at), at + 2 if with_a_point else at + 1)


def _is_a_number(text: str) -> bool:
    return len(text) < _LONGEST_NUMBER and text.removeprefix("-").replace(".", "", 1).isdecimal()


def _number(text: str) -> int | float:
    whole, _, decimals = text.partition(".")
    return float(text) if decimals.strip("0") else int(whole)


def vectors(tokens: Tokens, at: int) -> Match | None:
    """Parse a vector for each node, after the node's name or in the order of the nodes."""
    return longest(tokens, at, _named_vectors, _vectors_in_order)


def _named_vectors(tokens: Tokens, at: int) -> Match | None:
    match = perhaps_in_brackets(tokens, at, lambda tokens, at: series(tokens, at, _named_vector, _BETWEEN_ROWS))
    if not match or not match.value or len(dict(match.value)) < len(match.value):
        return None
    return Match(dict(match.value), match.end)


def _named_vector(tokens: Tokens, at: int) -> Match | None:
    name = node(tokens, at)
    cells = name and in_brackets(tokens, tokens.skip(name.end, {":", "=", ARROW}), _numbers)
    if not (name and cells):
        return None
    return Match((str(name.value), [_number(cell) for cell in cells.value]), cells.end)


def _vectors_in_order(tokens: Tokens, at: int) -> Match | None:
    rows = matrix(tokens, at)
    nodes = list(dict.fromkeys(tokens.names.exact.values()))
    if not rows or len(rows.value) != len(nodes):
        return None
    return Match(dict(zip(map(str, nodes), rows.value, strict=True)), rows.end)
