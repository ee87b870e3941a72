"""Settle what a token is where only its neighbours can tell: a node, an amount or a word."""

import re

from ..names import Names
from .tokens import Tokens
from .vocabulary import CONNECTIVES, MEASURES, UNITS, VERBS

_AFTER_A_NAME = CONNECTIVES | frozenset("is has does points ties wins reaches leads with via in".split())
_BEFORE_A_NAME = frozenset({"to", "from", "of", "between", "via", "through", "with"})
_IN_A_LIST = re.compile(r"(?:(?<=N[,&>])|(?<=N,&))w{1,3}+(?=[,&>).\n]|$)|(?<![^(:\n])w{1,3}+(?=[,&>]N)")
_PARTNER = re.compile(r"Nw{1,5}(w)(?=[.\n]|$)")


def settle(tokens: Tokens, text: str, names: Names, numbers: bool) -> Tokens:
    kinds, words = list(tokens.kinds), [*tokens.words, "", ""]
    for found in re.finditer("N", tokens.kinds):
        at = found.start()
        if at in tokens.called_nodes:
            continue
        if words[at] in ("a", "i") and tokens.kinds[at + 1 : at + 2] == "w" and words[at + 1] not in _AFTER_A_NAME:
            if words[at] == "a" or not (words[at - 1] in _BEFORE_A_NAME or tokens.kinds[max(at - 2, 0) : at] == "N&"):
                kinds[at] = "w"
        elif words[at].isdecimal() and len(words[at]) < 100:
            measured = words[at - 1] in MEASURES or (words[at - 1] in ("of", ":", "=") and _totals(words, at))
            if words[at + 1] in UNITS or (measured and not re.match("[->]N", tokens.kinds[at + 1 : at + 3])):
                kinds[at], tokens.values[at] = "9", int(words[at])
    if numbers:
        _more_nodes(tokens, kinds, names)
    elif not names.numeric:
        _strangers(tokens, kinds, text, names)
    tokens.kinds = "".join(kinds)
    return tokens


def _totals(words: list[str], at: int) -> bool:
    """As in "a weight of 6" and "total: 6", but not "the weight of 0, 1, 3"."""
    listed = words[at + 1] == "," and words[at + 2].isdecimal()
    return words[at - 2] in ("weight", "length", "cost", "total") and not listed


def _more_nodes(tokens: Tokens, kinds: list[str], names: Names) -> None:
    """In "nodes 1, 2 and 3" all are nodes, and so are the numbers that arrows join."""
    for run in re.finditer(r"N(?:(?:,&?+|&)9)++|[N9](?:>[N9])++", tokens.kinds):
        if ">" in run[0] or tokens.called_nodes.get(run.start()):
            for at in range(*run.span()):
                if kinds[at] == "9":
                    kinds[at], tokens.values[at] = "N", names.exact.get(tokens.words[at], tokens.words[at])


def _strangers(tokens: Tokens, kinds: list[str], text: str, names: Names) -> None:
    """A name in a list of nodes is offered as a node, even if the graph has no such node."""
    partners = (run.span(1) for run in _PARTNER.finditer("".join(kinds)) if tokens.words[run.start(1) - 1] == "with")
    for ends in [*(run.span() for run in _IN_A_LIST.finditer("".join(kinds))), *partners]:
        span = range(*ends)
        plain = {tokens.words[at] for at in span} & (CONNECTIVES | VERBS | {"yes", "no", "respectively"})
        if not plain and all(names.may_start_a_name(text[tokens.starts[at]]) for at in span):
            for at in span:
                kinds[at], tokens.values[at] = "N", tokens.words[at]
