"""The command `table`, and the options with which it and `plot` choose a view."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.files.terminal import say

from .options import release_option

if TYPE_CHECKING:
    from graphgauge.catalog.view_specs import ViewSpec
    from graphgauge.results.graded import Graded

ResultsFolders = Annotated[
    list[Path],
    typer.Argument(metavar="RESULTS...", help="Folders from `validate` or `eval`. For statistics of items, a release."),
]


@dataclass(frozen=True)
class ViewOptions:
    """The options that choose a view, or make one up."""

    view: Annotated[
        str | None, typer.Option(metavar="NAME", help="One of `graphgauge list views`. By default, leaderboard.")
    ] = None
    rows: Annotated[list[str] | None, typer.Option(metavar="KEY", help="One of `list keys`. Repeat it to nest.")] = None
    columns: Annotated[list[str] | None, typer.Option(metavar="KEY", help="The same, for the columns.")] = None
    metric: Annotated[list[str] | None, typer.Option(metavar="NAME", help="One of `list metrics`. It repeats.")] = None
    filters: Annotated[
        list[str] | None, typer.Option("--filter", metavar="KEY=VALUE", help="Only these results. It repeats.")
    ] = None
    release: Annotated[Path | None, release_option("Needed only if the release has moved.")] = None
    specs: Annotated[list[Path] | None, typer.Option(metavar="DIR", help="A folder with your own views/.")] = None

    @contextmanager
    def open(self, folders: list[Path]) -> Iterator[tuple["ViewSpec", "Graded"]]:
        """Yield the view that these options name or describe, with the results folders, or releases, that it is of."""
        from graphgauge.results.graded import refusing_damage
        from graphgauge.run.strategies import all_strategies
        from graphgauge.views.checking import known_values, refuse_unknown_values
        from graphgauge.views.choosing import choose_view, open_folders

        specs = self.specs or ()
        view = choose_view(self.view, self.rows or (), self.columns or (), self.metric or (), self.filters or (), specs)
        with open_folders(folders, self.release) as graded, refusing_damage():
            if self.filters or specs:
                refuse_unknown_values(view, graded, cache(lambda: known_values(specs, (), all_strategies())))
            yield view, graded


def table(
    folders: ResultsFolders,
    *,
    view_options: ViewOptions,
    format_name: Annotated[str, typer.Option("--format", metavar="NAME", help="markdown, csv or latex.")] = "markdown",
    no_intervals: Annotated[bool, typer.Option("--no-intervals", help="Leave out the 95% intervals.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it to this file.")] = None,
) -> None:
    """Print a table of results, as Markdown, CSV or LaTeX."""
    from graphgauge.files.output import write_file
    from graphgauge.views.computing import compute
    from graphgauge.views.formats import FORMATS

    if format_name not in FORMATS:
        raise GraphGaugeError(unknown("format", format_name, FORMATS))
    with view_options.open(folders) as (view, graded):
        computed = compute(view, graded)
    text = FORMATS[format_name](computed, not no_intervals)
    if out:
        write_file(out, text)
        say(f"The table is {out}.", aside=True)
    else:
        say(text.removesuffix("\n"))
    if format_name == "csv":
        # A CSV has no place for these.
        for note in computed.notes:
            say(f"Note: {note.text}", aside=True)
        for command in computed.commands:
            say(f"To fill a gap: {command}", aside=True)
