"""What a plug-in can add, tried on the examples in the manual and on faulty copies of them."""

import json
import re
import shlex
from pathlib import Path

import networkx as nx
import pytest

import graphgauge as gg
from asking import ROOT, files_shown_in, graph_of, references
from graphgauge.dataset.stored import Release
from graphgauge.rewards import reward

PAGE = "docs/plugins.md"
FILES = files_shown_in(PAGE)
COMMANDS = re.findall(r"```sh\n(.*?)```", (ROOT / PAGE).read_text(encoding="utf-8"), re.DOTALL)
SEQUENCES = {"specs": "sequence_specs", "plugins": "sequences.py"}
STREETS = {"specs": "street_specs", "plugins": "streets.py"}
SERVERS = {"specs": "server_specs", "plugins": "servers.py"}


@pytest.fixture(autouse=True)
def _in_a_folder_with_the_examples(write, tmp_path, monkeypatch):
    for name, text in FILES.items():
        write(name, text)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def edit(write):
    def edit(name, old, new):
        assert old in FILES[name]
        write(name, FILES[name].replace(old, new))

    return edit


@pytest.mark.parametrize("commands", COMMANDS, ids=lambda commands: commands.split()[2])
def test_each_example_lints_builds_and_verifies(cli, commands):
    lint, build = (shlex.split(line)[1:] for line in commands.splitlines())
    assert "No faults" in cli(*lint).out
    assert "Built and proved 20 rows" in cli(*build).out
    assert cli("verify", build[-1], "--plugin", lint[-1]).code == 0


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        ("<answer>[2, 1, 1]</answer>", "correct"),
        ("<think>Perhaps <answer>[1]</answer></think>\\boxed{2, 1, 1}", "correct"),
        ("<answer>**[2, 1, 1]**.</answer>", "correct"),
        ("<answer>```json\n[2, 1, 1]\n```</answer>", "correct"),
        ("Final answer: [2, 1, 1]", "correct"),
        ("<answer>Wrong answer: [2, 1, 1]</answer>", "unparseable"),
        ("<answer>~~[2, 1, 1]~~</answer>", "unparseable"),
        ("<answer>[1, 1, 1]</answer>", "wrong"),
        ("<answer>anything but [2, 1, 1]</answer>", "unparseable"),
        ("The degrees are [2, 1, 1].", "unparseable"),
    ],
)
def test_an_answer_type_is_read_through_the_usual_markers(reply, status):
    row = gg.ask("degree_list", nx.path_graph(3), **SEQUENCES)
    assert "a list of whole numbers" in row["prompt"] and row["answer"] == "[2,1,1]"
    assert gg.grade(row, reply, plugins="sequences.py").status == status


def test_an_answer_type_is_scored_and_has_a_baseline(cli, write, tmp_path):
    own = ["--specs", "sequence_specs", "--plugin", "sequences.py"]
    summary = cli("eval", "sequences", *own, "--model", "baseline", "--out", "run", "--json").json
    assert summary["accuracy"] == summary["baseline"] < 0.5
    replies = write("replies.jsonl", references(Release(tmp_path / "run/release").rows()))
    assert cli("validate", replies, "--release", "run/release", *own[2:], "--json").json["accuracy"] == 1


def test_a_row_of_a_plugins_type_is_not_graded_without_the_plugin():
    row = gg.ask("degree_list", nx.path_graph(3), **SEQUENCES)
    with pytest.raises(gg.GraphGaugeError, match="--plugin"):
        gg.grade(row, row["reference"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("def near_miss", "def almost", "near_miss"),
        ("return str(answer)", "return answer", "which is not text"),
        ("return str(answer)", "return ' '.join(map(str, answer))", "read all that its `write` writes"),
        ("answer[0] + 1", "answer[0]", "is graded correct"),
        ("answer[0] + 1", "-1", "an answer that its `parse` reads"),
        ("answer[0] + 1", "answer[99]", "numbers.yaml.*IndexError"),
        ("text.strip()", "text.stripped()", "AttributeError"),
    ],
)
def test_a_fault_in_an_answer_type_is_named(edit, old, new, message):
    edit("sequences.py", old, new)
    with pytest.raises(gg.GraphGaugeError, match=message):
        list(gg.generate("sequences", **SEQUENCES))


