"""How much room the text in a picture needs, in pixels."""

import math
from collections.abc import Sequence

TEXT_SIZE = 20
SMALL_TEXT_SIZE = 17
#: The font sizes of the lines in a node: its name, and then any vector.
NODE_TEXT_SIZES = (TEXT_SIZE, SMALL_TEXT_SIZE)

_HALF_LINE_HEIGHT = 9
_HALF_WEIGHT_HEIGHT = 10
_WEIGHT_PADDING = 2


def text_width(text: str, font_size: int) -> float:
    """Return an upper bound on a text's width in any sans-serif font, so that no scene depends on a font's version."""
    return font_size * sum(map(_character_width, text))


def _character_width(character: str) -> float:
    """Return an upper bound on a character's width, as a share of the font size."""
    if character in "MWmw@%":
        return 1
    if character.isupper():
        return 0.76
    if character in " ,.[]":
        return 0.34
    return 0.62


def node_text_radius(lines: Sequence[str]) -> float:
    """Return the radius of a circle that just holds a node's lines of text."""
    width = max(map(text_width, lines, NODE_TEXT_SIZES))
    return math.hypot(width / 2, _HALF_LINE_HEIGHT * len(lines))


def weight_radius(text: str) -> int:
    """Return the radius of the white disc on which an edge's weight is written. It is 0 if there is no text."""
    if not text:
        return 0
    half_width = text_width(text, SMALL_TEXT_SIZE) / 2
    return math.ceil(math.hypot(half_width, _HALF_WEIGHT_HEIGHT)) + _WEIGHT_PADDING
