"""Find a model's horizon, the number of nodes at which it is right half of the time, from its outcomes by size."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from graphgauge.core.verdict import Status

from .size_curve import fit_size_curve
from .summary_format import Horizon, HorizonPoint

#: A task is beyond a model once it has at most this accuracy at so many sizes in a row.
FAILING_ACCURACY = 0.15
FAILING_SIZES = 2

_NO_REPLY: tuple[Status, ...] = ("missing", "error")


@dataclass
class Rung:
    """One model's outcomes on one task at one size."""

    #: For each problem, how many samples of its variants have each status.
    statuses: defaultdict[str, Counter[Status]] = field(default_factory=lambda: defaultdict(Counter))
    _totals: Counter[Status] = field(default_factory=Counter)

    def add(self, problem_id: str, status: Status) -> None:
        """Count one sample of one of a problem's items."""
        self.statuses[problem_id][status] += 1
        self._totals[status] += 1

    def merge(self, other: "Rung") -> None:
        """Add the outcomes of other items to these."""
        for problem_id, counts in other.statuses.items():
            self.statuses[problem_id].update(counts)
        self._totals.update(other._totals)

    def count(self, *statuses: Status) -> int:
        """Count the samples that have one of these statuses, or all the samples if none is named."""
        return sum(self._totals[status] for status in statuses or self._totals)

    @property
    def replies(self) -> int:
        """The number of samples to which the model replied."""
        return self.count() - self.count(*_NO_REPLY)

    def accuracies(self) -> list[float]:
        """List, for each problem that has any reply, the share of its replies that are correct."""
        found = []
        for counts in self.statuses.values():
            if replies := counts.total() - counts["missing"] - counts["error"]:
                found.append(counts["correct"] / replies)
        return found

    def nearly_all_fail(self) -> bool:
        """Tell whether the model fails here, even if it would be right wherever there is no reply."""
        return self.count("correct", *_NO_REPLY) <= FAILING_ACCURACY * self.count()


#: One task's outcomes, by the number of nodes.
Rungs = Mapping[int, Rung]


def is_beyond_reach(rungs: Rungs) -> bool:
    """Tell whether nearly all fail at each of a task's two largest sizes, so that larger ones need not be asked."""
    largest = sorted(rungs)[-FAILING_SIZES:]
    return len(largest) == FAILING_SIZES and all(rungs[size].nearly_all_fail() for size in largest)


def horizons_of(by_task: Mapping[str, Rungs], kinds: Mapping[str, Collection[str]]) -> Horizon | None:
    """Return the horizon overall, by kind and by task, or None if there are no replies at two sizes."""
    overall = horizon_of(list(by_task.values()))
    if overall is None:
        return None
    by_kind = {kind: [rungs for task, rungs in by_task.items() if task in tasks] for kind, tasks in kinds.items()}
    return {
        **overall,
        "by_kind": {kind: horizon for kind, tasks in by_kind.items() if (horizon := horizon_of(tasks))},
        "by_task": {task: horizon for task, rungs in by_task.items() if (horizon := horizon_of([rungs]))},
    }


def horizon_of(tasks: Sequence[Rungs]) -> Horizon | None:
    """Return the horizon of some tasks together, or None if there are no replies at two sizes.

    A missing reply or a failed request says nothing of the model, and is left out. One that was cut off is wrong.
    """
    answered = [{size: rung for size, rung in rungs.items() if rung.replies} for rungs in tasks]
    sizes = sorted({size for rungs in answered for size in rungs})
    if len(sizes) <= 1:
        return None
    outcomes = {}
    points = []
    for size in sizes:
        asked = [rungs[size] for rungs in tasks if size in rungs]
        assumed_wrong = sum(_assumed_wrong(rungs, size) for rungs in answered)
        accuracies = [accuracy for rung in asked for accuracy in rung.accuracies()] + [0.0] * assumed_wrong
        outcomes[size] = Counter(accuracies)
        points.append(_point(size, asked, accuracies, assumed_wrong))
    sizes = _sizes_to_fit(points)
    curve = fit_size_curve({size: outcomes[size] for size in sizes})
    horizon: Horizon = {
        "nodes": round(curve.crossing, 1) if 0 < curve.crossing < math.inf else None,
        # An end that lies beyond the far side of the sizes is known to reach at least that side.
        "ci": [
            float(round(min(curve.low, sizes[-1]), 1)) if curve.low > 0 else None,
            float(round(max(curve.high, sizes[0]), 1)) if curve.high < math.inf else None,
        ],
        "cut_off": sum(point["cut_off"] for point in points),
        "unanswered": sum(rung.count(*_NO_REPLY) for rungs in tasks for rung in rungs.values()),
        "points": points,
        "curve": [[round(nodes, 1), round(accuracy, 4)] for nodes, accuracy in curve.points],
    }
    if curve.crossing == math.inf:
        horizon["above"] = sizes[-1]
    elif curve.crossing == 0:
        horizon["below"] = sizes[0]
    return horizon


def _sizes_to_fit(points: Sequence[HorizonPoint]) -> list[int]:
    """List the sizes of the points, but for a tail that is partly assumed and lies well past the crossing.

    Its accuracy is a little too low, which would bend the fit for no gain.
    """
    sizes = [point["nodes"] for point in points]
    for at in range(FAILING_SIZES, len(points)):
        if points[at]["assumed_wrong"] and points[at - 1]["accuracy"] <= FAILING_ACCURACY:
            return sizes[:at]
    return sizes


def _assumed_wrong(answered: Rungs, size: int) -> int:
    """Count the problems that a task is taken to fail at a size above all its own, if it is beyond reach by then.

    Without them only the easy tasks would be left at the large sizes, and the horizon would be too high.
    """
    if size <= max(answered, default=size) or not is_beyond_reach(answered):
        return 0
    return len(answered[max(answered)].statuses)


def _point(size: int, asked: Sequence[Rung], accuracies: Sequence[float], assumed_wrong: int) -> HorizonPoint:
    """Return what the summary says of one size."""
    return {
        "nodes": size,
        "accuracy": math.fsum(accuracies) / len(accuracies),
        "problems": len(accuracies) - assumed_wrong,
        "assumed_wrong": assumed_wrong,
        "replies": sum(rung.replies for rung in asked),
        "correct": sum(rung.count("correct") for rung in asked),
        "cut_off": sum(rung.count("truncated") for rung in asked),
    }
