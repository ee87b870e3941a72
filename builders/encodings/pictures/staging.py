"""Turn a graph into a scene that can be read, or refuse it."""

import json
import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from graphgauge.core.errors import LimitError, QuestionError
from graphgauge.core.graph import SIDE, VECTOR, Graph
from graphgauge.core.json_values import to_json_text
from graphgauge.core.limits import PICTURE_EDGES, PICTURE_NODES, PICTURE_TRIES
from graphgauge.core.rng import Rng
from graphgauge.core.scene import ARROW_LENGTH, Mark, Point, Scene, Stroke

from .placing import Room, place

TEXT_SIZE = 20
SMALL_TEXT_SIZE = 17

_LARGEST_RADIUS = 60
_LONGEST_WEIGHT = 6
_BULGE = 0.11
_CURVE_PIECES = 10
_TEXT_PLACES = [0.5 + side * step / 25 for step in range(9) for side in (1, -1)][1:]
_SINE_OF_FLATTEST_CROSSING = 0.29


def scene_of(graph: Graph, tries: int | None = None) -> Scene:
    """A function of the graph alone, so no question about it shapes its picture."""
    return _scene(to_json_text(graph.to_json()), tries or PICTURE_TRIES.value)


@lru_cache(maxsize=64)
def _scene(stored: str, tries: int) -> Scene:
    graph = Graph.from_json(json.loads(stored))
    PICTURE_NODES.check(len(graph.nodes), "the number of nodes in a picture")
    PICTURE_EDGES.check(len(graph.edges), "the number of edges in a picture")
    for attempt in range(tries):
        if scene := _attempt(stored, attempt):
            return scene
    raise LimitError(
        f"the graph is too dense to draw: in each of {tries} layouts of its {len(graph.nodes)} nodes and "
        f"{len(graph.edges)} edges, something was too close to be read. Ask in text, or raise {PICTURE_TRIES.variable}."
    )


@lru_cache(maxsize=64)
def _attempt(stored: str, attempt: int) -> Scene | None:
    graph = Graph.from_json(json.loads(stored))
    number, texts = {node: at for at, node in enumerate(graph.nodes)}, _texts(graph)
    squares = [side == "job" for side in graph.node_attributes.get(SIDE, [None] * len(texts))]
    radius = _radius(texts, any(squares))
    arcs = {(number[edge[0]], number[edge[1]]): str(edge[2]) if graph.weighted else "" for edge in graph.edges}
    pairs = [(u, v) for u, v in arcs if u < v or (v, u) not in arcs]
    head, weight = ARROW_LENGTH * graph.directed, max(map(_text_radius, arcs.values()), default=0)
    crowd = math.sqrt(max(len(texts), len(arcs) * 0.7)) * (1 + (radius - 20) / 70 + (head + weight) / 130)
    room = Room(
        side=min(1400, round((230 + 112 * crowd) * (1 + min(attempt, 8) / 25) / 10) * 10),
        margin=radius + 14 + 12 * (len(pairs) < len(arcs)),
        between_nodes=2 * radius + 24,
        along_edges=2 * radius + 30 + 2 * (head + weight),
        beside_edges=radius + 15 + head * 0.7,
        spread=0.49 if graph.directed else 0.29,
        bulges=[_BULGE * ((v, u) in arcs) for u, v in pairs],
    )
    points = place(len(texts), pairs, room, Rng(stored, attempt))
    if points is None:
        return None
    lines = [_line(points[u], points[v], (v, u) in arcs) for u, v in arcs]
    inside = all(4 < value < room.side - 4 for line in lines for point in line for value in point)
    if not inside or _cross_flatly(lines):
        return None
    strokes = _with_texts(lines, list(arcs.values()), points, radius + head, room.side)
    marks = [Mark(*mark) for mark in zip(points, texts, squares, strict=True)]
    return None if strokes is None else Scene(room.side, radius, graph.directed, marks, strokes)


def _texts(graph: Graph) -> list[list[str]]:
    if any(edge[0] == edge[1] for edge in graph.edges):
        raise QuestionError("a picture does not show self-loops. Choose another encoding.")
    names = list(map(str, graph.nodes))
    if odd := [name for name in names if not (name.isascii() and name.isprintable() and name == name.strip())]:
        raise QuestionError(f"the picture's font cannot show the name {odd[0]!r}. Rename that node in ASCII.")
    if long := [edge[2] for edge in graph.edges if graph.weighted and len(str(edge[2])) > _LONGEST_WEIGHT]:
        raise QuestionError(f"the weight {long[0]} would hide its edge. Round it to {_LONGEST_WEIGHT} characters.")
    vectors = graph.node_attributes.get(VECTOR)
    return [[name, *([str(list(vectors[at]))] if vectors else [])] for at, name in enumerate(names)]


