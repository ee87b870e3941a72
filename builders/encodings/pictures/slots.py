"""Place a graph's nodes on fixed slots: a grid, rings or rows.

Each node starts on the free slot that is nearest to its place in a stress layout. Then a node that is too close to
something moves to the slot where it is in the fewest conflicts, until none is left.
"""

import math
from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray

from graphgauge.core.rng import Rng

from .placing import Pusher, Spacing, corners, lengths, scaled_to_page
from .stress import Floats, Pairs, stress_layout

Counts = NDArray[np.int64]

_MOVES_PER_NODE = 3
# After so many failed attempts there is one more ring, row or line of the grid.
_ATTEMPTS_PER_STEP = 3
_GRID_SLOTS_PER_NODE = 1.5
_MOST_NODES_ON_ONE_RING = 14
# Along a ring or a row, slots are this share of the page's inner width apart.
_SLOT_PITCH = 0.055
# In pixels of distance from its first place, what one conflict costs a slot. Chance adds up to half as much.
_COST_OF_A_CONFLICT = 600
_SERIES_TERMS = 40


def _grid(n: int, extra: int) -> Floats:
    """Return the crossings of a square grid."""
    lines = max(2, math.ceil(math.sqrt(n * _GRID_SLOTS_PER_NODE))) + extra
    return np.array([(x / (lines - 1), y / (lines - 1)) for x in range(lines) for y in range(lines)])


def _rows(n: int, extra: int) -> Floats:
    """Return places along a few horizontal lines."""
    rows = max(2, round(math.sqrt(n))) + extra
    columns = round(1 / _SLOT_PITCH)
    return np.array([(x / columns, y / (rows - 1)) for x in range(columns + 1) for y in range(rows)])


def _rings(n: int, extra: int) -> Floats:
    """Return places on a ring, or for a larger graph on several with one centre."""
    rings = (1 if n <= _MOST_NODES_ON_ONE_RING else 2) + extra
    slots = []
    for ring in range(1, rings + 1):
        radius = ring / rings / 2
        count = math.ceil(math.tau * radius / _SLOT_PITCH)
        for step in range(count):
            x, y = _on_unit_circle(math.tau * step / count)
            slots.append((0.5 + radius * x, 0.5 + radius * y))
    return np.array(slots)


def _on_unit_circle(angle: float) -> tuple[float, float]:
    """Return the cosine and the sine of an angle from their series, since libraries differ in the last digit."""
    x = y = term_y = 0.0
    term_x = 1.0
    for power in range(1, _SERIES_TERMS):
        x += term_x
        y += term_y
        term_x, term_y = -term_y * angle / power, term_x * angle / power
    return x, y


#: Each gives slots in the unit square, for so many nodes and with so many more rings, rows or lines than usual.
SLOTS: Mapping[str, Callable[[int, int], Floats]] = {"grid": _grid, "rings": _rings, "rows": _rows}


def place_on_slots(
    arrangement: str, n: int, pairs: Pairs, spacing: Spacing, rng: Rng, attempt: int
) -> list[tuple[int, int]] | None:
    """Return the centre of each node in pixels, or None if this try leaves something too close."""
    in_unit_square = SLOTS[arrangement](n, attempt // _ATTEMPTS_PER_STEP)
    slots = np.rint(spacing.margin + in_unit_square * (spacing.page_side - 2 * spacing.margin))
    first_places = scaled_to_page(stress_layout(n, pairs, rng), spacing)
    points = _on_nearest_slots(first_places, slots)
    pusher = Pusher(n, pairs, spacing)
    conflicts = _Conflicts(n, pairs, spacing)
    for _ in range(_MOVES_PER_NODE * n + 1):
        pushes = pusher.moves(points)
        if pushes is None:
            return [(round(x), round(y)) for x, y in points.tolist()]
        node = rng.choice(np.flatnonzero(pushes.any(axis=1)).tolist() or range(n))
        luck = np.array([rng.random() for _ in slots]) / 2
        costs = _COST_OF_A_CONFLICT * (conflicts.on_each(slots, node, points) + luck * luck)
        points[node] = slots[(costs + lengths(slots - first_places[node])).argmin()]
    return None


def _on_nearest_slots(places: Floats, slots: Floats) -> Floats:
    """Give each node in turn the free slot that is nearest to its place."""
    distances = lengths(places[:, None] - slots)
    chosen = []
    for to_slots in distances:
        chosen.append(int(to_slots.argmin()))
        distances[:, chosen[-1]] = np.inf
    return slots[chosen]


class _Conflicts:
    """Counts, for one node on each slot, the things that `Pusher` would find too close."""

    def __init__(self, n: int, pairs: Pairs, spacing: Spacing) -> None:
        self._spacing = spacing
        self._nodes = np.arange(n)
        self._pairs = np.array(pairs, dtype=int).reshape(-1, 2)
        self._bulges = np.array(spacing.bulges)
        found = corners(n, pairs, spacing.bulges)
        self._corners = np.array([corner[:3] for corner in found], dtype=int).reshape(-1, 3)
        self._least_angles = spacing.angle + np.array([corner.extra_angle for corner in found])

    def on_each(self, slots: Floats, node: int, points: Floats) -> Counts:
        """Return how many conflicts a node would have on each slot, while the others stay at their points."""
        # One layout for each slot.
        layouts = np.repeat(points[None], len(slots), axis=0)
        layouts[:, node] = slots
        is_own = (self._pairs == node).any(axis=1)
        own_pairs = self._pairs[is_own]

        least = np.where(np.isin(self._nodes, own_pairs), self._spacing.along_edges, self._spacing.between_nodes)
        near_nodes = (lengths(slots[:, None] - points) < least) & (self._nodes != node)

        starts, ends = self._pairs[~is_own].T
        near_other_edges = self._too_near(slots[:, None], points[starts], points[ends], self._bulges[~is_own])

        starts, ends = own_pairs.T
        on_own_edges = self._too_near(
            points, layouts[:, starts, None], layouts[:, ends, None], self._bulges[is_own, None]
        )
        on_own_edges &= (self._nodes != starts[:, None]) & (self._nodes != ends[:, None])

        counts: Counts = near_nodes.sum(axis=1) + near_other_edges.sum(axis=1) + on_own_edges.sum(axis=(1, 2))
        return counts + self._narrow_corners(node, layouts)

    def _too_near(self, points: Floats, starts: Floats, ends: Floats, bulges: Floats) -> NDArray[np.bool_]:
        """Tell whether points are too near to edges. The arrays are broadcast against each other."""
        along = ends - starts
        length = lengths(along)
        offsets = points - starts
        share = np.clip((offsets[..., 0] * along[..., 0] + offsets[..., 1] * along[..., 1]) / (length * length), 0, 1)
        needed = self._spacing.beside_edges + 4 * share * (1 - share) * bulges * length
        return lengths(offsets - share[..., None] * along) < needed

    def _narrow_corners(self, node: int, layouts: Floats) -> Counts:
        """Count in each layout the pairs of edges that meet at too small an angle, of those that involve a node."""
        involved = (self._corners == node).any(axis=1)
        at, one_end, other_end = self._corners[involved].T
        one = layouts[:, one_end] - layouts[:, at]
        other = layouts[:, other_end] - layouts[:, at]
        angles = lengths(one / lengths(one)[..., None] - other / lengths(other)[..., None])
        counts: Counts = (angles < self._least_angles[involved]).sum(axis=1)
        return counts
