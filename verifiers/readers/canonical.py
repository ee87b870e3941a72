"""Answers in exactly the form that our prompts ask for. Whatever the nodes are called, these have one reading."""

import json
import re
from typing import Any

from graphgauge.core.answers import NO_SOLUTION

from .grammars import NODE, YES_NO, Grammar
from .names import Names

_NAME = r'(?:"(?:[^"\\]|\\.)*+"|-?+\w++)'
_PAIR = rf"\({_NAME}, {_NAME}\)"
_NAMES = re.compile(_NAME)
_NODES = re.compile(rf"\[{_NAME}(?:, {_NAME})*+\]")
_PAIRS = re.compile(rf"\[{_PAIR}(?:, {_PAIR})*+\]")
_NO_SOLUTION = re.compile(r'\{\s*+"exists"\s*+:\s*+false\s*+\}', re.IGNORECASE)


def canonical(text: str, grammar: Grammar, names: Names) -> Any:
    """The value, or None if the text is in any other form."""
    text = text.strip()
    if grammar is YES_NO:
        return {"yes": True, "no": False}.get(text)
    if _NO_SOLUTION.fullmatch(text):
        return NO_SOLUTION
    if grammar.numbers:
        return int(text) if text.isascii() and text.isdecimal() and len(text) < 100 else None
    if text == "none" and grammar is not NODE:
        return grammar.nothing
    if not (_NAMES if grammar is NODE else _PAIRS if grammar.pairs else _NODES).fullmatch(text):
        return None
    try:
        nodes = [names.exact[json.loads(name) if name[0] == '"' else name] for name in _NAMES.findall(text)]
    except (KeyError, ValueError):
        return None
    return grammar.of_nodes(nodes)
