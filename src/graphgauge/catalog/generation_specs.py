"""The specs of tasks in which the model makes a graph or a molecule, and of the wording of their instructions."""

from collections.abc import Collection
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from graphgauge.core.item import Arguments
from graphgauge.core.json_values import Json
from graphgauge.core.requirements import Op

from .prose_specs import Voice
from .source_specs import DataFile
from .spec_base import IntRange, Model, Name, Phrase, Share, Spec

Words = Annotated[list[str], Field(min_length=1)]
ParserVersion = Literal[1, 2]

#: The newest version of the reverse parser, which reads an instruction back into its constraints.
PARSER_VERSION: ParserVersion = 2


class Attribute(Model):
    """An attribute that the model must give to every node, or to every edge."""

    of: Literal["nodes", "edges"]
    meaning: str
    """The end of the sentence "Give every node the attribute NAME: ..."."""
    values: dict[Name, list[str]] = {}
    """The allowed labels, each with any other words for it. Leave it out for a number."""
    words: list[str] = []
    """Other words for the attribute."""
    limits: IntRange | None = None
    """The least and the most that a number may be. The prompt states them. Without them, it may be 0 or more."""


class Choice(Model):
    """A requirement that an item may have. Further keys give its subject, or a list to pick that from."""

    model_config = ConfigDict(extra="allow")

    type: Name
    ops: list[Op] = []
    """Each is picked equally often, so repeat one to favour it. Leave it out for the type's usual ones."""
    only: bool | None = None
    """Use a yes-or-no type only where it comes out so."""
    only_from: float = 0
    """Use a number only where the witness has at least this. Many plain graphs have none of a thing."""
    only_up_to_share: Annotated[float, Field(gt=0, le=1)] | None = None
    """Use a count of nodes or atoms only where it is at most this share of them all. A range that would reach
    their number gives way to the count itself."""
    rounded: bool | None = None
    """Use this in place of the task's `rounded`."""
    fewest_nodes: int = 0
    weight: Share = 1
    demanding: bool = False
    """Whether it takes work. An item is drawn again if one of the task's shortcuts meets all that it has of these."""
    implied: bool = False
    """Whether the others, or the form of the answer, give it away. It is stated, but counts toward neither the
    difficulty nor the pass rate."""

    @property
    def subject(self) -> Arguments:
        """Return the further keys, which say what is measured. A list holds the values to pick from."""
        return self.model_extra or {}


class Hidden(Model):
    """A constraint that the prompt does not state. An item gets it only if its witness meets it."""

    model_config = ConfigDict(extra="allow")

    type: Name
    required: bool = False
    """Whether it can fail a reply. That is fair only if the form of the answer asks for it, as for valid SMILES."""
    op: Op = "=="
    value: Any = True
    within: float | None = None
    """In place of `op` and `value`: this close to the witness's own value."""

    @property
    def subject(self) -> Arguments:
        """Return the further keys, which say what is measured."""
        return self.model_extra or {}


class Difficulty(Model):
    """One difficulty: its share of the problems, and how many constraints they state."""

    share: Share
    constraints: IntRange
    """How many the instruction states, without those that are `implied`."""


class Nouns(Model):
    """Singulars whose plural ends in s. Instructions use the first of each, and the others are understood."""

    node: Words = ["node"]
    edge: Words = ["edge"]
    neighbor: list[str] = []
    """Words for a node's neighbour that the voice's phrases may use, such as "co-author"."""


class GenerationTaskSpec(Spec):
    """An instruction to make a graph or a molecule, with constraints that are measured on a real one."""

    kind: Literal["generation"]
    definition: str
    source: Name
    answer: Literal["graph", "molecule"]
    things: list[Phrase] = Field(min_length=1)
    """What is asked for, such as "a road network"."""
    voice: Voice | None = None
    """Who asks, and what for. With it, instructions are written as prose, and without it as a list of clauses.
    A task that extends another takes its voice only if it has no `things`, `nouns` or `attributes` of its own."""
    shortcuts: list[Name] = []
    """Cheap policies that do not solve the problem. The best one's score is shown beside a model's."""
    trivial: bool = False
    """Whether a trivial shape is what it asks for, so that `lint` does not warn that a shortcut gives one."""
    nouns: Nouns = Nouns()
    attributes: dict[Name, Attribute] = {}
    always: list[Choice] = Field(min_length=1)
    """In every item. The first is the exact size."""
    choices: list[Choice] = []
    fewest_demanding: Annotated[int, Field(ge=0)] = 0
    """How many of the `choices` that an item has must be `demanding`, as far as its difficulty leaves room."""
    implied_count: IntRange = [0, 1]
    """How many of the `choices` that are `implied` an item has, beside those that its difficulty counts."""
    at_most_one_of: list[list[Name]] = []
    """Lists of types that say much the same, such as edge_count and density. An item has at most one of each list."""
    independent: bool = False
    """Whether an item is drawn again if a constraint follows from its others, or if it differs from an earlier item
    only in those that are `implied`. A hidden constraint that follows from the stated ones is left out."""
    rounded: bool = False
    """Whether bounds are those that a person would pick: "40 to 50" for "41 to 48", and a small count itself for "at
    most 2". That leaves fewer distinct items."""
    tries: Annotated[int, Field(ge=1, le=10_000)] = 60
    """If so many witnesses give no new item of some size and types, the task has no more of those."""
    hidden: list[Hidden] = []
    difficulties: dict[Name, Difficulty] = Field(min_length=1)

    def inherited_keys(self, own_keys: Collection[str]) -> dict[str, Json]:
        """Keep the voice from a task with words of its own, and the rules on choices from one with its own choices."""
        keys = super().inherited_keys(own_keys)
        if not {"things", "nouns", "attributes"}.isdisjoint(own_keys):
            keys.pop("voice", None)
        if "choices" in own_keys:
            for rule in ("fewest_demanding", "implied_count", "at_most_one_of", "independent", "rounded"):
                keys.pop(rule, None)
        return keys

    @cached_property
    def turns(self) -> list[str]:
        """List the difficulties of successive problems, after which the list starts again.

        Each is there as often as its share, spread evenly over the list.
        """
        placed = []
        for name, difficulty in self.difficulties.items():
            for copy in range(difficulty.share):
                fraction_of_list = (copy + 0.5) / difficulty.share
                placed.append((fraction_of_list, name))
        return [name for _, name in sorted(placed)]


class FrameSpec(Spec):
    """A sentence frame that joins an instruction's clauses."""

    definition: str
    template: str
    """Jinja, with `thing` and the list `clauses`, of which there are at least two. If the frame has `leads`, it has
    `request` and `details` instead, and may have a voice's `background`, `use` and `verb`."""
    leads: Annotated[list[Phrase], Field(min_length=2, max_length=2)] | None = None
    """How the first sentence of the details starts, and how a later one does: ["It should", "It should also"].
    The slot `noun` is the last word of the thing. A frame with leads is for the tasks that have a `voice`."""
    fallback: bool = False
    """Whether it is only for the tasks that have no `voice`."""

    def suits(self, task: GenerationTaskSpec) -> bool:
        """Tell whether a task's instructions may be written in this frame."""
        return not self.fallback if task.voice else self.leads is None


class RewritesSpec(Spec):
    """Rewordings that take the place of instructions. `graphgauge polish` writes it."""

    definition: str
    files: list[DataFile] = Field(min_length=1)
    """JSON Lines of an `instruction` and its `rewrite`."""
    parser_version: ParserVersion = 1
    """The reverse parser that checked them. Version 1 passed over unknown words, and version 2 refuses them."""
