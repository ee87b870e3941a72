"""The specs of suites and their splits."""

import itertools
from collections.abc import Collection, Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from graphgauge.core.json_values import Json

from .question_specs import Case
from .spec_base import Count, Model, Name, Spec

EdgeOrder = Literal["listed", "shuffled"]
ReplyStyle = Literal["explicit", "code"]


class Matrix(Model):
    """Variants: every combination of these values. A generation task has only `prompt_style` and `reply_style`."""

    encoding: list[Name] = Field(default=["adjacency_sentences"], min_length=1)
    """For real networks, `own` stands for the encoding of each."""
    labels: list[Name] = []
    """It defaults to `integers`. For files, a function or real networks it is `own`, which keeps the source's names."""
    edge_order: list[EdgeOrder] = []
    """Without it the edges are `listed`, in the source's order, and a row's variant does not have this key."""
    prompt_style: list[Name] = []
    """It defaults to `zero_shot` for a question, `instruction` for generation, and `design_brief` for a design."""
    reply_style: list[ReplyStyle] = Field(default=["explicit"], min_length=1)

    tasks: list[Name] = []
    """Leave it out for all of the split's tasks."""
    without: list[Name] = []

    def is_for(self, task: str) -> bool:
        """Tell whether a task is asked in these variants."""
        return (not self.tasks or task in self.tasks) and task not in self.without

    def expand(self, kind: str = "question", labels: str = "integers") -> list[dict[str, str]]:
        """List every combination of the values that a task of this kind has. `labels` is the default for that key."""
        axes: dict[str, Sequence[str]]
        if kind == "generation":
            axes = {"prompt_style": self.prompt_style or ["instruction"], "reply_style": self.reply_style}
        elif kind == "design":
            axes = {"prompt_style": self.prompt_style or ["design_brief"]}
        else:
            axes = {
                "encoding": self.encoding,
                "labels": self.labels or [labels],
                "prompt_style": self.prompt_style or ["zero_shot"],
            }
            if self.edge_order:
                axes["edge_order"] = self.edge_order
        return [dict(zip(axes, values, strict=True)) for values in itertools.product(*axes.values())]


class Mixed(Model):
    """A task's part in a mix."""

    source: Name
    counts: dict[Name, Count] = Field(min_length=1)
    """Problems of each of the source's sizes."""
    directed: bool | None = None
    cases: list[Case] = []
    """In place of those in the task's `draw`."""


class Split(Model):
    """A named part of a suite: which tasks it has, how many problems, and in which variants."""

    definition: str = ""
    caution: str = ""
    """What `eval` says before it asks this split, such as what its scores do not show."""
    role: Literal["train", "test"]
    """The side of the partition of all graphs that it draws from."""
    count: Count | None = None
    """Problems for each task. A generation task has fewer if its constraints would repeat. In a mix, it is a cap."""
    mix: dict[Name, Mixed] = {}
    """In place of `tasks`, `sizes` and `source`: questions that each have their own source and counts."""
    also: list[Name] = []
    """Further questions about the graph of each problem of the mix. One that is repeated gets other nodes."""
    on_request: bool = False
    """Build it only if it is named."""
    counts: dict[Name, Count] = {}
    """For the tasks whose count is another."""
    sizes: list[Name] = []
    """The sizes of the source or of a design problem, which take turns. Without them, a design has its own values."""
    tasks: list[Name] = []
    """Leave it out for all of the suite's tasks."""
    without: list[Name] = []
    source: Name | None = None
    """In place of the suite's."""
    stream: Name | None = None
    """Splits with one stream and the same sizes hold the same problems. It defaults to the split's name."""
    variants: list[Matrix] = Field(default=[Matrix()], min_length=1)

    @model_validator(mode="after")
    def _has_a_size(self) -> Self:
        if not self.mix and (self.also or not self.count):
            raise ValueError("give a `count` of problems, or a `mix`, which `also` needs")
        if self.mix.keys() & set(self.also):
            raise ValueError("a task is in both `mix` and `also`. Take it out of one")
        return self

    def count_of(self, task: str) -> int:
        """Return a task's number of problems: its entry in `counts`, or else `count`, or else 0."""
        return self.counts.get(task, self.count or 0)

    def all_variants(self, kind: str = "question", task: str = "", labels: str = "integers") -> list[dict[str, str]]:
        """List, each once, the variants for tasks of this kind, or only those for one `task`.

        `labels` is the default for that key.
        """
        found: list[dict[str, str]] = []
        for matrix in self.variants:
            if task and not matrix.is_for(task):
                continue
            for variant in matrix.expand(kind, labels):
                if variant not in found:
                    found.append(variant)
        return found


class EndlessSplit(Split):
    """A split that no spec declares: the train side of another split, as a `Mix` draws it."""


class PaperDecoding(Model):
    """How the paper that a suite follows sampled its replies."""

    temperature: float | None = None
    top_p: float | None = None
    max_tokens: Count | None = None


class SuiteSpec(Spec):
    """Tasks, a source of graphs, and splits."""

    definition: str
    version: Annotated[str, Field(pattern=r"^\d+\.\d+\.\d+$")]
    code: Annotated[str, Field(pattern=r"^[a-z][a-z0-9]{0,5}$")] | None = None
    """The start of each id. It defaults to the start of the suite's name."""
    builds_on: Annotated[str, Field(pattern=r"^\d+\.\d+\.\d+$")] | None = None
    """The version, such as 2.0.0, of the built-in tasks, sources and prompts. By default, the oldest that fits."""
    credit: str = ""
    differences: list[str] = []
    """From the paper that it follows, for the dataset card."""
    paper_decoding: PaperDecoding = PaperDecoding()
    """What `--preset paper` sets."""
    source: Name | None = None
    """Of the graphs of its questions."""
    tasks: list[Name] = Field(min_length=1)
    kinds: dict[Name, list[Name]] = {}
    """Groups of its tasks, each of which gets a horizon of its own."""
    splits: dict[Name, Split] = Field(min_length=1)
    variants: list[Matrix] = []
    """In place of the `variants` of every split. With `extends`, it asks another suite's splits in other ways."""

    @model_validator(mode="after")
    def _gives_its_variants_to_the_splits(self) -> Self:
        if self.variants:
            for name, split in self.splits.items():
                self.splits[name] = split.model_copy(update={"variants": self.variants})
        return self

    def inherited_keys(self, own_keys: Collection[str]) -> dict[str, Json]:
        """Leave out `variants`, which the splits have by now. Splits that a suite gives itself keep their own."""
        return {key: value for key, value in super().inherited_keys(own_keys).items() if key != "variants"}

    def tasks_of(self, split: str) -> list[str]:
        """List the names of the tasks that a split has, each once."""
        spec = self.splits[split]
        listed = [*spec.mix, *spec.also] or spec.tasks or self.tasks
        return [task for task in dict.fromkeys(listed) if task not in spec.without]
