"""GraphInstruct's step mask: which tokens of a reply count in the loss."""

import json
import os
import random
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.ids import fingerprint
from graphgauge.core.item import Item

from .chats import images_of, prompt_of, reply_of, reply_start

#: The label of a token that is left out of the loss.
IGNORED = -100


class Example(NamedTuple):
    """A conversation up to its end token. `labels` are those of its last tokens, from the reply's first."""

    text: str
    input_ids: list[int]
    labels: list[int]


def step_mask(
    row: Mapping[str, Any], tokenizer: Any, *, gamma: float = 0.8, steps: bool = True, seed: int = 0
) -> dict[str, list[int]]:
    """A row's `input_ids`, `attention_mask` and `labels`, for any Hugging Face tokenizer.

    Node ids, values, the answer and the end token always count in the loss, and the prompt never does. Any other
    token of the steps is left out with the probability `gamma`. Without `steps`, the reply is the answer alone.
    """
    if images_of(Item(row).row):
        raise GraphGaugeError(f"item {row['id']} has a picture, which a tokenizer cannot take. Use `graphgauge train`.")
    _, ids, labels = example_of(row, tokenizer, gamma, steps, seed)
    return {"input_ids": ids, "attention_mask": [1] * len(ids), "labels": [IGNORED] * (len(ids) - len(labels)) + labels}


def example_of(row: Mapping[str, Any], processor: Any, gamma: float, steps: bool, seed: int) -> Example:
    """`processor` is a tokenizer, or holds one. A picture is still its placeholder here."""
    if not 0 <= gamma <= 1:
        raise GraphGaugeError(f"gamma is {gamma!r}. Give a probability, from 0 to 1.")
    tokenizer = getattr(processor, "tokenizer", processor)
    text, asked, start = _conversation(row, processor, tokenizer, steps)
    shift, spans = start - reply_start(row, steps), json.loads(row["spans"])
    droppable = bytearray(len(text))
    if steps:
        droppable[start : start + reply_start(row, False)] = b"\1" * reply_start(row, False)
        for first, last in (*spans["node"], *spans["value"]):
            droppable[first + shift : last + shift] = bytes(last - first)
    ids, places = _tokens(tokenizer, text)
    draw = random.Random(int(fingerprint(seed, row["id"]), 16)).random
    labels = [
        IGNORED if droppable[last - 1] and all(droppable[max(first, start) : last]) and draw() < gamma else token
        for token, (first, last) in zip(ids, places, strict=True)
        if last > asked
    ]
    return Example(text, ids, labels)


def _conversation(row: Mapping[str, Any], processor: Any, tokenizer: Any, steps: bool) -> tuple[str, int, int]:
    """The text, how much of it the model is given when it is served, and where the reply starts in it."""
    messages, reply = [*prompt_of(row), reply_of(row, steps)], reply_of(row, steps)["content"]
    if not getattr(processor, "chat_template", None):
        prompt = "".join(f"{message['content']}\n\n" for message in messages[:-1])
        prompt = "".join(tokenizer.convert_ids_to_tokens(_opening_tokens(tokenizer))) + prompt
        whole = prompt + reply
    else:
        if processor is not tokenizer:
            messages = [message | {"content": [{"type": "text", "text": message["content"]}]} for message in messages]
            messages[-2]["content"][:0] = [{"type": "image"} for _ in images_of(row)]
        prompt = processor.apply_chat_template(messages[:-1], tokenize=False, add_generation_prompt=True)
        whole = processor.apply_chat_template(messages, tokenize=False)
    asked = len(os.path.commonprefix([prompt, whole]))  # noqa: RUF071 - these are no paths
    if (start := whole.rfind(reply)) < 0:
        raise GraphGaugeError(f"the chat template changes the reply to {row['id']}. Use one that keeps it as it is.")
    end = start + len(reply)
    ends = [
        (at, token) for token in tokenizer.get_added_vocab() if (at := whole.find(token, end)) >= 0 and token.strip()
    ]
    if ends:
        return whole[: min(ends)[0]] + min(ends)[1], min(asked, start), start
    if not (last := tokenizer.eos_token or tokenizer.sep_token):
        raise GraphGaugeError("the tokenizer has no end token. Set its `eos_token`.")
    return whole[:end] + last, min(asked, start), start


def _opening_tokens(tokenizer: Any) -> list[int]:
    first = tokenizer("a")["input_ids"][0]
    return [first] if first in (tokenizer.bos_token_id, tokenizer.cls_token_id) else []


def _tokens(tokenizer: Any, text: str) -> tuple[list[int], Sequence[tuple[int, int]]]:
    """The ids, and the characters of each."""
    if tokenizer.is_fast:
        found = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
        # Some trim the spaces from a token's characters, which leaves a token of spaces with none.
        return found["input_ids"], [(min(first, last - 1), last) for first, last in found["offset_mapping"]]
    ids, places, at = tokenizer(text, add_special_tokens=False, verbose=False)["input_ids"], [], 0
    for token in ids:
        piece = tokenizer.decode([token], clean_up_tokenization_spaces=False).strip()
        # A piece that is not there is a space, or a part of a character.
        first = text.find(piece, at, at + len(piece) + 20) if piece else -1
        places.append((at, at + 1) if first < 0 else (first, first + len(piece)))
        at = at if first < 0 else first + len(piece)
    return ids, places
