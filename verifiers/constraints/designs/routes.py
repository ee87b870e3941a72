"""Rules on the routes between all pairs of a design's nodes. A link to an unknown node is no part of a route."""

import math
from fractions import Fraction
from itertools import pairwise, permutations

import networkx as nx

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.json_values import Json
from graphgauge.core.limits import Budget

from .entries import Name, as_fraction, usable_links
from .faults import further_components, nodes_cut_off
from .networks import (
    STEPS_A_NODE,
    Network,
    count_disjoint_routes,
    hop_counts,
    network_of,
    reversed_network,
    search_from,
)
from .rules import Violations, rule

# What it costs Dijkstra's search to follow a link.
_STEPS_A_LINK = 3


@rule("strongly_connected", faults=further_components)
def strongly_connected(design: Design, nodes: str, links: str) -> Violations:
    """Report one pair of nodes with no route from the first to the second, if there is any."""
    if fault := _describe_missing_route(network_of(design, nodes, links)):
        yield fault


def _describe_missing_route(network: Network) -> str | None:
    """Say from which node there is no route to which other, or return None if every node reaches every other."""
    budget = Budget("finding routes")
    # All reach each other exactly if one reaches all, and all reach it.
    first = next(iter(network))
    reached = search_from(network, first, budget)
    reaching = search_from(reversed_network(network), first, budget)
    for node in network:
        if node not in reached:
            return f"there is no route from {first} to {node}"
    for node in network:
        if node not in reaching:
            return f"there is no route from {node} to {first}"
    return None


@rule("survives_any_removal", faults=further_components)
def survives_any_removal(design: Design, nodes: str, links: str) -> Violations:
    """Report each link without which some node could not reach another, or one route that is missing even now."""
    network = network_of(design, nodes, links)
    if fault := _describe_missing_route(network):
        yield fault
        return
    budget = Budget("finding routes")
    linked = [(u, v) for u, targets in network.items() for v in targets if u != v]
    for u, v in linked:
        if count_disjoint_routes(network, u, v, 2, budget) < 2:
            network[u][v] -= 1
            if v not in search_from(network, u, budget):
                yield f"without {u}→{v} there is no route from {u} to {v}"
            network[u][v] += 1


@rule("disjoint_routes", faults=nodes_cut_off)
def disjoint_routes(design: Design, nodes: str, links: str, at_least: int) -> Violations:
    """Report each ordered pair of nodes that has fewer than `at_least` routes which share no link."""
    network = network_of(design, nodes, links)
    budget = Budget("finding routes")
    if len(network) == 1:
        return
    # Any cut that is too small parts two nodes that follow each other around a ring of them all.
    names = list(network)
    ring = pairwise([*names, names[0]])
    if all(count_disjoint_routes(network, u, v, at_least, budget) >= at_least for u, v in ring):
        return
    for u, v in permutations(network, 2):
        count = count_disjoint_routes(network, u, v, at_least, budget)
        if count < at_least:
            yield f"from {u} to {v} the number of routes that share no link is {count}, and must be {at_least}"


@rule("few_hops", faults=nodes_cut_off)
def few_hops(design: Design, nodes: str, links: str, at_most: int) -> Violations:
    """Report each ordered pair of nodes that has no route of `at_most` links or fewer."""
    network = network_of(design, nodes, links)
    budget = Budget("finding routes")
    for u in network:
        hops = hop_counts(search_from(network, u, budget))
        for v in network:
            if v not in hops or hops[v] > at_most:
                yield f"{v} cannot be reached from {u} by {at_most} `{links}` or fewer"


@rule("short_routes", faults=nodes_cut_off)
def short_routes(design: Design, nodes: str, links: str, field: str, under: float) -> Violations:
    """Report each ordered pair of nodes that has no route shorter than `under`. A link's length is its `field`."""
    graph: nx.DiGraph[Name] = nx.DiGraph()
    graph.add_nodes_from(network_of(design, nodes, links))
    listed = usable_links(design, links, {field: _is_length})
    steps_a_search = STEPS_A_NODE * len(graph) + _STEPS_A_LINK * len(listed)
    Budget("finding routes").spend(len(graph) * steps_a_search)

    known = [link for link in listed if link["from"] in graph and link["to"] in graph]
    lengths = [_exact_length(link[field]) for link in known]
    # Whole numbers add up much faster than fractions, so lengths are counted in parts of 1 / scale.
    scale = math.lcm(*(length.denominator for length in lengths))
    # Of parallel links, the shortest is added last, and stays.
    longest_first = sorted(zip(lengths, known, strict=True), key=lambda pair: pair[0], reverse=True)
    for length, link in longest_first:
        graph.add_edge(link["from"], link["to"], weight=int(length * scale))

    too_long = math.ceil(Fraction(under) * scale)
    for u, distances in nx.all_pairs_dijkstra_path_length(graph):
        for v in graph:
            if v not in distances:
                yield f"there is no route from {u} to {v}"
            elif distances[v] >= too_long:
                yield f"the shortest route from {u} to {v} is {distances[v] / scale:.10g}, and must be under {under}"


def _is_length(value: Json) -> bool:
    """Tell whether a value is a number of 0 or more."""
    return (type(value) is int or type(value) is float) and value >= 0


def _exact_length(length: float) -> Fraction:
    """Return a length as a fraction. A whole one keeps all its digits, even if it was written as a float."""
    return as_fraction(int(length) if length == int(length) else length)
