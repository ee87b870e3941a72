"""The builder for tasks in which the model makes a graph or a molecule."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from graphgauge.builders.problem import DEFAULT_SEED, Draft, Problem, Rewrite

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.suite_specs import EndlessSplit
from graphgauge.catalog.templates import render
from graphgauge.core.answer_types import ANSWER_READER
from graphgauge.core.answers import answer_to_json
from graphgauge.core.errors import QuestionError
from graphgauge.core.events import History
from graphgauge.core.graph import Graph
from graphgauge.core.ids import fingerprint, item_id
from graphgauge.core.item import FORMAT_VERSION, SOURCE_FINGERPRINT, Item, Row
from graphgauge.core.json_values import to_json_text
from graphgauge.core.rng import Rng

from .constraining import hidden
from .instructions import write_definitions, write_instruction
from .rewrites import stored_rewrites
from .streams import Drawn, Stream
from .witnesses import Witness, counts, one_larger, write_witness

_stream = lru_cache(maxsize=32)(Stream)


class GenerationBuilder:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def prepare(self, problems: Sequence[Problem], seed: int) -> None:
        problem = problems[0]
        self._stream(problem, seed)

    def exists(self, problem: Problem, seed: int) -> bool:
        return self._stream(problem, seed).problem(problem.number) is not None

    def generate(self, problem: Problem, seed: int) -> Iterator[Draft]:
        stream = self._stream(problem, seed)
        drawn = stream.problem(problem.number)
        if drawn is None:
            return
        task, rng = stream.task, Rng(stream.key, problem.number, "wording")
        stated = [drawn.stated[0], *rng.shuffled(drawn.stated[1:])]
        instruction = write_instruction(self.catalog, task, stated, rng)
        if rewrite := self.rewrites().get(instruction):
            instruction = rewrite.text
        constraints = to_json_text([*stated, *hidden(self.catalog, task, drawn.witness)])
        answer = to_json_text(answer_to_json(drawn.witness))
        directed = isinstance(drawn.witness, Graph) and drawn.witness.directed
        shape = self.catalog.registry.get(ANSWER_READER, task.answer).fingerprint(drawn.witness)
        nodes, edges = counts(drawn.witness)
        for variant in problem.variants:
            style = self.catalog.prompts[variant["prompt_style"]]
            prompt = self._prompt(problem.task, instruction, drawn._replace(stated=stated), variant)
            reference = _reply(drawn.witness, variant)
            row = Row(
                id=item_id(problem.stem, style.system, prompt),
                format_version=FORMAT_VERSION,
                suite_version=self.catalog.suites[problem.suite].version,
                suite=problem.suite,
                split=problem.split,
                task=problem.task,
                difficulty=problem.difficulty,
                graph_id=fingerprint(problem.task, shape),
                problem_id=fingerprint(stream.key, problem.number, constraints),
                variant=to_json_text(variant),
                system=style.system,
                prompt=prompt,
                image=None,
                example_image=None,
                graph=None,
                args=to_json_text({"directed": directed, SOURCE_FINGERPRINT: shape}),
                answer_type=task.answer,
                answer=answer,
                reference=reference,
                spans=to_json_text({"node": [], "value": [], "answer": [(8, len(reference) - 9)]}),
                constraints=constraints,
                num_nodes=nodes,
                num_edges=edges,
            )
            yield Draft(row, [_reply(one_larger(drawn.witness), variant)])

    def ask(self, task: str, history: History, args: Mapping[str, Any], variant: Mapping[str, str], seed: int) -> Draft:
        raise QuestionError(f"{task} is no question about a graph. To use your own data for it, pass `build --data`.")

    def misses(self, item: Item) -> Sequence[str]:
        witness: Any = item.answer
        return [_reply(one_larger(witness), item.variant)]

    def rewrites(self) -> Mapping[str, Rewrite]:
        """Return the stored rewrites, by the instruction that each replaces."""
        return stored_rewrites(self.catalog)

    def _stream(self, problem: Problem, seed: int) -> Stream:
        suite = self.catalog.suites[problem.suite]
        split = suite.splits[problem.split]
        declared = {
            name: other
            for name, other in suite.splits.items()
            if problem.task in suite.tasks_of(name) and not isinstance(other, EndlessSplit)
        }
        shared = len({other.role for other in declared.values()}) > 1
        # A task that is only tested may have any instruction, so there is no train side to keep to.
        tested = [name for name, other in declared.items() if other.role != split.role and not shared]
        avoided = tuple(
            (self._stream(problem._replace(split=name), DEFAULT_SEED), declared[name].count_of(problem.task))
            for name in tested
        )
        key = f"{seed}/{problem.suite}/{split.stream or problem.split}/{problem.task}"
        return _stream(self.catalog, problem.task, key, split.role, shared, avoided)

    def _prompt(self, name: str, instruction: str, drawn: Drawn, variant: Mapping[str, str]) -> str:
        task, answers = self.catalog.generation(name), self.catalog.answers
        graph = drawn.witness if isinstance(drawn.witness, Graph) else Graph(False, (), ())
        form = render(
            answers[task.answer].form,
            answers.at(task.answer, "form"),
            code=variant["reply_style"] == "code",
            directed=graph.directed,
            node_attributes=list(graph.node_attributes),
            edge_attributes=list(graph.edge_attributes),
        )
        return render(
            self.catalog.prompts[variant["prompt_style"]].template,
            self.catalog.prompts.at(variant["prompt_style"], "template"),
            instruction=instruction,
            definitions=write_definitions(self.catalog, task, drawn.stated, drawn.attributes),
            answer_form=" ".join(form.split()),
        )


def _reply(witness: Witness, variant: Mapping[str, str]) -> str:
    return f"<answer>{write_witness(witness, variant['reply_style'])}</answer>"
