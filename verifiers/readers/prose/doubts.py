"""Follow how far a reply backs away from an answer that it has given."""

import enum

from graphgauge.core.answers import Answer

from .clauses import Prose
from .kinds import NODE_OR_NUMBER, STOP_OR_NEWLINE, Kind
from .mood import is_supposed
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
    word_set,
)

_APPROVALS = word_set("right correct valid work works holds confirms fine")
#: These judge a route or a list, and not a number or a yes.
_JUDGEMENTS_OF_A_LIST = word_set("possible feasible violates")
_JUDGEMENTS = _APPROVALS | REJECTIONS | _JUDGEMENTS_OF_A_LIST
#: A judgement is on the answer if it has one of these before it, and fewer tokens than the limit.
_JUDGED_SUBJECTS = PRONOUNS | {"my"}
_JUDGED_SUBJECT_LIMIT = 6
_WEAKENS_A_JUDGEMENT = (MODALS - {"can"}) | word_set("only necessarily always")
_WEAKENS_AN_ADMISSION = MODALS | word_set("sure ensure case maybe perhaps")
_FIRST_PERSON = word_set("i i've i'd i'll my me we we've our let's")
#: "Check" announces a check after one of these: "let me check", "double-check".
_BEFORE_A_CHECK = _FIRST_PERSON | {"double"}
_DOUBTING_PHRASES = frozenset(
    {("hold", "on"), ("hang", "on"), ("second", "thought"), ("second", "thoughts"), ("i", "mean"), ("i", "meant")}
)
_STARTS_A_VALUE = NODE_OR_NUMBER | {Kind.OPEN}
#: How a mention of five tokens or more, such as a route or a sum, shows in `Prose.inside_mention`.
_LONG_MENTION = b"\1" * 4


class Doubt(enum.IntEnum):
    """How far a reply has backed away from its answer."""

    NONE = 0
    CHECKING = 1  # "let me verify", "but": the answer stands, but the reply is not done with it
    DOUBTED = 2  # "wait": any later claim takes its place
    WITHDRAWN = 3  # "that is wrong": without a later claim, there is no answer


class _Judgement(enum.Enum):
    """What a reply says of its own answer."""

    APPROVED = enum.auto()  # "yes", "that holds"
    REJECTED = enum.auto()  # "that is wrong", "this does not work"


def doubt_after(prose: Prose, span: range, doubt: Doubt = Doubt.NONE, answer: Answer = None) -> Doubt:
    """Return the doubt about an answer at the end of a span that follows it, given the doubt at the span's start."""
    # Once another route or sum is written out, "this is wrong" is said of that.
    rival = prose.inside_mention.find(_LONG_MENTION, span.start, span.stop)
    judgements_end = span.stop if rival < 0 else rival
    for index in span:
        if prose.kinds[index] != Kind.WORD:
            continue
        judgement = _judgement_at(prose, index, answer) if index < judgements_end else None
        if judgement is None:
            doubt = max(doubt, _doubt_at(prose, index))
        elif judgement is _Judgement.REJECTED:
            doubt = Doubt.WITHDRAWN
        elif doubt is not Doubt.WITHDRAWN:
            doubt = Doubt.NONE
    return doubt


def has_correction(prose: Prose, span: range) -> bool:
    """Tell whether a span doubts or withdraws what came before it."""
    return doubt_after(prose, span) >= Doubt.DOUBTED


def _doubt_at(prose: Prose, index: int) -> Doubt:
    """Return the doubt that one word casts on the answer."""
    word = prose.words[index]
    following = prose.word(index + 1)
    if word in WITHDRAWALS and not negates(prose.word(index - 1)):
        return Doubt.WITHDRAWN
    if (word == "never" and following == "mind") or (word in ADMISSIONS and _admits_a_fault(prose, index)):
        return Doubt.WITHDRAWN
    # "Wait for" doubts nothing.
    if (word in DOUBTS and following not in ("for", "on", "until")) or (word, following) in _DOUBTING_PHRASES:
        return Doubt.DOUBTED
    if word in ("actually", "really", "instead") and _signals_a_correction(prose, index):
        return Doubt.DOUBTED
    if word in CHECKS and prose.has_any(prose.clause_before(index), _BEFORE_A_CHECK):
        return Doubt.CHECKING
    if word == "but" and prose.sentence(index).start == index:
        return Doubt.CHECKING
    return Doubt.NONE


def _signals_a_correction(prose: Prose, index: int) -> bool:
    """Tell whether an "actually" corrects. In the middle of a clause, away from a value, it only stresses a point."""
    following = prose.word(index + 1)
    if following == "of":
        return False
    opens_clause = CONNECTIVES.issuperset(prose.words_in(prose.clause_before(index)))
    ends_sentence = prose.kind(index + 1) in STOP_OR_NEWLINE
    precedes_value = prose.kind(index + 1) in _STARTS_A_VALUE or following in COPULAS
    return opens_clause or ends_sentence or precedes_value


def _admits_a_fault(prose: Prose, index: int) -> bool:
    """Tell whether a word such as "missed" is the writer's firm admission, as in "I missed an edge"."""
    subject = prose.clause_before(index)
    if prose.has_any(subject, _WEAKENS_AN_ADMISSION) or prose.has_denial(subject):
        return False
    return prose.has_any(subject, _FIRST_PERSON) and not is_supposed(prose, index, index + 1)


def _judgement_at(prose: Prose, index: int, answer: Answer) -> _Judgement | None:
    """Return the judgement that one word passes on the answer, or None if it passes none."""
    word = prose.words[index]
    if word in ("yes", "yep", "confirmed"):
        agrees = answer is not False and prose.sentence(index).start == index and not prose.is_in_a_question(index)
        return _Judgement.APPROVED if agrees else None
    if word not in _JUDGEMENTS or not _judges_the_answer(prose, index, answer):
        return None
    is_negated = any(map(negates, prose.words_in(prose.clause_before(index))))
    if word in REJECTIONS:
        return _Judgement.APPROVED if is_negated else _Judgement.REJECTED
    return _Judgement.REJECTED if is_negated else _Judgement.APPROVED


def _judges_the_answer(prose: Prose, index: int, answer: Answer) -> bool:
    """Tell whether a word such as "valid" or "wrong" is said firmly, and of the answer."""
    following = prose.word(index + 1)
    if following == "to":
        return False
    if not isinstance(answer, list | set):
        # "This is not a valid tree" may be the reason for a yes, and no judgement on it.
        precedes_noun = prose.kind(index + 1) == Kind.WORD and following not in CONNECTIVES and following not in ANSWERS
        if precedes_noun or prose.words[index] in _JUDGEMENTS_OF_A_LIST:
            return False
    subject = prose.clause_before(index)
    if len(subject) >= _JUDGED_SUBJECT_LIMIT or not prose.has_any(subject, _JUDGED_SUBJECTS):
        return False
    return not prose.has_any(subject, _WEAKENS_A_JUDGEMENT) and not is_supposed(prose, index, index + 1)
