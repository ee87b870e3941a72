"""Read an edge list: two node names and perhaps a weight on each line, under any title rows and header."""

import csv
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from graphgauge.core.errors import GraphGaugeError

#: The names of an edge's ends, and its weight if it has one. A plain tuple, since a file may list millions.
ListedEdge = tuple[str, str, float | None]
_Row = Sequence[str]

_SOURCE_TITLE = re.compile(r"(?:source|src|from|origin)(?:[ _-].*|node.*|id)?|(?:node|id|author)[ _]?[1a]")
_TARGET_TITLE = re.compile(r"(?:target|dst|dest|destination|to|sink)(?:[ _-].*|node.*|id)?|(?:node|id|author)[ _]?[2b]")
_WEIGHT_TITLE = re.compile(r"w|.*(?:weight|cost|length|distance|capacity).*")
# As networkx writes an edge's attributes: `a b {'weight': 3}`.
_ATTRIBUTES = re.compile(r"(?P<delimiter>[\s,;])\{(?:.*?['\"]weight['\"]: *(?P<weight>[^,}]+))?.*\}\s*$")
_NUMBER = re.compile(r"[-+]?(?:\d+[.,]?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_COMMENT_STARTS = ("#", "%", "```")
_EMPTY_ROW_CHARACTERS = ' \t,;"\xa0'
_DELIMITERS = "\t;,|"
_SAMPLE_LINES = 50
_MOST_TITLE_ROWS = 20
_USUAL_WEIGHT_COLUMN = 2


class _Columns(NamedTuple):
    """The positions of the columns that hold each part of an edge."""

    source: int = 0
    target: int = 1
    weight: int | None = None


def parse_edge_list(text: str, path: Path, weighted: bool) -> list[ListedEdge]:
    """Return the edges that a text lists, in its order. Unless `weighted`, every weight is None.

    The delimiter and any header are told from the first lines. `path` is only for messages.
    """
    line_numbers, lines = _lines_with_content(text)
    rows = _split_into_cells(lines)
    start = _first_edge_row(rows)
    header = [cell.lower() for cell in rows[start - 1]] if start else None
    source, target, weight_column = _columns_by_title(header) if header else _columns_by_position(rows)
    last_end = max(source, target)

    edges: list[ListedEdge] = []
    for number, row in zip(line_numbers[start:], rows[start:], strict=True):
        if len(row) <= last_end or not (row[source] and row[target]):
            raise GraphGaugeError(f"{path}:{number}: this is not an edge. Write two node names on each line.")
        # Where files were joined, the header comes again.
        if header and [cell.lower() for cell in row] == header:
            continue
        weight = None
        if weighted and weight_column is not None:
            written = _cell(row, weight_column)
            weight = parse_number(written)
            if weight is None:
                raise GraphGaugeError(f"{path}:{number}: the weight is {written!r}. Give every edge a number, or none.")
        edges.append((row[source], row[target], weight))
    if not edges:
        raise GraphGaugeError(f"{path}: there are no edges in it. Write two node names on each line.")
    return edges


def parse_number(text: str) -> float | None:
    """Return the number that a text is, or None if it is no number. A comma is a decimal point."""
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def _lines_with_content(text: str) -> tuple[list[int], list[str]]:
    """Return the numbers and the texts of the lines that are neither empty nor comments.

    A dict of attributes at the end of a line is replaced by the weight in it.
    """
    numbers = []
    lines = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip(_EMPTY_ROW_CHARACTERS) and not line.lstrip().startswith(_COMMENT_STARTS):
            numbers.append(number)
            lines.append(_ATTRIBUTES.sub(r"\g<delimiter>\g<weight>", line) if "{" in line else line)
    return numbers, lines


def _split_into_cells(lines: Sequence[str]) -> list[list[str]]:
    """Split each line at the delimiter that most of the first lines have, or else at white space."""
    delimiter = _usual_delimiter(lines[:_SAMPLE_LINES])
    rows = []
    for line in lines:
        if '"' not in line:
            cells = line.split(delimiter)
        elif delimiter:
            cells = _split_quoted(line, delimiter)
        else:
            cells = _split_quoted(line.replace("\t", " ").strip(), " ")
        rows.append([cell.strip() for cell in cells])
    return rows


def _usual_delimiter(lines: Sequence[str]) -> str | None:
    """Return the first of tab, semicolon, comma and bar that is in over half of the lines, or None."""
    for delimiter in _DELIMITERS:
        lines_with_it = [line for line in lines if delimiter in line]
        if len(lines_with_it) > len(lines) / 2:
            return delimiter
    return None


def _split_quoted(line: str, delimiter: str) -> list[str]:
    """Split a line by the rules of CSV, in which a quoted cell may hold the delimiter."""
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def _cell(row: _Row, column: int) -> str:
    """Return a row's cell in this column, which is empty if the row is too short."""
    return row[column] if column < len(row) else ""


def _columns_by_title(header: _Row) -> _Columns:
    """Return the columns that a header in lower case names. Ends without usual titles are the first two."""
    ends = _titled_ends(header) or _Columns()
    for column, title in enumerate(header):
        if column not in (ends.source, ends.target) and _WEIGHT_TITLE.fullmatch(title):
            return ends._replace(weight=column)
    return ends


def _columns_by_position(rows: Sequence[_Row]) -> _Columns:
    """Return the columns of a list without a header: two ends, and a weight if any third cell is a number."""
    third_cells = (row[_USUAL_WEIGHT_COLUMN] for row in rows if len(row) > _USUAL_WEIGHT_COLUMN)
    if any(map(_NUMBER.fullmatch, third_cells)):
        return _Columns(weight=_USUAL_WEIGHT_COLUMN)
    return _Columns()


def _titled_ends(row: _Row) -> _Columns | None:
    """Return the columns with titles such as "source" and "target", or None unless the row has both."""
    sources = [column for column, cell in enumerate(row) if _SOURCE_TITLE.fullmatch(cell.lower())]
    targets = [column for column, cell in enumerate(row) if _TARGET_TITLE.fullmatch(cell.lower())]
    return _Columns(sources[0], targets[0]) if sources and targets else None


def _first_edge_row(rows: Sequence[_Row]) -> int:
    """Return the index of the row after the header, or 0 if there is no header."""
    for index in range(min(len(rows), _MOST_TITLE_ROWS)):
        if _is_header(rows, index):
            return index + 1
    return 0


def _is_header(rows: Sequence[_Row], index: int) -> bool:
    """Tell whether a row is a header: it has usual titles, words above numbers, or a pair such as `u` and `v`."""
    row = rows[index]
    below = rows[index + 1 : index + _SAMPLE_LINES]
    if not _cell(row, 1) or any(map(_NUMBER.fullmatch, row)):
        return False
    if _has_usual_titles(row, below):
        return True
    if _has_a_word_above_numbers(row, below):
        return index == 0 or _is_a_title_over(rows[index - 1], row)
    return index == 0 and _has_paired_titles(row, rows[1:])


def _is_a_title_over(above: _Row, row: _Row) -> bool:
    """Tell whether the row above is a title and not an edge: it has another length, or no second cell."""
    return len(above) != len(row) or not above[1]


def _has_usual_titles(row: _Row, below: Sequence[_Row]) -> bool:
    """Tell whether a row has titles such as "source" and "target", which are not the names of nodes."""
    ends = _titled_ends(row)
    if ends is None:
        return False
    # A flow network may well have the nodes "source" and "sink", but then they come again.
    return not any(row[ends.source] in other and other != row for other in below)


def _has_a_word_above_numbers(row: _Row, below: Sequence[_Row]) -> bool:
    """Tell whether some filled cell of a row has rows below it, with only numbers in its column."""
    if not below:
        return False
    filled = (column for column, cell in enumerate(row) if cell)
    return any(all(_NUMBER.fullmatch(_cell(other, column)) for other in below) for column in filled)


def _has_paired_titles(row: _Row, below: Sequence[_Row]) -> bool:
    """Tell whether a row opens with a pair such as `u`, `v` or `person_a`, `person_b`, unlike any node below it."""
    first, second = row[0].lower(), row[1].lower()
    stem = first[:-1]
    is_numbered_pair = len(stem) >= 3 and stem == second[:-1] and first[-1] + second[-1] in ("ab", "12")
    if not is_numbered_pair and (first, second) != ("u", "v"):
        return False
    for other in below:
        has_same_stem = stem and other[0][:-1].lower() == stem
        if has_same_stem or set(other[:2]) & set(row[:2]):
            return False
    return True
