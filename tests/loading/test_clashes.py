"""A user's files that were written for 1.0.0 keep their meaning when GraphGauge adds the same names."""

import json
import os
import subprocess
import sys

import pytest

import graphgauge as gg
from asking import references

# Version 2 added a solver and a constraint of these names, which `shortest_path` uses.
PLUGIN = """
from graphgauge.plugin import Failure, constraint, measure, solver

@solver("dijkstra_path_and_total")
def count_leaves(graph, steps):
    return sum(len(ends) == 1 for ends in graph.successors.values())

@measure("leaf_count")
def leaf_count(graph):
    return sum(degree == 1 for _, degree in graph.degree)

@constraint("gives_total")
def is_the_count(count, expected):
    return None if count == expected else Failure("that is not our count")
"""
SPECS = {
    "constraints/gives_total": """
definition: It is the count.
category: correctness
answers: [integer]
params: {expected: The count.}
examples: [{why: Equal., edges: [[0, 1]], params: {expected: 1}, accept: [1], reject: [2]}]
""",
    "tasks/leaves": """
definition: The number of leaves.
graph: {directed: false}
question: How many nodes have exactly one neighbour?
answer: integer
solver: dijkstra_path_and_total
measure: leaf_count
constraints: [{type: gives_total, expected: $expected}]
""",
    "suites/ours": """
definition: Leaves.
version: 1.0.0
source: random_graphs
tasks: [leaves, shortest_path]
splits: {test: {role: test, count: 2, sizes: [tiny]}}
""",
}
PATHS = {"split": "test", "tasks": "shortest_path", "limit": 1}


@pytest.fixture
def own(write, tmp_path):
    for name, text in SPECS.items():
        write(f"specs/{name}.yaml", text)
    return {"specs": tmp_path / "specs", "plugins": write("ours.py", PLUGIN)}


@pytest.fixture(scope="module")
def built_in_row():
    row = next(gg.generate("visiongraph", **PATHS))
    assert "gives_total" in row["constraints"]
    return row


def flags(own):
    return ["--specs", own["specs"], "--plugin", own["plugins"]]


def test_the_users_suite_keeps_its_meaning(cli, own, write, tmp_path, capsys):
    leaves, _, path, _ = rows = list(gg.generate("ours", **own))
    assert "loaded on the specs of 1.0.0" in capsys.readouterr().err
    assert path["answer_type"] == "path"
    verdict = gg.grade(leaves, "<answer>99</answer>", plugins=own["plugins"])
    assert verdict.checks[0].reason == "that is not our count"
    assert cli("validate", write("replies.jsonl", references(rows)), *flags(own), "--json").json["accuracy"] == 1
    assert cli("lint", own["specs"], "--plugin", own["plugins"]).code == 0


def test_a_built_in_suite_is_not_changed(cli, own, built_in_row, write, tmp_path, capsys):
    assert next(gg.generate("visiongraph", **PATHS, **own)) == built_in_row
    assert "built without them" in capsys.readouterr().err
    assert gg.grade(built_in_row, built_in_row["reference"], plugins=own["plugins"]).correct
    replies = write("replies.jsonl", references([built_in_row]))
    done = cli(
        "validate", replies, "--task=shortest_path", "--limit=1", *flags(own), "--out", tmp_path / "out", "--json"
    )
    assert done.json["correct"] == 1
    assert cli("verify", tmp_path / "out/release", "--plugin", own["plugins"]).code == 0


def test_an_installed_plugin_with_such_a_name(write, tmp_path, built_in_row):
    write("site/ours/__init__.py", PLUGIN)
    for name, text in SPECS.items():
        write(f"site/ours/specs/{name}.yaml", text)
    write("site/ours-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: ours\nVersion: 1.0\n")
    write("site/ours-1.0.dist-info/entry_points.txt", "[graphgauge.plugins]\nours = ours\n")
    code = (
        "import json, graphgauge as gg\n"
        f"rows = [next(gg.generate('ours')), next(gg.generate('visiongraph', **{PATHS}))]\n"
        "print(json.dumps([[row['id'], gg.grade(row, row['reference']).correct] for row in rows]))"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONPATH": f"{tmp_path}/site"})
    (_, ours_is_correct), built_in = json.loads(printed)
    assert ours_is_correct and built_in == [built_in_row["id"], True]


def test_files_for_1_0_0_that_change_a_built_in_suite_need_its_version(cli, own, write):
    write("specs/tasks/degree.yaml", "extends: degree\nquestion: How many contacts has {{ node }}?")
    assert "Or name graphinstruct@1.0.0" in cli("show", "graphinstruct", *flags(own)).refusal
    assert "How many contacts" in cli("show", "graphinstruct@1", "--task=degree", *flags(own)).out


def test_a_later_spec_is_replaced_only_on_purpose(write, tmp_path, built_in_row):
    specs = tmp_path / "specs"
    write("specs/answers/path_with_total.yaml", "extends: path_with_total\nform: a list in our own words")
    assert "in our own words" in next(gg.generate("visiongraph", specs=specs, **PATHS))["prompt"]


def test_files_that_fit_no_version_are_refused(cli, own, write):
    write("specs/tasks/routes.yaml", "extends: shortest_path\nanswer: path_with_total")
    for command in (["show", "ours"], ["show", "graphqa"]):
        assert "ours.py: GraphGauge now has a" in cli(*command, *flags(own)).refusal
    assert "Give yours another name" in cli("lint", own["specs"], "--plugin", own["plugins"]).err


def test_files_for_the_newest_version_leave_an_earlier_one_usable(write, tmp_path):
    write("specs/tasks/routes.yaml", "extends: shortest_path\nanswer: path_with_total")
    row = next(gg.generate("graphinstruct@1", split="test", tasks="degree", specs=tmp_path / "specs"))
    assert row["id"] == "gi-test-degree-0-603fe3da7a"


def test_a_releases_copies_of_later_specs_are_no_clash(release, rows, capsys):
    assert next(gg.generate("graphinstruct", specs=release / "specs", ids=rows[0]["id"])) == rows[0]
    assert not capsys.readouterr().err
