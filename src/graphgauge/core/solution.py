"""What a solver hands back: its reasoning steps, and its answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .answers import Answer


class Steps:
    """The lines of a solver's reasoning. They become text only if the problem is kept."""

    def __init__(self) -> None:
        #: Each line with the values for its slots.
        self.lines: list[tuple[str, tuple[Answer, ...]]] = []
        #: Whether the solver has chosen to show no reasoning.
        self.withheld = False

    def say(self, line: str, *values: Any) -> None:
        """Add a line, whose slots take the values in turn. Do not change the values afterwards.

        The slots are `{node}`, `{nodes}`, `{path}`, `{edge}`, `{edges}`, `{value}` and `{table}`
        (a mapping from nodes to numbers).
        """
        self.lines.append((line, values))

    def withhold(self) -> None:
        """Drop every line, because the reasoning is too long to show. The row then says that it has no steps."""
        self.lines.clear()
        self.withheld = True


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
