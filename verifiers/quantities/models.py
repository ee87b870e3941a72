"""Whether one graph looks like a draw from a random graph model, and that model's parameters."""

import math
from statistics import NormalDist

import networkx as nx

from graphgauge.core.graph import Graph
from graphgauge.core.requirements import Undefined

from .comparing import quantity, remembered
from .motifs import clustering
from .structure import connected, degrees, layers, masks, members, refuse_large

_FEWEST_NODES = 20
_Z = NormalDist().inv_cdf(0.995)


@remembered
def undirected(graph: Graph) -> "nx.Graph[int]":
    made: nx.Graph[int] = nx.empty_graph(len(graph.nodes))
    made.add_edges_from((u, v) for u, own in enumerate(masks(graph)) for v in members(own >> u << u))
    return made


@remembered
def _degeneracy(graph: Graph) -> int:
    return int(max(nx.core_number(undirected(graph)).values()))


def _statistics(graph: Graph) -> tuple[float, float, float]:
    """The mean degree, the density, and the variance of the degrees over that of an Erdős–Rényi graph."""
    found, n = degrees(graph), len(graph.nodes)
    mean, density = sum(found) / n, sum(found) / (n * (n - 1))
    variance = (n * sum(degree**2 for degree in found) - sum(found) ** 2) / (n * (n - 1))
    return mean, density, variance / (mean * (1 - density)) if variance else 0.0


def _is_barabasi_albert(graph: Graph) -> bool:
    """It can be grown from a small seed by adding nodes of m edges each, and it has hubs."""
    n, m, found = len(graph.nodes), _degeneracy(graph), degrees(graph)
    # The seed is a star or a clique of m + 1 nodes.
    grown = sum(found) // 2 - m * (n - m) in (0, math.comb(m, 2)) and sum(degree < m for degree in found) <= m
    return bool(grown and connected(graph) and _statistics(graph)[2] >= (0.6 if m == 1 else 0.85))


def _is_watts_strogatz(graph: Graph) -> bool:
    """It has the edges of a ring lattice, half of each node's stay with it, and it is clustered."""
    mean, density, dispersion = _statistics(graph)
    lattice = mean >= 4 and mean % 2 == 0 and min(degrees(graph)) >= mean / 2
    return bool(lattice and dispersion <= 0.75 and clustering(graph) >= 0.7 * density)


def _is_erdos_renyi(graph: Graph) -> bool:
    """Its degrees vary as binomial ones do, and it is clustered no more than chance makes it."""
    (mean, density, dispersion), spread = _statistics(graph), 2 / (9 * (len(graph.nodes) - 1))
    # The Wilson–Hilferty form of the chi-square distribution.
    binomial = abs(dispersion ** (1 / 3) - 1 + spread) <= _Z * math.sqrt(spread)
    by_chance = clustering(graph) <= density + 0.1 + 2.5 / math.sqrt(mean * len(graph.nodes) + 1) * math.sqrt(density)
    return bool(binomial and by_chance and not _is_barabasi_albert(graph) and not _is_watts_strogatz(graph))


_RANDOM = {"erdos_renyi": _is_erdos_renyi, "barabasi_albert": _is_barabasi_albert, "watts_strogatz": _is_watts_strogatz}


@quantity("graph_model", "the graph fits the {model} model")
def graph_model(graph: Graph, model: str) -> bool:
    n = len(graph.nodes)
    if model == "complete":
        return len(graph.edges) * (1 if graph.directed else 2) == n * (n - 1)
    if model == "star":
        return sorted(degrees(graph)) == [1] * (n - 1) + [n - 1]
    if n < _FEWEST_NODES:
        raise Undefined(f"random graph models cannot be told apart below {_FEWEST_NODES} nodes")
    return _RANDOM[model](graph)


@quantity("attachment_edges", "the attachment parameter")
def attachment_edges(graph: Graph) -> int:
    """The least m such that the nodes can arrive in an order in which none brings more than m edges."""
    return int(_degeneracy(graph))


@quantity("central_degree", "the degree of the central node")
def central_degree(graph: Graph) -> int:
    """Of the nodes with the least total distance to the others, the largest degree."""
    refuse_large(graph, "finding the central node")
    if not connected(graph):
        raise Undefined("the graph is not connected, so it has no central node")
    far = [
        sum(hops * layer.bit_count() for hops, layer in enumerate(layers(graph, 1 << n)))
        for n in range(len(graph.nodes))
    ]
    return int(max(degree for degree, total in zip(degrees(graph), far, strict=True) if total == min(far)))
