"""The commands that make and check a release."""

from pathlib import Path
from typing import Annotated

import typer

from ..core.terminal import say, table
from . import options as o


def build(
    suites: Annotated[list[str], typer.Argument(metavar="SUITE...", help="Names from `graphgauge list`.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder, or an earlier release to replace.")],
    splits: o.Splits = None,
    tasks: o.Tasks = None,
    difficulties: o.Difficulties = None,
    variants: o.Variants = None,
    limit: o.Limit = None,
    sample: o.Sample = None,
    ids: o.Ids = None,
    seed: o.Seed = 0,
    workers: o.Workers = None,
    specs: o.Specs = None,
    data: o.Data = None,
    plugins: o.Plugins = None,
    as_json: o.Json = False,
) -> None:
    """Build suites into a release, proving every item."""
    from ..release.build import build

    selectors = o.selectors(splits, tasks, difficulties, variants, limit, sample, ids)
    manifest = build(o.catalog(specs, plugins, data), suites, out, selectors, seed, workers)
    if as_json:
        o.print_json(manifest.model_dump())
        return
    rows = ([suite, split, f"{r.rows:,}", len(r.tasks), r.digest[:12]] for suite, split, r in manifest.splits())
    say(table(["suite", "split", "rows", "tasks", "digest"], rows))
    say(f"\nBuilt and proved {manifest.rows:,} rows in {out}.")


def verify(
    release: Annotated[Path, typer.Argument(metavar="DIR", help="The release.")],
    workers: o.Workers = None,
    plugins: o.Plugins = None,
    as_json: o.Json = False,
) -> None:
    """Check a release against its manifest, and prove its rows again."""
    from ..release.verify import verify

    manifest = verify(release, plugins or (), workers)
    if as_json:
        o.print_json({"ok": True, "rows": manifest.rows})
    else:
        say(f"{release} matches its manifest, and all {manifest.rows:,} rows pass the four proofs.")
