"""A grammar for each answer type: where in a run of tokens a value of that type is written."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from graphgauge.core.answers import NO_SOLUTION, Route

from .tokens import Tokens


class Mention(NamedTuple):
    """A value, and the tokens that write it."""

    start: int
    end: int
    value: Any


@dataclass(frozen=True)
class Grammar:
    """`nothing` is what "none" means for the type. With `numbers`, a bare integer is not a node."""

    find: Callable[[Tokens], Iterator[Mention]]
    nothing: Any = NO_SOLUTION
    numbers: bool = False


_TRUTH = {"yes": True, "true": True, "no": False, "false": False}


def _yes_or_no(tokens: Tokens) -> Iterator[Mention]:
    return (Mention(at, at + 1, _TRUTH[word]) for at, word in enumerate(tokens.words) if word in _TRUTH)


def _numbers(tokens: Tokens) -> Iterator[Mention]:
    """A number, or the result of a calculation. A sum that is not worked out is no number."""
    for match in re.finditer(r"9(?:\)*+[-+=]\(*+9)*+", tokens.kinds):
        start, end = match.span()
        *worked, last = match[0].split("=")
        if last != "9":
            continue
        value = tokens.values[end - 1]
        if worked and worked[-1] == "9" and _rounds_to(tokens.values[end - 3], value, tokens.words[end - 1]):
            value = tokens.values[end - 3]
        yield Mention(start, end, value)


def _rounds_to(exact: Any, rounded: Any, written: str) -> bool:
    """Whether "1/3 = 0.3" is the fraction, shown to fewer places."""
    places = len(written.partition(".")[2])
    return bool(places and abs(exact - rounded) * 10**places < 1)


def _single_nodes(tokens: Tokens) -> Iterator[Mention]:
    for match in re.finditer(r"\(N\)|N", tokens.kinds):
        yield Mention(*match.span(), tokens.nodes(*match.span())[0])


# A node, with any aside such as "(weight 3)". An aside that starts with "or" is an alternative.
_ASIDE = r"\(w[^()\n|]{0,12}+\)"
_ENTRY = rf"N(?:{_ASIDE})?+"
_LINK = r"(?:[,;]?+&?+h|[,;]&?+|&|>|-{1,2}+|t|\+(?=N))?+"
_RUN = rf"{_ENTRY}(?:{_LINK}{_ENTRY}|[,>]\n{_ENTRY}|\n[,>]{_ENTRY})*+"
_COLUMN = rf"(?<![^\n])\*?+{_ENTRY}[,.]?+(?:\n\*?+{_ENTRY}[,.]?+(?![^\n]))++"
_EMPTY = r"\(\n*+\)|0"
_LIST = re.compile(rf"{_EMPTY}|\(\n*+{_RUN},?+\n*+\)|{_COLUMN}|{_RUN}")
_ENTRIES = re.compile(_ENTRY)


def _lists(tokens: Tokens) -> Iterator[Mention]:
    for match in _LIST.finditer(tokens.kinds):
        entries = _ENTRIES.finditer(tokens.kinds, *match.span())
        if "+" not in match[0]:
            yield Mention(*match.span(), [tokens.values[entry.start()] for entry in entries])


def _node_sets(tokens: Tokens) -> Iterator[Mention]:
    for start, end, nodes in _lists(tokens):
        # "1-4" and "1 to 4" may be a range, and "1 -> 4" is an edge.
        if not re.search("N[-t>]", tokens.kinds[start:end]):
            yield Mention(start, end, set(nodes))


_PAIR = rf"(?:\(N(?:,|>|-{{1,2}}+)?+N(?:,[9N])?+\)|N(?:>|-{{1,2}}+|t|:|=)N(?![->t]N))(?:{_ASIDE})?+"
_PAIR_RUN = rf"{_PAIR}(?:(?:[,;]?+&?+h?+|>)\n?+\*?+{_PAIR}|>{_PAIR})*+"
_PAIRS = re.compile(rf"{_EMPTY}|\(\n*+{_PAIR_RUN},?+\n*+\)|\*?+{_PAIR_RUN}")
_EACH_PAIR = re.compile(_PAIR)


def _pair_lists(tokens: Tokens) -> Iterator[Mention]:
    for match in _PAIRS.finditer(tokens.kinds):
        pairs = _EACH_PAIR.finditer(tokens.kinds, *match.span())
        yield Mention(*match.span(), [tuple(tokens.nodes(*pair.span())[:2]) for pair in pairs])


def _sequences(tokens: Tokens) -> Iterator[Mention]:
    """Nodes in a row, or edges of which each starts where the last one ended."""
    taken = bytearray(len(tokens.kinds))
    found = []
    for start, end, hops in _pair_lists(tokens):
        nested = tokens.kinds.startswith("((", start)
        if (len(hops) > 1 or nested) and tokens.kinds[max(start - 2, 0) : start] not in ("N>", "N-", "N,"):
            taken[start:end] = b"\1" * (end - start)
            if all(a[1] == b[0] for a, b in pairwise(hops)):
                found.append(Mention(start, end, Route([hops[0][0], *(hop[1] for hop in hops)])))
    found += [Mention(start, end, Route(nodes)) for start, end, nodes in _lists(tokens) if not taken[start]]
    return iter(sorted(found, key=lambda mention: mention.start))


YES_NO = Grammar(_yes_or_no, nothing=False, numbers=True)
NUMBER = Grammar(_numbers, numbers=True)
NODE = Grammar(_single_nodes)
NODE_SET = Grammar(_node_sets, nothing=frozenset())
SEQUENCE = Grammar(_sequences)
PAIRS = Grammar(_pair_lists, nothing=())
