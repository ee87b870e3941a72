"""Replies that state weights: the edges of a weighted graph, and a path with its total."""

import json

import networkx as nx
import pytest

import graphgauge as gg
from asking import tagged


def weighted(edges, kind=nx.Graph):
    graph = kind()
    graph.add_weighted_edges_from(edges)
    return graph


# Every weight is a node's name too, so a weight that is taken for a node gives another graph.
EDGES = [(0, 1, 3), (0, 2, 1), (2, 3, 2)]
ROW = gg.ask("list_edges", weighted(EDGES))
ARROWS = gg.ask("list_edges", weighted(EDGES, nx.DiGraph))
PATH = gg.ask("shortest_path", weighted(EDGES), source=1, target=3)
ROUTE = "1 -> 0 -> 2 -> 3"

IN_PROSE_TOO = [
    "({u}, {v}, {w})",
    "[{u},{v},{w}]",
    "({u}, {v}, weight={w})",
    "({u}, {v}): {w}",
    "({u}, {v}) = {w}",
    "{u}-{v}: {w}",
    "{u} -- {v} (weight {w})",
    "{u} → {v} ({w})",
    "{u} -> {v}, weight: {w}",
    "node {u} to node {v} with a weight of {w}",
    "**({u}, {v})**: capacity {w}",
]
ONLY_IN_MARKERS = [
    "({u}, {v}, {{'weight': {w}}})",
    '{{"source": {u}, "target": {v}, "weight": {w}}}',
    "(({u}, {v}), {w})",
    "({u} -> {v}, {w})",
    "{u} --{w}--> {v}",
    "{u} -({w})- {v}",
    "Edge {u}-{v} has weight {w}",
]
LAYOUTS = [("", ", ", ""), ("[", ", ", "]"), ("", "\n", ""), ("- ", "\n- ", ""), ("[\n", ",\n", "\n]")]


def written(form, layout, edges=EDGES):
    opening, between, closing = layout
    return opening + between.join(form.format(u=u, v=v, w=w) for u, v, w in edges) + closing


@pytest.mark.parametrize("form", IN_PROSE_TOO + ONLY_IN_MARKERS)
def test_each_form_is_read_as_what_it_says(form):
    other = [(0, 1, 2), (0, 2, 12), (2, 3, 0.5)]
    for layout in LAYOUTS:
        for edges in (EDGES, other):
            text = written(form, layout, edges)
            marked = gg.grade(ARROWS, tagged(text))
            assert (marked.answer, marked.correct) == ([list(edge) for edge in edges], edges is EDGES), text
            prose = gg.grade(ARROWS, f"I followed each line in turn. The edges are:\n{text}\n\nThat is all of them.")
            assert prose.answer == marked.answer or (form in ONLY_IN_MARKERS and prose.answer is None), text


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("[(1, 0, 3), (3, 2, 2.0), (2, 0, 1)]", "correct"),
        ("The edges are (0, 1, 3), (0, 2, 1) and (2, 3, 2).", "correct"),
        ("{(0, 1): 3, (0, 2): 1, (2, 3): 2}", "correct"),
        ("0 1 3\n0 2 1\n2 3 2", "correct"),
        ("| From | To | Weight |\n|--|--|--|\n| 0 | 1 | 3 |\n| 0 | 2 | 1 |\n| 2 | 3 | 2 |", "correct"),
        ("| Edge | Weight |\n|--|--|\n| 0-1 | 3 |\n| 0-2 | 1 |\n| 2-3 | 2 |", "correct"),
        ("0: 1 (3), 2 (1)\n2: 3 (2)", "correct"),
        ("1. 0-1: 3\n2. 0-2: 1\n3. 2-3: 2", "correct"),
        ("[(0, 1), (0, 2), (2, 3)]", "wrong"),
        ("0-1, 0-2, 2-3", "wrong"),
        ("[(0, 1, 3), (0, 2), (2, 3, 2)]", "wrong"),
        ("[(0, 1, 3), (0, 2, -1), (2, 3, 2)]", "wrong"),
        ("[(0, 1, 3), (0, 2, 1), (2, 3, 2), (3, 2, 5)]", "wrong"),
        ("[]", "wrong"),
        ("0-1-3, 0-2-1, 2-3-2", "unparseable"),
        ("[(0, 1, 3 or 4), (0, 2, 1), (2, 3, 2)]", "unparseable"),
        ("[(0, 1, 3, 4), (0, 2, 1), (2, 3, 2)]", "unparseable"),
        ("0-1: 3-4, 0-2: 1, 2-3: 2", "unparseable"),
        ("not [(0, 1, 3), (0, 2, 1), (2, 3, 2)]", "unparseable"),
        ("| Weight | From | To |\n| 0 | 1 | 3 |\n| 0 | 2 | 1 |\n| 2 | 3 | 2 |", "unparseable"),
    ],
)
def test_a_list_of_weighted_edges(text, status):
    assert gg.grade(ROW, tagged(text)).status == status


