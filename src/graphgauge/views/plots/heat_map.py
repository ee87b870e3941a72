"""Lay out a heat map, in which each cell has its figure written on it."""

import math
from collections.abc import Sequence

from graphgauge.core.json_values import Json, JsonObject

from ..numbers import GAP
from . import channels
from .channels import Layout, label, layer
from .chart import Chart
from .text import widest, wrap

_WIDEST_CELL = 84
_LABELS_SHARE = 0.33
# From this share of the way to the darkest colour, a figure is written in white.
_DARK_FROM = 0.68
_RISING = ["#f3f8fd", "#bcd7f0", "#72aadc", "#2166ac", "#0a3470"]
_FALLING = ["#f3f8fd", "#fbd5b0", "#ee9a4d", "#a84c05", "#662a04"]


def lay_out_heat_map(chart: Chart, width: float) -> Layout:
    """Lay out a heat map, with a row for each series. It is turned if its groups are too many for columns.

    Columns that still do not fit go on in another block below.
    """
    names = {"series": [series.name for series in chart.series], "group": chart.groups}
    down, across = "series", "group"
    most_groups = max(len({figure.group for figure in panel.figures}) for panel in chart.panels)
    if most_groups > len(chart.series):
        if most_groups * _least_cell(chart, names["group"]) > _room_for_cells(names["series"], width):
            down, across = across, down

    rows = [wrap(name, width * _LABELS_SHARE) for name in names[down]]
    room = _room_for_cells(names[down], width)
    blocks = _blocks(chart, across, max(1, int(room // _least_cell(chart, names[across]))))
    most_columns = max(len(columns) for _, columns in blocks)
    cell = min(_WIDEST_CELL, room / most_columns)
    heads = channels.fit_across(names[across], cell, width - room)

    titles = {"series": label("series_title"), "group": label("groups_title")}
    y = channels.names_down(down, titles[down], room=widest(rows) + 6)
    x = channels.names_across(across, titles[across], heads.angle)
    views: list[tuple[int, JsonObject]] = []
    for number, (panel, columns) in enumerate(blocks):
        later_quantities = [chart.panels[later].quantity for later, _ in blocks[number + 1 :]]
        has_legend = chart.panels[panel].quantity not in later_quantities
        view: JsonObject = {
            "width": {"step": cell},
            "height": {"step": channels.least_step(rows) + 8},
            "layer": _layers(chart, panel, x, y, f"indexof({columns}, datum.{across}) >= 0", has_legend),
        }
        views.append((panel, view))
    return Layout(views, 1, room, 0, {down: rows, across: heads.labels})


def _least_cell(chart: Chart, heads: Sequence[str]) -> float:
    """Return the least width of a cell that holds any figure, and stands over any of these names."""
    return max(channels.widest_figure(chart) + 5, channels.least_step_across(heads))


def _room_for_cells(row_names: Sequence[str], width: float) -> float:
    """Return the width that is left beside the names of the rows."""
    return width - widest(wrap(name, width * _LABELS_SHARE) for name in row_names) - channels.NAME_AXIS_ROOM - 8


def _blocks(chart: Chart, across: str, most: int) -> list[tuple[int, list[int]]]:
    """Part each panel's columns into blocks of about one size, and return each block with its panel's index."""
    blocks = []
    for number, panel in enumerate(chart.panels):
        columns = sorted({figure.group if across == "group" else figure.series for figure in panel.figures})
        size = math.ceil(len(columns) / math.ceil(len(columns) / most))
        blocks += [(number, columns[start : start + size]) for start in range(0, len(columns), size)]
    return blocks


def _layers(chart: Chart, panel: int, x: JsonObject, y: JsonObject, in_block: str, legend: bool) -> list[JsonObject]:
    """Return a block's cells and their figures. A cell that has no figure is left blank, with a dash."""
    quantity = chart.panels[panel].quantity
    least, most = channels.value_domain(chart, quantity)
    reach = max(-least, most)
    scale: JsonObject = {"domain": [0, reach], "range": _RISING, "interpolate": "rgb"}
    if least < 0:
        scale = {**scale, "domain": [-reach, reach], "range": [*reversed(_FALLING[1:]), *_RISING]}
    key: Json = None
    if legend:
        key = {"title": label(f"quantities[{panel}]"), "format": channels.number_format(quantity)}
        key = {**key, "direction": "horizontal", "gradientLength": 160, "gradientThickness": 10, "tickCount": 3}
    fill: JsonObject = {"field": "value", "type": "quantitative", "scale": scale, "legend": key}
    ink: JsonObject = {"type": "text", "color": {"expr": f"abs(datum.value) > {_DARK_FROM * reach} ? '#fff' : '#000'"}}
    filled = f"{in_block} && isValid(datum.value)"
    return [
        layer({"type": "rect", "style": "parted"}, filled, x=x, y=y, fill=fill),
        layer(ink, filled, x=x, y=y, text={"field": "text"}),
        layer({"type": "text", "text": GAP}, f"{in_block} && !isValid(datum.value)", x=x, y=y),
    ]
