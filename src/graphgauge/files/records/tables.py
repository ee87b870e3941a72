"""Records in CSV or TSV, with any title rows above the header."""

import csv
import io
import itertools
import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from graphgauge.core.errors import GraphGaugeError, some

from .record import Fault, Record, column_key, record

_DELIMITERS = ",\t;|"
_TITLE_ROWS = 50
_LARGEST_CELL = 2**31 - 1


class Header(NamedTuple):
    """`line` counts the lines above it."""

    line: int
    delimiter: str


def _first_lines(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text[:100_000])[:_TITLE_ROWS]


def _reader(lines: Any, delimiter: str, strict: bool = False) -> Any:
    csv.field_size_limit(_LARGEST_CELL)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _cells(line: str, delimiter: str) -> list[str]:
    return [column_key(cell) for cell in next(_reader([line.replace("\0", "")], delimiter), [])]


def find_header(text: str, columns: Collection[str]) -> Header | None:
    for (number, line), delimiter in itertools.product(enumerate(_first_lines(text)), _DELIMITERS):
        if set(columns) <= set(_cells(line, delimiter)):
            return Header(number, delimiter)
    return None


def no_header(name: str, text: str, columns: Collection[str]) -> GraphGaugeError:
    """Blame the line that looks most like a header."""
    rows = [(number, _cells(line, d)) for number, line in enumerate(_first_lines(text), 1) for d in _DELIMITERS]
    number, cells = max(rows, key=lambda row: (len(set(columns) & set(row[1])), min(len(row[1]), 2)))
    lacking = next(column for column in columns if column not in cells)
    return MissingColumn(f"{name}:{number}", lacking, cells)


class MissingColumn(GraphGaugeError):
    def __init__(self, place: str, column: str, found: Collection[str]) -> None:
        super().__init__(f"{place}: there is no column {column!r}, only {some(map(repr, found), 8) or 'none'}.")
        self.column = column


def table_records(name: str, text: str, header: Header) -> Iterator[Record | Fault]:
    lines = itertools.islice(io.StringIO(text, newline=""), header.line, None)
    reader = _reader(lines, header.delimiter, strict=True)
    names: list[str] = []
    while True:
        place = f"{name}:{header.line + reader.line_num + 1}"
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            yield Fault("broken", f'{place}: the quotes of this row do not pair up. Inside quotes, write " as "".')
            if not names:
                return
            continue
        if not names:
            names = [column_key(cell) for cell in cells]
            while not names[-1]:
                names.pop()
        elif _is_data(cells, names):
            if len(cells) < len(names) or any(cell.strip() for cell in cells[len(names) :]):
                advice = f"Put quotes around any text that holds {header.delimiter!r} or a line break."
                yield Fault("broken", f"{place}: the row has {len(cells)} cells, and the header {len(names)}. {advice}")
            else:
                yield record(place, zip(names, cells, strict=False))


def _is_data(cells: list[str], names: list[str]) -> bool:
    """Not an empty row, and not the header again where files were joined."""
    repeated = len(cells) >= len(names) and all(
        len(c) < 100 and column_key(c) == n for c, n in zip(cells, names, strict=False)
    )
    return any(cell.strip() for cell in cells) and not repeated
