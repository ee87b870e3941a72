"""The steps with which a reference goes through the events, before its solver answers the question."""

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
    for number in range(1, len(history.events) + 1):
        _say_event(history, number, steps)
        if shows_matrices:
            steps.say(_MATRIX_STEP, history.states[number])


def say_events_in_words(history: History, steps: Steps, shows_last_matrix: bool) -> None:
    """Add a step for each event of an undirected graph, and one that says what it does to the matrix."""
    for number, (kind, *nodes) in enumerate(history.events, 1):
        _say_event(history, number, steps)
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


def _say_event(history: History, number: int, steps: Steps) -> None:
    """Add the step that tells one event. They count from 1."""
    kind, *nodes = history.events[number - 1]
    line = _EVENT_STEPS[kind]
    if kind == "remove_node" and history.renumber and nodes[0] < len(history.states[number].nodes):
        line += " The later nodes move down by one."
    steps.say(line, number, *nodes)
