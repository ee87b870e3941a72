"""The models of the YAML specs. A spec's kind is its folder, and its name is its file's."""

from __future__ import annotations

from collections.abc import Collection
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator, model_validator

from .phrase import slots

NAME_PATTERN = r"^[a-z][a-z0-9_]*$"
SUITE_PATTERN = r"^[a-z][a-z0-9_-]*$"
Name = Annotated[str, Field(pattern=NAME_PATTERN)]
Count = Annotated[int, Field(ge=1)]
Share = Annotated[int, Field(ge=1, le=1000)]


def _ascending(bounds: list[Any]) -> list[Any]:
    if bounds[0] > bounds[1]:
        raise ValueError("the range is empty. Write it as [lowest, highest]")
    return bounds


def _one_line(phrase: str) -> str:
    if "\n" in phrase.strip():
        raise ValueError("a phrase is one line. Fold a long one with >-")
    return phrase.strip()


_PAIR = Field(min_length=2, max_length=2)
IntRange = Annotated[list[Annotated[int, Field(ge=0)]], _PAIR, AfterValidator(_ascending)]
Range = Annotated[list[Annotated[float, Field(ge=0, allow_inf_nan=False)]], _PAIR, AfterValidator(_ascending)]
Phrase = Annotated[str, Field(min_length=1), AfterValidator(_one_line)]
Variant = dict[str, str]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, use_attribute_docstrings=True)


class Spec(Model):
    format_version: Literal[1] = 1
    """The version of the spec format. A spec without it is version 1."""
    extends: str | None = Field(default=None, exclude=True)
    """Another spec of this folder's kind, from which this one takes every key that it leaves out."""


class ExampleGraph(Model):
    directed: bool = False
    nodes: list[int | str] = []
    """Needed only for nodes that have no edge."""
    edges: list[list[Any]] = []

    def to_json(self) -> dict[str, Any]:
        ends = [end for edge in self.edges for end in edge[:2] if isinstance(end, int | str)]
        nodes = list(dict.fromkeys([*self.nodes, *ends]))
        return {"directed": self.directed, "nodes": nodes, "edges": self.edges}


class ConstraintUse(Model):
    """A constraint type and its parameters. `$expected` is the measured value, and `$name` an argument."""

    model_config = ConfigDict(extra="allow")

    type: Name
    hidden: bool = False
    required: bool = True

    @property
    def params(self) -> dict[str, Any]:
        return self.model_extra or {}


class ConstraintExample(ExampleGraph):
    why: str
    params: dict[str, Any] = {}
    accept: list[Any] = []
    """Answers, in their JSON form, that meet the constraint."""
    reject: list[Any] = []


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
    subjects: dict[Name, dict[str, list[str]]] = {}
    """For a parameter that names something: its values, each with its words. Instructions use the first."""
    symmetric: bool = False
    """Whether `label` and `other` may change places."""
    notes: dict[str, str] = {}
    """Definitions for the prompt: under `all`, or under the value of the subject that they are for."""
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
    wording: Wording | None = None
    """Needed if an instruction is to state it."""
    statements: list[Phrase] = []
    """How a design problem's prompt states it: one phrase for each set of parameters that may be given."""
    examples: list[ConstraintExample] = Field(min_length=1)

    def statement_of(self, params: Collection[str]) -> str | None:
        return next((phrase for phrase in self.statements if set(slots(phrase)) == set(params)), None)


class AnswerSpec(Spec):
    """An answer type, read by the reader of the same name."""

    form: str
    """How the prompt asks for it. Jinja, with `tolerance` and `nodes`, or for a graph or molecule `code`, `directed`,
    `node_attributes` and `edge_attributes`."""
    constraints: list[ConstraintUse] = []
    """The constraints of a task that lists none."""


class Argument(Model):
    type: Literal["node", "nodes", "integer", "number"]
    default: int | float | None = None
    range: Range | None = None

    @model_validator(mode="after")
    def _numbers_have_defaults(self) -> Self:
        if (self.type in ("integer", "number")) != (self.default is not None):
            raise ValueError("an integer or number needs a `default`, and a node takes none")
        return self


class GraphNeeds(Model):
    """The graphs on which a question makes sense."""

    directed: bool | None = None
    """Leave it out for both kinds."""
    weighted: bool = False
    vectors: bool = False
    """Whether each node has a vector, as its attribute `embedding`."""


class Case(Model):
    """One kind of problem. It is chosen first, and then a graph is drawn to fit it."""

    share: Share = 1
    shape: Name = "plain"
    density: Range = [1.0, 1.0]
    """A factor on the mean degree that the source gives."""
    scale: Annotated[float, Field(gt=0, le=100)] = 1
    """A factor on the number of nodes."""
    answer: bool | Literal["none"] | None = None
    """The yes or no to draw for, or `none` for a problem without a solution."""
    at_least: float | None = None
    """The least answer, or the least length of one that is a list."""
    at_most: float | None = None
    when: list[Name] = []
    """Traits that the problem must have."""
    unless: list[Name] = []


