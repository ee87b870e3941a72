"""Answers that list nodes, or pairs or groups of nodes."""

from collections.abc import Iterable, Sequence, Set
from typing import TypeAlias

from graphgauge.core.answer_types import AnswerWriter, answer_writer
from graphgauge.core.answers import Answer, answer_to_json
from graphgauge.core.graph import Graph, spell
from graphgauge.core.json_values import Json

Listed: TypeAlias = Sequence[Answer] | Set[Answer]


@answer_writer("node_set")
class ListWriter(AnswerWriter[Listed]):
    """Writes a list in square brackets. A set is listed in the order of the graph's nodes."""

    def accepts(self, answer: Answer, graph: Graph) -> bool:
        """Tell whether the answer is a list, a tuple or a set."""
        return isinstance(answer, list | tuple | set | frozenset)

    def write(self, answer: Listed, graph: Graph) -> str:
        """Write the entries with commas between them. An entry that is a list itself stands in round brackets."""
        entries = entries_of(answer, graph)
        if set(map(type, entries)) == {int}:
            # This is the same text, and is quicker for the commonest case.
            return str(entries)
        return f"[{', '.join(self.write_entry(entry) for entry in entries)}]"

    def write_entry(self, entry: Json) -> str:
        """Write one node, or one pair of nodes."""
        return f"({_names(entry)})" if isinstance(entry, list) else _names([entry])

    def near_miss(self, answer: Listed, graph: Graph) -> Listed:
        """Return the list without its last entry, or a list of one entry in place of an empty one."""
        entries = entries_of(answer, graph)
        return entries[:-1] if entries else self.one_entry(graph)

    def one_entry(self, graph: Graph) -> Listed:
        """Return some answer that has exactly one entry."""
        return [graph.nodes[0]]

    def any_answer(self, graph: Graph) -> Listed:
        """Return all of the graph's nodes."""
        return list(graph.nodes)


@answer_writer("node_sequence")
@answer_writer("path")
class SequenceWriter(ListWriter):
    """Writes nodes in their order."""

    none_may_mean_empty = False

    def near_miss(self, answer: Listed, graph: Graph) -> Listed:
        """Return the sequence without its last node. An empty one cannot be read, so a lone node is doubled."""
        entries = entries_of(answer, graph)
        return [entries[0], entries[0]] if len(entries) == 1 else super().near_miss(answer, graph)


@answer_writer("witnessed")
class WitnessedWriter(ListWriter):
    """Writes a no, or a yes with the nodes that show it."""

    none_may_mean_empty = False
    form_says_none = True

    def write(self, answer: Listed, graph: Graph) -> str:
        """Write "yes" and the nodes."""
        return f"yes, [{_names(answer)}]"

    def write_none(self) -> str:
        """Write "no"."""
        return "no"


@answer_writer("pairs")
@answer_writer("edge_list")
class PairsWriter(ListWriter):
    """Writes pairs of nodes."""

    def one_entry(self, graph: Graph) -> Listed:
        """Return the pair of the first node with itself."""
        return [(graph.nodes[0], graph.nodes[0])]

    def any_answer(self, graph: Graph) -> Listed:
        """Return the pair of the first node and the last."""
        return [(graph.nodes[0], graph.nodes[-1])]


@answer_writer("node_groups")
class GroupsWriter(ListWriter):
    """Writes groups of nodes."""

    none_may_mean_empty = False

    def write_entry(self, entry: Json) -> str:
        """Write one group in square brackets."""
        return f"[{_names(entry if isinstance(entry, list) else [entry])}]"

    def near_miss(self, answer: Listed, graph: Graph) -> Listed:
        """Return the groups without the last. A lone group is followed by another that repeats one of its nodes."""
        groups = entries_of(answer, graph)
        if len(groups) == 1 and isinstance(groups[0], list):
            return [groups[0], groups[0][:1]]
        return super().near_miss(answer, graph)

    def one_entry(self, graph: Graph) -> Listed:
        """Return one group, of the first node."""
        return [[graph.nodes[0]]]

    def any_answer(self, graph: Graph) -> Listed:
        """Return one group, of all the nodes."""
        return [list(graph.nodes)]


def entries_of(answer: Listed, graph: Graph) -> list[Json]:
    """Return an answer's entries as a row stores them, with a list for each tuple or set."""
    stored = answer_to_json(answer, graph)
    # A yes with a witness is stored as an object.
    return stored if isinstance(stored, list) else [answer_to_json(entry, graph) for entry in answer]


def _names(nodes: Iterable[Answer]) -> str:
    return ", ".join(spell(node) if isinstance(node, str) else str(node) for node in nodes)
