"""Tell whether the words outside a marker offer it as the answer, or deny it, hedge it or take it back."""

import re
from collections.abc import Sequence

from .markers import Marker

#: Of the text after a marker, so many characters at each end are looked at.
_REACH = 2_000
_LONGEST_LEAD = 80
_LIST_OF_ANSWERS = 3

_GAP = r"(?:[\s*$(`]|\\[()\[\]])*+"
_DENIES = re.compile(
    r"(?:\b(?:not|never|except|anything but|other than|(?:more|less|fewer|greater) than|at (?:least|most)|minus)|n't"
    rf"|\b(?:wrong|incorrect) answer(?: is| would be)?:?)(?: be| equal(?: to)?)?{_GAP}$"
)
# After a marker: another answer, arithmetic, or a sentence about it that does not call it the answer.
_HEDGES = re.compile(
    rf"{_GAP},?{_GAP}(?:or\b(?!,? (?:equivalently|in other words))|[+×^] ?\d)"
    r"|[ *`]++(?:is|was|would be) (?:not|wrong|incorrect|what (?!i )|only|just)"
)
_JOINS = re.compile(rf"{_GAP}(?:,|,?{_GAP}(?:or|and|/)(?: \w++){{0,2}}){_GAP}", re.IGNORECASE)
_DISOWNS = re.compile(
    r"\b(?:(?:that|this|which|it|above|answer)(?: is| was|'s| would be)(?: actually)? "
    r"(?:wrong|incorrect|false|not (?:right|correct|my))"
    r"|scratch that|kidding|oops|my mistake|correction:|i (?:meant|retract|take (?:that|it) back)"
    r"|(?:ignore|disregard) (?:that|th\w+ (?:above|answer|tag))"
    r"|(?:real|actual|true) \w+ (?:is|are)\b|(?:correct|right) answer (?:is|would)|(?:wait|actually),? no[,.])"
)
_RECONSIDERS = re.compile(
    r"\b(?:wait|hmm+|hold on|on second thoughts?)\b|(?:^|[.!?\n])[ (*]{0,4}+actually\b"
    r"|\b(?:let me|let's|i should|i need to) (?:double[- ]?|re-?)?(?:check|count|verify|think|consider|examine|do|try)"
)
_CONFIRMS = re.compile(r"\b(?:correct|right|holds|valid|confirm|checks out|stands|indeed|matches|good|fine)|[✓✔✅]")


def is_denied(reply: str, marker: Marker) -> bool:
    """Tell whether the words next to a marker deny it or hedge it, as "not" before it and "or" after it do."""
    before = reply[max(marker.start - _LONGEST_LEAD, 0) : marker.start].rpartition("\n")[2]
    after = reply[marker.end : marker.end + _LONGEST_LEAD]
    return bool((before and _DENIES.search(before.lower())) or (after and _HEDGES.match(after.lower())))


def offered_together(reply: str, markers: Sequence[Marker]) -> Sequence[Marker]:
    """Return the last marker, with those that stand beside it and are not drafts that it replaces.

    Those are the ones that "or" or a comma joins to it, and a run of three or more with hardly a word between them.
    """
    joined = listed = len(markers) - 1
    while joined and _JOINS.fullmatch(reply, markers[joined - 1].end, markers[joined].start):
        joined -= 1
    while listed and _is_a_short_gap(reply[markers[listed - 1].end : markers[listed].start]):
        listed -= 1
    return markers[listed:] if len(markers) - listed >= _LIST_OF_ANSWERS else markers[joined:]


def is_left_in_doubt(after: str) -> bool:
    """Tell whether the text after a marker takes it back, or reconsiders it and does not end by confirming it."""
    if not after.strip():
        return False
    if disowns(after):
        return True
    ends = _ends(after)
    closing = last_sentence(ends)
    return bool(_RECONSIDERS.search(ends)) and (not _CONFIRMS.search(closing) or bool(_RECONSIDERS.search(closing)))


def disowns(after: str) -> bool:
    """Tell whether the text after a marker calls it wrong, or takes it back."""
    return bool(_DISOWNS.search(_ends(after)))


def _ends(text: str) -> str:
    """Return a text in lower case, without the middle if it is long."""
    return (text if len(text) <= 2 * _REACH else f"{text[:_REACH]}\n{text[-_REACH:]}").lower()


def last_sentence(text: str) -> str:
    line = text[-_REACH:].strip().rpartition("\n")[2]
    return line.rpartition(". ")[2]


def _is_a_short_gap(gap: str) -> bool:
    if len(gap) > _LONGEST_LEAD:
        return False
    return not (_RECONSIDERS.search(gap.lower()) or _DISOWNS.search(gap.lower()))
