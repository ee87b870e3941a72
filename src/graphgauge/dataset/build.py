"""Build a release: its shards, the copies of its specs, its card and its manifest."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

from graphgauge.builders.problem import Problem
from graphgauge.building.planning import plan, prepare
from graphgauge.building.selection import Selectors
from graphgauge.building.without_sandbox import splits_to_leave_out, without_splits
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.set_specs import SetSpec
from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.output import output_folder
from graphgauge.files.terminal import progress
from graphgauge.lint.examples import failed_examples
from graphgauge.parallel.workers import WorkerPool, Workers, scratch_folder, start_workers

from .card import render_card
from .effort import effort_to_build
from .manifest import CARD, MANIFEST, Manifest, SplitRecord, SuiteRecord, read_manifest
from .row_jobs import JobResult, plan_jobs, run_jobs
from .spec_copies import write_specs
from .split_writer import SplitWriter


def build(
    catalog: Catalog,
    suites: Sequence[str],
    out: Path,
    selectors: Selectors,
    seed: int,
    workers: Workers,
    kept: Path | None = None,
) -> Manifest:
    """Build the selected rows of these suites into a release in the folder `out`, and return its manifest.

    An earlier release of the same suites there is replaced, but only once the new one is whole.
    `kept` is a folder of rows that were made before, as `rows_of` keeps them.
    """
    suites = list(dict.fromkeys(suites))
    left_out = splits_to_leave_out(catalog, suites, selectors, seed)

    def problems() -> Iterator[Problem]:
        return without_splits(plan(catalog, suites, selectors, seed), left_out)

    total = prepare(catalog, problems(), seed)
    effort = effort_to_build(problems(), total)
    check_examples(catalog, catalog.specs_used_by(suites))
    with (
        output_folder(out, "a release", lambda earlier: replaceable_files(earlier, suites)) as folder,
        scratch_folder(folder.parent) as scratch,
        start_workers(catalog, workers, effort, scratch) as pool,
    ):
        with progress("Building", total) as advance:
            jobs = plan_jobs(problems(), selectors, seed, scratch)
            jobs = (job._replace(kept=kept) for job in jobs)
            writers = _write_splits(folder, run_jobs(pool, jobs, selectors, advance))
        if not writers:
            raise selectors.nothing_selected()
        manifest = manifest_of(catalog, pool, writers, folder, selectors, seed, suites)
        manifest = manifest.model_copy(update={"left_out": left_out})
        write_card_and_manifest(catalog, manifest, folder)
    return manifest


def check_examples(catalog: Catalog, names_by_kind: Mapping[str, Sequence[str]]) -> None:
    """Refuse to build if an example in any of these specs fails."""
    if fault := next(failed_examples(catalog, names_by_kind), None):
        raise GraphGaugeError(fault)


def manifest_of(
    catalog: Catalog,
    pool: WorkerPool[Catalog],
    writers: Iterable[SplitWriter],
    folder: Path,
    selectors: Selectors,
    seed: int,
    suites: Sequence[str],
) -> Manifest:
    """Return the manifest of the splits that were written in a folder, and copy the specs of their suites there."""
    suite_records = _suite_records(catalog, pool, writers)
    return Manifest(
        format_version=1,
        graphgauge_version=version("graphgauge"),
        seed=seed,
        selectors=selectors.to_json(),
        plugins={} if catalog.registry.ours_first else catalog.registry.third_party(),
        libraries=_library_versions(catalog, suite_records),
        specs=write_specs(catalog, catalog.specs_used_by(suites), folder),
        suites=suite_records,
    )


def write_card_and_manifest(
    catalog: Catalog, manifest: Manifest, folder: Path, set_spec: SetSpec | None = None
) -> None:
    """Write the last two files of a release."""
    (folder / CARD).write_text(render_card(catalog, manifest, set_spec), encoding="utf-8")
    (folder / MANIFEST).write_text(manifest.model_dump_json(indent=2) + "\n", encoding="utf-8")


def _write_splits(folder: Path, results: Iterable[JobResult]) -> list[SplitWriter]:
    """Write the jobs' rows to shards, and return the writer of each split that has any."""
    writers = []
    for (suite, split), results_of_split in itertools.groupby(results, lambda result: result.split):
        writer = SplitWriter(folder, suite, split)
        writer.write(results_of_split)
        writers.append(writer)
    return writers


def _suite_records(
    catalog: Catalog, pool: WorkerPool[Catalog], writers: Iterable[SplitWriter]
) -> dict[str, SuiteRecord]:
    """Return the manifest's record of each suite, from the writers of its splits."""
    splits_by_suite: dict[str, dict[str, SplitRecord]] = {}
    for writer in writers:
        splits_by_suite.setdefault(writer.suite, {})[writer.split] = writer.record(catalog, pool)
    return {
        suite: SuiteRecord(version=catalog.suites[suite].version, splits=splits)
        for suite, splits in splits_by_suite.items()
    }


def _library_versions(catalog: Catalog, suites: Mapping[str, SuiteRecord]) -> dict[str, str]:
    """Return the versions of the libraries that the rows depend on: RDKit if any answer is a molecule."""
    splits = (split for suite in suites.values() for split in suite.splits.values())
    answer_types = {catalog.tasks[task].answer for split in splits for task in split.tasks}
    return {"rdkit": version("rdkit")} if "molecule" in answer_types else {}


def replaceable_files(folder: Path, suites: Sequence[str], set_name: str | None = None) -> list[str]:
    """Return the files of any earlier release in a folder. One of other suites, or of another set, is refused."""
    if not (folder / MANIFEST).is_file():
        return []
    try:
        earlier = read_manifest(folder)
    except GraphGaugeError:
        raise GraphGaugeError(
            f"{folder}: its {MANIFEST} is not that of a release, or is damaged. Choose a new or empty folder as --out."
        ) from None
    earlier_set = earlier.item_set.name if earlier.item_set else None
    if earlier_set != set_name:
        held = earlier_set or ", ".join(earlier.suites)
        raise GraphGaugeError(f"{folder}: it holds a release of {held}, which would be lost. Choose another --out.")
    if not set_name and (others := [suite for suite in earlier.suites if suite not in suites]):
        raise GraphGaugeError(
            f"{folder}: it holds a release of {', '.join(others)}, which would be lost. "
            "Name that suite too, or choose another --out."
        )
    return earlier.files()
