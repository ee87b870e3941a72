"""The masks through which shapes and text are painted. A mask is white where paint goes."""

import math
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from .shapes import CORNERS, INNER_RADIUS

#: A mask is drawn this many times too large and then reduced, which smooths its outline.
OVERSAMPLING = 4
OPAQUE = 255

#: The fonts that come with the package. The font `sans` is Pillow's own.
_FONT_FILES = {"serif": "DejaVuSerif-Bold.ttf", "mono": "DejaVuSansMono.ttf"}


@lru_cache(maxsize=128)
def shape_mask(shape: str, radius: int, inset: int = 0) -> Image.Image:
    """Return the mask of a shape, which is `inset` pixels smaller all round than the radius says."""
    side = 2 * radius * OVERSAMPLING
    mask = Image.new("L", (side, side))
    border = OVERSAMPLING * inset
    if shape == "circle":
        _draw_rounded_square(mask, border, corner_radius=OVERSAMPLING * radius)
    elif shape == "square":
        _draw_rounded_square(mask, border + round(0.85 * radius), corner_radius=radius)
    else:
        centre = (side - 1) / 2
        scale = centre - border / INNER_RADIUS[shape]
        ImageDraw.Draw(mask).polygon([(centre + scale * x, centre + scale * y) for x, y in CORNERS[shape]], OPAQUE)
    return mask.reduce(OVERSAMPLING)


def _draw_rounded_square(mask: Image.Image, border: int, corner_radius: int) -> None:
    """Fill a mask but for its border and its corners."""
    far = mask.width - 1 - border
    ImageDraw.Draw(mask).rounded_rectangle((border, border, far, far), corner_radius, OPAQUE)


@lru_cache(maxsize=1024)
def text_mask(text: str, size: int, font_name: str = "sans") -> Image.Image:
    """Return the mask of one line of text, which is centred in it."""
    font = _font(font_name, size)
    half_width = math.ceil(font.getlength(text) / 2) + 2
    mask = Image.new("L", (2 * half_width, 2 * size))
    ImageDraw.Draw(mask).text((half_width, size), text, OPAQUE, font, anchor="mm", stroke_width=0.3)
    return mask


def _font(name: str, size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Open a font. The basic layout engine is the one that every build of Pillow has."""
    if name not in _FONT_FILES:
        return ImageFont.load_default(size)
    path = Path(__file__).parent / "fonts" / _FONT_FILES[name]
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
