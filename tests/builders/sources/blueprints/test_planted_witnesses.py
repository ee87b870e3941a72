"""The search tasks' blueprints: their witnesses are right, well hidden, and out of the reach of greedy searches."""

import itertools
import json
from collections import Counter

import networkx as nx
import numpy as np
import pytest
from graphgauge.builders.shortcuts.guessing import are_right, guess
from graphgauge.builders.solvers.solving import solve
from graphgauge.builders.sources.blueprints.blueprint import BLUEPRINT
from graphgauge.builders.sources.renaming import renamed_sample
from graphgauge.builders.sources.source import Sample

import graphgauge as gg
from asking import graph_of, tagged
from graphgauge.building.pipeline import make_rows
from graphgauge.building.problems import problems_of
from graphgauge.building.selection import Selectors
from graphgauge.core.events import History
from graphgauge.plugin import Given, Graph, Rng

TASKS = [
    "hamilton_path",
    "three_colouring",
    "five_colouring",
    "large_independent_set",
    "bounded_tour",
    "isomorphism",
    "subgraph_matching",
]


def first_draw(catalog, task, n, seed=0):
    """A problem as its blueprint gives it, with shuffled numbers, but never drawn again to defeat a shortcut."""
    spec = catalog.question(task)
    use = spec.blueprints["growing"]
    rng = Rng(task, n, seed)
    tries = (catalog.registry.get(BLUEPRINT, use.function)(rng, n, **use.options) for _ in range(20))
    drawn = next(filter(None, tries))
    sample = Sample(History(drawn.graph), drawn.args, "", 0, witness=drawn.witness)
    sample = renamed_sample(spec, sample, dict(enumerate(rng.shuffled(range(n)))))
    graph = Graph(drawn.graph.directed, range(n), sorted(sample.history.initial.edges))
    return solve(catalog, task, History(graph), sample.args, witness=sample.witness)


def ladder_row(catalog, task, n):
    problem = next(problems_of(catalog, "ladder", Selectors(["test"], [task], nodes=[n])))
    return make_rows(catalog, problem, seed=0)[0]


def degrees(graph):
    return {degree for _, degree in graph.degree}


@pytest.mark.parametrize("task", TASKS)
def test_tiny_and_odd_sizes_have_exactly_their_nodes_and_pass_the_proofs(catalog, task):
    for n in (8, 9, 10, 11, 13, 31, 67):
        assert ladder_row(catalog, task, n)["num_nodes"] == n


@pytest.mark.parametrize("task", TASKS)
def test_the_shortcuts_mostly_fail_at_64_nodes_without_any_redrawing(catalog, task):
    shortcuts = catalog.question(task).blueprints["growing"].shortcuts
    verdicts = [list(are_right(catalog, task, shortcuts, first_draw(catalog, task, 64, seed))) for seed in range(16)]
    # Each shortcut is the best of 8 runs or more.
    assert max(map(sum, zip(*verdicts, strict=True))) <= 4


@pytest.mark.parametrize(("task", "allowed"), [("three_colouring", {5, 6}), ("five_colouring", {13, 14})])
def test_every_colour_has_the_same_degrees(catalog, task, allowed):
    for n in (64, 128):
        solved = first_draw(catalog, task, n)
        for group in solved.answer:
            assert {len(solved.graph.successors[node]) for node in group} == allowed


@pytest.mark.parametrize("task", ["three_colouring", "five_colouring", "large_independent_set"])
def test_no_eigenvector_at_either_end_of_the_spectrum_shows_the_witness(catalog, task):
    solved = first_draw(catalog, task, 400)
    hidden = solved.answer if isinstance(solved.answer, set) else solved.answer[0]
    signal = np.array([node in hidden for node in range(400)], float)
    signal -= signal.mean()
    _, vectors = np.linalg.eigh(nx.to_numpy_array(solved.graph.to_networkx()))
    shares = (signal @ vectors) ** 2 / (signal @ signal)
    assert shares[:5].sum() + shares[-5:].sum() < 0.05
    assert shares.max() < 0.9


def test_baits_lead_least_degree_first_astray_and_change_no_degree(catalog):
    solved = first_draw(catalog, "large_independent_set", 64)
    graph = solved.graph.to_networkx()
    assert degrees(graph) == {12}
    for member in solved.answer:
        shared = {node: len(nx.common_neighbors(graph, member, node)) for node in nx.non_neighbors(graph, member)}
        assert all(shared[node] < max(shared.values()) for node in solved.answer - {member})


