"""The blueprints of the tasks that a long search answers: layers, paths, components, orders and diameters."""

import itertools
from collections import Counter

import networkx as nx
import numpy as np
import pytest
from graphgauge.builders.shortcuts.guessing import are_right, guess
from graphgauge.builders.solvers.solving import solve
from graphgauge.builders.sources.blueprints.blueprint import BLUEPRINT
from graphgauge.verifiers.measures.paths import diameter

from graphgauge.core.events import History
from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng
from graphgauge.core.shortcuts import Given
from graphgauge.loading.opening import open_catalog

GROWING = ["nodes_at_depth", "shortest_path", "connected_component", "topological_sort", "diameter"]
LONG = ["nodes_at_depth", "shortest_path", "predecessors"]


def draws(task, n, count, blueprint="growing"):
    """Draw problems with shuffled node numbers, and with no redrawing against shortcuts."""
    catalog = open_catalog()
    use = catalog.question(task).blueprints[blueprint]
    function = catalog.registry.get(BLUEPRINT, use.function)
    rng = Rng(task, n)
    tries = (function(rng, n, **use.options) for _ in itertools.count())
    for drawn in itertools.islice(filter(None, tries), count):
        number = rng.shuffled(range(n))
        edges = sorted((number[u], number[v], *weight) for u, v, *weight in drawn.graph.edges)
        args = {name: value if name == "depth" else number[value] for name, value in drawn.args.items()}
        yield Graph(drawn.graph.directed, sorted(number[node] for node in drawn.graph.nodes), edges), args


def solved(task, graph, args):
    return solve(open_catalog(), task, History(graph, ()), args, brief=True)


@pytest.mark.parametrize("n", [8, 9, 11, 16, 33])
@pytest.mark.parametrize(
    ("task", "blueprint"), [(task, "growing") for task in GROWING] + [(task, "long_prompt") for task in LONG]
)
def test_a_graph_is_simple_and_its_answer_is_not_empty(task, blueprint, n):
    for graph, args in draws(task, n, 30, blueprint):
        simple = graph.to_networkx()
        assert len(simple) == n
        assert simple.number_of_edges() == len(graph.edges)
        assert not nx.number_of_selfloops(simple)
        assert solved(task, graph, args).answer


@pytest.mark.parametrize("task", GROWING[:-1])
def test_no_shortcut_of_the_task_works_even_without_redrawing(task):
    catalog = open_catalog()
    spec = catalog.question(task)
    shortcuts = list(dict.fromkeys([*spec.shortcuts, *spec.blueprints["growing"].shortcuts]))
    right = Counter()
    for graph, args in draws(task, 96, 40):
        right.update(itertools.compress(shortcuts, are_right(catalog, task, shortcuts, solved(task, graph, args))))
    assert max(right.values(), default=0) < 4, right


def chain_of_steps(task, graph, args):
    answer = solved(task, graph, args).answer
    if task == "nodes_at_depth":
        return args["depth"]
    if task == "connected_component":
        return nx.eccentricity(graph.to_networkx().subgraph(answer), args["node"])
    return answer if task == "diameter" else len(answer) - 1


@pytest.mark.parametrize("task", GROWING)
def test_the_chain_of_steps_grows_faster_than_the_square_root(task):
    short, long = (sum(chain_of_steps(task, *problem) for problem in draws(task, n, 3)) for n in (40, 1000))
    assert long > 5 * short
    assert long > 3 * 2 * 1000**0.5


def test_one_path_is_shortest_and_it_spans_the_graph():
    for graph, args in draws("shortest_path", 300, 10):
        whole = graph.to_networkx()
        assert len(list(nx.all_shortest_paths(whole, args["source"], args["target"], weight="weight"))) == 1
        distances = nx.single_source_dijkstra_path_length(whole, args["source"])
        assert distances[args["target"]] == max(distances.values())


def test_the_asked_component_is_neither_the_largest_nor_the_smallest():
    for graph, args in draws("connected_component", 128, 30):
        *smaller, second_largest, _ = sorted(nx.strongly_connected_components(graph.to_networkx()), key=len)
        assert args["node"] in second_largest and len(smaller) > 5


def test_only_one_order_is_topological():
    for graph, _ in draws("topological_sort", 64, 10):
        assert nx.dag_longest_path_length(graph.to_networkx()) == 63


def distance_tables(n, count):
    for graph, _ in draws("diameter", n, count):
        yield nx.floyd_warshall_numpy(graph.to_networkx(), range(n))


