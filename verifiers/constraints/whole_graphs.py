"""Constraints on an answer that writes out a whole graph: its matrix, its edges or its nodes' vectors."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from graphgauge.verifiers.closeness.overlaps import to_edges, to_matrix, to_vectors, to_weighted_edges

from graphgauge.core.answers import answer_to_json
from graphgauge.core.constraint_types import constraint
from graphgauge.core.graph import Graph, Node
from graphgauge.core.verdict import NOT_RIGHT, Failure

from .failures import describe_edges


@constraint("same_matrix", closeness=to_matrix)
def same_matrix(answer: Sequence[Sequence[float]], rows: Sequence[Sequence[int]]) -> Failure | None:
    """Check that the answer is the matrix with these rows. Each wrong cell is a violation."""
    if answer == rows:
        return None
    if any(len(row) != len(answer) for row in answer):
        return Failure("the matrix is not square")
    if len(answer) != len(rows):
        return Failure(f"expected {len(rows)} rows, not {len(answer)}", "the matrix is not of the right size")
    places = range(len(rows))
    wrong_rows = [u for u in places if answer[u] != rows[u]]
    wrong_cells = [(u, v) for u in wrong_rows for v in places if answer[u][v] != rows[u][v]]
    u, v = wrong_cells[0]
    return Failure(f"expected {rows[u][v]} in row {u}, column {v}", NOT_RIGHT, len(wrong_cells))


@constraint("same_edges", closeness=to_edges)
def same_edges(answer: Sequence[Sequence[Node]], graph: Graph, edges: Sequence[Sequence[Node]]) -> Failure | None:
    """Check that the answer holds these edges and no others, in any order."""
    given = _by_ends(answer, graph.directed)
    wanted = _by_ends(edges, graph.directed)
    if given.keys() == wanted.keys():
        return None
    missing = [edge for ends, edge in wanted.items() if ends not in given]
    extra = [edge for ends, edge in given.items() if ends not in wanted]
    faults = []
    if missing:
        faults.append(f"leaves out {describe_edges(missing, graph)}")
    if extra:
        faults.append(f"should not hold {describe_edges(extra, graph)}")
    return Failure(f"the answer {' and '.join(faults)}", "these are not the right edges", len(missing) + len(extra))


@constraint("same_weighted_edges", closeness=to_weighted_edges)
def same_weighted_edges(
    answer: Sequence[Sequence[Any]], graph: Graph, edges: Sequence[Sequence[Any]]
) -> Failure | None:
    """Check that the answer holds these edges and no others, in any order, and gives each its weight."""
    if failure := same_edges([edge[:2] for edge in answer], graph, [edge[:2] for edge in edges]):
        return failure
    weights = {(u, v): weight for u, v, weight in edges}
    if not graph.directed:
        weights |= {(v, u): weight for u, v, weight in edges}
    wrong = [edge for edge in answer if answer_to_json(edge[2:]) != [weights[edge[0], edge[1]]]]
    if not wrong:
        return None
    if all(len(edge) == 2 for edge in wrong):
        return Failure(f"the answer gives no weight for {describe_edges(wrong, graph)}", violations=len(wrong))
    reason = f"the answer has the wrong weight for {describe_edges(wrong, graph)}"
    return Failure(reason, "these are not the right weights", len(wrong))


def _by_ends(edges: Sequence[Sequence[Node]], directed: bool) -> dict[Hashable, Sequence[Node]]:
    """Index edges by their two ends, whose order counts only if they are directed."""
    if directed:
        return {tuple(edge): edge for edge in edges}
    return {frozenset(edge): edge for edge in edges}


@constraint("same_vectors", closeness=to_vectors)
def same_vectors(answer: Mapping[str, Sequence[float]], vectors: Mapping[str, Sequence[int]]) -> Failure | None:
    """Check that the answer gives each node its expected vector, and names no other node."""
    wrong = [node for node in {**vectors, **answer} if answer.get(node) != vectors.get(node)]
    if not wrong:
        return None
    return Failure(f"expected {vectors.get(wrong[0], 'no vector')} for node {wrong[0]}", NOT_RIGHT, len(wrong))
