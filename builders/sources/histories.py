"""Pose a question about a history that the suite's questions share."""

import itertools
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from graphgauge.builders.problem import Problem
from graphgauge.builders.solvers.solving import solve

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.history_specs import ChangingSourceSpec, EgoSourceSpec
from graphgauge.catalog.specs import TaskSpec
from graphgauge.core.errors import GraphGaugeError, QuestionError
from graphgauge.core.events import History
from graphgauge.core.graph import Graph
from graphgauge.core.limits import REDRAWS
from graphgauge.core.rng import Rng, deal

from .changes import Changes, with_events
from .ego_networks import EgoNetworks
from .random_graphs import role_of

_MOST_TRIES = 400
_MORE_TRIES = 2
_MOST_EXAMPLE_EVENTS = 5


@lru_cache(maxsize=16)
def _histories(catalog: Catalog, suite: str, split: str, seed: int) -> Changes | EgoNetworks | None:
    spec, name = catalog.suites[suite].splits[split], catalog.source_of(suite, split)
    source, key = catalog.sources[name], f"{seed}/{suite}/{spec.stream or split}"
    if isinstance(source, ChangingSourceSpec):
        return Changes(source, catalog.sources.at(name, "nodes"), key, spec.role, spec.count or 1)
    if isinstance(source, EgoSourceSpec):
        return EgoNetworks(source, catalog.sources.origins[name].path.parent, key)
    return None


def has_histories(catalog: Catalog, problem: Problem) -> bool:
    source = None if problem.host else catalog.sources[catalog.source_of(problem.suite, problem.split)]
    return isinstance(source, ChangingSourceSpec | EgoSourceSpec)


def history_of(catalog: Catalog, problem: Problem, seed: int) -> History | None:
    histories = _histories(catalog, problem.suite, problem.split, seed)
    return histories.history(problem.number) if histories else None


def arguments_for(catalog: Catalog, task: str, history: History, key: str, turn: int) -> dict[str, Any]:
    """Nodes drawn uniformly, with a few more tries if events have left the answer at nothing.

    For a yes or no, they are drawn for the answer whose turn it is, if the history has it.
    """
    spec, rng = catalog.question(task), Rng(key, turn, "arguments")
    candidates = _candidates(spec, history, rng)
    first, wanted = next(candidates), spec.answer != "yes_no" or bool(deal((1, 1), turn, f"{key}/answer"))
    if not first:
        return first
    others = itertools.islice(
        candidates, _MOST_TRIES if spec.answer == "yes_no" else _MORE_TRIES * bool(history.events)
    )
    tries = list({str(args): args for args in (first, *others)}.values()) if spec.about == "history" else None
    if tries:
        # Two things that were both there at the start overlap, so one from the start and one from later come first.
        tries.sort(key=lambda args: _at_the_start(spec, history.initial, list(args.values())) != 1)
    fitting = (
        args
        for args in tries or itertools.chain([first], others)
        if bool(solve(catalog, task, history, args, narrated=False).answer) is wanted
    )
    return next(fitting, first)


def _at_the_start(spec: TaskSpec, graph: Graph, ends: list[Any]) -> int:
    return sum(map(graph.has_edge, ends[::2], ends[1::2]) if spec.draw.edges else map(graph.nodes.count, ends))


def _candidates(spec: TaskSpec, history: History, rng: Rng) -> Iterator[dict[str, Any]]:
    names = [name for name, arg in spec.args.items() if arg.default is None]
    defaults = {name: arg.default for name, arg in spec.args.items() if arg.default is not None}
    nodes = history.everyone if spec.about == "history" else history.final.nodes
    edges = (
        list(dict.fromkeys(tuple(e[:2]) for state in history.states for e in state.edges)) if spec.draw.edges else []
    )
    if len(edges if spec.draw.edges else nodes) * (1 + spec.draw.edges) < len(names):
        raise QuestionError(f"a graph is too small for the arguments {', '.join(names)}. Give the source more nodes.")
    while True:
        ends = [end for edge in rng.sample(edges, len(names) // 2) for end in edge] or rng.sample(nodes, len(names))
        chosen = zip(names, ends, strict=True)
        numbers = defaults | {name: rng.integer(*bounds) for name, bounds in spec.draw.args.items()}
        yield {name: [node] if spec.args[name].type == "nodes" else node for name, node in chosen} | numbers


def example_history(catalog: Catalog, task: str, kind: str, count: int, renumber: bool, n: int, key: str) -> History:
    """A small history on the train side, with events of the item's kind and number."""
    rng, count = Rng(key), min(count, _MOST_EXAMPLE_EVENTS)
    nodes = list(range(max(n, count + 2)))
    for _ in range(REDRAWS.value):
        graph = Graph(False, nodes, [pair for pair in itertools.combinations(nodes, 2) if rng.random() < 0.45])
        history = with_events(graph, rng, kind, count, renumber)
        if history and role_of(graph) == "train" and catalog.question(task).graph.directed is not True:
            history = History(graph.with_weights(catalog.question(task).graph.weighted), history.events, renumber)
            try:
                solve(catalog, task, history, arguments_for(catalog, task, history, key, 0), narrated=False)
            except QuestionError:
                continue
            return history
    raise GraphGaugeError(f"no worked example with events could be drawn for {task}. Use a prompt style without one.")
