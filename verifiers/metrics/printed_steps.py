"""Find the first wrong one among the matrices that a reply prints, one after each event."""

from collections.abc import Sequence
from itertools import groupby

from graphgauge.verifiers.readers.values.matrices import Matrix, matrices

from graphgauge.core.events import History

_SPARE_CHARACTERS = 200_000
_CHARACTERS_A_CELL = 10


def is_short_enough(text: str, history: History) -> bool:
    """Tell whether a reply is short enough to be searched for its steps. The limit grows with the cells to print."""
    cells = sum(len(state.nodes) ** 2 for state in history.states)
    return len(text) <= _SPARE_CHARACTERS + _CHARACTERS_A_CELL * cells


def first_wrong_step(text: str, start: Matrix, after_events: Sequence[Matrix]) -> int | None:
    """Return the number, from 1, of the first event after which a reply prints a wrong matrix, or None if none is.

    Where the reply leaves out steps, its last matrix is taken for the last step.
    """
    step_count = len(after_events)
    printed = _without_restatements(_printed_matrices(text), start, step_count)
    for position, matrix in enumerate(printed[:step_count], 1):
        step = step_count if position == len(printed) else position
        if matrix != after_events[step - 1]:
            return step
    return None


def _printed_matrices(text: str) -> list[Matrix]:
    """List the whole matrices before a reply's marked answer, and then that answer unless it repeats the last."""
    work, _, marked = text.partition("<answer>")
    printed = _whole_matrices(work)
    answers = _whole_matrices(marked)
    if answers and (not printed or answers[-1] != printed[-1]):
        printed.append(answers[-1])
    return printed


def _whole_matrices(text: str) -> list[Matrix]:
    """List the matrices in a text, without the fragments."""
    return [found.rows for found in matrices(text) if not found.is_fragment]


def _without_restatements(printed: list[Matrix], start: Matrix, step_count: int) -> list[Matrix]:
    """Drop the matrices that only restate the start or the step before, if there are more matrices than steps."""
    opens_with_start = printed[:1] == [start]
    expected_count = step_count + 1 if opens_with_start else step_count
    if len(printed) > expected_count:
        # Each step may show the matrix before it too.
        printed = [matrix for matrix, _ in groupby(printed)]
    if opens_with_start and len(printed) > step_count:
        return printed[1:]
    return printed
