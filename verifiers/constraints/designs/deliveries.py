"""Rules on `locations`, `vehicles`, the `edges` between locations, and a `schedule` of trips."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from graphgauge.catalog.design_shapes import Design, Entry

from .rules import arrow, by_id, entries, exact, is_name, is_number, links_in, named, numbered, rule

Said = Iterator[str]


def _is_window(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(map(is_number, value))


def _is_adjustments(value: Any) -> bool:
    return isinstance(value, dict) and all(map(is_number, value.values()))


def _hours(text: str) -> range:
    """Empty unless it is a range of hours within one day."""
    found = re.fullmatch(r"([0-9]{1,2})-([0-9]{1,2})", text)
    return range(int(found[1]), int(found[2])) if found and int(found[2]) <= 24 else range(0)


def _delays(edge: Entry) -> dict[int, float]:
    """Give the largest adjustment of each hour that has one."""
    delays: dict[int, float] = {}
    for hours, more in edge["hourly_adjust"].items():
        for hour in _hours(hours):
            delays[hour] = max(delays.get(hour, more), more)
    return delays


def _windows(design: Design) -> dict[Any, tuple[float, float]]:
    """In minutes."""
    held = by_id(design, "locations", {"time_window": _is_window})
    return {name: (60 * entry["time_window"][0], 60 * entry["time_window"][1]) for name, entry in held.items()}


def _timed_edges(design: Design) -> list[Entry]:
    return links_in(design, "edges", {"base_time": is_number, "hourly_adjust": _is_adjustments})


def _received(design: Design, links: str, field: str) -> Counter[Any]:
    totals: Counter[Any] = Counter()
    for link in links_in(design, links, {field: is_number}):
        totals[link["to"]] += exact(link[field])  # type: ignore[assignment]
    return totals


@rule("windows_in_a_day")
def windows_in_a_day(design: Design, of: str, field: str) -> Said:
    for name, entry in named(design, of, {field: lambda value: isinstance(value, list)}):
        if not (_is_window(window := entry[field]) and 0 <= window[0] < window[1] <= 24):
            yield f"{name} has the `{field}` {str(window)[:80]}, and needs 0 ≤ start < end ≤ 24"


@rule("adjustments_by_hour")
def adjustments_by_hour(design: Design, of: str, field: str) -> Said:
    for name, entry in named(design, of, {field: _is_adjustments}):
        for hours, minutes in entry[field].items():
            if not _hours(hours) or minutes < 0:
                yield f'{name} has "{hours}": {minutes}, and needs hours such as "8-10" and minutes of 0 or more'


@rule("incoming_fits")
def incoming_fits(design: Design, links: str, field: str, nodes: str, limit: str) -> Said:
    totals = _received(design, links, field)
    for name, entry in by_id(design, nodes, {limit: is_number}).items():
        if totals[name] > exact(entry[limit]):
            yield f"{name} gets a total `{field}` of {float(totals[name]):.10g}, over its `{limit}` of {entry[limit]}"


@rule("incoming_suffices")
def incoming_suffices(design: Design, links: str, field: str, amounts: Mapping[str, float]) -> Said:
    totals = _received(design, links, field)
    for name, amount in amounts.items():
        if totals[name] < exact(amount):
            yield f"{name} gets a total `{field}` of {float(totals[name]):.10g} and needs {amount}"


@rule("edges_carry_any_vehicle")
def edges_carry_any_vehicle(design: Design) -> Said:
    largest = max((vehicle["capacity"] for vehicle in entries(design, "vehicles", {"capacity": is_number})), default=0)
    for edge in links_in(design, "edges", {"max_weight": is_number}):
        if edge["max_weight"] < largest:
            yield f"{arrow(edge)} has a `max_weight` of {edge['max_weight']} and needs {largest}"


@rule("edges_fit_windows")
def edges_fit_windows(design: Design, loading: int) -> Said:
    windows = _windows(design)
    for edge in _timed_edges(design):
        minutes = loading + edge["base_time"] + max([0, *edge["hourly_adjust"].values()])
        (opens, closes), (first, last) = (windows.get(edge[end], (0, 0)) for end in ("from", "to"))
        known = edge["from"] in windows and edge["to"] in windows
        if known and not any(
            opens <= start < closes and first <= start + minutes < last for start in range(0, 24 * 60, 60)
        ):
            yield f"{arrow(edge)} takes {minutes} minutes, and from no whole hour in one window lands in the other"


def _trips(design: Design, *numbers: str) -> Iterator[tuple[str, Entry]]:
    needs = dict.fromkeys(("from", "to", "vehicle"), is_name) | dict.fromkeys(numbers, is_number)
    trips = numbered(design, "schedule", needs)
    return ((f"trip {at + 1} ({trip['vehicle']}, {arrow(trip)})", trip) for at, trip in trips)


@rule("trips_take_edges")
def trips_take_edges(design: Design) -> Said:
    edges = {arrow(edge): edge for edge in _timed_edges(design)}
    delays = {name: _delays(edge) for name, edge in edges.items()}
    listed = set(map(arrow, links_in(design, "edges")))
    for name, trip in _trips(design, "depart", "arrive"):
        if arrow(trip) not in listed:
            yield f"{name} follows no edge"
        if not (edge := edges.get(arrow(trip))):
            continue
        delay = delays[arrow(trip)].get(int(trip["depart"] // 60), 0)
        arrival = sum(map(exact, (trip["depart"], edge["base_time"], delay)))
        if exact(trip["arrive"]) != exact(float(arrival)):
            yield f"{name} arrives at {float(arrival):.10g}, and not at {trip['arrive']}"


@rule("trips_within_limits")
def trips_within_limits(design: Design) -> Said:
    vehicles = by_id(design, "vehicles", {"capacity": is_number})
    edges = {arrow(edge): edge for edge in links_in(design, "edges", {"max_weight": is_number})}
    for name, trip in _trips(design, "load"):
        for owner, field in ((vehicles.get(trip["vehicle"]), "capacity"), (edges.get(arrow(trip)), "max_weight")):
            if owner and trip["load"] > owner[field]:
                yield f"{name} has a `load` of {trip['load']}, over the `{field}` of {owner[field]}"


@rule("trips_fit_windows")
def trips_fit_windows(design: Design, loading: int) -> Said:
    windows = _windows(design)
    for name, trip in _trips(design, "depart", "arrive"):
        (opens, closes), (first, last) = (windows.get(trip[end], (-math.inf, math.inf)) for end in ("from", "to"))
        if not opens + loading <= trip["depart"] < closes:
            yield f"{name} departs at {trip['depart']}, and needs from {opens + loading} to before {closes}"
        if not first <= trip["arrive"] < last:
            yield f"{name} arrives at {trip['arrive']}, and needs from {first} to before {last}"


@rule("trips_follow_on")
def trips_follow_on(design: Design, depot: str, loading: int) -> Said:
    places: dict[Any, tuple[Any, float]] = defaultdict(lambda: (depot, 0))
    for name, trip in sorted(_trips(design, "depart", "arrive"), key=lambda entry: entry[1]["depart"]):
        place, since = places[trip["vehicle"]]
        if trip["from"] != place:
            yield f"{name} starts while the vehicle is at {place}"
        elif trip["depart"] < since + loading:
            yield f"{name} departs at {trip['depart']}, before the vehicle is loaded at {since + loading}"
        places[trip["vehicle"]] = (trip["to"], trip["arrive"])
