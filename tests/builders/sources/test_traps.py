"""The shapes with traps need the work by construction: here no problem is redrawn for how a shortcut fares on it."""

import random
from itertools import pairwise

import networkx as nx
import pytest
from graphgauge.builders.sources.random_graphs import SampleRequest, random_sample

from graphgauge.catalog.question_specs import Case
from graphgauge.core.canvas import Canvas
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.rng import Rng
from graphgauge.core.roles import FAMILY, SHAPE
from graphgauge.loading.opening import open_catalog

SIZES = ["small", "medium", "large"]
FAMILIES = ["erdos_renyi", "barabasi_albert", "watts_strogatz"]
BOTH_KINDS = ["bypassed_hamiltonian", "cheap_detour", "zigzag", "forked_limbs", "deep_layers", "hanging_loops"]
UNDIRECTED = ["baited_bipartite", "baited_crowded_bipartite", "light_clusters"]


def drawn(task, shape, sizes=SIZES, count=20):
    """Yield each graph in networkx, with its solved question."""
    for size in sizes:
        for turn in range(count):
            request = SampleRequest(task, "random_graphs", size, "test", "traps", turn, cases=[Case(shape=shape)])
            solved = random_sample(open_catalog(), request).solved
            yield solved.graph.to_networkx(), solved


def mean(values):
    values = list(values)
    return sum(values) / len(values)


def random_walk(graph, start, rng, cost=lambda node, path: 0):
    path = [start]
    while options := [node for node in graph[path[-1]] if node not in path]:
        path.append(min(options, key=lambda node: (cost(node, path), rng.random())))
    return path


@pytest.mark.parametrize(
    ("shape", "directed"),
    [(shape, False) for shape in BOTH_KINDS + UNDIRECTED]
    + [(shape, True) for shape in [*BOTH_KINDS, "waisted_acyclic"]],
)
def test_a_shape_keeps_to_its_nodes_and_weights_at_any_size(shape, directed):
    registry = open_catalog().registry
    for n in [*range(5, 37), 200]:
        for degree, (low, high) in [(1, (1, 10)), (3, (0, 100)), (11, (4, 5))]:
            canvas = Canvas(Rng(n, degree), n, directed, degree, registry.get(FAMILY, FAMILIES[n % 3]), (low, high))
            sketch = registry.get(SHAPE, shape)(canvas)
            assert all(u != v and 0 <= u < n and 0 <= v < n for u, v in sketch.edges)
            assert all(low <= weight <= high for weight in sketch.weights.values())
            assert n < 12 or shape == "waisted_acyclic" or len({node for edge in sketch.edges for node in edge}) == n


@pytest.mark.parametrize("shape", ["baited_bipartite", "baited_crowded_bipartite"])
def test_an_edge_between_two_nodes_of_degree_two_may_be_needed_or_ruled_out(shape):
    for graph, solved in drawn("matching", shape, ["large"]):

        def is_in_a_maximum_matching(edge, graph=graph, solved=solved):
            others = nx.bipartite.maximum_matching(
                graph.subgraph(set(graph) - {*edge}), {*solved.args["left"]} - {*edge}
            )
            return len(others) // 2 + 1 == len(solved.answer)

        assert min(degree for _, degree in graph.degree) == 2
        lowest = [(u, v) for u, v in graph.edges if graph.degree[u] == graph.degree[v] == 2]
        assert set(map(is_in_a_maximum_matching, lowest)) == {True, False}


def test_warnsdorffs_rule_misses_the_hamilton_path_however_it_breaks_ties():
    rng = random.Random(0)

    def is_found(graph):
        walks = (random_walk(graph, v, rng, lambda node, path: len(set(graph[node]) - set(path))) for v in graph)
        return any(len(walk) == len(graph) for walk in walks)

    assert mean(is_found(graph) for graph, _ in drawn("hamilton_path", "bypassed_hamiltonian", SIZES[:2], 30)) < 0.1


def test_the_detour_is_the_only_shortest_path_and_has_not_the_fewest_edges():
    edges_saved = []
    for graph, solved in drawn("shortest_path", "cheap_detour"):
        (path,) = nx.all_shortest_paths(graph, **solved.args, weight="weight")
        assert len(path) > 6
        edges_saved.append(len(path) - len(nx.shortest_path(graph, **solved.args)))
    assert mean(saved > 0 for saved in edges_saved) > 0.9
    assert mean(saved > 2 for saved in edges_saved) > 0.5


def test_filling_the_shortest_paths_for_good_loses_flow():
    def loses_flow(graph, solved):
        sent = 0
        while nx.has_path(graph, **solved.args):
            edges = list(pairwise(nx.shortest_path(graph, **solved.args)))
            room = min(graph.edges[edge]["weight"] for edge in edges)
            sent += room
            for edge in edges:
                graph.edges[edge]["weight"] -= room
            graph.remove_edges_from([edge for edge in edges if not graph.edges[edge]["weight"]])
        return sent < solved.answer

    assert mean(loses_flow(*problem) for problem in drawn("max_flow", "zigzag")) > 0.8


