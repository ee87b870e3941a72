"""Turn a quantity into its constraint."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from graphgauge.core.constraint_types import CONSTRAINT, ConstraintType
from graphgauge.core.errors import LimitError
from graphgauge.core.graph import Graph
from graphgauge.core.requirements import OPERATORS, Undefined
from graphgauge.core.roles import QUANTITY
from graphgauge.core.verdict import Failure

Function = Callable[..., Any]

_WORDS = {"==": "", "!=": "anything but ", "<": "under ", "<=": "at most ", ">": "over ", ">=": "at least "}


class Because(NamedTuple):
    """What a property may return in place of False."""

    reason: str


def quantity(name: str, what: str) -> Callable[[Function], Function]:
    """`what` names it in a failure, and may hold its parameters in braces. Of a property, it is a whole clause."""

    def register(function: Function) -> Function:
        def explained(answer: Any, **subject: Any) -> Any:
            if isinstance(answer, Graph) and answer.fault:
                raise Undefined(answer.fault)
            value = function(answer, **subject)
            # So that the order in which a sum was added up cannot put it on the other side of a bound.
            return round(value, 9) if isinstance(value, float) else value

        def measured(answer: Any, **subject: Any) -> Any:
            return False if isinstance(found := explained(answer, **subject), Because) else found

        def compared(answer: Any, op: str, value: Any, **subject: Any) -> Failure | None:
            try:
                found = explained(answer, **subject)
            except (Undefined, LimitError) as error:
                return Failure(*error.args)
            if isinstance(found, Because):
                return None if OPERATORS[op](False, value) else Failure(found.reason)
            if OPERATORS[op](found, value):
                return None
            if isinstance(found, bool):
                return Failure(f"it should be {str(not found).lower()} that {what.format(**subject)}")
            wanted = "from {} to {}".format(*value) if op == "between" else f"{_WORDS[op]}{value}"
            return Failure(f"{what.format(**subject)} is {found:.6g}, and should be {wanted}")

        first, *rest = inspect.signature(function).parameters.values()
        comparison = [inspect.Parameter(key, inspect.Parameter.POSITIONAL_OR_KEYWORD) for key in ("op", "value")]
        constraint_type = ConstraintType(
            compared, inspect.Signature([first, *comparison, *rest]), inspect.unwrap(function)
        )
        as_quantity: Callable[[Function], Function] = QUANTITY.decorator(name, lambda _: measured)
        as_constraint: Callable[[Function], Function] = CONSTRAINT.decorator(name, lambda _: constraint_type)
        return as_constraint(as_quantity(function))

    return register


def remembered(function: Callable[[Graph], Any]) -> Callable[[Graph], Any]:
    """Work that several quantities of one graph share."""

    @wraps(function)
    def once(graph: Graph) -> Any:
        if function.__name__ not in graph.memo:
            graph.memo[function.__name__] = function(graph)
        return graph.memo[function.__name__]

    return once
