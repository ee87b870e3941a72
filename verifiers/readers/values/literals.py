"""Find JSON and Python literals as models write them: with comments, either kind of quote, bare words and spare commas.

Nothing is run.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from graphgauge.core.json_values import Json
from graphgauge.core.limits import GRAPH_EDGES, NESTING

from .literal_parsers import (
    BLANK,
    Malformed,
    RepeatedKey,
    has_an_unclosed_bracket,
    parse_json,
    parse_leniently,
    parse_number_tuples,
)

#: A message quotes so many characters of a reply.
QUOTED_LENGTH = 40

_OPENING = re.compile(r"[\[{(]")
_BRACKET_OR_PARAGRAPH = re.compile(r"(?P<opening>[\[{(])|[\]})]|\n\n(?=[A-Za-z<`#*])")
_OR = re.compile(r"[\s,`]*+(?:or|alternatively)\b(?: \w++)?[\s,:`]*+", re.IGNORECASE)
_MOST_SIGNS_AN_EDGE = 2
_MOST_ALTERNATIVES = 5
#: A literal was cut off if its fault is followed by so many blank characters, or by the end of the text.
_BLANKS_AFTER_A_CUT = 20
#: Malformed text in brackets that is no longer than this is a remark, and was not meant as a value.
_LONGEST_REMARK = 20
# A message shows so many characters near a fault, of which so many are before it.
_SHOWN_NEAR_A_FAULT = 50
_SHOWN_BEFORE_A_FAULT = 30


class NotALiteral(Exception):
    """The text is not wholly a literal, or assignments of literals. The message says why."""


class Found(NamedTuple):
    """A literal's value and where it is written. The `value` of one that cannot be read is None."""

    start: int
    end: int
    value: Json
    #: Where reading failed, if it did.
    fault: int = 0


def bracketed(text: str) -> Iterator[Found]:
    """Yield each outermost literal in brackets, anywhere in a text. Raise LimitError if one is too deep.

    A tuple or set is a list. A malformed literal is yielded, with no value, if it is nested or was cut off.
    """
    deepest = NESTING.value
    at = len(text) - len(text.lstrip())
    if first := parse_json(text, at, deepest):
        yield Found(at, first.end, first.value)
        at = first.end
    while opening := _OPENING.search(text, at):
        try:
            value, at = parse_leniently(text, opening.start(), deepest, unique_keys=False)
        except Malformed as fault:
            # What was read up to the fault is a part of something else, and so is no value of its own.
            at = max(fault.at, opening.end())
            if fault.depth > 1 or not text[at : at + _BLANKS_AFTER_A_CUT].strip():
                at = _after_brackets(text, at, fault.depth)
                yield Found(opening.start(), at, None, fault.at)
        else:
            yield Found(opening.start(), at, value)


def only_literal(text: str) -> Json:
    """Return the value of a text that is one literal with nothing but comments round it, or raise NotALiteral."""
    found = literal_at(text, after_comments(text, 0))
    if rest := text[after_comments(text, found.end) :]:
        raise NotALiteral(f"the JSON is followed by {rest[:QUOTED_LENGTH]!r}")
    return found.value


def literal_at(text: str, start: int) -> Found:
    """Read the literal that starts here. Raise NotALiteral if it is malformed, or has a key twice."""
    deepest = NESTING.value
    if parsed := parse_json(text, start, deepest) or parse_number_tuples(text, start, deepest):
        return Found(start, parsed.end, parsed.value)
    rest = text[start:]
    _check_limits(rest)
    if has_an_unclosed_bracket(rest):
        raise NotALiteral(_fault_message(text, Found(start, len(text), None, fault=len(text))))
    try:
        parsed = parse_leniently(text, start, deepest, unique_keys=True)
    except Malformed as fault:
        raise NotALiteral(_fault_message(text, Found(start, len(text), None, fault.at))) from None
    except RepeatedKey as repeated:
        raise NotALiteral(f"the JSON has the key {repeated.key[:QUOTED_LENGTH]!r} twice in one object") from None
    return Found(start, parsed.end, parsed.value)


def after_comments(text: str, at: int) -> int:
    """Return the first place from here on that is neither space nor comment."""
    blank = BLANK.match(text, at)
    return blank.end() if blank else at


def broken_because(text: str, found: Found) -> str:
    """Say why a literal was not read. This is empty if it was, or if it is too short to have been meant as a value."""
    if found.value is not None or found.end - found.start <= _LONGEST_REMARK:
        return ""
    return _fault_message(text, found)


def offered_with(text: str, found: Sequence[Found], at: int) -> Iterator[Found]:
    """Yield the few literals before `found[at]` that "or" joins to it, the nearest first."""
    for before in reversed(range(max(at - _MOST_ALTERNATIVES, 0), at)):
        if not _OR.fullmatch(text, found[before].end, found[before + 1].start):
            return
        yield found[before]


def _fault_message(text: str, found: Found) -> str:
    """Say what is wrong with a malformed literal."""
    written = text[found.start : found.end]
    if "..." in written or "…" in written:
        return 'the JSON has "..." where everything must be written out'
    start = max(found.fault - _SHOWN_BEFORE_A_FAULT, 0)
    return f"the JSON is malformed, or a bracket is never closed, near {text[start : start + _SHOWN_NEAR_A_FAULT]!r}"


def _check_limits(literal: str) -> None:
    """Raise LimitError if a literal opens too deeply, or would take seconds to read token by token."""
    opening_brackets = len(literal) - len(literal.lstrip("[{("))
    NESTING.check(opening_brackets, "the depth of nesting")
    signs = sum(literal.count(sign) for sign in ",:[{(")
    if signs > GRAPH_EDGES.value * _MOST_SIGNS_AN_EDGE:
        raise GRAPH_EDGES.exceeded("the size of a literal that is not plain JSON")


def _after_brackets(text: str, at: int, depth: int) -> int:
    """Return the place where so many open brackets are closed, or else where their paragraph ends."""
    for found in _BRACKET_OR_PARAGRAPH.finditer(text, at):
        depth += 1 if found["opening"] else -1
        if depth == 0 or found[0] == "\n\n":
            return found.end()
    return len(text)
