"""The size at which a curriculum asks one task, and how it follows the model's success."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

#: The share of right replies at which a size stays. Near a half, the replies to one prompt differ most in reward.
TARGET_SUCCESS = 0.55
# A size grows by this many doublings times the success above the target: by 17% if all are right.
_GAIN = 0.5
# Fewer replies than this are weak evidence, and move a size by their share of a step.
_REPLIES_FOR_A_FULL_STEP = 8


class Outcome(NamedTuple):
    """The size of a row, and whether a reply to it was right."""

    nodes: int
    is_right: bool


class Level:
    """A size within a task's range. It is kept as a logarithm, so that small moves add up."""

    def __init__(self, sizes: range, start: int) -> None:
        self._sizes = sizes
        self.log_nodes = 0.0
        self.move_to(math.log2(start))

    @property
    def nodes(self) -> int:
        """The size that the task takes which is nearest to the level."""
        steps = round((2**self.log_nodes - self._sizes.start) / self._sizes.step)
        return self._sizes[steps]

    def move_to(self, log_nodes: float) -> None:
        """Set the level, or the nearest end of the range."""
        self.log_nodes = min(max(log_nodes, math.log2(self._sizes[0])), math.log2(self._sizes[-1]))

    def follow(self, outcomes: Sequence[Outcome]) -> None:
        """Move up after much success and down after little.

        A trainer draws rows ahead, so they may be of an earlier level. The move that has been made since then counts
        towards this one, or the level would overshoot. It never moves against the evidence, or by more than one step.
        """
        step = _GAIN * (fmean(outcome.is_right for outcome in outcomes) - TARGET_SUCCESS)
        moved_since = fmean(math.log2(self.nodes / outcome.nodes) for outcome in outcomes)
        lowest, highest = sorted((0, step))
        move = min(max(step - moved_since, lowest), highest)
        evidence = min(1, len(outcomes) / _REPLIES_FOR_A_FULL_STEP)
        self.move_to(self.log_nodes + evidence * move)
