"""The parsers of a node, a set of nodes, a route, and a list of pairs."""

from itertools import pairwise

from graphgauge.core.answers import Route
from graphgauge.core.graph import Node

from .parsers import BRACKETS, Match, in_brackets, longest, perhaps_in_brackets, series
from .tokens import ARROW, LONG_DASH, NEW_LINE, Tokens
from .vocabulary import NODE_WORDS

Pair = tuple[Node, Node]

#: These may stand between the entries of any list. Entries may also follow each other with only a space.
SEPARATORS = frozenset({",", ";", "and", "&", NEW_LINE})
# One kind of link runs through a route, so "0 -> 1, 2 -> 3" is two edges and not four steps.
_ROUTE_LINKS = (frozenset({ARROW, NEW_LINE}), frozenset({"-", LONG_DASH}), frozenset({",", "and", "then", "to"}))
_PAIR_LINKS = frozenset({ARROW, "<->", "-", LONG_DASH, ":", "=", "and", "&", "with", "to"})
_PAIR_LINKS_IN_BRACKETS = _PAIR_LINKS | {",", NEW_LINE}


def parse_node(tokens: Tokens, at: int) -> Match[Node] | None:
    """Parse a node's name, perhaps after the word "node"."""
    if tokens.word(at) in NODE_WORDS and (node := tokens.node(at + 1)) is not None:
        return Match(node, at + 2)
    node = tokens.node(at)
    return None if node is None else Match(node, at + 1)


def parse_single_node(tokens: Tokens, at: int) -> Match[Node] | None:
    """Parse one node as a whole answer, which may stand in brackets."""
    return in_brackets(tokens, at, parse_node) or parse_node(tokens, at)


def parse_nodes(tokens: Tokens, at: int) -> Match[list[Node]] | None:
    """Parse one node or more, with commas, "and" or the like between them, and no brackets."""
    return series(tokens, at, parse_node, SEPARATORS)


def parse_node_set(tokens: Tokens, at: int) -> Match[set[Node]] | None:
    """Parse nodes in any order. Dashes and arrows are no part of a set: "1-4" may be a range."""
    match = perhaps_in_brackets(tokens, at, parse_nodes)
    return Match(set(match.value), match.end) if match else None


def parse_route(tokens: Tokens, at: int) -> Match[Route] | None:
    """Parse nodes in order, or edges of which each starts where the last one ended."""
    match = longest(tokens, at, _parse_nodes_in_order, _parse_chained_edges)
    return Match(Route(match.value), match.end) if match else None


def parse_pairs(tokens: Tokens, at: int) -> Match[list[Pair]] | None:
    """Parse a list of pairs of nodes, each written as "(0, 3)", "0-3", "0: 3" or the like."""
    return perhaps_in_brackets(tokens, at, _parse_series_of_pairs)


def _parse_nodes_in_order(tokens: Tokens, at: int) -> Match[list[Node]] | None:
    """Parse a route that is written as its nodes, bare or in brackets."""
    return perhaps_in_brackets(tokens, at, _parse_linked_nodes)


def _parse_linked_nodes(tokens: Tokens, at: int) -> Match[list[Node]] | None:
    """Parse nodes for as long as the kind of link that follows the first one joins them."""
    first = parse_node(tokens, at)
    if first is None:
        return None
    first_link = tokens.word(tokens.skip(first.end, {",", NEW_LINE}))
    links = next((links for links in _ROUTE_LINKS if first_link in links), SEPARATORS)
    match = series(tokens, at, parse_node, links)
    if match is None or _has_a_second_list(tokens.part(at, match.end)):
        return None
    return match


def _has_a_second_list(tokens: Tokens) -> bool:
    """Tell whether "and" has a list after it, as in "0, 1, 3 and 0, 2, 3", and not only a last node."""
    if "and" not in tokens.texts or "and" in tokens.names.exact:
        return False
    return "," in tokens.texts[tokens.texts.index("and") :]


def _parse_chained_edges(tokens: Tokens, at: int) -> Match[list[Node]] | None:
    """Parse a route that is written as its edges, such as "(0, 1), (1, 3)", into its nodes."""
    match = parse_pairs(tokens, at)
    if match is None or not match.value:
        return None
    edges = match.value
    if any(end != next_start for (_, end), (next_start, _) in pairwise(edges)):
        return None
    start, _ = edges[0]
    return Match([start, *(end for _, end in edges)], match.end)


def _parse_series_of_pairs(tokens: Tokens, at: int) -> Match[list[Pair]] | None:
    """Parse pairs that are all in brackets of their own, or all bare."""
    if tokens.text(at) in BRACKETS:
        return series(tokens, at, _parse_pair_in_brackets, SEPARATORS | {ARROW})
    return series(tokens, at, _parse_bare_pair, SEPARATORS)


def _parse_pair_in_brackets(tokens: Tokens, at: int) -> Match[Pair] | None:
    """Parse two nodes in brackets, where a comma may link them too."""
    return in_brackets(tokens, at, lambda tokens, at: _parse_two_nodes(tokens, at, _PAIR_LINKS_IN_BRACKETS))


def _parse_bare_pair(tokens: Tokens, at: int) -> Match[Pair] | None:
    """Parse two nodes with a link between them, or alone on their line."""
    match = _parse_two_nodes(tokens, at, _PAIR_LINKS)
    if match is None:
        return None
    has_a_link = match.end > at + 2
    ends_its_line = tokens.text(match.end) in (NEW_LINE, "")
    return match if has_a_link or ends_its_line else None


def _parse_two_nodes(tokens: Tokens, at: int, links: frozenset[str]) -> Match[Pair] | None:
    """Parse two nodes, with one of these links or nothing between them."""
    first = parse_node(tokens, at)
    if first is None:
        return None
    # There is one link at most, so the dash of "(1, -2)" is a minus sign.
    at = first.end + 1 if tokens.word(first.end) in links else first.end
    if NEW_LINE in links:
        at = tokens.skip(at, {NEW_LINE})
    second = parse_node(tokens, at)
    return Match((first.value, second.value), second.end) if second else None
