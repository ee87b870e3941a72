"""Read a table as places: cells, each with the value that every key has there."""

import dataclasses
import itertools
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from graphgauge.catalog.view_specs import METRIC_KEY

from ..table import Cell, Header, Heading, Table
from .chart import Reference

MODEL_KEY = "model"


class Value(NamedTuple):
    """One value of a key."""

    #: It is None where a row or column sums up the key.
    value: str | None
    label: str


#: The values of some keys, which tell one series, group or panel from the others.
Values = tuple[Value, ...]


class Place(NamedTuple):
    """A cell, with the value that each key has there."""

    values: Mapping[str, Value]
    cell: Cell
    #: It is set where the cell is drawn as a mark across the models' figures.
    reference: Reference | None = None

    def at(self, *keys: str | None) -> Values:
        """Return the values of these keys. None stands for a part of the plot that no key has, and gives no value."""
        return tuple(self.values[key] for key in keys if key is not None)

    @property
    def summed_keys(self) -> set[str]:
        """The keys that the cell sums up, as an average, a total or a part of the headline does."""
        return {key for key, (value, _) in self.values.items() if value is None}


def headings_of(table: Table) -> dict[str, Heading]:
    """Return the headings of a table's rows and then of its columns, by key."""
    return {heading.key: heading for heading in (*table.row_headings, *table.column_headings)}


def places_of(table: Table) -> list[Place]:
    """List the cells that have a figure, or would have one after another run."""
    keys = list(headings_of(table))
    places = []
    for row, column, cell in table.entries():
        values = map(Value, (*row.values, *column.values), (*_labels_of(row), *_labels_of(column)))
        if cell.value is not None or cell.is_gap:
            places.append(Place(dict(zip(keys, values, strict=True)), cell))
    return places


def _labels_of(header: Header) -> list[str]:
    """Return a header's labels. Every key that an average is over gets its title, since any may be on the axis."""
    pairs = list(zip(header.values, header.labels, strict=True))
    title = next((label for value, label in pairs if value is None), "")
    return [title if value is None and not label else label for value, label in pairs]


def only_headline(table: Table) -> Table:
    """Return a table of each model's one number, with the baseline and the shortcut. Its columns are metrics."""
    columns = list(itertools.takewhile(lambda column: column.sums_up, table.columns))
    metrics = []
    for column, cell in zip(columns, table.cells[0], strict=False):
        title = f"{cell.metric.title}: {column.label}" if cell.metric.name == "accuracy" else cell.metric.title
        metrics.append(cell.metric._replace(title=title))
    return dataclasses.replace(
        table,
        column_headings=[Heading(METRIC_KEY, "Metric")],
        columns=[Header((metric.name,), (metric.title,)) for metric in metrics],
        cells=[
            [cell._replace(metric=metric) for cell, metric in zip(row, metrics, strict=False)] for row in table.cells
        ],
    )


def values_in_order(places: Sequence[Place], key: str | None) -> list[Values]:
    """List a key's values in the table's order. One that the first rows lack goes before those that follow it."""
    runs: dict[Values, list[Values]] = {}
    for place in places:
        others = place.at(*(other for other in place.values if other != key))
        runs.setdefault(others, []).append(place.at(key))
    ordered: list[Values] = []
    for run in dict.fromkeys(map(tuple, runs.values())):
        before = len(ordered)
        for values in reversed(run):
            if values not in ordered:
                ordered.insert(before, values)
            before = ordered.index(values)
    return ordered


def label_of(values: Values) -> str:
    """Return the labels of some values, on one line."""
    return " / ".join(label for _, label in values if label)


def panel_title(table: Table, place: Place, keys: Sequence[str]) -> str:
    """Return the title of a cell's panel, from its values of these keys. A bare number says what it counts."""
    headings = headings_of(table)
    parts = []
    for key in keys:
        value, label = place.values[key]
        is_bare = headings[key].numeric and label == value
        parts.append(f"{headings[key].title}: {label}" if is_bare else label)
    return " / ".join(filter(None, parts))
