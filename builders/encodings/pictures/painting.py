"""Paint scenes as PNG files, in Pillow's own font."""

import io
import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from graphgauge.core import item
from graphgauge.core.ids import fingerprint
from graphgauge.core.json_values import to_json_text
from graphgauge.core.scene import ARROW_LENGTH, ARROW_WIDTH, Point, Scene

from .staging import SMALL_TEXT_SIZE, TEXT_SIZE

_LINE_WIDTH = 2.2
_NODE_GREY = 230
_GREYS = 16
_CAPTION_HEIGHT = 44

Spot = tuple[float, float]


def picture_of(scenes: Sequence[Scene], captions: Sequence[str] = ()) -> item.Image:
    """One scene, or several in panels with captions. Its `path` is a digest of what it shows, and not of its bytes."""
    page = _panels(list(map(_painted, scenes)), captions) if captions else _painted(scenes[0])
    page = page.point([round(grey * (_GREYS - 1) / 255) for grey in range(256)])
    page.putpalette([level * 255 // (_GREYS - 1) for level in range(_GREYS) for _ in "rgb"])
    page.save(file := io.BytesIO(), "PNG", bits=4, compress_level=3)
    return {"bytes": file.getvalue(), "path": f"{fingerprint(to_json_text(scenes), *captions)}.png"}


def _painted(scene: Scene) -> Image.Image:
    page = _lines(scene)
    for stroke in scene.strokes:
        if scene.arrows:
            _arrowhead(page, *(_before_the_end(stroke.points, scene.radius + more) for more in (0, ARROW_LENGTH)))
        if stroke.text:
            _stamp(page, stroke.text_at, 255, _disc(stroke.text_radius))
            _stamp(page, stroke.text_at, 0, _lettering(stroke.text, SMALL_TEXT_SIZE))
    for (x, y), lines, square in scene.marks:
        for grey, inset in ((0, 0), (_NODE_GREY, 2)):
            _stamp(page, (x, y), grey, _disc(scene.radius, inset, square))
        for line, size, lower in zip(
            lines, (TEXT_SIZE, SMALL_TEXT_SIZE), (-11, 9) if lines[1:] else (0,), strict=False
        ):
            _stamp(page, (x, y + lower), 0, _lettering(line, size))
    return page


def _lines(scene: Scene) -> Image.Image:
    """Each pixel is as dark as a line covers it. Pillow's own lines are jagged, and their widths vary with slope."""
    page = np.full((scene.side, scene.side), 255, np.uint8)
    across = np.arange(-2, 4)[:, None]
    for start, end in (piece for stroke in scene.strokes for piece in pairwise(stroke.points)):
        steep = abs(end[1] - start[1]) > abs(end[0] - start[0])
        (x, y), (end_x, end_y) = sorted((point[steep], point[not steep]) for point in (start, end))
        slope, columns = (end_y - y) / max(end_x - x, 1), np.arange(x, end_x + 1)
        middle = y + slope * (columns - x)
        rows = np.clip(middle.astype(int) + across, 0, scene.side - 1)
        light = np.clip(np.abs(rows - middle) / math.hypot(1, slope) - _LINE_WIDTH / 2 + 0.5, 0, 1)
        view = page.T if steep else page
        view[rows, columns] = np.minimum(view[rows, columns], (light * 255).astype(np.uint8))
    return Image.fromarray(page).copy()


def _arrowhead(page: Image.Image, tip: Spot, base: Spot) -> None:
    scale = ARROW_WIDTH / 2 / math.dist(tip, base)
    x, y = (base[1] - tip[1]) * scale, (tip[0] - base[0]) * scale
    left, top = round(tip[0]) - 20, round(tip[1]) - 20
    mask = Image.new("L", (160, 160))
    corners = (tip, (base[0] + x, base[1] + y), (base[0] - x, base[1] - y))
    ImageDraw.Draw(mask).polygon([(4 * (a - left) + 2, 4 * (b - top) + 2) for a, b in corners], 255)
    page.paste(0, (left, top), mask.reduce(4))


def _before_the_end(points: Sequence[Point], distance: float) -> Spot:
    """The place on a line that is so far from its end."""
    for near, far in pairwise(points[::-1]):
        inner, outer = math.dist(near, points[-1]), math.dist(far, points[-1])
        if outer >= distance:
            break
    share = (distance - inner) / (outer - inner)
    return near[0] + share * (far[0] - near[0]), near[1] + share * (far[1] - near[1])


def _stamp(page: Image.Image, centre: Point, grey: int, mask: Image.Image) -> None:
    page.paste(grey, (centre[0] - mask.width // 2, centre[1] - mask.height // 2), mask)


@lru_cache(maxsize=64)
def _disc(radius: int, inset: int = 0, square: bool = False) -> Image.Image:
    """A square has rounded corners, which keep it within the radius."""
    mask, inset = Image.new("L", (8 * radius,) * 2), 4 * inset + round(0.85 * radius) * square
    box = (inset, inset, mask.width - 1 - inset, mask.height - 1 - inset)
    ImageDraw.Draw(mask).rounded_rectangle(box, radius * (1 if square else 4), 255)
    return mask.reduce(4)


@lru_cache(maxsize=1024)
def _lettering(text: str, size: int) -> Image.Image:
    font = ImageFont.load_default(size)
    mask = Image.new("L", (2 * math.ceil(font.getlength(text) / 2) + 4, 2 * size))
    ImageDraw.Draw(mask).text((mask.width // 2, size), text, 255, font, anchor="mm", stroke_width=0.3)
    return mask


def _panels(pictures: Sequence[Image.Image], captions: Sequence[str]) -> Image.Image:
    width = max(picture.width for picture in pictures) + 8
    height, columns = width + _CAPTION_HEIGHT, min(2, len(pictures))
    page = Image.new("L", (width * columns, height * math.ceil(len(pictures) / columns)), 255)
    for at, (picture, caption) in enumerate(zip(pictures, captions, strict=True)):
        left, top, margin = at % columns * width, at // columns * height, (width - picture.width) // 2
        page.paste(picture, (left + margin, top + _CAPTION_HEIGHT + margin))
        ImageDraw.Draw(page).rectangle((left, top, left + width - 1, top + height - 1), outline=128, width=2)
        _stamp(page, (left + width // 2, top + _CAPTION_HEIGHT // 2 + 4), 0, _lettering(caption, 26))
    return page
