"""Grade the replies to one span of a release, in whichever process gets it. A span is a run of rows in one shard."""

import contextlib
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from graphgauge.core.answers import answer_from_json
from graphgauge.core.batching import batches_within
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import SOURCE_FINGERPRINT, Item
from graphgauge.core.registry import Registry
from graphgauge.core.verdict import Verdict
from graphgauge.dataset.baselines import constant_is_right
from graphgauge.dataset.manifest import MANIFEST, REBUILD, TaskRecord
from graphgauge.dataset.parts import write_part
from graphgauge.dataset.shards import Span, read_span, row_digest
from graphgauge.dataset.shortcuts import Replay
from graphgauge.grading import grade_item, step_metrics, unread
from graphgauge.results.store import Result, results_table

from .submissions.collect import ItemReplies, collect_replies
from .submissions.faults import FaultPolicy
from .submissions.reply import Reply, storable
from .submissions.reply_file import OpenReplies, ReplyFile
from .submissions.scratch_file import BATCH_CHARACTERS, BATCH_REPLIES
from .summary import ModelTotals
from .totals import CheapOutcome


@dataclass(frozen=True)
class GradingRules:
    """How to grade a reply. Every span is graded by the same rules."""

    registry: Registry
    #: The name of the run, for the results.
    run: str
    skip_invalid: bool = False
    strict: bool = False
    check_steps: bool = False
    #: How many samples were asked for. An item with fewer has the rest missing.
    samples: int = 0


class SpanJob(NamedTuple):
    """One span to grade, with the replies to its items."""

    span: Span
    replies: ReplyFile
    #: Every model in the submission, with the strategy by which it was asked.
    strategy_by_model: Mapping[str, str]
    #: The manifest's record of each task in the span's split. It is empty if that split is not selected.
    tasks: Mapping[str, TaskRecord]
    #: The ids to grade, or None for all.
    ids: set[str] | None
    #: Where to leave the results, or None if they are not kept.
    parts_folder: Path | None
    #: The skill of each of the span's items, by its id. It is empty outside a set.
    skills: Mapping[str, str] = {}

    @property
    def reads_rows(self) -> bool:
        """Whether the span's split is selected. If not, its replies are only checked and counted."""
        return bool(self.tasks)


@dataclass
class GradedSpan:
    """What grading a span gives."""

    totals: dict[str, ModelTotals]
    #: How many invalid replies were skipped, by kind.
    skipped: Counter[str]
    #: How many items have replies but are not selected.
    not_selected: int = 0
    #: The digest of each row that was read, by which the shard is checked.
    row_digests: list[bytes] = field(default_factory=list)
    #: The fingerprints of the witnesses: the known right answers of items that ask for a graph or a molecule.
    witnesses: set[str] = field(default_factory=set)
    #: The files that hold the results, in order.
    parts: list[Path] = field(default_factory=list)


class _GradedSample(NamedTuple):
    """The replies of one sample in the order of their rounds, and their verdicts. A missing sample has one verdict."""

    number: int
    replies: list[Reply]
    verdicts: list[Verdict]


def grade_span(rules: GradingRules, job: SpanJob) -> GradedSpan:
    """Grade every model on every selected item of a span, and write the results in parts if they are kept.

    Only the replies to one item and the results of one part are in memory at a time.
    """
    faults = FaultPolicy(rules.skip_invalid)
    graded = GradedSpan({model: ModelTotals() for model in job.strategy_by_model}, faults.skipped)
    with contextlib.closing(job.replies.open()) as replies:
        if job.reads_rows:
            results = _grade_rows(rules, job, replies, faults, graded)
            for part in batches_within(results, BATCH_REPLIES, _characters_in, BATCH_CHARACTERS):
                if job.parts_folder:
                    graded.parts.append(write_part(job.parts_folder, results_table(part)))
        # The replies to items that are not selected are only checked and counted.
        for identifier in replies.ids_left():
            collect_replies(replies.take(identifier), job.strategy_by_model, faults)
            graded.not_selected += 1
    return graded


