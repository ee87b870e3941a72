"""The parser of nodes in groups: a list of lists, a name before each group, or each node with its group's name."""

from collections import defaultdict
from typing import NamedTuple

from graphgauge.core.graph import Node

from .lists import SEPARATORS, parse_node, parse_nodes
from .parsers import Match, in_brackets, longest, perhaps_in_brackets, series
from .tokens import ARROW, Tokens

Groups = list[list[Node]]

_GROUP_WORDS = frozenset({"colour", "color", "group", "component", "scc", "class", "set"})
_COLOURS = frozenset(
    "red green blue yellow orange purple pink brown black white grey gray cyan magenta violet indigo teal gold".split()
)
_LINKS = frozenset({":", "=", ARROW, "-"})


class _NamedGroup(NamedTuple):
    name: str
    members: list[Node]


class _Member(NamedTuple):
    node: Node
    group_name: str


def parse_groups(tokens: Tokens, at: int) -> Match[Groups] | None:
    """Parse nodes in groups, written as "[0, 2], [1]", as "red: 0, 2; blue: 1" or as "0: red, 1: blue, 2: red"."""
    return perhaps_in_brackets(tokens, at, _parse_any_form)


def _parse_any_form(tokens: Tokens, at: int) -> Match[Groups] | None:
    """Parse groups in the form that accounts for the most tokens."""
    return longest(tokens, at, _parse_lists, _parse_named_groups, _parse_members)


def _parse_lists(tokens: Tokens, at: int) -> Match[Groups] | None:
    """Parse "[0, 2], [1]" and the like. An empty list beside others, as for a colour that is not used, is no group."""
    match = series(tokens, at, _parse_list_or_empty_one, SEPARATORS)
    if match is None or not any(match.value):
        return None
    return Match([group for group in match.value if group], match.end)


def _parse_list_or_empty_one(tokens: Tokens, at: int) -> Match[list[Node]] | None:
    if (tokens.text(at), tokens.text(at + 1)) == ("[", "]"):
        return Match([], at + 2)
    return _parse_list(tokens, at)


def _parse_list(tokens: Tokens, at: int) -> Match[list[Node]] | None:
    """Parse nodes in brackets."""
    return in_brackets(tokens, at, parse_nodes)


def _parse_named_groups(tokens: Tokens, at: int) -> Match[Groups] | None:
    """Parse "Colour 1: 0, 2; Colour 2: 1" and the like, where no name comes twice."""
    match = series(tokens, at, _parse_named_group, SEPARATORS)
    if match is None or len({group.name for group in match.value}) < len(match.value):
        return None
    return Match([group.members for group in match.value], match.end)


def _parse_named_group(tokens: Tokens, at: int) -> Match[_NamedGroup] | None:
    """Parse a group's name, a colon or the like, and its nodes."""
    name = _parse_group_name(tokens, at)
    if name is None or tokens.text(name.end) not in _LINKS:
        return None
    members = _parse_list(tokens, name.end + 1)
    # In "1: 0, 2", the 1 may as well be a node.
    if members is None and (tokens.word(at) in _GROUP_WORDS or tokens.word(at) in _COLOURS):
        members = series(tokens, name.end + 1, parse_node, {",", "and"})
    return Match(_NamedGroup(name.value, members.value), members.end) if members else None


def _parse_members(tokens: Tokens, at: int) -> Match[Groups] | None:
    """Parse "0: red, 1: blue" and the like."""
    match = series(tokens, at, _parse_member, SEPARATORS)
    if match is None:
        return None
    groups: dict[str, list[Node]] = defaultdict(list)
    for member in match.value:
        groups[member.group_name].append(member.node)
    return Match(list(groups.values()), match.end)


def _parse_member(tokens: Tokens, at: int) -> Match[_Member] | None:
    """Parse a node and its group's name. Only a colour needs no colon or the like before it."""
    node = parse_node(tokens, at)
    if node is None:
        return None
    if tokens.text(node.end) in _LINKS:
        name = _parse_group_name(tokens, node.end + 1)
    elif tokens.word(node.end) in _COLOURS:
        name = _parse_group_name(tokens, node.end)
    else:
        return None
    return Match(_Member(node.value, name.value), name.end) if name else None


def _parse_group_name(tokens: Tokens, at: int) -> Match[str] | None:
    """Parse a colour, a number or a letter, perhaps after a word such as "group"."""
    if tokens.word(at) in _GROUP_WORDS:
        at += 1
    name = tokens.word(at)
    is_a_letter = len(name) == 1 and name.isalpha()
    if not (name in _COLOURS or name.isdecimal() or is_a_letter):
        return None
    # As in "Colour 1 (red)".
    if tokens.text(at + 1) == "(" and tokens.word(at + 2) in _COLOURS and tokens.text(at + 3) == ")":
        return Match(name, at + 4)
    return Match(name, at + 1)
