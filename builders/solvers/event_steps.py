"""The steps with which a reference goes through the events, before its solver answers the question."""

from collections.abc import Iterator

from graphgauge.core.events import History
from graphgauge.core.solution import Steps

_EVENT_STEPS = {
    "add_edge": "Event {value} adds the edge ({node}, {node}).",
    "remove_edge": "Event {value} removes the edge ({node}, {node}).",
    "add_node": "Event {value} adds node {node}, which has no edges.",
    "remove_node": "Event {value} removes node {node}, with its edges.",
}
_CELLS_STEP = "So the cells in row {node}, column {node} and in row {node}, column {node} become {value}."
_MATRIX_STEP = "The matrix is now:\n{matrix}"


def say_events(history: History, steps: Steps, shows_matrices: bool) -> None:
    """Add a step for each event, and if asked one for the matrix that it leaves."""
    for number, (line, (_, *nodes)) in enumerate(zip(_lines(history), history.events, strict=True), 1):
        steps.say(line, number, *nodes)
        if steps.withheld:
            return
        if shows_matrices:
            steps.say(_MATRIX_STEP, history.states[number])


def say_events_in_words(history: History, steps: Steps, shows_last_matrix: bool) -> None:
    """Add a step for each event of an undirected graph, and one that says what it does to the matrix."""
    for number, (line, (kind, *nodes)) in enumerate(zip(_lines(history), history.events, strict=True), 1):
        steps.say(line, number, *nodes)
        if kind == "add_node":
            steps.say("So the matrix gets a last row and a last column, both all zeros.")
        elif kind == "remove_node":
            steps.say("So the matrix loses the row and the column that node {node} had.", *nodes)
        else:
            u, v = nodes
            cell = 1 if kind == "add_edge" else 0
            steps.say(_CELLS_STEP, u, v, v, u, cell)
    if shows_last_matrix:
        steps.say(_MATRIX_STEP, history.final)


def _lines(history: History) -> Iterator[str]:
    """Yield the line that tells each event. Its slots take the event's number, from 1, and then its nodes."""
    node_count = len(history.initial.nodes)
    for kind, *nodes in history.events:
        line = _EVENT_STEPS[kind]
        if kind == "add_node":
            node_count += 1
        elif kind == "remove_node":
            node_count -= 1
            if history.renumber and nodes[0] < node_count:
                line += " The later nodes move down by one."
        yield line
