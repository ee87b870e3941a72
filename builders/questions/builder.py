"""The builder for questions about one graph, which events may change first."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from graphgauge.builders.problem import Draft, Problem
from graphgauge.builders.solvers.solving import Solved, solve
from graphgauge.builders.sources.histories import arguments_for, example_history, has_histories, history_of
from graphgauge.builders.sources.own_graphs import own_graphs
from graphgauge.builders.sources.random_graphs import Order, draw

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.events import History
from graphgauge.core.graph import SIDE
from graphgauge.core.ids import id_prefix
from graphgauge.core.item import Item
from graphgauge.core.rng import Rng
from graphgauge.core.roles import NODE_NAMING

from .arguments import checked_arguments
from .rendering import Example, Place, Posed, pose, row_of

# Items with events share this many sets of worked examples for each task, kind and number of events.
_EXAMPLE_SETS = 10


class Question(NamedTuple):
    """What the variants of a problem have in common. `solved` is the solution that drawing it gave."""

    history: History
    args: Mapping[str, Any]
    solved: Solved | None = None


class QuestionBuilder:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def prepare(self, problems: Sequence[Problem], seed: int) -> None:
        if own := own_graphs(self.catalog, problems[0], seed):
            own.check(problems)
        if has_histories(self.catalog, problems[0]):
            for last in {problem.difficulty: problem for problem in problems}.values():
                history_of(self.catalog, last, seed)

    def exists(self, problem: Problem, seed: int) -> bool:
        if own := own_graphs(self.catalog, problem, seed):
            return own.question(problem) is not None
        return not has_histories(self.catalog, problem) or history_of(self.catalog, problem, seed) is not None

    def generate(self, problem: Problem, seed: int) -> Iterator[Draft]:
        suite = self.catalog.suites[problem.suite]
        split = suite.splits[problem.split]
        stream = f"{seed}/{problem.suite}/{split.stream or problem.split}"
        if host := problem.host:
            drawn = _host(self.catalog, problem.suite, problem.split, stream, host.task, problem.difficulty, host.turn)
            key = f"{stream}/{host.task}/{problem.difficulty}/{host.turn}"
            args = drawn.args if problem.task == host.task else self._further_args(problem, drawn, key, host.repeat)
            question = Question(drawn.history, args)
        elif own := own_graphs(self.catalog, problem, seed):
            if (asked := own.question(problem)) is None:
                return
            question, key = Question(*asked), f"{stream}/{problem.task}/{problem.number}"
        elif not has_histories(self.catalog, problem):
            turn, source = problem.number // len(split.sizes), self.catalog.source_of(problem.suite, problem.split)
            order = Order(problem.task, source, problem.difficulty, split.role, stream, turn)
            layouts = {self.catalog.encodings[name].layout for matrix in split.variants for name in matrix.encoding}
            drawn, key = draw(self.catalog, order._replace(drawable="picture" in layouts)), f"{order.key}/{turn}"
            question = Question(drawn.history, drawn.args, drawn)
        elif history := history_of(self.catalog, problem, seed):
            args = arguments_for(self.catalog, problem.task, history, f"{stream}/{problem.task}", problem.number)
            question, key = Question(history, args), f"{stream}/{problem.task}/{problem.number}"
        else:
            return
        prefix = id_prefix(suite.code or problem.suite, problem.split, problem.task)
        place = Place(
            problem.suite, suite.version, problem.split, problem.task, problem.difficulty, prefix, problem.number, key
        )
        yield from self._drafts(place, question, problem.variants)

    def _further_args(self, problem: Problem, drawn: Solved, key: str, repeat: int) -> dict[str, Any]:
        """Each repeat of a question about one graph takes the next of its nodes, in a shuffled order."""
        spec, nodes = self.catalog.question(problem.task), Rng(key, problem.task).shuffled(drawn.graph.nodes)
        free = [name for name, arg in spec.args.items() if arg.type == "node"]
        given = {name: nodes[(repeat * len(free) + at) % len(nodes)] for at, name in enumerate(free)}
        return checked_arguments(problem.task, spec, drawn.history, given)

    def ask(self, task: str, history: History, args: Mapping[str, Any], variant: Mapping[str, str], seed: int) -> Draft:
        spec = self.catalog.question(task, variant["encoding"])
        history = History(history.initial.with_weights(spec.graph.weighted), history.events, history.renumber)
        place = Place("ask", "", "ask", task, "custom", id_prefix("ask", "ask", task), 0, key=f"{seed}/ask")
        return next(self._drafts(place, Question(history, checked_arguments(task, spec, history, args)), [variant]))

    def misses(self, item: Item) -> Sequence[str]:
        if item.history is None:
            raise GraphGaugeError(f"item {item.id} asks about a graph and holds none. Build the release again.")
        task, encoding = item.task, item.variant["encoding"]
        solved = solve(self.catalog, task, item.history, item.own_args, encoding)
        return pose(self.catalog, task, solved, encoding, drawn=False).misses

    def _drafts(self, place: Place, question: Question, variants: Sequence[Mapping[str, str]]) -> Iterator[Draft]:
        """Variants that differ only in their prompt style are posed once."""
        posed: dict[tuple[str, str | None], Posed] = {}
        for variant in variants:
            if (look := (variant["encoding"], variant.get("labels"))) not in posed:
                posed[look] = _posed(self.catalog, place.task, question, place.key, *look)
            examples = self._examples(place, question.history, variant)
            row = row_of(self.catalog, place, question.history, question.args, posed[look], variant, examples)
            yield Draft(row, posed[look].misses, [example.draft for example in examples])

    def _examples(self, place: Place, like: History, variant: Mapping[str, str]) -> list[Example]:
        """Each is a row of its own, to be proved. Its graph is never a test graph."""
        wanted = self.catalog.prompts[variant["prompt_style"]].worked_examples
        if wanted is None:
            return []
        look, examples = (variant["encoding"], variant.get("labels")), []
        for turn in range(wanted.count):
            if like.events:
                n = self.catalog.random_source(wanted.source).sizes[wanted.size].nodes[1]
                events = variant.get("event_kind", "mix"), len(like.events), like.renumber
                key = f"{place.key.rpartition('/')[0]}/example/{events}/{place.number // 25 % _EXAMPLE_SETS}/{turn}"
                examples.append(_changing_example(self.catalog, place.task, key, n, *events, *look))
            else:
                key = f"{place.key}/example/{turn}"
                order = Order(place.task, wanted.source, wanted.size, "train", key, 0, like.initial.directed)
                pictured = self.catalog.encodings[variant["encoding"]].layout == "picture"
                drawn = draw(self.catalog, order._replace(drawable=pictured))
                examples.append(_example(self.catalog, place.task, key, Question(drawn.history, drawn.args), *look))
        return examples


@lru_cache(maxsize=4)
def _host(catalog: Catalog, suite: str, split: str, stream: str, task: str, size: str, turn: int) -> Solved:
    spec = catalog.suites[suite].splits[split]
    mixed = spec.mix[task]
    return draw(catalog, Order(task, mixed.source, size, spec.role, stream, turn, mixed.directed, mixed.cases))


@lru_cache(maxsize=1024)
def _changing_example(
    catalog: Catalog,
    task: str,
    key: str,
    n: int,
    kind: str,
    count: int,
    renumber: bool,
    encoding: str,
    labels: str | None,
) -> Example:
    history = example_history(catalog, task, kind, count, renumber, n, key)
    return _example(
        catalog, task, key, Question(history, arguments_for(catalog, task, history, key, 0)), encoding, labels
    )


def _example(catalog: Catalog, task: str, key: str, question: Question, encoding: str, labels: str | None) -> Example:
    posed, variant = (
        _posed(catalog, task, question, key, encoding, labels),
        {"encoding": encoding, "prompt_style": "zero_shot"},
    )
    place = Place("example", "", "example", task, "", id_prefix("example", "example", task), 0, key)
    return Example(
        posed, Draft(row_of(catalog, place, question.history, question.args, posed, variant, []), posed.misses)
    )


def _posed(catalog: Catalog, task: str, question: Question, key: str, encoding: str, labels: str | None) -> Posed:
    """Under the variant's node names. Solvers follow the order of the nodes, so the steps match in every variant."""
    history, args, solved = question
    nodes = history.everyone
    names: Sequence[Any]
    if labels == "cast":
        names = Rng(key, "labels").sample(catalog.encodings[encoding].cast, len(nodes))
    elif labels in (None, "own") or SIDE in history.initial.node_attributes:
        names = nodes
    elif labels == "integers":
        names = nodes if set(nodes) == set(range(len(nodes))) else list(range(len(nodes)))
    else:
        names = catalog.registry.get(NODE_NAMING, labels or "")(Rng(key, "labels"), len(nodes))
    if names != nodes:
        if len(names) < len(nodes) or history.renumber:
            fault = "renumbered nodes must be integers" if history.renumber else f"it has no {len(nodes)} names"
            raise GraphGaugeError(f"{catalog.encodings.at(encoding, 'cast')}: {fault}. Choose other `labels`.")
        name, spec = dict(zip(nodes, names, strict=True)), catalog.question(task)
        events = [(kind, *map(name.get, named)) for kind, *named in history.events]
        history, args = History(history.initial.renamed(name), events), dict(args)
        for slot, arg in spec.args.items():
            if arg.type in ("node", "nodes"):
                args[slot] = name[args[slot]] if arg.type == "node" else [name[node] for node in args[slot]]
    if not solved or names != nodes or task in catalog.encodings[encoding].tasks:
        solved = solve(catalog, task, history, args, encoding)
    return pose(catalog, task, solved, encoding)
