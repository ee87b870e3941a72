"""Constraints on a yes with its witness, and the first tier of its accuracy."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from graphgauge.core.answers import NO_SOLUTION
from graphgauge.core.constraint_types import constraint
from graphgauge.core.graph import Graph, Node
from graphgauge.core.verdict import NOT_RIGHT, Failure

from .walks import absent_edges, repeated


@constraint("says_yes")
def says_yes(answer: Any) -> Failure | None:
    return Failure("expected yes", NOT_RIGHT) if answer is NO_SOLUTION else None


@constraint("is_cycle")
def is_cycle(order: Sequence[Node], graph: Graph) -> Failure | None:
    """It may or may not repeat its first node at its end."""
    ring = list(order[:-1] if len(order) > 1 and order[0] == order[-1] else order)
    if not ring:
        return Failure("it names no cycle")
    if len(ring) == 2 and not graph.directed:
        return Failure("it goes along one edge and back")
    return repeated(ring) or absent_edges(list(pairwise([*ring, ring[0]])), graph)
