"""Choose, of all that a text asserts, the statement that it commits to."""

from collections.abc import Sequence
from typing import Any

from graphgauge.core.answers import NO_SOLUTION

from .claims import Claim, is_inexact, offered_together, value_claims
from .clauses import Prose
from .grammars import NODE, YES_NO, Grammar, Mention
from .polarity import none_claims, yes_no_claims
from .tokens import Tokens
from .topic import Fit, Topic
from .vocabulary import CONCLUSIONS, CORRECTIONS, HEDGES, INEXACT, PLANS, PRONOUNS, REJECTIONS, negates


def committed(tokens: Tokens, grammar: Grammar, topic: Topic) -> Sequence[Mention]:
    """The value that a whole reply commits to, or its alternatives."""
    mentions = list(grammar.find(tokens, topic.nodes))
    prose = Prose(tokens, mentions)
    claims = _claims(prose, mentions, grammar, topic)
    best: list[Claim] = []
    read = 0
    for claim in claims:
        between = range(read, claim.start)
        read = max(read, claim.start)
        if best and _retracts(prose, between):
            best = []
        elif best and prose.has(between, CORRECTIONS):
            # It stands unless something takes its place.
            best = [best[-1]._replace(fit=Fit.OTHER)] if _may_correct(prose, claim) else best
        if best and _is_alternative(prose, best[-1], claim):
            best[-1] = best[-1]._replace(end=claim.end, mentions=[*best[-1].mentions[-8:], *claim.mentions])
        elif claim.fit is Fit.VAGUE and not _is_last_word(prose, claim):
            best = [best[-1]._replace(fit=Fit.PARTIAL)] if best and not best[-1].fit else best
        elif not best or claim.fit > best[-1].fit or claim.fit is Fit.FULL:
            best = [claim]
        elif claim.fit == best[-1].fit:
            best = [claim] if _settles(prose, best[-1], claim) else [best[-1], claim]
    if not best or _retracts(prose, range(best[-1].end, prose.end)):
        return ()
    if best[-1].fit < Fit.FULL and (len(best) > 1 or _breaks_off(prose, best[-1])):
        return ()
    return best[-1].mentions


def marked(tokens: Tokens, grammar: Grammar, topic: Topic) -> Sequence[Mention]:
    """The value inside a marker. All that is there is offered as the answer, so a conflict is a hedge."""
    mentions = list(grammar.find(tokens, topic.nodes))
    prose = Prose(tokens, mentions)
    rest = list(tokens.kinds)
    for mention in mentions:
        rest[mention.start : mention.end] = "." * (mention.end - mention.start)
    if mentions and set(rest) <= set(".,;|&*\n()"):
        return mentions
    if claims := _claims(prose, mentions, grammar, topic):
        if prose.has(range(prose.end), CORRECTIONS):
            return committed(tokens, grammar, topic)
        best = max(claim.fit for claim in claims)
        hedged = [claim for claim in claims if claim.fit == best or prose.has(prose.clause(claim.start), HEDGES)]
        return [mention for claim in hedged for mention in claim.mentions]
    groups = list(offered_together(prose, mentions))
    doubtful = INEXACT | REJECTIONS | {"least", "most", "than", "over", "under", "between"}
    if grammar is YES_NO or len(groups) != 1 or "?" in rest or "+" in rest or is_inexact(prose, groups[0][-1].end):
        return ()
    return () if any(negates(word) or word in doubtful for word in tokens.words) else groups[0]


def _claims(prose: Prose, mentions: Sequence[Mention], grammar: Grammar, topic: Topic) -> list[Claim]:
    if grammar is YES_NO:
        return list(yes_no_claims(prose, topic))
    claims = list(value_claims(prose, mentions, grammar, topic))
    if grammar is not NODE:
        claims += none_claims(prose, topic, nothing(grammar, topic))
    return sorted(claims, key=lambda claim: claim.start)


def nothing(grammar: Grammar, topic: Topic) -> Any:
    """What "there are none" comes to: no neighbours is the empty set or 0, and no path is no solution."""
    return 0 if grammar.numbers and (topic.counts or "degree" in topic.concepts) else grammar.nothing


def _retracts(prose: Prose, span: range) -> bool:
    """ "That is wrong", "this is not right"."""
    for at in span:
        denied = prose.words[at] in ("right", "correct", "valid") and negates(prose.word(at - 1))
        if (denied or prose.words[at] in REJECTIONS) and not prose.is_supposed(at, at + 1):
            subject = range(prose.clause(at).start, at)
            if len(subject) < 6 and prose.has(subject, PRONOUNS) and not (not denied and negates(prose.word(at - 1))):
                return True
    return False


def _may_correct(prose: Prose, claim: Claim) -> bool:
    """A sum that is worked out in a check does not take the place of the answer."""
    return claim.fit > Fit.VAGUE or (
        prose.kind(claim.start - 1) != "=" and "=" not in prose.kinds[claim.start : claim.end]
    )


def _is_alternative(prose: Prose, earlier: Claim, claim: Claim) -> bool:
    """ "It could also be 5", and the contradiction in "Yes, there is no path"."""
    sentence = prose.sentence(claim.start)
    if not earlier.fit or prose.sentence(max(sentence.start - 1, 0)).start > earlier.end:
        return False
    if isinstance(claim.values[0], bool):
        return (
            earlier.start >= sentence.start and earlier.fit == claim.fit and prose.words[earlier.start] in ("yes", "no")
        )
    hedged = prose.has(range(max(sentence.start, earlier.end), claim.start), HEDGES)
    return hedged and claim.values[0] is not NO_SOLUTION and claim.fit in (earlier.fit, Fit.VAGUE)


def _is_last_word(prose: Prose, claim: Claim) -> bool:
    """Whether no more work follows its sentence."""
    rest = prose.sentence(claim.start, claim.end).stop
    return prose.end - rest < 30 and not set(prose.kinds[rest:]) & set("N9")


def _settles(prose: Prose, earlier: Claim, claim: Claim) -> bool:
    """Whether a later statement of the same fit replaces an earlier one, and is not just another candidate."""
    old, new = earlier.values[0], claim.values[0]
    grows = isinstance(old, list) and isinstance(new, list) and new[: len(old)] == old and len(new) > len(old)
    concluded = prose.has(range(prose.sentence(claim.start).start, claim.start), CONCLUSIONS | {"total"})
    closes = (
        prose.sentence(claim.start, claim.end).stop >= prose.end
        and prose.word(prose.clause(claim.start).start) == "the"
    )
    return grows or concluded or closes or old == new


def _breaks_off(prose: Prose, claim: Claim) -> bool:
    """Whether the reply ends in the middle of later work, or with a plan for more."""
    last = prose.sentence(prose.end - 1)
    if claim.end > last.start:
        return False
    unfinished = prose.kind(prose.end - 1) not in ".)" and not (
        prose.kind(prose.end - 1) in "N9" and prose.has(last, ("total",))
    )
    return (
        unfinished
        or prose.is_question(prose.end - 1)
        or (prose.has(last, PLANS | {"next"}) and not prose.has(last, ("know",)))
    )
