"""Request files for OpenAI Batch, vLLM run-batch and Anthropic Message Batches, split at their limits."""

import itertools
import json
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from graphgauge.core.item import Row
from graphgauge.run.messages import messages_of, pictures_of

from .job import Job

Request = dict[str, Any]

# Anthropic takes no request without a limit.
_ANTHROPIC_MAX_TOKENS = 8192


class Limits(NamedTuple):
    requests: float
    size: float


OPENAI = Limits(50_000, 200_000_000)
ANTHROPIC = Limits(100_000, 256_000_000)


def openai(job: Job) -> str:
    def request(row: Row, decoding: Request) -> Request:
        return _chat(job, row, {"max_completion_tokens" if k == "max_tokens" else k: v for k, v in decoding.items()})

    return _write(job, _requests(job, request), OPENAI)


def vllm(job: Job) -> str:
    return _write(job, _requests(job, lambda row, decoding: _chat(job, row, decoding)), Limits(math.inf, math.inf))


def anthropic(job: Job) -> str:
    def request(row: Row, decoding: Request) -> Request:
        sources = ({"type": "base64", "media_type": "image/png", "data": png} for png in pictures_of(row))
        content = [
            *({"type": "image", "source": source} for source in sources),
            {"type": "text", "text": row["prompt"]},
        ]
        params = {
            "model": job.model,
            "max_tokens": _ANTHROPIC_MAX_TOKENS,
            "messages": [{"role": "user", "content": content}],
        }
        return {"params": params | ({"system": row["system"]} if row["system"] else {}) | decoding}

    return _write(job, _requests(job, request), ANTHROPIC, (b'{"requests": [\n', b",\n", b"\n]}\n"), "json")


def _chat(job: Job, row: Row, decoding: Request) -> Request:
    body = {"model": job.model, "messages": messages_of(row), **decoding}
    return {"method": "POST", "url": "/v1/chat/completions", "body": body}


def _requests(job: Job, request: Callable[[Row, Request], Request]) -> Iterator[bytes]:
    decoding = job.decoding.by_suite(job.selection)
    for row in job.selection.rows():
        fields = request(row, decoding[row["suite"]])
        for sample in range(job.samples):
            yield json.dumps({"custom_id": f"{row['id']}_s{sample}" if sample else row["id"], **fields}).encode()


def _write(
    job: Job,
    requests: Iterable[bytes],
    limits: Limits,
    frame: tuple[bytes, ...] = (b"", b"\n", b"\n"),
    suffix: str = "jsonl",
) -> str:
    opening, between, closing = frame
    pending = iter(requests)
    request, numbers = next(pending, None), itertools.count()
    while request:
        with (job.folder / f"requests-{next(numbers):03}.{suffix}").open("wb") as file:
            count, size = 0, file.write(opening) + len(closing)
            while request and (not count or (count < limits.requests and size + len(between + request) <= limits.size)):
                size += file.write(between * bool(count) + request)
                count, request = count + 1, next(pending, None)
            file.write(closing)
    return (
        "Submit each requests file, and then run: graphgauge validate RESULTS... "
        f"--release {job.release} --ids {job.out / 'ids.txt'}"
    )
