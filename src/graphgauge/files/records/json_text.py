"""Records in JSON: one a line, one after another over several lines, or in an array."""

import json
import re
from collections.abc import Iterator

from graphgauge.core.json_values import Json
from graphgauge.core.limits import NESTING

from .record import Fault, Record, broken, make_record

# Not `splitlines`, which also cuts at characters that JSON allows inside a string.
_LINE = re.compile(r"([^\r\n]*+)(?:\r*+\n|\r|$)")
# A byte-order mark is left in the middle where files were joined.
_GAP = re.compile(r"[\s,\ufeff]*+")
_LINE_PADDING = "\ufeff \t\xa0,"
_COMMENT_STARTS = ("#", "//")
_LINE_WITH_A_WHOLE_OBJECT = re.compile(r'^[\ufeff \t]*+\{\s*+".*\}[ \t,\r]*+$', re.MULTILINE)
_SAMPLE_CHARACTERS = 1_000_000
# The two ends of `{"replies": [{...}, ...]}`.
_WRAPPER_START = re.compile(r'\{\s*+"\w++"\s*+:\s*+(?=\[\s*+\{)')
_WRAPPER_END = re.compile(r"\]\s*+\}\s*+$")
_LONGEST_WRAPPER_END = 200


class _Object(dict[str, Json]):
    """A JSON object that keeps all its pairs if a key is repeated, since the last would otherwise win unseen."""

    all_pairs: list[tuple[str, Json]] | None = None


def _object_from_pairs(pairs: list[tuple[str, Json]]) -> _Object:
    """Return the object with these pairs. It remembers them all if a key is repeated."""
    json_object = _Object(pairs)
    if len(json_object) < len(pairs):
        json_object.all_pairs = pairs
    return json_object


_DECODER = json.JSONDecoder(object_pairs_hook=_object_from_pairs, strict=False)


def json_records(name: str, text: str) -> Iterator[Record | Fault]:
    """Yield the records of a JSON text in any layout, and a fault for each broken part. `name` is the file's.

    The objects may be one a line, spread over lines, in an array, or in an array under an object's only key.
    """
    start = _skip_gap(text, 0)
    wrapper = _WRAPPER_START.match(text, start)
    if wrapper and _is_wrapped_array(text):
        return _multiline_records(name, text.rstrip().removesuffix("}"), wrapper.end())
    if text.startswith("[", start) or (text.startswith("{", start) and _has_objects_over_lines(text)):
        return _multiline_records(name, text, start)
    return json_lines_records(name, text)


def json_lines_records(name: str, text: str, first_line: int = 1) -> Iterator[Record | Fault]:
    """Yield the records of JSON Lines, and a fault for each broken line. Blank lines and comments are passed over."""
    for number, match in enumerate(_LINE.finditer(text), first_line):
        line = match[1].strip(_LINE_PADDING)
        if line.startswith(_COMMENT_STARTS):
            continue
        place = f"{name}:{number}"
        position = 0
        # Where a file without a last line break was joined to another, a line has two objects.
        while position < len(line):
            try:
                value, end = _DECODER.raw_decode(line, position)
            except (ValueError, RecursionError) as error:
                yield _syntax_fault(place, error)
                break
            entry = _record_of(place, value, line)
            yield entry
            if isinstance(entry, Fault):
                break
            position = _skip_gap(line, end)


def _multiline_records(name: str, text: str, position: int) -> Iterator[Record | Fault]:
    """Yield the records from `position` on, which may span lines and be in arrays.

    After a broken value there is no telling where the next one starts, so the rest is one fault.
    """
    line = 1
    lines_counted_to = 0
    in_array = False
    while (position := _skip_gap(text, position)) < len(text):
        line += text.count("\n", lines_counted_to, position)
        lines_counted_to = position
        expected_bracket = "]" if in_array else "["
        if text[position] == expected_bracket:
            in_array = not in_array
            position += 1
            continue
        try:
            value, end = _DECODER.raw_decode(text, position)
        except (ValueError, RecursionError) as error:
            if isinstance(error, json.JSONDecodeError):
                line = error.lineno
            yield _syntax_fault(f"{name}:{line}", error)
            return
        yield _record_of(f"{name}:{line}", value, text[position:end])
        position = end
    if in_array:
        yield broken(f"{name}:{line}", "the array is never closed, so the file is cut short. Copy it again.")


def _skip_gap(text: str, position: int) -> int:
    """Return the position after any white space and commas that start at this one."""
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _is_wrapped_array(text: str) -> bool:
    """Tell whether the whole text is one object, whose only value is an array."""
    if not _WRAPPER_END.search(text[-_LONGEST_WRAPPER_END:]):
        return False
    try:
        return len(json.loads(text)) == 1
    except (ValueError, RecursionError):
        return False


def _has_objects_over_lines(text: str) -> bool:
    """Tell whether the text has several lines, and none of the first ones is a whole object."""
    return not _LINE_WITH_A_WHOLE_OBJECT.search(text, 0, _SAMPLE_CHARACTERS) and "\n" in text.strip()


def _record_of(place: str, value: Json, text: str) -> Record | Fault:
    """Return the record for a value that was parsed from `text`, or a fault if it is no object or is too deep."""
    if not isinstance(value, _Object):
        return broken(place, 'this is not a JSON object. Write each record as {"key": value, ...}.')
    # Counting brackets is quick, and spares most records the walk.
    limit = NESTING.value
    if text.count("[") + text.count("{") > limit and _is_deeper_than(value, limit):
        return _nesting_fault(place)
    return make_record(place, value.all_pairs or value.items())


def _is_deeper_than(value: _Object, limit: int) -> bool:
    """Tell whether objects and arrays are nested more than `limit` deep, the value itself included."""
    containers: list[dict[str, Json] | list[Json]] = [value]
    for _ in range(limit):
        children: list[Json] = []
        for container in containers:
            children.extend(container.values() if isinstance(container, dict) else container)
        containers = [child for child in children if isinstance(child, dict | list)]
    return bool(containers)


def _nesting_fault(place: str) -> Fault:
    """Return the fault for a value that is nested too deep."""
    return Fault("broken", str(NESTING.exceeded(f"{place}: the depth of nesting")))


def _syntax_fault(place: str, error: ValueError | RecursionError) -> Fault:
    """Return the fault that explains an error of the JSON parser."""
    if isinstance(error, RecursionError):
        return _nesting_fault(place)
    if isinstance(error, json.JSONDecodeError):
        reason = f"{error.msg.removesuffix(' at')} at column {error.colno}"
    else:
        reason = "a number is too long"
    return broken(place, f"this is not whole JSON ({reason}). Mend the line, or remove it.")
