"""The parsers of a number."""

import re
from typing import NamedTuple

from graphgauge.core.graph import Weight

from .parsers import Match, in_brackets
from .tokens import APPROXIMATELY, Tokens
from .vocabulary import APPROXIMATIONS

_SIGN_OF_A_RATIO = re.compile(r"/|frac|%|percent|half|third|quarter|th(?:s|$)", re.IGNORECASE)
_DECIMALS = re.compile(r"\d*+[.,](?P<decimals>\d++)")
_BEFORE_ANOTHER_FORM = APPROXIMATIONS | {"=", "or", "i.e."}


class _Numeral(NamedTuple):
    """A number, and how it is written."""

    value: Weight
    text: str


def parse_whole_number(tokens: Tokens, at: int) -> Match[Weight] | None:
    """Parse a number that is no fraction, since "6/2" is arithmetic. 4.9 is read as 4.9, and is then wrong."""
    return in_brackets(tokens, at, _parse_non_fraction) or _parse_non_fraction(tokens, at)


def parse_ratio(tokens: Tokens, at: int) -> Match[Weight] | None:
    """Parse any number, which may be said again in another form: "2/3 ≈ 0.67" or "0.67 (2/3)".

    The value is the most exact of the forms. There is no match if they disagree.
    """
    if tokens.text(at) == APPROXIMATELY:
        at += 1
    if bracketed := in_brackets(tokens, at, _parse_numeral):
        return Match(bracketed.value.value, bracketed.end)
    first = _parse_numeral(tokens, at)
    if first is None:
        return None
    most_exact, end = first
    while another := _parse_another_form(tokens, end):
        if _rounds_to(another.value, most_exact):
            most_exact = another.value
        elif not _rounds_to(most_exact, another.value):
            return None
        end = another.end
    return Match(most_exact.value, end)


def _parse_non_fraction(tokens: Tokens, at: int) -> Match[Weight] | None:
    """Parse one token that is a number, and is not written as a fraction or a percentage."""
    value = tokens.number(at)
    if value is None or _SIGN_OF_A_RATIO.search(tokens.text(at)):
        return None
    return Match(value, at + 1)


def _parse_numeral(tokens: Tokens, at: int) -> Match[_Numeral] | None:
    """Parse one token that is a number."""
    value = tokens.number(at)
    return None if value is None else Match(_Numeral(value, tokens.text(at)), at + 1)


def _parse_another_form(tokens: Tokens, at: int) -> Match[_Numeral] | None:
    """Parse a number that says the one before it again: in brackets, or after "=", "or", "about" or the like."""
    if tokens.text(at) == ",":
        at += 1
    if tokens.word(at) in _BEFORE_ANOTHER_FORM:
        return _parse_introduced_numeral(tokens, at)
    return in_brackets(tokens, at, _parse_introduced_numeral)


def _parse_introduced_numeral(tokens: Tokens, at: int) -> Match[_Numeral] | None:
    """Parse a number after any words that introduce another form."""
    return _parse_numeral(tokens, tokens.skip(at, _BEFORE_ANOTHER_FORM))


def _rounds_to(exact: _Numeral, rounded: _Numeral) -> bool:
    """Tell whether the second number is the first, perhaps shown to fewer decimal places."""
    if exact.value == rounded.value:
        return True
    places = _decimal_places(rounded.text)
    if places == 0 or "/" in rounded.text:
        return False
    scale: int = 10**places
    is_a_fraction = "/" in exact.text or "frac" in exact.text
    has_more_places = is_a_fraction or (exact.value * scale) % 1 != 0
    # It is rounded to the nearest, or cut short.
    return has_more_places and -0.5 <= (exact.value - rounded.value) * scale < 1


def _decimal_places(text: str) -> int:
    """Return to how many decimal places a number is written. That is 3 for both "0.125" and "12.5%"."""
    match = _DECIMALS.match(text)
    places = len(match["decimals"]) if match else 0
    return places + 2 if text.endswith(("%", "percent")) else places
