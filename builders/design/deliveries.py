"""The designer of delivery networks. Weights are in kg, and speeds in km/h."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict

from graphgauge.core.json_values import JsonObject
from graphgauge.core.rng import Rng

from .designer import Designed, designer

_DEPOT = "L0"
_MINUTES_IN_AN_HOUR = 60
_HOURS_IN_A_WINDOW = 2

# The ranges of what is drawn.
_PAYLOADS = range(80, 301, 10)
_SPEEDS = range(40, 81, 10)
_OPENING_HOURS = range(4, 8)
_DEPOT_STORAGE = range(500, 991, 10)
_SPARE_STORAGE = range(0, 201, 10)
_DELAY_MINUTES = range(21)


class DeliveryValues(TypedDict):
    """The numbers of locations and vehicles, the minutes that loading takes, and the range of a route's minutes."""

    locations: int
    vehicles: int
    loading: int
    quickest: int
    slowest: int


class _Vehicle(TypedDict):
    id: str
    capacity: int
    speed: int


class _Trip(NamedTuple):
    """One vehicle's drive to a stop. `depart` and `arrive` are in minutes after midnight."""

    vehicle: str
    origin: str
    stop: str
    loading_hour: int
    base_time: int
    delay: int
    load: int
    depart: int
    arrive: int
    #: How much more the stop can store than the largest vehicle can carry.
    spare_storage: int


@designer("delivery")
def delivery(rng: Rng, values: DeliveryValues) -> Designed:
    """Construct a network in which each vehicle drives one tour from the depot, with time windows around its visits."""
    stops = [f"L{number}" for number in rng.shuffled(range(1, values["locations"]))]
    vehicles = [
        _Vehicle(id=f"V{number}", capacity=rng.choice(_PAYLOADS), speed=rng.choice(_SPEEDS))
        for number in range(1, values["vehicles"] + 1)
    ]
    largest_payload = max(vehicle["capacity"] for vehicle in vehicles)
    opening_hour = rng.choice(_OPENING_HOURS)
    windows = {_DEPOT: _window_from(opening_hour)}
    storage = {_DEPOT: rng.choice(_DEPOT_STORAGE)}

    trips: list[_Trip] = []
    for turn, vehicle in enumerate(vehicles):
        trips += _draw_tour(rng, values, vehicle, stops[turn :: len(vehicles)], opening_hour)
    for trip in trips:
        windows[trip.stop] = _window_from(trip.arrive // _MINUTES_IN_AN_HOUR)
        storage[trip.stop] = largest_payload + trip.spare_storage
    loads = {trip.stop: trip.load for trip in trips}

    names = [f"L{number}" for number in range(values["locations"])]
    return Designed(
        design={
            "locations": [{"id": name, "capacity": storage[name], "time_window": windows[name]} for name in names],
            "vehicles": vehicles,
            "edges": [_edge_entry(trip, largest_payload) for trip in trips],
            "schedule": [_schedule_entry(trip) for trip in trips],
        },
        further_values={
            "windows": {name: windows[name] for name in names},
            "storage": {name: storage[name] for name in names},
            "payloads": {vehicle["id"]: vehicle["capacity"] for vehicle in vehicles},
            "demands": {name: loads[name] for name in names if name != _DEPOT},
            "routes": len(trips),
        },
    )


def _draw_tour(
    rng: Rng, values: DeliveryValues, vehicle: _Vehicle, stops: Sequence[str], opening_hour: int
) -> Iterator[_Trip]:
    """Draw one vehicle's trips from the depot through these stops. It always starts to load on the hour."""
    origin = _DEPOT
    hour = opening_hour + rng.integer(0, 1)
    half_full_to_full = range(vehicle["capacity"] // 20 * 10, vehicle["capacity"] + 1, 10)
    for stop in stops:
        base_time = rng.integer(values["quickest"], values["slowest"])
        delay = rng.choice(_DELAY_MINUTES)
        load = rng.choice(half_full_to_full)
        spare_storage = rng.choice(_SPARE_STORAGE)
        depart = _MINUTES_IN_AN_HOUR * hour + values["loading"]
        arrive = depart + base_time + delay
        yield _Trip(vehicle["id"], origin, stop, hour, base_time, delay, load, depart, arrive, spare_storage)
        origin = stop
        hour = arrive // _MINUTES_IN_AN_HOUR + 1


def _window_from(hour: int) -> list[int]:
    """Return the time window [start, end] that opens at this hour."""
    return [hour, hour + _HOURS_IN_A_WINDOW]


def _edge_entry(trip: _Trip, max_weight: int) -> JsonObject:
    """Return the route that a trip takes, as an entry of the design's `edges`."""
    return {
        "from": trip.origin,
        "to": trip.stop,
        "base_time": trip.base_time,
        "hourly_adjust": {f"{trip.loading_hour}-{trip.loading_hour + 1}": trip.delay},
        "max_weight": max_weight,
    }


def _schedule_entry(trip: _Trip) -> JsonObject:
    """Return a trip as an entry of the design's `schedule`."""
    return {
        "from": trip.origin,
        "to": trip.stop,
        "vehicle": trip.vehicle,
        "load": trip.load,
        "depart": trip.depart,
        "arrive": trip.arrive,
    }
