"""A requirement on a graph or molecule: one quantity of it, compared with a value."""

import operator
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

Op = Literal["==", "!=", "<", "<=", ">", ">=", "between"]

OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "between": lambda measured, bounds: bounds[0] <= measured <= bounds[1],
}
OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<", "between": "outside"}

_NOT_THE_SUBJECT = ("type", "category", "op", "value", "hidden", "required", "among")


class Undefined(Exception):
    """The quantity has no value on this answer, as a diameter has none on a graph in two parts.

    It takes the reason, and then any other words for the model.
    """


class Requirement(NamedTuple):
    """`subject` holds the parameters that say what is measured, such as the element, sorted by name."""

    type: str
    subject: tuple[tuple[str, Any], ...]
    op: str
    value: Any

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Requirement":
        subject = tuple(sorted((key, value) for key, value in stored.items() if key not in _NOT_THE_SUBJECT))
        value = stored["value"]
        return cls(stored["type"], subject, stored["op"], tuple(value) if isinstance(value, list) else value)

    def canonical(self, whole: bool) -> "Requirement":
        """One form for all that mean the same: of a `whole` quantity, "more than 3" is "at least 4"."""
        op, value = self.op, self.value
        if whole and op in ("<", ">"):
            op, value = op + "=", value + (1 if op == ">" else -1)
        if whole and (op, value) == ("!=", 0):
            op, value = ">=", 1
        if op == "between" and value[0] in (0, value[1]):
            op, value = "<=" if value[0] == 0 else "==", value[1]
        return self._replace(op="==" if (op, value) == ("<=", 0) else op, value=value)

    def __str__(self) -> str:
        return " ".join(map(str, (self.type, *(value for _, value in self.subject), self.op, self.value)))
