"""Optima against brute force, and how often simple heuristics reach them."""

import itertools
import json
import random
from collections import Counter

import networkx as nx
import pytest
from graphgauge.builders.shortcuts.guessing import guess
from graphgauge.builders.sources.families import erdos_renyi
from graphgauge.builders.sources.traps.colourings import tied_colours
from graphgauge.builders.sources.traps.cuts import cut_across_a_flow
from graphgauge.builders.sources.traps.hidden_sets import hidden_clique
from graphgauge.builders.sources.traps.mappings import two_regular_copies
from graphgauge.verifiers.measures.optima import chromatic_number, chromatic_number_by_merging

import graphgauge as gg
from asking import tagged
from frontier_steps import CHECKERS
from graphgauge.grading import is_right
from graphgauge.plugin import Canvas, Given, Item, Rng
from greedy import HEURISTICS, reply_by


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
def test_a_heuristic_with_other_ties_than_the_shortcuts_is_rarely_right(task):
    rng = random.Random(0)
    rows = list(gg.generate("frontier", split="test", tasks=task, difficulty="medium", limit=6))
    verdicts = [gg.grade(row, reply_by(HEURISTICS[task], row, rng)) for row in rows for _ in range(4)]
    assert sum(verdict.correct for verdict in verdicts) <= 4
    for verdict in verdicts:
        assert verdict.status in ("correct", "wrong")
        assert verdict.correct == (verdict.metrics.get("cost_ratio") == 1)


@pytest.mark.parametrize("task", CHECKERS)
def test_each_shortcut_is_right_on_some_plain_graph_and_wrong_on_the_suite(catalog, task):
    def are_right(row):
        item = Item(row)
        guesses = {name: guess(catalog.registry, name, Given.of(item)) for name in catalog.question(task).shortcuts}
        return {name for name, answer in guesses.items() if answer and is_right(catalog.registry, item, answer)}

    assert set().union(*map(are_right, plain_questions(task))) == set(catalog.question(task).shortcuts)
    difficulty = "medium" if task == "travelling_salesman" else "easy"
    assert not any(map(are_right, gg.generate("frontier", split="test", tasks=task, difficulty=difficulty, limit=2)))


def plain_questions(task):
    for graph in (nx.path_graph(4), nx.cycle_graph(4), nx.lollipop_graph(3, 2), nx.star_graph(3)):
        if task in ("isomorphism", "subgraph_matching"):
            yield gg.ask(task, nx.disjoint_union(graph, graph), first=range(len(graph)))
        elif task == "strong_components":
            yield gg.ask(task, graph.to_directed())
        else:
            args = {"minimum_cut": {"source": 0, "target": 3}, "nodes_at_depth": {"node": 0, "depth": 3}}
            yield gg.ask(task, graph, **args.get(task, {}))
    if task == "nodes_at_depth":
        yield gg.ask(task, nx.path_graph(4, nx.DiGraph), node=0, depth=3)


@pytest.mark.parametrize(("n", "size"), [(16, 4), (20, 4), (22, 4), (25, 4), (37, 5), (44, 6)])
def test_the_hidden_clique_is_the_only_largest_one(n, size):
    graph = nx.Graph(hidden_clique(Canvas(Rng(n), n, False, 4, erdos_renyi)).edges)
    assert [sorted(clique) for clique in nx.find_cliques(graph) if len(clique) >= size] == [list(range(size))]


@pytest.mark.parametrize("n", [14, 16, 19, 31, 200])
def test_the_graphs_of_an_isomorphism_are_regular_and_their_own_mirror_images(n):
    sketch = two_regular_copies(Canvas(Rng(n), n, False, 3.4, erdos_renyi))
    graph = nx.Graph(sketch.edges).subgraph(sketch.args["first"])
    last = n // 2 - 1
    assert len(graph) == n // 2 and nx.is_regular(graph)
    assert all(graph.has_edge(last - u, last - v) for u, v in graph.edges)


@pytest.mark.parametrize("n", [19, 25, 37])
def test_the_nodes_of_the_hidden_clique_differ_in_degree(n):
    graph = nx.Graph(hidden_clique(Canvas(Rng(n), n, False, 4, erdos_renyi)).edges)
    assert len({graph.degree(node) for node in range(4)}) >= 3


@pytest.mark.parametrize("n", [28, 40, 44])
def test_triangles_tell_few_nodes_of_an_isomorphism_apart(n):
    graph = nx.Graph(two_regular_copies(Canvas(Rng(n), n, False, 4, erdos_renyi)).edges)
    assert Counter(nx.triangles(graph).values()).most_common(1)[0][1] >= 0.8 * n


@pytest.mark.parametrize("n", [14, 22, 27, 33, 38])
def test_ties_and_rings_keep_the_hidden_colouring(n):
    graph = nx.Graph(tied_colours(Canvas(Rng(n), n, False, 4, erdos_renyi)).edges)
    assert len(graph) == n
    assert chromatic_number_by_merging(graph) == max(map(len, nx.find_cliques(graph)))


@pytest.mark.parametrize("n", [36, 100, 300])
def test_many_cuts_are_nearly_the_lightest_and_its_edges_are_not_light(n):
    sketch = cut_across_a_flow(Canvas(Rng(n), n, False, 4, erdos_renyi, (1, 30)))
    graph = nx.Graph([(u, v, {"weight": value}) for (u, v), value in sketch.weights.items()])
    lightest, (side, _) = nx.minimum_cut(graph, 0, n - 1, capacity="weight")
    assert nx.is_connected(graph) and n // 5 < len(side) < n - n // 5
    assert lightest < graph.degree(0, "weight") < 1.5 * lightest
    across = [graph[u][v]["weight"] for u, v in nx.edge_boundary(graph, side)]
    assert max(across) > sorted(sketch.weights.values())[graph.size() // 2]


def test_merging_twins_keeps_the_chromatic_number():
    for seed in range(60):
        graph = nx.gnp_random_graph(4 + seed % 6, 0.2 + seed % 7 / 10, seed=seed)
        assert chromatic_number_by_merging(graph) == chromatic_number(graph)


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
