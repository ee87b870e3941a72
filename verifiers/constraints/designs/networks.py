"""A design's nodes and links as a directed multigraph, and the searches that the rules on routes make in it."""

from collections import Counter
from itertools import pairwise

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.limits import COSTLY_NODES, Budget

from .entries import Name, entries_by_id, usable_links

#: How many links there are from each node to each other.
Network = dict[Name, Counter[Name]]
#: Each node that a search reached, with the node from which it did. The start has None, and a parent comes first.
Parents = dict[Name, Name | None]

#: What it costs a search to visit a node, beside a step for each of its links.
STEPS_A_NODE = 5


def network_of(design: Design, nodes: str, links: str) -> Network:
    """Count the links from each node to each other, but for those with an unknown end. Refuse too many nodes."""
    network: Network = {name: Counter() for name in entries_by_id(design, nodes)}
    COSTLY_NODES.check(len(network), f"the number of `{nodes}`")
    for link in usable_links(design, links):
        if link["from"] in network and link["to"] in network:
            network[link["from"]][link["to"]] += 1
    return network


def reversed_network(network: Network) -> Network:
    """Return a copy of the network in which every link points the other way."""
    backwards: Network = {name: Counter() for name in network}
    for source, targets in network.items():
        for target, count in targets.items():
            backwards[target][source] = count
    return backwards


def search_from(network: Network, start: Name, budget: Budget) -> Parents:
    """Search breadth first from a node, and return each node reached with its parent."""
    parents: Parents = {start: None}
    queue = [start]
    for node in queue:
        budget.spend(STEPS_A_NODE + len(network[node]))
        for target, count in network[node].items():
            if count and target not in parents:
                parents[target] = node
                queue.append(target)
    return parents


def hop_counts(parents: Parents) -> dict[Name, int]:
    """Return the number of links from the start of a search to each node that it reached."""
    hops: dict[Name, int] = {}
    for node, parent in parents.items():
        hops[node] = 0 if parent is None else hops[parent] + 1
    return hops


def count_disjoint_routes(network: Network, source: Name, target: Name, most: int, budget: Budget) -> int:
    """Count the routes from source to target that share no link, and stop at `most`.

    Each is an augmenting path, whose links are turned round in the network. All are turned back at the end.
    """
    routes = []
    for _ in range(most):
        parents = search_from(network, source, budget)
        if target not in parents:
            break
        route = _route_to(target, parents)
        _turn_round(network, route)
        routes.append(route)
    for route in routes:
        _turn_round(network, route[::-1])
    return len(routes)


def _route_to(end: Name, parents: Parents) -> list[Name]:
    """List the nodes by which a search got from its start to `end`."""
    route = [end]
    while (parent := parents[route[-1]]) is not None:
        route.append(parent)
    return route[::-1]


def _turn_round(network: Network, route: list[Name]) -> None:
    """Replace one link for each step of a route with a link in the other direction."""
    for u, v in pairwise(route):
        network[u][v] -= 1
        network[v][u] += 1
