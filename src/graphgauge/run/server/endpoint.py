"""Get completions from a server. Each failure is retried, or is one reply's, or stops the run."""

import asyncio
import contextlib
import json
import os
import re
from collections.abc import AsyncIterator
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

import httpx2

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.terminal import say
from graphgauge.run.event_loops import run_to_the_end
from graphgauge.run.model import ChatRequest, Outcome
from graphgauge.run.pace import Pace, pause_before_retry
from graphgauge.run.redaction import Redactor, without_login_or_query
from graphgauge.run.settings import Connection, Decoding

from .dialect import Dialect
from .failures import Failure, is_about_every_request
from .sending import Attempt, send

_KEY_VARIABLE = "OPENAI_API_KEY"
_DEFAULT_URL = "https://api.openai.com/v1"
_HEADER_VARIABLES = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}
_CONNECT_SECONDS = 20
_MODEL_LIST_SECONDS = 10
_LONGEST_WAIT_SECONDS = 900
_LONGEST_SILENT_WAIT_SECONDS = 10
# If so many prompts are refused before any is answered, the cause is not in the prompts.
_MOST_REFUSED_AT_THE_START = 3

_FREE_TO_RETRY = (Failure.BUSY, Failure.QUOTA)
_MISHAPS = (Failure.DROPPED, Failure.BROKEN_OFF)


