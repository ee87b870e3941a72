"""Replies from the records of a file: our own columns, or a provider's."""

import contextlib
import json
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.records import Fault, Record, column_key, read_records
from graphgauge.files.records.tables import MissingColumn
from graphgauge.verifiers.readers.extract.chat import (
    MODEL_ROLES,
    content_of,
    is_a_block,
    is_a_message,
    is_text,
    looks_like_a_block,
    text_of,
)
from graphgauge.verifiers.readers.extract.finish_reasons import is_a_fault

from .providers import provider_replies
from .reply import Reply

_BLANKS = frozenset({"", "null", "none", "nan", "n/a", "na", "-"})
_LARGEST_SAMPLE = 2**31 - 1


class Columns(NamedTuple):
    id: str = "id"
    response: str = "response"


def read_replies(path: Path, columns: Columns | None = None) -> Iterator[tuple[str, Reply] | Fault]:
    """Each reply with its place in the file."""
    keys = Columns(*map(column_key, columns or Columns()))
    try:
        for entry in read_records(path, keys):
            if isinstance(entry, Fault):
                yield entry
                continue
            try:
                lines = provider_replies(entry.fields) if keys == Columns() else None
                replies = [_own(entry, keys)] if lines is None else [_reply(**line) for line in lines]
                yield from ((entry.place, reply) for reply in replies)
            except MissingColumn as error:
                yield Fault("missing_column", _with_remedy(error, keys))
            except GraphGaugeError as error:
                yield Fault("broken", f"{entry.place}: {error}")
    except MissingColumn as error:
        raise GraphGaugeError(_with_remedy(error, keys)) from None


def _with_remedy(error: MissingColumn, keys: Columns) -> str:
    what = "id" if error.column == keys.id else "response"
    return f"{error} Name the one that holds the {what} with --{what}-column."


def _own(record: Record, keys: Columns) -> Reply:
    fields = record.fields
    stop = _optional(fields.get("finish_reason"))
    for key in keys[:1] if is_a_fault(stop) else keys:
        if key not in fields:
            raise MissingColumn(record.place, key, fields)
    reply = _reply(
        fields[keys.id], _response(fields.get(keys.response)), fields.get("model"), fields.get("sample"), stop
    )
    further: dict[str, Any] = {key: _optional(fields[key]) for key in ("strategy", "error") if key in fields}
    further |= {"round": _sample(fields["round"], "round")} if "round" in fields else {}
    return reply.model_copy(update=further) if further else reply


def _reply(id: Any, response: str | None, model: Any = None, sample: Any = 0, finish_reason: Any = None) -> Reply:
    identifier = _optional(id)
    if identifier is None:
        raise GraphGaugeError("the id is empty. Copy it from the `id` column of the item's row.")
    stop = _optional(finish_reason)
    return Reply(
        id=identifier,
        response=response and _storable(response),
        model=_optional(model),
        sample=_sample(sample),
        finish_reason=stop and stop.lower().rstrip("."),
    )


def _storable(text: str) -> str:
    """Without half an emoji, which a cut-off reply may end in, and with one kind of line end."""
    text = text if text.isascii() else text.encode("utf-8", "replace").decode()
    return text.replace("\r\n", "\n")


def _optional(value: Any) -> str | None:
    text = str(value).strip("\ufeff\u200b\xa0 \t\r\n")
    return None if text.lower() in _BLANKS else _storable(text)


def _sample(value: Any, what: str = "sample") -> int:
    text = _optional(value) or "0"
    with contextlib.suppress(ValueError):
        number = float(re.sub(r",(?=0{1,2}$)", ".", text))
        if number.is_integer() and 0 <= number <= _LARGEST_SAMPLE:
            return int(number)
    raise GraphGaugeError(f"`{what}` is {text[:40]!r}. Number the {what}s with whole numbers from 0.")


def _response(value: Any) -> str | None:
    """Return a reply's text. One that was stored as a value, such as 4 or [0, 2], is that value's JSON."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, bytes):
        return value.decode("utf-8", "replace")
    if isinstance(value, float) and math.isnan(value):
        return None
    last = value[-1] if isinstance(value, list) and value else value
    if is_a_message(last) and (last.get("role") or "assistant") in MODEL_ROLES and is_text(content_of(last)):
        return text_of(content_of(last))
    if any(map(is_a_block, value if isinstance(value, list) else [value])):
        return text_of(value)
    if looks_like_a_block(last):
        raise GraphGaugeError(f"the response has a block of the unknown type {last['type']!r}. Give its text alone.")
    if isinstance(last, str) or is_a_message(last) or (isinstance(last, dict) and "choices" in last):
        raise GraphGaugeError("the response is not text. Give each reply as a string, in a record of its own.")
    return json.dumps(value, ensure_ascii=False, default=str)
