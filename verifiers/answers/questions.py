"""The grading half of each built-in answer type of a question.

Each reads a marker with its grammar in `marked/`, and a reply without a marker with `prose/`.
"""

from collections.abc import Iterator
from typing import ClassVar

from graphgauge.verifiers.metrics.rates import decision_metrics, edge_rates
from graphgauge.verifiers.readers.marked.reading import read_marked
from graphgauge.verifiers.readers.prose.reading import read_prose

from graphgauge.core.answer_types import AnswerReader, answer_reader
from graphgauge.core.answers import Answer, NoSolution
from graphgauge.core.item import Item, Question
from graphgauge.core.verdict import Metrics, Reading


@answer_reader("integer")
@answer_reader("number")
@answer_reader("node")
class GrammarReader(AnswerReader[Answer]):
    """Reads a type that has a grammar of its name."""

    def parse(self, text: str, question: Question) -> Answer:
        """Return the one value in a marker's text, or None if the grammar does not account for every token."""
        value: Answer = read_marked(text, question)
        return value

    def read_prose(self, text: str, question: Question, labelled: bool) -> Reading:
        """Find the value that a reply without a marker commits to."""
        return read_prose(text, question.answer_type, question, labelled)


@answer_reader("yes_no")
@answer_reader("matrix")
@answer_reader("node_vectors")
class NoNumberReader(GrammarReader):
    """Reads a type of which a bare number is no answer."""

    may_be_a_number = False


@answer_reader("node_set")
@answer_reader("node_sequence")
@answer_reader("node_groups")
@answer_reader("path")
@answer_reader("pairs")
class NodesReader(NoNumberReader):
    """Reads a collection of nodes."""

    def is_empty(self, answer: Answer, question: Question) -> bool:
        """Tell whether an answer has no nodes, or has one that the graph lacks. Either breaks few constraints."""
        return not answer or not set(_nodes_in(answer)) <= set(question.nodes)


@answer_reader("witnessed")
class WitnessedReader(NoNumberReader):
    """Reads a no, or a yes with the nodes that show it."""

    unread_metrics: ClassVar[Metrics] = {"decision_correct": False}

    def metrics(self, answer: Answer, item: Item) -> Metrics:
        """Report whether the yes or no is right, whatever the witness."""
        return decision_metrics(answer, item)


@answer_reader("edge_list")
class EdgeListReader(NoNumberReader):
    """Reads the edges of a whole graph."""

    unread_metrics: ClassVar[Metrics] = {"correct_rate": 0.0}

    def metrics(self, answer: Answer, item: Item) -> Metrics:
        """Report the shares of the true edges that are listed, and of the listed ones that are false."""
        return edge_rates(answer, item)


def _nodes_in(answer: Answer) -> Iterator[Answer]:
    """Yield the names in a collection of nodes, or in a collection of such collections."""
    if isinstance(answer, list | tuple | set | frozenset):
        for part in answer:
            yield from _nodes_in(part)
    elif not isinstance(answer, NoSolution):
        yield answer
