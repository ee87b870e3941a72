"""One record of a file, or the reason why a part of the file gives none."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple


class Record(NamedTuple):
    """`place` is the file and line. The fields go by their `column_key`."""

    place: str
    fields: dict[str, Any]


class Fault(NamedTuple):
    """A part of a file that cannot be used. `--skip-invalid` counts it under its kind."""

    kind: str
    message: str


@lru_cache(maxsize=1024)
def column_key(name: str) -> str:
    """The same for `Finish Reason`, `finishReason` and `finish_reason`."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", "_", name)
    return re.sub(r"[\s_-]+", "_", name.strip("\ufeff\u200b\xa0 \t*:#")).casefold()


def record(place: str, pairs: Iterable[tuple[str, Any]]) -> Record | Fault:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        key = column_key(name)
        if key and key in fields and fields[key] != value:
            return Fault("broken", f"{place}: {key!r} is there twice, with different values. Keep one of them.")
        fields[key] = value
    return Record(place, fields)
