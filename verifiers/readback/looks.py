"""Check the pixels of a picture that has a look: its colours contrast, and each text is painted and fits its place.

It measures what was painted, and knows nothing of the widths that the layout allowed for a font.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from graphgauge.core.colours import LEAST_CONTRAST, contrast, rgb_of
from graphgauge.core.scene import Look, Scene

if TYPE_CHECKING:
    from PIL import Image

#: The radius of the largest circle in each shape, as a share of the scene's radius.
_INNER_SHARE = {"circle": 1, "square": 0.78, "diamond": math.cos(math.pi / 4), "hexagon": math.cos(math.pi / 6)}
#: Arrowheads stand on a node's outline. Those that `legibility` lets pass stay apart if it is this far out.
_SMALLEST_INNER_RADIUS = 19.5
# Text must leave a ring of one pixel free, whose outside is this far within a node's outline or a weight's disc.
_RING_IN_A_NODE = 2.6
_RING_IN_A_WEIGHT = 1
_REACH_OF_A_LINE = 2


def look_faults(scene: Scene, look: Look, page: Image.Image) -> Iterator[str]:
    """Yield a message for each thing in a look that would make its picture hard to read."""
    if contrast(look.ink, look.page) < LEAST_CONTRAST:
        yield "the lines are too faint against the page"
    if any(contrast(look.text, fill) < LEAST_CONTRAST for fill in set(look.fills)):
        yield "the names are too faint against their nodes"

    for mark, fill in zip(scene.marks, look.fills, strict=True):
        inner_radius = scene.radius * _INNER_SHARE[look.shape_of(mark)]
        if inner_radius < _SMALLEST_INNER_RADIUS:
            yield f"node {mark.lines[0]} is too small"
        yield from _text_faults(page, mark.at, inner_radius - _RING_IN_A_NODE, look.text, fill, mark.lines[0])
    for stroke in scene.strokes:
        if stroke.text:
            radius = stroke.text_radius - _RING_IN_A_WEIGHT
            yield from _text_faults(page, stroke.text_at, radius, look.ink, look.page, stroke.text)
        elif not _inked(page, stroke.middle, _REACH_OF_A_LINE, look.ink, look.page).any():
            yield "an edge is not painted"


def _text_faults(
    page: Image.Image, centre: Sequence[float], radius: float, ink: str, background: str, text: str
) -> Iterator[str]:
    """Yield a message if a circle holds no ink, or has some on its rim."""
    reach = math.ceil(radius)
    inked = _inked(page, centre, reach, ink, background)
    # From the centre, which is a corner of four pixels, to the middle of each pixel.
    offsets = np.arange(-reach, reach) + 0.5
    distances = np.hypot(offsets[:, None], offsets)
    if not inked[distances < radius - 1].any():
        yield f"the text {text} is not painted"
    if inked[(radius - 1 <= distances) & (distances < radius)].any():
        yield f"the text {text} does not fit its place"


def _inked(page: Image.Image, centre: Sequence[float], reach: int, ink: str, background: str) -> NDArray[np.bool_]:
    """Tell for each pixel of the square round a point whether it is nearer to the ink than to the background."""
    x, y = map(round, centre)
    pixels = np.asarray(page.crop((x - reach, y - reach, x + reach, y + reach)).convert("RGB"), dtype=int)
    to_ink = np.square(pixels - rgb_of(ink)).sum(axis=2)
    to_background = np.square(pixels - rgb_of(background)).sum(axis=2)
    nearer: NDArray[np.bool_] = to_ink < to_background
    return nearer
