"""A mention is a place where a value is written, whether or not the reply asserts it."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from graphgauge.core.answers import Answer

Value_co = TypeVar("Value_co", bound=Answer, covariant=True)


class Mention(NamedTuple, Generic[Value_co]):
    """A value, which the tokens from `start` up to `end` write."""

    start: int
    end: int
    value: Value_co
    #: Whether the value is pieced together from the lines of a list.
    in_lines: bool = False

    @property
    def entry_count(self) -> int:
        """The number of nodes, pairs or groups in a list or a set. Any other value counts as one."""
        return len(self.value) if isinstance(self.value, list | set) else 1


class Occupancy:
    """Records which tokens belong to a mention already, so that no two mentions overlap."""

    def __init__(self, token_count: int) -> None:
        self._occupied = bytearray(token_count)

    def is_free(self, start: int, end: int) -> bool:
        """Tell whether none of the tokens from `start` up to `end` is occupied."""
        return not any(self._occupied[start:end])

    def occupy(self, start: int, end: int) -> None:
        """Mark the tokens from `start` up to `end` as occupied."""
        self._occupied[start:end] = b"\1" * (end - start)

    def admit(self, mentions: Iterable[Mention[Value_co]]) -> list[Mention[Value_co]]:
        """Let each mention in turn occupy its tokens if they are free, and return those that did."""
        admitted = []
        for mention in mentions:
            if self.is_free(mention.start, mention.end):
                self.occupy(mention.start, mention.end)
                admitted.append(mention)
        return admitted


def in_text_order(mentions: Iterable[Mention[Value_co]]) -> list[Mention[Value_co]]:
    """Sort mentions by where they start."""
    return sorted(mentions, key=lambda mention: mention.start)
