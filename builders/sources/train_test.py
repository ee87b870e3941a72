"""Every graph belongs either to training or to testing, by its hash. So the two share none, whatever the seed."""

import hashlib
import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from graphgauge.core.graph import Graph, Node
from graphgauge.core.item import Row

SplitRole = Literal["train", "test"]

# The same few pairs come up in graph after graph.
_pair_text = lru_cache(maxsize=1 << 14)(repr)


def role_of(graph: Graph) -> SplitRole:
    """Tell whether a graph is for training or for testing. Weights, attributes and parallel edges play no part."""
    pairs = list({(edge[0], edge[1]): None for edge in graph.edges})
    return role_of_edges(graph.directed, len(graph.nodes), pairs)


def role_of_edges(directed: bool, node_count: int, pairs: Sequence[tuple[Node, Node]]) -> SplitRole:
    """Tell whether the graph with these edges is for training or for testing, without making it first."""
    text = f"{directed} {node_count} [{', '.join(map(_pair_text, pairs))}]"
    return _role_of_number(hashlib.sha256(text.encode()).digest()[0])


def role_of_fingerprint(fingerprint: str) -> SplitRole:
    """Tell whether the thing with this hash, such as a molecule or a set of rules, is for training or for testing."""
    return _role_of_number(int(fingerprint, 16))


def is_empty_or_complete(row: Row) -> bool:
    """Tell whether a row's graph is undirected, and has no edges or all of them.

    Such a graph is the same however its nodes are shuffled, so a test split may hold it.
    """
    nodes = row["num_nodes"]
    if not row["graph"] or row["num_edges"] not in (0, nodes * (nodes - 1) // 2):
        return False
    return not json.loads(row["graph"])["directed"]


def _role_of_number(number: int) -> SplitRole:
    return "test" if number % 2 == 1 else "train"
