"""Turn a chart into a Vega-Lite spec of a given width."""

from collections.abc import Callable, Sequence

from graphgauge.catalog.view_specs import PlotKind
from graphgauge.core.json_values import Json, JsonObject

from .bars import lay_out_bars, lay_out_rows
from .channels import Layout, is_logarithmic, label
from .chart import Chart, Estimate, Panel
from .curves import lay_out_curves
from .heat_map import lay_out_heat_map
from .legend import legend_entries, legend_layers
from .looks import FONT_SIZE, LINE_HEIGHT, PADDING, SPACING, TITLE_FONT_SIZE
from .text import Lines, printable, wrap

DEFAULT_WIDTH = 720

_LAY_OUT: dict[PlotKind, Callable[[Chart, float], Layout]] = {
    "dots": lay_out_rows,
    "bars": lay_out_bars,
    "stacked_bars": lay_out_rows,
    "lines": lay_out_curves,
    "scatter": lay_out_curves,
    "horizon": lay_out_curves,
    "heat_map": lay_out_heat_map,
}
# Bold text is about so many times as wide as plain text.
_BOLD = 1.1


def plot_spec(chart: Chart, width: int = DEFAULT_WIDTH) -> dict[str, Json]:
    """Return the Vega-Lite spec that draws a chart in at most so many pixels across. It is as tall as it needs."""
    room = width - 2 * PADDING
    layout = _LAY_OUT[chart.kind](chart, room)
    entries = legend_entries(chart, room)
    # Every panel has the legend's layers, so that a page may drop any panel.
    legend = [] if chart.kind == "heat_map" else legend_layers(chart, entries, room)
    views = [_panel_view(chart, panel, view, legend) for panel, view in layout.views]
    own_scales = ["fill"] if chart.kind == "heat_map" else ["xOffset", "yOffset"]
    spec: dict[str, Json] = {
        # Nothing loads this address. Without it, a page would take the spec for Vega's.
        "$schema": "https://vega.github.io/schema/vega-lite/v6.json",
        "datasets": {"figures": records(chart)},
        "params": [{"name": "labels", "value": _labels(chart, layout, entries, room)}],
        "data": {"name": "figures"},
        "concat": views,
        # With a plain 1, the legend would be centred under the axis and not under the plot, and so might stick out.
        "columns": {"signal": str(layout.columns)},
        "spacing": SPACING,
        "align": {"column": "each", "row": "each"},
        "resolve": {"scale": dict.fromkeys(own_scales, "independent")},
    }
    if chart.title or chart.notes:
        spec["title"] = {"text": label("title"), "subtitle": label("notes"), "frame": "bounds"}
    return spec


def records(chart: Chart) -> list[JsonObject]:
    """Return a record for each of a chart's figures. They are the same at every width."""
    return [
        {
            "panel": number,
            "series": figure.series,
            "group": figure.group,
            "keys": figure.keys,
            "reference": chart.series[figure.series].is_reference,
            "part": figure.part,
            **_fields(figure.estimate, "value", "low", "high"),
            **_fields(figure.across, "across", "across_low", "across_high"),
            "text": figure.estimate.text if figure.estimate else "",
            "description": printable(figure.description),
        }
        for number, panel in enumerate(chart.panels)
        for figure in panel.figures
    ]


def _fields(estimate: Estimate | None, value: str, low: str, high: str) -> JsonObject:
    """Return an estimate's number and the ends of its interval, under these names."""
    if estimate is None:
        return {value: None, low: None, high: None}
    return {value: estimate.value, low: estimate.low, high: estimate.high}


def _labels(chart: Chart, layout: Layout, entries: Sequence[Lines], room: float) -> JsonObject:
    """Return every text of a plot but its figures, each broken into lines."""
    along_values = layout.height or layout.width
    return {
        "title": wrap(chart.title, room / _BOLD, TITLE_FONT_SIZE),
        "notes": wrap(" ".join(chart.notes), room) if chart.notes else [],
        "panels": [wrap(panel.title, layout.width / _BOLD) for panel in chart.panels],
        "quantities": [wrap(panel.quantity.title, along_values) for panel in chart.panels],
        "across": [wrap(_title_across(chart, panel), layout.width) for panel in chart.panels],
        "groups_title": printable(chart.groups_title),
        "series_title": printable(chart.series_title),
        "legend": entries,
        **layout.names,
    }


def _title_across(chart: Chart, panel: Panel) -> str:
    """Return the title of a panel's horizontal axis of numbers, if it has one."""
    if panel.across is None:
        return ""
    return f"{panel.across.title}, log scale" if is_logarithmic(chart, panel.across) else panel.across.title


def _panel_view(chart: Chart, panel: int, view: JsonObject, beneath: Sequence[JsonObject]) -> JsonObject:
    """Return a view that draws only one panel's records, under the panel's title. The layers `beneath` see them all."""
    own: JsonObject = {"transform": [{"filter": f"datum.panel == {panel}"}], "layer": view["layer"]}
    view = {**view, "usermeta": {"panel": panel}, "layer": [*beneath, own]}
    if not chart.panels[panel].title:
        return view
    title: JsonObject = {"fontSize": FONT_SIZE, "lineHeight": LINE_HEIGHT, "offset": 6, "frame": "group"}
    return {**view, "title": {**title, "text": label(f"panels[{panel}]")}}
