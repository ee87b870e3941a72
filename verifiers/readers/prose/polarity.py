"""Claims that are made in words: yes, no, and that there is no such thing."""

import re
from collections.abc import Iterator
from typing import Any

from .claims import Claim, word_claim
from .clauses import Prose
from .existence import existence_claim
from .mood import is_supposed
from .tokens import CONTENT, LINKS, Kind
from .topic import Fit, Topic
from .vocabulary import ANSWERS, CONCLUSIONS, COPULAS, FILLERS, QUALIFIERS, negates

_TRUTH = {"yes": True, "true": True, "yeah": True, "yep": True, "no": False, "false": False, "nope": False}
_ECHO = re.compile(r"(?:they are|it is|it does|there is|there are)( not|n't)? [.,]")
_NOTHING = frozenset({"none", "nothing", "null", "empty", "infinity", "infinite", "inf", "∞", "\\infty", "undefined"})
_NOTHING_THERE = _NOTHING | {"unreachable", "impossible"}
_THERE_IS_NONE = re.compile(
    r"(?:there (?:is|are) |there's )?(?:none|no (?:valid )?(?:solution|answer))(?: exists?)?"
    r"|there (?:isn't|is not) (?:one|any)(?: after all)?"
    r"|(?:it )?(?:does not|doesn't) exist|(?:it is |it's )?(?:not possible|impossible)"
)
_CANNOT = re.compile(r"\b(?:cannot|can't|can not|impossible|unable|(?:not|isn't) possible|no way|not all .*\bcan)\b")
_ALL = frozenset({"all", "every", "each"})
_VISITING = frozenset({"visit", "visited", "visiting", "ordered", "sorted", "traverse", "traversed"})


def yes_no_claims(prose: Prose, topic: Topic) -> Iterator[Claim]:
    for clause in prose.clauses():
        if outright := _said_outright(prose, clause, topic):
            yield outright
        if implied := existence_claim(prose, clause, topic):
            yield implied


def none_claims(prose: Prose, topic: Topic, nothing: Any) -> Iterator[Claim]:
    """The ways to say that there is no such thing, each as the value `nothing`."""
    for clause in prose.clauses():
        outright = _said_outright(prose, clause, topic) if topic.concepts & {"path", "order"} else None
        if outright and outright.values == [False] and (not outright.start or prose.has(clause, ANSWERS)):
            yield word_claim(outright.start, nothing, Fit.PARTIAL)
        denial = (
            _says_none(prose, clause, topic)
            or _cannot_visit_all(prose, clause, topic)
            or existence_claim(prose, clause, topic)
        )
        if denial and denial.values == [False]:
            # "They are not connected" may only deny an edge, and "no colouring with one colour" denies one kind.
            narrow = prose.words[denial.start] in ("connected", "connection", "linked") or prose.has(clause, ("with",))
            yield word_claim(denial.start, nothing, denial.fit, denial.plain and not narrow)


def _content(prose: Prose, span: range) -> list[int]:
    """The places of the nodes, the numbers, and the words that are no fillers."""
    kinds, words = prose.kinds, prose.words
    return [at for at in span if kinds[at] in CONTENT and (words[at] not in FILLERS or kinds[at] == Kind.NODE)]


def _said_outright(prose: Prose, clause: range, topic: Topic) -> Claim | None:
    """A yes or a no. In the middle of a reply it counts only if it is said to be the answer."""
    if not clause.start:
        text = " ".join(prose.words[at] for at in clause if prose.kinds[at] != Kind.NEWLINE)
        if echo := _ECHO.fullmatch(text):
            return word_claim(0, not echo[1], Fit.FULL, outright=True)
    content = _content(prose, clause)
    for place, at in enumerate(content):
        if not _is_yes_or_no(prose, at) or is_supposed(prose, at, at + 1):
            continue
        if Kind.OR in (prose.kind(at - 1), prose.kind(at + 1)) or prose.word(at + 2) == "wait":
            return None
        if _is_called_the_answer(prose, content[:place], at, topic) if place else _answers(prose, at, topic):
            return word_claim(at, _TRUTH[prose.words[at]], Fit.FULL, outright=True)
    return None


