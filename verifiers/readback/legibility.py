"""Check the geometry of a picture: nothing is cut off, and nothing is so close to another thing that it could mislead.

It is written apart from the layout that it checks.
"""

import math
from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from graphgauge.core.scene import ARROW_LENGTH, Point, Scene, Stroke

# The least white space, in pixels.
_BETWEEN_NODES = 16
_BESIDE_A_NODE = 12
_BESIDE_AN_ARROW = 4
_AROUND_A_WEIGHT = 5
_BETWEEN_EDGE_AND_BORDER = 2
# Other lengths, in pixels.
_SHORTEST_VISIBLE_EDGE = 24
_FURTHEST_WEIGHT_FROM_ITS_EDGE = 3
# The least angles, in degrees.
_ANGLE_BETWEEN_LINES = 14
_ANGLE_BETWEEN_ARROWS = 18
_ANGLE_OF_A_CROSSING = 15

_HALF_TURN = 180
_FULL_TURN = 360


class _Segment(NamedTuple):
    """Holds one straight part of an edge, and its slope in degrees."""

    slope: float
    start: Point
    end: Point


def geometry_faults(scene: Scene) -> Iterator[str]:
    """Yield a message for each thing in a scene that would make its picture hard to read."""
    yield from _node_faults(scene)
    yield from _edge_faults(scene)
    yield from _angle_faults(scene)
    yield from _crossing_faults(scene)
    yield from _weight_faults(scene)


def _node_faults(scene: Scene) -> Iterator[str]:
    """Yield a message for each node that is cut off, and each pair that nearly touch."""
    for mark in scene.marks:
        if not _is_inside(scene, mark.at, margin=scene.radius):
            yield f"node {mark.lines[0]} is cut off"
    for one, other in combinations(scene.marks, 2):
        if math.dist(one.at, other.at) < 2 * scene.radius + _BETWEEN_NODES:
            yield f"the nodes {one.lines[0]} and {other.lines[0]} nearly touch"


def _edge_faults(scene: Scene) -> Iterator[str]:
    """Yield a message for each edge that is too short, is cut off, or passes a node too closely."""
    gap = ARROW_LENGTH + _BESIDE_AN_ARROW if scene.arrows else _BESIDE_A_NODE
    clearance = scene.radius + gap
    shortest = 2 * _radius_with_arrowheads(scene) + _SHORTEST_VISIBLE_EDGE
    for stroke in scene.strokes:
        ends = (stroke.points[0], stroke.points[-1])
        if math.dist(*ends) < shortest:
            yield "an edge is too short to be seen"
        if not all(_is_inside(scene, point, _BETWEEN_EDGE_AND_BORDER) for point in stroke.points):
            yield "an edge is cut off"
        # Only a node inside this box can be near, and that is far quicker to test.
        xs, ys = zip(*stroke.points, strict=True)
        left = min(xs) - clearance
        right = max(xs) + clearance
        top = min(ys) - clearance
        bottom = max(ys) + clearance
        for mark in scene.marks:
            x, y = mark.at
            if left < x < right and top < y < bottom:
                if mark.at not in ends and _distance_to_edge(mark.at, stroke) < clearance:
                    yield f"an edge passes too near to node {mark.lines[0]}"


def _angle_faults(scene: Scene) -> Iterator[str]:
    """Yield a message for each node that two edges leave in nearly one direction. Opposite arcs are two edges too."""
    least_angle = _ANGLE_BETWEEN_ARROWS if scene.arrows else _ANGLE_BETWEEN_LINES
    bearings_by_centre = _bearings_of_edges(scene)
    for mark in scene.marks:
        bearings = sorted(bearings_by_centre.get(tuple(mark.at), ()))
        if bearings:
            bearings.append(bearings[0] + _FULL_TURN)
        if any(later - earlier < least_angle for earlier, later in pairwise(bearings)):
            yield f"two edges leave node {mark.lines[0]} in nearly one direction"


