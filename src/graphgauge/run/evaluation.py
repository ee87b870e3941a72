"""Take a suite or a release, ask a model, and grade its replies, all into one folder."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from graphgauge.core.errors import GraphGaugeError
from graphgauge.dataset.items import Items, Selection
from graphgauge.files.output import output_folder
from graphgauge.files.terminal import say
from graphgauge.parallel.workers import Workers
from graphgauge.results.store import results_and_release_files, results_files
from graphgauge.results.summary_format import FurtherFacts, Summary, TokenCounts
from graphgauge.score.grading_spans import Rules
from graphgauge.score.scoring import Grading, score
from graphgauge.score.submissions.read import read_replies
from graphgauge.score.submissions.reply import Reply

from .journal import RELEASE, REPLIES, RUN, Journal, run_folder
from .settings import Connection, Settings

BASELINE = "baseline"

_CHARACTERS_A_TOKEN = 2.5


def evaluate(items: Items, settings: Settings, connection: Connection, out: Path) -> Summary:
    if settings.model == BASELINE:
        return _evaluate_baseline(items, settings, out)
    from .asking import ask_all
    from .endpoint import check_reachable
    from .strategies import COLUMNS, Strategies

    settings = settings.model_copy(update={"items": items.description()})
    if not (out / REPLIES).exists():
        check_reachable(connection)
    with run_folder(out, settings):
        journal = Journal(out)
        selection = items.open(out / RELEASE, reuse=(out / RELEASE).exists())
        strategies = Strategies(items.catalog, selection.catalog, settings)
        strategies.survey(selection.release.rows(selection.splits, COLUMNS), selection.ids)
        decoding = settings.decoding.by_suite(selection)
        ask_all(selection.rows(), len(selection.ids), strategies, decoding, settings, connection, journal)
        for cause, count in Counter(journal.failures.values()).most_common(3):
            say(f"Warning: {count:,} failed ({cause}). Run the command again to retry.", aside=True)
        tokens = TokenCounts(prompt=journal.tokens["prompt"], completion=journal.tokens["completion"])
        facts = FurtherFacts(tokens=tokens, decoding=decoding, samples=settings.samples)
        rules = Rules(items.catalog.registry, out.resolve().name, samples=settings.samples)
        how = Grading(rules, selection.selectors, Workers(items.workers), selection.ids, facts)
        with tempfile.TemporaryDirectory(dir=out, prefix=".") as stage:
            summary = score(selection.release, read_replies(out / REPLIES), how, Path(stage), out)
            for path in list(Path(stage).iterdir()):
                path.replace(out / path.name)
    return summary


def dry_run(items: Items, settings: Settings) -> dict[str, int]:
    """The size of the job, estimated from some of its rows."""
    count, rows = items.preview()
    scale = count * settings.samples / max(len(rows), 1)
    further = {"iterative": settings.rounds, "dpr": 1 + 3 * settings.python_tool, "dpr-short": 1}
    characters = sum(len(row["prompt"]) + len(row["system"] or "") for row in rows)
    return {
        "items": count,
        "requests": count * settings.samples,
        "most_requests": count * settings.samples * (1 + further.get(settings.strategy, 0)),
        "prompt_tokens": round(characters * scale / _CHARACTERS_A_TOKEN),
        "pictures": round(sum(bool(row["image"]) + bool(row["example_image"]) for row in rows) * scale),
    }


def _evaluate_baseline(items: Items, settings: Settings, out: Path) -> Summary:
    if settings != Settings(model=BASELINE):
        raise GraphGaugeError(
            f"{BASELINE} gives one fixed answer, so it takes no strategy, samples or decoding settings."
        )
    with output_folder(out, f"a run of {BASELINE}", _baseline_files) as folder:
        selection = items.open(folder / RELEASE)
        with (folder / REPLIES).open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(reply.model_dump_json() + "\n" for reply in _baseline_replies(selection))
        rules = Rules(items.catalog.registry, out.resolve().name)
        how = Grading(rules, selection.selectors, Workers(items.workers), selection.ids)
        return score(selection.release, read_replies(folder / REPLIES), how, folder, out if items.release else folder)


def _baseline_replies(selection: Selection) -> Iterator[Reply]:
    """Each task's best constant answer. Neither the prompt nor the graph is read."""
    for key, record in selection.release.splits.items():
        for row in selection.release.rows([key], ["id", "task"]):
            if row["id"] in selection.ids:
                constant = record.tasks[row["task"]].baseline
                yield Reply(id=row["id"], response=constant.reply, model=BASELINE, finish_reason="stop")


def _baseline_files(folder: Path) -> list[str]:
    """A model's replies were paid for, so its run is never replaced."""
    results = results_files(folder)
    if not results or (folder / RUN).exists() or not (folder / REPLIES).exists():
        return []
    with (folder / REPLIES).open("rb") as replies:
        if f'"model":"{BASELINE}"'.encode() not in replies.readline():
            return []
    return [*results_and_release_files(folder), REPLIES]
