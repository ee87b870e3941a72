"""The command `plot`."""

from pathlib import Path
from typing import Annotated, get_args

import typer

from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.files.terminal import say

from .tables import ResultsFolders, ViewOptions

KIND_HELP = "dots, bars, stacked_bars, lines, heat_map, scatter or horizon. By default, the view's own."


def plot(
    folders: ResultsFolders,
    *,
    view_options: ViewOptions,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The file to write: .svg, .pdf or .png.")],
    kind: Annotated[str | None, typer.Option(metavar="NAME", help=KIND_HELP)] = None,
    width: Annotated[
        int, typer.Option(metavar="N", min=350, max=4000, help="In pixels, or for a PDF in points.")
    ] = 720,
    no_title: Annotated[bool, typer.Option("--no-title", help="Print the title and the notes, for a caption.")] = False,
) -> None:
    """Draw a view of results, as SVG, PDF or PNG."""
    from dataclasses import replace

    from graphgauge.catalog.view_specs import PlotKind
    from graphgauge.files.output import write_file
    from graphgauge.views.plots.files import check_suffix, file_content
    from graphgauge.views.plots.spec import plot_spec
    from graphgauge.views.plots.viewing import view_chart

    check_suffix(out)
    kinds: dict[str, PlotKind] = {name: name for name in get_args(PlotKind)}
    if kind is not None and kind not in kinds:
        raise GraphGaugeError(unknown("kind of plot", kind, kinds))
    with view_options.open(folders) as (view, graded):
        chart = view_chart(view, graded, kinds[kind] if kind else None)
    drawn = replace(chart, title="", notes=[]) if no_title else chart
    write_file(out, file_content(plot_spec(drawn, width), out))
    if no_title:
        say(" ".join([f"{chart.title}.", *chart.notes]))
    say(f"The plot is {out}.", aside=True)
