"""What a plug-in imports to add solvers, measures, shortcuts, constraints, answer types, sources and node names."""

from graphgauge.core.answer_types import AnswerType, answer_type
from graphgauge.core.answers import NO_SOLUTION, Answer, NoSolution
from graphgauge.core.canvas import Canvas, Sketch
from graphgauge.core.constraint_types import Mended, constraint, cost
from graphgauge.core.errors import QuestionError
from graphgauge.core.graph import Graph, Node, Weight, spell
from graphgauge.core.item import Item, Question
from graphgauge.core.limits import Budget
from graphgauge.core.rng import Rng
from graphgauge.core.roles import measure, node_naming, shape, solver, source, trait
from graphgauge.core.shortcuts import Given, shortcut
from graphgauge.core.solution import Solution, Steps
from graphgauge.core.verdict import Failure

__all__ = [
    "NO_SOLUTION",
    "Answer",
    "AnswerType",
    "Budget",
    "Canvas",
    "Failure",
    "Given",
    "Graph",
    "Item",
    "Mended",
    "NoSolution",
    "Node",
    "Question",
    "QuestionError",
    "Rng",
    "Sketch",
    "Solution",
    "Steps",
    "Weight",
    "answer_type",
    "constraint",
    "cost",
    "measure",
    "node_naming",
    "shape",
    "shortcut",
    "solver",
    "source",
    "spell",
    "trait",
]
