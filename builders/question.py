"""The builder for questions about one static graph."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from graphgauge.core.answers import answer_to_json
from graphgauge.core.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.graph import Graph
from graphgauge.core.item import FORMAT_VERSION, Item, Row, fingerprint, id_prefix, item_id, to_json_text
from graphgauge.core.label import Label, label
from graphgauge.core.problem import Draft, Problem
from graphgauge.core.registry import builder
from graphgauge.core.templates import render

from .arguments import checked_arguments
from .chance import Chance
from .drawing import Order, draw
from .encodings import write_question
from .misses import near_misses
from .reference import write_answer, write_reference
from .solving import Solved, solve


class Place(NamedTuple):
    """Where a row belongs. `key` seeds all that a variant adds to the problem."""

    suite: str
    version: str
    split: str
    task: str
    difficulty: str
    prefix: str
    number: int
    key: str


@builder("question")
class QuestionBuilder:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def prepare(self, problem: Problem, seed: int) -> None:
        """Random graphs need nothing."""

    def exists(self, problem: Problem, seed: int) -> bool:
        return True

    def generate(self, problem: Problem, seed: int) -> Iterator[Draft]:
        suite = self.catalog.suites[problem.suite]
        split = suite.splits[problem.split]
        stream = f"{seed}/{problem.suite}/{split.stream or problem.split}"
        turn = problem.number // len(split.sizes)
        order = Order(problem.task, suite.source or "", problem.difficulty, split.role, stream, turn)
        solved = draw(self.catalog, order)
        prefix = id_prefix(suite.code or problem.suite, problem.split, problem.task)
        place = Place(
            problem.suite, suite.version, problem.split, problem.task, problem.difficulty,
            prefix, problem.number, key=f"{order.key}/{turn}",
        )  # fmt: skip
        for variant in problem.variants:
            yield self._draft(place, solved, variant)

    def ask(self, task: str, graph: Graph, args: Mapping[str, Any], variant: Mapping[str, str], seed: int) -> Draft:
        spec = self.catalog.question(task)
        graph = graph.with_weights(spec.graph.weighted)
        solved = solve(self.catalog, task, graph, checked_arguments(task, spec, graph, args))
        place = Place("ask", "", "ask", task, "custom", id_prefix("ask", "ask", task), 0, key=f"{seed}/ask")
        return self._draft(place, solved, variant)

    def misses(self, item: Item) -> Sequence[str]:
        task = item.column("task")
        if item.graph is None:
            raise GraphGaugeError(f"item {item.id} asks about a graph and holds none. Build the release again.")
        solved = solve(self.catalog, task, item.graph, item.args)
        return _wrong_replies(solved, self._label(task, solved))

    def _label(self, task: str, solved: Solved) -> Label:
        return label(self.catalog, self.catalog.question(task), solved.graph, solved.args, solved.expected)

    def _draft(self, place: Place, drawn: Solved, variant: Mapping[str, str]) -> Draft:
        solved = self._labelled(place, drawn, variant.get("labels"))
        graph, stored = solved.graph, self._label(place.task, solved)
        examples = self._worked_examples(place, graph.directed, variant)
        style = self.catalog.prompts[variant["prompt_style"]]
        prompt = render(
            style.template,
            self.catalog.prompts.at(variant["prompt_style"], "template"),
            **self._wording(place.task, solved, variant["encoding"]),
            answer_form=self._answer_form(stored),
            may_be_none=self.catalog.question(place.task).may_be_none,
            examples=[{**wording, "reply": draft.row["reference"]} for draft, wording in examples],
        )
        reference, spans = write_reference(graph, solved.steps, stored.answer_type, solved.answer)
        graph_text = to_json_text(graph.to_json())
        graph_id = fingerprint(graph_text if solved is drawn else to_json_text(drawn.graph.to_json()))
        row = Row(
            id=item_id(place.prefix, place.number, style.system, prompt),
            format_version=FORMAT_VERSION,
            suite_version=place.version,
            suite=place.suite,
            split=place.split,
            task=place.task,
            difficulty=place.difficulty,
            graph_id=graph_id,
            problem_id=fingerprint(place.key, place.task, graph_id, to_json_text(drawn.args)),
            variant=to_json_text(variant),
            system=style.system,
            prompt=prompt,
            image=None,
            example_image=None,
            graph=graph_text,
            args=to_json_text(solved.args),
            answer_type=stored.answer_type,
            answer=to_json_text(answer_to_json(solved.answer, graph)),
            reference=reference,
            spans=to_json_text(spans),
            constraints=to_json_text(stored.constraints),
            num_nodes=len(graph.nodes),
            num_edges=len(graph.edges),
        )
        return Draft(row, _wrong_replies(solved, stored), [draft for draft, _ in examples])

    def _labelled(self, place: Place, solved: Solved, labels: str | None) -> Solved:
        """The problem under other node names. Solvers follow the order of the nodes, so the steps match."""
        if labels is None:
            return solved
        nodes = solved.graph.nodes
        names = self.catalog.registry.get("labeller", labels)(Chance(place.key, "labels"), len(nodes))
        if names == nodes:
            return solved
        name, args = dict(zip(nodes, names, strict=True)), dict(solved.args)
        for key, arg in self.catalog.question(place.task).args.items():
            if arg.type in ("node", "nodes"):
                args[key] = name[args[key]] if arg.type == "node" else [name[node] for node in args[key]]
        return solve(self.catalog, place.task, solved.graph.renamed(name), args)

    def _wording(self, task: str, solved: Solved, encoding: str) -> dict[str, str]:
        spec, layout, graph = self.catalog.question(task), self.catalog.encodings[encoding], solved.graph
        self_loops = any(edge[0] == edge[1] for edge in graph.edges)
        place = self.catalog.tasks.at(task, "conventions")
        return {
            "graph": self.catalog.registry.get("layout writer", layout.layout)(graph, layout),
            "conventions": _sentences(spec.conventions, place, directed=graph.directed, self_loops=self_loops),
            "question": write_question(spec, solved.args),
        }

    def _answer_form(self, stored: Label) -> str:
        answers = self.catalog.answers
        tolerance = f"{stored.tolerance * 100:g}%" if stored.tolerance else ""
        return _sentences(answers[stored.answer_type].form, answers.at(stored.answer_type, "form"), tolerance=tolerance)

    def _worked_examples(
        self, place: Place, directed: bool, variant: Mapping[str, str]
    ) -> list[tuple[Draft, dict[str, str]]]:
        """Each example as a row of its own, to be proved, and as wording. Its graph is never a test graph."""
        wanted = self.catalog.prompts[variant["prompt_style"]].worked_examples
        if wanted is None:
            return []
        examples = []
        for turn in range(wanted.count):
            stream = f"{place.key}/example/{turn}"
            solved = draw(self.catalog, Order(place.task, wanted.source, wanted.size, "train", stream, 0, directed))
            own = place._replace(key=stream)
            solved = self._labelled(own, solved, variant.get("labels"))
            draft = self._draft(own, solved, {"encoding": variant["encoding"], "prompt_style": "zero_shot"})
            examples.append((draft, self._wording(place.task, solved, variant["encoding"])))
        return examples


@cache
def _sentences(template: str, place: str, **values: object) -> str:
    return " ".join(render(template, place, **values).split())


def _wrong_replies(solved: Solved, stored: Label) -> list[str]:
    misses = near_misses(solved, stored.answer_type, stored.tolerance)
    return [f"<answer>{write_answer(solved.graph, stored.answer_type, miss)}</answer>" for miss in misses]
