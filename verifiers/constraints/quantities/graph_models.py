"""Whether one graph looks like a draw from a random graph model, and that model's parameters."""

import math
from collections.abc import Callable
from statistics import NormalDist
from typing import NamedTuple

from graphgauge.verifiers.closeness.gaps import gap_closed
from graphgauge.verifiers.closeness.numbers import PROPERTY_MISSED

from graphgauge.core.graph import Graph
from graphgauge.core.requirements import Undefined

from .adjacency import cached_on_graph, neighbour_lists, node_degrees
from .comparing import FalseBecause, quantity
from .motifs import clustering
from .structure import connected, joined_pair_count

#: What a graph of some model is like, in words that follow "a graph of that model", and whether this one is so.
Features = dict[str, bool]


class DegreeStatistics(NamedTuple):
    """What the degrees of a graph come to."""

    mean: float
    #: The share of the pairs of nodes that are joined.
    density: float
    #: The variance of the degrees, over that of an Erdős–Rényi graph of the same density.
    dispersion: float


_FEWEST_NODES = 20

# Barabási–Albert. A tree, for which m is 1, varies less in its degrees than the others.
_LEAST_BA_DISPERSION = 0.85
_LEAST_BA_TREE_DISPERSION = 0.6
# How far the share of the nodes that never gained an edge may be above its limit.
_BA_SHARE_MARGIN = 0.2

# Watts–Strogatz.
_LEAST_WS_DEGREE = 4
_MOST_WS_DISPERSION = 0.75
_LEAST_WS_CLUSTERING_OVER_DENSITY = 0.7

# Erdős–Rényi. The dispersion is tested at the level of 1%, on both sides.
_ER_CRITICAL_Z = NormalDist().inv_cdf(0.995)
# The clustering may exceed the density by this margin, and by this many standard errors.
_ER_CLUSTERING_MARGIN = 0.1
_ER_CLUSTERING_ERRORS = 2.5


@cached_on_graph
def degeneracy(graph: Graph) -> int:
    """Find the least k such that removing nodes of degree k or less, again and again, leaves none."""
    neighbours = neighbour_lists(graph)
    degree = list(node_degrees(graph))
    remaining = set(range(len(neighbours)))
    k = 0
    while remaining:
        k = min(degree[node] for node in remaining)
        removed = [node for node in remaining if degree[node] == k]
        for node in removed:
            for other in neighbours[node]:
                degree[other] -= 1
                if degree[other] == k:
                    removed.append(other)
        remaining.difference_update(removed)
    return k


def _degree_statistics(graph: Graph) -> DegreeStatistics:
    """Return the mean degree, the density, and the variance of the degrees over that of an Erdős–Rényi graph."""
    degrees = node_degrees(graph)
    n = len(graph.nodes)
    total = sum(degrees)
    mean = total / n
    density = total / (n * (n - 1))
    variance = (n * sum(degree**2 for degree in degrees) - total**2) / (n * (n - 1))
    dispersion = variance / (mean * (1 - density)) if variance else 0.0
    return DegreeStatistics(mean=mean, density=density, dispersion=dispersion)


def _barabasi_albert(graph: Graph) -> Features:
    """Test a graph for each feature of one that grew by preferential attachment, with m edges for each new node."""
    n = len(graph.nodes)
    m = degeneracy(graph)
    degrees = node_degrees(graph)
    # The seed is a star or a clique of m + 1 nodes, and only its nodes can have fewer than m edges.
    edges_beyond_a_star_seed = sum(degrees) // 2 - m * (n - m)
    below_m = [degree for degree in degrees if degree < m]
    can_be_grown = edges_beyond_a_star_seed in (0, math.comb(m, 2)) and len(below_m) <= m
    least_dispersion = _LEAST_BA_TREE_DISPERSION if m == 1 else _LEAST_BA_DISPERSION
    # In the limit, 2 / (m + 2) of the nodes never gain an edge.
    never_gained = [degree for degree in degrees if degree <= m]
    return {
        "is connected": connected(graph),
        "can be grown by adding nodes of m edges each": can_be_grown,
        "has degrees that vary widely": _degree_statistics(graph).dispersion >= least_dispersion,
        "has more nodes of middling degree": len(never_gained) <= n * (2 / (m + 2) + _BA_SHARE_MARGIN),
    }


