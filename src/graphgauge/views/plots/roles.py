"""Decide what each key of a table becomes in its plot: the colour, the axis, or the panels."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from graphgauge.catalog.view_specs import METRIC_KEY, PlotKind
from graphgauge.core.errors import GraphGaugeError
from graphgauge.results.keys import PART_KEY

from ..table import Cell, Heading, Table
from .chart import Reference
from .looks import PALETTE

MODEL_KEY = "model"

# Each reply has one value of these keys, so the shares of their values add up.
_PARTS_OF_A_WHOLE = ("status", "error_kind")
# Past so many figures in a panel, of more than a few series, a heat map is easier to read than dots.
_MOST_DOTS = 48
_FEW_SERIES = 3


class Value(NamedTuple):
    """One value of a key."""

    #: It is None where a row or column sums up the key.
    value: str | None
    label: str


class Place(NamedTuple):
    """A cell, with the value that each key has there."""

    values: Mapping[str, Value]
    cell: Cell
    #: It is set where the cell is drawn as a mark beside the models' figures.
    reference: Reference | None = None

    def at(self, *keys: str | None) -> tuple[Value, ...]:
        """Return the values of these keys. A role that no key has gives none."""
        return tuple(self.values[key] for key in keys if key is not None)


class Roles(NamedTuple):
    """The kind of a plot, and the part that each key plays in it."""

    kind: PlotKind
    #: The key whose values have colours, or are the rows of a heat map. It may be the key of the axis too.
    colour: str | None
    axis: str | None
    panels: Sequence[str]
    #: The keys that have one value throughout, and no part.
    constant: Sequence[str]


def headings_of(table: Table) -> dict[str, Heading]:
    """Return the headings of a table's rows and then of its columns, by key."""
    return {heading.key: heading for heading in (*table.row_headings, *table.column_headings)}


def places_of(table: Table) -> list[Place]:
    """List the cells that have a figure, or would have one after another run."""
    places = []
    for row, column, cell in table.entries():
        values = map(Value, (*row.values, *column.values), (*row.labels, *column.labels))
        if cell.value is not None or cell.is_gap:
            places.append(Place(dict(zip(headings_of(table), values, strict=True)), cell))
    return places


def panel_title(table: Table, place: Place, keys: Sequence[str]) -> str:
    """Return the title of a cell's panel, from its values of these keys. A bare number says what it counts."""
    headings = headings_of(table)
    parts = []
    for key in keys:
        value, label = place.values[key]
        parts.append(f"{headings[key].title}: {label}" if headings[key].numeric and label == value else label)
    return " / ".join(filter(None, parts))


def assign_roles(table: Table, places: Sequence[Place], kind: PlotKind | None) -> Roles:
    """Give each key its part: the one that the view names for this kind of plot, or else one that suits it."""
    headings = headings_of(table)
    counts = {key: len({place.values[key] for place in places}) for key in headings}
    colour, axis, panels = _named_roles(table, kind)
    if METRIC_KEY in headings and (kind == "scatter" or len({place.cell.metric.unit for place in places}) > 1):
        # Figures in different units cannot share an axis.
        colour, axis = (None if key == METRIC_KEY else key for key in (colour, axis))
        panels = list(dict.fromkeys([*panels, METRIC_KEY]))

    free = [key for key in headings if key not in (colour, axis, *panels)]
    varying = [key for key in free if counts[key] > 1 and key not in (MODEL_KEY, METRIC_KEY)]
    model = [MODEL_KEY] if MODEL_KEY in free else []
    wholes = [key for key in varying if key in _PARTS_OF_A_WHOLE]
    if kind is None and wholes and all(place.cell.metric.name in ("share", "replies") for place in places):
        kind = "stacked_bars"
    if kind == "stacked_bars":
        colour = colour or _first(wholes, varying[::-1], [key for key in free if key == METRIC_KEY])
        axis = axis or _first(model, [key for key in varying if key != colour])
    elif kind == "scatter":
        colour = colour or _first(model, varying[::-1])
    else:
        varying.sort(key=lambda key: (headings[key].numeric, counts[key]))
        single = [key for key in free if key not in (MODEL_KEY, METRIC_KEY, colour) and headings[key].numeric]
        axis = axis or _first(varying[::-1], single if kind == "lines" else [])
        colour = colour or _first(model, [key for key in varying if key != axis])
    if kind != "scatter":
        axis = axis or colour or next(iter(headings))
    if colour is None and axis == MODEL_KEY:
        colour = axis

    rest = [key for key in headings if key not in (colour, axis)]
    panels = [key for key in dict.fromkeys([*panels, *rest]) if key in rest and counts[key] > 1]
    series = 1 if colour in (None, axis) else counts[colour or ""]
    kind = kind or _kind_by_shape(headings[axis or ""], series, counts[axis or ""])
    if kind in ("bars", "stacked_bars") and series > len(PALETTE):
        # Bars have only their colours to tell them apart.
        kind = "dots" if kind == "bars" else "heat_map"
    return Roles(kind, colour, axis, panels, [key for key in rest if key not in panels])


def _named_roles(table: Table, kind: PlotKind | None) -> tuple[str | None, str | None, list[str]]:
    """Return the keys that the view names for the colour, the axis and the panels."""
    plot = table.view.plot
    if plot.kind not in (None, kind):
        return None, None, []
    facets = [_find_key(table, name) for name in plot.facets]
    colour = plot.y if kind == "heat_map" else plot.colour
    return _find_key(table, colour), _find_key(table, plot.x), [key for key in facets if key]


def _find_key(table: Table, name: str | None) -> str | None:
    """Return the key of the table that a view's `plot` names, or None for one that these results do not need."""
    headings = headings_of(table)
    if name is None or name in headings:
        return name
    if name == PART_KEY and name in table.view.keys:
        return "skill" if "skill" in headings else "suite"
    if name in (MODEL_KEY, METRIC_KEY, "suite", *table.view.keys):
        return None
    raise GraphGaugeError(
        f"the view {table.title!r}: its `plot` names {name!r}, which is not among its rows and columns. "
        f"Name one of {', '.join(headings)}."
    )


def _first(*candidates: Sequence[str]) -> str | None:
    """Return the first key of the first list that has any."""
    return next((keys[0] for keys in candidates if keys), None)


def _kind_by_shape(axis: Heading, series: int, groups: int) -> PlotKind:
    """Choose the kind of plot for a view that names none."""
    if axis.numeric and groups > 1:
        return "lines"
    if series > _FEW_SERIES and series * groups > _MOST_DOTS:
        return "heat_map"
    return "dots"
