"""Fit names into a width. They are broken into lines, and never cut."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from graphgauge.files.terminal import escape_control_characters

from .looks import FONT_SIZE

# What a terminal takes, but XML or a single line of text does not.
_UNFIT_FOR_A_LINE = re.compile("[\t\n\u2028\u2029\ufffe\uffff]")
# A line may end after a space, and after the marks that join the parts of a name.
_WORD = re.compile(r"[^ /_-]*[ /_-]+|[^ /_-]+")

Lines = Sequence[str]


def printable(text: str) -> str:
    """Return a text with an escape in place of each character that cannot be drawn."""
    return _UNFIT_FOR_A_LINE.sub(lambda match: ascii(match[0]).strip("'"), escape_control_characters(text))


@lru_cache(maxsize=4096)
def text_width(text: str, font_size: float = FONT_SIZE) -> float:
    """Estimate how many pixels wide a line is. The estimate errs on the wide side."""
    return font_size * sum(map(_character_width, text))


def widest(labels: Iterable[Lines]) -> float:
    """Return the width of the longest line of any of these labels."""
    return max((text_width(line) for lines in labels for line in lines), default=0)


def widest_word(texts: Iterable[str]) -> float:
    """Return the least width into which these texts can be wrapped without breaking a word."""
    return widest(_WORD.findall(printable(text)) for text in texts)


def wrap(text: str, width: float, font_size: float = FONT_SIZE) -> list[str]:
    """Break a text into lines of at most this width. A word is broken only if it is too long for a line."""
    lines = [""]
    for word in _WORD.findall(printable(text)):
        fits_a_line = text_width(word.rstrip(), font_size) <= width
        for piece in [word] if fits_a_line else word:
            if lines[-1] and text_width((lines[-1] + piece).rstrip(), font_size) > width:
                lines.append("")
            lines[-1] += piece
    return [line.rstrip() for line in lines]


def _character_width(character: str) -> float:
    """Return about how wide a character of Liberation Sans is, as a share of the font size."""
    if character in "ijl'|":
        return 0.24
    if character in " ftI.,:;/\\[]!":
        return 0.29
    if character in "r-()":
        return 0.34
    if character in "mwMW%@—" or unicodedata.east_asian_width(character) in "WF":
        return 1
    if character.isupper():
        return 0.78
    return 0.57 if character.isascii() else 0.75
