"""Rules on `locations`, `vehicles`, the `edges` between locations, and a `schedule` of trips.

A time window is given in hours. All other times are in minutes, and a time of day counts them from midnight.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from graphgauge.catalog.design_shapes import Design, Entry
from graphgauge.core.json_values import Json

from .entries import (
    Name,
    as_fraction,
    describe_link,
    described_entries,
    entries_by_id,
    is_name,
    is_number,
    numbered_entries,
    usable_entries,
    usable_links,
)
from .rules import Violations, rule


class Window(NamedTuple):
    """The minutes at which a location opens and closes. It is open at the first, and closed at the second."""

    opens: float
    closes: float


_HOURS_A_DAY = 24
_MINUTES_AN_HOUR = 60
_ALWAYS_OPEN = Window(-math.inf, math.inf)
_LONGEST_QUOTE = 80


def _is_pair_of_numbers(value: Json) -> bool:
    """Tell whether a value is a list of two numbers."""
    return isinstance(value, list) and len(value) == 2 and all(map(is_number, value))


def _is_map_to_numbers(value: Json) -> bool:
    """Tell whether a value is an object whose values are all numbers."""
    return isinstance(value, dict) and all(map(is_number, value.values()))


def _hours_in(span: str) -> range:
    """Return the hours of a span: "8-10" has 8 and 9. Text that is no span within one day has none."""
    found = re.fullmatch(r"([0-9]{1,2})-([0-9]{1,2})", span)
    if not found or int(found[2]) > _HOURS_A_DAY:
        return range(0)
    return range(int(found[1]), int(found[2]))


def _delays_by_hour(edge: Entry) -> dict[int, float]:
    """Return the minutes that an edge adds in each hour that has an adjustment. Of several, the largest counts."""
    delays: dict[int, float] = {}
    for span, minutes in edge["hourly_adjust"].items():
        for hour in _hours_in(span):
            delays[hour] = max(delays.get(hour, minutes), minutes)
    return delays


def _windows(design: Design) -> dict[Name, Window]:
    """Return the time window of each location that has one, in minutes."""
    windows = {}
    for name, location in entries_by_id(design, "locations", {"time_window": _is_pair_of_numbers}).items():
        first_hour, last_hour = location["time_window"]
        windows[name] = Window(opens=_MINUTES_AN_HOUR * first_hour, closes=_MINUTES_AN_HOUR * last_hour)
    return windows


def _timed_edges(design: Design) -> list[Entry]:
    """List the edges that have a usable `base_time` and `hourly_adjust`."""
    return usable_links(design, "edges", {"base_time": is_number, "hourly_adjust": _is_map_to_numbers})


def _incoming_totals(design: Design, links: str, field: str) -> defaultdict[Name, Fraction]:
    """Add up a field of the links that lead to each node."""
    totals: defaultdict[Name, Fraction] = defaultdict(Fraction)
    for link in usable_links(design, links, {field: is_number}):
        totals[link["to"]] += as_fraction(link[field])
    return totals


def _described_trips(design: Design, *number_fields: str) -> Iterator[tuple[str, Entry]]:
    """Yield each trip that has its ends, its vehicle and these numbers, after the words by which a message calls it."""
    needs = dict.fromkeys(("from", "to", "vehicle"), is_name) | dict.fromkeys(number_fields, is_number)
    for number, trip in numbered_entries(design, "schedule", needs):
        yield f"trip {number} ({trip['vehicle']}, {describe_link(trip)})", trip


@rule("windows_in_a_day")
def windows_in_a_day(design: Design, of: str, field: str) -> Violations:
    """Report each entry whose `field` is not a start hour and a later end hour, both within one day."""
    for name, entry in described_entries(design, of, {field: lambda value: isinstance(value, list)}):
        hours = entry[field]
        if not (_is_pair_of_numbers(hours) and 0 <= hours[0] < hours[1] <= _HOURS_A_DAY):
            yield f"{name} has the `{field}` {str(hours)[:_LONGEST_QUOTE]}, and needs 0 ≤ start < end ≤ 24"


@rule("adjustments_by_hour")
def adjustments_by_hour(design: Design, of: str, field: str) -> Violations:
    """Report each pair in an entry's map `field` that is not a span of hours, such as "8-10", and 0 or more minutes."""
    for name, entry in described_entries(design, of, {field: _is_map_to_numbers}):
        for span, minutes in entry[field].items():
            if not _hours_in(span) or minutes < 0:
                yield f'{name} has "{span}": {minutes}, and needs hours such as "8-10" and minutes of 0 or more'


@rule("incoming_fits")
def incoming_fits(design: Design, links: str, field: str, nodes: str, limit: str) -> Violations:
    """Report each node whose incoming links bring a larger total of `field` than its own field `limit` allows."""
    totals = _incoming_totals(design, links, field)
    for name, entry in entries_by_id(design, nodes, {limit: is_number}).items():
        if totals[name] > as_fraction(entry[limit]):
            yield f"{name} gets a total `{field}` of {float(totals[name]):.10g}, over its `{limit}` of {entry[limit]}"


@rule("incoming_suffices")
def incoming_suffices(design: Design, links: str, field: str, amounts: Mapping[str, float]) -> Violations:
    """Report each id in `amounts` whose incoming links bring a smaller total of `field` than its amount."""
    totals = _incoming_totals(design, links, field)
    for name, amount in amounts.items():
        if totals[name] < as_fraction(amount):
            yield f"{name} gets a total `{field}` of {float(totals[name]):.10g} and needs {amount}"


