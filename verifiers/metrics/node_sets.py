"""F1: how near a set of nodes comes to the one right set."""

from collections.abc import Sequence

from graphgauge.core.answers import Answer
from graphgauge.core.item import Item


def set_metrics(answers: Sequence[Answer], item: Item) -> dict[str, float]:
    """Report `f1` if the item has one right set of nodes, and otherwise nothing.

    `answers` are all that the reply offers. The worst of them counts, and a reply without any scores 0.
    """
    for constraint in item.constraints:
        if constraint.type == "same_nodes" and constraint.required:
            wanted = set(constraint.params["nodes"])
            return {"f1": min((_f1(answer, wanted) for answer in answers), default=0.0)}
    return {}


def _f1(answer: Answer, wanted: set[Answer]) -> float:
    """Return the harmonic mean of precision and recall. Two empty sets agree fully, and "no solution" is no set."""
    if not isinstance(answer, set | frozenset | list | tuple):
        return 0.0
    given = set(answer)
    if not given and not wanted:
        return 1.0
    return 2 * len(given & wanted) / (len(given) + len(wanted))
