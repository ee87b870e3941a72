"""Lay out the plots that have names on one axis and numbers on the other: dots, bars and stacked bars."""

from collections import Counter

from graphgauge.core.json_values import Json, JsonObject

from ..numbers import GAP
from . import channels
from .channels import COLOUR, Layout, field_of, label, layer
from .chart import Chart
from .text import widest, wrap

_LEAST_PANEL_WIDTH = 150
_LABELS_SHARE = 0.36
_UPRIGHT_HEIGHT = 220
_LEAST_UPRIGHT_BAR = 7
_WIDEST_UPRIGHT_BAR = 36
# With more series than this in a group, their figures are not written out, and they stand closer.
_MOST_WRITTEN = 4

_BANDS: JsonObject = {"type": "band", "paddingInner": 0.2, "paddingOuter": 0.1}
_MODELS = "!datum.reference && isValid(datum.value)"
_REFERENCES = "datum.reference && isValid(datum.value)"
_GAPS = "!datum.reference && !isValid(datum.value)"
_INTERVALS = "!datum.reference && isValid(datum.low)"


def lay_out_bars(chart: Chart, width: float) -> Layout:
    """Lay out bars: upright if they are grouped and there is room for them and their names, and otherwise level."""
    side_by_side = chart.series_per_group()
    groups = max(len({figure.group for figure in panel.figures}) for panel in chart.panels)
    least_step = max((side_by_side + 1) * _LEAST_UPRIGHT_BAR, channels.least_step_across(chart.groups))
    margins = channels.NUMBER_AXIS_ROOM + channels.OVERHANG
    if side_by_side == 1 or groups * least_step + margins > width:
        return lay_out_rows(chart, width)

    columns = channels.columns_for(len(chart.panels), width, max(280, 1.5 * groups * least_step + margins))
    room = channels.share_of(width, columns) - margins
    step = min(room / groups, max(110, (side_by_side + 1) * _WIDEST_UPRIGHT_BAR))
    names = channels.fit_across(chart.groups, step, channels.NUMBER_AXIS_ROOM)
    group = channels.names_across("group", label("groups_title"), names.angle)
    views: list[tuple[int, JsonObject]] = []
    for panel in range(len(chart.panels)):
        value = channels.value_channel(chart, panel, _UPRIGHT_HEIGHT, upright=True)
        layers = _grouped_layers(chart, "x", group, "y", value)
        views.append((panel, {"width": _stepping(step), "height": _UPRIGHT_HEIGHT, "layer": layers}))
    return Layout(views, columns, step * groups, _UPRIGHT_HEIGHT, {"group": names.labels})


def lay_out_rows(chart: Chart, width: float) -> Layout:
    """Lay out dots, level bars or stacked bars, with a row for each group.

    Panels that have the same groups stand side by side, and only the first of a line has their names.
    """
    names = [wrap(name, width * _LABELS_SHARE) for name in chart.groups]
    names_room = widest(names) + 6
    side_by_side = 1 if chart.kind == "stacked_bars" else chart.series_per_group()
    written = chart.kind != "stacked_bars" and side_by_side <= _MOST_WRITTEN
    right_room = channels.widest_figure(chart) + 12 if written else channels.OVERHANG
    room = width - names_room - channels.NAME_AXIS_ROOM
    columns = 1
    if len({frozenset(figure.group for figure in panel.figures) for panel in chart.panels}) == 1:
        columns = channels.columns_for(len(chart.panels), room, _LEAST_PANEL_WIDTH + right_room)
    panel_width = channels.share_of(room, columns) - right_room - (8 if columns > 1 else 0)
    step = max(channels.least_step(names) + 8, side_by_side * (13 if written else 9) + 9)

    views: list[tuple[int, JsonObject]] = []
    for panel in range(len(chart.panels)):
        group = channels.names_down(
            "group", label("groups_title"), room=names_room, labelled=panel % columns == 0, ruled=chart.kind == "dots"
        )
        if chart.kind == "stacked_bars":
            layers = _stacked_layers(chart, panel, group, panel_width)
        else:
            layers = _grouped_layers(
                chart, "y", group, "x", channels.value_channel(chart, panel, panel_width, upright=False)
            )
        if written:
            layers.append(_written_figures(chart, group, panel_width + right_room - 2))
        views.append((panel, {"width": panel_width, "height": _stepping(step), "layer": layers}))
    return Layout(views, columns, panel_width + right_room, 0, {"group": names})


