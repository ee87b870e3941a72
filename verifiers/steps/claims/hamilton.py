"""Claims about the dead ends of a search for a Hamilton path, and about the arguments that there is none.

The steps forward are those of any search, in `searches`. Only a true line marks a dead end or rules the path out, so a
conclusion is true only if the lines before it have shown it.
"""

from __future__ import annotations

from fractions import Fraction

import networkx as nx

from graphgauge.core.graph import Node

from ..forms import Claims
from ..replay import Replay, lists_exactly, require_directed

CLAIMS = Claims()


@CLAIMS.line("No other node points to node {node}, so the path has to start there.")
def has_to_be_first(replay: Replay, node: Node) -> bool:
    """Tell whether no edge leads to the node from another."""
    return _note_start(replay, node, set(require_directed(replay.graph).pred[node]) <= {node})


@CLAIMS.line("Node {node} is joined to at most one other node, so it has to be an end of the path.")
def has_to_be_an_end(replay: Replay, node: Node) -> bool:
    """Tell whether the node has at most one neighbour. An undirected path can then be taken to start there."""
    is_an_end = len(_joined_to(replay, node)) <= 1
    return is_an_end if replay.graph.is_directed() else _note_start(replay, node, is_an_end)


def _note_start(replay: Replay, node: Node, is_true: bool) -> bool:
    if is_true:
        replay.hamilton.only_start = node
    return is_true


@CLAIMS.line("From node {node}, no way through unvisited nodes leads to {nodes}.")
def lists_cut_off(replay: Replay, here: Node, listed: list[Node]) -> bool:
    """Tell whether the path ends at `here`, and cannot go on to any of these unvisited nodes."""
    unvisited = _unvisited(replay)
    cut_off = unvisited - nx.descendants(replay.graph.subgraph({here, *unvisited}), here)
    return _note_dead_end(replay, here, bool(listed) and cut_off.issuperset(listed))


@CLAIMS.line("The path could enter each of {nodes} but not leave it, and only one node can come last.")
def lists_last_nodes(replay: Replay, listed: list[Node]) -> bool:
    """Tell whether these are two or more unvisited nodes, none of which has a way in and another way out."""
    graph = replay.graph
    here = replay.open_nodes[-1]
    unvisited = _unvisited(replay)

    def can_be_passed(node: Node) -> bool:
        ways_in = [u for u in _joined_to(replay, node) if graph.has_edge(u, node) and (u == here or u in unvisited)]
        ways_out = unvisited.intersection(graph[node]) - {node}
        return any(ways_out - {u} for u in ways_in)

    are_last = len(set(listed)) > 1 and unvisited.issuperset(listed) and not any(map(can_be_passed, listed))
    return _note_dead_end(replay, here, are_last)


@CLAIMS.line("Every way on from node {node} has failed.")
def has_tried_every_way(replay: Replay, here: Node) -> bool:
    """Tell whether the path ends at `here`, and the step to each unvisited neighbour was shown to be a dead end."""
    unvisited = _unvisited(replay)
    onward = unvisited.intersection(replay.graph[here])
    have_failed = all((node, unvisited - {node}) in replay.hamilton.dead_ends for node in onward)
    return _note_dead_end(replay, here, bool(unvisited) and have_failed)


@CLAIMS.line("Going on from node {node} with these nodes left has failed before.")
def has_failed_before(replay: Replay, here: Node) -> bool:
    """Tell whether the path ends at `here`, and an earlier one with the same nodes and end was a dead end."""
    return replay.open_nodes[-1] == here and (here, _unvisited(replay)) in replay.hamilton.dead_ends


def _note_dead_end(replay: Replay, here: Node, is_stuck: bool) -> bool:
    """Tell whether the path ends at `here` and is stuck, and if so remember that."""
    if not is_stuck or replay.open_nodes[-1] != here:
        return False
    replay.hamilton.dead_ends.add((here, _unvisited(replay)))
    return True


@CLAIMS.line("Go back to node {node}.")
def go_back(replay: Replay, node: Node) -> bool:
    """Take the last node off the path, and tell whether it was shown to be a dead end and came after this node."""
    was_dead_end = has_failed_before(replay, replay.open_nodes[-1])
    replay.seen.remove(replay.open_nodes.pop())
    return was_dead_end and replay.open_nodes[-1:] == [node]


@CLAIMS.line("So no Hamilton path starts at node {node}.")
def has_ruled_out_start(replay: Replay, start: Node) -> bool:
    """Tell whether the path of this node alone was shown to be a dead end."""
    return (start, frozenset(replay.graph) - {start}) in replay.hamilton.dead_ends


@CLAIMS.line("Each of {nodes} is joined to at most one other node, but a path has only two ends.")
def lists_too_many_ends(replay: Replay, listed: list[Node]) -> bool:
    """Tell whether these are over two nodes, each with at most one neighbour."""
    are_too_many = len(set(listed)) > 2 and all(len(_joined_to(replay, node)) <= 1 for node in listed)
    replay.hamilton.is_ruled_out |= are_too_many
    return are_too_many


@CLAIMS.line("Take out {nodes}. That cuts a path into at most {value} pieces.")
def take_out(replay: Replay, listed: list[Node], pieces: Fraction) -> bool:
    """Remove the nodes, and tell whether the number of pieces is one more than that of all the nodes removed."""
    replay.remaining.remove_nodes_from(listed)
    replay.hamilton.parts.clear()
    return pieces == len(replay.graph) - len(replay.remaining) + 1


@CLAIMS.line("No edge joins these nodes to the rest: {nodes}.")
def lists_part(replay: Replay, listed: list[Node]) -> bool:
    """Tell whether these are the nodes of one part of what remains, whichever way its edges point."""
    part = nx.node_connected_component(replay.remaining.to_undirected(as_view=True), listed[0])
    if not lists_exactly(listed, part):
        return False
    replay.hamilton.parts.add(frozenset(part))
    return True


@CLAIMS.line("That is {value} separate parts, which is too many.")
def counts_too_many_parts(replay: Replay, count: Fraction) -> bool:
    """Tell whether so many parts were listed, which is more than a path has without the nodes that were taken out."""
    pieces = len(replay.graph) - len(replay.remaining) + 1
    are_too_many = count == len(replay.hamilton.parts) and count > pieces
    replay.hamilton.is_ruled_out |= are_too_many
    return are_too_many


@CLAIMS.line("So the graph has no Hamilton path.")
def has_ruled_out_all(replay: Replay) -> bool:
    """Tell whether an argument has ruled the path out, or else the search has from each node where it could start."""
    shown = replay.hamilton
    starts = list(replay.graph) if shown.only_start is None else [shown.only_start]
    return shown.is_ruled_out or all(has_ruled_out_start(replay, start) for start in starts)


def _unvisited(replay: Replay) -> frozenset[Node]:
    return frozenset(replay.graph).difference(replay.seen)


def _joined_to(replay: Replay, node: Node) -> set[Node]:
    """Return the other nodes that have an edge to or from the node."""
    return set(nx.all_neighbors(replay.graph, node)) - {node}
