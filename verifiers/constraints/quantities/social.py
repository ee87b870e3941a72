"""Communities, central people, and the statistics that social networks tend to have."""

import math
from collections import Counter
from collections.abc import Iterator

import networkx as nx

from graphgauge.core.graph import Graph
from graphgauge.core.limits import Budget
from graphgauge.core.requirements import Undefined

from .adjacency import cached_on_graph, neighbour_lists, node_degrees, refuse_large
from .attributes import read_free_labels
from .comparing import quantity
from .motifs import clustering
from .power_law import is_power_law
from .structure import average_degree, connected, pair_distances

# Two values of betweenness that are this close differ only by rounding.
_ROUNDING = 1e-9
_SMALL_WORLD_CLUSTERING = 0.1
_SMALL_WORLD_SIGMA = 3


@cached_on_graph
def _neighbours_in_community(graph: Graph) -> list[list[int]]:
    """List the indices of each node's neighbours that have the same `community` as it has."""
    community = read_free_labels(graph, "community")
    lists = []
    for node, neighbours in enumerate(neighbour_lists(graph)):
        lists.append([other for other in neighbours if community[other] == community[node]])
    return lists


def _first_of_each_component(neighbours: list[list[int]]) -> Iterator[int]:
    """Yield the first node of each component of the graph that has these lists of neighbours."""
    seen: set[int] = set()
    for first in range(len(neighbours)):
        if first in seen:
            continue
        yield first
        layer = {first}
        while layer:
            seen |= layer
            layer = {other for node in layer for other in neighbours[node]} - seen


@cached_on_graph
def _communities(graph: Graph) -> list[str]:
    """List the `community` that the reply gives each node. Raise Undefined if one is in pieces or has one member.

    Without that check, any labels at all would give the right count.
    """
    community = read_free_labels(graph, "community")
    pieces = Counter(community[first] for first in _first_of_each_component(_neighbours_in_community(graph)))
    if split := [name for name, count in pieces.items() if count > 1]:
        raise Undefined(f"the community {min(split)} is not connected within itself")
    if alone := [name for name, size in Counter(community).items() if size < 2]:
        raise Undefined(f"the community {min(alone)} has only one member")
    return community


@quantity("community_count", "the number of communities")
def community_count(graph: Graph) -> int:
    """Count the communities into which the reply divides the nodes."""
    return len(set(_communities(graph)))


@quantity("modularity", "the modularity")
def modularity(graph: Graph) -> float:
    """Return Newman's modularity of the communities into which the reply divides the nodes."""
    ends_by_community = Counter[str]()
    for community, degree in zip(_communities(graph), node_degrees(graph), strict=True):
        ends_by_community[community] += degree
    ends = sum(node_degrees(graph))
    share_inside = sum(map(len, _neighbours_in_community(graph))) / ends
    share_by_chance = sum(count**2 for count in ends_by_community.values()) / ends**2
    return share_inside - share_by_chance


@quantity("core_degree", "the degree of the node with the highest betweenness")
def core_degree(graph: Graph) -> int:
    """Return the degree of the node with the highest betweenness. Of several, give the largest."""
    refuse_large(graph, "betweenness")
    degrees = node_degrees(graph)
    # The search from each node passes every edge from both of its ends.
    Budget("working out betweenness").spend(len(graph.nodes) * sum(degrees))
    undirected = nx.from_dict_of_lists(dict(enumerate(neighbour_lists(graph))))
    betweenness: dict[int, float] = nx.betweenness_centrality(undirected)
    highest = max(betweenness.values())
    return max(degrees[node] for node, value in betweenness.items() if value >= highest - _ROUNDING)


@quantity("key_entity_count", "the number of key entities")
def key_entity_count(graph: Graph) -> int:
    """Count the nodes with at least twice the average degree. A graph without edges has none."""
    degrees = node_degrees(graph)
    total = sum(degrees)
    if not total:
        return 0
    return len([degree for degree in degrees if degree * len(degrees) >= 2 * total])


@quantity("assortativity", "the assortativity")
def assortativity(graph: Graph) -> float:
    """Return Newman's r: the correlation between the degrees at the two ends of an edge.

    All sums are of whole numbers, so the result is rounded only once.
    """
    degrees = node_degrees(graph)
    ends = sum(degrees)
    squares = sum(degree**2 for degree in degrees)
    cubes = sum(degree**3 for degree in degrees)
    products = sum(len(neighbours) * sum(map(degrees.__getitem__, neighbours)) for neighbours in neighbour_lists(graph))
    covariance = ends * products - squares * squares
    variance = ends * cubes - squares * squares
    if variance == 0:
        raise Undefined("all the edges join nodes of one degree, so there is no assortativity")
    return covariance / variance


@quantity("small_world", "the graph is a small world")
def small_world(graph: Graph) -> bool:
    """Tell whether the graph is connected, with a clustering over 0.1 and a small-world index σ over 3.

    σ compares the clustering and the mean distance with those of a random graph (Humphries and Gurney, 2008).
    """
    n = len(graph.nodes)
    mean_degree = average_degree(graph)
    if mean_degree <= 1:
        return False
    own_clustering = clustering(graph)
    if own_clustering <= _SMALL_WORLD_CLUSTERING or not connected(graph):
        return False
    random_clustering = mean_degree / n
    random_distance = math.log(n) / math.log(mean_degree)
    sigma = (own_clustering / random_clustering) / (pair_distances(graph).mean / random_distance)
    return sigma > _SMALL_WORLD_SIGMA


@quantity("scale_free", "the degrees follow a power law")
def scale_free(graph: Graph) -> bool:
    """Tell whether the degrees of the nodes that have edges fit a power law."""
    refuse_large(graph, "fitting a power law")
    return is_power_law(tuple(sorted(degree for degree in node_degrees(graph) if degree)))
