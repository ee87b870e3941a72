"""Write a table as LaTeX for a paper. It needs the packages booktabs and graphicx.

A table that is too wide is cut into blocks of columns, and one that is too long into several floats.
"""

import itertools
import math
import textwrap
from collections.abc import Iterator, Sequence
from typing import Literal

from graphgauge.files.terminal import one_line
from graphgauge.views.numbers import interval_text, legend, value_text
from graphgauge.views.table import Cell, Header, Table

from .latex_text import escape

# A block of about this many characters is still legible when it is shrunk to a page's width.
_WIDEST_BLOCK = 140
_CHARACTERS_BETWEEN_COLUMNS = 3
_LINES_IN_A_FLOAT = 38
_LINES_OF_RULES = 2
# Longer labels are broken into lines.
_LONGEST_ROW_LABEL = 44
_LONGEST_COLUMN_LABEL = 22
SHRINK_TO_FIT = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"

#: Where an interval stands, seen from its figure.
_Intervals = Literal["nowhere", "beside", "below"]


def to_latex(table: Table, intervals: bool = True) -> str:
    """Return one float or several, the first of which has the notes in its caption."""
    lines = [r"% This needs \usepackage{booktabs} and \usepackage{graphicx}."]
    if table.commands:
        lines += [
            "% To fill the gaps:",
            *(f"%   {one_line(command).encode('ascii', 'backslashreplace').decode()}" for command in table.commands),
        ]
    notes = " ".join([*legend(table, intervals), *(note.text for note in table.notes)])
    title = table.title.removesuffix(".")
    placing = _place_intervals(table) if intervals else "nowhere"
    for number, blocks in enumerate(_floats(table, placing)):
        caption = f"{title}, continued." if number else f"{title}. {notes}"
        lines += [
            r"\begin{table}[tbp]",
            r"\centering",
            r"\small",
            rf"\caption[{{{escape(title)}}}]{{{escape(caption)}}}",
        ]
        for rows, columns in blocks:
            lines += [r"\smallskip", SHRINK_TO_FIT, *_tabular(table, rows, columns, placing), r"}\par"]
        lines.append(r"\end{table}")
    return "\n".join(lines) + "\n"


def _place_intervals(table: Table) -> _Intervals:
    """Put the intervals beside their figures if the table then fits in one block, and otherwise below them."""
    if not any(entry.cell.interval for entry in table.entries()):
        return "nowhere"
    return "beside" if len(list(_column_blocks(table, "beside"))) == 1 else "below"


