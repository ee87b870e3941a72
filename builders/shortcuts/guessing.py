"""Run a shortcut, and tell whether it gets a solved question right."""

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction

from graphgauge.builders.solvers.solving import Solved

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.expected import make_label
from graphgauge.core.answer_types import ANSWER_READER, ANSWER_WRITER
from graphgauge.core.answers import NO_SOLUTION, Answer, answer_to_json
from graphgauge.core.checking import failure_of
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.graph import Graph
from graphgauge.core.item import Constraint, Item
from graphgauge.core.registry import Registry
from graphgauge.core.shortcuts import SHORTCUT, Given

_CHARACTERS_SHOWN = 60


def guess(registry: Registry, shortcut: str, given: Given) -> Answer:
    """Return a shortcut's answer, or None if it has none. One that raises stops the job."""
    function = registry.get(SHORTCUT, shortcut)
    try:
        return function(given)
    except GraphGaugeError as error:
        raise GraphGaugeError(f"the shortcut {shortcut!r} in {function.__module__}: {error}") from error
    except Exception as error:
        raise GraphGaugeError(
            f"the shortcut {shortcut!r} in {function.__module__} raised {type(error).__name__}: {error}. "
            "Have it return None where it has no guess."
        ) from error


def guess_of_type(registry: Registry, shortcut: str, given: Given, answer_type: str) -> Answer:
    """Return a shortcut's answer to a question. One that is not of the question's answer type stops the job."""
    answer = guess(registry, shortcut, given)
    if answer is None or answer is NO_SOLUTION:
        return answer
    if isinstance(answer, float) and not math.isfinite(answer):
        raise not_an_answer(shortcut, answer, answer_type)
    # An estimate that is not whole is a wrong guess, and no fault.
    is_an_estimate = answer_type == "integer" and isinstance(answer, float | Fraction)
    if not (is_an_estimate or registry.get(ANSWER_WRITER, answer_type).accepts(answer, given.graph)):
        raise not_an_answer(shortcut, answer, answer_type)
    if isinstance(answer, Fraction | dict) and not registry.get(ANSWER_READER, answer_type).is_from_a_plugin:
        # In this form it is written in full, and a node's vector is found under its name as text.
        return answer_to_json(answer)
    return answer


def not_an_answer(shortcut: str, answer: Answer, answer_type: str) -> GraphGaugeError:
    """Return the error for a shortcut that gives something that no reply could give."""
    return GraphGaugeError(
        f"the shortcut {shortcut!r} gave {repr(answer)[:_CHARACTERS_SHOWN]}, which is no answer of the type "
        f"{answer_type!r}. Have it return one or None, or take it out of the task's `shortcuts`."
    )


def meets_required(
    registry: Registry, shortcut: str, answer: Answer, constraints: Iterable[Constraint], about: Item | Graph
) -> bool:
    """Tell whether a shortcut's answer meets every required constraint. None meets none."""
    if answer is None:
        return False
    required = (constraint for constraint in constraints if constraint.required)
    try:
        return not any(failure_of(registry, constraint, answer, about) for constraint in required)
    except GraphGaugeError as error:
        raise GraphGaugeError(
            f"the shortcut {shortcut!r} gave {repr(answer)[:_CHARACTERS_SHOWN]}, which cannot be checked. "
            f"Have it return an answer of the task's type, or None. The fault was: {error}"
        ) from error


def are_right(catalog: Catalog, task: str, shortcuts: Iterable[str], solved: Solved) -> Iterator[bool]:
    """Tell of each shortcut in turn whether its answer meets every required constraint of a solved question."""
    label = make_label(catalog, catalog.question(task), solved.graph, solved.args, solved.expected)
    constraints = list(map(Constraint.from_json, label.constraints))
    given = Given(solved.history, solved.args)
    for shortcut in shortcuts:
        answer = guess_of_type(catalog.registry, shortcut, given, label.answer_type)
        yield meets_required(catalog.registry, shortcut, answer, constraints, solved.graph)
