"""A problem is a place in a suite. Its graph or witness is drawn later, from the seed and that place.

A problem is *resized* if it has a number of nodes that the user chose and that its split does not list. Its number then
starts with that size: 300000000007 is the problem of 300 nodes at turn 7. So its id is enough to make it again.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.ids import id_prefix
from graphgauge.core.item import Variant
from graphgauge.core.sizes import FEWEST_NODES, MOST_NODES

DEFAULT_SEED = 0

_NUMBERS_OF_A_SIZE = 10**9


class Series(NamedTuple):
    """The problems of one task in one split of one suite."""

    suite: str
    split: str
    task: str

    @classmethod
    def of(cls, row: Mapping[str, Any]) -> "Series":
        """Return the series that a row belongs to."""
        return cls(row["suite"], row["split"], row["task"])


class Host(NamedTuple):
    """In a mix, the problem whose graph is asked about."""

    task: str
    #: How many problems of that task and size came before it.
    turn: int
    #: How many questions of the asking task about this graph came before.
    repeat: int = 0


class Problem(NamedTuple):
    """The place of one problem in a suite, and the variants of it that are wanted. Nothing is drawn yet."""

    suite: str
    split: str
    task: str
    number: int
    difficulty: str
    #: The start of the id of each of its rows.
    stem: str
    variants: Sequence[Variant]
    host: Host | None = None

    @property
    def series(self) -> Series:
        """The suite, split and task that the problem belongs to."""
        return Series(self.suite, self.split, self.task)

    @property
    def resized_to(self) -> int | None:
        """The number of nodes of a resized problem, or None for one that its split lists."""
        return size_in_number(self.number)

    def turn(self, size_count: int) -> int:
        """Count the problems of its task and size that come before it, in a split that lists so many sizes."""
        if self.resized_to:
            return self.number % _NUMBERS_OF_A_SIZE
        return self.number // size_count


def resized_number(nodes: int, turn: int) -> int:
    """Return the number of the resized problem that has so many nodes, and so many like it before it."""
    return nodes * _NUMBERS_OF_A_SIZE + turn


def size_in_number(number: int) -> int | None:
    """Return the size that a problem's number starts with, or None if it is not the number of a resized problem."""
    nodes = number // _NUMBERS_OF_A_SIZE
    return nodes if FEWEST_NODES <= nodes <= MOST_NODES else None


def problem_outside_a_suite(origin: str, task: str, difficulty: str, variant: Variant) -> Problem:
    """Return the problem of a row that no suite holds. Its `origin`, such as "ask", stands for its suite and split."""
    stem = f"{id_prefix(origin, origin, task)}-0"
    return Problem(origin, origin, task, 0, difficulty, stem, [variant])


def stream_of(catalog: Catalog, series: Series, seed: int) -> str:
    """Return the name that seeds every random choice of a split. Splits with one stream draw the same problems."""
    split = catalog.suites[series.suite].splits[series.split]
    return f"{seed}/{series.suite}/{split.stream or series.split}"
