"""A grammar for each form of answer. It finds the places among the tokens where such a value is written."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from graphgauge.core.answers import Answer
from graphgauge.core.graph import Node

from .calculations import find_numbers
from .edges import find_edge_lists
from .groups import find_groupings
from .lists import find_node_sets, find_single_nodes
from .mentions import Mention
from .pairs import find_pair_lists
from .sequences import find_sequences
from .tokens import Tokens
from .weighted_edges import find_weighted_edge_lists


@dataclass(frozen=True, eq=False)
class Grammar:
    """How one form of answer is written."""

    #: Finds the mentions in text order, given the tokens and the nodes that the question names.
    find: Callable[[Tokens, Sequence[Node]], Iterable[Mention[Answer]]]
    #: What "none" means, for a form that has an empty value. For any other it means that there is no solution.
    empty: Answer = None


# A yes or a no has no mention. It is said in words, which `yes_no` reads.
YES_NO = Grammar(lambda tokens, asked_nodes: ())
NUMBER = Grammar(lambda tokens, asked_nodes: find_numbers(tokens))
NODE = Grammar(lambda tokens, asked_nodes: find_single_nodes(tokens))
NODE_SET = Grammar(lambda tokens, asked_nodes: find_node_sets(tokens), empty=frozenset())
SEQUENCE = Grammar(find_sequences)
PAIRS = Grammar(lambda tokens, asked_nodes: find_pair_lists(tokens), empty=())
EDGES = Grammar(lambda tokens, asked_nodes: find_edge_lists(tokens), empty=())
WEIGHTED_EDGES = Grammar(lambda tokens, asked_nodes: find_weighted_edge_lists(tokens), empty=())
GROUPS = Grammar(lambda tokens, asked_nodes: find_groupings(tokens))
