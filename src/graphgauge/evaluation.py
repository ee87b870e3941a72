"""Build a suite, ask a model, and grade its replies, all into one folder."""

import dataclasses
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .core.catalog import Catalog
from .core.errors import GraphGaugeError
from .output import output_folder
from .release.build import build
from .release.manifest import read_manifest
from .release.stored import Release
from .results.scoring import Grading, score
from .results.store import results_files
from .selection import Selectors
from .submissions.read import read_replies
from .submissions.reply import Reply

BASELINE = "baseline"
RELEASE = "release"
REPLIES = "replies.jsonl"


def evaluate(
    catalog: Catalog, suite: str, model: str, out: Path, selectors: Selectors, seed: int, workers: int | None
) -> dict[str, Any]:
    splits = catalog.suites[suite].splits
    if model != BASELINE:
        raise GraphGaugeError(
            f"`eval` runs only the model {BASELINE!r}, not {model!r}. For another, `build` a release, "
            "ask the model its prompts, and `validate` the replies."
        )
    if not selectors.splits and selectors.ids is None:
        if "test" not in splits:
            raise GraphGaugeError(f"{suite} has no split named test. Choose with --split from: {', '.join(splits)}.")
        selectors = dataclasses.replace(selectors, splits=["test"])
    with output_folder(out, f"a run of {BASELINE}", _run_files) as folder:
        build(catalog, [suite], folder / RELEASE, selectors, seed, workers)
        release = Release(folder / RELEASE)
        with (folder / REPLIES).open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(reply.model_dump_json() + "\n" for reply in _baseline_replies(release))
        how = Grading(catalog.registry, Selectors(), out.resolve().name)
        return score(release, read_replies(folder / REPLIES), how, folder)


def _baseline_replies(release: Release) -> Iterator[Reply]:
    """Each task's best constant answer. Neither the prompt nor the graph is read."""
    for key, record in release.splits.items():
        for row in release.rows([key], ["id", "task"]):
            constant = record.tasks[row["task"]].baseline
            yield Reply(id=row["id"], response=constant.reply, model=BASELINE, finish_reason="stop")


def _run_files(folder: Path) -> list[str]:
    try:
        release = [f"{RELEASE}/{name}" for name in read_manifest(folder / RELEASE).files()]
    except GraphGaugeError:
        return []
    results = results_files(folder)
    return [*results, REPLIES, *release] if results else []
