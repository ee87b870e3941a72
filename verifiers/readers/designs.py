"""The reader of a design: a JSON object of lists, or Python that assigns each list. Nothing is run."""

import math
import re
from collections.abc import Sequence
from typing import Any

from graphgauge.core.design_shapes import Design
from graphgauge.core.errors import LimitError
from graphgauge.core.item import Question
from graphgauge.core.registry import reader
from graphgauge.core.verdict import Reading

from ..literals import Found, bracketed, broken_because, offered_with
from .made import offer_in

_ASSIGNED = re.compile(
    r"""(\w{1,40})["'*`]{0,3}(?: ?: ?[\w\[\], ]{1,40}?)? ?[=:][*\s]{0,40}(?:```\w{0,10}\s{0,40})?$"""
)
_LONGEST_TEXT = 200


@reader("design")
def read_design(reply: str, question: Question) -> Reading:
    offer, lists = offer_in(reply, question), question.args["lists"]
    # An apostrophe or a bracket in a comment of its own line would hide what follows it.
    text = re.sub(r"(?m)^[ \t]*+#[^\n]*+", "", offer.text)
    try:
        designs, reason = _designs(text, list(bracketed(text)), lists)
    except LimitError as error:
        designs, reason = [], str(error)
    return (
        offer.reading(list(map(_storable, designs))) if designs else Reading(left_open=offer.left_open, reason=reason)
    )


def _designs(text: str, found: Sequence[Found], lists: Sequence[str]) -> tuple[list[Design], str]:
    """The last version of each list, or else why there is none."""
    design: Design = {}
    others: list[Design] = []
    reason = "the reply holds none of the lists that were asked for"
    for at, literal in enumerate(found):
        assigned = _ASSIGNED.search(text, max(literal.start - 150, 0), literal.start)
        name, whole = assigned[1].lower() if assigned else "", _whole(literal.value, lists)
        if whole is not None:
            # An object with only some of the lists adds to those before it.
            design = whole if whole.keys() >= set(lists) else design | whole
            others = [own for other in offered_with(text, found, at) if (own := _whole(other.value, lists))]
        elif isinstance(literal.value, list) and (name in lists or (len(lists) == 1 and _has_entries(literal.value))):
            design[name if name in lists else lists[0]] = literal.value
        elif literal.value is None and (name in lists or any(own in text[literal.start :][:40] for own in lists)):
            # A draft does not stand in for a later version that cannot be read.
            design, reason = {}, broken_because(text, literal) or reason
    if coded := next((name for name in lists if _is_made_by_code(text, found, name)), None):
        return [], f"`{coded}` is not a plain literal, and code is never run. Write every entry out"
    return [design, *others] if design else [], reason


def _is_made_by_code(text: str, found: Sequence[Found], name: str) -> bool:
    if re.search(rf"\b{name}(?:\.(?:append|extend)\(| ?\+=)", text):
        return True
    starts = [assignment.end() for assignment in re.finditer(rf"(?m)^[ \t]*+{name} ?= *+", text)][-1:]
    literal = next((own for own in found if own.start in starts and own.value is not None), None)
    return bool(starts) and not (literal and not text[literal.end :][:5].lstrip(" ").startswith(("+", "*")))


def _has_entries(value: list[Any]) -> bool:
    return bool(value) and all(isinstance(entry, dict) for entry in value)


def _whole(value: Any, lists: Sequence[str]) -> Design | None:
    """An object with at least one of the lists, perhaps inside another that only names it."""
    if not isinstance(value, dict):
        return None
    if len(value) == 1 and not value.keys() & set(lists):
        return _whole(next(iter(value.values())), lists)
    # {"users": users} only gathers what was assigned.
    return value if any(name in value and not isinstance(value[name], str) for name in lists) else None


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
