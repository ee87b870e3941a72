"""Read a design: a JSON object of lists, or Python that assigns each list. Nothing is run."""

import contextlib
import math
import re
from collections.abc import Sequence

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.errors import LimitError
from graphgauge.core.item import Question
from graphgauge.core.json_values import Json, JsonObject
from graphgauge.core.limits import GRAPH_NODES
from graphgauge.core.verdict import Reading

from .extract.long_replies import oversized_value_in, searched_part
from .extract.offers import find_offer
from .values.assignments import assigned, starts_with_a_list
from .values.decoration import undecorated, without_wrappers
from .values.literals import (
    QUOTED_LENGTH,
    Found,
    NotALiteral,
    after_comments,
    bracketed,
    broken_because,
    offered_with,
    only_literal,
)

# The name before a literal, with any type hint and fence: `"users":` or `users: list[dict] =`.
_NAME_BEFORE_A_LITERAL = re.compile(
    r"""\b(\w{1,40}+)["'*`]{0,3}(?: ?: ?[\w\[\], ]{1,40}?)? ?[=:][*\s]{0,40}(?:```\w{0,10}\s{0,40})?$"""
)
_COMMENT_LINE = re.compile(r"^[ \t]*+#[^\n]*+", re.MULTILINE)
_INDEX = r"(?:\[[^\]\n]{0,40}+\])"
# What a label may call a design, beside the names of its lists.
_NOUNS = frozenset(
    """design network graph plan lists social road transport transportation delivery quantum circuit gene disease
    association""".split()
)
_NO_LISTS = "the reply holds none of the lists that were asked for"
_MOST_LITERALS = 2_000
# So many characters are searched for a name before a literal, for a name at its start, and for an operator after it.
_REACH_BEFORE = 150
_REACH_INSIDE = 40
_REACH_AFTER = 5
# A design that is stored in a verdict has no longer text, and no larger number.
_LONGEST_TEXT = 200
_LARGEST_NUMBER = 1e15


def read_design(reply: str, question: Question, strict: bool = False) -> Reading:
    """Read the design that a reply marks, or writes out among its prose."""
    offer = find_offer(reply, question, strict)
    list_names = question.args["lists"]
    try:
        designs = [marked_design(offer.text, list_names)] if offer.is_marked else _designs_in(offer.text, list_names)
        for design in designs:
            entries = sum(len(part) for part in design.values() if isinstance(part, list))
            GRAPH_NODES.check(entries + len(design), "the number of entries in the design")
    except (NotALiteral, LimitError) as error:
        return offer.no_reading(str(error))
    return offer.reading_of([_storable(design) for design in designs])


def marked_design(marked: str, list_names: Sequence[str]) -> Design:
    """Return the design in a marker's text, or raise NotALiteral.

    It is one object, or one assignment of each list, and has only a label and decoration round it.
    """
    nouns = _NOUNS.union(list_names)
    text = undecorated(marked, nouns, lambda text: starts_with_a_list(text, list_names)).text
    if starts_with_a_list(text, list_names):
        return assigned(text, list_names, nouns)
    if not text.startswith(("{", "["), after_comments(text, 0)):
        raise NotALiteral(f"the marker must hold one JSON object and nothing else, and has {text[:QUOTED_LENGTH]!r}")
    value = without_wrappers(only_literal(text), nouns, list_names)
    if isinstance(value, list) and len(list_names) == 1 and _is_a_list_of_entries(value):
        return {list_names[0]: value}
    if not isinstance(value, dict) or not _has_a_list(value, list_names):
        raise NotALiteral(_NO_LISTS)
    return value


def _designs_in(prose: str, list_names: Sequence[str]) -> list[Design]:
    """Return the design in a text without a marker, with any that "or" joins to it, or raise NotALiteral.

    The design has the last version of each list.
    """
    if oversized := oversized_value_in(prose):
        with contextlib.suppress(NotALiteral):
            return [marked_design(oversized, list_names)]
    # An apostrophe or a bracket in a comment of its own line would hide what follows it.
    text = _COMMENT_LINE.sub("", searched_part(prose))
    literals = list(bracketed(text))[-_MOST_LITERALS:]

    design: Design = {}
    alternatives: list[Design] = []
    why_none = _NO_LISTS
    end_of_last_object = 0
    for at, literal in enumerate(literals):
        if (version := _as_design(literal.value, list_names)) is not None:
            # An object with only some of the lists adds to those before it.
            design = version if version.keys() >= set(list_names) else design | version
            offered = (_as_design(other.value, list_names) for other in offered_with(text, literals, at))
            alternatives = [other for other in offered if other]
            end_of_last_object = literal.end
        elif isinstance(literal.value, list):
            lead = text[max(literal.start - _REACH_BEFORE, 0) : literal.start]
            name = _name_of_list(lead, list_names)
            if name and (_assigns_to(name, lead) or _replaces(literal.value, design.get(name))):
                design[name] = literal.value
        elif literal.value is None and _starts_like_a_design(text, literal, list_names):
            # A draft does not stand in for a later version that cannot be read.
            design = {}
            why_none = broken_because(text, literal) or why_none

    for name in list_names:
        if _is_made_by_code(name, text, literals, end_of_last_object):
            raise NotALiteral(f"`{name}` is not a plain literal, and code is never run. Write every entry out")
    if not design:
        raise NotALiteral(why_none)
    return [design, *alternatives]


