"""The grammars of yes and no, and of the statement that there is no such thing."""

import re
from typing import Any

from graphgauge.core.answers import NO_SOLUTION, NoSolution, Witnessed
from graphgauge.core.graph import Node

from . import lists
from .phrases import MOST_TOKENS, is_about_the_whole_graph, is_plain, names_a_node, names_the_thing
from .statements import Kind, stated_value
from .tokens import LONG_DASH, NEW_LINE, Match, Tokens
from .topic import Topic
from .vocabulary import ANSWER_WORDS, NEGATIONS, NODE_WORDS, VERBS, concept

_TRUTH = {"yes": True, "true": True, "no": False, "false": False}
_BREAKS = frozenset({",", ".", ";", ":", "!", "-", LONG_DASH, NEW_LINE})
_AUXILIARIES = frozenset({"does", "do", "did", "can", "be"})
_EXISTENCE_WORDS = frozenset({"any", "such", "indeed", "found"})
# "Directly connected" and "a direct connection" mean an edge, where "connected" alone may mean a path.
_EDGE_WORDS = frozenset({"direct", "directly", "connected", "connection", "joined", "linked", "share"})
_ROUND_A_LABEL = frozenset({"has", "is", "exists", ":", "=", NEW_LINE})
_EXISTS = frozenset(
    "there there's has have contain contains exist exists found share no joined connected linked".split()
)
_SUBJECTS = frozenset({"there", "it", "they", "the", "he", "she"})
_ALL_HAVE_ONE = re.compile(r"(?:every|each|all) (?:remaining )?(\w+) ha(?:s|ve) (?:an? |at least one )?(\w+)")
_NOTHING = frozenset({"none", "null", "nothing", "nobody", "empty", "∅"})
_NO_SOLUTION = frozenset({"no", "impossible", "∞", "infinity", "infinite", "inf"})


def yes_or_no(tokens: Tokens, topic: Topic) -> bool | None:
    """Read a yes or a no, a statement that means one, or both. A yes may show the route that proves it."""
    decision = _decision(tokens, topic)
    if decision is not None:
        return decision
    shown = _yes_with_a_route(tokens, topic)
    return True if shown and _could_show_a_yes(shown, tokens, topic) else None


def witnessed(tokens: Tokens, topic: Topic) -> Witnessed | NoSolution | None:
    """Read a no, or a yes with its route. A route alone is a yes, and a yes alone has an empty route."""
    decision = _decision(tokens, topic)
    if decision is not None:
        return Witnessed(()) if decision else NO_SOLUTION
    route = _yes_with_a_route(tokens, topic) or stated_value(tokens, lists.route, Kind.ROUTE, topic)
    return Witnessed(route) if route else None


def route(tokens: Tokens, topic: Topic, kind: Kind) -> Any:
    """Read a route. Where there might be none, a yes may come first."""
    outright = _outright(tokens, topic)
    if outright and outright.value and tokens.text(outright.end) in _BREAKS:
        tokens = tokens.part(tokens.skip(outright.end, _BREAKS))
    return stated_value(tokens, lists.route, kind, topic)


def says_there_is_none(tokens: Tokens, topic: Topic) -> bool:
    """Tell whether the tokens are "none", "no such path exists", "node 2 has no neighbours" or the like."""
    words = _NOTHING | _NO_SOLUTION if topic.nothing is NO_SOLUTION else _NOTHING

    def nothing(tokens: Tokens, at: int) -> Match | None:
        if (tokens.word(at), tokens.word(at + 1)) in (("empty", "set"), ("empty", "list"), ("no", "one")):
            return Match((), at + 2)
        return Match((), at + 1) if tokens.word(at) in words else None

    if stated_value(tokens, nothing, Kind.COLLECTION, topic) is not None:
        return True
    if topic.lacking and _all_have_one(tokens, topic):
        return True
    if _affirms(tokens, topic) is not False:
        return False
    said = set(tokens.words())
    # "There is no answer" may be a refusal.
    if "answer" in said:
        return False
    # "Node 2 is not a neighbour" denies something, but not that there are neighbours.
    denies_existence = said & {"no", "there", "exist", "have", "contain", "possible", *topic.states}
    things = set(topic.states)
    # "There is no node 5" does not say that node 5 has no neighbours.
    if not names_a_node(tokens, topic):
        things |= NODE_WORDS | _solution_words(topic)
    has_a_thing = names_the_thing(tokens, topic) or said & things or {concept(word) for word in said} & topic.units
    return bool(denies_existence and has_a_thing)


