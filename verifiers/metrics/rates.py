"""Partial credit that papers report: a right yes or no, and the share of right edges."""

from collections.abc import Hashable, Set

from graphgauge.core.answers import NO_SOLUTION, Answer, answer_to_json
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
    return _rates(_edge_set(answer, directed), _edge_set(item.stored_answer, directed))


def weighted_edge_rates(answer: Answer, item: Item) -> dict[str, float]:
    """Report `edge_rates`, where an edge is true only with its weight, and the share found if weights are ignored."""
    directed = item.graph is not None and item.graph.directed
    given = _weighted_edge_set(answer, directed)
    wanted = _weighted_edge_set(item.stored_answer, directed)
    ignoring_weights = _rates({ends for ends, _ in given}, {ends for ends, _ in wanted})
    return _rates(given, wanted) | {"ends_correct_rate": ignoring_weights["correct_rate"]}


def _rates(given: Set[Hashable], wanted: Set[Hashable]) -> dict[str, float]:
    """Return the share of the wanted things that are given, and the share of the given ones that are not wanted."""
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


def _weighted_edge_set(edges: Answer, directed: bool) -> set[tuple[Hashable, Hashable]]:
    """Return each edge of a list as its ends and its weight, if it has one. A weight is in its stored form."""
    if not isinstance(edges, _SEQUENCES):
        return set()
    ends_of = tuple if directed else frozenset
    return {(ends_of(edge[:2]), tuple(map(answer_to_json, edge[2:]))) for edge in edges if isinstance(edge, _SEQUENCES)}
