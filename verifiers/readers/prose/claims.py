"""A claim is a value that the reply asserts, with how well the assertion fits the question."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from graphgauge.core.answers import Answer

from .alternatives import offered_together
from .assertions import ValueInClause
from .clauses import Prose
from .doubts import has_correction
from .fragments import is_fragment
from .grammars import Grammar
from .inexact import is_inexact
from .kinds import Kind
from .mentions import Mention
from .mood import is_supposed
from .topic import Fit, Topic


class Claim(NamedTuple):
    """One asserted value, or the alternatives that are offered together, in the tokens from `start` up to `end`."""

    start: int
    end: int
    mentions: Sequence[Mention[Answer]]
    fit: Fit
    #: Whether its subject is what was asked about, and not a thing near that, such as "the second shortest path".
    on_subject: bool = True
    #: Whether it is a yes, a no, or called the answer.
    outright: bool = False
    #: Whether the value is too short to be an answer.
    is_fragment: bool = False

    @property
    def value(self) -> Answer:
        """The value, or the first of the alternatives."""
        return self.mentions[0].value

    @property
    def values(self) -> list[Answer]:
        """The value of each alternative."""
        return [mention.value for mention in self.mentions]


def word_claim(index: int, value: Answer, fit: Fit, on_subject: bool = True, outright: bool = False) -> Claim:
    """Return a claim that is made in words, such as "yes" or "there is no path". It stands at one token."""
    return Claim(index, index + 1, [Mention(index, index + 1, value)], fit, on_subject, outright)


def value_claims(prose: Prose, mentions: Sequence[Mention[Answer]], grammar: Grammar, topic: Topic) -> Iterator[Claim]:
    """Yield a claim for each mention, or run of alternatives, that its clause asserts."""
    previous: Claim | None = None
    for alternatives in offered_together(prose, mentions):
        candidate = ValueInClause(prose, alternatives, grammar, topic)
        # A value that explains a claim is a claim itself only if it fits better.
        fit_to_beat = previous.fit if previous and _explains(candidate, previous) else Fit.NONE
        if fit_to_beat is Fit.FULL:
            continue
        fit = candidate.fit()
        if fit <= fit_to_beat:
            continue
        if is_inexact(prose, candidate.start, candidate.end) or is_supposed(prose, candidate.start, candidate.end):
            continue
        previous = Claim(
            candidate.start,
            candidate.end,
            alternatives,
            fit,
            on_subject=candidate.is_on_subject(),
            outright=fit is Fit.FULL and prose.has_any(prose.sentence_before(candidate.start), ("answer",)),
            is_fragment=is_fragment(alternatives[0].value, grammar, topic),
        )
        yield previous


def _explains(candidate: ValueInClause, earlier: Claim) -> bool:
    """Tell whether a value only explains a claim earlier in its clause, and neither works it out nor corrects it."""
    prose = candidate.prose
    between = range(earlier.end, candidate.start)
    if earlier.end <= candidate.clause.start or has_correction(prose, between):
        return False
    kinds = prose.kinds_in(between)
    in_brackets = kinds.count(Kind.OPEN) > kinds.count(Kind.CLOSE)
    return in_brackets or prose.kind(candidate.start - 1) != Kind.EQUALS
