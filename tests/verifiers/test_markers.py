"""What may stand inside a marker: families of texts that are paid, and of texts that have no reading."""

from pathlib import Path

import networkx as nx
import pytest
import yaml

import graphgauge as gg
from asking import json_lines, reward

GRAPH = nx.Graph([(0, 1), (0, 2), (1, 2), (2, 3), (3, 4), (5, 6)])
GRAPH.add_node(7)
ARROWS = nx.DiGraph([(0, 1), (1, 2), (0, 3), (3, 2)])
FRIENDS = nx.Graph([("Ari", "Kai"), ("Ari", "Noor"), ("Remy", "Eden")])
FRIENDS.add_node("Lou")
FAR = nx.Graph([(0, 1, {"weight": 1200}), (1, 2, {"weight": 50})])

DEGREE = gg.ask("degree", GRAPH, node=2)
RATIO = gg.ask("jaccard", nx.Graph([(0, 1), (0, 2), (3, 1), (3, 2), (3, 4)]), source=0, target=3)
AROUND = gg.ask("neighbors", GRAPH, node=2)
PATH = gg.ask("shortest_path", GRAPH, source=0, target=4)
REACH = gg.ask("connectivity", GRAPH, source=0, target=4)


def told(task, encoding, **args):
    return gg.ask(task, FRIENDS, variant={"encoding": encoding}, **args)


QUESTIONS = {
    "a whole number": DEGREE,
    "a count": gg.ask("edge_count", GRAPH),
    "a count of none": gg.ask("common_neighbor_count", GRAPH, source=0, target=5),
    "a length": gg.ask("shortest_path_length", FAR, source=0, target=2),
    "a ratio": RATIO,
    "a node": gg.ask("pagerank_top", nx.star_graph([2, 0, 1, 3]), iterations=3),
    "a set": AROUND,
    "the empty set": gg.ask("neighbors", GRAPH, node=7),
    "predecessors": gg.ask("predecessors", ARROWS, node=2),
    "who has none": told("isolated_nodes", "research_group"),
    "people": told("neighbors", "friendship", node="Ari"),
    "a path": PATH,
    "no path": gg.ask("shortest_path", GRAPH, source=0, target=5),
    "yes": REACH,
    "no": gg.ask("connectivity", ARROWS, source=2, target=0),
    "a cycle": gg.ask("cycle", GRAPH),
    "friends": told("edge_existence", "friendship", source="Ari", target="Remy"),
    "a witness": gg.ask("connectivity_path", GRAPH, source=0, target=4),
    "pairs": gg.ask("matching", nx.Graph([(0, 2), (0, 3), (1, 2)]), left=[0, 1]),
    "a tree": gg.ask("spanning_tree", FAR),
    "groups": gg.ask("colouring", nx.path_graph(4)),
    "a matrix": gg.ask("print_graph", nx.path_graph(2)),
    "vectors": gg.ask("gnn", nx.path_graph(2), embeddings={0: [1, 0], 1: [0, 1]}, layers=1),
}
FAMILIES = yaml.safe_load(Path(__file__).with_name("marker_families.yaml").read_text(encoding="utf-8"))


def members(kind):
    return [
        pytest.param(QUESTIONS[name], text, id=f"{name}: {text}")
        for name, family in FAMILIES.items()
        for text in family[kind]
    ]


@pytest.mark.parametrize(("row", "text"), members("paid"))
def test_a_right_value_is_paid_however_it_is_dressed(row, text):
    assert reward(row, f"<answer>{text}</answer>") == 1


@pytest.mark.parametrize(("row", "text"), members("unread"))
def test_a_token_that_is_not_accounted_for_leaves_no_reading(row, text):
    assert gg.grade(row, f"<answer>{text}</answer>").status == "unparseable"


@pytest.mark.parametrize("form", ["\\boxed{{{}}}", "<<<{}>>>", "<|begin_of_box|>{}<|end_of_box|>"])
def test_other_markers_have_the_same_grammar_and_earn_no_reward(form):
    right, nonsense = form.format("degree = 3"), form.format("anything but 3")
    assert (gg.grade(DEGREE, right).status, gg.grade(DEGREE, nonsense).status) == ("correct", "unparseable")
    assert reward(DEGREE, right) == 0


@pytest.mark.parametrize(
    ("row", "reply"),
    [
        (DEGREE, "<answer>3</answer>\n(Format used: <answer>NUMBER</answer>)"),
        (AROUND, "<answer>[0, 1, 3]</answer> as in <answer>[list of nodes]</answer>"),
        (DEGREE, "<answer>2</answer> Wait, I missed one. <answer>3</answer>"),
        (DEGREE, "<answer>2</answer> No, wait. <answer>4</answer> Oops. <answer>3</answer>"),
        (DEGREE, "It is not 2.\n<answer>3</answer>\nLet me know if you need more."),
        (DEGREE, "<answer>3</answer> Wait, let me check: 0, 1 and 3. Yes, that holds."),
        (DEGREE, "<answer>3</answer>\nSo the correct answer is 3."),
        (DEGREE, "<answer>3</answer>, <answer>three</answer>"),
        (RATIO, "<answer>0.667</answer>\n$\\boxed{\\frac{2}{3}}$"),
        (PATH, "<answer>[0, 2, 3, 4]</answer> Its length is \\boxed{3}."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_last_real_marker_stands(row, reply):
    assert reward(row, reply) == 1


@pytest.mark.parametrize(
    ("row", "reply"),
    [
        (DEGREE, "The degree is not <answer>3</answer>."),
        (DEGREE, "Anything but **<answer>3</answer>**"),
        (DEGREE, "<answer>3</answer> or 4"),
        (DEGREE, "<answer>3</answer> + 1"),
        (DEGREE, "<answer>3</answer> is wrong."),
        (DEGREE, "<answer>4</answer> or <answer>3</answer>"),
        (DEGREE, "Node 0: <answer>2</answer>\nNode 4: <answer>1</answer>\nNode 2: <answer>3</answer>"),
        (DEGREE, "<answer>3</answer> <answer>I do not know</answer>"),
        (DEGREE, "<answer>3</answer> Scratch that."),
        (DEGREE, "<answer>3</answer> Actually, I count one more, which makes 4."),
        (DEGREE, "<answer>3</answer>\nThe degree of node 2 is 4."),
        (DEGREE, "<answer>3</answer>\nFinal answer: 4, since there is one more."),
        (REACH, "<answer>yes</answer>\n\\boxed{no}"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_marker_that_is_denied_hedged_or_taken_back_does_not(row, reply):
    assert reward(row, reply) == 0 and not gg.grade(row, reply).correct


def test_a_command_has_its_own_words_too(write):
    task = "definition: A degree.\nextends: degree\nquestion: Give the degree of node {{ node }}.\n"
    row = gg.ask("ordered_degree", GRAPH, node=2, specs=write("tasks/ordered_degree.yaml", task).parent.parent)
    texts = ("The degree of node 2 is 3.", "The degree of node 0 is 3.")
    assert [reward(row, f"<answer>{text}</answer>") for text in texts] == [1, 0]


@pytest.mark.parametrize(
    "case", json_lines(Path(__file__).with_name("marker_cases.jsonl")), ids=lambda case: case["why"]
)
def test_cases_that_have_fooled_the_reward(case):
    row = gg.ask(case["task"], case["graph"], **case["args"])
    status = gg.grade(row, case["reply"], finish_reason=case.get("finish_reason")).status
    assert status != "correct" if case["expect"] == "not_correct" else status == case["expect"]
    assert "reward" not in case or reward(row, case["reply"]) == case["reward"]
