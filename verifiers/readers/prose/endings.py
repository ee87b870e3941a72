"""Tell what follows a claim: nothing, a closing remark, or more work that breaks off."""

from .claims import Claim
from .clauses import Prose
from .kinds import COLON_OR_EQUALS, NODE_OR_NUMBER, STOP_OR_NEWLINE, Kind
from .mood import announces_a_plan
from .topic import Fit, Topic
from .vocabulary import CONCLUSIONS, COPULAS

# A closing remark has fewer tokens than this.
_REMARK_LIMIT = 30
# A claim that starts before this token is in the reply's first words.
_OPENING_LIMIT = 4
# With fewer words than this, a sentence that opens with "so" may be about to give the answer.
_FEWEST_WORDS_OF_REMARK = 4
_PROMISES_MORE = COLON_OR_EQUALS | {Kind.COMMA, Kind.ARROW, Kind.AND, Kind.TO}
_FINISHES_A_SENTENCE = frozenset({Kind.STOP, Kind.CLOSE, Kind.QUESTION})


def is_last_word(prose: Prose, claim: Claim) -> bool:
    """Tell whether at most a remark follows a claim's sentence. A brief sentence that opens the reply counts too."""
    rest = range(prose.sentence(claim.start, claim.end).stop, prose.end)
    if len(rest) < _REMARK_LIMIT and NODE_OR_NUMBER.isdisjoint(prose.kinds_in(rest)):
        return True
    ends_sentence = prose.kind(claim.end) in STOP_OR_NEWLINE
    if claim.start < _OPENING_LIMIT and ends_sentence and prose.kind(claim.start - 1) == Kind.WORD:
        return True
    next_sentence = prose.sentence(rest.start)
    return next_sentence.stop >= prose.end and Kind.EQUALS not in prose.kinds_in(next_sentence)


def breaks_off(prose: Prose, claim: Claim, topic: Topic) -> bool:
    """Tell whether the reply ends in the middle of work that follows a claim, or with a plan for more."""
    # A cycle that has been found stays found.
    if claim.value is True and not topic.asked_nodes and not topic.has_events:
        return False
    last_token = prose.end - 1
    last_sentence = prose.sentence(last_token)
    is_in_last_sentence = claim.end > last_sentence.start
    if not is_in_last_sentence and _is_a_closing_remark(prose, last_sentence, topic):
        return False
    if prose.kind(last_token) in _PROMISES_MORE or prose.word(last_token) in COPULAS:
        return True
    is_unfinished = prose.kind(last_token) not in _FINISHES_A_SENTENCE
    if is_in_last_sentence:
        # As in "..., so the shortest path from".
        last_clause = prose.clause(last_token)
        return is_unfinished and last_clause.start >= claim.end and prose.word(last_clause.start) in CONCLUSIONS
    if is_unfinished and not prose.has_any(last_sentence, ("total",)):
        return True
    # "Let me know if you need more" plans nothing, and "check: 2 + 5 = 7" is done.
    return _plans_more(prose, last_sentence) and not prose.has_any(last_sentence, ("know", "you", "="))


def _plans_more(prose: Prose, sentence: range) -> bool:
    """Tell whether a sentence announces more work."""
    return any(announces_a_plan(prose, index) or prose.words[index] == "next" for index in sentence)


def _is_a_closing_remark(prose: Prose, sentence: range, topic: Topic) -> bool:
    """Tell whether a sentence looks back on the answer, and is not about to give one. It may then be cut off."""
    first_word = prose.word(sentence.start)
    if first_word in ("this", "these", "note"):
        return not (_plans_more(prose, sentence) or prose.has_any(sentence, ("not", "but")))
    if first_word not in CONCLUSIONS:
        return False
    words = prose.words_in(sentence)
    return len(words) >= _FEWEST_WORDS_OF_REMARK and topic.fit_of_words(words) is Fit.VAGUE