def _is_yes_or_no(prose: Prose, at: int) -> bool:
    """The "no" of "no path" is none, and nor is the "false" of "it is false that"."""
    word, following = prose.words[at], prose.word(at + 1)
    if word not in _TRUTH or prose.kinds[at] != Kind.WORD or following == "that":
        return False
    before_a_noun = prose.kind(at + 1) in CONTENT or (prose.kind(at + 1) == Kind.DASH and following == "-")
    return word != "no" or not before_a_noun or following in ("there", "it", "the", "because", "since")


def _is_called_the_answer(prose: Prose, subject: list[int], at: int, topic: Topic) -> bool:
    """As in "the answer is no". `subject` has the places of the content before it."""
    before = range(prose.clause(at).start, at)
    linked = prose.words[subject[-1]] in COPULAS or Kind.COLON in prose.kinds[subject[-1] : at]
    if not linked or any(negates(prose.words[other]) for other in before):
        return False
    return topic.fit(prose.tokens, before) is Fit.FULL or prose.words[subject[0]] in ("it's", "it")


def _answers(prose: Prose, at: int, topic: Topic) -> bool:
    """Whether a yes or no that opens a clause answers our question, and not one of the reply's own."""
    sentence, lead = prose.sentence(at), prose.lead(at)
    if sentence.start and prose.is_question(sentence.start - 1):
        return topic.fit(prose.tokens, prose.sentence(sentence.start - 1)) is Fit.FULL
    opens = not sentence.start and not _content(prose, lead)
    closes = sentence.stop >= prose.end and not _content(prose, range(at + 1, sentence.stop))
    return opens or closes or prose.has(lead, CONCLUSIONS | ANSWERS)


def _says_none(prose: Prose, clause: range, topic: Topic) -> Claim | None:
    """As in "None", "the distance is infinite", "there is none", "there is no solution"."""
    aside = prose.kinds.find(Kind.OPEN, clause.start, clause.stop)
    content = _content(prose, range(clause.start, aside) if aside > 0 else clause)
    words = [prose.words[at] if prose.kinds[at] == Kind.WORD or prose.words[at] == "one" else "#" for at in content]
    if not words:
        return None
    at, sentence = content[-1], prose.sentence(clause.start)
    if _THERE_IS_NONE.fullmatch(" ".join(words)) or (len(words) == 1 and words[0] in _NOTHING_THERE):
        at_an_end = not sentence.start or sentence.stop >= prose.end
        fit = Fit.FULL if at_an_end or prose.has(sentence, CONCLUSIONS) else Fit.OTHER
    elif words[-1] in _NOTHING and (words[-2] in COPULAS or prose.kind(at - 1) in LINKS):
        fit = Fit.OTHER if any(map(negates, words[:-1])) else topic.fit(prose.tokens, range(clause.start, at))
    else:
        return None
    return word_claim(at, False, fit) if fit >= Fit.PARTIAL and not is_supposed(prose, at, at + 1) else None


def _cannot_visit_all(prose: Prose, clause: range, topic: Topic) -> Claim | None:
    """As in "it is not possible to visit all nodes", where the answer would be a way to do so."""
    if not topic.visits_all:
        return None
    words = prose.words_in(clause)
    if not (_CANNOT.search(" ".join(words)) and _VISITING.intersection(words) and _ALL.intersection(words)):
        return None
    # "We cannot visit them all from here" is about one attempt.
    attempt = (QUALIFIERS | {"here", "different"}).intersection(words) or topic.named(prose.tokens, clause)
    if attempt or is_supposed(prose, clause.stop - 1, clause.stop):
        return None
    return word_claim(clause.start, False, Fit.FULL)
