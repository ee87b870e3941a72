"""What the suite's page promises: its splits, and that no answer comes free."""

import json
import re
from collections import Counter
from functools import cache

import networkx as nx
import pytest
from graphgauge.builders.problem import Problem

import graphgauge as gg
from asking import graph_of
from graphgauge.building.pipeline import make_rows
from graphgauge.core.registry import installed_registry
from graphgauge.dataset.baselines import best_constants
from graphgauge.loading.opening import open_catalog

SUITE = open_catalog().suites["graphinstruct"]
YES_NO = ["edge_existence", "connectivity", "cycle"]


@cache
def thousand(task):
    """The test split's stream, continued to 1,000 items."""
    split = SUITE.splits["test"]
    problems = (
        Problem("graphinstruct", "test", task, n, split.sizes[n % 2], "", split.all_variants()) for n in range(1000)
    )
    return [row for problem in problems for row in make_rows(open_catalog(), problem, 0)]


def share(task, shortcut, rows=None):
    rows = rows or thousand(task)
    return sum(shortcut(graph_of(r), json.loads(r["answer"]), **json.loads(r["args"])) for r in rows) / len(rows)


def test_the_splits_hold_what_they_should(cli):
    splits = cli("show", "graphinstruct", "--json").json["splits"]
    rows = {"train": 13_600, "test": 2_100, "test_sizes": 8_400, "test_variants": 8_400, "train_steps": 30_000}
    assert {name: split["rows"] for name, split in splits.items()} == rows
    assert set(SUITE.tasks) - set(splits["train"]["tasks"]) == {
        "bfs_order",
        "cycle",
        "clustering_coefficient",
        "euler_path",
    }


def test_every_prefix_is_spread_over_the_sizes():
    nodes = {"tiny": (5, 7), "small": (8, 15), "medium": (16, 25), "large": (26, 35)}
    rows = list(gg.generate("graphinstruct", split="test_sizes", limit=8))
    assert Counter(row["difficulty"] for row in rows) == dict.fromkeys(nodes, 42)
    for row in rows:
        assert nodes[row["difficulty"]][0] <= row["num_nodes"] <= nodes[row["difficulty"]][1]
        assert re.fullmatch(r"[A-Za-z0-9_-]{1,56}", row["id"])


@pytest.mark.parametrize("task", YES_NO)
def test_yes_and_no_are_balanced_in_no_pattern(task):
    answers = [json.loads(row["answer"]) for row in thousand(task)]
    assert 450 <= sum(answers) <= 550
    for lag in range(1, 21):
        assert 0.4 < sum(a == b for a, b in zip(answers, answers[lag:], strict=False)) / (1000 - lag) < 0.6


@pytest.mark.parametrize("task", [task for task in SUITE.tasks if task not in YES_NO])
def test_no_constant_answer_gets_over_35_percent(task):
    assert best_constants(installed_registry(), thousand(task))[task].accuracy <= 0.35


def test_all_the_nodes_is_seldom_the_component():
    assert share("connected_component", lambda graph, answer, node: len(answer) == len(graph)) <= 0.35


def test_looking_two_edges_ahead_does_not_settle_connectivity():
    def shortcut(graph, answer, source, target):
        return (target in nx.single_source_shortest_path_length(graph, source, 2)) == answer

    assert share("connectivity", shortcut) <= 0.65


def test_taking_edges_as_they_come_is_no_maximum_matching():
    assert share("matching", lambda graph, answer, left: len(nx.maximal_matching(graph)) == len(answer)) <= 0.65


def test_the_most_edges_in_is_not_the_top_rank():
    def shortcut(graph, answer, **_):
        return answer == max(graph, key=graph.to_directed().in_degree)

    assert share("pagerank_top", shortcut) <= 0.65


def test_counting_edges_does_not_find_cycles():
    assert share("cycle", lambda g, answer: (g.size() >= len(g) - nx.number_of_isolates(g)) == answer) <= 0.65
    assert share("cycle", lambda graph, answer: (graph.number_of_edges() >= len(graph)) == answer) <= 0.65


@pytest.mark.parametrize("size", ["tiny", "large"])
def test_the_smaller_side_is_not_the_size_of_the_matching(size):
    # Between 12 and 19 nodes the trap leaves no room for a node that stays unmatched.
    def shortcut(graph, answer, left):
        return len(answer) == min(len(left), len(graph) - len(left))

    rows = list(gg.generate("graphinstruct", split="test_sizes", tasks="matching", difficulty=size))
    assert len(rows) == 100 and share("matching", shortcut, rows) <= 0.5


def test_the_capacity_at_the_ends_is_not_the_flow():
    def shortcut(graph, answer, source, target):
        arcs = graph.to_directed()
        return answer == min(arcs.out_degree(source, "weight"), arcs.in_degree(target, "weight"))

    assert share("max_flow", shortcut) <= 0.65


def test_few_connected_pairs_are_adjacent():
    connected = [row for row in thousand("connectivity") if row["answer"] == "true"]
    assert share("connectivity", lambda graph, _, source, target: graph.has_edge(source, target), connected) <= 1 / 3


@pytest.mark.parametrize("task", ["euler_path", "hamilton_path", "topological_sort"])
def test_a_path_or_order_always_exists(task):
    assert share(task, lambda graph, answer, **_: isinstance(answer, list)) == 1


def test_train_and_test_share_no_graph_whatever_the_seed():
    def shape(row):
        graph = graph_of(row)
        return graph.is_directed(), len(graph), frozenset(nx.to_directed(graph).edges)

    test = {shape(row) for task in SUITE.tasks for row in thousand(task)}
    train = {shape(row) for row in gg.generate("graphinstruct", split="train", difficulty="tiny", seed=5)}
    assert len(train) > 5000 and not train & test


def test_spans_point_at_nodes_values_and_the_answer():
    for row in gg.generate("graphinstruct", split="test_variants", variant={"labels": "letters"}, limit=4):
        text = row["reference"]
        found = {kind: [text[a:b] for a, b in spans] for kind, spans in json.loads(row["spans"]).items()}
        steps, _, answer = text.partition("<answer>")
        assert found["node"] == re.findall(r"\b[A-Z]{3}\b", steps)
        assert found["value"] == re.findall(r"-?\d+(?:\.\d+)?", steps)
        assert found["answer"] == [answer.removesuffix("</answer>")]
