"""Reading a design, what is said of a bad one, and the rules that have an oracle."""

import itertools
import json

import jsonschema
import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import graphgauge as gg
from asking import ROOT, tagged
from graphgauge.core.constraint_types import CONSTRAINT
from graphgauge.core.registry import installed_registry

ROWS = [row for split in ("test", "test_varied") for row in gg.generate("graphsavvy", split=split, limit=1)]
ROW = ROWS[4]
DESIGN = json.loads(ROW["answer"])
CITIES, ROADS = DESIGN["cities"], DESIGN["roads"]
PYTHON = f"# The cities (it's 8)\ncities = {CITIES!r}\n\nroads = [  # one-way\n" + "".join(
    f"  {r!r},  # ok\n" for r in ROADS
)


def check(name, design, **params):
    return installed_registry().get(CONSTRAINT, name).check(design, **params)


@pytest.mark.parametrize(
    "reply",
    [
        f"Here it is:\n```json\n{json.dumps(DESIGN, indent=2)}\n```\nIt has [8] cities, such as {{'id': 'C0'}}.",
        f"```python\n{PYTHON}]\nnetwork = {{'cities': cities, 'roads': roads}}\n```",
        f"<think>roads = []</think><answer>{PYTHON}]</answer>",
        f"**Cities:**\n```json\n{json.dumps(CITIES)}\n```\n**Roads:**\n```json\n{json.dumps(ROADS)}\n```",
        f"A draft: {json.dumps(DESIGN | {'roads': []})}\nAnd mended: {json.dumps({'network': DESIGN})}",
        f"```json\n{json.dumps(DESIGN)}\n```\nRoads that are too long: []. For more, use roads.append(...).",
        f"roads = []\nroads.append(x)\nOutput:\n{json.dumps(DESIGN)}",
        f"{PYTHON}]\ndesign = dict(\n cities=cities,\n roads=roads,\n)",
        f"{json.dumps(DESIGN)}\nOne of the roads: {json.dumps(ROADS[:1])}",
    ],
    ids=range(9),
)
def test_ways_to_write_a_design(reply):
    assert gg.grade(ROW, reply).answer == DESIGN


def with_road(**changes):
    """Return the design with one more road out of C0, to a city that has none from there."""
    reached = {"C0"} | {road["to"] for road in ROADS if road["from"] == "C0"}
    city = next(city["id"] for city in CITIES if city["id"] not in reached)
    return DESIGN | {"roads": [*ROADS, ROADS[0] | {"from": "C0", "to": city} | changes]}


@pytest.mark.parametrize(
    ("design", "failed", "words"),
    [
        (with_road(to="C9"), ["joins"], "unknown id 'C9'"),
        (with_road(cost="low"), ["has_fields"], "'low' is not of type 'number'"),
        (with_road(cost=float("nan")), ["has_fields"], "'NaN' is not of type 'number'"),
        (with_road(lanes=2), ["has_fields"], "'lanes' was unexpected"),
        (DESIGN | {"notes": "none"}, ["has_lists"], "`notes` is an extra key"),
        (DESIGN | {"cities": [*CITIES, CITIES[3]]}, ["has_ids"], "C3 is there 2 times"),
    ],
)
def test_a_fault_of_shape_is_named_and_the_other_rules_are_checked(design, failed, words):
    checks = [check for check in gg.grade(ROW, tagged(design)).checks if not check.passed]
    assert [check.type for check in checks] == failed and words in checks[0].feedback


def test_without_one_list_the_rules_on_the_other_are_checked():
    checks = {check.type: check for check in gg.grade(ROW, tagged({"roads": ROADS})).checks}
    assert "`cities` is missing" in checks["has_lists"].reason and "cannot be checked" in checks["few_hops"].reason
    assert checks["total_within"].passed and checks["ratio_within"].passed


def test_feedback_names_the_offender():
    into = next(road for road in ROADS if sum(other["to"] == road["to"] for other in ROADS) == 2)
    verdict = gg.grade(ROW, tagged(DESIGN | {"roads": [road for road in ROADS if road is not into]}))
    assert f"{into['to']} has 1 incoming road and needs 2" in [check.feedback for check in verdict.checks]