def test_the_planted_hamilton_path_is_the_only_one_and_no_edge_is_forced(catalog):
    for seed in range(3):
        solved = first_draw(catalog, "hamilton_path", 32, seed)
        graph = solved.graph.to_networkx()
        assert Counter(degree for _, degree in graph.in_degree) == {2: 31, 0: 1}
        assert Counter(degree for _, degree in graph.out_degree) == {2: 31, 0: 1}
        paths = nx.all_simple_paths(graph, solved.answer[0], solved.answer[-1])
        assert [path for path in paths if len(path) == 32] == [solved.answer]


def test_the_planted_tour_just_meets_the_limit_and_is_not_the_lightest_edges(catalog):
    solved = first_draw(catalog, "bounded_tour", 256)
    graph = solved.graph.to_networkx()
    assert degrees(graph) == {8}
    tour = {frozenset(edge) for edge in itertools.pairwise([*solved.answer, solved.answer[0]])}
    assert sum(graph.edges[tuple(edge)]["weight"] for edge in tour) == solved.args["limit"]
    lightest = sorted(graph.edges(data="weight"), key=lambda edge: edge[2])[:256]
    assert sum(frozenset(edge[:2]) in tour for edge in lightest) < 0.65 * 256


@pytest.mark.parametrize("n", [64, 66, 128])
def test_the_isomorphic_graphs_are_regular_without_short_cycles_and_every_node_has_a_twin(catalog, n):
    solved = first_draw(catalog, "isomorphism", n)
    first = solved.graph.to_networkx().subgraph(solved.args["first"]).copy()
    assert degrees(first) == {4}
    assert nx.girth(first) >= 5
    profiles = Counter(tuple(map(len, nx.bfs_layers(first, node))) for node in first)
    assert sum(count % 2 for count in profiles.values()) == len(first) % 2


def test_only_an_odd_isomorphism_problem_speaks_of_a_spare_node(catalog):
    odd, even = (ladder_row(catalog, "isomorphism", n) for n in (17, 16))
    assert nx.number_of_isolates(graph_of(odd)) == 1
    assert "belongs to neither graph" in odd["prompt"]
    assert "neither" not in even["prompt"]
    own = gg.ask("isomorphism", graph_of(odd), first=json.loads(odd["args"])["first"])
    assert "neither" not in own["prompt"]
    assert gg.grade(own, tagged("none")).correct


def test_the_host_of_a_pattern_is_regular_and_has_no_triangle(catalog):
    solved = first_draw(catalog, "subgraph_matching", 96)
    graph = solved.graph.to_networkx()
    assert len(solved.args["first"]) == 32
    assert degrees(graph.subgraph(solved.args["first"])) == {3}
    assert degrees(graph.subgraph(set(graph) - set(solved.args["first"]))) == {5}
    assert not any(nx.triangles(graph).values())


@pytest.mark.parametrize("task", TASKS)
def test_each_new_shortcut_solves_an_easy_case(catalog, task):
    """Otherwise its low score would mean nothing."""
    ring = [(node, (node + 1) % 20) for node in range(20)]
    two_rings = Graph(False, range(40), ring + [(u + 20, v + 20) for u, v in ring])
    chords = [(node, (node + 7) % 20, 9) for node in range(20)]
    graph, args = {
        "hamilton_path": (Graph(True, range(20), ring), {}),
        "large_independent_set": (Graph(False, range(20), ring), {"size": 10}),
        "bounded_tour": (Graph(False, range(20), [(u, v, 1) for u, v in ring] + chords), {"limit": 20}),
        "isomorphism": (two_rings, {"first": list(range(20))}),
        "subgraph_matching": (two_rings, {"first": list(range(20))}),
    }.get(task, (Graph(False, range(20), ring), {}))
    solved = solve(catalog, task, History(graph), args)
    assert all(are_right(catalog, task, catalog.question(task).blueprints["growing"].shortcuts, solved))


def test_two_opt_mends_a_tour_that_the_nearest_neighbor_spoils(catalog):
    rng = Rng("points")
    points = [(rng.integer(0, 99), rng.integer(0, 99)) for _ in range(15)]
    edges = [(u, v, 1 + round(np.hypot(*np.subtract(points[u], points[v])))) for u in range(15) for v in range(u)]
    graph = Graph(False, range(15), edges)

    def weight(shortcut):
        tour = guess(catalog.registry, shortcut, Given(History(graph), {}))
        assert sorted(tour) == list(range(15))
        return sum(graph.successors[u][v] for u, v in itertools.pairwise([*tour, tour[0]]))

    assert weight("two_opt_with_restarts") < weight("nearest_neighbor_with_restarts")


@pytest.mark.parametrize("task", ["three_colouring", "large_independent_set", "bounded_tour", "subgraph_matching"])
def test_an_answer_on_2048_nodes_is_read_from_prose(catalog, task):
    row = ladder_row(catalog, task, 2048)
    answer = row["reference"].removeprefix("<answer>").removesuffix("</answer>")
    assert gg.grade(row, f"After a long search, the answer is {answer}.").correct
