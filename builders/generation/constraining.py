"""Measure a witness, and set constraints that it meets."""

import math
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import Choice, GenerationTaskSpec, Hidden
from graphgauge.catalog.specs import Wording
from graphgauge.core.errors import LimitError
from graphgauge.core.requirements import OPERATORS, Undefined
from graphgauge.core.rng import Rng
from graphgauge.core.roles import QUANTITY

Stored = dict[str, Any]

_USUAL_OPS = {
    "count": ("==", "==", "==", "==", "between", "between", "<=", ">=", "<", ">"),
    "amount": ("between", "between", "between", "between", "<=", ">=", "<", ">"),
    "share": ("between", "between", "<=", ">="),
}
_SUBJECT_TRIES = 4
_LABELS = ("label", "other")


def attributes_read(catalog: Catalog, uses: Collection[Choice | Hidden]) -> set[str]:
    named = (use.subject.get("attribute") or catalog.constraints[use.type].reads for use in uses)
    return {name for name in named if name}


def stated(catalog: Catalog, task: GenerationTaskSpec, choice: Choice, witness: Any, rng: Rng) -> Stored | None:
    """None if the choice does not suit the witness. A subject that the witness has is preferred to one it lacks."""
    wording = catalog.wording(choice.type)
    for _ in range(_SUBJECT_TRIES if choice.subject else 1):
        subject = _subject(catalog, task, choice, rng)
        measured = _measured(catalog, choice.type, witness, subject)
        if measured is not None and measured == choice.only if choice.only is not None else measured:
            break
    if measured is None or choice.only not in (None, measured):
        return None
    if wording.quantity == "property":
        return _stored(catalog, choice.type, subject, "==", measured)
    op = rng.choice(choice.ops or _USUAL_OPS[wording.quantity])
    return _stored(catalog, choice.type, subject, *_comparison(wording, op, measured, rng))


def hidden(catalog: Catalog, task: GenerationTaskSpec, witness: Any) -> Iterator[Stored]:
    """Those of the task's hidden constraints that hold on the witness."""
    for law in task.hidden:
        measured, op, value = _measured(catalog, law.type, witness, law.subject), law.op, law.value
        if measured is not None and law.within is not None:
            op, value = "between", [round(measured - law.within, 3), round(measured + law.within, 3)]
        if measured is not None and OPERATORS[op](measured, value):
            optional = {} if law.required else {"required": False}
            yield _stored(catalog, law.type, law.subject, op, value) | {"hidden": True} | optional


def _stored(catalog: Catalog, name: str, subject: Mapping[str, Any], op: str, value: Any) -> Stored:
    return {"type": name, "category": catalog.constraints[name].category, **subject, "op": op, "value": value}


def _measured(catalog: Catalog, name: str, witness: Any, subject: Mapping[str, Any]) -> Any:
    try:
        return catalog.registry.get(QUANTITY, name)(witness, **subject)
    except (Undefined, LimitError):
        return None


def _subject(catalog: Catalog, task: GenerationTaskSpec, choice: Choice, rng: Rng) -> Stored:
    subject = {key: rng.choice(given) if isinstance(given, list) else given for key, given in choice.subject.items()}
    params = catalog.constraints[choice.type].params
    if "among" in params:
        labels = list(task.attributes[subject["attribute"]].values)
        subject |= {key: rng.choice(labels) for key in _LABELS if key in params and key not in subject}
        subject["among"] = labels
    if catalog.wording(choice.type).symmetric:
        subject |= dict(zip(_LABELS, sorted(subject[key] for key in _LABELS), strict=True))
    return subject


def _comparison(wording: Wording, op: str, measured: float, rng: Rng) -> tuple[str, Any]:
    """Bounds near the measured value, on the grid of the type's `step`. None of them is true of everything."""
    step, counts = wording.step, wording.quantity == "count"
    reach = max(wording.margin, measured * wording.relative_margin)
    below, above = (rng.uniform(0, reach + 0.99) // 1 if counts else rng.uniform(0.3, 1) * reach for _ in "ab")
    low, high = math.floor(round((measured - below) / step, 6)), math.ceil(round((measured + above) / step, 6))

    def at(steps: int) -> float:
        value = round(steps * step, 6)
        return int(value) if value == int(value) else value

    most = 1 if wording.quantity == "share" else wording.most or math.inf
    if op == "==" or (counts and not measured):
        return "==", measured if counts else at(round(measured / step))
    if op == "!=":
        return op, at(high + 1)
    if op == "between" and low > 0 and at(high) <= most:
        return (op, [at(low), at(high)]) if high > low else ("==", at(low))
    if at(high + 1) > most or (op in (">=", ">") and low > 1):
        return (">", at(low - 1)) if op == ">" else (">=", at(low))
    return ("<", at(high + 1)) if op == "<" else ("<=", at(high))
