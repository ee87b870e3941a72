"""Louvain communities at resolution 1 (Blondel et al., 2008), in whole numbers so that no machine rounds its way."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

_COMMUNITY = "community"


class _Level(NamedTuple):
    """A weighted graph whose nodes are the communities of the level before."""

    #: For each node, the weight of its edge to each other node.
    weights: list[dict[int, int]]
    #: For each node, the sum of the degrees of the original nodes in it.
    degrees: list[int]


def with_communities_if_wanted(graph: Graph, wanted: Collection[str]) -> Graph:
    """Give each node its Louvain community as the attribute `community`, if that name is in `wanted`.

    The graph has the nodes 0 to n-1, and no edge attributes.
    """
    if _COMMUNITY not in wanted:
        return graph
    levels = list(louvain_levels(len(graph.nodes), graph.edges))
    communities = levels[-1] if levels else [0] * len(graph.nodes)
    return Graph(graph.directed, graph.nodes, graph.edges, {**graph.node_attributes, _COMMUNITY: communities})


def louvain_levels(n: int, edges: Iterable[Sequence[int]]) -> Iterator[list[int]]:
    """Yield the community of each of the nodes 0 to n-1, for each level from the finest to the coarsest.

    Communities are numbered in order of appearance.
    """
    weights: list[dict[int, int]] = [{} for _ in range(n)]
    for u, v in edges:
        weights[u][v] = weights[v][u] = 1
    level = _Level(weights, [len(neighbors) for neighbors in weights])
    membership = list(range(n))
    while True:
        communities = _local_moving(level)
        count = max(communities) + 1
        if count == len(communities):
            return
        membership = [communities[node] for node in membership]
        yield membership
        level = _aggregated(level, communities, count)


def _local_moving(level: _Level) -> list[int]:
    """Return each node's community, once no move of a node to a neighbour's community raises the modularity.

    After a node has moved, only its neighbours are looked at again.
    """
    weights, degrees = level
    n = len(weights)
    total_degree = sum(degrees)
    communities = list(range(n))
    community_degrees = list(degrees)
    queue = deque(Rng("louvain", n).shuffled(range(n)))
    is_queued = [True] * n
    while queue:
        node = queue.popleft()
        is_queued[node] = False
        current = communities[node]
        degree = degrees[node]
        weight_to = {current: 0}
        for neighbor, weight in weights[node].items():
            community = communities[neighbor]
            weight_to[community] = weight_to.get(community, 0) + weight

        # Take the node out, and put it where it gains most. A gain is in proportion to the change in modularity.
        community_degrees[current] -= degree
        best = current
        best_gain = weight_to[current] * total_degree - community_degrees[current] * degree
        for community, weight in weight_to.items():
            gain = weight * total_degree - community_degrees[community] * degree
            if gain > best_gain:
                best = community
                best_gain = gain
        community_degrees[best] += degree

        if best != current:
            communities[node] = best
            for neighbor in weights[node]:
                if not is_queued[neighbor] and communities[neighbor] != best:
                    is_queued[neighbor] = True
                    queue.append(neighbor)
    numbers = {community: number for number, community in enumerate(dict.fromkeys(communities))}
    return [numbers[community] for community in communities]


def _aggregated(level: _Level, communities: list[int], count: int) -> _Level:
    """Return the next level, in which each of the `count` communities is one node."""
    weights: list[dict[int, int]] = [{} for _ in range(count)]
    degrees = [0] * count
    for node, neighbors in enumerate(level.weights):
        community = communities[node]
        degrees[community] += level.degrees[node]
        for neighbor, weight in neighbors.items():
            other = communities[neighbor]
            if other != community:
                weights[community][other] = weights[community].get(other, 0) + weight
    return _Level(weights, degrees)