def _watts_strogatz(graph: Graph) -> Features:
    """Test a graph for each feature of a ring lattice in which some edges were rewired."""
    mean, density, dispersion = _degree_statistics(graph)
    return {
        "is connected, and not complete": connected(graph) and density < 1,
        "has an even average degree of at least 4": mean >= _LEAST_WS_DEGREE and mean % 2 == 0,
        "has no degree under half of the average": min(node_degrees(graph)) >= mean / 2,
        "has degrees that vary little": dispersion <= _MOST_WS_DISPERSION,
        "is more clustered": clustering(graph) >= _LEAST_WS_CLUSTERING_OVER_DENSITY * density,
    }


def _erdos_renyi(graph: Graph) -> Features:
    """Test a graph for each feature of one in which every pair of nodes is joined with the same probability."""
    n = len(graph.nodes)
    mean, density, dispersion = _degree_statistics(graph)
    # By Wilson and Hilferty, the cube root of the dispersion is about normal, around 1 - variance.
    variance = 2 / (9 * (n - 1))
    is_binomial = abs(dispersion ** (1 / 3) - 1 + variance) <= _ER_CRITICAL_Z * math.sqrt(variance)
    sampling_error = _ER_CLUSTERING_ERRORS / math.sqrt(mean * n + 1) * math.sqrt(density)
    most_by_chance = density + _ER_CLUSTERING_MARGIN + sampling_error
    fits_another = all(_barabasi_albert(graph).values()) or all(_watts_strogatz(graph).values())
    return {
        "has degrees that vary as binomial ones do": is_binomial,
        "is clustered no more than by chance": clustering(graph) <= most_by_chance,
        "fits neither of the other two models": not fits_another,
    }


_RANDOM_MODELS = {"erdos_renyi": _erdos_renyi, "barabasi_albert": _barabasi_albert, "watts_strogatz": _watts_strogatz}


def _nearly_of_the_model(graph: Graph, model: str) -> float:
    """Return how close a graph is to complete, by the pairs that it does not join. Other models have no degrees."""
    if model != "complete":
        return PROPERTY_MISSED
    pairs = len(graph.nodes) * (len(graph.nodes) - 1) / 2
    return gap_closed(pairs - joined_pair_count(graph) / 2, pairs / 2)


@quantity("graph_model", "the graph is of the type {model}", nearly=_nearly_of_the_model)
def graph_model(graph: Graph, model: str) -> bool | FalseBecause:
    """Tell whether the graph is complete, is a star, or has every feature of the random model that is named."""
    n = len(graph.nodes)
    if model == "complete":
        return joined_pair_count(graph) == n * (n - 1)
    if model == "star":
        return sorted(node_degrees(graph)) == [1] * (n - 1) + [n - 1]
    return has_every_feature(graph, _RANDOM_MODELS[model])


def has_every_feature(graph: Graph, features_of: Callable[[Graph], Features]) -> bool | FalseBecause:
    """Tell whether a graph has every feature of a random model, or else which it lacks."""
    if len(graph.nodes) < _FEWEST_NODES:
        raise Undefined(f"random graph models cannot be told apart below {_FEWEST_NODES} nodes")
    lacking = [feature for feature, has_it in features_of(graph).items() if not has_it]
    if lacking:
        return FalseBecause(f"a graph of that model {' and '.join(lacking)}")
    return True


@quantity("attachment_edges", "the attachment parameter")
def attachment_edges(graph: Graph) -> int:
    """Return the least m such that the nodes can arrive in an order in which none brings more than m edges."""
    return degeneracy(graph)
