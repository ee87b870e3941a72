"""A grammar for each answer type: where in a run of tokens a value of that type is written."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

from graphgauge.core.answers import NO_SOLUTION, Route
from graphgauge.core.graph import Node

from .tokens import Tokens
from .vocabulary import VERBS, negates


class Mention(NamedTuple):
    """A value, and the tokens that write it. `in_lines` is true of one that is pieced together from a list's lines."""

    start: int
    end: int
    value: Any
    in_lines: bool = False


@dataclass(frozen=True, eq=False)
class Grammar:
    """`find` also takes the nodes that the question names. `nothing` is what "none" means for the type.

    With `numbers`, a bare integer is not a node.
    """

    find: Callable[[Tokens, Sequence[Node]], Iterator[Mention]]
    of_nodes: Callable[[list[Node]], Any] = list
    nothing: Any = NO_SOLUTION
    numbers: bool = False
    ordered: bool = False
    pairs: bool = False


_TRUTH = {"yes": True, "true": True, "no": False, "false": False}


def _yes_or_no(tokens: Tokens, asked: Sequence[Node]) -> Iterator[Mention]:
    return (Mention(at, at + 1, _TRUTH[word]) for at, word in enumerate(tokens.words) if word in _TRUTH)


_NUMBERS = re.compile(r"(?P<nodes>9(?:,&?+9|&9){2,}+|\(9(?:,9)++\))|9(?:\){0,9}+[-+=|]\({0,9}+9)*+")


def _numbers(tokens: Tokens, asked: Sequence[Node]) -> Iterator[Mention]:
    """A number, or the result of a calculation. A sum that is not worked out is no number, and nor is a list."""
    for match in _NUMBERS.finditer(tokens.kinds):
        start, end = match.span()
        *worked, last = match[0].split("=")
        if match["nodes"]:
            continue
        if re.fullmatch(r"9(?:\|9)++", last) and "/" not in tokens.words[end - len(last) : end]:
            yield from (Mention(at, at + 1, tokens.values[at]) for at in range(end - len(last), end, 2))
        elif last == "9":
            value = tokens.values[end - 1]
            if worked and worked[-1] == "9" and _rounds_to(tokens.values[end - 3], value, tokens.words[end - 1]):
                value = tokens.values[end - 3]
            yield Mention(start, end, value)


def _rounds_to(exact: Any, rounded: Any, written: str) -> bool:
    """Whether "1/3 = 0.3" is the fraction, shown to fewer places."""
    places = len(written.partition(".")[2])
    return bool(places and abs(exact - rounded) * 10**places < 1)


def _single_nodes(tokens: Tokens, asked: Sequence[Node]) -> Iterator[Mention]:
    for match in re.finditer(r"\(N\)|N", tokens.kinds):
        yield Mention(*match.span(), tokens.nodes(*match.span())[0])


# A node, with any aside such as "(weight 3)". An aside that starts with "or" is an alternative.
_ASIDE = r"(?:\(N?[w9][^()\n|]{0,12}+\)|\(N\))"
_ENTRY = rf"N(?:{_ASIDE})?+"
# One kind of link runs through a list, so "from 0 to 3, 0 -> 1 -> 3" is two.
_LINKS = (r"\n?+>\n?+", r"-{1,2}+", r"(?:,?+&?+h)?+t", r"w??[,;]?+&?+h,?+h?+w?+t?+|[,;]&?+\n?+|&", "")
_RUN = (
    "(?:"
    + "|".join(rf"{_ENTRY}(?:(?:{link}){_ENTRY}(?!{_LINKS[0] if at else '#'}N))++" for at, link in enumerate(_LINKS))
    + f"|{_ENTRY})"
)
_COLUMN = rf"(?<![^\n])\*?+{_ENTRY}[,.]?+(?:\n\*?+{_ENTRY}[,.]?+(?![^\n]))++"
_EMPTY = r"\(\n*+\)|0"
_LIST = re.compile(rf"{_EMPTY}|\(\n*+{_RUN},?+\n*+\)|{_COLUMN}|{_RUN}")
# After a lead-in, a line for each node that also says why: "- Node 0, via the edge (0, 1)".
_GLOSSED = re.compile(r"(?:(?<=:\n)|(?<=:\n\n))\*N[-,]w[^\n]*+(?:\n\*N[-,]w[^\n]*+)++")
_ENTRIES = re.compile(_ENTRY)


