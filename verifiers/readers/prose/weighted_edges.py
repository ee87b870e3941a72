"""Find where a list of edges is written with their weights."""

from collections.abc import Iterator
from itertools import pairwise

from graphgauge.verifiers.readers.values.numerals import value_of

from graphgauge.core.graph import Node, Weight

from .edges import find_edge_lists
from .kinds import BLANK_LINE, LINE_END, LINE_START, Kind, kind_pattern
from .mentions import Mention, Occupancy, in_text_order
from .tokens import Tokens
from .vocabulary import word_set

#: Two ends, and the weight if one is given.
Edge = tuple[Node, Node, Weight] | tuple[Node, Node]

# Where nodes are numbered, a whole number has the kind of a node.
_WEIGHT = "[NUMBER NODE]"
_ENDS = """
    (?: OPEN NODE [COMMA ARROW DASH] NODE CLOSE | (?<! NODE [DASH ARROW TO] ) NODE (?: ARROW | DASH{1,2}+ | TO ) NODE )
"""
_NAMED = "WORD{1,4}+ [COLON EQUALS]?+"
_EDGE = f"""
    (?:
          OPEN NODE COMMA NODE COMMA (?: {_NAMED} )?+ {_WEIGHT} CLOSE           # (0, 3, 7), (0, 3, weight=7)
        | {_ENDS} [COLON EQUALS] (?: {_NAMED} )?+ {_WEIGHT} (?! [DASH ARROW OPERATOR OR] )    # 0-3: 7
        | {_ENDS} COMMA?+ {_NAMED} {_WEIGHT} (?! [DASH ARROW OPERATOR OR] )     # 0-3 with weight 7
        | {_ENDS} OPEN (?: {_NAMED} )?+ {_WEIGHT} CLOSE                         # 0-3 (7)
        | {LINE_START} NODE NODE {_WEIGHT} {LINE_END}                           # a table's row
    )
"""
_EDGES = f"{_EDGE} (?: (?: [COMMA SEMICOLON]?+ AND?+ | STOP (?= NEWLINE ) ) NEWLINE*+ BULLET?+ {_EDGE} )*+"
_EDGE_LIST = kind_pattern(f"OPEN NEWLINE*+ {_EDGES} COMMA?+ NEWLINE*+ CLOSE | BULLET?+ {_EDGES}")
_ONE_EDGE = kind_pattern(_EDGE)
_WORDS_OF_A_WEIGHT = word_set("weight w capacity cost length with has a of is")


def find_weighted_edge_lists(tokens: Tokens) -> list[Mention[list[Edge]]]:
    """Return each list of edges with weights, and each list without them that lies outside those.

    Two lists with no full stop or blank line between them are pieces of one whose form is not read here.
    """
    occupancy = Occupancy(len(tokens.kinds))
    found = occupancy.admit(_lists_with_weights(tokens))
    whole = {mention.start for mention in found}
    for pairs in find_edge_lists(tokens):
        if occupancy.is_free(pairs.start, pairs.end):
            found.append(Mention(pairs.start, pairs.end, list(pairs.value)))
            if _has_only_ends(tokens, pairs.start, pairs.end, pairs.value):
                whole.add(pairs.start)
    found = in_text_order(found)
    for one, following in pairwise(found):
        between = tokens.kinds[one.end : following.start]
        if Kind.STOP not in between and BLANK_LINE not in between and one.value != following.value:
            whole -= {one.start, following.start}
    return [mention for mention in found if mention.start in whole]


def _has_only_ends(tokens: Tokens, start: int, end: int, pairs: list[tuple[Node, Node]]) -> bool:
    """Tell whether a list of pairs has no further number, which would be a weight in a form that is not read here."""
    has_a_weighted_arrow = any(
        tokens.kinds[at] == Kind.ARROW and any(map(str.isdecimal, tokens.words[at])) for at in range(start, end)
    )
    return not has_a_weighted_arrow and len(_values_between(tokens, start, end)) <= 2 * len(pairs)


def _lists_with_weights(tokens: Tokens) -> Iterator[Mention[list[Edge]]]:
    """Yield each list in which every edge has a weight."""
    for match in _EDGE_LIST.finditer(tokens.kinds):
        edges = [_edge_in(tokens, *edge.span()) for edge in _ONE_EDGE.finditer(tokens.kinds, *match.span())]
        if None not in edges:
            yield Mention(*match.span(), [edge for edge in edges if edge])


def _edge_in(tokens: Tokens, start: int, end: int) -> Edge | None:
    """Return the edge that these tokens write. None if their words, or their last value, are not of a weight."""
    words = {tokens.words[at] for at in range(start, end) if tokens.kinds[at] == Kind.WORD}
    u, v, last = _values_between(tokens, start, end)
    weight = tokens.numbers.get(last)
    if weight is None and tokens.words[last].isdecimal():
        weight = value_of(tokens.words[last])
    if weight is None or not words <= _WORDS_OF_A_WEIGHT:
        return None
    return tokens.nodes[u], tokens.nodes[v], weight


def _values_between(tokens: Tokens, start: int, end: int) -> list[int]:
    """Return the indexes of the nodes and numbers from `start` up to `end`."""
    return [at for at in range(start, end) if tokens.kinds[at] in (Kind.NODE, Kind.NUMBER)]
