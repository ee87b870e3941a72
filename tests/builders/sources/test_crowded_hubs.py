import itertools
import json

import networkx as nx
import pytest
from graphgauge.builders.shortcuts.guessing import guess
from graphgauge.builders.sources.blueprints.crowded_hubs import crowded_hubs

import graphgauge as gg
from asking import tagged
from graphgauge.building.proofs.text import prove_text_says_it_all
from graphgauge.core.errors import ProofError
from graphgauge.core.events import History
from graphgauge.core.graph import Graph
from graphgauge.core.item import Item
from graphgauge.core.rng import Rng
from graphgauge.core.shortcuts import Given

TASK = "degree_sequence"
SQUARE_WITH_A_TAIL = {"a": 3, "b c": 2, "d: 1": 2, 7: 2, -1: 1}


def draws(n, count):
    rng = Rng(n)
    return list(itertools.islice(filter(None, (crowded_hubs(rng, n) for _ in range(1000))), count))


def realises(edges, degrees):
    graph = nx.Graph(edges or [])
    is_simple = graph.number_of_edges() == len(edges or []) and not nx.number_of_selfloops(graph)
    has_degrees = is_simple and dict(graph.degree) == dict(degrees)
    return has_degrees and nx.is_connected(graph) and not any(nx.triangles(graph).values())


def ask(degrees, **more):
    nodes = list(degrees) if isinstance(degrees, dict) else len(degrees)
    return gg.ask(TASK, nx.empty_graph(nodes), degrees=degrees, **more)


@pytest.fixture
def generate(write):
    def generate(sizes, count, source="growing_graphs", labels=("integers",)):
        split = {"count": count, "sizes": sizes, "variants": [{"encoding": ["edge_list"], "labels": list(labels)}]}
        splits = {role: {"role": role, **split} for role in ("test", "train")}
        suite = {"definition": "Made.", "version": "1.0.0", "builds_on": "2.0.0", "source": source, "tasks": [TASK]}
        specs = write("specs/suites/made.yaml", json.dumps(suite | {"splits": splits})).parent.parent
        return [list(gg.generate("made", split=role, specs=specs)) for role in splits]

    return generate


def test_the_witness_has_the_degrees_at_every_size():
    for n in range(8, 80):
        for drawn in draws(n, 3):
            assert len(drawn.args["degrees"]) == n and realises(drawn.witness, drawn.args["degrees"])


@pytest.mark.parametrize("n", [48, 65, 500])
def test_no_bipartite_graph_has_the_degrees(n):
    for drawn in draws(n, 10):
        degrees = [degree for _, degree in drawn.args["degrees"]]
        assert all(degree % 2 == 0 for degree in degrees) and sum(degrees) // 2 % 2 == 1


def test_no_shortcut_is_right_even_on_the_first_draw(catalog):
    for drawn in draws(64, 20):
        given = Given(History(drawn.graph), {"degrees": Rng(0).shuffled(drawn.args["degrees"])})
        for name in catalog.question(TASK).shortcuts:
            assert not realises(guess(catalog.registry, name, given), drawn.args["degrees"])


@pytest.mark.parametrize(
    ("name", "degrees"),
    [
        ("havel_hakimi", [3, 3, 1, 1, 1, 1]),
        ("havel_hakimi_without_triangles", [2] * 12),
        ("lowest_first_without_triangles", [3, 3, 1, 1, 1, 1]),
        ("pair_ends_at_random", [3] * 60),
        ("two_equal_sides", [3] * 12),
        ("two_equal_sides_but_for_one_node", [2] * 13),
    ],
)
def test_each_shortcut_is_right_on_easy_degrees(catalog, name, degrees):
    given = Given(History(Graph(False, range(len(degrees)), [])), {"degrees": list(enumerate(degrees))})
    assert realises(guess(catalog.registry, name, given), enumerate(degrees))


def test_train_and_test_share_no_degrees_and_each_problem_has_its_own_graph_id(generate):
    test, train = generate(["nodes_16"], 15)
    sequences = [
        {tuple(sorted(dict(Item(row).own_args["degrees"]).values())) for row in rows} for rows in (test, train)
    ]
    assert min(map(len, sequences)) > 8 and not sequences[0] & sequences[1]
    assert len({row["graph_id"] for row in test + train}) == 30


