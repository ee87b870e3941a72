"""A constraint type: one function of an answer, which a row names together with its parameters."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

from .answers import Answer, answer_to_json
from .graph import Graph, Weight
from .item import Item
from .lazy import lazy
from .registry import Role
from .verdict import INFEASIBLE, Failure

T_contra = TypeVar("T_contra", contravariant=True)


class CheckFunction(Protocol[T_contra]):
    """Checks an answer. It gets the row's parameters by name, and the graph if it names `graph`."""

    def __call__(self, answer: T_contra, /, *args: Any, **params: Any) -> Failure | None: ...


class CostFunction(Protocol[T_contra]):
    """Gives what an answer costs, or None for an answer that has no cost."""

    def __call__(self, answer: T_contra, graph: Graph, /) -> Weight | float | None: ...


class Mended(NamedTuple):
    """An answer's closeness to one constraint, with the answer made to meet it. Later constraints measure that one."""

    closeness: float
    answer: Any


class ClosenessFunction(Protocol[T_contra]):
    """Gives how close an answer is to meeting a constraint, from 0 to 1. It gets the row's parameters by name."""

    def __call__(self, answer: T_contra, item: Item, /, *args: Any, **params: Any) -> float | Mended: ...


@dataclass(frozen=True)
class ConstraintType:
    """What the registry holds for the `type` of a constraint."""

    check: CheckFunction[Answer]
    #: The parameters that `check` takes, the answer first.
    signature: inspect.Signature
    #: The function as its author wrote it, from which `check` may have been derived.
    function: Callable[..., object]
    #: Set if the constraint is that a cost is optimal. Its parameter `optimum` then holds the best cost.
    cost: CostFunction[Answer] | None = None
    #: What the dense reward pays by. Without it, an answer that fails the constraint earns nothing.
    closeness: ClosenessFunction[Answer] | None = None

    @lazy
    def takes_graph(self) -> bool:
        """Tell whether the check asks for the item's graph."""
        return "graph" in list(self.signature.parameters)[1:]


CONSTRAINT = Role[ConstraintType]("constraint")

CheckT = TypeVar("CheckT", bound=CheckFunction[Any])
CostT = TypeVar("CostT", bound=CostFunction[Any])


def constraint(name: str, closeness: ClosenessFunction[Any] | None = None) -> Callable[[CheckT], CheckT]:
    """Register `function(answer, ...)`, which returns a `Failure` or None, as the constraint type `name`.

    `closeness(answer, item, ...)` says how close an answer comes, from 0 to 1, for the dense reward.
    """

    def constraint_type(check: CheckT) -> ConstraintType:
        return ConstraintType(check, inspect.signature(check), inspect.unwrap(check), closeness=closeness)

    return CONSTRAINT.decorator(name, constraint_type)


def cost(name: str, closeness: ClosenessFunction[Any] | None = None) -> Callable[[CostT], CostT]:
    """Register `function(answer, graph)` as a constraint type whose parameter `optimum` the cost must equal.

    A verdict gives the cost over the optimum as `cost_ratio`. `closeness` is as for `constraint`.
    """

    def constraint_type(cost_of: CostT) -> ConstraintType:
        def is_optimal(answer: Answer, graph: Graph, optimum: float) -> Failure | None:
            """Fail an answer that has no cost, or whose cost is not the optimum."""
            found = answer_to_json(cost_of(answer, graph))
            if found == optimum:
                return None
            if found is None:
                return INFEASIBLE
            return Failure(f"it comes to {found}, and the optimum is {optimum}", "it is not optimal")

        return ConstraintType(is_optimal, inspect.signature(is_optimal), inspect.unwrap(cost_of), cost_of, closeness)

    return CONSTRAINT.decorator(name, constraint_type)
