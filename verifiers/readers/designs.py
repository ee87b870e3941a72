"""The reader of a design: a JSON object of lists, or Python that assigns each list. Nothing is run."""

import contextlib
import math
import re
from collections.abc import Sequence
from typing import Any

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.errors import LimitError
from graphgauge.core.item import Question
from graphgauge.core.limits import GRAPH_NODES
from graphgauge.core.verdict import Reading

from .extract.long_replies import lone_value_in, searched_part
from .extract.offers import offer_in
from .values.assignments import assigned, starts_with_a_list
from .values.decoration import undecorated, without_wrappers
from .values.literals import Found, NotALiteral, after_comments, bracketed, broken_because, offered_with, only_literal

_LABELLED = re.compile(
    r"""\b(\w{1,40}+)["'*`]{0,3}(?: ?: ?[\w\[\], ]{1,40}?)? ?[=:][*\s]{0,40}(?:```\w{0,10}\s{0,40})?$"""
)
# What a label may call a design, beside the names of its lists.
_NOUNS = frozenset(
    """design network graph plan lists social road transport transportation delivery quantum circuit gene disease
    association""".split()
)
_NO_LISTS = "the reply holds none of the lists that were asked for"
_LONGEST_TEXT = 200
_MOST_LITERALS = 2_000


def read_design(reply: str, question: Question, strict: bool = False) -> Reading:
    offer = offer_in(reply, question, strict)
    lists = question.args["lists"]
    try:
        if offer.closed:
            designs, reason = [marked_design(offer.text, lists)], ""
        else:
            designs, reason = _designs_in(offer.text, lists)
        for design in designs:
            entries = sum(len(part) for part in design.values() if isinstance(part, list))
            GRAPH_NODES.check(entries + len(design), "the number of entries in the design")
    except (NotALiteral, LimitError) as error:
        designs, reason = [], str(error)
    if not designs:
        return Reading(left_open=offer.left_open, reason=reason)
    return offer.reading([_storable(design) for design in designs])


def marked_design(marked: str, lists: Sequence[str]) -> Design:
    """Read one object, or one assignment of each list, that has only a label and decoration round it."""
    nouns = _NOUNS.union(lists)
    text = undecorated(marked, nouns, lambda text: starts_with_a_list(text, lists)).text
    if starts_with_a_list(text, lists):
        return assigned(text, lists, nouns)
    if not text.startswith(("{", "["), after_comments(text, 0)):
        raise NotALiteral(f"the marker must hold one JSON object and nothing else, and has {text[:40]!r}")
    value = without_wrappers(only_literal(text), nouns, lists)
    if isinstance(value, list) and len(lists) == 1 and _is_a_version_of(None, value):
        return {lists[0]: value}
    if not isinstance(value, dict) or not _has_a_list(value, lists):
        raise NotALiteral(_NO_LISTS)
    return value


def _designs_in(prose: str, lists: Sequence[str]) -> tuple[list[Design], str]:
    """Find the design in a text without a marker, with any that "or" joins to it. If there is none, say why."""
    if lone_value := lone_value_in(prose):
        with contextlib.suppress(NotALiteral):
            return [marked_design(lone_value, lists)], ""
    # An apostrophe or a bracket in a comment of its own line would hide what follows it.
    text = re.sub(r"(?m)^[ \t]*+#[^\n]*+", "", searched_part(prose))
    return _designs(text, list(bracketed(text))[-_MOST_LITERALS:], lists)


def _designs(text: str, found: Sequence[Found], lists: Sequence[str]) -> tuple[list[Design], str]:
    """The last version of each list, or else why there is none."""
    design: Design = {}
    others: list[Design] = []
    reason, after_object = _NO_LISTS, 0
    for at, literal in enumerate(found):
        lead = text[max(literal.start - 150, 0) : literal.start]
        label, whole = _LABELLED.search(lead), _whole(literal.value, lists)
        name = label[1].lower() if label and label[1].lower() in lists else lists[0] if len(lists) == 1 else ""
        if whole is not None:
            # An object with only some of the lists adds to those before it.
            design, after_object = whole if whole.keys() >= set(lists) else design | whole, literal.end
            others = [own for other in offered_with(text, found, at) if (own := _whole(other.value, lists))]
        elif name and isinstance(literal.value, list):
            is_assigned = re.search(rf"(?m)^[ \t]*+{name}\b[^=\n]*+= *+\Z", lead)
            if is_assigned or _is_a_version_of(design.get(name), literal.value):
                design[name] = literal.value
        elif literal.value is None and any(own in text[literal.start : literal.start + 40] for own in lists):
            # A draft does not stand in for a later version that cannot be read.
            design, reason = {}, broken_because(text, literal) or reason
    for name in lists:
        if _is_made_by_code(text, [own for own in found if own.value is not None], name, after_object):
            return [], f"`{name}` is not a plain literal, and code is never run. Write every entry out"
    return [design, *others] if design else [], reason


def _is_a_version_of(earlier: Any, listed: list[Any]) -> bool:
    """Whether a list in prose is an answer, and not a remark such as "forbidden edges: []" or one sample entry."""
    enough = not isinstance(earlier, list) or len(listed) > max(1, len(earlier) / 2)
    return enough and bool(listed) and all(isinstance(entry, dict) for entry in listed)


def _is_made_by_code(text: str, literals: Sequence[Found], name: str, start: int) -> bool:
    """Whether its last assignment after `start` is not a literal, or a statement changes it."""
    last = list(re.compile(rf"(?m)^[ \t]*+{name} ?= *+(?!{name}\b|\d)").finditer(text, start))[-1:]
    if not last:
        return False
    literal = next((own for own in literals if own.start == last[0].end()), None)
    if not literal or text[literal.end :][:5].lstrip(" ").startswith(("+", "*")):
        return True
    index = r"(?:\[[^\]\n]{0,40}+\])"
    changes = rf"\b{name}(?:{index}*+(?:\.(?!get|count|index)\w++\(| ?\+=)|{index}++ ?=(?!=))"
    # An empty list that is passed to a function is there to be filled.
    passed_on = not literal.value and re.compile(rf"\w\({name}\b").search(text, literal.end)
    return bool(passed_on or re.compile(changes).search(text, literal.end))


def _whole(value: Any, lists: Sequence[str]) -> Design | None:
    """An object with at least one of the lists, perhaps inside another that only names it."""
    if not isinstance(value, dict):
        return None
    if len(value) == 1 and not value.keys() & set(lists):
        return _whole(next(iter(value.values())), lists)
    return value if _has_a_list(value, lists) else None


def _has_a_list(value: dict[str, Any], lists: Sequence[str]) -> bool:
    # {"users": users} only gathers what was assigned.
    return any(name in value and not isinstance(value[name], str) for name in lists)


def _storable(value: Any) -> Any:
    """NaN and numbers beyond any use become text, and so are of the wrong type."""
    if isinstance(value, dict):
        return {_storable(key): _storable(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(_storable, value))
    if isinstance(value, str):
        return value[:_LONGEST_TEXT].encode("utf-8", "replace").decode()
    if isinstance(value, float) and math.isnan(value):
        return "NaN"
    return "too large a number" if isinstance(value, int | float) and abs(value) > 1e15 else value
