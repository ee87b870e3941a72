"""Graphs of small clusters, some of which lie on long rings. From close by, an edge of a ring looks like any other."""

import math
from itertools import pairwise

from graphgauge.plugin import Canvas, Sketch, shape

Edges = list[tuple[int, int]]

_SHORTEST_RING = 6
_SMALLEST_CYCLE = 3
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
    """Draw clusters and rings of clusters, which are the strong components, with several edges to each from earlier."""
    rng = canvas.rng
    parts, edges = _parts(canvas)
    for number, part in enumerate(parts[1:], 1):
        for _ in range(rng.integer(2, 3 + len(part) // 4)):
            edges.append((rng.choice(rng.choice(parts[:number])), rng.choice(part)))
    return Sketch(edges)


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
