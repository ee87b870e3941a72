"""Matrices and lists of edges in replies, and the kinds of error."""

import json

import networkx as nx
import numpy as np
import pytest

import graphgauge as gg

PATH = gg.ask("print_graph", nx.path_graph(3))
ROWS = [[0, 1, 0], [1, 0, 1], [0, 1, 0]]
PROJECTS = gg.ask(
    "print_graph", nx.Graph([("Ari", "Kai"), ("Ari", "Noor"), ("Kai", "Remy")]), variant={"encoding": "research_group"}
)


@pytest.mark.parametrize(
    "text",
    [
        str(np.array(ROWS)),
        repr(np.array(ROWS, dtype=float)),
        json.dumps(ROWS),
        json.dumps(ROWS, indent=2),
        "[\n  [0, 1, 0],  # node 0\n  [1, 0, 1],\n  [0, 1, 0],\n]",
        "0 1 0\n1 0 1\n0 1 0",
        "[0, 1, 0],  # node 0\n[1, 0, 1],  // row 1\n[0, 1, 0] <- node 2",
        "- **Node 0**: [0, 1, 0]\n- **Node 1**: [1, 0, 1]\n- **Node 2**: [0, 1, 0]",
        "0. [0, 1, 0]\n1. [1, 0, 1]\n2. [0, 1, 0]",
        "[0 1 0; 1 0 1; 0 1 0]",
        "((0, 1, 0), (1, 0, 1), (0, 1, 0))",
        "\\begin{pmatrix} 0 & \\mathbf{1} & 0 \\\\ \\color{red}{1} & 0 & 1 \\\\ 0 & 1 & 0 \\end{pmatrix}",
        "010\n101\n010",
        "[0, 1, 0]\n[1, 0, 1]\n[0, 1, 0]",
        "   0 1 2\n0  0 1 0\n1  1 0 1\n2  0 1 0",
        "Node 0: 0, 1, 0\nNode 1: 1, 0, 1\nNode 2: 0, 1, 0",
        "| | 0 | 1 | 2 |\n|---|---|---|---|\n| **0** | 0 | 1 | 0 |\n| **1** | 1 | 0 | 1 |\n| **2** | 0 | 1 | 0 |",
        "| Node | A | B | C |\n|:-:|:-:|:-:|:-:|\n| A | 0 | 1 | 0 |\n| B | 1 | 0 | 1 |\n| C | 0 | 1 | 0 |",
        "$$A = \\begin{bmatrix} 0 & 1 & 0 \\\\ 1 & 0 & 1 \\\\ 0 & 1 & 0 \\end{bmatrix}$$",
        "\\left[\\begin{array}{ccc}\n0 & 1 & 0 \\\\\n1 & 0 & 1 \\\\\n0 & 1 & 0\n\\end{array}\\right]",
    ],
)
def test_ways_to_write_a_matrix(text):
    earlier = "We start from [[0, 0], [0, 0]] with 2 nodes."
    for reply in (text, f"<answer>\n{text}\n</answer>", f"{earlier} The result is:\n```\n{text}\n```\nIt has 2 edges."):
        assert gg.grade(PATH, reply).answer == ROWS


@pytest.mark.parametrize(
    "reply", ["It has 3 rows.", "[[0, 1, 0], [1, 0, 1], [0, 1", f"First {ROWS}, and then [[0, 1], [1,"]
)
def test_no_whole_matrix_is_no_answer(reply):
    assert gg.grade(PATH, reply).status == "unparseable"


