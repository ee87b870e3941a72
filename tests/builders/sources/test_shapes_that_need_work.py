"""The shapes of cycles, paths, edges, components, neighbourhoods, PageRank and diameters hide their answers."""

import random
from collections import Counter

import networkx as nx
import pytest
from graphgauge.builders.shortcuts.guessing import are_right, guess
from graphgauge.builders.sources.families import erdos_renyi
from graphgauge.builders.sources.random_graphs import SampleRequest, random_sample

import graphgauge as gg
from graphgauge.core.canvas import Canvas
from graphgauge.core.events import History
from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng
from graphgauge.core.roles import SHAPE
from graphgauge.core.shortcuts import Given

TASKS = ["cycle", "connectivity", "edge_existence", "connected_component", "diameter", "pagerank_top"]
TASKS += ["common_neighbor_count", "jaccard", "clustering_coefficient", "predecessors"]
SIZES = [*range(8, 36), 300]
either_kind = pytest.mark.parametrize("directed", [False, True])


def drawn(catalog, shape, n, directed):
    sketch = catalog.registry.get(SHAPE, shape)(Canvas(Rng(n), n, directed, 4, erdos_renyi))
    graph = nx.empty_graph(n, nx.DiGraph if directed else nx.Graph)
    graph.add_edges_from(sketch.edges)
    assert len(graph) == n and not nx.number_of_selfloops(graph)
    return graph, sketch.args


def twins(catalog, yes, no, directed):
    for n in SIZES:
        (one, args), (other, _) = (drawn(catalog, shape, n, directed) for shape in (yes, no))
        assert dict(one.degree) == dict(other.degree)
        assert not directed or dict(one.in_degree) == dict(other.in_degree)
        yield one, other, args


@either_kind
def test_a_long_cycle_has_a_twin_without_one(catalog, directed):
    for yes, no, _ in twins(catalog, "hidden_cycle", "broken_cycle", directed):
        assert not list(nx.simple_cycles(no)) and nx.find_cycle(yes)
        assert not list(nx.simple_cycles(yes, length_bound=4 if len(yes) > 8 else 3))


@pytest.mark.parametrize("shape", ["hidden_cycle", "long_cycle_among_trees"])
def test_two_peelings_leave_a_fork_apart_from_the_cycle(catalog, shape):
    for n in SIZES[SIZES.index(17) :]:
        graph, _ = drawn(catalog, shape, n, directed=False)
        for _ in range(2):
            graph.remove_nodes_from([node for node, degree in graph.degree if degree < 2])
        with_the_cycle = nx.node_connected_component(graph, nx.find_cycle(graph)[0][0])
        assert any(degree >= 3 for node, degree in graph.degree if node not in with_the_cycle)


def test_two_rings_stay_joined_whichever_strong_component_is_taken_away(catalog):
    for n in SIZES[SIZES.index(11) :]:
        graph, _ = drawn(catalog, "rings_in_one_direction", n, directed=True)
        parts = nx.condensation(graph)
        rings = parts.subgraph(part for part in parts if len(parts.nodes[part]["members"]) > 1)
        assert len(rings) >= 3 and all(rings.degree(ring) < rings.number_of_edges() for ring in rings)


def test_a_node_has_many_predecessors_and_a_successor_that_is_none(catalog):
    for n in SIZES:
        graph, args = drawn(catalog, "many_predecessors", n, directed=True)
        assert graph.in_degree(args["node"]) >= 4 and graph.succ[args["node"]].keys() - graph.pred[args["node"]].keys()


@either_kind
def test_a_long_path_has_a_twin_without_one(catalog, directed):
    for yes, no, ends in twins(catalog, "long_path", "broken_path", directed):
        assert nx.shortest_path_length(yes, **ends) >= (7 if directed or len(yes) >= 10 else 5)
        assert not nx.has_path(no, **ends)
        assert nx.descendants_at_distance(no, ends["source"], 3)


@either_kind
def test_an_edge_has_a_twin_without_it(catalog, directed):
    switched = [twin for twin in twins(catalog, "edge_kept", "edge_moved", directed) if twin[2]]
    assert len(switched) > 0.8 * len(SIZES)
    assert all(yes.has_edge(*ends.values()) and not no.has_edge(*ends.values()) for yes, no, ends in switched)


@either_kind
def test_a_component_is_deep_and_one_search_is_not_enough(catalog, directed):
    for n in SIZES:
        graph, args = drawn(catalog, "deep_component", n, directed)
        ahead, behind = nx.descendants(graph, args["node"]), nx.ancestors(graph, args["node"])
        depth = min(6, n - 4 if directed else n - 3)
        assert nx.descendants_at_distance(graph, args["node"], depth) & behind and len(ahead & behind) < n - 2
        assert not directed or (ahead - behind and behind - ahead)


