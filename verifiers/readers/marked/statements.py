"""Find the one value in a marker, and check the words before and after it.

    3                                   the value alone
    degree = 3                          after a label
    3 edges                             before a unit
    The degree of node 2 is 3.          in a statement
    Node 2 has the highest PageRank.    as a statement's subject

The words before the value are its lead, and those after it its tail.
"""

import enum
from collections.abc import Collection, Sized
from fractions import Fraction
from typing import NamedTuple

from graphgauge.core.answers import Route

from . import asides
from .lists import parse_node
from .parsers import Match, Parser, T
from .phrases import MOST_TOKENS, is_about_the_whole_graph, is_plain, names_an_asked_concept, names_an_asked_node
from .syntax import VALUE
from .tokens import NEW_LINE, Tokens
from .topic import Topic, word_before_node
from .vocabulary import (
    APPROXIMATIONS,
    ARTICLES,
    FILLERS,
    GRAPH_WORDS,
    MEASURES,
    NODE_WORDS,
    POSSESSIVE_VERBS,
    PREPOSITIONS,
    QUALIFIERS,
    VERBS,
    concept,
)

# In a long text, the value starts within so many lines, and is looked for in so many places.
_MOST_LINES_OF_A_LABEL = 2
_MOST_STARTS = 10

_BEFORE_A_VALUE = VERBS | {":", "=", NEW_LINE}
_FILLERS_OF_A_LEAD = FILLERS - {"a", "an"}
_FILLERS_BEFORE_A_RATIO = _FILLERS_OF_A_LEAD | APPROXIMATIONS
_BEFORE_TO = frozenset({"equal", "adjacent", "connected", "joined", "points"})
_ROUTE_WORDS = frozenset({"e.g.", "example", "such", "namely", "sequence", "order", "path", "route", "starting"})
_BEFORE_A_UNIT = frozenset({"distinct", "different", "unique", "total", "directed", "undirected", "outgoing"})
_AFTER_A_UNIT = frozenset({"remain", "remaining", "ever", "total", "now", "that", "which", "who"})
_OPENS_A_TAIL = VERBS | PREPOSITIONS | {"(", ",", "after"}
_CANNOT_END_A_TAIL = (VERBS | {",", ":", "="}) - {"exist", "exists"}
_COUNT_WORDS = frozenset({"number", "count"})
# As in "n = 7" and "|E| = 9".
_COUNT_SYMBOLS = {"node": {"n", "|v|"}, "edge": {"m", "|e|"}}


class ValueKind(enum.Enum):
    """What sort of value a statement is about. Each allows a few words of its own."""

    WHOLE_NUMBER = enum.auto()
    RATIO = enum.auto()
    NODE = enum.auto()
    COLLECTION = enum.auto()
    ROUTE = enum.auto()
    #: A route whose total, if the reply gives one, is graded too.
    PATH = enum.auto()

    @property
    def is_a_number(self) -> bool:
        """Whether the value is a whole number or a ratio."""
        return self in (ValueKind.WHOLE_NUMBER, ValueKind.RATIO)

    @property
    def is_a_route(self) -> bool:
        """Whether the value is a sequence of nodes, with or without a total."""
        return self in (ValueKind.ROUTE, ValueKind.PATH)


class _Context(NamedTuple):
    """The tokens before a value, and those after it."""

    lead: Tokens
    tail: Tokens


def stated_value(tokens: Tokens, parse: Parser[T], kind: ValueKind, topic: Topic) -> T | None:
    """Return the value that the tokens give, alone or in one plain statement. It is None unless there is just one."""
    at_the_start = parse(tokens, 0)
    if at_the_start and at_the_start.end == len(tokens):
        return at_the_start.value
    values: list[T] = []
    for start in [0, *_later_starts(tokens, kind, topic)]:
        match = at_the_start if start == 0 else parse(tokens, start)
        if match is None:
            continue
        if _is_stated(tokens, start, match, kind, topic) and match.value not in values:
            values.append(match.value)
        # Any later start would be inside this long value, and would only parse it again.
        if match.end > start + MOST_TOKENS:
            break
    return values[0] if len(values) == 1 else None


def _later_starts(tokens: Tokens, kind: ValueKind, topic: Topic) -> list[int]:
    """Return the places where the value may start after a lead. A long text is not parsed again from each line."""
    places = range(1, min(len(tokens), MOST_TOKENS))
    starts = [at for at in places if _leads_to_a_value(tokens.part(0, at), kind, topic)]
    if len(tokens) <= 2 * MOST_TOKENS:
        return starts
    in_the_first_lines = [at for at in starts if tokens.texts[:at].count(NEW_LINE) <= _MOST_LINES_OF_A_LABEL]
    return in_the_first_lines[:_MOST_STARTS]


