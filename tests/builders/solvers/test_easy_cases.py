"""The hard tasks on large graphs: an easy case is solved, and a hard one is refused."""

import json
import random

import networkx as nx
import pytest
from graphgauge.builders.solvers.easy_cases import colours, mappings, sets, structure, tours, walks
from graphgauge.verifiers.measures import easy_mappings, easy_optima, easy_walks, optima

import graphgauge as gg
from graphgauge.core.answers import NO_SOLUTION
from graphgauge.core.errors import LimitError
from graphgauge.core.user_input import graph_from_user

# This is deeper than Python lets a function recurse.
N = 1100
NONE = {"exists": False}


def shuffled(graph, first_name=0):
    rng = random.Random(first_name)
    names = dict(zip(rng.sample(list(graph), len(graph)), range(first_name, first_name + len(graph)), strict=True))
    copy = type(graph)()
    copy.add_nodes_from(names.values())
    edges = rng.sample(list(graph.edges(data=True)), graph.number_of_edges())
    copy.add_edges_from((names[u], names[v], data) for u, v, data in edges)
    return copy


def weighted(graph, heaviest=9):
    rng = random.Random(0)
    nx.set_edge_attributes(graph, {edge: rng.randint(1, heaviest) for edge in graph.edges}, "weight")
    return graph


def size_of_answer(task, graph, **args):
    answer = json.loads(gg.ask(task, graph, **args)["answer"])
    return None if answer == NONE else len(answer)


