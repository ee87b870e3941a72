"""Place a graph's nodes: start from a stress layout, and push apart whatever is too close.

Only sums, products and square roots are used, and no BLAS, so that every machine gives the same places.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from graphgauge.core.rng import Rng

from .stress import EPSILON, Floats, Pairs, stress_layout

_PUSH_ROUNDS = 120
# In one round, a node moves by at most this many pixels along each axis.
_LONGEST_MOVE = 20
# Pushes aim this far past the room that is needed, so that they end.
_OVERSHOOT = 1.2
# The share of the missing room that one push makes up.
_EDGE_PUSH = 0.6
_CORNER_PUSH = 0.4
# Gives a direction to the push between two things that are in one place.
_NUDGE = 0.01
# An edge with a bulge of b leaves its node at an angle of about this many times b.
_ANGLE_OF_BULGE = 3.5


class Spacing(NamedTuple):
    """The size of the page and the room that must be kept free on it, in pixels."""

    page_side: int
    #: From a node's centre to the border of the page.
    margin: int
    #: Between the centres of any two nodes.
    between_nodes: float
    #: Between the centres of two nodes that an edge joins.
    along_edges: float
    #: From a node's centre to an edge that does not end there.
    beside_edges: float
    #: Between two edges at a node, as the distance between their unit vectors.
    angle: float
    #: How far each edge bulges to both sides, as a share of its length.
    bulges: Sequence[float]


def place_nodes(n: int, pairs: Pairs, spacing: Spacing, rng: Rng) -> list[tuple[int, int]] | None:
    """Return the centre of each node in pixels, or None if this try leaves something too close."""
    points = scaled_to_page(stress_layout(n, pairs, rng), spacing)
    pusher = Pusher(n, pairs, spacing)
    for _ in range(_PUSH_ROUNDS):
        moves = pusher.moves(points)
        if moves is None:
            return [(round(x), round(y)) for x, y in points.tolist()]
        moved = points + np.clip(moves, -_LONGEST_MOVE, _LONGEST_MOVE)
        points = np.clip(moved, spacing.margin, spacing.page_side - spacing.margin)
    return None


def scaled_to_page(points: Floats, spacing: Spacing) -> Floats:
    """Stretch a layout along each axis so that it fills the page within the margins."""
    extent = np.maximum(np.ptp(points, axis=0), EPSILON)
    unit_square: Floats = (points - points.min(axis=0)) / extent
    return spacing.margin + unit_square * (spacing.page_side - 2 * spacing.margin)


def lengths(vectors: Floats) -> Floats:
    """Return the length of each vector (x, y). None is quite zero."""
    return np.sqrt(vectors[..., 0] * vectors[..., 0] + vectors[..., 1] * vectors[..., 1] + EPSILON)


class Corner(NamedTuple):
    """Two edges at one node, by their far ends, and the further angle that their bulges take up."""

    node: int
    one_end: int
    other_end: int
    extra_angle: float


def corners(n: int, pairs: Pairs, bulges: Sequence[float]) -> list[Corner]:
    """List every two edges that meet at a node."""
    edges_at: list[list[tuple[int, float]]] = [[] for _ in range(n)]
    for (u, v), bulge in zip(pairs, bulges, strict=True):
        edges_at[u].append((v, bulge))
        edges_at[v].append((u, bulge))
    found = []
    for node in range(n):
        for (one_end, one_bulge), (other_end, other_bulge) in combinations(edges_at[node], 2):
            found.append(Corner(node, one_end, other_end, _ANGLE_OF_BULGE * (one_bulge + other_bulge)))
    return found


class Pusher:
    """Finds what is too close in a layout of one graph, and how the nodes should move to mend that."""

    def __init__(self, n: int, pairs: Pairs, spacing: Spacing) -> None:
        self._beside_edges = spacing.beside_edges
        self._bulges = np.array(spacing.bulges)
        self._starts, self._ends = np.array(pairs, dtype=int).reshape(-1, 2).T

        #: For each two nodes, how far apart they must be.
        self._least_distance = np.full((n, n), spacing.between_nodes) * (1 - np.eye(n))
        self._least_distance[self._starts, self._ends] = spacing.along_edges
        self._least_distance[self._ends, self._starts] = spacing.along_edges

        nodes = np.arange(n)[:, None]
        #: For each node and edge, whether the node is neither of the edge's ends.
        self._is_off_edge = (nodes != self._starts) & (nodes != self._ends)

        found = corners(n, pairs, spacing.bulges)
        self._corner_nodes = np.array([corner.node for corner in found], dtype=int)
        self._one_ends = np.array([corner.one_end for corner in found], dtype=int)
        self._other_ends = np.array([corner.other_end for corner in found], dtype=int)
        self._least_angle = spacing.angle + np.array([corner.extra_angle for corner in found])

    def moves(self, points: Floats) -> Floats | None:
        """Return how each node should move to make room, or None if nothing is too close."""
        moves = np.zeros_like(points)
        pushes = self._part_nodes(points, moves)
        pushes += self._part_nodes_from_edges(points, moves)
        pushes += self._widen_corners(points, moves)
        return moves if pushes else None

    def _part_nodes(self, points: Floats, moves: Floats) -> int:
        """Add to `moves` a push for each node that is too near to another, and return the number of pushes."""
        gaps = points[:, None] - points
        distances = lengths(gaps)
        u, v = np.nonzero(distances < self._least_distance)
        direction = (gaps[u, v] + _NUDGE * np.sign(u - v)[:, None]) / (distances[u, v, None] + _NUDGE)
        missing = _OVERSHOOT * self._least_distance[u, v] - distances[u, v]
        np.add.at(moves, u, direction * missing[:, None] / 2)
        return len(u)

    def _part_nodes_from_edges(self, points: Floats, moves: Floats) -> int:
        """Add to `moves` a push for each node that is too near to an edge, and return the number of pushes."""
        along = points[self._ends] - points[self._starts]
        length = lengths(along)
        offsets = points[:, None] - points[self._starts]
        # For each node and edge, where the edge's nearest point is: from 0 at its start to 1 at its end.
        share = np.clip((offsets[..., 0] * along[:, 0] + offsets[..., 1] * along[:, 1]) / (length * length), 0, 1)
        gaps = offsets - share[..., None] * along
        distances = lengths(gaps)
        needed = self._beside_edges + 4 * share * (1 - share) * self._bulges * length

        node, edge = np.nonzero((distances < needed) & self._is_off_edge)
        direction = (gaps[node, edge] + _NUDGE) / (distances[node, edge, None] + _NUDGE)
        missing = _OVERSHOOT * needed[node, edge] - distances[node, edge]
        push = direction * missing[:, None] * _EDGE_PUSH
        np.add.at(moves, node, push)
        # The edge gives way too, most of all at its nearer end.
        nearest = share[node, edge, None]
        np.add.at(moves, self._starts[edge], -push * (1 - nearest))
        np.add.at(moves, self._ends[edge], -push * nearest)
        return len(node)

    def _widen_corners(self, points: Floats, moves: Floats) -> int:
        """Add to `moves` a push for each two edges that meet at too small an angle, and return the number of pushes."""
        one = points[self._one_ends] - points[self._corner_nodes]
        other = points[self._other_ends] - points[self._corner_nodes]
        one_length = lengths(one)[:, None]
        other_length = lengths(other)[:, None]
        gaps = one / one_length - other / other_length
        angles = lengths(gaps)

        (narrow,) = np.nonzero(angles < self._least_angle)
        missing = _OVERSHOOT * self._least_angle[narrow] - angles[narrow]
        turn = gaps[narrow] / angles[narrow, None] * missing[:, None] * _CORNER_PUSH
        np.add.at(moves, self._one_ends[narrow], turn * one_length[narrow])
        np.add.at(moves, self._other_ends[narrow], -turn * other_length[narrow])
        np.add.at(moves, self._corner_nodes[narrow], turn * (other_length[narrow] - one_length[narrow]) / 2)
        return len(narrow)
