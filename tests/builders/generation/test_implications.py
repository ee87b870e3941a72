"""Which constraints follow from which."""

import random

import networkx as nx
import pytest
from graphgauge.builders.generation.implications import follows_from

from graphgauge.core.graph import Graph
from graphgauge.core.requirements import Requirement, Undefined
from graphgauge.core.roles import QUANTITY


def says(name, op="==", value=True, **subject):
    return Requirement.from_json({"type": name, "op": op, "value": value, **subject})


def label_count(attribute, label, op, value):
    return says("node_type_count", op, value, attribute=attribute, label=label)


WS = says("random_model", model="watts_strogatz")
BA = says("random_model", model="barabasi_albert")


@pytest.mark.parametrize(
    ("task", "given", "asked", "follows"),
    [
        ("er", [says("diameter", "<=", 5)], says("connected"), True),
        ("er", [says("min_degree", "==", 3)], says("connected"), False),
        ("er", [says("min_degree", "==", 0)], says("connected", value=False), True),
        ("er", [says("edge_count", "==", 38)], says("edge_probability", "between", [0.18, 0.22]), True),
        ("er", [says("edge_count", "<=", 38)], says("edge_probability", "between", [0.18, 0.22]), False),
        ("er", [says("triangle_count", "==", 3)], says("has_clique", value=False, size=4), True),
        ("er", [says("triangle_count", "==", 4)], says("has_clique", value=False, size=4), False),
        ("er", [says("clustering", ">=", 0.1)], says("bipartite", value=False), True),
        ("ws", [WS, says("average_degree", "==", 6)], says("min_degree", ">=", 3), True),
        ("ws", [WS, says("average_degree", "==", 6)], says("min_degree", ">=", 4), False),
        ("ws", [WS, says("max_degree", "==", 6)], says("average_degree", "==", 4), True),
        ("ba", [BA, says("attachment_edges", "==", 1)], says("edge_count", "==", 19), True),
        ("dblp", [says("max_degree", "==", 19)], says("diameter", "==", 2), False),
        ("dblp", [says("max_degree", "==", 19), says("edge_count", "==", 30)], says("diameter", "==", 2), True),
        ("dblp", [says("community_count", "==", 2)], says("modularity", "<=", 0.55), True),
        ("dblp", [says("average_path_length", "<=", 3)], says("reachability"), True),
        ("dblp", [says("clustering", ">=", 0.5)], says("reachability"), False),
        ("reddit", [], says("distinct_labels", "<=", 8, attribute="topic"), True),
        ("reddit", [], says("distinct_labels", "<=", 7, attribute="topic"), False),
        ("iot", [label_count("type", "endpoint", "<=", 1)], says("endpoints_apart"), True),
        ("iot", [label_count("type", "endpoint", "<=", 2)], says("endpoints_apart"), False),
        ("iot", [label_count("type", "server", "==", 17)], label_count("type", "gateway", "<=", 3), True),
        ("pems_bay", [label_count("road", "arterial", "==", 20)], says("road_hierarchy"), True),
        ("pems_bay", [label_count("road", "arterial", "==", 19)], says("road_hierarchy"), False),
        ("pems_bay", [says("congested_count", "==", 0)], says("node_attribute_mean", ">", 30, attribute="speed"), True),
        ("zinc", [says("atom_count", "==", 4, element="N")], says("element_ratio", "<=", 0.25, element="N"), True),
        ("zinc", [says("atom_count", "==", 0, element="N")], says("functional_group", "==", 0, group="amide"), True),
        ("zinc", [says("ring_count", "==", 0)], says("aromatic_ring_count", "==", 0), True),
        ("zinc", [says("ring_count", "==", 1)], says("aromatic_ring_count", "==", 0), False),
        ("zinc", [says("ring_count", "==", 2)], says("bond_count", "<=", 21, bond="single"), True),
        ("zinc", [says("ring_count", "==", 2)], says("bond_count", "<=", 20, bond="single"), False),
    ],
)
def test_what_follows_among_twenty_nodes(catalog, task, given, asked, follows):
    spec = catalog.generation(task)
    size = says(spec.always[0].type, "==", 20)
    assert follows_from(spec, False, [size, *given], asked) is follows


PLAIN = "edge_count density average_degree min_degree max_degree connected reachability diameter average_path_length "
PLAIN += "six_degrees clustering triangle_count bipartite key_entity_count central_degree attachment_edges"
OF_GRAPHS = [
    *((name, {}) for name in PLAIN.split()),
    ("has_clique", {"size": 4}),
    ("has_star", {"leaves": 4}),
    ("nodes_of_degree", {"degree": 2}),
    *(("random_model", {"model": model}) for model in ("erdos_renyi", "barabasi_albert", "watts_strogatz")),
]


def drawn_graphs():
    for seed in range(20):
        yield nx.gnp_random_graph(5 + seed, 0.05 + seed % 5 / 5, seed, directed=seed % 3 == 0)
        yield nx.barabasi_albert_graph(20 + seed, 1 + seed % 4, seed)
        yield nx.watts_strogatz_graph(20 + seed, 4 + seed % 2 * 2, 0.2, seed)
    yield from (nx.star_graph(9), nx.path_graph(9), nx.complete_graph(6), nx.complete_bipartite_graph(3, 7))


def test_the_rules_never_rule_out_a_graph_that_exists(catalog):
    rng = random.Random(0)
    for drawn in drawn_graphs():
        graph = Graph(drawn.is_directed(), list(drawn), list(drawn.edges))
        facts = []
        for name, subject in OF_GRAPHS:
            try:
                facts.append(says(name, "==", catalog.registry.get(QUANTITY, name)(graph, **subject), **subject))
            except Undefined:
                continue
        if says("connected", value=False) in facts:
            facts.remove(says("six_degrees", value=False))
        for fact in facts:
            given = [says("node_count", "==", len(drawn)), *rng.sample([f for f in facts if f != fact], 4)]
            # A fraction is measured to nine decimals, so it is denied only from some way off.
            denials = [fact._replace(op="<=", value=fact.value - 1e-3), fact._replace(op=">=", value=fact.value + 1e-3)]
            for denial in denials:
                assert not follows_from(catalog.generation("er"), graph.directed, given, denial), (given, fact)
