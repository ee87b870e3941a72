"""Measure how close a wrong answer is to a right one, by the functions that its constraints and its type have."""

from collections.abc import Callable
from numbers import Real

from .answer_types import ANSWER_READER
from .answers import NO_SOLUTION, Answer
from .checking import call_constraint
from .constraint_types import CONSTRAINT, Mended
from .errors import GraphGaugeError
from .item import Item
from .registry import Registry


def closeness_of(registry: Registry, item: Item, answer: Answer) -> float:
    """Return a wrong answer's closeness, from 0 to 1. An empty answer has none, and neither has "no solution"."""
    reader = registry.get(ANSWER_READER, item.answer_type)
    if answer is NO_SOLUTION or reader.is_empty(answer, item.question):
        return 0.0
    to_constraints = _to_constraints(registry, item, answer)
    owner = f"the answer type {item.answer_type!r}"
    return _checked(owner, answer, reader.closeness, item, to_constraints).closeness


def _to_constraints(registry: Registry, item: Item, answer: Answer) -> float:
    """Multiply the closeness to each constraint that can fail an answer. One without a closeness gives 1 or 0."""
    product = 1.0
    mended = answer
    for constraint in item.constraints:
        if constraint.implied or not constraint.required:
            continue
        its_type = registry.get(CONSTRAINT, constraint.type)
        if its_type.closeness:
            owner = f"the constraint {constraint.type!r}"
            closeness, mended = _checked(owner, mended, its_type.closeness, item, **constraint.params)
            product *= closeness
        elif its_type.cost or call_constraint(its_type, constraint, answer, item):
            # A cost is either missed, or is that of an answer which is no solution.
            return 0.0
        if not product:
            return 0.0
    return product


def _checked(
    owner: str, answer: Answer, closeness: Callable[..., float | Mended], /, *args: object, **params: object
) -> Mended:
    """Call a closeness function. One that raises, or returns no number from 0 to 1, stops the job."""
    remedy = "It must return a number from 0 to 1 for any answer."
    try:
        found = closeness(answer, *args, **params)
    except GraphGaugeError:
        raise
    except Exception as error:
        raise GraphGaugeError(f"the closeness of {owner} raised {type(error).__name__}: {error}. {remedy}") from error
    if not isinstance(found, Mended):
        found = Mended(found, answer)
    if not (isinstance(found.closeness, Real) and 0 <= found.closeness <= 1):
        raise GraphGaugeError(f"the closeness of {owner} returned {found.closeness!r}. {remedy}")
    return Mended(float(found.closeness), found.answer)
