"""Write the rules of a design problem, and the notes that go with them."""

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.design_specs import DesignTaskSpec, Rule
from graphgauge.catalog.phrase import split_at_slots
from graphgauge.core.json_values import Json


def write_rule(catalog: Catalog, rule: Rule) -> str:
    """Write a rule as its constraint type states it, with its parameters in the slots."""
    phrase = catalog.constraints[rule.type].statement_of(rule.params) or ""
    text = ""
    for at, piece in enumerate(split_at_slots(phrase)):
        is_slot = at % 2 == 1
        text += _write_value(rule.params[piece]) if is_slot else piece
    return text


def write_definitions(task: DesignTaskSpec, difficulty: str) -> list[str]:
    """Write a sentence for each field that has a meaning, and one for each number to keep low."""
    sentences = []
    for list_name, listed in task.lists_in(difficulty).items():
        for name, field in listed.fields.items():
            if field.meaning:
                sentences.append(f"`{name}` in `{list_name}` is {field.meaning}.")
    for goal in task.minimize.values():
        amount = f"total `{goal.field}` of the" if goal.field else "number of entries in"
        sentences.append(f"Keep the {amount} `{goal.of}` low. That is no rule, but it is measured.")
    return sentences


def _write_value(value: Json) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {part}" for key, part in value.items())
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return str(value)