class Endpoint:
    """The `Model` of an OpenAI-compatible server."""

    # These two belong to an event loop, so `connect` makes them.
    _client: httpx2.AsyncClient
    _pace: Pace

    def __init__(self, connection: Connection, decoding: Decoding) -> None:
        self._key = os.environ.get(_KEY_VARIABLE, "").strip()
        given_url = connection.base_url or os.environ.get("OPENAI_BASE_URL")
        self._url = _checked_url(self._key, given_url)
        self.host: str | None = self._url.netloc.decode()
        self._connection = connection
        self._from_preset = decoding.left_to_the_preset()
        self._redactor = Redactor.of_a_server(self._key, given_url or "", decoding.extra_body)
        self._dialects: dict[str, Dialect] = {}
        self._answers = 0
        self._has_answered = False
        self._has_told_of_a_wait = False
        self._refused_prompts: set[int] = set()
        #: None if the server does not list its models.
        self._listed_models: set[str] | None = None

    def check_reachable(self) -> None:
        """Refuse a server that cannot be reached."""

        async def connect_and_leave() -> None:
            async with self.connect(asyncio.Event(), has_answered=False):
                pass

        run_to_the_end(connect_and_leave())

    @contextlib.asynccontextmanager
    async def connect(self, stop: asyncio.Event, has_answered: bool) -> AsyncIterator[None]:
        """Open the connections, and check that the server is there."""
        self._has_answered = has_answered
        self._pace = Pace(self._connection.rpm, stop)
        self._client = httpx2.AsyncClient(
            headers=self._headers(),
            timeout=httpx2.Timeout(None, connect=_CONNECT_SECONDS),
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=self._connection.concurrency),
            follow_redirects=True,
        )
        async with self._client:
            await self._list_models()
            yield

    async def complete(self, request: ChatRequest) -> Outcome:
        """Ask for one completion, and retry for as long as that costs nothing."""
        if request.model not in self._dialects:
            self._dialects[request.model] = Dialect(request.model, self._connection.stream, self._from_preset)
        dialect = self._dialects[request.model]
        answers_before = self._answers
        attempt = await self._send_with_retries(request, dialect)
        if attempt.failure is Failure.QUOTA and self._answers == answers_before:
            # A limit for each minute would have let some request through by now.
            attempt = attempt._replace(failure=Failure.CREDIT)
        if attempt.failure is Failure.DROPPED:
            dialect.learn_from_drop()
        self._raise_if_fatal(attempt, request)
        return Outcome(
            self._redactor.redact(attempt.completion),
            left_out=dialect.left_out_of(request),
            may_be_billed=attempt.failure in (*_MISHAPS, Failure.TIMED_OUT),
            is_a_mishap=attempt.failure in _MISHAPS,
            is_about_the_prompt=attempt.failure in (Failure.PROMPT, Failure.PICTURE),
        )

    def fatal(self, cause: str, remedy: str) -> GraphGaugeError:
        """Return the error that stops the run. It names the server, and holds no secret."""
        server = without_login_or_query(str(self._url))
        return GraphGaugeError(self._redactor.redact_error(f"{server}: {cause}. {remedy}."))

    async def _send_with_retries(self, request: ChatRequest, dialect: Dialect) -> Attempt:
        """Send a request until it is answered, or fails in a way that no wait mends, or the retries are used up."""
        retries = 0
        while True:
            attempt = await self._send_in_dialect(request, dialect)
            if attempt.failure not in _FREE_TO_RETRY or retries == self._connection.retries:
                return attempt
            pause = pause_before_retry(retries) if attempt.retry_after is None else attempt.retry_after
            if pause > _LONGEST_WAIT_SECONDS:
                raise self.fatal(
                    f"it asks for a wait of {pause:,.0f} s ({attempt.cause})", "Run the command again then"
                )
            if pause > _LONGEST_SILENT_WAIT_SECONDS and not self._has_told_of_a_wait:
                self._has_told_of_a_wait = True
                cause = self._redactor.redact_error(attempt.cause)
                say(f"Note: waiting {pause:,.0f} s to retry ({cause}). --rpm slows the asking.", aside=True)
            await self._pace.wait(pause)
            retries += 1

    async def _send_in_dialect(self, request: ChatRequest, dialect: Dialect) -> Attempt:
        """Send a request, and send it again for as long as a refusal names a field that may be changed."""
        while True:
            await self._pace.wait_for_a_turn()
            body = dialect.body_of(request)
            attempt = await send(self._client, self._url_of("chat/completions"), body, self._connection.timeout)
            if attempt.failure is None:
                self._has_answered = True
                self._answers += 1
                dialect.learn_from_answer(body)
            # For tools that it cannot offer, a router answers 404, and llama.cpp 500.
            may_name_a_field = attempt.failure in (Failure.REQUEST, Failure.MODEL) or _is_a_crash(attempt)
            if not (may_name_a_field and dialect.learn_from_refusal(body, self._redactor.redact_error(attempt.cause))):
                return attempt

    def _cannot_load(self, model: str, attempt: Attempt) -> bool:
        """Tell whether a server that loads models on demand, and so need not list them, fails to load this one."""
        is_unlisted = self._listed_models is not None and model not in self._listed_models
        return _is_a_crash(attempt) and is_unlisted and not self._has_answered

    def _raise_if_fatal(self, attempt: Attempt, request: ChatRequest) -> None:
        """Stop the run if every request would fail as this one did: for its key, model, credit or settings."""
        failure = attempt.failure
        cause = attempt.cause
        if failure is Failure.KEY or (failure is Failure.FORBIDDEN and self._refuses_all(failure, cause, request)):
            raise self.fatal(
                f"it refuses the key ({cause})", f"Set {_KEY_VARIABLE} to one that may use {request.model}"
            )
        if failure is Failure.MODEL or self._cannot_load(request.model, attempt):
            raise self.fatal(f"it does not have the model {request.model!r} ({cause})", "Check --model and --base-url")
        if failure is Failure.PICTURE and not self._has_answered:
            raise self.fatal(
                f"{request.model} takes no pictures ({cause})",
                "Choose items without any: of a set with --skill, or of a suite with --split",
            )
        if failure is Failure.CREDIT:
            raise self.fatal(f"the account has no credit left ({cause})", "Add some, and run the command again")
        if failure is Failure.REQUEST and self._refuses_all(failure, cause, request):
            raise self.fatal(f"it refuses the request ({cause})", "Check the model and the decoding settings")
        if failure is Failure.NOT_A_CHAT and not self._has_answered:
            raise self.fatal("what it sent is no chat completion", "Check --base-url, which often ends in /v1")

    def _refuses_all(self, failure: Failure, cause: str, request: ChatRequest) -> bool:
        """Tell whether a refusal that might be about one prompt is about every request."""
        if self._has_answered:
            return False
        self._refused_prompts.add(hash(json.dumps(request.messages)))
        return is_about_every_request(failure, cause) or len(self._refused_prompts) >= _MOST_REFUSED_AT_THE_START

    async def _list_models(self) -> None:
        """Ask for the server's models. Any answer shows that it is there, since not all list them."""
        try:
            async with asyncio.timeout(_MODEL_LIST_SECONDS):
                listing: Any = (await self._client.get(self._url_of("models"))).json()
            self._listed_models = {entry["id"] for entry in listing["data"]}
        except (TimeoutError, ValueError, LookupError, TypeError):
            pass
        except httpx2.HTTPError as error:
            raise self.fatal(f"it cannot be reached ({error})", "Start the server, or correct --base-url") from None

    def _url_of(self, path: str) -> httpx2.URL:
        """Return the URL of a path below the base URL. Any query stays at the end."""
        return self._url.copy_with(path=f"{self._url.path.rstrip('/')}/{path}")

    def _headers(self) -> dict[str, str]:
        return {
            "Authorization": f"Bearer {self._key or 'none'}",
            "Content-Type": "application/json",
            "User-Agent": f"graphgauge/{version('graphgauge')}",
            **{header: os.environ[name] for header, name in _HEADER_VARIABLES.items() if os.environ.get(name)},
        }


def _is_a_crash(attempt: Attempt) -> bool:
    return attempt.status == HTTPStatus.INTERNAL_SERVER_ERROR


def _checked_url(key: str, url: str | None) -> httpx2.URL:
    """Return the base URL. Refuse a key or a URL that cannot work, or the lack of both."""
    if not (key or url):
        raise GraphGaugeError(f"there is no {_KEY_VARIABLE}. Set it, or give the --base-url of a local server.")
    if not (key.isascii() and key.isprintable()):
        raise GraphGaugeError(f"{_KEY_VARIABLE} has a character that no key has. Copy the key again.")
    with contextlib.suppress(httpx2.InvalidURL):
        if not url or re.match(r"https?://[^/\s]", url):
            return httpx2.URL(url or _DEFAULT_URL)
    raise GraphGaugeError("--base-url is not a URL. Write it as http://127.0.0.1:8000/v1.")
