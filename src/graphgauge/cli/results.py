"""The commands that look at results: `report` and `query`."""

import math
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from typing import Annotated

import typer

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.json_values import Json
from graphgauge.files.terminal import say, table

from .options import AsJson, release_option
from .printing import print_json

MovedRelease = Annotated[Path | None, release_option("Needed only if the release has moved.")]

_DECIMALS_SHOWN = 6


def report(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Folders from `validate` or `eval`.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The HTML file to write.")] = Path("report.html"),
    release: MovedRelease = None,
) -> None:
    """Write one HTML report on one run or several."""
    from graphgauge.files.output import write_file
    from graphgauge.report.page import render_report
    from graphgauge.results.runs import open_runs

    if out.suffix.lower() not in (".html", ".htm"):
        raise GraphGaugeError(f"{out}: the report is one HTML file. Give --out a name that ends in .html.")
    write_file(out, render_report(open_runs(folders, release)))
    say(f"The report is {out}.")


def query(
    sql: Annotated[str, typer.Argument(metavar="SQL", help="DuckDB SQL.")],
    # An option takes one value, so in `--results a b c` the folders after the first arrive here.
    more_results: Annotated[list[Path] | None, typer.Argument(hidden=True, metavar="DIR")] = None,
    release: Annotated[Path | None, release_option("By default, that of the first --results.")] = None,
    results: Annotated[
        list[Path] | None, typer.Option("--results", metavar="DIR...", help="Folders from `validate` or `eval`.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Run SQL over the views `items` and `results`."""
    from graphgauge.dataset.stored import Release
    from graphgauge.results.query import query
    from graphgauge.results.store import release_of

    if more_results and not results:
        raise typer.BadParameter(f"unexpected argument {str(more_results[0])!r}. Put the whole query in quotes.")
    folders = [*(results or ()), *(more_results or ())]
    if folders and not release:
        release = release_of(folders[0])
    if not release:
        raise GraphGaugeError("there is nothing to query. Give --release DIR, or --results DIR.")
    columns, rows = query(sql, Release(release), folders)
    if as_json:
        keys = _made_unique(columns)
        print_json([dict(zip(keys, map(_to_json, row), strict=True)) for row in rows])
    else:
        say(table(columns, (list(map(_rounded, row)) for row in rows)))


def _made_unique(names: Sequence[str]) -> list[str]:
    """Return the names of a query's columns, with `_1`, `_2` and so on after any that has come before."""
    unique: list[str] = []
    for name in names:
        candidate = name
        number = 0
        while candidate in unique:
            number += 1
            candidate = f"{name}_{number}"
        unique.append(candidate)
    return unique


def _rounded(value: object) -> object:
    """Round a float for a table, and leave any other value as it is."""
    return round(value, _DECIMALS_SHOWN) if isinstance(value, float) else value


def _to_json(value: object) -> Json:
    """Convert a value from DuckDB to JSON. Infinity and NaN become null, and what JSON lacks becomes text."""
    if isinstance(value, dict):
        return {str(key): _to_json(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_to_json, value))
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    return value if isinstance(value, str | int | None) else str(value)
