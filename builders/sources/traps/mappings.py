"""Pairs of graphs in which the degrees say nothing about which nodes belong together."""

import math
from collections import Counter
from itertools import combinations, pairwise

from graphgauge.plugin import Canvas, Rng, Sketch, shape

Edges = list[tuple[int, int]]

_FEWEST_NODES = 12
_SWAPS_FOR_EACH_EDGE = 2
_EVENING_SWAPS = 600
# A smaller graph that is even has so many symmetries that most first choices are right.
_FEWEST_NODES_TO_EVEN = 9
_SMALLEST_PATTERN = 6
_PATTERN_DEGREE = 3


@shape("two_regular_copies")
def two_regular_copies(canvas: Canvas) -> Sketch:
    """Draw a regular graph on half of the nodes, which are `first`, and a copy of it on the other half.

    The graph is its own mirror image. So no property tells a node from its twin, and a choice for one pair of twins
    binds all the others. Its nodes are also nearly alike in their triangles, and in the number of nodes near them.
    """
    half = canvas.n // 2
    if canvas.n < _FEWEST_NODES:
        edges = canvas.connected_links(0, half)
    else:
        degree = min(max(3, round(canvas.degree)), half // 2)
        # With an odd number of nodes, only an even degree is possible.
        edges = _mirrored_regular_graph(canvas.rng, half, degree + degree * half % 2)
    copy = [(u + half, v + half) for u, v in edges]
    return Sketch(edges + copy, {"first": list(range(half))}, n=2 * half)


def _mirrored_regular_graph(rng: Rng, n: int, degree: int) -> Edges:
    """Start from a ring lattice, and swap the ends of two edges and of their mirror images, again and again.

    The first swaps are free. After those, a swap stands only if it leaves the nodes' surroundings no less even.
    """

    def edge(u: int, v: int) -> tuple[int, int]:
        return (u, v) if u < v else (v, u)

    def with_mirror_images(edges: Edges) -> Edges:
        return [edge(u, v) for u, v in edges] + [edge(n - 1 - u, n - 1 - v) for u, v in edges]

    steps = [*range(1, degree // 2 + 1), *([n // 2] if degree % 2 else [])]
    edges = sorted({edge(node, (node + step) % n) for node in range(n) for step in steps})
    free_swaps = _SWAPS_FOR_EACH_EDGE * len(edges)
    evening_swaps = _EVENING_SWAPS if n >= _FEWEST_NODES_TO_EVEN else 0
    unevenness = math.inf
    for swap in range(free_swaps + evening_swaps):
        a, b = rng.choice(edges)
        c, d = rng.shuffled(rng.choice(edges))
        old = set(with_mirror_images([(a, b), (c, d)]))
        new = set(with_mirror_images([(a, c), (b, d)]))
        keeps_degrees = sorted(end for pair in old for end in pair) == sorted(end for pair in new for end in pair)
        if a == c or b == d or not keeps_degrees or not new.isdisjoint(edges):
            continue
        swapped = [pair for pair in edges if pair not in old] + sorted(new)
        if swap < free_swaps:
            edges = swapped
        elif (after := _unevenness(n, swapped)) <= unevenness:
            edges = swapped
            unevenness = after
            if unevenness == 0:
                break
    return edges


def _unevenness(n: int, edges: Edges) -> int:
    """Rate how much the nodes differ in their triangles, and in how many nodes they have within two edges."""
    neighbors = [0] * n
    for u, v in edges:
        neighbors[u] |= 1 << v
        neighbors[v] |= 1 << u
    triangles = [0] * n
    nearby = list(neighbors)
    for u, v in edges:
        shared = (neighbors[u] & neighbors[v]).bit_count()
        triangles[u] += shared
        triangles[v] += shared
        nearby[u] |= neighbors[v]
        nearby[v] |= neighbors[u]
    return _spread(triangles) + _spread([mask.bit_count() for mask in nearby])


def _spread(counts: list[int]) -> int:
    """Return the variance of the counts, times the square of their number so that it is whole."""
    return len(counts) * sum(count**2 for count in counts) - sum(counts) ** 2


@shape("pattern_in_a_regular_host")
def pattern_in_a_regular_host(canvas: Canvas) -> Sketch:
    """Draw the pattern `first`, a cycle with chords, and a host whose nodes have nearly equal degrees and hold it."""
    rng = canvas.rng
    size = max(canvas.n // 4 + 1, min(_SMALLEST_PATTERN, canvas.n * 2 // 5))
    host_size = canvas.n - size
    cycle = [*pairwise(range(size)), (0, size - 1)]
    pattern = _filled_up(rng, [(u, v) for u, v in cycle if u != v], size, _PATTERN_DEGREE)
    host = _filled_up(rng, pattern, host_size, _PATTERN_DEGREE + 1)
    copy = [(u + host_size, v + host_size) for u, v in pattern]
    return Sketch(host + copy, {"first": list(range(host_size, canvas.n))})


def _filled_up(rng: Rng, edges: Edges, n: int, degree: int) -> Edges:
    """Add random edges to these, until no two of the n nodes that are not yet joined are both below the degree."""
    filled = dict.fromkeys(edges)
    degrees = Counter(end for edge in filled for end in edge)
    for u, v in rng.shuffled(combinations(range(n), 2)):
        if degrees[u] < degree and degrees[v] < degree and (u, v) not in filled:
            filled[u, v] = None
            degrees.update((u, v))
    return list(filled)
