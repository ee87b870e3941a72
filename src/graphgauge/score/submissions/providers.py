"""The result files of OpenAI Batch, vLLM run-batch and Anthropic Message Batches, and lm-eval's sample logs."""

import re
from typing import Any

from graphgauge.core.errors import GraphGaugeError
from graphgauge.verifiers.readers.extract.chat import is_text, text_of

Line = dict[str, Any]

_FAILED: Line = {"response": None, "finish_reason": "error"}


def provider_replies(fields: dict[str, Any]) -> list[Line] | None:
    """A provider's record as the lines of a submission. None if it is no provider's."""
    try:
        if "resps" in fields and "doc" in fields:
            return _lm_eval(fields)
        if "custom_id" in fields and not (isinstance(fields.get("response"), str) and "id" in fields):
            return _batch(fields)
    except (AttributeError, KeyError, IndexError, TypeError):
        raise GraphGaugeError(
            "this looks like a provider's result, but a part of it is missing. Use the file as it was downloaded."
        ) from None
    return None


def _text(content: Any) -> str | None:
    """Return a message's text. Content of another shape is a fault of the record, and must not pass for no text."""
    if not isinstance(content, list) and not is_text(content):
        raise TypeError("the content is not text")
    return text_of(content)


def _lm_eval(fields: dict[str, Any]) -> list[Line]:
    """A sample is logged once for each filter. Those lines are equal here, and so count once."""
    replies = fields["resps"][0]
    replies = [replies] if isinstance(replies, str) else replies
    return [{"id": fields["doc"]["id"], "response": _text(text), "sample": at} for at, text in enumerate(replies)]


def _batch(fields: dict[str, Any]) -> list[Line]:
    if "result" in fields:
        lines = _anthropic(fields["result"])
    elif "response" in fields or "error" in fields:
        lines = _openai(fields.get("response"), fields.get("error"))
    elif "body" in fields or "params" in fields:
        raise GraphGaugeError("this is a request, and not its result. Give the file that the provider sent back.")
    else:
        raise KeyError("response")
    # A custom_id is unique in its batch, so a further sample of an item carries its number.
    numbered = re.fullmatch(r"(.*?)(?:_s([0-9]{1,6}))?", fields["custom_id"], re.DOTALL)
    identifier, first = (numbered[1], int(numbered[2] or 0)) if numbered else ("", 0)
    return [{"id": identifier, "sample": first * len(lines) + at, **line} for at, line in enumerate(lines)]


def _anthropic(result: dict[str, Any]) -> list[Line]:
    if result["type"] != "succeeded":
        return [_FAILED]
    message = result["message"]
    return [_line(_text(message["content"]), message.get("model"), message.get("stop_reason"))]


def _openai(response: Any, error: Any) -> list[Line]:
    if isinstance(response, str):
        return [{"response": response}]
    if error or not response or (response.get("status_code") or 200) != 200:
        return [_FAILED]
    body = response.get("body", response)
    if not body or body.get("error") or body.get("status") in ("failed", "cancelled") or body.get("object") == "error":
        return [_FAILED]
    if "output" in body and not body.get("choices"):
        texts = [_text(part["content"]) or "" for part in body["output"] if part.get("type") == "message"]
        stop = (body.get("incomplete_details") or {}).get("reason") or "stop"
        return [_line("\n".join(texts), body.get("model"), stop)]
    choices = sorted(body["choices"], key=lambda choice: choice.get("index") or 0)
    return [_line(choice_text(choice), body.get("model"), choice.get("finish_reason")) for choice in choices] or [
        _FAILED
    ]


def choice_text(choice: dict[str, Any]) -> str | None:
    message = choice.get("message")
    return _text(message.get("content") or message.get("refusal") if message else choice["text"])


def _line(text: str | None, model: Any, stop: Any) -> Line:
    return {"response": text, "model": model, "finish_reason": stop}
