"""Rows as the tensors of a batch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from graphgauge.catalog.recipe_specs import RecipeSpec

from .chats import images_of, opened
from .masking import IGNORED, Example, example_of


@dataclass(frozen=True)
class Batches:
    """`processor` is a tokenizer, or the processor of a model that sees."""

    processor: Any
    recipe: RecipeSpec
    seed: int
    _picture_tokens: dict[tuple[tuple[int, int], ...], int] = field(default_factory=dict)

    def length(self, row: Mapping[str, Any]) -> int:
        """In tokens, of which a picture's depend only on its size."""
        example, images = self._example(row), list(map(opened, images_of(row)))
        if images and (sizes := tuple(image.size for image in images)) not in self._picture_tokens:
            self._picture_tokens[sizes] = self([row])["input_ids"].shape[1] - len(example.input_ids)
        return len(example.input_ids) + (self._picture_tokens[sizes] if images else 0)

    def __call__(self, rows: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        examples, images = list(map(self._example, rows)), [list(map(opened, images_of(row))) for row in rows]
        batch = self.processor(
            text=[example.text for example in examples],
            **({"images": images} if any(images) else {}),
            add_special_tokens=False,
            padding=True,
            padding_side="right",
            return_tensors="pt",
        )
        labels = batch["input_ids"].new_full(batch["input_ids"].shape, IGNORED)
        for own, example, length in zip(labels, examples, batch["attention_mask"].sum(1), strict=True):
            own[length - len(example.labels) : length] = own.new_tensor(example.labels)
        return {**batch, "labels": labels}

    def _example(self, row: Mapping[str, Any]) -> Example:
        return example_of(row, self.processor, self.recipe.gamma, self.recipe.steps, self.seed)
