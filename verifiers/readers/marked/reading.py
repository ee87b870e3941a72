"""Read the text inside a marker as an answer of the type that was asked for."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from graphgauge.verifiers.readers.values.names import names_of

from graphgauge.core.answers import NO_SOLUTION, Witnessed
from graphgauge.core.graph import spell
from graphgauge.core.item import Question

from . import canonical, decisions, grids, groups, lists, numbers
from .phrases import MOST_TOKENS
from .statements import Kind, stated_value
from .tokens import LONG_DASH, NEW_LINE, Parser, Tokens, tokenize
from .topic import Topic

_STORED_NO_SOLUTION = re.compile(r'\{\s*+"exists"\s*+:\s*+false\s*+\}', re.IGNORECASE)
_BETWEEN_HALVES = frozenset({".", ",", ";", "-", LONG_DASH, NEW_LINE})
_MOST_BREAKS = 3
#: There is always room for so many characters.
_ROOM_FOR_WORDS = 4_000


def _room_for_a_few_nodes(question: Question) -> int:
    return _ROOM_FOR_WORDS + 10 * _longest_name(question)


def _room_for_each_node(question: Question) -> int:
    return _ROOM_FOR_WORDS + len(question.nodes) * (_longest_name(question) + 40)


def _room_for_each_edge(question: Question) -> int:
    """A prompt spends some characters on each edge. A picture's edges are few."""
    return _room_for_each_node(question) + 4 * len(question.prompt)


def _room_for_a_matrix(question: Question) -> int:
    return _room_for_each_node(question) + 12 * len(question.nodes) ** 2


def _longest_name(question: Question) -> int:
    return max((len(spell(node)) for node in question.nodes), default=0)


class Grammar(NamedTuple):
    """How one answer type is written inside a marker."""

    #: Reads the exact form that the prompt asks for.
    exact: Callable[[str, Question], Any]
    #: Reads the value with any words round it.
    read: Callable[[Tokens, Topic], Any]
    #: Gives the most characters that an answer can need. A longer text is turned away unread.
    room: Callable[[Question], int]
    #: What "none" means, where the question does not say that there may be no solution.
    nothing: Any = NO_SOLUTION
    #: Whether the value is a number.
    amounts: bool = False


def _stated(parse: Parser, kind: Kind) -> Callable[[Tokens, Topic], Any]:
    return lambda tokens, topic: stated_value(tokens, parse, kind, topic)


_PAIRS = Grammar(canonical.pairs, _stated(lists.pairs, Kind.COLLECTION), _room_for_each_edge, nothing=())
GRAMMARS = {
    "yes_no": Grammar(canonical.yes_no, decisions.yes_or_no, _room_for_a_few_nodes, nothing=None),
    "witnessed": Grammar(canonical.witnessed, decisions.witnessed, _room_for_each_node),
    "integer": Grammar(
        canonical.number, _stated(numbers.whole_number, Kind.WHOLE_NUMBER), _room_for_a_few_nodes, amounts=True
    ),
    "number": Grammar(canonical.number, _stated(numbers.ratio, Kind.RATIO), _room_for_a_few_nodes, amounts=True),
    "node": Grammar(canonical.node, _stated(lists.one_node, Kind.NODE), _room_for_a_few_nodes, nothing=None),
    "node_set": Grammar(
        canonical.node_set, _stated(lists.node_set, Kind.COLLECTION), _room_for_each_node, nothing=frozenset()
    ),
    "node_sequence": Grammar(canonical.route, partial(decisions.route, kind=Kind.ROUTE), _room_for_each_edge),
    "path": Grammar(canonical.route, partial(decisions.route, kind=Kind.PATH), _room_for_each_node),
    "pairs": _PAIRS,
    "edge_list": _PAIRS,
    "node_groups": Grammar(canonical.groups, _stated(groups.groups, Kind.COLLECTION), _room_for_each_node),
    "matrix": Grammar(canonical.matrix, _stated(grids.matrix, Kind.COLLECTION), _room_for_a_matrix, nothing=None),
    "node_vectors": Grammar(
        canonical.vectors, _stated(grids.vectors, Kind.COLLECTION), _room_for_each_edge, nothing=None
    ),
}


def read_marked(text: str, question: Question) -> Any:
    """Return the one value that a marker's text gives, or None if any token is not accounted for."""
    grammar, text = GRAMMARS[question.answer_type], text.strip()
    if (value := grammar.exact(text, question)) is not None:
        return value
    if _STORED_NO_SOLUTION.fullmatch(text) and grammar.nothing is not None:
        return NO_SOLUTION
    # The prompt asks for this word, so it has one meaning even if a node has that name.
    if text == "none" and grammar.nothing is not None and not grammar.amounts:
        return NO_SOLUTION if question.may_be_none else grammar.nothing
    names = names_of(tuple(question.nodes))
    if len(text) > grammar.room(question):
        return None
    tokens = tokenize(names.abbreviated(text), names, grammar.amounts)
    topic = Topic(question, names, grammar.nothing)
    for reading in (tokens, _without_json_braces(tokens)):
        if reading and (value := _one_value(_without_full_stop(reading), grammar, topic)) is not None:
            return value
    return None


def _without_json_braces(tokens: Tokens) -> Tokens | None:
    """Return the inside of an object such as {"answer": 3}, which reads as a label and a value."""
    if tokens.text(0) == "{" and tokens.text(len(tokens) - 1) == "}":
        return tokens.part(1, len(tokens) - 1).stripped({NEW_LINE})
    return None


def _without_full_stop(tokens: Tokens) -> Tokens:
    """Drop one closing sign. After a number, an exclamation mark may be a factorial."""
    last = len(tokens) - 1
    if tokens.text(last) == "." or (tokens.text(last) == "!" and tokens.number(last - 1) is None):
        return tokens.part(0, last).stripped({NEW_LINE})
    return tokens


def _one_value(tokens: Tokens, grammar: Grammar, topic: Topic) -> Any:
    """Read a value, which may be followed by one statement of the same value: "[] (there are no neighbours)"."""
    value = _value(tokens, grammar, topic)
    # "3 - 3" and "3, 3" are no restatements: one of the two must be in words.
    if value is not None or len(tokens) > 2 * MOST_TOKENS or not any(map(str.isalpha, tokens.texts)):
        return value
    for first, second in _halves(tokens):
        value = _value(first, grammar, topic)
        if value is not None and _is_same(value, _value(second, grammar, topic)):
            return value
        is_empty = value in ([], set()) and not isinstance(value, Witnessed)
        if is_empty and decisions.says_there_is_none(second, topic):
            return topic.nothing
    return None


def _halves(tokens: Tokens) -> Iterator[tuple[Tokens, Tokens]]:
    """Yield the tokens before and after each of the first few breaks."""
    breaks = [at for at, text in enumerate(tokens.texts) if text in _BETWEEN_HALVES or text == "("]
    for at in breaks[:_MOST_BREAKS]:
        if tokens.text(at) != "(":
            yield tokens.part(0, at), tokens.part(tokens.skip(at + 1, {NEW_LINE}))
        elif tokens.text(len(tokens) - 1) == ")":
            yield tokens.part(0, at), _without_full_stop(tokens.part(at + 1, len(tokens) - 1))


def _is_same(first: Any, second: Any) -> bool:
    return bool(first == second and getattr(first, "total", None) == getattr(second, "total", None))


def _value(tokens: Tokens, grammar: Grammar, topic: Topic) -> Any:
    value = grammar.read(tokens, topic)
    if value is None and grammar.nothing is not None and decisions.says_there_is_none(tokens, topic):
        return topic.nothing
    return value
