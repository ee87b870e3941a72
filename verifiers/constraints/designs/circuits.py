"""Rules on a quantum `circuit`: a list of a `gate`, its `qubits` and its `time`. Time gives the order."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.json_values import Json
from graphgauge.core.requirements import Undefined

from .entries import Name, id_range, is_name, is_number, numbered_entries, usable_entries
from .rules import Violations, rule


class Gate(NamedTuple):
    """One entry of a circuit. Its `kind` is a name such as H or CNOT."""

    kind: Name
    qubits: list[Name]
    time: float


_QUBITS_NEEDED: dict[Name, int] = {"H": 1, "X": 1, "Z": 1, "Measure": 1, "CNOT": 2, "SWAP": 2}
_MOST_QUBITS_NAMED = 5


def _is_list_of_names(value: Json) -> bool:
    """Tell whether a value is a list of ids."""
    return isinstance(value, list) and all(map(is_name, value))


def _gates(design: Design) -> list[Gate]:
    """List the usable gates of the circuit, in the order of their times."""
    usable = usable_entries(design, "circuit", {"gate": is_name, "qubits": _is_list_of_names, "time": is_number})
    gates = [Gate(entry["gate"], entry["qubits"], entry["time"]) for entry in usable]
    return sorted(gates, key=attrgetter("time"))


def _gates_by_qubit(gates: list[Gate]) -> dict[Name, list[Gate]]:
    """List the gates that act on each qubit, in their order."""
    by_qubit = defaultdict(list)
    for gate in gates:
        for qubit in dict.fromkeys(gate.qubits):
            by_qubit[qubit].append(gate)
    return by_qubit


def _describe_gate(gate: Gate) -> str:
    """Name a gate for a message, as in "the CNOT on Q0 and Q2 at time 3"."""
    qubits = " and ".join(map(str, gate.qubits[:_MOST_QUBITS_NAMED])) or "nothing"
    return f"the {gate.kind} on {qubits} at time {gate.time}"


def _has_its_qubits(gate: Gate) -> bool:
    """Tell whether a gate's qubits all differ, and are as many as its kind needs. An unknown kind takes any number."""
    count = len(gate.qubits)
    return len(set(gate.qubits)) == count and _QUBITS_NEEDED.get(gate.kind, count) == count


@rule("known_qubits")
def known_qubits(design: Design, first: str, last: str) -> Violations:
    """Report each use of a qubit that is not among the ids from `first` to `last`."""
    known = id_range(first, last)
    for number, entry in numbered_entries(design, "circuit", {"qubits": _is_list_of_names}):
        for qubit in entry["qubits"]:
            if qubit not in known:
                yield f"entry {number} has the unknown qubit {qubit!r}"


@rule("gate_sizes")
def gate_sizes(design: Design) -> Violations:
    """Report each gate that has the wrong number of qubits for its kind, or has one qubit twice."""
    for gate in _gates(design):
        if not _has_its_qubits(gate):
            needed = "two different qubits" if _QUBITS_NEEDED.get(gate.kind) == 2 else "one qubit"
            yield f"{_describe_gate(gate)} needs {needed}"


@rule("one_gate_at_a_time")
def one_gate_at_a_time(design: Design) -> Violations:
    """Report each time at which a qubit is in more than one gate."""
    for qubit, gates in _gates_by_qubit(_gates(design)).items():
        for time, count in Counter(gate.time for gate in gates).items():
            if count > 1:
                yield f"{qubit} has {count} gates at time {time}"


@rule("distant_cnots")
def distant_cnots(design: Design) -> Violations:
    """Report each CNOT that joins two qubits with consecutive numbers, such as Q1 and Q2."""
    for gate in _gates(design):
        if gate.kind != "CNOT":
            continue
        numbers = [number for number in map(_number_of, gate.qubits) if number is not None]
        if len(numbers) == 2 and abs(numbers[0] - numbers[1]) == 1:
            yield f"{_describe_gate(gate)} joins adjacent qubits"


def _number_of(qubit: Name) -> int | None:
    """Return the number with which a qubit's id ends, or None if it ends with none. Only its last nine digits count."""
    # The id may be very long, so only its end is searched.
    found = re.search(r"[0-9]{1,9}$", str(qubit)[-10:])
    return int(found[0]) if found else None


@rule("matched_swaps")
def matched_swaps(design: Design) -> Violations:
    """Report each SWAP whose two qubits have not been through the same sequence of gates before it."""
    # Each sequence of gates gets a number, which is looked up by the number before its last gate and that gate's kind.
    # The empty sequence is 0.
    sequence_numbers: dict[tuple[int, Name], int] = {}
    sequence_of: defaultdict[Name, int] = defaultdict(int)
    for _, simultaneous in groupby(_gates(design), attrgetter("time")):
        layer = sorted(simultaneous, key=lambda gate: str(gate.kind))
        for gate in layer:
            if gate.kind == "SWAP" and len({sequence_of[qubit] for qubit in gate.qubits}) > 1:
                yield f"{_describe_gate(gate)} follows different sequences of gates on the two"
        for gate in layer:
            for qubit in gate.qubits:
                extended = (sequence_of[qubit], gate.kind)
                sequence_of[qubit] = sequence_numbers.setdefault(extended, len(sequence_numbers) + 1)


