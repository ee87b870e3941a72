"""Run a shortcut, and tell whether it gets a solved question right."""

from collections.abc import Iterable, Iterator

from graphgauge.builders.solvers.solving import Solved

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.expected import make_label
from graphgauge.core.answers import Answer
from graphgauge.core.checking import failure_of
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import Constraint
from graphgauge.core.registry import Registry
from graphgauge.core.shortcuts import SHORTCUT, Given


def guess(registry: Registry, shortcut: str, given: Given) -> Answer:
    """Return a shortcut's answer, or None if it has none. One that raises stops the job."""
    function = registry.get(SHORTCUT, shortcut)
    try:
        return function(given)
    except GraphGaugeError:
        raise
    except Exception as error:
        raise GraphGaugeError(
            f"the shortcut {shortcut!r} in {function.__module__} raised {type(error).__name__}: {error}. "
            "Have it return None where it has no guess."
        ) from error


def are_right(catalog: Catalog, task: str, shortcuts: Iterable[str], solved: Solved) -> Iterator[bool]:
    """Tell of each shortcut in turn whether its answer meets every required constraint of a solved question."""
    label = make_label(catalog, catalog.question(task), solved.graph, solved.args, solved.expected)
    required = [constraint for constraint in map(Constraint.from_json, label.constraints) if constraint.required]
    given = Given(solved.history, solved.args)
    for shortcut in shortcuts:
        answer = guess(catalog.registry, shortcut, given)
        failures = (failure_of(catalog.registry, constraint, answer, solved.graph) for constraint in required)
        yield answer is not None and not any(failures)
