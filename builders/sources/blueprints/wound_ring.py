"""A one-way ring of a few lanes, whose diameter lies between two nodes that repeated searches seldom lead to.

A sweep is a breadth-first search. The usual way to guess a diameter is to sweep from any node, then back from the
farthest one, and so on. On a ring the farthest node lies just behind the start, so sweeps stay near where they began.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint

_SHUFFLES_PER_NODE = 6
_SWEEPS = 4
# A start's luck if its sweeps find the diameter. It is 1 if they come near, and otherwise 0.
_LUCK_OF_A_HIT = 16
# What counts as near differs from graph to graph, so that no fixed sum mends a sweep. A larger ring has room for more.
_NODES_PER_EDGE_SHORT = 32
_MOST_EDGES_SHORT = 6
# A ring is given up if sweeps find its diameter from more starts than this. Each node is two starts, one each way.
_HITS_ALLOWED = 10
_NODES_PER_FURTHER_HIT = 16
# A larger ring has few lucky starts in any case, and a table of all its distances is costly.
_LARGEST_TO_IMPROVE = 512
_LARGEST_TO_CHECK = 1_024
# A small ring has few swaps to try, and in a large one each try costs more.
_TRIES_PER_NODE = 6
_TRIES_TIMES_NODES = 24_000
# At first a swap may be kept that raises the luck by this share, so that the search does not stick.
_FIRST_TOLERANCE = 0.5
_SWAPS_OFFERED = 20


class _Ring(NamedTuple):
    """The nodes are numbered round the ring. Each has an edge along its lane, and most have a chord too."""

    next_in_lane: list[int]
    #: For each node that has a chord, where it leads.
    chords: dict[int, int]
    #: How far round the ring a chord may lead. One of a negative length leads back.
    chord_lengths: range

    def allows(self, start: int, end: int) -> bool:
        """Tell whether a chord may lead from one node to another."""
        past_the_shortest = (end - start - self.chord_lengths.start) % len(self.next_in_lane)
        return past_the_shortest < len(self.chord_lengths) and end not in (start, self.next_in_lane[start])


@blueprint("wound_ring")
def wound_ring(rng: Rng, n: int) -> Drawn | None:
    """Draw one cycle that winds round a few times, with short chords, and swap chords until sweeps seldom succeed.

    The length of the chords differs from graph to graph, so no count tells the diameter.
    """
    ring = _random_ring(rng, n)
    if not all(ring.allows(start, end) for start, end in ring.chords.items()):
        return None
    if n <= _LARGEST_TO_IMPROVE:
        ring = _with_few_lucky_starts(rng, ring)
    if n <= _LARGEST_TO_CHECK:
        hits = np.sum(_luck(_distances(ring), near=0)) // _LUCK_OF_A_HIT
        if hits > _HITS_ALLOWED + n // _NODES_PER_FURTHER_HIT:
            return None
    return Drawn(Graph(True, range(n), [*enumerate(ring.next_in_lane), *ring.chords.items()]))


def _random_ring(rng: Rng, n: int) -> _Ring:
    """Draw a ring whose chords all have one length, and then shuffle their ends."""
    lanes = max(2, round(n**0.25 / 2))
    # Each lane ends where the next one starts.
    next_in_lane = [node + lanes if node + lanes < n else (node + 1) % lanes for node in range(n)]
    # Long chords all give much the same diameter, so the shorter of two lengths is taken.
    lengths = [length for length in range(1, 5 * lanes) if length != lanes]
    length = min(rng.choice(lengths), rng.choice(lengths))
    spread = rng.integer(lanes, 2 * lanes)
    chords = {node: (node + length) % n for node in _starts_of_chords(rng, next_in_lane)}
    ring = _Ring(next_in_lane, chords, range(length - spread, length + spread + 1))
    for _ in range(_SHUFFLES_PER_NODE * n):
        _swap_chords(rng, ring, rng.integer(0, n - 1))
    return ring


def _starts_of_chords(rng: Rng, next_in_lane: list[int]) -> list[int]:
    """Choose nodes all along the cycle. No long stretch is left bare, since it would show where the diameter starts."""
    longest_stretch = rng.integer(1, 3)
    starts = []
    node = 0
    bare_nodes_left = 0
    for _ in next_in_lane:
        if bare_nodes_left:
            bare_nodes_left -= 1
        else:
            starts.append(node)
            bare_nodes_left = rng.integer(0, longest_stretch)
        node = next_in_lane[node]
    return starts


def _swap_chords(rng: Rng, ring: _Ring, node: int) -> bool:
    """Swap the ends of a node's chord and of a nearby node's, if the ring allows it. Tell whether it does."""
    chords = ring.chords
    offset = rng.choice((-1, 1)) * rng.integer(1, len(ring.chord_lengths) // 2)
    other = (node + offset) % len(ring.next_in_lane)
    if node not in chords or other not in chords:
        return False
    if not (ring.allows(node, chords[other]) and ring.allows(other, chords[node])):
        return False
    chords[node], chords[other] = chords[other], chords[node]
    return True


def _with_few_lucky_starts(rng: Rng, ring: _Ring) -> _Ring:
    """Try swaps near the lucky starts, and keep those that leave the ring less lucky, or at first not much more so."""
    n = len(ring.next_in_lane)
    tries = min(_TRIES_PER_NODE * n, _TRIES_TIMES_NODES // n)
    near = rng.integer(0, min(n // _NODES_PER_EDGE_SHORT, _MOST_EDGES_SHORT))
    luck = _luck(_distances(ring), near)
    for tries_left in range(tries, 0, -1):
        changed = _with_a_swap_near(rng, ring, np.flatnonzero(luck).tolist())
        new_luck = _luck(_distances(changed), near)
        tolerance = _FIRST_TOLERANCE * rng.random() * tries_left / tries
        if new_luck.sum() <= luck.sum() * (1 + tolerance):
            ring = changed
            luck = new_luck
    return ring


def _with_a_swap_near(rng: Rng, ring: _Ring, nodes: list[int]) -> _Ring:
    """Return a copy with two chords swapped near one of the nodes, or unchanged if no such swap is soon found."""
    changed = ring._replace(chords=dict(ring.chords))
    reach = len(ring.chord_lengths)
    for _ in range(_SWAPS_OFFERED):
        node = (rng.choice(nodes) + rng.integer(-reach, reach)) % len(ring.next_in_lane)
        if _swap_chords(rng, changed, node):
            break
    return changed


def _distances(ring: _Ring) -> NDArray[np.int16]:
    """Return the distance from each node to each other. Paths mostly lead forward, so a few passes back settle it."""
    n = len(ring.next_in_lane)
    distances = np.full((n, n), n, dtype=np.int16)
    rows = list(distances)
    while True:
        before = distances.copy()
        for node in reversed(range(n)):
            onward = rows[ring.next_in_lane[node]]
            if node in ring.chords:
                onward = np.minimum(onward, rows[ring.chords[node]])
            np.add(onward, 1, out=rows[node])
            rows[node][node] = 0
        if np.array_equal(before, distances):
            return distances


def _luck(distances: NDArray[np.int16], near: int) -> NDArray[np.int64]:
    """Rate each node by how near to the diameter its sweeps can come, whichever way they begin and break ties."""
    found_along = distances.max(axis=1)
    found_against = distances.max(axis=0)
    diameter = found_along.max()
    starts, farthest_after = np.nonzero(distances == found_along[:, None])
    farthest_before, ends = np.nonzero(distances == found_against[None, :])
    for _ in range(_SWEEPS - 1):
        np.maximum.at(found_along, starts, found_against[farthest_after])
        np.maximum.at(found_against, ends, found_along[farthest_before])

    luck = np.zeros(len(distances), dtype=np.int64)
    for found in (found_along, found_against):
        luck[found == diameter] += _LUCK_OF_A_HIT
        luck[(diameter - near <= found) & (found < diameter)] += 1
    return luck
