"""Choose, of all that a text asserts, the statement that it commits to."""

from collections.abc import Sequence

from graphgauge.core.answers import NO_SOLUTION

from .alternatives import is_inexact, offered_together
from .claims import Claim, value_claims
from .clauses import Prose
from .grammars import NODE, YES_NO, Grammar, Mention
from .polarity import none_claims, yes_no_claims
from .tokens import Tokens
from .topic import Fit, Topic
from .vocabulary import (
    ANSWERS,
    CONCLUSIONS,
    COPULAS,
    CORRECTIONS,
    EARLIER,
    HEDGES,
    INEXACT,
    LATER,
    PLANS,
    PRONOUNS,
    REJECTIONS,
    negates,
)

_DOUBTS = INEXACT | REJECTIONS | {"least", "most", "than", "over", "under", "between"}
_MOST_ALTERNATIVES = 50
_LONGEST_MARKED_PROSE = 30_000


def committed(tokens: Tokens, grammar: Grammar, topic: Topic) -> Sequence[Mention]:
    """The value that a whole reply commits to, or its alternatives."""
    mentions = list(grammar.find(tokens, topic.nodes))
    prose = Prose(tokens, mentions)
    standing = _Standing(prose, topic)
    for claim in _claims(prose, mentions, grammar, topic):
        if not standing.read_to(claim.start):
            return standing.result(finished=True)
        standing.hear(claim)
    standing.read_to(prose.end)
    return standing.result()


def marked(tokens: Tokens, grammar: Grammar, topic: Topic) -> Sequence[Mention]:
    """The value inside a marker. All that is there is offered as the answer, so a conflict is a hedge."""
    mentions = list(grammar.find(tokens, topic.nodes))
    rest = list(tokens.kinds)
    for mention in mentions:
        rest[mention.start : mention.end] = "." * (mention.end - mention.start)
    if mentions and set(rest) <= set(".,;|&*\n()"):
        return mentions
    if len(rest) > _LONGEST_MARKED_PROSE:
        return ()
    prose = Prose(tokens, mentions)
    if claims := _claims(prose, mentions, grammar, topic):
        if prose.has(range(prose.end), CORRECTIONS):
            return committed(tokens, grammar, topic)
        best = max(claim.fit for claim in claims)
        hedged = [claim for claim in claims if claim.fit == best or prose.has(prose.clause(claim.start), HEDGES)]
        return [mention for claim in hedged for mention in claim.mentions]
    groups = list(offered_together(prose, mentions))
    if grammar is YES_NO or len(groups) != 1 or "?" in rest or "+" in rest or is_inexact(prose, groups[0][-1].end):
        return ()
    return () if any(negates(word) or word in _DOUBTS for word in tokens.words) else groups[0]


def _claims(prose: Prose, mentions: Sequence[Mention], grammar: Grammar, topic: Topic) -> list[Claim]:
    if grammar is YES_NO:
        return list(yes_no_claims(prose, topic))
    claims = list(value_claims(prose, mentions, grammar, topic))
    if grammar is not NODE:
        # No neighbours is the empty set or a count of 0, and no path is no solution.
        counted = grammar.numbers and (topic.counts or "degree" in topic.concepts)
        claims += none_claims(prose, topic, 0 if counted else grammar.nothing)
    current = (claim for claim in claims if not (topic.changing and _is_of_the_past(prose, claim)))
    return sorted(current, key=lambda claim: claim.start)


def _is_of_the_past(prose: Prose, claim: Claim) -> bool:
    """The nearest word of time before it in its sentence decides, or else one after it in its clause."""
    before = reversed(range(prose.sentence(claim.start).start, claim.start))
    after = range(claim.end, prose.clause(claim.start, claim.end).stop)
    for at in (*before, *after):
        if prose.words[at] in EARLIER or prose.words[at - 1 : at + 1] == ["at", "first"]:
            return at < claim.start or prose.word(at - 1) != "as"
        if prose.words[at] in LATER:
            return False
    return False


