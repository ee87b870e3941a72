"""Every line of every task's reasoning is true, by a check that shares no code with the solvers."""

import json
import re

import networkx as nx
import pytest
from graphgauge.verifiers.steps.claims import LINES
from hypothesis import given
from hypothesis import strategies as st

import graphgauge as gg
from graphgauge.loading.opening import open_catalog

TASKS = open_catalog().suites["graphinstruct"].tasks


@pytest.mark.parametrize("task", TASKS)
def test_each_line_is_true(task):
    letters = gg.generate("graphinstruct", split="test_variants", tasks=task, variant={"labels": "letters"}, limit=6)
    for row in (*gg.generate("graphinstruct", split="test_sizes", tasks=task, limit=40), *letters):
        lines = row["reference"].split("\n")[:-1]
        assert lines or task == "hamilton_path", "only a search that is too long to show has no steps"
        assert gg.check_steps(row, row["reference"]) == [(line, True) for line in lines], row["id"]


@pytest.mark.parametrize("task", ["common_neighbor_count", "predecessors", "dfs_order"])
def test_any_changed_value_or_listed_node_makes_its_line_false(task):
    for row in gg.generate("graphinstruct", split="test", tasks=task, limit=10):
        text, spans = row["reference"], json.loads(row["spans"])
        for start, end in spans["value"] + spans["node"]:
            line = text.count("\n", 0, start)
            found = gg.check_steps(row, f"{text[:start]}99{text[end:]}")
            assert [true for _, true in found[: line + 1]] == [True] * line + [False]


@pytest.mark.parametrize(
    ("lines", "truths"),
    [
        ("S0 G02 G23 B32 B20 G01 B10 E0", "11111111"),
        ("S1", "0"),
        ("S0 G03", "10"),
        ("S0 G02 B20 G01 B10 E0", "110111"),
        ("S0 G01 G10", "110"),
        ("S0 G02 G01", "110"),
        ("S0 G01 B10 E0", "1110"),
    ],
)
def test_any_depth_first_search_is_followed(lines, truths):
    forms = {
        "S": "Start at node {}.",
        "G": "From node {}, go to its unvisited neighbour {}.",
        "B": "Node {} has no unvisited neighbour, so go back to node {}.",
        "E": "Node {} has no unvisited neighbour, so the search ends.",
    }
    row = gg.ask("dfs_order", nx.Graph([(0, 1), (0, 2), (2, 3)]), node=0)
    reply = "\n".join(forms[step[0]].format(*step[1:]) for step in lines.split())
    assert [true for _, true in gg.check_steps(row, reply)] == [truth == "1" for truth in truths]


def test_lists_may_be_in_any_order_and_other_words_are_not_judged():
    row = gg.ask("degree", nx.Graph([("a", "b c"), ("a", "d")]), node="a")
    lists = ['d, "b c"', "d", 'd, d, "b c"']
    reply = "Let me see.\r\n\r\n" + "".join(f"  The neighbours of node a are {nodes}.\r\n" for nodes in lists)
    assert [true for _, true in gg.check_steps(row, reply + "<answer>2</answer>\nDone.")] == [None, True, False, False]


@given(st.sampled_from(TASKS), st.lists(st.sampled_from(list(LINES)), max_size=8), st.randoms())
def test_any_lines_get_a_verdict(task, lines, rng):
    def filled(slot):
        form = {"nodes": "{}, {}", "path": "{} -> {}", "edges": "({}, {})", "table": "{}: {}"}.get(slot[1], "{}")
        return form.format(rng.randrange(7), rng.randrange(7))

    row = next(gg.generate("graphinstruct", split="test", tasks=task))
    found = gg.check_steps(row, "\n".join(re.sub(r"\{(\w+)\}", filled, line) for line in lines))
    assert [type(true) for _, true in found] == [bool] * len(lines)


def test_validate_gives_the_share_of_replies_with_correct_steps(cli, write, release, rows):
    replies = [row["reference"] for row in rows if row["task"] == "degree"]
    replies[:2] = [replies[0].replace("So the degree of node ", "So the degree of node 9"), replies[1].split("\n")[-1]]
    lines = [{"id": row["id"], "response": replies.pop(0)} for row in rows if row["task"] == "degree"]
    summary = cli(
        "validate", write("a", lines), "--release", release, "--task", "degree", "--check-steps", "--json"
    ).json
    assert (summary["accuracy"], summary["metrics"]["steps_correct"], summary["metrics"]["false_steps"]) == (
        1,
        0.8,
        0.1,
    )
