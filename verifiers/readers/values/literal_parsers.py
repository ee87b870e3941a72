"""Three parsers of a literal that starts at a known place: two quick ones for common cases, and a lenient one."""

import json
import re
from itertools import chain
from typing import NamedTuple

from graphgauge.core.json_values import Json
from graphgauge.core.limits import NESTING

COMMENT = r"#[^\n]*+|//[^\n]*+|/\*(?:[^*]{1,500}+|\*(?!/)){0,20}+\*/"
_BLANK = rf"\s*+(?:(?:{COMMENT})\s*+)*+"
#: Matches any space and comments, and so matches everywhere.
BLANK = re.compile(_BLANK)

_STRING = r""""(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'"""
_NUMBER = r"[-+]?+(?:\d[\d_]{0,99}+\.?+\d{0,100}+|\.\d{1,100}+)(?:[eE][-+]?\d++)?+(?![\w.])"
# A token comes with the comma or colon before it. Where there is no token, the match is of what precedes the fault.
_TOKEN = re.compile(
    rf"{_BLANK}(?:(?P<separator>[,:]){_BLANK})?+"
    rf"(?:(?P<opening>[\[{{(])|(?P<closing>[\]}})])|(?P<number>{_NUMBER})|(?P<string>{_STRING})|(?P<word>-?+\w++))?+"
)
# A string that is never closed takes the rest of its line, which is then not searched again.
_STRING_OR_COMMENT = re.compile(rf"""{_STRING}|["'].*+|{COMMENT}""")
_ONLY_NUMBERS = re.compile(r"[-0-9\s,.()\[\]]*+")
_SPARE_COMMA = re.compile(r",(?<=[\d\]],)(?=\s*+\])")
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None, "nan": float("nan"), "infinity": float("inf")}
_DECODER = json.JSONDecoder()
_CONTAINERS = (list, dict)


class Parsed(NamedTuple):
    """A literal's value, and the first place after it."""

    value: Json
    end: int


class Malformed(Exception):
    """Parsing failed at the place `at`, where `depth` brackets were open."""

    def __init__(self, at: int, depth: int) -> None:
        self.at = at
        self.depth = depth


class RepeatedKey(Exception):
    """An object has this key twice."""

    def __init__(self, key: str) -> None:
        self.key = key


def parse_json(text: str, start: int, deepest: int) -> Parsed | None:
    """Parse a list or object of strict JSON. Return None if it is none, is too deep, or may have a key twice."""
    if not text.startswith(("{", "["), start):
        return None
    try:
        value, end = _DECODER.raw_decode(text, start)
    except (ValueError, RecursionError):
        return None
    # The containers are walked one level at a time, to find their depth and count their keys.
    level = [value]
    key_count = 0
    for _ in range(deepest):
        key_count += sum([len(container) for container in level if type(container) is dict])
        contents = [container.values() if type(container) is dict else container for container in level]
        level = [part for part in chain.from_iterable(contents) if part and type(part) in _CONTAINERS]
        if not level:
            # The decoder drops a repeated key, whose colon is then one too many.
            return Parsed(value, end) if key_count == text.count(":", start, end) else None
    return None


def parse_number_tuples(text: str, start: int, deepest: int) -> Parsed | None:
    """Parse tuples of numbers as the JSON that they are but for their brackets and spare commas, or return None."""
    match = _ONLY_NUMBERS.match(text, start)
    if not match:
        return None
    written = match[0]
    as_json = _SPARE_COMMA.sub(" ", written.replace("(", "[").replace(")", "]"))
    parsed = parse_json(as_json, 0, deepest)
    if not parsed or written.count("(", 0, parsed.end) != written.count(")", 0, parsed.end):
        return None
    return Parsed(parsed.value, start + parsed.end)


def has_an_unclosed_bracket(text: str) -> bool:
    """Tell whether a text opens more brackets of some kind than it closes. This is far quicker than parsing it."""
    bare = _STRING_OR_COMMENT.sub("", text)
    return any(bare.count(opening) > bare.count(closer) for opening, closer in _CLOSERS.items())


def parse_leniently(text: str, start: int, deepest: int, unique_keys: bool) -> Parsed:
    """Parse a literal of JSON or Python token by token. A tuple or a set becomes a list, and a bare word a string.

    Raise Malformed at a fault, LimitError if the literal is too deep, and with `unique_keys` RepeatedKey.
    """
    # Of the innermost open bracket: its closer, the keys and values so far, and the keys alone if it is an object.
    # These are local variables and no record, since the loop may run a million times.
    closer = ""
    parts: list[Json] = []
    keys: set[str] = set()
    # The same three, of each bracket round it.
    outer: list[tuple[str, list[Json], set[str]]] = []
    for token in _TOKEN.finditer(text, start):
        separator, opening, closing, number, string, word = token.groups()
        if separator == ":":
            follows_a_key = closer == "}" and len(parts) % 2 == 1 and (keys or len(parts) == 1)
            if not follows_a_key or closing or type(parts[-1]) in _CONTAINERS:
                raise _malformed_at(token, len(outer))
            key = str(parts[-1])
            if unique_keys and key in keys:
                raise RepeatedKey(key)
            parts[-1] = key
            keys.add(key)
        else:
            lacks_a_value = keys and len(parts) % 2 == 1
            lacks_a_comma = parts and not separator and not closing
            starts_with_a_comma = separator and not parts
            if lacks_a_value or lacks_a_comma or starts_with_a_comma or (closing and closing != closer):
                raise _malformed_at(token, len(outer))

        if opening:
            if len(outer) == deepest:
                raise NESTING.exceeded("the depth of nesting")
            outer.append((closer, parts, keys))
            closer = _CLOSERS[opening]
            parts = []
            keys = set()
            continue

        value: Json
        if number:
            value = _number(number)
        elif string:
            value = _string(string)
        elif word:
            value = _CONSTANTS.get(word.lower(), word)
        elif closing:
            is_an_object = keys or (closer == "}" and not parts)
            value = dict(zip(map(str, parts[::2]), parts[1::2], strict=True)) if is_an_object else parts
            closer, parts, keys = outer.pop()
        else:
            raise Malformed(token.end(), len(outer))
        if not outer:
            return Parsed(value, token.end())
        parts.append(value)
    raise Malformed(len(text), len(outer))


def _malformed_at(token: re.Match[str], depth: int) -> Malformed:
    """Return the error for a token that may not stand where it does. Its place is after any space and comments."""
    blank = BLANK.match(token.string, token.start())
    return Malformed(blank.end() if blank else token.start(), depth)


def _number(token: str) -> int | float:
    """Return the value of a number, which may have Python's underscores."""
    digits = token.replace("_", "")
    return int(digits) if digits.lstrip("+-").isdecimal() else float(digits)


def _string(token: str) -> str:
    """Return the value of a string in either kind of quote. Its escapes are JSON's, or else only that of a quote."""
    inner = token[1:-1]
    if "\\" not in inner:
        return inner
    try:
        return str(json.loads(f'"{inner}"'))
    except ValueError:
        return inner.replace("\\'", "'")
