"""A difficulty such as `nodes_64` stands for graphs of that many nodes, and `chars_16000` for prompts that long."""

import re
from typing import NamedTuple

_DIFFICULTY = re.compile(r"nodes_([1-9][0-9]{0,11})")
_PROMPT_LENGTH = re.compile(r"chars_([1-9][0-9]{0,11})")

#: The bounds of any size that can be asked for. Each task has its own range within them.
FEWEST_NODES = 8
MOST_NODES = 1_000_000


def size_name(nodes: int) -> str:
    """Return the difficulty of the problems whose graphs have so many nodes."""
    return f"nodes_{nodes}"


def nodes_in(difficulty: str) -> int | None:
    """Return the number of nodes that a difficulty stands for, or None if it is another kind, such as `tiny`."""
    match = _DIFFICULTY.fullmatch(difficulty)
    return int(match[1]) if match else None


def characters_in(difficulty: str) -> int | None:
    """Return the length of prompt that a difficulty stands for, or None if it is another kind."""
    match = _PROMPT_LENGTH.fullmatch(difficulty)
    return int(match[1]) if match else None


class NodeRange(NamedTuple):
    """The sizes at which a task can be built."""

    fewest: int
    most: int
    #: Why it cannot be larger, as a clause that follows "because".
    why_no_more: str
