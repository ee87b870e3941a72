"""Find the claims that there is no such thing as the question asks for: no path, no order, no neighbours."""

import re
from collections.abc import Iterator

from graphgauge.core.answers import Answer

from .claims import Claim, word_claim
from .clauses import Prose
from .existence import existence_claim
from .kinds import COLON_OR_EQUALS, Kind
from .mood import is_supposed
from .topic import Fit, Topic
from .vocabulary import ANSWERS, CONCLUSIONS, COPULAS, QUALIFIERS, negates, word_set
from .yes_no import content_of, outright_yes_or_no

#: These mean "none" after a copula, or alone.
_NONE_WORDS = word_set(r"none nothing null empty infinity infinite inf ∞ \infty undefined")
_NONE_WORDS_ALONE = _NONE_WORDS | word_set("unreachable impossible")
_THERE_IS_NONE = re.compile(
    r"(?:there (?:is|are) |there's )?(?:none|no (?:valid )?(?:solution|answer))(?: exists?)?"
    r"|there (?:isn't|is not) (?:one|any)(?: after all)?"
    r"|(?:it )?(?:does not|doesn't) exist|(?:it is |it's )?(?:not possible|impossible)"
)
#: Stands for a node or a number among words, and is no word of any list.
_PLACEHOLDER = "#"
_CANNOT = re.compile(r"\b(?:cannot|can't|can not|impossible|unable|(?:not|isn't) possible|no way|not all .*\bcan)\b")
_ALL = word_set("all every each")
_VISITING = word_set("visit visited visiting ordered sorted traverse traversed")
#: "We cannot visit them all from here" is about one attempt.
_OF_ONE_ATTEMPT = QUALIFIERS | word_set("here different")


def none_claims(prose: Prose, topic: Topic, meaning: Answer) -> Iterator[Claim]:
    """Yield each claim that there is no such thing, with the value `meaning`, such as 0 or the empty set."""
    no_means_none = "path" in topic.concepts or "order" in topic.concepts
    for clause in prose.clauses():
        outright = outright_yes_or_no(prose, clause, topic) if no_means_none else None
        if outright and outright.value is False and (outright.start == 0 or prose.has_any(clause, ANSWERS)):
            yield word_claim(outright.start, meaning, Fit.PARTIAL)
        denial = (
            _says_none(prose, clause, topic)
            or _says_cannot_visit_all(prose, clause, topic)
            or existence_claim(prose, clause, topic)
        )
        if denial and denial.value is False:
            # "They are not connected" may only deny an edge, and "no colouring with one colour" denies one sort.
            may_deny_an_edge = prose.words[denial.start] in ("connected", "connection", "linked")
            is_narrow = may_deny_an_edge or prose.has_any(clause, ("with",))
            yield word_claim(denial.start, meaning, denial.fit, on_subject=denial.on_subject and not is_narrow)


def _says_none(prose: Prose, clause: range, topic: Topic) -> Claim | None:
    """Return the claim False for a clause such as "None", "there is no solution" or "the distance is infinite"."""
    aside = prose.kinds.find(Kind.OPEN, clause.start, clause.stop)
    content = content_of(prose, range(clause.start, aside) if aside > 0 else clause)
    if not content:
        return None
    words = [_word_or_placeholder(prose, index) for index in content]
    last = content[-1]
    if _THERE_IS_NONE.fullmatch(" ".join(words)) or (len(words) == 1 and words[0] in _NONE_WORDS_ALONE):
        # With no subject, it counts only at an end of the reply or as a conclusion.
        sentence = prose.sentence(clause.start)
        is_at_an_end = sentence.start == 0 or sentence.stop >= prose.end
        fit = Fit.FULL if is_at_an_end or prose.has_any(sentence, CONCLUSIONS) else Fit.NONE
    elif words[-1] in _NONE_WORDS and (words[-2] in COPULAS or prose.kind(last - 1) in COLON_OR_EQUALS):
        is_negated = any(map(negates, words[:-1]))
        fit = Fit.NONE if is_negated else topic.fit(prose.tokens, range(clause.start, last))
    else:
        return None
    if fit < Fit.PARTIAL or is_supposed(prose, last, last + 1):
        return None
    return word_claim(last, False, fit)


def _word_or_placeholder(prose: Prose, index: int) -> str:
    """Return a word as it is, and the placeholder for a node or a number. The "one" of "there isn't one" is a word."""
    word = prose.words[index]
    return word if prose.kinds[index] == Kind.WORD or word == "one" else _PLACEHOLDER


def _says_cannot_visit_all(prose: Prose, clause: range, topic: Topic) -> Claim | None:
    """Return the claim False for "it is not possible to visit all nodes", where the answer would do just that."""
    if not topic.visits_all:
        return None
    words = prose.words_in(clause)
    if _VISITING.isdisjoint(words) or _ALL.isdisjoint(words) or not _CANNOT.search(" ".join(words)):
        return None
    if not _OF_ONE_ATTEMPT.isdisjoint(words) or topic.nodes_named(prose.tokens, clause):
        return None
    if is_supposed(prose, clause.stop - 1, clause.stop):
        return None
    return word_claim(clause.start, False, Fit.FULL)
