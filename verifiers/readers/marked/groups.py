"""The grammar of nodes in groups: a list of lists, a name before each group, or each node with its group's name."""

from collections import defaultdict

from graphgauge.core.graph import Node

from .lists import COMMAS, node, nodes_with_commas, perhaps_in_brackets
from .tokens import ARROW, Match, Tokens, in_brackets, longest, series

_GROUP_WORDS = frozenset({"colour", "color", "group", "component", "scc", "class", "set"})
_COLOURS = frozenset(
    "red green blue yellow orange purple pink brown black white grey gray cyan magenta violet indigo teal gold".split()
)
_LINKS = frozenset({":", "=", ARROW, "-"})


def groups(tokens: Tokens, at: int) -> Match | None:
    def any_form(tokens: Tokens, at: int) -> Match | None:
        return longest(tokens, at, _lists, _named_lists, _nodes_with_their_groups)

    return perhaps_in_brackets(tokens, at, any_form)


def _list(tokens: Tokens, at: int) -> Match | None:
    return in_brackets(tokens, at, nodes_with_commas)


def _lists(tokens: Tokens, at: int) -> Match | None:
    return series(tokens, at, _list, COMMAS)


def _named_lists(tokens: Tokens, at: int) -> Match | None:
    """Parse "Colour 1: 0, 2" and the like, where no name comes twice."""
    match = series(tokens, at, _named_list, COMMAS)
    if match is None or len(dict(match.value)) < len(match.value):
        return None
    return Match([nodes for _, nodes in match.value], match.end)


def _named_list(tokens: Tokens, at: int) -> Match | None:
    name = _group_name(tokens, at)
    if name is None or tokens.text(name.end) not in _LINKS:
        return None
    members = _list(tokens, name.end + 1)
    # In "1: 0, 2", the 1 may as well be a node.
    if members is None and tokens.word(at) in _GROUP_WORDS | _COLOURS:
        members = series(tokens, name.end + 1, node, {",", "and"})
    return members and Match((name.value, members.value), members.end)


def _nodes_with_their_groups(tokens: Tokens, at: int) -> Match | None:
    """Parse "0: red, 1: blue" and the like."""
    match = series(tokens, at, _node_with_its_group, COMMAS)
    if match is None:
        return None
    members: dict[str, list[Node]] = defaultdict(list)
    for member, name in match.value:
        members[name].append(member)
    return Match(list(members.values()), match.end)


def _node_with_its_group(tokens: Tokens, at: int) -> Match | None:
    member = node(tokens, at)
    if member is None:
        return None
    linked = tokens.text(member.end) in _LINKS
    if not linked and tokens.word(member.end) not in _COLOURS:
        return None
    name = _group_name(tokens, member.end + 1 if linked else member.end)
    return name and Match((member.value, name.value), name.end)


def _group_name(tokens: Tokens, at: int) -> Match | None:
    """Parse a colour, a number or a letter, perhaps after a word such as "group"."""
    if tokens.word(at) in _GROUP_WORDS:
        at += 1
    word = tokens.word(at)
    if not (word in _COLOURS or word.isdecimal() or (len(word) == 1 and word.isalpha())):
        return None
    # As in "Colour 1 (red)".
    if tokens.text(at + 1) == "(" and tokens.word(at + 2) in _COLOURS and tokens.text(at + 3) == ")":
        return Match(word, at + 4)
    return Match(word, at + 1)