def _bearings_of_edges(scene: Scene) -> dict[tuple[int, ...], list[float]]:
    """Return, for the centre of each node, the directions in which its edges leave it."""
    bearings: dict[tuple[int, ...], list[float]] = {}
    for stroke in scene.strokes:
        for centre, *rest in (stroke.points, stroke.points[::-1]):
            first_outside = next((point for point in rest if math.dist(centre, point) > scene.radius), rest[-1])
            bearings.setdefault(tuple(centre), []).append(_bearing(centre, first_outside))
    return bearings


def _crossing_faults(scene: Scene) -> Iterator[str]:
    """Yield a message for each two edges that cross at too flat an angle."""
    segments = sorted(
        _Segment(_bearing(start, end) % _HALF_TURN, start, end)
        for stroke in scene.strokes
        for start, end in pairwise(stroke.points)
    )
    # A slope of 179 degrees is close to one of 1, so the segments come round a second time.
    twice_round = segments + [_Segment(slope + _HALF_TURN, start, end) for slope, start, end in segments]
    for at, (slope, a, b) in enumerate(segments):
        for other_slope, c, d in twice_round[at + 1 :]:
            if other_slope - slope >= _ANGLE_OF_A_CROSSING:
                break
            if _line_separates(a, b, c, d) and _line_separates(c, d, a, b):
                yield "two edges cross at too flat an angle"


def _weight_faults(scene: Scene) -> Iterator[str]:
    """Yield a message for each weight that is off its edge, or too near another edge, a node or another weight."""
    weighted = [stroke for stroke in scene.strokes if stroke.text]
    node_radius = _radius_with_arrowheads(scene)
    for stroke in weighted:
        centre = stroke.text_at
        clearance = stroke.text_radius + _AROUND_A_WEIGHT
        is_near_its_edge = _distance_to_edge(centre, stroke) <= _FURTHEST_WEIGHT_FROM_ITS_EDGE
        if not is_near_its_edge or not _is_inside(scene, centre, margin=stroke.text_radius):
            yield f"the weight {stroke.text} is not on its edge"
        if any(_distance_to_edge(centre, other) < clearance for other in scene.strokes if other is not stroke):
            yield f"the weight {stroke.text} could be that of another edge"
        if any(math.dist(centre, mark.at) < clearance + node_radius for mark in scene.marks):
            yield f"the weight {stroke.text} covers a node or an arrowhead"
        others = (other for other in weighted if other is not stroke)
        if any(math.dist(centre, other.text_at) < clearance + other.text_radius for other in others):
            yield f"the weight {stroke.text} touches another"


def _radius_with_arrowheads(scene: Scene) -> int:
    """Return how far a node reaches from its centre, with the arrowheads that may stand round it."""
    return scene.radius + ARROW_LENGTH if scene.arrows else scene.radius


def _is_inside(scene: Scene, point: Point, margin: int) -> bool:
    """Tell whether a point is at least this far inside the picture's border."""
    return margin <= min(point) and max(point) <= scene.side - margin


def _distance_to_edge(point: Point, stroke: Stroke) -> float:
    """Return the distance from a point to the nearest point of an edge."""
    nearest = math.inf
    for (x, y), (end_x, end_y) in pairwise(stroke.points):
        # The segment and the point, both from the segment's start.
        dx = end_x - x
        dy = end_y - y
        px = point[0] - x
        py = point[1] - y
        squared_length = dx * dx + dy * dy or 1
        share_along = min(1, max(0, (px * dx + py * dy) / squared_length))
        nearest = min(nearest, math.hypot(px - share_along * dx, py - share_along * dy))
    return nearest


def _bearing(start: Point, end: Point) -> float:
    """Return the direction from one point to another, in degrees."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _line_separates(a: Point, b: Point, one: Point, other: Point) -> bool:
    """Tell whether two points lie on opposite sides of the line through `a` and `b`."""
    dx = b[0] - a[0]
    dy = b[1] - a[1]
    side_of_one = dx * (one[1] - a[1]) - dy * (one[0] - a[0])
    side_of_other = dx * (other[1] - a[1]) - dy * (other[0] - a[0])
    return side_of_one * side_of_other < 0
