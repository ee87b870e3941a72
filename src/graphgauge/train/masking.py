"""GraphInstruct's step mask: which tokens of a reply count in the loss."""

from __future__ import annotations

import json
import random
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.ids import fingerprint
from graphgauge.core.item import Item

from .chats import images_of, reply_start
from .templates import Processor, tokenizer_of
from .tokens import Transcript, adds_special_tokens, tokens_after_the_prompt, transcript_of

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

#: The label of a token that is left out of the loss.
IGNORED = -100


class Example(NamedTuple):
    """A served prompt, as text and as tokens, and the tokens that follow it up to the end token."""

    prompt: str
    prompt_ids: list[int]
    reply_ids: list[int]
    #: The label of each of `reply_ids`.
    labels: list[int]


def step_mask(
    row: Mapping[str, Any], tokenizer: PreTrainedTokenizerBase, *, gamma: float = 0.8, steps: bool = True, seed: int = 0
) -> dict[str, list[int]]:
    """Return a row's `input_ids`, `attention_mask` and `labels`, for any Hugging Face tokenizer.

    Node ids, values, the answer and the end token always count in the loss, and the prompt never does. Any other
    token of the steps is left out with the probability `gamma`. Without `steps`, the reply is the answer alone.
    """
    item = Item(row)
    if images_of(item.row):
        raise GraphGaugeError(f"item {item.id} has a picture, which a tokenizer cannot take. Use `graphgauge train`.")
    example = example_of(item, tokenizer, gamma, steps, seed)
    input_ids = example.prompt_ids + example.reply_ids
    labels = [IGNORED] * len(example.prompt_ids) + example.labels
    return {"input_ids": input_ids, "attention_mask": [1] * len(input_ids), "labels": labels}


def example_of(item: Item, processor: Processor, gamma: float, steps: bool, seed: int) -> Example:
    """Tokenize an item's conversation, and label the reply's tokens as `step_mask` describes.

    A picture is still its placeholder here.
    """
    if not 0 <= gamma <= 1:
        raise GraphGaugeError(f"gamma is {gamma!r}. Give a probability, from 0 to 1.")
    transcript = transcript_of(item, processor, steps)
    maskable = _maskable_characters(item, transcript, steps)
    tokenizer = tokenizer_of(processor)
    tokens = tokens_after_the_prompt(tokenizer, transcript)
    rng = random.Random(int(fingerprint(seed, item.id), 16))
    labels = []
    for token, (start, end) in zip(tokens.ids, tokens.offsets, strict=True):
        # A token that begins before the reply is judged by its part in the reply.
        is_maskable = maskable[end - 1] and all(maskable[max(start, transcript.reply_start) : end])
        labels.append(IGNORED if is_maskable and rng.random() < gamma else token)
    prompt = transcript.prompt
    prompt_ids = tokenizer(prompt, add_special_tokens=adds_special_tokens(processor, prompt), verbose=False)[
        "input_ids"
    ]
    return Example(prompt, prompt_ids, tokens.ids, labels)


def _maskable_characters(item: Item, transcript: Transcript, steps: bool) -> bytearray:
    """Return a flag for each character of the text, set if it is in the steps and is part of no node id or value."""
    maskable = bytearray(len(transcript.text))
    if not steps:
        return maskable
    offset = transcript.reply_start
    steps_length = reply_start(item.row, steps=False)
    maskable[offset : offset + steps_length] = b"\1" * steps_length
    spans = json.loads(item.text_of("spans"))
    for start, end in (*spans["node"], *spans["value"]):
        maskable[offset + start : offset + end] = b"\0" * (end - start)
    return maskable