@pytest.mark.parametrize(
    ("task", "make", "size"),
    [
        ("hamilton_path", lambda: nx.cycle_graph(2000), 2000),
        ("hamilton_path", lambda: nx.cycle_graph(N, nx.DiGraph), N),
        ("hamilton_path", lambda: nx.grid_2d_graph(21, 21), 441),
        ("hamilton_path", lambda: nx.barbell_graph(9, N), N + 18),
        ("hamilton_path", lambda: nx.windmill_graph(60, 4), None),
        ("hamilton_path", lambda: nx.complete_bipartite_graph(30, 32), None),
        ("hamilton_path", lambda: nx.DiGraph(nx.grid_2d_graph(20, 20).edges), None),
        ("colouring", lambda: nx.cycle_graph(N + 1), 3),
        ("colouring", lambda: nx.wheel_graph(N), 4),
        ("colouring", lambda: nx.triangular_lattice_graph(20, 20), 3),
        ("independent_set", lambda: nx.cycle_graph(N + 1), N // 2),
        ("independent_set", lambda: nx.circular_ladder_graph(201), 200),
        ("independent_set", lambda: nx.disjoint_union_all([nx.petersen_graph()] * 20), 80),
        ("independent_set", lambda: nx.wheel_graph(N), (N - 1) // 2),
        ("vertex_cover", lambda: nx.grid_2d_graph(21, 21), 220),
        ("vertex_cover", lambda: nx.star_graph(N), 1),
        ("maximum_clique", lambda: nx.barbell_graph(9, N), 9),
        ("maximum_clique", lambda: nx.complete_multipartite_graph(*[2] * 40), 40),
        ("travelling_salesman", lambda: weighted(nx.cycle_graph(30)), 31),
        ("travelling_salesman", lambda: weighted(nx.ladder_graph(N // 2)), N + 1),
        ("travelling_salesman", lambda: nx.grid_2d_graph(14, 15), 211),
        ("travelling_salesman", lambda: nx.grid_2d_graph(15, 15), None),
    ],
)
def test_an_easy_case_is_solved(task, make, size):
    assert size_of_answer(task, shuffled(make())) == size


@pytest.mark.parametrize(
    ("task", "make", "exists"),
    [
        ("isomorphism", lambda: [nx.cycle_graph(N)] * 2, True),
        ("isomorphism", lambda: [nx.random_labeled_tree(300, seed=1)] * 2, True),
        ("isomorphism", lambda: [nx.cycle_graph(300), nx.disjoint_union_all([nx.cycle_graph(150)] * 2)], False),
        ("subgraph_matching", lambda: [nx.path_graph(N), nx.cycle_graph(N + 5)], True),
        ("subgraph_matching", lambda: [nx.grid_2d_graph(8, 8), nx.grid_2d_graph(15, 15)], True),
        ("subgraph_matching", lambda: [nx.cycle_graph(N), nx.cycle_graph(N + 2)], False),
        ("subgraph_matching", lambda: [nx.path_graph(20), nx.balanced_tree(2, 9)], False),
    ],
)
def test_an_easy_mapping_is_found_or_ruled_out(task, make, exists):
    first, second = make()
    graph = nx.union(shuffled(first), shuffled(second, len(first)))
    assert size_of_answer(task, graph, first=list(range(len(first)))) == (len(first) if exists else None)


@pytest.mark.parametrize("task", ["independent_set", "colouring", "travelling_salesman"])
def test_a_hard_case_is_refused_with_its_limit(task, monkeypatch):
    monkeypatch.setenv("GRAPHGAUGE_MAX_SEARCH_STEPS", "50000")
    with pytest.raises(LimitError, match="GRAPHGAUGE_MAX_SEARCH_STEPS"):
        gg.ask(task, weighted(nx.random_regular_graph(9, 300, seed=0)))


def small_graphs(count):
    """The methods for large graphs are exact, so the searches for small graphs can check them."""
    rng = random.Random(0)
    for seed in range(count):
        nodes = rng.randint(3, 9)
        yield nx.gnm_random_graph(nodes, rng.randint(nodes - 2, rng.choice([nodes + 3, 3 * nodes])), seed=seed)


def test_sets_and_colourings_agree_with_the_searches_for_small_graphs(monkeypatch):
    graphs = [*small_graphs(70), nx.mycielski_graph(4), *(nx.gnp_random_graph(20, 0.35, seed) for seed in range(6))]
    wanted = [(optima.clique_number(g), optima.independence_number(g), optima.chromatic_number(g)) for g in graphs]
    monkeypatch.setattr(easy_optima, "_MOST_NODES_FOR_NETWORKX", 0)
    for graph, (clique, independent, chromatic) in zip(graphs, wanted, strict=True):
        links = structure.links_of(graph_from_user(graph))
        chosen = sets.largest_independent_set_in(links)
        colouring = colours.fewest_colours_in(links)
        assert len(sets.largest_clique_in(links)) == easy_optima.large_clique_number(graph) == clique
        assert len(set(chosen)) == easy_optima.large_independence_number(graph) == independent
        assert max(colouring.values()) + 1 == easy_optima.large_chromatic_number(graph) == chromatic
        assert not graph.subgraph(chosen).edges and all(colouring[u] != colouring[v] for u, v in graph.edges)


def test_evident_tours_agree_with_the_search_for_small_graphs():
    settled = 0
    for graph in small_graphs(120):
        wanted = optima.tour_weight(weighted(graph, heaviest=2))
        tour = tours.evident_tour(graph_from_user(graph))
        assert easy_walks.evident_tour_weight(graph) in (None, wanted)
        if isinstance(tour, list):
            assert nx.path_weight(graph, tour, "weight") == wanted and sorted(tour[1:]) == list(graph)
            settled += 1
        assert tour is not NO_SOLUTION or wanted is NO_SOLUTION
    assert settled > 5


def test_no_hamilton_path_is_ruled_out_where_there_is_one():
    rng = random.Random(0)
    ruled_out = 0
    for plain in small_graphs(60):
        for graph in (plain, nx.DiGraph([rng.sample(edge, 2) for edge in plain.edges])):
            ours = graph_from_user(graph)
            is_stuck = len(walks.greedy_path(ours)) < len(graph)
            by_solver = is_stuck and walks.rules_out_a_path(ours, structure.links_of(ours))
            if easy_walks.cannot_have_hamilton_path(graph):
                ruled_out += 1
                assert size_of_answer("hamilton_path", graph) is None
            else:
                assert not by_solver
    assert ruled_out > 20


def test_mappings_agree_with_vf2_on_small_graphs():
    rng = random.Random(0)
    for host in small_graphs(30):
        nodes = rng.choice([len(host), rng.randint(2, len(host))])
        edges = rng.choice([host.number_of_edges(), nodes - 1, nodes])
        for pattern in (host, nx.gnm_random_graph(nodes, edges, seed=rng.randrange(99))):
            pattern = shuffled(pattern, len(host))
            both = graph_from_user(nx.union(pattern, host))
            matcher = nx.isomorphism.GraphMatcher(host, pattern)
            for onto, exists, measure in (
                (True, matcher.is_isomorphic(), easy_mappings.are_large_graphs_isomorphic),
                (False, matcher.subgraph_is_monomorphic(), easy_mappings.occurs_in_large_graph),
            ):
                found = mappings.mapping_in(both, list(pattern), list(host), onto)
                assert (found is not None) == measure(pattern, host) == exists
                assert not found or len(set(found.values())) == len(pattern)
                assert not found or all(host.has_edge(found[u], found[v]) for u, v in pattern.edges)
