"""Paint scenes as grey PNG files, in Pillow's own font."""

import io
import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from graphgauge.core import item
from graphgauge.core.ids import fingerprint
from graphgauge.core.json_values import to_json_text
from graphgauge.core.scene import ARROW_LENGTH, ARROW_WIDTH, Mark, Point, Scene

from .text_sizes import NODE_TEXT_SIZES, SMALL_TEXT_SIZE

#: A place that may lie between pixels.
_Position = tuple[float, float]

_BLACK = 0
_WHITE = 255
_NODE_GREY = 230
_FRAME_GREY = 128
# The file has a palette of this many greys.
_GREYS = 16
# A mask is drawn this many times too large and then reduced, which smooths its outline.
_OVERSAMPLING = 4

_LINE_WIDTH = 2.2
# The rows that a line can touch, counted from the row of its middle.
_ROWS_OF_A_LINE = np.arange(-2, 4)[:, None]
_OUTLINE_WIDTH = 2
# How far below a node's centre each of its lines of text is, by the number of lines.
_TEXT_OFFSETS = {1: (0,), 2: (-11, 9)}
# An arrowhead lies within this many pixels of its tip.
_ARROWHEAD_REACH = 20

_PANEL_COLUMNS = 2
_PANEL_PADDING = 4
_CAPTION_HEIGHT = 44
_CAPTION_TEXT_SIZE = 26


def paint(scenes: Sequence[Scene], captions: Sequence[str] = ()) -> item.Image:
    """Paint one scene as a PNG file or, given a caption for each, several scenes in panels.

    The picture's `path` is a digest of what it shows, and not of its bytes.
    """
    page = _paint_panels(scenes, captions) if captions else _paint_scene(scenes[0])
    return {"bytes": _png_of(page), "path": f"{fingerprint(to_json_text(scenes), *captions)}.png"}


