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
# Every character of the font `mono` has this share of the font size, and `serif` is so many times as wide as `sans`.
_MONO_WIDTH = 0.66
_SERIF_STRETCH = 1.25


def text_width(text: str, font_size: int, font: str = "sans") -> float:
    """Return an upper bound on a text's width. It is not measured, so that no scene depends on how text is set."""
    if font == "mono":
        return font_size * _MONO_WIDTH * len(text)
    width = font_size * sum(map(_character_width, text))
    return width * _SERIF_STRETCH if font == "serif" else width


def _character_width(character: str) -> float:
    """Return an upper bound on a character's width in a sans-serif font, as a share of the font size."""
    if character in "MWmw@%":
        return 1
    if character.isupper():
        return 0.76
    if character in " ,.[]":
        return 0.34
    return 0.62


def node_text_radius(lines: Sequence[str], font: str = "sans") -> float:
    """Return the radius of a circle that just holds a node's lines of text."""
    width = max(text_width(line, size, font) for line, size in zip(lines, NODE_TEXT_SIZES, strict=False))
    return math.hypot(width / 2, _HALF_LINE_HEIGHT * len(lines))


def weight_radius(text: str, font: str = "sans") -> int:
    """Return the radius of the blank disc on which an edge's weight is written. It is 0 if there is no text."""
    if not text:
        return 0
    half_width = text_width(text, SMALL_TEXT_SIZE, font) / 2
    return math.ceil(math.hypot(half_width, _HALF_WEIGHT_HEIGHT)) + _WEIGHT_PADDING
