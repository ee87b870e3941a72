"""Claims made in the search for a cycle, which removes nodes that can be on none."""

from __future__ import annotations

from itertools import pairwise

import networkx as nx
from graphgauge.verifiers.measures.paths import has_cycle

from graphgauge.core.graph import Node

from ..forms import Claims
from ..replay import Replay, lists_exactly

CLAIMS = Claims()


@CLAIMS.line("Remove {nodes}: a node with no edge to a remaining node is on no cycle.")
def remove_sinks(replay: Replay, nodes: list[Node]) -> bool:
    """Remove the nodes, and tell whether none of them had an edge to a remaining node."""
    return _remove(replay, nodes, most_edges=0)


@CLAIMS.line("Remove {nodes}: a node with at most one edge to a remaining node is on no cycle.")
def remove_leaves(replay: Replay, nodes: list[Node]) -> bool:
    """Remove the nodes, and tell whether each of them had at most one edge to a remaining node."""
    return _remove(replay, nodes, most_edges=1)


def _remove(replay: Replay, nodes: list[Node], most_edges: int) -> bool:
    """Remove the nodes, and tell whether each of them had at most so many edges to remaining nodes."""
    were_removable = all(len(replay.remaining[node]) <= most_edges for node in nodes)
    replay.remaining.remove_nodes_from(nodes)
    return were_removable


@CLAIMS.line("No node is left, so the graph has no cycle.")
def has_removed_all(replay: Replay) -> bool:
    """Tell whether every node has been removed, and the graph truly has no cycle."""
    return not replay.remaining and not has_cycle(replay.graph)


@CLAIMS.line("A walk among {nodes} can always go on, so it must come back to a node.")
def can_always_go_on(replay: Replay, listed: list[Node]) -> bool:
    """Tell whether these are exactly the remaining nodes, and a walk can leave each without turning back."""
    least_edges = 1 if replay.graph.is_directed() else 2
    remaining = replay.remaining
    return lists_exactly(listed, remaining) and all(len(remaining[node]) >= least_edges for node in listed)


@CLAIMS.line("The graph has the cycle {path}.")
def gives_cycle(replay: Replay, walk: list[Node]) -> bool:
    """Tell whether a walk follows at least one edge, comes back to its start, and uses no edge twice."""
    step_count = len(walk) - 1
    if step_count < 1 or walk[0] != walk[-1] or not nx.is_path(replay.graph, walk):
        return False
    return replay.graph.edge_subgraph(pairwise(walk)).size() == step_count
