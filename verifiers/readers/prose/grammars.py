"""A grammar for each answer type: where in a run of tokens a value of that type is written."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from graphgauge.core.graph import Node

from .groups import groupings
from .lists import node_sets
from .mentions import Mention
from .pairs import edge_lists, pair_lists
from .sequences import sequences
from .tokens import Tokens


@dataclass(frozen=True, eq=False)
class Grammar:
    """`find` takes the tokens, and the nodes that the question names."""

    find: Callable[[Tokens, Sequence[Node]], Iterable[Mention]]
    #: What "none" means, for a type that has an empty value. For any other it means that there is no solution.
    empty: Any = None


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


# A yes or a no is said in words, which `polarity` reads.
YES_NO = Grammar(lambda tokens, asked: ())
NUMBER = Grammar(_numbers)
NODE = Grammar(_single_nodes)
NODE_SET = Grammar(node_sets, empty=frozenset())
SEQUENCE = Grammar(sequences)
PAIRS = Grammar(pair_lists, empty=())
EDGES = Grammar(edge_lists, empty=())
GROUPS = Grammar(groupings)
