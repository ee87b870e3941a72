"""Run a task's solver on a graph, after any events."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.expected import measured
from graphgauge.core.answers import NO_SOLUTION
from graphgauge.core.errors import GraphGaugeError, QuestionError
from graphgauge.core.events import History
from graphgauge.core.graph import Graph
from graphgauge.core.roles import SOLVER
from graphgauge.core.solution import Solution, Steps

_NUMBERS = (int, float, Fraction)
_TYPES: dict[str, tuple[type, ...]] = {
    "yes_no": (bool,),
    "integer": _NUMBERS,
    "number": _NUMBERS,
    "node": (int, str),
    "node_vectors": (dict,),
}
_EVENT_STEPS = {
    "add_edge": "Event {value} adds the edge ({node}, {node}).",
    "remove_edge": "Event {value} removes the edge ({node}, {node}).",
    "add_node": "Event {value} adds node {node}, which has no edges.",
    "remove_node": "Event {value} removes node {node}, with its edges.",
}


class Solved(NamedTuple):
    """A question with its answer. `misses` is None where the solver names none itself."""

    history: History
    args: Mapping[str, Any]
    steps: Steps
    answer: Any
    expected: Any
    misses: Sequence[Any] | None

    @property
    def graph(self) -> Graph:
        return self.history.final


def solve(
    catalog: Catalog,
    task: str,
    given: Graph | History,
    args: Mapping[str, Any],
    encoding: str | None = None,
    narrated: bool = True,
) -> Solved:
    """An encoding may have its own form of the task. Without `narrated`, the events get no steps."""
    spec, steps, history = (
        catalog.question(task, encoding),
        Steps(),
        History(given) if isinstance(given, Graph) else given,
    )
    if narrated and history.events:
        _narrate(history, steps, with_matrices=bool(encoding) and catalog.encodings[str(encoding)].layout == "matrix")
    role, name = ("solver", spec.solver) if spec.solver else ("measure", spec.measure)
    try:
        subject = history if spec.about == "history" else history.final
        if spec.solver:
            result = catalog.registry.get(SOLVER, spec.solver)(subject, steps, **args)
        else:
            result = measured(catalog, spec, history, args)
    except GraphGaugeError:
        raise
    except Exception as error:
        raise GraphGaugeError(
            f"{catalog.tasks.at(task, role)}: {name} raised {type(error).__name__}: {error}. If such a graph does not "
            "suit it, narrow the task's `graph` or `draw`, or have your function raise QuestionError."
        ) from error
    answer, expected, misses = (
        (result.answer, result.expected, result.misses) if isinstance(result, Solution) else (result, None, None)
    )
    if answer is NO_SOLUTION and not spec.may_be_none:
        raise QuestionError(f"{task} has no answer on this graph, and its spec does not say `may_be_none`.")
    if answer is not NO_SOLUTION and not _is_of_the_type(answer, spec.answer, history.final):
        raise GraphGaugeError(
            f"{catalog.tasks.at(task, 'answer')}: {name} gives {str(answer)[:60]}, which is no {spec.answer}. "
            "Choose the answer type that fits it."
        )
    return Solved(history, args, steps, answer, answer if expected is None else expected, misses)


def _is_of_the_type(answer: Any, answer_type: str, graph: Graph) -> bool:
    if answer_type == "integer" and type(answer) in _NUMBERS and answer != int(answer):
        # A total of decimal weights is asked for as a number.
        return any(type(edge[-1]) is float for edge in graph.edges)
    kinds = _TYPES.get(answer_type, (list, tuple, set, frozenset))
    return isinstance(answer, kinds) and isinstance(answer, bool) == (answer_type == "yes_no")


def _narrate(history: History, steps: Steps, with_matrices: bool) -> None:
    for number, ((kind, *named), state) in enumerate(zip(history.events, history.states[1:], strict=True), 1):
        moves = kind == "remove_node" and history.renumber and named[0] < len(state.nodes)
        steps.say(_EVENT_STEPS[kind] + " The later nodes move down by one." * moves, number, *named)
        if with_matrices:
            steps.say("The matrix is now:\n{matrix}", state)
