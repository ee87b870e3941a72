"""Answers that state weights: a path with its total, and edges with their weights."""

from collections.abc import Sequence
from itertools import pairwise

from graphgauge.core.answer_types import answer_writer
from graphgauge.core.answers import Answer, Route, RouteWithTotal, answer_to_json
from graphgauge.core.graph import Graph
from graphgauge.core.json_values import Json

from .lists import Listed, PairsWriter, SequenceWriter
from .single_values import write_number


@answer_writer("path_with_total")
class PathWithTotalWriter(SequenceWriter):
    """Writes a path's nodes, and then its total. A path that comes without a total gets the sum of its edges."""

    def write(self, answer: Listed, graph: Graph) -> str:
        """Write the path as "[0, 1, 3], total 7"."""
        path = _with_total(answer, graph)
        return f"{super().write(list(path), graph)}, total {write_number(path.total)}"

    def to_json(self, answer: Listed, graph: Graph | None) -> Json:
        """Return the nodes and the total."""
        return answer_to_json(_with_total(answer, graph) if graph else answer)


def _with_total(answer: Listed, graph: Graph) -> RouteWithTotal:
    """Return a path with the total that it claims, or else with the weight of those of its steps that are edges."""
    if isinstance(answer, Route) and answer.total is not None:
        return RouteWithTotal(answer, answer.total)
    nodes = [node for node in answer if isinstance(node, int | str)]
    return RouteWithTotal(nodes, sum(graph.successors[u][v] for u, v in pairwise(nodes) if graph.has_edge(u, v)))


@answer_writer("weighted_edge_list")
class WeightedEdgesWriter(PairsWriter):
    """Writes each edge as its two ends and its weight."""

    def one_entry(self, graph: Graph) -> Sequence[Answer]:
        """Return an edge from the first node to itself."""
        return [(graph.nodes[0], graph.nodes[0], 1)]

    def any_answer(self, graph: Graph) -> Sequence[Answer]:
        """Return an edge from the first node to the last."""
        return [(graph.nodes[0], graph.nodes[-1], 1)]
