"""Open results folders, each with its summary and its release."""

import contextlib
import itertools
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from graphgauge.core.errors import GraphGaugeError
from graphgauge.dataset.stored import Release
from graphgauge.files.text import read_text

from .store import SUMMARY, climb_of, release_of, results_file
from .summary_format import ClimbFacts, ModelScores, Summary, scores_by_model
from .versions import Versions, conflicts_among, versions_of_results


class Run(NamedTuple):
    """The contents of one results folder, and the release against which they were graded."""

    name: str
    #: The path of `results.parquet`.
    results: Path
    #: Each model's scores, from the summary.
    scores: Mapping[str, ModelScores]
    release: Release
    #: The version of each suite that it has scores on.
    versions: Versions
    climb: ClimbFacts | None = None


def open_runs(folders: Sequence[Path], release: Path | None) -> list[Run]:
    """Open each results folder once, with the release that it records unless another is given.

    A run has its folder's name, or its path where two folders share a name.
    """
    distinct = {folder.resolve(): folder for folder in folders}
    names = [resolved.name for resolved in distinct]
    runs = []
    for folder, name in zip(distinct.values(), names, strict=True):
        run_name = name if names.count(name) == 1 else str(folder)
        results = results_file(folder)
        scores = _read_scores(folder)
        its_release = Release(release or release_of(folder))
        runs.append(Run(run_name, results, scores, its_release, versions_of_results(folder), climb_of(folder)))
    return runs


def difference_in_drawing(runs: Sequence[Run]) -> str | None:
    """Say what keeps some runs from being parts of one whole, as in "seeds: 0 and 1", if anything does.

    A set's score is of its items alone, so its runs join only those of the same set and seed.
    """
    if conflicts := conflicts_among(run.versions for run in runs):
        return f"versions: {' and '.join(conflicts)}"
    sets = list(dict.fromkeys(map(_name_of_set, runs)))
    if len(sets) > 1:
        return f"sets: {' and '.join(name or 'none' for name in sets)}"
    for first, second in itertools.combinations(runs, 2):
        one_seed = first.release.manifest.seed
        other_seed = second.release.manifest.seed
        share_a_suite = first.versions.keys() & second.versions.keys()
        if one_seed != other_seed and (share_a_suite or _name_of_set(first)):
            return f"seeds: {one_seed} and {other_seed}"
    return None


def _name_of_set(run: Run) -> str | None:
    item_set = run.release.manifest.item_set
    return f"{item_set.name}@{item_set.version}" if item_set else None


def _read_scores(folder: Path) -> dict[str, ModelScores]:
    """Read each model's scores from a folder's `summary.json`, and refuse a file that is no summary."""
    with contextlib.suppress(json.JSONDecodeError, KeyError, TypeError):
        summary: Summary = json.loads(read_text(folder / SUMMARY))
        if "skipped" in summary:
            return scores_by_model(summary)
    raise GraphGaugeError(f"{folder / SUMMARY}: it is damaged. Run `validate --out` again.")
