"""Every task of the ladder: its sizes, its proofs, its shortcuts, and the steps that it needs."""

import functools
import itertools
from collections import Counter
from statistics import fmean

import networkx as nx
import pytest
from graphgauge.builders.problem import Series
from ladder_steps import STEP_MEASURES, steps_needed

import graphgauge as gg
from graphgauge.building.policies import is_right_by, policies_of
from graphgauge.building.problems import problems_of
from graphgauge.building.selection import Selectors
from graphgauge.core.item import Item
from graphgauge.loading.opening import open_catalog

LADDER = open_catalog().suites["ladder"]
TASKS = LADDER.tasks_of("test")


@functools.cache
def rows_of(task, nodes, count, split="test"):
    return list(gg.generate("ladder", split=split, tasks=task, nodes=nodes, limit=count))


def test_it_has_twenty_problems_of_each_task_and_size(catalog):
    problems = problems_of(catalog, "ladder", Selectors(["test"]))
    counts = Counter((problem.task, problem.difficulty) for problem in problems)
    assert counts == {(task, f"nodes_{2**power}"): 20 for task in TASKS for power in range(4, 12)}
    assert {kind: len(tasks) for kind, tasks in LADDER.kinds.items()} == {
        "follow": 10,
        "search": 7,
        "track": 1,
        "make": 1,
    }
    assert sorted(task for tasks in LADDER.kinds.values() for task in tasks) == sorted(TASKS)


@pytest.mark.parametrize("task", TASKS)
def test_a_task_is_proved_at_its_smallest_size_and_at_odd_ones(catalog, task):
    fewest = catalog.blueprint("ladder", "test", task).fewest_nodes
    for nodes in (fewest, fewest + 1, 17, 101):
        for row in rows_of(task, nodes, 2):
            assert (row["num_nodes"], row["difficulty"]) == (nodes, f"nodes_{nodes}")
            assert gg.grade(row, row["reference"]).correct


@pytest.mark.parametrize("task", TASKS)
def test_no_shortcut_is_right_at_64_nodes(catalog, task):
    policies = policies_of(catalog, Series("ladder", "test", task))
    items = list(map(Item, rows_of(task, 64, 6)))
    assert policies
    assert [policy for policy in policies for item in items if is_right_by(catalog.registry, policy, item)] == []


@pytest.mark.parametrize("task", TASKS)
def test_training_graphs_are_not_tested(task):
    tested, trained = ({row["graph_id"] for row in rows_of(task, 16, 8, split)} for split in ("test", "train"))
    assert len(tested) == len(trained) == 8 and not tested & trained


@pytest.mark.parametrize("task", [*LADDER.kinds["follow"], *LADDER.kinds["track"]])
def test_the_steps_grow_at_least_as_the_square_root_of_the_size(task):
    small, large = (fmean(steps_needed(Item(row)) for row in rows_of(task, *size)) for size in ((64, 6), (1024, 2)))
    assert large >= 4 * small > 0, STEP_MEASURES[task].counts


@pytest.mark.parametrize("task", LADDER.kinds["follow"])
def test_short_references_show_their_steps_and_long_ones_do_not(task):
    assert any(map(gg.has_steps, rows_of(task, 16, 8)))
    assert not gg.has_steps(rows_of(task, 1024, 2)[0]) or len(rows_of(task, 1024, 2)[0]["reference"]) < 30_000


@pytest.mark.parametrize("task", LADDER.tasks_of("test_long"))
def test_a_long_prompt_has_its_length_hashes_and_a_short_answer(task):
    [row] = gg.generate("ladder", split="test_long", tasks=task, difficulty="chars_64000", limit=1)
    item = Item(row)
    assert 0.9 * 64_000 < len(row["prompt"]) <= 64_000
    assert all(len(name) == 8 and int(name, 16) for name in item.graph.nodes)
    assert 0 < len(row["answer"]) < 2_000
    position = {name: at for at, name in enumerate(item.graph.nodes)}
    starts = [position[edge[0]] for edge in item.graph.edges]
    assert starts != sorted(starts)


def test_a_release_with_planted_answers_is_verified(cli, tmp_path):
    tasks = ["--task=three_colouring", "--task=isomorphism", "--task=degree_sequence"]
    assert cli("build", "ladder", "--split=test", *tasks, "--limit=2", "--workers=1", "--out", tmp_path).code == 0
    assert cli("verify", tmp_path).code == 0


def test_a_long_answer_without_a_marker_is_read_whole():
    order = list(range(100_000, 109_000))
    row = gg.ask("topological_sort", {"directed": True, "nodes": order, "edges": list(itertools.pairwise(order))})
    assert gg.grade(row, f"Here is what I found:\n\n{order}\n\nThat is all.").correct


@pytest.mark.parametrize(("groups", "status"), [("[[0, 2], [], [1]]", "correct"), ("[[0, 1], [2], []]", "wrong")])
def test_a_colour_that_is_not_used_may_be_an_empty_group(groups, status):
    assert gg.grade(gg.ask("three_colouring", nx.path_graph(3)), f"<answer>{groups}</answer>").status == status


def test_an_evident_none_is_found_where_the_search_would_not_end(monkeypatch):
    monkeypatch.setenv("GRAPHGAUGE_MAX_SEARCH_STEPS", "20000")
    for row in (
        gg.ask("hamilton_path", nx.complete_bipartite_graph(20, 23)),
        gg.ask("three_colouring", nx.wheel_graph(300)),
    ):
        assert gg.grade(row, "<answer>none</answer>").correct
