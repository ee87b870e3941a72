"""One chat completion, through the official client. Each failure is either one reply's, or stops the run."""

import asyncio
import os
import re
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import openai

from graphgauge.core.errors import GraphGaugeError
from graphgauge.score.submissions.providers import choice_text
from graphgauge.verifiers.readers.extract.finish_reasons import is_a_fault

from .messages import Message
from .settings import Connection

_KEY = "OPENAI_API_KEY"
# The refusals that are about one prompt, and say nothing of the next.
_OF_THIS_PROMPT = re.compile(
    r"413 |(?:400|422) .*(?:context.(?:length|size|window)|too long|maximum .{0,30}length|token limit"
    r"|(?:prompt|input|image).{0,30}too large|content.(?:filter|policy|management)|usage polic|safety)",
    re.IGNORECASE,
)
_NO_SUCH_MODEL = re.compile(
    r"model.{0,200}(?:not found|not exist|not a valid)|(?:unknown|invalid) model|not a valid model", re.I | re.S
)
# No reply has one of these by chance: a provider's prefix, a great length, or letters mixed with digits.
_CREDENTIAL = re.compile(r"sk-|\S{24}|(?=\S*[0-9])(?=\S*[A-Za-z])\S{12}")
_MOST_FAILURES_IN_A_ROW = 50


class Completion(NamedTuple):
    response: str | None
    finish_reason: str | None
    prompt_tokens: int = 0
    completion_tokens: int = 0
    error: str | None = None


def _words_of(body: object) -> str:
    said = body.get("message") or body.get("detail") or body if isinstance(body, dict) else body
    return " ".join(str(said or "").split())


def check_reachable(connection: Connection) -> None:
    """So that a wrong address stops the job before anything is built."""

    async def knock() -> None:
        async with Endpoint(connection, proven=False):
            pass

    asyncio.run(knock())


