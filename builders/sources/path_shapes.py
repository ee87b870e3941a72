"""Twins for whether there is a path: each end lies in a part of its own, and in one twin the two parts are joined."""

from itertools import pairwise

from graphgauge.core.canvas import Canvas, Edges, Sketch
from graphgauge.core.roles import shape

from .levels import switched
from .shapes import two_parts
from .twin_shapes import Twins

# The way from each end to where its part is joined to the other has so many nodes, or more.
_SHORTEST_WAY = 4
# The two parts are equally large until each has so many nodes.
_ROOMY_PART = 8
# A part goes on for so many nodes beyond the joint before it gets any pockets.
_SHORTEST_TAIL = 2
_SIZES_OF_A_POCKET = (2, 2, 3)
_DOORS_OF_A_POCKET = 2


@shape("long_path")
def long_path(canvas: Canvas) -> Sketch:
    """Draw a graph in which `target` is seven edges or more from `source`, with the degrees of a `broken_path`.

    An undirected graph of eight or nine nodes has room for only five or six.
    """
    return _path_twins(canvas).yes


@shape("broken_path")
def broken_path(canvas: Canvas) -> Sketch:
    """Draw a graph with no path from `source` to `target`, in which a search from either goes deep before it ends."""
    return _path_twins(canvas).no


def _path_twins(canvas: Canvas) -> Twins:
    """Draw a deep part round each end. In the twin, the two are joined far from both ends.

    A graph that is too small for that is left to chance.
    """
    rng = canvas.rng
    smallest_part = max(_SHORTEST_WAY, min(_ROOMY_PART, canvas.n // 2), canvas.n * 2 // 5)
    if canvas.n < 2 * smallest_part:
        parts = two_parts(canvas)
        return Twins(parts, parts)
    boundary = rng.integer(smallest_part, canvas.n - smallest_part)
    sources_part = range(boundary)
    targets_part = range(boundary, canvas.n)
    outward, leaving = _deep_part(canvas, sources_part)
    backward, (near, far) = _deep_part(canvas, targets_part)
    edges = outward + [(v, u) for u, v in backward]
    ends: dict[str, int | list[int]] = {"source": 0, "target": boundary}
    joined = switched(edges, leaving, (far, near))
    if not canvas.directed:
        return Twins(Sketch(joined, ends), Sketch(edges, ends))
    drawn = [(rng.choice(targets_part), rng.choice(sources_part)) for _ in range(rng.integer(1, canvas.n // 4))]
    wrong_way = [edge for edge in drawn if edge not in joined]
    return Twins(Sketch(joined + wrong_way, ends), Sketch(edges + wrong_way, ends))


def _deep_part(canvas: Canvas, nodes: range) -> tuple[Edges, tuple[int, int]]:
    """Draw a way from the first node with pockets beside it and a tail beyond it, and return the joint too.

    The joint is an edge from the end of the way, which the twin switches. The tail keeps a search going where there is
    no path, and the pockets mislead a walk.
    """
    rng = canvas.rng
    size = len(nodes)
    length = rng.integer(max(_SHORTEST_WAY, size // 4 + 1), max(_SHORTEST_WAY, size // 2))
    if size == length and not canvas.directed:
        length -= 1
    spare = size - length
    way = nodes[:length]
    spine = nodes[: length + min(spare, max(_SHORTEST_TAIL, spare * 2 // 5))]
    edges = list(pairwise(spine))
    edges += _pockets(canvas, nodes[len(spine) :], way)
    if not canvas.directed:
        return list(dict.fromkeys(edges)), (way[-1], spine[length])
    # An edge that leads back brings no node nearer. The joint is one, so the tail is a dead end in both twins.
    joint = (way[-1], rng.choice(way[:-1]))
    edges.append(joint)
    # The first node of the tail is a busy one, so that it looks like the way on.
    for first in spine[length : length + 1]:
        edges += [(first, node) for node in rng.sample(way, rng.integer(_SHORTEST_WAY - 1, _SHORTEST_WAY))]
    for _ in range(round(size * canvas.degree / 2) - len(edges)):
        place = rng.integer(1, len(spine) - 1)
        edges.append((spine[place], rng.choice(spine[:place])))
    return list(dict.fromkeys(edges)), joint


def _pockets(canvas: Canvas, nodes: range, way: range) -> Edges:
    """Group the nodes into small pockets, each of which is joined both ways to one node of the way, and to no other."""
    rng = canvas.rng
    edges: Edges = []
    while nodes:
        pocket = nodes[: rng.choice(_SIZES_OF_A_POCKET)]
        nodes = nodes[len(pocket) :]
        door = rng.choice(way[1:])
        entries = rng.sample(pocket, _DOORS_OF_A_POCKET)
        edges += [*pairwise(pocket), *((door, node) for node in entries)]
        if canvas.directed:
            edges += [(door, pocket[0]), (pocket[-1], door)]
    return edges
