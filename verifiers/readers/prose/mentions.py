"""A mention is a place where a value is written, whether or not the reply asserts it."""

from collections.abc import Iterable
from typing import Any, NamedTuple


class Mention(NamedTuple):
    """A value, and the tokens that write it. `in_lines` is true of one that is pieced together from a list's lines."""

    start: int
    end: int
    value: Any
    in_lines: bool = False


class Taken:
    """The tokens that belong to a mention already, so that no two mentions overlap."""

    def __init__(self, length: int) -> None:
        self._taken = bytearray(length)

    def is_free(self, start: int, end: int) -> bool:
        return not any(self._taken[start:end])

    def take(self, start: int, end: int) -> None:
        self._taken[start:end] = b"\1" * (end - start)


def in_order(mentions: Iterable[Mention]) -> list[Mention]:
    return sorted(mentions, key=lambda mention: mention.start)
