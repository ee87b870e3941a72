"""Check reasoning that is written as our references write it, a line at a time."""

import json
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from itertools import islice
from typing import Any

import networkx as nx
from graphgauge.verifiers.readers.extract.reasoning import without_delimiters

from graphgauge.core.item import Item
from graphgauge.core.limits import REPLY_BYTES, STEP_LINES

from .claims import LINES
from .replay import Replay

_NAME = r'(?:"(?:[^"\\]|\\.)*+"|-?+\w++)'
_NUMBER = r"-?\d{1,30}+(?:\.\d{1,30}+)?+"
_EDGE, _ENTRY = rf"\({_NAME}, {_NAME}\)", rf"{_NAME}: {_NUMBER}"
_MARKDOWN = re.compile(r"^(?:[-*•]|\d{1,3}[.)]) ++|\*\*")
_SLOTS = {
    "node": _NAME,
    "value": _NUMBER,
    "nodes": rf"{_NAME}(?:, {_NAME})*",
    "path": rf"{_NAME}(?: -> {_NAME})*+",
    "edges": rf"none|{_EDGE}(?:, {_EDGE})*+",
    "table": rf"{_ENTRY}(?:, {_ENTRY})*+",
}
# What a claim about a node, an edge or a state that is not there comes to.
_ABOUT_NOTHING = (LookupError, ValueError, AttributeError, ZeroDivisionError, nx.NetworkXException)


@cache
def _forms() -> list[tuple[re.Pattern[str], list[str], Callable[..., Any]]]:
    forms = []
    for line, check in LINES.items():
        parts = re.split(r"\{(\w+)\}", line)
        pattern = "".join(f"({_SLOTS[part]})" if at % 2 else re.escape(part) for at, part in enumerate(parts))
        forms.append((re.compile(pattern), parts[1::2], check))
    return forms


def checked_steps(item: Item, reply: str) -> Iterator[tuple[str, bool | None]]:
    """Give each line before the answer with whether it is true, or with None if it is not in our form or not checked.

    A line that depends on earlier ones is checked against what they said, so one slip is one false line.
    """
    graph, steps = item.final_graph, reply[: REPLY_BYTES.value].partition("<answer>")[0]
    replay = graph and Replay(graph.to_networkx(), item.own_args)
    lines = filter(None, (line.strip() for line in without_delimiters(steps).split("\n")))
    if graph and replay:
        # A line may cost a search of the whole graph. Our algorithms take two lines for a node, or one for an edge.
        for line in islice(lines, STEP_LINES.value + 2 * len(graph.nodes) + len(graph.edges)):
            yield line, _truth(replay, _MARKDOWN.sub("", line))
    for line in lines:
        yield line, None


def _truth(replay: Replay, line: str) -> bool | None:
    for pattern, slots, check in _forms():
        if found := pattern.fullmatch(line):
            try:
                return bool(check(replay, *(_value(replay, *each) for each in zip(slots, found.groups(), strict=True))))
            except _ABOUT_NOTHING:
                return False
    return None


def _value(replay: Replay, slot: str, text: str) -> Any:
    def node(name: str) -> Any:
        return replay.names[json.loads(name) if name[0] == '"' else name]

    if slot in ("node", "value"):
        return node(text) if slot == "node" else Fraction(text)
    if slot == "table":
        return {node(name): Fraction(number) for name, number in re.findall(rf"({_NAME}): ({_NUMBER})", text)}
    nodes = [] if text == "none" and text not in replay.names else list(map(node, re.findall(_NAME, text)))
    return list(zip(nodes[::2], nodes[1::2], strict=True)) if slot == "edges" else nodes
