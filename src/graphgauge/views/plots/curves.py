"""Lay out the plots that have values on the upright axis and something else along the other: lines and scatters."""

from graphgauge.core.json_values import JsonObject

from . import channels
from .channels import COLOUR, Layout, field_of, label, layer
from .chart import Chart

_LEAST_PANEL_WIDTH = 215
_LEAST_CROWDED_WIDTH = 300
_FEW_SERIES = 8
_LEAST_GRID_WIDTH = 90
_TICKS_ROOM = 8
_THICKEST_BAR = 5
_ROOM_FOR_BARS = 28
_TALLEST = 290
_LOWEST = 120

_POINT: JsonObject = {"type": "point", "filled": True, "size": 50, "opacity": 1}
_INTERVAL: JsonObject = {"type": "rule", "opacity": 0.6, "strokeWidth": 1.2}
_LINE: JsonObject = {"type": "line", "strokeWidth": 1.7}


def lay_out_curves(chart: Chart, width: float) -> Layout:
    """Lay out lines, a scatter or horizons, in a grid of panels."""
    margins = channels.NUMBER_AXIS_ROOM + channels.OVERHANG
    is_numeric = chart.panels[0].across is not None
    least = 0 if is_numeric else len(chart.groups) * channels.least_step_across(chart.groups)
    is_crowded = chart.kind == "scatter" or len(chart.series) > _FEW_SERIES
    least_panel = _LEAST_CROWDED_WIDTH if is_crowded else _LEAST_PANEL_WIDTH
    columns = channels.columns_for(len(chart.panels), width, max(least_panel, least + margins))
    panel_width = max(least, channels.share_of(width, columns) - margins)
    in_grid = _width_in_grid(chart, width - margins) >= max(least, _LEAST_GRID_WIDTH)
    if in_grid:
        columns = chart.grid_columns
        panel_width = _width_in_grid(chart, width - margins)
    height = round(min(_TALLEST, max(_LOWEST, panel_width * 0.68)))

    names = channels.NameAxis([], 0)
    if not is_numeric:
        names = channels.fit_across(chart.groups, panel_width / len(chart.groups), channels.NUMBER_AXIS_ROOM)

    views: list[tuple[int, JsonObject]] = []
    for panel in range(len(chart.panels)):
        if is_numeric:
            x = channels.across_channel(chart, panel, panel_width)
        else:
            x = channels.names_across("group", label("groups_title"), names.angle)
        domain = (0, 1) if chart.kind == "horizon" else None
        y = channels.value_channel(chart, panel, height, upright=True, domain=domain)
        if in_grid and panel % columns:
            y = channels.unlabelled(y)
        views.append((panel, {"width": panel_width, "height": height, "layer": _layers(chart, x, y)}))
    return Layout(views, columns, panel_width, height, {"group": names.labels})


def _width_in_grid(chart: Chart, room: float) -> float:
    """Return a panel's width if each line of the grid shares one upright axis, or 0 if they cannot."""
    if not chart.grid_columns or len({panel.quantity for panel in chart.panels}) > 1:
        return 0
    return channels.share_of(room, chart.grid_columns) - _TICKS_ROOM


def _layers(chart: Chart, x: JsonObject, y: JsonObject) -> list[JsonObject]:
    """Return the layers of one panel."""
    if chart.kind == "horizon":
        return _horizon_layers(x, y, len(chart.series))
    return _scatter_layers(x, y) if chart.kind == "scatter" else _line_layers(x, y)


def _line_layers(x: JsonObject, y: JsonObject) -> list[JsonObject]:
    """Return a line for each series, with a point and an interval at each figure. A reference is only a line."""
    # A reference is also a short stroke at each figure, which shows even where it has no neighbour to be joined to.
    stroke: JsonObject = {**_POINT, "size": 40}
    return [
        layer(_LINE, "true", x=x, y=y, color=COLOUR, strokeDash=COLOUR),
        layer(stroke, "datum.reference && isValid(datum.value)", x=x, y=y, color=COLOUR, shape=COLOUR),
        _upright_intervals(x, y),
        layer(_POINT, "!datum.reference && isValid(datum.value)", x=x, y=y, color=COLOUR, shape=COLOUR),
    ]


def _scatter_layers(x: JsonObject, y: JsonObject) -> list[JsonObject]:
    """Return a point for each figure, with its intervals both ways. A reference is a level line."""
    level = {"x": field_of(x, "across_low"), "x2": {"field": "across_high"}, "y": y}
    point: JsonObject = {**_POINT, "size": 80}
    return [
        layer({**_INTERVAL, "opacity": 1}, "datum.reference", y=y, color=COLOUR, strokeDash=COLOUR),
        _upright_intervals(x, y),
        layer(_INTERVAL, "isValid(datum.across_low)", **level, color=COLOUR),
        layer(point, "!datum.reference", x=x, y=y, color=COLOUR, shape=COLOUR),
    ]


def _horizon_layers(x: JsonObject, y: JsonObject, models: int) -> list[JsonObject]:
    """Return each model's points and fit, and its horizon as a drop from the bar that is its interval."""
    interval = {"x": field_of(x, "across_low"), "x2": {"field": "across_high"}, "y": y}
    drop = {"x": x, "y": y, "y2": {"datum": 0}}
    # The models' bars lie one above the other round 50%, so that none hides another.
    thickness = min(_THICKEST_BAR, _ROOM_FOR_BARS / models)
    shift = {"expr": f"(datum.series - {(models - 1) / 2}) * {thickness}"}
    bar: JsonObject = {"type": "rule", "strokeWidth": thickness, "opacity": 0.5, "yOffset": shift}
    hollow: JsonObject = {**_POINT, "filled": False, "strokeWidth": 1.4}
    return [
        layer(bar, "datum.part == 'interval'", **interval, color=COLOUR),
        layer(_INTERVAL, "datum.part == 'crossing'", **drop, color=COLOUR),
        layer(_LINE, "datum.part == 'fit'", x=x, y=y, color=COLOUR, strokeDash=COLOUR),
        layer(_POINT, "datum.part == 'point'", x=x, y=y, color=COLOUR, shape=COLOUR),
        layer(hollow, "datum.part == 'cut_off'", x=x, y=y, color=COLOUR, shape=COLOUR),
    ]


def _upright_intervals(x: JsonObject, y: JsonObject) -> JsonObject:
    """Return the layer of the values' intervals."""
    ends = {"x": x, "y": field_of(y, "low"), "y2": {"field": "high"}}
    return layer(_INTERVAL, "!datum.reference && isValid(datum.low)", **ends, color=COLOUR)
