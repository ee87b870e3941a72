"""Rules on a quantum `circuit`: a list of a `gate`, its `qubits` and its `time`. Time gives the order."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from graphgauge.catalog.design_shapes import Design, Entry
from graphgauge.core.requirements import Undefined

from .rules import entries, id_range, is_name, is_number, numbered, rule

Said = Iterator[str]

_QUBITS = {"H": 1, "X": 1, "Z": 1, "Measure": 1, "CNOT": 2, "SWAP": 2}


def _is_names(value: Any) -> bool:
    return isinstance(value, list) and all(map(is_name, value))


def _gates(design: Design) -> list[Entry]:
    listed = entries(design, "circuit", {"gate": is_name, "qubits": _is_names, "time": is_number})
    return sorted(listed, key=lambda gate: gate["time"])


def _wires(design: Design) -> dict[Any, list[Entry]]:
    wires = defaultdict(list)
    for gate in _gates(design):
        for qubit in dict.fromkeys(gate["qubits"]):
            wires[qubit].append(gate)
    return wires


def _called(gate: Entry) -> str:
    return f"the {gate['gate']} on {' and '.join(map(str, gate['qubits'][:5])) or 'nothing'} at time {gate['time']}"


def _has_its_qubits(gate: Entry) -> bool:
    return len(gate["qubits"]) == len(set(gate["qubits"])) == _QUBITS.get(gate["gate"], len(gate["qubits"]))


@rule("known_qubits")
def known_qubits(design: Design, first: str, last: str) -> Said:
    known = id_range(first, last)
    for at, gate in numbered(design, "circuit", {"qubits": _is_names}):
        yield from (f"entry {at + 1} has the unknown qubit {q!r}" for q in gate["qubits"] if q not in known)


@rule("gate_sizes")
def gate_sizes(design: Design) -> Said:
    for gate in _gates(design):
        if not _has_its_qubits(gate):
            yield f"{_called(gate)} needs {'two different qubits' if _QUBITS.get(gate['gate']) == 2 else 'one qubit'}"


@rule("one_gate_at_a_time")
def one_gate_at_a_time(design: Design) -> Said:
    for qubit, wire in _wires(design).items():
        times = Counter(gate["time"] for gate in wire)
        yield from (f"{qubit} has {count} gates at time {time}" for time, count in times.items() if count > 1)


@rule("distant_cnots")
def distant_cnots(design: Design) -> Said:
    for gate in _gates(design):
        ends = (str(qubit)[-10:] for qubit in gate["qubits"])
        numbers = [int(found[0]) for end in ends if (found := re.search(r"[0-9]{1,9}$", end))]
        if gate["gate"] == "CNOT" and len(numbers) == 2 and abs(numbers[0] - numbers[1]) == 1:
            yield f"{_called(gate)} joins adjacent qubits"


@rule("matched_swaps")
def matched_swaps(design: Design) -> Said:
    # Equal sequences of gates get equal numbers.
    numbers: dict[tuple[int, str], int] = {}
    history: Counter[Any] = Counter()
    for _, together in groupby(_gates(design), lambda gate: gate["time"]):
        layer = sorted(together, key=lambda gate: str(gate["gate"]))
        for gate in layer:
            if gate["gate"] == "SWAP" and len({history[qubit] for qubit in gate["qubits"]}) > 1:
                yield f"{_called(gate)} follows different sequences of gates on the two"
        for gate in layer:
            for qubit in gate["qubits"]:
                history[qubit] = numbers.setdefault((history[qubit], gate["gate"]), len(numbers) + 1)


@rule("measured_once")
def measured_once(design: Design) -> Said:
    for qubit, wire in _wires(design).items():
        if (count := sum(gate["gate"] == "Measure" for gate in wire)) > 1:
            yield f"{qubit} is measured {count} times"


@rule("measured_last")
def measured_last(design: Design) -> Said:
    for qubit, wire in _wires(design).items():
        measured = next((gate["time"] for gate in wire if gate["gate"] == "Measure"), wire[-1]["time"])
        if later := [gate for gate in wire if gate["time"] > measured]:
            yield f"{qubit} is measured at time {measured}, before {_called(later[0])}"


@rule("few_repeats")
def few_repeats(design: Design, at_most: int) -> Said:
    for qubit, wire in _wires(design).items():
        for name, run in groupby(gate["gate"] for gate in wire):
            if name in ("H", "X", "Z") and (count := len(list(run))) > at_most:
                yield f"{qubit} has {count} {name} gates in a row and may have at most {at_most}"


@rule("busy_qubits")
def busy_qubits(design: Design, first: str, last: str, at_least: int) -> Said:
    wires = _wires(design)
    for qubit in id_range(first, last):
        if (count := sum(gate["gate"] != "Measure" for gate in wires.get(qubit, ()))) < at_least:
            yield f"{qubit} is in {count} gates other than Measure and needs {at_least}"


@rule("ends_measured_or_zero")
def ends_measured_or_zero(design: Design) -> Said:
    """Each qubit's Z is carried back through the gates. It ends in 0 exactly if that gives plus a product of Zs.

    Bit i of each mask belongs to the i-th qubit that is not measured.
    """
    wires = _wires(design)
    unmeasured = [qubit for qubit, wire in wires.items() if all(gate["gate"] != "Measure" for gate in wire)]
    x: Counter[Any] = Counter()
    z = Counter({qubit: 1 << at for at, qubit in enumerate(unmeasured)})
    minus = random = 0
    for gate in reversed(_gates(design)) if unmeasured else ():
        if gate["gate"] not in _QUBITS or not _has_its_qubits(gate):
            raise Undefined(f"{_called(gate)} is no gate that can be simulated")
        a, b = gate["qubits"][0], gate["qubits"][-1]
        match gate["gate"]:
            case "H":
                minus, x[a], z[a] = minus ^ (x[a] & z[a]), z[a], x[a]
            case "X" | "Z":
                minus ^= z[a] if gate["gate"] == "X" else x[a]
            case "CNOT":
                minus, x[b], z[a] = minus ^ (x[a] & z[b] & ~(x[b] ^ z[a])), x[b] ^ x[a], z[a] ^ z[b]
            case "SWAP":
                x[a], x[b], z[a], z[b] = x[b], x[a], z[b], z[a]
            case _:
                random |= x[a]
    for mask in x.values():
        random |= mask
    for at, qubit in enumerate(unmeasured):
        if (random | minus) >> at & 1:
            yield f"{qubit} is not measured, and does not end in the state 0"
