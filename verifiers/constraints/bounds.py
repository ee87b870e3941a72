"""Constraints that an answer meets by being good enough, though it may not be the best."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from graphgauge.verifiers.closeness.costs import to_at_least, to_at_most
from graphgauge.verifiers.closeness.tours import to_tour_within

from graphgauge.core.answers import answer_to_json
from graphgauge.plugin import Failure, Graph, Node, constraint

from .feasibility import weight_of_tour


@constraint("at_most_groups", closeness=to_at_most)
def at_most_groups(groups: Sequence[Collection[Node]], count: int) -> Failure | None:
    """Check that no more than `count` groups hold nodes."""
    used = sum(1 for group in groups if group)
    if used <= count:
        return None
    return Failure(f"it has {used} groups, and may have at most {count}", violations=used - count)


@constraint("at_least_nodes", closeness=to_at_least)
def at_least_nodes(nodes: Collection[Node], count: int) -> Failure | None:
    """Check that the answer names `count` different nodes or more."""
    named = len(set(nodes))
    if named >= count:
        return None
    return Failure(f"it needs at least {count} nodes, and has {named}", violations=count - named)


@constraint("tour_weight_within", closeness=to_tour_within)
def tour_weight_within(tour: Sequence[Node], graph: Graph, limit: float) -> Failure | None:
    """Check that the weights around the cycle add up to `limit` or less."""
    weight = weight_of_tour(tour, graph)
    if weight is None:
        return Failure("it is not a cycle of the graph, so it has no weight")
    # By way of its text, 0.3 becomes 3/10 and not the binary fraction just below.
    if weight <= Fraction(str(limit)):
        return None
    return Failure(f"its weight is {answer_to_json(weight)}, and may be at most {limit}")
