"""Find where a list of pairs of nodes is written."""

from collections.abc import Iterator

from graphgauge.core.graph import Node

from .kinds import LINE_END, LINE_START, kind_pattern
from .lists import ASIDE, EMPTY_LIST
from .mentions import Mention
from .tokens import Tokens
from .vocabulary import word_set

Pair = tuple[Node, Node]

_NO_FURTHER_HOP = "(?! [DASH ARROW TO] NODE )"
#: One step from a node to the next, with no other after it: "0 -> 3", "0-3" or "0 to 3".
HOP = f"NODE (?: ARROW | DASH{{1,2}}+ | TO ) NODE {_NO_FURTHER_HOP}"
_PAIR = f"""
    (?:
          OPEN NODE (?: COMMA | ARROW | DASH{{1,2}}+ )?+ NODE (?: COMMA [NUMBER NODE] )?+ CLOSE   # (0, 3), (0, 3, 7)
        | {LINE_START} NODE NODE {LINE_END}                                         # a table's row
        | (?<! NODE [DASH ARROW TO] ) {HOP}
        | NODE (?: [COLON EQUALS] | WORD{{1,3}}+ TO?+ ) NODE {_NO_FURTHER_HOP}      # "0: 3", "0 with 3"
    )
    (?: {ASIDE} )?+
"""
# Lines such as "applicant 2: no job" do not end the list.
_UNPAIRED_LINES = "(?: BULLET?+ NODE COLON WORD{1,3}+ STOP?+ NEWLINE )*+"
_SEPARATOR = "(?: [COMMA SEMICOLON]?+ AND?+ THEN?+ | ARROW | STOP (?= NEWLINE ) )"
_PAIRS = f"{_PAIR} (?: {_SEPARATOR} NEWLINE?+ {_UNPAIRED_LINES} BULLET?+ {_PAIR} | ARROW {_PAIR} )*+"
_PAIR_LIST = kind_pattern(f"{EMPTY_LIST} | OPEN NEWLINE*+ {_PAIRS} COMMA?+ NEWLINE*+ CLOSE | BULLET?+ {_PAIRS}")
_ONE_PAIR = kind_pattern(_PAIR)
_NODE_AND_WORDS = kind_pattern("NODE WORD++")
_PAIRING_WORDS = word_set("with matched matches paired pairs gets takes assigned maps mapped")
_AUXILIARIES = word_set("is be can will should")


def find_pair_lists(tokens: Tokens) -> Iterator[Mention[list[Pair]]]:
    """Yield each list of pairs. It may have one pair, or none."""
    for match in _PAIR_LIST.finditer(tokens.kinds):
        start, end = match.span()
        spans = [pair.span() for pair in _ONE_PAIR.finditer(tokens.kinds, start, end)]
        if all(_is_a_pairing(tokens, *span) for span in spans):
            yield Mention(start, end, [_first_two_nodes(tokens, *span) for span in spans])


def _first_two_nodes(tokens: Tokens, start: int, end: int) -> Pair:
    """Return the pair that these tokens write. Any further node is a weight, or stands in an aside."""
    nodes = tokens.nodes_between(start, end)
    return nodes[0], nodes[1]


def _is_a_pairing(tokens: Tokens, start: int, end: int) -> bool:
    """Tell whether any words between two nodes pair them, as "is matched with" does and "is interested in" does not."""
    worded = _NODE_AND_WORDS.match(tokens.kinds, start, end)
    if not worded:
        return True
    words = set(tokens.words[start + 1 : worded.end()]) - _AUXILIARIES
    return bool(words) and words <= _PAIRING_WORDS
