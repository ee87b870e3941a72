"""Questions about histories that all the tasks of a split share: random changes, or real ego networks."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from graphgauge.builders.problem import Problem, Series, stream_of

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.source_specs import ChangingSourceSpec, EgoSourceSpec
from graphgauge.core.events import History

from .changes import ChangingGraphs
from .ego_networks import EgoNetworks
from .history_arguments import history_arguments
from .source import Sample, Source


class _Histories(Protocol):
    def history(self, number: int) -> History | None:
        """Return the history of the problems with this number, or None if they are left out."""


class SharedHistories(Source[Sample]):
    """The source of the kinds `changing` and `ego_networks`. Problem i of every task is about the same history."""

    def __init__(self, catalog: Catalog, series: Series, seed: int) -> None:
        self._catalog = catalog
        self._stream = stream_of(catalog, series, seed)
        self._histories = _histories_of(catalog, series.suite, series.split, self._stream)

    def prepare(self, problems: Sequence[Problem]) -> None:
        """Draw the last history of each difficulty, which fails if the data has too few."""
        last_numbers = {problem.difficulty: problem.number for problem in problems}
        for number in last_numbers.values():
            self._histories.history(number)

    def has(self, problem: Problem) -> bool:
        """Tell whether there is a history for this problem."""
        return self._histories.history(problem.number) is not None

    def sample(self, problem: Problem) -> Sample | None:
        """Return the problem's history, with arguments that are drawn for its task."""
        history = self._histories.history(problem.number)
        if history is None:
            return None
        sequence = f"{self._stream}/{problem.task}"
        args = history_arguments(self._catalog, problem.task, history, sequence, problem.number)
        return Sample(history, args, sequence, problem.number)


@lru_cache(maxsize=16)
def _histories_of(catalog: Catalog, suite: str, split_name: str, stream: str) -> _Histories:
    """Open the histories of a split, once for all of its tasks."""
    name = catalog.source_of(suite, split_name)
    source = catalog.sources[name]
    if isinstance(source, ChangingSourceSpec):
        split = catalog.suites[suite].splits[split_name]
        return ChangingGraphs(source, catalog.sources.at(name, "nodes"), stream, split.role, split.count or 1)
    return EgoNetworks(catalog.sources.of_kind(name, EgoSourceSpec), catalog.sources.origins[name].path.parent, stream)
