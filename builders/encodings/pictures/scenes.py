"""Turn a graph into a scene that can be read, or refuse it. All lengths are in pixels."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

from graphgauge.core.errors import LimitError, QuestionError
from graphgauge.core.graph import SIDE, VECTOR, Graph
from graphgauge.core.json_values import to_json_text
from graphgauge.core.limits import PICTURE_EDGES, PICTURE_NODES, PICTURE_TRIES
from graphgauge.core.rng import Rng
from graphgauge.core.scene import ARROW_LENGTH, Mark, Scene

from .edge_lines import BULGE, Disc, Line, edge_line, has_flat_crossing, strokes_with_weights
from .placing import Spacing, place_nodes
from .slots import place_on_slots
from .stress import Pairs
from .text_sizes import node_text_radius, weight_radius

#: For each edge, by the indexes of its ends, the text of its weight. That is empty in an unweighted graph.
_Weights = Mapping[tuple[int, int], str]

_LONGEST_WEIGHT = 6

SMALLEST_RADIUS = 20
_LARGEST_RADIUS = 60
NODE_PADDING = 3
_FURTHER_PADDING_OF_SQUARES = 6

# The free room at the rim of a node: to the border, to any node, to a node that it is joined to, and to an edge.
_GAP_TO_BORDER = 14
_FURTHER_GAP_FOR_CURVES = 12
_GAP_TO_NODE = 24
_GAP_TO_NEIGHBOR = 30
_GAP_TO_EDGE = 15
_GAP_OF_LINE_TO_BORDER = 4
# The least angle between two edges at a node, in about radians. Arrowheads need more.
_ANGLE = 0.29
_ANGLE_WITH_ARROWS = 0.49

_LARGEST_PAGE = 1400
# Only so many failed attempts make the page larger.
_GROWING_ATTEMPTS = 8
_ATTEMPTS_ON_SLOTS = 9


def lay_out(graph: Graph, tries: int | None = None) -> Scene:
    """Lay a graph out as a legible scene, or raise a LimitError if none of so many layouts is legible.

    The scene is a function of the graph alone, so no question about the graph shapes its picture.
    """
    return _first_legible_scene(to_json_text(graph.to_json()), tries or PICTURE_TRIES.value)


def lay_out_on_slots(graph: Graph, arrangement: str) -> Scene | None:
    """Lay a graph out on a grid, rings or rows. Return None if none of a few such layouts is legible."""
    _check_size(graph)
    graph_json = to_json_text(graph.to_json())
    scenes = (_try_layout(graph_json, attempt, arrangement) for attempt in range(_ATTEMPTS_ON_SLOTS))
    return next(filter(None, scenes), None)


def _check_size(graph: Graph) -> None:
    """Raise a LimitError if a graph has too many nodes or edges for a picture."""
    PICTURE_NODES.check(len(graph.nodes), "the number of nodes in a picture")
    PICTURE_EDGES.check(len(graph.edges), "the number of edges in a picture")


@lru_cache(maxsize=64)
def _first_legible_scene(graph_json: str, tries: int) -> Scene:
    """Try one layout after another. The graph comes as JSON text, which is the key of the cache."""
    graph = Graph.from_json(json.loads(graph_json))
    _check_size(graph)
    for attempt in range(tries):
        if scene := _try_layout(graph_json, attempt):
            return scene
    raise LimitError(
        f"the graph is too dense to draw: in each of {tries} layouts of its {len(graph.nodes)} nodes and "
        f"{len(graph.edges)} edges, something was too close to be read. Ask in text, or raise {PICTURE_TRIES.variable}."
    )


@lru_cache(maxsize=64)
def _try_layout(graph_json: str, attempt: int, arrangement: str = "stress") -> Scene | None:
    """Return the graph's layout of this number, or None if something in it is too close to be read."""
    graph = Graph.from_json(json.loads(graph_json))
    _refuse_what_cannot_be_shown(graph)
    texts = _node_texts(graph)
    squares = _squares(graph)
    radius = _node_radius(texts, any(squares))
    weights = _weight_texts(graph)
    # Two opposite edges are one pair.
    pairs = [(u, v) for u, v in weights if u < v or (v, u) not in weights]
    arrow = ARROW_LENGTH if graph.directed else 0
    spacing = _spacing(len(graph.nodes), pairs, weights, radius, arrow, attempt)

    rng = Rng(graph_json, attempt)
    if arrangement == "stress":
        centres = place_nodes(len(graph.nodes), pairs, spacing, rng)
    else:
        centres = place_on_slots(arrangement, len(graph.nodes), pairs, spacing, rng, attempt)
    if centres is None:
        return None
    lines = [edge_line(centres[u], centres[v], curved=(v, u) in weights) for u, v in weights]
    if not _stay_on_page(lines, spacing.page_side) or has_flat_crossing(lines):
        return None
    nodes_with_arrowheads = [Disc(centre, radius + arrow) for centre in centres]
    strokes = strokes_with_weights(lines, list(weights.values()), nodes_with_arrowheads, spacing.page_side)
    if strokes is None:
        return None
    marks = [Mark(centre, text, square) for centre, text, square in zip(centres, texts, squares, strict=True)]
    return Scene(spacing.page_side, radius, graph.directed, marks, strokes)


