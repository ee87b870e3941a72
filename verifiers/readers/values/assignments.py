"""Read a text that only gives named parts as literals, as in `nodes = [...]` or `**Roads:** [...]`. Nothing is run."""

import re
from collections.abc import Container

from graphgauge.core.json_values import Json

from .decoration import FENCE, is_label
from .literal_parsers import COMMENT
from .literals import QUOTED_LENGTH, NotALiteral, literal_at

_BETWEEN_ASSIGNMENTS = rf"(?:[\s,;]++|{FENCE}|`|\.(?!\.)|[-*•] |{COMMENT})*+"
_TYPE_HINT = r": ?[lL]ist(?:\[[\w\[\], ]{1,60}\])?"
_NAME = r"""["'*]{0,2}+(?P<name>\w{1,60}+)["'*`]{0,2}+"""
_EQUALS_OR_COLON = rf"(?:(?:{_TYPE_HINT})? *+=|:)(?:\*\*)?+"
_BEFORE_A_LITERAL = rf"(?:\s++|{FENCE}|`|{COMMENT})*+"
#: An assignment, up to where its literal starts.
_ASSIGNMENT = re.compile(_BETWEEN_ASSIGNMENTS + _NAME + _EQUALS_OR_COLON + _BEFORE_A_LITERAL)
_NOTHING_MORE = re.compile(_BETWEEN_ASSIGNMENTS)


def starts_with_a_list(text: str, names: Container[str]) -> bool:
    """Tell whether a text starts by assigning a list to one of these names."""
    first = _ASSIGNMENT.match(text)
    return bool(first and first["name"].lower() in names and text.startswith(("[", "("), first.end()))


def starts_with_an_assignment(text: str, names: Container[str]) -> bool:
    """Tell whether a text starts by assigning anything to one of these names."""
    first = _ASSIGNMENT.match(text)
    return bool(first and first["name"].lower() in names)


def assigned(text: str, names: Container[str], nouns: frozenset[str]) -> dict[str, Json]:
    """Return the literal that a text assigns to each of these names, under the name in lower case.

    Raise NotALiteral if a name is given twice, or the text has anything else.
    A last statement may gather them under a label, as `network = {"cities": cities, "roads": roads}` does.
    """
    values: dict[str, Json] = {}
    at = 0
    while assignment := _ASSIGNMENT.match(text, at):
        name = assignment["name"].lower()
        if name in values:
            raise NotALiteral(f"`{name}` is given twice")
        if name not in names and not is_label(name, nouns):
            break
        literal = literal_at(text, assignment.end())
        if name not in names:
            # A variable is read as a bare word, so the gathering object maps each name to itself.
            if literal.value == {given: given for given in values}:
                at = literal.end
            break
        values[name] = literal.value
        at = literal.end
    if not _NOTHING_MORE.fullmatch(text, at):
        rest = text[at:].strip()[:QUOTED_LENGTH]
        raise NotALiteral(f"{rest!r} does not give one of the lists as a plain literal, and code is never run")
    return values
