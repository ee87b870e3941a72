"""Write one split of a release, and work out what the manifest records of it."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.parallel.workers import WorkerPool

from . import baselines
from .manifest import SAMPLED_PROBLEMS, Baseline, Shard, SplitRecord, TaskRecord
from .parts import take_part
from .row_jobs import JobResult, RowSummary
from .shards import RowBatch, Span, read_span, spans_of, write_split


class _BaselineJob(NamedTuple):
    """Some rows, and the constant answers to try on them."""

    span: Span
    candidates: baselines.Candidates


class SplitWriter:
    """Writes a split's shards into a release's folder. Call `write` once, and then `record`."""

    def __init__(self, folder: Path, suite: str, split: str) -> None:
        self.suite = suite
        self.split = split
        self._folder = folder
        self._shards: list[Shard] = []
        self._tally = baselines.Tally()
        self._digest = hashlib.sha256()
        # For each task, the joined digests of the rows of each of its first problems, by the problem's stem.
        self._samples: dict[str, dict[str, bytes]] = defaultdict(dict)

    def write(self, results: Iterable[JobResult]) -> None:
        """Write the rows of all the split's jobs to its shards, counting and hashing them on the way."""
        self._shards = write_split(self._folder, self.suite, self.split, map(self._take_rows, results))

    def record(self, catalog: Catalog, pool: WorkerPool[Catalog]) -> SplitRecord:
        """Return the manifest's record of the split. The workers read its shards again to find the baselines."""
        best = self._best_constant_answers(catalog, pool)
        tasks = {}
        for task, rows in self._tally.rows.items():
            has_solver = getattr(catalog.tasks[task], "solver", None)
            tasks[task] = TaskRecord(
                rows=rows,
                baseline=best[task],
                label_implementations=2 if has_solver else 1,
                sample_digest=hashlib.sha256(b"".join(self._samples[task].values())).hexdigest(),
            )
        return SplitRecord(
            rows=self._tally.rows.total(), digest=self._digest.hexdigest(), shards=self._shards, tasks=tasks
        )

    def _take_rows(self, result: JobResult) -> RowBatch:
        """Count a job's rows, and return them from the file in which its worker left them."""
        for summary in result.summaries:
            self._count(summary)
        return RowBatch(take_part(result.table_file), [summary.digest for summary in result.summaries])

    def _count(self, row: RowSummary) -> None:
        """Add a row to the tally of answers and to the digests."""
        self._tally.add(row.baseline_note)
        self._digest.update(row.digest)
        sample = self._samples[row.task]
        if row.stem in sample:
            sample[row.stem] += row.digest
        elif len(sample) < SAMPLED_PROBLEMS:
            sample[row.stem] = row.digest

    def _best_constant_answers(self, catalog: Catalog, pool: WorkerPool[Catalog]) -> dict[str, Baseline]:
        """Return for each task the candidate answer that passes most of its rows."""
        candidates = baselines.candidates(catalog, self.suite, self.split, self._tally)
        spans = (span for shard in self._shards for span in spans_of(self._folder.resolve(), shard))
        passes: Counter[tuple[str, str]] = Counter()
        for counts in pool.map(_count_passes, (_BaselineJob(span, candidates) for span in spans)):
            passes += counts
        return baselines.best_of(candidates, passes, self._tally.rows)


def _count_passes(catalog: Catalog, job: _BaselineJob) -> Counter[tuple[str, str]]:
    """Count, by task and candidate answer, the rows of a span that the answer passes."""
    return baselines.passes(
        catalog.registry, job.candidates, read_span(job.span, baselines.columns_checked(catalog.registry))
    )