class _Standing:
    """The claim that stands so far, as a reply is read from its start."""

    def __init__(self, prose: Prose, topic: Topic) -> None:
        self.prose, self.topic = prose, topic
        self.best: Claim | None = None
        self.contested = False  # by another claim that fits as well
        self.doubted = False  # by "wait" or the like, so that any later claim replaces it
        self._read = 0

    def read_to(self, end: int) -> bool:
        """Take in the words between two claims. False if they turn to a question about other nodes."""
        prose, span = self.prose, range(self._read, end)
        self._read = max(self._read, end)
        if self.best is None:
            return True
        if _retracts(prose, span):
            self.best = None
        elif prose.has(span, CORRECTIONS):
            self.doubted = True
        elif self.best.fit is Fit.FULL and not self.doubted:
            asked = (prose.sentence(at) for at in span if prose.kinds[at] == "?")
            return not any(self.topic.is_asked_of_others(prose.tokens, sentence) for sentence in asked)
        return True

    def hear(self, claim: Claim) -> None:
        best = self.best
        if best and not self.doubted and self._is_alternative(best, claim):
            self.best = best._replace(end=claim.end, mentions=[*best.mentions[:_MOST_ALTERNATIVES], *claim.mentions])
        elif best and best.values == claim.values and claim.fit < best.fit:
            self.doubted = False
        elif claim.fit is Fit.VAGUE and not isinstance(claim.values[0], list | set) and not self._is_last(claim):
            pass
        elif best is None or claim.fit > best.fit or (self.doubted and self._corrects(claim)):
            self._take(claim)
        elif claim.fit == best.fit:
            if self._replaces(best, claim):
                self._take(claim)
            elif claim.fit < Fit.FULL:
                self.best, self.contested = claim, True

    def result(self, finished: bool = False) -> Sequence[Mention]:
        best = self.best
        if best is None or (best.fit < Fit.FULL and (self.contested or (not finished and self._breaks_off(best)))):
            return ()
        return best.mentions

    def _take(self, claim: Claim) -> None:
        again = self.best is not None and self.best.values == claim.values and claim.fit == self.best.fit
        self.contested = self.contested and again and not self._concludes(claim)
        self.best, self.doubted = claim, False

    def _lead(self, claim: Claim) -> range:
        return range(self.prose.sentence(claim.start).start, claim.start)

    def _concludes(self, claim: Claim) -> bool:
        prose = self.prose
        closes = prose.sentence(claim.start, claim.end).stop >= prose.end and claim.fit is Fit.PARTIAL
        return prose.has(self._lead(claim), CONCLUSIONS | ANSWERS) or (
            closes and prose.word(self._lead(claim).start) == "the"
        )

    def _replaces(self, earlier: Claim, claim: Claim) -> bool:
        """Whether a later statement of the same fit is the reply's answer, and not a candidate or a remark."""
        if earlier.values == claim.values or self._concludes(claim):
            return True
        if claim.fit is Fit.FULL:
            return (claim.plain or not earlier.plain) and not self.prose.has(self._lead(earlier), ANSWERS)
        old, new = earlier.values[0], claim.values[0]
        if isinstance(new, list):
            return isinstance(old, list) and len(new) > len(old) and new[: len(old)] == old
        return (claim.fit is Fit.VAGUE and not isinstance(new, set)) or self.prose.has(self._lead(claim), ("total",))

    def _corrects(self, claim: Claim) -> bool:
        """A sum that is worked out in a check does not take the place of the answer, and nor does a remark."""
        if claim.fit is Fit.VAGUE:
            return "=" not in self.prose.kinds[max(claim.start - 1, 0) : claim.end] or self._concludes(claim)
        return claim.plain or claim.fit is Fit.FULL or self._is_last(claim)

    def _is_alternative(self, earlier: Claim, claim: Claim) -> bool:
        """Such as "it could also be 5", or the contradiction in "Yes, there is no path"."""
        prose, sentence = self.prose, self.prose.sentence(claim.start)
        if prose.sentence(max(sentence.start - 1, 0)).start > earlier.end:
            return False
        if isinstance(claim.values[0], bool):
            outright = prose.words[earlier.start] in ("yes", "no")
            return outright and earlier.start >= sentence.start and earlier.fit == claim.fit
        hedged = prose.has(range(max(sentence.start, earlier.end), claim.start), HEDGES)
        about_it = claim.fit is Fit.VAGUE and not prose.has(self._lead(claim), ("another",))
        return hedged and claim.values[0] is not NO_SOLUTION and (claim.fit == earlier.fit or about_it)

    def _is_last(self, claim: Claim) -> bool:
        """Whether at most a remark follows its sentence, or it is the reply's first words."""
        prose = self.prose
        rest = prose.sentence(claim.start, claim.end).stop
        if prose.end - rest < 30 and not set(prose.kinds[rest:]) & set("N9"):
            return True
        opens = claim.start < 4 and prose.kind(claim.end) in ".\n" and prose.kind(claim.start - 1) == "w"
        return opens or (prose.sentence(rest).stop >= prose.end and "=" not in prose.kinds[rest : rest + 60])

    def _breaks_off(self, claim: Claim) -> bool:
        """Whether the reply ends in the middle of later work, or with a plan for more."""
        prose, last = self.prose, self.prose.sentence(self.prose.end - 1)
        if prose.kind(prose.end - 1) in ":,>=&t" or prose.word(prose.end - 1) in COPULAS:
            return True
        if claim.end > last.start:
            return False
        if prose.kind(prose.end - 1) not in ".)?" and not prose.has(last, ("total",)):
            return True
        return prose.has(last, PLANS | {"next"}) and not prose.has(last, ("know", "you", "="))


def _retracts(prose: Prose, span: range) -> bool:
    """Such as "that is wrong", or "this is not right"."""
    for at in span:
        denied = negates(prose.word(at - 1))
        if prose.words[at] in (("right", "correct", "valid") if denied else REJECTIONS):
            subject = range(prose.clause(at).start, at)
            if len(subject) < 6 and prose.has(subject, PRONOUNS) and not prose.is_supposed(at, at + 1):
                return True
    return False
