"""The geometric check of a picture, and the graph that it shows. It is written apart from the layout that it checks."""

import io
import json
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Any

from graphgauge.core.errors import ProofError
from graphgauge.core.graph import VECTOR, Graph
from graphgauge.core.scene import ARROW_LENGTH, Point, Scene, Stroke

# The least white space, in pixels, and the least angles, in degrees.
_BETWEEN_NODES = 16
_BESIDE_A_NODE = 12
_BESIDE_AN_ARROW = 4
_AROUND_A_WEIGHT = 5
_EDGE_IN_SIGHT = 24
_AT_A_NODE = 14
_BETWEEN_ARROWS = 18
_AT_A_CROSSING = 15

Faults = Iterator[str]


@lru_cache(maxsize=8)
def pictured_graph(stored: str, png: bytes) -> Graph:
    """From the text of the `graph` column, of which only the scene is read. Names are text."""
    scene = Scene.from_json(json.loads(stored)["picture"])
    name = {tuple(mark.at): mark.lines[0] for mark in scene.marks}
    if any(tuple(stroke.points[end]) not in name for stroke in scene.strokes for end in (0, -1)):
        raise ProofError("a line in the picture does not end at a node")
    if fault := next(faults(scene), None) or next(_unpainted(scene, png), None):
        raise ProofError(f"in the picture, {fault}")
    edges = [
        (name[tuple(points[0])], name[tuple(points[-1])], *([json.loads(text)] if text else []))
        for points, text, *_ in scene.strokes
    ]
    vectors = [json.loads(mark.lines[1]) for mark in scene.marks if mark.lines[1:]]
    return Graph(scene.arrows, list(name.values()), edges, {VECTOR: vectors} if vectors else {})


def faults(scene: Scene) -> Faults:
    for check in (_nodes, _edges, _angles, _crossings, _weights):
        yield from check(scene)


def _distance(point: Sequence[float], stroke: Stroke) -> float:
    nearest = math.inf
    for (x, y), (end_x, end_y) in pairwise(stroke.points):
        dx, dy, px, py = end_x - x, end_y - y, point[0] - x, point[1] - y
        along = min(1, max(0, (px * dx + py * dy) / (dx * dx + dy * dy or 1)))
        nearest = min(nearest, math.hypot(px - along * dx, py - along * dy))
    return nearest


def _is_inside(scene: Scene, point: Point, margin: int) -> bool:
    return margin <= min(point) and max(point) <= scene.side - margin


def _nodes(scene: Scene) -> Faults:
    yield from (f"node {m.lines[0]} is cut off" for m in scene.marks if not _is_inside(scene, m.at, scene.radius))
    for one, other in combinations(scene.marks, 2):
        if math.dist(one.at, other.at) < 2 * scene.radius + _BETWEEN_NODES:
            yield f"the nodes {one.lines[0]} and {other.lines[0]} nearly touch"


def _edges(scene: Scene) -> Faults:
    room = scene.radius + (ARROW_LENGTH + _BESIDE_AN_ARROW if scene.arrows else _BESIDE_A_NODE)
    for stroke in scene.strokes:
        ends, (xs, ys) = (stroke.points[0], stroke.points[-1]), zip(*stroke.points, strict=True)
        if math.dist(*ends) < 2 * (scene.radius + ARROW_LENGTH * scene.arrows) + _EDGE_IN_SIGHT:
            yield "an edge is too short to be seen"
        if not all(_is_inside(scene, point, 2) for point in stroke.points):
            yield "an edge is cut off"
        left, right, top, bottom = min(xs) - room, max(xs) + room, min(ys) - room, max(ys) + room
        for at, lines, _ in scene.marks:
            if left < at[0] < right and top < at[1] < bottom and at not in ends and _distance(at, stroke) < room:
                yield f"an edge passes too near to node {lines[0]}"


def _bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _angles(scene: Scene) -> Faults:
    """Opposite arcs are two edges too, so this keeps them apart."""
    bearings: dict[tuple[int, ...], list[float]] = {}
    for stroke in scene.strokes:
        for centre, *rest in (stroke.points, stroke.points[::-1]):
            outside = next((point for point in rest if math.dist(centre, point) > scene.radius), rest[-1])
            bearings.setdefault(tuple(centre), []).append(_bearing(centre, outside))
    for mark in scene.marks:
        around = sorted(bearings.get(tuple(mark.at), ()))
        gaps = (b - a for a, b in pairwise([*around, *(first + 360 for first in around[:1])]))
        if min(gaps, default=360) < (_BETWEEN_ARROWS if scene.arrows else _AT_A_NODE):
            yield f"two edges leave node {mark.lines[0]} in nearly one direction"


def _side_of(a: Point, b: Point, point: Point) -> int:
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def _crossings(scene: Scene) -> Faults:
    pieces = sorted((_bearing(a, b) % 180, a, b) for stroke in scene.strokes for a, b in pairwise(stroke.points))
    around = pieces + [(bearing + 180, a, b) for bearing, a, b in pieces]
    for at, (bearing, a, b) in enumerate(pieces):
        for other, c, d in around[at + 1 :]:
            if other - bearing >= _AT_A_CROSSING:
                break
            if _side_of(a, b, c) * _side_of(a, b, d) < 0 and _side_of(c, d, a) * _side_of(c, d, b) < 0:
                yield "two edges cross at too flat an angle"


def _weights(scene: Scene) -> Faults:
    labelled = [stroke for stroke in scene.strokes if stroke.text]
    for stroke in labelled:
        at, room = stroke.text_at, stroke.text_radius + _AROUND_A_WEIGHT
        if _distance(at, stroke) > 3 or not _is_inside(scene, at, stroke.text_radius):
            yield f"the weight {stroke.text} is not on its edge"
        if any(other is not stroke and _distance(at, other) < room for other in scene.strokes):
            yield f"the weight {stroke.text} could be that of another edge"
        if any(math.dist(at, mark.at) < room + scene.radius + ARROW_LENGTH * scene.arrows for mark in scene.marks):
            yield f"the weight {stroke.text} covers a node or an arrowhead"
        if any(o is not stroke and math.dist(at, o.text_at) < room + o.text_radius for o in labelled):
            yield f"the weight {stroke.text} touches another"


def _unpainted(scene: Scene, png: bytes) -> Faults:
    """Whether the pixels have ink wherever the scene has a name, a weight or a line."""
    from PIL import Image

    try:
        page = Image.open(io.BytesIO(png)).convert("L")
    except (OSError, SyntaxError, ValueError):
        yield "the file is no whole PNG"
        return

    def is_blank(point: Sequence[float], reach: int) -> bool:
        x, y = map(round, point)
        extremes: Any = page.crop((x - reach, y - reach, x + reach, y + reach)).getextrema()
        return bool(extremes[0] > 150)

    if page.size != (scene.side, scene.side):
        yield "the size is not that of the scene"
    yield from (f"node {mark.lines[0]} has no name" for mark in scene.marks if is_blank(mark.at, 12))
    for stroke in scene.strokes:
        middle = len(stroke.points) // 2
        centre = [(a + b) / 2 for a, b in zip(stroke.points[middle - 1], stroke.points[middle], strict=True)]
        if is_blank(stroke.text_at or centre, stroke.text_radius // 2 or 2):
            yield "an edge or its weight is not painted"
