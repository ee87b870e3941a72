"""Read the result files of OpenAI Batch, vLLM run-batch and Anthropic Message Batches, and lm-eval's sample logs."""

import re
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, NamedTuple

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.json_values import Json
from graphgauge.verifiers.readers.extract.chat import is_text, text_of

# A custom_id is unique in its batch, so a further request for an item ends in its number, as in `_s2`.
_NUMBERED_ID = re.compile(r"(?P<id>.*)_s(?P<number>[0-9]{1,6})", re.DOTALL)


class Completion(NamedTuple):
    """What a model returned. All but the text is as the file has it, and not checked yet."""

    text: str | None
    model: Json = None
    finish_reason: Json = None


class RawReply(NamedTuple):
    """A completion, with the item and the sample that the file says it is for. Neither is checked yet."""

    id: Json
    sample: Json
    completion: Completion


_FAILED = Completion(None, finish_reason="error")


def provider_replies(record: Mapping[str, Any]) -> list[RawReply] | None:
    """Return the replies in one record of a provider's file, or None if the record is in no provider's format."""
    has_our_columns = "id" in record and isinstance(record.get("response"), str)
    try:
        if "resps" in record and "doc" in record:
            return _lm_eval_replies(record)
        if "custom_id" in record and not has_our_columns:
            return _batch_replies(record)
    except (AttributeError, KeyError, IndexError, TypeError):
        raise GraphGaugeError(
            "this looks like a provider's result, but a part of it is missing. Use the file as it was downloaded."
        ) from None
    return None


def _lm_eval_replies(record: Mapping[str, Any]) -> list[RawReply]:
    """Return the replies in one line of lm-eval's sample log.

    lm-eval logs an item once for each filter. Those lines give equal replies here, and so count once.
    """
    texts = record["resps"][0]
    if isinstance(texts, str):
        texts = [texts]
    return [RawReply(record["doc"]["id"], sample, Completion(_text(text))) for sample, text in enumerate(texts)]


def _batch_replies(record: Mapping[str, Any]) -> list[RawReply]:
    """Return the replies in the result of one request of a batch, each with a sample number of its own."""
    if "result" in record:
        completions = [_anthropic_completion(record["result"])]
    elif "response" in record or "error" in record:
        completions = _openai_completions(record)
    elif "body" in record or "params" in record:
        raise GraphGaugeError("this is a request, and not its result. Give the file that the provider sent back.")
    else:
        raise KeyError("response")

    identifier = record["custom_id"]
    first_sample = 0
    if numbered := _NUMBERED_ID.fullmatch(identifier):
        identifier = numbered["id"]
        first_sample = int(numbered["number"]) * len(completions)
    return [RawReply(identifier, sample, completion) for sample, completion in enumerate(completions, first_sample)]


def _anthropic_completion(result: Mapping[str, Any]) -> Completion:
    """Return the completion in one result of Anthropic Message Batches."""
    if result["type"] != "succeeded":
        return _FAILED
    message = result["message"]
    return Completion(_text(message["content"]), message.get("model"), message.get("stop_reason"))


def _openai_completions(record: Mapping[str, Any]) -> list[Completion]:
    """Return the completions in one result of OpenAI Batch or vLLM run-batch. A failed request gives one, too."""
    response = record.get("response")
    if isinstance(response, str):
        return [Completion(response)]
    if record.get("error") or not response:
        return [_FAILED]
    status_code = response.get("status_code") or HTTPStatus.OK
    body = response.get("body", response)
    if status_code != HTTPStatus.OK or not body:
        return [_FAILED]
    if body.get("error") or body.get("status") in ("failed", "cancelled") or body.get("object") == "error":
        return [_FAILED]
    if "output" in body and not body.get("choices"):
        return [_responses_api_completion(body)]
    choices = sorted(body["choices"], key=lambda choice: choice.get("index") or 0)
    if not choices:
        return [_FAILED]
    return [Completion(choice_text(choice), body.get("model"), choice.get("finish_reason")) for choice in choices]


def _responses_api_completion(body: Mapping[str, Any]) -> Completion:
    """Return the completion in a body from OpenAI's Responses API, with its messages joined."""
    texts = [_text(part["content"]) or "" for part in body["output"] if part.get("type") == "message"]
    incomplete = body.get("incomplete_details") or {}
    return Completion("\n".join(texts), body.get("model"), incomplete.get("reason") or "stop")


def choice_text(choice: Mapping[str, Any]) -> str | None:
    """Return the text of one of the `choices` of a chat or text completion. A refusal counts as its text."""
    if message := choice.get("message"):
        return _text(message.get("content") or message.get("refusal"))
    return _text(choice["text"])


def _text(content: Json) -> str | None:
    """Return a message's text. Content of another shape is a fault of the record, and must not pass for no text."""
    if not isinstance(content, list) and not is_text(content):
        raise TypeError("the content is not text")
    return text_of(content)
