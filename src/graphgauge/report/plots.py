"""Pack charts for the page, which draws the one that the filters choose at the width that fits."""

import base64
import gzip
import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from graphgauge.core.json_values import JsonObject
from graphgauge.views.plots.chart import Chart
from graphgauge.views.plots.looks import theme
from graphgauge.views.plots.spec import plot_spec

from .scopes import Scope

#: The widths, from a phone's up, of a plot that takes half of a wide page, and of one that takes all of it.
HALF = (350, 550)
WHOLE = (350, 700, 1140)


class PagePlot(NamedTuple):
    """One place for a plot, and the chart that it shows in each scope. In any other scope it is hidden."""

    #: Its element's id, and the name of its saved files.
    id: str
    title: str
    charts: Mapping[Scope, Chart]
    widths: Sequence[int] = HALF


def plots_json(plots: Sequence[PagePlot]) -> JsonObject:
    """Return the plots and the two themes, as `plots.js` gets them."""
    packed = {
        plot.id: {scope.name: _packed(chart, plot.widths) for scope, chart in plot.charts.items()} for plot in plots
    }
    return {"plots": packed, "themes": {"light": theme("light"), "dark": theme("dark")}}


def _packed(chart: Chart, widths: Sequence[int]) -> str:
    """Return a chart's records and its spec at each width, as gzipped JSON in base64. Hundreds then take little."""
    specs = {width: plot_spec(chart, width) for width in widths}
    datasets = [spec.pop("datasets") for spec in specs.values()]
    text = json.dumps({"datasets": datasets[0], "specs": specs}, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()
