"""Tables whose figures are chosen, for drawing."""

import itertools

from graphgauge.catalog.view_specs import ViewSpec
from graphgauge.results.metrics import METRICS
from graphgauge.results.statistics import Interval
from graphgauge.views.table import Cell, Header, Heading, Note, Table

NUMERIC_KEYS = ("nodes", "round")


def made_up_table(rows, columns, figure, notes=(), **view):
    """A table with these values for each key. `figure` gives a cell, or its value, or None for a gap, from the keys.

    A value gets an interval from a tenth below it to a twentieth above.
    """
    view = ViewSpec(title="A title", rows=list(rows), columns=list(columns), **view)

    def headers(side):
        return [Header(values, values) for values in itertools.product(*side.values())]

    def cell(row, column):
        keys = dict(zip([*rows, *columns], (*row.values, *column.values), strict=True))
        metric = METRICS[keys.get("metric", view.metric[0].name)]
        value = figure(**keys)
        if isinstance(value, Cell):
            return value
        if value is None:
            return Cell(metric, is_gap=True)
        return Cell(metric, value, Interval(value * 0.9, value * 1.05), items=100)

    def headings(side):
        return [Heading(key, key.capitalize(), key in NUMERIC_KEYS) for key in side]

    cells = [[cell(row, column) for column in headers(columns)] for row in headers(rows)]
    notes = [Note(text) for text in notes]
    return Table(view, view.title, headings(rows), headings(columns), headers(rows), headers(columns), cells, notes)