def _stepping(step: float) -> JsonObject:
    """Return a size that grows by a step for each group, so that it shrinks when a page filters the records."""
    return {"step": step, "for": "position"}


def _grouped_layers(chart: Chart, along: str, group: JsonObject, up: str, value: JsonObject) -> list[JsonObject]:
    """Return the dots or bars, their intervals and the references. `along` and `up` are each "x" or "y"."""
    group = {**group, "scale": _BANDS}
    place = {along: group, **_offset(chart, along)}
    interval: dict[str, Json] = {**place, up: field_of(value, "low"), f"{up}2": {"field": "high"}}
    span: dict[str, Json] = {
        along: {**group, "bandPosition": -0.1},
        f"{along}2": {"field": "group", "bandPosition": 1.1},
        up: value,
    }
    shift = {"dx": 6} if up == "x" else {"dy": -6}
    gaps = layer({"type": "text", "text": GAP, **shift}, _GAPS, **place, **{up: {"datum": 0}})
    references = layer({"type": "rule", "strokeWidth": 1.6}, _REFERENCES, **span, color=COLOUR, strokeDash=COLOUR)
    if chart.kind == "bars":
        bars = layer({"type": "bar"}, _MODELS, **place, **{up: {**value, "stacked_bars": None}}, color=COLOUR)
        halos = layer({"type": "rule", "style": "halo", "aria": False}, _REFERENCES, **span)
        return [gaps, bars, halos, references, layer({"type": "rule"}, _INTERVALS, **interval)]
    dot: JsonObject = {"type": "point", "filled": True, "size": 60, "opacity": 1}
    return [
        gaps,
        references,
        layer({"type": "rule", "strokeWidth": 1.6}, _INTERVALS, **interval, color=COLOUR),
        layer(dot, _MODELS, **place, **{up: value}, color=COLOUR, shape=COLOUR),
    ]


def _offset(chart: Chart, along: str) -> dict[str, Json]:
    """Return the channel that sets a group's series side by side, or none if each group has only one."""
    if chart.series_per_group() == 1:
        return {}
    return {f"{along}Offset": {"field": "series", "type": "ordinal"}}


def _written_figures(chart: Chart, group: JsonObject, right: float) -> JsonObject:
    """Return the column of figures at the right of a panel."""
    mark: JsonObject = {"type": "text", "align": "right", "x": right}
    return layer(mark, _MODELS, y=group, **_offset(chart, "y"), text={"field": "text"})


def _stacked_layers(chart: Chart, panel: int, group: JsonObject, width: float) -> list[JsonObject]:
    """Return bars that are made of a part for each series."""
    quantity = chart.panels[panel].quantity
    totals: Counter[tuple[int, int, bool]] = Counter()
    for number, other in enumerate(chart.panels):
        for figure in other.figures:
            if figure.estimate and other.quantity == quantity:
                totals.update({(number, figure.group, figure.estimate.value < 0): figure.estimate.value})
    # Shares that add up to 1 may do so with a rounding error, which would lengthen the axis by a whole tick.
    ends = [0, *(round(total, 9) for total in totals.values())]
    value = channels.value_channel(chart, panel, width, upright=False, domain=(min(ends), max(ends) or 1))
    order: JsonObject = {"field": "series", "type": "ordinal"}
    group = {**group, "scale": _BANDS}
    return [
        # This layer draws nothing. It gives a place on the axis to the groups that have no figure.
        layer({"type": "point", "opacity": 0, "aria": False}, "true", y=group),
        layer({"type": "bar", "style": "parted"}, _MODELS, y=group, x=value, color=COLOUR, order=order),
    ]
