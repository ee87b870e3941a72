"""Read an answer in exactly the form that our prompts ask for.

Most answers are in this form, which is quick to read, and has one reading whatever the nodes are called.
Each function returns None for a text in any other form.
"""

import json
import re
from typing import Any

from graphgauge.verifiers.readers.values.names import names_of
from graphgauge.verifiers.readers.values.numerals import value_of

from graphgauge.core.answers import NO_SOLUTION, NoSolution, Route, Witnessed
from graphgauge.core.graph import Node, Weight
from graphgauge.core.item import Question

_NAME = r'(?:"(?:[^"\\]|\\.)*+"|-?+\w++)'
_PAIR = rf"\({_NAME}, {_NAME}\)"
_ROW = r"\[[01](?:, [01])*+\]"
_VECTOR = r"\[-?+[0-9]{1,40}+(?:, -?+[0-9]{1,40}+)*+\]"

_DECIMAL = re.compile(r"[0-9]{1,99}+|[0-9]{1,40}+\.[0-9]{1,40}+")
_NODE = re.compile(_NAME)
_NODES = re.compile(rf"\[{_NAME}(?:, {_NAME})*+\]")
_GROUPS = re.compile(rf"\[{_NODES.pattern}(?:, {_NODES.pattern})*+\]")
_PAIRS = re.compile(rf"\[{_PAIR}(?:, {_PAIR})*+\]")
_NAMED_VECTOR = re.compile(rf"({_NAME}): ({_VECTOR})")
_VECTORS = re.compile(rf"\{{{_NAME}: {_VECTOR}(?:, {_NAME}: {_VECTOR})*+\}}")
_MATRIX = re.compile(rf"\[{_ROW}(?:, {_ROW})*+\]")


def yes_no(text: str, question: Question) -> bool | None:
    return {"yes": True, "no": False}.get(text)


def number(text: str, question: Question) -> Weight | None:
    return value_of(text) if _DECIMAL.fullmatch(text) else None


def node(text: str, question: Question) -> Node | None:
    nodes = _nodes(_NODE, text, question)
    return nodes[0] if nodes else None


def node_set(text: str, question: Question) -> set[Node] | None:
    nodes = _nodes(_NODES, text, question)
    return set(nodes) if nodes else None


def route(text: str, question: Question) -> Route | None:
    nodes = _nodes(_NODES, text, question)
    return Route(nodes) if nodes else None


def witnessed(text: str, question: Question) -> Witnessed | NoSolution | None:
    if text == "no":
        return NO_SOLUTION
    if text == "yes, []":
        return Witnessed(())
    nodes = _nodes(_NODES, text.removeprefix("yes, "), question)
    return Witnessed(nodes) if nodes else None


def pairs(text: str, question: Question) -> list[tuple[Node, Node]] | None:
    nodes = _nodes(_PAIRS, text, question)
    return list(zip(nodes[::2], nodes[1::2], strict=True)) if nodes else None


def groups(text: str, question: Question) -> list[list[Node]] | None:
    nodes = _nodes(_GROUPS, text, question)
    if not nodes:
        return None
    remaining = iter(nodes)
    return [[next(remaining) for _ in _NODE.findall(group)] for group in _NODES.findall(text, 1)]


def matrix(text: str, question: Question) -> Any:
    return json.loads(text) if _MATRIX.fullmatch(text) else None


def vectors(text: str, question: Question) -> dict[str, list[int]] | None:
    entries = _NAMED_VECTOR.findall(text) if _VECTORS.fullmatch(text) else []
    nodes = _nodes(_NODES, f"[{', '.join(name for name, _ in entries)}]", question)
    if not nodes or len(set(nodes)) < len(nodes):
        return None
    return {
        str(node): list(map(int, vector[1:-1].split(", "))) for node, (_, vector) in zip(nodes, entries, strict=True)
    }


def _nodes(form: re.Pattern[str], text: str, question: Question) -> list[Node] | None:
    """Return the nodes that a text of this form names, if all of them are in the graph."""
    if not form.fullmatch(text):
        return None
    nodes = names_of(tuple(question.nodes)).exact
    try:
        return [nodes[json.loads(name) if name[0] == '"' else name] for name in _NODE.findall(text)]
    except (KeyError, ValueError):
        return None
