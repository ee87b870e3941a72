"""Families of replies, and the value that each commits to."""

from pathlib import Path

import networkx as nx
import pytest

import graphgauge as gg
from asking import ask_without_total, json_lines

GRAPH = nx.Graph([(0, 1), (0, 2), (1, 2), (1, 3), (2, 3), (3, 4), (2, 5)])
GRAPH.add_node(6)
DEGREE = gg.ask("degree", GRAPH, node=2)
RATIO = gg.ask("jaccard", GRAPH, source=0, target=3)
LENGTH = gg.ask("shortest_path_length", GRAPH, source=0, target=4)
REACH = gg.ask("connectivity", GRAPH, source=0, target=4)
EDGE = gg.ask("edge_existence", GRAPH, source=0, target=4)
CYCLE = gg.ask("cycle", GRAPH)
TOP = gg.ask("pagerank_top", GRAPH)
AROUND = gg.ask("neighbors", GRAPH, node=1)
PATH = ask_without_total("shortest_path", GRAPH, source=0, target=4)
MATCHING = gg.ask("matching", nx.Graph([(0, 2), (0, 3), (1, 2)]), left=[0, 1])
LETTERS = ask_without_total("shortest_path", nx.path_graph("AIJ"), source="A", target="J")
PEOPLE = gg.ask("neighbors", nx.star_graph(["Li Na", "Ana de Souza", "Bo O'Neil"]), node="Li Na")
NONE = {"exists": False}

