"""The grammars of a node, a set of nodes, a route, and a list of pairs."""

from itertools import pairwise

from graphgauge.core.answers import Route

from .tokens import ARROW, BRACKETS, LONG_DASH, NEW_LINE, Match, Parser, Tokens, in_brackets, longest, series
from .vocabulary import NODE_WORDS

#: These may stand between the entries of any list. Entries may also follow each other with only a space.
COMMAS = frozenset({",", ";", "and", "&", NEW_LINE})
# One kind of link runs through a route, so "0 -> 1, 2 -> 3" is two edges and not four steps.
_ROUTE_LINKS = (frozenset({ARROW, NEW_LINE}), frozenset({"-", LONG_DASH}), frozenset({",", "and", "then", "to"}))
_PAIR_LINKS = frozenset({ARROW, "<->", "-", LONG_DASH, ":", "=", "and", "&", "with", "to"})


def node(tokens: Tokens, at: int) -> Match | None:
    """Parse a name, perhaps after the word "node"."""
    if tokens.word(at) in NODE_WORDS and (found := tokens.node(at + 1)) is not None:
        return Match(found, at + 2)
    found = tokens.node(at)
    return None if found is None else Match(found, at + 1)


def one_node(tokens: Tokens, at: int) -> Match | None:
    return in_brackets(tokens, at, node) or node(tokens, at)


def perhaps_in_brackets(tokens: Tokens, at: int, parse: Parser) -> Match | None:
    """Parse a list that stands bare, in brackets, or in two pairs of them. Empty brackets are the empty list."""
    closing = BRACKETS.get(tokens.text(at))
    if closing is None:
        return parse(tokens, at)
    if tokens.text(inside := tokens.skip(at + 1, {NEW_LINE})) == closing:
        return Match([], inside + 1)

    def once(tokens: Tokens, at: int) -> Match | None:
        return in_brackets(tokens, at, parse)

    return in_brackets(tokens, at, once) or longest(tokens, at, once, parse)


def nodes_with_commas(tokens: Tokens, at: int) -> Match | None:
    return series(tokens, at, node, COMMAS)


def node_set(tokens: Tokens, at: int) -> Match | None:
    """Parse nodes in any order. Dashes and arrows are no part of a set: "1-4" may be a range."""
    match = perhaps_in_brackets(tokens, at, nodes_with_commas)
    return match and Match(set(match.value), match.end)


def route(tokens: Tokens, at: int) -> Match | None:
    """Parse nodes in order, or edges of which each starts where the last one ended."""
    match = longest(tokens, at, _nodes_in_order, _chained_edges)
    return match and Match(Route(match.value), match.end)


def _nodes_in_order(tokens: Tokens, at: int) -> Match | None:
    def linked(tokens: Tokens, at: int) -> Match | None:
        first = node(tokens, at)
        if first is None:
            return None
        link = tokens.word(tokens.skip(first.end, {",", NEW_LINE}))
        match = series(tokens, at, node, next((links for links in _ROUTE_LINKS if link in links), COMMAS))
        return match if match and not _has_a_second_list(tokens.part(at, match.end)) else None

    return perhaps_in_brackets(tokens, at, linked)


def _has_a_second_list(tokens: Tokens) -> bool:
    """Tell whether "and" has a list after it, as in "0, 1, 3 and 0, 2, 3", and not only a last node."""
    if "and" not in tokens.texts or "and" in tokens.names.exact:
        return False
    return "," in tokens.texts[tokens.texts.index("and") :]


def _chained_edges(tokens: Tokens, at: int) -> Match | None:
    edges = pairs(tokens, at)
    if not edges or not edges.value or any(a[1] != b[0] for a, b in pairwise(edges.value)):
        return None
    return Match([edges.value[0][0], *(end for _, end in edges.value)], edges.end)


def pairs(tokens: Tokens, at: int) -> Match | None:
    """Parse pairs such as "(0, 3)", "0-3" or "0: 3"."""
    return perhaps_in_brackets(tokens, at, _pairs_with_commas)


def _pairs_with_commas(tokens: Tokens, at: int) -> Match | None:
    if tokens.text(at) in BRACKETS:
        return series(tokens, at, _pair_in_brackets, COMMAS | {ARROW})
    return series(tokens, at, _bare_pair, COMMAS)


def _pair_in_brackets(tokens: Tokens, at: int) -> Match | None:
    return in_brackets(tokens, at, lambda tokens, at: _two_nodes(tokens, at, _PAIR_LINKS | {",", NEW_LINE}))


def _bare_pair(tokens: Tokens, at: int) -> Match | None:
    """Parse two nodes with a link between them, or alone on their line."""
    match = _two_nodes(tokens, at, _PAIR_LINKS)
    if match and match.end == at + 2 and tokens.text(match.end) not in (NEW_LINE, ""):
        return None
    return match


def _two_nodes(tokens: Tokens, at: int, links: frozenset[str]) -> Match | None:
    first = node(tokens, at)
    if first is None:
        return None
    # There is one link at most, so the dash of "(1, -2)" is a minus sign.
    after_the_link = first.end + 1 if tokens.word(first.end) in links else first.end
    second = node(tokens, tokens.skip(after_the_link, {NEW_LINE} & links))
    return second and Match((first.value, second.value), second.end)
