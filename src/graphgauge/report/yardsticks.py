"""Find what the baseline and the shortcut score on each entrant's own items, in every scope."""

from typing import Literal

from graphgauge.results.graded import Graded
from graphgauge.results.metrics import METRICS
from graphgauge.views.estimates import Estimate

from .figures import Breakdown, Place, in_scopes, measure_tasks

Yardstick = Literal["baseline", "shortcut"]
YARDSTICKS: tuple[Yardstick, ...] = ("baseline", "shortcut")


def yardstick_scores(graded: Graded, name: Yardstick) -> Breakdown:
    """Return a yardstick's accuracy. It is unknown in a scope if it is for any task there."""
    right_items = []
    for place, estimate in measure_tasks(graded, METRICS[name]).items():
        items = estimate.coverage.items
        share = _from_summary(graded, place, name, items) if estimate.value is None else estimate.value
        right_items.append((place, Estimate(None if share is None else share * items, estimate.coverage)))
    counts = in_scopes(right_items, METRICS["items"])
    return {scope: {(): {at: _share(count) for at, count in found[()].items()}} for scope, found in counts.items()}


def _share(count: Estimate) -> Estimate:
    """Turn a number of items into their share of all that it was counted among."""
    return Estimate(None if count.value is None else count.value / count.coverage.items, count.coverage)


def _from_summary(graded: Graded, place: Place, name: Yardstick, items: int) -> float | None:
    """Return a task's figure from a summary, for older results, which do not say which items a yardstick gets right.

    Those summaries pool the tasks of one name, so one that has other items than the task's is no use.
    """
    entrant = graded.entrants[place.entrant]
    for run in (graded.runs[number] for number in entrant.run_numbers):
        scores = run.scores[entrant.model]["by_task"].get(place.task)
        if scores and scores["items"] == items and place.suite.partition("@")[0] in run.versions:
            return scores.get(name)
    return None
