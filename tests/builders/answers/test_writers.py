"""Each built-in answer type writes what its reader reads, and its near miss is another answer."""

import json
from fractions import Fraction

import pytest

from graphgauge.core.answer_types import ANSWER_READER, ANSWER_WRITER
from graphgauge.core.graph import Graph
from graphgauge.core.item import Item
from graphgauge.core.registry import installed_registry

GRAPH = Graph(False, [0, "New York", 2], [(0, "New York"), ("New York", 2)])
WRITTEN = [
    ("yes_no", False, "no"),
    ("integer", 7, "7"),
    ("number", Fraction(2, 3), "0.6667"),
    ("node", "New York", '"New York"'),
    ("node_set", {2, 0}, "[0, 2]"),
    ("node_set", set(), "[]"),
    ("node_sequence", [2], "[2]"),
    ("path", [2, "New York", 0], '[2, "New York", 0]'),
    ("witnessed", [0, 2], "yes, [0, 2]"),
    ("pairs", [(0, 2)], "[(0, 2)]"),
    ("edge_list", [], "[]"),
    ("node_groups", [[0, 2]], "[[0, 2]]"),
    ("node_groups", [[0], ["New York", 2]], '[[0], ["New York", 2]]'),
    ("matrix", [[0, 1], [1, 0]], "[[0, 1], [1, 0]]"),
    ("node_vectors", {"0": [1], "2": [3], "New York": [2]}, '{0: [1], "New York": [2], 2: [3]}'),
]


def read(answer_type, text):
    row = {"format_version": 1, "constraints": "[]", "prompt": "", "args": "{}", "answer_type": answer_type}
    question = Item(row | {"graph": json.dumps(GRAPH.to_json()), "variant": "{}"}).question
    return installed_registry().get(ANSWER_READER, answer_type).parse(text, question)


@pytest.mark.parametrize(("answer_type", "answer", "text"), WRITTEN)
def test_an_answer_and_its_near_miss_are_read_as_two_different_values(answer_type, answer, text):
    writer = installed_registry().get(ANSWER_WRITER, answer_type)
    assert writer.accepts(answer, GRAPH) and not writer.accepts(GRAPH, GRAPH)
    assert writer.write(answer, GRAPH) == text
    miss = writer.write(writer.near_miss(answer, GRAPH), GRAPH)
    assert read(answer_type, text) is not None
    assert read(answer_type, miss) not in (None, read(answer_type, text))


def test_a_near_miss_of_a_number_is_outside_its_tolerance():
    writer = installed_registry().get(ANSWER_WRITER, "number")
    assert [writer.miss_beyond(0.03, value, GRAPH) for value in (100, 0)] == [106, 0.01]