def _refuse_what_cannot_be_shown(graph: Graph) -> None:
    """Raise a QuestionError for a self-loop, a name that the font lacks, or a weight that is too long."""
    if any(u == v for u, v, *_ in graph.edges):
        raise QuestionError("a picture does not show self-loops. Choose another encoding.")
    for name in map(str, graph.nodes):
        if not (name.isascii() and name.isprintable() and name == name.strip()):
            raise QuestionError(f"the picture's font cannot show the name {name!r}. Rename that node in ASCII.")
    if graph.weighted:
        for _, _, weight in graph.edges:
            if len(str(weight)) > _LONGEST_WEIGHT:
                raise QuestionError(
                    f"the weight {weight} would hide its edge. Round it to {_LONGEST_WEIGHT} characters."
                )


def _node_texts(graph: Graph) -> list[list[str]]:
    """Return the lines of text in each node: its name, and then any vector."""
    vectors = graph.node_attributes.get(VECTOR)
    if not vectors:
        return [[str(node)] for node in graph.nodes]
    return [[str(node), str(list(vectors[i]))] for i, node in enumerate(graph.nodes)]


def _squares(graph: Graph) -> list[bool]:
    """Tell for each node whether it is drawn as a square, as the jobs of a matching are."""
    if SIDE not in graph.node_attributes:
        return [False] * len(graph.nodes)
    return [side == "job" for side in graph.node_attributes[SIDE]]


def _weight_texts(graph: Graph) -> _Weights:
    """Return the text on each edge, by the indexes of its ends."""
    index = {node: i for i, node in enumerate(graph.nodes)}
    if not graph.weighted:
        return {(index[u], index[v]): "" for u, v in graph.edges}
    return {(index[u], index[v]): str(weight) for u, v, weight in graph.edges}


def _node_radius(texts: Sequence[Sequence[str]], has_squares: bool) -> int:
    """Return the one radius of all the nodes, which holds the longest text. Refuse a text that is too long."""
    radius = math.ceil(max(map(node_text_radius, texts))) + NODE_PADDING
    if has_squares:
        radius += _FURTHER_PADDING_OF_SQUARES
    if radius > _LARGEST_RADIUS:
        raise QuestionError("a node's name or vector is too long for a picture. Shorten it to about 8 characters.")
    return max(SMALLEST_RADIUS, radius)


def _spacing(n: int, pairs: Pairs, weights: _Weights, radius: int, arrow: int, attempt: int) -> Spacing:
    """Return the room that nodes of this radius need, with arrowheads of the length `arrow` and with the weights."""
    # What an edge carries takes up this much of each half of it.
    carried = arrow + max(map(weight_radius, weights.values()), default=0)
    margin = radius + _GAP_TO_BORDER
    has_curves = len(pairs) < len(weights)
    if has_curves:
        margin += _FURTHER_GAP_FOR_CURVES
    return Spacing(
        page_side=_page_side(n, len(weights), radius, carried, attempt),
        margin=margin,
        between_nodes=2 * radius + _GAP_TO_NODE,
        along_edges=2 * radius + _GAP_TO_NEIGHBOR + 2 * carried,
        beside_edges=radius + _GAP_TO_EDGE + arrow * 0.7,
        angle=_ANGLE_WITH_ARROWS if arrow else _ANGLE,
        bulges=[BULGE if (v, u) in weights else 0.0 for u, v in pairs],
    )


def _page_side(node_count: int, edge_count: int, radius: int, carried: int, attempt: int) -> int:
    """Return the side of the square page, a multiple of 10, by a rule of thumb.

    The area grows with the number of nodes or edges, with the size of the nodes and of what the edges carry, and with
    each failed attempt.
    """
    nodes_in_a_row = math.sqrt(max(node_count, edge_count * 0.7))
    bulk = 1 + (radius - SMALLEST_RADIUS) / 70 + carried / 130
    growth = 1 + min(attempt, _GROWING_ATTEMPTS) / 25
    side = (230 + 112 * (nodes_in_a_row * bulk)) * growth
    return min(_LARGEST_PAGE, round(side / 10) * 10)


def _stay_on_page(lines: Sequence[Line], page_side: int) -> bool:
    """Tell whether every point of the lines is clear of the border of the page."""
    coordinates = (coordinate for line in lines for point in line for coordinate in point)
    return all(_GAP_OF_LINE_TO_BORDER < coordinate < page_side - _GAP_OF_LINE_TO_BORDER for coordinate in coordinates)
