"""The builder for tasks in which the model makes a graph or a molecule."""

from collections.abc import Sequence

from graphgauge.builders.problem import Problem, Series
from graphgauge.builders.rows import Draft, Rendered, marked, spans_without_steps
from graphgauge.builders.sources.source import Source

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.templates import render
from graphgauge.core.answer_types import ANSWER_READER
from graphgauge.core.answers import answer_to_json
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.graph import Graph
from graphgauge.core.ids import fingerprint
from graphgauge.core.item import SOURCE_FINGERPRINT, Item, Variant
from graphgauge.core.json_values import to_json_text
from graphgauge.core.rng import Rng

from .constraining import StoredConstraint, hidden_constraints
from .definitions import write_definitions
from .instructions import write_instruction
from .rewrites import stored_rewrites
from .screening import hidden_one_is_needless
from .streams import WitnessSample, witness_source
from .witnesses import Witness, count_nodes_and_edges, is_directed, with_extra_node, write_witness


class GenerationBuilder:
    """The stages of a generation task. Its witness is a real graph or molecule, which shows that it can be solved."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def source(self, series: Series, seed: int) -> Source[WitnessSample]:
        """Return the source of the witnesses, each of which comes with the constraints that its instruction states."""
        return witness_source(self.catalog, series, seed)

    def solve(self, problem: Problem, sample: WitnessSample, variant: Variant) -> list[StoredConstraint]:
        """Return the task's hidden constraints that the witness meets, but for any that the stated ones give away."""
        task = self.catalog.generation(problem.task)
        return [
            hidden
            for hidden in hidden_constraints(self.catalog, task, sample.witness)
            if not hidden_one_is_needless(self.catalog, task, sample.witness, sample.stated, hidden)
        ]

    def render(
        self, problem: Problem, sample: WitnessSample, solved: list[StoredConstraint], variant: Variant
    ) -> Rendered:
        """Write the instruction, and the witness as a reply in the variant's reply style."""
        task = self.catalog.generation(problem.task)
        witness = sample.witness
        rng = Rng(sample.sequence, problem.number, "wording")
        size, *others = sample.stated
        stated = [size, *rng.shuffled(others)]
        instruction = write_instruction(self.catalog, task, stated, rng)
        if rewrite := stored_rewrites(self.catalog).get(instruction):
            instruction = rewrite.text

        constraints = to_json_text([*stated, *solved])
        witness_hash = self.catalog.registry.get(ANSWER_READER, task.answer).fingerprint(witness)
        directed = is_directed(witness)
        reference = _reply(witness, variant)
        node_count, edge_count = count_nodes_and_edges(witness)
        return Rendered(
            wording={
                "instruction": instruction,
                "definitions": write_definitions(self.catalog, task, stated, sample.attributes, directed),
                "answer_form": self._answer_form(task.answer, witness, variant),
            },
            graph_id=fingerprint(problem.task, witness_hash),
            problem_id=fingerprint(sample.sequence, problem.number, constraints),
            graph=None,
            args=to_json_text({"directed": directed, SOURCE_FINGERPRINT: witness_hash}),
            answer_type=task.answer,
            answer=to_json_text(answer_to_json(witness)),
            reference=reference,
            spans=spans_without_steps(reference),
            constraints=constraints,
            num_nodes=node_count,
            num_edges=edge_count,
            near_misses=[_reply(with_extra_node(witness), variant)],
        )

    def worked_examples(self, problem: Problem, sample: WitnessSample, variant: Variant) -> Sequence[Draft]:
        """Return no examples: an instruction has none."""
        return []

    def near_misses(self, item: Item) -> Sequence[str]:
        """Return the reply that gives a stored item's witness with one node too many."""
        if not isinstance(item.answer, Graph | str):
            raise GraphGaugeError(f"item {item.id} holds no graph or molecule as its answer. Build the release again.")
        return [_reply(with_extra_node(item.answer), item.variant)]

    def _answer_form(self, answer_type: str, witness: Witness, variant: Variant) -> str:
        """Write how the reply must give its graph or molecule, with the attributes that the witness has."""
        graph = witness if isinstance(witness, Graph) else Graph(False, (), ())
        form = render(
            self.catalog.answers[answer_type].form,
            self.catalog.answers.at(answer_type, "form"),
            code=variant["reply_style"] == "code",
            directed=graph.directed,
            node_attributes=list(graph.node_attributes),
            edge_attributes=list(graph.edge_attributes),
        )
        return " ".join(form.split())


def _reply(witness: Witness, variant: Variant) -> str:
    return marked(write_witness(witness, variant["reply_style"]))
