"""Choose, of all that a reply asserts, the claim that it commits to.

The reply is read from its start, and one claim stands at a time.

1. A claim that fits the question better takes the place of one that fits it less.
2. Of two that fit as well, the later wins if it concludes, or if it names what was asked about. A remark does not.
3. Work is no answer: a fragment or a list's line gives way to a statement, and does not contest one.
4. Where two claims disagree and nothing decides between them, there is no answer.
5. After a doubt any claim may take over, and an answer that is withdrawn is gone.
"""

from collections.abc import Sequence
from typing import NamedTuple

from graphgauge.core.answers import NO_SOLUTION, Answer, Route

from .claims import Claim
from .clauses import Prose
from .counts import is_worked_out
from .doubts import Doubt, doubt_after, has_correction
from .endings import breaks_off, is_last_word
from .kinds import STOP_OR_NEWLINE, Kind, kind_pattern
from .mentions import Mention
from .mood import opens_another_problem
from .topic import Fit, Topic
from .vocabulary import BETTER, CONCLUSIONS, CONCLUSIONS_AND_ANSWERS, HEDGES

_MOST_ALTERNATIVES = 50
_QUESTION_MARK_OR_NEWLINE = kind_pattern("[QUESTION NEWLINE]")


class Commitment(NamedTuple):
    """What a reply commits to."""

    #: The answer or its alternatives. It is empty if there is no answer.
    mentions: Sequence[Mention[Answer]] = ()
    #: Whether the reply ends while it goes over the answer again.
    unsettled: bool = False


def commitment_of(prose: Prose, claims: Sequence[Claim], topic: Topic, labelled: bool) -> Commitment:
    """Weigh the claims in the order of the text, and return the one that stands at the end.

    In a `labelled` text all is offered as the answer, so a second value is a hedge and no later thought.
    """
    contest = _Contest(prose, topic, labelled)
    for claim in claims:
        contest.read_up_to(claim.start)
        if contest.ran_on:
            break
        contest.weigh(claim)
    else:
        contest.read_up_to(prose.end)
    return contest.result()


