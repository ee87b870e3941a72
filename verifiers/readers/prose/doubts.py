"""How far a reply backs away from what it has said."""

import enum
from typing import Any

from .clauses import Prose
from .mood import is_supposed
from .tokens import ENDS, NAMES_AND_NUMBERS, Kind
from .vocabulary import (
    ADMISSIONS,
    ANSWERS,
    CHECKS,
    CONNECTIVES,
    COPULAS,
    DOUBTS,
    MODALS,
    PRONOUNS,
    REJECTIONS,
    WITHDRAWALS,
    negates,
)

_APPROVALS = frozenset("right correct valid work works holds confirms fine".split())
# These pass a verdict on a route or a list, and not on a number or a yes.
_OF_A_LIST = frozenset({"possible", "feasible", "violates"})
_WRITER = frozenset({"i", "i've", "i'd", "i'll", "my", "me", "we", "we've", "our", "let's"})
_DOUBTING_PHRASES = frozenset(
    {("hold", "on"), ("hang", "on"), ("second", "thought"), ("second", "thoughts"), ("i", "mean"), ("i", "meant")}
)
_LONGEST_SUBJECT = 6
_A_LONG_MENTION = b"\1" * 4


class Doubt(enum.IntEnum):
    NONE = 0
    CHECKING = 1  # "let me verify", "but": the answer stands, but the reply is not done with it
    DOUBTED = 2  # "wait": any later claim takes its place
    WITHDRAWN = 3  # "that is wrong": without a later claim, there is no answer


def doubt_after(prose: Prose, span: range, doubt: Doubt = Doubt.NONE, answer: Any = None) -> Doubt:
    """The doubt about an answer at the end of a stretch that follows it, given the doubt at the start."""
    # Once another route or sum is written out, "this is wrong" is said of that.
    rival = prose.inside.find(_A_LONG_MENTION, span.start, span.stop)
    for at in span:
        if prose.kinds[at] != Kind.WORD:
            continue
        verdict = _verdict(prose, at, answer) if rival < 0 or at < rival else None
        if verdict is False:
            doubt = Doubt.WITHDRAWN
        elif verdict and doubt is not Doubt.WITHDRAWN:
            doubt = Doubt.NONE
        else:
            doubt = max(doubt, _doubt_of(prose, at))
    return doubt


def corrects(prose: Prose, span: range) -> bool:
    return doubt_after(prose, span) >= Doubt.DOUBTED


def _doubt_of(prose: Prose, at: int) -> Doubt:
    word, following = prose.words[at], prose.word(at + 1)
    denied = negates(prose.word(at - 1))
    withdraws = (word in WITHDRAWALS and not denied) or (word, following) == ("never", "mind")
    if withdraws or (word in ADMISSIONS and _admits(prose, at)):
        return Doubt.WITHDRAWN
    if (word in DOUBTS and following not in ("for", "on", "until")) or (word, following) in _DOUBTING_PHRASES:
        return Doubt.DOUBTED
    if word in ("actually", "really", "instead"):
        # In the middle of a clause, and away from a value, these only stress a point.
        at_an_end = CONNECTIVES.issuperset(prose.words_in(_subject(prose, at))) or prose.kind(at + 1) in ENDS
        before_a_value = prose.kind(at + 1) in {*NAMES_AND_NUMBERS, Kind.OPEN} or following in COPULAS
        return Doubt.DOUBTED if (at_an_end or before_a_value) and following != "of" else Doubt.NONE
    if word in CHECKS and prose.has(_subject(prose, at), _WRITER | {"double"}):
        return Doubt.CHECKING
    return Doubt.CHECKING if word == "but" and prose.sentence(at).start == at else Doubt.NONE


def _subject(prose: Prose, at: int) -> range:
    return range(prose.clause(at).start, at)


def _admits(prose: Prose, at: int) -> bool:
    """As in "I missed an edge"."""
    subject = _subject(prose, at)
    unsure = prose.has(subject, MODALS | {"sure", "ensure", "case", "maybe", "perhaps"}) or prose.denies(subject)
    return prose.has(subject, _WRITER) and not unsure and not is_supposed(prose, at, at + 1)


def _verdict(prose: Prose, at: int, answer: Any) -> bool | None:
    """True for "yes" and "that holds", and False for "that is wrong" and "this does not work"."""
    word, following = prose.words[at], prose.word(at + 1)
    if word in ("yes", "yep", "confirmed"):
        agrees = answer is not False and prose.sentence(at).start == at and not prose.is_question(at)
        return True if agrees else None
    if word not in _APPROVALS and word not in REJECTIONS and word not in _OF_A_LIST:
        return None
    # "This is not a valid tree" may be the reason for a yes, and no verdict on it.
    names_a_thing = prose.kind(at + 1) == Kind.WORD and following not in CONNECTIVES and following not in ANSWERS
    if following == "to" or (not isinstance(answer, list | set) and (names_a_thing or word in _OF_A_LIST)):
        return None
    subject = _subject(prose, at)
    if len(subject) >= _LONGEST_SUBJECT or not prose.has(subject, PRONOUNS | {"my"}):
        return None
    if prose.has(subject, MODALS - {"can"} | {"only", "necessarily", "always"}) or is_supposed(prose, at, at + 1):
        return None
    return (word in REJECTIONS) == any(map(negates, prose.words_in(subject)))
