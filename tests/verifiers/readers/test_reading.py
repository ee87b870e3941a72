"""A reply is read by what its reader says of itself, and not by the name of its answer type."""

import networkx as nx
import pytest
from graphgauge.verifiers.readers.reading import read_reply

import graphgauge as gg
from graphgauge.core.answer_types import ANSWER_READER
from graphgauge.core.item import Item
from graphgauge.core.registry import installed_registry

GRAPH = nx.path_graph(4)


@pytest.mark.parametrize(
    ("row", "reply", "values"),
    [
        (gg.ask("connectivity", GRAPH, source=0, target=3), "<answer>no</answer>\n<answer>yes</answer>", []),
        (gg.ask("degree", GRAPH, node=0), "<answer>2</answer>\n<answer>1</answer>", [1]),
        (gg.ask("neighbors", GRAPH, node=0), "So we get \\boxed{1}", [{1}]),
        (gg.ask("common_neighbor_count", GRAPH, source=0, target=3), "<answer>none</answer>", [0]),
    ],
)
def test_a_reader_reads_the_same_under_another_name(row, reply, values):
    reader = installed_registry().get(ANSWER_READER, row["answer_type"])
    for name in (row["answer_type"], "a_name_of_my_own"):
        question = Item({**row, "answer_type": name}).question
        assert list(read_reply(reader, reply, question).values) == values
