"""Grade every selected item of a release, for every model in a submission.

The replies are sorted into spans of the release, workers grade the spans, and their totals are merged into a summary.
"""

import contextlib
import hashlib
import itertools
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import pyarrow.parquet as pq

from graphgauge.building.selection import Selectors
from graphgauge.core.errors import GraphGaugeError, first_few
from graphgauge.core.registry import Registry
from graphgauge.dataset.parts import take_part
from graphgauge.dataset.shards import check_digest
from graphgauge.dataset.shortcuts import absent_shortcut
from graphgauge.dataset.stored import Release, Split
from graphgauge.files.terminal import progress
from graphgauge.parallel.workers import Workers, scratch_folder, start_workers
from graphgauge.results.store import REPORT, RESULTS, results_writer, write_summary
from graphgauge.results.summary_format import FurtherFacts, ModelScores, RunFacts, SetRunFacts, Summary, scores_by_model
from graphgauge.results.versions import versions_in
from graphgauge.verifiers.sandbox.client import sandbox_works

from .grading_spans import GradedSpan, GradingRules, SpanJob, grade_span
from .submissions.faults import FaultPolicy
from .submissions.reply import Entries
from .submissions.spool import Spool
from .summary import ModelTotals, summary_of

# Grading this many rows takes as long as building one, so a worker pays for itself later.
_GRADED_ROWS_PER_BUILT_ROW = 5


@dataclass(frozen=True)
class Grading:
    """Which items to grade, by which rules, and with which workers."""

    rules: GradingRules
    selectors: Selectors
    workers: Workers = field(default_factory=Workers)
    #: Exactly the items to grade, in place of what the submission and the selectors cover.
    ids: set[str] | None = None
    facts: FurtherFacts = field(default_factory=FurtherFacts)
    #: What the caller knows to be amiss with the replies. It joins each model's warnings.
    warnings: Sequence[str] = ()


class _Scope(NamedTuple):
    """The splits to grade, and the ids to grade in them, or None for all."""

    splits: set[Split]
    ids: set[str] | None


class _RunTotals:
    """What has been found in all the spans so far."""

    def __init__(self, models: Iterable[str], skipped: Counter[str]) -> None:
        self.by_model = {model: ModelTotals() for model in models}
        self.witnesses: set[str] = set()
        self.skipped = skipped
        self.not_selected = 0

    def add(self, graded: GradedSpan) -> None:
        """Add what was found in one more span."""
        for model, totals in graded.totals.items():
            self.by_model[model].merge(totals)
        self.witnesses |= graded.witnesses
        self.skipped.update(graded.skipped)
        self.not_selected += graded.not_selected


def score(release: Release, entries: Entries, grading: Grading, folder: Path | None, out: Path | None) -> Summary:
    """Grade a submission against a release, and return the summary.

    Given a `folder`, which is to become `out`, also write the summary, the results and the report there.
    """
    rules = replace(grading.rules, registry=release.registry_for(grading.rules.registry))
    grading = replace(grading, rules=rules)
    try:
        with scratch_folder(_scratch_parent(folder, grading.workers)) as scratch:
            totals = _grade_submission(release, entries, grading, scratch, folder, out)
    except GraphGaugeError:
        # Damage to the release would otherwise be blamed on the submission.
        release.check_digests()
        raise
    except OSError as error:
        raise GraphGaugeError(
            f"{error.filename or out}: cannot be written ({error.strerror or error}). Free some space."
        ) from None
    summary = summary_of(totals.by_model, totals.witnesses, release, _run_facts(release, grading, totals))
    for scores in scores_by_model(summary).values():
        scores["warnings"] += [*grading.warnings, *_shortcut_warnings(release, grading.rules.registry, scores)]
    if folder:
        # These load DuckDB, which only the report needs.
        from graphgauge.report.page import render_report
        from graphgauge.results.runs import Run

        write_summary(folder, summary)
        models = scores_by_model(summary)
        run = Run(grading.rules.run, folder / RESULTS, models, release, versions_in(summary), summary.get("climb"))
        (folder / REPORT).write_text(render_report([run]), encoding="utf-8")
    return summary


def _shortcut_warnings(release: Release, registry: Registry, scores: ModelScores) -> list[str]:
    """Return a warning if the shortcut's score is unknown because some shortcut is not loaded, and otherwise none."""
    if scores["shortcut"] is not None:
        return []
    tasks = (task for record in release.splits.values() for task in record.tasks.values())
    absent = sorted({name for task in tasks if (name := absent_shortcut(registry, task))})
    if not absent:
        return []
    return [f"the shortcut's score is left out, since {first_few(absent)} is not loaded. Give its file as --plugin."]


def _scratch_parent(folder: Path | None, workers: Workers) -> Path | None:
    """Choose where temporary files go: beside the output, or where a cluster sees them. None is the system's folder."""
    if folder:
        return folder.parent
    return Path() if workers.scheduler else None


