"""Constraints on a list of pairs of nodes."""

from collections.abc import Sequence

from graphgauge.verifiers.closeness.selections import to_disjoint_pairs, to_edges_only

from graphgauge.core.constraint_types import constraint
from graphgauge.core.graph import Graph, Node
from graphgauge.core.verdict import Failure

from .failures import absent_edges, repeated_nodes


@constraint("pairs_are_edges", closeness=to_edges_only)
def pairs_are_edges(pairs: Sequence[Sequence[Node]], graph: Graph) -> Failure | None:
    """Check that every pair is an edge of the graph."""
    return absent_edges(pairs, graph)


@constraint("pairs_are_disjoint", closeness=to_disjoint_pairs)
def pairs_are_disjoint(pairs: Sequence[Sequence[Node]]) -> Failure | None:
    """Check that no node is in two pairs, or twice in one."""
    return repeated_nodes([node for pair in pairs for node in pair])
