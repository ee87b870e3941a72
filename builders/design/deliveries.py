"""The designer of delivery networks. Weights are in kg, and speeds in km/h."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise, permutations, product
from typing import NamedTuple, TypedDict

from graphgauge.core.json_values import JsonObject
from graphgauge.core.rng import Rng

from .designer import Designed, designer
from .options import Link, by_start, draw_others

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


@designer("delivery_with_options")
def delivery_with_options(rng: Rng, values: DeliveryValues) -> Designed:
    """Construct tours from the depot, and offer decoys: roads into other tours, past a stop, and to closed stops.

    A vehicle that takes a decoy leaves a stop behind, and no other can serve that without leaving its own tour.
    """
    design, further_values = delivery(rng, values)
    opens = {location["id"]: location["time_window"][0] for location in design["locations"]}
    used = [(edge["from"], edge["to"]) for edge in design["edges"]]
    tours = [
        [trip["to"] for trip in design["schedule"] if trip["vehicle"] == vehicle["id"]]
        for vehicle in rng.shuffled(design["vehicles"])
    ]
    skips = [link for tour in tours for link in combinations(tour, 2)]
    too_late = [(u, v) for u, v in permutations(opens, 2) if opens[v] + _HOURS_IN_A_WINDOW <= opens[u]]
    decoys = draw_others(rng, _crossings(tours, opens), used, len(used) * 2 // 3)
    decoys += draw_others(rng, skips, used, len(used) // 3)
    decoys += draw_others(rng, too_late, decoys, len(used) // 3)
    return Designed(design, {**further_values, "options": by_start(used + decoys)})


def _crossings(tours: Sequence[Sequence[str]], opens: Mapping[str, int]) -> Iterator[Link]:
    """Yield the roads to a stop of a later tour that looks at least as urgent as the right one. None leads back."""
    for tour, later_tour in combinations(tours, 2):
        for (stop, right_one), other in product(pairwise(tour), later_tour[1:]):
            if opens[stop] <= opens[other] <= opens[right_one]:
                yield stop, other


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