def test_degrees_stay_with_their_nodes_whose_order_tells_nothing(generate):
    (numbered, lettered), _ = generate(["nodes_64"], 1, labels=("integers", "letters"))
    nodes, degrees = zip(*Item(numbered).own_args["degrees"], strict=True)
    assert nodes == tuple(range(64)) and 2 in degrees[:8]
    assert tuple(degree for _, degree in Item(lettered).own_args["degrees"]) == degrees
    assert numbered["graph_id"] == lettered["graph_id"]


def test_a_random_source_is_refused(generate):
    with pytest.raises(gg.GraphGaugeError, match=r"'degrees' gives each node a number.*`scalable`"):
        generate(["tiny"], 1, source="random_graphs")


def test_the_first_proof_reads_the_degrees_back(catalog):
    row = ask(SQUARE_WITH_A_TAIL)
    with pytest.raises(ProofError, match="the argument degrees"):
        prove_text_says_it_all(catalog, Item(row | {"prompt": row["prompt"].replace("a: 3", "a: 4")}))


def test_just_the_degrees_of_connected_graphs_without_a_triangle_are_solved():
    graphs = [graph for graph in nx.graph_atlas_g() if len(graph) == 6]
    sequences = {tuple(sorted(dict(graph.degree).values())): False for graph in graphs}
    for graph in graphs:
        if realises(list(graph.edges), graph.degree):
            sequences[tuple(sorted(dict(graph.degree).values()))] = True
    for degrees, exists in sequences.items():
        if exists:
            assert realises(json.loads(ask(degrees)["answer"]), enumerate(degrees))
        else:
            with pytest.raises(gg.GraphGaugeError, match="no connected graph without a triangle"):
                ask(degrees)


def test_a_crowded_case_of_twelve_nodes_and_an_easy_one_of_thousands_are_solved():
    for degrees in (dict(draws(12, 1)[0].args["degrees"]), dict.fromkeys(range(2000), 2)):
        assert realises(json.loads(ask(degrees)["answer"]), degrees)


def test_a_search_that_is_too_long_names_its_limit(monkeypatch):
    monkeypatch.setenv("GRAPHGAUGE_MAX_SEARCH_STEPS", "1000")
    with pytest.raises(gg.GraphGaugeError, match="GRAPHGAUGE_MAX_SEARCH_STEPS"):
        ask(dict(draws(64, 1)[0].args["degrees"]))


@pytest.mark.parametrize(
    ("graph", "degrees", "words"),
    [
        (nx.path_graph(3), [1, 2, 1], "must have none"),
        (nx.empty_graph(3), [1, 2, 1, 2], "4 numbers for 3 nodes"),
        (nx.empty_graph(3), 2, "0 numbers for 3 nodes"),
        (nx.empty_graph(3), {0: 1, 1: 2, 5: 1}, "no number for the node 2"),
        (nx.empty_graph(3), [1, -2, 1], "-2 for the node 1"),
        (nx.empty_graph(3), [1, 1.5, 1], "1.5 for the node 1"),
        (nx.empty_graph(3), [1, 2, 2], "sum is odd"),
    ],
)
def test_bad_degrees_are_refused(graph, degrees, words):
    with pytest.raises(gg.GraphGaugeError, match=words):
        gg.ask(TASK, graph, degrees=degrees)


@pytest.mark.parametrize(
    "edges",
    [
        [(0, 1), (1, 2), (2, 3), (3, 0), (1, 0)],
        [(0, 1), (1, 2), (2, 3), (3, 0), (8, 9)],
        [(0, 1), (1, 2), (2, 3), (3, 0), (2, 2)],
    ],
)
def test_a_right_graph_with_a_repeat_a_stranger_or_a_loop_is_wrong(edges):
    row = ask([2, 2, 2, 2])
    assert gg.grade(row, tagged(edges[:-1])).correct
    assert not gg.grade(row, tagged(edges)).correct
