"""Get chat completions through the official client. Each failure is either one reply's, or stops the run."""

import asyncio
import os
import re
import time
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any, Protocol, Self

import openai

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.json_values import JsonObject
from graphgauge.score.submissions.providers import choice_text
from graphgauge.verifiers.readers.extract.finish_reasons import is_a_fault

from .messages import ChatMessage, Completion
from .redaction import Redactor, without_login_or_query
from .settings import Connection

_KEY_VARIABLE = "OPENAI_API_KEY"
_MOST_FAILURES_IN_A_ROW = 50
_MOST_ERROR_CHARACTERS = 500
_MODEL_LIST_TIMEOUT_SECONDS = 10
_SECONDS_A_MINUTE = 60

_BAD_REQUEST_STATUSES = (HTTPStatus.BAD_REQUEST, HTTPStatus.METHOD_NOT_ALLOWED, HTTPStatus.UNPROCESSABLE_ENTITY)
# These two are matched against a failure's cause, which is the status and then the server's words.
# A refusal of this kind is about one prompt, and says nothing of the next.
_ABOUT_ONE_PROMPT = re.compile(
    r"413 |(?:400|422) .*(?:context.(?:length|size|window)|too long|maximum .{0,30}length|token limit"
    r"|(?:prompt|input|image).{0,30}too large|content.(?:filter|policy|management)|usage polic|safety)",
    re.IGNORECASE,
)
_NO_SUCH_MODEL = re.compile(
    r"model.{0,200}(?:not found|not exist|not a valid)|(?:unknown|invalid) model|not a valid model",
    re.IGNORECASE | re.DOTALL,
)


class _HttpRequest(Protocol):
    """What we read of a request of the HTTP library that the client uses."""

    method: str


def check_reachable(connection: Connection) -> None:
    """Refuse a server that cannot be reached, so that a wrong address stops the job before anything is built."""

    async def connect() -> None:
        async with Endpoint(connection, has_answered=False):
            pass

    asyncio.run(connect())


