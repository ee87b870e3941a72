"""Constraints that compare the answer with a stored value."""

from collections.abc import Collection, Sequence
from typing import Any

from graphgauge.core.answers import NO_SOLUTION, answer_to_json
from graphgauge.core.constraint_types import constraint
from graphgauge.core.errors import some
from graphgauge.core.graph import Node
from graphgauge.core.verdict import NOT_RIGHT, Failure

# So that an answer exactly on the edge of a tolerance is inside it, whatever binary rounding does.
_ROUNDING = 1 + 1e-9


@constraint("equals")
def equals(answer: Any, value: Any, tolerance: float = 0) -> Failure | None:
    if answer == value or (tolerance and abs(answer - value) <= abs(value) * tolerance * _ROUNDING):
        return None
    if isinstance(value, float) and answer_to_json(answer) == value:
        return None
    shown = ("yes" if value else "no") if isinstance(value, bool) else value
    return Failure(f"expected {shown}" + (f", within {tolerance * 100:g}%" if tolerance else ""), NOT_RIGHT)


@constraint("one_of")
def one_of(answer: Node, nodes: Sequence[Node]) -> Failure | None:
    return None if answer in nodes else Failure(f"expected {' or '.join(map(str, nodes[:5]))}", NOT_RIGHT)


@constraint("same_nodes")
def same_nodes(answer: Collection[Node], nodes: Sequence[Node]) -> Failure | None:
    given, wanted = set(answer), set(nodes)
    if given == wanted:
        return None
    missing, extra = [node for node in nodes if node not in given], sorted(given - wanted, key=str)
    faults = [f"{what} {some(found)}" for what, found in (("leaves out", missing), ("should not hold", extra)) if found]
    return Failure(f"the answer {' and '.join(faults)}", "these are not the right nodes", len(missing) + len(extra))


@constraint("has_size")
def has_size(answer: Collection[Any], size: int) -> Failure | None:
    if len(answer) == size:
        return None
    return Failure(f"expected {size} entries, not {len(answer)}", "the answer is not of the right size")


@constraint("none_exists")
def none_exists(answer: Any) -> Failure | None:
    return None if answer is NO_SOLUTION else Failure("there is no solution", NOT_RIGHT)
