"""Take out what describes a value and is no second answer: a path's total, a list's size, a count's members."""

from collections.abc import Container
from fractions import Fraction
from typing import NamedTuple

from graphgauge.core.graph import Weight

from .lists import parse_nodes, parse_route
from .tokens import APPROXIMATELY, ARROW, LONG_DASH, NEW_LINE, Tokens
from .topic import Topic
from .vocabulary import NODE_WORDS, concept

_TOTALS = frozenset({"total", "weight", "length"})
_SIZES = frozenset({"size", "count", "number"})
_SCORES = frozenset({"pagerank", "rank", "score", "value"})
_STEPS = frozenset({"edge", "hop", "step"})
_COUNTABLE = _STEPS | {"node", "pair", "group"}
_BEFORE_AN_AMOUNT = frozenset({":", "=", "of", "is", APPROXIMATELY, "approximately", "about", "path", "tour"})
_LEAD_INS = frozenset(
    "with a an the its it and which has having using uses for of in overall chromatic path tour least most".split()
)
_LEAD_INS_AND_TOTALS = _LEAD_INS | _TOTALS
_BEFORE_MEMBERS = frozenset({"with", "namely", "numbered", "nodes", "vertices", "neighbors", "neighbours", ":"})
_BEFORE_A_ROUTE = frozenset({"via", "the", "path", "route", ":"})
_BREAKS = frozenset({",", ";", ".", "-", LONG_DASH, NEW_LINE})


class Aside(NamedTuple):
    """An amount, and the tokens that are left without it and its words."""

    amount: Weight
    rest: Tokens


class _Bracketed(NamedTuple):
    """The tokens before an opening bracket, and those between it and the bracket at the end."""

    before: Tokens
    inside: Tokens


def take_total(tokens: Tokens) -> Aside | None:
    """Find "with a total weight of 5" or the like, and return the amount with the other tokens, or None."""
    return _take_amount(tokens, _TOTALS)


def take_bare_amount(tail: Tokens) -> Aside | None:
    """Return the amount of a tail that is only "(5)" or "= 5", with no tokens left, or None."""
    at = tail.skip(1, {APPROXIMATELY})
    amount = tail.number(at)
    rest = list(tail.texts[at + 1 :])
    is_in_brackets = tail.text(0) == "(" and rest == [")"]
    follows_an_equals_sign = tail.text(0) == "=" and not rest
    if amount is None or not (is_in_brackets or follows_an_equals_sign):
        return None
    return Aside(amount, tail.part(0, 0))


def without_score(tail: Tokens) -> Tokens:
    """Drop a node's score, as in "(0.31)" or "with score 0.31". It is no whole number, and so is no second node."""
    before, inside = _split_at_brackets(tail)
    bare = inside.stripped({APPROXIMATELY})
    if len(bare) == 1 and isinstance(bare.number(0), Fraction):
        return before
    score = _take_amount(tail, _SCORES)
    return score.rest if score and isinstance(score.amount, Fraction) else tail


def without_size(tokens: Tokens, size: int, topic: Topic, is_a_route: bool) -> Tokens:
    """Drop "size 3" or "3 nodes", if that is the value's size. A route has one step fewer than it has nodes."""
    stated = _take_amount(tokens, _SIZES)
    if stated and stated.amount == size:
        return stated.rest
    for at in range(len(tokens) - 1):
        before = tokens.word(at - 1)
        noun = concept(tokens.word(at + 1))
        if before in NODE_WORDS or not (noun in topic.known or noun in _COUNTABLE):
            continue
        true_count = size - 1 if is_a_route and noun in _STEPS else size
        if tokens.number(at) != true_count:
            continue
        # In "node 1 has 3 neighbours: ...", the statement needs the noun.
        if before in ("has", "are"):
            return tokens.without(at, at + 1)
        return _cut(tokens, at, at + 2)
    return tokens


def without_members(tail: Tokens, count: Weight) -> Tokens:
    """Drop what a count is made of, as in "2 (nodes 0 and 1)" or "5 nodes (0 to 4)", if that is as many as it says."""
    before, inside = _split_at_brackets(tail)
    start = inside.skip(0, _BEFORE_MEMBERS)
    # Without a noun, "5 (0 to 4)" may be a range of guesses.
    has_a_noun = len(before) > 0 or start > 0
    if _is_a_range(inside.part(start)):
        return before if has_a_noun and _size_of_range(inside.part(start)) == count else tail
    members = parse_nodes(inside, start)
    # With no word before them, numbers may be other guesses.
    if members is None or members.end != len(inside) or inside.text(0).isdecimal():
        return tail
    return before if len(set(members.value)) == len(members.value) == count else tail


def without_route(tail: Tokens, topic: Topic) -> Tokens:
    """Drop the route that a length is of, as in "12 (path 1 -> 5 -> 6)", if it joins the question's nodes."""
    before, inside = _split_at_brackets(tail)
    if "path" not in topic.concepts or ARROW not in inside.texts:
        return tail
    route = parse_route(inside, inside.skip(0, _BEFORE_A_ROUTE))
    if route is None or route.end != len(inside):
        return tail
    return before if [route.value[0], route.value[-1]] == topic.nodes else tail


def _is_a_range(tokens: Tokens) -> bool:
    """Tell whether the tokens have the form "0 to 4"."""
    return len(tokens) == 3 and tokens.word(1) in ("to", "through", "-")


def _size_of_range(tokens: Tokens) -> int | None:
    """Return how many nodes a range such as "0 to 4" has, or None if its ends are not numbered nodes."""
    first = tokens.node(0)
    last = tokens.node(2)
    return last - first + 1 if isinstance(first, int) and isinstance(last, int) else None


def _split_at_brackets(tail: Tokens) -> _Bracketed:
    """Split a tail that ends in round brackets. Of any other, all is before them and nothing inside."""
    if "(" not in tail.texts or tail.last() != ")":
        return _Bracketed(tail, tail.part(0, 0))
    opening = tail.texts.index("(")
    return _Bracketed(tail.part(0, opening), tail.part(opening + 1, len(tail) - 1))


def _take_amount(tokens: Tokens, concepts: Container[str]) -> Aside | None:
    """Find the first number that one of these concepts introduces, and return it with the other tokens, or None."""
    for start in range(len(tokens)):
        if concept(tokens.word(start)) not in concepts:
            continue
        at = start
        while concept(tokens.word(at)) in concepts or tokens.word(at) in _BEFORE_AN_AMOUNT:
            at += 1
        amount = tokens.number(at)
        if amount is None:
            continue
        end = at + 1
        # Among nodes, the commas of "1,250" are tokens.
        while tokens.text(end) == "," and _is_three_digits(tokens.text(end + 1)):
            amount = amount * 1000 + int(tokens.text(end + 1))
            end += 2
        return Aside(amount, _cut(tokens, start, tokens.skip(end, {"unit", "units"})))
    return None


def _is_three_digits(text: str) -> bool:
    return len(text) == 3 and text.isdecimal()


def _cut(tokens: Tokens, start: int, end: int) -> Tokens:
    """Remove a stretch, with the words that lead up to it and the brackets or the break round it."""
    while concept(tokens.word(start - 1)) in _LEAD_INS or tokens.word(start - 1) in _LEAD_INS_AND_TOTALS:
        start -= 1
    end = tokens.skip(end, {"total"})
    if tokens.text(start - 1) == "(" and tokens.text(end) == ")":
        start -= 1
        end += 1
    if start == 0:
        end = tokens.skip(end, _BREAKS | {":"})
    while tokens.text(start - 1) in _BREAKS:
        start -= 1
    return tokens.without(start, end)