class Endpoint:
    """`proven` says that this model has answered before, so that a refusal is about one prompt and not all."""

    def __init__(self, connection: Connection, proven: bool) -> None:
        key, url = os.environ.get(_KEY, "").strip(), connection.base_url or os.environ.get("OPENAI_BASE_URL")
        if not (key or url):
            raise GraphGaugeError(f"there is no {_KEY}. Set it, or give the --base-url of a local server.")
        if url and not re.match(r"https?://[^/\s]", url):
            raise GraphGaugeError("--base-url is not a URL. Write it as http://127.0.0.1:8000/v1.")
        if not (key.isascii() and key.isprintable()):
            raise GraphGaugeError(f"{_KEY} has a character that no key has. Copy the key again.")
        self._client = openai.AsyncOpenAI(
            api_key=key or "none",
            base_url=url,
            timeout=connection.timeout,
            max_retries=connection.retries,
            http_client=openai.DefaultAsyncHttpxClient(event_hooks={"request": [self._wait_for_a_turn]}),
        )
        # A URL may hold a password, or a key as a parameter.
        self._secrets = [
            secret for secret in (key, *re.findall(r"(?://[^/@]*:|=)([^/@&]+)", url or "")) if len(secret) > 7
        ]
        # A placeholder such as "anything" is a word that a reply may well use.
        self._credentials = [secret for secret in self._secrets if _CREDENTIAL.match(secret)]
        self._place = re.sub(r"(?<=//)[^/@]*@|\?.*", "", str(self._client.base_url))
        self._listed: set[str] | None = None
        self._gap = 60 / connection.per_minute if connection.per_minute else 0
        self._proven, self._failures, self._next_start = proven, 0, 0.0

    async def __aenter__(self) -> "Endpoint":
        """Any answer will do, since not every server or key may list the models."""
        try:
            listed: Any = await self._client.with_options(max_retries=0, timeout=10).get("/models", cast_to=object)
            self._listed = {entry["id"] for entry in listed["data"]}
        except (openai.APIStatusError, openai.APITimeoutError, ValueError, LookupError, TypeError):
            pass
        except openai.APIConnectionError as error:
            await self._client.close()
            raise self._stop(
                f"it cannot be reached ({error.__cause__})", "Start the server, or correct --base-url"
            ) from None
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._client.close()

    async def complete(self, model: str, messages: Sequence[Message], decoding: Mapping[str, Any]) -> Completion:
        """Always one choice a request, since some servers ignore `n` without a word."""
        body = {"model": model, "messages": messages, **decoding}
        if self._client.base_url.host == "api.openai.com" and "max_tokens" in body:
            body["max_completion_tokens"] = body.pop("max_tokens")
        try:
            completion = self._read(await self._client.post("/chat/completions", body=body, cast_to=object))
        except openai.APIStatusError as error:
            return self._failed(self._judged(error, model))
        except openai.APIError as error:
            return self._failed(f"{error} {error.__cause__ or ''}")
        except (ValueError, LookupError, TypeError, AttributeError):
            if not self._proven:
                raise self._stop(
                    "what it sent is no chat completion", "Check --base-url, which often ends in /v1"
                ) from None
            return self._failed("the server sent no chat completion")
        if is_a_fault(completion.finish_reason):
            return self._failed(f"the server ended the reply with the finish reason {completion.finish_reason!r}")
        self._proven, self._failures = True, 0
        return completion

    async def _wait_for_a_turn(self, request: Any) -> None:
        """The client calls it before its own retries too."""
        if request.method == "POST":
            self._next_start = start = max(self._next_start + self._gap, time.monotonic())
            await asyncio.sleep(start - time.monotonic())

    def _read(self, answer: Any) -> Completion:
        choice, usage = answer["choices"][0], answer.get("usage") or {}
        text, stop = choice_text(choice), choice.get("finish_reason")
        counts = (int(usage.get(key) or 0) for key in ("prompt_tokens", "completion_tokens"))
        return Completion(text and _without(self._credentials, text), stop and str(stop), next(counts), next(counts))

    def _judged(self, error: openai.APIStatusError, model: str) -> str:
        """The cause, if it may concern this request alone."""
        status, said = error.status_code, f"{error.status_code} {_words_of(error.body)[:500]}"
        if status == 401 or (status == 403 and not self._proven):
            raise self._stop(f"it refuses the key ({said})", f"Set {_KEY} to one that may use {model}")
        # A server that loads models on demand need not list them, and answers 500 for one that it cannot load.
        unloadable = status == 500 and not self._proven and self._listed is not None and model not in self._listed
        if status == 404 or unloadable or (_NO_SUCH_MODEL.search(said) and status != 429):
            raise self._stop(f"it does not have the model {model!r} ({said})", "Check --model and --base-url")
        if status == 402 or "insufficient_quota" in str(error.body):
            raise self._stop(f"the account has no credit left ({said})", "Add some, and run the command again")
        if status in (400, 405, 422) and not self._proven and not _OF_THIS_PROMPT.match(said):
            raise self._stop(f"it refuses the request ({said})", "Check the model and the decoding settings")
        return said

    def _failed(self, cause: str) -> Completion:
        self._failures += not _OF_THIS_PROMPT.match(cause)
        if self._failures >= _MOST_FAILURES_IN_A_ROW:
            raise self._stop(f"{self._failures} requests in a row failed ({cause})", "Run the command again to go on")
        return Completion(None, "error", error=self._clean(cause.strip()))

    def _stop(self, cause: str, remedy: str) -> GraphGaugeError:
        return GraphGaugeError(self._clean(f"{self._place}: {cause}. {remedy}."))

    def _clean(self, text: str) -> str:
        return _without(self._secrets, text)


def _without(secrets: Sequence[str], text: str) -> str:
    """Return a text that can be stored: without these secrets, and without half an emoji."""
    for secret in secrets:
        text = text.replace(secret, "[key]")
    return text.encode("utf-8", "replace").decode()