def _grade_submission(
    release: Release, entries: Entries, grading: Grading, scratch: Path, folder: Path | None, out: Path | None
) -> _RunTotals:
    """Sort the replies into spans, grade those, and return the totals. Given a `folder`, write the results there."""
    faults = FaultPolicy(grading.rules.skip_invalid)
    spool = Spool(release, scratch)
    spool.fill(entries, faults)
    if not spool.answered_splits:
        raise GraphGaugeError("the submission holds no reply that can be graded. Check the files that you named.")
    scope = _scope_of(spool, grading)
    if _asks_for_code(release, scope):
        sandbox_works()

    jobs = list(_span_jobs(spool, scope, scratch if folder else None))
    totals = _RunTotals(spool.strategy_by_model(), faults.skipped)
    rows_to_read = sum(release.splits[split].rows for split in scope.splits)
    rows_to_grade = len(scope.ids) if scope.ids else rows_to_read
    with (
        start_workers(grading.rules, grading.workers, rows_to_grade // _GRADED_ROWS_PER_BUILT_ROW, scratch) as pool,
        results_writer(folder, release.folder, out or folder) if folder else contextlib.nullcontext() as writer,
        progress("Grading", rows_to_read) as advance,
    ):
        for graded in _checking_digests(release, jobs, pool.map(grade_span, jobs)):
            totals.add(graded)
            _write_parts(writer, graded.parts)
            advance(len(graded.row_digests))
    return totals


def _write_parts(writer: pq.ParquetWriter, parts: Iterable[Path]) -> None:
    """Move the results that a worker left in these files into `results.parquet`."""
    for part in parts:
        writer.write_table(take_part(part))


def _checking_digests(release: Release, jobs: Sequence[SpanJob], spans: Iterator[GradedSpan]) -> Iterator[GradedSpan]:
    """Yield each job's graded span. After a shard's last span, refuse the shard if its rows are not the manifest's."""
    for shard, group in itertools.groupby(jobs, lambda job: job.span.shard):
        shard_jobs = list(group)
        digest = hashlib.sha256()
        for graded in itertools.islice(spans, len(shard_jobs)):
            digest.update(b"".join(graded.row_digests))
            yield graded
        if shard_jobs[0].reads_rows:
            check_digest(release.folder, shard, digest.hexdigest())


def _scope_of(spool: Spool, grading: Grading) -> _Scope:
    """Work out which items to grade. Without selectors, that is all of a set, or of each split that has a reply."""
    release = spool.release
    selectors = grading.selectors
    candidates = _candidate_splits(spool, selectors)
    takes_whole_splits = not grading.ids and selectors.to_json().keys() <= {"split"}
    if takes_whole_splits:
        splits = {(suite, split) for suite, split in candidates if not selectors.splits or split in selectors.splits}
        known_names = {split for _, split in release.splits}
        # Otherwise `select` refuses the selectors, and says why.
        if splits and known_names.issuperset(selectors.splits):
            return _Scope(splits, None)
    ids = grading.ids or release.select(selectors, candidates)
    return _Scope({spool.split_of(number) for number in set(spool.index.span_numbers(ids))}, ids)


def _candidate_splits(spool: Spool, selectors: Selectors) -> set[Split]:
    """Return the splits from which the selectors choose. A set, named ids and named splits reach beyond the replies."""
    if selectors.ids is not None or spool.release.manifest.item_set:
        return set(spool.release.splits)
    if selectors.splits:
        answered_suites = {suite for suite, _ in spool.answered_splits}
        return {(suite, split) for suite, split in spool.release.splits if suite in answered_suites}
    return spool.answered_splits


def _asks_for_code(release: Release, scope: _Scope) -> bool:
    """Tell whether any item to grade asks for a program, which needs the sandbox."""
    rows = release.rows(scope.splits, ["id", "variant"])
    variants = {row["variant"] for row in rows if scope.ids is None or row["id"] in scope.ids}
    try:
        return any(json.loads(variant).get("reply_style") == "code" for variant in variants)
    except (ValueError, AttributeError):
        # The release is damaged. Grading refuses it, and says where.
        return False


def _span_jobs(spool: Spool, scope: _Scope, parts_folder: Path | None) -> Iterator[SpanJob]:
    """Yield a job for each span of the selected splits, and for each span of any other split that has replies."""
    ids_by_span: defaultdict[int, set[str]] = defaultdict(set)
    if scope.ids:
        for identifier, number in zip(scope.ids, spool.index.span_numbers(scope.ids), strict=True):
            ids_by_span[number].add(identifier)
    skills_by_span = _skills_by_span(spool)
    strategies = spool.strategy_by_model()
    for number, (split, span) in enumerate(spool.spans):
        replies = spool.replies_of(number)
        if split in scope.splits:
            ids = None if scope.ids is None else ids_by_span[number]
            tasks = spool.release.splits[split].tasks
            yield SpanJob(span, replies, strategies, tasks, ids, parts_folder, skills_by_span[number])
        elif split in spool.answered_splits:
            yield SpanJob(span, replies, strategies, tasks={}, ids=set(), parts_folder=None)


def _skills_by_span(spool: Spool) -> defaultdict[int, dict[str, str]]:
    """Return, for the number of each span, the skills of its items by their ids."""
    by_span: defaultdict[int, dict[str, str]] = defaultdict(dict)
    if skills := spool.release.skills():
        for identifier, number in zip(skills, spool.index.span_numbers(skills), strict=True):
            by_span[number][identifier] = skills[identifier]
    return by_span


def _run_facts(release: Release, grading: Grading, totals: _RunTotals) -> RunFacts:
    """Return the keys of the summary that describe the run, and are no model's scores."""
    manifest = release.manifest
    return {
        "skipped": dict(totals.skipped),
        "not_selected": totals.not_selected,
        "strict": grading.rules.strict,
        "selectors": grading.selectors.to_json(),
        "release": {"seed": manifest.seed, "suites": {name: suite.version for name, suite in manifest.suites.items()}},
        # Which part of a set was scored is known once the scores are.
        **SetRunFacts(),
        **grading.facts,
    }
