"""Write one split of a release, and work out what the manifest records of it."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from graphgauge.builders.problem import Problem, Series
from graphgauge.building.policies import policies_of
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.item import GRADED_COLUMNS
from graphgauge.parallel.workers import WorkerPool

from . import baselines, shortcuts
from .manifest import SAMPLED_PROBLEMS, Baseline, BestShortcut, Shard, SplitRecord, TaskRecord
from .parts import take_part
from .row_jobs import JobResult, RowPart, RowSummary
from .shards import RowBatch, Span, read_span, spans_of, write_split


class _BaselineJob(NamedTuple):
    """Some rows, and the constant answers to try on them."""

    span: Span
    candidates: baselines.Candidates


class _ShortcutJob(NamedTuple):
    """Some rows, and the policies to try on them, by task."""

    span: Span
    trials: Mapping[str, shortcuts.Trial]


class SplitWriter:
    """Writes a split's shards into a release's folder. Call `write`, and then `record`.

    `set_problems` are the split's problems, if it is a set that chose them.
    """

    def __init__(self, folder: Path, suite: str, split: str, set_problems: Sequence[Problem] = ()) -> None:
        self._set_problems = set_problems
        self.suite = suite
        self.split = split
        self._folder = folder
        self._shards: list[Shard] = []
        self._tally = baselines.Tally()
        self._problems: Counter[str] = Counter()
        self._last_stem = ""
        self._digest = hashlib.sha256()
        # For each task, the joined digests of the rows of each of its first problems, by the problem's stem.
        self._samples: dict[str, dict[str, bytes]] = defaultdict(dict)

    def write(self, results: Iterable[JobResult]) -> list[Shard]:
        """Write the rows of some jobs to new shards, counting and hashing them on the way. Return those shards."""
        parts = (part for result in results for part in result.parts)
        shards = write_split(self._folder, self.suite, self.split, map(self._take_rows, parts), len(self._shards))
        self._shards += shards
        return shards

    def record(self, catalog: Catalog, pool: WorkerPool[Catalog]) -> SplitRecord:
        """Return the manifest's record of the split. The workers read its shards again to try answers on them."""
        best = self._best_constant_answers(catalog, pool)
        best_shortcuts = self._best_shortcuts(catalog, pool, best)
        tasks = {}
        for task, rows in self._tally.rows.items():
            has_solver = getattr(catalog.tasks[task], "solver", None)
            tasks[task] = TaskRecord(
                rows=rows,
                baseline=best[task],
                shortcut=best_shortcuts[task],
                label_implementations=2 if has_solver else 1,
                sample_digest=hashlib.sha256(b"".join(self._samples[task].values())).hexdigest(),
            )
        return SplitRecord(
            rows=self._tally.rows.total(), digest=self._digest.hexdigest(), shards=self._shards, tasks=tasks
        )

    def _take_rows(self, part: RowPart) -> RowBatch:
        """Count some rows, and return them from the file in which their worker left them."""
        for summary in part.summaries:
            self._count(summary)
        return RowBatch(take_part(part.table_file), [summary.digest for summary in part.summaries])

    def _count(self, row: RowSummary) -> None:
        """Add a row to the tally of answers and to the digests."""
        self._tally.add(row.baseline_note)
        if row.stem != self._last_stem:
            self._problems[row.task] += 1
            self._last_stem = row.stem
        self._digest.update(row.digest)
        sample = self._samples[row.task]
        if row.stem in sample:
            sample[row.stem] += row.digest
        elif len(sample) < SAMPLED_PROBLEMS:
            sample[row.stem] = row.digest

    def _best_constant_answers(self, catalog: Catalog, pool: WorkerPool[Catalog]) -> dict[str, Baseline]:
        """Return for each task the candidate answer that passes most of its rows."""
        if self._set_problems:
            candidates = baselines.candidates_in_a_set(catalog, pool, self._set_problems, self._tally)
        else:
            candidates = baselines.candidates(catalog, self.suite, self.split, self._tally)
        passes: Counter[tuple[str, str]] = Counter()
        for counts in pool.map(_count_passes, (_BaselineJob(span, candidates) for span in self._spans())):
            passes += counts
        return baselines.best_of(candidates, passes, self._tally.rows)

    def _best_shortcuts(
        self, catalog: Catalog, pool: WorkerPool[Catalog], constants: Mapping[str, Baseline]
    ) -> dict[str, BestShortcut]:
        """Return for each task its best cheap policy. Where it has many problems, a sample of them chooses it."""
        policies = {task: policies_of(catalog, Series(self.suite, self.split, task)) for task in constants}
        screening = shortcuts.screening(policies, self._problems)
        screened = self._try(pool, screening)
        for task, trial in screening.items():
            policies[task] = shortcuts.finalists(task, trial, screened, self._tally.rows[task], constants[task])
        passed = self._try(pool, {task: shortcuts.Trial(tried) for task, tried in policies.items() if tried})
        return {
            task: shortcuts.best_of(task, policies[task], passed, self._tally.rows[task], constant)
            for task, constant in constants.items()
        }

    def _try(self, pool: WorkerPool[Catalog], trials: Mapping[str, shortcuts.Trial]) -> shortcuts.Passes:
        """Count, on the workers, the rows of the split that each policy of these trials gets right."""
        passed: shortcuts.Passes = Counter()
        if trials:
            for counts in pool.map(_count_shortcut_passes, (_ShortcutJob(span, trials) for span in self._spans())):
                passed += counts
        return passed

    def _spans(self) -> Iterator[Span]:
        return (span for shard in self._shards for span in spans_of(self._folder.resolve(), shard))


def _count_passes(catalog: Catalog, job: _BaselineJob) -> Counter[tuple[str, str]]:
    """Count, by task and candidate answer, the rows of a span that the answer passes."""
    return baselines.passes(
        catalog.registry, job.candidates, read_span(job.span, baselines.columns_checked(catalog.registry))
    )


def _count_shortcut_passes(catalog: Catalog, job: _ShortcutJob) -> shortcuts.Passes:
    """Count, by task and policy, the rows of a span that the policy gets right."""
    rows = read_span(job.span, (*GRADED_COLUMNS, "task", "problem_id"))
    return shortcuts.count_passes(catalog.registry, job.trials, rows)