@rule("measured_once")
def measured_once(design: Design) -> Violations:
    """Report each qubit that is measured more than once."""
    for qubit, gates in _gates_by_qubit(_gates(design)).items():
        measurements = [gate for gate in gates if gate.kind == "Measure"]
        if len(measurements) > 1:
            yield f"{qubit} is measured {len(measurements)} times"


@rule("measured_last")
def measured_last(design: Design) -> Violations:
    """Report each qubit that is in a gate at a later time than its first measurement."""
    for qubit, gates in _gates_by_qubit(_gates(design)).items():
        measured_at = next((gate.time for gate in gates if gate.kind == "Measure"), None)
        if measured_at is None:
            continue
        if later := [gate for gate in gates if gate.time > measured_at]:
            yield f"{qubit} is measured at time {measured_at}, before {_describe_gate(later[0])}"


@rule("few_repeats")
def few_repeats(design: Design, at_most: int) -> Violations:
    """Report each run of more than `at_most` equal gates in a row on one qubit. Only H, X and Z count."""
    for qubit, gates in _gates_by_qubit(_gates(design)).items():
        for kind, run in groupby(gate.kind for gate in gates):
            count = len(list(run))
            if kind in ("H", "X", "Z") and count > at_most:
                yield f"{qubit} has {count} {kind} gates in a row and may have at most {at_most}"


@rule("busy_qubits")
def busy_qubits(design: Design, first: str, last: str, at_least: int) -> Violations:
    """Report each qubit from `first` to `last` that is in fewer than `at_least` gates other than measurements."""
    gates_of = _gates_by_qubit(_gates(design))
    for qubit in id_range(first, last):
        counted = [gate for gate in gates_of.get(qubit, ()) if gate.kind != "Measure"]
        if len(counted) < at_least:
            yield f"{qubit} is in {len(counted)} gates other than Measure and needs {at_least}"


@rule("has_cnots")
def has_cnots(design: Design, pairs: Sequence[Sequence[str]]) -> Violations:
    """Report each pair of a control and a target on which the circuit has no CNOT."""
    present = [gate.qubits for gate in _gates(design) if gate.kind == "CNOT"]
    for control, target in pairs:
        if [control, target] not in present:
            yield f"there is no CNOT from {control} to {target}"


@rule("ends_measured_or_zero")
def ends_measured_or_zero(design: Design) -> Violations:
    """Report each qubit that is never measured, and is not certain to end in the state 0."""
    gates = _gates(design)
    unmeasured = []
    for qubit, its_gates in _gates_by_qubit(gates).items():
        if all(gate.kind != "Measure" for gate in its_gates):
            unmeasured.append(qubit)
    if not unmeasured:
        return
    for qubit in _not_certainly_zero(unmeasured, gates):
        yield f"{qubit} is not measured, and does not end in the state 0"


def _not_certainly_zero(qubits: list[Name], gates: list[Gate]) -> list[Name]:
    """List those of the qubits that may not end in the state 0, if all start in it. Raise Undefined on a bad gate.

    Each qubit's operator Z is carried back through the gates, as a signed product of Xs and Zs. The qubit ends in 0
    exactly if that gives plus a product of Zs. All are carried at once: bit i of each mask belongs to `qubits[i]`.
    """
    # For each qubit of the circuit, the mask of the products that have an X on it, and of those that have a Z.
    x: defaultdict[Name, int] = defaultdict(int)
    z = defaultdict(int, {qubit: 1 << at for at, qubit in enumerate(qubits)})
    negative = 0
    random = 0
    for gate in reversed(gates):
        if gate.kind not in _QUBITS_NEEDED or not _has_its_qubits(gate):
            raise Undefined(f"{_describe_gate(gate)} is no gate that can be simulated")
        first = gate.qubits[0]
        second = gate.qubits[-1]
        match gate.kind:
            case "H":
                negative ^= x[first] & z[first]
                x[first], z[first] = z[first], x[first]
            case "X":
                negative ^= z[first]
            case "Z":
                negative ^= x[first]
            case "CNOT":
                negative ^= x[first] & z[second] & ~(x[second] ^ z[first])
                x[second] ^= x[first]
                z[first] ^= z[second]
            case "SWAP":
                x[first], x[second] = x[second], x[first]
                z[first], z[second] = z[second], z[first]
            case "Measure":
                random |= x[first]
    for mask in x.values():
        random |= mask
    not_zero = random | negative
    return [qubit for at, qubit in enumerate(qubits) if not_zero & (1 << at)]
