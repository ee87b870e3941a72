"""The specs of constraint types and answer types."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from graphgauge.core.item import Arguments

from .phrase import slots
from .prose_specs import Prose
from .spec_base import ExampleGraph, Model, Name, Phrase, Spec, YamlValue


class ConstraintUse(Model):
    """A constraint type and its parameters. `$expected` is the measured value, and `$name` an argument."""

    model_config = ConfigDict(extra="allow")

    type: Name
    hidden: bool = False
    required: bool = True

    @property
    def params(self) -> Arguments:
        """Return the constraint's parameters, which are all its other keys."""
        return self.model_extra or {}


class ConstraintExample(ExampleGraph):
    """Answers that a constraint accepts and rejects, with these parameters and on this graph."""

    why: str
    params: dict[str, YamlValue] = {}
    accept: list[YamlValue] = []
    """Answers, in their JSON form, that meet the constraint."""
    reject: list[YamlValue] = []


class Wording(Model):
    """How an instruction states a constraint, and how the reverse parser knows it again.

    A phrase or cue may have the slots `value`, `node`, `edge`, and those of the constraint's subject.
    """

    quantity: Literal["count", "amount", "share", "property"]
    noun: bool = False
    """Whether its cues are things that can be counted, so that "no triangles" and "a triangle" have a meaning."""
    phrases: list[Phrase] = Field(min_length=1)
    """Clauses about "it". `(s)` is a plural ending that the value 1 leaves out."""
    denials: list[Phrase] = []
    """For a property that does not hold."""
    prose: Prose | None = None
    """How a task with a `voice` states it. Without this, one of the phrases follows "Make sure that"."""
    subjects: dict[Name, dict[str, list[str]]] = {}
    """For a parameter that names something: its values, each with its words. Instructions use the first."""
    symmetric: bool = False
    """Whether `label` and `other` may change places."""
    notes: dict[str, str] = {}
    """Definitions for the prompt: under `all`, under the value of the subject that they are for, or under
    `if_directed` or `if_undirected`. They may have the slots of a phrase, but for `value`."""
    builds_on: dict[str, list[Name]] = {}
    """The types whose notes define the terms that these notes use, under the same keys."""
    step: Annotated[float, Field(gt=0)] = 1
    """Bounds are multiples of this."""
    margin: float = 1
    """How far from the witness's value a bound may be, or `relative_margin` of that value if that is more."""
    relative_margin: float = 0
    most: float | None = None
    cues: list[Phrase] = []
    """Words that name it in any text. `...` stands for a few other words."""
    weak_cues: list[Phrase] = []
    """Words such as "node", which name it only if a number goes with them."""
    denial_cues: list[Phrase] = []
    bound_cues: dict[Literal["upper", "lower"], list[Phrase]] = {}
    """Cues that name it only with such a bound: "no node has more than" is about the maximum degree."""
    as_share: Name | None = None
    """The type that its cues name when the number is a percentage."""


class ConstraintSpec(Spec):
    """A constraint type: one function of an answer, of the same name."""

    definition: str
    category: Name
    answers: list[Name]
    """The answer types that it can check."""
    params: dict[Name, str] = {}
    """Each parameter's meaning."""
    reads: Name | None = None
    """The attribute that it reads, if no parameter names one."""
    replaces: Name | None = None
    """A type that is named by the same words. They mean this one in a task that lists it, and that one elsewhere."""
    wording: Wording | None = None
    """Needed if an instruction is to state it."""
    statements: list[Phrase] = []
    """How a design problem's prompt states it: one phrase for each set of parameters that may be given."""
    examples: list[ConstraintExample] = Field(min_length=1)

    def statement_of(self, params: Collection[str]) -> str | None:
        """Return the first statement whose slots are just these parameters, or None if there is none."""
        for phrase in self.statements:
            if set(slots(phrase)) == set(params):
                return phrase
        return None


class AnswerSpec(Spec):
    """An answer type, read by the reader of the same name."""

    form: str
    """How the prompt asks for it. Jinja, with `tolerance`, `nodes` and `may_be_empty`.

    For a graph or molecule, with `code`, `directed`, `node_attributes` and `edge_attributes`.
    """
    constraints: list[ConstraintUse] = []
    """The constraints of a task that lists none."""