ALL = "(0, 1, 3), (0, 2, 1), (2, 3, 2)"
TWO = "(0, 1, 3), (0, 2, 1)"
PAIRS = "(0, 1), (0, 2), (2, 3)"


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        (f"The edges are:\nAt node 0: {TWO}\nAt node 2: (2, 3, 2)", "correct"),
        (f"Node 0: {TWO}\n\nNode 2: (2, 3, 2)", "correct"),
        (f"From node 0: {TWO}.\nFrom node 2: (2, 3, 2).", "correct"),
        (f"Node 0: {TWO}\n\nNode 1: (1, 0, 3)\n\nNode 2: (2, 0, 1), (2, 3, 2)", "correct"),
        ("Node 0 is joined to 1 (weight 3), 2 (weight 1).\nNode 2 is joined to 3 (weight 2).", "correct"),
        ("0 is connected to 1 with weight 3 and 2 with weight 1. 2 is connected to 3 with weight 2.", "correct"),
        (f"The edges are {PAIRS}.\n\nWith weights: {ALL}", "correct"),
        (f"The graph has 4 nodes: 0, 1, 2 and 3. The edges are {ALL}. There are 3 edges.", "correct"),
        (f"The nodes are 0, 1, 2, 3.\nThe edges are {ALL}. There is no edge between 1 and 3.", "correct"),
        (f"Between 0 and 1 I see the weight 3.\n\nThe edges are {ALL}.", "correct"),
        (f"Line 1 seems to go from 1 to 3 with a 9.\n\nSo the edges are {ALL}.", "correct"),
        (f"The edges are {TWO}, (1, 3, 2). Wait, I misread one. The edges are {ALL}.", "correct"),
        (f"Maybe (1, 3, 9).\n\nFinal answer: {ALL}\n\nI hope that helps.", "correct"),
        (f"Maybe (1, 3, 9).\n\n\\boxed{{[{ALL}]}}", "correct"),
        (f"The edges are {ALL}, so there are 3 in all.", "correct"),
        (f"The edges are {TWO}.", "wrong"),
        (f"The edges are {PAIRS}.", "wrong"),
        (f"Node 0: {TWO}\n\nNode 2: (2, 3, 7)", "wrong"),
        ("Node 0 is joined to 1 (weight 3), 2 (weight 4).\nNode 2 is joined to 3 (weight 2).", "wrong"),
        (f"The edges are {PAIRS}.\n\nTheir weights are 3, 1, 2.", "unparseable"),
        (f"The edges are {PAIRS}.\n\nWith weights: {TWO}", "unparseable"),
        (f"The edges are {PAIRS}. They are not {ALL}.", "unparseable"),
        (f"The edges are {TWO}.\n\nFurther down we find (2, 3, 2).", "unparseable"),
        (f"The edges are {TWO}. There is also an edge between 2 and 3, whose weight is 2.", "unparseable"),
        (f"At the top are {TWO}.\n\nSo the remaining edges are (2, 3, 2).", "unparseable"),
        (f"Final answer: {TWO}\n\n(2, 3, 2)", "unparseable"),
        (f"Node 0: {TWO}\n\nNode 1 has no further edges.\n\nNode 2: (2, 3, 2)", "unparseable"),
        ("I looked. The edges are:\n2 -> 3 (2)\n0 -> 1 (3), 2 (1)", "unparseable"),
        ("Node 0 is joined to 1 and 2, with weights 3 and 1.\nNode 2 is joined to 3 (weight 2).", "unparseable"),
    ],
)
def test_a_piece_of_a_list_in_prose_is_not_taken_for_all_of_it(reply, status):
    assert gg.grade(ROW, reply).status == status


def test_weights_are_asked_for_only_where_there_are_any():
    plain = gg.ask("list_edges", nx.path_graph(3))
    assert (plain["answer_type"], ROW["answer_type"]) == ("edge_list", "weighted_edge_list")
    assert "weight" not in plain["prompt"] and "w is the edge's weight" in ROW["prompt"]


def test_odd_names_and_weights_read_back():
    edges = [("Li Na", "to", 0.1), ("to", "weight", -2), ("total", "Li Na", 1e-05), ("total", "7", 1e22)]
    assert len(json.loads(gg.ask("list_edges", weighted(edges))["answer"])) == 4
    row = gg.ask("shortest_path", weighted([(u, v, abs(w)) for u, v, w in edges]), source="total", target="weight")
    assert json.loads(row["answer"]) == {"route": ["total", "Li Na", "to", "weight"], "total": 2.10001}