def _lists(tokens: Tokens) -> Iterator[Mention]:
    kinds = tokens.kinds
    for match in _LIST.finditer(kinds):
        start, end = match.span()
        entries = [entry.span() for entry in _ENTRIES.finditer(kinds, start, end)]
        # In "0, 2 and 3, and node 4 is not", the last node starts a clause.
        if len(entries) > 2 and match[0].endswith((",&N", ";N")) and "".join(tokens.words[end : end + 1]) in VERBS:
            if start and (kinds[start - 1] == ":" or tokens.words[start - 1] in VERBS):
                entries.pop()
                end = entries[-1][1]
        in_a_sum = "+" in (kinds[start - 1 : start], kinds[end : end + 1])
        # The start or the end of a bracketed list whose other entries are no nodes.
        part = re.fullmatch(r"\(.,|,.\)", f"{kinds[start - 1 : start]}.{kinds[end : end + 1]}") and len(entries) > 1
        if not (in_a_sum or (part and kinds[end : end + 2] in (",w", ",9", ",+"))):
            yield Mention(start, end, [tokens.values[at] for at, _ in entries])


def _node_sets(tokens: Tokens, asked: Sequence[Node]) -> Iterator[Mention]:
    kinds, taken, found = tokens.kinds, bytearray(len(tokens.kinds)), []
    for block in _GLOSSED.finditer(kinds):
        nodes = [tokens.values[line.end() - 1] for line in re.compile(r"\*N").finditer(kinds, *block.span())]
        found.append(Mention(*block.span(), set(nodes)))
        taken[block.start() : block.end()] = b"\1" * len(block[0])
    for start, end, nodes, _ in _lists(tokens):
        # "1-4" and "1 to 4" may be a range, and "1 -> 4" is an edge.
        if not (taken[start] or re.search("N[-t>]", kinds[start:end])):
            found.append(Mention(start, end, set(nodes)))
    return iter(sorted(found, key=lambda mention: mention.start))


_HOP = r"N(?:>|-{1,2}+|t)N(?![->t]N)"
# In brackets, as a table's row, as a hop, or as "0: 3" and "0 with 3".
_PAIR = (
    rf"(?:\(N(?:,|>|-{{1,2}}+)?+N(?:,[9N])?+\)|(?<![^\n])NN(?![^\n])"
    rf"|(?<!N[->t]){_HOP}|N(?:[:=]|w{{1,3}}+t?+)N(?![->t]N))(?:{_ASIDE})?+"
)
_PAIR_RUN = rf"{_PAIR}(?:(?:[,;]?+&?+h?+|>)\n?+\*?+{_PAIR}|>{_PAIR})*+"
_PAIRS = re.compile(rf"{_EMPTY}|\(\n*+{_PAIR_RUN},?+\n*+\)|\*?+{_PAIR_RUN}")
_EACH_PAIR = re.compile(_PAIR)
_PAIRING = frozenset("with is matched matches paired pairs gets".split())


def _pair_lists(tokens: Tokens, asked: Sequence[Node]) -> Iterator[Mention]:
    for match in _PAIRS.finditer(tokens.kinds):
        pairs = [pair.span() for pair in _EACH_PAIR.finditer(tokens.kinds, *match.span())]
        links = (re.match("Nw++", tokens.kinds[start:end]) for start, end in pairs)
        words = [
            tokens.words[start + 1 : start + link.end()] for link, (start, _) in zip(links, pairs, strict=True) if link
        ]
        if all(set(link) <= _PAIRING and link != ["is"] for link in words):
            yield Mention(*match.span(), [tuple(tokens.nodes(*pair)[:2]) for pair in pairs])


# "Ann and Bob share a project", "Ann works with Bob, Cy and Di", "Ann: Bob, Cy", and "Eve has none".
_STATEMENT = re.compile(
    r"\*?+w{0,4}+(?:\(N[,&]N\)|N[-&>t]{1,2}+N|N(?:w{1,8}+t?+w{0,3}+|:)N(?:(?:,&?+|&)N(?![-w]|&Nw))*+|N:?+(?=w))w{0,7}+"
)
_BETWEEN_STATEMENTS = re.compile(r"[.,;\n]*+&?+")
_OVER = frozenset({"ended", "ends", "end", "left", "leaves", "removed", "finished", "longer", "starts", "joins"})


