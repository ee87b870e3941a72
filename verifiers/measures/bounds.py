"""Whether any answer meets a bound. Each gives True, or that there is no solution."""

from __future__ import annotations

from fractions import Fraction

import networkx as nx

from graphgauge.plugin import NO_SOLUTION, Node, NoSolution, measure

from .optima import chromatic_number, independence_number, tour_weight


@measure("has_three_colouring")
def has_three_colouring(graph: nx.Graph[Node]) -> bool | NoSolution:
    """Return True if three colours are enough."""
    return _has_colouring(graph, 3) or NO_SOLUTION


@measure("has_five_colouring")
def has_five_colouring(graph: nx.Graph[Node]) -> bool | NoSolution:
    """Return True if five colours are enough."""
    return _has_colouring(graph, 5) or NO_SOLUTION


def _has_colouring(graph: nx.Graph[Node], colours: int) -> bool:
    """Tell whether so many colours are enough. A node with fewer neighbours can be coloured last, so it is left out."""
    core = nx.k_core(graph, colours)
    if any(len(clique) > colours for clique in nx.find_cliques(core)):
        return False
    parts = (core.subgraph(part).copy() for part in sorted(nx.connected_components(core), key=len))
    return all(chromatic_number(part) <= colours for part in parts)


@measure("has_large_independent_set")
def has_large_independent_set(graph: nx.Graph[Node], size: int) -> bool | NoSolution:
    """Return True if some independent set has `size` nodes."""
    return (size <= len(graph) and independence_number(graph) >= size) or NO_SOLUTION


@measure("has_bounded_tour")
def has_bounded_tour(graph: nx.Graph[Node], limit: float) -> bool | NoSolution:
    """Return True if some tour weighs at most `limit`."""
    lightest = tour_weight(graph)
    if isinstance(lightest, NoSolution):
        return NO_SOLUTION
    return lightest <= Fraction(str(limit)) or NO_SOLUTION
