"""`ask` on graphs whose reference, or whose answer, is too long for a reply."""

import json

import networkx as nx
import pytest

import graphgauge as gg
from graphgauge.core.errors import LimitError
from graphgauge.core.graph import Graph
from graphgauge.core.solution import Steps

LIMIT = "GRAPHGAUGE_MAX_REPLY_BYTES"


def test_steps_are_kept_up_to_the_last_byte_of_a_reply(monkeypatch):
    graph = nx.path_graph([f"é{number}" for number in range(30)])
    whole = gg.ask("bfs_order", graph, node="é0")
    size = len(whole["reference"].encode())
    monkeypatch.setenv(LIMIT, str(size))
    assert gg.ask("bfs_order", graph, node="é0") == whole

    monkeypatch.setenv(LIMIT, str(size - 1))
    bare = gg.ask("bfs_order", graph, node="é0")
    assert whole["reference"].endswith(bare["reference"]) and not gg.has_steps(bare)
    assert json.loads(bare["args"])["no_steps"] and bare["id"] == whole["id"]
    assert json.loads(bare["spans"]) == {"node": [], "value": [], "answer": [[8, len(bare["reference"]) - 9]]}


def test_a_matrix_after_each_event_is_left_out_and_never_written():
    events = [("add_edge", 0, node) for node in range(2, 200)]
    row = gg.ask("edge_count", nx.path_graph(200), events=events, variant={"encoding": "adjacency_matrix"})
    assert row["reference"] == "<answer>397</answer>"


def test_steps_that_no_reply_could_hold_are_not_even_kept():
    steps = Steps()
    steps.say("{matrix}", Graph(False, range(2000), []))
    steps.say("And so on.")
    assert steps.withheld and not steps.lines


@pytest.mark.parametrize(
    ("task", "graph"),
    [("list_edges", nx.path_graph(40)), ("vertex_cover", nx.star_graph(80))],
    ids=["the answer", "only a near miss"],
)
def test_an_answer_that_is_too_long_names_the_limit(task, graph, monkeypatch):
    monkeypatch.setenv(LIMIT, "200")
    with pytest.raises(LimitError, match=f"an answer to {task} on .* nodes takes .* bytes, .* Set {LIMIT}"):
        gg.ask(task, graph)


def test_a_matrix_of_too_many_nodes_names_the_limit():
    with pytest.raises(LimitError, match="GRAPHGAUGE_MAX_MATRIX_NODES"):
        gg.ask("node_count", nx.empty_graph(2001), variant={"encoding": "adjacency_matrix"})
