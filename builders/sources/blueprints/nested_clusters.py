"""A blueprint for spanning trees, whose light edges close cycles of every length."""

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint

WeightedEdge = tuple[int, int, int]

# A cluster of one node counts as having an edge up to this heavy, so that a weight says little about its cluster.
_HEAVIEST_START = 20
_LARGEST_RISE = 9
# The tree's edge between two halves joins nodes that are within so many places of where the halves meet.
_REACH_OF_A_JOIN = 2
# A cluster of at least so many nodes always has a decoy.
_SURE_OF_A_DECOY = 8


@blueprint("nested_clusters")
def nested_clusters(rng: Rng, n: int) -> Drawn:
    """Halve a row of nodes again and again. Join each two halves by an edge of the tree and by heavier decoys.

    Every edge within a half is lighter than those between the halves. So a decoy is lighter than edges that the tree
    needs, and only the long cycle that it closes rules it out.
    """
    edges: list[WeightedEdge] = []
    heaviest: dict[range, int] = {}
    for cluster, first, second in reversed(_halvings(rng, n)):
        within = max(heaviest.get(half) or rng.integer(0, _HEAVIEST_START) for half in (first, second))
        between = _edges_between(rng, first, second, heavier_than=within)
        heaviest[cluster] = max(weight for _, _, weight in between)
        edges += between
    return Drawn(Graph(False, range(n), edges))


def _halvings(rng: Rng, n: int) -> list[tuple[range, range, range]]:
    """List each cluster of several nodes with its two rough halves. A cluster comes before those within it."""
    halvings = []
    clusters = [range(n)]
    for cluster in clusters:
        middle = round(len(cluster) * rng.uniform(0.35, 0.65))
        halves = (cluster[:middle], cluster[middle:])
        halvings.append((cluster, *halves))
        clusters += [half for half in halves if len(half) > 1]
    return halvings


def _edges_between(rng: Rng, first: range, second: range, heavier_than: int) -> list[WeightedEdge]:
    """Draw the tree's edge between the near ends of two halves, and decoys between their far parts."""
    join = (rng.choice(first[-_REACH_OF_A_JOIN:]), rng.choice(second[:_REACH_OF_A_JOIN]))
    weights = {join: heavier_than + rng.integer(1, _LARGEST_RISE)}
    far_in_first = first[: len(first) // 2 + 1]
    far_in_second = second[(len(second) - 1) // 2 :]
    for _ in range(_decoy_count(rng, len(first) + len(second))):
        decoy = (rng.choice(far_in_first), rng.choice(far_in_second))
        weights.setdefault(decoy, weights[join] + rng.integer(1, _LARGEST_RISE))
    return [(u, v, weight) for (u, v), weight in weights.items()]


def _decoy_count(rng: Rng, size: int) -> int:
    """Draw the number of a cluster's decoys, which grows as the logarithm of its size."""
    fewest = 1 if size >= _SURE_OF_A_DECOY else 0
    return rng.integer(fewest, size.bit_length() - 1)
