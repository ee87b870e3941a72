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
#: So many characters before and after a marker count as next to it.
_NEXT_TO = 80
#: So many markers with hardly a word between them are a list of guesses, and not drafts of which the last counts.
SHORTEST_LIST_OF_GUESSES = 3

# Space and decoration.
_GAP = r"(?:[\s*$(`]|\\[()\[\]])*+"
# Just before a marker.
_DENIES = re.compile(
    r"(?:\b(?:not|never|except|anything but|other than|(?:more|less|fewer|greater) than|at (?:least|most)|minus)|n't"
    r"|\bexample\b[^.:]{0,30}\bformat(?: is| would be)?:?"
    r"|(?<![\w/.])(?:\d++|yes|no) or"
    rf"|\b(?:wrong|incorrect) answer(?: is| would be)?:?)(?: be| equal(?: to)?)?{_GAP}$"
)
# Just after a marker.
_HEDGES = re.compile(
    rf"{_GAP}[,.]?{_GAP}(?:or\b(?!,? (?:equivalently|in other words))|maybe\b|perhaps\b|[+×^] ?\d)"
    r"|[ *`]++(?:is|was|would be) (?:not|(?:an? |the )?(?:wrong|incorrect)|what (?!i ))"
)
# Between two markers.
_JOINS = re.compile(rf"{_GAP}(?:,|,?{_GAP}(?:or|and|/)(?: \w++){{0,2}}){_GAP}", re.IGNORECASE)

# These may stand anywhere after a marker.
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
    before = reply[max(marker.start - _NEXT_TO, 0) : marker.start].rpartition("\n")[2]
    if before and _DENIES.search(before.lower()):
        return True
    after = reply[marker.end : marker.end + _NEXT_TO]
    return bool(after and _HEDGES.match(after.lower()))


def offered_together(
    reply: str, markers: Sequence[Marker], shortest_list: int = SHORTEST_LIST_OF_GUESSES
) -> Sequence[Marker]:
    """Return the last marker, with those that stand beside it and are not drafts that it replaces.

    Those are the ones that "or" or a comma joins to it, or a list of at least `shortest_list` markers with
    hardly a word between them.
    """
    first = len(markers) - 1
    while first > 0 and _is_a_gap_in_a_list(reply[markers[first - 1].end : markers[first].start]):
        first -= 1
    if len(markers) - first >= shortest_list:
        return markers[first:]
    first = len(markers) - 1
    while first > 0 and _JOINS.fullmatch(reply, markers[first - 1].end, markers[first].start):
        first -= 1
    return markers[first:]


def doubt_in(after: str) -> Doubt:
    """Return how far the text that follows a marker goes back on it."""
    if not after.strip():
        return Doubt.NONE
    text = _without_the_middle(after).lower()
    if _DISOWNS.search(text):
        return Doubt.DISOWNED
    last_sentence = sentences(text)[-1]
    if _CONFIRMS.search(last_sentence) and not _UNSURE.search(last_sentence):
        return Doubt.NONE
    if _WAVERS.search(text):
        return Doubt.WAVERING
    return Doubt.CHECKING if _CHECKS.search(text) else Doubt.NONE


def sentences(after: str) -> list[str]:
    """Return the sentences of the text that follows a marker. Of a long text, those in the middle are left out."""
    return re.split(r"(?<=[.!]) ++|\n\s*+", _without_the_middle(after))


def _without_the_middle(text: str) -> str:
    """Return a text without the space round it, and of a long one only the two ends."""
    text = text.strip()
    return text if len(text) <= 2 * _REACH else f"{text[:_REACH]} ...\n... {text[-_REACH:]}"


def _is_a_gap_in_a_list(gap: str) -> bool:
    """Tell whether the text between two markers is short, and has no word of second thoughts."""
    return len(gap) <= _NEXT_TO and not any(cue.search(gap.lower()) for cue in (_DISOWNS, _WAVERS, _CHECKS))
