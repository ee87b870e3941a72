"""What a plug-in imports to add solvers, measures, constraint types and ways to draw graphs."""

from .core.answers import NO_SOLUTION
from .core.canvas import Canvas, Sketch
from .core.costs import cost
from .core.errors import QuestionError
from .core.graph import Graph, Node
from .core.limits import Budget
from .core.registry import constraint, measure, shape, solver, trait
from .core.solution import Solution, Steps
from .core.verdict import Failure

__all__ = [
    "NO_SOLUTION",
    "Budget",
    "Canvas",
    "Failure",
    "Graph",
    "Node",
    "QuestionError",
    "Sketch",
    "Solution",
    "Steps",
    "constraint",
    "cost",
    "measure",
    "shape",
    "solver",
    "trait",
]
