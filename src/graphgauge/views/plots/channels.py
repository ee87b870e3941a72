"""The pieces of Vega-Lite that the kinds of plot share: layers, scales of numbers, and axes of names."""

import itertools
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

from graphgauge.core.json_values import Json, JsonObject

from .chart import Chart, Estimate, Figure, Quantity
from .looks import LINE_HEIGHT, SPACING
from .text import Lines, text_width, widest, widest_word, wrap

#: The room that an upright axis of numbers takes, with its title.
NUMBER_AXIS_ROOM = 58
#: How far the last label of a horizontal axis may stick out.
OVERHANG = 16
#: The room that an upright axis of names takes beside its labels: for its title, and the gaps.
NAME_AXIS_ROOM = 28

_ROOM_FOR_A_TICK = 62
_LEAST_ROOM_FOR_A_TICK = 12
_ROOM_FOR_FIVE_LEVEL = 240
_ROOM_FOR_FIVE_UPRIGHT = 120
_LONGEST_TURNED_LABEL = 190
_MOST_LEVEL_LINES = 3
# An axis of shares ends at 100%, unless all its figures are below this.
_SMALL_SHARE = 0.25
# An axis of sizes is logarithmic if each is about this many times the one before, or more.
_GROWTH = 1.4
_WIDE_RANGE = 30

COLOUR: JsonObject = {"field": "series", "type": "nominal"}


class Layout(NamedTuple):
    """A chart's panels as Vega-Lite views, and how they are arranged."""

    #: Each view, with the index of the panel that it shows all or a part of.
    views: Sequence[tuple[int, JsonObject]]
    columns: int
    #: The size of the area within a view's axes, to which titles are wrapped.
    width: float
    height: float
    #: The lines of each name on an axis, by the field that holds its index.
    names: dict[str, Sequence[Lines]]


class NameAxis(NamedTuple):
    """The labels of a horizontal axis of names."""

    labels: Sequence[Lines]
    angle: int


def layer(mark: JsonObject, where: str, **encoding: Json) -> JsonObject:
    """Return a layer that draws the records for which an expression holds."""
    described = {"description": {"field": "description"}, "tooltip": {"field": "description"}}
    return {"transform": [{"filter": where}], "mark": mark, "encoding": {**encoding, **described}}


def label(path: str) -> JsonObject:
    """Refer to a text in the spec's parameter `labels`. Vega would parse one that stood in the spec itself."""
    # Vega-Lite ignores an `expr` as a legend's title, but passes a `signal` on wherever it stands.
    return {"signal": f"labels.{path}"}


def field_of(channel: JsonObject, field: str) -> JsonObject:
    """Return a channel with the same scale and axis as another, which shows another field."""
    return {**channel, "field": field}


def unlabelled(channel: JsonObject) -> JsonObject:
    """Return a channel whose axis keeps its ticks, and leaves their labels and its title to the panel beside it."""
    axis = cast(JsonObject, channel["axis"])
    return {**channel, "axis": {**axis, "title": None, "labels": False}}


