"""Read a path whose total is asked for, and so may follow it with no word: "[0, 1, 3], 6"."""

from graphgauge.core.answers import Route

from .parsers import BRACKETS
from .statements import ValueKind
from .tokens import ARROW, NEW_LINE, Tokens
from .topic import Topic
from .vocabulary import NODE_WORDS
from .witnesses import read_route

_BEFORE_A_BARE_TOTAL = frozenset({",", ";", NEW_LINE})


def read_path_with_total(tokens: Tokens, topic: Topic) -> Route | None:
    """Read a path and any total. A number alone may be the total, and so is no path of one node."""
    if len(tokens) == 1 and tokens.number(0) is not None:
        return None
    route = _with_a_bare_total(tokens, topic)
    if route is None and BRACKETS.get(tokens.text(0)) == tokens.last():
        route = _with_a_bare_total(tokens.part(1, len(tokens) - 1).stripped({NEW_LINE}), topic)
    return read_route(tokens, topic, ValueKind.PATH) if route is None else route


def _with_a_bare_total(tokens: Tokens, topic: Topic) -> Route | None:
    """Read a path and then a number that cannot be one more of its nodes. Return None for anything else."""
    last = len(tokens) - 1
    total = tokens.number(last)
    if total is None:
        return None
    path = tokens.part(0, last).stripped(_BEFORE_A_BARE_TOTAL)
    is_closed = path.last() in BRACKETS.values()
    is_set_apart = tokens.text(last - 1) in _BEFORE_A_BARE_TOTAL and _ends_in_a_hop(path)
    route = read_route(path, topic, ValueKind.PATH) if is_closed or is_set_apart else None
    return Route(route, total) if route and route.total is None else None


def _ends_in_a_hop(path: Tokens) -> bool:
    """Tell whether an arrow leads to the last token, as in "-> 3" and "-> node 3"."""
    link = len(path) - 2
    if path.word(link) in NODE_WORDS:
        link -= 1
    return path.text(link) == ARROW
