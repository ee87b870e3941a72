"""What a solver hands back: its reasoning steps, and its answer."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from .answers import Answer

# Brief steps hold about so many values, and a line's own words count as several. That is at most 300 lines.
_VALUES_IN_BRIEF_STEPS = 3_000
_VALUES_IN_A_LINE = 10


class Steps:
    """The lines of a solver's reasoning. They become text only if the problem is kept.

    If they are to be `brief`, they are withheld as soon as they grow long.
    """

    def __init__(self, brief: bool = False) -> None:
        self._brief = brief
        self._room = _VALUES_IN_BRIEF_STEPS
        #: Each line with the values for its slots.
        self.lines: list[tuple[str, tuple[Answer, ...]]] = []
        #: Whether the solver has chosen to show no reasoning.
        self.withheld = False

    def say(self, line: str, *values: Any) -> None:
        """Add a line, whose slots take the values in turn. Do not change the values afterwards.

        The slots are `{node}`, `{nodes}`, `{path}`, `{edge}`, `{edges}`, `{value}` and `{table}`
        (a mapping from nodes to numbers).
        """
        if self._brief:
            self._room -= _VALUES_IN_A_LINE + sum(len(value) for value in values if _is_a_listing(value))
            if self._room < 0 or self.withheld:
                self.withhold()
                return
        self.lines.append((line, values))

    def withhold(self) -> None:
        """Drop every line, because the reasoning is too long to show. The row then says that it has no steps."""
        self.lines.clear()
        self.withheld = True


def _is_a_listing(value: Answer) -> bool:
    return isinstance(value, Collection) and not isinstance(value, str)


@dataclass(frozen=True)
class Solution:
    """What a solver returns if it has more to report than its answer.

    `expected` is what the task's measure must confirm, where that is not the answer itself: the size
    of a matching, say. `misses` are answers that are wrong by construction. Left out, they are
    derived from the answer; empty, they say that no answer is wrong.
    """

    answer: Any
    expected: Answer = None
    misses: Sequence[Any] | None = None
