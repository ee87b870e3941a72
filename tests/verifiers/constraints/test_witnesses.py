"""A yes with its witness, a vector for each node, and applicants with their jobs."""

import networkx as nx
import pytest

import graphgauge as gg

PATH = gg.ask("connectivity_path", nx.path_graph(4), source=0, target=3)
APART = gg.ask("connectivity_path", nx.Graph([(0, 1), (2, 3)]), source=0, target=3)
CYCLE = gg.ask("cycle_witness", nx.cycle_graph(3))
TREE = gg.ask("cycle_witness", nx.path_graph(3))
VECTORS = gg.ask("gnn", nx.path_graph(2), embeddings={0: [1, 0], 1: [0, 1]}, layers=1)
JOBS = gg.ask("matching", nx.Graph([("A0", "J0"), ("A0", "J1"), ("A1", "J0")]), left=["A0", "A1"])


@pytest.mark.parametrize(
    ("row", "reply", "status", "decided"),
    [
        (PATH, "<answer>Yes. The path is 0 -> 1 -> 2 -> 3.</answer>", "correct", True),
        (PATH, "<answer>yes\n[0, 1, 2, 3]</answer>", "correct", True),
        (PATH, "<answer>[0, 1, 2, 3]</answer>", "correct", True),
        (PATH, '<answer>{"exists": true, "witness": [0, 1, 2, 3]}</answer>', "correct", True),
        (PATH, "Yes, there is a path between node 0 and node 3. The path is 0,1,2,3.", "correct", True),
        (PATH, "Yes, 0-1-2-3.", "correct", True),
        (PATH, "\\boxed{yes, [0, 1, 2, 3]}", "correct", True),
        (PATH, "Yes, there is a path from node 0 to node 3.", "wrong", True),
        (PATH, "<answer>yes, [0, 3]</answer>", "wrong", True),
        (PATH, "<answer>no, [0, 1, 2, 3]</answer>", "unparseable", False),
        (PATH, "I cannot see it.", "unparseable", False),
        (APART, "No, there is no path between node 0 and node 3.", "correct", True),
        (APART, "From 0 we reach only 0 -> 1. So there is no path from node 0 to node 3.", "correct", True),
        (APART, '<answer>{"exists": false}</answer>', "correct", True),
        (APART, "<answer>No, node 3 cannot be reached from node 0.</answer>", "correct", True),
        (APART, "<answer>No, nodes 0 and 1 are cut off from 2 and 3.</answer>", "unparseable", False),
        (APART, "<answer>yes or no</answer>", "unparseable", False),
        (CYCLE, "Yes, there is a cycle in this graph. The cycle is 0, 1, 2, 0.", "correct", True),
        (CYCLE, "<answer>yes, [(0, 1), (1, 2), (2, 0)]</answer>", "correct", True),
        (TREE, "The graph is a tree, so it has no cycle.", "correct", True),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_two_tiers(row, reply, status, decided):
    verdict = gg.grade(row, reply)
    assert (verdict.status, verdict.metrics["decision_correct"]) == (status, decided)


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        ('{\n  "0": [\n 0,\n 1\n ],\n  "1": [1.0, 0]\n}', "correct"),
        ("Layer 0:\nnode 0: [1, 0]\nnode 1: [0, 1]\nLayer 1:\n- **Node 0**: [0, 1]\n- **Node 1**: [1, 0]", "correct"),
        ("node 0: [0, 0] + [0, 1] = [0, 1]\nnode 1: [0, 0] + [1, 0] = [1, 0]", "correct"),
        ("| Node | Vector |\n|---|---|\n| 0 | (0, 1) |\n| 1 | (1, 0) |", "correct"),
        ("node 0: [0, 1]\nnode 1: [1, 0]\nSorry:\nnode 1: [1, 1]", "wrong"),
        ("{0: [0, 1], 1: [1, 0], 2: [0, 0]}", "wrong"),
        ("node 0: [0, 1]\nnode 1: [5, 5] + [1, 0]", "wrong"),
        ("node 0: [0, 1]\nnode 1: [1, 1] or [1, 0]", "unparseable"),
    ],
)
def test_vectors(reply, status):
    assert gg.grade(VECTORS, reply).status == status


def test_vectors_come_from_the_graph_or_are_refused():
    graph = nx.path_graph(["Li Na", "b"])
    with pytest.raises(gg.GraphGaugeError, match="every node needs a vector"):
        gg.ask("gnn", graph)
    nx.set_node_attributes(graph, {"Li Na": (1, 2, 3), "b": (0, 0, 0)}, "embedding")
    assert gg.grade(gg.ask("gnn", graph), '{"Li Na": [1, 2, 3], b: [0, 0, 0]}').correct


def test_applicants_and_jobs_may_be_spelt_out():
    assert gg.grade(JOBS, "Applicant 0: Job 1\nApplicant 1: Job 0").correct


@pytest.mark.parametrize(
    ("task", "answer", "correct"),
    [("neighbors", "[St. Paul’s]", True), ("degree", "1 thousand", False), ("degree", "1 or none", False)],
)
def test_what_stands_beside_a_value_counts(task, answer, correct):
    row = gg.ask(
        task, {"directed": False, "nodes": ["Bank", "St. Paul's"], "edges": [["Bank", "St. Paul's"]]}, node="Bank"
    )
    assert gg.grade(row, f"<answer>{answer}</answer>").correct == correct
