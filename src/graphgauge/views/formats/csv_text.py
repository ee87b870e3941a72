"""Write a table as CSV: one line of titles, and then plain numbers. A share is from 0 to 1."""

import csv
import io
import math
from collections.abc import Iterator, Sequence

from graphgauge.files.terminal import one_line
from graphgauge.views.table import Cell, Table

# A spreadsheet takes text that starts with one of these for a formula. The last four are their wide forms.
_FORMULA_SIGNS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")
_SIGNIFICANT_DIGITS = 12

_Field = str | float | None


def to_csv(table: Table, intervals: bool = True) -> str:
    """Return the table without its notes. A column may be followed by its "low", its "high" and its "marks"."""
    columns: list[list[_Field]] = []
    for number, heading in enumerate(table.row_headings):
        columns.append([as_text(heading.title), *(as_text(row.labels[number]) for row in table.rows)])
    for header, cells in zip(table.columns, zip(*table.cells, strict=True), strict=True):
        columns += _columns_of(as_text(header.label), cells, intervals)
    text = io.StringIO()
    # All text is quoted, so that no part of a name becomes a cell where the separator is taken to be a semicolon.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerows(zip(*columns, strict=True))
    return text.getvalue()


def as_text(name: str) -> str:
    """Return a name on one line, after an apostrophe if a spreadsheet would take it for a formula."""
    line = one_line(name)
    return f"'{line}" if line.lstrip().startswith(_FORMULA_SIGNS) else line


def _columns_of(title: str, cells: Sequence[Cell], intervals: bool) -> Iterator[list[_Field]]:
    """Yield a column's figures, and then the ends of its intervals and its marks, if it has any."""
    yield [title, *(plain_number(cell.value) for cell in cells)]
    if intervals and any(cell.interval for cell in cells):
        yield [f"{title} low", *(plain_number(cell.interval.low) if cell.interval else None for cell in cells)]
        yield [f"{title} high", *(plain_number(cell.interval.high) if cell.interval else None for cell in cells)]
    marks = [f"{cell.bound} {cell.marks}".strip() for cell in cells]
    if any(marks):
        yield [f"{title} marks", *marks]


def plain_number(value: float | None) -> float | None:
    """Return a number without its rounding error, as an integer if it is whole. An open end has none."""
    if value is None or not math.isfinite(value):
        return None
    rounded = float(f"{value:.{_SIGNIFICANT_DIGITS}g}")
    return int(rounded) if rounded.is_integer() else rounded
