"""What a parser is, and the ways to build one from others.

A parser takes the tokens and a place among them. It returns the value that starts there with the place where that
ends, or None.
"""

from collections.abc import Callable, Container
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from .tokens import NEW_LINE, Tokens

#: Each opening bracket, with the one that closes it.
BRACKETS = {"(": ")", "[": "]", "{": "}"}

T = TypeVar("T")


class Match(NamedTuple, Generic[T]):
    """A value that was parsed, and the place of the first token after it."""

    value: T
    end: int


Parser = Callable[[Tokens, int], Match[T] | None]


def longest(tokens: Tokens, at: int, *parsers: Parser[T]) -> Match[T] | None:
    """Try each parser, and return the match that reaches furthest. Of equals, the first parser's wins."""
    matches = [match for parse in parsers if (match := parse(tokens, at))]
    return max(matches, key=lambda match: match.end, default=None)


def series(tokens: Tokens, at: int, parse: Parser[T], separators: Container[str]) -> Match[list[T]] | None:
    """Parse one entry or more, with any of `separators` or only a space between them."""
    entries = []
    end = at
    while entry := parse(tokens, at):
        entries.append(entry.value)
        end = entry.end
        at = tokens.skip(end, separators)
        # A dash after another separator is a minus sign.
        if at > end + 1 and tokens.text(at - 1) == "-":
            break
    return Match(entries, end) if entries else None


def in_brackets(tokens: Tokens, at: int, parse: Parser[T]) -> Match[T] | None:
    """Parse a value between two brackets that belong together. A comma may follow its last entry."""
    closing = BRACKETS.get(tokens.text(at))
    if closing is None:
        return None
    inner = parse(tokens, tokens.skip(at + 1, {NEW_LINE}))
    if inner is None:
        return None
    end = inner.end + 1 if tokens.text(inner.end) == "," else inner.end
    end = tokens.skip(end, {NEW_LINE})
    return Match(inner.value, end + 1) if tokens.text(end) == closing else None


def perhaps_in_brackets(tokens: Tokens, at: int, parse: Parser[list[T]]) -> Match[list[T]] | None:
    """Parse a list that stands bare, in brackets, or in two pairs of them. Empty brackets are the empty list."""
    closing = BRACKETS.get(tokens.text(at))
    if closing is None:
        return parse(tokens, at)
    inside = tokens.skip(at + 1, {NEW_LINE})
    if tokens.text(inside) == closing:
        return Match([], inside + 1)
    in_one_pair = partial(in_brackets, parse=parse)
    # The bracket may also open the first entry of a bare list, as in "(0, 1), (2, 3)".
    return in_brackets(tokens, at, in_one_pair) or longest(tokens, at, in_one_pair, parse)
