"""Where nodes are put in groups: nested lists, a line for each group, or a map from each node to its group's name.

The patterns are over the kinds of tokens: see `tokens.Kind`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from graphgauge.core.graph import Node

from .lists import ASIDE
from .mentions import Mention, Taken, in_order
from .tokens import Kind, Tokens
from .vocabulary import COLOURS, concept, negates

# "0: red", "0 -> colour 1", "node 0 is red", and "0 red".
_ENTRY = re.compile(rf"(N)[-:=>]?+((?:w{{0,3}}+t)?+w{{0,4}}+[N9]?+)(?<=[wN9]){ASIDE}?+(?=[,;&).\n]|$)")
_BETWEEN_ENTRIES = re.compile(r"[,;.]?+&?+\n?+\*?+w?+")
_ASSIGNING = frozenset("is be can gets get has takes assigned given in to with the colour group component".split())

_NODES = r"N(?:(?:,&?+|&)?+N)*+"
_NAME = r"(?:w{0,3}+[N9]?+(?:\(w\))?+[:=])"
# "{0, 2}", "red: [0, 2]", and "colour 1: 0, 2" to the end of its line.
_GROUP = re.compile(rf"{_NAME}?+\(\n?+(?P<bracketed>{_NODES}),?+\n?+\)|(?=w){_NAME}(?P<bare>{_NODES})(?=[.;\n]|$)")
_BETWEEN_GROUPS = re.compile(r"[,;.]?+&?+\n?+\*?+")


def groupings(tokens: Tokens, asked: Sequence[Node]) -> list[Mention]:
    taken = Taken(len(tokens.kinds))
    found = []
    for mention in [*_maps(tokens), *_lists_of_groups(tokens)]:
        if taken.is_free(mention.start, mention.end):
            taken.take(mention.start, mention.end)
            found.append(mention)
    return in_order(found)


def _maps(tokens: Tokens) -> Iterator[Mention]:
    entries = (entry for entry in _ENTRY.finditer(tokens.kinds) if _name_of_group(tokens, entry))
    for run in _runs(entries, _BETWEEN_ENTRIES):
        groups: dict[str, list[Node]] = defaultdict(list)
        for entry in run:
            groups[_name_of_group(tokens, entry)].append(tokens.values[entry.start()])
        if len(run) > 1 and not _are_edges(tokens, run):
            yield _with_brackets(tokens.kinds, run[0].start(), run[-1].end(), list(groups.values()))


def _are_edges(tokens: Tokens, run: list[re.Match[str]]) -> bool:
    """A map has each node once, and is not written "0-1"."""
    if not all(entry[0].startswith(("N-N", "N>N")) for entry in run):
        return False
    return run[0][0].startswith("N-N") or len({tokens.values[entry.start()] for entry in run}) < len(run)


def _name_of_group(tokens: Tokens, entry: re.Match[str]) -> str:
    """What is left of an entry without its node and the words that assign it. It is empty if that is no name."""
    words = tokens.words[entry.start(2) : entry.end(2)]
    if not words:
        return ""
    name = [word for word in words[:-1] if word not in _ASSIGNING and concept(word) not in _ASSIGNING] + words[-1:]
    # "Dark red" is a name, and "neighbour 3" is none.
    too_long = len(name) > (1 if entry[2].endswith((Kind.NODE, Kind.NUMBER)) else 2)
    # In "colour 1: 2", the 1 is the group's name.
    is_a_label = entry.start() > 0 and concept(tokens.words[entry.start() - 1]) in ("colour", "group", "component")
    # With no sign after the node, only the name tells "0 red" from "0 visited".
    has_a_sign = entry.start(2) > entry.end(1)
    is_a_name = has_a_sign or len(words[-1]) == 1 or words[-1].isdecimal() or words[-1] in COLOURS
    return " ".join(name) if is_a_name and not (too_long or is_a_label or any(map(negates, words))) else ""


def _lists_of_groups(tokens: Tokens) -> Iterator[Mention]:
    for run in _runs(_GROUP.finditer(tokens.kinds), _BETWEEN_GROUPS):
        places = [group.span("bracketed" if group["bracketed"] else "bare") for group in run]
        groups = [tokens.nodes(*place) for place in places]
        # Pairs that share nodes are edges.
        if all(len(group) == 2 for group in groups) and len({*(node for pair in groups for node in pair)}) < 2 * len(
            run
        ):
            continue
        # Where only the first has a name, that is the subject of them all.
        named = len(run) > 1 and run[1][0][0] != Kind.OPEN
        start = run[0].start() if named or run[0]["bare"] else run[0].start() + run[0][0].rindex(Kind.OPEN)
        yield _with_brackets(tokens.kinds, start, run[-1].end(), groups)


def _runs(matches: Iterator[re.Match[str]], between: re.Pattern[str]) -> list[list[re.Match[str]]]:
    runs: list[list[re.Match[str]]] = []
    for match in matches:
        if not runs or not between.fullmatch(match.string, runs[-1][-1].end(), match.start()):
            runs.append([])
        runs[-1].append(match)
    return runs


def _with_brackets(kinds: str, start: int, end: int, groups: list[list[Node]]) -> Mention:
    """A mention that takes in the brackets around it."""
    opening = re.search(r"\(\n?\Z", kinds[max(start - 2, 0) : start])
    closing = re.match(r",?\n?\)", kinds[end : end + 3])
    if opening and closing:
        return Mention(start - len(opening[0]), end + len(closing[0]), groups)
    return Mention(start, end, groups)
