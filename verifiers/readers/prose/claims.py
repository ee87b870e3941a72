"""The values that prose asserts, each with how well it fits the question."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .alternatives import is_inexact, offered_together
from .clauses import Prose
from .doubts import corrects
from .forms import is_fragment
from .grammars import Grammar
from .mentions import Mention
from .mood import is_supposed
from .sites import Site
from .tokens import Kind
from .topic import Fit, Topic


class Claim(NamedTuple):
    """One asserted value, or the alternatives that are offered together."""

    start: int
    end: int
    mentions: Sequence[Mention]
    fit: Fit
    #: Whether its subject is what was asked about, and not a thing near that.
    plain: bool = True
    #: Whether it is a yes, a no, or called the answer.
    outright: bool = False
    #: Whether the value is too short to be an answer.
    fragment: bool = False

    @property
    def values(self) -> list[Any]:
        return [mention.value for mention in self.mentions]


def word_claim(at: int, value: Any, fit: Fit, plain: bool = True, outright: bool = False) -> Claim:
    """A claim that is made in words, such as "yes" or "there is no path"."""
    return Claim(at, at + 1, [Mention(at, at + 1, value)], fit, plain, outright)


def value_claims(prose: Prose, mentions: Sequence[Mention], grammar: Grammar, topic: Topic) -> Iterator[Claim]:
    last: Claim | None = None
    for group in offered_together(prose, mentions):
        site = Site(prose, group, grammar, topic)
        explained = last.fit if last and _explains(site, last) else Fit.OTHER
        if explained is Fit.FULL or (fit := site.fit()) <= explained:
            continue
        if is_inexact(prose, site.start, site.end) or is_supposed(prose, site.start, site.end):
            continue
        outright = fit is Fit.FULL and prose.has(prose.lead(site.start), ("answer",))
        fragment = is_fragment(group[0].value, grammar, topic)
        last = Claim(site.start, site.end, group, fit, site.is_plain(), outright, fragment)
        yield last


def _explains(site: Site, earlier: Claim) -> bool:
    """What follows a claim in its clause explains it, unless it works the value out or corrects it."""
    prose = site.prose
    between = range(earlier.end, site.start)
    if earlier.end <= site.clause.start or corrects(prose, between):
        return False
    in_brackets = prose.shape(between).count(Kind.OPEN) > prose.shape(between).count(Kind.CLOSE)
    return in_brackets or prose.kind(site.start - 1) != Kind.EQUALS
