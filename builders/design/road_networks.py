"""The designer of networks of one-way roads between cities. Lengths are in km."""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from typing import TypedDict

from graphgauge.core.rng import Rng

from .designer import Designed, designer

#: The cities that a road leads from and to.
_Road = tuple[str, str]

_HUBS = 2
# A hub's further road leads this many places along the ring.
_HUB_STEP = 2
_POPULATIONS = range(200, 2001, 50)
# This is longer than any route.
_UNREACHABLE = 10**9


class RoadValues(TypedDict):
    """The number of cities, and what the roads must meet. `populations` and `hubs` hold only for their own number."""

    cities: int
    populations: dict[str, int]
    hubs: list[str]
    roads_in: int
    shortest_road: int


@designer("transportation")
def transportation(rng: Rng, values: RoadValues) -> Designed:
    """Construct a ring of cities with chords, which has as many disjoint routes as each city has roads out."""
    n = values["cities"]
    cities_are_given = len(values["populations"]) == n
    hubs = values["hubs"] if cities_are_given else [f"C{city}" for city in sorted(rng.sample(range(n), _HUBS))]
    ring = [f"C{city}" for city in rng.shuffled(range(n))]
    # Each city has a road to the cities that are so many places further along the ring.
    steps = [1, 3, 4 if n < 10 else 7][: values["roads_in"]]
    roads = [(ring[i], ring[(i + step) % n]) for i in range(n) for step in steps]
    roads += [(hub, ring[(ring.index(hub) + _HUB_STEP) % n]) for hub in hubs]

    shortest = values["shortest_road"]
    lengths = {road: rng.integer(shortest, shortest * 3 // 2) for road in sorted(roads)}
    costs = {road: rng.integer(length, length * 6 // 5) for road, length in lengths.items()}
    if cities_are_given:
        populations = values["populations"]
    else:
        populations = {f"C{city}": rng.choice(_POPULATIONS) for city in range(n)}

    return Designed(
        design={
            "cities": [{"id": city, "population": population} for city, population in populations.items()],
            "roads": [{"from": u, "to": v, "distance": lengths[u, v], "cost": costs[u, v]} for u, v in lengths],
        },
        further_values={
            "populations": populations,
            "hubs": hubs,
            "hub_roads": len(steps) + 1,
            "budget": math.ceil(sum(costs.values()) / 100) * 100,
            "route_under": (_diameter(ring, lengths) // 10 + 1) * 10,
            "hops": _diameter(ring, dict.fromkeys(lengths, 1)),
            "dearest": rng.integer(12, 16) / 10,
        },
    )


def _diameter(cities: Sequence[str], lengths: Mapping[_Road, int]) -> int:
    """Return the longest of the shortest routes between two cities, by the Floyd-Warshall algorithm."""
    distances = {(u, v): 0 if u == v else lengths.get((u, v), _UNREACHABLE) for u, v in product(cities, repeat=2)}
    for via, u, v in product(cities, repeat=3):
        distances[u, v] = min(distances[u, v], distances[u, via] + distances[via, v])
    return max(distances.values())
