"""Witnesses of the quantum circuit."""

from collections import Counter
from collections.abc import Mapping
from itertools import permutations
from typing import Any

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.rng import Rng

from .designer import designer


@designer("quantum")
def quantum(rng: Rng, values: Mapping[str, Any]) -> tuple[Design, Mapping[str, Any]]:
    """Swaps come first, while histories match. A qubit that is not measured gets only gates that undo each other."""
    qubits = rng.shuffled(range(values["qubits"]))
    spare, measured = qubits[: values["unmeasured"]], qubits[values["unmeasured"] :]
    wires: dict[int, list[dict[str, Any]]] = {qubit: [] for qubit in qubits}
    circuit: list[dict[str, Any]] = []

    def add(gate: str, *on: int) -> None:
        time = 1 + max(wires[qubit][-1]["time"] if wires[qubit] else 0 for qubit in on)
        circuit.append({"gate": gate, "qubits": [f"Q{qubit}" for qubit in on], "time": time})
        for qubit in on:
            wires[qubit].append(circuit[-1])

    def another(qubit: int) -> str:
        return rng.choice([gate for gate in "HXZ" if not wires[qubit] or wires[qubit][-1]["gate"] != gate])

    for a, b in list(zip(measured[::2], measured[1::2], strict=False))[: values["swaps"]]:
        add(gate := another(a), a)
        add(gate, b)
        add("SWAP", a, b)
    distant = [(a, b) for a, b in permutations(measured, 2) if abs(a - b) > 1]
    for _ in range(values["cnots"]):
        add("CNOT", *rng.choice(distant))
    for qubit in qubits:
        while len(wires[qubit]) < values["gates_a_qubit"]:
            for gate in another(qubit) * (2 if qubit in spare else 1):
                add(gate, qubit)
    for qubit in measured:
        add("Measure", qubit)
    counts = Counter(gate["gate"] for gate in circuit)
    further = {
        "last_qubit": f"Q{len(qubits) - 1}",
        "depth": max(gate["time"] for gate in circuit) + rng.integer(0, 1),
        "swaps": counts["SWAP"],
        "hadamards": counts["H"],
        "measurements": len(measured),
    }
    return {"circuit": sorted(circuit, key=lambda gate: gate["time"])}, further
