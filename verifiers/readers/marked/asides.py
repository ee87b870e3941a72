"""What describes a value and is no second answer: a path's total, a list's size, a count's members."""

from collections.abc import Container, Sized
from fractions import Fraction
from typing import NamedTuple

from graphgauge.core.graph import Weight

from .lists import nodes_with_commas, route
from .tokens import APPROXIMATELY, ARROW, LONG_DASH, NEW_LINE, Tokens
from .topic import Topic
from .vocabulary import NODE_WORDS, concept

_TOTALS = frozenset({"total", "weight", "length"})
_SIZES = frozenset({"size", "count", "number"})
_SCORES = frozenset({"pagerank", "rank", "score", "value"})
_STEPS = frozenset({"edge", "hop", "step"})
_BEFORE_AN_AMOUNT = frozenset({":", "=", "of", "is", APPROXIMATELY, "approximately", "about"})
_LEAD_INS = frozenset(
    "with a an the its it and which has having using uses for of in overall chromatic path tour least most".split()
)
_BEFORE_MEMBERS = frozenset({"with", "namely", "numbered", "nodes", "vertices", "neighbors", "neighbours", ":"})
_BEFORE_AN_ASIDE = frozenset({",", ";", ".", "-", LONG_DASH, NEW_LINE})


class Aside(NamedTuple):
    """An amount, and the tokens that are left without it and its words."""

    amount: Weight
    rest: Tokens


def take_total(tokens: Tokens) -> Aside | None:
    """Find "with a total weight of 5" or the like."""
    return _after_a_word(tokens, _TOTALS)


def take_bare_amount(tail: Tokens) -> Aside | None:
    """Find a "(5)" or "= 5" that is all that follows a value."""
    at = tail.skip(1, {APPROXIMATELY})
    amount, rest = tail.number(at), tail.texts[at + 1 :]
    if amount is None or (tail.text(0), list(rest)) not in (("(", [")"]), ("=", [])):
        return None
    return Aside(amount, tail.part(0, 0))


def without_score(tail: Tokens) -> Tokens:
    """Drop a node's score. It is no whole number, and so cannot be a second node."""
    before, inside = _closing_brackets(tail)
    bare = inside.stripped({APPROXIMATELY})
    if len(bare) == 1 and isinstance(bare.number(0), Fraction):
        return before
    score = _after_a_word(tail, _SCORES)
    return score.rest if score and isinstance(score.amount, Fraction) else tail


def without_size(tokens: Tokens, value: Sized, topic: Topic, is_a_route: bool) -> Tokens:
    """Drop "size 3" or "3 nodes", if that is true of the value."""
    size = _after_a_word(tokens, _SIZES)
    if size and size.amount == len(value):
        return size.rest
    for at in range(len(tokens) - 1):
        noun = concept(tokens.word(at + 1))
        if tokens.word(at - 1) in NODE_WORDS or not (noun in topic.known or noun in _STEPS | {"node", "pair", "group"}):
            continue
        steps = is_a_route and noun in _STEPS
        if tokens.number(at) == (len(value) - 1 if steps else len(value)):
            # In "node 1 has 3 neighbours: ...", the statement needs the noun.
            return tokens.without(at, at + 1) if tokens.word(at - 1) in ("has", "are") else _cut(tokens, at, at + 2)
    return tokens


def without_members(tail: Tokens, count: Weight) -> Tokens:
    """Drop what a count is made of, as in "2 (nodes 0 and 1)" or "5 nodes (0 to 4)", if that is as many as it says."""
    before, inside = _closing_brackets(tail)
    start = inside.skip(0, _BEFORE_MEMBERS)
    if len(inside) == start + 3 and inside.word(start + 1) in ("to", "through", "-"):
        first, last = inside.node(start), inside.node(start + 2)
        # Without its noun, "5 (0 to 4)" may be a range of guesses.
        is_true = isinstance(first, int) and isinstance(last, int) and last - first + 1 == count
        return before if is_true and (before or start) else tail
    members = nodes_with_commas(inside, start)
    # With no word before them, numbers may be other guesses.
    if members is None or members.end != len(inside) or inside.text(0).isdecimal():
        return tail
    return before if len(set(members.value)) == len(members.value) == count else tail


def without_route(tail: Tokens, topic: Topic) -> Tokens:
    """Drop the route that a length is of, as in "12 (path 1 -> 5 -> 6)", if it joins the question's nodes."""
    before, inside = _closing_brackets(tail)
    shown = route(inside, inside.skip(0, {"via", "the", "path", "route", ":"}))
    if "path" not in topic.concepts or not shown or shown.end != len(inside) or ARROW not in inside.texts:
        return tail
    return before if [shown.value[0], shown.value[-1]] == topic.nodes else tail


def _closing_brackets(tail: Tokens) -> tuple[Tokens, Tokens]:
    """Split a tail that ends in brackets into what is before them and what is inside. Without any, nothing is."""
    if "(" not in tail.texts or tail.text(len(tail) - 1) != ")":
        return tail, tail.part(0, 0)
    opening = tail.texts.index("(")
    return tail.part(0, opening), tail.part(opening + 1, len(tail) - 1)


def _after_a_word(tokens: Tokens, concepts: Container[str]) -> Aside | None:
    """Find the first number that one of these concepts introduces."""
    for start in range(len(tokens)):
        if concept(tokens.word(start)) not in concepts:
            continue
        at = start
        while (
            concept(tokens.word(at)) in concepts
            or tokens.word(at) in _BEFORE_AN_AMOUNT
            or tokens.word(at) in ("path", "tour")
        ):
            at += 1
        amount, end = tokens.number(at), at + 1
        if amount is None:
            continue
        # Among nodes, the commas of "1,250" are tokens.
        while tokens.text(end) == "," and len(group := tokens.text(end + 1)) == 3 and group.isdecimal():
            amount, end = amount * 1000 + int(group), end + 2
        return Aside(amount, _cut(tokens, start, tokens.skip(end, {"unit", "units"})))
    return None


def _cut(tokens: Tokens, start: int, end: int) -> Tokens:
    """Remove a stretch, with the words that lead up to it and the brackets or the break round it."""
    while concept(tokens.word(start - 1)) in _LEAD_INS or tokens.word(start - 1) in _LEAD_INS | _TOTALS:
        start -= 1
    end = tokens.skip(end, {"total"})
    if tokens.text(start - 1) == "(" and tokens.text(end) == ")":
        start, end = start - 1, end + 1
    if start == 0:
        end = tokens.skip(end, _BEFORE_AN_ASIDE | {":"})
    while tokens.text(start - 1) in _BEFORE_AN_ASIDE:
        start -= 1
    return tokens.without(start, end)
