"""Partial credit that papers report: a right yes or no, and the share of right edges."""

from collections.abc import Hashable

from graphgauge.core.answers import NO_SOLUTION, Answer
from graphgauge.core.item import Item

_SEQUENCES = (list, tuple)


def decision_metrics(answer: Answer, item: Item) -> dict[str, bool]:
    """Report whether an answer is right about there being a solution, whatever solution it gives."""
    there_is_none = any(constraint.type == "none_exists" for constraint in item.constraints)
    says_there_is_none = answer is NO_SOLUTION
    return {"decision_correct": says_there_is_none == there_is_none}


def edge_rates(answer: Answer, item: Item) -> dict[str, float]:
    """Report the share of the true edges that an answer lists, and the share of its listed edges that are false."""
    directed = item.graph is not None and item.graph.directed
    given = _edge_set(answer, directed)
    wanted = _edge_set(item.stored_answer, directed)
    return {
        "correct_rate": len(given & wanted) / len(wanted) if wanted else 1.0,
        "error_rate": len(given - wanted) / len(given) if given else 0.0,
    }


def _edge_set(edges: Answer, directed: bool) -> set[Hashable]:
    """Return a list of edges as a set, in which the order of an edge's ends counts only if it is directed."""
    if not isinstance(edges, _SEQUENCES):
        return set()
    ends_of = tuple if directed else frozenset
    return {ends_of(edge) for edge in edges if isinstance(edge, _SEQUENCES)}