def _all_have_one(tokens: Tokens, topic: Topic) -> bool:
    """Tell whether the tokens are "every node has an edge", where the question asks which have none."""
    said = _ALL_HAVE_ONE.fullmatch(" ".join(tokens.words()))
    return bool(said and concept(said[1]) in topic.known | {"node"} and concept(said[2]) in topic.lacking)


def _solution_words(topic: Topic) -> set[str]:
    return {"solution", "possible", "exist"} if topic.nothing is NO_SOLUTION else set()


def _decision(tokens: Tokens, topic: Topic) -> bool | None:
    if len(tokens) > MOST_TOKENS or topic.lacking:
        outright = _outright(tokens, topic)
        return outright.value if outright and outright.end == len(tokens) else None
    if outright := _outright(tokens, topic):
        said: bool = outright.value
        rest = _after_a_break(tokens, outright.end)
        if rest is not None:
            reason = _without_a_time(rest, topic)
            return said if not reason or _affirms(reason, topic, is_a_reason=True) is said else None
    return _affirms(tokens, topic) if _decides(tokens, topic) else None


def _outright(tokens: Tokens, topic: Topic) -> Match | None:
    """Parse a yes or a no that opens the text, perhaps after a label."""
    at = next((at for at in range(min(len(tokens), MOST_TOKENS)) if tokens.word(at) in _TRUTH), None)
    if at is None:
        return None
    label = tokens.part(0, at)
    if label:
        linked = label.word(at - 1) in (":", "=", NEW_LINE) or label.words()[-2:] == ["answer", "is"]
        affirming = {word for word, exists in topic.states.items() if exists}
        # "Has cycle" and "exists" are labels, though they are no statements.
        label = label.stripped(_ROUND_A_LABEL)
        if not linked or (label and not is_plain(label, topic, affirming)):
            return None
    return Match(_TRUTH[tokens.word(at)], at + 1)


def _after_a_break(tokens: Tokens, at: int) -> Tokens | None:
    """Return what follows a yes or a no. There is none in "no path", where the no is a part of a statement."""
    if tokens.text(at) == "(" and tokens.text(len(tokens) - 1) == ")":
        return tokens.part(at + 1, len(tokens) - 1).stripped({"."})
    if at == len(tokens) or tokens.text(at) in _BREAKS or tokens.word(at) in _SUBJECTS | {"because"}:
        return tokens.part(tokens.skip(at, _BREAKS | {"because", "since"}))
    return None


def _affirms(tokens: Tokens, topic: Topic, is_a_reason: bool = False) -> bool | None:
    """Tell whether a plain statement affirms or denies. It is None for anything else, a double negative too.

    The reason for a yes or a no may be about only one of the question's nodes.
    """
    if len(tokens) > MOST_TOKENS:
        return None
    tokens = _without_at_least_one(tokens)
    words = tokens.words()
    states = [word for word in words if word in topic.states or word.removesuffix("es") in topic.states]
    units = [word for word in words if concept(word) in topic.units]
    more_words = {*NEGATIONS, *_AUXILIARIES, *_EXISTENCE_WORDS, *states, *units, *NODE_WORDS, *_edge_words(topic)}
    if (
        not words
        or not is_plain(tokens, topic, more_words, of_one_end=is_a_reason)
        or {":", "=", ","}.intersection(words[-1:])
    ):
        return None
    if len(states) > 1 or ("can" in words and not states and "can" not in topic.plain_words):
        return None
    # "Not given" and "not exactly one" do not say that there is none.
    if "exactly" in words or words[-1] == "given":
        return None
    if not (states or names_the_thing(tokens, topic) or (VERBS | NEGATIONS | _AUXILIARIES).intersection(words)):
        return None
    negations = [at for at, word in enumerate(words) if word in NEGATIONS]
    denials = [at for at in negations if concept(tokens.word(at + 1)) not in topic.lacking]
    denials += [words.index(word) for word in states if topic.states.get(word) is False]
    return not denials if len(denials) < 2 else None


