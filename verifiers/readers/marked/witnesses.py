"""Read the answers that may have both a yes and a route, as in "Yes: 0 -> 1 -> 3"."""

from graphgauge.verifiers.readers.values.names import Names

from graphgauge.core.answers import NO_SOLUTION, NoSolution, Route, Witnessed

from .lists import parse_route
from .phrases import MOST_TOKENS
from .statements import ValueKind, stated_value
from .tokens import Tokens
from .topic import Topic
from .yes_no import BREAKS, decision_of, parse_yes_or_no

_BEFORE_A_WITNESS = BREAKS | {"witness", "via"}


def read_yes_no(tokens: Tokens, topic: Topic) -> bool | None:
    """Read a yes or a no, a statement that means one, or both. A yes may show the route that proves it."""
    decision = decision_of(tokens, topic)
    if decision is not None:
        return decision
    route = _route_after_a_yes(tokens, topic)
    return True if route and _could_show_a_yes(route, tokens.names, topic) else None


def read_witnessed(tokens: Tokens, topic: Topic) -> Witnessed | NoSolution | None:
    """Read a no, or a yes with its route. A route alone is a yes, and a yes alone has an empty route."""
    decision = decision_of(tokens, topic)
    if decision is not None:
        return Witnessed(()) if decision else NO_SOLUTION
    route = _route_after_a_yes(tokens, topic) or stated_value(tokens, parse_route, ValueKind.ROUTE, topic)
    return Witnessed(route) if route else None


def read_route(tokens: Tokens, topic: Topic, kind: ValueKind) -> Route | None:
    """Read a route, alone or in a statement. A yes may come first, to say that there is one."""
    word = parse_yes_or_no(tokens, topic)
    if word and word.value is True and tokens.text(word.end) in BREAKS:
        tokens = tokens.part(tokens.skip(word.end, BREAKS))
    return stated_value(tokens, parse_route, kind, topic)


def _route_after_a_yes(tokens: Tokens, topic: Topic) -> Route | None:
    """Read the longest yes that opens the tokens, and return the route that follows it, or None."""
    if not any(word in ("yes", "true") for word in tokens.part(0, MOST_TOKENS).words()):
        return None
    for at in reversed(range(1, min(len(tokens), MOST_TOKENS))):
        may_end_the_yes = at == 1 or tokens.text(at) in BREAKS or tokens.word(at) in ("[", "(", "via")
        if may_end_the_yes and decision_of(tokens.part(0, at).stripped(BREAKS), topic) is True:
            return _stated_route(tokens.part(tokens.skip(at, _BEFORE_A_WITNESS)), topic)
    return None


def _stated_route(tokens: Tokens, topic: Topic) -> Route | None:
    """Read a route, alone or in a statement. The whole statement may stand in brackets."""
    route = stated_value(tokens, parse_route, ValueKind.ROUTE, topic)
    if route is None and tokens.text(0) == "(" and tokens.last() == ")":
        return stated_value(tokens.part(1, len(tokens) - 1), parse_route, ValueKind.ROUTE, topic)
    return route


def _could_show_a_yes(route: Route, names: Names, topic: Topic) -> bool:
    """Tell whether a route has real nodes and the shape that the question asks about. Its edges are not checked."""
    if not all(str(node) in names.exact for node in route):
        return False
    if "cycle" in topic.concepts:
        return len(set(route)) > 2 or route[0] == route[-1]
    joins_the_asked_nodes = [route[0], route[-1]] == topic.nodes
    is_one_edge = len(route) == 2
    return joins_the_asked_nodes and ("path" in topic.concepts or is_one_edge)
