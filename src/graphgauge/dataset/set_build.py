"""Build a set into a release. Its rows are stored under their own suites and splits, in a shard for each skill."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence, Set
from pathlib import Path
from typing import NamedTuple

from graphgauge.builders.problem import DEFAULT_SEED, Problem
from graphgauge.building.pipeline import make_rows
from graphgauge.building.selection import Selectors
from graphgauge.building.set_members import Member, RowFacts, SetPlan, facts_of
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.set_specs import ItemSet
from graphgauge.core.batching import batches_within
from graphgauge.files.output import output_folder
from graphgauge.files.terminal import progress, say
from graphgauge.parallel.workers import WorkerPool, Workers, scratch_folder, start_workers

from .build import check_examples, manifest_of, replaceable_files, write_card_and_manifest
from .effort import effort_of, effort_to_build
from .manifest import Manifest, SetRecord
from .parts import write_part
from .row_jobs import JobResult, RowPart, summary_of
from .shards import table_of
from .spec_copies import write_set_spec
from .split_writer import SplitWriter

_PROBLEMS_PER_JOB = 20
_EFFORT_PER_JOB = 400

_Made = tuple[RowFacts, RowPart] | None


class _Job(NamedTuple):
    """Some problems, each in one variant."""

    problems: Sequence[Problem]
    seed: int
    scratch: Path


def build_set(
    catalog: Catalog, item_set: ItemSet, out: Path, selectors: Selectors, seed: int, workers: Workers
) -> Manifest:
    """Build the selected rows of a set into a release in the folder `out`, and return its manifest."""
    plan = SetPlan(catalog, item_set, selectors, seed)
    plan.prepare()
    check_examples(catalog, _specs_asked(catalog, item_set, {place.problem.task for place in plan.wanted}))
    effort = effort_to_build((place.problem for place in plan.places), len(plan.places))
    with (
        output_folder(out, "a release", lambda earlier: replaceable_files(earlier, (), item_set.name)) as folder,
        scratch_folder(folder.parent) as scratch,
        start_workers(catalog, workers, effort, scratch) as pool,
    ):
        with progress("Building", len(plan.places)) as advance:
            members = plan.members(lambda problems: _make_on(pool, _Job(problems, seed, scratch), advance))
        writers, files = _write_splits(folder, members)
        record = SetRecord(
            name=item_set.name,
            version=item_set.spec.version,
            skills=_ids_by_skill(item_set, members),
            sizes={name: skill.size for name, skill in item_set.spec.skills.items()},
            files={skill: files[skill] for skill in item_set.spec.skills if skill in files},
        )
        manifest = manifest_of(catalog, pool, writers, folder, selectors, seed, item_set.suites)
        specs = manifest.specs | write_set_spec(item_set, folder)
        manifest = manifest.model_copy(update={"item_set": record, "specs": specs})
        write_card_and_manifest(catalog, manifest, folder, item_set.spec)
    _warn_of_other_rows(manifest, item_set)
    return manifest


def _specs_asked(catalog: Catalog, item_set: ItemSet, tasks: Set[str]) -> dict[str, list[str]]:
    """Name the specs of a set's suites, less the tasks that it does not ask and the constraints on other answers.

    So the examples of a set without molecules need no RDKit.
    """
    answer_types = {catalog.tasks[task].answer for task in tasks}
    constraints = [name for name, spec in catalog.constraints.items() if answer_types.issuperset(spec.answers[:1])]
    return catalog.specs_used_by(item_set.suites) | {"tasks": sorted(tasks), "constraints": sorted(constraints)}


def _warn_of_other_rows(manifest: Manifest, item_set: ItemSet) -> None:
    """Warn if a release of the whole of a set, with the default seed, lacks the digest that the set's spec records."""
    recorded = item_set.spec.digest
    if recorded and manifest.seed == DEFAULT_SEED and manifest.set_digest() not in (None, recorded):
        say(
            f"Warning: these are not the rows of {item_set.name} {item_set.spec.version}: their digest is "
            f"{manifest.set_digest()}, and {item_set.origin.at('digest')} is {recorded}. Your own specs, or a change "
            "to one of its suites, would explain it. Do not compare their scores with those of others.",
            aside=True,
        )


def _make_on(pool: WorkerPool[Catalog], whole: _Job, advance: Callable[[int], None]) -> Iterator[_Made]:
    """Make the rows of a job's problems on the workers, in order."""
    batches = batches_within(whole.problems, _PROBLEMS_PER_JOB, effort_of, _EFFORT_PER_JOB)
    for made in pool.map(_run_job, (whole._replace(problems=batch) for batch in batches)):
        advance(len(made))
        yield from made


def _run_job(catalog: Catalog, job: _Job) -> list[_Made]:
    """Make and prove a job's rows in a worker, and leave each in the scratch folder."""
    made: list[_Made] = []
    for problem in job.problems:
        if rows := make_rows(catalog, problem, job.seed):
            part = RowPart(write_part(job.scratch, table_of(rows)), [summary_of(rows[0])])
            made.append((facts_of(rows[0]), part))
        else:
            made.append(None)
    return made


def _write_splits(folder: Path, members: Sequence[Member[RowPart]]) -> tuple[list[SplitWriter], dict[str, list[str]]]:
    """Write the rows to shards. Return the writer of each split, and the paths of each skill's shards."""
    writers = []
    files: dict[str, list[str]] = defaultdict(list)
    for split, grouped in itertools.groupby(members, lambda member: (member.problem.suite, member.problem.split)):
        of_the_split = list(grouped)
        writer = SplitWriter(folder, *split, set_problems=[member.problem for member in of_the_split])
        for skill, of_the_skill in itertools.groupby(of_the_split, lambda member: member.skill):
            parts = [member.kept for member in of_the_skill]
            files[skill] += [shard.path for shard in writer.write([JobResult(split, parts, len(parts), [])])]
        writers.append(writer)
    return writers, files


def _ids_by_skill(item_set: ItemSet, members: Sequence[Member[RowPart]]) -> dict[str, list[str]]:
    """Return the ids of each skill that has any, in the set's order of skills."""
    ids = {skill: [member.facts.id for member in members if member.skill == skill] for skill in item_set.spec.skills}
    return {skill: its_ids for skill, its_ids in ids.items() if its_ids}
