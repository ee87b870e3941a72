"""The options that several commands share."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.terminal import say

if TYPE_CHECKING:
    from graphgauge.building.selection import Selectors
    from graphgauge.catalog.catalog import Catalog


def _repeated(flag: str, metavar: str, text: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=f"{text} Repeats.", show_default=False)


def _number(flag: str, text: str) -> Any:
    return typer.Option(flag, min=1, metavar="N", help=text, show_default=False)


def release_folder(given: str) -> Path:
    if not str(given).startswith("hf:"):
        return Path(given)
    from graphgauge.dataset.hub import fetched

    try:
        return fetched(given)
    except GraphGaugeError as error:
        # The parser of options would take a ValueError for its own, and drop the message.
        raise typer.Exit(refused(error)) from None


def refused(error: GraphGaugeError) -> int:
    """Print the message, and return the exit status."""
    say(f"Error: {error}", aside=True)
    return 2


def release_option(text: str) -> Any:
    return typer.Option(
        "--release", metavar="DIR", parser=release_folder, help=f"{text} Or hf://datasets/OWNER/NAME[@TAG]."
    )


Splits = Annotated[list[str] | None, _repeated("--split", "NAME", "Only this split.")]
Tasks = Annotated[list[str] | None, _repeated("--task", "NAME", "Only this task.")]
Difficulties = Annotated[list[str] | None, _repeated("--difficulty", "NAME", "Only this difficulty.")]
Variants = Annotated[list[str] | None, _repeated("--variant", "KEY=VALUE", "Only this variant.")]
Limit = Annotated[int | None, _number("--limit", "The first N problems of each task and split.")]
Sample = Annotated[int | None, _number("--sample", "About N rows in all, seeded and stratified.")]
Ids = Annotated[Path | None, typer.Option("--ids", metavar="FILE", help="Only the ids in this file, one a line.")]

Specs = Annotated[list[Path] | None, _repeated("--specs", "DIR", "A folder of your own specs.")]
Plugins = Annotated[list[str] | None, _repeated("--plugin", "FILE|MODULE", "Python with your own functions.")]
Data = Annotated[
    list[str] | None, _repeated("--data", "SOURCE=FILE", "Your own data for a source, such as zinc=my.smi.")
]
Seed = Annotated[int, typer.Option("--seed", metavar="N", help="Another seed gives other problems.")]
Workers = Annotated[int | None, _number("--workers", "Processes to use. By default, up to one a core.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Of a Dask cluster to work on. It must see the same folders.")
]

Strict = Annotated[bool, typer.Option("--strict", help="Read only an answer that is marked as the prompt asked.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def selectors(
    splits: Splits, tasks: Tasks, difficulties: Difficulties, variants: Variants, limit: Limit, sample: Sample, ids: Ids
) -> Selectors:
    from graphgauge.building.selection import Selectors, read_ids

    by_key: dict[str, list[str]] = {}
    for variant in variants or ():
        key, equals, value = variant.partition("=")
        if not equals:
            raise GraphGaugeError(f"--variant {variant}: write it as KEY=VALUE, such as encoding=edge_list.")
        by_key.setdefault(key.strip(), []).append(value.strip())
    return Selectors(
        splits or (), tasks or (), difficulties or (), by_key, limit, sample, read_ids(ids) if ids else None
    )


def catalog(specs: Specs, plugins: Plugins, data: Data) -> Catalog:
    from graphgauge.loading.opening import open_catalog
    from graphgauge.loading.own_data import with_own_data

    return with_own_data(open_catalog(specs or (), plugins or ()), specs or (), plugins or (), data or ())


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2, default=str))