def test_a_cut_that_is_grown_from_either_end_misses_the_least_however_it_breaks_ties():
    rng = random.Random(0)

    def narrowest_grown(graph, start, goal):
        def capacity(side):
            return sum(graph[u][v]["weight"] for u in side for v in graph[u] if v not in side)

        sides = [{start}]
        while others := sorted(set(graph) - sides[-1] - {goal}):
            sides.append(min((sides[-1] | {node} for node in others), key=lambda side: (capacity(side), rng.random())))
        return min(map(capacity, sides))

    def is_found(graph, solved):
        source, target = solved.args["source"], solved.args["target"]
        graph = graph.to_directed()
        return solved.answer in (
            narrowest_grown(graph, source, target),
            narrowest_grown(graph.reverse(), target, source),
        )

    assert mean(is_found(*problem) for problem in drawn("max_flow", "zigzag", ["medium"], 30)) < 0.3


def test_a_node_is_nearer_to_the_sources_than_one_that_must_come_before_it():
    for graph, _ in drawn("topological_sort", "waisted_acyclic"):
        sources = {node for node in graph if not graph.in_degree[node]}
        distance = nx.multi_source_dijkstra_path_length(graph, sources)
        assert any(distance[u] > distance[v] and graph.out_degree[v] for u, v in graph.edges)


def test_no_rule_on_degrees_gives_a_topological_order():
    for graph, _ in drawn("topological_sort", "waisted_acyclic"):
        ins, outs = graph.in_degree, graph.out_degree
        assert any(ins[u] > ins[v] and outs[u] < outs[v] for u, v in graph.edges)


def test_any_one_walk_leaves_three_nodes_for_a_depth_first_search_to_come_back_for():
    rng = random.Random(0)
    for graph, solved in drawn("dfs_order", "forked_limbs"):
        assert len(random_walk(graph, solved.args["node"], rng)) <= len(solved.answer) - 3


def test_a_breadth_first_search_has_three_wide_layers():
    for graph, solved in drawn("bfs_order", "deep_layers"):
        _, *layers = nx.bfs_layers(graph, solved.args["node"])
        assert len(layers) >= 3 and min(map(len, layers)) >= 2


def test_two_loops_hang_between_the_bridges_of_an_euler_path():
    for graph, _ in drawn("euler_path", "hanging_loops"):
        assert nx.has_eulerian_path(graph)
        blocks = list(nx.biconnected_components(graph.to_undirected()))
        assert sum(len(block) > 2 for block in blocks) >= 2 and sum(len(block) == 2 for block in blocks) >= 3


def test_the_lightest_edges_fall_short_of_a_spanning_tree_by_varied_amounts():
    gaps = [
        solved.answer - sum(sorted(weight for *_, weight in graph.edges(data="weight"))[: len(graph) - 1])
        for graph, solved in drawn("mst_weight", "light_clusters")
    ]
    assert min(gaps) > 0 and max(map(gaps.count, gaps)) < len(gaps) / 5


def node_counts(tmp_path, task, nodes, weights=(1, 10)):
    (tmp_path / "sources").mkdir()
    source = f"definition: Mine.\nsizes: {{any: {{nodes: {nodes}, degree: [3, 4]}}}}\nweights: {list(weights)}\n"
    (tmp_path / "sources" / "mine.yaml").write_text(source + "families: {erdos_renyi: 1}\n")
    catalog = open_catalog([tmp_path])
    requests = (SampleRequest(task, "mine", "any", "test", "traps", turn) for turn in range(100))
    return [len(random_sample(catalog, request).solved.graph.nodes) for request in requests]


def test_tiny_graphs_keep_their_share_and_none_is_too_small_for_its_trap(tmp_path):
    counts = node_counts(tmp_path, "matching", [6, 15])
    assert set(counts) == {6, 7, 12, 13, 14, 15}
    assert 10 <= sum(count < 8 for count in counts) <= 30


def test_graphs_that_spare_a_shortcut_do_not_crowd_the_others_out(tmp_path):
    counts = node_counts(tmp_path, "max_flow", [8, 9])
    assert 35 <= counts.count(9) <= 65


def test_a_tiny_graph_may_grow_until_it_suits_its_case(tmp_path):
    assert set(node_counts(tmp_path, "matching", [5, 7])) >= {6, 7}


def test_a_size_that_cannot_hold_the_trap_is_drawn_without_it(tmp_path):
    assert set(node_counts(tmp_path, "matching", [8, 9])) == {8, 9}


def test_weights_that_leave_no_room_for_a_detour_are_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHGAUGE_MAX_REDRAWS", "30")
    with pytest.raises(GraphGaugeError, match="the shortcuts cannot be beaten"):
        node_counts(tmp_path, "shortest_path", [8, 9], weights=(1, 1))
