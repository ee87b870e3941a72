"""The closeness of a set of nodes, edges or cells to the one right set. Each missing or extra entry is a fault."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence, Set
from itertools import zip_longest
from typing import Any

from graphgauge.core.answers import answer_to_json
from graphgauge.core.graph import VECTOR, Graph, Node
from graphgauge.core.item import Item

from .gaps import beyond_trivial, graph_of

# What is left to a set that wrongly holds a node which the question names. It is the first thing that a guess adds.
_ECHO = 1 / 3


def to_nodes(answer: Collection[Node], item: Item, nodes: Sequence[Node]) -> float:
    """Return how close a set of nodes is to `nodes`.

    These are trivial: the first node, all nodes, those that the question names, their neighbours, and all the others.
    Nodes in an order get just their overlap, since the work is in the order, which another constraint measures.
    """
    wanted = set(nodes)
    if isinstance(answer, list):
        return len(wanted.intersection(answer)) / max(1, len(wanted.union(answer)))
    shown = item.graph or graph_of(item)
    named = {value for value in item.own_args.values() if isinstance(value, int | str) and value in shown.successors}
    trivial: list[Set[Hashable]] = [named, set(shown.nodes[:1])]
    for everything in (set(shown.nodes), set(graph_of(item).nodes)):
        trivial += [everything, everything - named]
    around = {other for node in named for other in shown.successors[node]}
    # Where the neighbours are what is asked for, listing them is the work.
    if around != wanted:
        trivial += [around, around | named]
    echoes_the_question = not named.isdisjoint(set(answer) - wanted)
    return _overlap(set(answer), wanted, trivial) * (_ECHO if echoes_the_question else 1)


def to_edges(answer: Sequence[Sequence[Node]], item: Item, edges: Sequence[Sequence[Node]]) -> float:
    """Return how close a list of edges is to `edges`. The edges that the prompt shows are trivial, as are all pairs."""
    graph = graph_of(item)
    given, wanted = set(map(graph.ends_of, answer)), set(map(graph.ends_of, edges))
    pairs = len(graph.nodes) * (len(graph.nodes) - 1) // (1 if graph.directed else 2)
    if len(given) >= pairs and given != wanted:
        return 0.0
    shown = set(map(graph.ends_of, (item.graph or graph).edges))
    return _overlap(given, wanted, [shown], pairs - len(wanted))


def to_weighted_edges(answer: Sequence[Sequence[Any]], item: Item, edges: Sequence[Sequence[Any]]) -> float:
    """Return how close a list of weighted edges is to `edges`. An edge counts only with its weight."""
    graph = graph_of(item)

    def entries(listed: Iterable[Sequence[Any]]) -> set[Hashable]:
        return {(graph.ends_of(edge), *map(_stored_number, edge[2:])) for edge in listed}

    unweighted = entries((edge[0], edge[1], 1) for edge in edges)
    return _overlap(entries(answer), entries(edges), [unweighted, entries((item.graph or graph).edges)])


def to_matrix(answer: Sequence[Sequence[float]], item: Item, rows: Sequence[Sequence[int]]) -> float:
    """Return how close a matrix is to `rows`. Each cell that is wrong, missing or extra is a fault.

    These are trivial: the matrix of the graph that the prompt shows, that of a complete graph, and all zeros.
    """

    def faults_of(matrix: Sequence[Sequence[float]]) -> int:
        both_rows = zip_longest(matrix, rows, fillvalue=())
        return sum(given != wanted for both in both_rows for given, wanted in zip_longest(*both))

    places = range(len(rows))
    complete = [[int(u != v) for v in places] for u in places]
    zeros = [[0 for _ in places] for _ in places]
    trivial: list[Sequence[Sequence[float]]] = [_matrix_of(item.graph or graph_of(item)), complete, zeros]
    return beyond_trivial([list(row) for row in answer], faults_of, trivial, chance=faults_of(zeros))


def to_vectors(answer: Mapping[str, Sequence[float]], item: Item, vectors: Mapping[str, Sequence[int]]) -> float:
    """Return how close the nodes' vectors are to `vectors`. Those that the prompt shows are trivial."""

    def faults_of(given: Mapping[str, Sequence[float]]) -> int:
        return sum(given.get(node) != vectors.get(node) for node in {**vectors, **given})

    graph = graph_of(item)
    shown = dict(zip(map(str, graph.nodes), graph.node_attributes.get(VECTOR, ()), strict=False))
    return beyond_trivial(answer, faults_of, [shown], len(vectors) - 1)


def _overlap(given: Set[Hashable], wanted: Set[Hashable], trivial: Iterable[Set[Hashable]], others: int = 0) -> float:
    """Return the gap that a set closes from the trivial ones. `others` is how many entries could be wrongly added."""
    if wanted and given.isdisjoint(wanted):
        return 0.0
    chance = min(len(wanted), others or len(wanted))
    return beyond_trivial(given, lambda entries: len(entries ^ wanted), trivial, chance)


def _stored_number(weight: Any) -> Hashable:
    """Return a weight as a row stores it, so that a reply's exact 0.1 equals the stored float."""
    stored = answer_to_json(weight)
    return stored if isinstance(stored, int | float) else None


def _matrix_of(graph: Graph) -> list[list[int]]:
    return [[int(graph.has_edge(u, v)) for v in graph.nodes] for u in graph.nodes]
