"""A long thin weighted graph, in which one path is shortest and a great many others are nearly as short."""

from bisect import bisect_left, bisect_right

from graphgauge.builders.solvers.shortest_paths import search_for_goal

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint
from .layers import band_width, steps_in_a_long_prompt

_LIGHTEST = 3
_HEAVIEST = 20
_MEAN_WEIGHT = (_LIGHTEST + _HEAVIEST) / 2
# A rival edge makes a path longer than the shortest by at most this much.
_GREATEST_LOSS = 3
_RIVALS_PER_NODE = 0.75
# The shortest path has this many edges more than the fewest, or in a small graph one more for every 16 nodes.
_EDGES_MORE = 4
_NODES_PER_EDGE_MORE = 16

WeightedEdge = tuple[int, int, int]


@blueprint("near_ties")
def near_ties(rng: Rng, n: int, near: bool = False) -> Drawn | None:
    """Choose each node's distance from the source first, and then edges that agree with those distances.

    Each node has one edge by which it is reached at its distance. Most have a rival edge too, by which it is reached
    a little later. Both kinds have the same weights, so only the distances tell them apart.
    The target is at the far end, or with `near` about √n edges away.
    """
    width = band_width(n)
    distances = [0] + [_LIGHTEST + int((place + rng.random()) * _MEAN_WEIGHT / width) for place in range(n - 1)]
    parents = [0] + [rng.choice(_within_an_edge(distances, node, loss=0)) for node in range(1, n)]
    edges = [(parents[node], node, distances[node] - distances[parents[node]]) for node in range(1, n)]

    target = min(round(steps_in_a_long_prompt(rng, n) * width), n - 1) if near else n - 1
    path = _path_to(parents, target)
    # The path's nodes come first, so that there is a choice to make at each of them.
    with_a_rival = list(dict.fromkeys([*path, *rng.shuffled(range(n))]))[: round(_RIVALS_PER_NODE * n)]
    for node in with_a_rival:
        edges += _rival_edge(rng, distances, node, parents[node])
    graph = Graph(False, range(n), edges)

    of_fewest_edges = search_for_goal(0, graph.successors.__getitem__, lambda node: node == target).path
    if len(path) - len(of_fewest_edges) < min(_EDGES_MORE, n // _NODES_PER_EDGE_MORE):
        return None
    return Drawn(graph, {"source": 0, "target": target})


def _within_an_edge(distances: list[int], node: int, loss: int) -> range:
    """Return the earlier nodes from which an edge of an allowed weight can reach a node, `loss` after its distance."""
    arrival = distances[node] + loss
    first = bisect_left(distances, arrival - _HEAVIEST)
    end = bisect_right(distances, arrival - _LIGHTEST)
    return range(first, min(end, node))


def _path_to(parents: list[int], target: int) -> list[int]:
    """List the nodes of the shortest path, from the target back to node 0."""
    path = [target]
    while path[-1] != 0:
        path.append(parents[path[-1]])
    return path


def _rival_edge(rng: Rng, distances: list[int], node: int, parent: int) -> list[WeightedEdge]:
    """Draw an edge by which a node is reached a little too late. A node next to the source may have no room for one."""
    loss = rng.integer(1, _GREATEST_LOSS)
    others = [other for other in _within_an_edge(distances, node, loss) if other != parent]
    return [(other, node, distances[node] - distances[other] + loss) for other in rng.sample(others, 1)]
