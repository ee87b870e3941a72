"""Settle what a token is where only its neighbours can tell: a node, an amount or a word."""

import re
from collections.abc import Iterable

from graphgauge.verifiers.readers.values.names import Names

from .tokens import Kind, Tokens
from .vocabulary import CONNECTIVES, MEASURES, OPENERS, UNITS, VERBS

_AFTER_A_NAME = CONNECTIVES | frozenset("is has does points ties wins reaches leads with via in".split())
_BEFORE_A_NAME = frozenset({"to", "from", "of", "between", "via", "through", "with"})
_IN_A_LIST = re.compile(r"(?:(?<=N[,&>])|(?<=N,&))w{1,3}+(?=[,&>).\n]|$)|(?<![^(:\n])w{1,3}+(?=[,&>]N)")
_NO_NAMES = CONNECTIVES | OPENERS | VERBS | {"respectively"}
_COUNTED = UNITS | {"cycles", "loops", "paths", "routes"}
_MOST_DIGITS = 100
_PARTNER = re.compile(r"Nw{1,5}(w)(?=[.\n]|$)")


def settle(tokens: Tokens, text: str, names: Names, numbers: bool) -> Tokens:
    """Correct the kinds of the tokens, in place. With `numbers`, the answer is a number."""
    kinds = list(tokens.kinds)
    words = [*tokens.words, "", ""]
    for found in re.finditer(Kind.NODE, tokens.kinds):
        at = found.start()
        if at in tokens.called_nodes:
            continue
        if _is_a_word(tokens.kinds, words, at):
            kinds[at] = Kind.WORD
        elif _is_an_amount(tokens.kinds, words, at):
            kinds[at] = Kind.NUMBER
            tokens.values[at] = int(words[at])
    if numbers:
        _more_nodes(tokens, kinds, names)
    elif not names.numeric:
        _strangers(tokens, kinds, text, names)
    tokens.kinds = "".join(kinds)
    return tokens


def _is_a_word(kinds: str, words: list[str], at: int) -> bool:
    """Among nodes that are letters, "a path" and "I think" name none."""
    if words[at] not in ("a", "i") or not kinds.startswith(Kind.WORD, at + 1) or words[at + 1] in _AFTER_A_NAME:
        return False
    return words[at] == "a" or not (words[at - 1] in _BEFORE_A_NAME or kinds.endswith("N&", 0, at))


def _is_an_amount(kinds: str, words: list[str], at: int) -> bool:
    """As in "3 edges", "weight 3" and "1 + 2 = 3"."""
    if not words[at].isdecimal() or len(words[at]) >= _MOST_DIGITS:
        return False
    measured = words[at - 1] in MEASURES or (words[at - 1] in ("of", ":", "=") and _totals(words, at))
    if kinds.endswith(("+N=", "+9="), 0, at):
        return True
    return words[at + 1] in _COUNTED or (measured and not kinds.startswith(("-N", ">N"), at + 1))


def _totals(words: list[str], at: int) -> bool:
    """As in "a weight of 6" and "total: 6", but not "the weight of 0, 1, 3"."""
    listed = words[at + 1] == "," and words[at + 2].isdecimal()
    return words[at - 2] in ("weight", "length", "cost", "total") and not listed


def _more_nodes(tokens: Tokens, kinds: list[str], names: Names) -> None:
    """In "nodes 1, 2 and 3" all are nodes, and so are the numbers that arrows join, and those of "edge (1, 2)"."""
    for edge in re.finditer(r"w\((9),(9)\)", tokens.kinds):
        if tokens.words[edge.start()] == "edge":
            _as_nodes((edge.start(1), edge.start(2)), tokens, kinds, names)
    for run in re.finditer(r"N(?:(?:,&?+|&)9)++|[N9](?:>[N9])++", tokens.kinds):
        if Kind.ARROW in run[0] or tokens.called_nodes.get(run.start()):
            _as_nodes(range(*run.span()), tokens, kinds, names)


def _as_nodes(places: Iterable[int], tokens: Tokens, kinds: list[str], names: Names) -> None:
    for at in places:
        if kinds[at] == Kind.NUMBER:
            kinds[at] = Kind.NODE
            tokens.values[at] = names.exact.get(tokens.words[at], tokens.words[at])


def _strangers(tokens: Tokens, kinds: list[str], text: str, names: Names) -> None:
    """A name in a list of nodes is offered as a node, even if the graph has no such node."""
    partners = (run.span(1) for run in _PARTNER.finditer("".join(kinds)) if tokens.words[run.start(1) - 1] == "with")
    for ends in [*(run.span() for run in _IN_A_LIST.finditer("".join(kinds))), *partners]:
        span = range(*ends)
        plain = any(tokens.words[at] in _NO_NAMES for at in span)
        if not plain and all(names.may_start_a_name(text[tokens.starts[at]]) for at in span):
            for at in span:
                kinds[at] = Kind.NODE
                tokens.values[at] = tokens.words[at]
