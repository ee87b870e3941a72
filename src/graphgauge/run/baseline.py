"""The model `baseline`, which needs no server: it gives each task's best constant answer."""

from collections.abc import Iterator
from pathlib import Path

from graphgauge.core.errors import GraphGaugeError
from graphgauge.dataset.items import Items, Selection
from graphgauge.files.output import output_folder
from graphgauge.parallel.workers import Workers
from graphgauge.results.store import results_and_release_files, results_files
from graphgauge.results.summary_format import Summary
from graphgauge.score.grading_spans import GradingRules
from graphgauge.score.scoring import Grading, score
from graphgauge.score.submissions.read import read_replies
from graphgauge.score.submissions.reply import Reply

from .folder import RELEASE, SETTINGS
from .journal import REPLIES
from .settings import Settings

BASELINE = "baseline"


def evaluate_baseline(items: Items, settings: Settings, out: Path) -> Summary:
    """Write and grade the baseline's replies in `out`, replacing any earlier run of it, and return the summary."""
    if settings != Settings(model=BASELINE):
        raise GraphGaugeError(
            f"{BASELINE} gives one fixed answer, so it takes no strategy, samples or decoding settings."
        )
    with output_folder(out, f"a run of {BASELINE}", _replaceable_files) as folder:
        selection = items.open(folder / RELEASE)
        with (folder / REPLIES).open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(reply.model_dump_json() + "\n" for reply in _constant_replies(selection))
        rules = GradingRules(items.catalog.registry, out.resolve().name)
        grading = Grading(rules, selection.selectors, Workers(items.workers), selection.ids)
        # The summary gives the path from here to the release, and a release that was just built moves with `folder`.
        start_of_path = out if items.release else folder
        return score(selection.release, read_replies(folder / REPLIES), grading, folder, start_of_path)


def _constant_replies(selection: Selection) -> Iterator[Reply]:
    """Yield its task's best constant answer for each selected item. Neither the prompt nor the graph is read."""
    for split, record in selection.release.splits.items():
        for row in selection.release.rows([split], ["id", "task"]):
            if row["id"] in selection.ids:
                constant = record.tasks[row["task"]].baseline
                yield Reply(id=row["id"], response=constant.reply, model=BASELINE, finish_reason="stop")


def _replaceable_files(folder: Path) -> list[str]:
    """List the files of an earlier run of the baseline. A model's replies were paid for, so its run has none."""
    if not results_files(folder) or (folder / SETTINGS).exists() or not _is_by_the_baseline(folder / REPLIES):
        return []
    return [*results_and_release_files(folder), REPLIES]


def _is_by_the_baseline(replies: Path) -> bool:
    """Tell whether a file of replies exists, and starts with one from the baseline."""
    try:
        with replies.open("rb") as file:
            return Reply.model_validate_json(file.readline()).model == BASELINE
    except (FileNotFoundError, ValueError):
        return False