class _Contest:
    """The claim that stands so far, and the rules by which a later one confirms, replaces or contests it."""

    def __init__(self, prose: Prose, topic: Topic, labelled: bool) -> None:
        self.prose = prose
        self.topic = topic
        self.labelled = labelled
        self.standing: Claim | None = None
        #: Whether another claim disagrees with the standing one, and nothing has decided between them.
        self.contested = False
        self.doubt = Doubt.NONE
        #: Whether the reply has answered and gone on to another problem, so that the rest is not to be read.
        self.ran_on = False
        self._position = 0

    def read_up_to(self, end: int) -> None:
        """Read the words up to the next claim, for doubts about the standing one and for a turn to another problem."""
        start = self._position
        self._position = max(start, end)
        standing = self.standing
        if standing is None:
            return
        start = max(start, standing.end)
        for sign in _QUESTION_MARK_OR_NEWLINE.finditer(self.prose.kinds, start, end):
            if not self._turns_to_another_problem(sign.start()):
                continue
            self.doubt = doubt_after(self.prose, range(start, sign.start()), self.doubt, standing.value)
            if standing.fit is Fit.FULL and self.doubt < Doubt.DOUBTED:
                self.ran_on = True
                return
            start = sign.start()
        self.doubt = doubt_after(self.prose, range(start, end), self.doubt, standing.value)

    def weigh(self, claim: Claim) -> None:
        """Let the next claim add to, confirm, replace or contest the standing one, or else pass it over."""
        standing = self.standing
        if standing and self.doubt < Doubt.DOUBTED and self._is_alternative(standing, claim):
            alternatives = [*standing.mentions[:_MOST_ALTERNATIVES], *claim.mentions]
            self.standing = standing._replace(end=claim.end, mentions=alternatives)
        elif standing and standing.values == claim.values:
            self._confirm(standing, claim)
        elif self._is_in_passing(claim):
            return
        elif standing is None or claim.fit > standing.fit or self._corrects(claim) or self._replaces(standing, claim):
            self.standing = claim
            self.contested = False
            self.doubt = Doubt.NONE
        elif self._contests(standing, claim):
            if claim.fit == standing.fit:
                self.standing = claim
            self.contested = True

    def result(self) -> Commitment:
        """Return the standing claim, unless it is contested or withdrawn, or the reply is not done with it."""
        standing = self.standing
        if standing is None or self.contested or self.doubt is Doubt.WITHDRAWN:
            return Commitment()
        is_finished = self.ran_on or self.labelled
        if not is_finished:
            if self.doubt is Doubt.DOUBTED and self._is_followed_by_a_rival(standing):
                return Commitment()
            if standing.fit < Fit.FULL and breaks_off(self.prose, standing, self.topic):
                return Commitment()
        return Commitment(standing.mentions, unsettled=self.doubt is not Doubt.NONE)

    def _confirm(self, standing: Claim, claim: Claim) -> None:
        """Take in a claim that repeats the standing value. That ends any doubt, and a firm one ends a contest."""
        self.doubt = Doubt.NONE
        if claim.fit > standing.fit or claim.fit is Fit.FULL or self._concludes(claim):
            self.contested = False
        if claim.fit >= standing.fit:
            self.standing = claim._replace(
                on_subject=standing.on_subject or claim.on_subject, outright=standing.outright or claim.outright
            )

    def _turns_to_another_problem(self, index: int) -> bool:
        """Tell whether this question mark ends a new problem, or this line break comes before one."""
        prose = self.prose
        if prose.kinds[index] == Kind.NEWLINE:
            return opens_another_problem(prose, index + 1)
        is_repeated = prose.kind(index - 1) == Kind.QUESTION
        return not is_repeated and self.topic.is_another_problem(prose.tokens, prose.sentence(index))

    def _is_followed_by_a_rival(self, standing: Claim) -> bool:
        """Tell whether another value is written after a doubt. It may be a correction in words unknown here."""
        values = standing.values
        for mention in reversed(self.prose.mentions):
            if mention.value not in values:
                return has_correction(self.prose, range(standing.end, mention.start))
        return False

    # What one claim is.

    def _is_in_passing(self, claim: Claim) -> bool:
        """Tell whether a claim does not count: a fragment on a list, or a vague "it is 4" in the reply's middle."""
        if claim.is_fragment and claim.fit < Fit.FULL and not claim.mentions[0].in_lines:
            return self.prose.is_on_a_list(claim.start)
        if claim.fit is not Fit.VAGUE or isinstance(claim.value, list | set):
            return False
        return not is_last_word(self.prose, claim)

    def _is_work(self, claim: Claim) -> bool:
        """Tell whether a claim is a step on the way: a fragment, or a value pieced together from a list's lines."""
        if claim.fit is Fit.FULL:
            return claim.is_fragment and not claim.outright and self.prose.is_on_a_list(claim.start)
        return claim.is_fragment or claim.mentions[0].in_lines

    def _concludes(self, claim: Claim) -> bool:
        """Tell whether a claim follows "so" or "answer", or ends the reply in the form "The path is ..."."""
        prose = self.prose
        before = prose.sentence_before(claim.start)
        if prose.has_any(before, CONCLUSIONS_AND_ANSWERS):
            return True
        closes_reply = prose.sentence(claim.start, claim.end).stop >= prose.end
        return closes_reply and claim.fit is Fit.PARTIAL and prose.word(before.start) == "the"

    def _corrects(self, claim: Claim) -> bool:
        """Tell whether a claim takes over after a doubt. Any does but a remark, or a sum worked out in a check."""
        if self.doubt < Doubt.DOUBTED:
            return False
        if claim.fit is Fit.VAGUE:
            return not is_worked_out(self.prose, claim.start, claim.end) or self._concludes(claim)
        return claim.on_subject or claim.fit is Fit.FULL or is_last_word(self.prose, claim)

    def _improves(self, claim: Claim) -> bool:
        """Tell whether a whole list is called better, as in "a shorter path is ...", and is not just compared."""
        prose = self.prose
        if not isinstance(claim.value, list | set) or claim.is_fragment or claim.fit < Fit.PARTIAL:
            return False
        subject = prose.clause_before(claim.start)
        compares = prose.has_any(subject, ("than",)) or prose.word(claim.end) == "than"
        return prose.has_any(subject, BETTER) and not compares

    def _sums_up(self, claim: Claim) -> bool:
        """Tell whether a claim that fits less than fully is still the reply's last word on what was asked."""
        prose = self.prose
        if not claim.on_subject or not is_last_word(prose, claim) or prose.is_on_a_list(claim.start):
            return False
        if claim.value is NO_SOLUTION:
            return True
        before = prose.sentence_before(claim.start)
        is_about_our_nodes = claim.fit is Fit.PARTIAL and not self.topic.names_other_nodes(prose.tokens, before)
        ends_a_check = claim.fit is Fit.VAGUE and self.doubt is Doubt.CHECKING
        return (is_about_our_nodes or ends_a_check) and prose.has_any(before, CONCLUSIONS)

    # How a later claim bears on an earlier one.

    def _is_alternative(self, earlier: Claim, claim: Claim) -> bool:
        """Tell whether a claim is offered beside the earlier one, as in "it could also be 5"."""
        prose = self.prose
        if self.labelled and claim.fit == earlier.fit:
            return True
        sentence = prose.sentence(claim.start)
        previous_sentence = prose.sentence(max(sentence.start - 1, 0))
        if previous_sentence.start > earlier.end:
            return False
        if isinstance(claim.value, bool):
            # "Yes, there is no path" gives both answers.
            follows_yes_or_no = prose.words[earlier.start] in ("yes", "no") and earlier.start >= sentence.start
            return follows_yes_or_no and earlier.fit == claim.fit
        but_follows = prose.word(prose.clause(claim.start, claim.end).stop) == "but"
        if but_follows and prose.has_any(sentence, ("another",)):
            return False  # "Another is ..., but it is longer"
        between = range(max(sentence.start, earlier.end), claim.start)
        if claim.value is NO_SOLUTION or not prose.has_any(between, HEDGES):
            return False
        if claim.fit == earlier.fit:
            return True
        return claim.fit is Fit.VAGUE and not prose.has_any(prose.sentence_before(claim.start), ("another",))

    def _replaces(self, earlier: Claim, claim: Claim) -> bool:
        """Tell whether a later claim that fits no better is the reply's answer, and not a candidate or a remark."""
        prose = self.prose
        if self._is_work(earlier) and not (self._is_work(claim) or prose.is_on_a_list(claim.start)):
            return claim.fit == earlier.fit or earlier.is_fragment
        if self._improves(claim):
            return True
        if claim.fit < earlier.fit:
            return self._sums_up(claim) and prose.word(prose.sentence(claim.start).start) in CONCLUSIONS
        if claim.outright or self._concludes(claim):
            return True
        if claim.fit is Fit.FULL:
            return not earlier.outright and (claim.on_subject or not earlier.on_subject)
        if isinstance(claim.value, list):
            return isinstance(earlier.value, list) and _extends(claim.value, earlier.value)
        if claim.fit is Fit.VAGUE and not isinstance(claim.value, set):
            return True
        return prose.has_any(prose.sentence_before(claim.start), ("total",))

    def _contests(self, earlier: Claim, claim: Claim) -> bool:
        """Tell whether a later claim that does not replace the answer still leaves it in doubt."""
        if claim.fit < earlier.fit:
            return self._sums_up(claim) or (earlier.fit < Fit.FULL and self._is_another_candidate(earlier, claim))
        if claim.fit is Fit.FULL:
            return claim.on_subject and is_last_word(self.prose, claim)
        return not claim.is_fragment or self._is_work(earlier)

    def _is_another_candidate(self, earlier: Claim, claim: Claim) -> bool:
        """Tell whether the later claim is another whole route: on the same list, or as the reply's last word."""
        prose = self.prose
        if claim.is_fragment or not isinstance(claim.value, Route):
            return False
        if prose.is_on_a_list(earlier.start) and prose.is_on_a_list(claim.start):
            return True
        ends_sentence = prose.kind(claim.end) in STOP_OR_NEWLINE
        return ends_sentence and is_last_word(prose, claim) and bool(self.topic.extremes)


def _extends(longer: Sequence[Answer], prefix: Sequence[Answer]) -> bool:
    """Tell whether a list starts with the whole of another, and goes on."""
    return len(longer) > len(prefix) and longer[: len(prefix)] == prefix
