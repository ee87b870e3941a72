"""Find where nodes are put in groups: nested lists, a line for each group, or a map from node to group."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from graphgauge.core.graph import Node

from .kinds import COMMA_OR_AND, NODE_OR_NUMBER, Kind, kind_pattern
from .lists import ASIDE
from .mentions import Mention, Occupancy, in_text_order
from .tokens import Tokens
from .vocabulary import COLOURS, concept_of, negates, word_set

Grouping = list[list[Node]]

# "0: red", "0 -> colour 1", "node 0 is red", and "0 red".
_MAP_ENTRY = kind_pattern(f"""
    NODE (?P<sign> [DASH COLON EQUALS ARROW]?+ )
    (?P<group> (?: WORD{{0,3}}+ TO )?+ WORD{{0,4}}+ [NODE NUMBER]?+ ) (?<= [WORD NODE NUMBER] )
    {ASIDE}?+ (?= [COMMA SEMICOLON AND CLOSE STOP NEWLINE] | $ )
""")
_BETWEEN_MAP_ENTRIES = kind_pattern("[COMMA SEMICOLON STOP]?+ AND?+ NEWLINE?+ BULLET?+ WORD?+")
_ASSIGNING_WORDS = word_set("is be can gets get has takes assigned given in to with the colour group component")
_DASHED_PAIR = Kind.NODE + Kind.DASH + Kind.NODE
_ARROWED_PAIR = Kind.NODE + Kind.ARROW + Kind.NODE

_MEMBERS = f"NODE (?: {COMMA_OR_AND}?+ NODE )*+"
_GROUP_LABEL = "(?: WORD{0,3}+ [NODE NUMBER]?+ (?: OPEN WORD CLOSE )?+ [COLON EQUALS] )"
_GROUP = kind_pattern(f"""
      {_GROUP_LABEL}?+ OPEN NEWLINE?+ (?P<bracketed> {_MEMBERS} ) COMMA?+ NEWLINE?+ CLOSE   # "[0, 2]", "red: [0, 2]"
    | (?= WORD ) {_GROUP_LABEL} (?P<bare> {_MEMBERS} ) (?= [STOP SEMICOLON NEWLINE] | $ )   # "colour 1: 0, 2."
""")
_BETWEEN_GROUPS = kind_pattern("[COMMA SEMICOLON STOP]?+ AND?+ NEWLINE?+ BULLET?+")
_OUTER_OPENING = kind_pattern(r"OPEN NEWLINE? \Z")
_OUTER_CLOSING = kind_pattern("COMMA? NEWLINE? CLOSE")


def find_groupings(tokens: Tokens) -> list[Mention[Grouping]]:
    """Return each grouping of nodes. Tokens that may be read both ways are a map, and not a list of groups."""
    occupancy = Occupancy(len(tokens.kinds))
    return in_text_order(occupancy.admit([*_maps(tokens), *_lists_of_groups(tokens)]))


def _maps(tokens: Tokens) -> Iterator[Mention[Grouping]]:
    """Yield each grouping that is written as a map from each node to the name of its group."""
    entries = (entry for entry in _MAP_ENTRY.finditer(tokens.kinds) if _name_of_group(tokens, entry))
    for run in _runs(entries, _BETWEEN_MAP_ENTRIES):
        if len(run) == 1 or _entries_are_edges(tokens, run):
            continue
        groups: dict[str, list[Node]] = defaultdict(list)
        for entry in run:
            groups[_name_of_group(tokens, entry)].append(tokens.nodes[entry.start()])
        yield _mention_with_brackets(tokens.kinds, run[0].start(), run[-1].end(), list(groups.values()))


def _entries_are_edges(tokens: Tokens, entries: list[re.Match[str]]) -> bool:
    """Tell whether what looks like a map is a list of edges. A map has each node once, and is not written "0-1"."""
    if not all(entry[0].startswith((_DASHED_PAIR, _ARROWED_PAIR)) for entry in entries):
        return False
    keys = {tokens.nodes[entry.start()] for entry in entries}
    return entries[0][0].startswith(_DASHED_PAIR) or len(keys) < len(entries)


def _name_of_group(tokens: Tokens, entry: re.Match[str]) -> str:
    """Return the name of the group that a map's entry puts its node in, or "" if it names none."""
    words = tokens.words[entry.start("group") : entry.end("group")]
    if not words or any(map(negates, words)):
        return ""
    # In "colour 1: 2", the 1 is the group's name.
    if entry.start() > 0 and concept_of(tokens.words[entry.start() - 1]) in ("colour", "group", "component"):
        return ""
    *leading, last = words
    # With no sign after the node, only the name tells "0 red" from "0 visited".
    if not (entry["sign"] or len(last) == 1 or last.isdecimal() or last in COLOURS):
        return ""
    adjectives = [word for word in leading if _ASSIGNING_WORDS.isdisjoint((word, concept_of(word)))]
    # "Dark red" is a name, and "neighbour 3" is none.
    most_adjectives = 0 if entry["group"][-1] in NODE_OR_NUMBER else 1
    return " ".join([*adjectives, last]) if len(adjectives) <= most_adjectives else ""


def _lists_of_groups(tokens: Tokens) -> Iterator[Mention[Grouping]]:
    """Yield each grouping that is written as one list of nodes after another."""
    for run in _runs(_GROUP.finditer(tokens.kinds), _BETWEEN_GROUPS):
        groups = [_members_of(tokens, group) for group in run]
        if not _groups_are_edges(groups):
            yield _mention_with_brackets(tokens.kinds, _start_of_groups(run), run[-1].end(), groups)


def _members_of(tokens: Tokens, group: re.Match[str]) -> list[Node]:
    """Return the nodes of a group, without any in its label."""
    start, end = group.span("bracketed" if group["bracketed"] else "bare")
    return tokens.nodes_between(start, end)


def _groups_are_edges(groups: Grouping) -> bool:
    """Tell whether the groups are all pairs, and some share a node."""
    if any(len(group) != 2 for group in groups):
        return False
    nodes = {node for pair in groups for node in pair}
    return len(nodes) < 2 * len(groups)


def _start_of_groups(run: list[re.Match[str]]) -> int:
    """Return where a run of groups starts. A label that only the first has is the subject of all, and is left out."""
    first = run[0]
    second_has_label = len(run) > 1 and not run[1][0].startswith(Kind.OPEN)
    if second_has_label or first["bare"]:
        return first.start()
    return first.start() + first[0].rindex(Kind.OPEN)


def _runs(matches: Iterable[re.Match[str]], separator: re.Pattern[str]) -> list[list[re.Match[str]]]:
    """Gather matches into runs, within which only the separator stands between one and the next."""
    runs: list[list[re.Match[str]]] = []
    for match in matches:
        if runs and separator.fullmatch(match.string, runs[-1][-1].end(), match.start()):
            runs[-1].append(match)
        else:
            runs.append([match])
    return runs


def _mention_with_brackets(kinds: str, start: int, end: int, groups: Grouping) -> Mention[Grouping]:
    """Return the mention of a grouping, widened to take in any brackets around it."""
    opening = _OUTER_OPENING.search(kinds, max(start - 2, 0), start)
    closing = _OUTER_CLOSING.match(kinds, end)
    if opening and closing:
        return Mention(opening.start(), closing.end(), groups)
    return Mention(start, end, groups)
