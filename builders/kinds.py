"""The builder for each kind of task: a question about a graph, a graph to generate, or a design."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.item import Item, Variant

from .design.builder import DesignBuilder
from .generation.builder import GenerationBuilder
from .problem import Problem, Series
from .questions.builder import QuestionBuilder
from .rows import Draft, Rendered
from .sources.source import Source

SampleT = TypeVar("SampleT")
SolvedT = TypeVar("SolvedT")


class Builder(Protocol[SampleT, SolvedT]):
    """The stages between a problem and its row. `building/pipeline.py` runs them in this order."""

    def source(self, series: Series, seed: int) -> Source[SampleT]:
        """Return the source from which the problems of a series are drawn."""

    def solve(self, problem: Problem, sample: SampleT, variant: Variant) -> SolvedT:
        """Work out what a reply to this variant is checked against. The prompt style must play no part."""

    def render(self, problem: Problem, sample: SampleT, solved: SolvedT, variant: Variant) -> Rendered:
        """Write the problem, its answer and its near misses as text. The prompt style must play no part."""

    def worked_examples(self, problem: Problem, sample: SampleT, variant: Variant) -> Sequence[Draft]:
        """Make the solved examples that the variant's prompt style shows before the problem."""

    def near_misses(self, item: Item) -> Sequence[str]:
        """Return the near misses of a stored item, so that it can be proved again."""


_BUILDERS: dict[str, Callable[[Catalog], Builder[Any, Any]]] = {
    "question": QuestionBuilder,
    "generation": GenerationBuilder,
    "design": DesignBuilder,
}


def builder_of(catalog: Catalog, task: str) -> Builder[Any, Any]:
    """Return the builder for a task's kind."""
    return _BUILDERS[catalog.tasks[task].kind](catalog)
