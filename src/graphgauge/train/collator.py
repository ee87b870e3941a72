"""Turn rows into the tensors of a training batch."""

from collections.abc import Sequence

import torch

from graphgauge.catalog.recipe_specs import RecipeSpec
from graphgauge.core.item import Item, Row

from .chats import images_of, open_rgb
from .masking import IGNORED, Example, example_of
from .tokens import Processor


class Collator:
    """The trainer's data collator. It can also tell how many tokens a row has."""

    def __init__(self, processor: Processor, recipe: RecipeSpec, seed: int) -> None:
        self._processor = processor
        self._recipe = recipe
        self._seed = seed
        # How many tokens a row's pictures add depends only on their widths and heights.
        self._picture_tokens: dict[tuple[tuple[int, int], ...], int] = {}

    def __call__(self, rows: Sequence[Row]) -> dict[str, torch.Tensor]:
        """Return the model's inputs for these rows, padded on the right, with their `labels`."""
        examples = [self._example(row) for row in rows]
        images = [list(map(open_rgb, images_of(row))) for row in rows]
        image_arguments = {"images": images} if any(images) else {}
        batch = self._processor(
            text=[example.text for example in examples],
            **image_arguments,
            add_special_tokens=False,
            padding=True,
            padding_side="right",
            return_tensors="pt",
        )
        labels = torch.full_like(batch["input_ids"], IGNORED)
        lengths = batch["attention_mask"].sum(1)
        # Pictures lengthen the prompt, so a reply's labels are placed by where it ends.
        for row_labels, example, length in zip(labels, examples, lengths, strict=True):
            row_labels[length - len(example.labels) : length] = row_labels.new_tensor(example.labels)
        return {**batch, "labels": labels}

    def count_tokens(self, row: Row) -> int:
        """Return the number of tokens in a row's conversation, with those of its pictures."""
        text_tokens = len(self._example(row).input_ids)
        sizes = tuple(open_rgb(picture).size for picture in images_of(row))
        if not sizes:
            return text_tokens
        if sizes not in self._picture_tokens:
            _, all_tokens = self([row])["input_ids"].shape
            self._picture_tokens[sizes] = all_tokens - text_tokens
        return text_tokens + self._picture_tokens[sizes]

    def _example(self, row: Row) -> Example:
        """Tokenize and label a row as the recipe says."""
        return example_of(Item(row), self._processor, self._recipe.gamma, self._recipe.steps, self._seed)
