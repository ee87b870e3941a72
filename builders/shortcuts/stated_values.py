"""Read from an instruction's constraints the values that a shortcut aims at."""

import math
from collections.abc import Iterator

from graphgauge.core.item import Constraint
from graphgauge.core.requirements import OPERATORS
from graphgauge.core.shortcuts import Given

_DECIMALS = 9


def of_type(given: Given, *types: str) -> Iterator[Constraint]:
    """Yield the stated constraints of these types."""
    return (constraint for constraint in given.stated if constraint.type in types)


def stated_size(given: Given) -> int:
    """Return the number of nodes or heavy atoms, which every instruction states exactly."""
    return int(next(of_type(given, "node_count", "heavy_atom_count")).params["value"])


def nearest_count(constraint: Constraint, start: int = 0, per: float = 1) -> int:
    """Return the count nearest to `start` that meets a constraint, or `start` if none does.

    The constraint is on the count divided by `per`, as one on a share is.
    """
    op, value = constraint.params["op"], constraint.params["value"]
    candidates = [start, start + 1]
    for bound in value if op == "between" else [value]:
        below = math.floor(bound * per)
        candidates += [below - 1, below, below + 1]
    allowed = [count for count in candidates if count >= 0 and OPERATORS[op](round(count / per, _DECIMALS), value)]
    return min(allowed, key=lambda count: abs(count - start), default=start)


def stated_count(given: Given, *types: str) -> int | None:
    """Return a count that meets the first constraint of these types, which for a range is its middle, or else None."""
    constraint = next(of_type(given, *types), None)
    if constraint is None:
        return None
    value = constraint.params["value"]
    middle = sum(value) / 2 if constraint.params["op"] == "between" else value
    return nearest_count(constraint, round(middle))
