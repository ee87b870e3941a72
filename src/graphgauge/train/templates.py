"""Write a chat as text through a model's chat template, and give a model that has none a plain one."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.json_values import Json, JsonObject

from .chats import TextMessage

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase, ProcessorMixin

#: A tokenizer, or the processor of a model that takes pictures, which holds one.
Processor: TypeAlias = "PreTrainedTokenizerBase | ProcessorMixin"

# A server gives a message's content either as a text or as blocks.
_PLAIN_TEMPLATE = r"""{{- opening -}}
{%- for message in messages -%}
  {%- if message['content'] is string -%}
    {{- message['content'] -}}
  {%- else -%}
    {%- for block in message['content'] -%}
      {{- block['text'] if block['type'] == 'text' else picture -}}
    {%- endfor -%}
  {%- endif -%}
  {{- end if message['role'] == 'assistant' else '\n\n' -}}
{%- endfor -%}
"""


def tokenizer_of(processor: Processor) -> PreTrainedTokenizerBase:
    """Return the tokenizer that a processor holds, or the processor if it is one itself."""
    return getattr(processor, "tokenizer", processor)


def plain_template(processor: Processor) -> str:
    """Return a chat template that puts a blank line after each message, but the end token after the model's."""
    tokenizer = tokenizer_of(processor)
    tokens = {
        "opening": _opening_token(tokenizer),
        "end": end_token_of(tokenizer),
        "picture": str(getattr(processor, "image_token", "")),
    }
    assignments = [
        f"{{%- set {name} = {json.dumps(token, ensure_ascii=False)} -%}}\n" for name, token in tokens.items()
    ]
    return "".join(assignments) + _PLAIN_TEMPLATE


def chat_text(processor: Processor, messages: Sequence[TextMessage], pictures: int) -> str:
    """Write messages as a server would. If the last is the user's, the text ends where the model's reply begins."""
    from jinja2 import TemplateError

    is_tokenizer = processor is tokenizer_of(processor)
    try:
        text: str = processor.apply_chat_template(
            messages if is_tokenizer else _with_content_blocks(messages, pictures),
            chat_template=None if processor.chat_template else plain_template(processor),
            add_generation_prompt=messages[-1]["role"] == "user",
            tokenize=False,
        )
    except TemplateError as error:
        raise GraphGaugeError(
            f"the model's chat template refuses these messages ({error}). Choose another model, or other rows."
        ) from None
    return text


def end_token_of(tokenizer: PreTrainedTokenizerBase) -> str:
    """Return the token that ends a text, or refuse a tokenizer that has none."""
    end_token: str | None = tokenizer.eos_token or tokenizer.sep_token
    if not end_token:
        raise GraphGaugeError("the tokenizer has no end token. Set its `eos_token`.")
    return end_token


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
