"""Answers in exactly the form that our prompts ask for. Whatever the nodes are called, these have one reading."""

import json
import re
from typing import Any

from graphgauge.core.answers import NO_SOLUTION

from .names import Names
from .numerals import value_of
from .prose.grammars import NODE, YES_NO, Grammar

_NAME = r'(?:"(?:[^"\\]|\\.)*+"|-?+\w++)'
_PAIR = rf"\({_NAME}, {_NAME}\)"
_DECIMAL = re.compile(r"[0-9]{1,99}+|[0-9]{1,40}+\.[0-9]{1,40}+")
_NAMES = re.compile(_NAME)
_NODES = re.compile(rf"\[{_NAME}(?:, {_NAME})*+\]")
_PAIRS = re.compile(rf"\[{_PAIR}(?:, {_PAIR})*+\]")
_NO_SOLUTION = re.compile(r'\{\s*+"exists"\s*+:\s*+false\s*+\}', re.IGNORECASE)
_MOST_VALUES = 50
_BARE_VALUE = re.compile(r"\[[^\[\]]*+\]|\b(?:yes|no|none|\d++)\b")
_CHOICE = re.compile(r"\b(?:either|or|maybe|perhaps|possibly|alternatively|otherwise|else)\b")


def side_by_side(text: str, grammar: Grammar, names: Names) -> list[Any]:
    """The values of a text that is nothing but such answers, of which one is a word: "none, or [0, 1]"."""
    text = re.sub(r"\b(?:Yes|No|None|Either|Or)\b", lambda word: word[0].lower(), text)
    found, rest = _BARE_VALUE.findall(text), _BARE_VALUE.sub("", text)
    if grammar is YES_NO:
        found = [part for part in found if part[0] != "["]
    # "0 (none)" is one answer, said twice.
    if len(found) < 2 or not any(map(str.isalpha, found)) or (grammar.numbers and not _CHOICE.search(rest)):
        return []
    if re.search(r"\w", _CHOICE.sub("", rest)):
        return []
    values = [grammar.nothing if part == "none" else canonical(part, grammar, names) for part in found[:_MOST_VALUES]]
    return [] if None in values else values


def canonical(text: str, grammar: Grammar, names: Names) -> Any:
    """The value, or None if the text is in any other form."""
    text = text.strip()
    if grammar is YES_NO:
        return {"yes": True, "no": False}.get(text)
    if _NO_SOLUTION.fullmatch(text):
        return NO_SOLUTION
    if grammar.numbers:
        return value_of(text) if _DECIMAL.fullmatch(text) else None
    if text == "none" and grammar is not NODE:
        return grammar.nothing
    if not (_NAMES if grammar is NODE else _PAIRS if grammar.pairs else _NODES).fullmatch(text):
        return None
    try:
        nodes = [names.exact[json.loads(name) if name[0] == '"' else name] for name in _NAMES.findall(text)]
    except (KeyError, ValueError):
        return None
    return grammar.of_nodes(nodes)
