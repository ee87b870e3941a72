"""The values that prose asserts.

A value is asserted in one of five ways:

    the degree of node 2 is VALUE       after a copula
    node 2 has VALUE neighbours         as a count of what was asked about
    VALUE has the highest rank          as the subject
    VALUE.                              alone
    we take VALUE                       anywhere, if it is a whole list, which is never written by chance
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .alternatives import is_inexact, offered_together
from .clauses import Prose
from .grammars import NODE, NODE_SET, Grammar, Mention
from .topic import Fit, Topic
from .vocabulary import (
    CONCLUSIONS,
    CONNECTIVES,
    COPULAS,
    FILLERS,
    HEDGES,
    PRONOUNS,
    PROVISIONAL,
    REJECTIONS,
    RELATIONS,
    UNITS,
    VERBS,
    WAYS,
    concept,
)

_LONGEST_GAP = 8
_ABOUT_IT = (
    PRONOUNS | FILLERS | COPULAS | HEDGES | CONNECTIVES | {"think", "believe", "should", "would", "full", "complete"}
)
_AFTER_A_SUBJECT = VERBS | {"both", "all", "each"}
_FILLERS = FILLERS | {"but", "no"}


class Claim(NamedTuple):
    """One value, or the alternatives that are offered together. `plain` is true if it says nothing but the topic."""

    start: int
    end: int
    mentions: Sequence[Mention]
    fit: Fit
    plain: bool = True

    @property
    def values(self) -> list[Any]:
        return [mention.value for mention in self.mentions]


def value_claims(prose: Prose, mentions: Sequence[Mention], grammar: Grammar, topic: Topic) -> Iterator[Claim]:
    last: Claim | None = None
    for group in offered_together(prose, mentions):
        start, end = group[0].start, group[-1].end
        clause = prose.clause(start, end)
        # What follows a claim in its clause explains it, unless it works the value out.
        explains = last and last.end > clause.start
        if last and explains and prose.kind(start - 1) == "=":
            between = prose.kinds[last.end : start]
            explains = between.count("(") > between.count(")")
        if last and explains and last.fit is Fit.FULL:
            continue
        fit = _Site(prose, group, clause, grammar, topic).fit()
        if fit and not (last and explains and last.fit >= fit):
            if not (is_inexact(prose, end) or prose.is_supposed(start, end)):
                yield (last := Claim(start, end, group, fit, topic.is_all_of(prose.tokens, range(clause.start, start))))


class _Site:
    """A value in its clause."""

    def __init__(self, prose: Prose, group: Sequence[Mention], clause: range, grammar: Grammar, topic: Topic) -> None:
        self.prose, self.first, self.clause, self.grammar, self.topic = prose, group[0], clause, grammar, topic
        self.start, self.end = group[0].start, group[-1].end
        self.before, self.after = range(clause.start, self.start), range(self.end, clause.stop)

    def fit(self) -> Fit:
        return self._asserted() or (Fit.VAGUE if self._is_offered() else Fit.OTHER)

    def _fit_of(self, span: range) -> Fit:
        return self.topic.fit(self.prose.tokens, span)

    def _fills(self, at: int) -> bool:
        word = self.prose.words[at]
        return self.prose.kinds[at] in "wh" and (word in _FILLERS or (self.grammar.ordered and word in WAYS))

    def _asserted(self) -> Fit:
        prose, link = self.prose, self._link()
        if self.grammar.numbers and prose.kind(self.start - 1) == "*" and prose.kind(self.end) == "w":
            return Fit.OTHER  # a list's line, such as "- 2 units go this way"
        is_subject = prose.word(self.end) in _AFTER_A_SUBJECT or (self.grammar is NODE and prose.kind(self.end) == "w")
        if link is None and all(prose.kinds[at] in "*(\n&-" or self._fills(at) for at in self.before):
            if prose.word(self.clause.start) == "but":
                return Fit.VAGUE
            return self._as_subject() if is_subject else self._alone()
        if link is not None and prose.kinds[link] == ":" and prose.word(self.end) in VERBS:
            return self._as_subject()
        counted = self._as_count() if self.grammar.numbers else None
        if (link is None and counted is None) or prose.denies(self.before):
            return Fit.OTHER
        if counted is not None and (counted or link is None):
            return counted
        if link is None or prose.word(self.end) in VERBS:
            return Fit.OTHER
        # "The shortest path is 2 edges" does not give its length.
        most = Fit.PARTIAL if counted is not None and "length" in self.topic.concepts else Fit.FULL
        return min(self._after_copula(link), most)

    def _link(self) -> int | None:
        """The copula that leads to the value, if only fillers stand between them."""
        prose, numbers = self.prose, self.grammar.numbers
        for at in reversed(self.before[-_LONGEST_GAP:]):
            kind, word = prose.kinds[at], prose.words[at]
            if kind in ":=" or (kind == "w" and word in COPULAS):
                return at
            if word in ("goes", "belongs") and self.grammar is NODE:
                return at
            if kind == "t" and prose.word(at - 1) in RELATIONS and self.grammar is NODE_SET:
                return at if self.topic.hits(prose.word(at - 1)) else None
            # "Degree 4" and "a length of 6" have no copula, and neither has "the neighbours 0, 2 and 3".
            if kind == "w" and word not in RELATIONS and (self.topic.hits(word) or (word == "total" and numbers)):
                if numbers:
                    extreme = concept(word) in ("least", "most") and prose.word(at + 1) != "of"
                    return None if extreme or concept(word) in ("path", "edge", "node") else at
                gap = prose.words[at : self.start]
                if at > self.clause.start and "of" not in gap and gap[-1] != "from" and prose.kind(self.end) != ":":
                    return at
            if kind not in "\n*(t" and (word == "no" or not self._fills(at)):
                break
        return None

    def _after_copula(self, link: int) -> Fit:
        prose, fit = self.prose, self._fit_of(self.before)
        comma = prose.kinds.rfind(",", self.clause.start, link)
        nearest = range(comma + 1 if prose.word(comma + 1) == "which" else self.clause.start, link + 1)
        if len(self.topic.concepts) > 1 and not fit and self._fit_of(nearest) is Fit.FULL:
            return Fit.FULL
        if fit is Fit.FULL:
            return fit
        if self._is_set_aside():
            return Fit.OTHER
        if self.first.in_lines:
            return Fit.PARTIAL
        if fit is not Fit.VAGUE:
            return fit
        if prose.kinds[link] == "=":
            # In "|N(4)| = 3", the 3 is a size.
            return Fit.OTHER if self.grammar is NODE_SET and prose.kinds[self.start] == "N" else fit
        subject = nearest if self.grammar.numbers else self.before
        about_it = prose.words[link] == "total" or all(
            prose.words[at] in _ABOUT_IT for at in subject if prose.kinds[at] == "w"
        )
        return fit if about_it or self.topic.is_named(prose.tokens, self.before) else Fit.OTHER

    def _is_set_aside(self) -> bool:
        """Whether the value is called wrong, or is one of "the possible paths"."""
        rest = range(self.end, self.prose.sentence(self.start, self.end).stop)
        listed = self.prose.has(self.before, ("paths", "routes", "options", "candidates"))
        return listed or self.prose.has(rest, REJECTIONS)

    def _as_count(self) -> Fit | None:
        """How well "... has 4 neighbours" fits. None if the number counts nothing."""
        prose, topic = self.prose, self.topic
        run = prose.kinds[self.end : self.end + 3]
        words = prose.words[self.end : self.end + len(run) - len(run.lstrip("w"))]
        at = next((at for at, word in enumerate(words) if word in UNITS or f"{word}s" in UNITS), None)
        if at is None or words[at] in ("unit", "units") or set(words[:at]) & (VERBS | {"in", "of", "with"}):
            return None
        aside = next((at for at in self.after if prose.kinds[at] in "(:"), self.clause.stop)
        clause = range(self.clause.start, aside)
        named = topic.named(prose.tokens, clause)
        if topic.counts:
            whole = not named or set(named) >= set(topic.nodes)
            return self._fit_of(clause) if topic.hits(words[at]) and whole else Fit.OTHER
        own = len(topic.nodes) == len(topic.concepts) == 1 and named[:1] == list(topic.nodes)
        return Fit.PARTIAL if own else Fit.OTHER

    def _as_subject(self) -> Fit:
        prose, fit = self.prose, self._fit_of(self.after)
        if prose.denies(self.after):
            return Fit.OTHER
        if self.grammar is not NODE_SET:
            return fit if fit is Fit.FULL or (fit is Fit.PARTIAL and self._is_superlative_or_list()) else Fit.OTHER
        # "Nodes 0 and 2 point to node 1" relates them to the question's node, in words of its own.
        if self.topic.is_named(prose.tokens, self.after):
            return Fit.PARTIAL if prose.has(self.after, RELATIONS) else max(fit, Fit.PARTIAL)
        own_node = self.first.value == set(self.topic.nodes) or prose.word(self.end) == "has"
        return fit if fit is Fit.FULL and not own_node and not prose.has(self.after, RELATIONS) else Fit.OTHER

    def _is_superlative_or_list(self) -> bool:
        if self.grammar is NODE:
            return any(concept(self.prose.words[at]) == "most" for at in self.after)
        return not self.grammar.numbers

    def _alone(self) -> Fit:
        prose, sentence = self.prose, self.prose.sentence(self.start, self.end)
        opens, closes = not sentence.start, sentence.stop >= prose.end
        if self.grammar.numbers and (counted := self._as_count()):
            return counted
        if prose.kind(self.end) in "w:=" and not self._is_described():
            return Fit.OTHER
        if not all(prose.kinds[at] in ",-" or self._fills(at) for at in range(sentence.start, self.clause.start)):
            # As in "0, 1, 3 and 5, so 4".
            return Fit.VAGUE if prose.word(self.clause.start) in CONCLUSIONS else Fit.OTHER
        if self.first.in_lines and not (opens and closes):
            return Fit.PARTIAL
        if opens:
            # "1. First we ..." may be the start of a list.
            return Fit.VAGUE if prose.words[self.start] == "1" and prose.kinds.startswith(".w", self.end) else Fit.FULL
        previous = prose.line_above(sentence.start)
        shape = prose.kinds[previous.start : previous.stop]
        # One more line of a list.
        if re.fullmatch(r"\*[^\n]*\n?", shape) or (prose.inside[previous.start + 1] and not self.grammar.numbers):
            return Fit.OTHER
        # Under a heading, such as "Shortest path".
        if re.fullmatch(r"[^.\n]{1,7}\n+", shape) and (fit := self._fit_of(previous)) > Fit.VAGUE:
            return fit
        return Fit.FULL if closes else Fit.VAGUE

    def _is_described(self) -> bool:
        """Whether what follows a leading value only gives its unit, its reason or its total."""
        word = self.prose.word(self.end)
        if self.grammar.numbers:
            return (
                (word in UNITS and self.prose.kind(self.end + 1) in ".,:(\n")
                or word == "in"
                or (word == ":" and not self.clause.start)
            )
        return self.grammar.ordered and (word in ("with", "=", ":", "total") or concept(word) == "length")

    def _is_offered(self) -> bool:
        """Whether this can hardly be anything but an answer, though nothing says that it is one."""
        prose, topic = self.prose, self.topic
        if self.grammar.numbers:
            worked = "=" in prose.kinds[max(self.start - 1, 0) : self.end] and prose.kind(self.end) in ".\n"
            # "Six people are in this network" counts the nodes by another name.
            noun = prose.word(self.end)
            things = topic.counts and not topic.nodes and noun not in UNITS and noun.endswith(("s", "people"))
            if not (worked or (things and noun not in VERBS and not prose.denies(self.before))):
                return False
            listed = prose.kind(prose.sentence(self.start).start) == "*"
            return not listed and set(topic.named(prose.tokens, self.before)) <= set(topic.nodes)
        if self.grammar is NODE_SET:
            whole = prose.kind(self.end) in ".\n" and topic.is_named(
                prose.tokens, range(prose.sentence(self.start).start, self.start)
            )
        else:
            whole = self.grammar is not NODE and len(self.first.value) >= (2 if self.grammar.pairs else 3)
        if prose.kind(self.start - 1) == "\n" and prose.inside[prose.line_above(self.start).start + 1]:
            return False  # one more line of a list
        return (
            whole
            and not prose.has(self.before, PROVISIONAL - {"start", "begin", "first"})
            and not (prose.denies(self.before) or prose.denies(self.after) or self._is_set_aside())
        )
