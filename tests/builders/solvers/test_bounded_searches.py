"""The searches for an answer that meets a bound, against brute force and on large easy graphs."""

import itertools

import networkx as nx
import pytest

import graphgauge as gg
from asking import tagged
from graphgauge.core.errors import LimitError, QuestionError


def says_none(task, graph, **args):
    return gg.grade(gg.ask(task, graph, **args), tagged("none")).correct


def with_weights(graph, weights):
    nx.set_edge_attributes(graph, dict(zip(graph.edges, itertools.cycle(weights))), "weight")
    return graph


def test_three_colouring_says_none_exactly_where_brute_force_finds_none():
    found = set()
    for seed in range(12):
        graph = nx.gnp_random_graph(7, 0.55, seed)
        colourings = itertools.product(range(3), repeat=7)
        exists = any(all(colour[u] != colour[v] for u, v in graph.edges) for colour in colourings)
        assert says_none("three_colouring", graph) != exists
        found.add(exists)
    assert found == {True, False}


def test_a_graph_without_a_large_clique_can_still_need_more_colours():
    assert says_none("three_colouring", nx.mycielski_graph(4))
    assert not says_none("five_colouring", nx.mycielski_graph(5))
    assert says_none("five_colouring", nx.complement(nx.cycle_graph(11)))


@pytest.mark.parametrize(("graph", "largest"), [(nx.petersen_graph(), 4), (nx.dodecahedral_graph(), 8)])
def test_an_independent_set_is_found_up_to_the_largest_size(graph, largest):
    for size in (1, largest, largest + 1, len(graph) + 1):
        assert says_none("large_independent_set", graph, size=size) == (size > largest)


def test_a_tour_is_found_down_to_the_lightest_weight():
    graph = with_weights(nx.complete_graph(6), [0.1, 0.7, 0.2, 0.9])
    tours = ([0, *order, 0] for order in itertools.permutations(range(1, 6)))
    lightest = round(min(nx.path_weight(graph, tour, "weight") for tour in tours), 1)
    assert not says_none("bounded_tour", graph, limit=lightest)
    assert says_none("bounded_tour", graph, limit=lightest - 0.05)
    assert says_none("bounded_tour", with_weights(nx.petersen_graph(), [1]), limit=99)


@pytest.mark.parametrize(
    ("task", "args"),
    [("three_colouring", {}), ("large_independent_set", {"size": 1000}), ("bounded_tour", {"limit": 2001})],
)
def test_an_easy_large_case_is_solved(task, args):
    assert not says_none(task, with_weights(nx.cycle_graph(2001), [1]), **args)


def test_a_search_that_runs_out_of_steps_names_its_limit(monkeypatch):
    monkeypatch.setenv("GRAPHGAUGE_MAX_SEARCH_STEPS", "500")
    with pytest.raises(LimitError, match="GRAPHGAUGE_MAX_SEARCH_STEPS"):
        gg.ask("five_colouring", nx.mycielski_graph(6))


@pytest.mark.parametrize("task", ["three_colouring", "large_independent_set"])
def test_a_self_loop_is_refused(task):
    with pytest.raises(QuestionError, match="self-loop"):
        gg.ask(task, nx.Graph([(0, 1), (1, 2), (2, 2)]))
