"""The three random graph models, each as a definition that a prompt gives in full. Directions are ignored.

A graph passes exactly if it meets the words in `specs/constraints/random_model.yaml`, so change the two together.
The arithmetic is exact, and a graph on a bound passes.
"""

from fractions import Fraction

from graphgauge.core.graph import Graph

from .adjacency import node_degrees
from .comparing import FalseBecause, quantity
from .graph_models import Features, degeneracy, has_every_feature
from .motifs import clustering
from .structure import connected

# The clustering is a sum of floats, and is off by less than this.
_ROUNDING = 1e-9


def _erdos_renyi(graph: Graph) -> Features:
    """Test a graph for the degrees and the clustering that it would have if its pairs were joined by chance."""
    degrees = node_degrees(graph)
    n = len(degrees)
    k = Fraction(sum(degrees), n)
    p = k / (n - 1)
    binomial_variance = k * (1 - p)
    variance = Fraction(sum(degree**2 for degree in degrees), n) - k**2
    spreads_by_chance = Fraction("0.4") * binomial_variance <= variance <= Fraction("1.8") * binomial_variance
    return {
        "is neither empty nor complete": 0 < p < 1,
        "has a variance of the degrees from 0.4v to 1.8v": spreads_by_chance,
        "has no degree above k + 3.5√v": (max(degrees) - k) ** 2 <= Fraction("3.5") ** 2 * binomial_variance,
        "has an average clustering of at most p + 0.15": clustering(graph) <= p + 0.15 + _ROUNDING,
    }


def _barabasi_albert(graph: Graph) -> Features:
    """Test a graph for having grown by m edges a node, and for having a hub without being all hub and leaves."""
    degrees = node_degrees(graph)
    n = len(degrees)
    m = degeneracy(graph)
    never_gained_an_edge = [degree for degree in degrees if degree <= m]
    # In the limit, that is so of 2 / (m + 2) of the nodes.
    largest_share = Fraction(2, m + 2) + Fraction("0.2")
    return {
        "is connected": connected(graph),
        "has at least m(n − m) edges": sum(degrees) >= 2 * m * (n - m),
        "has a node of degree at least 1.2√(mn)": max(degrees) ** 2 >= Fraction("1.2") ** 2 * m * n,
        "has fewer nodes of degree m or less": len(never_gained_an_edge) <= largest_share * n,
    }


def _watts_strogatz(graph: Graph) -> Features:
    """Test a graph for being like a ring lattice, and for showing that more than a few of its edges were moved."""
    degrees = node_degrees(graph)
    n = len(degrees)
    k = Fraction(sum(degrees), n)
    if k < 4 or k % 2 != 0:
        return {"has an even average degree k of at least 4": False}
    of_another_degree = [degree for degree in degrees if degree != k]
    clustering_of_lattice = 3 * (k - 2) / (4 * (k - 1))
    share_kept = clustering(graph) / clustering_of_lattice
    return {
        "is connected": connected(graph),
        "has every degree from k/2 to 2k": k / 2 <= min(degrees) and max(degrees) <= 2 * k,
        "has a degree other than k at a quarter of its nodes or more": 4 * len(of_another_degree) >= n,
        "has 30% to 90% of the ring lattice's clustering": 0.3 - _ROUNDING <= share_kept <= 0.9 + _ROUNDING,
    }


_MODELS = {"erdos_renyi": _erdos_renyi, "barabasi_albert": _barabasi_albert, "watts_strogatz": _watts_strogatz}


@quantity("random_model", "the graph is of the type {model}")
def random_model(graph: Graph, model: str) -> bool | FalseBecause:
    """Tell whether a graph meets the definition of the random graph model that is named."""
    return has_every_feature(graph, _MODELS[model])