def _leads_to_a_value(lead: Tokens, kind: ValueKind, topic: Topic) -> bool:
    """Tell whether the last words of a lead introduce a value. "Is" and "degree" do, and "from" does not."""
    fillers = _FILLERS_BEFORE_A_RATIO if kind is ValueKind.RATIO else _FILLERS_OF_A_LEAD
    at = len(lead) - 1
    while lead.word(at) in fillers:
        at -= 1
    word = lead.word(at)
    before = lead.word(at - 1)
    if at < 0 or word in _BEFORE_A_VALUE:
        return True
    if kind is ValueKind.COLLECTION and word == "only":
        return True
    if kind is ValueKind.RATIO and lead.word(at + 1) in APPROXIMATIONS:
        return True
    if word == "to":
        return before == "equal" if kind.is_a_number else before in _BEFORE_TO
    if kind.is_a_number:
        # "Degree 3" and "a degree of 3", with no filler between.
        measure = before if word == "of" else word
        return concept(measure) in MEASURES and at == len(lead) - 1
    if word in ("of", "by", "with"):
        return before in ("consists", "given") or (word == "with" and concept(before) in topic.known)
    if kind.is_a_route and word in _ROUTE_WORDS:
        return True
    # In "the neighbours of node 2", the 2 is no value.
    if word in NODE_WORDS:
        return before in ARTICLES or concept(before) in topic.known
    if word in PREPOSITIONS or word in ARTICLES:
        return False
    return concept(word) in topic.known and concept(word) not in QUALIFIERS


def _is_stated(tokens: Tokens, start: int, match: Match[T], kind: ValueKind, topic: Topic) -> bool:
    """Tell whether all that is round a value is a label, a unit or a plain statement. A path is given its total."""
    if len(tokens) - match.end > MOST_TOKENS:
        return False
    if not kind.is_a_number and _is_a_count(tokens, start, match.end):
        return False
    lead = tokens.part(0, start)
    tail = tokens.part(match.end)
    value = match.value
    if kind is ValueKind.NODE:
        tail = asides.without_score(tail)
    elif isinstance(value, Sized):
        lead, tail = _without_total_and_size(lead, value, tail, kind, topic)
    elif isinstance(value, int | Fraction):
        tail = asides.without_members(tail, value) if topic.counts else asides.without_route(tail, topic)
    return _is_a_statement(lead, tail, kind, topic)


def _is_a_count(tokens: Tokens, start: int, end: int) -> bool:
    """Tell whether what looks like one node is a number of them, as in "there are 3" and "3 neighbours"."""
    if end != start + 1 or not tokens.text(start).isdecimal():
        return False
    after = tokens.word(end)
    if after.isalpha() and after not in VERBS and after not in PREPOSITIONS:
        return True
    before = tokens.word(start - 1)
    return "there" in (tokens.word(start - 2), before) or before in POSSESSIVE_VERBS


def _without_total_and_size(lead: Tokens, value: Sized, tail: Tokens, kind: ValueKind, topic: Topic) -> _Context:
    """Take out of a lead and a tail what only describes the collection between them. A route is given its total."""
    if len(value) == 0:
        return _Context(lead.without_word("empty"), tail)
    if kind is ValueKind.PATH or "weight" in topic.concepts or "cut" in topic.concepts:
        total = asides.take_total(tail)
        if total is None and kind is ValueKind.PATH:
            total = asides.take_bare_amount(tail)
        if total:
            tail = total.rest
        elif total := asides.take_total(lead):
            lead = total.rest
        if total and isinstance(value, Route):
            value.total = total.amount
    return _Context(
        asides.without_size(lead, len(value), topic, kind.is_a_route),
        asides.without_size(tail, len(value), topic, kind.is_a_route),
    )


def _is_a_statement(lead: Tokens, tail: Tokens, kind: ValueKind, topic: Topic) -> bool:
    """Tell whether a lead and a tail say no more than that the value between them is the answer."""
    unit_length = _unit_length(tail, topic) if kind.is_a_number else 0
    has_a_unit = unit_length > 0
    tail = tail.part(unit_length)
    statement = Tokens([*lead.texts, VALUE, *tail.texts], lead.names)
    if not is_plain(statement, topic, {VALUE, *_words_of_the_kind(kind, topic)}):
        return False
    # "2 = 3" is no statement about node 2, though "2: [0, 1]" is one.
    if lead and not any(map(_is_a_word_or_symbol, lead.words())):
        return kind is ValueKind.COLLECTION and lead.text(1) == ":" and not tail
    if tail and not _may_follow_a_value(lead, tail, kind, topic, has_a_unit):
        return False
    return _has_the_right_subject(statement, topic, says_what_it_counts=has_a_unit and topic.counts)


