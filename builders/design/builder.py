"""The builder for design problems."""

from collections.abc import Sequence

from graphgauge.builders.problem import Problem, Series
from graphgauge.builders.rows import Draft, Rendered, marked, spans_without_steps
from graphgauge.builders.sources.source import Source

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.design_shapes import Design
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.ids import fingerprint
from graphgauge.core.item import Item, Variant
from graphgauge.core.json_values import JsonObject, to_json_text

from .instances import DesignInstances, Instance, constraints_of
from .statements import write_brief, write_definitions, write_rules


class DesignBuilder:
    """The stages of a design problem. Its witness is a design that meets every rule."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def source(self, series: Series, seed: int) -> Source[Instance]:
        """Return the source of the task's instances."""
        return DesignInstances(self.catalog, series, seed)

    def solve(self, problem: Problem, sample: Instance, variant: Variant) -> list[JsonObject]:
        """Return a constraint for each rule, as a row stores it."""
        return constraints_of(self.catalog, sample.rules)

    def render(self, problem: Problem, sample: Instance, solved: list[JsonObject], variant: Variant) -> Rendered:
        """Write the brief and the numbered rules, and the witness as a reply."""
        task = self.catalog.design(problem.task)
        lists = task.lists_in(problem.difficulty)
        design = {name: sample.witness.get(name, []) for name in lists}
        goals = {name: goal.model_dump(exclude_none=True, exclude={"says"}) for name, goal in task.minimize.items()}
        constraints = to_json_text(solved)
        reference = marked(to_json_text(design))
        return Rendered(
            wording={
                "brief": write_brief(task, problem.difficulty),
                "definitions": write_definitions(task, problem.difficulty),
                "rules": write_rules(self.catalog, task, sample.rules, sample.values),
                "answer_form": self.catalog.answers[task.answer].form.strip(),
            },
            graph_id=fingerprint(constraints),
            problem_id=fingerprint(problem.task, constraints),
            graph=None,
            args=to_json_text({"lists": list(lists), "minimize": goals}),
            answer_type=task.answer,
            answer=to_json_text(design),
            reference=reference,
            spans=spans_without_steps(reference),
            constraints=constraints,
            num_nodes=sum(len(design[name]) for name, listed in lists.items() if not listed.joins),
            num_edges=sum(len(design[name]) for name, listed in lists.items() if listed.joins),
            near_misses=[_near_miss(design)],
        )

    def worked_examples(self, problem: Problem, sample: Instance, variant: Variant) -> Sequence[Draft]:
        """Return no examples: a design problem has none."""
        return []

    def near_misses(self, item: Item) -> Sequence[str]:
        """Return the reply that gives a stored item's witness with one faulty entry added."""
        if not isinstance(item.stored_answer, dict):
            raise GraphGaugeError(f"item {item.id} holds no design as its answer. Build the release again.")
        return [_near_miss(item.stored_answer)]


def _near_miss(design: Design) -> str:
    """Write the design with its first entry twice: with the same id if it has one, and otherwise short of a field."""
    name, entries = next(iter(design.items()))
    first = entries[0] if entries else {}
    faulty = first if "id" in first else dict(list(first.items())[1:])
    return marked(to_json_text({**design, name: [faulty, *entries]}))
