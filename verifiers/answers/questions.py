"""The grading half of each built-in answer type of a question.

Each reads a marker with its grammar in `marked/`, and a reply without a marker with `prose/`.
"""

from collections.abc import Iterator
from typing import ClassVar, cast

from graphgauge.verifiers.metrics.rates import decision_metrics, edge_rates, weighted_edge_rates
from graphgauge.verifiers.readers.marked import grammars
from graphgauge.verifiers.readers.marked.reading import read_marked
from graphgauge.verifiers.readers.prose.reading import read_prose
from graphgauge.verifiers.readers.prose.scattered_edges import whole_edge_list
from graphgauge.verifiers.readers.prose.weighted_edges import Edge
from graphgauge.verifiers.readers.scattered_totals import with_scattered_total

from graphgauge.core.answer_types import AnswerReader, answer_reader
from graphgauge.core.answers import Answer, NoSolution, Route, RouteWithTotal
from graphgauge.core.item import Item, Question
from graphgauge.core.verdict import Metrics, Reading


class GrammarReader(AnswerReader[Answer]):
    """Reads a marker with a grammar, and prose with the prose reader."""

    grammar: ClassVar[grammars.Grammar]

    def parse(self, text: str, question: Question) -> Answer:
        """Return the one value in a marker's text, or None if the grammar does not account for every token."""
        return read_marked(text, self.grammar, question)

    def read_prose(self, text: str, question: Question, labelled: bool) -> Reading:
        """Find the value that a reply without a marker commits to."""
        return read_prose(text, question.answer_type, question, labelled)


class NodeCollectionReader(GrammarReader):
    """Reads a collection of nodes, or a collection of such collections."""

    may_be_a_number = False

    def is_empty(self, answer: Answer, question: Question) -> bool:
        """Tell whether an answer has no nodes, or has one that the graph lacks. Either breaks few constraints."""
        return not answer or not set(_nodes_in(answer)) <= set(question.nodes)


@answer_reader("yes_no")
class YesNoReader(GrammarReader):
    """Reads a yes or a no."""

    grammar = grammars.YES_NO
    may_be_a_number = False


@answer_reader("witnessed")
class WitnessedReader(GrammarReader):
    """Reads a no, or a yes with the nodes that show it."""

    grammar = grammars.WITNESSED
    may_be_a_number = False
    unread_metrics: ClassVar[Metrics] = {"decision_correct": False}

    def metrics(self, answer: Answer, item: Item) -> Metrics:
        """Report whether the yes or no is right, whatever the witness."""
        return decision_metrics(answer, item)


@answer_reader("integer")
class IntegerReader(GrammarReader):
    """Reads a number that is not written as a fraction."""

    grammar = grammars.WHOLE_NUMBER


@answer_reader("number")
class NumberReader(GrammarReader):
    """Reads a decimal, a fraction or a percentage."""

    grammar = grammars.RATIO


@answer_reader("node")
class NodeReader(GrammarReader):
    """Reads one node."""

    grammar = grammars.NODE


@answer_reader("node_set")
class NodeSetReader(NodeCollectionReader):
    """Reads nodes in any order."""

    grammar = grammars.NODE_SET
    # In a reply with no tags, a number in a box is a set of one node.
    may_be_one_node = True


@answer_reader("node_sequence")
class NodeSequenceReader(NodeCollectionReader):
    """Reads nodes in order."""

    grammar = grammars.SEQUENCE


@answer_reader("path")
class PathReader(NodeCollectionReader):
    """Reads nodes in order, with the total length that the reply claims for them."""

    grammar = grammars.PATH


@answer_reader("path_with_total")
class PathWithTotalReader(NodeCollectionReader):
    """Reads a path as `PathReader` does, where the total is part of the answer."""

    grammar = grammars.PATH_WITH_TOTAL

    def parse(self, text: str, question: Question) -> Answer:
        """Return the path in a marker's text, with its total if the text gives one."""
        return _with_its_total(super().parse(text, question))

    def read_prose(self, text: str, question: Question, labelled: bool) -> Reading:
        """Find the path that a reply without a marker commits to, with its total if the reply gives one."""
        reading = read_prose(text, "path", question, labelled)
        return reading._replace(values=[_with_its_total(value) for value in reading.values])

    def completed(self, answer: Answer, text: str, start: int, question: Question) -> Answer:
        """Give a path without a total the one that the reply states elsewhere. None if that is in doubt."""
        if isinstance(answer, RouteWithTotal) and answer.total is None:
            return with_scattered_total(answer, text, start, question)
        return answer


@answer_reader("pairs")
class PairsReader(NodeCollectionReader):
    """Reads pairs of nodes."""

    grammar = grammars.PAIRS


@answer_reader("node_groups")
class NodeGroupsReader(NodeCollectionReader):
    """Reads nodes in groups."""

    grammar = grammars.GROUPS


@answer_reader("edge_list")
class EdgeListReader(GrammarReader):
    """Reads the edges of a whole graph."""

    grammar = grammars.PAIRS
    may_be_a_number = False
    unread_metrics: ClassVar[Metrics] = {"correct_rate": 0.0}

    def metrics(self, answer: Answer, item: Item) -> Metrics:
        """Report the shares of the true edges that are listed, and of the listed ones that are false."""
        return edge_rates(answer, item)


@answer_reader("weighted_edge_list")
class WeightedEdgeListReader(GrammarReader):
    """Reads the edges of a whole graph, each with its weight."""

    grammar = grammars.WEIGHTED_EDGES
    may_be_a_number = False
    unread_metrics: ClassVar[Metrics] = {"correct_rate": 0.0, "ends_correct_rate": 0.0}

    def completed(self, answer: Answer, text: str, start: int, question: Question) -> Answer:
        """Return the edges with their weights, or None if they are only a part of those that the reply gives."""
        if not isinstance(answer, list | tuple) or self.parse(text[start:], question) == answer:
            return answer
        return whole_edge_list(cast(list[Edge], list(answer)), text, start, question)

    def metrics(self, answer: Answer, item: Item) -> Metrics:
        """Report the shares of the true edges that are listed, with and without weights, and of the false ones."""
        return weighted_edge_rates(answer, item)


@answer_reader("matrix")
class MatrixReader(GrammarReader):
    """Reads rows of numbers."""

    grammar = grammars.MATRIX
    may_be_a_number = False


@answer_reader("node_vectors")
class NodeVectorsReader(GrammarReader):
    """Reads a vector for each node."""

    grammar = grammars.VECTORS
    may_be_a_number = False


def _with_its_total(answer: Answer) -> Answer:
    """Return a path as one whose total is part of the answer. Any other value stays as it is."""
    if not isinstance(answer, list):
        return answer
    return RouteWithTotal(answer, answer.total if isinstance(answer, Route) else None)


def _nodes_in(answer: Answer) -> Iterator[Answer]:
    """Yield the names in a collection of nodes, or in a collection of such collections."""
    if isinstance(answer, list | tuple | set | frozenset):
        for part in answer:
            yield from _nodes_in(part)
    elif not isinstance(answer, NoSolution):
        yield answer
