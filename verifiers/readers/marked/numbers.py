"""The grammar of a number."""

import re

from graphgauge.core.graph import Weight

from .tokens import APPROXIMATELY, Match, Tokens, in_brackets
from .vocabulary import APPROXIMATIONS

_A_RATIO = re.compile(r"/|frac|%|percent|half|third|quarter|th(?:s|$)", re.IGNORECASE)
_PLACES = re.compile(r"\d*+[.,](\d++)")
_RESTATES = APPROXIMATIONS | {"=", "or", "i.e."}


def whole_number(tokens: Tokens, at: int) -> Match | None:
    """Parse a number that is no fraction, since "6/2" is arithmetic. 4.9 is read as 4.9, and is then wrong."""
    if match := in_brackets(tokens, at, _plain_number):
        return match
    return _plain_number(tokens, at)


def _plain_number(tokens: Tokens, at: int) -> Match | None:
    value = tokens.number(at)
    return None if value is None or _A_RATIO.search(tokens.text(at)) else Match(value, at + 1)


def ratio(tokens: Tokens, at: int) -> Match | None:
    """Parse any number, which may be said again in another form: "2/3 ≈ 0.67" or "0.67 (2/3)"."""
    if tokens.text(at) == APPROXIMATELY:
        at += 1
    if match := in_brackets(tokens, at, _any_number):
        return match
    if tokens.number(at) is None:
        return None
    exact, end = at, at + 1
    while again := _restated(tokens, end):
        if _rounds_to(tokens, again.value, exact):
            exact = again.value
        elif not _rounds_to(tokens, exact, again.value):
            return None
        end = again.end
    return Match(tokens.number(exact), end)


def _any_number(tokens: Tokens, at: int) -> Match | None:
    value = tokens.number(at)
    return None if value is None else Match(value, at + 1)


def _restated(tokens: Tokens, at: int) -> Match | None:
    """Parse a number that says the one before it again. The match's value is the place of that number."""

    def place_of_number(tokens: Tokens, at: int) -> Match | None:
        at = tokens.skip(at, _RESTATES)
        return None if tokens.number(at) is None else Match(at, at + 1)

    if tokens.text(at) == ",":
        at += 1
    if tokens.word(at) in _RESTATES:
        return place_of_number(tokens, at)
    return in_brackets(tokens, at, place_of_number)


def _rounds_to(tokens: Tokens, exact_at: int, rounded_at: int) -> bool:
    """Tell whether one number is the other, perhaps shown to fewer places."""
    exact: Weight = tokens.number(exact_at) or 0
    rounded: Weight = tokens.number(rounded_at) or 0
    written = tokens.text(rounded_at)
    decimals = _PLACES.match(written)
    places = len(decimals[1]) if decimals else 0
    if written.endswith(("%", "percent")):
        places += 2
    if not places or "/" in written:
        return exact == rounded
    is_a_fraction = "/" in tokens.text(exact_at) or "frac" in tokens.text(exact_at)
    has_more_places = is_a_fraction or (exact * 10**places) % 1 != 0
    # It is rounded to the nearest, or cut short.
    is_near = -0.5 <= (exact - rounded) * 10**places < 1
    return exact == rounded or (has_more_places and is_near)
