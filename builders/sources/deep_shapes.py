"""Shapes in which the answer shows only after several steps of a search, or several rounds of PageRank."""

import math
from collections.abc import Sequence

from graphgauge.core.canvas import Canvas, Edges, Sketch
from graphgauge.core.rng import Rng
from graphgauge.core.roles import shape

from .levels import grow_levels, with_further_edges
from .shapes import two_parts

_LEAST_DEPTH = 6
_FEWEST_NODES = 8
# The nodes beside the component make room for an edge or, if directed, for one that leads into it and a cycle.
_FEWEST_OUTSIDE = 2
_FEWEST_OUTSIDE_IF_DIRECTED = 3
# The shares of the nodes that pass all their rank to one node, and to two.
_ONE_WAY_OUT = 0.5
_TWO_WAYS_OUT = 0.3


@shape("deep_component")
def deep_component(canvas: Canvas) -> Sketch:
    """Draw a graph in which the component of `node` reaches six edges away or more, and leaves other nodes out.

    If directed, some of those can be reached from the component, and others can reach it. Under ten nodes, it is only
    as deep as there is room for.
    """
    rng = canvas.rng
    if canvas.n < _FEWEST_NODES:
        return two_parts(canvas)
    fewest_outside = _FEWEST_OUTSIDE_IF_DIRECTED if canvas.directed else _FEWEST_OUTSIDE
    largest = canvas.n - max(fewest_outside, canvas.n // 4)
    smallest = min(largest, max(_LEAST_DEPTH + 1, canvas.n * 2 // 5))
    inside = range(rng.integer(smallest, largest))
    outside = range(len(inside), canvas.n)
    least_depth = max(_LEAST_DEPTH, math.isqrt(4 * len(inside)))
    depth = min(len(inside) - 1, rng.integer(least_depth, least_depth * 3 // 2))
    edges = _component(canvas, inside, depth)
    parts = [outside]
    if canvas.directed:
        cut = rng.integer(1, len(outside) - 1)
        upstream, downstream = parts = [outside[:cut], outside[cut:]]
        for _ in range(rng.integer(1, 1 + canvas.n // 8)):
            edges += [(rng.choice(upstream), rng.choice(inside)), (rng.choice(inside), rng.choice(downstream))]
    for part in parts:
        if len(part) > 1:
            edges += _component(canvas, part, rng.integer(1, min(len(part) - 1, depth)))
    return Sketch(edges, {"node": 0})


def _component(canvas: Canvas, nodes: Sequence[int], depth: int) -> Edges:
    """Draw edges by which these nodes all reach each other, and the farthest from the first is `depth` edges away."""
    rng = canvas.rng
    levels = grow_levels(rng, nodes, depth)
    edges = with_further_edges(rng, levels, canvas.degree, canvas.directed)
    if canvas.directed:
        spine = levels.spine
        edges.append((spine[-1], spine[0]))
        for level, its_nodes in enumerate(levels.nodes_at):
            edges += [(node, rng.choice(spine[: level + 2])) for node in its_nodes[1:]]
    return edges


@shape("few_ways_out")
def few_ways_out(canvas: Canvas) -> Sketch:
    """Draw a graph in which most nodes point to one or two others, so that rank keeps moving on in waves."""
    rng = canvas.rng
    # A dict serves as a set that keeps its order.
    edges: dict[tuple[int, int], None] = {}
    for u in range(canvas.n):
        for _ in range(_draw_ways_out(rng, canvas.degree)):
            v = rng.integer(0, canvas.n - 1)
            # Two nodes that point to each other would keep their rank between them, which is easy to see.
            if u != v and (v, u) not in edges:
                edges[u, v] = None
    return Sketch(list(edges))


def _draw_ways_out(rng: Rng, degree: float) -> int:
    roll = rng.random()
    if roll < _ONE_WAY_OUT:
        return 1
    return 2 if roll < _ONE_WAY_OUT + _TWO_WAYS_OUT else rng.integer(3, max(3, round(degree)))