def found_by_sweeps(distances, sweeps):
    """Give what each start finds, by sweeps that go along the edges and against them in turn."""
    nodes = np.arange(len(distances))
    for _ in range(sweeps):
        found = distances.max(axis=1)[nodes]
        nodes = distances.argmax(axis=1)[nodes]
        distances = distances.T
    return found


@pytest.mark.parametrize("n", [40, 64, 65, 127])
def test_one_pair_has_the_diameter_and_sweeps_find_it_from_three_starts_at_most(n):
    for distances in distance_tables(n, 25):
        assert np.sum(distances == distances.max()) == 1
        for table in (distances, distances.T):
            assert np.sum(found_by_sweeps(table, 2) == distances.max()) <= 2
            assert np.sum(found_by_sweeps(table, 9) == distances.max()) <= 3


def test_no_constant_mends_a_double_sweep_or_is_the_diameter():
    tables = list(distance_tables(128, 60))
    gaps = Counter(gap for table in tables for gap in table.max() - found_by_sweeps(table, 2))
    assert max(gaps.values()) < 0.15 * gaps.total()
    assert len({table.max() for table in tables}) > 20


def test_the_thinnest_part_of_the_graph_seldom_holds_the_diameter():
    hits = []
    for distances in distance_tables(64, 60):
        start = np.sum(np.minimum(distances, distances.T) <= 5, axis=1).argmin()
        hits.append(found_by_sweeps(distances, 2)[start] == distances.max())
    assert np.mean(hits) < 0.1


def test_the_diameter_of_a_tiny_graph_varies():
    diameters = Counter(table.max() for table in distance_tables(16, 100))
    assert max(diameters.values()) < 40


@pytest.mark.parametrize("directed", [False, True])
def test_the_measure_of_a_large_diameter_agrees_with_networkx(directed):
    graph, _ = next(draws("diameter", 520, 1))
    whole = graph.to_networkx() if directed else graph.to_networkx().to_undirected()
    assert diameter(nx.relabel_nodes(whole, str)) == nx.diameter(whole)


def test_a_large_graph_in_two_parts_has_no_diameter():
    with pytest.raises(nx.NetworkXError, match="not connected"):
        diameter(nx.disjoint_union(nx.cycle_graph(200), nx.cycle_graph(200)))


@pytest.mark.parametrize("task", ["nodes_at_depth", "predecessors"])
@pytest.mark.parametrize("n", [300, 5000])
def test_the_sets_of_a_long_prompt_are_small_and_vary_in_size(task, n):
    sizes = {len(solved(task, *problem).answer) for problem in draws(task, n, 8, "long_prompt")}
    assert len(sizes) > 2
    assert sizes <= set(range(3, 41))


@pytest.mark.parametrize("task", ["nodes_at_depth", "shortest_path"])
def test_a_long_prompt_takes_about_the_square_root_of_its_nodes_in_steps(task):
    for problem in draws(task, 2500, 4, "long_prompt"):
        assert 40 <= chain_of_steps(task, *problem) <= 75


@pytest.mark.parametrize("task", LONG)
def test_a_long_prompt_has_a_steady_number_of_edges_so_that_its_length_is_known(task):
    counts = [len(graph.edges) for graph, _ in draws(task, 300, 20, "long_prompt")]
    assert max(counts) - min(counts) <= 3


@pytest.mark.parametrize(
    ("shortcut", "edges", "args", "guessed"),
    [
        # Node 3 has the fewest edges of the first layer, and so 7 is missed.
        (
            "layer_of_a_narrow_search",
            [(0, 1), (0, 2), (0, 3), (1, 2), (1, 4), (2, 5), (3, 7)],
            {"node": 0, "depth": 2},
            {4, 5},
        ),
        # The search comes to node 3 the long way round.
        ("layer_of_a_depth_first_tree", [(0, 1), (0, 2), (2, 4), (4, 3), (1, 3)], {"node": 0, "depth": 2}, {4}),
        (
            "path_through_the_layers",
            [(0, 1, 1), (0, 2, 5), (1, 2, 1), (1, 3, 9), (2, 3, 1)],
            {"source": 0, "target": 3},
            [0, 2, 3],
        ),
    ],
)
def test_a_narrow_search_guesses_as_it_says(shortcut, edges, args, guessed):
    given = Given(History(Graph(False, range(8), edges), ()), args)
    assert guess(open_catalog().registry, shortcut, given) == guessed
