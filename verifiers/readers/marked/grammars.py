"""A grammar for each form of answer. An answer type's reader names the one that it is read with."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from graphgauge.core.answers import NO_SOLUTION, Answer
from graphgauge.core.graph import spell
from graphgauge.core.item import Question

from . import exact, witnesses
from .groups import parse_groups
from .lists import parse_node_set, parse_pairs, parse_single_node
from .matrices import parse_matrix
from .numbers import parse_ratio, parse_whole_number
from .parsers import Parser
from .statements import ValueKind, stated_value
from .tokens import Tokens
from .topic import Topic
from .totals import read_path_with_total
from .vectors import parse_vectors
from .weighted_edges import parse_weighted_edges

Value = TypeVar("Value", bound=Answer)

# An answer may take so many characters for its words, for each node beside its name, and for each cell of a matrix.
_ROOM_FOR_WORDS = 4_000
_ROOM_BESIDE_A_NAME = 40
_ROOM_FOR_A_CELL = 12
#: An answer that is no list names no more nodes than this.
_A_FEW_NODES = 10
#: An answer may spend so many times as many characters on the edges as the prompt does.
_TIMES_THE_PROMPT = 4


@dataclass(frozen=True, kw_only=True)
class Grammar:
    """How one form of answer is written inside a marker."""

    #: Reads the exact form that the prompt asks for.
    read_exact: Callable[[str, Question], Answer]
    #: Reads the value with any words round it.
    read_tokens: Callable[[Tokens, Topic], Answer]
    #: Gives the most characters that an answer can need. A longer text is turned away unread.
    room: Callable[[Question], int]
    #: What "none" means, where the question does not say that there may be no solution. None if it is no answer.
    none_means: Answer
    is_a_number: bool = False
    #: Whether "none" means 0 where the question asks how many.
    may_be_a_count: bool = False


def _room_for_a_few_nodes(question: Question) -> int:
    """Return the most characters that an answer of one value can need."""
    return _ROOM_FOR_WORDS + _A_FEW_NODES * _longest_name(question)


def _room_for_each_node(question: Question) -> int:
    """Return the most characters that an answer which lists every node can need."""
    return _ROOM_FOR_WORDS + len(question.nodes) * (_longest_name(question) + _ROOM_BESIDE_A_NAME)


def _room_for_each_edge(question: Question) -> int:
    """Return the most characters that an answer which lists every edge can need.

    A prompt spends some characters on each edge, and a picture's edges are few.
    """
    return _room_for_each_node(question) + _TIMES_THE_PROMPT * len(question.prompt)


def _room_for_each_weighted_edge(question: Question) -> int:
    """Return the most characters that an answer can need which may spell out "weight" for every edge."""
    return 2 * _room_for_each_edge(question)


def _room_for_a_matrix(question: Question) -> int:
    """Return the most characters that a matrix with a row and a column for each node can need."""
    return _room_for_each_node(question) + _ROOM_FOR_A_CELL * len(question.nodes) ** 2


def _longest_name(question: Question) -> int:
    """Return the length of the longest name of a node."""
    return max((len(spell(node)) for node in question.nodes), default=0)


def _in_a_statement(parse: Parser[Value], kind: ValueKind) -> Callable[[Tokens, Topic], Answer]:
    """Return a function that reads this parser's value, alone or in a plain statement."""
    return lambda tokens, topic: stated_value(tokens, parse, kind, topic)


YES_NO = Grammar(
    read_exact=exact.read_yes_no,
    read_tokens=witnesses.read_yes_no,
    room=_room_for_a_few_nodes,
    none_means=None,
)
WITNESSED = Grammar(
    read_exact=exact.read_witnessed,
    read_tokens=witnesses.read_witnessed,
    room=_room_for_each_node,
    none_means=NO_SOLUTION,
)
WHOLE_NUMBER = Grammar(
    read_exact=exact.read_number,
    read_tokens=_in_a_statement(parse_whole_number, ValueKind.WHOLE_NUMBER),
    room=_room_for_a_few_nodes,
    none_means=NO_SOLUTION,
    is_a_number=True,
    may_be_a_count=True,
)
RATIO = Grammar(
    read_exact=exact.read_number,
    read_tokens=_in_a_statement(parse_ratio, ValueKind.RATIO),
    room=_room_for_a_few_nodes,
    none_means=NO_SOLUTION,
    is_a_number=True,
)
NODE = Grammar(
    read_exact=exact.read_node,
    read_tokens=_in_a_statement(parse_single_node, ValueKind.NODE),
    room=_room_for_a_few_nodes,
    none_means=None,
)
NODE_SET = Grammar(
    read_exact=exact.read_node_set,
    read_tokens=_in_a_statement(parse_node_set, ValueKind.COLLECTION),
    room=_room_for_each_node,
    none_means=frozenset(),
)
SEQUENCE = Grammar(
    read_exact=exact.read_route,
    read_tokens=partial(witnesses.read_route, kind=ValueKind.ROUTE),
    room=_room_for_each_edge,
    none_means=NO_SOLUTION,
)
PATH = Grammar(
    read_exact=exact.read_route,
    read_tokens=partial(witnesses.read_route, kind=ValueKind.PATH),
    room=_room_for_each_node,
    none_means=NO_SOLUTION,
)
PATH_WITH_TOTAL = replace(PATH, read_exact=exact.read_route_and_total, read_tokens=read_path_with_total)
PAIRS = Grammar(
    read_exact=exact.read_pairs,
    read_tokens=_in_a_statement(parse_pairs, ValueKind.COLLECTION),
    room=_room_for_each_edge,
    none_means=(),
)
WEIGHTED_EDGES = Grammar(
    read_exact=exact.read_weighted_edges,
    read_tokens=_in_a_statement(parse_weighted_edges, ValueKind.COLLECTION),
    room=_room_for_each_weighted_edge,
    none_means=(),
)
GROUPS = Grammar(
    read_exact=exact.read_groups,
    read_tokens=_in_a_statement(parse_groups, ValueKind.COLLECTION),
    room=_room_for_each_node,
    none_means=NO_SOLUTION,
)
MATRIX = Grammar(
    read_exact=exact.read_matrix,
    read_tokens=_in_a_statement(parse_matrix, ValueKind.COLLECTION),
    room=_room_for_a_matrix,
    none_means=None,
)
VECTORS = Grammar(
    read_exact=exact.read_vectors,
    read_tokens=_in_a_statement(parse_vectors, ValueKind.COLLECTION),
    room=_room_for_each_edge,
    none_means=None,
)
