"""Long one-way rings, each in a strong component of its own, with many short side paths on and between them."""

from collections.abc import Iterator
from itertools import cycle, pairwise

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint
from .layers import band_width

Pair = tuple[int, int]

_CHORDS_PER_NODE = 0.5
_SMALLEST_RING = 2
_SHARE_ON_SIDE_PATHS = 0.45
# A small graph needs all its nodes to make the rings long.
_MOST_NODES_WITHOUT_SIDE_PATHS = 48
_LONGEST_SIDE_PATH = 5
# A side path has so many ways in for each of its nodes, and as many ways out.
_LINKS_PER_NODE = 1.5


@blueprint("one_way_rings")
def one_way_rings(rng: Rng, n: int) -> Drawn:
    """Ask about a ring that one ring leads into, and that leads into another.

    So a search along the edges finds too much, and so does one against them. Many nodes lie on side paths, of
    which some return to the ring and belong to its component. No node can be ruled out as a dead end.
    """
    on_rings = n - round(_SHARE_ON_SIDE_PATHS * max(0, n - _MOST_NODES_WITHOUT_SIDE_PATHS))
    asked_size = max(3, round(on_rings * rng.uniform(0.32, 0.39)))
    earlier_size = max(_SMALLEST_RING, round(on_rings * rng.uniform(0.08, 0.14)))
    ends = [0, earlier_size, earlier_size + asked_size, on_rings]
    earlier, asked, later = (range(start, end) for start, end in pairwise(ends))

    edges = {(rng.choice(earlier), rng.choice(asked)), (rng.choice(asked), rng.choice(later))}
    for ring in (earlier, asked, later):
        edges |= _ring_with_chords(rng, ring, longest_chord=round(band_width(len(ring))))
    rings_joined = [(later, later), (asked, later), (asked, asked), (earlier, asked), (later, later), (asked, asked)]
    for path, (left, entered) in zip(_side_paths(rng, range(later.stop, n)), cycle(rings_joined)):
        edges |= _edges_of_a_side_path(rng, path, left, entered)
    return Drawn(Graph(True, range(n), sorted(edges)), {"node": rng.choice(asked)})


def _ring_with_chords(rng: Rng, ring: range, longest_chord: int) -> set[Pair]:
    """Draw a cycle through the nodes, with short chords that skip a few of them or lead a few back."""
    edges = set(pairwise([*ring, ring[0]]))
    for place in rng.sample(range(len(ring)), rng.rounded(_CHORDS_PER_NODE * len(ring))):
        skip = rng.choice((-1, 1)) * rng.integer(2, max(2, longest_chord))
        edges.add((ring[place], ring[(place + skip) % len(ring)]))
    return {(u, v) for u, v in edges if u != v}


def _side_paths(rng: Rng, nodes: range) -> Iterator[range]:
    """Split the nodes into short runs."""
    while nodes:
        length = rng.integer(1, _LONGEST_SIDE_PATH)
        yield nodes[:length]
        nodes = nodes[length:]


def _edges_of_a_side_path(rng: Rng, path: range, left: range, entered: range) -> set[Pair]:
    """Lead a path from one short stretch of a ring to one of another, or to the stretch just before on the same."""
    stretch = round(band_width(len(left)))
    start = rng.integer(0, len(left) - 1)
    end = start - stretch if entered == left else rng.integer(0, len(entered) - 1)
    tails = [left[(start + step) % len(left)] for step in range(stretch)]
    heads = [entered[(end + step) % len(entered)] for step in range(stretch)]

    edges = set(pairwise([rng.choice(tails), *path, rng.choice(heads)]))
    for _ in range(rng.rounded(_LINKS_PER_NODE * len(path)) - 1):
        edges.add((rng.choice(tails), rng.choice(path)))
        edges.add((rng.choice(path), rng.choice(heads)))
    return edges
