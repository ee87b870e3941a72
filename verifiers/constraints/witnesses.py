"""Constraints on the answer yes, and on its witness: the nodes that show it to be true."""

from collections.abc import Sequence
from itertools import pairwise

from graphgauge.verifiers.closeness.walks import to_a_cycle

from graphgauge.core.answers import NO_SOLUTION, Answer
from graphgauge.core.constraint_types import constraint
from graphgauge.core.graph import Graph, Node
from graphgauge.core.verdict import NOT_RIGHT, Failure

from .failures import absent_edges, repeated_nodes


@constraint("says_yes")
def says_yes(answer: Answer) -> Failure | None:
    """Check that the answer is yes, whatever its witness."""
    return Failure("expected yes", NOT_RIGHT) if answer is NO_SOLUTION else None


@constraint("is_cycle", closeness=to_a_cycle)
def is_cycle(order: Sequence[Node], graph: Graph) -> Failure | None:
    """Check that the sequence is a simple cycle of the graph. It may or may not repeat its first node at its end."""
    repeats_first = len(order) > 1 and order[0] == order[-1]
    nodes = order[:-1] if repeats_first else order
    if not nodes:
        return Failure("it names no cycle")
    if len(nodes) == 2 and not graph.directed:
        return Failure("it goes along one edge and back")
    return repeated_nodes(nodes) or absent_edges(pairwise([*nodes, nodes[0]]), graph)