def _characters_in(result: Result) -> int:
    return len(result.response or "") + len(result.reasoning or "")


def _grade_rows(
    rules: GradingRules, job: SpanJob, replies: OpenReplies, faults: FaultPolicy, graded: GradedSpan
) -> Iterator[Result]:
    """Grade the selected rows of a span and count them in `graded`. Yield their results, if those are kept."""
    baseline_answers = {task: answer_from_json(record.baseline.answer) for task, record in job.tasks.items()}
    replay = Replay(rules.registry)
    for row in read_span(job.span):
        graded.row_digests.append(row_digest(row))
        item = Item(row)
        # The search of the text spares most rows the decoding of their arguments.
        if SOURCE_FINGERPRINT in row["args"]:
            graded.witnesses.add(item.args[SOURCE_FINGERPRINT])
        if job.ids is not None and item.id not in job.ids:
            continue
        if item.task not in baseline_answers:
            raise GraphGaugeError(f"{job.span.folder / MANIFEST}: it does not list the task {item.task}. {REBUILD}")
        task = job.tasks[item.task]
        baseline_correct = constant_is_right(rules.registry, item, baseline_answers[item.task], task.baseline.reply)
        cheap = CheapOutcome(baseline_correct, replay.best_is_right(task, item, baseline_correct))
        replies_by_model = collect_replies(replies.take(item.id), job.strategy_by_model, faults)
        for model, strategy in job.strategy_by_model.items():
            samples = _grade_samples(rules, item, replies_by_model[model])
            totals = graded.totals[model]
            totals.add(item, [sample.verdicts for sample in samples], cheap, job.skills.get(item.id))
            for sample in samples:
                if sample.replies:
                    totals.unanswered.add(sample.replies[-1])
                if job.parts_folder:
                    yield from _results_of(rules.run, model, strategy, item.id, sample, cheap)


def _grade_samples(rules: GradingRules, item: Item, replies: ItemReplies) -> list[_GradedSample]:
    """Grade each round of each of one model's samples of an item. An item without replies has one missing sample."""
    numbers = sorted({*replies, *range(rules.samples)}) or [0]
    samples = []
    for number in numbers:
        if rounds := replies.get(number):
            in_order = [rounds[round_number] for round_number in sorted(rounds)]
            samples.append(_GradedSample(number, in_order, [_grade_reply(rules, item, reply) for reply in in_order]))
        else:
            samples.append(_GradedSample(number, [], [unread(rules.registry, item, "missing")]))
    return samples


def _grade_reply(rules: GradingRules, item: Item, reply: Reply) -> Verdict:
    """Grade one reply, and its reasoning steps too if the rules ask for that."""
    if reply.failed and reply.error:
        return unread(rules.registry, item, "error", f"the provider failed: {storable(reply.error)}")
    text = reply.response or ""
    verdict = grade_item(rules.registry, item, text, reply.finish_reason, rules.strict)
    if not rules.check_steps or reply.failed:
        return verdict
    return replace(verdict, metrics={**verdict.metrics, **step_metrics(item, text)})


def _results_of(
    run: str, model: str, strategy: str, item_id: str, sample: _GradedSample, cheap: CheapOutcome
) -> Iterator[Result]:
    """Yield a row of the results for each round of a sample. `strategy` is for the replies that name none."""
    replies = sample.replies or [Reply(id=item_id, response=None)]
    for reply, verdict in zip(replies, sample.verdicts, strict=True):
        yield Result(
            run=run,
            model=model,
            id=item_id,
            sample=sample.number,
            round=reply.round,
            final=reply is replies[-1],
            strategy=reply.strategy or strategy,
            response=reply.response and storable(reply.response),
            finish_reason=reply.finish_reason,
            verdict=verdict,
            reasoning=reply.reasoning and storable(reply.reasoning),
            usage=reply.usage,
            served_model=reply.served_model and storable(reply.served_model),
            baseline_correct=cheap.baseline,
            shortcut_correct=cheap.shortcut,
        )
