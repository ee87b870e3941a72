"""The designer of quantum circuits."""

from collections import Counter
from collections.abc import Sequence, Set
from itertools import pairwise, permutations, product
from typing import TypedDict

from graphgauge.core.rng import Rng

from .designer import Designed, designer

#: A control and its target.
_Cnot = tuple[int, int]

# Each of these undoes itself.
_ONE_QUBIT_GATES = ("H", "X", "Z")
# So many layers are drawn at most, in search of one with no idle qubit.
_TRIES_A_LAYER = 30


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
    """The numbers of qubits, of their groups, of time steps, of SWAP gates and of qubits that are measured."""

    qubits: int
    groups: int
    depth: int
    swaps: int
    measurements: int


@designer("quantum_in_full_layers")
def quantum_in_full_layers(rng: Rng, values: _LayeredValues) -> Designed:
    """Construct a circuit in which every qubit is busy in every layer, nearly always with a CNOT.

    Its CNOT gates are demanded, so to meet its depth is to colour the edges of a nearly regular graph with no colour
    to spare. A few qubits begin with a SWAP. A few end with H and a measurement, and as many with two H that cancel.

    The qubits form hidden groups of odd sizes, so every layer needs a CNOT out of each group, and there are only just
    enough. Whoever puts two of a group's in one layer finds out at the very end.
    """
    qubits = rng.shuffled(range(values["qubits"]))
    groups = _odd_groups(qubits, values["groups"])
    swapped = qubits[: 2 * values["swaps"]]
    ending = qubits[::-1][: 2 * values["measurements"]]
    layers: list[list[tuple[str, Sequence[int]]]] = [[] for _ in range(values["depth"])]
    layers[0] += [("SWAP", pair) for pair in zip(swapped[::2], swapped[1::2], strict=True)]
    layers[-2] += [("H", (qubit,)) for qubit in ending]
    layers[-1] += [("H", (qubit,)) for qubit in ending[::2]]
    layers[-1] += [("Measure", (qubit,)) for qubit in ending[1::2]]
    cnots: list[_Cnot] = []
    for layer in layers:
        busy = {qubit for _, acted_on in layer for qubit in acted_on}
        idle = [[qubit for qubit in group if qubit not in busy] for group in groups]
        pairs = _draw_full_layer(rng, idle, set(cnots))
        layer += [("CNOT", pair) for pair in pairs]
        cnots += pairs

    gates = [
        _Gate(gate=name, qubits=[f"Q{qubit}" for qubit in acted_on], time=time)
        for time, layer in enumerate(layers, 1)
        for name, acted_on in layer
    ]
    gates_on = Counter(qubit for gate in gates if gate["gate"] != "Measure" for qubit in gate["qubits"])
    return Designed(
        design={"circuit": gates},
        further_values={
            "last_qubit": f"Q{len(qubits) - 1}",
            "cnots": [[f"Q{control}", f"Q{target}"] for control, target in sorted(cnots)],
            "gates_a_qubit": min(gates_on[f"Q{qubit}"] for qubit in qubits),
            "hadamards": sum(gate["gate"] == "H" for gate in gates),
        },
    )


def _odd_groups(qubits: Sequence[int], count: int) -> list[Sequence[int]]:
    """Cut the qubits into so many groups of about one size. Each size is odd, except perhaps the last."""
    pairs = (len(qubits) - count) // 2
    starts = [at + 2 * (pairs * at // count) for at in range(count)]
    return [qubits[start:end] for start, end in pairwise([*starts, len(qubits)])]


def _draw_full_layer(rng: Rng, groups: Sequence[Sequence[int]], earlier: Set[_Cnot]) -> list[_Cnot]:
    """Pair off the qubits of each group, and then those that are left over. Keep the fullest of several tries."""
    fullest: list[_Cnot] = []
    for _ in range(_TRIES_A_LAYER):
        layer = [pair for group in groups for pair in _draw_cnots(rng, group, earlier)]
        left_over = [qubit for group in groups for qubit in group if not any(qubit in pair for pair in layer)]
        layer += _draw_cnots(rng, left_over, earlier)
        if len(layer) == sum(map(len, groups)) // 2 and len(left_over) <= len(groups):
            return layer
        fullest = max(fullest, layer, key=len)
    return fullest


def _draw_cnots(rng: Rng, qubits: Sequence[int], earlier: Set[_Cnot]) -> list[_Cnot]:
    """Draw CNOT gates that are new, share no qubit and join no adjacent ones, until no further one fits."""
    layer = []
    busy: set[int] = set()
    for control, target in rng.shuffled(product(qubits, repeat=2)):
        if abs(control - target) > 1 and not busy & {control, target} and (control, target) not in earlier:
            layer.append((control, target))
            busy |= {control, target}
    return layer
