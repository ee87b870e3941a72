"""Build a release."""

import contextlib
import itertools
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

import yaml

from ..building import make_rows, only_ids, plan, prepare
from ..core.catalog import Catalog
from ..core.errors import GraphGaugeError
from ..core.item import Row, fingerprint
from ..core.problem import Problem
from ..core.specs import Spec
from ..core.terminal import progress
from ..lint.examples import failed_examples
from ..output import output_folder
from ..selection import Selectors
from ..workers import default_workers, run_jobs
from . import baselines
from .card import card
from .manifest import CARD, MANIFEST, Manifest, SplitRecord, SuiteRecord, TaskRecord, read_manifest
from .shards import read_shard, write_split

T = TypeVar("T")

_JOB_SIZE = 100


def build(
    catalog: Catalog, suites: Sequence[str], out: Path, selectors: Selectors, seed: int, workers: int | None = None
) -> Manifest:
    """Build into `out`, replacing an earlier release of the same suites only once the new one is whole."""
    suites = list(dict.fromkeys(suites))
    total = prepare(catalog, plan(catalog, suites, selectors, seed), seed)
    used = catalog.used_by(suites)
    if fault := next(failed_examples(catalog, used), None):
        raise GraphGaugeError(fault)
    jobs = ((seed, batch) for batch in batches(plan(catalog, suites, selectors, seed)))
    with (
        output_folder(out, "a release", lambda folder: _replaceable_files(folder, suites)) as folder,
        progress("Building", total) as advance,
        contextlib.closing(run_jobs(catalog, _make_batch, jobs, workers or default_workers(total))) as made,
    ):
        splits: dict[str, dict[str, SplitRecord]] = {}
        rows = only_ids(_counted(made, advance), selectors)
        for (suite, split), group in itertools.groupby(rows, lambda row: (row["suite"], row["split"])):
            splits.setdefault(suite, {})[split] = _write(catalog, folder, suite, split, group)
        if not splits:
            raise selectors.nothing_selected()
        manifest = Manifest(
            format_version=1,
            graphgauge_version=version("graphgauge"),
            seed=seed,
            selectors=selectors.to_json(),
            plugins=catalog.registry.third_party(),
            specs=dict(_write_spec(catalog, folder, kind, name) for kind in used for name in used[kind]),
            suites={name: SuiteRecord(version=catalog.suites[name].version, splits=splits[name]) for name in splits},
        )
        (folder / CARD).write_text(card(catalog, manifest), encoding="utf-8")
        (folder / MANIFEST).write_text(manifest.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return manifest


def batches(things: Iterable[T]) -> Iterator[list[T]]:
    pending = iter(things)
    while batch := list(itertools.islice(pending, _JOB_SIZE)):
        yield batch


def spec_digest(spec: Spec) -> str:
    """Of what the file states, so that neither its layout nor a key added in a later version changes it."""
    return fingerprint(json.dumps(spec.model_dump(exclude_unset=True), default=str), length=64)


def _make_batch(catalog: Catalog, job: tuple[int, list[Problem]]) -> tuple[int, list[Row]]:
    """The number of places, and the rows at those that are not left empty."""
    seed, problems = job
    rows = [row for problem in problems for row in make_rows(catalog, problem, seed)]
    return sum(len(problem.variants) for problem in problems), rows


def _counted(made: Iterable[tuple[int, list[Row]]], advance: Callable[[int], None]) -> Iterator[Row]:
    for places, rows in made:
        yield from rows
        advance(places)


def _write(catalog: Catalog, folder: Path, suite: str, split: str, rows: Iterable[Row]) -> SplitRecord:
    tally = baselines.Tally()
    shards, digest = write_split(folder, suite, split, map(tally.add, rows))
    stored = (row for shard in shards for row in read_shard(folder, shard, baselines.COLUMNS))
    best = baselines.best_constants(catalog.registry, baselines.candidates(catalog, suite, split, tally), stored)
    tasks = {
        task: TaskRecord(rows=count, baseline=best[task], label_implementations=_implementations(catalog, task))
        for task, count in tally.rows.items()
    }
    return SplitRecord(rows=sum(shard.rows for shard in shards), digest=digest, shards=shards, tasks=tasks)


def _implementations(catalog: Catalog, task: str) -> int:
    """A solver's answer is confirmed by the measure, or else by the constraints."""
    return 2 if getattr(catalog.tasks[task], "solver", None) else 1


def _write_spec(catalog: Catalog, folder: Path, kind: str, name: str) -> tuple[str, str]:
    """Write a spec with its defaults filled in. Return its path and digest."""
    spec, path = catalog.shelf(kind)[name], f"specs/{kind}/{name}.yaml"
    resolved = spec.model_dump()
    # A release may be published, and where the builder keeps their own files is no part of it.
    for file in resolved.get("files", ()):
        file["path"] = file["path"] if file["url"] else Path(file["path"]).name
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    text = yaml.safe_dump(resolved, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)
    (folder / path).write_text(text, encoding="utf-8")
    return path, spec_digest(type(spec).model_validate(resolved))


def _replaceable_files(folder: Path, suites: Sequence[str]) -> list[str]:
    if not (folder / MANIFEST).is_file():
        return []
    try:
        earlier = read_manifest(folder)
    except GraphGaugeError:
        raise GraphGaugeError(
            f"{folder}: its {MANIFEST} is not that of a release, or is damaged. Choose a new or empty folder as --out."
        ) from None
    if others := [suite for suite in earlier.suites if suite not in suites]:
        raise GraphGaugeError(
            f"{folder}: it holds a release of {', '.join(others)}, which would be lost. "
            "Name that suite too, or choose another --out."
        )
    return earlier.files()
