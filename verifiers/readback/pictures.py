"""Read back the graph that a picture shows, once its geometry and its pixels are checked."""

import io
import json
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from graphgauge.core.errors import ProofError
from graphgauge.core.graph import VECTOR, Graph
from graphgauge.core.scene import Scene, Stroke

from .legibility import geometry_faults

if TYPE_CHECKING:
    from PIL import Image

#: From 0 for black to 255 for white.
_LIGHTEST_INK = 150
# How far from its centre each of these must have some ink, in pixels.
_REACH_OF_A_NAME = 12
_REACH_OF_A_LINE = 2


@lru_cache(maxsize=32)
def pictured_graph(stored: str, png: bytes) -> Graph:
    """Return the graph that a row's picture shows, with names as text. Raise ProofError if it is not legible.

    `stored` is the text of the row's `graph` column, of which only the scene is read.
    """
    scene = Scene.from_json(json.loads(stored)["picture"])
    name_at = {tuple(mark.at): mark.lines[0] for mark in scene.marks}
    for stroke in scene.strokes:
        if tuple(stroke.points[0]) not in name_at or tuple(stroke.points[-1]) not in name_at:
            raise ProofError("a line in the picture does not end at a node")
    if fault := next(geometry_faults(scene), None) or next(_paint_faults(scene, png), None):
        raise ProofError(f"in the picture, {fault}")
    edges = [_edge_of(stroke, name_at) for stroke in scene.strokes]
    # A node's second line of text is its vector.
    vectors = [json.loads(mark.lines[1]) for mark in scene.marks if len(mark.lines) > 1]
    return Graph(scene.arrows, list(name_at.values()), edges, {VECTOR: vectors} if vectors else {})


def _edge_of(stroke: Stroke, name_at: Mapping[tuple[int, ...], str]) -> tuple[str, str] | tuple[str, str, float]:
    """Return the names of the nodes at a line's two ends, and then any weight that is written on it."""
    source = name_at[tuple(stroke.points[0])]
    target = name_at[tuple(stroke.points[-1])]
    if stroke.text:
        return source, target, json.loads(stroke.text)
    return source, target


def _paint_faults(scene: Scene, png: bytes) -> Iterator[str]:
    """Yield a message for each way in which the PNG does not show the scene."""
    from PIL import Image

    from .looks import look_faults

    try:
        page = Image.open(io.BytesIO(png))
        page.load()
    except (OSError, SyntaxError, ValueError):
        yield "the file is no whole PNG"
        return
    if page.size != (scene.side, scene.side):
        yield "the size is not that of the scene"
    yield from look_faults(scene, scene.look, page) if scene.look else _missing_ink(scene, page.convert("L"))


def _missing_ink(scene: Scene, page: "Image.Image") -> Iterator[str]:
    """Yield a message for each name, weight or line of a plain scene where a grey page has no ink."""

    def is_blank(point: Sequence[float], reach: int) -> bool:
        x, y = map(round, point)
        darkest, _ = page.crop((x - reach, y - reach, x + reach, y + reach)).getextrema()
        # Pillow gives a pair for each band only if there are several, and this image is grey.
        assert not isinstance(darkest, tuple)
        return darkest > _LIGHTEST_INK

    for mark in scene.marks:
        if is_blank(mark.at, _REACH_OF_A_NAME):
            yield f"node {mark.lines[0]} has no name"
    for stroke in scene.strokes:
        centre = stroke.text_at or stroke.middle
        reach = stroke.text_radius // 2 or _REACH_OF_A_LINE
        if is_blank(centre, reach):
            yield "an edge or its weight is not painted"
