"""A blueprint of degrees that leave a graph without triangles almost no room.

A few hubs want more edges than all the other nodes can give them. What is left over must join hubs to each other, and
is about as much as they can take without a triangle: by Mantel's theorem, all the edges between two halves. Each other
node is joined to the first few hubs of one half. That makes the hubs' degrees as uneven as they can be, so nearly any
other way to deal the nodes to the halves leaves some hub short. Last, one node goes in the middle of an edge.

From 48 nodes up, every degree is even and the number of edges is odd. No bipartite graph has such degrees, because
its edges would number the sum of the degrees on one side.
"""

import math
from collections import Counter
from collections.abc import Sequence

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint

Pair = tuple[int, int]

# Fewer nodes have too few sequences of even degrees.
_FEWEST_NODES_FOR_EVEN_DEGREES = 48


@blueprint("crowded_hubs")
def crowded_hubs(rng: Rng, n: int) -> Drawn | None:
    """Draw a connected graph without a triangle, and ask for one with its degrees. About 1.6 √n nodes are hubs."""
    step = 2 if n >= _FEWEST_NODES_FOR_EVEN_DEGREES else 1
    half = step * rng.rounded(math.sqrt(n) * rng.uniform(0.7, 0.9) / step)
    major = range(half)
    minor = range(half, 2 * half + rng.integer(-1, 1))
    at_minor = range(minor.stop, minor.stop + rng.integer(half // 2, half) + step - 1)
    at_major = range(at_minor.stop, n - 1)
    if not minor or not at_major:
        return None

    edges = [(u, v) for u in major for v in minor]
    edges += _spokes(minor, at_minor, [_any_degree(rng, len(minor), step) for _ in at_minor])
    edges += _spokes(major, at_major, _degrees_at_major(rng, len(at_major), half, len(at_minor), step))
    if step == 2:
        edges = _with_even_hubs(edges, {at_minor[-1]: minor, at_major[-1]: major})

    u, v = edges.pop(rng.integer(0, len(edges) - 1))
    edges += [(u, n - 1), (n - 1, v)]
    degree = Counter(end for edge in edges for end in edge)
    if len(degree) < n:
        return None
    return Drawn(Graph(False, range(n), []), {"degrees": [[node, degree[node]] for node in range(n)]}, witness=edges)


def _any_degree(rng: Rng, hub_count: int, step: int) -> int:
    return step * rng.integer(1, hub_count // step)


def _degrees_at_major(rng: Rng, count: int, hub_count: int, count_at_minor: int, step: int) -> list[int]:
    """Draw the degrees of the nodes at the major half of the hubs, which most nodes are.

    The first lift every hub of this half above those of the other, which would otherwise gain room by changing places.
    The next have degrees like those at the minor half, and the rest have low ones.
    """
    degrees = [hub_count] * count_at_minor
    degrees += [_any_degree(rng, hub_count, step) for _ in range(count_at_minor)]
    steepness = rng.uniform(2.5, 3.5)
    while len(degrees) < count:
        multiple = int((1 - rng.random()) ** (-1 / steepness))
        degrees.append(min(step * multiple, hub_count))
    return degrees[-count:]


def _spokes(hubs: range, nodes: range, degrees: Sequence[int]) -> list[Pair]:
    """Join each node to as many of the first hubs as its degree says."""
    return [(hub, node) for node, degree in zip(nodes, degrees, strict=True) for hub in hubs[:degree]]


def _with_even_hubs(edges: Sequence[Pair], hubs_of: dict[int, range]) -> list[Pair]:
    """Take the edges from each node in `hubs_of`, and join it instead to those of its hubs whose degree is odd."""
    kept = [(u, v) for u, v in edges if v not in hubs_of]
    degree = Counter(end for edge in kept for end in edge)
    return kept + [(hub, node) for node, hubs in hubs_of.items() for hub in hubs if degree[hub] % 2 == 1]
