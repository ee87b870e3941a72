"""Tell whether the words outside a marker offer it as the answer, or deny it, hedge it or take it back.

The last marker is the answer, whatever is said round it, unless the reply says otherwise in one of these plain ways.
They can only withhold a reward: what is paid is always the marker's own value.
"""

import enum
import re
from collections.abc import Sequence

from .markers import Marker

#: Of the text after a marker, so many characters at each end are looked at.
_REACH = 1_000
_LONGEST_LEAD = 80

_GAP = r"(?:[\s*$(`]|\\[()\[\]])*+"
_DENIES = re.compile(
    r"(?:\b(?:not|never|except|anything but|other than|(?:more|less|fewer|greater) than|at (?:least|most)|minus)|n't"
    r"|\bexample\b[^.:]{0,30}\bformat(?: is| would be)?:?"
    r"|(?<![\w/.])(?:\d++|yes|no) or"
    rf"|\b(?:wrong|incorrect) answer(?: is| would be)?:?)(?: be| equal(?: to)?)?{_GAP}$"
)
_HEDGES = re.compile(
    rf"{_GAP}[,.]?{_GAP}(?:or\b(?!,? (?:equivalently|in other words))|maybe\b|perhaps\b|[+×^] ?\d)"
    r"|[ *`]++(?:is|was|would be) (?:not|(?:an? |the )?(?:wrong|incorrect)|what (?!i ))"
)
_JOINS = re.compile(rf"{_GAP}(?:,|,?{_GAP}(?:or|and|/)(?: \w++){{0,2}}){_GAP}", re.IGNORECASE)
_DISOWNS = re.compile(
    r"\b(?:(?:that|this|which|it|above|answer)(?: is| was|'s| would be)(?: actually)? "
    r"(?:wrong|incorrect|false|not (?:right|correct|my))"
    r"|(?:that|this|it) (?:isn't|can't be|cannot be) (?:right|correct)"
    r"|scratch that|kidding|oops|my mistake|correction:|i (?:meant|miscounted|retract|take (?:that|it) back)"
    r"|i have no answer|i (?:can't|cannot|don't|do not) (?:give|tell|determine|know|answer)"
    r"|(?:ignore|disregard) (?:that|th\w+ (?:above|answer|tag))"
    r"|(?:real|actual|true|correct|right) (?:answer|value|count) (?:is|would)|(?:wait|actually),? no[,.])"
)
_SENTENCE_START = r"(?:^|[.!?,\n]|\bbut)[ (*]{0,4}+"
_WAVERS = re.compile(rf"{_SENTENCE_START}(?:wait|hmm+|hold on|on second thoughts?|actually)\b")
_CHECKS = re.compile(
    r"\b(?:let me|let's|i should|i need to) (?:double[- ]?|re-?)?(?:check|count|verify|think|consider|examine|do|try)"
    rf"|{_SENTENCE_START}(?:but|however)\b"
)
_CONFIRMS = re.compile(r"\b(?:correct|right|holds|valid|confirm|checks out|stands|indeed|matches|good|fine)|[✓✔✅]")
_UNSURE = re.compile(r"\b(?:not|cannot|whether|if)\b|n't|\?")


class Doubt(enum.IntEnum):
    """How far the text after a marker goes back on it."""

    NONE = 0
    #: "Let me check", not yet finished. The marker stands, unless the reply was cut off here.
    CHECKING = 1
    #: "Wait", and no confirmation after it.
    WAVERING = 2
    #: "That is wrong."
    DISOWNED = 3


def is_denied(reply: str, marker: Marker) -> bool:
    """Tell whether the words next to a marker deny it or hedge it, as "not" before it and "or" after it do."""
    before = reply[max(marker.start - _LONGEST_LEAD, 0) : marker.start].rpartition("\n")[2]
    after = reply[marker.end : marker.end + _LONGEST_LEAD]
    return bool((before and _DENIES.search(before.lower())) or (after and _HEDGES.match(after.lower())))


def offered_together(reply: str, markers: Sequence[Marker], shortest_list: int = 3) -> Sequence[Marker]:
    """Return the last marker, with those that stand beside it and are not drafts that it replaces.

    Those are the ones that "or" or a comma joins to it, and a list of markers with hardly a word between them.
    """
    joined = listed = len(markers) - 1
    while joined and _JOINS.fullmatch(reply, markers[joined - 1].end, markers[joined].start):
        joined -= 1
    while listed and _is_a_short_gap(reply[markers[listed - 1].end : markers[listed].start]):
        listed -= 1
    return markers[listed:] if len(markers) - listed >= shortest_list else markers[joined:]


def doubt_in(after: str) -> Doubt:
    """Weigh the text that follows a marker."""
    if not after.strip():
        return Doubt.NONE
    text = _ends(after).lower()
    if _DISOWNS.search(text):
        return Doubt.DISOWNED
    closing = sentences(text)[-1]
    if _CONFIRMS.search(closing) and not _UNSURE.search(closing):
        return Doubt.NONE
    if _WAVERS.search(text):
        return Doubt.WAVERING
    return Doubt.CHECKING if _CHECKS.search(text) else Doubt.NONE


def sentences(after: str) -> list[str]:
    """Return the sentences of the text that follows a marker. Of a long text, those in the middle are left out."""
    return re.split(r"(?<=[.!]) ++|\n\s*+", _ends(after))


def _ends(text: str) -> str:
    text = text.strip()
    return text if len(text) <= 2 * _REACH else f"{text[:_REACH]} ...\n... {text[-_REACH:]}"


def _is_a_short_gap(gap: str) -> bool:
    return len(gap) <= _LONGEST_LEAD and not any(cue.search(gap.lower()) for cue in (_DISOWNS, _WAVERS, _CHECKS))
