"""Read a text that only gives named parts as literals, as in `nodes = [...]` or `**Roads:** [...]`. Nothing is run."""

import re
from collections.abc import Container
from typing import Any

from .decoration import FENCE, is_label
from .literals import COMMENT, NotALiteral, literal_at

_BETWEEN = rf"(?:[\s,;]++|{FENCE}|`|\.(?!\.)|[-*•] |{COMMENT})*+"
_TYPE = r": ?[lL]ist(?:\[[\w\[\], ]{1,60}\])?"
_ASSIGNMENT = re.compile(
    rf"""{_BETWEEN}["'*]{{0,2}}+(?P<name>\w{{1,60}}+)["'*`]{{0,2}}+(?:(?:{_TYPE})? *+=|:)(?:\*\*)?+"""
    rf"(?:\s++|{FENCE}|`|{COMMENT})*+"
)
_NOTHING_MORE = re.compile(_BETWEEN)


def starts_with_a_list(text: str, names: Container[str]) -> bool:
    """Return whether a text starts by assigning a list to one of these names."""
    first = _ASSIGNMENT.match(text)
    return bool(first and first["name"].lower() in names and text.startswith(("[", "("), first.end()))


def starts_with_an_assignment(text: str, names: Container[str]) -> bool:
    first = _ASSIGNMENT.match(text)
    return bool(first and first["name"].lower() in names)


def assigned(text: str, names: Container[str], nouns: frozenset[str]) -> dict[str, Any]:
    """Return the value of each name, in lower case. Raise NotALiteral if one is given twice, or there is more.

    A last statement may gather them under a label, as `network = {"cities": cities, "roads": roads}` does.
    """
    values: dict[str, Any] = {}
    at = 0
    while assignment := _ASSIGNMENT.match(text, at):
        name = assignment["name"].lower()
        if name in values:
            raise NotALiteral(f"`{name}` is given twice")
        if name not in names and not is_label(name, nouns):
            break
        literal = literal_at(text, assignment.end())
        if name not in names:
            if literal.value == {own: own for own in values}:
                at = literal.end
            break
        values[name] = literal.value
        at = literal.end
    if not _NOTHING_MORE.fullmatch(text, at):
        rest = text[at:].strip()[:40]
        raise NotALiteral(f"{rest!r} does not give one of the lists as a plain literal, and code is never run")
    return values
