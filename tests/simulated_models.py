"""Models whose horizon is known, and their outcomes at each size."""

import math
from typing import NamedTuple

from graphgauge.core.rng import Rng
from graphgauge.results.horizon import Rung, is_beyond_reach

SIZES = [2**power for power in range(4, 12)]


class Logistic(NamedTuple):
    """Doubling the size divides the odds by 2 ** slope. Accuracy falls from `ceiling` to `floor`."""

    middle: float
    slope: float = 2
    ceiling: float = 1
    floor: float = 0

    def accuracy(self, nodes):
        return self.floor + (self.ceiling - self.floor) / (1 + (nodes / self.middle) ** self.slope)


def true_horizon(tasks):
    """The size at which the mean accuracy of these tasks is a half."""
    low, high = 1, 10**6
    for _ in range(50):
        middle = math.sqrt(low * high)
        if sum(task.accuracy(middle) for task in tasks) > len(tasks) / 2:
            low = middle
        else:
            high = middle
    return low


def rung_of(**counts):
    """A rung with so many problems of each status, and one reply to each."""
    rung = Rung()
    for status, count in counts.items():
        for number in range(count):
            rung.add(f"{status} {number}", status)
    return rung


def simulated(tasks, seed, problems=20):
    """Each task's outcomes at every size."""
    rng = Rng("simulated", seed)

    def rung(accuracy):
        correct = sum(rng.random() < accuracy for _ in range(problems))
        return rung_of(correct=correct, wrong=problems - correct)

    return [{nodes: rung(task.accuracy(nodes)) for nodes in SIZES} for task in tasks]


def climbed(rungs):
    """Those of one task's outcomes that a climb would get."""
    asked = {}
    for nodes in sorted(rungs):
        if not is_beyond_reach(asked):
            asked[nodes] = rungs[nodes]
    return asked


def covers(horizon, truth):
    low, high = horizon["ci"]
    return (low or 0) <= truth <= (high or math.inf)
