"""Whether one graph looks like a draw from a random graph model, and that model's parameters."""

import math
from statistics import NormalDist

from graphgauge.core.graph import Graph
from graphgauge.core.requirements import Undefined

from .comparing import Because, quantity, remembered
from .motifs import clustering
from .structure import connected, degrees, layers, neighbours, refuse_large

_FEWEST_NODES = 20
_Z = NormalDist().inv_cdf(0.995)


@remembered
def _degeneracy(graph: Graph) -> int:
    """Find the least k such that removing nodes of degree k or less, again and again, leaves none."""
    around = neighbours(graph)
    degree = list(degrees(graph))
    remaining = set(range(len(around)))
    k = 0
    while remaining:
        k = min(degree[node] for node in remaining)
        removed = [node for node in remaining if degree[node] == k]
        for node in removed:
            for other in around[node]:
                degree[other] -= 1
                if degree[other] == k:
                    removed.append(other)
        remaining.difference_update(removed)
    return k


def _statistics(graph: Graph) -> tuple[float, float, float]:
    """The mean degree, the density, and the variance of the degrees over that of an Erdős–Rényi graph."""
    found, n = degrees(graph), len(graph.nodes)
    mean, density = sum(found) / n, sum(found) / (n * (n - 1))
    variance = (n * sum(degree**2 for degree in found) - sum(found) ** 2) / (n * (n - 1))
    return mean, density, variance / (mean * (1 - density)) if variance else 0.0


def _barabasi_albert(graph: Graph) -> dict[str, bool]:
    n, m, found = len(graph.nodes), _degeneracy(graph), degrees(graph)
    # The seed is a star or a clique of m + 1 nodes.
    grown = sum(found) // 2 - m * (n - m) in (0, math.comb(m, 2)) and sum(degree < m for degree in found) <= m
    return {
        "is connected": connected(graph),
        "can be grown by adding nodes of m edges each": grown,
        "has degrees that vary widely": _statistics(graph)[2] >= (0.6 if m == 1 else 0.85),
        # In the limit, 2 / (m + 2) of the nodes never gain an edge.
        "has more nodes of middling degree": sum(degree <= m for degree in found) <= n * (2 / (m + 2) + 0.2),
    }


def _watts_strogatz(graph: Graph) -> dict[str, bool]:
    mean, density, dispersion = _statistics(graph)
    return {
        "is connected, and not complete": connected(graph) and density < 1,
        "has an even average degree of at least 4": mean >= 4 and mean % 2 == 0,
        "has no degree under half of the average": min(degrees(graph)) >= mean / 2,
        "has degrees that vary little": dispersion <= 0.75,
        "is more clustered": clustering(graph) >= 0.7 * density,
    }


def _erdos_renyi(graph: Graph) -> dict[str, bool]:
    (mean, density, dispersion), spread = _statistics(graph), 2 / (9 * (len(graph.nodes) - 1))
    rng = density + 0.1 + 2.5 / math.sqrt(mean * len(graph.nodes) + 1) * math.sqrt(density)
    return {
        # The Wilson–Hilferty form of the chi-square distribution.
        "has degrees that vary as binomial ones do": abs(dispersion ** (1 / 3) - 1 + spread) <= _Z * math.sqrt(spread),
        "is clustered no more than by chance": clustering(graph) <= rng,
        "fits neither of the other two models": not any(
            all(model(graph).values()) for model in (_barabasi_albert, _watts_strogatz)
        ),
    }


_RANDOM = {"erdos_renyi": _erdos_renyi, "barabasi_albert": _barabasi_albert, "watts_strogatz": _watts_strogatz}


@quantity("graph_model", "the graph is of the type {model}")
def graph_model(graph: Graph, model: str) -> bool | Because:
    n = len(graph.nodes)
    if model == "complete":
        return len(graph.edges) * (1 if graph.directed else 2) == n * (n - 1)
    if model == "star":
        return sorted(degrees(graph)) == [1] * (n - 1) + [n - 1]
    if n < _FEWEST_NODES:
        raise Undefined(f"random graph models cannot be told apart below {_FEWEST_NODES} nodes")
    unmet = [mark for mark, met in _RANDOM[model](graph).items() if not met]
    return Because(f"a graph of that model {' and '.join(unmet)}") if unmet else True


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
    least = min(far)
    return int(max(degree for degree, total in zip(degrees(graph), far, strict=True) if total == least))