def _without_a_time(tokens: Tokens, topic: Topic) -> Tokens:
    """Drop "just after event 4", where the question asks whether there was a moment."""
    for at in range(len(tokens) if "moment" in topic.concepts else 0):
        if tokens.word(at) in ("after", "at") and tokens.word(at + 1) == "event" and tokens.text(at + 2).isdecimal():
            start = at - 1 if tokens.word(at - 1) in ("just", "right") else at
            return tokens.without(start, at + 3).stripped({","})
    return tokens


def _without_at_least_one(tokens: Tokens) -> Tokens:
    """Drop the one bound that only says that a thing exists."""
    for at in range(len(tokens)):
        if tokens.part(at, at + 3).words() == ["at", "least", "one"]:
            return tokens.without(at, at + 2)
    return tokens


def _edge_words(topic: Topic) -> frozenset[str]:
    return _EDGE_WORDS if topic.concepts == ["edge"] else frozenset()


def _decides(tokens: Tokens, topic: Topic) -> bool:
    """Tell whether a statement with no yes or no answers the whole question."""
    words = set(tokens.words())
    concepts = {concept(word) for word in words}
    if words & ANSWER_WORDS or words & {":", "=", ",", NEW_LINE, "possible"}:
        return False
    # "The graph has an edge" says nothing of the question's nodes.
    if topic.nodes and is_about_the_whole_graph(tokens) and not names_a_node(tokens, topic):
        return False
    if words & set(topic.states) or "reaches" in words or words >= {"directly", "connected"}:
        return True
    # "The graph is not a cycle" does not say that it has none.
    has_a_verb = words & _EXISTS if topic.asks_existence else words & (VERBS | NEGATIONS | {"can"})
    covered = concepts.intersection(topic.concepts)
    is_whole = topic.concepts[:1] and topic.concepts[0] in covered and 2 * len(covered) >= len(set(topic.concepts))
    return bool(has_a_verb and is_whole)


def _yes_with_a_route(tokens: Tokens, topic: Topic) -> list[Node] | None:
    """Read the longest yes that opens the tokens, and then the route that shows it."""
    if not any(word in ("yes", "true") for word in tokens.part(0, MOST_TOKENS).words()):
        return None
    for at in reversed(range(1, min(len(tokens), MOST_TOKENS))):
        at_a_break = tokens.text(at) in _BREAKS or tokens.word(at) in ("[", "(", "via") or at == 1
        if at_a_break and _decision(tokens.part(0, at).stripped(_BREAKS), topic) is True:
            return _route_shown(tokens.part(tokens.skip(at, _BREAKS | {"witness", "via"})), topic)
    return None


def _route_shown(tokens: Tokens, topic: Topic) -> list[Node] | None:
    route: list[Node] | None = stated_value(tokens, lists.route, Kind.ROUTE, topic)
    if route is None and tokens.text(0) == "(" and tokens.text(len(tokens) - 1) == ")":
        route = stated_value(tokens.part(1, len(tokens) - 1), lists.route, Kind.ROUTE, topic)
    return route


def _could_show_a_yes(route: list[Node], tokens: Tokens, topic: Topic) -> bool:
    """Tell whether a route has real nodes and the shape that the question asks about. Its edges are not checked."""
    if not all(str(node) in tokens.names.exact for node in route):
        return False
    if "cycle" in topic.concepts:
        return len(set(route)) > 2 or route[0] == route[-1]
    return [route[0], route[-1]] == topic.nodes and ("path" in topic.concepts or len(route) == 2)
