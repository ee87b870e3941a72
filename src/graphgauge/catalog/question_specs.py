"""The specs of tasks that ask a question about a graph."""

from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue, field_validator, model_validator

from graphgauge.core.graph import Graph
from graphgauge.core.item import Arguments
from graphgauge.core.sizes import FEWEST_NODES, NodeRange

from .blueprint_specs import BlueprintUse
from .constraint_specs import ConstraintUse
from .spec_base import ExampleGraph, IntRange, Model, Name, Phrase, Range, Share, Spec, expand_bare_types

_BareType = Literal["node", "nodes", "node_integers"]


class Argument(Model):
    """Something that a question names: a node, a list of nodes, a number, or a whole number for each node."""

    type: Literal["node", "nodes", "integer", "number", "node_integers"]
    """`node_integers` is stored as a list of pairs, each of a node and its number. Random sources do not draw it."""
    default: int | float | None = None
    range: Range | None = None

    @model_validator(mode="after")
    def _numbers_have_defaults(self) -> Self:
        is_number = self.type in ("integer", "number")
        has_default = self.default is not None
        if is_number != has_default:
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
    directed: bool | None = None
    """The kind of graph for this case, where neither the task nor the source says which."""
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
    defeats: list[Name] | Literal["all"] = []
    """Shortcuts that must get the problem wrong, or `all` of the task's. Graphs of under 8 nodes are exempt."""
    defeats_from: Annotated[int, Field(ge=8)] | None = None
    """The fewest nodes on which the shortcuts can be defeated. A size that reaches it keeps its share of graphs under
    8 nodes, and has none from 8 up to it. A size that does not reach it is exempt."""
    spares_under: dict[Name, Annotated[int, Field(ge=8)]] = {}
    """For a shortcut that takes more room to defeat than the others, the fewest nodes on which it must be."""
    concedes: list[Name] = []
    """Shortcuts that must get it right. With `defeats` in another case, that holds a yes-or-no shortcut to chance."""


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


class RandomRange(Model):
    """The sizes at which a task's `draw` and solver work on random graphs."""

    fewest: Annotated[int, Field(ge=FEWEST_NODES)] = FEWEST_NODES
    most: Annotated[int, Field(ge=FEWEST_NODES)]
    because: Phrase = "a larger graph takes too long to draw and solve"
    """The reason for `most`, as a clause that follows "because"."""
    even: bool = False
    """Whether the graph has two equal parts, so that the number of its nodes is even."""

    @model_validator(mode="after")
    def _is_not_empty(self) -> Self:
        if self.fewest > self.most:
            raise ValueError("the range is empty. Make `fewest` at most `most`")
        return self

    def node_range(self) -> NodeRange:
        """Return the range with its reason."""
        return NodeRange(self.fewest, self.most, self.because)


class TaskExample(ExampleGraph):
    """A question about a small graph, with right and wrong answers. `graphgauge lint` grades them."""

    why: str = ""
    args: Arguments = {}
    accept: list[str] = []
    """What a right reply may put between the answer tags."""
    reject: list[str] = []


class WeightedTerms(Model):
    """What takes the place of a task's own answer type, solver and measure on a graph with weights."""

    answer: Name
    solver: Name
    measure: Name


class QuestionTaskSpec(Spec):
    """A question about a graph."""

    kind: Literal["question"] = "question"
    definition: str
    node_range: RandomRange | None = None
    """The sizes that `--nodes` may ask of random graphs. Without it, they are 8 to 1,000. Blueprints have their own."""
    graph: GraphNeeds = GraphNeeds()
    about: Literal["end", "history"] = "end"
    """Where there are events: the graph after the last, or all that it ever was."""
    args: dict[Name, Argument] = {}
    question: Phrase
    """One line, with a slot such as {{ node }} for each argument."""
    conventions: str = ""
    """What the answer depends on. Jinja, with the variables `directed`, `self_loops` and `spare_node`.
    The last is true where a planted problem has a node without edges, which only makes up the number of nodes."""
    answer: Name
    may_be_none: bool = False
    """Whether "there is none" can be the answer."""
    may_be_empty: bool = True
    """Whether the prompt says that a list may be empty. It says so anyway on a graph whose answer is empty."""
    solver: Name | None = None
    """Without one, the measure gives the answer. The label then has one implementation, and there are no steps."""
    measure: Name | None = None
    """It confirms the solver. It is not needed if there is always an answer, and no constraint uses `$expected`."""
    if_weighted: WeightedTerms | None = None
    """For a task that takes graphs with weights and without, and asks for the weights where there are any."""
    constraints: list[ConstraintUse] = []
    """Leave it out to compare the answer with the measured value."""
    shortcuts: list[Name] = []
    """Cheap policies that do not solve the problem. The best one's score is shown beside a model's."""
    draw: Draw = Draw()
    blueprints: dict[Name, BlueprintUse] = {}
    """How problems are drawn at any size. A source of the kind `scalable` names the entry that it uses."""
    examples: list[TaskExample] = []

    @property
    def node_integer_args(self) -> list[str]:
        """Name the arguments that give each node a number. Such numbers tell problems apart, as edges do."""
        return [name for name, argument in self.args.items() if argument.type == "node_integers"]

    def wants_weights(self, graph_has_them: bool) -> bool:
        """Tell whether a graph that comes from elsewhere is asked about with weights."""
        return self.graph.weighted or (graph_has_them and self.if_weighted is not None)

    def on_graph(self, graph: Graph) -> Self:
        """Return the task as it is asked of this graph: with the terms in `if_weighted`, if the graph has weights."""
        if self.if_weighted is None or not graph.weighted:
            return self
        return self.model_copy(update=self.if_weighted.model_dump())

    @field_validator("args", mode="before", json_schema_input_type=dict[Name, _BareType | Argument])
    @classmethod
    def _allow_bare_types(cls, args: JsonValue) -> JsonValue:
        return expand_bare_types(args)