@pytest.mark.parametrize(
    "reply",
    [
        "[(Kai, Ari), (Ari, Noor), (Remy, Kai)]",
        "Ari has a project with Kai. Ari has a project with Noor. Kai is working on a project with Remy.",
        "The remaining projects are:\n- Ari and Kai\n- Ari and Noor\n- Kai and Remy\n\nThat is 3 in all.",
        "<answer>Ari and Kai, Ari and Noor, Kai and Remy</answer>",
        "Ari works with Kai and Noor. Kai works with Ari and Remy.",
        "Ari has projects with Kai and Noor. Kai has projects with Remy, Ari and Remy.",
        "The projects:\nAri: Kai, Noor\nKai: Ari, Remy\nNoor: Ari\nRemy: Kai",
        "Noor and Remy ended their project. So the projects are:\n1. Ari – Kai\n2. Ari – Noor\n3. Kai – Remy",
    ],
)
def test_ways_to_name_edges(reply):
    assert gg.grade(PROJECTS, reply).correct
    assert not gg.grade(PROJECTS, reply.replace("Remy", "Noor")).correct


def test_an_edge_to_a_stranger_is_wrong():
    assert gg.grade(PROJECTS, "Ari works with Kai and Noor. Kai works with Remy. Ari works with Bob.").status == "wrong"


def changed(task, **more):
    graph = nx.Graph([("Ari", "Kai"), ("Ari", "Noor"), ("Kai", "Remy"), ("Remy", "Eden")])
    return gg.ask(task, graph, events=[["remove_node", "Ari"]], variant={"encoding": "research_group"}, **more)


BEFORE, AFTER = "[[0, 0, 0], [0, 0, 1], [0, 1, 0]]", str(ROWS)
ADDED = gg.ask("print_graph", {"directed": False, "nodes": [0, 1, 2], "edges": [[1, 2]]}, events=[["add_edge", 0, 1]])


