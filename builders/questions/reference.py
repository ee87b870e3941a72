"""Write a reply: the solver's steps and the marked answer, with the spans of node ids and values."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from typing import Any

from graphgauge.builders.encodings.text import write_matrix

from graphgauge.core.answers import NO_SOLUTION, answer_to_json
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.graph import Graph, Node, spell
from graphgauge.core.solution import Steps

Spans = dict[str, list[tuple[int, int]]]

_SLOT = re.compile(r"\{(node|nodes|path|edge|edges|value|table|matrix)\}")


@cache
def _pieces(line: str) -> tuple[str, list[tuple[str, str]]]:
    first, *rest = _SLOT.split(line + "\n")
    return first, list(zip(rest[::2], rest[1::2], strict=True))


def _number(value: Any) -> str:
    return str(answer_to_json(value)) if type(value) is Fraction else str(value)


class _Names(dict[Node, str]):
    def __missing__(self, node: Node) -> str:
        return self.setdefault(node, spell(node))


class _Page:
    """Text that is being written, with the places of its node ids and values."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.length = 0
        self.spans: Spans = {"node": [], "value": [], "answer": []}
        self._names = _Names()

    def text(self, text: str, kind: str | None = None) -> None:
        start, self.length = self.length, self.length + len(text)
        self.parts.append(text)
        if kind:
            self.spans[kind].append((start, self.length))

    def node(self, node: Node) -> None:
        name, start = self._names[node], self.length
        self.length += len(name)
        self.parts.append(name)
        self.spans["node"].append((start, self.length))

    def value(self, value: Any) -> None:
        self.text(_number(value), "value")

    def nodes(self, nodes: Iterable[Node], gap: str = ", ") -> None:
        names, at, spans = [self._names[node] for node in nodes], self.length, self.spans["node"]
        for name in names:
            spans.append((at, at + len(name)))
            at += len(name) + len(gap)
        self.text(gap.join(names) or "none")

    def path(self, nodes: Iterable[Node]) -> None:
        self.nodes(nodes, " -> ")

    def edge(self, edge: tuple[Node, Node]) -> None:
        self.text("(")
        self.nodes(edge)
        self.text(")")

    def edges(self, edges: Iterable[tuple[Node, Node]]) -> None:
        start = self.length
        for edge in edges:
            self.text(", " if self.length > start else "")
            self.edge(edge)
        self.text("" if self.length > start else "none")

    def matrix(self, graph: Graph) -> None:
        self.text(write_matrix(graph))

    def table(self, values: Mapping[Node, Any]) -> None:
        for at, (node, value) in enumerate(values.items()):
            self.text(", " if at else "")
            self.node(node)
            self.text(": ")
            self.value(value)


def write_reference(graph: Graph, steps: Steps, answer_type: str, answer: Any) -> tuple[str, Spans]:
    page = _Page()
    for line, values in steps.lines:
        first, rest = _pieces(line)
        page.parts.append(first)
        page.length += len(first)
        try:
            for (slot, after), value in zip(rest, values, strict=True):
                getattr(page, slot)(value)
                page.parts.append(after)
                page.length += len(after)
        except (KeyError, TypeError, ValueError, AttributeError):
            raise GraphGaugeError(f"the step {line!r} does not fit its values {values!r}. Mend the solver.") from None
    page.text("<answer>")
    page.text(write_answer(graph, answer_type, answer), "answer")
    page.text("</answer>")
    return "".join(page.parts), page.spans


def write_answer(graph: Graph, answer_type: str, answer: Any) -> str:
    """An answer in the form that the prompt asks for."""
    if answer_type == "witnessed":
        return "no" if answer is NO_SOLUTION else f"yes, [{_names(answer)}]"
    if answer is NO_SOLUTION:
        return "none"
    if answer_type == "node_vectors":
        return "{" + ", ".join(f"{spell(node)}: {answer[str(node)]}" for node in graph.nodes) + "}"
    if isinstance(answer, bool):
        return "yes" if answer else "no"
    parts: Any = answer_to_json(answer, graph)
    if answer_type == "node_groups":
        return "[" + ", ".join(f"[{_names(group)}]" for group in parts) + "]"
    if answer_type == "matrix":
        return str(answer)
    if isinstance(answer, list | tuple | set | frozenset):
        if set(map(type, parts)) == {int}:
            return str(parts)
        return f"[{', '.join(f'({_names(part)})' if isinstance(part, list) else _names([part]) for part in parts)}]"
    if answer_type == "node":
        return _names([answer])
    if type(answer) is Fraction and not graph.weighted:
        return f"{float(answer):.4g}"
    return _number(answer)


def _names(nodes: Iterable[Node]) -> str:
    return ", ".join(spell(node) if isinstance(node, str) else str(node) for node in nodes)
