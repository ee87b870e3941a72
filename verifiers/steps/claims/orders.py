"""Claims about a topological order that is found by placing nodes to which no edge points."""

from __future__ import annotations

from graphgauge.core.graph import Node

from ..forms import Claims
from ..replay import Replay, lists_exactly, require_directed

CLAIMS = Claims()


@CLAIMS.line("No edge points to these nodes, so they are ready: {nodes}.")
def lists_sources(replay: Replay, listed: list[Node]) -> bool:
    """Tell whether these are exactly the nodes to which no edge points."""
    graph = require_directed(replay.graph)
    return lists_exactly(listed, [node for node in graph if not graph.pred[node]])


@CLAIMS.line("Place node {node}. That makes ready: {nodes}.")
def place_node(replay: Replay, node: Node, listed: list[Node]) -> bool:
    """Remove the node, and tell whether no edge pointed to it, and these are its successors to which none does now."""
    remaining = require_directed(replay.remaining)
    was_ready = not remaining.pred[node]
    remaining.remove_node(node)
    if not was_ready:
        return False
    return lists_exactly(listed, [successor for successor in replay.graph[node] if not remaining.pred[successor]])


@CLAIMS.line("Each of {nodes} waits for one of them, so the graph has a cycle and no such order.")
def lists_waiting(replay: Replay, listed: list[Node]) -> bool:
    """Tell whether an edge leads to each of these nodes from one of them."""
    graph = require_directed(replay.graph)
    waiting = set(listed)
    return bool(waiting) and all(waiting.intersection(graph.pred[node]) for node in waiting)