@pytest.mark.parametrize(
    ("row", "reply", "answer"),
    [
        (changed("edge_count"), "The original group has 2 projects. After the changes, it has 4 projects.", 4),
        (changed("edge_count"), "At first there are 4 projects, and now there are 2 projects.", 2),
        (changed("edge_count"), "There were 2 projects initially.", None),
        (changed("node_count"), "The group has 4 members.", 4),
        (changed("isolated_nodes"), "The members with no project are Noor and Kai.", ["Kai", "Noor"]),
        (changed("isolated_nodes"), "Noor has no project.", ["Noor"]),
        (changed("isolated_nodes"), "Every member has a project.", []),
        (changed("isolated_nodes"), "There are no members without a project.", []),
        (changed("isolated_nodes"), "All members have no project.", None),
        (changed("isolated_nodes"), "Nobody has a project, so everyone is isolated.", None),
        (ADDED, f"The final matrix is: {BEFORE}. It is not {AFTER}", json.loads(BEFORE)),
        (ADDED, f"It is either {BEFORE} or {AFTER}", json.loads(BEFORE)),
        (ADDED, f"The final matrix is: {AFTER}. For comparison, the original matrix was: {BEFORE}", ROWS),
        (ADDED, f"The result is {AFTER}. Its edges are [[0, 1], [1, 2]].", ROWS),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_what_a_reply_about_a_change_commits_to(row, reply, answer):
    assert gg.grade(row, reply).answer == answer


def test_a_reply_that_is_cut_off_between_steps_has_no_answer():
    assert gg.grade(ADDED, f"After step 1:\n{BEFORE}\nNext we", finish_reason="length").status == "truncated"


def matrix(graph, *flips):
    rows = nx.to_numpy_array(graph, dtype=int).tolist()
    for u, v in flips:
        rows[u][v] = rows[v][u] = 1 - rows[u][v]
    return rows


RING = nx.cycle_graph(8)
GROWN, SHRUNK = nx.disjoint_union(RING, nx.empty_graph(2)), nx.path_graph(6)
ADD_EDGE, REMOVE_EDGE = [["add_edge", 1, 5]], [["remove_edge", 2, 3]]
ADD_NODES, REMOVE_NODES = [["add_node"]] * 2, [["remove_node", 0]] * 2


@pytest.mark.parametrize(
    ("events", "given", "kind"),
    [
        (ADD_EDGE, matrix(RING, (1, 5)), None),
        (ADD_EDGE, matrix(RING, (1, 5), (1, 4)), "right_and_adjacent_cell"),
        (REMOVE_EDGE, matrix(RING, (2, 3), (2, 4)), "right_and_adjacent_cell"),
        (ADD_EDGE, matrix(RING, (1, 6)), "adjacent_cell"),
        (ADD_EDGE, matrix(RING, (3, 7)), "distant_cell"),
        (ADD_EDGE, matrix(RING, (1, 5), (3, 7)), "distant_cell"),
        (ADD_EDGE + REMOVE_EDGE, matrix(RING, (1, 5)), "missed_change"),
        (ADD_EDGE, matrix(RING), "no_change"),
        (REMOVE_NODES, matrix(RING), "no_change"),
        (ADD_EDGE, [*matrix(RING, (1, 5))[:7], [1, 0]], "ragged_matrix"),
        (REMOVE_NODES, matrix(RING)[2:], "ragged_matrix"),
        (ADD_EDGE, matrix(GROWN, (1, 5)), "wrong_size"),
        (ADD_NODES, matrix(GROWN, (0, 8)), "new_node_connected"),
        (ADD_NODES, matrix(GROWN, (0, 4)), "miscopy"),
        (ADD_NODES[:1], matrix(GROWN), "too_many_nodes_added"),
        (ADD_NODES * 2, matrix(GROWN), "too_few_nodes_added"),
        (REMOVE_NODES[:1], matrix(SHRUNK), "too_many_nodes_removed"),
        (REMOVE_NODES * 2, matrix(SHRUNK), "too_few_nodes_removed"),
        (REMOVE_NODES, matrix(SHRUNK, (0, 5)), "wrong_links"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_error_gets_its_own_kind(events, given, kind):
    verdict = gg.grade(gg.ask("print_graph", RING, events=events, renumber=True), f"<answer>{given}</answer>")
    assert (verdict.status, verdict.metrics.get("error_kind")) == ("wrong" if kind else "correct", kind)


@pytest.mark.parametrize("shape", ["star", "path", "complete", "empty"])
def test_whether_a_new_node_continues_the_shape(shape):
    variant = {"shape": shape, "event_kind": "add_node", "event_count": "1"}
    row = next(gg.generate("dygraphqa-synth", split="test_shapes", variant=variant))
    right, n = nx.from_numpy_array(np.array(json.loads(row["answer"]))), row["num_nodes"]
    continued = {"star": [0], "path": [n - 1], "complete": range(n), "empty": [2]}[shape]
    assert gg.grade(row, str(matrix(right, *((n, old) for old in continued)))).metrics["continues_shape"] is True
    assert gg.grade(row, str(matrix(right, (1, 2) if shape == "empty" else (n, 2)))).metrics["continues_shape"] is False


@pytest.mark.parametrize(
    ("printed", "step", "correct"),
    [
        ([[(0, 2)], [(0, 2), (0, 3)], [(0, 2), (0, 3), (0, 4)]], None, True),
        ([[], [(0, 2)], [(0, 2), (0, 3)], [(0, 2), (0, 3), (0, 4)]], None, True),
        ([[(0, 2)], [(0, 2), (1, 3)], [(0, 2), (1, 3), (0, 4)]], 2, False),
        ([[(0, 5)], [(0, 2), (0, 3)], [(0, 2), (0, 3), (0, 4)]], 1, True),
        ([[(0, 2)]], 3, False),
        ([[], [(0, 2)], [(0, 2)], [(0, 2), (0, 3)], [(0, 2), (0, 3)], [(0, 2), (0, 3), (0, 4)]], None, True),
    ],
)
def test_modify_and_print_grades_the_last_matrix_and_finds_the_first_wrong_step(printed, step, correct):
    events = [["add_edge", 0, node] for node in (2, 3, 4)]
    row = gg.ask("print_graph", RING, events=events, variant={"prompt_style": "modify_and_print"})
    verdict = gg.grade(row, "\n".join(f"After this step:\n{np.array(matrix(RING, *flips))}" for flips in printed))
    assert (verdict.correct, verdict.metrics["first_wrong_step"]) == (correct, step)
