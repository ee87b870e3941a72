"""The kinds of failure that a request can meet, and how each is told from what the server says."""

import enum
import re
from http import HTTPStatus


class Failure(enum.Enum):
    """Why a request brought no reply."""

    #: The key is refused.
    KEY = enum.auto()
    #: The server does not have the model.
    MODEL = enum.auto()
    #: The account has no credit left.
    CREDIT = enum.auto()
    #: A quota is used up. That is either the account's credit, or a limit that clears within a minute.
    QUOTA = enum.auto()
    #: The server is busy, down or out of reach for now. The model has not set to work.
    BUSY = enum.auto()
    #: This prompt is too long, or a filter stopped it or its reply.
    PROMPT = enum.auto()
    #: The model takes no pictures.
    PICTURE = enum.auto()
    #: The request is forbidden, and the server does not say whether for its key or for its prompt.
    FORBIDDEN = enum.auto()
    #: Something else in the request is refused: a decoding setting, or the prompt in words that we do not know.
    REQUEST = enum.auto()
    #: What came back is no chat completion.
    NOT_A_CHAT = enum.auto()
    #: The connection was closed, or a gateway gave up waiting, while the model was at work.
    DROPPED = enum.auto()
    #: The server gave up on the reply, or its stream stopped before the end.
    BROKEN_OFF = enum.auto()
    #: The reply was not whole by our own deadline.
    TIMED_OUT = enum.auto()


# The last is Cloudflare's.
_GATEWAY_TIMEOUTS = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.GATEWAY_TIMEOUT, 524)
_BUSY_STATUSES = (HTTPStatus.CONFLICT, HTTPStatus.TOO_MANY_REQUESTS)

_ABOUT_THE_PROMPT = re.compile(
    r"context.(?:length|size|window|limit)|too long|maximum .{0,30}length|token limit|range of input length"
    r"|(?:prompt|input|image).{0,30}too large|input token count|inputs. tokens"
    r"|content.(?:filter|policy|management)|usage polic|safety|moderat|flagged|guardrail|inappropriate|sensitive",
    re.IGNORECASE,
)
# It starts a word, and so is no part of "provisioned" or of a model's name such as "llama3.2-vision".
_PICTURES = r"(?<![\w-])(?:image|vision|multi.?modal)"
_NO_PICTURES = re.compile(
    rf"(?:not?|n't|unsupported) .{{0,40}}(?:support|accept|allow).{{0,30}}{_PICTURES}"
    rf"|{_PICTURES}.{{0,30}}(?:not|only) (?:supported|allowed|enabled)|not a (?:multi.?modal|vision) model",
    re.IGNORECASE,
)
_ABOUT_THE_KEY = re.compile(r"\bkey\b|api.?key|permission|access|authori[sz]|region|country", re.IGNORECASE)
_ABOUT_A_SETTING = re.compile(r"parameter|field|argument|temperature|top.?[pk]\b|max_\w*tokens|effort", re.IGNORECASE)
_BAD_KEY = re.compile(r"(?:invalid|incorrect) api.?key|api.?key (?:is )?(?:not valid|invalid|expired)", re.IGNORECASE)
_NO_CREDIT = re.compile(r"credit balance|insufficient.(?:balance|credit|funds|quota)", re.IGNORECASE)
_NO_SUCH_MODEL = re.compile(
    r"model.{0,200}(?:not found|not exist|not a valid)|(?:unknown|invalid|unrecognized) model|not a valid model",
    re.IGNORECASE | re.DOTALL,
)


def failure_of(status: int, message: str, says_when_to_retry: bool = False) -> Failure:
    """Return the kind of failure that a refusal with this status and this message is."""
    if status == HTTPStatus.UNAUTHORIZED or _BAD_KEY.search(message):
        return Failure.KEY
    if status == HTTPStatus.PAYMENT_REQUIRED:
        return Failure.QUOTA if says_when_to_retry else Failure.CREDIT
    if _NO_CREDIT.search(message):
        return Failure.QUOTA if status == HTTPStatus.TOO_MANY_REQUESTS else Failure.CREDIT
    if _NO_PICTURES.search(message):
        return Failure.PICTURE
    if status in _BUSY_STATUSES:
        return Failure.BUSY
    if status in _GATEWAY_TIMEOUTS:
        return Failure.DROPPED
    if status == HTTPStatus.NOT_FOUND or _NO_SUCH_MODEL.search(message):
        return Failure.MODEL
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Failure.BUSY
    if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE or is_about_the_prompt(message):
        return Failure.PROMPT
    return Failure.FORBIDDEN if status == HTTPStatus.FORBIDDEN else Failure.REQUEST


def is_about_the_prompt(message: str) -> bool:
    """Tell whether a server's message says that a prompt is too long, or that a filter stopped it."""
    return bool(_ABOUT_THE_PROMPT.search(message))


def is_about_every_request(failure: Failure, message: str) -> bool:
    """Tell whether the message of a forbidden or a refused request blames the key or a setting, and not the prompt."""
    words = _ABOUT_THE_KEY if failure is Failure.FORBIDDEN else _ABOUT_A_SETTING
    return bool(words.search(message))
