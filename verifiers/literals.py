"""JSON and Python literals as models write them: with comments, either kind of quote, bare words and spare commas.

Nothing is run.
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from graphgauge.core.limits import NESTING

_TOKEN = re.compile(
    r"(?:\s++|(?:#|//)[^\n]*+|/\*[^*]{0,500}+\*/)*+"
    r"(?:(?P<number>[-+]?+(?:\d[\d_]*+\.?+\d*+|\.\d++)(?:[eE][-+]?\d++)?+(?![\w.]))"
    r"""|(?P<text>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')"""
    r"|(?P<word>-?+\w++)|(?P<sign>\S)|$)"
)
_OPENING = re.compile(r"[\[{(]")
_OR = re.compile(r"[\s,`]*+(?:or|alternatively)\b(?: \w++)?[\s,:`]*+", re.IGNORECASE)
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None, "nan": float("nan"), "infinity": float("inf")}
_DECODER = json.JSONDecoder()
_LONGEST_NUMBER = 100


class Found(NamedTuple):
    """`closed` is false of a value that the text ends in the middle of. Its `value` is then None."""

    start: int
    end: int
    value: Any
    closed: bool = True
    #: Where reading failed, if it did.
    fault: int = 0


class _Broken(Exception):
    def __init__(self, at: int) -> None:
        self.at = at


def bracketed(text: str) -> Iterator[Found]:
    """Each outermost value in brackets. A tuple or set is a list. Raises LimitError if one is nested too deeply."""
    at, deepest = 0, NESTING.value
    if whole := _plain_json(text, deepest):
        yield whole
        return
    while opening := _OPENING.search(text, at):
        parser = _Parser(text, opening.start())
        try:
            value = parser.value(deepest)
            yield Found(opening.start(), at := parser.end, value)
        except _Broken as broken:
            # What was read up to the fault is a part of something else, and so is no value of its own.
            at = max(broken.at, opening.end())
            if parser.depth > 1 or not text[at : at + 20].strip():
                at = _after_brackets(text, at, parser.depth)
                yield Found(opening.start(), at, None, at < len(text.rstrip()), broken.at)


def broken_because(text: str, found: Found) -> str:
    """Empty if it was read, or is too short to have been meant as a value."""
    if found.value is not None or found.end - found.start <= 20:
        return ""
    if re.search(r"\.\.\.|…", text[found.start : found.end]):
        return 'the JSON has "..." where everything must be written out'
    return f"the JSON is malformed, or a bracket is never closed, near {text[max(found.fault - 30, 0) :][:50]!r}"


def offered_with(text: str, found: Sequence[Found], at: int) -> Iterator[Found]:
    """The few values before this one that "or" joins to it."""
    for before in range(at - 1, max(at - 5, 0) - 1, -1):
        if not _OR.fullmatch(text, found[before].end, found[before + 1].start):
            return
        yield found[before]


def _plain_json(text: str, deepest: int) -> Found | None:
    """The common case, quickly."""
    start = len(text) - len(text.lstrip())
    if not text.startswith(("{", "["), start) or re.search(rf"[\[{{]{{{deepest}}}", text):
        return None
    try:
        value, end = _DECODER.raw_decode(text, start)
    except (ValueError, RecursionError):
        return None
    level = [value]
    for _ in range(deepest):
        inner = (part for outer in level for part in (outer.values() if isinstance(outer, dict) else outer))
        if not (level := [part for part in inner if isinstance(part, dict | list)]):
            return None if text[end:].strip() else Found(start, end, value)
    return None


def _after_brackets(text: str, at: int, depth: int) -> int:
    for bracket in re.compile(r"([\[{(])|[\]})]|\n\n(?=[A-Za-z<`#*])").finditer(text, at):
        depth += 1 if bracket[1] else -1
        if not depth or bracket[0] == "\n\n":
            return bracket.end()
    return len(text)


class _Parser:
    def __init__(self, text: str, start: int) -> None:
        self.text, self.end, self.depth = text, start, 0
        self._advance()

    def _advance(self) -> None:
        token = _TOKEN.match(self.text, self.end)
        self.kind = token.lastgroup if token else None
        self.token = token[self.kind] if token and self.kind else ""
        self.start, self._next = (token.start(self.kind), token.end()) if token and self.kind else (len(self.text),) * 2

    def _take(self) -> str:
        token, self.end = self.token, self._next
        self._advance()
        return token

    def value(self, deepest: int) -> Any:
        if self.token in _CLOSERS:
            return self._collection(deepest)
        if self.kind in (None, "sign") or (self.kind == "number" and len(self.token) > _LONGEST_NUMBER):
            raise _Broken(self.start)
        kind, token = self.kind, self._take()
        if kind == "number":
            digits = token.replace("_", "")
            return int(digits) if digits.lstrip("+-").isdecimal() else float(digits)
        if kind == "word":
            return _CONSTANTS.get(token.lower(), token)
        try:
            return json.loads(f'"{token[1:-1]}"') if "\\" in token else token[1:-1]
        except ValueError:
            return token[1:-1].replace("\\'", "'")

    def _collection(self, deepest: int) -> Any:
        self.depth += 1
        if self.depth > deepest:
            raise NESTING.passed("the depth of nesting")
        closer, entries, fields = _CLOSERS[self._take()], [], {}
        while self.token != closer:
            entry = self.value(deepest)
            if closer == "}" and self.token == ":" and not isinstance(entry, list | dict):
                self._take()
                fields[str(entry)] = self.value(deepest)
            else:
                entries.append(entry)
            if self.token == ",":
                self._take()
            elif self.token != closer or (entries and fields):
                raise _Broken(self.start)
        self._take()
        self.depth -= 1
        return fields if closer == "}" and not entries else entries
