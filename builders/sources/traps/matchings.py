"""Bipartite graphs in which degrees do not tell the edges of a maximum matching from those that are in none."""

from itertools import cycle, pairwise
from typing import NamedTuple

from graphgauge.core.canvas import Canvas, Edges, Sketch
from graphgauge.core.roles import shape

from ..shapes import bipartite, crowded_bipartite
from .sections import sections

_FEWEST_NODES = 12
_NODES_IN_TWO_FULL_BLOCKS = 12
# In a smaller graph, spare spokes would take the room of the baits.
_FEWEST_NODES_WITH_A_CROWD = 20
_NODES_FOR_EACH_PAIR_OF_A_BAIT = 5
# With this many edges a node has more than the middle nodes of a bait, which have two.
_EDGES_OF_A_SPOKE = 3

#: How many edges to hubs each node along a bait has.
_Bait = tuple[int, ...]

# Where there is room for only one bait, it is one of these. In most, a node's two choices have about equal degrees.
_LONE_BAITS: list[_Bait] = [(1, 3, 3, 1), (1, 3, 2, 1), (1, 3, 2, 2), (1, 1, 1, 3), (1, 0, 0, 2), (2, 0, 0, 2)]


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
    """Draw a bipartite graph with baits, in which no matching covers either side if there are 20 nodes or more."""
    if canvas.n < _FEWEST_NODES:
        return crowded_bipartite(canvas)
    if canvas.n < _FEWEST_NODES_WITH_A_CROWD:
        return _baited(canvas, spare_pairs=0)
    return _baited(canvas, spare_pairs=canvas.rng.integer(1, canvas.n // _FEWEST_NODES))


def _baited(canvas: Canvas, spare_pairs: int) -> Sketch:
    """Draw two blocks with baits between them. Each block has `spare_pairs` spokes more than it has hubs.

    A maximum matching gives every hub a spoke. A bait is a path whose other edges lead to hubs, so it must be matched
    within itself, from its ends inwards. Whoever takes another of its edges needs an augmenting path.
    """
    rng = canvas.rng
    baits = _baits(canvas, spare_pairs)
    node = canvas.n - sum(map(len, baits))
    one, other = _two_blocks(canvas, node, spare_pairs)
    edges = _edges_of_block(canvas, one) + _edges_of_block(canvas, other)
    # Edges between hubs are in no maximum matching either. They catch those who start with the highest degrees.
    # Beside a lone bait they would give its right choice away, as the one of lower degree.
    for hub in one.hubs if len(baits) > 1 else ():
        edges += [(hub, v) for v in rng.sample(other.hubs, rng.rounded(max(0.5, canvas.degree / 2 - 1)))]
    side = [*one.hubs, *other.spokes]
    for bait in baits:
        path = range(node, node + len(bait))
        edges += pairwise(path)
        for here, block, count in zip(path, cycle([one, other]), bait):
            edges += [(here, hub) for hub in rng.sample(block.hubs, count)]
        side += path[1::2]
        node = path.stop
    other_side = sorted(set(range(canvas.n)).difference(side))
    return Sketch(edges, {"left": rng.choice([side, other_side])})


def _baits(canvas: Canvas, spare_pairs: int) -> list[_Bait]:
    """Draw baits that look alike and ask for opposite choices, so that no rule on degrees gets them all right.

    In a long one, the edge between the two nodes of least degree must be left. In a short one it must be taken.
    """
    rng = canvas.rng
    room = (canvas.n - _NODES_IN_TWO_FULL_BLOCKS) // 2 - spare_pairs
    pair_count = min(room, canvas.n // _NODES_FOR_EACH_PAIR_OF_A_BAIT)
    if pair_count < 3:
        return [rng.choice(_LONE_BAITS)]

    def several() -> int:
        return rng.integer(2, max(3, int(canvas.degree)))

    long_count = rng.integer(1, max(1, (pair_count - 1) // 2))
    long_baits = [(several(), 0, 0, several()) for _ in range(long_count)]
    short_baits = [rng.choice([(1, 1), (1, several()), (several(), 1)]) for _ in range(pair_count - 2 * long_count - 1)]
    return [*long_baits, (1, 1), *short_baits]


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
