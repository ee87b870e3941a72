"""Write the cells of the page's tables: as they are shown, and as each format of `graphgauge table` has them.

The page only joins these pieces when a table is copied, so no escape is written twice.
"""

import csv
import io
from functools import lru_cache
from typing import NamedTuple

from graphgauge.views.formats import csv_text, latex, markdown
from graphgauge.views.numbers import GAP, interval_text, value_text
from graphgauge.views.table import Cell

#: A share is hatched if it is of fewer items than this, or if its interval is wider than that.
FEW_ITEMS = 10
WIDE_INTERVAL = 0.5
# Longer names are broken into lines in LaTeX.
_LONGEST_NAME = 44
_LONGEST_HEADING = 22


class PageCell(NamedTuple):
    """One cell, as `tables.js` gets it."""

    text: str
    #: Its fields in CSV, which are empty if it lacks them: its value, the ends of its interval, and its marks.
    csv: tuple[str, ...]
    markdown: str
    latex: str
    #: What is set small beside the text, such as an interval.
    detail: str = ""
    tooltip: str = ""
    #: What it is sorted by, if it is a figure.
    value: float | None = None
    #: How deeply it is shaded, from 0 to 1.
    level: float | None = None
    #: Its classes in `tables.css`.
    classes: str = ""


def words_cell(text: str) -> PageCell:
    """Return a cell of text, such as a model's name."""
    fields = (_csv_field(csv_text.as_text(text)),)
    return PageCell(text, fields, markdown.escape(text), latex.latex_label(text, _LONGEST_NAME, "l"), classes="words")


def heading_cell(title: str) -> PageCell:
    """Return the heading of a column."""
    fields = tuple(_csv_field(csv_text.as_text(title) + ending) for ending in ("", " low", " high", " marks"))
    return PageCell(title, fields, markdown.escape(title), latex.latex_label(title, _LONGEST_HEADING, "r"))


def figure_cell(cell: Cell, classes: str = "") -> PageCell:
    """Return a figure with its interval."""
    if cell.value is None:
        cell = Cell(cell.metric, is_gap=True)
    low, high = cell.interval or (None, None)
    numbers = [csv_text.plain_number(number) for number in (cell.value, low, high)]
    marks = f"{cell.bound} {cell.marks}".strip()
    return PageCell(
        text=figure_text(cell) + cell.marks,
        csv=(*("" if number is None else str(number) for number in numbers), _csv_field(marks) if marks else ""),
        markdown=markdown.markdown_cell(cell, intervals=True),
        latex=latex.latex_cell(cell, intervals="beside"),
        detail=interval_text(cell).strip("[]").replace(", ", "–"),
        tooltip=count_text(cell.items, "item") if cell.items else "",
        value=cell.value,
        classes=f"{classes} best".strip() if cell.is_best else classes,
    )


@lru_cache(maxsize=4096)
def shaded_cell(cell: Cell) -> PageCell:
    """Return a share that is shaded by its size, and hatched if it is very uncertain. Those of few items recur."""
    if cell.value is None:
        return figure_cell(cell, "figure aside")
    low, high = cell.interval or (0, 0)
    is_uncertain = cell.items < FEW_ITEMS or high - low > WIDE_INTERVAL
    shown = figure_cell(cell, "figure few" if is_uncertain else "figure")
    # Whole points keep the columns of a dozen models narrow.
    detail = f"{100 * low:.0f}–{100 * high:.0f}" if cell.interval else ""
    return shown._replace(detail=detail, level=round(cell.value, 2))


def figure_text(cell: Cell) -> str:
    """Write a figure, with the percent sign if it is a share."""
    if cell.value is None:
        return GAP
    return value_text(cell) + ("%" if cell.metric.unit == "share" else "")


def count_text(count: int, noun: str) -> str:
    """Write a number of things, as in "1 item" or "2,100 items"."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def _csv_field(text: str) -> str:
    """Return a text in the quotes of CSV."""
    field = io.StringIO()
    csv.writer(field, quoting=csv.QUOTE_ALL, lineterminator="").writerow([text])
    return field.getvalue()
