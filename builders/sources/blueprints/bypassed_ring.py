"""A one-way ring with bypasses, whose diameter lies within one small fork that repeated searches do not lead to.

A sweep is a breadth-first search. The usual way to guess a diameter is to sweep from any node, then back from the
farthest one, and so on. On a ring the farthest node lies just behind the start, so sweeps stay near where they began,
and find only how long a lap is from there.

A bypass is an edge that skips a lane, so a lap that starts in the lane is longer. A fork is a node that leads to a few
middle nodes, which join again at once. From one middle node to another is one edge more than from a node to the one
before it. Forks are everywhere, but the lane with the longest lap has just one, and that one holds the diameter.
Sweeps from outside it stop at the lane's ends, or at another lane or fork.
"""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint

_SMALLEST_FORK = 4
_FORK_LENGTH = 3
_LONGEST_RUN = 3
# Every other lane is at least this much lower than the one that holds the diameter.
_LEAD = 2
# These three spread out how far sweeps fall short. Near the innermost lane it is one edge, so that lane is kept short.
_NODES_BESIDE_THE_FORK = (0, 0, 0, 0, 0, 0, 0, 0, 1, 2)
_HEIGHTS_OF_AN_END = (1, 1, 2)
_CHANCE_OF_A_FORK = 0.55
# A lane is put in a further lane only if it has less than a share of the nodes, which is drawn from this range.
_SHARES_TO_NEST = (0.125, 0.2)
# The longest run has about the square root of the nodes, times a number from this range.
_BAIT_FACTORS = (0.6, 1.4)
# Wider forks keep the lap of a large ring short, and so its diameter quick to prove.
_NODES_PER_SQUARED_WIDTH = 10
_MOST_EXTRA_WIDTH = 12
_EXTRA_WIDTH_IN_A_SPACER = 4
# A tiny ring has no room for other pieces, so only the width of its forks can vary its diameter.
_FEWEST_FOR_NARROW_FORKS = 24
_MOST_WITHOUT_SLACK = 64


class _Piece(NamedTuple):
    """A part of the ring. It is entered at node 0 and left from its last node."""

    size: int
    edges: list[tuple[int, int]]
    #: The number of nodes on the shortest way through it.
    length: int
    #: How much farther apart two of its nodes can be than a node and the one before it, were both on every lap.
    height: int


class _Style(NamedTuple):
    """What differs from graph to graph, so that no count tells the diameter."""

    widest_fork: int
    #: How many nodes an outer lane may have at each end, beyond those that it needs.
    slack: int
    #: The chance that the next piece of a stretch is a lane with a bypass.
    lane_chance: float
    #: The chance that any other piece is one wide fork.
    wide_chance: float
    #: The chance that a run of nodes has an edge back to its start.
    loop_chance: float


@blueprint("bypassed_ring")
def bypassed_ring(rng: Rng, n: int) -> Drawn | None:
    """Draw a fork in a lane within lanes, and close the ring with forks and lanes that are all lower."""
    style = _style(rng, n)
    peak = _innermost_lane(rng, style)
    largest_to_nest = n * rng.uniform(*_SHARES_TO_NEST)
    while peak.size < largest_to_nest:
        peak = _outer_lane(rng, style, peak)
    if peak.size >= n:
        return None
    spaced = _with_margins(rng, style, peak)
    if spaced.size > n or n < _FEWEST_FOR_NARROW_FORKS:
        # Too few nodes are left for another lane, so none needs keeping away.
        spaced = _joined([peak, _flat_stretch(rng, style, n - peak.size)])
    ring = _joined([spaced, _rest_of_the_ring(rng, style, n - spaced.size, peak.height - _LEAD, n)])
    return Drawn(Graph(True, range(n), [*ring.edges, (n - 1, 0)]))


