"""JSON and Python literals as models write them: with comments, either kind of quote, bare words and spare commas.

Nothing is run.
"""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from graphgauge.core.limits import GRAPH_EDGES, NESTING

COMMENT = r"#[^\n]*+|//[^\n]*+|/\*(?:[^*]{1,500}+|\*(?!/)){0,20}+\*/"
_BLANK = rf"\s*+(?:(?:{COMMENT})\s*+)*+"
_TEXT = r""""(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'"""
_NUMBER = r"[-+]?+(?:\d[\d_]{0,99}+\.?+\d{0,100}+|\.\d{1,100}+)(?:[eE][-+]?\d++)?+(?![\w.])"
# A token comes with the comma or colon before it. Where there is no token, the match is of what precedes the fault.
_TOKEN = re.compile(rf"{_BLANK}(?:([,:]){_BLANK})?+(?:([\[{{(])|([\]}})])|({_NUMBER})|({_TEXT})|(-?+\w++))?+")
_ONLY_BLANK = re.compile(_BLANK)
# A string that is never closed takes the rest of its line, which is then not searched again.
_TEXT_OR_COMMENT = re.compile(rf"""{_TEXT}|["'].*+|{COMMENT}""")
_ONLY_NUMBERS = re.compile(r"[-0-9\s,.()\[\]]*+")
_SPARE_COMMA = re.compile(r",(?<=[\d\]],)(?=\s*+\])")
_OPENING = re.compile(r"[\[{(]")
_BRACKET_OR_PARAGRAPH = re.compile(r"([\[{(])|[\]})]|\n\n(?=[A-Za-z<`#*])")
_OR = re.compile(r"[\s,`]*+(?:or|alternatively)\b(?: \w++)?[\s,:`]*+", re.IGNORECASE)
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None, "nan": float("nan"), "infinity": float("inf")}
_DECODER = json.JSONDecoder()
_CONTAINERS = (list, dict)
_MOST_SIGNS_AN_EDGE = 2


class NotALiteral(Exception):
    """The text is not wholly a literal, or assignments of literals. The message says why."""


class Found(NamedTuple):
    """A value and where it is written. The `value` of one that cannot be read is None."""

    start: int
    end: int
    value: Any
    #: Where reading failed, if it did.
    fault: int = 0


class _Broken(Exception):
    """Reading failed at this place, with so many brackets open."""

    def __init__(self, at: int, depth: int) -> None:
        self.at = at
        self.depth = depth


def bracketed(text: str) -> Iterator[Found]:
    """Yield each outermost value in brackets. A tuple or set is a list. Raise LimitError if one is too deep."""
    deepest = NESTING.value
    at = len(text) - len(text.lstrip())
    if first := _plain_json(text, at, deepest):
        yield first
        at = first.end
    while opening := _OPENING.search(text, at):
        try:
            found = _parsed(text, opening.start(), deepest, keys_once=False)
        except _Broken as broken:
            # What was read up to the fault is a part of something else, and so is no value of its own.
            at = max(broken.at, opening.end())
            if broken.depth > 1 or not text[at : at + 20].strip():
                at = _after_brackets(text, at, broken.depth)
                yield Found(opening.start(), at, None, broken.at)
        else:
            yield found
            at = found.end


def only_literal(text: str) -> Any:
    """Return the value of a text that is one literal, with nothing but comments round it."""
    found = literal_at(text, after_comments(text, 0))
    if rest := text[after_comments(text, found.end) :]:
        raise NotALiteral(f"the JSON is followed by {rest[:40]!r}")
    return found.value


def literal_at(text: str, start: int) -> Found:
    """Read the literal that starts here. Raise NotALiteral if it is malformed, or has a key twice."""
    deepest = NESTING.value
    if found := _plain_json(text, start, deepest) or _plain_tuples(text, start, deepest):
        return found
    NESTING.check(len(text) - start - len(text[start:].lstrip("[{(")), "the depth of nesting")
    _check_size(text, start)
    try:
        _check_brackets(text, start)
        return _parsed(text, start, deepest, keys_once=True)
    except _Broken as broken:
        raise NotALiteral(_why(text, Found(start, len(text), None, broken.at))) from None


def after_comments(text: str, at: int) -> int:
    """Return the first place from here on that is neither space nor comment."""
    blank = _ONLY_BLANK.match(text, at)
    return blank.end() if blank else at


def broken_because(text: str, found: Found) -> str:
    """Say why a value was not read. This is empty if it was, or if it is too short to have been meant as a value."""
    if found.value is not None or found.end - found.start <= 20:
        return ""
    return _why(text, found)


def _why(text: str, found: Found) -> str:
    written = text[found.start : found.end]
    if "..." in written or "…" in written:
        return 'the JSON has "..." where everything must be written out'
    return f"the JSON is malformed, or a bracket is never closed, near {text[max(found.fault - 30, 0) :][:50]!r}"


