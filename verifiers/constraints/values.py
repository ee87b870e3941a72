"""Constraints that compare the answer with a stored value."""

from collections.abc import Collection, Sequence, Sized

from graphgauge.verifiers.closeness.costs import to_size
from graphgauge.verifiers.closeness.numbers import to_value
from graphgauge.verifiers.closeness.overlaps import to_nodes

from graphgauge.core.answers import NO_SOLUTION, Answer, answer_to_json
from graphgauge.core.constraint_types import constraint
from graphgauge.core.errors import first_few
from graphgauge.core.graph import Node, Weight
from graphgauge.core.verdict import NOT_RIGHT, Failure

# So that an answer exactly on the edge of a tolerance is inside it, whatever binary rounding does.
_ROUNDING = 1 + 1e-9
_MOST_NAMED = 5


@constraint("equals", closeness=to_value)
def equals(answer: Weight | float, value: float, tolerance: float = 0) -> Failure | None:
    """Check that a number, or a yes or no, is `value`. A number may be off by `tolerance` times that value."""
    if answer == value:
        return None
    if tolerance and abs(answer - value) <= abs(value) * tolerance * _ROUNDING:
        return None
    # A reply's 0.1 is read as an exact fraction, which the stored float 0.1 is not.
    if isinstance(value, float) and answer_to_json(answer) == value:
        return None
    reason = f"expected {value}"
    if isinstance(value, bool):
        reason = "expected yes" if value else "expected no"
    if tolerance:
        reason += f", within {tolerance * 100:g}%"
    return Failure(reason, NOT_RIGHT)


@constraint("one_of")
def one_of(answer: Node, nodes: Sequence[Node]) -> Failure | None:
    """Check that the answer is one of these nodes."""
    if answer in nodes:
        return None
    return Failure(f"expected {' or '.join(map(str, nodes[:_MOST_NAMED]))}", NOT_RIGHT)


@constraint("same_nodes", closeness=to_nodes)
def same_nodes(answer: Collection[Node], nodes: Sequence[Node]) -> Failure | None:
    """Check that the answer holds these nodes and no others, in any order."""
    given = set(answer)
    wanted = set(nodes)
    if given == wanted:
        return None
    missing = [node for node in nodes if node not in given]
    extra = sorted(given - wanted, key=str)
    faults = []
    if missing:
        faults.append(f"leaves out {first_few(missing)}")
    if extra:
        faults.append(f"should not hold {first_few(extra)}")
    return Failure(f"the answer {' and '.join(faults)}", "these are not the right nodes", len(missing) + len(extra))


@constraint("has_size", closeness=to_size)
def has_size(answer: Sized, size: int) -> Failure | None:
    """Check that the answer has exactly `size` entries."""
    if len(answer) == size:
        return None
    return Failure(f"expected {size} entries, not {len(answer)}", "the answer is not of the right size")


@constraint("none_exists")
def none_exists(answer: Answer) -> Failure | None:
    """Check that the answer says that there is no solution."""
    return None if answer is NO_SOLUTION else Failure("there is no solution", NOT_RIGHT)
