"""Maximum matchings of bipartite graphs. A matching is a set of edges of which no two share a node."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from graphgauge.core.errors import QuestionError
from graphgauge.core.graph import Graph, Node
from graphgauge.core.roles import solver
from graphgauge.core.solution import Solution, Steps

from .shortest_paths import search_for_goal

Matching = list[tuple[Node, Node]]


@solver("augment_matching")
def augment_matching(graph: Graph, steps: Steps, left: Sequence[Node]) -> Solution:
    """Find a maximum matching between the nodes `left` and the others, by augmenting paths.

    Such a path joins two unmatched nodes, by edges that are in turn outside and inside the matching. Switching those
    gives one pair more.
    """

    def say_unmatched(start: Node, reached: list[Node]) -> None:
        steps.say("No alternating path leads from node {node} to a free node, so it stays unmatched.", start)

    return _augment(graph, steps, left, say_unmatched)


@solver("augment_matching_with_crowds")
def augment_matching_with_crowds(graph: Graph, steps: Steps, left: Sequence[Node]) -> Solution:
    """Find a maximum matching as `augment_matching` does, and give the reason for each node that stays unmatched.

    The reason is a crowd: that node and some matched ones, which have too few neighbours between them.
    """
    left_side = set(left)

    def say_unmatched(start: Node, reached: list[Node]) -> None:
        crowd = graph.in_order(left_side.intersection(reached))
        neighbors = graph.in_order(set(reached) - left_side)
        if neighbors:
            line = "The nodes {nodes} have too few neighbours between them: {nodes}. So node {node} stays unmatched."
            steps.say(line, crowd, neighbors, start)
        else:
            steps.say("Node {node} has no neighbours.", start)

    return _augment(graph, steps, left, say_unmatched)


def _augment(
    graph: Graph, steps: Steps, left: Sequence[Node], say_unmatched: Callable[[Node, list[Node]], None]
) -> Solution:
    """Look for an augmenting path from each left node. Where there is none, report the nodes that the search saw."""
    left_side = set(left)
    _refuse_edges_within_a_side(graph, left_side)
    partner_of_right: dict[Node, Node] = {}

    def alternating_successors(node: Node) -> Iterable[Node]:
        return graph.successors[node] if node in left_side else [partner_of_right[node]]

    def is_free_right_node(node: Node) -> bool:
        return node not in left_side and node not in partner_of_right

    for start in left:
        path, reached = search_for_goal(start, alternating_successors, is_free_right_node)
        new_pairs = list(zip(path[::2], path[1::2], strict=True))
        partner_of_right.update((v, u) for u, v in new_pairs)
        if len(new_pairs) == 1:
            steps.say("Match node {node} with its free neighbour {node}.", *path)
        elif new_pairs:
            steps.say("Switch the pairs along the alternating path {path}, which gives {edges}.", path, new_pairs)
        else:
            say_unmatched(start, reached)
    partner_of_left = {u: v for v, u in partner_of_right.items()}
    matching = [(u, partner_of_left[u]) for u in left if u in partner_of_left]
    steps.say("So a maximum matching has the size {value}.", len(matching))
    return Solution(matching, expected=len(matching), misses=_near_misses(graph, matching))


def _refuse_edges_within_a_side(graph: Graph, left_side: set[Node]) -> None:
    """Raise a QuestionError unless every edge has exactly one end on the left side."""
    for u, v, *_ in graph.edges:
        if (u in left_side) == (v in left_side):
            raise QuestionError(
                f"the edge {(u, v)!r} has both ends on one side. Give as `left` one side of a bipartite graph."
            )


def _near_misses(graph: Graph, matching: Matching) -> list[Matching]:
    """List wrong matchings: one of the wrong size and, if possible, a swap of partners that needs a missing edge."""
    if not matching:
        return [[(graph.nodes[0], graph.nodes[-1])]]
    misses = [matching[:-1]]
    for i, ((left, right), (next_left, next_right)) in enumerate(pairwise(matching)):
        if not graph.has_edge(left, next_right):
            misses.append([*matching[:i], (left, next_right), (next_left, right), *matching[i + 2 :]])
            break
    return misses
