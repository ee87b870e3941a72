"""Choose, of all that a reply asserts, the statement that it commits to.

The reply is read from its start, and one claim stands at a time.

1. A claim that fits the question better takes the place of one that fits it less.
2. Of two that fit as well, the later wins if it concludes, or if it names what was asked about. A remark does not.
3. Work is no answer: a fragment or a list's line gives way to a statement, and does not contest one.
4. Where two claims disagree and nothing decides between them, there is no answer.
5. After a doubt any claim may take over, and an answer that is withdrawn is gone.
"""

from collections.abc import Sequence
from typing import NamedTuple

from graphgauge.core.answers import NO_SOLUTION, Route

from .claims import Claim
from .clauses import Prose
from .doubts import Doubt, corrects, doubt_after
from .endings import breaks_off, is_last
from .mentions import Mention
from .mood import opens_another_problem
from .tokens import ENDS, Kind
from .topic import Fit, Topic
from .vocabulary import ANSWERS, BETTER, CONCLUSIONS, HEDGES

_MOST_ALTERNATIVES = 50


class Commitment(NamedTuple):
    """The answer or its alternatives. It is `unsettled` if the reply ends while it goes over the answer again."""

    mentions: Sequence[Mention] = ()
    unsettled: bool = False


def committed(prose: Prose, claims: Sequence[Claim], topic: Topic, labelled: bool) -> Commitment:
    """In a `labelled` text all is offered as the answer, so a second value is a hedge and no later thought."""
    standing = _Standing(prose, topic, labelled)
    for claim in claims:
        if not standing.read_to(claim.start):
            return standing.result(finished=True)
        standing.hear(claim)
    ran_on = not standing.read_to(prose.end)
    return standing.result(finished=ran_on or labelled)


