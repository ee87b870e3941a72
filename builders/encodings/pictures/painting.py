"""Paint scenes as PNG files."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from graphgauge.core import item
from graphgauge.core.ids import fingerprint
from graphgauge.core.json_values import to_json_text
from graphgauge.core.scene import ARROW_LENGTH, ARROW_WIDTH, Mark, Point, Scene, Stroke

from .masks import OPAQUE, OVERSAMPLING, shape_mask, text_mask
from .palettes import Colour, Colours, colours_of, png_of
from .shapes import reach
from .text_sizes import NODE_TEXT_SIZES, SMALL_TEXT_SIZE

#: A place that may lie between pixels.
_Position = tuple[float, float]

_FRAME_GREY = 128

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
    shown = [list(scene.to_json().values()) for scene in scenes]
    return {"bytes": png_of(page, list(scenes)), "path": f"{fingerprint(to_json_text(shown), *captions)}.png"}


def _paint_scene(scene: Scene) -> Image.Image:
    """Paint the lines, then their arrowheads and weights, and the nodes over them."""
    colours = colours_of(scene)
    page = Image.new(colours.mode, (scene.side, scene.side), colours.ink)
    page.paste(colours.page, mask=_mask_without_lines(scene))
    for stroke in scene.strokes:
        if scene.arrows:
            to_tip = _distance_of_tip(scene, stroke)
            tip = _position_before_end(stroke.points, to_tip)
            base = _position_before_end(stroke.points, to_tip + ARROW_LENGTH)
            _paint_arrowhead(page, tip, base, colours.ink)
        if stroke.text:
            _stamp(page, stroke.text_at, colours.page, shape_mask("circle", stroke.text_radius))
            _stamp(page, stroke.text_at, colours.ink, text_mask(stroke.text, SMALL_TEXT_SIZE, _font_of(scene)))
    for mark, fill in zip(scene.marks, colours.fills, strict=True):
        _paint_node(page, scene, mark, fill, colours)
    return page


def _font_of(scene: Scene) -> str:
    return scene.look.font if scene.look else "sans"


def _distance_of_tip(scene: Scene, stroke: Stroke) -> float:
    """Return how far from the centre of its node an arrow meets that node's outline."""
    if scene.look is None:
        return scene.radius
    end = stroke.points[-1]
    mark = next(mark for mark in scene.marks if tuple(mark.at) == tuple(end))
    x, y = _position_before_end(stroke.points, scene.radius)
    return scene.radius * reach(scene.look.shape_of(mark), x - end[0], y - end[1])


def _mask_without_lines(scene: Scene) -> Image.Image:
    """Return the mask of the whole page but for the lines of the scene's edges."""
    pixels = np.full((scene.side, scene.side), OPAQUE, np.uint8)
    for stroke in scene.strokes:
        for start, end in pairwise(stroke.points):
            is_steep = abs(end[1] - start[1]) > abs(end[0] - start[0])
            if is_steep:
                _paint_shallow_segment(pixels.T, (start[1], start[0]), (end[1], end[0]))
            else:
                _paint_shallow_segment(pixels, (start[0], start[1]), (end[0], end[1]))
    return Image.fromarray(pixels)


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
    pixels[rows, columns] = np.minimum(pixels[rows, columns], (uncovered * OPAQUE).astype(np.uint8))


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


def _paint_arrowhead(page: Image.Image, tip: _Position, base: _Position, colour: Colour) -> None:
    """Paint a triangle, given its tip and the middle of its base."""
    scale = ARROW_WIDTH / 2 / math.dist(tip, base)
    across_x = (base[1] - tip[1]) * scale
    across_y = (tip[0] - base[0]) * scale
    corners = (tip, (base[0] + across_x, base[1] + across_y), (base[0] - across_x, base[1] - across_y))

    left = round(tip[0]) - _ARROWHEAD_REACH
    top = round(tip[1]) - _ARROWHEAD_REACH
    mask_side = 2 * _ARROWHEAD_REACH * OVERSAMPLING
    half_pixel = OVERSAMPLING // 2
    in_mask = [(OVERSAMPLING * (x - left) + half_pixel, OVERSAMPLING * (y - top) + half_pixel) for x, y in corners]
    mask = Image.new("L", (mask_side, mask_side))
    ImageDraw.Draw(mask).polygon(in_mask, OPAQUE)
    page.paste(colour, (left, top), mask.reduce(OVERSAMPLING))


def _paint_node(page: Image.Image, scene: Scene, mark: Mark, fill: Colour, colours: Colours) -> None:
    """Paint a node's shape with its outline, and its text in it."""
    plain_shape = "square" if mark.is_job else "circle"
    shape = scene.look.shape_of(mark) if scene.look else plain_shape
    _stamp(page, mark.at, colours.ink, shape_mask(shape, scene.radius))
    _stamp(page, mark.at, fill, shape_mask(shape, scene.radius, _OUTLINE_WIDTH))
    x, y = mark.at
    for line, size, offset in zip(mark.lines, NODE_TEXT_SIZES, _TEXT_OFFSETS[len(mark.lines)], strict=False):
        _stamp(page, (x, y + offset), colours.text, text_mask(line, size, _font_of(scene)))


def _stamp(page: Image.Image, centre: Point, colour: Colour, mask: Image.Image) -> None:
    """Paint the shape of a mask in one colour, centred on a point."""
    page.paste(colour, (centre[0] - mask.width // 2, centre[1] - mask.height // 2), mask)


def _paint_panels(scenes: Sequence[Scene], captions: Sequence[str]) -> Image.Image:
    """Paint the scenes on one page, in a grid of framed panels, each under its caption."""
    pictures = [_paint_scene(scene) for scene in scenes]
    width = max(picture.width for picture in pictures) + 2 * _PANEL_PADDING
    height = width + _CAPTION_HEIGHT
    columns = min(_PANEL_COLUMNS, len(pictures))
    rows = math.ceil(len(pictures) / columns)
    colours = colours_of(scenes[0])
    frame_colour = colours.ink if scenes[0].look else _FRAME_GREY
    page = Image.new(colours.mode, (width * columns, height * rows), colours.page)
    for i, (picture, caption) in enumerate(zip(pictures, captions, strict=True)):
        row, column = divmod(i, columns)
        left = column * width
        top = row * height
        margin = (width - picture.width) // 2
        page.paste(picture, (left + margin, top + _CAPTION_HEIGHT + margin))
        frame = (left, top, left + width - 1, top + height - 1)
        ImageDraw.Draw(page).rectangle(frame, outline=frame_colour, width=_OUTLINE_WIDTH)
        caption_centre = (left + width // 2, top + _CAPTION_HEIGHT // 2 + _PANEL_PADDING)
        _stamp(page, caption_centre, colours.ink, text_mask(caption, _CAPTION_TEXT_SIZE))
    return page
