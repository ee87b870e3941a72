"""The builder for design problems."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from graphgauge.builders.problem import Draft, Problem

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.design_shapes import Design
from graphgauge.catalog.design_specs import FIXED, DesignTaskSpec, Rule
from graphgauge.catalog.phrase import pieces
from graphgauge.catalog.templates import render
from graphgauge.core.errors import GraphGaugeError, QuestionError, unknown
from graphgauge.core.events import History
from graphgauge.core.ids import fingerprint, item_id
from graphgauge.core.item import FORMAT_VERSION, Item, Row
from graphgauge.core.json_values import to_json_text
from graphgauge.core.limits import REDRAWS
from graphgauge.core.rng import Rng

from .designer import DESIGNER


class DesignBuilder:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def prepare(self, problems: Sequence[Problem], seed: int) -> None:
        """A design problem needs nothing from outside."""

    def exists(self, problem: Problem, seed: int) -> bool:
        turns = self.catalog.turns(problem.suite, problem.split, problem.task)
        return problem.difficulty != FIXED or problem.number < len(turns)

    def generate(self, problem: Problem, seed: int) -> Iterator[Draft]:
        if not self.exists(problem, seed):
            return
        task, (witness, rules) = self.catalog.design(problem.task), self._instance(problem, seed)
        lists = task.lists_in(problem.difficulty)
        constraints = to_json_text([self._stored(rule) for rule in rules])
        goals = {name: goal.model_dump(exclude_none=True) for name, goal in task.minimize.items()}
        answer = {name: witness.get(name, []) for name in lists}
        reference = _reply(answer)
        for variant in problem.variants:
            system, prompt = self.catalog.prompts[variant["prompt_style"]].system, self._prompt(problem, rules, variant)
            row = Row(
                id=item_id(problem.stem, system, prompt),
                format_version=FORMAT_VERSION,
                suite_version=self.catalog.suites[problem.suite].version,
                suite=problem.suite,
                split=problem.split,
                task=problem.task,
                difficulty=problem.difficulty,
                graph_id=fingerprint(constraints),
                problem_id=fingerprint(problem.task, constraints),
                variant=to_json_text(variant),
                system=system,
                prompt=prompt,
                image=None,
                example_image=None,
                graph=None,
                args=to_json_text({"lists": list(lists), "minimize": goals}),
                answer_type=task.answer,
                answer=to_json_text(answer),
                reference=reference,
                spans=to_json_text({"node": [], "value": [], "answer": [(8, len(reference) - 9)]}),
                constraints=constraints,
                num_nodes=sum(len(answer[name]) for name, listed in lists.items() if not listed.joins),
                num_edges=sum(len(answer[name]) for name, listed in lists.items() if listed.joins),
            )
            yield Draft(row, self.misses(Item(row)))

    def ask(self, task: str, history: History, args: Mapping[str, Any], variant: Mapping[str, str], seed: int) -> Draft:
        raise QuestionError(f"{task} is a design problem, and no question about a graph. Use `generate`.")

    def misses(self, item: Item) -> Sequence[str]:
        """The witness with one entry changed: repeated if it has an id, and otherwise without a field."""
        design: Any = item.answer
        name, listed = next(iter(design.items()))
        first = listed[0] if listed else {}
        return [_reply(design | {name: [first if "id" in first else dict(list(first.items())[1:]), *listed]})]

    def _instance(self, problem: Problem, seed: int) -> tuple[Design, list[Rule]]:
        task, split = self.catalog.design(problem.task), self.catalog.suites[problem.suite].splits[problem.split]
        designer = self.catalog.registry.get(DESIGNER, task.designer) if task.designer else None
        if not designer or problem.difficulty == FIXED:
            witness = designer(Rng(problem.task), task.values)[0] if designer else task.witness
            return witness or {}, self._rules(problem, task, task.values)
        rng = Rng(seed, problem.suite, split.stream or problem.split, problem.task, problem.number)
        for _ in range(REDRAWS.value):
            values = task.values | {name: _drawn(rng, *steps) for name, steps in task.sizes[problem.difficulty].items()}
            witness, further = designer(rng, values)
            rules = self._rules(problem, task, {**values, **further})
            # The rules alone put an instance on the train side or the test side.
            if ("train", "test")[int(fingerprint(*map(self._statement, rules)), 16) & 1] == split.role:
                return witness, rules
        raise GraphGaugeError(
            f"{self.catalog.tasks.at(problem.task, 'sizes')}: they allow too few instances. Widen them."
        )

    def _rules(self, problem: Problem, task: DesignTaskSpec, values: Mapping[str, Any]) -> list[Rule]:
        try:
            return task.rules_in(problem.difficulty, values)
        except KeyError as error:
            raise GraphGaugeError(
                f"{self.catalog.tasks.at(problem.task, 'rules')}: {unknown('value', error.args[0], values)}"
            ) from None

    def _stored(self, rule: Rule) -> dict[str, Any]:
        category = rule.category or self.catalog.constraints[rule.type].category
        return {"type": rule.type, "category": category, **rule.params}

    def _statement(self, rule: Rule) -> str:
        parts = pieces(self.catalog.constraints[rule.type].statement_of(rule.params) or "")
        return "".join(_written(rule.params[part]) if at % 2 else part for at, part in enumerate(parts))

    def _prompt(self, problem: Problem, rules: Sequence[Rule], variant: Mapping[str, str]) -> str:
        task, style = self.catalog.design(problem.task), variant["prompt_style"]
        lists = task.lists_in(problem.difficulty).items()
        fields = ((of, name, field.meaning) for of, listed in lists for name, field in listed.fields.items())
        meanings = [f"`{name}` in `{of}` is {meaning}." for of, name, meaning in fields if meaning]
        goals = (
            f"Keep the {f'total `{goal.field}` of the' if goal.field else 'number of entries in'} `{goal.of}` low. "
            "That is no rule, but it is measured."
            for goal in task.minimize.values()
        )
        return render(
            self.catalog.prompts[style].template,
            self.catalog.prompts.at(style, "template"),
            brief=task.brief,
            definitions=list(itertools.chain(meanings, goals)),
            rules="\n".join(f"{at}. {self._statement(rule)}" for at, rule in enumerate(rules, 1)),
            answer_form=self.catalog.answers[task.answer].form.strip(),
        )


def _drawn(rng: Rng, low: int, high: int, step: int = 1) -> int:
    return rng.choice(range(low, high + 1, step))


def _written(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {part}" for key, part in value.items())
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _reply(design: Design) -> str:
    return f"<answer>{to_json_text(design)}</answer>"
