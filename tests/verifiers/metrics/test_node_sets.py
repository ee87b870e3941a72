"""The metric `f1` of a set of nodes."""

import json

import networkx as nx
import pyarrow.parquet as pq
import pytest

import graphgauge as gg
from asking import tagged

GRAPH = nx.star_graph(3)
GRAPH.add_nodes_from(range(1000))


@pytest.mark.parametrize(
    ("node", "reply", "f1"),
    [
        (0, tagged("[3, 2, 1]"), 1),
        (0, tagged("[1, 2]"), 4 / 5),
        (0, tagged("[1, 1, 1, 2]"), 4 / 5),
        (0, tagged("[1, 2, 9]"), 2 / 3),
        (0, tagged("[1, 2, 3, 5000]"), 6 / 7),
        (0, tagged(list(range(1000))), 6 / 1003),
        (0, tagged("[]"), 0),
        (0, "I cannot tell.", 0),
        (0, "The neighbours are [1, 2, 3] or [1, 7].", 2 / 5),
        (9, tagged("[]"), 1),
        (9, tagged("[1]"), 0),
        (9, "", 0),
    ],
)
def test_f1_of_a_reply(node, reply, f1):
    assert gg.grade(gg.ask("neighbors", GRAPH, node=node), reply).metrics == {"f1": pytest.approx(f1)}


def test_a_task_with_many_right_sets_has_no_f1():
    row = gg.ask("maximum_clique", nx.path_graph(4))
    assert all("f1" not in gg.grade(row, reply).metrics for reply in (row["reference"], ""))


def test_a_missing_reply_counts_as_0_in_the_summary_and_the_results(cli, write, tmp_path):
    first = next(gg.generate("graphinstruct", split="test", tasks="neighbors"))
    replies = write("replies.jsonl", [{"id": first["id"], "response": first["reference"]}])
    out = tmp_path / "out"
    cli("validate", replies, "--task", "neighbors", "--limit", 4, "--workers", 1, "--out", out)
    assert json.loads((out / "summary.json").read_text())["metrics"] == {"f1": 0.25}
    assert pq.read_table(out / "results.parquet")["f1"].to_pylist() == [1, 0, 0, 0]
