"""A first layout, by stress majorization: distances on the page are made to resemble distances in the graph."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from graphgauge.core.partition import Partition
from graphgauge.core.rng import Rng

Floats = NDArray[np.float64]
#: Undirected edges over the nodes 0 to n-1.
Pairs = Sequence[tuple[int, int]]

#: Keeps a divisor from being zero.
EPSILON = 1e-9

_ROUNDS = 25


def stress_layout(n: int, pairs: Pairs, rng: Rng) -> Floats:
    """Return a row (x, y) for each node, at about the scale of one unit for an edge."""
    distances = _distances(n, _with_components_mixed(n, pairs, rng))
    # Near nodes count for more than far ones.
    weights = (1 - np.eye(n)) / np.maximum(distances * distances, 1)
    weights /= np.maximum(weights.sum(axis=1, keepdims=True), EPSILON)
    weighted_distances = weights * distances
    x, y = _starting_coordinates(distances, rng)
    for _ in range(_ROUNDS):
        dx = x[:, None] - x
        dy = y[:, None] - y
        push = weighted_distances / np.sqrt(dx * dx + dy * dy + EPSILON)
        x = (weights * x + push * dx).sum(axis=1)
        y = (weights * y + push * dy).sum(axis=1)
    return np.stack([x, y], axis=1)


def _with_components_mixed(n: int, pairs: Pairs, rng: Rng) -> Pairs:
    """Add random edges between components, which are not drawn, so that nearness does not tell what is connected."""
    parts = Partition(range(n))
    component = list(range(n))
    for u, v in pairs:
        if parts.join(u, v):
            component = [component[u] if label == component[v] else label for label in component]
    if parts.count == 1:
        return pairs
    hidden = []
    for _ in range(n * 2 // 3):
        u, v = rng.sample(range(n), 2)
        if component[u] != component[v]:
            hidden.append((u, v))
            parts.join(u, v)
    # Whatever is still apart is tied to one random node.
    hub, *others = rng.shuffled(range(n))
    hidden += [(hub, v) for v in others if parts.join(hub, v)]
    return [*pairs, *hidden]


def _distances(n: int, pairs: Pairs) -> Floats:
    """Return the number of edges between each two nodes, by the Floyd-Warshall algorithm."""
    distances = np.full((n, n), float(n))
    for u, v in pairs:
        distances[u, v] = distances[v, u] = 1
    np.fill_diagonal(distances, 0)
    for via in range(n):
        distances = np.minimum(distances, distances[:, via, None] + distances[via])
    return distances


def _starting_coordinates(distances: Floats, rng: Rng) -> tuple[Floats, Floats]:
    """Return the nodes' first x and y, from their distances to three nodes, with some noise.

    The x axis runs between two nodes that are far apart, which unfolds the graph better than random places do.
    """
    n = len(distances)
    one_end = int(distances[rng.integer(0, n - 1)].argmax())
    other_end = int(distances[one_end].argmax())
    third = rng.integer(0, n - 1)
    x_noise = np.array([rng.random() for _ in range(n)])
    y_noise = np.array([rng.random() for _ in range(n)])
    return distances[one_end] - distances[other_end] + x_noise, distances[third] + y_noise
