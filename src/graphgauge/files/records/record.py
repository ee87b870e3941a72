"""One record of a file, or the reason why a part of the file gives none."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

Value = TypeVar("Value")

_CAMEL_CASE_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_WORD_SEPARATOR = re.compile(r"[\s_-]+")
# Invisible marks, spaces, and what people put round a title.
_DECORATION = "\ufeff\u200b\xa0 \t*:#"


class Record(NamedTuple):
    """One row or JSON object of a file. `place` is the file and line, and the fields go by their `column_key`."""

    place: str
    # A cell of a Parquet file may be a value of any type that Arrow has.
    fields: dict[str, Any]


class Fault(NamedTuple):
    """A part of a file that cannot be used. `--skip-invalid` counts it under its kind."""

    kind: str
    message: str


def broken(place: str, reason: str) -> Fault:
    """Return a fault of the kind "broken", whose message is the place and then the reason."""
    return Fault("broken", f"{place}: {reason}")


@lru_cache(maxsize=1024)
def column_key(name: str) -> str:
    """Return a column's name in snake case, so that `Finish Reason` and `finishReason` are both `finish_reason`."""
    name = _CAMEL_CASE_BREAK.sub("_", name).strip(_DECORATION)
    return _WORD_SEPARATOR.sub("_", name).casefold()


def make_record(place: str, pairs: Iterable[tuple[str, Value]]) -> Record | Fault:
    """Return the record with these column names and values, or a fault if one column has two different values."""
    fields: dict[str, Value] = {}
    for name, value in pairs:
        key = column_key(name)
        if key and key in fields and fields[key] != value:
            return broken(place, f"{key!r} is there twice, with different values. Keep one of them.")
        fields[key] = value
    return Record(place, fields)
