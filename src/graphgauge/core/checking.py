"""Check an answer against one constraint, by calling the function that the registry has for its type."""

from .answers import NO_SOLUTION, Answer
from .constraint_types import CONSTRAINT, ConstraintType
from .errors import GraphGaugeError
from .graph import Graph
from .item import Constraint, Item
from .registry import Registry
from .verdict import NOT_RIGHT, Failure


def failure_of(
    registry: Registry, constraint: Constraint, answer: Answer, about: Item | Graph | None
) -> Failure | None:
    """Check one constraint, and return why it fails or None. An item's graph is decoded only if it is asked for."""
    return call_constraint(registry.get(CONSTRAINT, constraint.type), constraint, answer, about)


def call_constraint(
    constraint_type: ConstraintType, constraint: Constraint, answer: Answer, about: Item | Graph | None
) -> Failure | None:
    """Call a constraint's function. One that raises, or returns anything but a Failure or None, stops the job."""
    if answer is NO_SOLUTION and constraint.type != "none_exists":
        return Failure("the reply says that there is no solution, but there is one", NOT_RIGHT)
    context = {}
    if constraint_type.takes_graph:
        context["graph"] = about.final_graph if isinstance(about, Item) else about
    try:
        failure = constraint_type.check(answer, **context, **constraint.params)
    except GraphGaugeError:
        raise
    except Exception as error:
        raise GraphGaugeError(
            f"the constraint {constraint.type!r} in {constraint_type.function.__module__} "
            f"raised {type(error).__name__}: {error}. It must return a Failure or None for any answer."
        ) from error
    if failure is None or isinstance(failure, Failure):
        return failure
    raise GraphGaugeError(f"the constraint {constraint.type!r} returned {failure!r}. Return a Failure or None.")
