"""The legend of a plot's series, and the scales that give each series its look."""

import math
from collections.abc import Sequence

from graphgauge.core.json_values import Json, JsonObject

from .channels import COLOUR, label
from .chart import Chart
from .looks import look_of
from .text import Lines, widest, wrap

# The room that an entry takes beside its name: for its symbol, and the gap to the next.
_ENTRY_ROOM = 38
_UNSEEN: JsonObject = {"type": "point", "size": 0, "aria": False}


def legend_entries(chart: Chart, room: float) -> list[Lines]:
    """Return the lines of each series' name."""
    return [wrap(series.name, room - _ENTRY_ROOM) for series in chart.series]


def legend_layers(chart: Chart, entries: Sequence[Lines], room: float) -> list[JsonObject]:
    """Return two layers that draw nothing. One has the scales that all the panels share, and the other the legend."""
    looks = [look_of(series.look, series.is_reference) for series in chart.series]
    shapes = [look.shape for look in looks]
    if chart.kind in ("bars", "stacked_bars"):
        shapes = [
            shape if series.is_reference else "square" for shape, series in zip(shapes, chart.series, strict=True)
        ]
    colours = [look.colour for look in looks]
    legend = _legend(chart, entries, room)
    scales = {"color": _channel(colours, None), "strokeDash": _channel([look.dash for look in looks], None)}
    entry = {"fill": _channel(colours, legend), "shape": _channel(shapes, legend)}
    # The domain of `fillOpacity` follows the records, so the legend lists only the series that a page has kept.
    kept: JsonObject = {**COLOUR, "type": "ordinal", "scale": {"range": [1, 1]}, "legend": None}
    listed = "isValid(datum.value)" if chart.series_title else "isValid(datum.value) && datum.reference"
    return [
        {
            "transform": [{"filter": listed}, {"aggregate": [{"op": "count", "as": "count"}], "groupby": ["series"]}],
            "mark": {**_UNSEEN, "filled": True, "opacity": 1},
            "encoding": {**entry, "fillOpacity": kept},
        },
        {"transform": [{"filter": "false"}], "mark": _UNSEEN, "encoding": scales},
    ]


def _channel(looks: Sequence[Json], legend: Json) -> JsonObject:
    """Return the channel that gives each series its entry of a list, whichever of them are drawn."""
    domain = list(range(len(looks)))
    if legend is None:
        # Vega-Lite merges the legends of scales that have one domain, and warns if only some of them are turned off.
        domain.append(len(looks))
    return {**COLOUR, "scale": {"domain": domain, "range": looks}, "legend": legend}


def _legend(chart: Chart, entries: Sequence[Lines], room: float) -> Json:
    """Return the legend, in as many columns as fit, or None if it would have no entry."""
    listed = [
        lines for lines, series in zip(entries, chart.series, strict=True) if chart.series_title or series.is_reference
    ]
    if not listed:
        return None
    return {
        "title": label("series_title") if chart.series_title else None,
        "labelExpr": "labels.legend[datum.value]",
        "values": {"expr": "domain('fillOpacity')"},
        "direction": "horizontal",
        "columns": _columns(listed, room),
        "symbolLimit": 0,
        "symbolSize": 100,
        "labelOffset": 6,
        "symbolStrokeWidth": 0,
    }


def _columns(entries: Sequence[Lines], room: float) -> int:
    """Return how many columns put the entries on the fewest lines that fit, with the lines evenly filled."""
    for lines in range(1, len(entries)):
        columns = math.ceil(len(entries) / lines)
        if sum(widest(entries[column::columns]) + _ENTRY_ROOM for column in range(columns)) <= room:
            return columns
    return 1
