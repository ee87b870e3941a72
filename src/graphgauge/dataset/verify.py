"""Check a release against its manifest, and run the proofs again on its rows."""

import hashlib
import math
from collections import Counter, defaultdict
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
from graphgauge.loading.opening import open_registry
from graphgauge.loading.references.checking import refuse_broken_references
from graphgauge.parallel.workers import Workers, scratch_folder, start_workers

from .baselines import constant_is_right
from .card import has_configs
from .effort import effort_to_check
from .manifest import CARD, MANIFEST, REBUILD, Manifest, SetRecord
from .shards import Span, read_shard, read_span, row_digest
from .shortcuts import Replay
from .spec_copies import spec_digest
from .stored import Release, Split


def verify(folder: Path, plugins: Sequence[str] = (), workers: int | None = None) -> tuple[Manifest, Catalog]:
    """Check a release's files against its manifest and prove every row again, raising an error at the first fault.

    The proofs use the release's own specs, and the functions that are installed now. Return the manifest, and the
    catalog of those specs.
    """
    release = Release(folder)
    _check_file_list(release)
    catalog = _read_specs(release, plugins)
    if not has_configs(read_text(folder / CARD), release.manifest):
        raise GraphGaugeError(f"{folder / CARD}: its header does not list the splits that there are. {REBUILD}")
    _check_references(release, catalog)
    # Digests come first, so that damage is reported as damage and not as a failed proof.
    release.check_digests()
    for split in release.splits:
        if not _record_is_true(release, split, catalog):
            raise GraphGaugeError(
                f"{folder / MANIFEST}: what it records of {'/'.join(split)} is not true of the rows. {REBUILD}"
            )
    if release.manifest.item_set and not _set_record_is_true(release, release.manifest.item_set, catalog):
        raise GraphGaugeError(f"{folder / MANIFEST}: what it records of its set is not true of the rows. {REBUILD}")
    _prove_rows(release, catalog, Workers(workers))
    warn_of_released_rewrites(catalog, release.rows(columns=["task", "prompt"]))
    return release.manifest, catalog


def _check_file_list(release: Release) -> None:
    """Refuse a release that lacks a file of its manifest, or has a shard or a spec that the manifest does not list."""
    folder = release.folder
    listed = set(release.manifest.files())
    for name in sorted(listed):
        if not (folder / name).is_file():
            raise GraphGaugeError(f"{folder / name}: the file is missing. {REBUILD}")
    own_subfolders = ("specs", *release.manifest.suites)
    for path in [*folder.glob("[!.]*/[!.]*.parquet"), *folder.glob("specs/*/[!.]*.yaml")]:
        relative = path.relative_to(folder)
        if relative.parts[0] in own_subfolders and relative.as_posix() not in listed:
            raise GraphGaugeError(f"{path}: the manifest does not list this file. Remove it.")


def _read_specs(release: Release, plugins: Sequence[str]) -> Catalog:
    """Return the catalog of a release's specs, each of which must have the digest that the manifest gives."""
    faults: list[str] = []
    catalog = Catalog([release.folder / "specs"], release.registry_for(open_registry(plugins)), faults)
    if faults:
        place = faults[0].partition(": ")[0]
        raise GraphGaugeError(f"{place}: this spec cannot be read. {REBUILD}")
    for name, digest in release.manifest.specs.items():
        path = release.folder / name
        kind = path.parent.name
        if spec_digest(catalog.table(kind)[path.stem]) != digest:
            raise GraphGaugeError(f"{path}: this is not the spec that made the release. {REBUILD}")
    return catalog


def _check_references(release: Release, catalog: Catalog) -> None:
    """Refuse specs that name something that is not there. If a plug-in of the release is absent, blame that."""
    try:
        refuse_broken_references(catalog)
    except GraphGaugeError:
        absent = sorted(set(release.manifest.plugins) - set(catalog.registry.third_party()))
        if not absent:
            raise
        raise GraphGaugeError(
            f"{release.folder}: it was built with the plug-in {', '.join(absent)}. "
            "Install that, or name it with --plugin."
        ) from None


def _record_is_true(release: Release, split: Split, catalog: Catalog) -> bool:
    """Tell whether the manifest's digest, counts and accuracies for a split are those of its rows."""
    record = release.splits[split]
    digest = hashlib.sha256()
    rows: Counter[str] = Counter()
    baseline_passes: Counter[str] = Counter()
    shortcut_passes: Counter[str] = Counter()
    replay = Replay(catalog.registry)
    for row in release.rows([split]):
        digest.update(row_digest(row))
        rows[row["task"]] += 1
        task = record.tasks.get(row["task"])
        if task is None:
            continue
        answer = answer_from_json(task.baseline.answer)
        item = Item(row)
        baseline_correct = constant_is_right(catalog.registry, item, answer, task.baseline.reply)
        if baseline_correct:
            baseline_passes[item.task] += 1
        if replay.best_is_right(task, item, baseline_correct):
            shortcut_passes[item.task] += 1
    if digest.hexdigest() != record.digest or rows.total() != record.rows:
        return False
    if rows != {name: task.rows for name, task in record.tasks.items()}:
        return False
    recorded = [(baseline_passes[name] / task.rows, task.baseline.accuracy) for name, task in record.tasks.items()]
    for name, task in record.tasks.items():
        if task.shortcut:
            recorded.append((shortcut_passes[name] / task.rows, task.shortcut.accuracy))
    return all(math.isclose(found, accuracy) for found, accuracy in recorded)


def _set_record_is_true(release: Release, record: SetRecord, catalog: Catalog) -> bool:
    """Tell whether a set's skills are those of its spec, and have exactly the rows of their own shards."""
    spec = catalog.sets.get(record.name)
    if spec is None or spec.version != record.version:
        return False
    if record.sizes != {name: skill.size for name, skill in spec.skills.items()}:
        return False
    skill_by_path = {path: skill for skill, paths in record.files.items() for path in paths}
    ids: dict[str | None, list[str]] = defaultdict(list)
    for split in release.splits.values():
        for shard in split.shards:
            ids[skill_by_path.get(shard.path)] += [row["id"] for row in read_shard(release.folder, shard, ["id"])]
    return ids == record.skills


def _prove_rows(release: Release, catalog: Catalog, workers: Workers) -> None:
    """Run the proofs on every row of a release, on the workers."""
    total = release.manifest.rows
    spans = [span for _, span in release.spans()]
    effort = effort_to_check(total, sum(span.size for span in spans))
    with (
        scratch_folder(None) as scratch,
        start_workers(catalog, workers, effort, scratch) as pool,
        progress("Proving", total) as advance,
    ):
        for proved in pool.map(_prove_span, spans):
            advance(proved)


def _prove_span(catalog: Catalog, span: Span) -> int:
    """Run the proofs on a span's rows and check each id against its prompt. Return the number of rows."""
    for row in read_span(span):
        item = Item(row)
        prove(catalog, item, builder_of(catalog, row["task"]).near_misses(item))
        pictures = [picture["path"] for picture in (row["image"], row["example_image"]) if picture]
        if row["id"] != item_id(id_stem(row["id"]), row["system"], row["prompt"], pictures):
            raise ProofError(f"item {row['id']}: the id is not that of its prompt. {REBUILD}")
    return span.rows
