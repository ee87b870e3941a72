"""Write an item's conversation as the text that a model is trained on, and find each token's characters in it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import Item
from graphgauge.core.json_values import Json, JsonObject

from .chats import TextMessage, images_of, prompt_of, reply_of

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase, ProcessorMixin

#: A tokenizer, or the processor of a model that takes pictures, which holds one.
Processor: TypeAlias = "PreTrainedTokenizerBase | ProcessorMixin"

# A decoded token is looked for at most this many characters after the token before it.
_LONGEST_GAP = 20


class Transcript(NamedTuple):
    """A conversation as one text, up to the token that ends the reply."""

    text: str
    #: How much of the text the model is given when it is served.
    prompt_length: int
    reply_start: int


class Tokens(NamedTuple):
    """A text's token ids, and the start and end of each token's characters."""

    ids: list[int]
    offsets: Sequence[tuple[int, int]]


def tokenizer_of(processor: Processor) -> PreTrainedTokenizerBase:
    """Return the tokenizer that a processor holds, or the processor if it is one itself."""
    return getattr(processor, "tokenizer", processor)


def transcript_of(item: Item, processor: Processor, steps: bool) -> Transcript:
    """Write an item's prompt and right reply through the model's chat template, or as plain text if it has none."""
    tokenizer = tokenizer_of(processor)
    prompt_messages = prompt_of(item.row)
    reply_message = reply_of(item.row, steps)
    reply = reply_message["content"]
    if getattr(processor, "chat_template", None):
        messages = [*prompt_messages, reply_message]
        chat = messages if processor is tokenizer else _with_content_blocks(messages, len(images_of(item.row)))
        prompt = processor.apply_chat_template(chat[:-1], tokenize=False, add_generation_prompt=True)
        whole = processor.apply_chat_template(chat, tokenize=False)
    else:
        prompt = _opening_token(tokenizer) + "".join(f"{message['content']}\n\n" for message in prompt_messages)
        whole = prompt + reply

    start = whole.rfind(reply)
    if start < 0:
        raise GraphGaugeError(f"the chat template changes the reply to {item.id}. Use one that keeps it as it is.")
    shared_length = len(os.path.commonprefix([prompt, whole]))  # noqa: RUF071 - these are no paths
    return Transcript(_through_end_token(whole, start + len(reply), tokenizer), min(shared_length, start), start)


def _with_content_blocks(messages: Sequence[TextMessage], pictures: int) -> list[JsonObject]:
    """Return the messages as a vision model's template takes them, with a placeholder for each picture."""
    chat: list[JsonObject] = []
    for message in messages:
        blocks: list[Json] = []
        if message["role"] == "user":
            blocks += [{"type": "image"} for _ in range(pictures)]
        blocks.append({"type": "text", "text": message["content"]})
        chat.append({"role": message["role"], "content": blocks})
    return chat


def _opening_token(tokenizer: PreTrainedTokenizerBase) -> str:
    """Return the special token that the tokenizer puts before any text, or "" if it puts none."""
    first = tokenizer("a")["input_ids"][0]
    if first not in (tokenizer.bos_token_id, tokenizer.cls_token_id):
        return ""
    return "".join(tokenizer.convert_ids_to_tokens([first]))


def _through_end_token(text: str, reply_end: int, tokenizer: PreTrainedTokenizerBase) -> str:
    """Cut a text after the first added token that follows the reply, such as `<|im_end|>`, or add an end token."""
    added_tokens: list[str] = [token for token in tokenizer.get_added_vocab() if token.strip()]
    after_reply = text[reply_end:]
    found = [(after_reply.index(token), token) for token in added_tokens if token in after_reply]
    if found:
        position, token = min(found)
        return text[: reply_end + position] + token
    end_token: str | None = tokenizer.eos_token or tokenizer.sep_token
    if not end_token:
        raise GraphGaugeError("the tokenizer has no end token. Set its `eos_token`.")
    return text[:reply_end] + end_token


def tokenize(tokenizer: PreTrainedTokenizerBase, text: str) -> Tokens:
    """Split a text into tokens, each with its characters, and add no special tokens."""
    if not tokenizer.is_fast:
        ids = tokenizer(text, add_special_tokens=False, verbose=False)["input_ids"]
        return Tokens(ids, _offsets_by_decoding(tokenizer, text, ids))
    encoding = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
    # Some trim the spaces from a token's characters, which leaves a token of spaces with none.
    offsets = [(min(start, end - 1), end) for start, end in encoding["offset_mapping"]]
    return Tokens(encoding["input_ids"], offsets)


def _offsets_by_decoding(tokenizer: PreTrainedTokenizerBase, text: str, ids: Sequence[int]) -> list[tuple[int, int]]:
    """Find each token's characters by decoding it, for a tokenizer that cannot give offsets itself."""
    offsets = []
    position = 0
    for token in ids:
        piece = tokenizer.decode([token], clean_up_tokenization_spaces=False).strip()
        start = text.find(piece, position, position + len(piece) + _LONGEST_GAP)
        if piece and start >= 0:
            position = start + len(piece)
            offsets.append((start, position))
        else:
            # A piece that is not there is a space, or a part of a character.
            offsets.append((position, position + 1))
    return offsets
