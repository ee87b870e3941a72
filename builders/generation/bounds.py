"""The least and the most that each quantity of a graph or molecule can be, given some constraints on it."""

import math
from collections.abc import Sequence

from graphgauge.core.json_values import Json
from graphgauge.core.requirements import Requirement

#: A quantity: the name of its type, or that name and then its subject's values, as in `("has_clique", 4)`.
Key = str | tuple[Json, ...]

# The quantities that rules work on are whole numbers, but for these. A truth value is 0 or 1.
_FRACTIONAL = frozenset({
    "average_degree",
    "average_path_length",
    "clustering",
    "density",
    "edge_probability",
    "edge_type_share",
    "element_ratio",
    "modularity",
    "node_attribute_mean",
    "node_type_share",
})  # fmt: skip
#: The error of arithmetic on floats is less than this.
ROUNDING = 1e-6
# How far a strict bound is moved to make it an inclusive one.
_STRICTNESS = 1e-5


class Bounds:
    """What is known of each quantity, which is never below 0. Rules narrow it from what is known of the others."""

    def __init__(self, given: Sequence[Requirement], asked: Requirement) -> None:
        self._given_types = {requirement.type for requirement in given}
        self._mentioned = [*given, asked]
        self._least: dict[Key, float] = {}
        self._most: dict[Key, float] = {}
        for requirement in given:
            key = _key_of(requirement)
            self._least[key], self._most[key] = range_of(requirement)

    def least(self, key: Key) -> float:
        """Return the least that a quantity can be. That of a property is 1 if it must hold."""
        return self._least.get(key, 0)

    def most(self, key: Key) -> float:
        """Return the most that a quantity can be. That of a property is 0 if it cannot hold."""
        return self._most.get(key, math.inf)

    def is_given(self, *types: str) -> bool:
        """Tell whether a constraint of any of these types is given."""
        return not self._given_types.isdisjoint(types)

    def subjects(self, *types: str) -> list[tuple[str, ...]]:
        """List the subjects, which are names, of the constraints of these types, be they given or asked about."""
        subjects = (tuple(map(str, _subject_of(each))) for each in self._mentioned if each.type in types)
        return list(dict.fromkeys(subjects))

    def sizes(self, type_name: str) -> list[int]:
        """List the subjects of the constraints of a type whose subject is one number, such as the size of a clique."""
        values = (value for each in self._mentioned if each.type == type_name for value in _subject_of(each))
        return [value for value in dict.fromkeys(values) if isinstance(value, int)]

    def imply(self, requirement: Requirement) -> bool:
        """Tell whether every value that a requirement's quantity can have meets it."""
        key = _key_of(requirement)
        if requirement.op == "!=":
            return not self.least(key) <= requirement.value <= self.most(key)
        least, most = range_of(requirement)
        return least - ROUNDING <= self.least(key) and self.most(key) <= most + ROUNDING

    def at_least(self, key: Key, value: float) -> None:
        """Record that a quantity is this value or more."""
        if value > self.least(key):
            self._least[key] = math.ceil(value - ROUNDING) if _is_whole(key) else value

    def at_most(self, key: Key, value: float) -> None:
        """Record that a quantity is this value or less."""
        if value < self.most(key):
            self._most[key] = math.floor(value + ROUNDING) if _is_whole(key) else value

    def in_order(self, smaller: Key, larger: Key, times: float = 1) -> None:
        """Record that one quantity, taken so many times, is at most another."""
        self.at_least(larger, self.least(smaller) * times)
        self.at_most(smaller, self.most(larger) / times)

    def in_proportion(self, first: Key, second: Key, times: float = 1) -> None:
        """Record that one quantity, taken so many times, is another."""
        self.in_order(first, second, times)
        self.in_order(second, first, 1 / times)

    def parts_of(self, whole: Key, parts: Sequence[Key]) -> None:
        """Record that some quantities add up to at most another."""
        least_sum = sum(map(self.least, parts))
        self.at_least(whole, least_sum)
        for part in parts:
            self.at_most(part, self.most(whole) - least_sum + self.least(part))

    def all_parts_of(self, whole: Key, parts: Sequence[Key]) -> None:
        """Record that some quantities add up to exactly another."""
        self.parts_of(whole, parts)
        self.at_most(whole, sum(map(self.most, parts)))
        for part in parts:
            most_of_the_others = sum(self.most(other) for other in parts if other != part)
            self.at_least(part, self.least(whole) - most_of_the_others)


def range_of(requirement: Requirement) -> tuple[float, float]:
    """Return the least and the most that a requirement allows. A property that must hold is 1 or more."""
    op, value = requirement.op, requirement.value
    if op == "between":
        return value[0], value[1]
    if value is True:
        return 1, math.inf
    ranges = {
        "==": (value, value),
        "!=": (0, math.inf),
        "<": (0, value - _STRICTNESS),
        "<=": (0, value),
        ">": (value + _STRICTNESS, math.inf),
        ">=": (value, math.inf),
    }
    return ranges[op]


def _subject_of(requirement: Requirement) -> tuple[Json, ...]:
    return tuple(value for _, value in requirement.subject)


def _key_of(requirement: Requirement) -> Key:
    return (requirement.type, *_subject_of(requirement)) if requirement.subject else requirement.type


def _is_whole(key: Key) -> bool:
    return (key if isinstance(key, str) else key[0]) not in _FRACTIONAL
