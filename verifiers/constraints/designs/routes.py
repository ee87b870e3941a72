"""Rules on the routes between all pairs of a design's nodes. A link to an unknown node is no part of a route."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import pairwise, permutations
from typing import Any

import networkx as nx

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.limits import COSTLY_NODES, Budget

from .rules import by_id, exact, is_number, links_in, rule

Said = Iterator[str]
#: How many links there are from each node to each other.
Network = dict[Any, Counter[Any]]

# What it costs a search to visit a node, beside a step for each of its links.
_STEPS_A_NODE = 5
# What it costs Dijkstra's search to follow a link.
_STEPS_A_LENGTH = 3


def _network(design: Design, nodes: str, links: str) -> Network:
    network: Network = {name: Counter() for name in by_id(design, nodes)}
    COSTLY_NODES.check(len(network), f"the number of `{nodes}`")
    for link in links_in(design, links):
        if link["from"] in network and link["to"] in network:
            network[link["from"]][link["to"]] += 1
    return network


def _reversed(network: Network) -> Network:
    backwards: Network = {name: Counter() for name in network}
    for u, ends in network.items():
        for v, count in ends.items():
            backwards[v][u] = count
    return backwards


def _parents(network: Network, start: Any, budget: Budget) -> dict[Any, Any]:
    """Breadth first."""
    parents, waiting = {start: None}, [start]
    for node in waiting:
        budget.spend(_STEPS_A_NODE + len(network[node]))
        for other, count in network[node].items():
            if count and other not in parents:
                parents[other] = node
                waiting.append(other)
    return parents


def _path(parents: Mapping[Any, Any], end: Any) -> list[Any]:
    path = [end]
    while parents[path[-1]] is not None:
        path.append(parents[path[-1]])
    return path[::-1]


def _hops(parents: Mapping[Any, Any]) -> dict[Any, int]:
    """Give the length of each path of a search. A parent is listed before its children."""
    hops: dict[Any, int] = {}
    for node, parent in parents.items():
        hops[node] = 0 if parent is None else hops[parent] + 1
    return hops


def _disjoint(network: Network, u: Any, v: Any, wanted: int, budget: Budget) -> int:
    """By augmenting paths, which are undone afterwards."""
    used = []
    for _ in range(wanted):
        if v not in (parents := _parents(network, u, budget)):
            break
        used.append(_path(parents, v))
        for a, b in pairwise(used[-1]):
            network[a][b] -= 1
            network[b][a] += 1
    for a, b in (step for path in used for step in pairwise(path)):
        network[a][b] += 1
        network[b][a] -= 1
    return len(used)


@rule("strongly_connected")
def strongly_connected(design: Design, nodes: str, links: str) -> Said:
    network, budget = _network(design, nodes, links), Budget("finding routes")
    # All reach each other exactly if one reaches all, and all reach it.
    first = next(iter(network))
    reached = _parents(network, first, budget)
    reaching = _parents(_reversed(network), first, budget)
    lost = [(first, node) for node in network if node not in reached]
    lost += [(node, first) for node in network if node not in reaching]
    for u, v in lost[:1]:
        yield f"there is no route from {u} to {v}"


@rule("survives_any_removal")
def survives_any_removal(design: Design, nodes: str, links: str) -> Said:
    if not_even_now := strongly_connected(design, nodes=nodes, links=links):
        yield not_even_now.reason
        return
    network, budget = _network(design, nodes, links), Budget("finding routes")
    for u, v in [(u, v) for u, ends in network.items() for v in ends if u != v]:
        if _disjoint(network, u, v, 2, budget) < 2:
            network[u][v] -= 1
            if v not in _parents(network, u, budget):
                yield f"without {u}→{v} there is no route from {u} to {v}"
            network[u][v] += 1


@rule("disjoint_routes")
def disjoint_routes(design: Design, nodes: str, links: str, at_least: int) -> Said:
    network, budget = _network(design, nodes, links), Budget("finding routes")
    # Any cut that is too small parts two nodes that follow each other around a ring of them all.
    ring = pairwise([*network, *list(network)[:1]])
    if len(network) > 1 and any(_disjoint(network, u, v, at_least, budget) < at_least for u, v in ring):
        for u, v in permutations(network, 2):
            if (count := _disjoint(network, u, v, at_least, budget)) < at_least:
                yield f"from {u} to {v} the number of routes that share no link is {count}, and must be {at_least}"


@rule("few_hops")
def few_hops(design: Design, nodes: str, links: str, at_most: int) -> Said:
    network, budget = _network(design, nodes, links), Budget("finding routes")
    for u in network:
        hops = _hops(_parents(network, u, budget))
        far = (v for v in network if v not in hops or hops[v] > at_most)
        yield from (f"{v} cannot be reached from {u} by {at_most} `{links}` or fewer" for v in far)


@rule("short_routes")
def short_routes(design: Design, nodes: str, links: str, field: str, under: float) -> Said:
    graph: nx.DiGraph[Any] = nx.empty_graph(list(_network(design, nodes, links)), nx.DiGraph)
    listed = links_in(design, links, {field: lambda v: is_number(v) and v >= 0})
    Budget("finding routes").spend(len(graph) * (_STEPS_A_NODE * len(graph) + _STEPS_A_LENGTH * len(listed)))
    known = [link for link in listed if link["from"] in graph and link["to"] in graph]
    exact_lengths = [_exact_length(link[field]) for link in known]
    # Whole numbers add up much faster than fractions, so lengths are counted in parts of 1 / scale.
    scale = math.lcm(*(length.denominator for length in exact_lengths))
    # Of parallel links, the shortest is added last, and stays.
    for length, link in sorted(zip(exact_lengths, known, strict=True), key=lambda pair: -pair[0]):
        graph.add_edge(link["from"], link["to"], weight=int(length * scale))
    too_long = math.ceil(Fraction(under) * scale)
    for u, lengths in nx.all_pairs_dijkstra_path_length(graph):
        for v in graph:
            if v not in lengths:
                yield f"there is no route from {u} to {v}"
            elif lengths[v] >= too_long:
                yield f"the shortest route from {u} to {v} is {lengths[v] / scale:.10g}, and must be under {under}"


def _exact_length(length: float) -> Fraction:
    return exact(int(length) if length == int(length) else length)
