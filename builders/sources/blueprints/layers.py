"""A graph of many thin layers, so that a breadth-first search goes deep and must keep each layer whole."""

import math
from itertools import pairwise

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint

_SECOND_EDGES_PER_NODE = 0.5
# The least and the greatest size of a layer, as multiples of the usual width.
_NARROWEST = 0.55
_WIDEST = 1.55


def band_width(n: int) -> float:
    """Return how many nodes lie side by side in a long thin graph: 3 among 16 nodes, and 10 among 2,048."""
    return 1.5 * float(n**0.25)


def steps_in_a_long_prompt(rng: Rng, n: int) -> int:
    """Draw the number of steps for a question about a very large graph. It is about the square root of `n`."""
    return round(math.sqrt(n) * rng.uniform(0.9, 1.2))


@blueprint("deep_layers")
def deep_layers(rng: Rng, n: int) -> Drawn:
    """Draw layers that grow from one node, and ask for one about √n edges away.

    Many nodes have no edge to the next layer, and only the whole search tells which way an edge leads.
    """
    layers = _split_into_layers(rng, n)
    # The last layer is never asked for, since all that is left over would be the answer.
    depth = min(steps_in_a_long_prompt(rng, n), len(layers) - 2)
    # With an odd cycle in the first half, the answer would be where walks of `depth` edges end and shorter ones do not.
    edges = _edges_between(rng, layers, first_with_odd_cycles=depth // 2 + 1)
    return Drawn(Graph(False, range(n), edges), {"node": 0, "depth": depth})


def _split_into_layers(rng: Rng, n: int) -> list[range]:
    """Split the nodes into layers of varied sizes. The first holds node 0 alone, and the second an ordinary degree."""
    width = band_width(n)
    ends = [0, 1, 1 + rng.integer(2, 3)]
    while ends[-1] < n:
        size = max(2, round(width * rng.uniform(_NARROWEST, _WIDEST)))
        ends.append(min(ends[-1] + size, n))
    return [range(start, end) for start, end in pairwise(ends)]


def _edges_between(rng: Rng, layers: list[range], first_with_odd_cycles: int) -> list[tuple[int, int]]:
    """Join each node to one of the layer before, and some nodes to a second one.

    From the layer `first_with_odd_cycles` on, the second may be of the node's own layer.
    """
    n = layers[-1].stop
    joined_twice = set(rng.sample(range(layers[2].start, n), round(_SECOND_EDGES_PER_NODE * n)))
    edges = []
    for depth, (earlier, layer) in enumerate(pairwise(layers), 1):
        for node in layer:
            parent = rng.choice(earlier)
            edges.append((parent, node))
            if node in joined_twice:
                nearby = range(earlier.start, node) if depth >= first_with_odd_cycles else earlier
                edges.append((rng.choice([other for other in nearby if other != parent]), node))
    return edges
