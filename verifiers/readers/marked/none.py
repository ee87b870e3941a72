"""Recognise the answer that there is no such thing: no neighbour, no path, no solution."""

import re
from functools import partial

from graphgauge.core.answers import NO_SOLUTION

from .affirmation import affirms
from .parsers import Match
from .phrases import names_an_asked_concept, names_an_asked_node
from .statements import ValueKind, stated_value
from .tokens import Tokens
from .topic import Topic
from .vocabulary import NODE_WORDS, concept

_WORDS_FOR_NOTHING = frozenset({"none", "null", "nothing", "nobody", "empty", "∅"})
_WORDS_FOR_NO_SOLUTION = _WORDS_FOR_NOTHING | {"no", "impossible", "∞", "infinity", "infinite", "inf"}
_PHRASES_FOR_NOTHING = (("empty", "set"), ("empty", "list"), ("no", "one"))
_EXISTENCE_WORDS = frozenset({"no", "there", "exist", "have", "contain", "possible"})
_SOLUTION_WORDS = frozenset({"solution", "possible", "exist"})
_ALL_HAVE_ONE = re.compile(
    r"(?:every|each|all) (?:remaining )?(?P<owner>\w+) ha(?:s|ve) (?:an? |at least one )?(?P<thing>\w+)"
)


def says_there_is_none(tokens: Tokens, topic: Topic) -> bool:
    """Tell whether the tokens are "none", "no such path exists", "node 2 has no neighbours" or the like."""
    words = _WORDS_FOR_NO_SOLUTION if topic.none_means is NO_SOLUTION else _WORDS_FOR_NOTHING
    if stated_value(tokens, partial(_parse_nothing, words), ValueKind.COLLECTION, topic) is not None:
        return True
    if topic.lacking and _says_all_have_one(tokens, topic):
        return True
    return affirms(tokens, topic) is False and _is_about_existence(tokens, topic)


def _parse_nothing(words: frozenset[str], tokens: Tokens, at: int) -> Match[tuple[()]] | None:
    """Parse one of these words, or a phrase such as "empty set", as an empty collection."""
    if (tokens.word(at), tokens.word(at + 1)) in _PHRASES_FOR_NOTHING:
        return Match((), at + 2)
    return Match((), at + 1) if tokens.word(at) in words else None


def _says_all_have_one(tokens: Tokens, topic: Topic) -> bool:
    """Tell whether the tokens are "every node has an edge", where the question asks which have none."""
    said = _ALL_HAVE_ONE.fullmatch(" ".join(tokens.words()))
    if said is None:
        return False
    return concept(said["owner"]) in topic.known | {"node"} and concept(said["thing"]) in topic.lacking


def _is_about_existence(tokens: Tokens, topic: Topic) -> bool:
    """Tell whether what a denial denies is that the thing asked for exists."""
    words = set(tokens.words())
    # "There is no answer" may be a refusal.
    if "answer" in words:
        return False
    if words.intersection(topic.states):
        return True
    # "Node 2 is not a neighbour" denies something, but not that there are neighbours.
    if words.isdisjoint(_EXISTENCE_WORDS):
        return False
    if names_an_asked_concept(tokens, topic) or topic.units.intersection(map(concept, words)):
        return True
    # "There is no node 5" does not say that node 5 has no neighbours.
    if names_an_asked_node(tokens, topic):
        return False
    things = NODE_WORDS | _SOLUTION_WORDS if topic.none_means is NO_SOLUTION else NODE_WORDS
    return not words.isdisjoint(things)
