"""Where a path or an order is written. The patterns are over the kinds of tokens: see `tokens.Kind`."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from graphgauge.core.answers import Route
from graphgauge.core.graph import Node

from .lists import ENTRY, entries, node_lists
from .mentions import Mention, Taken, in_order
from .pairs import HOP, pair_lists
from .tokens import Kind, Tokens
from .vocabulary import VERBS

# A list's line that gives one hop or one visit, and then only says more about it.
_HOP_LINES = re.compile(rf"(?<![^\n])(?:\*?+(?:h,?+)?+w{{0,3}}+{HOP}[^\n]{{0,16}}+(?:\n++|$)){{2,}}+")
_VISIT_LINES = re.compile(rf"(?<![^\n])(?:\*(?:[hw],|h)?+h?+w{{0,2}}+t?+{ENTRY}w?+\.?+(?:\n++|$)){{2,}}+")
_HOP_LINE = re.compile(rf"({HOP})[^\n]*+")


def sequences(tokens: Tokens, asked: Sequence[Node]) -> list[Mention]:
    """Nodes in a row or in a list's lines, or edges of which each starts where the last one ended."""
    kinds = tokens.kinds
    taken = Taken(len(kinds))
    found = []
    for mention in _in_lines(tokens, asked):
        if taken.is_free(mention.start, mention.end):
            taken.take(mention.start, mention.end)
            found.append(mention)
    for start, end, hops, _ in pair_lists(tokens, asked):
        if not (taken.is_free(start, end) and _is_a_list_of_edges(kinds, start, end, len(hops))):
            continue
        if route := _chained(hops):
            found.append(Mention(start, end, route, in_lines=Kind.NEWLINE in kinds[start:end]))
        if route or "(N," in kinds[start:end]:
            taken.take(start, end)
    for listed in node_lists(tokens):
        if _is_via(tokens, listed, asked):
            found.append(listed._replace(value=Route([asked[0], *listed.value, asked[1]])))
        elif taken.is_free(listed.start, listed.start + 1) and not _is_a_lone_node(kinds, listed, asked):
            found += _tied_routes(tokens, listed)
    return in_order(found)


def _chained(hops: Sequence[Sequence[Node]]) -> Route | None:
    if any(hop[1] != following[0] for hop, following in pairwise(hops)):
        return None
    return Route([hops[0][0], *(hop[1] for hop in hops)]) if hops else None


def _in_lines(tokens: Tokens, asked: Sequence[Node]) -> Iterator[Mention]:
    kinds = tokens.kinds
    for block in _HOP_LINES.finditer(kinds):
        route = _chained([tokens.nodes(*line.span(1)) for line in _HOP_LINE.finditer(kinds, *block.span())])
        if route and (len(asked) < 2 or (route[0], route[-1]) == tuple(asked)):
            yield _of_block(block, route)
    for block in _VISIT_LINES.finditer(kinds):
        yield _of_block(block, Route(tokens.values[at] for at, _ in entries(tokens, *block.span())))


def _of_block(block: re.Match[str], route: Route) -> Mention:
    """The full stop of the last line is left outside, where it ends the sentence."""
    return Mention(block.start(), block.start() + len(block[0].rstrip(".\n")), route, in_lines=True)


def _is_a_list_of_edges(kinds: str, start: int, end: int, length: int) -> bool:
    several = length > 1 or kinds.startswith("((", start)
    inside_a_route = kinds[max(start - 2, 0) : start] in ("N>", "N-", "N,")
    return several and not inside_a_route and "N:" not in kinds[start:end]


def _is_via(tokens: Tokens, listed: Mention, asked: Sequence[Node]) -> bool:
    """As in "the path goes through 1 and 3", which leaves out the ends that the question names."""
    if len(asked) != 2 or listed.start < 2 or set(asked) & set(listed.value):
        return False
    return tokens.words[listed.start - 1] in ("via", "through") and tokens.words[listed.start - 2] in VERBS


def _is_a_lone_node(kinds: str, listed: Mention, asked: Sequence[Node]) -> bool:
    """One node is a sequence only in brackets, as the whole text, or where the question starts and ends at it."""
    if len(listed.value) != 1 or kinds[listed.start] != Kind.NODE or set(asked) == set(listed.value):
        return False
    return listed.start > 2 or len(kinds) > 6 or len(kinds.strip(".\n")) > 1


def _tied_routes(tokens: Tokens, listed: Mention) -> list[Mention]:
    """Cut a list where it starts over after an "and" or a semicolon: "0, 1, 3 and 0, 2, 3" is two routes."""
    places = entries(tokens, listed.start, listed.end)
    parts = [places[:1]]
    for before, entry in pairwise(places):
        if re.search("[&;]", tokens.kinds[before[1] : entry[0]]):
            parts.append([])
        parts[-1].append(entry)
    routes = [Route(tokens.values[at] for at, _ in part) for part in parts]
    if len(routes) > 1 and all(_are_rivals(*two) for two in pairwise(routes)):
        return [Mention(part[0][0], part[-1][1], route) for part, route in zip(parts, routes, strict=True)]
    return [listed._replace(value=Route(listed.value))]


def _are_rivals(one: Route, other: Route) -> bool:
    return min(len(one), len(other)) > 1 and (one[0] == other[0] or set(one) == set(other))
