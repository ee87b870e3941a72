"""Find the one value in a marker, and check the words before and after it.

    3                                   the value alone
    degree = 3                          after a label
    3 edges                             before a unit
    The degree of node 2 is 3.          in a statement
    Node 2 has the highest PageRank.    as a statement's subject

The words before the value are its lead, and those after it its tail.
"""

import enum
from collections.abc import Collection
from typing import Any

from graphgauge.core.answers import Route

from . import asides
from .lists import node
from .phrases import MOST_TOKENS, is_about_the_whole_graph, is_plain, names_a_node, names_the_thing
from .syntax import VALUE
from .tokens import NEW_LINE, Match, Parser, Tokens
from .topic import Topic, introduced_by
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

_BEFORE_A_VALUE = VERBS | {":", "="}
_MOST_LINES_OF_A_LABEL = 2
_MOST_STARTS = 10
_BEFORE_TO = frozenset({"equal", "adjacent", "connected", "joined", "points"})
_ROUTE_WORDS = frozenset({"e.g.", "example", "such", "namely", "sequence", "order", "path", "route", "starting"})
_BEFORE_A_UNIT = frozenset({"distinct", "different", "unique", "total", "directed", "undirected", "outgoing"})
_OPENS_A_TAIL = VERBS | PREPOSITIONS | {"(", ",", "after"}
_AFTER_A_UNIT = frozenset({"remain", "remaining", "ever", "total", "now", "that", "which", "who"})
_COUNT_WORDS = frozenset({"number", "count"})
# As in "n = 7" and "|E| = 9".
_COUNT_SYMBOLS = {"node": {"n", "|v|"}, "edge": {"m", "|e|"}}


class Kind(enum.Enum):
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
        return self in (Kind.WHOLE_NUMBER, Kind.RATIO)

    @property
    def is_a_route(self) -> bool:
        return self in (Kind.ROUTE, Kind.PATH)


def stated_value(tokens: Tokens, parse: Parser, kind: Kind, topic: Topic) -> Any:
    """Return the value that the tokens state, or None if there is none or it could be two."""
    whole = parse(tokens, 0)
    if whole and whole.end == len(tokens):
        return whole.value
    values: list[Any] = []
    for start in _starts(tokens, kind, topic):
        match = parse(tokens, start) if start else whole
        if match is None:
            continue
        if _is_stated(tokens, start, match, kind, topic) and match.value not in values:
            values.append(match.value)
        # Any later start would be inside this long value, and would only parse it again.
        if match.end > start + MOST_TOKENS:
            break
    return values[0] if len(values) == 1 else None


def _starts(tokens: Tokens, kind: Kind, topic: Topic) -> list[int]:
    """Return the places where the value may start. A long text is not parsed again from each of its lines."""
    starts = [
        at for at in range(1, min(len(tokens), MOST_TOKENS)) if _leads_to_a_value(tokens.part(0, at), kind, topic)
    ]
    if len(tokens) <= 2 * MOST_TOKENS:
        return [0, *starts]
    first_lines = [at for at in starts if tokens.texts[:at].count(NEW_LINE) <= _MOST_LINES_OF_A_LABEL]
    return [0, *first_lines[:_MOST_STARTS]]


def _is_stated(tokens: Tokens, start: int, match: Match, kind: Kind, topic: Topic) -> bool:
    """Tell whether all that is round a value is a label, a unit or a plain statement."""
    if len(tokens) - match.end > MOST_TOKENS or (not kind.is_a_number and _is_a_count(tokens, start, match.end)):
        return False
    lead, tail = _without_asides(tokens.part(0, start), match.value, tokens.part(match.end), kind, topic)
    return _is_a_statement(lead, tail, kind, topic)