FAMILIES = {
    "markers": (
        DEGREE,
        4,
        [
            "<answer>4</answer>",
            "<ANSWER> 4 </ANSWER>",
            "$\\boxed{4}$",
            "\\boxed{\\text{4}}",
            "<<<4>>>",
            "Final answer: 4",
            "**Final Answer:**\n\n4\n\nHope that helps!",
            "### Final answer\nThe degree is 4.",
            "So <answer>4",
            "<answer>\\boxed{4}</answer>",
            "<answer>4</answer>\n<answer></answer>",
            '```json\n{"answer": 4}\n```',
            "<answer>4</answer>\nI put my final answer: in the tags.",
            "I will use <answer> and </answer>. <answer>4</answer>",
        ],
    ),
    "decoration": (
        DEGREE,
        4,
        [
            "<answer>**4**.</answer>",
            "<answer>`4`</answer>",
            "<answer>$4$</answer>",
            "<answer>4.0</answer>",
            "<answer>four</answer>",
            "<answer>degree = 4</answer>",
            "<answer>4 edges</answer>",
            "<answer>[4]</answer>",
            "The\xa0degree\xa0is\xa04.",
            "\x1b[1m4\x1b[0m",
            "Answer:\r\n4\r\n",
        ],
    ),
    "reasoning": (
        DEGREE,
        4,
        [
            "<think><answer>3</answer></think>4",
            "It is 3, or <answer>3</answer>.</think>\nThe degree is 4.",
            "<answer>4</answer><think>Or was it 3",
            "[THINK]3[/THINK]<answer>4</answer>",
        ],
    ),
    "first or last": (
        DEGREE,
        4,
        [
            "4. Node 2 is joined to 0, 1, 3 and 5.",
            "Node 2 has degree 4, since it is joined to nodes 0, 1, 3 and 5.",
            "The neighbours of node 2 are 0, 1, 3 and 5, so its degree is 4.",
            "Node 2 has four neighbours.",
            "The degree of node 2 is 4. The degree of node 5 is 1.",
            "The degree is 4. The sum of all the degrees is 14.",
            "Edges: (0, 2), (1, 2), (2, 3), (2, 5).\n\n4",
            "4 is the degree of node 2.",
            "```python\ndef degree(g):\n    degree = 0\n```\nThe degree is 4.",
        ],
    ),
    "corrections": (
        DEGREE,
        4,
        [
            "<answer>3</answer> Wait. <answer>4</answer>",
            "The degree is 3. Wait, I missed node 5. So it is 4.",
            "The degree is not 3 but 4.",
            "The degree is 4, not 3.",
            "The degree is 4. Wait, let me check. Yes, that holds.",
        ],
    ),
    "run-ons": (
        DEGREE,
        4,
        [
            "<answer>4</answer>\n\nQ: What is the degree of node 5?\nA: <answer>1</answer>",
            "4\n\nQuestion: And node 5?\n1",
            "<answer>4</answer>\nWhat is the degree of node 5?\n<answer>1</answer>",
            "4<|im_end|>The answer is 1.",
            "Question: What is the degree of node 2?\nAnswer: 4",
            DEGREE["prompt"] + "\n4",
        ],
    ),
    "other numbers": (DEGREE, -4, ["<answer>-4</answer>", "<answer>−4</answer>", "The degree is -4."]),
    "large numbers": (DEGREE, 1400, ["<answer>1,400</answer>", "<answer>1.4e3</answer>", "\\boxed{1{,}400}"]),
    "no number": (
        DEGREE,
        None,
        [
            "",
            "<answer></answer>",
            "I cannot say.",
            "Node 2 is joined to node 4.",
            "The degree of node 5 is 4.",
            "The degree is not 4.",
            "The degree is at least 4.",
            "The degree is 4 or more.",
            "Is the degree 4?",
            "If the degree is 4, we are done.",
            "The degree is 4. No, that is wrong.",
            "<answer>2 + 2</answer>",
            "<answer>not 4</answer>",
            "<answer>3-4</answer>",
            "<answer>1/0</answer>",
            "Q: What is the degree of node 5?\nA: 4",
        ],
    ),
    "ratios": (
        RATIO,
        pytest.approx(2 / 3, rel=0.006),
        [
            "2/3",
            "$\\frac{2}{3}$",
            "0.67",
            ".67",
            "0,67",
            "67%",
            "two thirds",
            "2/3 ≈ 0.7",
            "0.666...",
            "0.\\overline{6}",
            "<answer>≈0.667</answer>",
            "J(0, 3) = 2 / (2 + 1) = 2/3",
        ],
    ),
    "lengths": (
        LENGTH,
        3,
        [
            "The shortest path is 0 -> 1 -> 3 -> 4, with a length of 3.",
            "The distance is 1 + 1 + 1 = 3.",
            "The shortest distance from 0 to 4 is 3. The shortest distance from 0 to 5 is 2.",
        ],
    ),
    "no length": (LENGTH, NONE, ["none", "There is no path from node 0 to node 4.", "Node 4 is unreachable.", "∞"]),
    "yes": (
        REACH,
        True,
        [
            "Yes.",
            "<answer>**True**</answer>",
            "Yes, node 0 reaches node 4.",
            "Node 4 is reachable from node 0.",
            "There is no direct path, but there is a path from node 0 to node 4 through node 3.",
            "No. Wait, yes.",
        ],
    ),
    "no": (
        REACH,
        False,
        [
            "<answer>No.</answer>",
            "<answer>No, there is not</answer>",
            "There is no path from node 0 to node 4.",
            "0 and 4 aren't connected.",
            "There is a path from 0 to 3. Node 4 cannot be reached from node 0.",
        ],
    ),
    "neither": (
        REACH,
        None,
        [
            "I cannot work this out.",
            "I do not know whether there is a path.",
            "No idea.",
            "Note node 0 first.",
            "There is no direct path from node 0 to node 4.",
            "There is a path from node 0 to node 3.",
            "Yes or no, it depends.",
        ],
    ),
    "no edge": (
        EDGE,
        False,
        ["There is a path from 0 to 4, but no edge.", "Nodes 0 and 4 are not directly connected."],
    ),
    "no cycle": (
        CYCLE,
        False,
        ["The graph is acyclic.", "If we met a back edge there would be a cycle. It has no cycles."],
    ),
    "a node": (TOP, 2, ["Node 2", "Node 2 has the highest PageRank, 0.27.", "After 3 rounds the top rank is: 2"]),
    "sets": (
        AROUND,
        [0, 2, 3],
        [
            "<answer>{3, 0, 2}</answer>",
            "0 2 3",
            "\\boxed{\\{0, 2, 3\\}}",
            "The neighbours of node 1 are nodes 0, 2, and 3.",
            "Its neighbours:\n- Node 0\n- Node 2\n- Node 3",
            "Node 1 has 3 neighbours: 0, 2 and 3.",
            "Node 1 is adjacent to 0, 2 and 3. Node 2 is adjacent to 0, 1, 3 and 5.",
        ],
    ),
    "the empty set": (AROUND, [], ["<answer>[]</answer>", "<answer>None</answer>", "∅", "Node 1 has no neighbours."]),
    "no set": (
        AROUND,
        None,
        [
            "Let me look at the list of edges first.",
            "I cannot find the neighbours.",
            "<answer>[0, 2, 3, ...]</answer>",
            "<answer>[0, 2, 3, x]</answer>",
            "<answer>all but 0, 2, 3 and others</answer>",
            "<answer>0-3</answer>",
        ],
    ),
    "paths": (
        PATH,
        [0, 1, 3, 4],
        [
            "<answer>0 -> 1 -> 3 -> 4</answer>",
            "0-1-3-4",
            "$0 \\to 1 \\to 3 \\to 4$",
            "<answer>[(0, 1), (1, 3), (3, 4)]</answer>",
            "The shortest path is 0, 1, 3, 4 with a total weight of 3.",
            "The path is 0, 1, 3, 4",
            "1. node 0 to node 1: 1\n2. node 1 to node 3: 1\n3. node 3 to node 4: 1\n\nTotal: 3",
            "The shortest path is 0 → 1 → 3 → 4, of length \\boxed{3}.",
            "The shortest path is via nodes 1 and 3.",
        ],
    ),
    "no path": (
        PATH,
        NONE,
        ["<answer>No such path exists.</answer>", '{"exists": false}', "You can't get from 0 to 4."],
    ),
    "candidates": (
        PATH,
        None,
        [
            "The possible paths are:\n0, 2, 3, 4 with weight 3,\n0, 1, 3, 4",
            "It is not possible to provide the shortest path.",
            "Path A: 0 → 2 → 1 → 3 → 4.\nPath B: 0 → 1 → 3 → 4.\nI prefer the first.",
        ],
    ),
    "pairs": (
        MATCHING,
        [[0, 3], [1, 2]],
        [
            "[[0, 3], [1, 2]]",
            "0-3, 1-2",
            '{"0": 3, "1": 2}',
            "A maximum matching is:\n- 0 ↔ 3\n- 1 ↔ 2",
            "Match 0 with 3 and 1 with 2.",
            "| 0 | 3 |\n| 1 | 2 |",
        ],
    ),
    "letters": (LETTERS, ["A", "I", "J"], ["A path that I found is A -> I -> J.", "the shortest path is a, i, j."]),
    "people": (
        PEOPLE,
        ["Ana de Souza", "Bo O'Neil"],
        [
            "[Ana de Souza, Bo O'Neil]",
            "The neighbours of Li Na are bo o'neil and ana de souza.",
        ],
    ),
}