@either_kind
@pytest.mark.parametrize(
    "shape",
    [
        *("hidden_cycle", "long_path", "edge_moved", "deep_component", "hidden_diameter", "any_overlap"),
        *("any_clustering", "many_predecessors", "rings_in_one_direction"),
    ],
)
def test_a_shape_takes_the_smallest_graphs_too(catalog, shape, directed):
    for n in range(2, 8):
        graph, _ = drawn(catalog, shape, n, directed)
        assert shape != "hidden_diameter" or nx.diameter(graph) >= 1


def solved(catalog, task, count=100):
    requests = (SampleRequest(task, "random_graphs", "small", "test", "shapes", turn) for turn in range(count))
    return [random_sample(catalog, request).solved for request in requests]


@pytest.mark.parametrize("task", TASKS)
def test_no_named_shortcut_is_far_above_the_constant(catalog, task):
    questions = solved(catalog, task, 160)
    names = catalog.question(task).shortcuts
    constant = max(Counter(str(question.answer) for question in questions).values())
    scores = [
        sum(column) for column in zip(*(are_right(catalog, task, names, each) for each in questions), strict=True)
    ]
    assert scores and max(scores) <= constant + 0.15 * len(questions)
    if catalog.question(task).answer == "yes_no":
        assert min(scores) >= 0.35 * len(questions)


def test_two_sweeps_from_any_node_miss_the_diameter_half_of_the_time(catalog):
    rng = random.Random(0)
    found = 0
    for question in solved(catalog, "diameter", 50):
        graph = question.graph.to_networkx()
        distances = nx.single_source_shortest_path_length(graph, rng.choice(list(graph)))
        found += nx.eccentricity(graph, max(distances, key=distances.get)) == question.answer
    assert found <= 25


SQUARE = Graph(False, range(5), [(0, 1), (1, 2), (2, 3), (3, 0), (3, 4)])
RING = Graph(True, range(6), [(0, 1), (1, 2), (2, 3), (3, 4), (4, 0), (4, 5)])


@pytest.mark.parametrize(
    ("shortcut", "graph", "expected"),
    [
        ("cycle_of_up_to_four_edges", SQUARE, True),
        ("cycle_of_up_to_four_edges", RING, False),
        ("one_walk_comes_back", SQUARE, True),
        ("first_walk_comes_back", Graph(False, range(3), [(0, 1), (1, 2)]), False),
        ("target_within_two_steps", RING, False),
        ("two_steps_from_each_end", RING, True),
        ("nodes_within_two_steps", RING, {0, 1, 2}),
        ("search_backwards_only", RING, {0, 1, 2, 3, 4}),
        ("one_sweep", SQUARE, 2),
        ("two_sweeps", SQUARE, 3),
        ("three_sweeps", SQUARE, 3),
        ("three_steps_from_each_end", Graph(True, range(5), [(0, 1), (4, 1)]), False),
        ("first_two_predecessors", Graph(True, range(4), [(3, 0), (2, 0), (1, 0)]), {1, 2}),
        ("sole_heir", Graph(True, range(4), [(0, 1), (2, 1), (1, 3)]), 3),
        ("one_search_and_pieces", RING, [[0, 1, 2, 3, 4], [5]]),
        ("edges_in_no_triangle_or_chain", SQUARE, [(3, 4)]),
        ("most_edges_in", SQUARE, 3),
        ("top_after_one_round", SQUARE, 3),
        ("smaller_degree", SQUARE, 1),
    ],
)
def test_a_shortcut_does_what_its_name_says(catalog, shortcut, graph, expected):
    args = {"source": 0, "target": 4, "node": 0, "damping": 0.85}
    assert guess(catalog.registry, shortcut, Given(History(graph), args)) == expected


def test_the_references_show_their_searches():
    for row in gg.generate("graphinstruct", split="test", tasks="diameter", limit=4):
        starts = {line.split(":")[0].split()[-1] for line in row["reference"].splitlines() if "At distance" in line}
        assert len(starts) == row["num_nodes"]
    row = gg.ask("connected_component", nx.DiGraph([(0, 1), (1, 2), (2, 0), (3, 0)]), node=0)
    assert "At distance 1 before node 0: 2, 3.\nAt distance 2 before node 0: 1." in row["reference"]
    assert all(true for _, true in gg.check_steps(row, row["reference"]))
    assert gg.check_steps(row, "At distance 1 before node 0: 1.")[0][1] is False
