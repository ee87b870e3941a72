"""What follows a claim: nothing, a closing remark, or more work that breaks off."""

from .claims import Claim
from .clauses import Prose
from .mood import is_a_plan
from .tokens import ENDS, LINKS, NAMES_AND_NUMBERS, Kind
from .topic import Fit, Topic
from .vocabulary import CONCLUSIONS, COPULAS

_LONGEST_REMARK = 30
_MORE_TO_COME = LINKS | {Kind.COMMA, Kind.ARROW, Kind.AND, Kind.TO}


def is_last(prose: Prose, claim: Claim) -> bool:
    """Whether at most a remark follows its sentence, or it is the reply's first words."""
    rest = prose.sentence(claim.start, claim.end).stop
    if prose.end - rest < _LONGEST_REMARK and NAMES_AND_NUMBERS.isdisjoint(prose.kinds[rest : prose.end]):
        return True
    if claim.start < 4 and prose.kind(claim.end) in ENDS and prose.kind(claim.start - 1) == Kind.WORD:
        return True
    following = prose.sentence(rest)
    return following.stop >= prose.end and Kind.EQUALS not in prose.shape(following)


def breaks_off(prose: Prose, claim: Claim, topic: Topic) -> bool:
    """Whether the reply ends in the middle of later work, or with a plan for more."""
    last = prose.sentence(prose.end - 1)
    ending = prose.kind(prose.end - 1)
    # A cycle that has been found stays found.
    is_found = claim.values[0] is True and not topic.nodes and not topic.changing
    if is_found or (claim.end <= last.start and _is_a_closing_remark(prose, last, topic)):
        return False
    if ending in _MORE_TO_COME or prose.word(prose.end - 1) in COPULAS:
        return True
    unfinished = ending not in (Kind.STOP, Kind.CLOSE, Kind.QUESTION)
    if claim.end > last.start:
        # As in "..., so the shortest path from".
        clause = prose.clause(prose.end - 1)
        return unfinished and clause.start >= claim.end and prose.word(clause.start) in CONCLUSIONS
    if unfinished and not prose.has(last, ("total",)):
        return True
    return _plans_more(prose, last) and not prose.has(last, ("know", "you", "="))


def _plans_more(prose: Prose, sentence: range) -> bool:
    return any(is_a_plan(prose, at) or prose.words[at] == "next" for at in sentence)


def _is_a_closing_remark(prose: Prose, sentence: range, topic: Topic) -> bool:
    """Whether a sentence looks back on the answer, and is not about to give one. It may then be cut off."""
    opening = prose.word(sentence.start)
    if opening in ("this", "these", "note"):
        return not (_plans_more(prose, sentence) or prose.has(sentence, ("not", "but")))
    words = prose.words_in(sentence)
    return opening in CONCLUSIONS and len(words) > 3 and topic.fit_of_words(words) is Fit.VAGUE
