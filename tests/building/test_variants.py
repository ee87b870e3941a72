"""Shuffled edges, and asking a built-in suite in variants that it lacks."""

import json
import re
from collections import defaultdict

import networkx as nx
import pytest
from graphgauge.builders.problem import DEFAULT_SEED

from graphgauge.building.asking import ask_in
from graphgauge.building.pipeline import make_rows
from graphgauge.building.planning import plan
from graphgauge.building.selection import Selectors
from graphgauge.comparing.comparison import compare
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import Item
from graphgauge.loading.opening import open_catalog

VARIANTS = """
variants:
  - {encoding: [edge_list]}
  - {encoding: [dot], labels: [letters], edge_order: [shuffled]}
"""
#: A task of each suite.
SUITES = {
    "graphinstruct": "dfs_order",
    "frontier": "bridges",
    "graphqa": "neighbors",
    "dygraphqa-synth": "neighbors",
    "ladder": "reachable_after_events",
}


def ask(catalog, task, graph, seed=DEFAULT_SEED, **variant):
    return ask_in(catalog, task, graph, {}, variant, seed)


def pairs_in(text):
    return [(int(u), int(v)) for u, v in re.findall(r"^\((\d+), (\d+)", text, re.MULTILINE)]


def rows_of(catalog, suite, **selectors):
    problems = plan(catalog, [suite], Selectors(**selectors), DEFAULT_SEED)
    return [row for problem in problems for row in make_rows(catalog, problem, DEFAULT_SEED)]


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    folder = tmp_path_factory.mktemp("specs")
    (folder / "suites").mkdir()
    for suite in SUITES:
        (folder / f"suites/{suite}.yaml").write_text(f"extends: {suite}{VARIANTS}")
    return open_catalog([folder])


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph])
def test_shuffled_edges_are_the_same_graph_in_another_order(catalog, kind):
    graph = nx.path_graph(30, kind)
    listed = ask(catalog, "edge_count", graph, encoding="edge_list")
    shuffled = ask(catalog, "edge_count", graph, encoding="edge_list", edge_order="shuffled")
    pairs = pairs_in(shuffled["prompt"])
    assert sorted(map(min, pairs)) == list(range(29)) != list(map(min, pairs))
    assert {u - v for u, v in pairs} == ({-1} if kind is nx.DiGraph else {-1, 1})
    assert list(map(tuple, json.loads(shuffled["graph"])["edges"])) == pairs
    for column in ("problem_id", "graph_id", "constraints"):
        assert shuffled[column] == listed[column]
    assert "edge_order" not in listed["variant"]
    assert ask(catalog, "edge_count", graph, encoding="edge_list", edge_order="shuffled") == shuffled
    assert ask(catalog, "edge_count", graph, 1, encoding="edge_list", edge_order="shuffled")["id"] != shuffled["id"]


def test_an_adjacency_layout_has_its_neighbours_shuffled(catalog):
    row = ask(catalog, "edge_count", nx.star_graph(9), edge_order="shuffled")
    neighbours = re.search("Node 0 is joined to (.*).", row["prompt"])[1].split(", ")
    assert sorted(neighbours) == list("123456789") != neighbours


def test_a_matrix_has_no_order_of_edges(catalog):
    listed = ask(catalog, "edge_count", nx.path_graph(9), encoding="adjacency_matrix")
    shuffled = ask(catalog, "edge_count", nx.path_graph(9), encoding="adjacency_matrix", edge_order="shuffled")
    assert {**shuffled, "variant": listed["variant"]} == listed


def test_a_worked_example_is_shuffled_if_its_item_is(catalog):
    def example(order):
        variant = {"encoding": "edge_list", "prompt_style": "one_shot", "edge_order": order}
        return pairs_in(ask(catalog, "edge_count", nx.path_graph(2), **variant)["prompt"])[:-1]

    assert example("shuffled") != example("listed")
    assert set(map(frozenset, example("shuffled"))) == set(map(frozenset, example("listed")))


def test_ask_refuses_an_unknown_order(catalog):
    with pytest.raises(GraphGaugeError, match="Did you mean 'shuffled'"):
        ask(catalog, "edge_count", nx.path_graph(2), edge_order="shufled")


@pytest.mark.parametrize("suite", SUITES)
def test_a_suite_that_extends_another_asks_its_problems_in_its_own_variants(catalog, extended, suite):
    selectors = {"splits": ["test"], "tasks": [SUITES[suite]], "limit": 2}
    rows = rows_of(extended, suite, **selectors)
    assert [Item(row).variant["encoding"] for row in rows] == ["edge_list", "dot"] * 2
    assert {row["problem_id"] for row in rows} == {row["problem_id"] for row in rows_of(catalog, suite, **selectors)}
    assert rows_of(extended, suite, **selectors, variants={"edge_order": ["listed"]}) == rows[::2]
    assert rows_of(extended, suite, **selectors, variants={"edge_order": ["shuffled"]}) == rows[1::2]


def test_named_nodes_go_through_the_same_changes_as_renumbered_ones(extended):
    rows = rows_of(extended, "dygraphqa-synth", splits=["test"], tasks=["neighbors"], limit=50)
    items = list(map(Item, rows))
    assert any(item.history.renumber and item.history.removes_a_node for item in items)
    for numbered, named in zip(items[::2], items[1::2], strict=True):
        assert not named.history.renumber
        number = dict(zip(named.history.final.nodes, numbered.history.final.nodes, strict=True))
        assert named.history.final.renamed(number).successors == numbered.history.final.successors
        assert number[named.args["node"]] == numbered.args["node"]


@pytest.mark.parametrize(("key", "value"), [("encoding", "json"), ("edge_order", "shuffled"), ("labels", "letters")])
def test_a_variant_that_a_split_lacks_is_refused_with_the_lines_that_add_it(catalog, key, value):
    with pytest.raises(GraphGaugeError, match=rf"`extends: SUITE` and `variants: \[{{{key}: \[{value}\]}}\]`"):
        rows_of(catalog, "graphinstruct", splits=["test"], variants={key: [value]})


def test_the_split_of_formats_changes_one_thing_at_a_time(catalog):
    plain = rows_of(catalog, "networks", splits=["test_random"], tasks=["closeness"], limit=2)
    by_problem = defaultdict(list)
    for row in rows_of(catalog, "networks", splits=["test_formats"], tasks=["closeness"], limit=2):
        by_problem[row["problem_id"]].append(row)
    for row in plain:
        first, *others = by_problem[row["problem_id"]]
        assert first["prompt"] == row["prompt"]
        changes = [Item(other).variant.items() - Item(row).variant.items() for other in others]
        assert [len(change) for change in changes] == [1] * 9


def test_compare_pairs_listed_edges_with_shuffled_ones(catalog, cli, write, tmp_path):
    selectors = {"splits": ["test_formats"], "tasks": ["closeness"], "limit": 3}
    rows = rows_of(catalog, "networks", **selectors)
    replies = [{"id": row["id"], "response": "" if "shuffled" in row["variant"] else row["reference"]} for row in rows]
    cli("validate", write("replies.jsonl", replies), "--task", "closeness", "--limit", 3, "--out", tmp_path / "run")
    [result] = compare(f"{tmp_path}/run:edge_order=listed", [f"{tmp_path}/run:edge_order=shuffled"], None)
    assert (result["pairs"], result["a"], result["b"]) == (3, 1, 0)
