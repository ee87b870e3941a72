"""The types of a design's fields, and their JSON Schemas."""

from collections.abc import Mapping
from typing import Any, Literal

FieldType = Literal["text", "integer", "number", "list of text", "list of integers", "map to numbers"]
Entry = dict[str, Any]
Design = dict[str, Any]

_SCHEMAS: dict[str, dict[str, Any]] = {
    "text": {"type": "string"},
    "integer": {"type": "integer"},
    "number": {"type": "number"},
    "list of text": {"type": "array", "items": {"type": "string"}},
    "list of integers": {"type": "array", "items": {"type": "integer"}},
    "map to numbers": {"type": "object", "additionalProperties": {"type": "number"}},
}


def exactly(properties: Mapping[str, Any]) -> dict[str, Any]:
    """The schema of an object with these keys and no others."""
    return {
        "type": "object",
        "properties": dict(properties),
        "required": list(properties),
        "additionalProperties": False,
    }


def entry_schema(fields: Mapping[str, str]) -> dict[str, Any]:
    return exactly({name: _SCHEMAS[kind] for name, kind in fields.items()})
