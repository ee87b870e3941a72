"""Answers that are a table of numbers: a matrix, or a vector for each node."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from graphgauge.core.answer_types import AnswerWriter, answer_writer
from graphgauge.core.answers import Answer
from graphgauge.core.graph import Graph, spell

from .lists import Listed, ListWriter

#: Each node's vector, by the node's name as text.
Vectors: TypeAlias = Mapping[str, Sequence[int]]


@answer_writer("matrix")
class MatrixWriter(ListWriter):
    """Writes a matrix as the list of its rows."""

    none_may_mean_empty = False

    def write(self, answer: Listed, graph: Graph) -> str:
        """Write the rows as Python prints them."""
        return str(answer)


@answer_writer("node_vectors")
class VectorsWriter(AnswerWriter[Vectors]):
    """Writes a map from each node to its vector."""

    none_may_mean_empty = False

    def accepts(self, answer: Answer, graph: Graph) -> bool:
        """Tell whether the answer is a dict."""
        return isinstance(answer, dict)

    def write(self, answer: Vectors, graph: Graph) -> str:
        """Write each node with its vector, in the order of the graph's nodes."""
        entries = [f"{spell(node)}: {answer[str(node)]}" for node in graph.nodes]
        return "{" + ", ".join(entries) + "}"

    def near_miss(self, answer: Vectors, graph: Graph) -> Vectors:
        """Return the vectors, with one added to each number of the first node's."""
        first = str(graph.nodes[0])
        return {**answer, first: [number + 1 for number in answer[first]]}

    def any_answer(self, graph: Graph) -> Vectors:
        """Return a vector of zeros for each node."""
        return {str(node): [0, 0] for node in graph.nodes}
