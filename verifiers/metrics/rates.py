"""Partial credit that papers report: a right yes or no, and the share of right edges."""

import json
from typing import Any

from graphgauge.core.answers import NO_SOLUTION
from graphgauge.core.item import Item


def decision_metrics(answer: Any, item: Item) -> dict[str, bool]:
    there_is_none = any(constraint.type == "none_exists" for constraint in item.constraints)
    return {"decision_correct": (answer is NO_SOLUTION) == there_is_none}


def edge_rates(answer: Any, item: Item) -> dict[str, float]:
    """The share of the true edges that are listed, and of the listed edges that are false."""
    kind = tuple if item.graph and item.graph.directed else frozenset
    given, wanted = (set(map(kind, edges)) for edges in (answer, json.loads(item.text_of("answer"))))
    return {
        "correct_rate": len(given & wanted) / len(wanted) if wanted else 1.0,
        "error_rate": len(given - wanted) / len(given) if given else 0.0,
    }
