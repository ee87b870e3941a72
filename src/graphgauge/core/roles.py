"""The kinds of function that a spec may name: for each, what it takes, its role in the registry, and its decorator.

Answer types and constraint types have modules of their own. A role that only GraphGauge itself fills, such as a
layout, is declared beside its functions.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from .answers import Answer
from .canvas import Canvas, Family, Sketch
from .events import History
from .graph import Graph, Node
from .item import Arguments
from .registry import Role
from .rng import Rng
from .solution import Solution, Steps

if TYPE_CHECKING:
    import networkx as nx

T_contra = TypeVar("T_contra", contravariant=True)


class Solver(Protocol[T_contra]):
    """Answers a question about a graph, or about a history. It gets the question's arguments by name."""

    def __call__(self, subject: T_contra, steps: Steps, /, *args: Any, **arguments: Any) -> Answer | Solution: ...


class Measure(Protocol[T_contra]):
    """Gives one value of its subject, with any arguments by name."""

    def __call__(self, subject: T_contra, /, *args: Any, **arguments: Any) -> Answer: ...


class Shape(Protocol):
    """Draws the edges of the kind of graph that a question needs, such as an acyclic one."""

    def __call__(self, canvas: Canvas, /) -> Sketch: ...


class Trait(Protocol[T_contra]):
    """Tells whether a solved problem has some property, which a task asks for or rules out."""

    def __call__(self, graph: Graph, args: Arguments, answer: T_contra, /) -> bool: ...


class GraphFunction(Protocol):
    """Draws a graph of about `n` nodes, with its source's options by name. It gives None where a try fails."""

    def __call__(self, rng: Rng, n: int, /, *args: Any, **options: Any) -> Graph | nx.Graph[Node] | None: ...


class NodeNaming(Protocol):
    """Gives `count` different node names."""

    def __call__(self, rng: Rng, count: int, /) -> Sequence[Node]: ...


SOLVER = Role[Solver[Graph | History]]("solver")
#: It gets a networkx graph or, for a task about a history, one for each state.
MEASURE: Role[Measure[nx.Graph[Node] | Sequence[nx.Graph[Node]]]] = Role("measure")
#: What an instruction bounds, measured on a graph or on a molecule's SMILES.
QUANTITY = Role[Measure[Graph | str]]("quantity")
SHAPE = Role[Shape]("shape")
TRAIT = Role[Trait[Answer]]("trait")
FAMILY = Role[Family]("family")
SOURCE = Role[GraphFunction]("source function")
NODE_NAMING = Role[NodeNaming]("node naming")

SolverT = TypeVar("SolverT", bound=Solver[Any])
MeasureT = TypeVar("MeasureT", bound=Measure[Any])
ShapeT = TypeVar("ShapeT", bound=Shape)
TraitT = TypeVar("TraitT", bound=Trait[Any])
FamilyT = TypeVar("FamilyT", bound=Family)
GraphFunctionT = TypeVar("GraphFunctionT", bound=GraphFunction)
NodeNamingT = TypeVar("NodeNamingT", bound=NodeNaming)


def solver(name: str) -> Callable[[SolverT], SolverT]:
    """Register `function(graph, steps, **arguments)` under the name that a task gives as its `solver`."""
    return SOLVER.plain_decorator(name)


def measure(name: str) -> Callable[[MeasureT], MeasureT]:
    """Register `function(networkx_graph, **arguments)` under the name that a task gives as its `measure`."""
    return MEASURE.plain_decorator(name)


def shape(name: str) -> Callable[[ShapeT], ShapeT]:
    """Register `function(canvas)` under the name that a task's case gives as its `shape`."""
    return SHAPE.plain_decorator(name)


def trait(name: str) -> Callable[[TraitT], TraitT]:
    """Register `function(graph, args, answer)` under a name that a task's case lists in `when` or `unless`."""
    return TRAIT.plain_decorator(name)


def family(name: str) -> Callable[[FamilyT], FamilyT]:
    """Register the random graph model `function(rng, n, degree)` under a name that a source lists in `families`."""
    return FAMILY.plain_decorator(name)


def source(name: str) -> Callable[[GraphFunctionT], GraphFunctionT]:
    """Register `function(rng, n, **options)`, which draws a graph, under the name that a source gives as `function`."""
    return SOURCE.plain_decorator(name)


def node_naming(name: str) -> Callable[[NodeNamingT], NodeNamingT]:
    """Register `function(rng, count)`, which gives node names, under a name that a variant lists in `labels`."""
    return NODE_NAMING.plain_decorator(name)
