"""Check a release against its manifest, and run the proofs again on its rows."""

import hashlib
import math
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from graphgauge.builders.kinds import builder_of
from graphgauge.building.proofs.proving import prove
from graphgauge.building.rewrites import warn_of_released_rewrites
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.answers import answer_from_json
from graphgauge.core.errors import GraphGaugeError, ProofError
from graphgauge.core.ids import id_stem, item_id
from graphgauge.core.item import Item
from graphgauge.files.terminal import progress
from graphgauge.files.text import read_text
from graphgauge.grading import is_right
from graphgauge.loading.opening import checked, open_registry
from graphgauge.parallel.workers import Workers, crew, scratch_folder

from .build import spec_digest
from .card import has_configs
from .manifest import CARD, MANIFEST, REBUILD, Manifest
from .shards import Span, read_span, row_digest
from .stored import Release


def verify(folder: Path, plugins: Sequence[str] = (), workers: int | None = None) -> tuple[Manifest, Catalog]:
    """The proofs use the release's own specs, and the functions that are installed now."""
    release = Release(folder)
    manifest, listed = release.manifest, set(release.manifest.files())
    for name in sorted(listed):
        if not (folder / name).is_file():
            raise GraphGaugeError(f"{folder / name}: the file is missing. {REBUILD}")
    for path in [*folder.glob("[!.]*/[!.]*.parquet"), *folder.glob("specs/*/[!.]*.yaml")]:
        if path.relative_to(folder).as_posix() not in listed and path.relative_to(folder).parts[0] in (
            "specs",
            *manifest.suites,
        ):
            raise GraphGaugeError(f"{path}: the manifest does not list this file. Remove it.")
    faults: list[str] = []
    catalog = Catalog([folder / "specs"], open_registry(plugins), faults)
    if faults:
        raise GraphGaugeError(f"{faults[0].partition(': ')[0]}: this spec cannot be read. {REBUILD}")
    for name, digest in manifest.specs.items():
        if spec_digest(catalog.shelf(Path(name).parent.name)[Path(name).stem]) != digest:
            raise GraphGaugeError(f"{folder / name}: this is not the spec that made the release. {REBUILD}")
    if not has_configs(read_text(folder / CARD), manifest):
        raise GraphGaugeError(f"{folder / CARD}: its header does not list the splits that there are. {REBUILD}")
    try:
        checked(catalog)
    except GraphGaugeError:
        if lacking := sorted(set(manifest.plugins) - set(catalog.registry.third_party())):
            raise GraphGaugeError(
                f"{folder}: it was built with the plug-in {', '.join(lacking)}. Install that, or name it with --plugin."
            ) from None
        raise
    # Digests come first, so that damage is reported as damage and not as a failed proof.
    release.check_digests()
    _check_records(release, catalog)
    with (
        scratch_folder(None) as scratch,
        crew(catalog, Workers(workers), manifest.rows, scratch) as hands,
        progress("Proving", manifest.rows) as advance,
    ):
        for done in hands.map(_prove_span, (span for _, span in release.spans())):
            advance(done)
    warn_of_released_rewrites(catalog, release.rows(columns=["task", "prompt"]))
    return manifest, catalog


def _check_records(release: Release, catalog: Catalog) -> None:
    """The manifest's counts, digests and baselines are those of the rows."""
    for key, record in release.splits.items():
        digest, counts, passed = hashlib.sha256(), Counter[str](), Counter[str]()
        for row in release.rows([key]):
            digest.update(row_digest(row))
            counts[row["task"]] += 1
            if task := record.tasks.get(row["task"]):
                passed[row["task"]] += is_right(catalog.registry, Item(row), answer_from_json(task.baseline.answer))
        if (
            (digest.hexdigest(), counts.total()) != (record.digest, record.rows)
            or counts != {name: task.rows for name, task in record.tasks.items()}
            or not all(math.isclose(passed[n] / t.rows, t.baseline.accuracy) for n, t in record.tasks.items())
        ):
            raise GraphGaugeError(
                f"{release.folder / MANIFEST}: what it records of {'/'.join(key)} is not true of the rows. {REBUILD}"
            )


def _prove_span(catalog: Catalog, span: Span) -> int:
    for row in read_span(span):
        item = Item(row)
        prove(catalog, item, builder_of(catalog, row["task"]).near_misses(item))
        pictures = [picture["path"] for picture in (row["image"], row["example_image"]) if picture]
        if row["id"] != item_id(id_stem(row["id"]), row["system"], row["prompt"], pictures):
            raise ProofError(f"item {row['id']}: the id is not that of its prompt. {REBUILD}")
    return span.rows
