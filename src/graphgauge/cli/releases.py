"""The commands that make, check and publish a release: `build`, `verify` and `publish`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.terminal import say, table

from .options import AsJson, CatalogOptions, ClusterOptions, Plugins, Seed, SelectorOptions, WorkerCount, release_folder
from .printing import print_json

if TYPE_CHECKING:
    from graphgauge.dataset.card import Terms
    from graphgauge.dataset.manifest import Manifest

ReleaseArgument = Annotated[Path, typer.Argument(metavar="DIR", parser=release_folder, help="The release.")]

_DIGEST_CHARACTERS_SHOWN = 12
_BYTES_A_MEGABYTE = 1e6


def build(
    suites: Annotated[
        list[str], typer.Argument(metavar="SUITE...", help="Names from `graphgauge list`. NAME@1 is version 1.")
    ],
    *,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder, or an earlier release to replace.")],
    selector_options: SelectorOptions,
    seed: Seed = 0,
    cluster_options: ClusterOptions,
    catalog_options: CatalogOptions,
    as_json: AsJson = False,
) -> None:
    """Build suites, or a set, into a release, proving every item."""
    from graphgauge.dataset.build import build
    from graphgauge.dataset.official import tell_agreement
    from graphgauge.dataset.set_build import build_set

    selectors = selector_options.to_selectors()
    items = catalog_options.items(suites, None, selectors, seed)
    workers = cluster_options.to_workers()
    if items.item_set:
        manifest = build_set(items.catalog, items.item_set, out, selectors, seed, workers)
    else:
        manifest = build(items.catalog, items.suites, out, selectors, seed, workers)
    if as_json:
        print_json(manifest.model_dump())
    else:
        _print_built_splits(manifest, out)
    tell_agreement(manifest, aside=as_json)


def _print_built_splits(manifest: "Manifest", out: Path) -> None:
    """Print a table of a new release's splits, and how many rows it has in all."""
    lines = [
        [suite, split, f"{record.rows:,}", len(record.tasks), record.digest[:_DIGEST_CHARACTERS_SHOWN]]
        for suite, split, record in manifest.splits()
    ]
    say(table(["suite", "split", "rows", "tasks", "digest"], lines))
    noun = "rows" if manifest.rows > 1 else "row"
    say(f"\nBuilt and proved {manifest.rows:,} {noun} in {out}.")
    _tell_set(manifest, aside=False)


def _tell_set(manifest: "Manifest", aside: bool) -> None:
    """Say which set a release holds, or which part of it, and whether those are the rows of a built-in one."""
    from graphgauge.dataset.official import is_a_built_in_set

    if manifest.item_set is None:
        return
    digest = manifest.set_digest()
    sentences = [f"They are {manifest.item_set.title()}" + (f", with the digest {digest}." if digest else ".")]
    if is_a_built_in_set(manifest):
        sentences.append(f"That is the digest of the official {manifest.item_set.name} {manifest.item_set.version}.")
    say(" ".join(sentences), aside=aside)


def verify(
    release: ReleaseArgument, workers: WorkerCount = None, plugins: Plugins = None, as_json: AsJson = False
) -> None:
    """Check a release against its manifest and the official one, and prove its rows again."""
    from graphgauge.dataset.official import agreement, tell_agreement
    from graphgauge.dataset.verify import verify

    manifest, _ = verify(release, plugins or (), workers)
    if as_json:
        print_json({"ok": True, "rows": manifest.rows, "official": agreement(manifest)})
    else:
        say(f"{release} matches its manifest, and all {manifest.rows:,} rows pass the four proofs.")
    _tell_set(manifest, aside=as_json)
    _tell_left_out(manifest, aside=as_json)
    tell_agreement(manifest, aside=as_json)


def _tell_left_out(manifest: "Manifest", aside: bool) -> None:
    """Say which splits a release lacks for want of a sandbox, if it lacks any."""
    if manifest.left_out:
        say(f"The release lacks {', '.join(manifest.left_out)}, since it was built without a sandbox.", aside=aside)


def publish(
    release: ReleaseArgument,
    repo: Annotated[str, typer.Option(metavar="OWNER/NAME", help="A dataset repository. It is made if need be.")],
    tag: Annotated[
        str | None, typer.Option(metavar="NAME", help="By default, the version of GraphGauge whose suites it has.")
    ] = None,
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
    workers: WorkerCount = None,
    plugins: Plugins = None,
    as_json: AsJson = False,
) -> None:
    """Verify a release, upload it to the Hugging Face Hub in one commit, and tag it."""
    from graphgauge.dataset import hub
    from graphgauge.dataset.card import licensed, terms_of
    from graphgauge.dataset.manifest import CARD, read_manifest
    from graphgauge.dataset.official import default_tag, tell_agreement
    from graphgauge.dataset.verify import verify
    from graphgauge.files.text import read_text

    tag = tag or default_tag(read_manifest(release))
    hub.check_names(repo, tag)
    if not dry_run:
        hub.check_token()
    manifest, catalog = verify(release, plugins or (), workers)
    _tell_left_out(manifest, aside=True)
    tell_agreement(manifest, aside=True)

    card, licence = licensed(read_text(release / CARD).replace("OWNER/NAME", repo), licence)
    terms = terms_of(catalog, manifest)
    _print_terms(terms)
    if not (yes or dry_run):
        _confirm_doubtful_terms(terms)

    size = sum((release / name).stat().st_size for name in manifest.files())
    record = {
        "repo": repo,
        "tag": tag,
        "license": licence,
        "files": len(manifest.files()),
        "bytes": size,
        "terms": [entry._asdict() for entry in terms],
        "uploaded": False,
        "removed": [],
    }
    if not dry_run:
        record |= hub.upload(release, manifest, card, repo, tag, private)

    contents = f"{manifest.rows:,} rows ({size / _BYTES_A_MEGABYTE:,.1f} MB, licence {licence})"
    address = f"hf://datasets/{repo}@{tag}"
    if as_json:
        print_json(record)
    elif dry_run:
        say(
            f"It would publish {contents} as {address}. Nothing was sent, and the Hub was not asked if the tag is free."
        )
    elif record["uploaded"]:
        say(f"Published {contents} as {address}.")
    else:
        say(f"{address} has this release already.")


def _print_terms(terms: Sequence["Terms"]) -> None:
    """Print the terms of the source data in a release on standard error, if it has any such data."""
    if terms:
        lines = dict.fromkeys((entry.source, entry.terms, entry.licence) for entry in terms)
        say(table(["source", "terms", "licence"], lines) + "\n", aside=True)


def _confirm_doubtful_terms(terms: Sequence["Terms"]) -> None:
    """Ask the user before data is published whose terms are not open, and stop unless the answer is yes."""
    doubtful = dict.fromkeys(entry.source for entry in terms if entry.terms != "open")
    if not doubtful:
        return
    say(f"The terms of {', '.join(doubtful)} are unknown or copyleft. Publish all the same? [y/N]", aside=True)
    try:
        answer = sys.stdin.readline()
    except OSError:
        answer = ""
    if answer.strip().lower() not in ("y", "yes"):
        raise GraphGaugeError("nothing was published. Check those terms and pass --yes, or build without those tasks.")
