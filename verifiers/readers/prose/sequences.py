"""Find where a path or an order of nodes is written."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from graphgauge.core.answers import Route
from graphgauge.core.graph import Node

from .kinds import LINE_START, STOPS_AND_NEWLINES, Kind, kind_pattern
from .lists import ENTRY, find_entries, find_node_lists
from .mentions import Mention, Occupancy, in_text_order
from .pairs import HOP, Pair, find_pair_lists
from .tokens import Tokens
from .vocabulary import VERBS

# Lines that each give one hop, and then only say more about it: "- Then take 0 -> 1, of weight 2".
_HOP_LINES = kind_pattern(f"""
    {LINE_START}
    (?: BULLET?+ (?: THEN COMMA?+ )?+ WORD{{0,3}}+ {HOP} [^NEWLINE]{{0,16}}+ (?: NEWLINE++ | $ ) ){{2,}}+
""")
_HOP_LINE = kind_pattern(f"(?P<hop> {HOP} ) [^NEWLINE]*+")
# Lines that each give one visit: "2. Next, go back to node 1 again."
_VISIT_LINES = kind_pattern(f"""
    {LINE_START}
    (?:
        BULLET (?: [THEN WORD] COMMA | THEN )?+ THEN?+ WORD{{0,2}}+ TO?+ {ENTRY} WORD?+ STOP?+
        (?: NEWLINE++ | $ )
    ){{2,}}+
""")
_AND_OR_SEMICOLON = kind_pattern("[AND SEMICOLON]")
_START_OF_BRACKETED_PAIR = Kind.OPEN + Kind.NODE + Kind.COMMA
_NODE_AND_SEPARATOR = (Kind.NODE + Kind.ARROW, Kind.NODE + Kind.DASH, Kind.NODE + Kind.COMMA)
# A text that is one node and nothing more may have so many line breaks and stops around it.
_MOST_TOKENS_BEFORE_LONE_NODE = 2
_MOST_TOKENS_WITH_LONE_NODE = 6


def find_sequences(tokens: Tokens, asked_nodes: Sequence[Node]) -> list[Mention[Route]]:
    """Return each sequence: nodes in a row or on a list's lines, or edges that each start where the last one ended."""
    kinds = tokens.kinds
    occupancy = Occupancy(len(kinds))
    mentions = occupancy.admit(_routes_in_lines(tokens, asked_nodes))
    mentions += _routes_of_edges(tokens, occupancy)
    for listed in find_node_lists(tokens):
        if _omits_both_ends(tokens, listed, asked_nodes):
            source, target = asked_nodes
            mentions.append(Mention(listed.start, listed.end, Route([source, *listed.value, target])))
        elif occupancy.is_free(listed.start, listed.start + 1) and not _is_a_stray_node(kinds, listed, asked_nodes):
            mentions += _split_tied_routes(tokens, listed)
    return in_text_order(mentions)


def _routes_in_lines(tokens: Tokens, asked_nodes: Sequence[Node]) -> Iterator[Mention[Route]]:
    """Yield each route that is written with a line for each hop, or for each visit."""
    for block in _HOP_LINES.finditer(tokens.kinds):
        lines = _HOP_LINE.finditer(tokens.kinds, *block.span())
        hops = [(tokens.nodes[line.start("hop")], tokens.nodes[line.end("hop") - 1]) for line in lines]
        route = _chain(hops)
        if route and (len(asked_nodes) < 2 or (route[0], route[-1]) == tuple(asked_nodes)):
            yield _mention_of_lines(block, route)
    for block in _VISIT_LINES.finditer(tokens.kinds):
        visits = find_entries(tokens, *block.span())
        yield _mention_of_lines(block, Route(tokens.nodes[visit.start] for visit in visits))


def _mention_of_lines(block: re.Match[str], route: Route) -> Mention[Route]:
    """Return the mention for a block of lines. Its last full stop is left outside, where it ends the sentence."""
    end = block.start() + len(block[0].rstrip(STOPS_AND_NEWLINES))
    return Mention(block.start(), end, route, in_lines=True)


