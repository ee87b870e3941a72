"""Compare one side with others, on the problems that each pair of sides has in common."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypedDict

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.terminal import one_line, say
from graphgauge.results.graded import Graded, open_graded
from graphgauge.results.metrics import Metric, find_metric
from graphgauge.results.runs import open_runs
from graphgauge.results.task_names import SuiteTask, task_names
from graphgauge.results.versions import conflicts_among

from .differences import Difference, differences_of
from .filters import Condition
from .means import is_a_mean, measure_means
from .pairing import Unpaired, count_reworded, count_unanswered, create_pairs, create_verdicts
from .pairs import Measured
from .side_text import split_side
from .sides import Side, find_side, find_sides
from .wholes import measure_wholes

FORMAT_VERSION = 1


class SuiteDifference(Difference):
    """The difference on one suite, and on each of its tasks by their plain names."""

    by_task: dict[str, Difference]


class Headline(TypedDict, total=False):
    """What a comparison has only on a set, or only on several suites."""

    #: The set's name and the part that the pairs cover, such as "gauge (5 of 6 skills: no see)".
    title: str
    #: The seed with which the set was built.
    seed: int
    mean_of_suites: Difference


class Comparison(Difference, Headline):
    """What `compare --json` prints for one side against A. Its own figures are on all the pairs."""

    format_version: int
    metric: str
    sides: dict[str, str]
    #: Each side's model, with any strategy, as the report names it.
    labels: dict[str, str]
    #: How many problems, or variants of problems, only one side has. They are left out.
    only_a: int
    only_b: int
    #: How many pairs are left out because a side lacks the metric there.
    left_out: int
    #: For each side, in how many pairs it lacks a reply or has a failed request.
    unanswered: dict[str, int]
    by_suite: dict[str, SuiteDifference]
    by_skill: dict[str, Difference]
    #: A task that several of the suites have is `suite/task`.
    by_task: dict[str, Difference]


class _Match(NamedTuple):
    """One side measured against A, before the correction."""

    b: Side
    unpaired: Unpaired
    unanswered: dict[str, int]
    measured: Measured
    title: str | None


def compare(a: str, others: Sequence[str], release: Path | None, metric_name: str = "accuracy") -> list[Comparison]:
    """Return each other side's paired difference from A, corrected for the number of comparisons.

    A side is a results folder, or several joined by `+`, perhaps followed by filters as in `:KEY=VALUE,KEY=VALUE`.
    One of the others that holds several models stands for each of them but A.
    """
    metric = find_metric(metric_name)
    folders = [folder for text in (a, *others) for folder in split_side(text)[0]]
    with open_graded(open_runs(folders, release)) as graded:
        side_a = find_side(graded, a, metric)
        # A shell's `compare runs/a runs/*` names A again.
        texts = [text for text in others if text.rstrip("/") != a.rstrip("/")] or others
        rivals = [side for text in texts for side in _rivals_in(graded, text, side_a, metric)]
        for side in rivals:
            _check_versions(side_a, side)
            _check_both_name_what_to_count(side_a, side)
        if metric.method != "horizon":
            _warn_of_climbs(side_a, rivals)
        create_verdicts(graded, "a", side_a, metric)
        matches = [_match(graded, side_a, side, metric) for side in rivals]
    return _corrected(side_a, matches, metric)


def _rivals_in(graded: Graded, text: str, a: Side, metric: Metric) -> list[Side]:
    """List the sides that a text stands for. Where those are several models, A is not among them."""
    sides = find_sides(graded, text, metric)
    if len(sides) == 1:
        return sides
    return [side for side in sides if not side.is_same_as(a)]


def _check_versions(a: Side, b: Side) -> None:
    """Refuse two versions of one suite."""
    if conflicts := conflicts_among([a.versions, b.versions]):
        raise GraphGaugeError(
            f"{a.text} and {b.text} are of different versions: {' and '.join(conflicts)}. "
            f"Run both on one of them, as in `graphgauge eval {conflicts[-1]}`."
        )


def _check_both_name_what_to_count(a: Side, b: Side) -> None:
    """Refuse a status or a kind of error on one side alone, since the other would then count all its replies."""
    counting_all = [side for side in (a, b) if side.counted == Condition()]
    if len(counting_all) == 1:
        raise GraphGaugeError(
            f"{one_line(counting_all[0].text)}: it names no status or error_kind, so all its replies would count. "
            "Give both sides one, as in runs/a:status=truncated runs/b:status=truncated."
        )


def _warn_of_climbs(a: Side, rivals: Sequence[Side]) -> None:
    """Warn of each side that is a climb, since the pairs then stop at the size where it gave out."""
    named = [("A", a), *(("B" if len(rivals) == 1 else one_line(side.text), side) for side in rivals)]
    for name, side in named:
        if any(run.climb and run.climb["not_asked"] for run in side.runs):
            say(
                f"Warning: {name} is a climb, so the pairs lack the sizes that it did not reach, and any lead that "
                "the other has there. --metric horizon compares their horizons.",
                aside=True,
            )


def _match(graded: Graded, a: Side, b: Side, metric: Metric) -> _Match:
    """Pair one side with A, whose verdicts are ready, and measure the pairs."""
    item_set = a.item_set or b.item_set
    if item_set and metric.method == "horizon":
        raise GraphGaugeError(f"{item_set.name} has no horizon, since its sizes differ in their tasks. Run `ladder`.")
    create_verdicts(graded, "b", b, metric)
    unpaired = create_pairs(graded.db, a, b)
    unanswered = {letter: count_unanswered(graded.db, letter) for letter in "ab"}
    if reworded := count_reworded(graded.db):
        say(f"Warning: {reworded:,} items have another prompt on each side, by other specs or seeds.", aside=True)
    measured = measure_means(graded.db, metric) if is_a_mean(metric) else measure_wholes(graded, metric)
    if measured is None:
        remedy = metric.remedy or "`graphgauge table --metric` shows which results have it."
        if metric.method == "horizon":
            remedy += " Each side's accuracy must cross a half within them."
        raise GraphGaugeError(f"{a.text} and {b.text} have no pairs on which both have {metric.name}. {remedy}")
    counts = {skill: paired.pairs for skill, paired in measured.by_skill.items()}
    is_of_the_set = sum(counts.values()) == measured.overall.pairs
    return _Match(b, unpaired, unanswered, measured, item_set.title(counts) if item_set and is_of_the_set else None)


def _corrected(a: Side, matches: Sequence[_Match], metric: Metric) -> list[Comparison]:
    """Return the comparisons. Each kind of row is one family, over all the sides that are compared with A."""
    measured = [match.measured for match in matches]
    overall = differences_of([{"": one.overall} for one in measured])
    means = differences_of([{"": one.mean_of_suites or one.overall} for one in measured])
    by_suite = differences_of([one.by_suite for one in measured])
    by_skill = differences_of([one.by_skill for one in measured])
    by_task = differences_of([one.by_task for one in measured])
    comparisons = []
    for at, match in enumerate(matches):
        item_set = a.item_set or match.b.item_set
        skills = item_set.sizes if item_set else {}
        headline = Headline()
        if match.title:
            headline["title"] = match.title
            headline["seed"] = (a if a.item_set else match.b).runs[0].release.manifest.seed
        if match.measured.mean_of_suites:
            headline["mean_of_suites"] = means[at][""]
        comparison: Comparison = {
            "format_version": FORMAT_VERSION,
            "metric": metric.name,
            "sides": {"a": a.text, "b": match.b.text},
            "labels": {"a": a.label, "b": match.b.label},
            **overall[at][""],
            "only_a": match.unpaired.only_a,
            "only_b": match.unpaired.only_b,
            "left_out": match.measured.left_out,
            "unanswered": match.unanswered,
            **headline,
            "by_suite": _with_tasks(by_suite[at], by_task[at]),
            "by_skill": {skill: by_skill[at][skill] for skill in skills if skill in by_skill[at]},
            "by_task": {name: by_task[at][task] for task, name in task_names(by_task[at]).items()},
        }
        comparisons.append(comparison)
    return comparisons


def _with_tasks(by_suite: dict[str, Difference], by_task: dict[SuiteTask, Difference]) -> dict[str, SuiteDifference]:
    """Give each suite's difference those of its tasks."""
    return {
        suite: {**difference, "by_task": {one.task: by_task[one] for one in by_task if one.suite == suite}}
        for suite, difference in by_suite.items()
    }
