"""Read how a side is written: `FOLDER+FOLDER:KEY=VALUE,KEY=VALUE`.

A folder's name and a value may hold any of those marks. So a text is read in every way that it can be, and the one
reading whose folders and values all exist is taken.
"""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from graphgauge.core.errors import GraphGaugeError

Filters = Mapping[str, str]

_FILTERS_START = re.compile(r":(?=\w+=)")
_KEY = re.compile(r"\s*(\w+)=")
# A quote inside quotes is doubled, as in CSV and SQL.
_QUOTED = re.compile(r"""("(?:[^"]|"")*"|'(?:[^']|'')*')(?=,|\Z)""")
_PLAIN_END = re.compile(r",(?=\s*\w+=)|\Z")
_NEEDS_NO_QUOTES = re.compile(r"[^,\"']*")


def split_side(side: str) -> tuple[tuple[Path, ...], str]:
    """Split a side into its folders and the text of its filters. A folder that exists is taken whole."""
    splits = [(side[: colon.start()], side[colon.end() :]) for colon in _FILTERS_START.finditer(side)]
    for text, filters in [(side, ""), *reversed(splits)]:
        if folders := _folders_in(text):
            return folders, filters
    text, filters = splits[0] if splits else (side, "")
    # Opening these says which one is not there.
    return tuple(map(Path, text.split("+"))), filters


def _folders_in(text: str) -> tuple[Path, ...]:
    """Return the one folder that a text names, or the several that it joins with `+`. There may be none."""
    if os.path.isdir(text):  # noqa: PTH112  `Path.is_dir` fails on a text that is too long to be a path.
        return (Path(text),)
    for plus in re.finditer(r"\+", text):
        first = text[: plus.start()]
        if os.path.isdir(first) and (others := _folders_in(text[plus.end() :])):  # noqa: PTH112
            return (Path(first), *others)
    return ()


def read_filters(text: str, exists: Callable[[str, str], bool]) -> Filters:
    """Return the filters that a text gives. `exists` tells whether the results have a key with a value.

    If no reading has only values that exist, the plainest is returned, for the caller to say what is wrong with it.
    """
    readings = list(_readings(text, exists))
    if len(readings) > 1:
        ways = " or as ".join(write_filters(reading, always_quote=True) for reading in readings)
        raise GraphGaugeError(f"this can be read as {ways}. Write the one that you mean, with its quotes.")
    return readings[0] if readings else _plainest_reading(text)


def _readings(text: str, exists: Callable[[str, str], bool]) -> Iterator[dict[str, str]]:
    """Yield each way to read a text as filters with different keys, whose values exist."""
    if not text:
        yield {}
    elif start := _KEY.match(text):
        key = start[1]
        for value, rest in _first_values(text[start.end() :]):
            if exists(key, value):
                yield from ({key: value, **others} for others in _readings(rest, exists) if key not in others)


def _first_values(text: str) -> Iterator[tuple[str, str]]:
    """Yield each value with which a text may start, and what follows the comma after it."""
    if quoted := _QUOTED.match(text):
        yield _unquoted(quoted[1]), text[quoted.end() + 1 :]
    for end in re.finditer(r",|\Z", text):
        yield text[: end.start()], text[end.end() :]


def _plainest_reading(text: str) -> dict[str, str]:
    """Read a text as filters in which a value ends at its closing quote, or else before the next `,KEY=`."""
    filters = {}
    while text:
        start = _KEY.match(text)
        if not start:
            raise GraphGaugeError(f"{text!r} is no filter. Write each as KEY=VALUE, with commas between them.")
        key = start[1]
        if key in filters:
            raise GraphGaugeError(f"the key {key} is given twice. Give each value as a side of its own.")
        text = text[start.end() :]
        quoted = _QUOTED.match(text)
        end = quoted.end() if quoted else next(_PLAIN_END.finditer(text)).start()
        filters[key] = _unquoted(text[:end]) if quoted else text[:end]
        text = text[end + 1 :]
    return filters


def _unquoted(text: str) -> str:
    quote = text[0]
    return text[1:-1].replace(quote * 2, quote)


def write_filters(filters: Filters, always_quote: bool = False) -> str:
    """Write filters so that they are read back as they are."""
    parts = []
    for key, value in filters.items():
        if always_quote or not _NEEDS_NO_QUOTES.fullmatch(value):
            doubled = value.replace('"', '""')
            parts.append(f'{key}="{doubled}"')
        else:
            parts.append(f"{key}={value}")
    return ",".join(parts)
