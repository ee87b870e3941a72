"""Shortcuts to the designs that have a timetable: each thing gets the first free time, and none is moved again."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice

from graphgauge.catalog.design_shapes import Entry
from graphgauge.core.answers import Answer
from graphgauge.core.shortcuts import Given, shortcut

from .designs import ids_between, nearly_empty_design, offered_links, plain_entry, rules_of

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
    _pad(given, circuit, qubits)
    for qubit in measured:
        circuit.append({"gate": "Measure", "qubits": [qubit], "time": max(_times_of(circuit, [qubit]), default=0) + 1})
    return {"circuit": circuit}


@shortcut("gates_that_cancel")
def gates_that_cancel(given: Given) -> Answer:
    """Begin with the SWAP gates, end with H gates in pairs that cancel, and give each CNOT the first free layer."""
    return _unmeasured_circuit(given, tightest_first=False)


@shortcut("tightest_gates_first")
def tightest_gates_first(given: Given) -> Answer:
    """Do as `gates_that_cancel` does, but always place the CNOT that has the fewest free layers left."""
    return _unmeasured_circuit(given, tightest_first=True)


def _unmeasured_circuit(given: Given, tightest_first: bool) -> Answer:
    """Put the SWAP and H gates on the qubits with the fewest CNOT gates, fit those in, and pad with Z gates."""
    demanded = rules_of(given, "has_cnots")
    depths = rules_of(given, "distinct_values", field="time")
    if not (demanded and depths):
        return None
    depth = depths[0]["at_most"]
    cnots = list(demanded[0]["pairs"])
    least = Counter({rule.get("label"): rule.get("at_least", 0) for rule in rules_of(given, "entry_count")})
    cnots_on = Counter(qubit for pair in cnots for qubit in pair)
    idlest = cycle(sorted(cnots_on, key=cnots_on.__getitem__))

    circuit: list[Entry] = []
    for qubit in islice(idlest, math.ceil(least["H"] / 2)):
        circuit += [{"gate": "H", "qubits": [qubit], "time": time} for time in (depth - 1, depth)]
    for _ in range(least["SWAP"]):
        _place(circuit, "SWAP", [next(idlest), next(idlest)])
    busy = {qubit: _times_of(circuit, [qubit]) for qubit in cnots_on}
    while cnots:
        pair = max(cnots, key=lambda pair: len(busy[pair[0]] | busy[pair[1]])) if tightest_first else cnots[0]
        cnots.remove(pair)
        _place(circuit, "CNOT", pair)
        for qubit in pair:
            busy[qubit].add(circuit[-1]["time"])
    _pad(given, circuit, list(cnots_on))
    return {"circuit": circuit}


def _pad(given: Given, circuit: list[Entry], qubits: Sequence[str]) -> None:
    """Add Z gates until each qubit has as many gates as are demanded."""
    for rule in rules_of(given, "busy_qubits"):
        for qubit in qubits:
            for _ in range(rule["at_least"] - len(_times_of(circuit, [qubit]))):
                _place(circuit, "Z", [qubit])


def _times_of(circuit: Sequence[Entry], qubits: Sequence[str]) -> set[int]:
    """Return the layers in which any of these qubits has a gate."""
    wanted = set(qubits)
    return {gate["time"] for gate in circuit if not wanted.isdisjoint(gate["qubits"])}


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


@shortcut("first_open_road")
def first_open_road(given: Given) -> Answer:
    """Let the vehicles take turns, each on the first road to a stop that is still open and still needs goods."""
    return _drive_in_turns(given, soonest_first=False)


@shortcut("soonest_open_road")
def soonest_open_road(given: Given) -> Answer:
    """Do as `first_open_road` does, but prefer the stop that closes soonest."""
    return _drive_in_turns(given, soonest_first=True)


def _drive_in_turns(given: Given, soonest_first: bool) -> Answer:
    """Send each vehicle on by one road in each round, as early and as fast as it may go."""
    depots = rules_of(given, "trips_follow_on")
    demands = rules_of(given, "incoming_suffices")
    offers = rules_of(given, "allowed_links")
    if not (depots and demands and offers):
        return None
    design = nearly_empty_design(given)
    opens = {each["id"]: _MINUTES_IN_AN_HOUR * each["time_window"][0] for each in design["locations"]}
    closes = {each["id"]: _MINUTES_IN_AN_HOUR * each["time_window"][1] for each in design["locations"]}
    road = plain_entry(given, "edges") | {"max_weight": max(each["capacity"] for each in design["vehicles"])}
    roads = offered_links(offers[0])
    if soonest_first:
        roads.sort(key=lambda link: closes[link[1]])
    design["edges"] = [road | {"from": u, "to": v} for u, v in roads]
    unmet: Counter[str] = Counter(demands[0]["amounts"])
    depot = depots[0]["depot"]
    last_trips: dict[str, Entry] = {each["id"]: {"to": depot, "arrive": opens[depot]} for each in design["vehicles"]}
    for vehicle in design["vehicles"] * len(opens):
        last = last_trips[vehicle["id"]]
        for stop in (v for u, v in roads if u == last["to"] and unmet[v] > 0):
            depart = max(last["arrive"] + depots[0]["loading"], opens[stop] - road["base_time"])
            arrive = depart + road["base_time"]
            if depart < closes[last["to"]] and arrive < closes[stop]:
                load = min(vehicle["capacity"], unmet[stop])
                unmet[stop] -= load
                trip = {"from": last["to"], "to": stop, "vehicle": vehicle["id"], "load": load}
                last_trips[vehicle["id"]] = trip | {"depart": depart, "arrive": arrive}
                design["schedule"].append(last_trips[vehicle["id"]])
                break
    return design
