"""The constraint types whose whole test is in the prompt: random graph models, ring sizes and limits on numbers."""

import random
from collections import Counter

import networkx as nx
import pytest
from rdkit import Chem

from graphgauge.core.checking import failure_of
from graphgauge.core.graph import Graph
from graphgauge.core.item import Constraint
from graphgauge.core.registry import installed_registry
from graphgauge.core.roles import QUANTITY

MODELS = ("erdos_renyi", "barabasi_albert", "watts_strogatz")


def measure(name, answer, **subject):
    return installed_registry().get(QUANTITY, name)(answer, **subject)


def models_of(graph):
    graph = nx.convert_node_labels_to_integers(graph)
    ours = Graph(False, list(graph), list(graph.edges))
    return {model for model in MODELS if measure("random_model", ours, model=model)}


def draw(model, rng):
    n = rng.randint(20, 40)
    if model == "barabasi_albert":
        return nx.barabasi_albert_graph(n, rng.randint(1, min(5, n // 5)), rng)
    if model == "watts_strogatz":
        return nx.watts_strogatz_graph(n, rng.choice([4, 6]), rng.uniform(0.15, 0.3), rng)
    return nx.gnp_random_graph(n, rng.uniform(1.5 / n, min(0.7, 400 / n**2)), rng)


@pytest.mark.parametrize("model", MODELS)
def test_a_model_meets_its_own_definition_and_seldom_another(model):
    rng = random.Random(model)
    passes = Counter(passed for _ in range(300) for passed in models_of(draw(model, rng)))
    assert passes.pop(model) >= 0.95 * 300 and max(passes.values(), default=0) <= 0.15 * 300, passes


@pytest.mark.parametrize("n", [20, 33, 50])
@pytest.mark.parametrize("k", [4, 6, 8])
@pytest.mark.parametrize("moved", [0, 1, 2])
def test_a_ring_lattice_with_a_token_edge_moved_is_of_no_model(n, k, moved):
    ring = nx.watts_strogatz_graph(n, k, 0)
    for node in range(0, 3 * moved, 3):
        ring.remove_edge(node, node + 1)
        ring.add_edge(node, node + n // 2)
    assert not models_of(ring)


@pytest.mark.parametrize(
    "graph",
    [
        nx.path_graph(24),
        nx.star_graph(23),
        nx.cycle_graph(24),
        nx.wheel_graph(24),
        nx.complete_graph(24),
        nx.empty_graph(24),
        nx.grid_2d_graph(4, 6),
        nx.caveman_graph(5, 5),
        nx.complete_bipartite_graph(3, 21),
    ],
)
def test_a_textbook_graph_is_of_no_model(graph):
    assert not models_of(graph)


@pytest.mark.parametrize(
    "smiles",
    [
        "C1CC2CCC1CC2",
        "C1CC2CCC1C2",
        "C1C2CC1C2",
        "C1C2CC3CC1CC(C2)C3",
        "C12C3C4C1C5C2C3C45",
        "C12C3C1C23",
        "c1ccc2ccccc2c1",
        "CN1CCC23C4C1CC5=C2C(=C(C=C5)O)OC3C(C=C4)O",
        "c1cc2ccc1CCc1ccc(cc1)CC2",
        "CCO",
    ],
)
def test_the_rings_of_all_sizes_are_a_minimum_cycle_basis_and_add_up_to_the_ring_count(smiles):
    bonds = nx.from_numpy_array(Chem.GetAdjacencyMatrix(Chem.MolFromSmiles(smiles)))
    sizes = Counter({size: measure("ring_size_count", smiles, size=size) for size in range(3, 20)})
    assert sizes == Counter(map(len, nx.minimum_cycle_basis(bonds)))
    assert sizes.total() == measure("ring_count", smiles)


@pytest.mark.parametrize(
    ("speeds", "limits", "passes"),
    [([0, 65, 85], [0, 85], True), ([0, 0, 150], [0, 85], False), ([0, 0, 150], None, True)],
)
def test_a_number_must_keep_to_its_limits(speeds, limits, passes):
    graph = Graph(True, [0, 1, 2], [(0, 1), (1, 2)], {"speed": speeds})
    params = {"attribute": "speed", "op": "==", "value": 50} | ({"limits": limits} if limits else {})
    failure = failure_of(installed_registry(), Constraint("node_attribute_mean", "semantic", params), graph, None)
    assert (failure is None) is passes
    assert passes or "from 0 to 85" in failure.reason
