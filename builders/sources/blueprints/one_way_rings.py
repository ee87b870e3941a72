"""Long one-way rings, each of them a strong component, with edges between them that never lead back."""

from itertools import accumulate, combinations, pairwise

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint
from .layers import band_width

_CHORDS_PER_NODE = 0.5
_CROSSINGS_PER_NODE = 0.08
_SMALLEST_RING = 2


@blueprint("one_way_rings")
def one_way_rings(rng: Rng, n: int) -> Drawn:
    """Ask about a ring that one smaller ring leads into, and that leads into a larger one.

    So a search along the edges finds too much, and so does one against them. Every node is on a cycle, and so none
    can be ruled out as a dead end.
    """
    asked_size = max(3, round(n * rng.uniform(0.34, 0.42)))
    later_size = asked_size + rng.integer(1, 1 + n // 12)
    earlier_size = max(_SMALLEST_RING, n - asked_size - later_size)
    ends = [0, *accumulate([earlier_size, asked_size]), n]
    rings = [range(start, end) for start, end in pairwise(ends)]

    edges: set[tuple[int, int]] = set()
    for ring in rings:
        edges |= _ring_with_chords(rng, ring, longest_chord=round(band_width(len(ring))))
    for earlier, later in combinations(rings, 2):
        for _ in range(1 + rng.rounded(_CROSSINGS_PER_NODE * n)):
            edges.add((rng.choice(earlier), rng.choice(later)))
    return Drawn(Graph(True, range(n), sorted(edges)), {"node": rng.choice(rings[1])})


def _ring_with_chords(rng: Rng, ring: range, longest_chord: int) -> set[tuple[int, int]]:
    """Draw a cycle through the nodes, with short chords that skip a few of them or lead a few back."""
    edges = set(pairwise([*ring, ring[0]]))
    for place in rng.sample(range(len(ring)), rng.rounded(_CHORDS_PER_NODE * len(ring))):
        skip = rng.choice((-1, 1)) * rng.integer(2, max(2, longest_chord))
        edges.add((ring[place], ring[(place + skip) % len(ring)]))
    return {(u, v) for u, v in edges if u != v}
