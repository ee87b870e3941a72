"""The commands that make, check and publish a release."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.terminal import say, table

from . import options as o

ReleaseArgument = Annotated[Path, typer.Argument(metavar="DIR", parser=o.release_folder, help="The release.")]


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
    scheduler: o.Scheduler = None,
    specs: o.Specs = None,
    data: o.Data = None,
    plugins: o.Plugins = None,
    as_json: o.Json = False,
) -> None:
    """Build suites into a release, proving every item."""
    from graphgauge.dataset.build import build
    from graphgauge.dataset.official import tell_agreement
    from graphgauge.parallel.workers import Workers

    selectors = o.selectors(splits, tasks, difficulties, variants, limit, sample, ids)
    manifest = build(o.catalog(specs, plugins, data), suites, out, selectors, seed, Workers(workers, scheduler))
    if as_json:
        o.print_json(manifest.model_dump())
    else:
        rows = ([suite, split, f"{r.rows:,}", len(r.tasks), r.digest[:12]] for suite, split, r in manifest.splits())
        say(table(["suite", "split", "rows", "tasks", "digest"], rows))
        say(f"\nBuilt and proved {manifest.rows:,} row{'s' * (manifest.rows > 1)} in {out}.")
    tell_agreement(manifest, aside=as_json)


def verify(
    release: ReleaseArgument, workers: o.Workers = None, plugins: o.Plugins = None, as_json: o.Json = False
) -> None:
    """Check a release against its manifest and the official one, and prove its rows again."""
    from graphgauge.dataset.official import agreement, tell_agreement
    from graphgauge.dataset.verify import verify

    manifest, _ = verify(release, plugins or (), workers)
    if as_json:
        o.print_json({"ok": True, "rows": manifest.rows, "official": agreement(manifest)})
    else:
        say(f"{release} matches its manifest, and all {manifest.rows:,} rows pass the four proofs.")
    tell_agreement(manifest, aside=as_json)


def publish(
    release: ReleaseArgument,
    repo: Annotated[str, typer.Option(metavar="OWNER/NAME", help="A dataset repository. It is made if need be.")],
    tag: Annotated[str | None, typer.Option(metavar="NAME", help="By default, the version that built it.")] = None,
    licence: Annotated[
        str | None,
        typer.Option(
            "--license", metavar="ID", help="For the card. By default apache-2.0, or with source data, other."
        ),
    ] = None,
    private: Annotated[bool, typer.Option("--private", help="Make a new repository private.")] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Verify it, say what would be sent, and send nothing.")
    ] = False,
    yes: Annotated[
        bool, typer.Option("--yes", help="Publish data of unknown or copyleft terms without asking.")
    ] = False,
    workers: o.Workers = None,
    plugins: o.Plugins = None,
    as_json: o.Json = False,
) -> None:
    """Verify a release, upload it to the Hugging Face Hub in one commit, and tag it."""
    from graphgauge.dataset import hub
    from graphgauge.dataset.card import licensed, terms_of
    from graphgauge.dataset.manifest import CARD, read_manifest
    from graphgauge.dataset.official import tell_agreement
    from graphgauge.dataset.verify import verify
    from graphgauge.files.text import read_text

    tag = tag or read_manifest(release).graphgauge_version
    hub.check_names(repo, tag)
    if not dry_run:
        hub.check_token()
    manifest, catalog = verify(release, plugins or (), workers)
    tell_agreement(manifest, aside=True)
    card, licence = licensed(read_text(release / CARD).replace("OWNER/NAME", repo), licence)
    terms = terms_of(catalog, manifest)
    if terms:
        lines = dict.fromkeys((entry.source, entry.terms, entry.licence) for entry in terms)
        say(table(["source", "terms", "licence"], lines) + "\n", aside=True)
    if (doubtful := ", ".join(dict.fromkeys(e.source for e in terms if e.terms != "open"))) and not (yes or dry_run):
        _confirm(f"The terms of {doubtful} are unknown or copyleft.")
    size = sum((release / name).stat().st_size for name in manifest.files())
    record = {"repo": repo, "tag": tag, "license": licence, "files": len(manifest.files()), "bytes": size}
    record |= {"terms": [entry._asdict() for entry in terms], "uploaded": False, "removed": []}
    if not dry_run:
        record |= hub.upload(release, manifest, card, repo, tag, private)
    what, address = f"{manifest.rows:,} rows ({size / 1e6:,.1f} MB, licence {licence})", f"hf://datasets/{repo}@{tag}"
    if as_json:
        o.print_json(record)
    elif dry_run:
        say(f"It would publish {what} as {address}. Nothing was sent, and the Hub was not asked if the tag is free.")
    else:
        say(f"Published {what} as {address}." if record["uploaded"] else f"{address} has this release already.")


def _confirm(doubt: str) -> None:
    say(f"{doubt} Publish all the same? [y/N]", aside=True)
    try:
        answer = sys.stdin.readline()
    except OSError:
        answer = ""
    if answer.strip().lower() not in ("y", "yes"):
        raise GraphGaugeError("nothing was published. Check those terms and pass --yes, or build without those tasks.")
