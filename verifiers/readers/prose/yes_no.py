"""Find the claims of yes and of no, which are said outright or implied by "there is a path"."""

import re
from collections.abc import Iterator

from .claims import Claim, word_claim
from .clauses import Prose
from .existence import existence_claim
from .kinds import NODE_OR_NUMBER, Kind
from .mood import is_supposed
from .topic import Fit, Topic
from .vocabulary import CONCLUSIONS_AND_ANSWERS, COPULAS, FILLERS, negates

_TRUTH_OF_WORD = {"yes": True, "true": True, "yeah": True, "yep": True, "no": False, "false": False, "nope": False}
# "There is." and "They are not." answer by echoing the question.
_SHORT_ANSWER = re.compile(r"(?:they are|it is|it does|there is|there are)(?P<negation> not|n't)? [.,]")
_CONTENT_KINDS = NODE_OR_NUMBER | {Kind.WORD}


def yes_no_claims(prose: Prose, topic: Topic) -> Iterator[Claim]:
    """Yield each claim that the answer is True or False, clause by clause."""
    for clause in prose.clauses():
        if outright := outright_yes_or_no(prose, clause, topic):
            yield outright
        if implied := existence_claim(prose, clause, topic):
            yield implied


def content_of(prose: Prose, span: range) -> list[int]:
    """Return the indices of a span's nodes and numbers, and of its words that are no fillers."""
    content = [index for index in span if prose.kinds[index] in _CONTENT_KINDS]
    return [index for index in content if prose.words[index] not in FILLERS or prose.kinds[index] == Kind.NODE]


def outright_yes_or_no(prose: Prose, clause: range, topic: Topic) -> Claim | None:
    """Return the claim of a clause that says yes or no. In the middle of a reply it must be called the answer."""
    if clause.start == 0:
        text = " ".join(prose.words[index] for index in clause if prose.kinds[index] != Kind.NEWLINE)
        if short_answer := _SHORT_ANSWER.fullmatch(text):
            return word_claim(0, not short_answer["negation"], Fit.FULL, outright=True)
    content = content_of(prose, clause)
    for position, index in enumerate(content):
        if not _is_yes_or_no(prose, index) or is_supposed(prose, index, index + 1):
            continue
        # "Yes or no" and "no, wait" answer nothing.
        if Kind.OR in (prose.kind(index - 1), prose.kind(index + 1)) or prose.word(index + 2) == "wait":
            return None
        if position == 0:
            is_the_answer = _answers_our_question(prose, index, topic)
        else:
            is_the_answer = _is_called_the_answer(prose, content[:position], index, topic)
        if is_the_answer:
            return word_claim(index, _TRUTH_OF_WORD[prose.words[index]], Fit.FULL, outright=True)
    return None


def _is_yes_or_no(prose: Prose, index: int) -> bool:
    """Tell whether a token is a yes or a no. The "no" of "no path" is not, nor the "false" of "it is false that"."""
    word = prose.words[index]
    if word not in _TRUTH_OF_WORD or prose.kinds[index] != Kind.WORD:
        return False
    following = prose.word(index + 1)
    if following == "that":
        return False
    if word != "no" or following in ("there", "it", "the", "because", "since"):
        return True
    is_hyphenated = prose.kind(index + 1) == Kind.DASH and following == "-"
    return prose.kind(index + 1) not in _CONTENT_KINDS and not is_hyphenated


def _is_called_the_answer(prose: Prose, subject: list[int], index: int, topic: Topic) -> bool:
    """Tell whether a yes or no is as in "the answer is no". `subject` has the indices of the content before it."""
    before = prose.clause_before(index)
    follows_copula = prose.words[subject[-1]] in COPULAS or Kind.COLON in prose.kinds[subject[-1] : index]
    if not follows_copula or any(map(negates, prose.words[before.start : before.stop])):
        return False
    return topic.fit(prose.tokens, before) is Fit.FULL or prose.words[subject[0]] in ("it's", "it")


def _answers_our_question(prose: Prose, index: int, topic: Topic) -> bool:
    """Tell whether a yes or no that opens a clause answers our question, and not one of the reply's own."""
    sentence = prose.sentence(index)
    if sentence.start > 0 and prose.is_in_a_question(sentence.start - 1):
        return topic.fit(prose.tokens, prose.sentence(sentence.start - 1)) is Fit.FULL
    before = prose.sentence_before(index)
    opens_reply = sentence.start == 0 and not content_of(prose, before)
    closes_reply = sentence.stop >= prose.end and not content_of(prose, range(index + 1, sentence.stop))
    return opens_reply or closes_reply or prose.has_any(before, CONCLUSIONS_AND_ANSWERS)
