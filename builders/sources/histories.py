"""Questions about histories that all the tasks of a split share: random changes, or real ego networks."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Protocol

from graphgauge.builders.problem import Problem, Series, stream_of

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.source_specs import ChangingSourceSpec, EgoSourceSpec
from graphgauge.core.events import History

from .changes import ChangingGraphs
from .ego_networks import EgoNetworks, Ranking
from .fair_arguments import can_take_work, fair_arguments
from .history_arguments import history_arguments
from .random_graphs import SampleRequest, random_sample
from .source import Sample, Source


class _Histories(Protocol):
    def history(self, number: int) -> History | None:
        """Return the history of the problems with this number, or None if they are left out."""


class SharedHistories(Source[Sample]):
    """The source of the kinds `changing` and `ego_networks`. Problem i of every task starts from the same graph."""

    def __init__(self, catalog: Catalog, series: Series, seed: int) -> None:
        self._catalog = catalog
        self._stream = stream_of(catalog, series, seed)
        is_about_one_node = [argument.type for argument in catalog.question(series.task).args.values()] == ["node"]
        self._histories_at = partial(
            _histories_of, catalog, series.suite, series.split, self._stream, is_about_one_node
        )
        self._role = catalog.suites[series.suite].splits[series.split].role
        self._source = _spec_of(catalog, catalog.source_of(series.suite, series.split))

    def prepare(self, problems: Sequence[Problem]) -> None:
        """Draw the last history of each difficulty, which fails if the data has too few."""
        last_problems = {problem.difficulty: problem for problem in problems}
        for problem in last_problems.values():
            self._history(problem)

    def has(self, problem: Problem) -> bool:
        """Tell whether there is a history for this problem."""
        return self._history(problem) is not None

    def sample(self, problem: Problem) -> Sample | None:
        """Return the problem's history, with arguments that are drawn for its task."""
        history = self._history(problem)
        if history is None:
            return None
        if own := self._on_own_graph(problem):
            return own
        choose = fair_arguments if self._source.arguments == "against_shortcuts" else history_arguments
        sequence = f"{self._stream}/{problem.task}"
        args = choose(self._catalog, problem.task, history, sequence, problem.number)
        return Sample(history, args, sequence, problem.number, brief=problem.resized_to is not None)

    def _history(self, problem: Problem) -> History | None:
        """Return a problem's history. Each size that the user chooses has histories of its own."""
        return self._histories_at(problem.resized_to).history(problem.turn(1))

    def _on_own_graph(self, problem: Problem) -> Sample | None:
        """Draw a graph for this problem alone, if the source says so of its task."""
        if not isinstance(self._source, ChangingSourceSpec) or problem.task not in self._source.own_graphs:
            return None
        own = self._source.own_graphs[problem.task]
        request = SampleRequest(problem.task, own.source, own.size, self._role, self._stream, problem.turn(1), False)
        return random_sample(self._catalog, request._replace(nodes=problem.resized_to))


def _spec_of(catalog: Catalog, name: str) -> ChangingSourceSpec | EgoSourceSpec:
    source = catalog.sources[name]
    return source if isinstance(source, ChangingSourceSpec) else catalog.sources.of_kind(name, EgoSourceSpec)


@lru_cache(maxsize=16)
def _histories_of(
    catalog: Catalog, suite: str, split_name: str, stream: str, is_about_one_node: bool, nodes: int | None
) -> _Histories:
    """Open a split's histories at any chosen size, once for its questions about one node and once for the others."""
    name = catalog.source_of(suite, split_name)
    source = _spec_of(catalog, name)
    if isinstance(source, EgoSourceSpec):
        return _ego_networks(catalog, name, stream)
    split = catalog.suites[suite].splits[split_name]
    focus = source.focus if is_about_one_node else 0
    return ChangingGraphs(source, catalog.sources.at(name, "nodes"), stream, split.role, split.count or 1, focus, nodes)


@lru_cache(maxsize=16)
def _ego_networks(catalog: Catalog, name: str, stream: str) -> EgoNetworks:
    """Open a source of ego networks, which puts first those that defeat the shortcuts of the tasks it names."""
    source = catalog.sources.of_kind(name, EgoSourceSpec)

    def easy_tasks(history: History) -> int:
        return sum(not can_take_work(catalog, task, history) for task in source.hard_for)

    ranking = Ranking(easy_tasks, settings=[catalog.question(task).shortcuts for task in source.hard_for])
    return EgoNetworks(source, catalog.sources.origins[name].path.parent, stream, ranking)