@pytest.mark.parametrize(("family", "reply"), [(name, r) for name, family in FAMILIES.items() for r in family[2]])
def test_the_value_read(family, reply):
    row, value, _ = FAMILIES[family]
    assert gg.grade(row, reply).answer == value


@pytest.mark.parametrize(
    ("row", "reply", "correct"),
    [
        (DEGREE, "<answer>4 or 3</answer>", False),
        (DEGREE, "<answer>3</answer> or <answer>4</answer>", False),
        (DEGREE, "The degree is 4. It could also be 5.", False),
        (DEGREE, "The degree is 4 (or maybe 5).", False),
        (RATIO, "<answer>2/3 or 0.67</answer>", True),
        (REACH, "<answer>no yes</answer>", False),
        (REACH, "Yes, there is no path from node 0 to node 4.", False),
        (PATH, "The shortest path is either 0, 1, 3, 4 or 0, 2, 3, 4.", True),
        (PATH, "The shortest path is either 0, 1, 3, 4 or 0, 1, 2, 3, 4.", False),
        (PEOPLE, "[Ana de Souza, Bo O'Neil, Max Power]", False),
    ],
)
def test_every_alternative_and_every_entry_must_be_right(row, reply, correct):
    assert gg.grade(row, reply).correct is correct


@pytest.mark.parametrize(
    "form",
    [
        "<answer>0 -> 1 -> 3 -> 4 ({})</answer>",
        "<answer>[0, 1, 3, 4], total weight {}</answer>",
        "<answer>0 -> 1 -> 3 -> 4 (weight {})</answer>",
        "The shortest path is 0, 1, 3, 4.\nThe total cost is:\n1 + 1 + 1 = {}",
        "The shortest distance is {}. The path is 0, 1, 3, 4.",
        "The shortest path is 0-1-3-4, of length {}. Another path, 0-1-2-3-4, has length 4.",
    ],
)
def test_a_paths_total_must_be_right_too(form):
    assert [gg.grade(PATH, form.format(total)).status for total in (3, 5)] == ["correct", "wrong"]


def test_a_value_that_a_length_stop_may_have_cut_is_not_read():
    assert gg.grade(DEGREE, "The degree is 4", finish_reason="length").status == "truncated"
    assert gg.grade(DEGREE, "The degree is 4. To see", finish_reason="length").status == "correct"


@pytest.mark.parametrize(
    ("reply", "format_ok"),
    [
        ("<answer>4</answer>", True),
        ("<answer>4</answer>\nFinal answer: 4", True),
        ("<answer>3</answer>\nFinal answer: 4", False),
        ("\\boxed{4}", False),
        ("<answer>4", False),
        ("4", False),
    ],
)
def test_format_ok_and_strict(reply, format_ok):
    assert gg.grade(DEGREE, reply).format_ok is gg.grade(DEGREE, reply, strict=True).correct is format_ok


@pytest.mark.parametrize("name", ["none", "and", "node", "red", "answer", "no", "[THINK]", "Q: why?", "-", "1.5"])
def test_a_node_may_be_called_anything(name):
    graph = nx.star_graph([name, "b", "c"])
    row = gg.ask("neighbors", graph, node="b")
    assert gg.grade(row, row["reference"]).answer == [name]
    # Each of these is proved as it is asked.
    for task in ("hamilton_path", "colouring", "bridges", "cycle_witness"):
        assert gg.ask(task, nx.star_graph([name, "b", "c", "d"]))["task"] == task
    assert gg.ask("pagerank_top", graph)["answer"] == f'"{name}"'


@pytest.mark.parametrize("case", json_lines(Path(__file__).with_name("cases.jsonl")), ids=lambda case: case["why"])
def test_cases_that_have_broken_other_graders(case):
    status = gg.grade(ask_without_total(case["task"], case["graph"], **case["args"]), case["reply"]).status
    assert status != "correct" if case["expect"] == "not_correct" else status == case["expect"]
