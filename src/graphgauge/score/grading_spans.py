"""Grade one span of a release, in whichever process gets it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from graphgauge.core.answers import answer_from_json
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import SOURCE_FINGERPRINT, Item
from graphgauge.core.registry import Registry
from graphgauge.core.verdict import Verdict
from graphgauge.dataset.manifest import MANIFEST, REBUILD, TaskRecord
from graphgauge.dataset.parts import write_part
from graphgauge.dataset.shards import Span, read_span, row_digest
from graphgauge.grading import grade_item, is_right, step_metrics, unread
from graphgauge.results.store import results_table, verdict_columns

from .submissions.collect import collect
from .submissions.reply import Reply
from .submissions.spool import appended
from .summary import Summary

_ROWS_A_PART = 2_000


@dataclass(frozen=True)
class Rules:
    """How to grade. `run` names the run in the results, and an item with fewer `samples` has the rest missing."""

    registry: Registry
    run: str
    skip_invalid: bool = False
    strict: bool = False
    check_steps: bool = False
    samples: int = 0


class Job(NamedTuple):
    """`ids` is None for all the span's rows, and `parts` is None if no results are kept."""

    span: Span
    tasks: Mapping[str, TaskRecord]
    ids: set[str] | None
    replies: Path
    strategies: Mapping[str, str]
    parts: Path | None


class Graded(NamedTuple):
    digests: bytes
    summaries: dict[str, Summary]
    #: The fingerprints of the witnesses.
    sources: set[str]
    skipped: Counter[str]
    not_selected: int
    parts: list[Path]


def grade_span(rules: Rules, job: Job) -> Graded:
    skipped: Counter[str] = Counter()
    replies = collect(appended(job.replies), job.strategies, rules.skip_invalid, skipped)
    summaries, digests, sources = {model: Summary() for model in replies}, [], set()
    constants = {task: answer_from_json(record.baseline.answer) for task, record in job.tasks.items()}
    results, parts = list[dict[str, Any]](), []
    for row in read_span(job.span) if job.tasks else ():
        digests.append(row_digest(row))
        item = Item(row)
        if SOURCE_FINGERPRINT in row["args"]:
            sources.add(item.args[SOURCE_FINGERPRINT])
        if job.ids is not None and item.id not in job.ids:
            continue
        if row["task"] not in constants:
            raise GraphGaugeError(f"{job.span.folder / MANIFEST}: it does not list the task {row['task']}. {REBUILD}")
        baseline = is_right(rules.registry, item, constants[row["task"]])
        for model, summary in summaries.items():
            given = replies[model].get(item.id, {})
            samples = {
                n: [r for _, r in sorted(given.get(n, {}).items())]
                for n in sorted({*given, *range(rules.samples)} or {0})
            }
            verdicts = [
                [_graded(rules, item, r) for r in own] or [unread(rules.registry, item, "missing")]
                for own in samples.values()
            ]
            summary.add(item, verdicts, baseline)
            if job.parts:
                key = {"run": rules.run, "model": model, "id": item.id}
                results += _results(key, job.strategies[model], samples, verdicts)
        if job.parts and len(results) >= _ROWS_A_PART:
            parts.append(write_part(job.parts, results_table(results)))
            results.clear()
    parts += [write_part(job.parts, results_table(results))] if job.parts and results else []
    answered = {identifier for by_id in replies.values() for identifier in by_id}
    return Graded(
        b"".join(digests), summaries, sources, skipped, 0 if job.ids is None else len(answered - job.ids), parts
    )


def _graded(rules: Rules, item: Item, reply: Reply) -> Verdict:
    if reply.failed and reply.error:
        return unread(rules.registry, item, "error", f"the provider failed: {reply.error}")
    verdict = grade_item(rules.registry, item, reply.response or "", reply.finish_reason, rules.strict)
    if not rules.check_steps or reply.failed:
        return verdict
    return replace(verdict, metrics={**verdict.metrics, **step_metrics(item, reply.response or "")})


def _results(
    key: Mapping[str, str], strategy: str, samples: Mapping[int, Sequence[Reply]], verdicts: Sequence[Sequence[Verdict]]
) -> Iterator[dict[str, Any]]:
    for (sample, replies), own in zip(samples.items(), verdicts, strict=True):
        for at, verdict in enumerate(own):
            row = {**key, "sample": sample, "round": 0, "final": at == len(own) - 1, "strategy": strategy}
            for reply in replies[at : at + 1]:
                row |= {"round": reply.round, "response": reply.response, "finish_reason": reply.finish_reason}
                row["strategy"] = reply.strategy or strategy
            yield row | verdict_columns(verdict)
