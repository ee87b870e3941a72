"""The shortcuts that plug in a stated number, or draw a graph at random, give the graphs that they name."""

import networkx as nx
import pytest
from graphgauge.builders.shortcuts.guessing import guess

from graphgauge.core.item import Constraint
from graphgauge.core.shortcuts import Given

HUBS = ["hub_with_spokes", "hub_with_ring", "hub_with_tail", "hub_with_tree", "hub_on_a_path"]
PADDED = ["random_edges", "random_edges_on_a_path", "random_edges_on_a_ring", "random_edges_on_a_tree"]


@pytest.fixture
def drawn(catalog):
    def draw(name, **values):
        stated = [
            Constraint.from_json(
                {
                    "type": key,
                    "category": "structural",
                    "op": "between" if isinstance(value, list) else "==",
                    "value": value,
                }
            )
            for key, value in values.items()
        ]
        answer = guess(catalog.registry, name, Given(None, {"directed": False}, stated))
        graph = nx.empty_graph(answer.nodes)
        graph.add_edges_from(answer.edges)
        assert len(graph) == values["node_count"]
        assert graph.number_of_edges() == len(answer.edges) and not nx.number_of_selfloops(graph)
        return graph

    return draw


@pytest.mark.parametrize("name", HUBS)
def test_a_hub_has_the_stated_degree_or_the_middle_of_its_range(drawn, name):
    for stated in ({"max_degree": 12}, {"central_degree": [10, 14]}):
        graph = drawn(name, node_count=20, **stated)
        assert nx.is_connected(graph)
        assert max(degree for _, degree in graph.degree) == 12


def test_a_hub_on_a_path_has_the_stated_diameter(drawn):
    assert nx.diameter(drawn("hub_on_a_path", node_count=19, max_degree=11, diameter=6)) == 6


@pytest.mark.parametrize("name", PADDED)
def test_random_edges_reach_the_middle_of_the_stated_density(drawn, name):
    assert nx.density(drawn(name, node_count=25, edge_probability=[0.2, 0.3])) == 0.25


def test_each_model_takes_its_stated_parameter(drawn):
    assert 0.2 <= nx.density(drawn("random_coin_tosses", node_count=25, edge_probability=[0.2, 0.3])) <= 0.3
    assert drawn("random_attachment", node_count=30, attachment_edges=3).number_of_edges() == 3 * 27
    rewired = drawn("random_rewiring", node_count=30, average_degree=6)
    assert rewired.number_of_edges() == 90 and not nx.is_regular(rewired)


@pytest.mark.parametrize("name", [*HUBS, *PADDED, "random_coin_tosses", "random_attachment", "random_rewiring"])
@pytest.mark.parametrize("size", [1, 2, 3, 5])
def test_a_tiny_size_gives_a_simple_graph(drawn, name, size):
    drawn(name, node_count=size)
