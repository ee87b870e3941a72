"""A requirement on a graph or molecule: one quantity of it, compared with a value."""

import operator
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from .item import Arguments
from .json_values import Json

Op = Literal["==", "!=", "<", "<=", ">", ">=", "between"]

#: For each operator, the test of a measured value against the required one. `between` includes both of its bounds.
OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "between": lambda measured, bounds: bounds[0] <= measured <= bounds[1],
}
#: For each operator, the one that holds just where it does not.
OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<", "between": "outside"}

# The keys of a stored constraint that do not say what is measured.
_NOT_THE_SUBJECT = ("type", "category", "op", "value", "hidden", "required", "implied", "among", "limits")


class Undefined(Exception):
    """The quantity has no value on this answer, as a diameter has none on a graph in two parts.

    It takes the reason, and then any other words for the model.
    """


class Requirement(NamedTuple):
    """What an instruction says of one quantity, such as "at most 3 nitrogen atoms"."""

    #: The quantity's name.
    type: str
    #: The names and values of the parameters that say what is measured, such as the element, sorted by name.
    subject: tuple[tuple[str, Json], ...]
    op: str
    #: A number or a truth value, or for `between` a pair of numbers.
    value: Any

    @classmethod
    def from_json(cls, stored: Arguments) -> "Requirement":
        """Return the requirement that a stored constraint makes."""
        subject = sorted((key, value) for key, value in stored.items() if key not in _NOT_THE_SUBJECT)
        value = stored["value"]
        if isinstance(value, list):
            value = tuple(value)
        return cls(stored["type"], tuple(subject), stored["op"], value)

    def canonical(self, whole: bool) -> "Requirement":
        """Return the one form that all requirements with this meaning share. No quantity is below 0.

        If the quantity is a `whole` number, "more than 3" becomes "at least 4".
        """
        op, value = self.op, self.value
        if whole and op == "<":
            op, value = "<=", value - 1
        elif whole and op == ">":
            op, value = ">=", value + 1
        elif whole and op == "!=" and value == 0:
            op, value = ">=", 1
        elif op == "between":
            lowest, highest = value[:2]
            if lowest == 0:
                op, value = "<=", highest
            elif lowest == highest:
                op, value = "==", highest
        if op == "<=" and value == 0:
            op = "=="
        return self._replace(op=op, value=value)

    def __str__(self) -> str:
        subject = [value for _, value in self.subject]
        return " ".join(map(str, (self.type, *subject, self.op, self.value)))
