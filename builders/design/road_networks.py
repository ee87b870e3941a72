"""The designer of networks of one-way roads between cities. Lengths are in km."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise, permutations, product
from typing import TypedDict, cast

from graphgauge.core.rng import Rng

from .designer import Designed, designer
from .options import by_start, draw_others, in_id_order

#: The cities that a road leads from and to.
_Road = tuple[str, str]

_HUBS = 2
# A hub's further road leads this many places along the ring.
_HUB_STEP = 2
_POPULATIONS = range(200, 2001, 50)
# This is longer than any route.
_UNREACHABLE = 10**9
# So many changes to the rings are tried for each city.
_CHANGES_A_CITY = 30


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


@designer("transportation_with_options")
def transportation_with_options(rng: Rng, values: RoadValues) -> Designed:
    """Construct rings through all the cities whose routes take unusually few roads, and offer other roads too.

    The budget pays for no further road, and few other choices of so many roads have routes as short.
    """
    design, further_values = transportation(rng, values)
    cities = [city["id"] for city in design["cities"]]
    hubs = [at for at, city in enumerate(cities) if city in cast("list[str]", further_values["hubs"])]
    network = _draw_close_network(rng, len(cities), values["roads_in"], hubs)
    used = in_id_order((cities[u], cities[v]) for u, v in network)
    decoys = draw_others(rng, permutations(cities, 2), used, len(used) * 2 // 3)
    hops, _ = _remoteness(len(cities), network)

    # With every road as short and as cheap as it may be, the budget sets how many there can be.
    shortest = values["shortest_road"]
    roads = [{"from": u, "to": v, "distance": shortest, "cost": shortest} for u, v in used]
    tight = {
        "budget": shortest * len(used) + shortest // 2,
        "route_under": shortest * (hops + 1),
        "hops": hops,
        "options": by_start(used + decoys),
    }
    return Designed(design | {"roads": roads}, {**further_values, **tight})


def _draw_close_network(rng: Rng, n: int, ring_count: int, hubs: Sequence[int]) -> list[tuple[int, int]]:
    """Draw rings that share no road, and a further road from each hub. Each ring gives every pair one more route.

    Two cities of a ring change places again and again, unless that repeats a road or makes the cities more remote.
    """
    rings = _separate_rings(rng.shuffled(range(n)), ring_count)
    in_rings = _roads_along(rings)
    from_hubs = [rng.choice([(hub, v) for v in range(n) if v != hub and (hub, v) not in in_rings]) for hub in hubs]
    best = _remoteness(n, in_rings + from_hubs)
    for _ in range(_CHANGES_A_CITY * n):
        ring = rng.choice(rings)
        one = rng.integer(0, n - 1)
        other = rng.integer(0, n - 1)
        ring[one], ring[other] = ring[other], ring[one]
        roads = _roads_along(rings) + from_hubs
        if len(set(roads)) == len(roads) and (remoteness := _remoteness(n, roads)) <= best:
            best = remoteness
        else:
            ring[one], ring[other] = ring[other], ring[one]
    return _roads_along(rings) + from_hubs


def _separate_rings(order: list[int], count: int) -> list[list[int]]:
    """Return up to three rings through five cities or more, of which no two share a road."""
    evens = order[::2]
    odds = order[1::2]
    if len(order) % 2 == 0:
        # The last city is next to the first, so it must not end this ring.
        odds[-2:] = odds[-1], odds[-2]
    return [order, order[::-1], evens + odds][:count]


def _roads_along(rings: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
    return [road for ring in rings for road in pairwise([*ring, ring[0]])]


def _remoteness(n: int, roads: Sequence[tuple[int, int]]) -> tuple[int, int]:
    """Return the most roads that a route needs, and how many pairs need so many. Each city must reach every other."""
    # For each city, the mask of those that it reaches by `hops` roads or fewer.
    reached = [1 << city for city in range(n)]
    hops = 0
    farthest_pairs = 0
    while pairs_left := n * n - sum(map(int.bit_count, reached)):
        farthest_pairs = pairs_left
        hops += 1
        before = reached.copy()
        for u, v in roads:
            reached[u] |= before[v]
    return hops, farthest_pairs
