"""The parser of a vector for each node."""

from typing import NamedTuple

from .lists import parse_node
from .matrices import BETWEEN_ROWS, parse_matrix, parse_vector
from .parsers import Match, longest, perhaps_in_brackets, series
from .tokens import ARROW, Tokens

#: Each node's vector, under the node's name as text.
Vectors = dict[str, list[float]]


class _NamedVector(NamedTuple):
    name: str
    vector: list[float]


def parse_vectors(tokens: Tokens, at: int) -> Match[Vectors] | None:
    """Parse a vector for each node, after the node's name or in the order of the nodes."""
    return longest(tokens, at, _parse_named_vectors, _parse_vectors_in_order)


def _parse_named_vectors(tokens: Tokens, at: int) -> Match[Vectors] | None:
    """Parse "0: [1, 0], 1: [2, 1]" and the like, where no node comes twice."""
    match = perhaps_in_brackets(tokens, at, lambda tokens, at: series(tokens, at, _parse_named_vector, BETWEEN_ROWS))
    if match is None or not match.value:
        return None
    vectors = dict(match.value)
    return Match(vectors, match.end) if len(vectors) == len(match.value) else None


def _parse_named_vector(tokens: Tokens, at: int) -> Match[_NamedVector] | None:
    """Parse a node, any colon or the like, and a vector."""
    node = parse_node(tokens, at)
    if node is None:
        return None
    vector = parse_vector(tokens, tokens.skip(node.end, {":", "=", ARROW}))
    return Match(_NamedVector(str(node.value), vector.value), vector.end) if vector else None


def _parse_vectors_in_order(tokens: Tokens, at: int) -> Match[Vectors] | None:
    """Parse a matrix that has one row for each of the graph's nodes."""
    rows = parse_matrix(tokens, at)
    if rows is None:
        return None
    nodes = dict.fromkeys(tokens.names.exact.values())
    if len(rows.value) != len(nodes):
        return None
    return Match(dict(zip(map(str, nodes), rows.value, strict=True)), rows.end)
