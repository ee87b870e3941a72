"""Rules on a design's shape, and on the values in one list."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from graphgauge.catalog.design_shapes import Design, entry_schema
from graphgauge.core.errors import some
from graphgauge.core.limits import Budget

from .rules import by_id, called, entries, exact, id_range, is_name, is_number, named, outside, rule

Said = Iterator[str]

# What it costs jsonschema to describe one fault.
_STEPS_A_FAULT = 200


@rule("has_lists")
def has_lists(design: Design, lists: Sequence[str]) -> Said:
    for name in lists:
        if not isinstance(design.get(name), list):
            yield f"`{name}` is not a list" if name in design else f"the list `{name}` is missing"
    yield from (f"`{name}` is an extra key" for name in design if name not in lists)


@lru_cache(maxsize=64)
def _validator(fields: tuple[tuple[str, str], ...]) -> Any:
    from jsonschema import Draft202012Validator

    return Draft202012Validator(entry_schema(dict(fields)))


def _types_in(value: Any) -> Any:
    """All that a schema of types can tell apart."""
    if isinstance(value, dict):
        return tuple((key, _types_in(part)) for key, part in value.items())
    if isinstance(value, list):
        return frozenset(map(_types_in, value))
    return int if isinstance(value, float) and value.is_integer() else type(value)


@rule("has_fields")
def has_fields(design: Design, of: str, fields: Mapping[str, str]) -> Said:
    validator, valid = _validator(tuple(fields.items())), set()
    budget = Budget("listing the faults of shape")
    for at, entry in enumerate(design[of] if isinstance(design.get(of), list) else entries(design, of)):
        if (types := _types_in(entry)) in valid:
            continue
        is_valid = True
        for error in validator.iter_errors(entry):
            budget.spend(_STEPS_A_FAULT)
            is_valid = False
            place = f"the `{error.path[0]}` of " if error.path else ""
            yield f"{place}{called(entry, of, at)}: {error.message[:200]}"
        if is_valid:
            valid.add(types)


@rule("has_ids")
def has_ids(design: Design, of: str, first: str, last: str) -> Said:
    wanted, given = id_range(first, last), Counter(entry["id"] for entry in entries(design, of, {"id": is_name}))
    yield from (f"{name} is missing" for name in wanted if name not in given)
    yield from (f"{name!r} is an unknown id" for name in given if name not in wanted)
    yield from (f"{name} is there {count} times" for name, count in given.items() if count > 1)


@rule("refers_to")
def refers_to(design: Design, of: str, field: str, targets: str) -> Said:
    known = by_id(design, targets)
    for name, entry in named(design, of, {field: is_name}):
        if entry[field] not in known:
            yield f"{name} names {entry[field]!r}, which is not among the `{targets}`"


@rule("in_range")
def in_range(
    design: Design,
    of: str,
    field: str,
    above: float | None = None,
    at_least: float | None = None,
    at_most: float | None = None,
) -> Said:
    for name, entry in named(design, of, {field: is_number}):
        too_low = above is not None and entry[field] <= above
        if fault := f"needs more than {above}" if too_low else outside(entry[field], at_least, at_most):
            yield f"{name} has a `{field}` of {entry[field]} and {fault}"


@rule("from_choices")
def from_choices(design: Design, of: str, field: str, choices: Sequence[str | int]) -> Said:
    for name, entry in named(design, of, {field: is_name}):
        if entry[field] not in choices:
            yield f"{name} has the `{field}` {entry[field]!r}, and needs one of {some(choices, 10)}"


@rule("has_values")
def has_values(design: Design, of: str, field: str, values: Mapping[str, Any]) -> Said:
    given = by_id(design, of, {field: lambda _: True})
    for name, value in values.items():
        if name not in given:
            yield f"{name} is missing"
        elif given[name][field] != value:
            yield f"{name} has a `{field}` of {str(given[name][field])[:80]} and needs {value}"


@rule("labels_fit")
def labels_fit(design: Design, of: str, field: str, by: str, ranges: Mapping[str, Sequence[float]]) -> Said:
    for name, entry in named(design, of, {field: is_name, by: is_number}):
        fitting = [label for label, (low, limit) in ranges.items() if low <= entry[by] < limit]
        if fitting and entry[field] not in fitting:
            yield f"{name} has a `{by}` of {entry[by]}, which makes it {fitting[0]} and not {entry[field]}"
        elif not fitting:
            allowed = " or ".join(f"{low} to under {limit}" for low, limit in ranges.values())
            yield f"{name} has a `{by}` of {entry[by]}, which no `{field}` fits, and needs {allowed}"


@rule("entry_count")
def entry_count(
    design: Design,
    of: str,
    field: str | None = None,
    label: str | None = None,
    at_least: int | None = None,
    at_most: int | None = None,
) -> Said:
    count = sum(not field or entry.get(field) == label for entry in entries(design, of))
    if fault := outside(count, at_least, at_most):
        yield f"`{of}` has {count} {f'with the `{field}` {label}' if field else 'entries'} and {fault}"


@rule("distinct_values")
def distinct_values(design: Design, of: str, field: str, at_most: int) -> Said:
    count = len({entry[field] for entry in entries(design, of, {field: lambda v: is_name(v) or is_number(v)})})
    if fault := outside(count, None, at_most):
        yield f"`{of}` has {count} different values of `{field}` and {fault}"


@rule("total_within")
def total_within(design: Design, of: str, field: str, at_most: float) -> Said:
    total = sum(exact(entry[field]) for entry in entries(design, of, {field: is_number}))
    if total > exact(at_most):
        yield f"`{of}` has a total `{field}` of {float(total):.10g} and may have at most {at_most}"


@rule("ratio_within")
def ratio_within(design: Design, of: str, field: str, per: str, at_least: float, at_most: float) -> Said:
    for name, entry in named(design, of, {field: is_number, per: is_number}):
        low, high = (exact(bound) * exact(entry[per]) for bound in (at_least, at_most))
        if not low <= exact(entry[field]) <= high:
            yield f"{name} has a `{field}` of {entry[field]} and needs {float(low):.10g} to {float(high):.10g}"
