import functools
import json
import math
from collections import Counter

import datasets
import networkx as nx
import pytest
from graphgauge.builders.sources.train_test import role_of
from PIL import Image

import graphgauge as gg
from asking import graph_of, references, tagged
from graphgauge.building.planning import plan
from graphgauge.building.selection import Selectors
from graphgauge.core.item import Item
from graphgauge.dataset.stored import Release


@functools.cache
def rows_of(task, split="test_text"):
    return list(gg.generate("visiongraph", split=split, tasks=task, limit=200))


def test_the_splits_have_their_sizes(catalog):
    def sizes(*splits):
        return Counter(p.split for p in plan(catalog, ["visiongraph"], Selectors(splits), 0) for _ in p.variants)

    assert sizes() == {"test": 17_226, "test_text": 17_226, "test_styles": 3_200, "train": 17_226}
    assert sizes("train_perception") == {"train_perception": 200_000}


def test_three_rows_share_a_picture_and_the_text_split_their_problems():
    pictured, told = (list(gg.generate("visiongraph", split=s, limit=1)) for s in ("test", "test_text"))
    first = pictured[:3]
    assert [row["task"] for row in first] == ["connectivity_path", "node_count", "list_edges"]
    assert len({(row["image"]["bytes"], row["graph_id"], row["variant"]) for row in first}) == 1
    assert [(r["problem_id"], r["answer"]) for r in pictured] == [(r["problem_id"], r["answer"]) for r in told]
    assert len(pictured) == 10 and not any(row["image"] for row in told)
    for split, rows in (("test", pictured), ("train", gg.generate("visiongraph", split="train", limit=2))):
        assert {role_of(Item(row).graph) for row in rows} == {split}


def test_worked_examples_are_panels_of_one_picture():
    rows = list(gg.generate("visiongraph", split="test_styles", tasks=["gnn", "list_edges"], limit=1))
    panels = {
        json.loads(r["variant"])["prompt_style"]: (r["prompt"].count("the panel"), bool(r["example_image"]))
        for r in rows
    }
    assert panels == {"cot": (0, False), "two_shot": (2, True), "cot_2": (2, True), "four_shot": (4, True)}


def test_perception_rows_ask_about_different_nodes_of_one_picture():
    rows = list(gg.generate("visiongraph", split="train_perception", limit=6))[:8]
    assert len({row["image"]["path"] for row in rows}) == 2 and len({row["id"][-10:] for row in rows}) == 8


def best_threshold(cases):
    """The accuracy of the best rule that only compares a number with a bound."""
    right = [sum((number <= bound) == yes for number, yes in cases) / len(cases) for bound, _ in cases]
    return max(*right, 1 - min(right))


def is_yes(row):
    return row["answer"] != '{"exists":false}'


@pytest.mark.parametrize("task", ["connectivity_path", "cycle_witness", "hamilton_path"])
def test_counting_edges_does_not_tell_the_answer(task):
    rows = rows_of(task)
    assert 0.45 <= sum(map(is_yes, rows)) / len(rows) <= 0.56
    assert best_threshold([(row["num_edges"] / row["num_nodes"], is_yes(row)) for row in rows]) <= 0.65


def test_most_graphs_without_a_hamilton_path_do_not_show_it_at_a_glance():
    graphs = [graph_of(row) for row in rows_of("hamilton_path") if not is_yes(row)]
    assert sum(nx.is_connected(g) and sum(d == 1 for _, d in g.degree) <= 2 for g in graphs) >= 0.7 * len(graphs)


def test_nearness_on_the_page_does_not_tell_what_is_connected():
    cases = []
    for row in rows_of("connectivity_path", "test"):
        scene, ends = json.loads(row["graph"])["picture"], json.loads(row["args"]).values()
        cases.append((math.dist(*(scene["marks"][end][0] for end in ends)) / scene["side"], is_yes(row)))
    assert best_threshold(cases) <= 0.65


def test_a_release_opens_with_pictures_and_is_scored_in_two_tiers(cli, write, tmp_path):
    release, out = tmp_path / "release", tmp_path / "out"
    cli(
        "build",
        "visiongraph",
        "--split",
        "test",
        "--limit",
        4,
        "--variant",
        "problem=connectivity_path",
        "--out",
        release,
    )
    assert cli("verify", release).code == 0
    loaded = datasets.load_dataset(str(release), "visiongraph", split="test", cache_dir=str(tmp_path / "cache"))[0]
    assert isinstance(loaded["image"], Image.Image) and gg.grade(loaded, loaded["reference"]).correct
    rows = list(Release(release).rows())
    lines, paths = references(rows), [row for row in rows if row["task"] == "connectivity_path"]
    for line, row in zip(lines, rows, strict=True):
        if row["task"] == "list_edges":
            line["response"] = tagged([json.loads(row["answer"])[0], [0, 0]])
        elif row in paths:
            line["response"] = tagged("yes" if is_yes(row) else "no") if row is not paths[0] else "Who knows?"
    tasks = cli("validate", write("a.jsonl", lines), "--release", release, "--out", out, "--json").json["by_problem"]
    path, edges = tasks["connectivity_path/connectivity_path"], tasks["connectivity_path/list_edges"]["metrics"]
    assert (path["metrics"]["decision_correct"], path["correct"]) == (3 / 4, sum(not is_yes(row) for row in paths[1:]))
    recall = sum(1 / row["num_edges"] for row in rows if row["task"] == "list_edges") / 4
    assert edges == {"correct_rate": pytest.approx(recall), "error_rate": 0.5}
    sql = "SELECT avg(decision_correct::INT) AS first, avg(error_rate) AS errors FROM results"
    assert cli("query", sql, "--release", release, "--results", out, "--json").json == [{"first": 0.75, "errors": 0.5}]


def test_show_saves_the_picture(cli, tmp_path):
    (item,) = cli("show", "visiongraph", "--task", "matching", "--pictures", tmp_path, "--json").json["items"]
    assert Image.open(item["image"]["path"]).format == "PNG" and item["image"]["path"].startswith(str(tmp_path))
