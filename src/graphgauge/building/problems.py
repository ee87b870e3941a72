"""List the problems of a suite, in the order in which a release stores them."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from graphgauge.builders.problem import Host, Problem, Series
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.suite_specs import Split
from graphgauge.core.ids import id_prefix

from .selection import Selectors

_NODES_DRAWN_QUICKLY = 128


def problems_of(catalog: Catalog, suite: str, selectors: Selectors, most: int | None = None) -> Iterator[Problem]:
    """Yield the problems of a suite's selected splits and tasks. `Selectors.choose` applies the other selectors.

    With `most`, each task goes through its difficulties only so many times, and splits on request are included.
    """
    spec = catalog.suites[suite]
    for name, split in spec.splits.items():
        if split.on_request and not (most or selectors.splits or selectors.ids):
            continue
        if not split.mix:
            for task in spec.tasks_of(name):
                if selectors.wants(name, task):
                    yield from _problems_in_series(catalog, Series(suite, name, task), most)
        elif not selectors.splits or name in selectors.splits:
            for problem in _mixed_problems(catalog, suite, name, most):
                if selectors.wants(name, problem.task):
                    yield problem


def is_quick_to_draw(catalog: Catalog, problem: Problem) -> bool:
    """Tell whether a problem suits a job that only samples a split. The upper sizes of a scalable source do not."""
    blueprint = catalog.blueprint(*problem.series)
    if blueprint is None:
        return True
    listed = [blueprint.nodes_at(turn.difficulty) or 0 for turn in catalog.turns(*problem.series)]
    return (blueprint.nodes_at(problem.difficulty) or 0) <= max(_NODES_DRAWN_QUICKLY, min(listed))


def _problems_in_series(catalog: Catalog, series: Series, most: int | None) -> Iterator[Problem]:
    """Yield the problems of one task in one split. Its difficulties take turns."""
    suite = catalog.suites[series.suite]
    prefix = id_prefix(suite.code or series.suite, series.split, series.task)
    turns = catalog.turns(*series)
    variants = catalog.variants(*series)
    variants_by_turn = [[variant | turn.facets for variant in variants] for turn in turns]
    count = suite.splits[series.split].count_of(series.task)
    if most:
        count = min(count, most * len(turns))
    for number in range(count):
        at = number % len(turns)
        yield Problem(*series, number, turns[at].difficulty, f"{prefix}-{number}", variants_by_turn[at])


class _MixedGraph(NamedTuple):
    """One graph of a mix: the task that it is drawn for, its size, and how many like it come before."""

    task: str
    size: str
    turn: int


def _mixed_problems(catalog: Catalog, suite: str, split_name: str, most: int | None) -> Iterator[Problem]:
    """Yield the problems of a mix. The questions about one graph follow each other, so that it is drawn once."""
    spec = catalog.suites[suite]
    split = spec.splits[split_name]
    prefixes = {task: id_prefix(spec.code or suite, split_name, task) for task in spec.tasks_of(split_name)}
    variants = {
        (host_task, task): [variant | {"problem": host_task} for variant in catalog.variants(suite, split_name, task)]
        for host_task in split.mix
        for task in prefixes
    }
    numbers: Counter[str] = Counter()
    for graph in _mixed_graphs(split, most):
        if split.count and numbers[graph.task] >= split.count:
            continue
        asked = [graph.task, *split.also]
        for at, task in enumerate(asked):
            number = numbers[task]
            numbers[task] += 1
            if task in prefixes:
                host = Host(graph.task, graph.turn, repeat=asked[:at].count(task))
                stem = f"{prefixes[task]}-{number}"
                yield Problem(suite, split_name, task, number, graph.size, stem, variants[graph.task, task], host)


def _mixed_graphs(split: Split, most: int | None) -> list[_MixedGraph]:
    """List the graphs of a mix, with each task and size spread evenly over the whole list."""
    share_done: dict[_MixedGraph, float] = {}
    for task, part in split.mix.items():
        for size, count in part.counts.items():
            for turn in range(min(count, most or count)):
                share_done[_MixedGraph(task, size, turn)] = turn / count
    return sorted(share_done, key=share_done.__getitem__)
