"""Quantities against networkx and other oracles."""

import itertools
import random
import warnings

import networkx as nx
import numpy as np
import pytest
from graphgauge.verifiers.constraints.quantities.power_law import fit_power_laws, is_power_law
from hypothesis import given
from hypothesis import strategies as st

from graphgauge.core.graph import Graph
from graphgauge.core.registry import installed_registry
from graphgauge.core.requirements import Undefined
from graphgauge.core.roles import QUANTITY


def measure(name, graph, **subject):
    of_nodes = {"community": [graph.nodes[node].get("community") for node in graph]}
    try:
        return installed_registry().get(QUANTITY, name)(
            Graph(False, list(graph), list(graph.edges), of_nodes), **subject
        )
    except Undefined:
        return None


@given(st.integers(2, 11), st.floats(0.1, 0.9), st.integers(0, 999))
def test_against_networkx(n, p, seed):
    graph = nx.gnp_random_graph(n, p, seed)
    whole, cycles = nx.is_connected(graph), [len(cycle) for cycle in nx.simple_cycles(graph, 5)]
    stars = (nx.complement(graph.subgraph(graph[node])) for node in graph)
    expected = [
        ("density", {}, nx.density(graph)),
        ("connected", {}, whole),
        ("bipartite", {}, nx.is_bipartite(graph)),
        ("diameter", {}, nx.diameter(graph) if whole else None),
        ("average_path_length", {}, nx.average_shortest_path_length(graph) if whole else None),
        ("clustering", {}, nx.average_clustering(graph)),
        ("triangle_count", {}, cycles.count(3)),
        ("cycle_count", {"length": 4}, cycles.count(4)),
        ("cycle_count", {"length": 5}, cycles.count(5)),
        ("has_clique", {"size": 4}, max(map(len, nx.find_cliques(graph))) >= 4),
        ("has_star", {"leaves": 3}, any(len(clique) >= 3 for star in stars for clique in nx.find_cliques(star))),
        ("central_degree", {}, max(graph.degree(node) for node in nx.barycenter(graph)) if whole else None),
    ]
    if (ours := measure("assortativity", graph)) is not None:
        assert ours == pytest.approx(nx.degree_assortativity_coefficient(graph), abs=1e-8)
    if whole:
        parts = nx.community.louvain_communities(graph, seed=1)
        nx.set_node_attributes(graph, {node: at for at, part in enumerate(parts) for node in part}, "community")
        if all(len(part) > 1 and nx.is_connected(graph.subgraph(part)) for part in parts):
            expected.append(("modularity", {}, nx.community.modularity(graph, parts)))
    for name, subject, value in expected:
        assert measure(name, graph, **subject) == pytest.approx(value, abs=1e-8), name


def draws(model, count=400):
    rng = random.Random(model)
    for seed in range(count):
        n, half = rng.randint(20, 100), rng.randint(2, 4)
        if model == "barabasi_albert":
            yield nx.barabasi_albert_graph(n, rng.randint(1, 5), seed)
        elif model == "watts_strogatz":
            yield nx.watts_strogatz_graph(n, 2 * half, rng.uniform(0.02, 0.4), seed)
        else:
            yield nx.gnp_random_graph(n, rng.uniform(2 / n, 0.5), seed)


MODELS = ["erdos_renyi", "barabasi_albert", "watts_strogatz"]


@pytest.mark.parametrize("model", MODELS)
def test_a_model_passes_its_own_test_and_fails_the_others(model):
    graphs = list(draws(model))
    rates = {test: sum(measure("graph_model", graph, model=test) for graph in graphs) / len(graphs) for test in MODELS}
    assert rates.pop(model) >= 0.95 and max(rates.values()) <= 0.1, rates


@pytest.mark.parametrize("model", MODELS[1:])
def test_a_random_graph_of_the_same_size_is_not_taken_for_the_model(model):
    alike = [nx.gnm_random_graph(len(graph), graph.size(), seed) for seed, graph in enumerate(draws(model, 200))]
    assert sum(measure("graph_model", graph, model=model) for graph in alike) <= 0.1 * len(alike)


@pytest.mark.parametrize(
    ("model", "graph"),
    [
        ("barabasi_albert", nx.star_graph(29)),
        ("barabasi_albert", nx.complete_bipartite_graph(4, 16)),
        ("watts_strogatz", nx.disjoint_union_all([nx.complete_graph(5)] * 5)),
        ("watts_strogatz", nx.complete_graph(41)),
        ("erdos_renyi", nx.empty_graph(30)),
    ],
)
def test_a_degenerate_graph_is_of_no_model(model, graph):
    assert measure("graph_model", graph, model=model) is False


def test_the_power_law_fit_is_that_of_the_powerlaw_package():
    import powerlaw

    for n, m in itertools.product((60, 150, 400), (1, 2, 3)):
        degrees = sorted(degree for _, degree in nx.barabasi_albert_graph(n, m, seed=n).degree)
        alpha, xmin, distance = (part[0] for part in fit_power_laws(np.array([degrees])))
        with warnings.catch_warnings(action="ignore"):
            settings = {
                "discrete": True,
                "estimate_discrete": False,
                "parameter_ranges": {"alpha": [1, 12]},
                "verbose": 0,
            }
            oracle = powerlaw.Fit(degrees, **settings)
            assert (xmin, alpha) == (oracle.xmin, pytest.approx(oracle.power_law.alpha, abs=0.015))
            assert distance == pytest.approx(oracle.power_law.D, abs=0.01)


def test_the_bootstrap_accepts_power_laws_and_rejects_binomial_degrees():
    rng = np.random.RandomState(0)
    laws = [is_power_law(tuple(sorted(np.minimum(rng.zipf(2.5, 100), 400).tolist()))) for _ in range(40)]
    bells = [is_power_law(tuple(sorted((1 + rng.binomial(20, 0.3, 100)).tolist()))) for _ in range(40)]
    assert sum(laws) >= 30 and sum(bells) <= 2


def test_a_dense_graph_runs_into_the_step_budget():
    with pytest.raises(ValueError, match="GRAPHGAUGE_MAX_SEARCH_STEPS"):
        measure("cycle_count", nx.complete_graph(200), length=5)