def _is_a_count(tokens: Tokens, start: int, end: int) -> bool:
    """Tell whether what looks like one node is a number of them, as in "there are 3" and "3 neighbours"."""
    if end != start + 1 or not tokens.text(start).isdecimal():
        return False
    before, after = tokens.part(max(start - 2, 0), start).words(), tokens.word(end)
    has_a_noun = after.isalpha() and after not in VERBS | PREPOSITIONS
    return has_a_noun or "there" in before or tokens.word(start - 1) in POSSESSIVE_VERBS


def _leads_to_a_value(lead: Tokens, kind: Kind, topic: Topic) -> bool:
    """Tell whether the last words of a lead introduce a value. "Is" and "degree" do, and "from" does not."""
    fillers = FILLERS | APPROXIMATIONS if kind is Kind.RATIO else FILLERS
    at = len(lead) - 1
    while lead.word(at) in fillers - {"a", "an"}:
        at -= 1
    before, word = lead.word(at - 1), lead.word(at)
    if at < 0 or word in _BEFORE_A_VALUE or word == NEW_LINE:
        return True
    if kind is Kind.COLLECTION and word == "only":
        return True
    if kind is Kind.RATIO and lead.word(at + 1) in APPROXIMATIONS:
        return True
    if word == "to":
        return before == "equal" if kind.is_a_number else before in _BEFORE_TO
    if kind.is_a_number:
        return concept(before if word == "of" else word) in MEASURES and at == len(lead) - 1
    if word in ("of", "by", "with"):
        return before in ("consists", "given") or (word == "with" and concept(before) in topic.known)
    if kind.is_a_route and word in _ROUTE_WORDS:
        return True
    # In "the neighbours of node 2", the 2 is no value.
    if word in NODE_WORDS:
        return before in ARTICLES or concept(before) in topic.known
    return word not in PREPOSITIONS | ARTICLES and concept(word) in topic.known - QUALIFIERS


def _without_asides(lead: Tokens, value: Any, tail: Tokens, kind: Kind, topic: Topic) -> tuple[Tokens, Tokens]:
    """Take out what only describes the value. A path is given its total."""
    if kind.is_a_number:
        return lead, asides.without_members(tail, value) if topic.counts else asides.without_route(tail, topic)
    if kind is Kind.NODE:
        return lead, asides.without_score(tail)
    if not value:
        return lead.omitting("empty"), tail
    if kind is Kind.PATH or {"weight", "cut"}.intersection(topic.concepts):
        total = asides.take_total(tail) or (asides.take_bare_amount(tail) if kind is Kind.PATH else None)
        if total:
            tail = total.rest
        elif total := asides.take_total(lead):
            lead = total.rest
        if total and isinstance(value, Route):
            value.total = total.amount
    return (
        asides.without_size(lead, value, topic, kind.is_a_route),
        asides.without_size(tail, value, topic, kind.is_a_route),
    )


def _is_a_statement(lead: Tokens, tail: Tokens, kind: Kind, topic: Topic) -> bool:
    """Tell whether a lead and a tail say no more than that the value between them is the answer."""
    unit_length = _unit_length(tail, topic) if kind.is_a_number else 0
    tail = tail.part(unit_length)
    statement = Tokens([*lead.texts, VALUE, *tail.texts], lead.names)
    if not is_plain(statement, topic, {VALUE, *_words_of_the_kind(kind, topic)}):
        return False
    # "2 = 3" is no statement about node 2, though "2: [0, 1]" is one.
    if lead and not any(word[0].isalpha() or word[0] == "|" or word in APPROXIMATIONS for word in lead.words()):
        return kind is Kind.COLLECTION and lead.text(1) == ":" and not tail
    if tail and not _may_follow_a_value(lead, tail, kind, topic, has_a_unit=unit_length > 0):
        return False
    return _has_the_right_subject(statement, topic, is_counted=unit_length > 0 and topic.counts)


