"""Turn the cost of an answer into the constraint that it is optimal."""

import inspect
from collections.abc import Callable
from typing import Any

from .answers import answer_to_json
from .graph import Graph
from .registry import F, constraint, objective, together
from .verdict import INFEASIBLE, Failure


def cost(name: str) -> Callable[[F], F]:
    """Make `function(answer, graph)` a constraint type with the parameter `optimum`, which the cost must equal.

    It returns None for an answer that has no cost. A verdict gives the cost over the optimum as `cost_ratio`.
    """

    def register(function: F) -> F:
        @constraint(name)
        def is_optimal(answer: Any, graph: Graph, optimum: float) -> Failure | None:
            if (found := answer_to_json(function(answer, graph))) == optimum:
                return None
            if found is None:
                return INFEASIBLE
            return Failure(f"it comes to {found}, and the optimum is {optimum}", "it is not optimal")

        setattr(is_optimal, "__signature__", inspect.signature(is_optimal))  # noqa: B010
        setattr(is_optimal, "__wrapped__", function)  # noqa: B010
        return together(objective(name)(function), is_optimal)

    return register
