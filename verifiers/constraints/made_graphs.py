"""Constraints on a list of pairs that are the edges of a new undirected graph, on the nodes of the question's graph."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from graphgauge.verifiers.closeness.edge_sets import to_a_simple_graph, to_degrees, to_no_triangle, to_one_piece

from graphgauge.core.constraint_types import constraint
from graphgauge.core.errors import first_few
from graphgauge.core.graph import Graph, Node
from graphgauge.core.verdict import Failure

from .failures import describe_edges

Pairs = Sequence[Sequence[Node]]


@constraint("pairs_form_a_simple_graph", closeness=to_a_simple_graph)
def pairs_form_a_simple_graph(pairs: Pairs, graph: Graph) -> Failure | None:
    """Check that each pair joins two different nodes of the graph, and that no two pairs join the same nodes."""
    known = set(graph.nodes)
    if unknown := list(dict.fromkeys(end for pair in pairs for end in pair if end not in known)):
        return Failure(f"these are no nodes of the graph: {first_few(unknown)}", violations=len(unknown))
    if loops := [(u, v) for u, v in pairs if u == v]:
        return Failure(f"these edges are loops: {describe_edges(loops, graph)}", violations=len(loops))
    counts = Counter(map(frozenset, pairs))
    if repeats := [pair for pair in pairs if counts.pop(frozenset(pair), 0) > 1]:
        return Failure(f"these edges come more than once: {describe_edges(repeats, graph)}", violations=len(repeats))
    return None


@constraint("pairs_give_degrees", closeness=to_degrees)
def pairs_give_degrees(pairs: Pairs, degrees: Sequence[tuple[Node, int]]) -> Failure | None:
    """Check that each node is an end of as many pairs as its degree says."""
    found = Counter(end for pair in pairs for end in pair)
    wrong = [f"{node} ({found[node]}, not {degree})" for node, degree in degrees if found[node] != degree]
    if not wrong:
        return None
    return Failure(f"these nodes have the wrong degree: {first_few(wrong)}", violations=len(wrong))


@constraint("pairs_connect_all_nodes", closeness=to_one_piece)
def pairs_connect_all_nodes(pairs: Pairs, graph: Graph) -> Failure | None:
    """Check that a path along the pairs leads from the graph's first node to each of its others."""
    neighbors = _neighbors_by(pairs)
    root = graph.nodes[0]
    reached = {root}
    queue = [root]
    for node in queue:
        queue += neighbors[node] - reached
        reached |= neighbors[node]
    cut_off = [node for node in graph.nodes if node not in reached]
    if not cut_off:
        return None
    return Failure(f"no path leads from {root} to these: {first_few(cut_off)}", violations=len(cut_off))


@constraint("pairs_form_no_triangle", closeness=to_no_triangle)
def pairs_form_no_triangle(pairs: Pairs) -> Failure | None:
    """Check that the pairs do not join every two of any three nodes."""
    neighbors = _neighbors_by(pairs)
    for u, v in dict.fromkeys(map(tuple, pairs)):
        if u != v and not neighbors[u].isdisjoint(neighbors[v]):
            third = min(neighbors[u] & neighbors[v], key=str)
            return Failure(f"the nodes {u}, {v} and {third} form a triangle")
    return None


def _neighbors_by(pairs: Pairs) -> defaultdict[Node, set[Node]]:
    """Map each node to the other nodes that it is paired with."""
    neighbors: defaultdict[Node, set[Node]] = defaultdict(set)
    for u, v in pairs:
        if u != v:
            neighbors[u].add(v)
            neighbors[v].add(u)
    return neighbors
