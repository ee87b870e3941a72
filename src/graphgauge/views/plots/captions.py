"""Write the notes under a plot's title: those of its table that hold for what is drawn, and how to read the marks."""

from collections.abc import Iterator, Sequence

from graphgauge.catalog.view_specs import METRIC_KEY

from ..table import FEWER_PARTS, OTHER_ITEMS, Table
from .places import Place, headings_of
from .roles import Roles

_WITH_DASHES = ("dots", "bars", "heat_map")
_WITH_INTERVALS = ("dots", "bars", "lines", "scatter")


def captions(table: Table, own: Sequence[Place], roles: Roles, *, is_headline: bool) -> Iterator[str]:
    """Yield the sentences under a plot's title. A headline alone is drawn without the table's other cells."""
    headings = headings_of(table)
    for key in roles.constant:
        if key != METRIC_KEY:
            yield f"{headings[key].title}: {own[0].values[key].label}."

    marks = {mark for place in own for mark in place.cell.marks}
    unused_marks = {OTHER_ITEMS, FEWER_PARTS} - marks
    topics = ["table"] if is_headline or roles.kind == "horizon" else ["table", "cells"]
    yield from (note.text for note in table.notes if note.topic in topics and note.mark not in unused_marks)

    if any(place.cell.value is None for place in own):
        yield "A dash is a gap in the results." if roles.kind in _WITH_DASHES else "What the results lack is left out."
    if roles.kind in _WITH_INTERVALS and any(place.cell.interval for place in own):
        yield "Whiskers are 95% intervals, clustered by graph."