def _routes_of_edges(tokens: Tokens, occupancy: Occupancy) -> list[Mention[Route]]:
    """Return each route that is written as a list of edges, and occupy its tokens."""
    mentions = []
    for edges in find_pair_lists(tokens):
        if not (occupancy.is_free(edges.start, edges.end) and _is_a_list_of_edges(tokens.kinds, edges)):
            continue
        kinds = tokens.kinds[edges.start : edges.end]
        route = _chain(edges.value)
        if route:
            mentions.append(Mention(edges.start, edges.end, route, in_lines=Kind.NEWLINE in kinds))
        # Edges in brackets that form no chain are not routes of two nodes either.
        if route or _START_OF_BRACKETED_PAIR in kinds:
            occupancy.occupy(edges.start, edges.end)
    return mentions


def _chain(hops: Sequence[Pair]) -> Route | None:
    """Join hops into a route. None if there are none, or if one does not start where the last one ended."""
    if not hops:
        return None
    route = Route(hops[0])
    for source, target in hops[1:]:
        if source != route[-1]:
            return None
        route.append(target)
    return route


def _is_a_list_of_edges(kinds: str, pairs: Mention[list[Pair]]) -> bool:
    """Tell whether pairs are a list of edges, and not one bare pair, the rest of a route, or a map such as "0: 3"."""
    is_a_list = len(pairs.value) > 1 or kinds.startswith(Kind.OPEN + Kind.OPEN, pairs.start)
    if not is_a_list or kinds.endswith(_NODE_AND_SEPARATOR, 0, pairs.start):
        return False
    return Kind.NODE + Kind.COLON not in kinds[pairs.start : pairs.end]


def _omits_both_ends(tokens: Tokens, listed: Mention[list[Node]], asked_nodes: Sequence[Node]) -> bool:
    """Tell whether a list has only the nodes between the question's two, as in "the path is via 1 and 3"."""
    if len(asked_nodes) != 2 or listed.start < 2 or set(asked_nodes) & set(listed.value):
        return False
    return tokens.words[listed.start - 1] in ("via", "through") and tokens.words[listed.start - 2] in VERBS


def _is_a_stray_node(kinds: str, listed: Mention[list[Node]], asked_nodes: Sequence[Node]) -> bool:
    """Tell whether a list is just one node in passing.

    One node is a sequence only in brackets, as the whole text, or where the question starts and ends at it.
    """
    if len(listed.value) != 1 or kinds[listed.start] != Kind.NODE or set(asked_nodes) == set(listed.value):
        return False
    if listed.start > _MOST_TOKENS_BEFORE_LONE_NODE or len(kinds) > _MOST_TOKENS_WITH_LONE_NODE:
        return True
    return len(kinds.strip(STOPS_AND_NEWLINES)) > 1


def _split_tied_routes(tokens: Tokens, listed: Mention[list[Node]]) -> list[Mention[Route]]:
    """Return a list as one route, or as several where it starts over: "0, 1, 3 and 0, 2, 3" is two."""
    whole = Mention(listed.start, listed.end, Route(listed.value))
    if not _AND_OR_SEMICOLON.search(tokens.kinds, listed.start, listed.end):
        return [whole]
    entries = find_entries(tokens, listed.start, listed.end)
    parts = [entries[:1]]
    for previous, entry in pairwise(entries):
        if _AND_OR_SEMICOLON.search(tokens.kinds, previous.stop, entry.start):
            parts.append([])
        parts[-1].append(entry)
    routes = [Route(tokens.nodes[entry.start] for entry in part) for part in parts]
    if len(routes) > 1 and all(_are_rivals(one, other) for one, other in pairwise(routes)):
        return [Mention(part[0].start, part[-1].stop, route) for part, route in zip(parts, routes, strict=True)]
    return [whole]


def _are_rivals(one: Route, other: Route) -> bool:
    """Tell whether two routes may answer the same question: they start at one node, or visit the same nodes."""
    return min(len(one), len(other)) > 1 and (one[0] == other[0] or set(one) == set(other))