def _style(rng: Rng, n: int) -> _Style:
    """Draw the style of a graph with so many nodes."""
    widest_fork = max(2, math.isqrt(n // _NODES_PER_SQUARED_WIDTH) - 1)
    if n < _FEWEST_FOR_NARROW_FORKS:
        widest_fork = rng.integer(2, n // 2 + 1)
    slack = max(0, math.isqrt(n) - math.isqrt(_MOST_WITHOUT_SLACK))
    return _Style(widest_fork, slack, lane_chance=rng.random(), wide_chance=rng.random(), loop_chance=rng.random())


def _innermost_lane(rng: Rng, style: _Style) -> _Piece:
    """Draw a bypassed lane with exactly one fork."""
    others = rng.choice(_NODES_BESIDE_THE_FORK)
    before = rng.integer(0, others)
    fork = _fork(rng.integer(2, style.widest_fork))
    return _bypassed(_joined([_run(rng, style, before), fork, _run(rng, style, others - before)]))


def _outer_lane(rng: Rng, style: _Style, peak: _Piece) -> _Piece:
    """Put a lane in a longer one. Sweeps from outside then stop at the longer one's ends, further from the truth."""
    before, after = (_lane_end(rng, style, peak) for _ in range(2))
    return _bypassed(_joined([*before, peak, *reversed(after)]))


def _lane_end(rng: Rng, style: _Style, peak: _Piece) -> list[_Piece]:
    """Draw what lies between the end of an outer lane and the lane within it, from the outside in.

    It is long enough that no sweep from outside sees the inner lane. It begins with a low lane of its own, so that
    sweeps that stop there fall short by varying amounts.
    """
    length = peak.height - 1 + rng.integer(0, min(style.slack, peak.height))
    end = _bypassed(_run(rng, style, rng.choice(_HEIGHTS_OF_AN_END)))
    return [end, _spacer(rng, style, max(end.height, length - end.length))]


def _rest_of_the_ring(rng: Rng, style: _Style, size: int, most_height: int, n: int) -> _Piece:
    """Draw a stretch with one long run. That is the thinnest part of the graph, where the diameter might be sought."""
    bait = _run(rng, style, min(size // 3, round(math.sqrt(n) * rng.uniform(*_BAIT_FACTORS))))
    before = _stretch(rng, style, rng.integer(0, size - bait.size), most_height)
    after = _stretch(rng, style, size - bait.size - before.size, most_height)
    return _joined([before, bait, after])


def _stretch(rng: Rng, style: _Style, size: int, most_height: int) -> _Piece:
    """Draw so many nodes as forks, runs and bypassed lanes, with none higher than `most_height`."""
    pieces = []
    while size:
        piece = _lane(rng, style, size, most_height) if rng.random() < style.lane_chance else None
        if piece is None:
            piece = _fork_or_run(rng, style, size)
        pieces.append(piece)
        size -= piece.size
    return _joined(pieces)


def _fork_or_run(rng: Rng, style: _Style, most_size: int) -> _Piece:
    """Draw a short flat stretch, or one fork that is wide, and so uses nodes up without lengthening the lap."""
    if most_size > _SMALLEST_FORK and rng.random() < style.wide_chance:
        return _fork(min(rng.integer(3, style.widest_fork + _MOST_EXTRA_WIDTH), most_size - 2))
    return _flat_stretch(rng, style, min(most_size, rng.integer(_SMALLEST_FORK, 3 * style.widest_fork)))


def _lane(rng: Rng, style: _Style, most_size: int, most_height: int) -> _Piece | None:
    """Draw a bypassed lane with its margins. Return None if it comes out too large or too high."""
    largest = min(most_height, (most_size - 2) // 2)
    if largest < 1:
        return None
    # The inside has under half of the nodes, so lanes nest only a few deep.
    inner_size = max(rng.integer(1, largest) for _ in range(2))
    lane = _bypassed(_stretch(rng, style, inner_size, most_height - inner_size))
    spaced = _with_margins(rng, style, lane)
    return spaced if spaced.size <= most_size and lane.height <= most_height else None


def _with_margins(rng: Rng, style: _Style, lane: _Piece) -> _Piece:
    """Keep other lanes away from a lane. Were two close, a path from one round to the other would gain by both."""
    before, after = (_spacer(rng, style, lane.height // 2) for _ in range(2))
    return _joined([before, lane, after])


def _spacer(rng: Rng, style: _Style, length: int) -> _Piece:
    """Draw forks and runs, so that the way through them has exactly so many nodes."""
    widest = style.widest_fork + round(_EXTRA_WIDTH_IN_A_SPACER * style.wide_chance**2)
    pieces = []
    while length:
        if length >= _FORK_LENGTH and rng.random() < _CHANCE_OF_A_FORK:
            pieces.append(_fork(rng.integer(2, widest)))
        else:
            pieces.append(_run(rng, style, rng.integer(1, min(length, _LONGEST_RUN))))
        length -= pieces[-1].length
    return _joined(pieces)


def _flat_stretch(rng: Rng, style: _Style, size: int) -> _Piece:
    """Draw so many nodes as forks, with short runs between them."""
    pieces = []
    while size >= _SMALLEST_FORK:
        spare = size - _SMALLEST_FORK
        run = _run(rng, style, min(rng.integer(0, _LONGEST_RUN), rng.integer(0, _LONGEST_RUN), spare))
        fork = _fork(min(rng.integer(2, style.widest_fork), 2 + spare - run.size))
        pieces += [run, fork]
        size -= run.size + fork.size
    return _joined([*pieces, _run(rng, style, size)])


def _run(rng: Rng, style: _Style, size: int) -> _Piece:
    """Draw a path, which may have an edge from its end back to its start."""
    edges = list(itertools.pairwise(range(size)))
    if size > 1 and rng.random() < style.loop_chance:
        edges.append((size - 1, 0))
    return _Piece(size, edges, length=size, height=0)


def _fork(width: int) -> _Piece:
    """Make a fork with so many middle nodes. Edges join them in pairs, so that a pair is far apart only one way."""
    last = width + 1
    edges = [edge for middle in range(1, last) for edge in ((0, middle), (middle, last))]
    edges += [(middle, middle + 1) for middle in range(1, width, 2)]
    return _Piece(last + 1, edges, length=_FORK_LENGTH, height=1)


def _bypassed(lane: _Piece) -> _Piece:
    """Put a node before a lane and a node after it, with an edge from the one to the other."""
    node = _Piece(1, [], length=1, height=0)
    whole = _joined([node, lane, node])
    return _Piece(whole.size, [*whole.edges, (0, whole.size - 1)], length=2, height=lane.length + lane.height)


def _joined(pieces: Sequence[_Piece]) -> _Piece:
    """Lead from each piece to the next."""
    size = 0
    edges = []
    for piece in pieces:
        if size and piece.size:
            edges.append((size - 1, size))
        edges += [(size + u, size + v) for u, v in piece.edges]
        size += piece.size
    length = sum(piece.length for piece in pieces)
    return _Piece(size, edges, length, height=max((piece.height for piece in pieces), default=0))
