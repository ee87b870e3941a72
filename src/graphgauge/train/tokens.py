"""Write an item's conversation as the text that a model is trained on, and find each token's characters in it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import Item
from graphgauge.verifiers.readers.extract.reasoning import DELIMITERS

from .chats import images_of, prompt_of, reply_of
from .templates import Processor, chat_text, end_token_of, tokenizer_of

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

# A decoded token is looked for at most this many characters after the token before it.
_LONGEST_GAP = 20


class Transcript(NamedTuple):
    """A conversation as one text, up to the token that ends the reply."""

    text: str
    #: How much of the text the model is given when it is served.
    prompt_length: int
    reply_start: int

    @property
    def prompt(self) -> str:
        """The text that the model is given when it is served."""
        return self.text[: self.prompt_length]


class Tokens(NamedTuple):
    """A text's token ids, and the start and end of each token's characters."""

    ids: list[int]
    offsets: Sequence[tuple[int, int]]


def transcript_of(item: Item, processor: Processor, steps: bool) -> Transcript:
    """Write the prompt that a server makes of an item, and after it the right reply."""
    messages = prompt_of(item.row)
    reply_message = reply_of(item.row, steps)
    reply = reply_message["content"]
    pictures = len(images_of(item.row))
    prompt = chat_text(processor, messages, pictures)
    before_reply, found, after_reply = chat_text(processor, [*messages, reply_message], pictures).rpartition(reply)
    if not found:
        raise GraphGaugeError(f"the chat template changes the reply to {item.id}. Use one that keeps it as it is.")
    # Some templates begin a past reply in another way than the one that they ask for.
    if not before_reply.startswith(prompt):
        before_reply = prompt
    before_reply += _end_of_open_reasoning(before_reply)
    ending = _through_end_token(after_reply, tokenizer_of(processor))
    return Transcript(before_reply + reply + ending, len(prompt), len(before_reply))


def _end_of_open_reasoning(text: str) -> str:
    """Return what closes the reasoning if a text ends by opening it, since an answer inside it is never graded."""
    for delimiters in DELIMITERS:
        if text.rstrip().endswith(delimiters.opens):
            return delimiters.closes
    return ""


def _through_end_token(after_reply: str, tokenizer: PreTrainedTokenizerBase) -> str:
    """Cut what follows a reply after its first added token, such as `<|im_end|>`, or return the end token."""
    added_tokens: list[str] = [token for token in tokenizer.get_added_vocab() if token.strip()]
    found = [(after_reply.index(token), token) for token in added_tokens if token in after_reply]
    if not found:
        return end_token_of(tokenizer)
    position, token = min(found)
    return after_reply[:position] + token


def adds_special_tokens(processor: Processor, prompt: str) -> bool:
    """Tell whether a served prompt gets the tokenizer's special tokens, as `apply_chat_template` decides it."""
    tokenizer = tokenizer_of(processor)
    is_opened = tokenizer.bos_token is not None and prompt.startswith(tokenizer.bos_token)
    return processor is not tokenizer and not is_opened


def tokens_after_the_prompt(tokenizer: PreTrainedTokenizerBase, transcript: Transcript) -> Tokens:
    """Return the tokens that the model is to write, each with its characters in the transcript."""
    prompt_ids = tokenizer(transcript.prompt, add_special_tokens=False, verbose=False)["input_ids"]
    whole = _tokenize(tokenizer, transcript.text)
    count = len(prompt_ids)
    if whole.ids[:count] == prompt_ids:
        return Tokens(whole.ids[count:], whole.offsets[count:])
    # The reply would change the prompt's last tokens, which a server makes without it.
    shift = transcript.prompt_length
    rest = _tokenize(tokenizer, transcript.text[shift:])
    return Tokens(rest.ids, [(start + shift, end + shift) for start, end in rest.offsets])


def _tokenize(tokenizer: PreTrainedTokenizerBase, text: str) -> Tokens:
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
