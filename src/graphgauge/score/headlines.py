"""Work out what to quote for a set, and for several suites."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from graphgauge.dataset.manifest import SetRecord
from graphgauge.results.statistics import Interval, interval_of_mean
from graphgauge.results.summary_format import MeanOfSuites, Scores, SetFacts


def set_facts(item_set: SetRecord, by_skill: Mapping[str, Scores]) -> SetFacts:
    """Say which set these scores are on, and how much of it they cover."""
    counts = {skill: scores["items"] for skill, scores in by_skill.items()}
    size = sum(item_set.sizes.values())
    return {
        "name": item_set.name,
        "version": item_set.version,
        "skills": list(counts),
        "skills_left_out": [skill for skill in item_set.sizes if skill not in counts],
        "size": size,
        "whole": sum(counts.values()) == size,
        "title": item_set.title(counts),
    }


def mean_of_suites(suites: Sequence[Scores]) -> MeanOfSuites:
    """Return the mean of some suites' scores, in which each weighs the same whatever its number of items."""
    accuracies = [suite["accuracy"] for suite in suites]
    shortcuts = [suite["shortcut"] for suite in suites if suite["shortcut"] is not None]
    return {
        "accuracy": fmean(accuracies),
        "ci": list(interval_of_mean(accuracies, [Interval(*suite["ci"]) for suite in suites])),
        "baseline": fmean(suite["baseline"] for suite in suites),
        "shortcut": fmean(shortcuts) if len(shortcuts) == len(suites) else None,
    }
