"""The page's tables, and the JSON from which `tables.js` filters, sorts and copies them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from graphgauge.core.json_values import Json, JsonObject
from graphgauge.views.formats import latex, latex_text, markdown

from .cells import PageCell, heading_cell, words_cell
from .scopes import EVERYTHING, Scope

_UNITS = "Shares are in percent. Brackets hold 95% intervals, clustered by graph."


class Column(NamedTuple):
    """A column, after those of the rows' names."""

    title: str
    #: If the filter names a model, the column is shown only if that is among these. With none, it always is.
    entrants: Sequence[int] = ()
    #: Whether it holds the figures of its one entrant, which lead to that entrant's failures.
    is_model: bool = False


class Row(NamedTuple):
    """A row, with when it is shown and where it leads."""

    #: One for each of the table's headings, the outermost first.
    names: Sequence[str]
    cells: Sequence[PageCell]
    #: It is shown if the filters choose one of these scopes and entrants. With none, it always is.
    scopes: Sequence[Scope] = ()
    entrants: Sequence[int] = ()
    #: The filters under which the failures behind its figures are listed, if they are.
    failures: Mapping[str, str] | None = None


class PageTable(NamedTuple):
    """A table with all the rows that any filter may show."""

    #: Its element's id, and its key in the address.
    id: str
    title: str
    headings: Sequence[str]
    columns: Sequence[Column]
    rows: Sequence[Row]
    #: They are shown under it, and copied with it.
    notes: Sequence[str] = ()
    #: Whether it starts folded away.
    is_folded: bool = False


def tables_json(tables: Sequence[PageTable], scopes: Iterable[Scope]) -> JsonObject:
    """Return the tables for the page. Most cells are alike, so rows hold indexes into one list of cells."""
    numbers: dict[PageCell, int] = {}
    names = {name: words_cell(name) for name in {name for table in tables for row in table.rows for name in row.names}}

    def numbered(cells: Sequence[PageCell]) -> list[int]:
        return [numbers.setdefault(cell, len(numbers)) for cell in cells]

    def row_json(row: Row) -> dict[str, Json]:
        return {
            "names": numbered([names[name] for name in row.names]),
            "cells": numbered(row.cells),
            "scopes": [scope.name for scope in row.scopes],
            "entrants": row.entrants,
            "failures": row.failures,
        }

    by_id: dict[str, JsonObject] = {}
    for table in tables:
        by_id[table.id] = {**_frame_json(table), "rows": [row_json(row) for row in table.rows]}
    cells = [{field: value for field, value in cell._asdict().items() if value not in ("", None)} for cell in numbers]
    return {"tables": by_id, "cells": cells, "titleEndings": {scope.name: _title_ending(scope) for scope in scopes}}


def _title_ending(scope: Scope) -> JsonObject:
    """Return what follows the title of a table that is copied while the filters choose a scope."""
    ending = "" if scope == EVERYTHING else f": {scope.title}"
    return {"markdown": markdown.escape(ending), "latex": latex_text.escape(ending)}


def _frame_json(table: PageTable) -> JsonObject:
    """Return all of a table but its rows: its headings, and what stands round it in Markdown and in LaTeX."""
    notes = [_UNITS, *table.notes]
    title = latex_text.escape(table.title)
    return {
        "headings": [words_cell(heading)._asdict() for heading in table.headings],
        "columns": [
            {"heading": heading_cell(column.title)._asdict(), "entrants": column.entrants, "isModel": column.is_model}
            for column in table.columns
        ],
        "markdown": {"title": markdown.escape(table.title), "notes": [markdown.escape(note) for note in notes]},
        "latex": {"title": title, "notes": latex_text.escape(" ".join(notes)), "shrinkToFit": latex.SHRINK_TO_FIT},
    }
