"""Proof 2, the label is right: the task's measure, which shares no code with its solver, gives the same constraints."""

import json
import math
from functools import lru_cache

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.expected import make_label, measure_expected, needs_expected
from graphgauge.catalog.question_specs import QuestionTaskSpec
from graphgauge.core.answers import NO_SOLUTION, Answer
from graphgauge.core.errors import GraphGaugeError, ProofError
from graphgauge.core.events import History
from graphgauge.core.item import Item
from graphgauge.core.json_values import Json

_COLUMNS_READ = ("format_version", "task", "graph", "args", "answer_type", "answer", "constraints")
_FLOAT_TOLERANCE = 1e-12


def prove_label_is_right(catalog: Catalog, item: Item) -> None:
    """Raise ProofError unless the task's measure confirms a question's constraints."""
    columns = tuple((name, item.text_of(name)) for name in _COLUMNS_READ)
    _prove_once(catalog, item.variant["encoding"], columns)


@lru_cache(maxsize=8)
def _prove_once(catalog: Catalog, encoding: str, columns: tuple[tuple[str, str], ...]) -> None:
    """Prove a label from only the columns that it needs, which all the prompt styles of a problem share."""
    item = Item(dict(columns))
    if item.history is None:
        raise ProofError("the row holds no graph")
    spec = catalog.question(item.task, encoding)
    expected = _expected_value(catalog, spec, item, item.history)
    wanted = make_label(catalog, spec, item.history.final, item.own_args, expected)
    stored = json.loads(item.text_of("constraints"))
    if wanted.answer_type != item.answer_type or not _agree(stored, wanted.constraints):
        raise ProofError(
            f"the solver {spec.solver} gives {stored}, but the measure {spec.measure} gives {wanted.constraints}. "
            f"Mend one of the two, which are named in {catalog.tasks.at(item.task, 'solver')}"
        )


def _expected_value(catalog: Catalog, spec: QuestionTaskSpec, item: Item, history: History) -> Answer:
    """Return what the task's measure gives, or just True where the constraints hold no measured value."""
    if item.answer is not NO_SOLUTION and not needs_expected(catalog, spec):
        # An answer that passes proof 3 shows that one exists.
        return True
    try:
        expected: Answer = measure_expected(catalog, spec, history, item.own_args)
    except GraphGaugeError:
        raise
    except Exception as error:
        place = catalog.tasks.at(item.task, "measure")
        raise ProofError(f"{place}: raised {type(error).__name__}: {error}") from error
    return expected


def _agree(a: Json, b: Json) -> bool:
    """Tell whether two values are equal, but for the last bits of a float."""
    if a == b:
        return True
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_agree(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_agree, a, b))
    if isinstance(a, int | float) and isinstance(b, int | float) and float in (type(a), type(b)):
        return math.isclose(a, b, rel_tol=_FLOAT_TOLERANCE)
    return False
