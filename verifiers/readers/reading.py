"""The readers: drop the reasoning, take the last marked answer, and parse it as the type."""

import re
from collections.abc import Sequence
from typing import Any

from graphgauge.core.item import Question
from graphgauge.core.registry import reader
from graphgauge.core.verdict import Reading

from .grammars import NODE, NODE_SET, NUMBER, PAIRS, SEQUENCE, YES_NO, Grammar
from .markers import markers
from .reasoning import without_reasoning
from .tokens import Names, tokenize

_NONE = re.compile(r"\W*+(?:none|no such \w++(?: exists)?|there is none)\W*+", re.IGNORECASE)


def _read(grammar: Grammar, reply: str, question: Question) -> Reading:
    text, left_open = without_reasoning(reply)
    found = markers(text)
    if not found:
        return Reading(left_open=left_open)
    values = _marked(grammar, found[-1].text, Names(question.nodes))
    return Reading(values, bool(values) and found[-1].requested, left_open)


def _marked(grammar: Grammar, text: str, names: Names) -> Sequence[Any]:
    if _NONE.fullmatch(text):
        return [grammar.nothing]
    tokens = tokenize(text, names, grammar.numbers)
    mentions, rest = list(grammar.find(tokens)), list(tokens.kinds)
    for start, end, _ in mentions:
        rest[start:end] = "." * (end - start)
    return [mention.value for mention in mentions] if set(rest) <= set(".,|\n()") else ()


@reader("yes_no")
def read_yes_no(reply: str, question: Question) -> Reading:
    return _read(YES_NO, reply, question)


@reader("integer")
@reader("number")
def read_number(reply: str, question: Question) -> Reading:
    """4.9 is read as 4.9 where an integer is wanted, and is then wrong."""
    return _read(NUMBER, reply, question)


@reader("node")
def read_node(reply: str, question: Question) -> Reading:
    return _read(NODE, reply, question)


@reader("node_set")
def read_node_set(reply: str, question: Question) -> Reading:
    return _read(NODE_SET, reply, question)


@reader("node_sequence")
def read_node_sequence(reply: str, question: Question) -> Reading:
    return _read(SEQUENCE, reply, question)


@reader("pairs")
def read_pairs(reply: str, question: Question) -> Reading:
    return _read(PAIRS, reply, question)
