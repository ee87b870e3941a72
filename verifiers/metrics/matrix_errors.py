"""What went wrong with the adjacency matrix of a graph that events changed."""

from itertools import product
from typing import Literal

from graphgauge.verifiers.readers.extract.reasoning import without_reasoning
from graphgauge.verifiers.readers.values.matrices import Matrix

from graphgauge.core.answers import Answer
from graphgauge.core.events import History
from graphgauge.core.graph import Graph
from graphgauge.core.item import Item
from graphgauge.core.json_values import Json
from graphgauge.core.verdict import Metrics

from .printed_steps import first_wrong_step, is_short_enough

ErrorKind = Literal[
    "ragged_matrix",
    "no_change",
    "too_many_nodes_added",
    "too_few_nodes_added",
    "too_many_nodes_removed",
    "too_few_nodes_removed",
    "wrong_size",
    "wrong_links",
    "new_node_connected",
    "miscopy",
    "distant_cell",
    "missed_change",
    "adjacent_cell",
    "right_and_adjacent_cell",
]
#: A row and a column.
Cell = tuple[int, int]

_PRINTS_EVERY_STEP = "modify_and_print"
_SHAPES = ("star", "path", "complete", "empty")


def event_metrics(item: Item, history: History, reply: str, answer: Answer) -> Metrics:
    """Report how a reply to an item with events went wrong: its matrix's kind of error, and its first wrong step.

    The step is reported only where the prompt asks for the matrix after every event.
    """
    metrics: dict[str, Json] = {}
    if item.answer_type == "matrix" and isinstance(answer, list) and answer != _matrix_of(history.final):
        metrics["error_kind"] = error_kind(history, answer)
        shape = item.variant.get("shape")
        if shape in _SHAPES and _event_kinds(history) == {"add_node"}:
            metrics["continues_shape"] = _continues_shape(answer, shape, len(history.initial.nodes))
    if item.variant.get("prompt_style") == _PRINTS_EVERY_STEP:
        text = without_reasoning(reply).text
        if is_short_enough(text, history):
            start, *after_events = map(_matrix_of, history.states)
            metrics["first_wrong_step"] = first_wrong_step(text, start, after_events)
    return metrics


def _matrix_of(graph: Graph) -> Matrix:
    """Return a graph's adjacency matrix of 0s and 1s."""
    return [[1 if v in graph.successors[u] else 0 for v in graph.nodes] for u in graph.nodes]


def _event_kinds(history: History) -> set[str]:
    """Return the kinds of event that a history has, such as add_edge."""
    return {event[0] for event in history.events}


def error_kind(history: History, given: Matrix) -> ErrorKind:
    """Classify a wrong matrix of a history's last graph, as the first kind of DyGraphQA's appendix C that applies."""
    before = _matrix_of(history.initial)
    wanted = _matrix_of(history.final)
    kinds = _event_kinds(history)
    if any(len(row) != len(given) for row in given):
        return "ragged_matrix"
    if given == before:
        return "no_change"
    if len(given) != len(wanted):
        return _size_error(kinds, len(before), len(wanted), len(given))
    if "remove_node" in kinds:
        return "wrong_links"
    return _cell_error(kinds, before, wanted, given)


def _size_error(kinds: set[str], before: int, wanted: int, given: int) -> ErrorKind:
    """Classify a matrix of the wrong size, from the numbers of nodes before the events, after them, and given."""
    adds = "add_node" in kinds
    removes = "remove_node" in kinds
    if adds and not removes and given >= before:
        return "too_many_nodes_added" if given > wanted else "too_few_nodes_added"
    if removes and not adds and given <= before:
        return "too_many_nodes_removed" if given < wanted else "too_few_nodes_removed"
    return "wrong_size"


def _cell_error(kinds: set[str], before: Matrix, wanted: Matrix, given: Matrix) -> ErrorKind:
    """Classify a matrix of the right size by where its wrong cells lie, beside those that the events change."""
    old_size = len(before)
    changed: set[Cell] = set()
    wrong: set[Cell] = set()
    for u, v in product(range(len(wanted)), repeat=2):
        old_value = before[u][v] if u < old_size and v < old_size else 0
        if wanted[u][v] != old_value:
            changed.add((u, v))
        if given[u][v] != wanted[u][v]:
            wrong.add((u, v))
    if any(max(cell) >= old_size for cell in wrong - changed):
        return "new_node_connected"
    if kinds == {"add_node"}:
        return "miscopy"
    if not wrong <= _cells_around(changed):
        return "distant_cell"
    if wrong <= changed:
        return "missed_change"
    return "adjacent_cell" if wrong & changed else "right_and_adjacent_cell"


def _cells_around(cells: set[Cell]) -> set[Cell]:
    """Return these cells, and the eight that touch each of them."""
    return {(u + down, v + across) for u, v in cells for down, across in product((-1, 0, 1), repeat=2)}


def _continues_shape(given: Matrix, shape: str, old_size: int) -> bool:
    """Tell whether a matrix joins the first new node as if to carry on the shape of the first `old_size` nodes.

    That is to a star's centre, to a path's end, to all of a complete graph, or to anything in an empty one.
    """
    new_row = given[old_size] if len(given) > old_size else []
    if shape == "empty":
        return any(new_row)
    joined = {node for node, cell in enumerate(new_row[:old_size]) if cell}
    continuing = {"star": {0}, "path": {old_size - 1}, "complete": set(range(old_size))}
    return joined == continuing[shape]
