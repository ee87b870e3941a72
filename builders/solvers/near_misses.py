"""Near misses that several solvers give: small changes that make a right answer wrong."""

from collections.abc import Sequence
from typing import TypeVar

from graphgauge.plugin import Node

T = TypeVar("T")


def with_wrong_length(answer: list[T]) -> list[T]:
    """Return the list without its last entry. A list of one entry is doubled instead, so that it is not empty."""
    return answer[:-1] or answer * 2


def moved_to_second(order: Sequence[Node], moved: Node) -> list[Node]:
    """Return the order with the node `moved` directly after the first node."""
    return [order[0], moved, *(node for node in order[1:] if node != moved)]
