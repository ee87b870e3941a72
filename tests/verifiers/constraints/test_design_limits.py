"""Designs with long lists, many cities and wide circuits: the right verdict, or a reason that names the limit."""

import itertools
from fractions import Fraction

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import graphgauge as gg
from asking import tagged
from graphgauge.core.constraint_types import CONSTRAINT
from graphgauge.core.registry import installed_registry

ROWS = {row["task"]: row for row in gg.generate("graphsavvy", split="test")}
ROADS = {"nodes": "cities", "links": "roads"}


def check(name, design, **params):
    return installed_registry().get(CONSTRAINT, name).check(design, **params)


def network(graph):
    roads = [{"from": u, "to": v, "km": km} for u, v, km in graph.edges(data="km", default=1)]
    return {"cities": [{"id": city} for city in graph], "roads": roads}


@pytest.mark.parametrize(
    "circuit",
    [
        [{"gate": "Z", "qubits": ["Q0"], "time": 1}] * 4_000,
        [{"gate": "Z", "qubits": ["Q0"] * 20_000, "time": 1}],
    ],
    ids=["fields", "one field"],
)
def test_a_design_with_too_many_values_fails_every_rule(circuit):
    verdict = gg.grade(ROWS["quantum"], tagged({"circuit": circuit}))
    assert verdict.status == "wrong"
    assert all("GRAPHGAUGE_MAX_DESIGN_VALUES" in check.reason for check in verdict.checks)


def test_a_design_with_too_many_entries_is_not_read():
    verdict = gg.grade(ROWS["quantum"], tagged({"circuit": [{}] * 20_000}))
    assert verdict.status == "unparseable" and "GRAPHGAUGE_MAX_NODES" in verdict.checks[0].reason


def test_a_design_at_the_limit_is_checked(monkeypatch):
    # One list, one entry, three fields and one qubit.
    reply = tagged({"circuit": [{"gate": "Z", "qubits": ["Q0"], "time": 1}]})
    monkeypatch.setenv("GRAPHGAUGE_MAX_DESIGN_VALUES", "6")
    assert gg.grade(ROWS["quantum"], reply).correct
    monkeypatch.setenv("GRAPHGAUGE_MAX_DESIGN_VALUES", "5")
    assert not gg.grade(ROWS["quantum"], reply).correct


def test_faults_of_shape_are_counted_up_to_a_budget():
    fields = {"gate": "text", "time": "integer"}
    assert check("has_fields", {"circuit": [{}] * 1_000}, of="circuit", fields=fields).violations == 2_000
    failure = check("has_fields", {"circuit": [{}] * 6_000}, of="circuit", fields=fields)
    assert "GRAPHGAUGE_MAX_SEARCH_STEPS" in failure.reason


def test_a_circuit_on_over_1000_qubits_is_simulated():
    circuit = [{"gate": "Z", "qubits": [f"Q{qubit}"], "time": 1} for qubit in range(1_200)]
    assert check("ends_measured_or_zero", {"circuit": circuit}) is None
    circuit[-1]["gate"] = "X"
    assert check("ends_measured_or_zero", {"circuit": circuit}).reason.startswith("Q1199 is not measured")


def test_the_routes_of_a_long_ring_are_checked_or_refused():
    ring = network(nx.cycle_graph(500, nx.DiGraph))
    assert check("strongly_connected", ring, **ROADS) is None
    assert check("few_hops", ring, **ROADS, at_most=498).violations == 500
    assert check("short_routes", ring, **ROADS, field="km", under=499).violations == 500
    assert "GRAPHGAUGE_MAX_SEARCH_STEPS" in check("disjoint_routes", ring, **ROADS, at_least=2).reason


LENGTHS = st.sampled_from(["0", "0.1", "0.2", "0.25", "1", "2.5", "1e-300"])


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4), LENGTHS), min_size=1, max_size=20))
def test_route_rules_name_the_pairs_that_networkx_finds(roads):
    graph = nx.empty_graph(5, nx.MultiDiGraph)
    graph.add_edges_from((u, v, {"km": float(km), "exact": Fraction(km)}) for u, v, km in roads)
    design = network(graph)
    pairs = list(itertools.permutations(graph, 2))

    apart = [f"there is no route from {u} to {v}" for u, v in pairs if not nx.has_path(graph, u, v)]
    failure = check("strongly_connected", design, **ROADS)
    assert ([failure.reason] if failure else []) == apart[:1]

    lengths = dict(nx.all_pairs_dijkstra_path_length(graph, weight="exact"))
    failure = check("short_routes", design, **ROADS, field="km", under=1.25)
    assert (failure.violations if failure else 0) == len([1 for u, v in pairs if lengths[u].get(v, 9) >= 1.25])

    hops = dict(nx.all_pairs_shortest_path_length(graph))
    failure = check("few_hops", design, **ROADS, at_most=2)
    assert (failure.violations if failure else 0) == len([1 for u, v in pairs if hops[u].get(v, 9) > 2])


@pytest.mark.parametrize(("depart", "delay"), [(7 * 60, 0), (8 * 60, 5), (9 * 60 + 59, 15), (11 * 60, -2)])
def test_a_trip_takes_the_largest_adjustment_of_its_hour(depart, delay):
    edge = {"from": "a", "to": "b", "base_time": 30, "hourly_adjust": {"9-10": 15, "8-11": 5, "11-12": -2, "7": 9}}
    trip = {"from": "a", "to": "b", "vehicle": "v", "depart": depart, "arrive": depart + 30 + delay}
    assert check("trips_take_edges", {"edges": [edge], "schedule": [trip]}) is None
    assert check("trips_take_edges", {"edges": [edge], "schedule": [trip | {"arrive": 0}]})
