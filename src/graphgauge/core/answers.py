"""Typed answers, and their JSON form."""

import enum
from collections.abc import Iterable
from fractions import Fraction
from typing import Any, Final

from .graph import Graph, Node, Weight


class NoSolution(enum.Enum):
    """The answer "there is none": no such path, order or distance."""

    NO_SOLUTION = enum.auto()

    def __repr__(self) -> str:
        return "NO_SOLUTION"


NO_SOLUTION: Final = NoSolution.NO_SOLUTION


class Route(list[Node]):
    """A node sequence, with the total that the reply claims for it, if it claims one."""

    def __init__(self, nodes: Iterable[Node], total: Weight | None = None) -> None:
        super().__init__(nodes)
        self.total = total


class Witnessed(Route):
    """The answer yes, with the nodes that show it. It is empty if the reply gives none."""


def answer_to_json(value: Any, graph: Graph | None = None) -> Any:
    """The stored form of a value. A set needs the graph, whose order of nodes it takes."""
    if value is NO_SOLUTION:
        return {"exists": False}
    if isinstance(value, Witnessed):
        return {"exists": True, "witness": list(value)}
    if isinstance(value, Graph):
        return value.to_json() | {"edges": [list(edge) for edge in value.edges]}
    if isinstance(value, list | tuple):
        if set(map(type, value)) == {int}:
            return list(value)
        return [part if type(part) is int else answer_to_json(part, graph) for part in value]
    if isinstance(value, set | frozenset):
        known = graph.in_order(value) if graph else []
        return known + sorted(value.difference(known), key=str)
    if type(value) is Fraction:
        return value.numerator if value.denominator == 1 else float(value)
    return value


def answer_from_json(stored: Any) -> Any:
    if isinstance(stored, dict) and stored.keys() >= {"directed", "nodes", "edges"}:
        return Graph.from_json(stored)
    if isinstance(stored, dict) and stored.get("exists") is True:
        return Witnessed(stored.get("witness", ()))
    return NO_SOLUTION if stored == {"exists": False} else stored
