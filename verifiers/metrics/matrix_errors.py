"""What went wrong with a graph that events changed: the kind of error in a matrix, and the first wrong step."""

from collections.abc import Sequence
from itertools import groupby, product
from typing import Any

from graphgauge.verifiers.readers.extract.reasoning import without_reasoning
from graphgauge.verifiers.readers.values.matrices import Matrix, matrices

from graphgauge.core.events import History
from graphgauge.core.graph import Graph
from graphgauge.core.item import Item

_PRINTS_EVERY_STEP = "modify_and_print"
# A reply is searched for its steps only if it has no more characters than these: so many, and so many for each cell.
_SPARE_CHARACTERS = 200_000
_CHARACTERS_A_CELL = 10


def event_metrics(item: Item, history: History, reply: str, value: Any) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if item.answer_type == "matrix" and isinstance(value, list) and value != _matrix(history.final):
        found["error_kind"] = error_kind(history, value)
        if (continues := _continues_shape(history, item.variant.get("shape"), value)) is not None:
            found["continues_shape"] = continues
    if item.variant.get("prompt_style") == _PRINTS_EVERY_STEP:
        text = without_reasoning(reply).text
        cells = sum(len(state.nodes) ** 2 for state in history.states)
        if len(text) <= _SPARE_CHARACTERS + _CHARACTERS_A_CELL * cells:
            found["first_wrong_step"] = _first_wrong_step(history, _steps_in(text))
    return found


def _matrix(graph: Graph) -> Matrix:
    return [[int(v in graph.successors[u]) for v in graph.nodes] for u in graph.nodes]


def error_kind(history: History, given: Matrix) -> str:
    """The kinds of DyGraphQA's appendix C. The first that applies is given."""
    before, wanted, kinds = _matrix(history.initial), _matrix(history.final), {event[0] for event in history.events}
    if any(len(row) != len(given) for row in given):
        return "ragged_matrix"
    if given == before:
        return "no_change"
    if len(given) != len(wanted):
        return _size_error(kinds, len(before), len(wanted), len(given))
    if "remove_node" in kinds:
        return "wrong_links"
    cells, old = list(product(range(len(wanted)), repeat=2)), len(before)
    targets = {(u, v) for u, v in cells if wanted[u][v] != (before[u][v] if max(u, v) < old else 0)}
    off = {(u, v) for u, v in cells if given[u][v] != wanted[u][v]}
    if any(max(cell) >= old for cell in off - targets):
        return "new_node_connected"
    if kinds == {"add_node"}:
        return "miscopy"
    near = {(u + down, v + across) for u, v in targets for down, across in product((-1, 0, 1), repeat=2)}
    if not off <= near:
        return "distant_cell"
    return "missed_change" if off <= targets else "adjacent_cell" if off & targets else "right_and_adjacent_cell"


def _size_error(kinds: set[str], before: int, wanted: int, given: int) -> str:
    if kinds & {"add_node", "remove_node"} == {"add_node"} and given >= before:
        return "too_many_nodes_added" if given > wanted else "too_few_nodes_added"
    if kinds & {"add_node", "remove_node"} == {"remove_node"} and given <= before:
        return "too_many_nodes_removed" if given < wanted else "too_few_nodes_removed"
    return "wrong_size"


def _continues_shape(history: History, shape: str | None, given: Matrix) -> bool | None:
    """Whether the first new node is joined to a star's centre, a path's end, all of a complete graph, or anything."""
    old = len(history.initial.nodes)
    wanted = {"star": {0}, "path": {old - 1}, "complete": set(range(old)), "empty": None}
    if shape not in wanted or {event[0] for event in history.events} != {"add_node"}:
        return None
    joined = {node for node, cell in enumerate(given[old]) if cell} if len(given) > old else set()
    return bool(joined) if shape == "empty" else {node for node in joined if node < old} == wanted[shape]


def _steps_in(text: str) -> list[Matrix]:
    """The marked answer is no further step if it repeats the last."""
    work, answer = ([m.rows for m in matrices(part) if not m.is_fragment] for part in text.partition("<answer>")[::2])
    return work + [matrix for matrix in answer[-1:] if [matrix] != work[-1:]]


def _first_wrong_step(history: History, printed: Sequence[Matrix]) -> int | None:
    """None if all that was printed is right. Where steps are left out, the last matrix is taken for the last step."""
    start, *states = map(_matrix, history.states)
    if len(printed) > len(states) + (printed[:1] == [start]):
        # Each step may show the matrix before it too.
        printed = [matrix for matrix, _ in groupby(printed)]
    if len(printed) > len(states) and printed[0] == start:
        printed = printed[1:]
    steps = [*range(1, len(printed)), len(states)] if len(printed) < len(states) else range(1, len(states) + 1)
    return next((step for step, matrix in zip(steps, printed, strict=False) if matrix != states[step - 1]), None)
