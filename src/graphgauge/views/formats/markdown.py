"""Write a table as GitHub's Markdown, padded so that it also reads well in a terminal."""

import html
import re
from collections.abc import Sequence

from rich.cells import cell_len

from graphgauge.files.terminal import one_line
from graphgauge.views.numbers import interval_text, legend, value_text
from graphgauge.views.table import Cell, Table

_MARKUP = re.compile(
    r"""
    [\\`*\[\]|~${}]
    | (?<![^\W_])_ | _(?![^\W_])      # An underscore inside a word is no emphasis.
    | :(?=//|\w+:) | (?<=www)\.       # These would start a link or an emoji.
    | @(?=[\w-]+\.[^\W\d])            # An address.
    | ^[#+=-] | (?<=^\d)[.)](?=\s)    # A heading or a list.
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NARROWEST = 3
_WIDEST_PADDING = 60


def to_markdown(table: Table, intervals: bool = True) -> str:
    """Return the title, the table, its notes, and any commands that would fill its gaps."""
    titles = [*(heading.title for heading in table.row_headings), *(column.label for column in table.columns)]
    lines = [list(map(escape, titles))]
    for row, cells in zip(table.rows, table.cells, strict=True):
        lines.append([*map(escape, row.labels), *(markdown_cell(cell, intervals) for cell in cells)])
    paragraphs = [f"### {escape(table.title)}", _aligned(lines, len(table.row_headings))]
    notes = [" ".join(legend(table, intervals)), *(note.text for note in table.notes)]
    paragraphs.append("\n".join(f"- {escape(note)}" for note in notes if note))
    if table.commands:
        paragraphs += ["To fill the gaps:", "\n".join(f"    {one_line(command)}" for command in table.commands)]
    return "\n\n".join(paragraphs) + "\n"


def escape(text: str) -> str:
    """Return Markdown that shows this text on one line, and is no link, tag or emphasis."""
    return html.escape(_MARKUP.sub(r"\\\g<0>", one_line(text).strip()), quote=False)


def markdown_cell(cell: Cell, intervals: bool) -> str:
    """Return a figure with its marks, and perhaps its interval."""
    value = f"**{value_text(cell)}**" if cell.is_best else value_text(cell)
    return f"{value}{cell.marks} {interval_text(cell) if intervals else ''}".strip()


def _aligned(lines: Sequence[Sequence[str]], text_columns: int) -> str:
    """Return the header, the rule and the rows. The first columns are text, and the others go to the right."""
    columns = []
    for number, texts in enumerate(zip(*lines, strict=True)):
        width = min(max(_NARROWEST, *map(cell_len, texts)), _WIDEST_PADDING)
        if number < text_columns:
            title, *cells = (text + " " * (width - cell_len(text)) for text in texts)
            rule = "-" * width
        else:
            title, *cells = (" " * (width - cell_len(text)) + text for text in texts)
            rule = "-" * (width - 1) + ":"
        columns.append([title, rule, *cells])
    return "\n".join(f"| {' | '.join(line)} |" for line in zip(*columns, strict=True))
