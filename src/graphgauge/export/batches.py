"""Write request files for OpenAI Batch, vLLM run-batch and Anthropic Message Batches, split at their limits."""

import json
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from graphgauge.core.item import Row
from graphgauge.core.json_values import Json, JsonObject
from graphgauge.run.messages import messages_of, pictures_of

from .job import ExportJob

#: Makes a request, without its `custom_id`, from the model's name, a row and the decoding settings.
_RequestMaker = Callable[[str | None, Row, JsonObject], JsonObject]

# Anthropic takes no request without a limit.
_ANTHROPIC_MAX_TOKENS = 8192


class Limits(NamedTuple):
    """The most requests, and the most bytes, that a provider takes in one file."""

    requests: float
    size: float


OPENAI = Limits(50_000, 200_000_000)
ANTHROPIC = Limits(100_000, 256_000_000)
_UNLIMITED = Limits(math.inf, math.inf)


class _Layout(NamedTuple):
    """A kind of request file: its suffix, and the bytes before, between and after the requests."""

    suffix: str
    opening: bytes
    separator: bytes
    closing: bytes


_JSON_LINES = _Layout("jsonl", opening=b"", separator=b"\n", closing=b"\n")
_JSON_OBJECT = _Layout("json", opening=b'{"requests": [\n', separator=b",\n", closing=b"\n]}\n")


def write_openai(job: ExportJob) -> str:
    """Write the requests for OpenAI Batch, and say what to do next."""
    _write_files(job, _encoded_requests(job, _openai_request), _JSON_LINES, OPENAI)
    return _advice(job)


def write_vllm(job: ExportJob) -> str:
    """Write the requests for vLLM run-batch, and say what to do next."""
    _write_files(job, _encoded_requests(job, _chat_request), _JSON_LINES, _UNLIMITED)
    return _advice(job)


def write_anthropic(job: ExportJob) -> str:
    """Write the requests for Anthropic Message Batches, and say what to do next."""
    _write_files(job, _encoded_requests(job, _anthropic_request), _JSON_OBJECT, ANTHROPIC)
    return _advice(job)


def _chat_request(model: str | None, row: Row, decoding: JsonObject) -> JsonObject:
    """Return a batch's request for a chat completion of one row."""
    body: dict[str, Any] = {"model": model, "messages": messages_of(row), **decoding}
    return {"method": "POST", "url": "/v1/chat/completions", "body": body}


def _openai_request(model: str | None, row: Row, decoding: JsonObject) -> JsonObject:
    """Return the request for a chat completion, with `max_tokens` under the name that OpenAI now gives it."""
    new_names = {"max_tokens": "max_completion_tokens"}
    return _chat_request(model, row, {new_names.get(name, name): value for name, value in decoding.items()})


def _anthropic_request(model: str | None, row: Row, decoding: JsonObject) -> JsonObject:
    """Return the request for one row in the form of Anthropic's Messages API, with any pictures before the text."""
    content: list[Json] = [
        {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": png}}
        for png in pictures_of(row)
    ]
    content.append({"type": "text", "text": row["prompt"]})
    params: dict[str, Json] = {
        "model": model,
        "max_tokens": _ANTHROPIC_MAX_TOKENS,
        "messages": [{"role": "user", "content": content}],
    }
    if row["system"]:
        params["system"] = row["system"]
    return {"params": {**params, **decoding}}


def _encoded_requests(job: ExportJob, make_request: _RequestMaker) -> Iterator[bytes]:
    """Yield the JSON of a request for each sample of each row. A further sample's number is added to its id."""
    decoding = job.decoding.by_suite(job.selection)
    for row in job.selection.rows():
        request = make_request(job.model, row, decoding[row["suite"]])
        for sample in range(job.samples):
            custom_id = f"{row['id']}_s{sample}" if sample else row["id"]
            yield json.dumps({"custom_id": custom_id, **request}).encode()


def _write_files(job: ExportJob, requests: Iterable[bytes], layout: _Layout, limits: Limits) -> None:
    """Write the requests into numbered files, each as full as the limits allow. A file has at least one request."""
    pending = iter(requests)
    request = next(pending, None)
    file_number = 0
    while request:
        with (job.folder / f"requests-{file_number:03}.{layout.suffix}").open("wb") as file:
            size = file.write(layout.opening + request) + len(layout.closing)
            count = 1
            while request := next(pending, None):
                addition = layout.separator + request
                if count >= limits.requests or size + len(addition) > limits.size:
                    break  # This request opens the next file.
                size += file.write(addition)
                count += 1
            file.write(layout.closing)
        file_number += 1


def _advice(job: ExportJob) -> str:
    """Tell the user how to have the requests answered and graded."""
    return (
        "Submit each requests file, and then run: graphgauge validate RESULTS... "
        f"--release {job.release} --ids {job.out / 'ids.txt'}"
    )