def _png_of(page: Image.Image) -> bytes:
    """Encode a page as a PNG file of four bits a pixel."""
    darkest_to_lightest = [level * _WHITE // (_GREYS - 1) for level in range(_GREYS)]
    indexed = page.point([round(grey * (_GREYS - 1) / _WHITE) for grey in range(_WHITE + 1)])
    indexed.putpalette([channel for grey in darkest_to_lightest for channel in (grey, grey, grey)])
    file = io.BytesIO()
    indexed.save(file, "PNG", bits=4, compress_level=3)
    return file.getvalue()


def _paint_scene(scene: Scene) -> Image.Image:
    """Paint the lines, then their arrowheads and weights, and the nodes over them."""
    page = _page_with_lines(scene)
    for stroke in scene.strokes:
        if scene.arrows:
            tip = _position_before_end(stroke.points, scene.radius)
            base = _position_before_end(stroke.points, scene.radius + ARROW_LENGTH)
            _paint_arrowhead(page, tip, base)
        if stroke.text:
            _stamp(page, stroke.text_at, _WHITE, _disc_mask(stroke.text_radius))
            _stamp(page, stroke.text_at, _BLACK, _text_mask(stroke.text, SMALL_TEXT_SIZE))
    for mark in scene.marks:
        _paint_node(page, mark, scene.radius)
    return page


def _page_with_lines(scene: Scene) -> Image.Image:
    """Return a white page with the lines of the scene's edges on it."""
    pixels = np.full((scene.side, scene.side), _WHITE, np.uint8)
    for stroke in scene.strokes:
        for start, end in pairwise(stroke.points):
            is_steep = abs(end[1] - start[1]) > abs(end[0] - start[0])
            if is_steep:
                _paint_shallow_segment(pixels.T, (start[1], start[0]), (end[1], end[0]))
            else:
                _paint_shallow_segment(pixels, (start[0], start[1]), (end[0], end[1]))
    return Image.fromarray(pixels).copy()


def _paint_shallow_segment(pixels: NDArray[np.uint8], start: tuple[int, int], end: tuple[int, int]) -> None:
    """Darken each pixel by as much as a segment covers it. The segment's slope is between -1 and 1.

    Pillow's own lines are jagged, and their widths vary with the slope.
    """
    left_x, left_y = min(start, end)
    right_x, right_y = max(start, end)
    slope = (right_y - left_y) / max(right_x - left_x, 1)
    columns = np.arange(left_x, right_x + 1)
    middles = left_y + slope * (columns - left_x)
    rows = np.clip(middles.astype(int) + _ROWS_OF_A_LINE, 0, len(pixels) - 1)
    distances = np.abs(rows - middles) / math.hypot(1, slope)
    uncovered = np.clip(distances - _LINE_WIDTH / 2 + 0.5, 0, 1)
    pixels[rows, columns] = np.minimum(pixels[rows, columns], (uncovered * _WHITE).astype(np.uint8))


def _position_before_end(points: Sequence[Point], distance: float) -> _Position:
    """Return the place on a line that is this far from its end."""
    end = points[-1]
    for near, far in pairwise(reversed(points)):
        near_distance = math.dist(near, end)
        far_distance = math.dist(far, end)
        if far_distance >= distance:
            break
    share = (distance - near_distance) / (far_distance - near_distance)
    return near[0] + share * (far[0] - near[0]), near[1] + share * (far[1] - near[1])


def _paint_arrowhead(page: Image.Image, tip: _Position, base: _Position) -> None:
    """Paint a black triangle, given its tip and the middle of its base."""
    scale = ARROW_WIDTH / 2 / math.dist(tip, base)
    across_x = (base[1] - tip[1]) * scale
    across_y = (tip[0] - base[0]) * scale
    corners = (tip, (base[0] + across_x, base[1] + across_y), (base[0] - across_x, base[1] - across_y))

    left = round(tip[0]) - _ARROWHEAD_REACH
    top = round(tip[1]) - _ARROWHEAD_REACH
    mask_side = 2 * _ARROWHEAD_REACH * _OVERSAMPLING
    half_pixel = _OVERSAMPLING // 2
    in_mask = [(_OVERSAMPLING * (x - left) + half_pixel, _OVERSAMPLING * (y - top) + half_pixel) for x, y in corners]
    mask = Image.new("L", (mask_side, mask_side))
    ImageDraw.Draw(mask).polygon(in_mask, _WHITE)
    page.paste(_BLACK, (left, top), mask.reduce(_OVERSAMPLING))


def _paint_node(page: Image.Image, mark: Mark, radius: int) -> None:
    """Paint a grey circle or square with a black outline, and the node's text in it."""
    shape_mask = _square_mask if mark.square else _disc_mask
    _stamp(page, mark.at, _BLACK, shape_mask(radius))
    _stamp(page, mark.at, _NODE_GREY, shape_mask(radius, _OUTLINE_WIDTH))
    x, y = mark.at
    for line, size, offset in zip(mark.lines, NODE_TEXT_SIZES, _TEXT_OFFSETS[len(mark.lines)], strict=False):
        _stamp(page, (x, y + offset), _BLACK, _text_mask(line, size))


def _stamp(page: Image.Image, centre: Point, grey: int, mask: Image.Image) -> None:
    """Paint the shape of a mask in one grey, centred on a point."""
    page.paste(grey, (centre[0] - mask.width // 2, centre[1] - mask.height // 2), mask)


@lru_cache(maxsize=64)
def _disc_mask(radius: int, inset: int = 0) -> Image.Image:
    """Return the mask of a disc, which is `inset` pixels smaller all round than the radius says."""
    return _rounded_mask(radius, border=_OVERSAMPLING * inset, corner_radius=_OVERSAMPLING * radius)


@lru_cache(maxsize=64)
def _square_mask(radius: int, inset: int = 0) -> Image.Image:
    """Return the mask of a square whose rounded corners keep it within the radius, less `inset` pixels all round."""
    return _rounded_mask(radius, border=_OVERSAMPLING * inset + round(0.85 * radius), corner_radius=radius)


def _rounded_mask(radius: int, border: int, corner_radius: int) -> Image.Image:
    """Return a mask, twice the radius wide, of a rounded square. `border` and `corner_radius` are oversampled."""
    side = 2 * radius * _OVERSAMPLING
    mask = Image.new("L", (side, side))
    box = (border, border, side - 1 - border, side - 1 - border)
    ImageDraw.Draw(mask).rounded_rectangle(box, corner_radius, _WHITE)
    return mask.reduce(_OVERSAMPLING)


@lru_cache(maxsize=1024)
def _text_mask(text: str, size: int) -> Image.Image:
    """Return the mask of one line of text, which is centred in it."""
    font = ImageFont.load_default(size)
    half_width = math.ceil(font.getlength(text) / 2) + 2
    mask = Image.new("L", (2 * half_width, 2 * size))
    ImageDraw.Draw(mask).text((half_width, size), text, _WHITE, font, anchor="mm", stroke_width=0.3)
    return mask


def _paint_panels(scenes: Sequence[Scene], captions: Sequence[str]) -> Image.Image:
    """Paint the scenes on one page, in a grid of framed panels, each under its caption."""
    pictures = [_paint_scene(scene) for scene in scenes]
    width = max(picture.width for picture in pictures) + 2 * _PANEL_PADDING
    height = width + _CAPTION_HEIGHT
    columns = min(_PANEL_COLUMNS, len(pictures))
    rows = math.ceil(len(pictures) / columns)
    page = Image.new("L", (width * columns, height * rows), _WHITE)
    for i, (picture, caption) in enumerate(zip(pictures, captions, strict=True)):
        row, column = divmod(i, columns)
        left = column * width
        top = row * height
        margin = (width - picture.width) // 2
        page.paste(picture, (left + margin, top + _CAPTION_HEIGHT + margin))
        frame = (left, top, left + width - 1, top + height - 1)
        ImageDraw.Draw(page).rectangle(frame, outline=_FRAME_GREY, width=_OUTLINE_WIDTH)
        caption_centre = (left + width // 2, top + _CAPTION_HEIGHT // 2 + _PANEL_PADDING)
        _stamp(page, caption_centre, _BLACK, _text_mask(caption, _CAPTION_TEXT_SIZE))
    return page
