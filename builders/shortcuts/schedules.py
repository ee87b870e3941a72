"""Shortcuts to the designs that have a timetable: each thing gets the first free time, and none is moved again."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle

from graphgauge.catalog.design_shapes import Entry
from graphgauge.core.answers import Answer
from graphgauge.core.shortcuts import Given, shortcut

from .designs import ids_between, nearly_empty_design, plain_entry, rules_of

_MINUTES_IN_AN_HOUR = 60


@shortcut("gates_in_order")
def gates_in_order(given: Given) -> Answer:
    """Write the demanded gates down in their order, each in the first layer that has room, and then measure."""
    known = rules_of(given, "known_qubits")
    if not known:
        return None
    qubits = ids_between(known[0]["first"], known[0]["last"])
    counts = {rule.get("label"): rule for rule in rules_of(given, "entry_count")}
    least = Counter({label: rule.get("at_least", 0) for label, rule in counts.items()})
    cnots = [pair for rule in rules_of(given, "has_cnots") for pair in rule["pairs"]]
    controls_first = sorted(qubits, key=lambda qubit: any(target == qubit for _, target in cnots))
    measured = controls_first[len(qubits) - counts.get("Measure", {}).get("at_most", len(qubits)) :]

    circuit: list[Entry] = []
    for at in range(least["SWAP"]):
        _place(circuit, "SWAP", measured[2 * at : 2 * at + 2])
    for qubit, _ in zip(cycle(measured[::-1]), range(least["H"])):
        _place(circuit, "H", [qubit])
    far_apart = cycle(zip(measured, measured[2:], strict=False))
    for pair in cnots or [list(pair) for pair, _ in zip(far_apart, range(least["CNOT"]), strict=False)]:
        _place(circuit, "CNOT", pair)
    for rule in rules_of(given, "busy_qubits"):
        for qubit in qubits:
            for _ in range(rule["at_least"] - len(_times_of(circuit, [qubit]))):
                _place(circuit, "Z", [qubit])
    for qubit in measured:
        circuit.append({"gate": "Measure", "qubits": [qubit], "time": max(_times_of(circuit, [qubit]), default=0) + 1})
    return {"circuit": circuit}


def _times_of(circuit: Sequence[Entry], qubits: Sequence[str]) -> set[int]:
    """Return the layers in which any of these qubits has a gate."""
    return {gate["time"] for gate in circuit if any(qubit in gate["qubits"] for qubit in qubits)}


def _place(circuit: list[Entry], gate: str, qubits: Sequence[str]) -> None:
    """Add a gate in the first layer in which its qubits are free."""
    busy = _times_of(circuit, qubits)
    time = min(set(range(1, len(busy) + 2)) - busy)
    circuit.append({"gate": gate, "qubits": list(qubits), "time": time})


@shortcut("stops_by_opening_hour")
def stops_by_opening_hour(given: Given) -> Answer:
    """Take the stops as they open, and send to each the first vehicle that is large enough and may drive there."""
    depots = rules_of(given, "trips_follow_on")
    demands = rules_of(given, "incoming_suffices")
    if not (depots and demands):
        return None
    design = nearly_empty_design(given)
    hours = {location["id"]: location["time_window"] for location in design["locations"]}
    opens = {name: _MINUTES_IN_AN_HOUR * start for name, (start, _) in hours.items()}
    offers = [rule["options"] for rule in rules_of(given, "allowed_links")]
    depot = depots[0]["depot"]
    last_trips: dict[str, Entry] = {each["id"]: {"to": depot, "arrive": opens[depot]} for each in design["vehicles"]}
    for stop, load in sorted(demands[0]["amounts"].items(), key=lambda demand: opens[demand[0]]):
        for vehicle in design["vehicles"]:
            last = last_trips[vehicle["id"]]
            edge = plain_entry(given, "edges") | {"from": last["to"], "to": stop, "max_weight": load}
            depart = last["arrive"] + depots[0]["loading"]
            arrive = max(depart + edge["base_time"], opens[stop])
            is_offered = all(stop in options.get(last["to"], ()) for options in offers)
            if is_offered and load <= vehicle["capacity"] and arrive < _MINUTES_IN_AN_HOUR * hours[stop][1]:
                trip = {"from": last["to"], "to": stop, "vehicle": vehicle["id"], "load": load}
                last_trips[vehicle["id"]] = trip | {"depart": depart, "arrive": arrive}
                design["schedule"].append(last_trips[vehicle["id"]])
                design["edges"].append(edge | {"hourly_adjust": {"0-24": arrive - depart - edge["base_time"]}})
                break
    return design