@rule("edges_carry_any_vehicle")
def edges_carry_any_vehicle(design: Design) -> Violations:
    """Report each edge whose `max_weight` is below the `capacity` of the largest vehicle."""
    vehicles = usable_entries(design, "vehicles", {"capacity": is_number})
    largest = max((vehicle["capacity"] for vehicle in vehicles), default=0)
    for edge in usable_links(design, "edges", {"max_weight": is_number}):
        if edge["max_weight"] < largest:
            yield f"{describe_link(edge)} has a `max_weight` of {edge['max_weight']} and needs {largest}"


@rule("edges_fit_windows")
def edges_fit_windows(design: Design, loading: int) -> Violations:
    """Report each edge that cannot be driven from a whole hour in its start's window to a time in its end's window.

    The drive takes the minutes of `loading`, the edge's base time and its largest adjustment.
    """
    windows = _windows(design)
    for edge in _timed_edges(design):
        if edge["from"] not in windows or edge["to"] not in windows:
            continue
        minutes = loading + edge["base_time"] + max([0, *edge["hourly_adjust"].values()])
        if not _can_be_driven(windows[edge["from"]], windows[edge["to"]], minutes):
            yield (
                f"{describe_link(edge)} takes {minutes} minutes, "
                "and from no whole hour in one window lands in the other"
            )


def _can_be_driven(origin: Window, destination: Window, minutes: float) -> bool:
    """Tell whether a drive of this length can start at a whole hour in one window, and end in the other."""
    for hour in range(_HOURS_A_DAY):
        start = hour * _MINUTES_AN_HOUR
        if origin.opens <= start < origin.closes and destination.opens <= start + minutes < destination.closes:
            return True
    return False


@rule("trips_take_edges")
def trips_take_edges(design: Design) -> Violations:
    """Report each trip that follows no edge, or does not take the edge's base time plus the delay of its hour."""
    timed_edges = {describe_link(edge): edge for edge in _timed_edges(design)}
    delays = {ends: _delays_by_hour(edge) for ends, edge in timed_edges.items()}
    all_edges = set(map(describe_link, usable_links(design, "edges")))
    for name, trip in _described_trips(design, "depart", "arrive"):
        ends = describe_link(trip)
        if ends not in all_edges:
            yield f"{name} follows no edge"
        if ends not in timed_edges:
            continue
        hour = int(trip["depart"] // _MINUTES_AN_HOUR)
        duration = as_fraction(timed_edges[ends]["base_time"]) + as_fraction(delays[ends].get(hour, 0))
        arrival = float(as_fraction(trip["depart"]) + duration)
        if as_fraction(trip["arrive"]) != as_fraction(arrival):
            yield f"{name} arrives at {arrival:.10g}, and not at {trip['arrive']}"


@rule("trips_within_limits")
def trips_within_limits(design: Design) -> Violations:
    """Report each trip whose `load` is over its vehicle's `capacity`, and each over its edge's `max_weight`."""
    vehicles = entries_by_id(design, "vehicles", {"capacity": is_number})
    edges = {describe_link(edge): edge for edge in usable_links(design, "edges", {"max_weight": is_number})}
    for name, trip in _described_trips(design, "load"):
        vehicle = vehicles.get(trip["vehicle"])
        if vehicle and trip["load"] > vehicle["capacity"]:
            yield f"{name} has a `load` of {trip['load']}, over the `capacity` of {vehicle['capacity']}"
        edge = edges.get(describe_link(trip))
        if edge and trip["load"] > edge["max_weight"]:
            yield f"{name} has a `load` of {trip['load']}, over the `max_weight` of {edge['max_weight']}"


@rule("trips_fit_windows")
def trips_fit_windows(design: Design, loading: int) -> Violations:
    """Report each trip that does not load and depart within its start's window, or arrive within its end's."""
    windows = _windows(design)
    for name, trip in _described_trips(design, "depart", "arrive"):
        origin = windows.get(trip["from"], _ALWAYS_OPEN)
        loaded = origin.opens + loading
        if not loaded <= trip["depart"] < origin.closes:
            yield f"{name} departs at {trip['depart']}, and needs from {loaded} to before {origin.closes}"
        opens, closes = windows.get(trip["to"], _ALWAYS_OPEN)
        if not opens <= trip["arrive"] < closes:
            yield f"{name} arrives at {trip['arrive']}, and needs from {opens} to before {closes}"


@rule("trips_follow_on")
def trips_follow_on(design: Design, depot: str, loading: int) -> Violations:
    """Report each trip that starts where its vehicle is not, or before the vehicle has had `loading` minutes there.

    Every vehicle is at the depot at midnight.
    """
    location_of: dict[Name, Name] = {}
    arrival_of: dict[Name, float] = {}
    trips = sorted(_described_trips(design, "depart", "arrive"), key=lambda described: described[1]["depart"])
    for name, trip in trips:
        vehicle = trip["vehicle"]
        location = location_of.get(vehicle, depot)
        loaded = arrival_of.get(vehicle, 0) + loading
        if trip["from"] != location:
            yield f"{name} starts while the vehicle is at {location}"
        elif trip["depart"] < loaded:
            yield f"{name} departs at {trip['depart']}, before the vehicle is loaded at {loaded}"
        location_of[vehicle] = trip["to"]
        arrival_of[vehicle] = trip["arrive"]
