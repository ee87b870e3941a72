"""Grade every selected item of a release, for every model in a submission."""

import contextlib
import hashlib
import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from graphgauge.building.selection import Selectors
from graphgauge.core.errors import GraphGaugeError
from graphgauge.dataset.parts import take_part
from graphgauge.dataset.shards import check_digest
from graphgauge.dataset.stored import Release, Split
from graphgauge.files.terminal import progress
from graphgauge.parallel.workers import Workers, scratch_folder, start_workers
from graphgauge.results.store import REPORT, RESULTS, results_writer, write_summary
from graphgauge.verifiers.sandbox.client import sandbox_works

from .grading_spans import Job, Rules, grade_span
from .submissions.spool import Entries, Spool
from .summary import Summary, summary_object

# Grading a row takes less than building one, so a worker pays for itself later.
_ROWS_FOR_ONE_BUILT = 5


@dataclass(frozen=True)
class Grading:
    rules: Rules
    selectors: Selectors
    workers: Workers = field(default_factory=Workers)
    #: In place of what the submission and the selectors cover.
    ids: set[str] | None = None
    #: Further keys of the summary.
    facts: Mapping[str, Any] = field(default_factory=dict)


def score(release: Release, entries: Entries, how: Grading, folder: Path | None, out: Path | None) -> dict[str, Any]:
    """Return the summary. With a folder, which is to become `out`, also write it, the results and the report there."""
    try:
        with scratch_folder(folder.parent if folder else Path() if how.workers.scheduler else None) as scratch:
            result = _summary(release, entries, how, scratch, folder, out)
    except GraphGaugeError:
        # Damage to the release would otherwise be blamed on the submission.
        release.check_digests()
        raise
    except OSError as error:
        raise GraphGaugeError(
            f"{error.filename or out}: cannot be written ({error.strerror or error}). Free some space."
        ) from None
    if folder:
        from graphgauge.report.page import page
        from graphgauge.report.runs import Run

        write_summary(folder, result)
        (folder / REPORT).write_text(page([Run(how.rules.run, folder / RESULTS, result, release)]), encoding="utf-8")
    return result


def _summary(
    release: Release, entries: Entries, how: Grading, scratch: Path, folder: Path | None, out: Path | None
) -> dict[str, Any]:
    spool = Spool(release, scratch)
    spool.take(entries, how.rules.skip_invalid)
    if not spool.touched:
        raise GraphGaugeError("the submission holds no reply that can be graded. Check the files that you named.")
    splits, chosen = _selected(release, spool, how)
    total = sum(release.splits[key].rows for key in splits)
    if any(
        '"reply_style":"code"' in r["variant"] and (chosen is None or r["id"] in chosen)
        for r in release.rows(splits, ["id", "variant"])
    ):
        sandbox_works()
    jobs = list(_jobs(spool, splits, chosen, scratch if folder else None))
    summaries, sources, not_selected = {model: Summary() for model in sorted(spool.models)}, set(), 0
    writer: Any
    with (
        start_workers(how.rules, how.workers, len(chosen or range(total)) // _ROWS_FOR_ONE_BUILT, scratch) as pool,
        results_writer(folder, release.folder, out or folder) if folder else contextlib.nullcontext() as writer,
        progress("Grading", total) as advance,
    ):
        done = zip(jobs, pool.map(grade_span, jobs), strict=True)
        for (shard, is_read), own in itertools.groupby(done, lambda pair: (pair[0].span.shard, bool(pair[0].tasks))):
            digest = hashlib.sha256()
            for _, graded in own:
                digest.update(graded.digests)
                for model, summary in graded.summaries.items():
                    summaries[model].merge(summary)
                sources |= graded.sources
                spool.skipped.update(graded.skipped)
                not_selected += graded.not_selected
                for part in graded.parts:
                    writer.write_table(take_part(part))
                advance(len(graded.digests) // digest.digest_size)
            if is_read:
                check_digest(release.folder, shard, digest.hexdigest())
    manifest = release.manifest
    facts = {
        "skipped": dict(spool.skipped),
        "not_selected": not_selected,
        "strict": how.rules.strict,
        "selectors": how.selectors.to_json(),
        "release": {"seed": manifest.seed, "suites": {name: s.version for name, s in manifest.suites.items()}},
    }
    return summary_object(summaries, sources, facts | dict(how.facts))


def _selected(release: Release, spool: Spool, how: Grading) -> tuple[set[Split], set[str] | None]:
    """The splits, and the ids in them unless it is all. Without selectors, the splits that the submission touches."""
    selectors, covered = how.selectors, spool.touched
    if selectors.ids is not None:
        covered = set(release.splits)
    elif selectors.splits:
        covered = {key for key in release.splits if key[0] in {suite for suite, _ in covered}}
    if not how.ids and set(selectors.to_json()) <= {"split"}:
        wanted = {key for key in covered if key[1] in (selectors.splits or [key[1]])}
        if wanted and {split for _, split in release.splits}.issuperset(selectors.splits):
            return wanted, None
    chosen = how.ids or release.select(selectors, covered)
    return {spool.spans[number][0] for number in set(spool.numbers(chosen))}, chosen


def _jobs(spool: Spool, splits: set[Split], chosen: set[str] | None, parts: Path | None) -> Iterator[Job]:
    """A span outside the splits gets no tasks. Its rows are not read, and its replies are only checked and counted."""
    ids: dict[int, set[str]] = defaultdict(set)
    for identifier, number in zip(chosen or (), spool.numbers(chosen or ()), strict=True):
        ids[number].add(identifier)
    strategies = {model: spool.strategies.get(model, "direct") for model in sorted(spool.models)}
    for number, (key, span) in enumerate(spool.spans):
        if key in splits:
            own = None if chosen is None else ids[number]
            yield Job(span, spool.release.splits[key].tasks, own, spool.path(number), strategies, parts)
        elif key in spool.touched:
            yield Job(span, {}, set(), spool.path(number), strategies, None)
