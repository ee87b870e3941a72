"""Blueprints whose nodes lie in many thin layers, so that a search from one end goes deep."""

import itertools

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint


@blueprint("deep_layers")
def deep_layers(rng: Rng, n: int) -> Drawn:
    """Join each node to two of the layer before, and ask for a layer in the far half."""
    width = max(2, round(n**0.25))
    layers = [range(1)] + [range(start, min(start + width, n)) for start in range(1, n, width)]
    edges = []
    for earlier, later in itertools.pairwise(layers):
        edges += [(u, v) for v in later for u in rng.sample(earlier, 2)]
    depth = rng.integer(len(layers) // 2, len(layers) - 2)
    return Drawn(Graph(False, range(n), edges), {"node": 0, "depth": depth})
