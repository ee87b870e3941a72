"""Run a task's solver on a graph."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from graphgauge.core.answers import NO_SOLUTION
from graphgauge.core.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError, QuestionError
from graphgauge.core.graph import Graph
from graphgauge.core.solution import Solution, Steps


@dataclass(frozen=True)
class Solved:
    """A question with its answer. `misses` is None where the solver names none itself."""

    graph: Graph
    args: Mapping[str, Any]
    steps: Steps
    answer: Any
    expected: Any
    misses: Sequence[Any] | None


def solve(catalog: Catalog, task: str, graph: Graph, args: Mapping[str, Any]) -> Solved:
    spec, steps = catalog.question(task), Steps()
    try:
        result = catalog.registry.get("solver", spec.solver)(graph, steps, **args)
    except GraphGaugeError:
        raise
    except Exception as error:
        raise GraphGaugeError(
            f"{catalog.tasks.at(task, 'solver')}: {spec.solver} raised {type(error).__name__}: {error}. "
            "Mend it, or have it raise QuestionError on a graph that does not suit it."
        ) from error
    if not isinstance(result, Solution):
        result = Solution(result)
    if result.answer is NO_SOLUTION and not spec.may_be_none:
        raise QuestionError(f"{task} has no answer on this graph, and its spec does not say `may_be_none`.")
    expected = result.answer if result.expected is None else result.expected
    return Solved(graph, args, steps, result.answer, expected, result.misses)
