"""Weighted graphs whose lightest edges close cycles, so that a spanning tree needs heavy ones."""

from itertools import pairwise

from graphgauge.core.canvas import Canvas, Sketch
from graphgauge.core.roles import shape

from ..shapes import connected
from .networks import Network
from .sections import sections

_FEWEST_NODES = 8
_NODES_FOR_EACH_CLUSTER = 5


@shape("light_clusters")
def light_clusters(canvas: Canvas) -> Sketch:
    """Draw a connected graph of clusters, each of which is a cycle of light edges. The edges between them are heavy."""
    if canvas.n < _FEWEST_NODES:
        return connected(canvas)
    rng = canvas.rng
    network = Network(canvas)
    cluster_count = rng.integer(2, 2 + canvas.n // _NODES_FOR_EACH_CLUSTER)
    clusters = sections(rng, canvas.n, [4] + [2] * (cluster_count - 1))
    # Where the light weights end and the heavy ones begin, as shares of the source's range.
    light = rng.uniform(0.1, 0.7)
    heavy = rng.uniform(light + 0.1, 1)
    for cluster in clusters:
        for u, v in pairwise([*cluster, cluster[0]]):
            network.join(u, v, network.weight_between(0, light))
    for cluster in clusters[1:]:
        network.join(rng.integer(0, cluster.start - 1), rng.choice(cluster), network.weight_between(heavy, 1))
    cluster_of = [cluster for cluster in clusters for _ in cluster]
    for u, v in network.links_while_sparse():
        network.join(u, v, network.weight_between(0 if v in cluster_of[u] else heavy, 1))
    return network.sketch()
