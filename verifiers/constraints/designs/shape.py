"""Rules on a design's shape: which lists it has, and the fields of their entries with their types."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from graphgauge.catalog.design_shapes import Design, entry_schema
from graphgauge.core.json_values import Json
from graphgauge.core.limits import Budget

from .entries import describe_entry, whole_list
from .rules import Violations, rule

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator

# What it costs jsonschema to describe one fault.
_STEPS_A_FAULT = 200
_LONGEST_MESSAGE = 200


@rule("has_lists")
def has_lists(design: Design, lists: Sequence[str]) -> Violations:
    """Report each of these lists that the design lacks, and each other key that it has."""
    for name in lists:
        if name not in design:
            yield f"the list `{name}` is missing"
        elif not isinstance(design[name], list):
            yield f"`{name}` is not a list"
    for name in design:
        if name not in lists:
            yield f"`{name}` is an extra key"


@rule("has_fields")
def has_fields(design: Design, of: str, fields: Mapping[str, str]) -> Violations:
    """Report each way in which an entry of `of` is not an object with exactly these fields, each of its type."""
    validator = _entry_validator(tuple(fields.items()))
    budget = Budget("listing the faults of shape")
    # Validating is slow, and entries with the same types have the same outcome.
    valid_types = set()
    for number, entry in enumerate(whole_list(design, of), 1):
        types = _types_in(entry)
        if types in valid_types:
            continue
        is_valid = True
        for error in validator.iter_errors(entry):
            budget.spend(_STEPS_A_FAULT)
            is_valid = False
            place = describe_entry(entry, of, number)
            if error.path:
                place = f"the `{error.path[0]}` of {place}"
            yield f"{place}: {error.message[:_LONGEST_MESSAGE]}"
        if is_valid:
            valid_types.add(types)


@lru_cache(maxsize=64)
def _entry_validator(fields: tuple[tuple[str, str], ...]) -> Draft202012Validator:
    """Return the JSON Schema validator of an entry with these fields, each given as its name and its type."""
    from jsonschema import Draft202012Validator

    return Draft202012Validator(entry_schema(dict(fields)))


def _types_in(value: Json) -> Hashable:
    """Reduce a value to its keys and the types of its parts, which is all that a schema of types can tell apart."""
    if isinstance(value, dict):
        return tuple((key, _types_in(part)) for key, part in value.items())
    if isinstance(value, list):
        return frozenset(map(_types_in, value))
    # To JSON Schema, 2.0 is an integer.
    its_type: type = int if isinstance(value, float) and value.is_integer() else type(value)
    return its_type
