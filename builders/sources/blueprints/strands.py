"""Blueprints made of a few long strands, so that only a long search tells whether an edge is on a cycle.

A strand is a path with short chords. It starts at an earlier node, and ends at another or on itself, as a lasso does.
Seen from close by, the stem of a lasso is just like its loop. A strand has about n to the power of 3/4 nodes.
"""

from itertools import pairwise

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint

Link = tuple[int, int]

_SHORTEST_STRAND = 3
_CHORDS_PER_NODE = 0.25
# A backward chord closes a short cycle. Stems need several, or removing nodes without an edge in would unravel them.
_ONE_WAY_CHORDS_PER_NODE = 0.4
_SHARE_OF_BACKWARD_CHORDS = 0.7
_CHORD_SPANS = (2, 3)
_SHARE_OF_LASSOS = 0.5
# The stem of a lasso takes between these shares of its nodes.
_STEM_SHARES = (0.3, 0.6)


@blueprint("loops_and_stems")
def loops_and_stems(rng: Rng, n: int) -> Drawn:
    """Draw strands without a leaf. The bridges are the edges of stems that no chord and no later strand leads past."""
    links = _tangle(rng, n, max(2, int(n**0.25)), _CHORDS_PER_NODE)
    edges = {(min(link), max(link)) for link in links}
    return Drawn(Graph(False, range(n), sorted(edges)))


@blueprint("one_way_loops_and_stems")
def one_way_loops_and_stems(rng: Rng, n: int) -> Drawn:
    """Draw strands that each run one way, with chords that run either way. Every node has an edge in and one out."""
    links = _tangle(rng, n, int(n**0.25) + 1, _ONE_WAY_CHORDS_PER_NODE)
    return Drawn(Graph(True, range(n), sorted(set(links))))


def _tangle(rng: Rng, n: int, strand_count: int, chords_per_node: float) -> list[Link]:
    """Draw a ring, and tie the other strands to it in turn. The last two are lassos, whose stems are on no cycle."""
    ring, *strands = _split_into_strands(rng, n, strand_count)
    links = [*pairwise(ring), (ring[-1], ring[0]), *_chords(rng, ring, chords_per_node)]
    for strand in strands:
        start, end = rng.sample(range(strand.start), 2)
        if strand in strands[-2:] or rng.random() < _SHARE_OF_LASSOS:
            end = _knot(rng, strand)
        added = [*pairwise([start, *strand, end]), *_chords(rng, strand, chords_per_node)]
        if rng.random() < 0.5:
            added = [(v, u) for u, v in added]
        links += added
    return links


def _split_into_strands(rng: Rng, n: int, count: int) -> list[range]:
    """Split the nodes into so many ranges of uneven lengths."""
    length = n / count
    play = min(length / 3, length - _SHORTEST_STRAND)
    # No boundary moves back, so that the first strand, which is the ring, is never short.
    boundaries = [round(i * length + rng.uniform(0, play)) for i in range(1, count)]
    return [range(start, stop) for start, stop in pairwise([0, *boundaries, n])]


def _knot(rng: Rng, strand: range) -> int:
    """Choose the node at which a lasso's stem ends and its loop begins."""
    stem = round(len(strand) * rng.uniform(*_STEM_SHARES))
    return strand[min(stem, len(strand) - _SHORTEST_STRAND)]


def _chords(rng: Rng, strand: range, per_node: float) -> list[Link]:
    """Draw short chords along a strand, each forwards or backwards."""
    chords = []
    for node in strand:
        ahead = node + rng.choice(_CHORD_SPANS)
        if ahead in strand and rng.random() < per_node:
            is_backward = rng.random() < _SHARE_OF_BACKWARD_CHORDS
            chords.append((ahead, node) if is_backward else (node, ahead))
    return chords
