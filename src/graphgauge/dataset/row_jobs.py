"""Divide the making of a release's rows into jobs, and run them on the workers."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from graphgauge.builders.problem import Problem
from graphgauge.building.planning import WantedIds
from graphgauge.building.selection import Selectors
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.batching import batches_within
from graphgauge.core.ids import id_stem
from graphgauge.core.item import Row
from graphgauge.parallel.workers import WorkerPool

from . import baselines
from .effort import effort_of
from .kept_rows import rows_of
from .parts import write_part
from .shards import TEXT_BYTES_PER_GROUP, row_digest, table_of, text_length
from .stored import Split

_PROBLEMS_PER_JOB = 200
# Fewer problems make a job if they are as much work as so many ordinary rows.
_EFFORT_PER_JOB = 4_000
_ROWS_PER_PART = 5_000


class RowJob(NamedTuple):
    """Some problems of one split. Of their rows, those with these `ids` are kept, or all if that is None."""

    split: Split
    problems: list[Problem]
    seed: int
    ids: frozenset[str] | None
    scratch: Path
    #: Any folder of rows that were made before.
    kept: Path | None = None


class RowSummary(NamedTuple):
    """What the manifest needs of one row. `stem` names its problem."""

    task: str
    stem: str
    digest: bytes
    baseline_note: baselines.AnswerNote


class RowPart(NamedTuple):
    """Some rows that a job kept: the file that holds them, for `take_part`, and a summary of each."""

    table_file: Path
    summaries: list[RowSummary]


class JobResult(NamedTuple):
    """The rows that a job kept, in parts that are small enough to hold in memory."""

    split: Split
    parts: list[RowPart]
    planned_rows: int
    #: Where ids were selected, those of all the rows that the job made, kept or not.
    made_ids: list[str]


def plan_jobs(problems: Iterable[Problem], selectors: Selectors, seed: int, scratch: Path) -> Iterator[RowJob]:
    """Yield the problems in order, batched into jobs that each lie within one split."""
    ids_by_stem: dict[str, list[str]] = defaultdict(list)
    for row_id in selectors.ids or ():
        ids_by_stem[id_stem(row_id)].append(row_id)
    for split, remaining in itertools.groupby(problems, lambda problem: (problem.suite, problem.split)):
        for batch in batches_within(remaining, _PROBLEMS_PER_JOB, effort_of, _EFFORT_PER_JOB):
            ids = None
            if selectors.ids is not None:
                ids = frozenset(row_id for problem in batch for row_id in ids_by_stem.get(problem.stem, ()))
            yield RowJob(split, batch, seed, ids, scratch)


def run_jobs(
    pool: WorkerPool[Catalog], jobs: Iterable[RowJob], selectors: Selectors, advance: Callable[[int], None]
) -> Iterator[JobResult]:
    """Run the jobs, and yield in order the results that have any rows. `advance` is told of the progress.

    At the end, it is an error if the selectors ask for an id that no job made.
    """
    wanted = WantedIds(selectors)
    for result in pool.map(_run_job, jobs):
        for row_id in result.made_ids:
            wanted.takes(row_id)
        advance(result.planned_rows)
        if result.parts:
            yield result
    wanted.check_all_were_made()


def _run_job(catalog: Catalog, job: RowJob) -> JobResult:
    """Make and prove a job's rows in a worker, and leave those that are wanted in the scratch folder."""
    made = (row for problem in job.problems for row in rows_of(catalog, problem, job.seed, job.kept))
    parts = []
    made_ids = []
    for rows in batches_within(made, _ROWS_PER_PART, text_length, TEXT_BYTES_PER_GROUP):
        if job.ids:
            made_ids += [row["id"] for row in rows]
        if kept := [row for row in rows if job.ids is None or row["id"] in job.ids]:
            parts.append(RowPart(write_part(job.scratch, table_of(kept)), list(map(summary_of, kept))))
    return JobResult(job.split, parts, sum(len(problem.variants) for problem in job.problems), made_ids)


def summary_of(row: Row) -> RowSummary:
    """Return what the manifest needs of a row."""
    return RowSummary(row["task"], id_stem(row["id"]), row_digest(row), baselines.note_of(row))
