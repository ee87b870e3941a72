"""Grade every selected item of a release, for every model in a submission."""

import contextlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..core.answers import answer_from_json
from ..core.errors import GraphGaugeError
from ..core.item import SOURCE_FINGERPRINT, Item
from ..core.registry import Registry
from ..core.terminal import progress
from ..core.verdict import Verdict
from ..grading import grade_item, is_right, step_metrics, unread
from ..records import Fault
from ..release.manifest import MANIFEST, REBUILD
from ..release.stored import Release, Split
from ..selection import Selectors
from ..submissions.collect import Submission, collect
from ..submissions.reply import Reply
from .store import REPORT, RESULTS, results_writer, verdict_columns, write_summary
from .summary import Summary, summary_object

_OF_A_REPLY = {"round", "strategy", "response", "finish_reason"}
_FINGERPRINT = re.compile(rf'"{SOURCE_FINGERPRINT}":"(\w+)"')


@dataclass(frozen=True)
class Grading:
    """How to grade. `run` names the run in the stored results."""

    registry: Registry
    selectors: Selectors
    run: str
    skip_invalid: bool = False
    strict: bool = False
    check_steps: bool = False
    #: In place of what the submission and the selectors cover.
    ids: set[str] | None = None
    #: Further keys of the summary. With `samples`, an item that has fewer has the others missing.
    facts: Mapping[str, Any] = field(default_factory=dict)


def score(
    release: Release, entries: Iterable[tuple[str, Reply] | Fault], how: Grading, folder: Path | None, out: Path | None
) -> dict[str, Any]:
    """Return the summary. With a folder, which is to become `out`, also write it, the results and the report there."""
    index = release.index()
    try:
        submission = collect(entries, index, how.skip_invalid)
    except GraphGaugeError:
        # Ids that are damaged in the release would otherwise be blamed on the submission.
        release.check_digests()
        raise
    if not submission.replies:
        raise GraphGaugeError("the submission holds no reply that can be graded. Check the files that you named.")
    chosen = how.ids or release.select(how.selectors, _covered(release, index, submission, how.selectors))
    sources = _prepare(release, {index[identifier] for identifier in chosen}, chosen, how.registry)
    summaries = [Summary(model, sources) for model in sorted(submission.replies)]
    with (
        results_writer(folder, release.folder, out or folder) if folder else contextlib.nullcontext() as store,
        progress("Grading", len(chosen)) as advance,
    ):
        for row in release.rows({index[identifier] for identifier in chosen}):
            if row["id"] not in chosen:
                continue
            item = Item(row)
            baseline = is_right(how.registry, item, _constant(release, index[item.id], row["task"]))
            for summary in summaries:
                verdicts = []
                samples = submission.replies[summary.model].get(item.id) or {}
                for sample in sorted({*samples, *range(how.facts.get("samples", 0))}) or [0]:
                    replies: list[Reply | None] = [reply for _, reply in sorted(samples.get(sample, {}).items())] or [
                        None
                    ]
                    verdicts.append([_graded(how, item, reply) for reply in replies])
                    for reply, verdict in zip(replies, verdicts[-1], strict=True):
                        key = {"run": how.run, "model": summary.model, "id": item.id, "sample": sample}
                        given: dict[str, Any] = reply.model_dump(include=_OF_A_REPLY) if reply else {"round": 0}
                        given["strategy"] = given.get("strategy") or submission.strategies.get(summary.model, "direct")
                        if store:
                            store(key | given | {"final": reply is replies[-1]} | verdict_columns(verdict))
                summary.add(item, verdicts, baseline)
            advance(1)
    manifest = release.manifest
    facts = {
        "skipped": dict(submission.skipped),
        "not_selected": len(submission.ids() - chosen),
        "strict": how.strict,
        "selectors": how.selectors.to_json(),
        "release": {"seed": manifest.seed, "suites": {name: s.version for name, s in manifest.suites.items()}},
    }
    result = summary_object(summaries, facts | dict(how.facts))
    if folder:
        from ..reporting.page import page
        from ..reporting.runs import Run

        write_summary(folder, result)
        (folder / REPORT).write_text(page([Run(how.run, folder / RESULTS, result, release)]), encoding="utf-8")
    return result


def _graded(how: Grading, item: Item, reply: Reply | None) -> Verdict:
    if reply is None:
        return unread(item, "missing")
    if reply.failed and reply.error:
        return unread(item, "error", f"the provider failed: {reply.error}")
    verdict = grade_item(how.registry, item, reply.response or "", reply.finish_reason, how.strict)
    if not how.check_steps or reply.failed:
        return verdict
    return replace(verdict, metrics={**verdict.metrics, **step_metrics(how.registry, item, reply.response or "")})


def _prepare(release: Release, splits: set[Split], chosen: set[str], registry: Registry) -> set[str]:
    """Stop now if code is to be run and cannot be. Return the fingerprints of all the witnesses of the splits."""
    sources, runs_code = set(), False
    for row in release.rows(splits, ["id", "variant", "args"]):
        runs_code = runs_code or ('"reply_style":"code"' in row["variant"] and row["id"] in chosen)
        if found := _FINGERPRINT.search(row["args"]):
            sources.add(found[1])
    if runs_code:
        registry.get("precondition", "code")()
    return sources


def _covered(release: Release, index: dict[str, Split], submission: Submission, selectors: Selectors) -> set[Split]:
    """The splits that the submission touches, unless the selectors name others."""
    if selectors.ids is not None:
        return set(release.splits)
    touched = {index[identifier] for identifier in submission.ids()}
    suites = {suite for suite, _ in touched}
    return {key for key in release.splits if key[0] in suites} if selectors.splits else touched


def _constant(release: Release, split: Split, task: str) -> Any:
    record = release.splits[split].tasks.get(task)
    if record is None:
        raise GraphGaugeError(f"{release.folder / MANIFEST}: it does not list the task {task}. {REBUILD}")
    return answer_from_json(record.baseline.answer)
