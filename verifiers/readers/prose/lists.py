"""Find where a node, or a list or set of nodes, is written."""

from collections.abc import Iterator

from graphgauge.core.graph import Node

from .kinds import LINE_END, LINE_START, Kind, kind_pattern
from .mentions import Mention, Occupancy, in_text_order
from .tokens import Tokens
from .vocabulary import VERBS

#: A remark in brackets after a node, such as "(weight 3)". One with an "or" is an alternative, and no aside.
ASIDE = "(?: OPEN NODE? [WORD NUMBER] [^OPEN CLOSE NEWLINE OR]{0,12}+ CLOSE | OPEN NODE CLOSE )"
#: One node of a list, with its aside.
ENTRY = f"NODE (?: {ASIDE} )?+"
EMPTY_LIST = "OPEN NEWLINE*+ CLOSE | EMPTY_SET"

_ARROW = "NEWLINE?+ ARROW NEWLINE?+"
_OTHER_SEPARATORS = (
    "DASH{1,2}+",
    "(?: COMMA?+ AND?+ THEN )?+ TO",  # 0 to 1, and then finally to 2
    """
      WORD?? [COMMA SEMICOLON]?+ AND?+ THEN COMMA?+ THEN?+ WORD?+ TO?+     # 0 first, and then back to 1
    | [COMMA SEMICOLON] AND?+ NEWLINE?+
    | AND
    """,
    "",  # only spaces
)
# One sort of separator runs through a list, so "from 0 to 3, 0 -> 1 -> 3" is two lists.
_ROWS = [
    f"{ENTRY} (?: {_ARROW} {ENTRY} )++",
    *(f"{ENTRY} (?: (?: {separator} ) {ENTRY} (?! {_ARROW} NODE ) )++" for separator in _OTHER_SEPARATORS),
    ENTRY,
]
_ROW = f"(?: {' | '.join(_ROWS)} )"
_ENTRY_AS_LINE = f"BULLET?+ {ENTRY} [COMMA STOP]?+"
_COLUMN = f"{LINE_START} {_ENTRY_AS_LINE} (?: NEWLINE {_ENTRY_AS_LINE} {LINE_END} )++"
_LIST = kind_pattern(f"{EMPTY_LIST} | OPEN NEWLINE*+ {_ROW} COMMA?+ NEWLINE*+ CLOSE | {_COLUMN} | {_ROW}")

# "- Node 0, via the edge (0, 1)"
_LINE_WITH_REASON = "BULLET NODE [DASH COMMA] WORD [^NEWLINE]*+"
_LINES_WITH_REASONS = kind_pattern(f"""
    (?: (?<= COLON NEWLINE ) | (?<= COLON NEWLINE NEWLINE ) )     # after a lead-in
    {_LINE_WITH_REASON} (?: NEWLINE {_LINE_WITH_REASON} )++
""")
_BULLETED_NODE = kind_pattern("BULLET (?P<node> NODE )")
_ENTRY = kind_pattern(ENTRY)
_SINGLE_NODE = kind_pattern("OPEN NODE CLOSE | NODE")
# "1-4" and "1 to 4" may be a range, and "1 -> 4" is an edge.
_RANGE_OR_EDGE = kind_pattern("NODE [DASH TO ARROW]")
_NODE_SET_APART = (Kind.COMMA + Kind.AND + Kind.NODE, Kind.SEMICOLON + Kind.NODE)
_ENTRY_THAT_IS_NO_NODE = (Kind.COMMA + Kind.WORD, Kind.COMMA + Kind.NUMBER, Kind.COMMA + Kind.OPERATOR)


def find_single_nodes(tokens: Tokens) -> Iterator[Mention[Node]]:
    """Yield each node, with any brackets around it."""
    for match in _SINGLE_NODE.finditer(tokens.kinds):
        start, end = match.span()
        yield Mention(start, end, tokens.nodes_between(start, end)[0])


def find_node_sets(tokens: Tokens) -> list[Mention[set[Node]]]:
    """Return each set of nodes: a list, or a line for each node that also says why it belongs."""
    kinds = tokens.kinds
    occupancy = Occupancy(len(kinds))
    mentions = []
    for block in _LINES_WITH_REASONS.finditer(kinds):
        start, end = block.span()
        nodes = {tokens.nodes[line.start("node")] for line in _BULLETED_NODE.finditer(kinds, start, end)}
        mentions.append(Mention(start, end, nodes))
        occupancy.occupy(start, end)
    for listed in find_node_lists(tokens):
        is_free = occupancy.is_free(listed.start, listed.start + 1)
        if is_free and not _RANGE_OR_EDGE.search(kinds, listed.start, listed.end):
            mentions.append(Mention(listed.start, listed.end, set(listed.value)))
    return in_text_order(mentions)


def find_node_lists(tokens: Tokens) -> Iterator[Mention[list[Node]]]:
    """Yield each list of nodes, in a row or a column. It may have one node, or none."""
    for match in _LIST.finditer(tokens.kinds):
        start, end = match.span()
        entries = find_entries(tokens, start, end)
        if len(entries) > 2 and _last_node_starts_a_clause(tokens, start, end):
            entries.pop()
            end = entries[-1].stop
        if not _is_part_of_something_else(tokens.kinds, start, end, len(entries)):
            yield Mention(start, end, [tokens.nodes[entry.start] for entry in entries])


def find_entries(tokens: Tokens, start: int, end: int) -> list[range]:
    """Return the tokens of each entry of a list: its node, and then any aside."""
    return [range(entry.start(), entry.end()) for entry in _ENTRY.finditer(tokens.kinds, start, end)]


def _last_node_starts_a_clause(tokens: Tokens, start: int, end: int) -> bool:
    """Tell whether a list's last node is really the next subject: "they are 0, 2 and 3, and node 4 is not"."""
    verb_follows = end < len(tokens.words) and tokens.words[end] in VERBS
    verb_precedes = start > 0 and (tokens.kinds[start - 1] == Kind.COLON or tokens.words[start - 1] in VERBS)
    return verb_follows and verb_precedes and tokens.kinds.endswith(_NODE_SET_APART, start, end)


def _is_part_of_something_else(kinds: str, start: int, end: int, entry_count: int) -> bool:
    """Tell whether a list is a term of a sum, or the start of a bracketed list whose other entries are no nodes."""
    before = kinds[start - 1 : start]
    after = kinds[end : end + 1]
    if Kind.OPERATOR in (before, after):
        return True
    return entry_count > 1 and before == Kind.OPEN and kinds.startswith(_ENTRY_THAT_IS_NO_NODE, end)
