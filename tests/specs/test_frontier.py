"""Optima against brute force, and how often simple heuristics reach them."""

import itertools
import json
import random

import networkx as nx
import pytest

import graphgauge as gg
from asking import graph_of, tagged
from graphgauge.plugin import Item
from greedy import HEURISTICS


def subsets(graph):
    return (set(nodes) for size in range(len(graph) + 1) for nodes in itertools.combinations(graph, size))


def weight(graph, edges):
    return sum(graph[u][v]["weight"] for u, v in edges)


def tours(graph):
    cycles = (nodes for nodes in nx.simple_cycles(graph) if len(nodes) == len(graph))
    return [weight(graph, itertools.pairwise([*nodes, nodes[0]])) for nodes in cycles]


def colours(graph, count):
    choices = (dict(zip(graph, each, strict=True)) for each in itertools.product(range(count), repeat=len(graph)))
    return any(all(colour[u] != colour[v] for u, v in graph.edges) for colour in choices)


BRUTE_FORCE = {
    "maximum_clique": lambda g: max(len(s) for s in subsets(g) if g.subgraph(s).size() == len(s) * (len(s) - 1) / 2),
    "independent_set": lambda g: max(len(s) for s in subsets(g) if not g.subgraph(s).size()),
    "vertex_cover": lambda g: min(len(s) for s in subsets(g) if all(u in s or v in s for u, v in g.edges)),
    "colouring": lambda g: next(count for count in itertools.count(1) if colours(g, count)),
    "travelling_salesman": lambda g: min(tours(g), default=None),
    "minimum_cut": lambda g: min(weight(g, nx.edge_boundary(g, s)) for s in subsets(g) if 0 in s and 1 not in s),
    "spanning_tree": lambda g: min(
        (
            weight(g, es)
            for es in itertools.combinations(g.edges, len(g) - 1)
            if len(t := nx.Graph(es)) == len(g) and nx.is_tree(t)
        ),
        default=None,
    ),
}


def small_graphs():
    rng = random.Random(0)
    for _ in range(40):
        graph = nx.gnp_random_graph(rng.randint(3, 6), rng.random(), seed=rng)
        nx.set_edge_attributes(graph, {edge: rng.choice([0, 1, 2.5, 7]) for edge in graph.edges}, "weight")
        yield graph


@pytest.mark.parametrize("task", BRUTE_FORCE)
def test_the_optimum_is_that_of_brute_force(task):
    for graph in small_graphs():
        row = gg.ask(task, graph, **({"source": 0, "target": 1} if task == "minimum_cut" else {}))
        assert json.loads(row["constraints"])[-1].get("optimum") == BRUTE_FORCE[task](graph)


def test_the_other_tasks_can_be_asked_of_any_graph():
    graphs = list(small_graphs())
    for graph, other in itertools.pairwise(graphs):
        both, first = nx.disjoint_union(graph, other), range(len(graph))
        exists = [
            gg.ask(task, both, first=first)["answer"] != '{"exists":false}'
            for task in ("isomorphism", "subgraph_matching")
        ]
        assert exists == [
            nx.is_isomorphic(graph, other),
            nx.isomorphism.GraphMatcher(other, graph).subgraph_is_monomorphic(),
        ]
        looped = nx.Graph([*graph.edges, (0, 0)])
        assert len(json.loads(gg.ask("bridges", looped)["answer"])) == len(list(nx.bridges(graph)))
        forward = nx.DiGraph([*graph.edges, (2, 0)])
        assert len(
            json.loads(gg.ask("strong_components", forward)["answer"])
        ) == nx.number_strongly_connected_components(forward)


@pytest.mark.parametrize("task", HEURISTICS)
def test_a_greedy_heuristic_is_optimal_on_under_half_of_the_hard_items(task):
    rows = gg.generate("frontier", split="test", tasks=task, difficulty="hard", limit=20)
    verdicts = [gg.grade(row, tagged(HEURISTICS[task](graph_of(row), **Item(row).own_args))) for row in rows]
    assert sum(verdict.correct for verdict in verdicts) < 10 and {verdict.status for verdict in verdicts} <= {
        "correct",
        "wrong",
    }
    for verdict in verdicts:
        assert verdict.correct == (verdict.metrics.get("cost_ratio") == 1)


def test_feasibility_and_optimality_are_told_apart():
    row = gg.ask("vertex_cover", nx.path_graph(4))
    found = [gg.grade(row, reply) for reply in (tagged([1, 2]), tagged([0, 1, 2]), tagged([0, 3]), "I give up.")]
    assert [[check.passed for check in v.checks] for v in found] == [
        [True, True],
        [True, False],
        [False, False],
        [False, False],
    ]
    assert [v.metrics for v in found] == [
        {"feasible": True, "cost_ratio": 1},
        {"feasible": True, "cost_ratio": 1.5},
        *[{"feasible": False}] * 2,
    ]
    assert found[1].checks[1].feedback == "it is not optimal"


def test_a_thousand_nodes():
    rows = gg.generate("frontier", split="test_long", limit=2)
    assert [row["num_nodes"] for row in rows] == [100, 1000] * 5


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        ("<answer>{{0, 2}, {1, 3}}</answer>", "correct"),
        ("<answer>Colour 1: 0, 2\nColour 2: 1 and 3</answer>", "correct"),
        ('<answer>{"red": [0, 2], "blue": [1, 3]}</answer>', "correct"),
        ('<answer>{"0": 1, "1": 2, "2": 1, "3": 2}</answer>', "correct"),
        ("<answer>0 -> red, 1 -> blue, 2 -> red, 3 -> blue</answer>", "correct"),
        (r"\boxed{\{0, 2\}, \{1, 3\}}", "correct"),
        ("The edge (0, 1) needs two.\n\n- **Red**: {0, 2}\n- **Blue**: {1, 3}\n\nThat is all.", "correct"),
        ("<answer>[[0, 2], [1, 3]] or [[3, 1], [2, 0]]</answer>", "unparseable"),
        ("<answer>[[0, 2], [1, 3]] or [[0, 1], [2, 3]]</answer>", "unparseable"),
        ("<answer>[[0, 2], [1, 3, 7]]</answer>", "wrong"),
        ("<answer>[0, 1, 2, 3]</answer>", "wrong"),
        ("<answer>none</answer>", "wrong"),
        ("<answer>2</answer>", "unparseable"),
        ("<answer>[[0, 1], [2, 3]] is one guess, and another is [[0, 2], [1, 3]]</answer>", "unparseable"),
        ("So far I have [0, 2] in red.", "unparseable"),
    ],
)
def test_groups_are_read(reply, status):
    assert gg.grade(gg.ask("colouring", nx.path_graph(4)), reply).status == status
