"""Claims about the steps of a depth-first or a breadth-first search, and of the search for a Hamilton path."""

from __future__ import annotations

from fractions import Fraction

from graphgauge.core.graph import Node

from ..forms import Claims
from ..replay import Replay, lists_exactly

CLAIMS = Claims()


@CLAIMS.line("Start at node {node}.")
def start_search(replay: Replay, node: Node) -> bool:
    """Begin a search at the node, and tell whether the question allows it to start there."""
    replay.seen = [node]
    replay.open_nodes = [node]
    return "node" not in replay.args or node == replay.args["node"]


@CLAIMS.line("From node {node}, go to its unvisited neighbour {node}.")
def advance(replay: Replay, here: Node, there: Node) -> bool:
    """Move a depth-first search on to `there`, and tell whether it stood at `here` with that neighbour unvisited."""
    was_right = replay.open_nodes[-1:] == [here] and there in _unseen_neighbours(replay, here)
    _return_to(replay, here)
    replay.seen.append(there)
    replay.open_nodes.append(there)
    return was_right


@CLAIMS.line("Node {node} has no unvisited neighbour, so go back to node {node}.")
def backtrack(replay: Replay, here: Node, there: Node) -> bool:
    """Move a depth-first search back to `there`, and tell whether it had come from there to a dead end at `here`."""
    was_right = not _unseen_neighbours(replay, here) and replay.open_nodes[-2:] == [there, here]
    _return_to(replay, there)
    return was_right


@CLAIMS.line("Node {node} has no unvisited neighbour, so the search ends.")
def has_finished_search(replay: Replay, node: Node) -> bool:
    """Tell whether a depth-first search is back at this node, its start, with no neighbour left to visit."""
    return not _unseen_neighbours(replay, node) and replay.open_nodes == [node]


@CLAIMS.line("Take node {node} from the queue, and add its unseen neighbours: {nodes}.")
def dequeue(replay: Replay, node: Node, listed: list[Node]) -> bool:
    """Make one step of a breadth-first search, and tell whether the node was next and these its unseen neighbours."""
    next_in_queue = replay.open_nodes.pop(0)
    was_right = node == next_in_queue and lists_exactly(listed, _unseen_neighbours(replay, node))
    each_once = list(dict.fromkeys(listed))
    replay.seen += each_once
    replay.open_nodes += each_once
    return was_right


@CLAIMS.line("The unvisited neighbours of node {node} are {nodes}. Go to node {node}.")
def extend_path(replay: Replay, here: Node, listed: list[Node], there: Node) -> bool:
    """Extend a path to `there`, and tell whether it ended at `here`, whose unvisited neighbours are these with it."""
    is_listed_right = lists_exactly(listed, _unseen_neighbours(replay, here))
    is_step_right = advance(replay, here, there)
    return is_listed_right and is_step_right


@CLAIMS.line("The path now holds every node, {value} in all.")
def has_visited_all(replay: Replay, count: Fraction) -> bool:
    """Tell whether every node has been visited once, and there are this many."""
    return count == len(replay.graph) and lists_exactly(replay.seen, replay.graph)


def _unseen_neighbours(replay: Replay, node: Node) -> set[Node]:
    """Return the node's neighbours that the search has not visited."""
    return set(replay.graph[node]) - set(replay.seen)


def _return_to(replay: Replay, node: Node) -> None:
    """Put the node on top of the search's stack, by dropping the nodes above it or else by adding it."""
    if node in replay.open_nodes:
        del replay.open_nodes[replay.open_nodes.index(node) + 1 :]
    else:
        replay.open_nodes.append(node)
