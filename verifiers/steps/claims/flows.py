"""Claims about a maximum flow that is found by augmenting paths."""

from __future__ import annotations

from fractions import Fraction
from itertools import pairwise

import networkx as nx

from graphgauge.core.graph import Node

from ..forms import Claims, Edge
from ..replay import Replay, lists_exactly

CLAIMS = Claims()


@CLAIMS.line("In the residual graph, {path} has room for {value}. The flow is now {value}.")
def send_along(replay: Replay, path: list[Node], room: Fraction, flow: Fraction) -> bool:
    """Send `room` along a path, and tell whether that fills a path from source to target and gives this total flow."""
    spare = replay.spare_capacity
    has_right_ends = (path[0], path[-1]) == (replay.args["source"], replay.args["target"])
    bottleneck = min(spare[edge] for edge in pairwise(path))
    for u, v in pairwise(path):
        spare[u, v] -= room
        spare[v, u] = spare.get((v, u), 0) + room
    replay.total += room
    return has_right_ends and room == bottleneck and flow == replay.total


@CLAIMS.line("In the residual graph, node {node} reaches only {nodes}.")
def lists_residual_reach(replay: Replay, start: Node, listed: list[Node]) -> bool:
    """Tell whether these are exactly the start and the nodes that it reaches along edges with spare capacity."""
    residual: nx.DiGraph[Node] = nx.DiGraph()
    residual.add_node(start)
    residual.add_edges_from(edge for edge, room in replay.spare_capacity.items() if room)
    return lists_exactly(listed, {start, *nx.descendants(residual, start)})


@CLAIMS.line("All flow has to leave the nodes {nodes}, by these edges: {edges}.")
def lists_cut(replay: Replay, inside: list[Node], listed: list[Edge]) -> bool:
    """Tell whether the nodes hold the source and not the target, and these are the edges that lead out of them."""
    replay.cut = listed
    separates = replay.args["source"] in inside and replay.args["target"] not in inside
    return separates and lists_exactly(listed, list(nx.edge_boundary(replay.graph, inside)))


@CLAIMS.line("Their capacities add up to {value}.")
def gives_capacity_of_cut(replay: Replay, capacity: Fraction) -> bool:
    """Tell whether this is the total capacity of the edges that were last listed as a cut."""
    return bool(capacity == sum(replay.graph[u][v]["weight"] for u, v in replay.cut))


@CLAIMS.line("So no more can be sent, and the maximum flow is {value}.")
def gives_max_flow(replay: Replay, flow: Fraction) -> bool:
    """Tell whether this is both what the lines have sent and the true maximum flow."""
    return flow == replay.total == replay.max_flow
