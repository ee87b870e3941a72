"""The parser of a list of edges with their weights.

A weight is told from a node by its place, so only forms in which that place is plain are read:

    (0, 1, 5)    (0, 1, weight=5)    (0, 1, {"weight": 5})    {"source": 0, "target": 1, "weight": 5}
    (0, 1): 5    ((0, 1), 5)         0-1: 5                   0 -> 1 (5)        0 to 1 with weight 5
    0 -5-> 1     0 1 5 on a line     0: 1 (5), 2 (3)

"0-1-5" is not read, since the weight may be its middle or its end. An edge without a weight is read as a pair, so
that the answer is wrong and not unread.
"""

from functools import partial

from graphgauge.core.graph import Node, Weight

from .lists import SEPARATORS, Pair, parse_node, parse_pairs
from .parsers import Match, in_brackets, longest, perhaps_in_brackets, series
from .tokens import ARROW, LONG_DASH, NEW_LINE, Tokens

#: Two ends, and the weight if one is given.
Edge = tuple[Node, Node, Weight] | Pair

_LINKS = frozenset({ARROW, "<->", "-", LONG_DASH, "to", "and"})
_SIGNS = frozenset({":", "="})
_WEIGHT_WORDS = frozenset({"weight", "w", "capacity", "cost", "length"})
_BEFORE_A_WEIGHT_WORD = frozenset({",", "with", "has", "of", "a"})
_AFTER_A_WEIGHT_WORD = _SIGNS | {"of", "is"}
_START_WORDS = frozenset({"u", "source", "from", "start"})
_END_WORDS = frozenset({"v", "target", "to", "end"})
_LINE_ENDS = (NEW_LINE, "")


def parse_weighted_edges(tokens: Tokens, at: int) -> Match[list[Edge]] | None:
    """Parse a list of edges, which may stand in brackets or under the heading of a table."""
    return perhaps_in_brackets(tokens, _after_heading(tokens, at), _parse_edges)


def _after_heading(tokens: Tokens, at: int) -> int:
    """Return the place after a line such as "from to weight" or "edge weight", or `at` if there is no such line."""
    words = [tokens.word(at + step) for step in range(4)]
    if words[0] == "edge" and words[1] in _WEIGHT_WORDS and words[2] == NEW_LINE:
        return at + 3
    if words[0] in _START_WORDS and words[1] in _END_WORDS and words[2] in _WEIGHT_WORDS and words[3] == NEW_LINE:
        return at + 4
    return at


def _parse_edges(tokens: Tokens, at: int) -> Match[list[Edge]] | None:
    """Parse edges one after another, or node by node, or as mere pairs."""
    return longest(tokens, at, partial(series, parse=_parse_edge, separators=SEPARATORS), _parse_lines, _parse_pairs)


def _parse_pairs(tokens: Tokens, at: int) -> Match[list[Edge]] | None:
    """Parse edges of which none has a weight. Each starts at `at`, so no pair of brackets round them all is taken."""
    is_in_brackets = _parse_pair_in_brackets(tokens, at) is not None
    match = parse_pairs(tokens, at) if is_in_brackets or parse_node(tokens, at) else None
    return Match(list(match.value), match.end) if match else None


def _parse_edge(tokens: Tokens, at: int) -> Match[Edge] | None:
    """Parse one edge in any of its forms."""
    if tokens.word(at) == "edge" and tokens.node(at) is None:
        at += 1
    in_own_brackets = partial(in_brackets, parse=_parse_inside_brackets)
    return longest(tokens, at, in_own_brackets, _parse_pair_and_weight, _parse_weight_on_arrow, _parse_row)


def _parse_inside_brackets(tokens: Tokens, at: int) -> Match[Edge] | None:
    """Parse what an edge's own brackets hold. Here a comma is enough to set the weight apart."""
    ends = longest(tokens, at, _parse_pair_in_brackets, _parse_ends, _parse_named_ends)
    if ends is None:
        return None
    after = tokens.skip(ends.end, {NEW_LINE})
    weight = _parse_tied_weight(tokens, after)
    if weight is None and tokens.text(after) == ",":
        weight = longest(tokens, tokens.skip(after + 1, {NEW_LINE}), _parse_number, _parse_tied_weight)
    return Match((*ends.value, weight.value), weight.end) if weight else None


def _parse_pair_and_weight(tokens: Tokens, at: int) -> Match[Edge] | None:
    """Parse "(0, 1)" or "0-1", with any weight that is tied to it or that ends its line."""
    pair = _parse_pair_in_brackets(tokens, at) or _parse_ends(tokens, at, _LINKS)
    if pair is None:
        return None
    weight = _parse_tied_weight(tokens, pair.end) or _parse_last_number_of_line(tokens, pair.end)
    return Match((*pair.value, weight.value), weight.end) if weight else Match(pair.value, pair.end)


