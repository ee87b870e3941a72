"""Rules on the values in one list of a design."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.errors import first_few

from .entries import (
    as_fraction,
    describe_broken_bound,
    described_entries,
    entries_by_id,
    id_range,
    is_name,
    is_number,
    usable_entries,
)
from .faults import entries_off, entries_over_the_total, values_over
from .rules import Violations, rule

_MOST_CHOICES_NAMED = 10
_LONGEST_QUOTE = 80


@rule("has_ids")
def has_ids(design: Design, of: str, first: str, last: str) -> Violations:
    """Report each id from `first` to `last` that the list lacks, each other id in it, and each repeated one."""
    wanted = id_range(first, last)
    given = Counter(entry["id"] for entry in usable_entries(design, of, {"id": is_name}))
    yield from (f"{name} is missing" for name in wanted if name not in given)
    yield from (f"{name!r} is an unknown id" for name in given if name not in wanted)
    yield from (f"{name} is there {count} times" for name, count in given.items() if count > 1)


@rule("refers_to")
def refers_to(design: Design, of: str, field: str, targets: str) -> Violations:
    """Report each entry whose `field` is not the id of an entry in the list `targets`."""
    known = entries_by_id(design, targets)
    for name, entry in described_entries(design, of, {field: is_name}):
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
) -> Violations:
    """Report each entry whose `field` is a number outside the bounds that are given."""
    for name, entry in described_entries(design, of, {field: is_number}):
        amount = entry[field]
        if above is not None and amount <= above:
            yield f"{name} has a `{field}` of {amount} and needs more than {above}"
        elif fault := describe_broken_bound(amount, at_least, at_most):
            yield f"{name} has a `{field}` of {amount} and {fault}"


@rule("from_choices")
def from_choices(design: Design, of: str, field: str, choices: Sequence[str | int]) -> Violations:
    """Report each entry whose `field` is not one of the choices."""
    for name, entry in described_entries(design, of, {field: is_name}):
        if entry[field] not in choices:
            allowed = first_few(choices, _MOST_CHOICES_NAMED)
            yield f"{name} has the `{field}` {entry[field]!r}, and needs one of {allowed}"


@rule("has_values")
def has_values(design: Design, of: str, field: str, values: Mapping[str, Any]) -> Violations:
    """Report each id in `values` whose entry is missing, or has another value in `field` than the one given there."""
    given = entries_by_id(design, of, {field: lambda _: True})
    for name, value in values.items():
        if name not in given:
            yield f"{name} is missing"
        elif given[name][field] != value:
            yield f"{name} has a `{field}` of {str(given[name][field])[:_LONGEST_QUOTE]} and needs {value}"


@rule("labels_fit")
def labels_fit(design: Design, of: str, field: str, by: str, ranges: Mapping[str, Sequence[float]]) -> Violations:
    """Report each entry whose label in `field` is not the one whose range holds its number in `by`.

    A range holds its lower end, and not its upper one.
    """
    for name, entry in described_entries(design, of, {field: is_name, by: is_number}):
        fitting = [label for label, (low, limit) in ranges.items() if low <= entry[by] < limit]
        if not fitting:
            allowed = " or ".join(f"{low} to under {limit}" for low, limit in ranges.values())
            yield f"{name} has a `{by}` of {entry[by]}, which no `{field}` fits, and needs {allowed}"
        elif entry[field] not in fitting:
            yield f"{name} has a `{by}` of {entry[by]}, which makes it {fitting[0]} and not {entry[field]}"


@rule("entry_count", faults=entries_off)
def entry_count(
    design: Design,
    of: str,
    field: str | None = None,
    label: str | None = None,
    at_least: int | None = None,
    at_most: int | None = None,
) -> Violations:
    """Report it if the list has too few or too many entries. With a `field`, only those with the `label` count."""
    counted = usable_entries(design, of)
    what = "entries"
    if field:
        counted = [entry for entry in counted if entry.get(field) == label]
        what = f"with the `{field}` {label}"
    if fault := describe_broken_bound(len(counted), at_least, at_most):
        yield f"`{of}` has {len(counted)} {what} and {fault}"


@rule("distinct_values", faults=values_over)
def distinct_values(design: Design, of: str, field: str, at_most: int) -> Violations:
    """Report it if `field` has more than `at_most` different values in the list."""
    usable = usable_entries(design, of, {field: lambda value: is_name(value) or is_number(value)})
    count = len({entry[field] for entry in usable})
    if fault := describe_broken_bound(count, None, at_most):
        yield f"`{of}` has {count} different values of `{field}` and {fault}"


@rule("total_within", faults=entries_over_the_total)
def total_within(design: Design, of: str, field: str, at_most: float) -> Violations:
    """Report it if the sum of `field` over the list is above `at_most`."""
    total = sum(as_fraction(entry[field]) for entry in usable_entries(design, of, {field: is_number}))
    if total > as_fraction(at_most):
        yield f"`{of}` has a total `{field}` of {float(total):.10g} and may have at most {at_most}"


@rule("ratio_within")
def ratio_within(design: Design, of: str, field: str, per: str, at_least: float, at_most: float) -> Violations:
    """Report each entry whose `field` is not from `at_least` to `at_most` times its field `per`."""
    for name, entry in described_entries(design, of, {field: is_number, per: is_number}):
        unit = as_fraction(entry[per])
        low = as_fraction(at_least) * unit
        high = as_fraction(at_most) * unit
        if not low <= as_fraction(entry[field]) <= high:
            yield f"{name} has a `{field}` of {entry[field]} and needs {float(low):.10g} to {float(high):.10g}"
