"""Where a list of nodes is written. The patterns are over the kinds of tokens: see `tokens.Kind`."""

import re
from collections.abc import Iterator, Sequence

from graphgauge.core.graph import Node

from .mentions import Mention, Taken, in_order
from .tokens import Kind, Tokens
from .vocabulary import VERBS

#: Such as "(weight 3)" after a node. A bracket that starts with "or" is an alternative.
ASIDE = r"(?:\(N?[w9][^()\n|]{0,12}+\)|\(N\))"
ENTRY = rf"N(?:{ASIDE})?+"
EMPTY = r"\(\n*+\)|0"

_ARROW = r"\n?+>\n?+"
_OTHER_LINKS = (r"-{1,2}+", r"(?:,?+&?+h)?+t", r"w??[,;]?+&?+h,?+h?+w?+t?+|[,;]&?+\n?+|&", "")
# One kind of link runs through a list, so "from 0 to 3, 0 -> 1 -> 3" is two.
_RUNS = [
    rf"{ENTRY}(?:{_ARROW}{ENTRY})++",
    *(rf"{ENTRY}(?:(?:{link}){ENTRY}(?!{_ARROW}N))++" for link in _OTHER_LINKS),
    ENTRY,
]
_RUN = f"(?:{'|'.join(_RUNS)})"
_COLUMN = rf"(?<![^\n])\*?+{ENTRY}[,.]?+(?:\n\*?+{ENTRY}[,.]?+(?![^\n]))++"
_LIST = re.compile(rf"{EMPTY}|\(\n*+{_RUN},?+\n*+\)|{_COLUMN}|{_RUN}")
# After a lead-in, a line for each node that also says why: "- Node 0, via the edge (0, 1)".
_GLOSSED = re.compile(r"(?:(?<=:\n)|(?<=:\n\n))\*N[-,]w[^\n]*+(?:\n\*N[-,]w[^\n]*+)++")
_GLOSSED_NODE = re.compile(r"\*N")
_ENTRY = re.compile(ENTRY)


def entries(tokens: Tokens, start: int, end: int) -> list[tuple[int, int]]:
    """Where each node of a list starts, and where it ends with its aside."""
    return [entry.span() for entry in _ENTRY.finditer(tokens.kinds, start, end)]


def node_lists(tokens: Tokens) -> Iterator[Mention]:
    for match in _LIST.finditer(tokens.kinds):
        start, end = match.span()
        found = entries(tokens, start, end)
        if len(found) > 2 and _last_node_starts_a_clause(tokens, start, end):
            found.pop()
            end = found[-1][1]
        if not _is_part_of_more(tokens.kinds, start, end, len(found)):
            yield Mention(start, end, [tokens.values[at] for at, _ in found])


def _last_node_starts_a_clause(tokens: Tokens, start: int, end: int) -> bool:
    """As in "they are 0, 2 and 3, and node 4 is not"."""
    verb_follows = end < len(tokens.words) and tokens.words[end] in VERBS
    verb_leads = start > 0 and (tokens.kinds[start - 1] == Kind.COLON or tokens.words[start - 1] in VERBS)
    return verb_follows and verb_leads and tokens.kinds.endswith((",&N", ";N"), start, end)


def _is_part_of_more(kinds: str, start: int, end: int, length: int) -> bool:
    """Whether this is a term of a sum, or the start of a bracketed list whose other entries are no nodes."""
    before = kinds[start - 1 : start]
    if Kind.OPERATOR in (before, kinds[end : end + 1]):
        return True
    return length > 1 and before == Kind.OPEN and kinds.startswith((",w", ",9", ",+"), end)


def node_sets(tokens: Tokens, asked: Sequence[Node]) -> list[Mention]:
    kinds = tokens.kinds
    taken = Taken(len(kinds))
    found = []
    for block in _GLOSSED.finditer(kinds):
        nodes = {tokens.values[line.end() - 1] for line in _GLOSSED_NODE.finditer(kinds, *block.span())}
        found.append(Mention(*block.span(), nodes))
        taken.take(*block.span())
    for start, end, listed, _ in node_lists(tokens):
        # "1-4" and "1 to 4" may be a range, and "1 -> 4" is an edge.
        if taken.is_free(start, start + 1) and not re.search("N[-t>]", kinds[start:end]):
            found.append(Mention(start, end, set(listed)))
    return in_order(found)
