"""The designer of quantum circuits."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations, product
from typing import TypedDict

from graphgauge.core.rng import Rng

from .designer import Designed, designer

# Each of these undoes itself.
_ONE_QUBIT_GATES = ("H", "X", "Z")
# Of so many layers that are drawn, the fullest is kept.
_TRIES_A_LAYER = 3


class _Values(TypedDict):
    """The numbers of things in the circuit. `gates_a_qubit` is the fewest gates that each qubit has."""

    qubits: int
    unmeasured: int
    swaps: int
    cnots: int
    gates_a_qubit: int


class _Gate(TypedDict):
    gate: str
    qubits: list[str]
    time: int


class _Circuit:
    """A circuit under construction."""

    def __init__(self, qubit_count: int) -> None:
        self.gates: list[_Gate] = []
        #: The gates on each qubit, in order.
        self.wires: list[list[_Gate]] = [[] for _ in range(qubit_count)]

    def add(self, name: str, *qubits: int) -> None:
        """Add a gate on these qubits, at the first time after all their gates so far."""
        last_times = [self.wires[qubit][-1]["time"] for qubit in qubits if self.wires[qubit]]
        gate = _Gate(gate=name, qubits=[f"Q{qubit}" for qubit in qubits], time=max(last_times, default=0) + 1)
        self.gates.append(gate)
        for qubit in qubits:
            self.wires[qubit].append(gate)

    def draw_next_gate(self, rng: Rng, qubit: int) -> str:
        """Draw the name of a one-qubit gate that differs from the qubit's last gate."""
        wire = self.wires[qubit]
        last = wire[-1]["gate"] if wire else None
        return rng.choice([name for name in _ONE_QUBIT_GATES if name != last])


@designer("quantum")
def quantum(rng: Rng, values: _Values) -> Designed:
    """Construct a circuit of swaps, then CNOTs, then one-qubit gates, and then measurements.

    Swaps come first, while the two qubits have the same history. An unmeasured qubit gets only gates that cancel.
    """
    qubits = rng.shuffled(range(values["qubits"]))
    unmeasured = qubits[: values["unmeasured"]]
    measured = qubits[values["unmeasured"] :]
    circuit = _Circuit(len(qubits))

    disjoint_pairs = list(zip(measured[::2], measured[1::2], strict=False))
    for one, other in disjoint_pairs[: values["swaps"]]:
        name = circuit.draw_next_gate(rng, one)
        circuit.add(name, one)
        circuit.add(name, other)
        circuit.add("SWAP", one, other)
    not_adjacent = [(control, target) for control, target in permutations(measured, 2) if abs(control - target) > 1]
    for _ in range(values["cnots"]):
        circuit.add("CNOT", *rng.choice(not_adjacent))
    for qubit in qubits:
        while len(circuit.wires[qubit]) < values["gates_a_qubit"]:
            name = circuit.draw_next_gate(rng, qubit)
            circuit.add(name, qubit)
            if qubit in unmeasured:
                circuit.add(name, qubit)
    for qubit in measured:
        circuit.add("Measure", qubit)

    counts = Counter(gate["gate"] for gate in circuit.gates)
    depth = max(gate["time"] for gate in circuit.gates)
    return Designed(
        design={"circuit": sorted(circuit.gates, key=lambda gate: gate["time"])},
        further_values={
            "last_qubit": f"Q{len(qubits) - 1}",
            "depth": depth + rng.integer(0, 1),
            "swaps": counts["SWAP"],
            "hadamards": counts["H"],
            "measurements": len(measured),
        },
    )


class _LayeredValues(TypedDict):
    """The numbers of qubits, of those that are not measured, of SWAP gates and of layers of CNOT gates."""

    qubits: int
    unmeasured: int
    swaps: int
    cnot_layers: int


@designer("quantum_in_full_layers")
def quantum_in_full_layers(rng: Rng, values: _LayeredValues) -> Designed:
    """Construct a circuit with hardly an idle qubit: a layer of SWAP and H, layers of CNOT, and one of measurements.

    Its CNOT gates are demanded, so to meet its depth is to sort them into as few layers. An unmeasured qubit starts
    with a Z and is only ever a control, so it stays in the state 0.
    """
    qubits = rng.shuffled(range(values["qubits"]))
    unmeasured = qubits[: values["unmeasured"]]
    measured = qubits[values["unmeasured"] :]
    swapped = measured[: 2 * values["swaps"]]
    layers: list[list[tuple[str, Sequence[int]]]] = [
        [("SWAP", pair) for pair in zip(swapped[::2], swapped[1::2], strict=True)]
    ]
    layers[0] += [("H", (qubit,)) for qubit in measured if qubit not in swapped]
    layers[0] += [("Z", (qubit,)) for qubit in unmeasured]
    cnots: list[tuple[int, int]] = []
    for _ in range(values["cnot_layers"]):
        pairs = max((_draw_cnots(rng, qubits, measured, cnots) for _ in range(_TRIES_A_LAYER)), key=len)
        layers.append([("CNOT", pair) for pair in pairs])
        cnots += pairs
    layers.append([("Measure", (qubit,)) for qubit in measured])

    gates = [
        _Gate(gate=name, qubits=[f"Q{qubit}" for qubit in acted_on], time=time)
        for time, layer in enumerate(layers, 1)
        for name, acted_on in layer
    ]
    cnots_on = Counter(qubit for pair in cnots for qubit in pair)
    return Designed(
        design={"circuit": gates},
        further_values={
            "last_qubit": f"Q{len(qubits) - 1}",
            "depth": len(layers),
            "cnots": [[f"Q{control}", f"Q{target}"] for control, target in sorted(cnots)],
            "gates_a_qubit": 1 + min(cnots_on[qubit] for qubit in qubits),
            "hadamards": len(measured) - len(swapped),
            "measurements": len(measured),
        },
    )


def _draw_cnots(
    rng: Rng, controls: Sequence[int], targets: Sequence[int], earlier: Sequence[tuple[int, int]]
) -> list[tuple[int, int]]:
    """Draw one layer of CNOT gates that are new, and that join no adjacent qubits, until no further one fits."""
    layer = []
    busy: set[int] = set()
    for control, target in rng.shuffled(product(controls, targets)):
        if abs(control - target) > 1 and not busy & {control, target} and (control, target) not in earlier:
            layer.append((control, target))
            busy |= {control, target}
    return layer