class Endpoint:
    """An OpenAI-compatible server, to be used in `async with`.

    `has_answered` says that the model has answered in an earlier run. Once it has answered, a refusal is taken to be
    about one prompt, and not about all of them.
    """

    def __init__(self, connection: Connection, has_answered: bool) -> None:
        key = os.environ.get(_KEY_VARIABLE, "").strip()
        url = connection.base_url or os.environ.get("OPENAI_BASE_URL")
        _check_key_and_url(key, url)
        self._client = openai.AsyncOpenAI(
            api_key=key or "none",
            base_url=url,
            timeout=connection.timeout,
            max_retries=connection.retries,
            http_client=openai.DefaultAsyncHttpxClient(event_hooks={"request": [self._keep_to_the_rate]}),
        )
        self._redactor = Redactor(key, url or "")
        self._has_answered = has_answered
        self._failures_in_a_row = 0
        #: None if the server does not list its models.
        self._listed_models: set[str] | None = None
        self._seconds_between_requests = _SECONDS_A_MINUTE / connection.per_minute if connection.per_minute else 0
        self._latest_start = 0.0

    async def __aenter__(self) -> Self:
        """Check that the server is there, by asking for its models. Any answer will do, since not all list them."""
        client = self._client.with_options(max_retries=0, timeout=_MODEL_LIST_TIMEOUT_SECONDS)
        try:
            listing: Any = await client.get("/models", cast_to=object)
            self._listed_models = {entry["id"] for entry in listing["data"]}
        except (openai.APIStatusError, openai.APITimeoutError, ValueError, LookupError, TypeError):
            pass
        except openai.APIConnectionError as error:
            await self._client.close()
            cause = f"it cannot be reached ({error.__cause__})"
            raise self._fatal(cause, "Start the server, or correct --base-url") from None
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._client.close()

    async def complete(self, model: str, messages: Sequence[ChatMessage], decoding: JsonObject) -> Completion:
        """Ask for one completion. Return a failure of this request alone, and raise one that others would meet too.

        It never asks for several choices at once, since some servers ignore `n` without a word.
        """
        body = {"model": model, "messages": messages, **decoding}
        if self._client.base_url.host == "api.openai.com" and "max_tokens" in body:
            body["max_completion_tokens"] = body.pop("max_tokens")
        try:
            completion = self._read_completion(await self._client.post("/chat/completions", body=body, cast_to=object))
        except openai.APIStatusError as error:
            self._raise_if_fatal(error, model)
            return self._failure(_cause_of(error))
        except openai.APIError as error:
            return self._failure(f"{error} {error.__cause__ or ''}")
        except (ValueError, LookupError, TypeError, AttributeError):
            if not self._has_answered:
                remedy = "Check --base-url, which often ends in /v1"
                raise self._fatal("what it sent is no chat completion", remedy) from None
            return self._failure("the server sent no chat completion")
        if is_a_fault(completion.finish_reason):
            return self._failure(f"the server ended the reply with the finish reason {completion.finish_reason!r}")
        self._has_answered = True
        self._failures_in_a_row = 0
        return completion

    async def _keep_to_the_rate(self, request: _HttpRequest) -> None:
        """Delay a request for a completion until `--rpm` allows it. The client calls this before its retries too."""
        if request.method == "POST":
            self._latest_start = max(self._latest_start + self._seconds_between_requests, time.monotonic())
            await asyncio.sleep(self._latest_start - time.monotonic())

    def _read_completion(self, body: Any) -> Completion:
        """Read the JSON that the server sent. JSON of another shape raises one of Python's own errors."""
        choice = body["choices"][0]
        usage = body.get("usage") or {}
        text = choice_text(choice)
        finish_reason = choice.get("finish_reason")
        return Completion(
            response=text and self._redactor.redact_reply(text),
            finish_reason=finish_reason and str(finish_reason),
            prompt_tokens=int(usage.get("prompt_tokens") or 0),
            completion_tokens=int(usage.get("completion_tokens") or 0),
        )

    def _raise_if_fatal(self, error: openai.APIStatusError, model: str) -> None:
        """Stop the run if every request would be refused as this one was: for its key, model, credit or settings."""
        status = error.status_code
        cause = _cause_of(error)
        if status == HTTPStatus.UNAUTHORIZED or (status == HTTPStatus.FORBIDDEN and not self._has_answered):
            raise self._fatal(f"it refuses the key ({cause})", f"Set {_KEY_VARIABLE} to one that may use {model}")
        if self._lacks_model(model, status, cause):
            raise self._fatal(f"it does not have the model {model!r} ({cause})", "Check --model and --base-url")
        if status == HTTPStatus.PAYMENT_REQUIRED or "insufficient_quota" in str(error.body):
            raise self._fatal(f"the account has no credit left ({cause})", "Add some, and run the command again")
        if status in _BAD_REQUEST_STATUSES and not self._has_answered and not _ABOUT_ONE_PROMPT.match(cause):
            raise self._fatal(f"it refuses the request ({cause})", "Check the model and the decoding settings")

    def _lacks_model(self, model: str, status: int, cause: str) -> bool:
        """Tell whether a refusal with this status and cause means that the server does not have the model."""
        if status == HTTPStatus.NOT_FOUND:
            return True
        # A server that loads models on demand need not list them, and answers 500 for one that it cannot load.
        is_unlisted = self._listed_models is not None and model not in self._listed_models
        if status == HTTPStatus.INTERNAL_SERVER_ERROR and is_unlisted and not self._has_answered:
            return True
        return status != HTTPStatus.TOO_MANY_REQUESTS and bool(_NO_SUCH_MODEL.search(cause))

    def _failure(self, cause: str) -> Completion:
        """Return the completion that records one failed request, or stop the run if too many in a row have failed."""
        if not _ABOUT_ONE_PROMPT.match(cause):
            self._failures_in_a_row += 1
        if self._failures_in_a_row >= _MOST_FAILURES_IN_A_ROW:
            failures = f"{self._failures_in_a_row} requests in a row failed ({cause})"
            raise self._fatal(failures, "Run the command again to go on")
        return Completion(None, "error", error=self._redactor.redact_error(cause.strip()))

    def _fatal(self, cause: str, remedy: str) -> GraphGaugeError:
        """Return the error that stops the run. It names the server, and holds no secret."""
        server = without_login_or_query(str(self._client.base_url))
        return GraphGaugeError(self._redactor.redact_error(f"{server}: {cause}. {remedy}."))


def _check_key_and_url(key: str, url: str | None) -> None:
    """Refuse a key or a URL that cannot work, or the lack of both."""
    if not (key or url):
        raise GraphGaugeError(f"there is no {_KEY_VARIABLE}. Set it, or give the --base-url of a local server.")
    if url and not re.match(r"https?://[^/\s]", url):
        raise GraphGaugeError("--base-url is not a URL. Write it as http://127.0.0.1:8000/v1.")
    if not (key.isascii() and key.isprintable()):
        raise GraphGaugeError(f"{_KEY_VARIABLE} has a character that no key has. Copy the key again.")


def _cause_of(error: openai.APIStatusError) -> str:
    """Return the status of a refusal and the start of the server's message, on one line."""
    message = error.body
    if isinstance(message, dict):
        message = message.get("message") or message.get("detail") or message
    one_line = " ".join(str(message or "").split())
    return f"{error.status_code} {one_line[:_MOST_ERROR_CHARACTERS]}"
