"""A source gives each problem its sample: the graph to ask about, or the witness to set constraints from."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from graphgauge.builders.problem import Problem
from graphgauge.builders.solvers.solving import Solved

from graphgauge.core.answers import Answer
from graphgauge.core.events import History
from graphgauge.core.item import Arguments

SampleT_co = TypeVar("SampleT_co", covariant=True)


class Source(Protocol[SampleT_co]):
    """Draws the problems of one series under one seed. A sample never depends on which others were asked for."""

    def prepare(self, problems: Sequence[Problem]) -> None:
        """Fetch and check all that these problems need, so that a fault stops a job at its start."""
        return

    def has(self, problem: Problem) -> bool:
        """Tell whether there is a sample for this problem. There is none where it would repeat an earlier one."""
        return True

    def sample(self, problem: Problem) -> SampleT_co | None:
        """Return the sample of a problem, or None if it has none."""


class Sample(NamedTuple):
    """What a source gives a question: a graph with any events, and the question's arguments."""

    history: History
    args: Arguments
    #: The name of the run of samples that it belongs to.
    sequence: str
    #: Its place in that run.
    position: int | str
    #: The solution, if the source had to find it to choose this graph.
    solved: Solved | None = None
    #: A right answer that the source has planted, so that no solver is needed.
    witness: Answer = None
    #: Whether its steps are left out if they are long.
    brief: bool = False

    @property
    def key(self) -> str:
        """The seed of all that a variant adds to the sample, such as node names and worked examples."""
        return f"{self.sequence}/{self.position}"
