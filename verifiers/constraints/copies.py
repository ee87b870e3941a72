"""Constraints on a whole graph that is written out."""

from collections.abc import Mapping, Sequence
from typing import Any

from graphgauge.core.constraint_types import constraint
from graphgauge.core.graph import Graph, Node
from graphgauge.core.verdict import NOT_RIGHT, Failure

from .walks import edge_names


@constraint("same_matrix")
def same_matrix(answer: Sequence[Sequence[Any]], rows: Sequence[Sequence[int]]) -> Failure | None:
    if answer == rows:
        return None
    if any(len(row) != len(answer) for row in answer):
        return Failure("the matrix is not square")
    if len(answer) != len(rows):
        return Failure(f"expected {len(rows)} rows, not {len(answer)}", "the matrix is not of the right size")
    wrong = [u for u, (given, wanted) in enumerate(zip(answer, rows, strict=True)) if given != wanted]
    cells = [(u, v) for u in wrong for v in range(len(rows)) if answer[u][v] != rows[u][v]]
    u, v = cells[0]
    return Failure(f"expected {rows[u][v]} in row {u}, column {v}", NOT_RIGHT, len(cells))


@constraint("same_edges")
def same_edges(answer: Sequence[Sequence[Node]], graph: Graph, edges: Sequence[Sequence[Node]]) -> Failure | None:
    given, wanted = ({tuple(e) if graph.directed else frozenset(e): e for e in listed} for listed in (answer, edges))
    sides = (("leaves out", wanted, given), ("should not hold", given, wanted))
    faults = [(verb, off) for verb, ours, theirs in sides if (off := [ours[key] for key in ours if key not in theirs])]
    if not faults:
        return None
    reason = " and ".join(f"{verb} {edge_names(off, graph)}" for verb, off in faults)
    return Failure(f"the answer {reason}", "these are not the right edges", sum(len(off) for _, off in faults))


@constraint("same_vectors")
def same_vectors(answer: Mapping[str, Any], vectors: Mapping[str, Any]) -> Failure | None:
    wrong = [node for node in {**vectors, **answer} if answer.get(node) != vectors.get(node)]
    if not wrong:
        return None
    return Failure(f"expected {vectors.get(wrong[0], 'no vector')} for node {wrong[0]}", NOT_RIGHT, len(wrong))