def offered_with(text: str, found: Sequence[Found], at: int) -> Iterator[Found]:
    """Yield the few values before this one that "or" joins to it."""
    for before in range(at - 1, max(at - 5, 0) - 1, -1):
        if not _OR.fullmatch(text, found[before].end, found[before + 1].start):
            return
        yield found[before]


def _plain_json(text: str, start: int, deepest: int) -> Found | None:
    """Read the common case quickly. What is too deep, or may have a key twice, is left to the full parser."""
    if not text.startswith(("{", "["), start):
        return None
    try:
        value, end = _DECODER.raw_decode(text, start)
    except (ValueError, RecursionError):
        return None
    level = [value]
    keys = 0
    for _ in range(deepest):
        keys += sum([len(outer) for outer in level if type(outer) is dict])
        inner = chain.from_iterable([outer.values() if type(outer) is dict else outer for outer in level])
        level = [part for part in inner if part and type(part) in _CONTAINERS]
        if not level:
            return Found(start, end, value) if keys == text.count(":", start, end) else None
    return None


def _plain_tuples(text: str, start: int, deepest: int) -> Found | None:
    """Read tuples of numbers quickly, as the JSON that they are but for their brackets and spare commas."""
    numbers = _ONLY_NUMBERS.match(text, start)
    if not numbers:
        return None
    as_json = numbers[0].replace("(", "[").replace(")", "]")
    found = _plain_json(_SPARE_COMMA.sub(" ", as_json), 0, deepest)
    if not found or numbers[0].count("(", 0, found.end) != numbers[0].count(")", 0, found.end):
        return None
    return Found(start, start + found.end, found.value)


def _check_brackets(text: str, start: int) -> None:
    """Refuse a text with a bracket that is never closed, in far less time than it takes to parse."""
    bare = _TEXT_OR_COMMENT.sub("", text[start:])
    if any(bare.count(opening) > bare.count(closer) for opening, closer in _CLOSERS.items()):
        raise _Broken(len(text), 1)


def _check_size(text: str, start: int) -> None:
    """Refuse a literal that would take seconds to read token by token. Plain JSON may be larger."""
    signs = sum(text.count(sign, start) for sign in ",:[{(")
    if signs > GRAPH_EDGES.value * _MOST_SIGNS_AN_EDGE:
        raise GRAPH_EDGES.passed("the size of a literal that is not plain JSON")


def _after_brackets(text: str, at: int, depth: int) -> int:
    for bracket in _BRACKET_OR_PARAGRAPH.finditer(text, at):
        depth += 1 if bracket[1] else -1
        if not depth or bracket[0] == "\n\n":
            return bracket.end()
    return len(text)


def _parsed(text: str, start: int, deepest: int, keys_once: bool) -> Found:
    """Read one literal, token by token. With `keys_once`, raise NotALiteral if an object has a key twice."""
    # Of the innermost open bracket: its closer, the keys and values so far, and the keys alone if it is an object.
    closer = ""
    parts: list[Any] = []
    keys: set[str] = set()
    outer: list[tuple[str, list[Any], set[str]]] = []
    for token in _TOKEN.finditer(text, start):
        separator, opening, closing, number, string, word = token.groups()
        if separator == ":":
            follows_a_key = closer == "}" and len(parts) % 2 == 1 and (keys or len(parts) == 1)
            if not follows_a_key or closing or type(parts[-1]) in _CONTAINERS:
                raise _Broken(after_comments(text, token.start()), len(outer))
            key = parts[-1] = str(parts[-1])
            if keys_once and key in keys:
                raise NotALiteral(f"the JSON has the key {key[:40]!r} twice in one object")
            keys.add(key)
        else:
            lacks_a_value = keys and len(parts) % 2 == 1
            lacks_a_comma = parts and not separator and not closing
            if lacks_a_value or lacks_a_comma or (separator and not parts) or (closing and closing != closer):
                raise _Broken(after_comments(text, token.start()), len(outer))
        if opening:
            if len(outer) == deepest:
                raise NESTING.passed("the depth of nesting")
            outer.append((closer, parts, keys))
            closer, parts, keys = _CLOSERS[opening], [], set()
            continue
        value: Any
        if number:
            value = _number(number)
        elif string:
            value = _string(string)
        elif word:
            value = _CONSTANTS.get(word.lower(), word)
        elif closing:
            is_object = keys or (closer == "}" and not parts)
            value = dict(zip(parts[::2], parts[1::2], strict=True)) if is_object else parts
            closer, parts, keys = outer.pop()
        else:
            raise _Broken(token.end(), len(outer))
        if not outer:
            return Found(start, token.end(), value)
        parts.append(value)
    raise _Broken(len(text), len(outer))


def _number(token: str) -> int | float:
    digits = token.replace("_", "")
    return int(digits) if digits.lstrip("+-").isdecimal() else float(digits)


def _string(token: str) -> str:
    inner = token[1:-1]
    if "\\" not in inner:
        return inner
    try:
        return str(json.loads(f'"{inner}"'))
    except ValueError:
        return inner.replace("\\'", "'")
