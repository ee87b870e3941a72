"""The values that prose asserts.

A value is asserted in one of four ways:

    the degree of node 2 is VALUE       after a copula
    node 2 has VALUE neighbours         as a count of what was asked about
    VALUE has the highest rank          as the subject
    VALUE.                              alone
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .clauses import Prose
from .grammars import Grammar, Mention
from .topic import Fit, Topic
from .vocabulary import (
    COPULAS,
    FILLERS,
    HEDGES,
    INEXACT,
    PRONOUNS,
    REJECTIONS,
    RELATIONS,
    UNITS,
    VERBS,
    WAYS,
    concept,
    negates,
)

_LONGEST_GAP = 8


class Claim(NamedTuple):
    """One value, or the alternatives that are offered together."""

    start: int
    end: int
    mentions: Sequence[Mention]
    fit: Fit

    @property
    def values(self) -> list[Any]:
        return [mention.value for mention in self.mentions]


def value_claims(prose: Prose, mentions: Sequence[Mention], grammar: Grammar, topic: Topic) -> Iterator[Claim]:
    last: Claim | None = None
    for group in offered_together(prose, mentions):
        start, end = group[0].start, group[-1].end
        fit = _fit(prose, group, grammar, topic)
        if not fit or is_inexact(prose, end) or prose.is_supposed(start, end):
            continue
        # What follows a claim in its clause explains it, unless it works the value out.
        explains = last and last.end > prose.clause(start).start and last.fit >= fit
        if last and explains and (prose.kind(start - 1) != "=" or _is_aside(prose.kinds[last.end : start])):
            continue
        yield (last := Claim(start, end, group, fit))


def offered_together(prose: Prose, mentions: Sequence[Mention]) -> Iterator[list[Mention]]:
    """Runs such as "3, 4 or maybe 5"."""
    group: list[Mention] = []
    for mention in mentions:
        if group and not _joined(prose, group[-1].end, mention):
            yield group
            group = []
        group.append(mention)
    if group:
        yield group


def _joined(prose: Prose, start: int, mention: Mention) -> bool:
    if mention.start - start > 2 * _LONGEST_GAP:
        return False
    gap = range(start, mention.start)
    shape = "".join(prose.kinds[at] for at in gap if prose.words[at] not in FILLERS | WAYS | HEDGES - {"or"})
    shape = re.sub(r"^\([w9N:=]*\)|^w", "", shape)
    if re.fullmatch(r"[,(.\n]*\|[,:\n*]*", shape):
        return True
    ends_there = prose.kind(mention.end) not in "w:=" or prose.word(mention.end) in VERBS | {"with"}
    starts_a_clause = prose.word(mention.end) in VERBS and prose.word(prose.clause(start - 1).start) != prose.word(
        start - 1
    )
    listed = re.fullmatch(r",?&?|t|,?\n\*", shape) and (shape or not gap)
    return bool(listed and ends_there and not (starts_a_clause and "," in shape))


def is_inexact(prose: Prose, end: int) -> bool:
    """Whether what follows a value makes it a bound, a part or a term: "4 or more", "0, 2, ...", "one of"."""
    after = end + (prose.kind(end) in ",|&>-")
    part = prose.word(end) == "of" and prose.word(end - 1) == "one"
    bound = prose.word(after) in INEXACT and (prose.word(after) != "so" or prose.kind(end) == "|")
    return part or bound or prose.kind(after) == "+" or (prose.kind(end) == ">" and prose.kind(after) != "w")


def _is_aside(kinds: str) -> bool:
    return kinds.count("(") > kinds.count(")")


def _fit(prose: Prose, group: Sequence[Mention], grammar: Grammar, topic: Topic) -> Fit:
    start, end = group[0].start, group[-1].end
    clause = prose.clause(start, end)
    before, after = range(clause.start, start), range(end, clause.stop)
    link = _link(prose, before, grammar, topic)
    if link is None and not any(prose.kinds[at] not in "*(\n&" and not _fills(prose, at, grammar) for at in before):
        if prose.word(clause.start) == "but" or prose.word(clause.start - 1) == "but":
            return Fit.VAGUE
        return _leading(prose, group, after, grammar, topic)
    if any(negates(prose.words[at]) for at in before) or prose.has(before, REJECTIONS):
        return Fit.OTHER
    if grammar.numbers and (counted := _counted(prose, clause, end, topic)) is not None:
        if counted or link is None:
            return counted
        return min(topic.fit(prose.tokens, before), Fit.PARTIAL if "length" in topic.concepts else Fit.FULL)
    if link is None or prose.word(end) in VERBS:
        return Fit.OTHER
    fit = topic.fit(prose.tokens, before)
    if grammar.ordered and fit < Fit.PARTIAL and prose.kinds[link] == ":" and not _lists_all(prose, before):
        # "Start at node 0: 0 -> 2 -> 1", and "Here is how:" before a list of steps.
        if group[0].in_lines or (len(group[0].value) > 2 and not after[2:]):
            return Fit.PARTIAL if group[0].in_lines else Fit.VAGUE
    if fit < Fit.FULL and (
        prose.has(range(end, prose.sentence(start, end).stop), REJECTIONS) or _lists_all(prose, before)
    ):
        return Fit.OTHER
    if fit is Fit.VAGUE:
        subject = [prose.words[at] for at in range(before.start, link + 1) if prose.kinds[at] == "w"]
        about_it = set(subject) <= PRONOUNS | FILLERS | COPULAS | HEDGES | {
            "think",
            "believe",
            "should",
            "would",
            "but",
        }
        return fit if about_it or prose.kinds[link] == "=" or topic.is_named(prose.tokens, before) else Fit.OTHER
    return fit


def _lists_all(prose: Prose, subject: range) -> bool:
    """ "The possible paths are" leads in to candidates."""
    return prose.has(subject, ("paths", "routes", "options", "candidates"))


def _fills(prose: Prose, at: int, grammar: Grammar) -> bool:
    word = prose.words[at]
    return prose.kinds[at] in "wh" and (word in FILLERS or word in ("but", "no") or (grammar.ordered and word in WAYS))


def _link(prose: Prose, before: range, grammar: Grammar, topic: Topic) -> int | None:
    """The copula that leads to the value, if only fillers stand between them."""
    for at in reversed(before[-_LONGEST_GAP:]):
        kind, word = prose.kinds[at], prose.words[at]
        if kind in ":=" or (kind == "w" and word in COPULAS):
            return at
        if kind == "t" and prose.word(at - 1) in RELATIONS and not (grammar.numbers or grammar.ordered):
            return at if topic.hits(prose.word(at - 1)) else None
        # "Degree 4" and "a length of 6" have no copula, and neither has "the neighbours 0, 2 and 3".
        names_it = kind == "w" and (topic.hits(word) or (word == "total" and grammar.numbers)) and word not in RELATIONS
        if names_it and at > before.start and (grammar.numbers or "of" not in prose.words[at : before.stop]):
            if grammar.numbers and concept(word) in ("path", "round", "edge", "node"):
                return None
            if grammar.numbers or prose.word(before.stop - 1) != "from":
                return at
        if kind not in "\n*(t" and (word == "no" or not _fills(prose, at, grammar)):
            break
    return None


def _counted(prose: Prose, clause: range, end: int, topic: Topic) -> Fit | None:
    """How well "... has 4 neighbours" fits. None if the number counts nothing."""
    nouns = re.match("w{0,3}", prose.kinds[end : end + 3])
    words = prose.words[end : end + len(nouns[0] if nouns else "")]
    things = next((at for at, word in enumerate(words) if word in UNITS or f"{word}s" in UNITS), None)
    if things is None or words[things] in ("unit", "units") or set(words[:things]) & (VERBS | {"in", "of", "with"}):
        return None
    fit = topic.fit(prose.tokens, clause)
    if topic.counts:
        return fit if topic.hits(words[things]) and fit > Fit.VAGUE else Fit.OTHER
    alone = len(topic.nodes) == 1 and len(topic.concepts) == 1 and topic.is_named(prose.tokens, clause)
    return Fit.PARTIAL if alone else Fit.OTHER


def _leading(prose: Prose, group: Sequence[Mention], after: range, grammar: Grammar, topic: Topic) -> Fit:
    """A value that starts its clause: as the subject, or alone."""
    start, end = group[0].start, group[-1].end
    if prose.word(end) in VERBS:
        fit = topic.fit(prose.tokens, after)
        if any(negates(prose.words[at]) for at in after) or prose.has(after, REJECTIONS):
            return Fit.OTHER
        if grammar.numbers or len(topic.nodes) != 1 or grammar.ordered:
            return fit if fit is Fit.FULL or (fit is Fit.PARTIAL and grammar.ordered) else Fit.OTHER
        # "Nodes 0 and 2 point to node 1" relates them to the question's node, in unknown words.
        if topic.is_named(prose.tokens, after):
            return Fit.PARTIAL if prose.has(after, RELATIONS) else max(fit, Fit.PARTIAL)
        return fit if fit is Fit.FULL and not prose.has(after, RELATIONS) and prose.word(end) != "has" else Fit.OTHER
    sentence = prose.sentence(start, end)
    opens, closes = not prose.kinds[:start].strip("\n*(") if start < _LONGEST_GAP else False, sentence.stop >= prose.end
    if prose.kind(end) in "w:=" and not _is_described(prose, after, grammar, topic):
        return Fit.OTHER
    if prose.clause(start).start != sentence.start and not prose.has(prose.clause(start - 1), FILLERS):
        return Fit.OTHER
    if group[0].in_lines and not (opens and closes):
        return Fit.PARTIAL
    if opens:
        # "1. First we ..." may be the start of a list.
        return Fit.VAGUE if prose.words[start:end] == ["1"] and prose.kinds[end : end + 2] == ".w" else Fit.FULL
    if sentence.start:
        previous = prose.sentence(sentence.start - 1)
        if prose.kind(previous.start) == "*" and prose.kinds[sentence.start - 2 : sentence.start] != "\n\n":
            return Fit.OTHER
        if prose.inside[previous.start + 1] and not grammar.numbers:
            return Fit.OTHER
        if prose.kind(previous.stop - 1) == "\n" and "." not in prose.kinds[previous.start : previous.stop]:
            # A heading, such as "Shortest path".
            if len(previous) <= _LONGEST_GAP and (fit := topic.fit(prose.tokens, previous)) > Fit.VAGUE:
                return fit
    return Fit.FULL if closes else Fit.VAGUE


def _is_described(prose: Prose, after: range, grammar: Grammar, topic: Topic) -> bool:
    """Whether what follows a leading value only gives its unit or its total."""
    if grammar.numbers:
        return prose.word(after.start) in UNITS or prose.word(after.start) == "in"
    return grammar.ordered and prose.word(after.start) in ("with", "=", ":", "total", "weight", "length", "cost")
