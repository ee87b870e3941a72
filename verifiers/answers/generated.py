"""The grading half of the answer types that a model generates: a graph, a molecule and a design."""

from graphgauge.verifiers.closeness.designs import fullness
from graphgauge.verifiers.metrics.fingerprints import graph_metrics, molecule_metrics
from graphgauge.verifiers.metrics.goals import goals
from graphgauge.verifiers.readers.designs import marked_design, read_design
from graphgauge.verifiers.readers.generated import marked_graph, marked_molecule, read_graph, read_molecule
from graphgauge.verifiers.readers.reading import WholeReplyReader

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.answer_types import answer_reader
from graphgauge.core.answers import NO_SOLUTION, NoSolution
from graphgauge.core.graph import Graph
from graphgauge.core.item import Item, Question
from graphgauge.core.json_values import Json
from graphgauge.core.verdict import Metrics, Reading


@answer_reader("graph")
class GraphReader(WholeReplyReader[Graph]):
    """Reads a graph in any common format."""

    def parse(self, text: str, question: Question) -> Graph:
        """Return the one graph in a marker's text, or raise NotAGraph."""
        return marked_graph(text, question)

    def read_whole(self, reply: str, question: Question, strict: bool) -> Reading:
        """Read the graph that a reply marks, writes out among its prose, or builds with its program."""
        return read_graph(reply, question, strict)

    def metrics(self, answer: Graph | NoSolution, item: Item) -> Metrics:
        """Report whether the graph is valid, and what tells it from others."""
        return {} if answer is NO_SOLUTION else graph_metrics(answer)

    def fingerprint(self, answer: Graph) -> str:
        """Return a hash of the graph's structure, whatever its nodes are called."""
        return str(graph_metrics(answer)["fingerprint"])

    def is_empty(self, answer: Graph, question: Question) -> bool:
        """Tell whether the graph has no edges."""
        return not answer.edges


@answer_reader("molecule")
class MoleculeReader(WholeReplyReader[str]):
    """Reads a molecule as SMILES. What looks like SMILES is read as it is, so an invalid one is wrong, not unread."""

    def parse(self, text: str, question: Question) -> str:
        """Return the SMILES of the one molecule in a marker's text, or raise NotAGraph."""
        return marked_molecule(text, question)

    def read_whole(self, reply: str, question: Question, strict: bool) -> Reading:
        """Read the molecule that a reply marks, writes out among its prose, or builds with its program."""
        return read_molecule(reply, question, strict)

    def metrics(self, answer: str | NoSolution, item: Item) -> Metrics:
        """Report whether the molecule is valid, and what tells it from others."""
        return {} if answer is NO_SOLUTION else molecule_metrics(answer)

    def fingerprint(self, answer: str) -> str:
        """Return a hash of the molecule's canonical SMILES."""
        return str(molecule_metrics(answer)["fingerprint"])


@answer_reader("design")
class DesignReader(WholeReplyReader[Design]):
    """Reads a design: an object of the lists that the prompt names."""

    # The rules of a paper's own design problem may let an empty design pass.
    rewards_empty = False

    def to_json(self, answer: Design, graph: Graph | None) -> Json:
        """Return the design, which is JSON already."""
        return answer

    def from_json(self, stored: Json, graph: Graph | None) -> Design:
        """Return the stored object as it is, even if its lists have the names of a graph's."""
        return stored if isinstance(stored, dict) else {}

    def parse(self, text: str, question: Question) -> Design:
        """Return the one design in a marker's text, or raise NotALiteral."""
        return marked_design(text, question.args["lists"])

    def read_whole(self, reply: str, question: Question, strict: bool) -> Reading:
        """Read the design that a reply marks, or writes out among its prose."""
        return read_design(reply, question, strict)

    def metrics(self, answer: Design | NoSolution, item: Item) -> Metrics:
        """Report the numbers that the task asks to keep low."""
        return {} if answer is NO_SOLUTION else goals(answer, item)

    def is_empty(self, answer: Design, question: Question) -> bool:
        """Tell whether all of the design's lists are empty."""
        return not any(answer.values())

    def closeness(self, answer: Design, item: Item, to_constraints: float) -> float:
        """Return the closeness to the rules, less for a design so bare that they have little to apply to."""
        return to_constraints * fullness(answer, self.from_json(item.stored_answer, None))