def test_an_edge_with_the_wrong_weight_counts_as_false():
    metrics = gg.grade(ROW, tagged("[(1, 0, 3), (0, 2, 9), (1, 3, 2), (1, 2, 2)]")).metrics
    assert metrics == {"correct_rate": 1 / 3, "error_rate": 3 / 4, "ends_correct_rate": 2 / 3}


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (tagged("[1, 0, 2, 3], total 6"), None),
        (tagged("[1,0,2,3], total: 6"), None),
        (tagged("[1, 0, 2, 3], length 6"), None),
        (tagged("1 -> 0 -> 2 -> 3 (6)"), None),
        (tagged("[1, 0, 2, 3], 6"), None),
        (tagged("Path: [1, 0, 2, 3]\nTotal weight: 6"), None),
        (tagged('{"route": [1, 0, 2, 3], "total": 6}'), None),
        ("The shortest path is 1 -> 0 -> 2 -> 3, with a total weight of 6.", None),
        (tagged("[1,0,2,3], 6"), None),
        (tagged("[1,0,2,3],6"), None),
        (tagged("[1, 0, 2, 3], 6."), None),
        (tagged("[1, 0, 2, 3]; 6"), None),
        (tagged("[1, 0, 2, 3]\n6"), None),
        (tagged("([1, 0, 2, 3], 6)"), None),
        (tagged("1 -> 0 -> 2 -> 3, **6**"), None),
        (tagged("1 -> 0 -> 2 -> 3\n6"), None),
        (tagged("([1,0,2,3], 7)"), "its weight is 6, not 7"),
        (tagged("1, 0, 2, 3"), "does not give the path's total"),
        (f"1 -> 2 -> 3 has length 10. {ROUTE} has length 6. So the shortest path is {ROUTE}.", None),
        (f"{ROUTE} has length 6. 1 -> 3 has a total length of 9. So the shortest path is {ROUTE}.", None),
        (f"{ROUTE} has length 6.\n\nFinal answer: [1, 0, 2, 3]", None),
        (f"{ROUTE} has length 7. So the shortest path is {ROUTE}.", "its weight is 6, not 7"),
        (f"1 -> 2 -> 3 has length 6, while {ROUTE} is shorter. So the shortest path is {ROUTE}.", "does not give"),
        (r"\boxed{[1, 0, 2, 3]} with total weight \boxed{6}", None),
        (r"The path is $\boxed{1 \to 0 \to 2 \to 3}$ with total weight $\boxed{6}$.", None),
        (r"$\boxed{[1, 0, 2, 3]}$ and $\boxed{6}$", None),
        (r"\boxed{[1, 0, 2, 3]} with total weight \boxed{25}", "its weight is 6, not 25"),
        (tagged("[1, 0, 2, 3]"), "does not give the path's total"),
        (tagged("1 -> 0 -> 2 -> 3"), "does not give the path's total"),
        ("The shortest path is 1 -> 0 -> 2 -> 3.", "does not give the path's total"),
        (tagged("[1, 0, 2, 3], total 3"), "its weight is 6, not 3"),
        (tagged("[1, 3], total 6"), "not in the graph"),
    ],
)
def test_a_shortest_path_needs_its_total(reply, reason):
    verdict = gg.grade(PATH, reply)
    assert verdict.status == ("wrong" if reason else "correct")
    assert reason is None or any(reason in check.reason for check in verdict.checks)


@pytest.mark.parametrize(
    "reply",
    [
        tagged("[1, 0, 2, 3], 6, 7"),
        tagged("[1, 0, 2, 3], 6 or 7"),
        tagged("[1, 0, 2, 3], total 7; 6"),
        tagged("[1, 0, 2, 3], not 6"),
        tagged("[1,0,2,3], -6"),
        tagged("([1, 0, 2, 3], 6]"),
        tagged("[1, 0, 2, 3]") + tagged("6"),
        f"{ROUTE} has length 7. {ROUTE} has length 6. So the shortest path is {ROUTE}.",
        f"{ROUTE} has length 7 or 6. So the shortest path is {ROUTE}.",
        f"{ROUTE} has length 6. Wait, I added those up wrongly. So the shortest path is {ROUTE}.",
        r"\boxed{[1, 0, 2, 3]}, \boxed{6} edges",
        r"\boxed{[1, 0, 2, 3]} with total weight \boxed{6} or \boxed{7}",
    ],
)
def test_a_total_in_doubt_is_not_read(reply):
    assert gg.grade(PATH, reply).status == "unparseable"