def _width(text: str, size: int) -> float:
    """A bound that holds for any sans-serif font, so that no scene depends on a font's version."""
    return size * sum(1 if c in "MWmw@%" else 0.76 if c.isupper() else 0.34 if c in " ,.[]" else 0.62 for c in text)


def _radius(texts: Sequence[Sequence[str]], squares: bool) -> int:
    reach = max(
        math.hypot(max(map(_width, lines, (TEXT_SIZE, SMALL_TEXT_SIZE))) / 2, 9 * len(lines)) for lines in texts
    )
    if (radius := max(20, math.ceil(reach) + 3 + 6 * squares)) > _LARGEST_RADIUS:
        raise QuestionError("a node's name or vector is too long for a picture. Shorten it to about 8 characters.")
    return radius


def _text_radius(text: str) -> int:
    return math.ceil(math.hypot(_width(text, SMALL_TEXT_SIZE) / 2, 10)) + 2 if text else 0


def _between(start: Point, end: Point, share: float, bulge: float = 0) -> tuple[int, int]:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    aside = 4 * share * (1 - share) * bulge
    return round(x + share * dx - aside * dy), round(y + share * dy + aside * dx)


def _line(start: Point, end: Point, bent: bool) -> list[Point]:
    """Opposite arcs each bend to their own right."""
    return (
        [_between(start, end, at / _CURVE_PIECES, _BULGE) for at in range(_CURVE_PIECES + 1)] if bent else [start, end]
    )


def _cross_flatly(lines: Sequence[Sequence[Point]]) -> bool:
    pieces = np.array([(*a, *b) for line in lines for a, b in pairwise(line)], dtype=np.int64).reshape(-1, 4)
    x, y, dx, dy = pieces[:, 0], pieces[:, 1], pieces[:, 2] - pieces[:, 0], pieces[:, 3] - pieces[:, 1]
    start = dx[:, None] * (y - y[:, None]) - dy[:, None] * (x - x[:, None])
    turn = dx[:, None] * dy - dy[:, None] * dx
    straddles, squares = start * (start + turn) < 0, dx * dx + dy * dy
    flat = turn * turn < _SINE_OF_FLATTEST_CROSSING * _SINE_OF_FLATTEST_CROSSING * squares[:, None] * squares
    return bool((straddles & straddles.T & flat).any())


def _with_texts(
    lines: Sequence[Sequence[Point]], texts: Sequence[str], nodes: Sequence[Point], keep_off: int, side: int
) -> list[Stroke] | None:
    """Each weight goes on its own line, as near to the middle as leaves it clear of all else."""
    if not any(texts):
        return [Stroke(line) for line in lines]
    pieces = np.array([(*a, *b, at) for at, line in enumerate(lines) for a, b in pairwise(line)], dtype=float)
    x, y, dx, dy = pieces[:, 0], pieces[:, 1], pieces[:, 2] - pieces[:, 0], pieces[:, 3] - pieces[:, 1]
    strokes: list[Stroke] = []
    taken = [(node, keep_off) for node in nodes]
    for at, (line, text) in enumerate(zip(lines, texts, strict=True)):
        radius = _text_radius(text)
        for share in _TEXT_PLACES:
            px, py = spot = _between(line[0], line[-1], share, _BULGE * (len(line) > 2))
            along = np.clip(((px - x) * dx + (py - y) * dy) / (dx * dx + dy * dy), 0, 1)
            ox, oy = px - x - along * dx, py - y - along * dy
            clear = ((ox * ox + oy * oy > (radius + 7) ** 2) | (pieces[:, 4] == at)).all()
            apart = all((px - a) ** 2 + (py - b) ** 2 > (radius + room + 7) ** 2 for (a, b), room in taken)
            if clear and apart and radius < min(spot) and max(spot) < side - radius:
                break
        else:
            return None
        taken.append((spot, radius))
        strokes.append(Stroke(line, text, spot, radius))
    return strokes