def _unit_length(tail: Tokens, topic: Topic) -> int:
    """Return how many tokens after a number are its unit, as in "edges", "(edges)" or "distinct co-authors"."""
    if tail.text(0) == "(" and tail.text(2) == ")":
        return 3 if concept(tail.word(1)) in topic.units else 0
    at, end = tail.skip(0, _BEFORE_A_UNIT), 0
    # A word before a node is a verb, as in "2 edges leave node 0".
    while concept(tail.word(at)) in topic.units and node(tail, at + 1) is None:
        end = at + 1
        at = tail.skip(end, {"-"})
    return end


def _words_of_the_kind(kind: Kind, topic: Topic) -> Collection[str]:
    if kind.is_a_route:
        return _ROUTE_WORDS | NODE_WORDS
    if kind is Kind.RATIO:
        return APPROXIMATIONS
    if kind is Kind.WHOLE_NUMBER and topic.counts:
        symbols = [symbol for thing in topic.concepts for symbol in _COUNT_SYMBOLS.get(thing, ())]
        return {*_COUNT_WORDS, *symbols}
    return () if kind.is_a_number else NODE_WORDS | {"only"}


def _may_follow_a_value(lead: Tokens, tail: Tokens, kind: Kind, topic: Topic, has_a_unit: bool) -> bool:
    """Tell whether a tail is a whole phrase that says where the value holds, or what it is."""
    words = [word for word in tail.words() if word not in ("(", ")")]
    # A noun that is no unit counts something else, as in "3 paths".
    goes_on_from_a_unit = has_a_unit and (tail.word(0) in _AFTER_A_UNIT or concept(tail.word(0)) in topic.concepts)
    if not words or not (tail.word(0) in _OPENS_A_TAIL or goes_on_from_a_unit):
        return False
    # A clause of its own may say anything, as in "none (there is a path)".
    if tail.word(0) in ("(", ",") and VERBS.intersection(words):
        return False
    if tail.word(0) == "," and tail.word(1) not in PREPOSITIONS:
        return False
    if words[-1] in (VERBS | {",", ":", "="}) - {"exist", "exists"}:
        return False
    # "3 (minimum)" is a bound.
    if concept(words[-1]) in QUALIFIERS and (kind.is_a_number or words[0] not in VERBS):
        return False
    # "1 of the neighbours" is one of them.
    if kind.is_a_number and words[0] == "of" and not has_a_unit:
        return False
    # In "3 to 4" the 4 is the end of a range, even if it is the question's node too.
    if not has_a_unit and not any(word.isalpha() and word not in PREPOSITIONS for word in words):
        return False
    if words[0] not in VERBS:
        return True
    # In "0 is their common neighbour", the 0 is a node.
    if kind.is_a_number and not has_a_unit and not MEASURES.union(_COUNT_WORDS).intersection(map(concept, words)):
        return False
    # The value is the subject, which it is not in "the degree of 3 is 2".
    if "of" in lead.words() or "=" in lead.words():
        return False
    # "0 and 1 have the predecessor 2" turns the question round.
    last = len(tail) - 1
    return words[0] not in POSSESSIVE_VERBS or tail.node(last) is None or introduced_by(tail, last) == "with"


def _has_the_right_subject(statement: Tokens, topic: Topic, is_counted: bool) -> bool:
    """Tell whether a statement says enough to be about the question, and not about something like it."""
    words = statement.words()
    if names_a_node(statement, topic):
        return True
    # "Ari and Kai are friends" does not say whose friends they are.
    if topic.nodes and statement.word(words.index(VALUE) + 1) in VERBS:
        return bool({"the", "its", "their"}.intersection(words) or {"path", "order"} & set(map(concept, words)))
    # "There are 3 edges in the graph" and "the degree of the graph" are about no one node.
    if topic.nodes and GRAPH_WORDS.intersection(words) and ("of" in words or not names_the_thing(statement, topic)):
        return False
    # "The graph has 3 edges" gives neither a node's degree nor the diameter.
    if is_about_the_whole_graph(statement) or "there" in words:
        return names_the_thing(statement, topic) or is_counted
    return True
