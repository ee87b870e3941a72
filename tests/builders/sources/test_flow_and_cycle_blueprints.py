"""The blueprints for cycles, flows and matchings need the work by construction: no problem is redrawn here."""

import math
from collections import Counter
from statistics import fmean, stdev

import networkx as nx
import pytest
from graphgauge.builders.shortcuts.guessing import are_right
from graphgauge.builders.solvers.solving import solve
from graphgauge.builders.sources.blueprints.blueprint import BLUEPRINT
from graphgauge.verifiers.measures.flows_and_trees import matching_size, max_flow

from graphgauge.core.events import History
from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng
from graphgauge.loading.opening import open_catalog

TASKS = ["bridges", "strong_components", "mst_weight", "max_flow", "matching"]


def draw(task, n, turn):
    catalog = open_catalog()
    function = catalog.question(task).blueprints["growing"].function
    return catalog.registry.get(BLUEPRINT, function)(Rng(task, n, turn), n)


def solved(task, n, turn, brief=True):
    """Solve a problem whose nodes are renumbered, as the source would."""
    drawn = draw(task, n, turn)
    number = dict(enumerate(Rng(turn).shuffled(range(n))))
    graph = Graph(drawn.graph.directed, range(n), sorted(drawn.graph.renamed(number).edges))
    args = {
        name: sorted(map(number.get, value)) if isinstance(value, list) else number[value]
        for name, value in drawn.args.items()
    }
    return solve(open_catalog(), task, History(graph, []), args, brief=brief)


def cycle_through(graph, u, v):
    """Return the length of the shortest cycle through an edge, or 0 if it is on none."""
    without = nx.restricted_view(graph, [], [(u, v)])
    return nx.shortest_path_length(without, v, u) + 1 if nx.has_path(without, v, u) else 0


@pytest.mark.parametrize("task", TASKS)
def test_every_size_gives_a_connected_simple_graph(task):
    for n in [*range(8, 40), 80, 81, 255, 256]:
        for turn in range(5):
            graph = draw(task, n, turn).graph
            simple = graph.to_networkx()
            assert sorted(simple) == list(range(n))
            assert simple.number_of_edges() == len(graph.edges)
            assert nx.number_of_selfloops(simple) == 0
            assert nx.is_connected(simple.to_undirected(as_view=True))


@pytest.mark.parametrize("task", TASKS)
def test_no_shortcut_of_the_task_or_the_blueprint_works_at_64_nodes(task):
    catalog = open_catalog()
    spec = catalog.question(task)
    shortcuts = sorted({*spec.shortcuts, *spec.blueprints["growing"].shortcuts})
    hits = Counter()
    for turn in range(60):
        verdicts = are_right(catalog, task, shortcuts, solved(task, 64, turn))
        hits.update(name for name, right in zip(shortcuts, verdicts, strict=True) if right)
    assert max(hits.values(), default=0) <= 6, hits


@pytest.mark.parametrize(
    ("task", "shortcut", "edges"),
    [
        ("bridges", "edges_on_no_cycle_in_sight", []),
        ("strong_components", "components_of_cycles_in_sight", []),
        ("mst_weight", "lightest_edges_without_cycles_in_sight", [(0, 39, 50)]),
    ],
)
@pytest.mark.parametrize(("length", "is_seen"), [(3, True), (8, True), (9, False)])
def test_a_cycle_is_in_sight_up_to_eight_edges(task, shortcut, edges, length, is_seen):
    ring = [(node, (node + 1) % length, 1) for node in range(length)]
    tail = [(node, node + 1, 2) for node in range(length - 1, 39)]
    graph = Graph(task == "strong_components", range(40), ring + tail + edges).with_weights(task == "mst_weight")
    question = solve(open_catalog(), task, History(graph, []), {})
    assert list(are_right(open_catalog(), task, [shortcut], question)) == [is_seen]


@pytest.mark.parametrize("task", ["bridges", "strong_components"])
@pytest.mark.parametrize("n", [64, 200])
def test_strands_have_no_dead_end_and_an_edge_that_is_only_on_long_cycles(task, n):
    drawn = draw(task, n, 0).graph
    graph = drawn.to_networkx()
    fewest_neighbors = 1 if drawn.directed else 2
    assert min(map(len, [*drawn.successors.values(), *drawn.predecessors.values()])) >= fewest_neighbors
    lengths = [cycle_through(graph, u, v) for u, v in graph.edges]
    assert min(lengths) == 0
    assert max(lengths) >= 2 * math.sqrt(n)


@pytest.mark.parametrize("n", [64, 1024])
def test_an_edge_that_is_lighter_than_the_trees_heaviest_closes_a_long_cycle(n):
    graph = draw("mst_weight", n, 0).graph.to_networkx()
    tree = nx.minimum_spanning_tree(graph)
    heaviest = max(weight for _, _, weight in tree.edges(data="weight"))
    decoys = [(u, v) for u, v, weight in graph.edges(data="weight") if weight < heaviest and not tree.has_edge(u, v)]
    assert max(nx.shortest_path_length(tree, u, v) for u, v in decoys) >= n / 6


