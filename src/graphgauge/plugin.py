"""What a plug-in imports to add solvers, measures and constraint types."""

from .core.answers import NO_SOLUTION
from .core.errors import QuestionError
from .core.graph import Graph, Node
from .core.registry import constraint, measure, solver
from .core.solution import Solution, Steps
from .core.verdict import Failure

__all__ = [
    "NO_SOLUTION",
    "Failure",
    "Graph",
    "Node",
    "QuestionError",
    "Solution",
    "Steps",
    "constraint",
    "measure",
    "solver",
]
