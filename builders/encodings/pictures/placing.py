"""Place a graph's nodes: by stress, and then by pushing apart whatever is too close.

Only sums, products and square roots are used, and no BLAS, so that every machine gives the same places.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from graphgauge.core.partition import Partition
from graphgauge.core.rng import Rng

Floats = NDArray[np.float64]
Pairs = Sequence[tuple[int, int]]

_STRESS_ROUNDS = 25
_PUSH_ROUNDS = 120
# Pushes aim this far past the room that is needed, so that they end.
_OVERSHOOT = 1.2


class Room(NamedTuple):
    """What must be kept free, in pixels. `spread` is the distance between the unit vectors of two edges at a node."""

    side: int
    margin: int
    between_nodes: float
    along_edges: float
    beside_edges: float
    spread: float
    #: How far each edge bulges to both sides, as a share of its length.
    bulges: Sequence[float]


def place(n: int, pairs: Pairs, room: Room, rng: Rng) -> list[tuple[int, int]] | None:
    """None if this try leaves something too close."""
    points = _by_stress(n, _mixed(n, pairs, rng), rng)
    low, span = points.min(axis=0), np.ptp(points, axis=0)
    points = room.margin + (points - low) / np.maximum(span, 1e-9) * (room.side - 2 * room.margin)
    pusher = _Pusher(n, pairs, room)
    for _ in range(_PUSH_ROUNDS):
        if (moves := pusher.moves(points)) is None:
            return [(round(x), round(y)) for x, y in points.tolist()]
        points = np.clip(points + np.clip(moves, -20, 20), room.margin, room.side - room.margin)
    return None


def _mixed(n: int, pairs: Pairs, rng: Rng) -> Pairs:
    """With unseen links between the parts, so that nearness on the page does not tell what is connected."""
    parts, part = Partition(range(n)), list(range(n))
    for u, v in pairs:
        if parts.join(u, v):
            part = [part[u] if own == part[v] else own for own in part]
    if parts.count == 1:
        return pairs
    unseen = [(u, v) for u, v in (rng.sample(range(n), 2) for _ in range(n * 2 // 3)) if part[u] != part[v]]
    for u, v in unseen:
        parts.join(u, v)
    order = rng.shuffled(range(n))
    return [*pairs, *unseen, *((order[0], v) for v in order if parts.join(order[0], v))]


def _by_stress(n: int, pairs: Pairs, rng: Rng) -> Floats:
    hops = np.full((n, n), float(n))
    for u, v in pairs:
        hops[u, v] = hops[v, u] = 1
    np.fill_diagonal(hops, 0)
    for via in range(n):
        hops = np.minimum(hops, hops[:, via, None] + hops[via])
    weights = (1 - np.eye(n)) / np.maximum(hops * hops, 1)
    weights /= np.maximum(weights.sum(axis=1, keepdims=True), 1e-9)
    # The distances from two far nodes unfold the graph better than chance does.
    first = int(hops[rng.integer(0, n - 1)].argmax())
    second, third = int(hops[first].argmax()), rng.integer(0, n - 1)
    x, y = (start + np.array([rng.random() for _ in hops]) for start in (hops[first] - hops[second], hops[third]))
    pull = weights * hops
    for _ in range(_STRESS_ROUNDS):
        dx, dy = x[:, None] - x, y[:, None] - y
        push = pull / np.sqrt(dx * dx + dy * dy + 1e-9)
        x, y = (weights * x + push * dx).sum(axis=1), (weights * y + push * dy).sum(axis=1)
    return np.stack([x, y], axis=1)


def _lengths(vectors: Floats) -> Floats:
    return np.sqrt(vectors[..., 0] * vectors[..., 0] + vectors[..., 1] * vectors[..., 1] + 1e-9)


class _Pusher:
    def __init__(self, n: int, pairs: Pairs, room: Room) -> None:
        self.room, self.bulges = room, np.array(room.bulges)
        self.u, self.v = np.array(pairs, dtype=int).reshape(-1, 2).T
        self.apart = np.full((n, n), room.between_nodes) * (1 - np.eye(n))
        self.apart[self.u, self.v] = self.apart[self.v, self.u] = room.along_edges
        self.foreign = (np.arange(n)[:, None] != self.u) & (np.arange(n)[:, None] != self.v)
        ends: list[list[tuple[int, float]]] = [[] for _ in range(n)]
        for (u, v), bulge in zip(pairs, room.bulges, strict=True):
            ends[u].append((v, bulge))
            ends[v].append((u, bulge))
        # A bulge of b leaves its node at an angle of about 4 b.
        corners = [(at, a, b, 3.5 * (p + q)) for at in range(n) for (a, p), (b, q) in combinations(ends[at], 2)]
        self.corner, self.a, self.b = np.array([corner[:3] for corner in corners], dtype=int).reshape(-1, 3).T
        self.spread = room.spread + np.array([corner[3] for corner in corners])

    def moves(self, points: Floats) -> Floats | None:
        """None if nothing is too close."""
        moves = np.zeros_like(points)
        crowded = [push(points, moves) for push in (self._nodes, self._edges, self._corners)]
        return moves if any(crowded) else None

    def _nodes(self, points: Floats, moves: Floats) -> bool:
        gaps = points[:, None] - points
        far = _lengths(gaps)
        u, v = np.nonzero(far < self.apart)
        # The last term parts nodes that are in one place.
        away = (gaps[u, v] + 0.01 * np.sign(u - v)[:, None]) / (far[u, v, None] + 0.01)
        np.add.at(moves, u, away * (_OVERSHOOT * self.apart[u, v] - far[u, v])[:, None] / 2)
        return bool(len(u))

    def _edges(self, points: Floats, moves: Floats) -> bool:
        along, offsets = points[self.v] - points[self.u], points[:, None] - points[self.u]
        length = _lengths(along)
        share = np.clip((offsets[..., 0] * along[:, 0] + offsets[..., 1] * along[:, 1]) / (length * length), 0, 1)
        gaps = offsets - share[..., None] * along
        far, needed = _lengths(gaps), self.room.beside_edges + 4 * share * (1 - share) * self.bulges * length
        node, edge = np.nonzero((far < needed) & self.foreign)
        away = (gaps[node, edge] + 0.01) / (far[node, edge, None] + 0.01)
        push, at = away * (_OVERSHOOT * needed[node, edge] - far[node, edge])[:, None] * 0.6, share[node, edge, None]
        np.add.at(moves, node, push)
        np.add.at(moves, self.u[edge], -push * (1 - at))
        np.add.at(moves, self.v[edge], -push * at)
        return bool(len(node))

    def _corners(self, points: Floats, moves: Floats) -> bool:
        one, other = points[self.a] - points[self.corner], points[self.b] - points[self.corner]
        lengths = _lengths(one)[:, None], _lengths(other)[:, None]
        gaps = one / lengths[0] - other / lengths[1]
        (tight,) = np.nonzero((far := _lengths(gaps)) < self.spread)
        turn = gaps[tight] / far[tight, None] * (_OVERSHOOT * self.spread[tight] - far[tight])[:, None] * 0.4
        np.add.at(moves, self.a[tight], turn * lengths[0][tight])
        np.add.at(moves, self.b[tight], -turn * lengths[1][tight])
        np.add.at(moves, self.corner[tight], turn * (lengths[1][tight] - lengths[0][tight]) / 2)
        return bool(len(tight))
