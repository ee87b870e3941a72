"""Graphs of small clusters, some of which lie on long rings. From close by, an edge of a ring looks like any other."""

import math
from itertools import pairwise

from graphgauge.plugin import Canvas, Sketch, shape

from .sections import sections

Edges = list[tuple[int, int]]

_SHORTEST_RING = 6
_SMALLEST_CYCLE = 3
# Among the strong components there are so many rings or more, and one has at least so many nodes.
_FEWEST_RINGS = 3
_LONG_RING = 5
# How often a cluster is a single node, and how often it begins a ring if enough are left for one.
_SINGLE_NODES = 0.6
_RINGS = 0.4


@shape("rings_and_bridges")
def rings_and_bridges(canvas: Canvas) -> Sketch:
    """Draw clusters and rings of clusters, and join them in a tree by single edges, which are the bridges."""
    rng = canvas.rng
    parts, edges = _parts(canvas)
    for number, part in enumerate(parts[1:], 1):
        edges.append((rng.choice(rng.choice(parts[:number])), rng.choice(part)))
    return Sketch(edges)


@shape("rings_in_one_direction")
def rings_in_one_direction(canvas: Canvas) -> Sketch:
    """Draw rings with chords and single nodes, which are the strong components, with edges to each from earlier ones.

    Each ring has edges from the two rings before it, so that some stay joined whichever one is taken away.
    """
    rng = canvas.rng
    parts = rng.shuffled(_rings_and_single_nodes(canvas))
    rings = [part for part in parts if len(part) > 1]
    edges: Edges = []
    for number, ring in enumerate(rings):
        edges += pairwise([*ring, ring[0]])
        for _ in range(rng.integer(0, len(ring) // _SMALLEST_CYCLE)):
            u, v = rng.sample(ring, 2)
            edges.append((u, v))
        edges += [(rng.choice(earlier), rng.choice(ring)) for earlier in rings[max(0, number - 2) : number]]
    for number, part in enumerate(parts):
        if number > 0:
            edges.append((rng.choice(parts[rng.integer(0, number - 1)]), rng.choice(part)))
        if number < len(parts) - 1:
            edges.append((rng.choice(part), rng.choice(parts[rng.integer(number + 1, len(parts) - 1)])))
    return Sketch(edges)


def _rings_and_single_nodes(canvas: Canvas) -> list[range]:
    """Split the nodes into three rings or more, one of them long, and some single nodes, as far as there is room."""
    rng = canvas.rng
    n = canvas.n
    ring_count = max(_FEWEST_RINGS, rng.integer(n // 7, n // 5))
    sizes = [min(n, _LONG_RING)]
    while len(sizes) < ring_count and sum(sizes) + _SMALLEST_CYCLE <= n:
        sizes.append(_SMALLEST_CYCLE)
    single_nodes = rng.integer(0, (n - sum(sizes) + 1) // 2)
    return sections(rng, n, sizes + [1] * single_nodes, growing=range(len(sizes)))


def _parts(canvas: Canvas) -> tuple[list[range], Edges]:
    """Split the nodes into rings and lone clusters, and return those parts in random order, with their edges."""
    rng = canvas.rng
    clusters = _clusters(canvas)
    edges: Edges = []
    for cluster in clusters:
        if len(cluster) > 1:
            edges += pairwise([*cluster, cluster[0]])
            edges += canvas.oriented(canvas.links(cluster[0], len(cluster)))
    parts: list[range] = []
    while clusters:
        length = 1
        if len(clusters) > _SHORTEST_RING and (not parts or rng.random() < _RINGS):
            length = rng.integer(_SHORTEST_RING, min(len(clusters) - 1, 2 * _SHORTEST_RING))
            ring = [*clusters[:length], clusters[0]]
            edges += [(rng.choice(here), rng.choice(there)) for here, there in pairwise(ring)]
        parts.append(range(clusters[0].start, clusters[length - 1].stop))
        del clusters[:length]
    return rng.shuffled(parts), edges


def _clusters(canvas: Canvas) -> list[range]:
    """Split the nodes into single ones, and ranges that are large enough for a cycle."""
    rng = canvas.rng
    largest = max(_SMALLEST_CYCLE, math.isqrt(canvas.n))
    clusters = []
    start = 0
    while start < canvas.n:
        size = rng.integer(_SMALLEST_CYCLE, largest)
        if rng.random() < _SINGLE_NODES or start + size > canvas.n:
            size = 1
        clusters.append(range(start, start + size))
        start += size
    return clusters
