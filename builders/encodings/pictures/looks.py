"""Give a scene a look: its arrangement, its nodes' shapes, its font and its colours.

Any graph that has a plain picture has every look. If no layout on the look's slots is legible, the plain one takes its
place. A shape or a font that needs more room gets it by a zoom of the whole page, which brings nothing closer.
"""

import math

from graphgauge.catalog.encoding_specs import LookSpec
from graphgauge.core.graph import Graph
from graphgauge.core.json_values import to_json_text
from graphgauge.core.rng import Rng
from graphgauge.core.scene import Look, Point, Scene, Stroke

from .edge_lines import has_flat_crossing, stroke_between
from .scenes import NODE_PADDING, SMALLEST_RADIUS, lay_out, lay_out_on_slots
from .shapes import INNER_RADIUS
from .text_sizes import node_text_radius, weight_radius

# Just above what the first proof allows. The layout itself keeps a margin, which a zoom may use up.
_SINE_OF_FLATTEST_CROSSING = 0.265


def lay_out_in_look(graph: Graph, encoding: str, spec: LookSpec) -> Scene:
    """Lay a graph out in an encoding's look. It refuses only a graph that has no plain picture."""
    on_slots = None if spec.arrangement == "stress" else lay_out_on_slots(graph, spec.arrangement)
    rng = Rng(to_json_text(graph.to_json()), "fills")
    look = Look(
        name=encoding,
        arrangement=spec.arrangement if on_slots else "stress",
        shape=spec.shape,
        job_shape="circle" if spec.shape == "square" else "square",
        font=spec.font,
        page=spec.page,
        ink=spec.ink,
        text=spec.text,
        fills=[rng.choice(spec.fills) for _ in graph.nodes],
    )
    return _with_room_for(look, on_slots or lay_out(graph))


def _with_room_for(look: Look, plain: Scene) -> Scene:
    """Return a scene in a look, zoomed by as much as its nodes or its weights grow."""
    text_radius = max(node_text_radius(mark.lines, look.font) for mark in plain.marks)
    inner_radius = max(SMALLEST_RADIUS, math.ceil(text_radius) + NODE_PADDING)
    radius = math.ceil(inner_radius / min(INNER_RADIUS[look.shape_of(mark)] for mark in plain.marks))
    growths = [weight_radius(stroke.text, look.font) / stroke.text_radius for stroke in plain.strokes if stroke.text]
    zoom = max(1, radius / plain.radius, *growths)

    strokes = [
        stroke_between(_zoomed(stroke.points[0], zoom), _zoomed(stroke.points[-1], zoom), like=stroke, font=look.font)
        for stroke in plain.strokes
    ]
    # Rounding to pixels turns the short segments of a curve, which may flatten a crossing. A whole zoom rounds nothing.
    if has_flat_crossing([stroke.points for stroke in strokes], _SINE_OF_FLATTEST_CROSSING):
        zoom = math.ceil(zoom)
        strokes = [_zoomed_point_by_point(stroke, zoom, look.font) for stroke in plain.strokes]
    marks = [mark._replace(at=_zoomed(mark.at, zoom)) for mark in plain.marks]
    return Scene(math.ceil(plain.side * zoom), radius, plain.arrows, marks, strokes, look)


def _zoomed(point: Point, zoom: float) -> Point:
    return tuple(round(coordinate * zoom) for coordinate in point)


def _zoomed_point_by_point(stroke: Stroke, zoom: float, font: str) -> Stroke:
    """Return a stroke with each of its points, and the place of its weight, zoomed."""
    points = [_zoomed(point, zoom) for point in stroke.points]
    return Stroke(points, stroke.text, _zoomed(stroke.text_at, zoom), weight_radius(stroke.text, font))
