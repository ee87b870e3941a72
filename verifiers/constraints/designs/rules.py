"""Turn a function that yields violations into a constraint type."""

import inspect
from collections.abc import Callable, Collection, Iterator
from itertools import chain
from typing import TypeVar

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.answers import Answer
from graphgauge.core.constraint_types import CONSTRAINT, ConstraintType
from graphgauge.core.errors import LimitError
from graphgauge.core.item import Item
from graphgauge.core.json_values import Json
from graphgauge.core.limits import DESIGN_VALUES
from graphgauge.core.requirements import Undefined
from graphgauge.core.verdict import Failure

#: One sentence for each way in which a design breaks a rule.
Violations = Iterator[str]

RuleT = TypeVar("RuleT", bound=Callable[..., Violations])

_MOST_NAMED = 20
# The closeness to a rule that is broken once. Twice gives half of it, and so on.
_ONE_FAULT = 0.7
_CONTAINERS = (dict, list)


def rule(name: str, faults: Callable[..., float] | None = None) -> Callable[[RuleT], RuleT]:
    """Register `function(design, **params)`, which yields a sentence for each violation, as a constraint type.

    A design that is too large, or on which the function raises `Undefined` or `LimitError`, fails the constraint.
    Its closeness falls with the number of sentences. Where that is not the number of faults,
    `faults(design, sentences, **params)` gives this.
    """

    def constraint_type(find_violations: RuleT) -> ConstraintType:
        def check(design: Answer, **params: Json) -> Failure | None:
            if not isinstance(design, dict):
                raise TypeError(f"a design is an object of lists, and this is of type {type(design).__name__}")
            try:
                _refuse_large(design)
                violations = list(find_violations(design, **params))
            except (Undefined, LimitError) as error:
                return Failure(f"it cannot be checked: {error}")
            return _as_failure(violations)

        def closeness(design: Answer, item: Item, **params: Json) -> float:
            assert isinstance(design, dict)
            try:
                _refuse_large(design)
                count: float = sum(1 for _ in find_violations(design, **params))
                if count and faults:
                    count = max(1, faults(design, count, **params))
            except (Undefined, LimitError):
                return 0.0
            return _ONE_FAULT / count if count else 1.0

        return ConstraintType(check, inspect.signature(find_violations), find_violations, closeness=closeness)

    return CONSTRAINT.decorator(name, constraint_type)


def _as_failure(violations: list[str]) -> Failure | None:
    """Return one failure that quotes the first violations and counts them all, or None if there are none."""
    if not violations:
        return None
    shown = violations[:_MOST_NAMED]
    if len(violations) > _MOST_NAMED:
        shown.append(f"and {len(violations) - _MOST_NAMED:,} more")
    return Failure("; ".join(shown), violations=len(violations))


def _refuse_large(design: Design) -> None:
    """Raise LimitError if a design has too many values: its lists, their entries, and all that is in those."""
    count = 0
    level: list[Collection[Json]] = [design]
    while level:
        count += sum(map(len, level))
        DESIGN_VALUES.check(count, "the number of values in the design")
        contents = [container.values() if isinstance(container, dict) else container for container in level]
        level = [value for value in chain.from_iterable(contents) if isinstance(value, _CONTAINERS)]
