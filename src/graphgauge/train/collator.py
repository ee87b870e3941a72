"""Turn rows into the tensors of a training batch."""

from collections.abc import Sequence

import torch

from graphgauge.catalog.recipe_specs import RecipeSpec
from graphgauge.core.item import Item, Row

from .chats import images_of, open_rgb
from .masking import IGNORED, Example, example_of
from .templates import Processor
from .tokens import adds_special_tokens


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
        longest = max(map(self._length, rows, examples))
        batch = self._prompt_inputs(rows, examples, longest)
        labels = torch.full_like(batch["input_ids"], IGNORED)
        # Each reply takes the place of the first padding, so the prompts keep the very tokens that are served.
        prompt_lengths = batch["attention_mask"].sum(1).tolist()
        for index, (example, start) in enumerate(zip(examples, prompt_lengths, strict=True)):
            reply = slice(start, start + len(example.reply_ids))
            batch["input_ids"][index, reply] = torch.tensor(example.reply_ids)
            batch["attention_mask"][index, reply] = 1
            labels[index, reply] = torch.tensor(example.labels)
        return {**batch, "labels": labels}

    def count_tokens(self, row: Row) -> int:
        """Return the number of tokens in a row's conversation, with those of its pictures."""
        return self._length(row, self._example(row))

    def end_token(self, row: Row) -> int:
        """Return the id of the token with which the model learns to end its reply to a row."""
        return self._example(row).reply_ids[-1]

    def _length(self, row: Row, example: Example) -> int:
        text_tokens = len(example.prompt_ids) + len(example.reply_ids)
        sizes = tuple(open_rgb(picture).size for picture in images_of(row))
        if not sizes:
            return text_tokens
        if sizes not in self._picture_tokens:
            _, prompt_tokens = self._prompt_inputs([row], [example])["input_ids"].shape
            self._picture_tokens[sizes] = prompt_tokens - len(example.prompt_ids)
        return text_tokens + self._picture_tokens[sizes]

    def _prompt_inputs(
        self, rows: Sequence[Row], examples: Sequence[Example], length: int | None = None
    ) -> dict[str, torch.Tensor]:
        """Return the model's inputs for the prompts and their pictures, padded on the right to any given length."""
        images = [list(map(open_rgb, images_of(row))) for row in rows]
        image_arguments = {"images": images} if any(images) else {}
        inputs = self._processor(
            text=[example.prompt for example in examples],
            **image_arguments,
            add_special_tokens=adds_special_tokens(self._processor, examples[0].prompt),
            padding="max_length" if length else False,
            max_length=length,
            padding_side="right",
            return_tensors="pt",
        )
        return dict(inputs)

    def _example(self, row: Row) -> Example:
        """Tokenize and label a row as the recipe says."""
        return example_of(Item(row), self._processor, self._recipe.gamma, self._recipe.steps, self._seed)
