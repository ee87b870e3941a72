"""The values that an answer can have, and their usual JSON form."""

import enum
from collections.abc import Iterable, Mapping, Sequence, Set
from fractions import Fraction
from types import NoneType
from typing import Any, Final, TypeAlias

from .graph import Graph, Node, Weight
from .json_values import Json


class NoSolution(enum.Enum):
    """The answer "there is none": no such path, order or distance."""

    NO_SOLUTION = enum.auto()

    def __repr__(self) -> str:
        return "NO_SOLUTION"


NO_SOLUTION: Final = NoSolution.NO_SOLUTION

#: What a solver or a measure returns, and what a reader finds. A molecule is its SMILES, and a design a mapping.
Answer: TypeAlias = (
    bool
    | int
    | float
    | Fraction
    | str
    | NoSolution
    | Graph
    | Sequence["Answer"]
    | Set["Answer"]
    | Mapping[Any, "Answer"]
    | None
)

_STORED_NO_SOLUTION: Final = {"exists": False}


# A union in `isinstance` would be made anew for each part of each answer.
_PLAIN_TYPES: Final = (int, float, str, NoneType)
_LIST_TYPES: Final = (list, tuple)


class Route(list[Node]):
    """A node sequence, with the total that the reply claims for it, if it claims one."""

    def __init__(self, nodes: Iterable[Node], total: Weight | None = None) -> None:
        super().__init__(nodes)
        self.total = total


class Witnessed(Route):
    """The answer yes, with the nodes that show it. It is empty if the reply gives none."""


class RouteWithTotal(Route):
    """A node sequence whose total is part of the answer. That is None if the reply leaves it out."""


def answer_to_json(value: Answer, graph: Graph | None = None) -> Json:
    """Return the stored form of a value. A set becomes a list in the graph's order, and a mapping's keys text."""
    if isinstance(value, _PLAIN_TYPES):
        return value
    if isinstance(value, NoSolution):
        return dict(_STORED_NO_SOLUTION)
    if isinstance(value, Witnessed):
        return {"exists": True, "witness": list(value)}
    if isinstance(value, RouteWithTotal):
        return {"route": list(value), "total": answer_to_json(value.total)}
    if isinstance(value, _LIST_TYPES):
        # Most parts are node numbers, which are spared a call.
        return [part if type(part) is int else answer_to_json(part, graph) for part in value]
    if isinstance(value, set | frozenset):
        known = graph.in_order(value) if graph else []
        others = sorted(value.difference(known), key=str)
        return known + others
    if isinstance(value, Graph):
        return value.to_json() | {"edges": [list(edge) for edge in value.edges]}
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else float(value)
    if isinstance(value, Mapping):
        return {str(key): answer_to_json(part, graph) for key, part in value.items()}
    # What is left is a plug-in's own value, which the JSON encoder takes or refuses.
    return value  # type: ignore[return-value]


def answer_from_json(stored: Json) -> Answer:
    """Return the value that has this stored form. A set comes back as a list."""
    if not isinstance(stored, dict):
        return stored
    if stored.keys() >= {"directed", "nodes", "edges"}:
        return Graph.from_json(stored)
    if stored.get("exists") is True:
        return Witnessed(stored.get("witness", ()))
    if stored.keys() == {"route", "total"}:
        return RouteWithTotal(stored["route"], stored["total"])
    if stored == _STORED_NO_SOLUTION:
        return NO_SOLUTION
    return stored