def test_a_source_function_gives_its_graphs_at_its_sizes(edit):
    edit("street_specs/suites/streets.yaml", "count: 5", "count: 40")
    rows = list(gg.generate("streets", **STREETS))
    assert {row["difficulty"] for row in rows} == {"village", "town"}
    for row in rows:
        graph = graph_of(row)
        assert len(graph) in (range(9, 16) if row["difficulty"] == "village" else range(18, 31))
        assert nx.is_bipartite(graph) and max(degree for _, degree in graph.degree) <= 4
    answers = [json.loads(row["answer"]) for row in rows if row["task"] == "connectivity"]
    assert 0.4 <= answers.count(True) / len(answers) <= 0.6
    assert list(gg.generate("streets", split="test", tasks="degree", difficulty="town", **STREETS)) == [
        row for row in rows if (row["split"], row["task"], row["difficulty"]) == ("test", "degree", "town")
    ]


@pytest.mark.parametrize("graph", ["nx.path_graph(4)", "nx.path_graph(rng.shuffled('abcd'))"])
def test_training_and_testing_share_no_graph_of_a_function_that_has_few(edit, graph):
    edit("streets.py", "return grid", f"return {graph}")
    edges = {"train": set(), "test": set()}
    for seed in range(5):
        for row in gg.generate("streets", tasks="degree", seed=seed, **STREETS):
            edges[row["split"]].add(frozenset(map(frozenset, graph_of(row).edges)))
    assert edges["train"] and edges["test"] and not edges["train"] & edges["test"]


def test_a_source_function_gives_witnesses_to_a_generation_task(write):
    write(
        "street_specs/tasks/town_plan.yaml",
        "kind: generation\ndefinition: A town.\nsource: streets\nanswer: graph\nthings: [a graph]\n"
        "always: [{type: node_count, ops: ['==']}]\nchoices: [{type: edge_count}, {type: max_degree}]\n"
        "difficulties: {easy: {share: 1, constraints: [3, 3]}}",
    )
    write(
        "street_specs/suites/towns.yaml",
        "definition: Towns.\nversion: 1.0.0\ntasks: [town_plan]\nsplits: {test: {role: test, count: 30}}",
    )
    rows = list(gg.generate("towns", **STREETS))
    assert rows and all(row["num_nodes"] % 3 == 0 and gg.grade(row, row["reference"]).correct for row in rows)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("n, closed", "n, shut", "is given closed"),
        ("return grid", "return 1 / 0", "raised ZeroDivisionError"),
        ("return grid", "return list(grid.edges)", "the graph is of type list"),
        ("return grid", "return nx.grid_2d_graph(2, 2)", "not an integer or a string"),
        ("return grid", "return None", "gave no graph for the train side"),
    ],
)
def test_a_fault_in_a_source_function_is_reported_at_its_spec(edit, old, new, message):
    edit("streets.py", old, new)
    with pytest.raises(gg.GraphGaugeError, match=rf"streets\.yaml:3.*{message}"):
        list(gg.generate("streets", **STREETS))


def test_a_node_naming_renames_the_same_problems():
    rows = list(gg.generate("servers", **SERVERS))
    for numbered, named in zip(rows[::2], rows[1::2], strict=True):
        assert numbered["problem_id"] == named["problem_id"]
        assert all(node.startswith("web") for node in graph_of(named))
        assert nx.is_isomorphic(graph_of(numbered), graph_of(named))
        assert gg.grade(named, named["reference"]).correct


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("web{number}", "web", "collide"),
        ("count), count)", "count), 1)", "gave 1 names"),
        ('f"web{number}"', "number / 2", "not an integer or a string"),
        ("rng.sample", "rng.pick", "AttributeError"),
    ],
)
def test_a_fault_in_a_node_naming_is_named(edit, old, new, message):
    edit("servers.py", old, new)
    with pytest.raises(gg.GraphGaugeError, match=f"the node naming 'servers'.*{message}"):
        list(gg.generate("servers", **SERVERS))


def test_a_source_function_gives_endless_training_rows():
    rows = gg.rl_dataset("streets", **STREETS).take(30)
    assert len({row["id"] for row in rows}) == 30


def test_training_and_testing_share_no_graph_once_a_functions_names_are_replaced(edit):
    edit("streets.py", "return grid", "return nx.path_graph(rng.sample('abcdefghij', 4))")
    edit("street_specs/suites/streets.yaml", "count: 5", "count: 40, variants: [{labels: [integers]}]")
    graphs = {"train": set(), "test": set()}
    for row in gg.generate("streets", tasks="degree", **STREETS):
        graphs[row["split"]].add(row["graph"])
    assert graphs["train"] and graphs["test"] and not graphs["train"] & graphs["test"]


def test_a_source_function_may_turn_down_a_try_and_may_give_vectors(edit):
    edit(
        "streets.py",
        "    return grid",
        "    if n % 2:\n        from graphgauge.plugin import QuestionError\n        raise QuestionError('odd')\n"
        "    nx.set_node_attributes(grid, [0, 1], 'embedding')\n    return grid",
    )
    edit("street_specs/suites/streets.yaml", "connectivity", "gnn")
    rows = list(gg.generate("streets", **STREETS))
    assert len(rows) == 20 and all(("vectors" in row["prompt"]) == (row["task"] == "gnn") for row in rows)


