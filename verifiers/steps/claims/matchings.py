"""Claims about a largest bipartite matching that is found by alternating paths."""

from __future__ import annotations

from fractions import Fraction

import networkx as nx

from graphgauge.core.graph import Node

from ..forms import Claims, Edge, in_pairs
from ..replay import Replay, lists_exactly

CLAIMS = Claims()


@CLAIMS.line("Match node {node} with its free neighbour {node}.")
def match_pair(replay: Replay, node: Node, neighbour: Node) -> bool:
    """Match two nodes, and tell whether an edge joins them and both were free."""
    return _augment(replay, [node, neighbour])


@CLAIMS.line("Switch the pairs along the alternating path {path}, which gives {edges}.")
def switch_pairs(replay: Replay, path: list[Node], new_pairs: list[Edge]) -> bool:
    """Switch the pairs along a path, and tell whether it was an augmenting path that gives these pairs, in order."""
    return _augment(replay, path) and new_pairs == in_pairs(path)


def _augment(replay: Replay, path: list[Node]) -> bool:
    """Match a path's nodes two by two, and tell whether it led between free nodes with every second edge matched."""
    partner = replay.partner
    joins_free_nodes = nx.is_path(replay.graph, path) and path[0] not in partner and path[-1] not in partner
    alternates = all(partner[u] == v for u, v in in_pairs(path[1:-1]))
    partner.update(in_pairs(path))
    partner.update(in_pairs(path[::-1]))
    return joins_free_nodes and alternates


@CLAIMS.line("No alternating path leads from node {node} to a free node, so it stays unmatched.")
def cannot_be_matched(replay: Replay, node: Node) -> bool:
    """Tell whether the node is free, and no larger matching has only it and the matched nodes on the left."""
    left = {node} | set(replay.partner).intersection(replay.args["left"])
    right = set(replay.graph).difference(replay.args["left"])
    if node in replay.partner:
        return False
    best_partners = nx.bipartite.maximum_matching(replay.graph.subgraph(left | right), left)
    return len(best_partners) == len(replay.partner)


@CLAIMS.line("The nodes {nodes} have too few neighbours between them: {nodes}. So node {node} stays unmatched.")
def lists_crowd(replay: Replay, crowd: list[Node], listed: list[Node], node: Node) -> bool:
    """Tell whether these are the crowd's neighbours, and are all matched to the crowd's nodes other than `node`."""
    neighbours = {other for member in crowd for other in replay.graph[member]}
    if node in replay.partner or not lists_exactly(listed, neighbours):
        return False
    return lists_exactly(crowd, {node, *(replay.partner[other] for other in neighbours)})


@CLAIMS.line("So a maximum matching has the size {value}.")
def gives_matching_size(replay: Replay, size: Fraction) -> bool:
    """Tell whether this is both the number of pairs that the lines have made and the size of a largest matching."""
    return 2 * size == len(replay.partner) and size == replay.matching_size