class _Standing:
    """The claim that stands so far."""

    def __init__(self, prose: Prose, topic: Topic, labelled: bool) -> None:
        self.prose = prose
        self.topic = topic
        self.labelled = labelled
        self.best: Claim | None = None
        self.contested = False
        self.doubt = Doubt.NONE
        self._read = 0

    def read_to(self, end: int) -> bool:
        """Take in the words between two claims. False if they turn to another problem."""
        best, start = self.best, self._read
        self._read = max(start, end)
        if best is None:
            return True
        start = max(start, best.end)
        for turn in filter(self._turns_away, range(start, end)):
            self.doubt = doubt_after(self.prose, range(start, turn), self.doubt, best.values[0])
            if best.fit is Fit.FULL and self.doubt < Doubt.DOUBTED:
                return False
            start = turn
        self.doubt = doubt_after(self.prose, range(start, end), self.doubt, best.values[0])
        return True

    def hear(self, claim: Claim) -> None:
        best = self.best
        if best and self.doubt < Doubt.DOUBTED and self._is_alternative(best, claim):
            self.best = best._replace(end=claim.end, mentions=[*best.mentions[:_MOST_ALTERNATIVES], *claim.mentions])
        elif best and best.values == claim.values:
            self._confirm(best, claim)
        elif self._is_in_passing(claim):
            return
        elif best is None or claim.fit > best.fit or self._corrects(claim) or self._replaces(best, claim):
            self.best = claim
            self.contested = False
            self.doubt = Doubt.NONE
        elif self._contests(best, claim):
            self.best = claim if claim.fit == best.fit else best
            self.contested = True

    def result(self, finished: bool) -> Commitment:
        best = self.best
        if best is None or self.contested or self.doubt is Doubt.WITHDRAWN:
            return Commitment()
        if self.doubt is Doubt.DOUBTED and not finished and self._is_followed_by_a_rival(best):
            return Commitment()
        if best.fit < Fit.FULL and not finished and breaks_off(self.prose, best, self.topic):
            return Commitment()
        return Commitment(best.mentions, unsettled=self.doubt is not Doubt.NONE)

    def _is_followed_by_a_rival(self, best: Claim) -> bool:
        """Whether another value is written after the doubt. It may be a correction in words that are not known here."""
        values = best.values
        rivals = (each for each in reversed(self.prose.mentions) if each.value not in values)
        last = next(rivals, None)
        return last is not None and corrects(self.prose, range(best.end, last.start))

    def _turns_away(self, at: int) -> bool:
        prose = self.prose
        if prose.kinds[at] == Kind.QUESTION and prose.kind(at - 1) != Kind.QUESTION:
            return self.topic.is_asked_of_others(prose.tokens, prose.sentence(at))
        return prose.kinds[at] == Kind.NEWLINE and opens_another_problem(prose, at + 1)

    def _confirm(self, best: Claim, claim: Claim) -> None:
        self.doubt = Doubt.NONE
        if claim.fit > best.fit or claim.fit is Fit.FULL or self._concludes(claim):
            self.contested = False
        if claim.fit >= best.fit:
            self.best = claim._replace(plain=best.plain or claim.plain, outright=best.outright or claim.outright)

    def _is_in_passing(self, claim: Claim) -> bool:
        """A vague "it is 4" counts only near an end of the reply, and a fragment on a list does not count at all."""
        if claim.fragment and claim.fit < Fit.FULL and not claim.mentions[0].in_lines:
            return self.prose.is_on_a_list(claim.start)
        return claim.fit is Fit.VAGUE and not isinstance(claim.values[0], list | set) and not is_last(self.prose, claim)

    def _is_work(self, claim: Claim) -> bool:
        if claim.fit is Fit.FULL:
            return claim.fragment and not claim.outright and self.prose.is_on_a_list(claim.start)
        return claim.fragment or claim.mentions[0].in_lines

    def _concludes(self, claim: Claim) -> bool:
        prose, lead = self.prose, self.prose.lead(claim.start)
        closes = prose.sentence(claim.start, claim.end).stop >= prose.end and claim.fit is Fit.PARTIAL
        return prose.has(lead, CONCLUSIONS | ANSWERS) or (closes and prose.word(lead.start) == "the")

    def _corrects(self, claim: Claim) -> bool:
        """After a doubt, any claim takes over but a remark, or a sum that is worked out in a check."""
        if self.doubt < Doubt.DOUBTED:
            return False
        if claim.fit is Fit.VAGUE:
            worked_out = Kind.EQUALS in self.prose.kinds[max(claim.start - 1, 0) : claim.end]
            return not worked_out or self._concludes(claim)
        return claim.plain or claim.fit is Fit.FULL or is_last(self.prose, claim)

    def _replaces(self, earlier: Claim, claim: Claim) -> bool:
        """Whether a later claim that fits no better is the reply's answer, and not a candidate or a remark."""
        prose = self.prose
        if self._is_work(earlier) and not (self._is_work(claim) or prose.is_on_a_list(claim.start)):
            return claim.fit == earlier.fit or earlier.fragment
        if self._improves(claim):
            return True
        if claim.fit < earlier.fit:
            return self._sums_up(claim) and prose.word(prose.lead(claim.start).start) in CONCLUSIONS
        if claim.outright or self._concludes(claim):
            return True
        if claim.fit is Fit.FULL:
            return not earlier.outright and (claim.plain or not earlier.plain)
        old, new = earlier.values[0], claim.values[0]
        if isinstance(new, list):
            return isinstance(old, list) and len(new) > len(old) and new[: len(old)] == old
        return (claim.fit is Fit.VAGUE and not isinstance(new, set)) or prose.has(prose.lead(claim.start), ("total",))

    def _improves(self, claim: Claim) -> bool:
        """As in "a shorter path is ..."."""
        subject = range(self.prose.clause(claim.start).start, claim.start)
        is_a_list = isinstance(claim.values[0], list | set) and not claim.fragment
        compares = self.prose.has(subject, ("than",)) or self.prose.word(claim.end) == "than"
        return is_a_list and claim.fit >= Fit.PARTIAL and self.prose.has(subject, BETTER) and not compares

    def _contests(self, earlier: Claim, claim: Claim) -> bool:
        """Whether a later claim that does not replace the answer still leaves it in doubt."""
        if claim.fit < earlier.fit:
            return self._sums_up(claim) or (earlier.fit < Fit.FULL and self._are_candidates(earlier, claim))
        if claim.fit is Fit.FULL:
            return claim.plain and is_last(self.prose, claim)
        return not claim.fragment or self._is_work(earlier)

    def _are_candidates(self, earlier: Claim, claim: Claim) -> bool:
        """Whether the later claim is another whole route: on the same list, or as the reply's last word."""
        if claim.fragment or not isinstance(claim.values[0], Route):
            return False
        ends_a_sentence = self.prose.kind(claim.end) in ENDS
        listed = self.prose.is_on_a_list(earlier.start) and self.prose.is_on_a_list(claim.start)
        return listed or (ends_a_sentence and is_last(self.prose, claim) and bool(self.topic.extreme))

    def _sums_up(self, claim: Claim) -> bool:
        """Whether a claim in fewer words is the reply's last word on what was asked."""
        prose, lead = self.prose, self.prose.lead(claim.start)
        if not claim.plain or not is_last(self.prose, claim) or prose.is_on_a_list(claim.start):
            return False
        if claim.values[0] is NO_SOLUTION:
            return True
        about_ours = claim.fit is Fit.PARTIAL and not self.topic.names_others(prose.tokens, lead)
        ends_a_check = claim.fit is Fit.VAGUE and self.doubt is Doubt.CHECKING
        return (about_ours or ends_a_check) and prose.has(lead, CONCLUSIONS)

    def _is_alternative(self, earlier: Claim, claim: Claim) -> bool:
        """Such as "it could also be 5", or the contradiction in "Yes, there is no path"."""
        prose, sentence = self.prose, self.prose.sentence(claim.start)
        if self.labelled and claim.fit == earlier.fit:
            return True
        if prose.sentence(max(sentence.start - 1, 0)).start > earlier.end:
            return False
        if isinstance(claim.values[0], bool):
            said_first = prose.words[earlier.start] in ("yes", "no")
            return said_first and earlier.start >= sentence.start and earlier.fit == claim.fit
        if prose.word(prose.clause(claim.start, claim.end).stop) == "but" and prose.has(sentence, ("another",)):
            return False  # "another is ..., but it is longer"
        hedged = prose.has(range(max(sentence.start, earlier.end), claim.start), HEDGES)
        about_it = claim.fit is Fit.VAGUE and not prose.has(prose.lead(claim.start), ("another",))
        return hedged and claim.values[0] is not NO_SOLUTION and (claim.fit == earlier.fit or about_it)
