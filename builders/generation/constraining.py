"""Measure a witness, and set constraints that it meets.

A constraint's subject is what it is about within its type, such as the element whose atoms are counted.
"""

from collections.abc import Collection, Iterator

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import Choice, GenerationTaskSpec, Hidden
from graphgauge.core.errors import LimitError
from graphgauge.core.json_values import Json, JsonObject
from graphgauge.core.requirements import OPERATORS, Undefined
from graphgauge.core.rng import Rng
from graphgauge.core.roles import QUANTITY

from .comparisons import Comparison, draw_comparison, draw_round_comparison
from .witnesses import Witness

#: A constraint as a row stores it: its type, category, subject, operator and value.
StoredConstraint = dict[str, Json]

# For each kind of quantity, the operators to draw from. One that is repeated is more likely.
_USUAL_OPS = {
    "count": ("==", "==", "==", "==", "between", "between", "<=", ">=", "<", ">"),
    "amount": ("between", "between", "between", "between", "<=", ">=", "<", ">"),
    "share": ("between", "between", "<=", ">="),
}
_SUBJECT_TRIES = 4
# The parameters that take one of an attribute's labels.
_LABEL_PARAMETERS = ("label", "other")
_DECIMALS_OF_HIDDEN_BOUNDS = 3


def attributes_read(catalog: Catalog, uses: Collection[Choice | Hidden]) -> set[str]:
    """Return the names of the node and edge attributes that these constraints of a task are measured on."""
    names = (use.subject.get("attribute") or catalog.constraints[use.type].reads for use in uses)
    return {name for name in names if name}


def draw_constraint(
    catalog: Catalog, task: GenerationTaskSpec, choice: Choice, witness: Witness, size: int, rng: Rng
) -> StoredConstraint | None:
    """Draw a constraint of the choice's type that the witness meets, for the instruction to state.

    Return None if the choice does not suit the witness. A subject that the witness has is preferred to one it lacks.
    """
    wording = catalog.wording(choice.type)
    tries = _SUBJECT_TRIES if choice.subject else 1
    for _ in range(tries):
        subject = _draw_subject(catalog, task, choice, rng)
        measured = _measure(catalog, choice.type, witness, subject)
        if _suits(choice, measured, size) and (measured or choice.only is False):
            break
    if measured is None or not _suits(choice, measured, size):
        return None
    if wording.quantity == "property":
        comparison = Comparison("==", measured)
    else:
        op = rng.choice(choice.ops or _USUAL_OPS[wording.quantity])
        is_rounded = task.rounded if choice.rounded is None else choice.rounded
        draw = draw_round_comparison if is_rounded else draw_comparison
        comparison = draw(wording, op, measured, rng)
        reaches_the_size = isinstance(comparison.value, list) and comparison.value[1] >= size
        if choice.only_up_to_share and reaches_the_size:
            comparison = Comparison("==", measured)
    constraint = _constraint(catalog, choice.type, subject, comparison)
    if choice.implied:
        constraint["implied"] = True
    return constraint


def _suits(choice: Choice, measured: float | None, size: int) -> bool:
    """Tell whether a choice may be used on a witness of this size that measures this."""
    if measured is None or (choice.only_from and measured < choice.only_from):
        return False
    if choice.only_up_to_share and measured > choice.only_up_to_share * size:
        return False
    return choice.only is None or measured == choice.only


def hidden_constraints(catalog: Catalog, task: GenerationTaskSpec, witness: Witness) -> Iterator[StoredConstraint]:
    """Yield those of the task's hidden constraints, which no instruction states, that the witness meets."""
    for spec in task.hidden:
        measured = _measure(catalog, spec.type, witness, spec.subject)
        if measured is None:
            continue
        comparison = _hidden_comparison(spec, measured)
        if not OPERATORS[comparison.op](measured, comparison.value):
            continue
        constraint = _constraint(catalog, spec.type, spec.subject, comparison)
        constraint["hidden"] = True
        if not spec.required:
            constraint["required"] = False
        yield constraint


def _hidden_comparison(spec: Hidden, measured: float) -> Comparison:
    """Return the comparison that the spec gives or, if it says `within`, a range around the measured value."""
    if spec.within is None:
        return Comparison(spec.op, spec.value)
    lowest = round(measured - spec.within, _DECIMALS_OF_HIDDEN_BOUNDS)
    highest = round(measured + spec.within, _DECIMALS_OF_HIDDEN_BOUNDS)
    return Comparison("between", [lowest, highest])


def _constraint(catalog: Catalog, type_name: str, subject: JsonObject, comparison: Comparison) -> StoredConstraint:
    """Return a constraint in the form in which a row stores it."""
    category = catalog.constraints[type_name].category
    return {"type": type_name, "category": category, **subject, "op": comparison.op, "value": comparison.value}


def _measure(catalog: Catalog, type_name: str, witness: Witness, subject: JsonObject) -> float | None:
    """Return the number or truth value that a constraint type measures, or None if it is undefined or too costly."""
    try:
        measured = catalog.registry.get(QUANTITY, type_name)(witness, **subject)
    except (Undefined, LimitError):
        return None
    if measured is None or isinstance(measured, int | float):
        return measured
    raise TypeError(f"the quantity {type_name} gives {measured!r}, which is neither a number nor a truth value")


def _draw_subject(catalog: Catalog, task: GenerationTaskSpec, choice: Choice, rng: Rng) -> JsonObject:
    """Draw a value for each parameter of the subject that the choice leaves open."""
    subject = {key: rng.choice(given) if isinstance(given, list) else given for key, given in choice.subject.items()}
    parameters = catalog.constraints[choice.type].params
    if "among" in parameters:
        labels = list(task.attributes[subject["attribute"]].values)
        for key in _LABEL_PARAMETERS:
            if key in parameters and key not in subject:
                subject[key] = rng.choice(labels)
        subject["among"] = labels
    if "limits" in parameters:
        (attribute,) = attributes_read(catalog, [choice])
        if limits := task.attributes[attribute].limits:
            subject["limits"] = limits
    if catalog.wording(choice.type).symmetric:
        subject["label"], subject["other"] = sorted([subject["label"], subject["other"]])
    return subject