class Draw(Model):
    """How problems are generated."""

    directed: bool | None = None
    """Generate only this kind, though `ask` takes both."""
    spread: Annotated[int, Field(ge=1, le=20)] = 1
    """Split numeric answers into this many classes, drawn equally often, so that no number is common."""
    edges: bool = False
    """Draw the node arguments two by two, as the ends of edges. Only for a source that the questions share."""
    args: dict[Name, IntRange] = {}
    """For whole-number arguments, the range to draw from in place of the default."""
    cases: list[Case] = Field(default=[Case()], min_length=1)


class TaskExample(ExampleGraph):
    why: str = ""
    args: dict[str, Any] = {}
    accept: list[str] = []
    """What a right reply may put between the answer tags."""
    reject: list[str] = []


class TaskSpec(Spec):
    """A question about a graph."""

    kind: Literal["question"] = "question"
    definition: str
    graph: GraphNeeds = GraphNeeds()
    about: Literal["end", "history"] = "end"
    """Where there are events: the graph after the last, or all that it ever was."""
    args: dict[Name, Argument] = {}
    question: Phrase
    """One line, with a slot such as {{ node }} for each argument."""
    conventions: str = ""
    """What the answer depends on. Jinja, with the variables `directed` and `self_loops`."""
    answer: Name
    may_be_none: bool = False
    """Whether "there is none" can be the answer."""
    solver: Name | None = None
    """Without one, the measure gives the answer. The label then has one implementation, and there are no steps."""
    measure: Name | None = None
    """It confirms the solver. It is not needed if there is always an answer, and no constraint uses `$expected`."""
    constraints: list[ConstraintUse] = []
    """Leave it out to compare the answer with the measured value."""
    draw: Draw = Draw()
    examples: list[TaskExample] = []

    @field_validator("args", mode="before", json_schema_input_type=dict[Name, Literal["node", "nodes"] | Argument])
    @classmethod
    def _bare_types(cls, args: Any) -> Any:
        if not isinstance(args, dict):
            return args
        return {name: {"type": arg} if isinstance(arg, str) else arg for name, arg in args.items()}


class Phrases(Model):
    """The wording for one kind of graph. The layout decides which phrases it needs."""

    header: Phrase
    """Names every node, in the slot {{ nodes }}, unless a picture does."""
    legend: str = ""
    """Literal lines after the header."""
    weighted_legend: str = ""
    edge: Phrase | None = None
    weighted_edge: Phrase | None = None
    node: Phrase | None = None
    no_edges: Phrase | None = None
    """For a node without neighbours, or in an edge list for a graph without edges."""


class EncodingExample(ExampleGraph):
    text: str


class OwnTerms(Model):
    """A task as one encoding asks it. What is left out is the task's own, but for `conventions`."""

    question: Phrase
    conventions: str = ""
    answer: Name | None = None
    solver: Name | None = None
    measure: Name | None = None


class EncodingSpec(Spec):
    """A way to write a graph as text."""

    definition: str
    layout: Name
    undirected: Phrases
    directed: Phrases | None = None
    narration: Name = "plain"
    """How it tells events."""
    vectors: Phrase = "The nodes have these vectors:"
    """For a graph whose nodes have vectors. In text, they follow it on its line."""
    sides: Phrase = (
        "The A nodes are applicants and the J nodes are jobs. An edge means that the applicant wants the job."
    )
    """For a graph of applicants and jobs."""
    cast: list[str] = []
    """The names that the labels `cast` draws from."""
    nodes_are: str = "nodes"
    """What the form of an answer calls them."""
    tasks: dict[Name, OwnTerms] = {}
    examples: list[EncodingExample] = Field(min_length=1)


class WorkedExamples(Model):
    count: Count
    source: Name
    size: Name


class PromptSpec(Spec):
    """A prompt style: the frame around the graph and the question."""

    definition: str
    asks: Literal["question", "generation", "design"] = "question"
    """The kind of task that it is for."""
    system: str | None = None
    template: str
    """Jinja, with `graph`, `conventions`, `question`, `answer_form`, `may_be_none` and `examples`.

    For generation, with `instruction` (which comes first, as a paragraph), `definitions` and `answer_form`.
    For a design, with `brief`, `definitions`, `rules` and `answer_form`.
    """
    worked_examples: WorkedExamples | None = None


class Size(Model):
    nodes: IntRange
    degree: Range
    """The range of the mean degree."""
    directed: bool | None = None
    """Leave it out for both kinds."""

    @field_validator("nodes")
    @classmethod
    def _two_or_more(cls, nodes: list[int]) -> list[int]:
        if nodes[0] < 2:
            raise ValueError("a graph needs at least 2 nodes")
        return nodes


class SourceSpec(Spec):
    """Where graphs come from."""

    kind: Literal["random"] = "random"
    definition: str
    sizes: dict[Name, Size] = Field(min_length=1)
    families: dict[Name, Share] = Field(min_length=1)
    """Each random graph model's share."""
    weights: IntRange = [1, 10]
    drawable: bool = False
    """Draw again any graph that would not make a legible picture."""
    jobs: bool = False
    """Call the two sides of a matching applicants (A0, A1, ...) and jobs (J0, J1, ...)."""


class DialogueSpec(Spec):
    """What a strategy says to a model, beside the item's own prompt."""

    definition: str
    messages: dict[Name, str] = Field(min_length=1)
    """Jinja. A copy of a built-in dialogue keeps its names and variables."""
