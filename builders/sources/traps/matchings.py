"""Bipartite graphs in which the most tempting edge is in no maximum matching."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from graphgauge.core.canvas import Canvas, Edges, Sketch
from graphgauge.core.roles import shape

from ..shapes import bipartite, crowded_bipartite
from .sections import sections

_FEWEST_NODES = 12
_NODES_IN_A_BAIT = 4
_NODES_FOR_EACH_BAIT = 6
# With this many edges a node has more than the middle nodes of a bait, which have two.
_EDGES_OF_A_SPOKE = 3


class _Block(NamedTuple):
    """Hubs on one side, and at least as many spokes on the other. A spoke's edges all lead to these hubs."""

    hubs: range
    spokes: range


@shape("baited_bipartite")
def baited_bipartite(canvas: Canvas) -> Sketch:
    """Draw a bipartite graph with baits, in which a matching covers the smaller side. `left` is one side."""
    if canvas.n < _FEWEST_NODES:
        return bipartite(canvas)
    return _baited(canvas, spare_pairs=0)


@shape("baited_crowded_bipartite")
def baited_crowded_bipartite(canvas: Canvas) -> Sketch:
    """Draw a bipartite graph with baits, in which no matching covers either side if there are 14 nodes or more."""
    if canvas.n < _FEWEST_NODES:
        return crowded_bipartite(canvas)
    if canvas.n < _FEWEST_NODES + 2:
        return _baited(canvas, spare_pairs=0)
    return _baited(canvas, spare_pairs=canvas.rng.integer(1, canvas.n // _FEWEST_NODES))


def _baited(canvas: Canvas, spare_pairs: int) -> Sketch:
    """Draw two blocks with baits between them. Each block has `spare_pairs` spokes more than it has hubs.

    A maximum matching gives every hub a spoke. A bait is a path a-b-c-d whose ends have edges to hubs only, so it must
    be matched as a-b and c-d. Yet b and c have the fewest edges, and whoever takes b-c needs an augmenting path.
    """
    rng = canvas.rng
    bait_count = max(1, (canvas.n - _FEWEST_NODES) // _NODES_FOR_EACH_BAIT)
    first_bait = canvas.n - bait_count * _NODES_IN_A_BAIT
    one, other = _two_blocks(canvas, first_bait, spare_pairs)
    edges = _edges_of_block(canvas, one) + _edges_of_block(canvas, other)
    # Edges between hubs are baits too, for those who do not look at degrees.
    for hub in one.hubs:
        edges += [(hub, v) for v in rng.sample(other.hubs, rng.rounded(max(0, canvas.degree - 3) / 2))]
    side = [*one.hubs, *other.spokes]
    for first in range(first_bait, canvas.n, _NODES_IN_A_BAIT):
        a, b, c, d = range(first, first + _NODES_IN_A_BAIT)
        edges += pairwise([a, b, c, d])
        edges += _edges_to_hubs(canvas, a, one.hubs) + _edges_to_hubs(canvas, d, other.hubs)
        side += [b, d]
    other_side = sorted(set(range(canvas.n)).difference(side))
    return Sketch(edges, {"left": rng.choice([side, other_side])})


def _two_blocks(canvas: Canvas, count: int, spare_pairs: int) -> tuple[_Block, _Block]:
    """Deal the nodes 0 to count-1 out to two blocks. If the count is odd, the second gets one spoke more."""
    hub_count = count // 2 - spare_pairs
    least = min(_EDGES_OF_A_SPOKE, hub_count // 2)
    hubs, other_hubs = sections(canvas.rng, hub_count, [least, least])
    boundary = hub_count + len(hubs) + spare_pairs
    return _Block(hubs, range(hub_count, boundary)), _Block(other_hubs, range(boundary, count))


def _edges_of_block(canvas: Canvas, block: _Block) -> Edges:
    """Join each spoke to three hubs in a row, so that every hub can be matched, and to more as the mean degree asks."""
    hubs = block.hubs
    edges: Edges = []
    for at, spoke in enumerate(block.spokes):
        edges += [(spoke, hubs[(at + step) % len(hubs)]) for step in range(_EDGES_OF_A_SPOKE)]
        more = canvas.rng.rounded(max(0, canvas.degree - _EDGES_OF_A_SPOKE))
        edges += [(spoke, canvas.rng.choice(hubs)) for _ in range(more)]
    return edges


def _edges_to_hubs(canvas: Canvas, end: int, hubs: Sequence[int]) -> Edges:
    """Join an end of a bait to two hubs or more."""
    count = canvas.rng.integer(2, max(2, int(canvas.degree)))
    return [(end, hub) for hub in canvas.rng.sample(hubs, count)]
