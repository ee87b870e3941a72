"""Proofs 3 and 4, it can be solved and it can be failed: the grader passes the reference, and fails each near miss."""

from collections.abc import Sequence

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.design_specs import DesignTaskSpec
from graphgauge.core.answer_types import ANSWER_READER, value_of
from graphgauge.core.errors import ProofError
from graphgauge.core.item import Item
from graphgauge.grading import grade_item, is_right


def prove_it_can_be_solved(catalog: Catalog, item: Item) -> None:
    """Raise ProofError unless the reference reply is graded correct, and the stored answer is right too."""
    verdict = grade_item(catalog.registry, item, item.reference, with_metrics=False)
    if not (verdict.correct and verdict.format_ok):
        reasons = "".join(f"; {check.type}: {check.reason}" for check in verdict.checks if not check.passed)
        was_read = verdict.status == "wrong"
        raise ProofError(f"the reference reply is {verdict.status}{reasons}. {_remedy(catalog, item, was_read)}")

    if verdict.answer == item.stored_answer:
        return
    reader = catalog.registry.get(ANSWER_READER, item.answer_type)
    if not is_right(catalog.registry, item, value_of(reader, item.stored_answer, item.final_graph)):
        remedy = _remedy(catalog, item, was_read=True)
        if reader.is_from_a_plugin:
            remedy += f", or give {type(reader).__name__} a `from_json` that returns what its `parse` would"
        raise ProofError(f"the stored answer {item.text_of('answer')} is wrong. {remedy}")


def prove_it_can_be_failed(catalog: Catalog, item: Item, near_misses: Sequence[str]) -> None:
    """Raise ProofError unless each near miss is read, and graded wrong."""
    for miss in near_misses:
        status = grade_item(catalog.registry, _with_only_required(item), miss, with_metrics=False).status
        if status != "wrong":
            place = catalog.tasks.at(item.task, "constraints")
            remedy = f"Add a constraint that it breaks, in {place}"
            reader = catalog.registry.get(ANSWER_READER, item.answer_type)
            if status != "correct" and reader.is_from_a_plugin:
                remedy = f"Have `near_miss` of {type(reader).__name__} give an answer that its `parse` reads"
            raise ProofError(f"the near miss {miss} is graded {status}. {remedy}")


def _remedy(catalog: Catalog, item: Item, was_read: bool) -> str:
    """Say what to mend if an item's own answer is not accepted."""
    reader = catalog.registry.get(ANSWER_READER, item.answer_type)
    if not was_read and reader.is_from_a_plugin:
        return f"Have `parse` of {type(reader).__name__} read all that its `write` writes"
    spec = catalog.tasks[item.task]
    if isinstance(spec, DesignTaskSpec) and spec.witness:
        return f"Mend the witness or the rules in {catalog.tasks.at(item.task, 'witness')}"
    parts = "the solver or the constraints" if spec.kind == "question" else "the witness or the rules"
    return f"Mend {parts} in {catalog.tasks.at(item.task)}"


def _with_only_required(item: Item) -> Item:
    """Return the item without its optional constraints. They have no say in the status, and some of them are slow."""
    if all(constraint.required for constraint in item.constraints):
        return item
    lean = Item(item.row)
    lean.constraints = [constraint for constraint in item.constraints if constraint.required]
    return lean
