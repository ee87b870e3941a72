"""Find where a list of edges is written with their weights."""

from collections.abc import Iterator
from itertools import pairwise

from graphgauge.verifiers.readers.values.numerals import value_of

from graphgauge.core.graph import Node, Weight

from .edges import find_edge_lists
from .kinds import BLANK_LINE, COMMA_OR_AND, LINE_END, LINE_START, Kind, kind_pattern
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

# A reply may go through the graph node by node, in sentences or under headings.
_NEIGHBOUR = f"NODE (?: OPEN (?: {_NAMED} )?+ {_WEIGHT} CLOSE | {_NAMED} {_WEIGHT} (?! [DASH ARROW OPERATOR OR] ) )"
_ONE_NEIGHBOUR = kind_pattern(_NEIGHBOUR)
_NODE_AND_NEIGHBOURS = kind_pattern(f"""
    NODE (?P<link> WORD{{1,4}}+ TO?+ COLON?+ | COLON )      # 0 is joined to
    {_NEIGHBOUR} (?: {COMMA_OR_AND} {_NEIGHBOUR} )*+        # 1 (weight 5), 3 (weight 2)
""")
_BEFORE_THE_NEXT_NODE = kind_pattern("""
    [STOP COMMA SEMICOLON NEWLINE BULLET AND]*+
    (?: WORD{0,3}+ (?P<heading> NODE ) COLON?+ [NEWLINE BULLET]*+ )?+       # From node 1:
""")
_WORDS_OF_A_LINK = word_set("is joined connected connects linked links adjacent points with has an edge edges")
_WORDS_OF_A_HEADING = word_set("from at for of edge edges")


def find_weighted_edge_lists(tokens: Tokens) -> list[Mention[list[Edge]]]:
    """Return each list of edges with weights, and each list without them that lies outside those.

    Two lists with no full stop or blank line between them are pieces of one whose form is not read here.
    """
    occupancy = Occupancy(len(tokens.kinds))
    found = occupancy.admit(find_lists_with_weights(tokens))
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


def find_lists_with_weights(tokens: Tokens) -> list[Mention[list[Edge]]]:
    """Return each list in which every edge has a weight. The lists of one node after another are joined."""
    occupancy = Occupancy(len(tokens.kinds))
    plain = occupancy.admit(_plain_lists(tokens))
    sentences = occupancy.admit(_nodes_with_neighbours(tokens))
    sentence_starts = {sentence.start for sentence in sentences}
    lists: list[Mention[list[Edge]]] = []
    for piece in in_text_order([*plain, *sentences]):
        if lists and _goes_on(tokens, lists[-1].end, piece, is_a_sentence=piece.start in sentence_starts):
            lists[-1].value.extend(piece.value)
            lists[-1] = lists[-1]._replace(end=piece.end)
        else:
            lists.append(piece)
    return lists


def _goes_on(tokens: Tokens, end: int, piece: Mention[list[Edge]], is_a_sentence: bool) -> bool:
    """Tell whether a piece gives the edges of the next node, right after a list that stops at `end`."""
    gap = _BEFORE_THE_NEXT_NODE.fullmatch(tokens.kinds, end, piece.start)
    if gap is None or not _words_between(tokens, end, piece.start) <= _WORDS_OF_A_HEADING:
        return False
    if not gap["heading"]:
        return is_a_sentence
    node = tokens.nodes[gap.start("heading")]
    return all(node in edge[:2] for edge in piece.value)


def _nodes_with_neighbours(tokens: Tokens) -> Iterator[Mention[list[Edge]]]:
    """Yield the edges of each statement like "0 is joined to 1 (weight 5), 3 (weight 2)"."""
    for match in _NODE_AND_NEIGHBOURS.finditer(tokens.kinds):
        if not _words_between(tokens, *match.span("link")) <= _WORDS_OF_A_LINK:
            continue
        neighbours = _ONE_NEIGHBOUR.finditer(tokens.kinds, match.end("link"), match.end())
        edges = [_edge_in(tokens, *neighbour.span(), source=match.start()) for neighbour in neighbours]
        if None not in edges:
            yield Mention(*match.span(), [edge for edge in edges if edge])


def _has_only_ends(tokens: Tokens, start: int, end: int, pairs: list[tuple[Node, Node]]) -> bool:
    """Tell whether a list of pairs has no further number, which would be a weight in a form that is not read here."""
    has_a_weighted_arrow = any(
        tokens.kinds[at] == Kind.ARROW and any(map(str.isdecimal, tokens.words[at])) for at in range(start, end)
    )
    return not has_a_weighted_arrow and len(values_between(tokens, start, end)) <= 2 * len(pairs)


def _plain_lists(tokens: Tokens) -> Iterator[Mention[list[Edge]]]:
    """Yield each list that writes both ends and the weight of every edge."""
    for match in _EDGE_LIST.finditer(tokens.kinds):
        edges = [_edge_in(tokens, *edge.span()) for edge in _ONE_EDGE.finditer(tokens.kinds, *match.span())]
        if None not in edges:
            yield Mention(*match.span(), [edge for edge in edges if edge])


def _edge_in(tokens: Tokens, start: int, end: int, source: int | None = None) -> Edge | None:
    """Return the edge that these tokens write. None if their words, or their last value, are not of a weight.

    `source` is the index of the edge's first node, where that stands before these tokens.
    """
    words = _words_between(tokens, start, end)
    values = values_between(tokens, start, end)
    u, v, last = values if source is None else [source, *values]
    weight = tokens.numbers.get(last)
    if weight is None and tokens.words[last].isdecimal():
        weight = value_of(tokens.words[last])
    if weight is None or not words <= _WORDS_OF_A_WEIGHT:
        return None
    return tokens.nodes[u], tokens.nodes[v], weight


def _words_between(tokens: Tokens, start: int, end: int) -> set[str]:
    """Return the plain words from `start` up to `end`."""
    return {tokens.words[at] for at in range(start, end) if tokens.kinds[at] == Kind.WORD}


def values_between(tokens: Tokens, start: int, end: int) -> list[int]:
    """Return the indexes of the nodes and numbers from `start` up to `end`."""
    return [at for at in range(start, end) if tokens.kinds[at] in (Kind.NODE, Kind.NUMBER)]
