"""Build a release."""

import hashlib
import itertools
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from graphgauge.builders.problem import Problem
from graphgauge.building.pipeline import make_rows
from graphgauge.building.planning import WantedIds, plan, prepare
from graphgauge.building.selection import Selectors
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.specs import Spec
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.ids import fingerprint, id_stem
from graphgauge.files.output import output_folder
from graphgauge.files.terminal import progress
from graphgauge.lint.examples import failed_examples
from graphgauge.parallel.workers import WorkerPool, Workers, crew, scratch_folder

from . import baselines
from .card import card
from .manifest import (
    CARD,
    MANIFEST,
    SAMPLED_PROBLEMS,
    Manifest,
    Shard,
    SplitRecord,
    SuiteRecord,
    TaskRecord,
    read_manifest,
)
from .parts import take_part, write_part
from .shards import Span, read_span, row_digest, spans, table_of, write_split

_JOB_SIZE = 200


class _Job(NamedTuple):
    """Problems of one split."""

    problems: list[Problem]
    seed: int
    ids: frozenset[str] | None
    scratch: Path


class _Part(NamedTuple):
    """A job's rows, and what the manifest needs of each. `made` has the ids that were not selected too."""

    split: tuple[str, str]
    places: int
    made: list[str]
    table: Path
    notes: list[Any]


class _Written:
    """A split's shards, and the figures of their rows."""

    def __init__(self, folder: Path, key: tuple[str, str], parts: Iterable[_Part]) -> None:
        self.tally, self.digest = baselines.Tally(), hashlib.sha256()
        self.samples: dict[str, dict[str, bytes]] = {}
        self.shards: list[Shard] = write_split(folder, *key, map(self._noted, parts))

    def _noted(self, part: _Part) -> tuple[Any, list[bytes]]:
        for note in part.notes:
            self.tally.add(note)
            self.digest.update(note["digest"])
            sample = self.samples.setdefault(note["task"], {})
            if len(sample) < SAMPLED_PROBLEMS or note["stem"] in sample:
                sample[note["stem"]] = sample.get(note["stem"], b"") + note["digest"]
        return take_part(part.table), [note["digest"] for note in part.notes]


def build(
    catalog: Catalog, suites: Sequence[str], out: Path, selectors: Selectors, seed: int, workers: Workers
) -> Manifest:
    """Build into `out`, replacing an earlier release of the same suites only once the new one is whole."""
    suites = list(dict.fromkeys(suites))
    total = prepare(catalog, plan(catalog, suites, selectors, seed), seed)
    used = catalog.used_by(suites)
    if fault := next(failed_examples(catalog, used), None):
        raise GraphGaugeError(fault)
    with (
        output_folder(out, "a release", lambda folder: _replaceable_files(folder, suites)) as folder,
        scratch_folder(folder.parent) as scratch,
        crew(catalog, workers, total, scratch) as hands,
    ):
        with progress("Building", total) as advance:
            jobs = _jobs(plan(catalog, suites, selectors, seed), selectors, seed, scratch)
            parts = _selected(hands.map(_make_part, jobs), selectors, advance)
            written = {
                key: _Written(folder, key, own) for key, own in itertools.groupby(parts, lambda part: part.split)
            }
        if not written:
            raise selectors.nothing_selected()
        splits: dict[str, dict[str, SplitRecord]] = {}
        for (suite, split), own in written.items():
            splits.setdefault(suite, {})[split] = _record(catalog, hands, folder, suite, split, own)
        answers = {catalog.tasks[task].answer for own in written.values() for task in own.tally.rows}
        manifest = Manifest(
            format_version=1,
            graphgauge_version=version("graphgauge"),
            seed=seed,
            selectors=selectors.to_json(),
            plugins=catalog.registry.third_party(),
            libraries={"rdkit": version("rdkit")} if "molecule" in answers else {},
            specs=dict(_write_spec(catalog, folder, kind, name) for kind in used for name in used[kind]),
            suites={name: SuiteRecord(version=catalog.suites[name].version, splits=splits[name]) for name in splits},
        )
        (folder / CARD).write_text(card(catalog, manifest), encoding="utf-8")
        (folder / MANIFEST).write_text(manifest.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return manifest


def spec_digest(spec: Spec) -> str:
    """Of what the file states, so that neither its layout nor a key added in a later version changes it."""
    return fingerprint(json.dumps(spec.model_dump(exclude_unset=True), default=str), length=64)


def _jobs(problems: Iterable[Problem], selectors: Selectors, seed: int, scratch: Path) -> Iterator[_Job]:
    ids_at: dict[str, list[str]] = {}
    for identifier in selectors.ids or ():
        ids_at.setdefault(id_stem(identifier), []).append(identifier)
    for _, pending in itertools.groupby(problems, lambda problem: problem[:2]):
        while batch := list(itertools.islice(pending, _JOB_SIZE)):
            ids = frozenset(identifier for problem in batch for identifier in ids_at.get(problem.stem, ()))
            yield _Job(batch, seed, None if selectors.ids is None else ids, scratch)


def _make_part(catalog: Catalog, job: _Job) -> _Part:
    made = [row for problem in job.problems for row in make_rows(catalog, problem, job.seed)]
    rows = [row for row in made if job.ids is None or row["id"] in job.ids]
    notes = [baselines.note_of(row) | {"stem": id_stem(row["id"]), "digest": row_digest(row)} for row in rows]
    places, ids = sum(len(problem.variants) for problem in job.problems), [row["id"] for row in made if job.ids]
    return _Part(job.problems[0][:2], places, ids, write_part(job.scratch, table_of(rows)), notes)


def _selected(parts: Iterable[_Part], selectors: Selectors, advance: Callable[[int], None]) -> Iterator[_Part]:
    wanted = WantedIds(selectors)
    for part in parts:
        for identifier in part.made:
            wanted.takes(identifier)
        advance(part.places)
        if part.notes:
            yield part
    wanted.check_all_were_made()


def _record(catalog: Catalog, hands: WorkerPool, folder: Path, suite: str, split: str, own: _Written) -> SplitRecord:
    offered = baselines.candidates(catalog, suite, split, own.tally)
    jobs = ((span, offered) for shard in own.shards for span in spans(folder.resolve(), shard))
    best = baselines.best_of(offered, sum(hands.map(_count_passes, jobs), Counter()), own.tally.rows)
    tasks = {
        task: TaskRecord(
            rows=count,
            baseline=best[task],
            label_implementations=2 if getattr(catalog.tasks[task], "solver", None) else 1,
            sample_digest=hashlib.sha256(b"".join(own.samples[task].values())).hexdigest(),
        )
        for task, count in own.tally.rows.items()
    }
    return SplitRecord(rows=own.tally.rows.total(), digest=own.digest.hexdigest(), shards=own.shards, tasks=tasks)


def _count_passes(catalog: Catalog, job: tuple[Span, baselines.Candidates]) -> Counter[tuple[str, str]]:
    return baselines.passes(catalog.registry, job[1], read_span(job[0], baselines.columns_checked(catalog.registry)))


def _write_spec(catalog: Catalog, folder: Path, kind: str, name: str) -> tuple[str, str]:
    """Write a spec with its defaults filled in. Return its path and digest."""
    spec, path = catalog.shelf(kind)[name], f"specs/{kind}/{name}.yaml"
    resolved = spec.model_dump()
    # A release may be published, and where the builder keeps their own files is no part of it.
    for file in resolved.get("files", ()):
        file["path"] = file["path"] if file["url"] else Path(file["path"]).name
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    text = yaml.dump(resolved, None, dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)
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