def _edge_lists(tokens: Tokens, asked: Sequence[Node]) -> Iterator[Mention]:
    """A run of sentences that each name edges, or else a list of pairs."""
    kinds, runs, taken = tokens.kinds, list[Mention](), bytearray(len(tokens.kinds))
    for statement in _STATEMENT.finditer(kinds):
        start, end = statement.span()
        words, (first, *others) = tokens.words[start:end], tokens.nodes(start, end)
        denied = any(map(negates, words))
        if denied == bool(others) or _OVER.intersection(words) or kinds[end : end + 1] not in ".,;&)\n(":
            continue
        edges = [(first, other) for other in others]
        if runs and _BETWEEN_STATEMENTS.fullmatch(kinds, runs[-1].end, start):
            runs[-1].value.extend(edges)
            runs[-1] = runs[-1]._replace(end=end)
        elif edges:
            runs.append(Mention(start + max(statement[0].find("N") - ("(" in statement[0]), 0), end, edges))
    runs = [
        run
        for run in runs
        if re.search("N[w&:]", kinds[run.start : run.end]) and "(N,N)" not in kinds[run.start : run.end]
    ]
    for run in runs:
        taken[run.start : run.end] = b"\1" * (run.end - run.start)
    listed = [mention for mention in _pair_lists(tokens, asked) if not any(taken[mention.start : mention.end])]
    return iter(sorted([*runs, *listed], key=lambda mention: mention.start))


# A list's line that gives one hop or one visit, and then only says more about it.
_HOP_LINES = re.compile(rf"(?<![^\n])(?:\*?+(?:h,?+)?+w{{0,3}}+{_HOP}[^\n]{{0,16}}+(?:\n++|$)){{2,}}+")
_VISIT_LINES = re.compile(rf"(?<![^\n])(?:\*(?:h,?+h?+)?+w{{0,2}}+t?+{_ENTRY}\.?+(?:\n++|$)){{2,}}+")


def _in_lines(tokens: Tokens, asked: Sequence[Node]) -> Iterator[Mention]:
    kinds = tokens.kinds
    for block in _HOP_LINES.finditer(kinds):
        lines = re.compile(rf"({_HOP})[^\n]*+").finditer(kinds, *block.span())
        hops = [tokens.nodes(*line.span(1)) for line in lines]
        if all(a[1] == b[0] for a, b in pairwise(hops)):
            nodes = [hops[0][0], *(hop[1] for hop in hops)]
            if len(asked) < 2 or (nodes[0], nodes[-1]) == tuple(asked):
                yield Mention(block.start(), block.start() + len(block[0].rstrip("\n")), Route(nodes), True)
    for block in _VISIT_LINES.finditer(kinds):
        nodes = [tokens.values[entry.start()] for entry in _ENTRIES.finditer(kinds, *block.span())]
        yield Mention(block.start(), block.start() + len(block[0].rstrip("\n")), Route(nodes), True)


def _sequences(tokens: Tokens, asked: Sequence[Node]) -> Iterator[Mention]:
    """Nodes in a row, or edges of which each starts where the last one ended."""
    taken, kinds = bytearray(len(tokens.kinds)), tokens.kinds

    def take(start: int, end: int) -> bool:
        free = not any(taken[start:end])
        if free:
            taken[start:end] = b"\1" * (end - start)
        return free

    found = [mention for mention in _in_lines(tokens, asked) if take(mention.start, mention.end)]
    for start, end, hops, _ in _pair_lists(tokens, asked):
        several = (len(hops) > 1 or kinds.startswith("((", start)) and not any(taken[start:end])
        if several and kinds[max(start - 2, 0) : start] not in ("N>", "N-", "N,") and "N:" not in kinds[start:end]:
            if all(a[1] == b[0] for a, b in pairwise(hops)):
                take(start, end)
                found.append(
                    Mention(start, end, Route([hops[0][0], *(hop[1] for hop in hops)]), "\n" in kinds[start:end])
                )
            elif "(N," in kinds[start:end]:
                take(start, end)
    for start, end, nodes, _ in _lists(tokens):
        # One node is a sequence only in brackets, or where the question starts and ends at it.
        lone = len(nodes) == 1 and kinds[start] == "N" and set(asked) != set(nodes) and len(kinds.strip(".\n")) > 1
        via = start and tokens.words[start - 1] in ("via", "through") and len(asked) == 2
        if via and not set(asked) & set(nodes) and tokens.words[start - 2] in VERBS:
            found.append(Mention(start, end, Route([asked[0], *nodes, asked[1]])))
        elif not (lone or taken[start]):
            found.append(Mention(start, end, Route(nodes)))
    return iter(sorted(found, key=lambda mention: mention.start))


YES_NO = Grammar(_yes_or_no, nothing=False)
NUMBER = Grammar(_numbers, numbers=True)
NODE = Grammar(_single_nodes, lambda nodes: nodes[0])
NODE_SET = Grammar(_node_sets, set, nothing=frozenset())
SEQUENCE = Grammar(_sequences, Route, ordered=True)
PATH = replace(SEQUENCE)
PAIRS = Grammar(_pair_lists, lambda nodes: list(zip(nodes[::2], nodes[1::2], strict=True)), nothing=(), pairs=True)
EDGES = replace(PAIRS, find=_edge_lists)
