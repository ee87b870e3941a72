"""Where a list of pairs or of edges is written. The patterns are over the kinds of tokens: see `tokens.Kind`."""

import re
from collections.abc import Iterator, Sequence

from graphgauge.core.graph import Node

from .lists import ASIDE, EMPTY
from .mentions import Mention, Taken, in_order
from .tokens import Tokens
from .vocabulary import negates

HOP = r"N(?:>|-{1,2}+|t)N(?![->t]N)"
# In brackets, as a table's row, as a hop, or as "0: 3" and "0 with 3".
_PAIR = (
    rf"(?:\(N(?:,|>|-{{1,2}}+)?+N(?:,[9N])?+\)|(?<![^\n])NN(?![^\n])"
    rf"|(?<!N[->t]){HOP}|N(?:[:=]|w{{1,3}}+t?+)N(?![->t]N))(?:{ASIDE})?+"
)
# Lines such as "applicant 2: no job" do not end the list.
_UNPAIRED_LINES = r"(?:\*?+N:w{1,3}+\.?+\n)*+"
_PAIR_RUN = rf"{_PAIR}(?:(?:[,;]?+&?+h?+|>|\.(?=\n))\n?+{_UNPAIRED_LINES}\*?+{_PAIR}|>{_PAIR})*+"
_PAIRS = re.compile(rf"{EMPTY}|\(\n*+{_PAIR_RUN},?+\n*+\)|\*?+{_PAIR_RUN}")
_EACH_PAIR = re.compile(_PAIR)
_LINKING_WORDS = re.compile("Nw++")
_PAIRING = frozenset("with matched matches paired pairs gets takes assigned maps mapped".split())
_AUXILIARIES = frozenset("is be can will should".split())

# "Ann and Bob share a project", "Ann works with Bob, Cy and Di", "Ann: Bob, Cy", and "Eve has none".
_STATEMENT = re.compile(
    r"\*?+w{0,4}+(?:\(N[,&]N\)|N[-&>t]{1,2}+N|N(?:w{1,8}+t?+w{0,3}+|:)N(?:(?:,&?+|&)N(?![-w]|&Nw))*+|N:?+(?=w))w{0,7}+"
)
_AFTER_A_STATEMENT = re.compile(r"[.,;&)\n(]|$")
_BETWEEN_STATEMENTS = re.compile(r"[.,;\n]*+&?+")
_OVER = frozenset({"ended", "ends", "end", "left", "leaves", "removed", "finished", "longer", "starts", "joins"})


def pair_lists(tokens: Tokens, asked: Sequence[Node]) -> Iterator[Mention]:
    for match in _PAIRS.finditer(tokens.kinds):
        pairs = [pair.span() for pair in _EACH_PAIR.finditer(tokens.kinds, *match.span())]
        if all(_is_a_pairing(tokens, start, end) for start, end in pairs):
            yield Mention(*match.span(), [tuple(tokens.nodes(*pair)[:2]) for pair in pairs])


def _is_a_pairing(tokens: Tokens, start: int, end: int) -> bool:
    """Whether any words between the two nodes pair them, as "is matched with" does and "is interested in" does not."""
    link = _LINKING_WORDS.match(tokens.kinds, start, end)
    if not link:
        return True
    words = set(tokens.words[start + 1 : link.end()]) - _AUXILIARIES
    return bool(words) and words <= _PAIRING


def edge_lists(tokens: Tokens, asked: Sequence[Node]) -> list[Mention]:
    """A run of sentences that each name edges, or else a list of pairs."""
    taken = Taken(len(tokens.kinds))
    found = []
    for run in _runs_of_statements(tokens):
        shape = tokens.kinds[run.start : run.end]
        if re.search("N[w&:]", shape) and "(N,N)" not in shape:
            found.append(run)
            taken.take(run.start, run.end)
    found += [pairs for pairs in pair_lists(tokens, asked) if taken.is_free(pairs.start, pairs.end)]
    return in_order(found)


def _runs_of_statements(tokens: Tokens) -> list[Mention]:
    runs: list[Mention] = []
    for statement in _STATEMENT.finditer(tokens.kinds):
        start, end = statement.span()
        words = tokens.words[start:end]
        first, *others = tokens.nodes(start, end)
        denied = any(map(negates, words))
        if denied == bool(others) or _OVER.intersection(words) or not _AFTER_A_STATEMENT.match(tokens.kinds, end):
            continue
        edges = [(first, other) for other in others]
        if runs and _BETWEEN_STATEMENTS.fullmatch(tokens.kinds, runs[-1].end, start):
            runs[-1].value.extend(edges)
            runs[-1] = runs[-1]._replace(end=end)
        elif edges:
            opening_words = len(statement[0]) - len(statement[0].lstrip("*w"))
            runs.append(Mention(start + opening_words, end, edges))
    return runs
