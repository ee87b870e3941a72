"""What may stand inside a marker: families of texts that are paid, and of texts that have no reading."""

import json
from pathlib import Path

import networkx as nx
import pytest
import yaml

import graphgauge as gg
from asking import ask_without_total, json_lines, reward

GRAPH = nx.Graph([(0, 1), (0, 2), (1, 2), (2, 3), (3, 4), (5, 6)])
GRAPH.add_node(7)
ARROWS = nx.DiGraph([(0, 1), (1, 2), (0, 3), (3, 2)])
FRIENDS = nx.Graph([("Ari", "Kai"), ("Ari", "Noor"), ("Remy", "Eden")])
FRIENDS.add_node("Lou")
FAR = nx.Graph([(0, 1, {"weight": 1200}), (1, 2, {"weight": 50})])

DEGREE = gg.ask("degree", GRAPH, node=2)
RATIO = gg.ask("jaccard", nx.Graph([(0, 1), (0, 2), (3, 1), (3, 2), (3, 4)]), source=0, target=3)
AROUND = gg.ask("neighbors", GRAPH, node=2)
PATH = ask_without_total("shortest_path", GRAPH, source=0, target=4)
REACH = gg.ask("connectivity", GRAPH, source=0, target=4)
EXACT = gg.ask("shortest_path_length", nx.Graph([(0, 1, {"weight": 100.4})]), source=0, target=1)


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
    "no path": ask_without_total("shortest_path", GRAPH, source=0, target=5),
    "yes": REACH,
    "no": gg.ask("connectivity", ARROWS, source=2, target=0),
    "a cycle": gg.ask("cycle", GRAPH),
    "friends": told("edge_existence", "friendship", source="Ari", target="Remy"),
    "a witness": gg.ask("connectivity_path", GRAPH, source=0, target=4),
    "pairs": gg.ask("matching", nx.Graph([(0, 2), (0, 3), (1, 2)]), left=[0, 1]),
    "a count of nodes": gg.ask("node_count", GRAPH),
    "a moment": told("nodes_overlap", "research_group", events=[["remove_node", "Lou"]], source="Ari", target="Remy"),
    "a project": told("neighbors", "research_group", node="Ari"),
    "a count of friends": told("degree", "friendship", node="Ari"),
    "no edge": gg.ask("edge_existence", GRAPH, source=0, target=4),
    "a depth": gg.ask("nodes_at_depth", GRAPH, node=0, depth=2),
    "no cycle": gg.ask("cycle", nx.path_graph(3)),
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
        (DEGREE, "<answer>3</answer>\n\nThere are 6 edges in the graph."),
        (DEGREE, "<answer>3</answer>\nTotal number of nodes: 8"),
        (DEGREE, "<answer>3</answer>\nSo the correct answer is 3, as shown."),
        (DEGREE, "<answer>3</answer>\nLet me verify: 0, 1, 3. That is three edges. I can't wait to help more."),
        (DEGREE, "**Problem:** a graph has the nodes 0 to 7.\n\n<answer>3</answer>"),
        (AROUND, "<answer>[0, 1, 3]</answer>\nNeighbours: 3"),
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
        (DEGREE, "<answer>3</answer>\nFinal answer: 4 or 5"),
        (DEGREE, "<answer>3</answer>\nHmm. It isn't correct."),
        (DEGREE, "<answer>3</answer>\nNo, it is 4."),
        (DEGREE, "<answer>3</answer>\nThe degree is 4, not 3. Hope this helps."),
        (DEGREE, "<answer>3</answer>, maybe 4"),
        (DEGREE, "An example of the format would be <answer>3</answer>."),
        (DEGREE, "<answer>3</answer> I cannot tell, though."),
        (DEGREE, "It is 4 or <answer>3</answer>"),
        (REACH, "<answer>yes</answer>\n\\boxed{no}"),
        (REACH, "<answer>no</answer><answer>yes</answer>"),
        (EXACT, "<answer>101.9</answer> or <answer>100.4</answer>"),
        (EXACT, "<answer>100.4</answer>\nFinal answer: 101.9"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_marker_that_is_denied_hedged_or_taken_back_does_not(row, reply):
    assert reward(row, reply) == 0 and not gg.grade(row, reply).correct


@pytest.mark.parametrize(
    ("task", "question", "paid", "unpaid"),
    [
        ("degree", "Give the degree of node {{ node }}.", "The degree of node 0 is 2.", "The degree of node 1 is 2."),
        (
            "degree",
            "Look at node {{ node }}. How many children has it?",
            "Node 0 has 2 children",
            "Node 1 has 2 children",
        ),
        ("degree", "How many edges leave node {{ node }}?", "2 edges leave node 0", "2 edges enter node 0"),
        (
            "connectivity",
            "Is node {{ target }} reachable from node {{ source }}?",
            "Node 2 is reachable from node 0",
            "Node 0 is reachable from node 2",
        ),
        (
            "connectivity",
            "Can node {{ source }} reach node {{ target }}?",
            "Yes, node 0 can reach node 2.",
            "Yes, node 0 can be reached by node 2.",
        ),
        (
            "connectivity",
            "Say whether there is a path from {{ source }} to {{ target }}.",
            "There is a path from 0 to 2",
            "There is a path from 2 to 0",
        ),
    ],
)
def test_a_users_question_or_command_brings_its_own_words(write, task, question, paid, unpaid):
    spec = write("tasks/own.yaml", f"definition: A task.\nextends: {task}\nquestion: {question}\n")
    args = {"node": 0} if task == "degree" else {"source": 0, "target": 2}
    row = gg.ask("own", ARROWS, specs=spec.parent.parent, **args)
    assert [reward(row, f"<answer>{text}</answer>") for text in (paid, unpaid)] == [1, 0]


def test_a_specs_example_may_state_its_value_more_freely_than_a_marker(write, cli):
    example = "{edges: [[0, 1], [1, 2]], args: {node: 1}, accept: ['2, since both others touch it'], reject: ['1']}"
    spec = write("tasks/own.yaml", f"definition: A task.\nextends: degree\nexamples: [{example}]\n")
    assert cli("lint", spec.parent.parent).code == 0


@pytest.mark.parametrize(
    "case", json_lines(Path(__file__).with_name("marker_cases.jsonl")), ids=lambda case: case["why"]
)
def test_cases_that_have_fooled_the_reward(case):
    row = ask_without_total(case["task"], case["graph"], **case["args"])
    status = gg.grade(row, case["reply"], finish_reason=case.get("finish_reason")).status
    assert status != "correct" if case["expect"] == "not_correct" else status == case["expect"]
    assert "reward" not in case or reward(row, case["reply"]) == case["reward"]


@pytest.mark.parametrize(
    ("task", "args"),
    [("dfs_order", {"node": 0}), ("print_graph", {}), ("list_edges", {}), ("gnn", {"embeddings": [[7, 9]] * 80})],
)
def test_there_is_room_for_a_long_answer_with_a_label_and_a_line_for_each_entry(task, args):
    row = gg.ask(task, nx.connected_watts_strogatz_graph(80, 6, 0.3, seed=0), **args)
    answer = json.dumps(json.loads(row["answer"]), indent=2)
    assert reward(row, f"<answer>\n**The final answer is:**\n```json\n{answer}\n```\n</answer>") == 1
    assert gg.grade(row, f"<answer>{answer * 40}</answer>").status == "unparseable"
