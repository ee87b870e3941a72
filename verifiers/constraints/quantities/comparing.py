"""Turn a quantity into the constraint that compares it with a value."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from graphgauge.verifiers.closeness.numbers import to_a_bound

from graphgauge.core.answers import Answer
from graphgauge.core.constraint_types import CONSTRAINT, ConstraintType
from graphgauge.core.errors import LimitError
from graphgauge.core.graph import Graph
from graphgauge.core.item import Item
from graphgauge.core.json_values import Json
from graphgauge.core.requirements import OPERATORS, Undefined
from graphgauge.core.roles import QUANTITY
from graphgauge.core.verdict import Failure


class FalseBecause(NamedTuple):
    """What a property may return in place of False, to give the reason that its failure should show."""

    reason: str


#: Takes a graph or a molecule's SMILES, and by name the parameters that say what is measured, such as the element.
QuantityFunction = Callable[..., float | FalseBecause]
#: What a quantity is compared with: one value, or the two ends of a range.
Bound = float | Sequence[float]

QuantityT = TypeVar("QuantityT", bound=QuantityFunction)

# A float is rounded to these, so that the order in which a sum was added up cannot put it beyond a bound.
_DECIMALS = 9
_OPERATOR_WORDS = {"==": "", "!=": "anything but ", "<": "under ", "<=": "at most ", ">": "over ", ">=": "at least "}


def quantity(
    name: str, description: str, nearly: Callable[..., float] | None = None
) -> Callable[[QuantityT], QuantityT]:
    """Register a function as the quantity `name`, and as the constraint type that compares it by `op` with `value`.

    The description names it in a failure, and may hold its parameters in braces: "the number of {element} atoms".
    That of a property is a whole clause: "the graph is connected". `nearly` takes what the function takes, and
    gives the closeness of an answer that lacks the property.
    """

    def register(function: QuantityT) -> QuantityT:
        described = _Quantity(function, description, nearly)
        constraint_type = ConstraintType(
            described.compare, _with_op_and_value(function), inspect.unwrap(function), closeness=described.closeness
        )
        as_quantity: Callable[[QuantityT], QuantityT] = QUANTITY.decorator(name, lambda _: described.measure)
        as_constraint: Callable[[QuantityT], QuantityT] = CONSTRAINT.decorator(name, lambda _: constraint_type)
        return as_constraint(as_quantity(function))

    return register


@dataclass(frozen=True)
class _Quantity:
    """A quantity's function, with the words that name it in a failure."""

    function: QuantityFunction
    description: str
    nearly: Callable[..., float] | None

    def measure(self, answer: Answer, **subject: Json) -> float:
        """Return the quantity's value on an answer, as a plain number or truth value."""
        found = self._evaluate(answer, **subject)
        return False if isinstance(found, FalseBecause) else found

    def compare(self, answer: Answer, op: str, value: Bound, **subject: Json) -> Failure | None:
        """Check that the quantity stands to `value` as `op` says. An answer on which it cannot be measured fails."""
        try:
            found = self._evaluate(answer, **subject)
        except (Undefined, LimitError) as error:
            return Failure(*error.args)
        if isinstance(found, FalseBecause):
            return None if OPERATORS[op](False, value) else Failure(found.reason)
        if OPERATORS[op](found, value):
            return None
        what = self.description.format(**subject)
        if isinstance(found, bool):
            wanted = "false" if found else "true"
            return Failure(f"it should be {wanted} that {what}")
        return Failure(f"{what} is {found:.6g}, and should be {_describe_bound(op, value)}")

    def closeness(self, answer: Answer, item: Item, op: str, value: Bound, **subject: Json) -> float:
        """Return how close the quantity is to standing to `value` as `op` says. That is 0 if it cannot be measured."""
        try:
            found = self.measure(answer, **subject)
        except (Undefined, LimitError):
            return 0.0
        if self.nearly and not found and not OPERATORS[op](found, value):
            return self.nearly(answer, **subject)
        return to_a_bound(found, op, value)

    def _evaluate(self, answer: Answer, **subject: Json) -> float | FalseBecause:
        """Call the function, and round a float. Raise Undefined for a graph that is not valid."""
        if isinstance(answer, Graph) and answer.fault:
            raise Undefined(answer.fault)
        found = self.function(answer, **subject)
        return round(found, _DECIMALS) if isinstance(found, float) else found


def _describe_bound(op: str, value: Bound) -> str:
    """Write what a comparison asks for, as in "at most 3" or "from 2 to 5"."""
    if op == "between" and isinstance(value, Sequence):
        return f"from {value[0]} to {value[1]}"
    return f"{_OPERATOR_WORDS[op]}{value}"


def _with_op_and_value(function: QuantityFunction) -> inspect.Signature:
    """Return the signature of a quantity's constraint: the quantity's own, with `op` and `value` after the answer."""
    answer, *subject = inspect.signature(function).parameters.values()
    comparison = [inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD) for name in ("op", "value")]
    return inspect.Signature([answer, *comparison, *subject])
