"""Witnesses of the delivery network."""

from collections.abc import Mapping
from typing import Any

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.rng import Rng

from .designer import designer


@designer("delivery")
def delivery(rng: Rng, values: Mapping[str, Any]) -> tuple[Design, Mapping[str, Any]]:
    """Each vehicle drives one tour from the depot, loading on the hour. The windows are then set around its visits."""
    depot, *stops = (f"L{n}" for n in (0, *rng.shuffled(range(1, values["locations"]))))
    vehicles: list[dict[str, Any]] = [
        {"id": f"V{n + 1}", "capacity": 10 * rng.integer(8, 30), "speed": 10 * rng.integer(4, 8)}
        for n in range(values["vehicles"])
    ]
    largest, opens = max(vehicle["capacity"] for vehicle in vehicles), rng.integer(4, 7)
    windows, capacities = {depot: [opens, opens + 2]}, {depot: 10 * rng.integer(50, 99)}
    edges: list[dict[str, Any]] = []
    schedule: list[dict[str, Any]] = []
    for turn, vehicle in enumerate(vehicles):
        here, hour = depot, opens + rng.integer(0, 1)
        for stop in stops[turn :: len(vehicles)]:
            base, extra = rng.integer(values["quickest"], values["slowest"]), rng.integer(0, 20)
            adjust = {f"{hour}-{hour + 1}": extra}
            edges.append({"from": here, "to": stop, "base_time": base, "hourly_adjust": adjust, "max_weight": largest})
            depart = 60 * hour + values["loading"]
            load, arrive = (
                10 * rng.integer(vehicle["capacity"] // 20, vehicle["capacity"] // 10),
                depart + base + extra,
            )
            schedule.append(
                {"from": here, "to": stop, "vehicle": vehicle["id"], "load": load, "depart": depart, "arrive": arrive}
            )
            here, hour = stop, arrive // 60 + 1
            windows[stop], capacities[stop] = [hour - 1, hour + 1], largest + 10 * rng.integer(0, 20)
    names = [f"L{n}" for n in range(values["locations"])]
    loads = {trip["to"]: trip["load"] for trip in schedule}
    further = {
        "windows": {name: windows[name] for name in names},
        "storage": {name: capacities[name] for name in names},
        "payloads": {vehicle["id"]: vehicle["capacity"] for vehicle in vehicles},
        "demands": {name: loads[name] for name in names[1:]},
        "routes": len(edges),
    }
    locations = [{"id": name, "capacity": capacities[name], "time_window": windows[name]} for name in names]
    return {"locations": locations, "vehicles": vehicles, "edges": edges, "schedule": schedule}, further
