"""What passes between the verbs and a builder."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from graphgauge.core.events import History
from graphgauge.core.item import Item, Row

DEFAULT_SEED = 0


class Series(NamedTuple):
    """The problems of one task in one split of one suite."""

    suite: str
    split: str
    task: str


class Host(NamedTuple):
    """The problem of a mix whose graph is asked about: its task, and its place among those of its size.

    `repeat` counts the earlier questions of the asking task about that graph.
    """

    task: str
    turn: int
    repeat: int = 0


class Problem(NamedTuple):
    """The place of one problem in a suite, and the variants of it that are wanted. Nothing is drawn yet."""

    suite: str
    split: str
    task: str
    number: int
    difficulty: str
    stem: str
    variants: Sequence[Mapping[str, str]]
    host: Host | None = None

    @property
    def series(self) -> Series:
        """The suite, split and task that the problem belongs to."""
        return Series(self.suite, self.split, self.task)


@dataclass(frozen=True)
class Draft:
    """A row that is not proved yet, with replies that must fail and the worked examples in its prompt."""

    row: Row
    misses: Sequence[str]
    examples: Sequence["Draft"] = ()


class Rewrite(NamedTuple):
    """A rewording that takes the place of an instruction, and the name of the set of rewrites that holds it."""

    text: str
    held_by: str


class Builder(Protocol):
    """Makes the rows of one kind of task. It is constructed from a catalog."""

    def prepare(self, problems: Sequence[Problem], seed: int) -> None:
        """Fetch and check all that these problems, of one task and split, need."""

    def exists(self, problem: Problem, seed: int) -> bool:
        """False at a place that is left empty, since its problem would repeat an earlier one."""

    def generate(self, problem: Problem, seed: int) -> Iterator[Draft]:
        """One draft for each variant of the problem."""

    def ask(self, task: str, history: History, args: Mapping[str, Any], variant: Mapping[str, str], seed: int) -> Draft:
        """The question on a caller's own graph."""

    def misses(self, item: Item) -> Sequence[str]:
        """The near misses of a stored item."""
