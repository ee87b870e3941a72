"""Designs with long lists, odd values, dense roads and long circuits."""

import json
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

import networkx as nx

import graphgauge as gg

from .cases import FULL_SIZE, Case, Row, covering, tagged
from .graphs import ODD_VALUES

#: Numbers of entries: some that fit the limit on a design, and then as many as a reply holds.
LENGTHS = (1_000, 2_400, 3_900, 9_500, 19_000, FULL_SIZE)


@cache
def design_rows() -> list[Row]:
    """The paper's instance of each problem, and a hard varied one."""
    varied = gg.generate("graphsavvy", split="test_varied", difficulty="hard", limit=20)
    rows = [*gg.generate("graphsavvy", split="test"), *{row["task"]: row for row in varied}.values()]
    return [chosen for row in rows for chosen in covering([row])]


def rows_of(task: str) -> list[Row]:
    return [row for row in design_rows() if row["task"] == task]


def fitting(length: int, sample: Any) -> int:
    """Cut a number of entries like this one down to what a reply holds beside the other lists."""
    return min(length, (FULL_SIZE - 30_000) // (len(json.dumps(sample, separators=(",", ":"))) + 8))


def long_lists(rng: Random) -> Iterator[Case]:
    for row in design_rows():
        design = json.loads(row["answer"])
        for name, listed in design.items():
            first = listed[0] if listed else {}
            makers = {
                "copies": lambda at, first=first: first,
                "empty entries": lambda at: {},
                "numbers": lambda at: at,
                "strange keys": lambda at: {f"k{at}": 0},
                "new ids": lambda at, first=first: first | {key: f"N{at}" for key in ("id", "to") if key in first},
            }
            for kind, make in makers.items():
                length = fitting(rng.choice(LENGTHS), make(0))
                yield Case(f"{length} {kind} in {name}", row, tagged(design | {name: list(map(make, range(length)))}))


def long_fields(rng: Random) -> Iterator[Case]:
    for length in (2_000, 9_000, 18_000, 120_000):
        for row in design_rows():
            design = json.loads(row["answer"])
            name = rng.choice([name for name in design if design[name]])
            entry = design[name][0]
            value = rng.choice([list(range(length)), {f"k{at}": "x" for at in range(length)}])
            entry[rng.choice(list(entry))] = value
            yield Case(f"a field of {length} values in {name}", row, tagged(design))
    row = rows_of("delivery")[-1]
    for hours, trips in ((9_000, 1_300), (80_000, 10_000)):
        design = json.loads(row["answer"])
        adjustments = {f"{at % 24}-{at}": 1 for at in range(hours)}
        design["edges"] = [design["edges"][0] | {"from": "L0", "to": "L1", "hourly_adjust": adjustments}]
        design["schedule"] = [design["schedule"][0] | {"from": "L0", "to": "L1"}] * trips
        yield Case(f"{trips} trips along an edge of {hours} adjustments", row, tagged(design))


def odd_values(rng: Random) -> Iterator[Case]:
    values = [
        *ODD_VALUES,
        1e15,
        -1e15,
        1e-300,
        [],
        [[]],
        [None, 1],
        [1e15, 5e-324],
        {1: 2},
        {None: 1, "a": 2},
        {1.5: {}},
    ]
    for number in range(400):
        row = rng.choice(design_rows())
        design = json.loads(row["answer"])
        listed = rng.choice([listed for listed in design.values() if listed])
        field = rng.choice([*listed[0], *listed[0], 7, None])
        value = rng.choice(values)
        for entry in rng.choice([listed, listed[:1]]):
            entry[field] = value
        yield Case(f"design {number}, with {field}: {value!s:.20}", row, tagged(rng.choice([design, repr(design)])))


def road_networks(rng: Random) -> Iterator[Case]:
    for size in (30, 60, 140, 250, 500):
        shapes = {
            "no roads": nx.empty_graph(size, nx.DiGraph),
            "a one-way ring": nx.cycle_graph(size, nx.DiGraph),
            "a two-way ring": nx.cycle_graph(size).to_directed(),
            "a two-way path": nx.path_graph(size).to_directed(),
            "a star": nx.star_graph(size - 1).to_directed(),
            "a barbell": nx.barbell_graph(30, max(size - 60, 0)).to_directed(),
            "a complete network": nx.complete_graph(min(size, 190), nx.DiGraph),
            "a random network": nx.gnm_random_graph(size, 7 * size, rng.randrange(10**9), directed=True),
        }
        for name, network in shapes.items():
            distances = rng.choice([[100], [0.1, 1 / 3, 299.9], [1e-300, 1e15]])
            roads = [
                {"from": f"C{u}", "to": f"C{v}", "distance": rng.choice(distances), "cost": 1} for u, v in network.edges
            ]
            cities = [{"id": f"C{city}", "population": 1} for city in network]
            design = {"cities": cities, "roads": roads[:28_000]}
            yield Case(f"{name} of {size}", rng.choice(rows_of("transportation")), tagged(design))


def circuits(rng: Random) -> Iterator[Case]:
    sizes = {"H": 1, "X": 1, "Z": 1, "CNOT": 2, "SWAP": 2, "Measure": 1}
    for gates in (100, 3_300, 38_000):
        for qubits in (2, 10, 1_000, 50_000):
            for names in (list(sizes), ["H", "CNOT"], ["SWAP"]):
                layers = rng.choice([1, 30, gates])
                circuit = []
                for name in rng.choices(names, k=gates):
                    acted_on = [f"Q{qubit}" for qubit in rng.sample(range(qubits), sizes[name])]
                    circuit.append({"gate": name, "qubits": acted_on, "time": rng.randrange(layers)})
                reply = tagged({"circuit": circuit[: fitting(gates, circuit[0])]})
                yield Case(f"{gates} of {'/'.join(names)} on {qubits}", rng.choice(rows_of("quantum")), reply)
    for qubits, name in ((19_000, "Q"), (9_000, "1" * 190 + "Q"), (200_000, "Q")):
        wide = {"gate": "CNOT", "qubits": [f"{name}{qubit}" for qubit in range(qubits)], "time": 1}
        yield Case(f"one gate on {qubits} qubits", rows_of("quantum")[-1], tagged({"circuit": [wide]}))


def right_alternatives(rng: Random) -> Iterator[Case]:
    """Large designs that are right, so that each alternative of a reply is checked."""
    social = rows_of("social")[0]
    design = json.loads(social["answer"])
    design["edges"] += rng.choices(design["edges"], k=6_500)
    yield Case("six designs with repeated edges", social, tagged(" or ".join([json.dumps(design)] * 6)))

    delivery = rows_of("delivery")[0]
    design = json.loads(delivery["answer"])
    design["locations"] = [location | {"capacity": 10**12} for location in design["locations"]]
    hours = [f"{start}-{end}" for end in range(25) for start in range(end)]
    edge = design["edges"][0]
    design["edges"] = [edge | {"hourly_adjust": dict.fromkeys(rng.sample(hours, 2), 0)} for _ in range(2_400)]
    yield Case("five designs with varied hours", delivery, tagged(" or ".join([json.dumps(design)] * 5)))


FAMILIES = {
    family.__name__: family
    for family in (long_lists, long_fields, odd_values, road_networks, circuits, right_alternatives)
}
