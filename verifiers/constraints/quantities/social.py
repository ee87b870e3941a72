"""Communities, central people, and the statistics that social networks tend to have."""

import math
from collections import Counter
from collections.abc import Iterator

import networkx as nx

from graphgauge.core.graph import Graph
from graphgauge.core.limits import Budget
from graphgauge.core.requirements import Undefined

from .attributes import names
from .comparing import quantity, remembered
from .motifs import clustering
from .power_law import is_power_law
from .structure import connected, degrees, distances, neighbours, refuse_large


@remembered
def _neighbours_in_community(graph: Graph) -> list[list[int]]:
    label = names(graph, "community")
    return [[v for v in own if label[v] == label[u]] for u, own in enumerate(neighbours(graph))]


def _first_of_each_part(around: list[list[int]]) -> Iterator[int]:
    """Give the first node of each connected component."""
    seen: set[int] = set()
    for first in range(len(around)):
        if first in seen:
            continue
        yield first
        waiting = {first}
        while waiting:
            seen |= waiting
            waiting = {other for node in waiting for other in around[node]} - seen


@remembered
def _communities(graph: Graph) -> list[str]:
    """The reply's own partition. Without this check, any labels at all would give the right count."""
    label = names(graph, "community")
    parts = Counter(label[first] for first in _first_of_each_part(_neighbours_in_community(graph)))
    if split := [name for name, count in parts.items() if count > 1]:
        raise Undefined(f"the community {min(split)} is not connected within itself")
    if alone := [name for name, size in Counter(label).items() if size < 2]:
        raise Undefined(f"the community {min(alone)} has only one member")
    return label


@quantity("community_count", "the number of communities")
def community_count(graph: Graph) -> int:
    return len(set(_communities(graph)))


@quantity("modularity", "the modularity")
def modularity(graph: Graph) -> float:
    label, ends, held = _communities(graph), sum(degrees(graph)), Counter[str]()
    for name, degree in zip(label, degrees(graph), strict=True):
        held[name] += degree
    ends_inside = sum(map(len, _neighbours_in_community(graph)))
    return float(ends_inside / ends - sum(total**2 for total in held.values()) / ends**2)


@quantity("core_degree", "the degree of the node with the highest betweenness")
def core_degree(graph: Graph) -> int:
    """Of the nodes that tie, the largest degree."""
    refuse_large(graph, "betweenness")
    # The search from each node passes every edge from both of its ends.
    Budget("working out betweenness").spend(len(graph.nodes) * sum(degrees(graph)))
    between = nx.betweenness_centrality(nx.from_dict_of_lists(dict(enumerate(neighbours(graph)))))
    top = max(between.values())
    return int(max(degrees(graph)[node] for node, value in between.items() if value >= top - 1e-9))


@quantity("key_entity_count", "the number of key entities")
def key_entity_count(graph: Graph) -> int:
    """Nodes with at least twice the average degree."""
    total = sum(degrees(graph))
    return sum(degree * len(graph.nodes) >= 2 * total > 0 for degree in degrees(graph))


@quantity("assortativity", "the assortativity")
def assortativity(graph: Graph) -> float:
    """Newman's r, from whole numbers."""
    found = degrees(graph)
    ends, squares, cubes = (sum(degree**power for degree in found) for power in (1, 2, 3))
    products = sum(len(own) * sum(map(found.__getitem__, own)) for own in neighbours(graph))
    if ends * cubes == squares**2:
        raise Undefined("all the edges join nodes of one degree, so there is no assortativity")
    return float((ends * products - squares**2) / (ends * cubes - squares**2))


@quantity("small_world", "the graph is a small world")
def small_world(graph: Graph) -> bool:
    """σ > 3 and C > 0.1 (Humphries and Gurney, 2008), against a random graph's C = k/n and L = ln n / ln k."""
    n, mean = len(graph.nodes), sum(degrees(graph)) / len(graph.nodes)
    if mean <= 1 or clustering(graph) <= 0.1 or not connected(graph):
        return False
    return bool((clustering(graph) / (mean / n)) / (distances(graph)[1] / (math.log(n) / math.log(mean))) > 3)


@quantity("scale_free", "the degrees follow a power law")
def scale_free(graph: Graph) -> bool:
    refuse_large(graph, "fitting a power law")
    return is_power_law(tuple(sorted(degree for degree in degrees(graph) if degree)))
