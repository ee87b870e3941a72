"""A problem is a place in a suite. Its graph or witness is drawn later, from the seed and that place."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.ids import id_prefix
from graphgauge.core.item import Variant

DEFAULT_SEED = 0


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


def problem_outside_a_suite(origin: str, task: str, difficulty: str, variant: Variant) -> Problem:
    """Return the problem of a row that no suite holds. Its `origin`, such as "ask", stands for its suite and split."""
    stem = f"{id_prefix(origin, origin, task)}-0"
    return Problem(origin, origin, task, 0, difficulty, stem, [variant])


def stream_of(catalog: Catalog, series: Series, seed: int) -> str:
    """Return the name that seeds every random choice of a split. Splits with one stream draw the same problems."""
    split = catalog.suites[series.suite].splits[series.split]
    return f"{seed}/{series.suite}/{split.stream or series.split}"