def _as_design(value: Json, list_names: Sequence[str]) -> Design | None:
    """Return an object that has at least one of the lists, perhaps from inside one that only names it, or None."""
    if not isinstance(value, dict):
        return None
    if len(value) == 1 and value.keys().isdisjoint(list_names):
        [inner] = value.values()
        return _as_design(inner, list_names)
    return value if _has_a_list(value, list_names) else None


def _has_a_list(value: JsonObject, list_names: Sequence[str]) -> bool:
    """Tell whether an object gives one of the lists. {"users": users} only gathers what was assigned."""
    return any(name in value and not isinstance(value[name], str) for name in list_names)


def _name_of_list(lead: str, list_names: Sequence[str]) -> str | None:
    """Return which of the lists follows this text: the one that it ends by naming, or else the only one there is."""
    named = _NAME_BEFORE_A_LITERAL.search(lead)
    if named and named[1].lower() in list_names:
        return named[1].lower()
    return list_names[0] if len(list_names) == 1 else None


def _assigns_to(name: str, lead: str) -> bool:
    """Tell whether a text ends in a line such as `users = `."""
    return bool(re.search(rf"(?m)^[ \t]*+{name}\b[^=\n]*+= *+\Z", lead))


def _is_a_list_of_entries(listed: list[Json]) -> bool:
    """Tell whether a list has one object or more, and nothing else."""
    return bool(listed) and all(isinstance(entry, dict) for entry in listed)


def _replaces(listed: list[Json], earlier: Json) -> bool:
    """Tell whether a list in prose is a new version, and not a remark such as "forbidden edges: []" or a sample."""
    if isinstance(earlier, list) and len(listed) <= max(1, len(earlier) / 2):
        return False
    return _is_a_list_of_entries(listed)


def _starts_like_a_design(text: str, literal: Found, list_names: Sequence[str]) -> bool:
    """Tell whether a literal names one of the lists near its start."""
    opening = text[literal.start : literal.start + _REACH_INSIDE]
    return any(name in opening for name in list_names)


def _is_made_by_code(name: str, text: str, literals: Sequence[Found], start: int) -> bool:
    """Tell whether a list's last assignment after `start` is not a plain literal, or a later statement changes it."""
    assignments = list(re.compile(rf"(?m)^[ \t]*+{name} ?= *+(?!{name}\b|\d)").finditer(text, start))
    if not assignments:
        return False
    value_start = assignments[-1].end()
    literal = next((found for found in literals if found.start == value_start and found.value is not None), None)
    if literal is None:
        return True
    if text[literal.end : literal.end + _REACH_AFTER].lstrip(" ").startswith(("+", "*")):
        return True
    # An empty list that is passed to a function is there to be filled.
    if not literal.value and re.compile(rf"\w\({name}\b").search(text, literal.end):
        return True
    method_or_addition = rf"{_INDEX}*+(?:\.(?!get|count|index)\w++\(| ?\+=)"
    item_assignment = rf"{_INDEX}++ ?=(?!=)"
    return bool(re.compile(rf"\b{name}(?:{method_or_addition}|{item_assignment})").search(text, literal.end))


def _storable(value: Json) -> Json:
    """Return a value that a verdict can hold. NaN and absurd numbers become text, and so are of the wrong type."""
    if isinstance(value, dict):
        return {_storable_text(key): _storable(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(_storable, value))
    if isinstance(value, str):
        return _storable_text(value)
    if isinstance(value, float) and math.isnan(value):
        return "NaN"
    if isinstance(value, int | float) and abs(value) > _LARGEST_NUMBER:
        return "too large a number"
    return value


def _storable_text(text: str) -> str:
    """Return the start of a text, with "?" for anything that UTF-8 cannot encode."""
    return text[:_LONGEST_TEXT].encode("utf-8", "replace").decode()