def _parse_weight_on_arrow(tokens: Tokens, at: int) -> Match[Edge] | None:
    """Parse "0 -5-> 1" or "0 -(5)- 1"."""
    start = parse_node(tokens, at)
    if start is None or tokens.text(start.end) != "-":
        return None
    bracketed = in_brackets(tokens, start.end + 1, _parse_number)
    weight = bracketed or _parse_number(tokens, start.end + 1)
    if weight is None or tokens.text(weight.end) not in ((ARROW, "-") if bracketed else (ARROW,)):
        return None
    end = parse_node(tokens, weight.end + 1)
    return Match((start.value, end.value, weight.value), end.end) if end else None


def _parse_row(tokens: Tokens, at: int) -> Match[Edge] | None:
    """Parse "0 1 5" or "0, 1, 5" as a whole line."""
    if tokens.text(at - 1) not in _LINE_ENDS or (start := parse_node(tokens, at)) is None:
        return None
    end = parse_node(tokens, tokens.skip(start.end, {","}))
    weight = _parse_last_number_of_line(tokens, tokens.skip(end.end, {","})) if end else None
    return Match((start.value, end.value, weight.value), weight.end) if end and weight else None


def _parse_lines(tokens: Tokens, at: int) -> Match[list[Edge]] | None:
    """Parse lines such as "0: 1 (5), 2 (3)", each of which has the edges from one node."""
    lines = series(tokens, at, _parse_line, {NEW_LINE, ";"})
    return Match([edge for line in lines.value for edge in line], lines.end) if lines else None


def _parse_line(tokens: Tokens, at: int) -> Match[list[Edge]] | None:
    """Parse a node, a colon or an arrow, and its neighbours with their weights in brackets."""
    start = parse_node(tokens, at)
    if start is None or tokens.text(start.end) not in (":", ARROW):
        return None
    neighbors = series(tokens, start.end + 1, _parse_neighbor, {",", "and"})
    return Match([(start.value, *neighbor) for neighbor in neighbors.value], neighbors.end) if neighbors else None


def _parse_neighbor(tokens: Tokens, at: int) -> Match[tuple[Node, Weight]] | None:
    """Parse "1 (5)" or "1 (weight 5)"."""
    node = parse_node(tokens, at)
    weight = in_brackets(tokens, node.end, _parse_weight_alone) if node else None
    return Match((node.value, weight.value), weight.end) if node and weight else None


def _parse_pair_in_brackets(tokens: Tokens, at: int) -> Match[Pair] | None:
    """Parse "(0, 1)" or "(0 -> 1)"."""
    return in_brackets(tokens, at, _parse_ends)


def _parse_ends(tokens: Tokens, at: int, links: frozenset[str] = _LINKS | {","}) -> Match[Pair] | None:
    """Parse two nodes with one of these links between them."""
    start = parse_node(tokens, at)
    if start is None or tokens.word(start.end) not in links:
        return None
    end = parse_node(tokens, tokens.skip(start.end + 1, {NEW_LINE}))
    return Match((start.value, end.value), end.end) if end else None


def _parse_named_ends(tokens: Tokens, at: int) -> Match[Pair] | None:
    """Parse "source: 0, target: 1"."""
    start = _parse_named_node(tokens, at, _START_WORDS)
    end = _parse_named_node(tokens, tokens.skip(start.end, {",", NEW_LINE}), _END_WORDS) if start else None
    return Match((start.value, end.value), end.end) if start and end else None


def _parse_named_node(tokens: Tokens, at: int, keys: frozenset[str]) -> Match[Node] | None:
    """Parse one of these keys, a colon or an equals sign, and a node."""
    return parse_node(tokens, at + 2) if tokens.word(at) in keys and tokens.text(at + 1) in _SIGNS else None


def _parse_tied_weight(tokens: Tokens, at: int) -> Match[Weight] | None:
    """Parse a weight that a sign, a word or brackets tie to the edge before it: ": 5", "with weight 5" or "(5)"."""
    if tokens.text(at) in _SIGNS:
        return _parse_weight_alone(tokens, at + 1)
    return in_brackets(tokens, at, _parse_weight_alone) or _parse_named_weight(tokens, at)


def _parse_weight_alone(tokens: Tokens, at: int) -> Match[Weight] | None:
    """Parse "5" or "weight 5"."""
    return _parse_number(tokens, at) or _parse_named_weight(tokens, at)


def _parse_named_weight(tokens: Tokens, at: int) -> Match[Weight] | None:
    """Parse "weight 5", "w=5" or ", with a capacity of 5"."""
    at = tokens.skip(at, _BEFORE_A_WEIGHT_WORD)
    if tokens.word(at) not in _WEIGHT_WORDS:
        return None
    return _parse_number(tokens, tokens.skip(at + 1, _AFTER_A_WEIGHT_WORD))


def _parse_last_number_of_line(tokens: Tokens, at: int) -> Match[Weight] | None:
    """Parse a number that ends its line. It has no sign, since a dash there may be a link."""
    number = tokens.number(at)
    return Match(number, at + 1) if number is not None and tokens.text(at + 1) in _LINE_ENDS else None


def _parse_number(tokens: Tokens, at: int) -> Match[Weight] | None:
    """Parse a number, which may be negative."""
    is_negative = tokens.text(at) == "-"
    digits_at = at + 1 if is_negative else at
    number = tokens.number(digits_at)
    if number is None:
        return None
    return Match(-number if is_negative else number, digits_at + 1)
