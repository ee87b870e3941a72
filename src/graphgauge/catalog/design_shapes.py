"""The types of a design's fields, and their JSON Schemas."""

from collections.abc import Mapping
from typing import Any, Literal

from graphgauge.core.json_values import Json

FieldType = Literal["text", "integer", "number", "list of text", "list of integers", "map to numbers"]
#: One object in a list of a design, with fields of the types that its task declares.
Entry = dict[str, Any]
#: The answer to a design problem: lists of entries, by name. One that a reply gives may hold anything else.
Design = dict[str, Any]

_SCHEMAS: dict[str, Json] = {
    "text": {"type": "string"},
    "integer": {"type": "integer"},
    "number": {"type": "number"},
    "list of text": {"type": "array", "items": {"type": "string"}},
    "list of integers": {"type": "array", "items": {"type": "integer"}},
    # The empty pattern takes every key. With `additionalProperties`, faults would come in the order of a set.
    "map to numbers": {"type": "object", "patternProperties": {"": {"type": "number"}}},
}


def object_schema(properties: Mapping[str, Any]) -> dict[str, Json]:
    """Return the JSON Schema of an object with these keys and no others, given the schema of each key's value."""
    return {
        "type": "object",
        "properties": dict(properties),
        "required": list(properties),
        "additionalProperties": False,
    }


def entry_schema(fields: Mapping[str, str]) -> dict[str, Json]:
    """Return the JSON Schema of an entry of a design's list, given the `FieldType` of each of its fields."""
    return object_schema({name: _SCHEMAS[kind] for name, kind in fields.items()})
