"""Claims about the steps of Kruskal's algorithm."""

from __future__ import annotations

from fractions import Fraction

import networkx as nx

from graphgauge.core.graph import Node

from ..forms import Claims, Edge
from ..replay import Replay

CLAIMS = Claims()


@CLAIMS.line("Take the edge {edges}, of weight {value}. The total is {value}.")
def take_edge(replay: Replay, edges: list[Edge], weight: Fraction, total: Fraction) -> bool:
    """Add one edge to the tree, and tell whether it was a lightest one left, closed no cycle, and gives this total."""
    if len(edges) != 1:
        return False
    u, v = edges[0]
    was_right = _is_lightest_left(replay, u, v, weight) and not nx.has_path(replay.forest, u, v)
    _use_up(replay, u, v)
    replay.total += weight
    return was_right and total == replay.total


@CLAIMS.line("Skip the edge {edges}, of weight {value}, which would close a cycle.")
def skip_edge(replay: Replay, edges: list[Edge], weight: Fraction) -> bool:
    """Pass over one edge, and tell whether it was a lightest one left, and would have closed a cycle."""
    if len(edges) != 1:
        return False
    u, v = edges[0]
    was_right = _is_lightest_left(replay, u, v, weight) and nx.has_path(replay.forest, u, v)
    _use_up(replay, u, v)
    return was_right


def _is_lightest_left(replay: Replay, u: Node, v: Node, weight: Fraction) -> bool:
    """Tell whether an edge has this weight, which is the least among the edges not yet considered."""
    lightest = min(data["weight"] for _, _, data in replay.remaining.edges(data=True))
    return bool(weight == replay.graph[u][v]["weight"] == lightest)


def _use_up(replay: Replay, u: Node, v: Node) -> None:
    """Mark an edge as considered. Its ends count as joined from now on, even if it was wrongly skipped."""
    replay.remaining.remove_edge(u, v)
    replay.forest.add_edge(u, v)


@CLAIMS.line("The tree now joins all the nodes, with a total weight of {value}.")
def has_joined_all(replay: Replay, total: Fraction) -> bool:
    """Tell whether the edges so far join all the nodes, and those taken add up to this total."""
    return nx.is_connected(replay.forest) and total == replay.total