def _is_a_word_or_symbol(token: str) -> bool:
    """Tell whether a token is a word, "|V|", "|E|" or "≈", and not a number or punctuation."""
    return token[0].isalpha() or token[0] == "|" or token in APPROXIMATIONS


def _unit_length(tail: Tokens, topic: Topic) -> int:
    """Return how many tokens after a number are its unit, as in "edges", "(edges)" or "distinct co-authors"."""
    if tail.text(0) == "(" and tail.text(2) == ")":
        return 3 if concept(tail.word(1)) in topic.units else 0
    length = 0
    at = tail.skip(0, _BEFORE_A_UNIT)
    # A word before a node is a verb, as in "2 edges leave node 0".
    while concept(tail.word(at)) in topic.units and parse_node(tail, at + 1) is None:
        length = at + 1
        at = tail.skip(length, {"-"})
    return length


def _words_of_the_kind(kind: ValueKind, topic: Topic) -> Collection[str]:
    """Return the words that a statement may have only where its value is of this kind."""
    if kind.is_a_route:
        return _ROUTE_WORDS | NODE_WORDS
    if kind is ValueKind.RATIO:
        return APPROXIMATIONS
    if kind is not ValueKind.WHOLE_NUMBER:
        return NODE_WORDS | {"only"}
    if not topic.counts:
        return ()
    symbols = [symbol for thing in topic.concepts for symbol in _COUNT_SYMBOLS.get(thing, ())]
    return {*_COUNT_WORDS, *symbols}


def _may_follow_a_value(lead: Tokens, tail: Tokens, kind: ValueKind, topic: Topic, has_a_unit: bool) -> bool:
    """Tell whether a tail is a whole phrase that says where the value holds, or what it is."""
    words = [word for word in tail.words() if word not in ("(", ")")]
    opening = tail.word(0)
    is_a_bare_number = kind.is_a_number and not has_a_unit
    # A noun that is no unit counts something else, as in "3 paths".
    goes_on_from_a_unit = has_a_unit and (opening in _AFTER_A_UNIT or concept(opening) in topic.concepts)
    if not words or not (opening in _OPENS_A_TAIL or goes_on_from_a_unit):
        return False
    # A clause of its own may say anything, as in "none (there is a path)".
    if opening in ("(", ",") and VERBS.intersection(words):
        return False
    if opening == "," and tail.word(1) not in PREPOSITIONS:
        return False
    if words[-1] in _CANNOT_END_A_TAIL:
        return False
    # "3 (minimum)" is a bound.
    if concept(words[-1]) in QUALIFIERS and (kind.is_a_number or words[0] not in VERBS):
        return False
    # "1 of the neighbours" is one of them.
    if is_a_bare_number and words[0] == "of":
        return False
    # In "3 to 4" the 4 is the end of a range, even if it is the question's node too.
    if not has_a_unit and not any(word.isalpha() and word not in PREPOSITIONS for word in words):
        return False
    if words[0] not in VERBS:
        return True

    # From here on the value is the subject of the tail's verb. In "0 is their common neighbour", the 0 is a node.
    if is_a_bare_number and (MEASURES | _COUNT_WORDS).isdisjoint(map(concept, words)):
        return False
    # The 3 of "the degree of 3 is 2" is not the subject.
    if "of" in lead.words() or "=" in lead.words():
        return False
    # "0 and 1 have the predecessor 2" turns the question round.
    last = len(tail) - 1
    ends_in_an_object = tail.node(last) is not None and word_before_node(tail, last) != "with"
    return not (words[0] in POSSESSIVE_VERBS and ends_in_an_object)


def _has_the_right_subject(statement: Tokens, topic: Topic, says_what_it_counts: bool) -> bool:
    """Tell whether a statement says enough to be about the question, and not about something like it."""
    if names_an_asked_node(statement, topic):
        return True
    words = statement.words()
    # "Ari and Kai are friends" does not say whose friends they are.
    value_is_the_subject = statement.word(words.index(VALUE) + 1) in VERBS
    if topic.nodes and value_is_the_subject:
        return any(word in ("the", "its", "their") or concept(word) in ("path", "order") for word in words)
    # "There are 3 edges in the graph" and "the degree of the graph" are about no one node.
    if topic.nodes and GRAPH_WORDS.intersection(words):
        if "of" in words or not names_an_asked_concept(statement, topic):
            return False
    # "The graph has 3 edges" gives neither a node's degree nor the diameter.
    if is_about_the_whole_graph(statement) or "there" in words:
        return names_an_asked_concept(statement, topic) or says_what_it_counts
    return True
