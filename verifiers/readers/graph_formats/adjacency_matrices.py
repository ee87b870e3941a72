"""Read a graph from the rows of its adjacency matrix."""

from collections.abc import Sequence
from typing import TypeGuard

from graphgauge.core.json_values import Json
from graphgauge.core.limits import GRAPH_EDGES

from .written_graph import WrittenGraph

Matrix = Sequence[Sequence[float]]

#: An edge is two ends and perhaps a weight, so a longer row is no edge.
_LONGEST_EDGE = 3


def is_matrix(rows: Json) -> TypeGuard[Matrix]:
    """Tell whether a value is a square of numbers that is not rather a list of edges.

    A square of two or three rows could be either. It is a matrix if it has only noughts and ones, since as edges its
    rows would repeat each other.
    """
    if not isinstance(rows, list) or len(rows) < 2:
        return False
    size = len(rows)
    square = [row for row in rows if isinstance(row, list) and len(row) == size]
    if len(square) < size:
        return False
    may_have_weights = size > _LONGEST_EDGE
    return all(type(cell) in (int, float) and (may_have_weights or cell in (0, 1)) for row in square for cell in row)


def from_matrix(rows: Matrix) -> WrittenGraph:
    """Read an adjacency matrix, whose nodes count from 0. A cell other than 0 or 1 is an edge's weight."""
    nonzero_count = len(rows) ** 2 - sum(row.count(0) for row in rows)
    if nonzero_count > 2 * GRAPH_EDGES.value:
        return WrittenGraph(fault=str(GRAPH_EDGES.exceeded("the number of edges")))
    written = WrittenGraph(nodes={node: {} for node in range(len(rows))}, mirrored=True)
    cells = [(u, v, cell) for u, row in enumerate(rows) for v, cell in enumerate(row) if cell]
    written.edges = [(u, v, {} if cell == 1 else {"weight": cell}) for u, v, cell in cells]
    has_one_way_edge = any(not rows[v][u] for u, v, _ in cells)
    # One triangle of a matrix may stand for an undirected graph.
    if has_one_way_edge and any(u > v for u, v, _ in cells) and any(u <= v for u, v, _ in cells):
        written.directed = True
    return written
