"""The colours of a picture, and its PNG file, which has a palette."""

import io
from typing import NamedTuple

from PIL import Image

from graphgauge.core.colours import Rgb, rgb_of
from graphgauge.core.scene import Scene

#: A grey from 0 to 255, or red, green and blue.
Colour = int | Rgb

_BLACK = 0
_WHITE = 255
_NODE_GREY = 230
# A plain picture's palette has this many greys.
_GREYS = 16
# A look's palette has this many steps from each colour to each that it borders on.
_BLENDS = 8


class Colours(NamedTuple):
    """Pillow's mode for a page, and the colour of each thing on it."""

    mode: str
    page: Colour
    #: Of lines, outlines and weights.
    ink: Colour
    #: Of the text in nodes.
    text: Colour
    #: One for each node.
    fills: list[Colour]


def colours_of(scene: Scene) -> Colours:
    """Return the colours of a scene's look. Without a look, they are black and grey on white."""
    look = scene.look
    if look is None:
        return Colours("L", _WHITE, _BLACK, _BLACK, [_NODE_GREY] * len(scene.marks))
    return Colours("RGB", rgb_of(look.page), rgb_of(look.ink), rgb_of(look.text), list(map(rgb_of, look.fills)))


def png_of(page: Image.Image, scenes: list[Scene]) -> bytes:
    """Encode a page that shows these scenes as a PNG file."""
    file = io.BytesIO()
    if page.mode == "L":
        _in_greys(page).save(file, "PNG", bits=4, compress_level=3)
    else:
        page.quantize(palette=_palette_of(scenes), dither=Image.Dither.NONE).save(file, "PNG", compress_level=3)
    return file.getvalue()


def _in_greys(page: Image.Image) -> Image.Image:
    """Return a grey page with four bits a pixel."""
    darkest_to_lightest = [level * _WHITE // (_GREYS - 1) for level in range(_GREYS)]
    indexed = page.point([round(grey * (_GREYS - 1) / _WHITE) for grey in range(_WHITE + 1)])
    indexed.putpalette([channel for grey in darkest_to_lightest for channel in (grey, grey, grey)])
    return indexed


def _palette_of(scenes: list[Scene]) -> Image.Image:
    """Return an image whose palette has the colours of the scenes' looks, and the blends along their borders."""
    borders = set()
    for look in (scene.look for scene in scenes if scene.look):
        borders.add((look.page, look.ink))
        borders.update((fill, other) for fill in look.fills for other in (look.ink, look.text))
    blends = {
        tuple(a + (b - a) * step // _BLENDS for a, b in zip(rgb_of(one), rgb_of(other), strict=True))
        for one, other in borders
        for step in range(_BLENDS + 1)
    }
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in sorted(blends) for channel in colour])
    return image