OWN_CLASS = """
from dataclasses import dataclass
from graphgauge.plugin import NO_SOLUTION, AnswerType, Failure, answer_type, constraint, measure, solver

@dataclass
class Size:
    nodes: int

@answer_type("numbers")
class Sizes(AnswerType[Size]):
    def write(self, answer, graph):
        return str(answer.nodes)
    def parse(self, text, question):
        return NO_SOLUTION if text == "none" else Size(int(text)) if text.isdecimal() else None
    def near_miss(self, answer, graph):
        return Size(answer.nodes + 1)
    def to_json(self, answer, graph):
        return [answer.nodes]
    def metrics(self, answer, item):
        return {"off_by": answer.nodes - item.stored_answer[0]}

@constraint("same_numbers")
def same_numbers(size, expected):
    return None if [size.nodes] == expected else Failure("no")

@solver("count_neighbours")
def solve(graph, steps):
    return Size(len(graph.nodes))

@measure("sorted_degrees")
def confirm(graph):
    return Size(len(graph))
"""


def test_an_answer_of_a_plugins_own_class_is_stored_through_its_type(write):
    plugins = write("sizes.py", OWN_CLASS)
    row = gg.ask("degree_list", nx.path_graph(3), specs="sequence_specs", plugins=plugins)
    verdict = gg.grade(row, "<answer>5</answer>", plugins=plugins)
    assert (row["answer"], verdict.status, verdict.answer, verdict.metrics) == ("[3]", "wrong", [5], {"off_by": 2})
    with pytest.raises(gg.GraphGaugeError, match="`metrics` must take"):
        gg.grade(row, "<answer>none</answer>", plugins=plugins)
    plugins = write("no_json.py", OWN_CLASS.replace("def to_json", "def unused"))
    with pytest.raises(gg.GraphGaugeError, match="a method `to_json`"):
        gg.ask("degree_list", nx.path_graph(3), specs="sequence_specs", plugins=plugins)


@pytest.mark.parametrize("misses", ["['no']", "(miss for miss in [False])"])
def test_a_solver_may_give_its_misses_as_text_or_one_by_one(write, misses):
    plugin = "from graphgauge.plugin import Solution, solver\n@solver('yes')\n"
    plugin += f"def yes(graph, steps):\n    return Solution(True, misses={misses})"
    task = (
        "definition: Yes.\nquestion: Is it?\nanswer: yes_no\nsolver: 'yes'\nconstraints: [{type: equals, value: true}]"
    )
    write("yes/tasks/always.yaml", task)
    assert gg.ask("always", nx.path_graph(3), specs="yes", plugins=write("yes.py", plugin))["answer"] == "true"


def dense_reward_of(reply):
    """Reward a reply with the plug-in as it now is, on a path of three nodes."""
    row = gg.ask("degree_list", nx.path_graph(3), **SEQUENCES)
    return reward(row, f"<answer>{reply}</answer>", dense=True, plugins=Path("sequences.py").resolve())


def test_a_constraint_of_your_own_gives_its_closeness():
    replies = ["[2, 1, 1]", "[2, 1, 2]", "[2]", "[0, 0, 0]"]
    assert list(map(dense_reward_of, replies)) == pytest.approx([1, 0.8 * (2 / 3) ** 3, 0.8 * (1 / 3) ** 3, 0])


def test_a_constraint_without_a_closeness_pays_a_wrong_answer_nothing(edit):
    edit("sequences.py", ", closeness=numbers_in_place", "")
    assert [dense_reward_of("[2, 1, 1]"), dense_reward_of("[2, 1, 2]")] == [1, 0]


def test_an_answer_type_of_your_own_gives_its_closeness(edit):
    method = "def closeness(self, answer, item, to_constraints):\n        return 1 / len(answer)\n\n    def write("
    edit("sequences.py", "def write(", method)
    assert [dense_reward_of("[2, 1, 1]"), dense_reward_of("[0, 0]")] == [1, 0.4]


@pytest.mark.parametrize(
    ("result", "fault"),
    [("1.5", "returned 1.5"), ("None", "returned None"), ("float('nan')", "returned nan"), ("1 / 0", "raised Zero")],
)
def test_a_faulty_closeness_stops_the_job(edit, result, fault):
    edit("sequences.py", "(in_place / max(len(numbers), len(expected))) ** 3", result)
    with pytest.raises(gg.GraphGaugeError, match=f"the closeness of the constraint 'same_numbers' {fault}"):
        dense_reward_of("[2, 1, 2]")
