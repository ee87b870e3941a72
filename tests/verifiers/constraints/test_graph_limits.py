"""Costly quantities of dense and large graphs: the right value, or a reason that names the limit."""

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphgauge.core.constraint_types import CONSTRAINT
from graphgauge.core.graph import Graph
from graphgauge.core.registry import installed_registry
from graphgauge.core.roles import QUANTITY


def ours(graph, **node_attributes):
    return Graph(graph.is_directed(), list(graph), list(graph.edges), node_attributes)


def measured(name, graph, **subject):
    return installed_registry().get(QUANTITY, name)(graph, **subject)


def has_clique(graph, size):
    return any(len(clique) >= size for clique in nx.find_cliques(graph))


@given(st.integers(1, 16), st.floats(0.1, 0.95), st.integers(0, 999))
def test_the_pruned_searches_agree_with_networkx(nodes, density, seed):
    graph = nx.gnp_random_graph(nodes, density, seed)
    for size in range(2, 8):
        assert measured("has_clique", ours(graph), size=size) == has_clique(graph, size)
        has_star = any(has_clique(nx.complement(graph.subgraph(graph[hub])), size) for hub in graph)
        assert measured("has_star", ours(graph), leaves=size) == has_star
    assert measured("attachment_edges", ours(graph)) == max(nx.core_number(graph).values())


@pytest.mark.parametrize(("nodes", "parts"), [(100, 5), (300, 3), (300, 5)])
def test_a_complete_multipartite_graph_is_decided_within_the_budget(nodes, parts):
    graph = ours(nx.turan_graph(nodes, parts))
    assert measured("has_clique", graph, size=parts)
    assert not measured("has_clique", graph, size=parts + 1)


def test_an_edge_in_both_directions_counts_once():
    both_ways = ours(nx.complete_graph(4).to_directed())
    assert measured("max_degree", both_ways) == 3
    assert measured("triangle_count", both_ways) == 4


def test_a_large_graph_keeps_its_cheap_quantities():
    hubs = nx.complete_multipartite_graph(1, 1, 9_998)
    graph = ours(hubs, community=[0] * len(hubs))
    assert measured("triangle_count", graph) == 9_998
    assert measured("attachment_edges", graph) == 2
    assert measured("community_count", graph) == 1


def test_no_graph_of_100_nodes_is_too_dense_for_betweenness():
    assert measured("core_degree", ours(nx.complete_graph(100))) == 99


PENTAGON = nx.lexicographic_product(nx.cycle_graph(5), nx.empty_graph(50))


@pytest.mark.parametrize(
    ("name", "graph", "subject"),
    [
        ("core_degree", nx.circulant_graph(500, range(1, 6)), {}),
        ("cycle_count", nx.complete_graph(150), {"length": 4}),
        ("has_clique", nx.lexicographic_product(nx.complete_graph(2), PENTAGON), {"size": 5}),
    ],
)
def test_a_search_past_its_budget_fails_whatever_is_asked(name, graph, subject):
    check = installed_registry().get(CONSTRAINT, name).check
    for op in ("==", "!="):
        assert "GRAPHGAUGE_MAX_SEARCH_STEPS" in check(ours(graph), op=op, value=0, **subject).reason
