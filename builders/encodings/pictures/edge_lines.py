"""The lines that show edges: their course, their crossings, and the places of their weights."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from graphgauge.core.scene import Point, Stroke

from .text_sizes import weight_radius

#: The points of an edge's line, which straight segments join.
Line = Sequence[Point]

#: How far the middle of a curved line is from the straight one, as a share of its length.
BULGE = 0.11

_CURVE_SEGMENTS = 10
_SINE_OF_FLATTEST_CROSSING = 0.29
# The free pixels around the disc of a weight.
_WEIGHT_CLEARANCE = 7
# Where a weight may go, as shares of its line: the middle, and then farther and farther out on either side.
_WEIGHT_PLACES = [0.5, *(0.5 + direction * step / 25 for step in range(1, 9) for direction in (1, -1))]


class Disc(NamedTuple):
    """A round part of the page that something takes up."""

    centre: Point
    radius: int


def edge_line(start: Point, end: Point, curved: bool) -> Line:
    """Return the points of an edge's line. A curved line bends to its own right, so two opposite edges stay apart."""
    if not curved:
        return [start, end]
    return [_point_along(start, end, step / _CURVE_SEGMENTS, BULGE) for step in range(_CURVE_SEGMENTS + 1)]


def _point_along(start: Point, end: Point, share: float, bulge: float) -> tuple[int, int]:
    """Return the pixel at this share of the way from start to end, on a parabola with this bulge."""
    x, y = start
    dx = end[0] - x
    dy = end[1] - y
    aside = 4 * share * (1 - share) * bulge
    return round(x + share * dx - aside * dy), round(y + share * dy + aside * dx)


class _Segments:
    """All the straight segments of some lines, as arrays. Each runs from (x, y) to (x + dx, y + dy)."""

    def __init__(self, lines: Sequence[Line]) -> None:
        rows = [(*start, *end, number) for number, line in enumerate(lines) for start, end in pairwise(line)]
        self.x, self.y, end_x, end_y, self.line_number = np.array(rows, dtype=np.int64).reshape(-1, 5).T
        self.dx = end_x - self.x
        self.dy = end_y - self.y
        self.squared_lengths = self.dx * self.dx + self.dy * self.dy

    def keep_off(self, disc: Disc, own_line: int) -> bool:
        """Tell whether every segment stays clear of a weight's disc, but for those of the weight's own line."""
        offset_x = disc.centre[0] - self.x
        offset_y = disc.centre[1] - self.y
        # Where each segment's nearest point is: from 0 at its start to 1 at its end.
        share = np.clip((offset_x * self.dx + offset_y * self.dy) / self.squared_lengths, 0, 1)
        gap_x = offset_x - share * self.dx
        gap_y = offset_y - share * self.dy
        is_clear = gap_x * gap_x + gap_y * gap_y > (disc.radius + _WEIGHT_CLEARANCE) ** 2
        return bool((is_clear | (self.line_number == own_line)).all())


def has_flat_crossing(lines: Sequence[Line], least_sine: float = _SINE_OF_FLATTEST_CROSSING) -> bool:
    """Tell whether two lines cross at so small an angle that a reader could take one for the other."""
    segments = _Segments(lines)
    x, y, dx, dy = segments.x, segments.y, segments.dx, segments.dy
    # For each two segments, cross products whose signs tell on which side of the first the second starts and ends.
    start_side = dx[:, None] * (y - y[:, None]) - dy[:, None] * (x - x[:, None])
    cross = dx[:, None] * dy - dy[:, None] * dx
    end_side = start_side + cross
    straddles = start_side * end_side < 0
    squared_sine = least_sine * least_sine
    is_flat = cross * cross < squared_sine * segments.squared_lengths[:, None] * segments.squared_lengths
    return bool((straddles & straddles.T & is_flat).any())


def strokes_with_weights(
    lines: Sequence[Line], weights: Sequence[str], nodes: Sequence[Disc], page_side: int
) -> list[Stroke] | None:
    """Put each weight on its line, as near to the middle as leaves it clear of all else. Return None if one cannot be.

    The weights of an unweighted graph are empty texts.
    """
    if not any(weights):
        return [Stroke(line) for line in lines]
    segments = _Segments(lines)
    taken = list(nodes)
    strokes = []
    for number, (line, weight) in enumerate(zip(lines, weights, strict=True)):
        radius = weight_radius(weight)
        is_curved = len(line) > 2
        bulge = BULGE if is_curved else 0
        for share in _WEIGHT_PLACES:
            disc = Disc(_point_along(line[0], line[-1], share, bulge), radius)
            if _is_on_page(disc, page_side) and _is_apart(disc, taken) and segments.keep_off(disc, number):
                break
        else:
            return None
        taken.append(disc)
        strokes.append(Stroke(line, weight, disc.centre, radius))
    return strokes


def stroke_between(start: Point, end: Point, like: Stroke, font: str) -> Stroke:
    """Return a stroke with other ends, which bends as `like` does and has its weight equally far along."""
    is_curved = len(like.points) > 2
    line = edge_line(start, end, is_curved)
    if not like.text:
        return Stroke(line)
    bulge = BULGE if is_curved else 0
    old_ends = like.points[0], like.points[-1]
    share = next(share for share in _WEIGHT_PLACES if _point_along(*old_ends, share, bulge) == tuple(like.text_at))
    return Stroke(line, like.text, _point_along(start, end, share, bulge), weight_radius(like.text, font))


def _is_on_page(disc: Disc, page_side: int) -> bool:
    """Tell whether all of a disc is on the page."""
    return disc.radius < min(disc.centre) and max(disc.centre) < page_side - disc.radius


def _is_apart(disc: Disc, others: Sequence[Disc]) -> bool:
    """Tell whether a weight's disc stays clear of all the other discs."""
    x, y = disc.centre
    for (other_x, other_y), other_radius in others:
        if (x - other_x) ** 2 + (y - other_y) ** 2 <= (disc.radius + other_radius + _WEIGHT_CLEARANCE) ** 2:
            return False
    return True
