"""Claims about an Euler path that is found by following unused edges and splicing in loops."""

from __future__ import annotations

from fractions import Fraction
from itertools import pairwise

from graphgauge.core.graph import Node

from ..forms import Claims, Table
from ..replay import Replay, lists_exactly, require_directed

CLAIMS = Claims()


@CLAIMS.line("Edges out minus edges in is not zero only at {table}.")
def gives_surpluses(replay: Replay, surpluses: Table) -> bool:
    """Tell whether the table gives the edges out less the edges in, for exactly the nodes where that is not 0."""
    return surpluses == _surpluses(replay)


@CLAIMS.line("Every node has as many edges out as in.")
def is_balanced(replay: Replay) -> bool:
    """Tell whether every node has as many edges out as in."""
    return not _surpluses(replay)


def _surpluses(replay: Replay) -> dict[Node, int]:
    """Return the edges out less the edges in, for each node where that is not 0."""
    graph = require_directed(replay.graph)
    surpluses = {node: len(graph.succ[node]) - len(graph.pred[node]) for node in graph}
    return {node: surplus for node, surplus in surpluses.items() if surplus}


@CLAIMS.line("The nodes with an odd number of edges to other nodes are: {nodes}.")
def lists_odd_nodes(replay: Replay, listed: list[Node]) -> bool:
    """Tell whether these are exactly the nodes of odd degree. A self-loop counts twice, so it makes no difference."""
    return lists_exactly(listed, [node for node, degree in replay.graph.degree if degree % 2 == 1])


@CLAIMS.line("Start at node {node}, and follow unused edges until none leads on: {path}.")
def follow_trail(replay: Replay, start: Node, trail: list[Node]) -> bool:
    """Use up the edges of a trail from `start`, and tell whether all were unused and none leads on from its end."""
    return trail[0] == start and _use_up(replay, trail)


@CLAIMS.line("Node {node} still has unused edges, so splice in the loop {path}.")
def splice_loop(replay: Replay, start: Node, loop: list[Node]) -> bool:
    """Use up the edges of a loop from `start` and back, and tell whether all were unused and none is left there."""
    return start == loop[0] == loop[-1] and _use_up(replay, loop)


def _use_up(replay: Replay, trail: list[Node]) -> bool:
    """Remove a trail's edges, and tell whether no unused edge leads on from its end. Raise if one was used before."""
    for u, v in pairwise(trail):
        replay.remaining.remove_edge(u, v)
    return not replay.remaining[trail[-1]]


@CLAIMS.line("The path now uses every edge, {value} in all.")
def has_used_all(replay: Replay, count: Fraction) -> bool:
    """Tell whether every edge has been used, and there are this many."""
    return count == replay.graph.size() and replay.remaining.size() == 0


@CLAIMS.line("Only the two ends of a path can be out of balance, each by one edge, so there is no Euler path.")
def is_out_of_balance(replay: Replay) -> bool:
    """Tell whether the degrees rule an Euler path out."""
    if replay.graph.is_directed():
        return sorted(_surpluses(replay).values()) not in ([], [-1, 1])
    return sum(degree % 2 for _, degree in replay.graph.degree) > 2


@CLAIMS.line("The other edges are not connected to these, so there is no Euler path.")
def has_separate_edges(replay: Replay) -> bool:
    """Tell whether some edges have been used and some not, and no node has both kinds."""
    unused = replay.remaining
    has_used = {node for node, degree in replay.graph.degree if degree > unused.degree[node]}
    return bool(has_used) and unused.size() > 0 and not any(unused.degree[node] for node in has_used)
