"""A directed graph of many thin layers, in which a slip anywhere in a breadth-first search shows in its last layer."""

from itertools import cycle, pairwise

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint
from .layers import band_width

_EDGES_BACK_PER_NODE = 3
# So many times on the way, the number of lanes rises or falls by one.
_CHANGES_OF_WIDTH = 8
_FEWEST_LANES = 2


@blueprint("parallel_lanes")
def parallel_lanes(rng: Rng, n: int) -> Drawn:
    """Lead lanes out from one node, and ask for one of the last layers.

    A node has only one way in from the layer before, and few lanes end. So no search may leave a node out. Most edges
    lead back to a node that has been seen, and only the search itself tells which.
    """
    layers = _split_into_layers(rng, n)
    forward = [edge for earlier, layer in pairwise(layers) for edge in zip(cycle(rng.shuffled(earlier)), layer)]
    # The last layer is never asked for, since all that is left over would be the answer.
    deepest = len(layers) - 2
    depth = rng.integer(round(0.85 * deepest), deepest)
    return Drawn(Graph(True, range(n), forward + _edges_back(rng, layers)), {"node": 0, "depth": depth})


def _split_into_layers(rng: Rng, n: int) -> list[range]:
    """Split the nodes into layers whose size seldom changes. The first holds node 0 alone, and the next few widen."""
    usual_width = band_width(n)
    width = round(usual_width * rng.uniform(0.9, 1.3))
    chance_of_a_change = min(0.5, _CHANGES_OF_WIDTH * usual_width / n)
    layers = [range(1)]
    while (start := layers[-1].stop) < n:
        if rng.random() < chance_of_a_change:
            width = max(_FEWEST_LANES, width + (1 if width < usual_width * rng.uniform(0.8, 1.4) else -1))
        layers.append(range(start, min(start + min(width, 2 * len(layers[-1])), n)))
    return layers


def _edges_back(rng: Rng, layers: list[range]) -> list[tuple[int, int]]:
    """Lead some edges from each node back by an odd number of layers. None changes a depth or closes an odd cycle.

    With odd cycles, the answer would be where walks of so many edges end and shorter ones do not.
    """
    edges = set()
    for depth, layer in enumerate(layers[1:], 1):
        for node in layer:
            for _ in range(rng.integer(0, 2 * _EDGES_BACK_PER_NODE)):
                # Near layers are likelier, so that the first ones do not stand out by their many ways in.
                back = 1 + 2 * int((depth + 1) // 2 * rng.random() ** 2)
                edges.add((node, rng.choice(layers[depth - back])))
    return sorted(edges)
