"""The specs of fine-tuning."""

from typing import Annotated, Literal

from pydantic import Field

from .spec_base import Count, Model, Name, Spec

Probability = Annotated[float, Field(ge=0, le=1)]


class Lora(Model):
    """The LoRA adapters, which go on every linear layer but the output's."""

    rank: Count = 8
    alpha: Count = 16
    dropout: Probability = 0.05


class RecipeSpec(Spec):
    """What `graphgauge train` does. The optimiser is AdamW, which without weight decay is Adam."""

    definition: str
    model: str | None = None
    """A Hugging Face name or a folder. `--model` takes its place."""
    suite: str
    splits: list[Name] = Field(default=["train"], min_length=1)
    steps: bool = False
    """Whether the reasoning steps come before each answer."""
    gamma: Probability = 0
    """The chance that a token of the steps is left out of the loss, unless it is of a node id or a value."""
    epochs: Annotated[float, Field(gt=0)]
    batch_size: Count
    """Examples in one update, on each device."""
    learning_rate: Annotated[float, Field(gt=0)]
    schedule: Literal["cosine", "linear", "constant"] = "cosine"
    weight_decay: Annotated[float, Field(ge=0)] = 0
    gradient_checkpointing: bool = False
    lora: Lora = Lora()
