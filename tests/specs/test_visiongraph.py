import functools
import json
import math
import random
import re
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

    assert sizes() == {"test": 17_226, "test_text": 17_226, "test_styles": 3_200, "test_looks": 13_200, "train": 17_226}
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


@pytest.mark.parametrize("style", ["two_shot", "cot_2"])
def test_two_examples_are_a_yes_and_a_no_in_either_order(style):
    tasks = ["connectivity_path", "cycle_witness", "hamilton_path"]
    orders = {task: set() for task in tasks}
    for row in gg.generate("visiongraph", split="test_styles", tasks=tasks, variant={"prompt_style": style}, limit=6):
        answers = re.findall("^<answer>(.*)</answer>", row["prompt"], re.MULTILINE)
        orders[row["task"]].add(tuple(answer in ("no", "none") for answer in answers))
    assert all(found == {(True, False), (False, True)} for found in orders.values()), orders


@pytest.mark.parametrize(("problem", "width"), [("max_flow", 3), ("gnn", 2)])
def test_edges_and_their_examples_have_weights_if_the_picture_has(problem, width):
    (row,) = gg.generate("visiongraph", split="test_styles", tasks="list_edges", variant={"problem": problem}, limit=1)
    examples = re.findall(r"^<answer>\[\((.*?)\)", row["prompt"], re.MULTILINE)
    assert [len(edge.split(",")) for edge in examples] == [width] * 4
    assert {len(edge) for edge in json.loads(row["answer"])} == {width}


def test_the_looks_show_a_test_problem_in_different_pictures():
    (plain,) = gg.generate("visiongraph", split="test", tasks="matching", limit=1)
    rows = list(gg.generate("visiongraph", split="test_looks", tasks="matching", limit=1))
    assert {(row["problem_id"], row["answer"]) for row in rows} == {(plain["problem_id"], plain["answer"])}
    assert len({row["image"]["bytes"] for row in rows}) == len({row["id"] for row in rows}) == 11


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


def random_walk(graph, start, rng):
    """A walk that never goes back, and takes a leaf only if it must. No case is drawn against it."""
    path = [start]
    while options := [node for node in graph[path[-1]] if node not in path]:
        path.append(min(options, key=lambda node: (graph.degree(node) == 1, rng.random())))
    return path


@pytest.mark.parametrize("task", ["connectivity_path", "cycle_witness", "hamilton_path"])
def test_a_random_walk_seldom_finds_the_witness(task):
    rng = random.Random(0)
    found = []
    for row in filter(is_yes, rows_of(task)):
        graph, args = graph_of(row), json.loads(row["args"])
        for _ in range(5 if len(graph) >= 8 else 0):
            path = random_walk(graph, args.get("source", min(graph, key=graph.degree)), rng)
            if task == "connectivity_path":
                found.append(any(graph.has_edge(node, args["target"]) for node in path))
            elif task == "cycle_witness":
                found.append(graph.subgraph(path).size() >= len(path))
            else:
                found.append(len(path) == len(graph))
    # About half of the answers are yes, so 30% of them are 15 points.
    assert sum(found) <= 0.3 * len(found)


@pytest.mark.parametrize("task", ["connectivity_path", "cycle_witness", "gnn", "list_edges"])
def test_every_step_of_a_reference_is_true(task):
    for row in gg.generate("visiongraph", split="test_text", tasks=task, limit=40):
        unchecked = [line for line, true in gg.check_steps(row, row["reference"]) if not true]
        assert unchecked == list(steps_that_the_checker_lacks(row)), row["id"]


def steps_that_the_checker_lacks(row):
    graph, answer = graph_of(row), json.loads(row["answer"])
    if row["task"] == "connectivity_path" and is_yes(row):
        path = answer["witness"]
        assert nx.is_path(graph, path) and len(path) == len(nx.shortest_path(graph, path[0], path[-1]))
        yield f"Going back one distance at a time gives the path {' -> '.join(map(str, path))}."
    elif row["task"] == "gnn":
        vectors = json.loads(row["graph"])["node_attributes"]["embedding"]
        for layer in (1, 2):
            yield f"Layer {layer}:"
            vectors = (nx.to_numpy_array(graph, dtype=int) @ vectors).tolist()
            for node in graph:
                listed = ", ".join(map(str, graph[node]))
                yield f"Node {node} has the neighbours {listed}, which add up to {vectors[node]}."
    elif row["answer_type"] == "weighted_edge_list":
        yield from (f"The edge ({u}, {v}) has the weight {weight}." for u, v, weight in graph.edges(data="weight"))
    elif row["task"] == "list_edges":
        yield f"The edges are: {', '.join(f'({u}, {v})' for u, v in graph.edges)}."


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
