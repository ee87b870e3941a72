"""The forms of a line of reasoning: a template such as "Start at node {node}.", and the values in its slots."""

import json
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeVar

from graphgauge.core.graph import Node

Edge = tuple[Node, Node]
#: A number for each of some nodes.
Table = dict[Node, Fraction]
SlotValue = Node | Fraction | list[Node] | list[Edge] | Table
NodesByName = Mapping[str, Node]
#: Takes the replay and then the value of each slot, and tells whether the line is true.
Claim = Callable[..., bool]

ClaimT = TypeVar("ClaimT", bound=Claim)

_NAME = r'(?:"(?:[^"\\]|\\.)*+"|-?+\w++)'
_NUMBER = r"-?\d{1,30}+(?:\.\d{1,30}+)?+"
_EDGE = rf"\({_NAME}, {_NAME}\)"
_TABLE_ENTRY = rf"{_NAME}: {_NUMBER}"


class Claims(dict[str, Claim]):
    """The claims of some forms of line, by their templates."""

    def line(self, template: str) -> Callable[[ClaimT], ClaimT]:
        """Return a decorator that adds a function as the claim of the lines that fit this template."""

        def add(claim: ClaimT) -> ClaimT:
            self[template] = claim
            return claim

        return add


class Slot(NamedTuple):
    """One kind of gap in a template: the regular expression of its text, and how that text becomes a value."""

    pattern: str
    read: Callable[[str, NodesByName], SlotValue]


class Form(NamedTuple):
    """A compiled template, whose pattern has a group for each slot, with the claim that such a line makes."""

    pattern: re.Pattern[str]
    slots: list[Slot]
    claim: Claim

    def values_in(self, line: re.Match[str], nodes: NodesByName) -> list[SlotValue]:
        """Read the value in each slot of a line that the pattern matched. Raise KeyError for an unknown node."""
        return [slot.read(text, nodes) for slot, text in zip(self.slots, line.groups(), strict=True)]


def compile_form(template: str, claim: Claim) -> Form:
    """Turn a template, whose slots are named in braces, into the form that matches its lines."""
    opening, *rest = re.split(r"\{(\w+)\}", template)
    slots = [_SLOTS[name] for name in rest[::2]]
    pattern = re.escape(opening)
    for slot, words_after in zip(slots, rest[1::2], strict=True):
        pattern += f"({slot.pattern}){re.escape(words_after)}"
    return Form(re.compile(pattern), slots, claim)


def in_pairs(nodes: list[Node]) -> list[Edge]:
    """Pair the first node with the second, the third with the fourth, and so on. Raise ValueError if one is left."""
    return list(zip(nodes[::2], nodes[1::2], strict=True))


def _read_node(text: str, nodes: NodesByName) -> Node:
    """Return the node with this name, which is bare or in JSON's quotes."""
    return nodes[json.loads(text) if text.startswith('"') else text]


def _read_number(text: str, nodes: NodesByName) -> Fraction:
    """Return a decimal number exactly."""
    return Fraction(text)


def _read_nodes(text: str, nodes: NodesByName) -> list[Node]:
    """List the nodes that a text names. "none" is the empty list, unless a node is called so."""
    if text == "none" and text not in nodes:
        return []
    return [_read_node(name, nodes) for name in re.findall(_NAME, text)]


def _read_edges(text: str, nodes: NodesByName) -> list[Edge]:
    """List the edges in a text such as "(0, 1), (1, 2)"."""
    return in_pairs(_read_nodes(text, nodes))


def _read_table(text: str, nodes: NodesByName) -> Table:
    """Return the number that a text such as "0: 2, 1: 0.5" gives each node."""
    entries = re.findall(rf"({_NAME}): ({_NUMBER})", text)
    return {_read_node(name, nodes): Fraction(number) for name, number in entries}


_SLOTS = {
    "node": Slot(_NAME, _read_node),
    "value": Slot(_NUMBER, _read_number),
    "nodes": Slot(rf"{_NAME}(?:, {_NAME})*", _read_nodes),
    "path": Slot(rf"{_NAME}(?: -> {_NAME})*+", _read_nodes),
    "edges": Slot(rf"none|{_EDGE}(?:, {_EDGE})*+", _read_edges),
    "table": Slot(rf"{_TABLE_ENTRY}(?:, {_TABLE_ENTRY})*+", _read_table),
}