def least_cut(graph):
    """Return the edges of the least cut from the first node to the last, which must be the only one."""
    last = len(graph) - 1
    _, (before, after) = nx.minimum_cut(graph, 0, last, capacity="weight")
    _, (after_from_the_target, _) = nx.minimum_cut(graph.reverse(), last, 0, capacity="weight")
    assert after_from_the_target == after
    return list(nx.edge_boundary(graph, before))


@pytest.mark.parametrize(("n", "fewest_edges"), [(64, 8), (300, 12)])
def test_the_least_cut_has_many_edges_at_many_depths(n, fewest_edges):
    for turn in range(3):
        graph = draw("max_flow", n, turn).graph.to_networkx()
        cut = least_cut(graph)
        depth = nx.shortest_path_length(graph, 0)
        depths = [depth[u] for u, _ in cut]
        assert len(cut) >= fewest_edges
        assert depth[n - 1] >= 0.7 * math.sqrt(n)
        assert max(depths) - min(depths) >= depth[n - 1] / 4


def test_capacities_and_degrees_do_not_show_the_least_cut():
    on_the_cut, everywhere = [], []
    for turn in range(40):
        graph = draw("max_flow", 64, turn).graph.to_networkx()
        looks = {(u, v): (w, graph.out_degree(u), graph.in_degree(v)) for u, v, w in graph.edges(data="weight")}
        on_the_cut += map(looks.get, least_cut(graph))
        everywhere += [look for (u, v), look in looks.items() if u != 0 and v != 63]
    for of_the_cut, of_all in zip(zip(*on_the_cut, strict=True), zip(*everywhere, strict=True), strict=True):
        assert abs(fmean(of_the_cut) - fmean(of_all)) < 0.5 * stdev(of_all)


def test_a_long_flow_has_another_cut_that_is_nearly_as_narrow_and_far_from_the_least():
    graph = draw("max_flow", 300, 0).graph.to_networkx()
    flow = max_flow(graph, 0, 299)
    ends = [node for edge in least_cut(graph) for node in edge]
    for u, _, data in graph.edges(data=True):
        if min(ends) <= u <= max(ends):
            data["weight"] += flow
    assert flow < max_flow(graph, 0, 299) < 1.08 * flow


@pytest.mark.parametrize("n", [64, 257])
def test_a_matching_with_one_bait_is_too_small_and_no_node_is_forced(n):
    drawn = draw("matching", n, 0)
    graph = drawn.graph.to_networkx()
    assert min(degree for _, degree in graph.degree) >= 2
    largest = matching_size(graph, drawn.args["left"])
    baits = [(u, v) for u, v in drawn.graph.edges if 16 <= u < n - 20 and v != u + 1]
    for u, v in baits[:: len(baits) // 10]:
        rest = graph.subgraph(set(graph) - {u, v}).copy()
        assert 1 + matching_size(rest, set(drawn.args["left"]) - {u}) < largest


def test_a_flow_has_the_same_value_when_its_steps_are_left_out():
    for turn in range(3):
        brief = solved("max_flow", 400, turn)
        assert brief.steps.withheld
        assert brief.answer == solved("max_flow", 400, turn, brief=False).answer


@pytest.mark.parametrize("directed", [True, False])
@pytest.mark.parametrize("unit", [1, 0.25])
def test_the_measure_of_a_large_flow_agrees_with_networkx(directed, unit):
    rng = Rng(directed, unit)
    links = nx.gnm_random_graph(520, 2000, seed=1, directed=directed).edges
    graph = Graph(directed, range(520), [(u, v, unit * rng.integer(0, 30)) for u, v in links]).to_networkx()
    for target in range(1, 4):
        assert max_flow(graph, 0, target) == nx.maximum_flow_value(graph, 0, target, capacity="weight")


@pytest.mark.parametrize("edge_count", [0, 400, 900, 1500])
def test_the_measure_of_a_large_matching_agrees_with_networkx(edge_count):
    graph = nx.bipartite.gnmk_random_graph(300, 310, edge_count, seed=edge_count)
    assert matching_size(graph, range(300)) == len(nx.bipartite.hopcroft_karp_matching(graph, range(300))) // 2


def test_the_measure_of_a_matching_follows_an_augmenting_path_of_any_length():
    graph = nx.Graph()
    graph.add_edges_from((left, left - 1) for left in range(2, 6000, 2))
    graph.add_edges_from((left, left + 1) for left in range(0, 6000, 2))
    assert matching_size(graph, [*range(2, 6000, 2), 0]) == 3000
