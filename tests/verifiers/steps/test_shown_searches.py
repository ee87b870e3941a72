"""References show their search or give an argument, and the step checker accepts no conclusion without one."""

import json
import random
from itertools import permutations

import networkx as nx
import pytest
from graphgauge.verifiers.steps.claims import hamilton
from graphgauge.verifiers.steps.forms import compile_form

import graphgauge as gg

#: Two triangles that hang on node 0, with a leaf.
WINDMILL = nx.Graph([(0, 1), (0, 2), (1, 2), (0, 3), (0, 4), (3, 4), (0, 5)])
PATH = nx.path_graph(4)


def truths(row, reply):
    return [true for _, true in gg.check_steps(row, reply)]


def random_graphs(count):
    rng = random.Random(0)
    for seed in range(count):
        directed = seed % 2 == 1
        graph = nx.gnp_random_graph(rng.randint(2, 7), rng.uniform(0.25, 0.5), seed=seed, directed=directed)
        if seed % 5 == 0:
            graph.add_edge(0, 0)
        yield graph


def test_a_hamilton_reference_is_right_and_every_kind_of_line_is_true():
    lines = set()
    fails_twice = nx.empty_graph(7, nx.DiGraph)
    fails_twice.add_edges_from(
        [(0, 2), (0, 4), (0, 6), (1, 5), (2, 1), (2, 3), (2, 4), (3, 1), (3, 5), (4, 1), (6, 0), (6, 1), (6, 2)]
    )
    for graph in [*random_graphs(150), WINDMILL, fails_twice]:
        row = gg.ask("hamilton_path", graph)
        exists = any(nx.is_path(graph, order) for order in permutations(graph))
        assert isinstance(json.loads(row["answer"]), list) == exists
        assert all(truths(row, row["reference"])), row["reference"]
        lines.update(row["reference"].split("\n"))
    for template, claim in hamilton.CLAIMS.items():
        assert any(map(compile_form(template, claim).pattern.fullmatch, lines)), template


def test_most_hamilton_references_go_back():
    rows = list(gg.generate("graphinstruct", split="train", tasks="hamilton_path", difficulty="small", limit=40))
    assert sum("Go back to node" in row["reference"] for row in rows) > len(rows) / 2


def test_a_search_that_is_too_long_to_show_gives_the_answer_alone():
    row = gg.ask("hamilton_path", nx.complete_bipartite_graph(3, 5))
    assert row["reference"] == "<answer>none</answer>"


@pytest.mark.parametrize(
    "reply",
    [
        "So the graph has no Hamilton path.",
        "Start at node 0.\nSo no Hamilton path starts at node 0.",
        "Start at node 0.\nEvery way on from node 0 has failed.",
        "Start at node 0.\nGoing on from node 0 with these nodes left has failed before.",
        "Start at node 0.\nThe unvisited neighbours of node 0 are 1. Go to node 1.\nGo back to node 0.",
        "Start at node 0.\nFrom node 0, no way through unvisited nodes leads to 3.",
        "Start at node 0.\nThe path could enter each of 2, 3 but not leave it, and only one node can come last.",
        "Start at node 0.\nThe path could enter each of 3, 3 but not leave it, and only one node can come last.",
        "Node 1 is joined to at most one other node, so it has to be an end of the path.",
        "No other node points to node 0, so the path has to start there.",
        "Each of 0, 1, 3 is joined to at most one other node, but a path has only two ends.",
        "Take out 1. That cuts a path into at most 1 pieces.",
        "Take out 1. That cuts a path into at most 2 pieces.\nNo edge joins these nodes to the rest: 2.",
        "Take out 1. That cuts a path into at most 2 pieces.\nNo edge joins these nodes to the rest: 0.\n"
        "No edge joins these nodes to the rest: 2, 3.\nThat is 2 separate parts, which is too many.",
    ],
)
def test_a_false_or_unshown_claim_about_a_hamilton_path_is_false(reply):
    *earlier, last = truths(gg.ask("hamilton_path", PATH), reply)
    assert all(earlier) and last is False


def test_a_true_conclusion_is_false_without_its_argument():
    row = gg.ask("hamilton_path", WINDMILL)
    assert truths(row, "So the graph has no Hamilton path.") == [False]


@pytest.mark.parametrize(
    ("task", "graph", "args", "line", "wrong_line"),
    [
        (
            "matching",
            nx.Graph([(0, 2), (1, 2), (3, 4)]),
            {"left": [0, 1, 3]},
            "The nodes 0, 1 have too few neighbours between them: 2. So node 1 stays unmatched.",
            "The nodes 1 have too few neighbours between them: 2. So node 1 stays unmatched.",
        ),
        (
            "max_flow",
            nx.DiGraph([(0, 1, {"weight": 5}), (1, 2, {"weight": 2}), (0, 2, {"weight": 1})]),
            {"source": 0, "target": 2},
            "All flow has to leave the nodes 0, 1, by these edges: (0, 2), (1, 2).\nTheir capacities add up to 3.",
            "All flow has to leave the nodes 0, 1, by these edges: (0, 2), (1, 2).\nTheir capacities add up to 4.",
        ),
        (
            "max_flow",
            nx.DiGraph([(0, 1, {"weight": 5}), (1, 2, {"weight": 2})]),
            {"source": 0, "target": 2},
            "All flow has to leave the nodes 0, 1, by these edges: (1, 2).",
            "All flow has to leave the nodes 0, by these edges: (1, 2).",
        ),
        ("topological_sort", nx.DiGraph([(0, 1), (1, 2), (2, 1)]), {}, "Each of 1, 2 waits", "Each of 0, 1, 2 waits"),
    ],
)
def test_an_argument_is_given_and_checked(task, graph, args, line, wrong_line):
    row = gg.ask(task, graph, **args)
    assert line in row["reference"] and set(truths(row, row["reference"])) == {True}
    assert truths(row, row["reference"].replace(line, wrong_line)).count(False) == 1


@pytest.mark.parametrize(
    "graph", [nx.star_graph(3), nx.DiGraph([(0, 1), (0, 2)]), nx.Graph([(0, 1), (2, 3), (3, 4), (4, 2)])]
)
def test_the_reason_for_no_euler_path_is_true_only_where_there_is_none(graph):
    row = gg.ask("euler_path", graph)
    assert set(truths(row, row["reference"])) == {True}
    assert truths(gg.ask("euler_path", PATH), row["reference"].split("\n")[-2]) == [False]
