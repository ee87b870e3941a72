"""Records in JSON: one a line, one after another over several lines, or in an array."""

import json
import re
from collections.abc import Iterator
from typing import Any

from graphgauge.core.limits import NESTING

from .record import Fault, Record, record

# Not `splitlines`, which also cuts at characters that JSON allows inside a string.
_LINE = re.compile(r"([^\r\n]*+)(?:\r*+\n|\r|$)")
_GAP = re.compile(r"[\s,\ufeff]*+")
_WRAPPED = re.compile(r'\{\s*+"\w++"\s*+:\s*+(?=\[\s*+\{)')


class _Object(dict[str, Any]):
    """Keeps its pairs if a key is repeated, since the last would otherwise win unseen."""

    pairs: list[tuple[str, Any]] | None = None


def _object(pairs: list[tuple[str, Any]]) -> _Object:
    made = _Object(pairs)
    if len(made) < len(pairs):
        made.pairs = pairs
    return made


_DECODER = json.JSONDecoder(object_pairs_hook=_object, strict=False)


def json_records(name: str, text: str) -> Iterator[Record | Fault]:
    start = _skip(text, 0)
    if (wrapped := _WRAPPED.match(text, start)) and re.search(r"\]\s*+\}\s*+$", text[-200:]) and _is_one_value(text):
        text, start = text.rstrip().removesuffix("}"), wrapped.end()
    one_a_line = re.search(r'^[\ufeff \t]*+\{\s*+".*\}[ \t,\r]*+$', text[:1_000_000], re.MULTILINE)
    if text.startswith("[", start) or (text.startswith("{", start) and not one_a_line and "\n" in text.strip()):
        return _values(name, text, start)
    return json_lines(name, text)


def _skip(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _is_one_value(text: str) -> bool:
    try:
        return len(json.loads(text)) == 1
    except (ValueError, RecursionError):
        return False


def json_lines(name: str, text: str, first: int = 1) -> Iterator[Record | Fault]:
    for number, found in enumerate(_LINE.finditer(text), first):
        line, place = found[1].strip("\ufeff \t\xa0,"), f"{name}:{number}"
        at = 0
        while at < len(line) and not line.startswith(("#", "//")):
            try:
                value, end = _DECODER.raw_decode(line, at)
                entry = _checked(place, value, line)
            except (ValueError, RecursionError) as error:
                entry, end = _broken(place, error), len(line)
            yield entry
            at = len(line) if isinstance(entry, Fault) else _skip(line, end)


def _values(name: str, text: str, at: int) -> Iterator[Record | Fault]:
    """After a broken value there is no telling where the next one starts, so the rest is one fault."""
    line, counted, in_array = 1, 0, False
    while (at := _skip(text, at)) < len(text):
        line, counted = line + text.count("\n", counted, at), at
        if text[at] == "[]"[in_array]:
            at, in_array = at + 1, not in_array
            continue
        try:
            value, end = _DECODER.raw_decode(text, at)
        except (ValueError, RecursionError) as error:
            yield _broken(f"{name}:{getattr(error, 'lineno', line)}", error)
            return
        yield _checked(f"{name}:{line}", value, text[at:end])
        at = end
    if in_array:
        yield Fault("broken", f"{name}:{line}: the array is never closed, so the file is cut short. Copy it again.")


def _checked(place: str, value: Any, text: str) -> Record | Fault:
    if not isinstance(value, _Object):
        return Fault("broken", f'{place}: this is not a JSON object. Write each record as {{"key": value, ...}}.')
    level: list[Any] = [value] if text.count("[") + text.count("{") > NESTING.value else []
    for _ in range(NESTING.value if level else 0):
        inner = (part for outer in level for part in (outer.values() if isinstance(outer, dict) else outer))
        level = [part for part in inner if isinstance(part, dict | list)]
    return _broken(place, RecursionError()) if level else record(place, value.pairs or value.items())


def _broken(place: str, error: Exception) -> Fault:
    if isinstance(error, RecursionError):
        return Fault("broken", str(NESTING.passed(f"{place}: the depth of nesting")))
    reason = (
        f"{error.msg.removesuffix(' at')} at column {error.colno}"
        if isinstance(error, json.JSONDecodeError)
        else "a number is too long"
    )
    return Fault("broken", f"{place}: this is not whole JSON ({reason}). Mend the line, or remove it.")
