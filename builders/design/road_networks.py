"""Witnesses of the social, gene and road networks."""

import math
from collections.abc import Mapping
from itertools import combinations, product
from typing import Any

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.rng import Rng

from .designer import designer

Values = Mapping[str, Any]


@designer("social")
def social(rng: Rng, values: Values) -> tuple[Design, Values]:
    """Influence runs only down a ranking, with celebrities first and regular users last."""
    n, celebrities, experts = values["users"], values["celebrities"], values["experts"]
    ranked = rng.shuffled(range(n))
    bands = [("celebrity", values["celebrity_from"], 100)] * celebrities
    bands += [("expert", values["expert_from"], values["celebrity_from"] - 1)] * experts
    bands += [("regular", 0, values["regular_under"] - 1)] * (n - len(bands))
    users = [
        {"id": f"U{user}", "trust_score": rng.integer(low, high), "category": category}
        for user, (category, low, high) in sorted(zip(ranked, bands, strict=True))
    ]
    pairs = {(a, b) for a in range(celebrities) for b in rng.sample(range(a + 1, n), values["followers"])}
    pairs |= {(rng.integer(0, b - 1), b) for b in range(celebrities + experts, n)}
    pairs.update(rng.sample(combinations(range(n), 2), n // 2))
    edges = [{"from": f"U{u}", "to": f"U{v}"} for u, v in sorted((ranked[a], ranked[b]) for a, b in pairs)]
    return {"users": users, "edges": edges}, {
        "edges": len(edges),
        "regulars": n - celebrities - experts - rng.integer(0, 2),
    }


@designer("gene_disease")
def gene_disease(rng: Rng, values: Values) -> tuple[Design, Values]:
    """Each gene takes the next few diseases around a ring, so that the degrees on both sides are even."""
    genes, diseases = values["genes"], values["diseases"]
    total = max(genes * values["gene_least"], diseases * values["disease_least"])
    owners, ring = sorted(at % genes for at in range(total)), rng.shuffled(range(diseases))
    weakest = values["weakest_percent"]
    design = {
        "genes": [{"id": f"G{n}", "name": f"Gene {n}", "function": "signalling"} for n in range(genes)],
        "diseases": [
            {"id": f"D{n}", "name": f"Disease {n}", "severity_level": rng.choice(values["severities"])}
            for n in range(diseases)
        ],
        "associations": [
            {"from": f"G{gene}", "to": f"D{ring[at % diseases]}", "strength": rng.integer(weakest, 100) / 100}
            for at, gene in enumerate(owners)
        ],
    }
    most = {
        f"{side}_most": math.ceil(total / n) + rng.integer(0, 2) for side, n in (("gene", genes), ("disease", diseases))
    }
    return design, most | {"weakest": weakest / 100}


@designer("transportation")
def transportation(rng: Rng, values: Values) -> tuple[Design, Values]:
    """A ring with chords of fixed lengths, which has as many disjoint routes as each city has roads out."""
    n, shortest = values["cities"], values["shortest_road"]
    steps = [1, 3, 4 if n < 10 else 7][: values["roads_in"]]
    own = len(values["populations"]) == n
    hubs = values["hubs"] if own else [f"C{hub}" for hub in sorted(rng.sample(range(n), 2))]
    ring = [f"C{city}" for city in rng.shuffled(range(n))]
    pairs = [(ring[at], ring[(at + step) % n]) for at in range(n) for step in steps]
    pairs += [(hub, ring[(ring.index(hub) + 2) % n]) for hub in hubs]
    lengths = {pair: rng.integer(shortest, shortest * 3 // 2) for pair in sorted(pairs)}
    roads = [
        {"from": u, "to": v, "distance": km, "cost": rng.integer(km, km * 6 // 5)} for (u, v), km in lengths.items()
    ]
    populations = values["populations"] if own else {f"C{city}": 50 * rng.integer(4, 40) for city in range(n)}
    further = {
        "populations": populations,
        "hubs": hubs,
        "hub_roads": len(steps) + 1,
        "budget": math.ceil(sum(road["cost"] for road in roads) / 100) * 100,
        "route_under": (_longest_route(ring, lengths) // 10 + 1) * 10,
        "hops": _longest_route(ring, dict.fromkeys(lengths, 1)),
        "dearest": rng.integer(12, 16) / 10,
    }
    return {"cities": [{"id": city, "population": p} for city, p in populations.items()], "roads": roads}, further


def _longest_route(cities: list[str], lengths: Mapping[tuple[str, str], int]) -> int:
    """Floyd and Warshall's."""
    far = {(u, v): 0 if u == v else lengths.get((u, v), 10**9) for u, v in product(cities, repeat=2)}
    for via, u, v in product(cities, repeat=3):
        far[u, v] = min(far[u, v], far[u, via] + far[via, v])
    return max(far.values())
