"""An item's label: the task's constraints, filled in with its arguments and its expected value."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from graphgauge.core.answers import NO_SOLUTION, answer_to_json
from graphgauge.core.errors import QuestionError
from graphgauge.core.events import History
from graphgauge.core.graph import Graph
from graphgauge.core.requirements import Undefined
from graphgauge.core.roles import MEASURE, QUANTITY

from .catalog import Catalog
from .specs import ConstraintUse, TaskSpec

EXPECTED = "$expected"

# A sum of decimal weights has one exact value. This only forgives rounding in its last digits.
_DECIMAL_SUM_TOLERANCE = 1e-6


class Label(NamedTuple):
    answer_type: str
    constraints: list[dict[str, Any]]
    tolerance: float


def constraint_uses(catalog: Catalog, task: TaskSpec) -> list[ConstraintUse]:
    return task.constraints or catalog.answers[task.answer].constraints


def needs_expected(catalog: Catalog, task: TaskSpec) -> bool:
    return any(EXPECTED in use.params.values() for use in constraint_uses(catalog, task))


def measured(catalog: Catalog, task: TaskSpec, history: History, args: Mapping[str, Any]) -> Any:
    """By the task's measure, or by the quantity of that name."""
    name, registry = task.measure or "", catalog.registry
    if not registry.has(MEASURE, name):
        try:
            return registry.get(QUANTITY, name)(history.final, **args)
        except Undefined as error:
            raise QuestionError(f"{error.args[0]}.") from None
    states = [state.to_networkx() for state in (history.states if task.about == "history" else [history.final])]
    value = registry.get(MEASURE, name)(states if task.about == "history" else states[0], **args)
    return False if value is NO_SOLUTION and task.answer == "yes_no" else value


def label(catalog: Catalog, task: TaskSpec, graph: Graph, args: Mapping[str, Any], expected: Any) -> Label:
    values = {f"${name}": value for name, value in args.items()}
    values[EXPECTED] = answer_to_json(expected, graph)
    constraints = [_filled(catalog, use, values) for use in constraint_uses(catalog, task)]
    answer_type = task.answer
    if answer_type == "integer" and graph.weighted and any(type(edge[2]) is float for edge in graph.edges):
        answer_type = "number"
        for stored in constraints:
            if stored["type"] == "equals":
                stored.setdefault("tolerance", _DECIMAL_SUM_TOLERANCE)
    # Taken before "there is none" replaces the constraints, or the prompt would give that answer away.
    tolerance = max(stored.get("tolerance", 0) for stored in constraints)
    if expected is NO_SOLUTION:
        constraints = [_filled(catalog, ConstraintUse(type="none_exists"), values)]
    return Label(answer_type, constraints, tolerance)


def _filled(catalog: Catalog, use: ConstraintUse, values: Mapping[str, Any]) -> dict[str, Any]:
    stored: dict[str, Any] = {"type": use.type, "category": catalog.constraints[use.type].category}
    for name, value in use.params.items():
        stored[name] = values.get(value, value) if isinstance(value, str) else value
    if use.hidden:
        stored["hidden"] = True
    if not use.required:
        stored["required"] = False
    return stored