def columns_for(panels: int, width: float, least: float) -> int:
    """Return how many panels of at least some width stand side by side, so that the lines are evenly filled."""
    most = max(1, int((width + SPACING) // (least + SPACING)))
    return math.ceil(panels / math.ceil(panels / most))


def share_of(width: float, columns: int) -> float:
    """Return the width that is left for each of so many columns."""
    return (width - SPACING * (columns - 1)) / columns


def extent(estimates: Iterable[Estimate | None]) -> tuple[float, float]:
    """Return the least and the greatest of some estimates and the ends of their intervals."""
    ends = [end for found in estimates if found for end in (found.value, found.low, found.high) if end is not None]
    return min(ends, default=0), max(ends, default=0)


def value_domain(chart: Chart, quantity: Quantity) -> tuple[float, float]:
    """Return the range of numbers that all the panels of one quantity show. It takes in 0."""
    panels = [panel for panel in chart.panels if panel.quantity == quantity]
    least, most = extent(figure.estimate for panel in panels for figure in panel.figures)
    if least >= 0 and (most == 0 or (quantity.percent and most > _SMALL_SHARE)):
        return 0, max(1, most)
    return min(0, least), max(0, most)


def number_format(quantity: Quantity) -> str:
    """Return the d3 format of a quantity's ticks."""
    return ".3~p" if quantity.percent else ",.6~r"


def value_channel(
    chart: Chart, panel: int, length: float, *, upright: bool, domain: tuple[float, float] | None = None
) -> JsonObject:
    """Return the channel for a panel's values, on an axis of this length."""
    quantity = chart.panels[panel].quantity
    ticks = 5 if length >= (_ROOM_FOR_FIVE_UPRIGHT if upright else _ROOM_FOR_FIVE_LEVEL) else 2
    return {
        "field": "value",
        "type": "quantitative",
        "scale": {"domain": domain or value_domain(chart, quantity), "nice": ticks},
        "axis": {
            "title": label(f"quantities[{panel}]"),
            "format": number_format(quantity),
            "tickCount": ticks,
            "labelFlush": False,
            "labelSeparation": 4,
        },
    }


def across_channel(chart: Chart, panel: int, width: float) -> JsonObject:
    """Return the channel for a horizontal axis of numbers. It is logarithmic where they grow by factors."""
    quantity = chart.panels[panel].across or Quantity("")
    # Each panel of lines has its own sizes, where the others share one range.
    figures = chart.panels[panel].figures if chart.kind == "lines" else _figures_across(chart, quantity)
    least, most = extent(figure.across for figure in figures)
    axis: dict[str, Json] = {"title": label(f"across[{panel}]"), "format": number_format(quantity), "labelFlush": False}
    axis |= {"labelOverlap": "parity", "labelSeparation": 6, "tickCount": max(2, width // _ROOM_FOR_A_TICK)}
    places = _places_across(figures)
    scale: dict[str, Json] = {"domain": [least, most], "padding": 12, "nice": False}
    scale |= {"type": "log"} if is_logarithmic(chart, quantity) else {"zero": False}
    if chart.kind != "scatter" and len(places) <= width / _LEAST_ROOM_FOR_A_TICK:
        axis["values"] = places
        axis["tickCount"] = len(places)
    elif is_logarithmic(chart, quantity):
        axis["values"] = _round_numbers(least, most, width)
    elif chart.kind == "scatter":
        scale = {"domain": [min(0, least), max(0, most) * 1.05 or 1], "nice": True}
    return {"field": "across", "type": "quantitative", "scale": scale, "axis": axis}


def is_logarithmic(chart: Chart, quantity: Quantity) -> bool:
    """Tell whether the numbers on a chart's horizontal axis call for a logarithmic scale."""
    least, most = extent(figure.across for figure in _figures_across(chart, quantity))
    if quantity.percent or least <= 0:
        return False
    places = _places_across(_figures_across(chart, quantity))
    keeps_growing = len(places) > 2 and all(big / small >= _GROWTH for small, big in itertools.pairwise(places))
    evenly_spaced = len({big - small for small, big in itertools.pairwise(places)}) == 1
    if chart.kind == "lines":
        return not evenly_spaced and (keeps_growing or most / least >= _WIDE_RANGE)
    return chart.kind == "horizon" or most / least >= _WIDE_RANGE


def names_down(field: str, title: Json, *, room: float, labelled: bool = True, ruled: bool = False) -> JsonObject:
    """Return the channel for an upright axis of names, whose labels have so much room. Rules may part its rows."""
    axis: JsonObject = {
        **_named_axis(field, title if labelled else None),
        "labels": labelled,
        "grid": ruled,
        "tickBand": "extent",
        "labelOffset": _centring(field),
        "minExtent": room if labelled else 0,
    }
    return {"field": field, "type": "ordinal", "axis": axis}


def names_across(field: str, title: Json, angle: int) -> JsonObject:
    """Return the channel for a horizontal axis of names, whose labels are turned by an angle."""
    axis = {**_named_axis(field, title), "labelAngle": angle}
    if angle:
        axis |= {"labelAlign": "right", "labelBaseline": "middle", "labelOffset": _centring(field)}
    return {"field": field, "type": "ordinal", "axis": axis}


def fit_across(names: Sequence[str], step: float, room_to_the_left: float) -> NameAxis:
    """Lay names along a horizontal axis, one at each step: level if they fit, and otherwise slanted or upright."""
    level = [wrap(name, step - 4) for name in names]
    if widest_word(names) <= step - 4 and max(map(len, level)) <= _MOST_LEVEL_LINES:
        return NameAxis(level, 0)
    turned = [wrap(name, _LONGEST_TURNED_LABEL) for name in names]
    slant = math.sqrt(0.5)
    reach = max(widest([lines]) * slant - step * (place + 0.5) for place, lines in enumerate(turned))
    if least_step(turned) <= step * slant and reach <= room_to_the_left:
        return NameAxis(turned, -45)
    return NameAxis(turned, -90)


def least_step_across(names: Sequence[str]) -> float:
    """Return the least step at which these names do not overlap on a horizontal axis."""
    return least_step([wrap(name, _LONGEST_TURNED_LABEL) for name in names]) + 1


def least_step(labels: Iterable[Lines]) -> float:
    """Return how far apart the middles of labels must be, one above the other, for no two of them to overlap."""
    tallest = sorted(map(len, labels))[-2:] or [1]
    return LINE_HEIGHT * sum(tallest) / len(tallest)


def widest_figure(chart: Chart) -> float:
    """Return the room that the longest of a chart's figures takes when it is written out."""
    return max((text_width(figure.estimate.text, 10) for figure in chart.figures if figure.estimate), default=0)


def _named_axis(field: str, title: Json) -> dict[str, Json]:
    """Return an axis whose values are indexes, and whose labels are the names that those stand for."""
    return {"title": title, "labelExpr": f"labels.{field}[datum.value]", "ticks": False, "labelPadding": 6}


def _centring(field: str) -> JsonObject:
    """Return the shift that puts the middle of a label of several lines at its tick."""
    # An axis with rules between its rows has one more tick, which has no value.
    return {"expr": f"(1 - length(labels.{field}[datum.value] || [])) * {LINE_HEIGHT / 2}"}


def _figures_across(chart: Chart, quantity: Quantity) -> list[Figure]:
    """List the figures of the panels that have this quantity on their horizontal axis, which they share."""
    return [figure for panel in chart.panels if panel.across == quantity for figure in panel.figures]


def _places_across(figures: Sequence[Figure]) -> list[float]:
    """List the numbers on the horizontal axis at which there is a point."""
    points = [figure for figure in figures if figure.part in ("point", "cut_off")]
    return sorted({figure.across.value for figure in points if figure.across})


def _round_numbers(least: float, most: float, width: float) -> list[float]:
    """List the ticks of a logarithmic axis: the powers of ten, and twice and five times those if there is room."""
    powers = range(math.floor(math.log10(least)), math.ceil(math.log10(most)) + 1)
    factors = (1, 2, 5) if math.log10(most / least) * 3 * _ROOM_FOR_A_TICK <= 1.5 * width else (1,)
    return [float(f"{factor}e{power}") for power in powers for factor in factors]
