"""The specs of what a model is told: prompt styles, and the further messages of a strategy."""

from typing import Literal

from pydantic import Field

from .spec_base import Count, Model, Name, Spec


class WorkedExamples(Model):
    """How many solved problems come before the question, and the source and size of their graphs."""

    count: Count
    source: Name
    size: Name
    yes_and_no: bool = False
    """Where a task has both answers, a yes and a no take turns, and either may come first. "None" counts as a no."""
    like_the_item: bool = False
    """Give an example weights, or applicants and jobs, if the item is asked about them."""
    matrices: Literal["each", "last"] = "each"
    """Where events change a matrix: print it after `each`, or say in words what they do and print only the `last`."""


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


class DialogueSpec(Spec):
    """What a strategy says to a model, beside the item's own prompt."""

    definition: str
    messages: dict[Name, str] = Field(min_length=1)
    """Jinja. A copy of a built-in dialogue keeps its names and variables."""