@pytest.mark.parametrize(
    "code",
    [
        "roads = [open(PATH, 'w') for _ in 'ab']",
        "roads = []\nroads.append(open(PATH, 'w'))",
        "roads = []\nfill(roads, PATH)",
        f"roads = {ROADS}\nroads[0]['to'] = PATH",
    ],
)
def test_code_is_never_run(code, tmp_path):
    verdict = gg.grade(ROW, f"cities = {CITIES}\n" + code.replace("PATH", repr(str(tmp_path / "made"))))
    assert verdict.status == "unparseable" and "never run" in verdict.checks[0].reason and not list(tmp_path.iterdir())


def test_every_alternative_must_be_right():
    assert gg.grade(ROW, f"{json.dumps(DESIGN | {'roads': []})} or {ROW['answer']}").status == "wrong"


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["C0", "L1", "Q2", "CNOT", "8-9", "\ud800"]),
    lambda parts: st.lists(parts, max_size=3) | st.dictionaries(st.sampled_from(["id", "8-9", "to"]), parts),
    max_leaves=4,
)


@settings(max_examples=400)
@given(st.sampled_from(ROWS), st.randoms(use_true_random=True), st.lists(VALUES, min_size=1, max_size=3))
def test_any_damage_gets_a_verdict_that_agrees_with_the_published_schema(row, rng, values):
    design = json.loads(row["answer"])
    for value in values:
        listed = design[rng.choice(list(design))]
        at = rng.randrange(len(listed))
        listed[at] = (
            listed[at] | {rng.choice(list(listed[at])): value}
            if isinstance(listed[at], dict) and listed[at] and rng.random() < 0.9
            else value
        )
    verdict = gg.grade(row, tagged(design))
    json.dumps(verdict.to_dict(), allow_nan=False, ensure_ascii=False).encode()
    schema = jsonschema.Draft202012Validator(json.loads((ROOT / f"schemas/design_{row['task']}.json").read_text()))
    assert schema.is_valid(verdict.answer) == all(c.passed for c in verdict.checks if c.type == "has_fields")


@given(st.integers(2, 7), st.floats(0.3, 1), st.integers(0, 999))
def test_routes_against_networkx(n, p, seed):
    graph = nx.gnp_random_graph(n, p, seed, directed=True)
    design = {"n": [{"id": node} for node in graph], "e": [{"from": u, "to": v} for u, v in graph.edges]}
    paths = [nx.edge_connectivity(graph, u, v) for u, v in itertools.permutations(graph, 2)]
    assert (not check("strongly_connected", design, nodes="n", links="e")) == (min(paths) >= 1)
    assert (not check("survives_any_removal", design, nodes="n", links="e")) == (min(paths) >= 2)
    failure = check("disjoint_routes", design, nodes="n", links="e", at_least=3)
    assert (failure.violations if failure else 0) == sum(count < 3 for count in paths)


GATES = {"H": np.array([[1, 1], [1, -1]]) / 2**0.5, "X": np.array([[0, 1], [1, 0]]), "Z": np.diag([1, -1])}
GATES |= {"CNOT": np.eye(4)[[0, 1, 3, 2]], "SWAP": np.eye(4)[[0, 2, 1, 3]]}


@settings(max_examples=300)
@given(st.lists(st.tuples(st.sampled_from(list(GATES)), st.permutations(range(3))), max_size=12))
def test_the_final_state_against_a_state_vector(gates):
    state, circuit = np.eye(8)[0].reshape(2, 2, 2), []
    for time, (name, order) in enumerate(gates):
        moved = state.transpose(order)
        state = (GATES[name] @ moved.reshape(len(GATES[name]), -1)).reshape(2, 2, 2).transpose(np.argsort(order))
        circuit.append({"gate": name, "qubits": [f"Q{q}" for q in order[: len(GATES[name]) // 2]], "time": time})
    failure = check("ends_measured_or_zero", {"circuit": circuit[::-1]})
    for qubit in range(3):
        assert (f"Q{qubit}" in (failure.reason if failure else "")) != np.allclose(state.take(1, qubit), 0)


def test_faults_in_a_map_are_named_in_the_order_of_the_reply():
    fields = {"delays": "map to numbers"}
    for keys in itertools.permutations("abcd"):
        failure = check("has_fields", {"edges": [{"delays": {key: key for key in keys}}]}, of="edges", fields=fields)
        assert f"'{keys[0]}' is not" in failure.reason.split(";")[0]
