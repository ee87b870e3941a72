"""The specs of tasks in which the model makes a graph or a molecule, and of the sources of their witnesses."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, JsonValue, model_validator

from graphgauge.core.requirements import Op

from .specs import IntRange, Model, Name, Phrase, Share, Spec

Words = Annotated[list[str], Field(min_length=1)]
ParserVersion = Literal[1, 2]

PARSER_VERSION: ParserVersion = 2


class DataFile(Model):
    """A published file has a `url` and a `sha256`. A file of your own needs only its `path`."""

    path: str
    """Under GRAPHGAUGE_DATA_DIR if it has a `url`. Otherwise absolute, or relative to this spec."""
    url: Annotated[str, Field(pattern=r"^https?://")] | None = None
    sha256: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")] | None = None
    format: str = ""
    credit: str = ""
    licence: str = ""
    terms: Literal["open", "copyleft", "unknown"] = "unknown"
    """`publish` asks before it publishes rows made from data that is not open."""

    @model_validator(mode="after")
    def _downloads_are_pinned(self) -> Self:
        if self.url and (not self.sha256 or ".." in self.path or self.path.startswith("/")):
            raise ValueError("a file with a `url` needs its `sha256`, and a plain relative `path`")
        return self


class Normal(Model):
    mean: float
    deviation: Annotated[float, Field(gt=0)]


class SampledSourceSpec(Spec):
    """Witnesses that a sampler takes from data files, or generates."""

    kind: Literal["sampled"]
    definition: str
    sampler: Name
    files: list[DataFile] = []
    nodes: IntRange
    """The sizes that are kept. For molecules, in heavy atoms."""
    normal: Normal | None = None
    """Draw sizes from this normal distribution, clipped to `nodes`."""
    most_edges: Annotated[int, Field(ge=1)] = 200
    """So that a witness fits in a reply."""


class FileSourceSpec(Spec):
    """Graphs of your own, to ask questions about: edge lists, GraphML, GML or SMILES."""

    kind: Literal["files"]
    definition: str
    files: list[DataFile] = Field(min_length=1)
    """A file is one graph, or with `format: smiles` or the ending .smi, a molecule on each line."""
    directed: bool = False
    """Of an edge list. The other formats say so themselves."""
    sizes: dict[Name, IntRange] = Field(default={"whole": [1, 1000]}, min_length=1)
    """Ranges of nodes. A graph in the range is asked about whole, and a larger one gives connected pieces."""


class FunctionSourceSpec(Spec):
    """Graphs that a plug-in's function draws, for questions or as the witnesses of a generation task."""

    kind: Literal["function"]
    definition: str
    function: Name
    """The name that it has in `@source`."""
    sizes: dict[Name, IntRange] = Field(min_length=1)
    """Ranges of nodes. The function is asked for a number in the range."""
    options: dict[Name, JsonValue] = {}
    """Given to the function as keywords."""
    most_edges: Annotated[int, Field(ge=1)] = 200
    """For a generation task, so that a witness fits in a reply."""


class Attribute(Model):
    of: Literal["nodes", "edges"]
    meaning: str
    """The end of the sentence "Give every node the attribute NAME: ..."."""
    values: dict[Name, list[str]] = {}
    """The allowed labels, each with any other words for it. Leave it out for a number."""
    words: list[str] = []
    """Other words for the attribute."""


class Choice(Model):
    """A requirement that an item may have. Further keys give its subject, or a list to pick that from."""

    model_config = ConfigDict(extra="allow")

    type: Name
    ops: list[Op] = []
    """Each is picked equally often, so repeat one to favour it. Leave it out for the type's usual ones."""
    only: bool | None = None
    """Use a yes-or-no type only where it comes out so."""
    fewest_nodes: int = 0
    weight: Share = 1

    @property
    def subject(self) -> dict[str, Any]:
        return self.model_extra or {}


class Hidden(Model):
    """A constraint that the prompt does not state. An item gets it only if its witness meets it."""

    model_config = ConfigDict(extra="allow")

    type: Name
    required: bool = False
    """True for a law that any expert would assume. A statistic of the unseen witness is never required."""
    op: Op = "=="
    value: Any = True
    within: float | None = None
    """In place of `op` and `value`: this close to the witness's own value."""

    @property
    def subject(self) -> dict[str, Any]:
        return self.model_extra or {}


class Difficulty(Model):
    share: Share
    constraints: IntRange
    """How many the instruction states."""


class Nouns(Model):
    """Singulars whose plural ends in s. Instructions use the first of each, and the others are understood."""

    node: Words = ["node"]
    edge: Words = ["edge"]


class GenerationTaskSpec(Spec):
    """An instruction to make a graph or a molecule, with constraints that are measured on a real one."""

    kind: Literal["generation"]
    definition: str
    source: Name
    answer: Literal["graph", "molecule"]
    things: list[Phrase] = Field(min_length=1)
    """What is asked for, such as "a road network"."""
    nouns: Nouns = Nouns()
    attributes: dict[Name, Attribute] = {}
    always: list[Choice] = Field(min_length=1)
    """In every item. The first is the exact size."""
    choices: list[Choice] = []
    hidden: list[Hidden] = []
    difficulties: dict[Name, Difficulty] = Field(min_length=1)

    @cached_property
    def turns(self) -> list[str]:
        """The difficulties of successive problems, after which the list starts again."""
        shares = {name: level.share for name, level in self.difficulties.items()}
        turns = sorted(((at + 0.5) / share, name) for name, share in shares.items() for at in range(share))
        return [name for _, name in turns]


class FrameSpec(Spec):
    """A sentence frame that joins an instruction's clauses."""

    definition: str
    template: str
    """Jinja, with `thing` and the list `clauses`, of which there are at least two."""


class RewritesSpec(Spec):
    """Rewordings that take the place of instructions. `graphgauge polish` writes it."""

    definition: str
    files: list[DataFile] = Field(min_length=1)
    """JSON Lines of an `instruction` and its `rewrite`."""
    parser_version: ParserVersion = 1
    """The reverse parser that checked them. Version 1 passed over unknown words, and version 2 refuses them."""
