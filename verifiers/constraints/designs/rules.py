"""What the rules share: taking usable entries from a design that may be malformed, and reporting offenders."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import wraps
from itertools import chain
from typing import Any

from graphgauge.catalog.design_shapes import Design, Entry
from graphgauge.core.constraint_types import constraint
from graphgauge.core.errors import LimitError, some
from graphgauge.core.item import Item
from graphgauge.core.limits import DESIGN_VALUES
from graphgauge.core.requirements import Undefined
from graphgauge.core.verdict import Failure

Function = Callable[..., Any]
Fits = Callable[[Any], bool]

_MOST_NAMED = 20
_CONTAINERS = (dict, list)


def rule(name: str) -> Callable[[Function], Function]:
    """A constraint from a function that gives a sentence for each violation."""

    def register(violations: Function) -> Function:
        @constraint(name)
        @wraps(violations)
        def check(design: Design, **params: Any) -> Failure | None:
            try:
                _refuse_large(design)
                found = list(violations(design, **params))
            except (Undefined, LimitError) as error:
                return Failure(f"it cannot be checked: {error}")
            if not found:
                return None
            shown = found[:_MOST_NAMED]
            if len(found) > _MOST_NAMED:
                shown.append(f"and {len(found) - _MOST_NAMED:,} more")
            return Failure("; ".join(shown), violations=len(found))

        return check

    return register


def _refuse_large(design: Design) -> None:
    """Raise LimitError if a design has too many values: its lists, their entries, and all that is in those."""
    count = 0
    level: list[Any] = [design]
    while level:
        count += sum(map(len, level))
        DESIGN_VALUES.check(count, "the number of values in the design")
        inside = chain.from_iterable([outer.values() if isinstance(outer, dict) else outer for outer in level])
        level = [value for value in inside if isinstance(value, _CONTAINERS)]


def is_name(value: Any) -> bool:
    return type(value) in (str, int)


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def exact(number: float) -> Fraction:
    """To 12 digits, so that 1.1 times 100 is 110, and a program's 90.30000000000001 is 90.3."""
    return Fraction(number) if isinstance(number, int) else Fraction(f"{number:.12g}")


def numbered(design: Design, of: str, needs: Mapping[str, Fits]) -> list[tuple[int, Entry]]:
    """The entries that have the fields that a rule needs. The others are faults of shape, and counted only there."""
    listed = design.get(of)
    if not isinstance(listed, list):
        raise Undefined(f"there is no list `{of}`")
    objects = ((at, entry) for at, entry in enumerate(listed) if isinstance(entry, dict))
    usable = [(at, entry) for at, entry in objects if all(key in entry and needs[key](entry[key]) for key in needs)]
    if listed and not usable:
        raise Undefined(f"no entry of `{of}` is an object with a usable {some(f'`{key}`' for key in needs) or 'key'}")
    return usable


def entries(design: Design, of: str, needs: Mapping[str, Fits] | None = None) -> list[Entry]:
    return [entry for _, entry in numbered(design, of, needs or {})]


def links_in(design: Design, links: str, needs: Mapping[str, Fits] | None = None) -> list[Entry]:
    return entries(design, links, {"from": is_name, "to": is_name, **(needs or {})})


def by_id(design: Design, of: str, needs: Mapping[str, Fits] | None = None) -> dict[Any, Entry]:
    if not entries(design, of):
        raise Undefined(f"`{of}` is empty")
    return {entry["id"]: entry for entry in entries(design, of, {"id": is_name, **(needs or {})})}


def called(entry: Any, of: str, at: int) -> str:
    if isinstance(entry, dict) and is_name(entry.get("id")):
        return str(entry["id"])
    if isinstance(entry, dict) and is_name(entry.get("from")) and is_name(entry.get("to")):
        return f"{arrow(entry)} in `{of}`"
    return f"entry {at + 1} of `{of}`"


def arrow(link: Entry) -> str:
    return f"{link['from']}→{link['to']}"


def named(design: Design, of: str, needs: Mapping[str, Fits]) -> Iterable[tuple[str, Entry]]:
    return ((called(entry, of, at), entry) for at, entry in numbered(design, of, needs))


def outside(amount: float, at_least: float | None, at_most: float | None) -> str:
    """The end of a sentence about an amount that is out of bounds, and otherwise nothing."""
    if at_least is not None and amount < at_least:
        return f"needs {at_least}"
    return f"may have at most {at_most}" if at_most is not None and amount > at_most else ""


def id_range(first: str, last: str) -> list[str]:
    prefix = first.rstrip("0123456789")
    return [f"{prefix}{n}" for n in range(int(first[len(prefix) :]), int(last[len(prefix) :]) + 1)]


def goals(design: Design, item: Item) -> dict[str, float]:
    """Those that the design is whole enough to have."""
    found = {}
    for name, goal in item.args["minimize"].items():
        field = goal.get("field")
        try:
            listed = entries(design, goal["of"], {field: is_number} if field else {})
        except Undefined:
            continue
        found[name] = sum(entry[field] for entry in listed) if field else len(listed)
    return found