def _floats(table: Table, intervals: _Intervals) -> Iterator[Sequence[tuple[Sequence[int], Sequence[int]]]]:
    """Yield the blocks of each float. A block is the indexes of some rows and of some columns."""
    row_lines = max(len(_lines_of(label, _LONGEST_ROW_LABEL)) for row in table.rows for label in row.labels)
    if intervals == "below":
        row_lines = max(row_lines, 2)
    header_lines = _LINES_OF_RULES + sum(
        max(len(_lines_of(label, _LONGEST_COLUMN_LABEL)) for label in labels)
        for labels in zip(*(column.labels for column in table.columns), strict=True)
    )
    most_rows = max(1, (_LINES_IN_A_FLOAT - header_lines) // row_lines)
    column_blocks = list(_column_blocks(table, intervals))
    for first_row in range(0, len(table.rows), most_rows):
        rows = range(len(table.rows))[first_row : first_row + most_rows]
        blocks_in_a_float = max(1, _LINES_IN_A_FLOAT // (header_lines + len(rows) * row_lines))
        for first in range(0, len(column_blocks), blocks_in_a_float):
            yield [(rows, columns) for columns in column_blocks[first : first + blocks_in_a_float]]


def _column_blocks(table: Table, intervals: _Intervals) -> Iterator[list[int]]:
    """Yield the indexes of the columns in runs that each fit beside the rows' labels. A headline is cut off first."""
    longest_labels = (max(map(len, labels)) for labels in zip(*(row.labels for row in table.rows), strict=True))
    labels = sum(min(length, _LONGEST_ROW_LABEL) + _CHARACTERS_BETWEEN_COLUMNS for length in longest_labels)
    room = max(_WIDEST_BLOCK - labels, _WIDEST_BLOCK // 2)
    widths = [_width(table, number, intervals) for number in range(len(table.columns))]
    first = 0
    if table.view.headline and sum(widths) > room:
        first = len(list(itertools.takewhile(lambda column: column.sums_up, table.columns)))
        yield list(range(first))
    for run in _equal_runs(widths[first:], room):
        yield [first + number for number in run]


def _equal_runs(widths: Sequence[int], room: int) -> Iterator[list[int]]:
    """Cut some widths into the fewest runs of about equal width that fit, and yield the indexes of each."""
    runs = math.ceil(sum(widths) / room)
    middles = [end - width / 2 for end, width in zip(itertools.accumulate(widths), widths, strict=True)]
    for _, numbers in itertools.groupby(range(len(widths)), lambda number: middles[number] * runs // sum(widths)):
        yield list(numbers)


def _width(table: Table, number: int, intervals: _Intervals) -> int:
    """Estimate a column's width in characters. An interval is in smaller type."""
    figure = max(len(value_text(row[number])) for row in table.cells)
    interval = max(len(interval_text(row[number])) for row in table.cells) * 2 // 3
    widest = {"nowhere": figure, "beside": figure + interval, "below": max(figure, interval)}[intervals]
    label = min(len(table.columns[number].labels[-1]), _LONGEST_COLUMN_LABEL)
    return max(widest, label) + _CHARACTERS_BETWEEN_COLUMNS


def _tabular(table: Table, rows: Sequence[int], columns: Sequence[int], intervals: _Intervals) -> Iterator[str]:
    """Yield the lines of one block. An outer label of the rows is written once, under a rule."""
    yield rf"\begin{{tabular}}{{{'l' * len(table.row_headings)}{'r' * len(columns)}}}"
    yield r"\toprule"
    yield from _header(table, [table.columns[number] for number in columns])
    above: Header | None = None
    for number in rows:
        row = table.rows[number]
        shared = _shared_depth(above, row)
        if above is None or (not shared and (len(row.labels) > 1 or row.sums_up)):
            yield r"\midrule"
        labels = [""] * shared + [latex_label(label, _LONGEST_ROW_LABEL, "l") for label in row.labels[shared:]]
        yield _line([*labels, *(latex_cell(table.cells[number][column], intervals) for column in columns)])
        above = row
    yield r"\bottomrule"
    yield r"\end{tabular}%"


def _shared_depth(above: Header | None, row: Header) -> int:
    """Count the outer values that a row has in common with the one above."""
    depth = 0
    while above and depth < len(row.values) - 1 and above.values[depth] == row.values[depth]:
        depth += 1
    return depth


def _header(table: Table, columns: Sequence[Header]) -> Iterator[str]:
    """Yield a line for each key of the columns. An outer label spans its columns, over a short rule."""
    row_headings = len(table.row_headings)
    for depth in range(len(table.column_headings) - 1):
        texts = [""] * row_headings
        rules = []
        first = row_headings + 1
        for labels, run in itertools.groupby(column.labels[: depth + 1] for column in columns):
            span = len(list(run))
            texts.append(
                rf"\multicolumn{{{span}}}{{c}}{{{latex_label(labels[-1], _LONGEST_COLUMN_LABEL * span, 'c')}}}"
            )
            if labels[-1]:
                rules.append(rf"\cmidrule(lr){{{first}-{first + span - 1}}}")
            first += span
        yield _line(texts)
        yield " ".join(rules) + "%"
    titles = (escape(heading.title) for heading in table.row_headings)
    yield _line([*titles, *(latex_label(column.labels[-1], _LONGEST_COLUMN_LABEL, "r") for column in columns)])


def _line(texts: Sequence[str]) -> str:
    return " & ".join(texts) + r" \\"


def _lines_of(label: str, longest: int) -> list[str]:
    return textwrap.wrap(one_line(label), longest) or [""]


def latex_label(label: str, longest: int, alignment: str) -> str:
    """Return a label, on several lines if it is long."""
    lines = list(map(escape, _lines_of(label, longest)))
    if len(lines) == 1:
        return lines[0]
    stacked = r"\\".join(lines)
    return rf"\begin{{tabular}}[b]{{@{{}}{alignment}@{{}}}}{stacked}\end{{tabular}}"


def latex_cell(cell: Cell, intervals: _Intervals) -> str:
    """Return a figure with its marks, and perhaps its interval."""
    text = _number(value_text(cell))
    if cell.is_best:
        text = rf"\textbf{{{text}}}"
    if cell.marks:
        text += rf"\textsuperscript{{{escape(cell.marks)}}}"
    if intervals == "nowhere" or not cell.interval:
        return text
    interval = rf"{{\scriptsize {_number(interval_text(cell))}}}"
    if intervals == "beside":
        return f"{text} {interval}"
    return rf"\begin{{tabular}}[t]{{@{{}}r@{{}}}}{text}\\[-3pt]{interval}\end{{tabular}}"


def _number(text: str) -> str:
    """Return a figure or an interval, with true minus signs."""
    return text.replace("-", "$-$").replace("–", "--")
