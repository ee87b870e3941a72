"""Claims about the rounds of PageRank."""

from __future__ import annotations

from fractions import Fraction

from graphgauge.core.graph import Node

from ..forms import Claims, Table
from ..replay import Replay, lists_exactly

CLAIMS = Claims()

# A rank that is rounded to four decimals is off by less than this.
_ROUNDING = 0.0000501


@CLAIMS.line("Every node starts with the rank {value} / {value}.")
def gives_starting_rank(replay: Replay, numerator: Fraction, denominator: Fraction) -> bool:
    """Tell whether the fraction is written as 1 over the number of nodes."""
    return numerator == 1 and denominator == len(replay.graph)


@CLAIMS.line("The number of nodes that share each node's rank is {table}.")
def counts_receivers(replay: Replay, counts: Table) -> bool:
    """Tell whether the table gives each node's number of successors, or of all nodes where it has no successor."""
    graph = replay.graph
    return counts == {node: len(graph[node]) or len(graph) for node in graph}


@CLAIMS.line("After round {value}, the ranks to four decimals are {table}.")
def run_round(replay: Replay, round_number: Fraction, claimed: Table) -> bool:
    """Run the next round of PageRank, and tell whether the table gives all its ranks. Its number is not checked."""
    graph = replay.graph
    damping = replay.args["damping"]
    ranks = replay.ranks
    received = dict.fromkeys(graph, 0.0)
    for sender in graph:
        receivers = list(graph[sender] or graph)
        for receiver in receivers:
            received[receiver] += ranks[sender] / len(receivers)
    for node in graph:
        ranks[node] = (1 - damping) / len(graph) + damping * received[node]
    return len(claimed) == len(graph) and all(abs(ranks[node] - rank) < _ROUNDING for node, rank in claimed.items())


@CLAIMS.line("The highest rank is at: {nodes}.")
def lists_top_ranked(replay: Replay, listed: list[Node]) -> bool:
    """Tell whether these are exactly the nodes that have the highest rank after the question's rounds."""
    return lists_exactly(listed, replay.top_ranked)
