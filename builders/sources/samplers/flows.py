"""Random-walk subgraphs of the hosts in a Zeek log of network flows. Addresses are only read, and never kept."""

import csv
import ipaddress
import statistics
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Any

from graphgauge.builders.sources.data_files import Data

from graphgauge.catalog.generation_specs import SampledSourceSpec
from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .sampler import anonymous, evenly, sampler

Flow = dict[str, str]

_BY_PORT = {"53": "dns", "80": "http", "123": "ntp", "443": "https"}
_STEPS_A_NODE = 20


@sampler("flows")
class Flows:
    def __init__(self, source: SampledSourceSpec, data: Sequence[Data]) -> None:
        flows: dict[tuple[str, str], list[Flow]] = defaultdict(list)
        for flow in (row for file in data for row in csv.DictReader(file.text().splitlines())):
            if flow["id.orig_h"] != flow["id.resp_h"]:
                flows[flow["id.orig_h"], flow["id.resp_h"]].append(flow)
        self._links = sorted(flows)
        self._neighbors: dict[str, list[str]] = defaultdict(list)
        for u, v in sorted({pair for link in flows for pair in (link, link[::-1])}):
            self._neighbors[u].append(v)
        self._of_nodes = {"type": {host: _role(host) for host in self._neighbors}}
        described = {link: _described(its_flows) for link, its_flows in flows.items()}
        self._of_edges = {name: {link: described[link][name] for link in flows} for name in described[self._links[0]]}
        self.sizes = evenly(source.nodes)

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> Graph | None:
        here = rng.choice(list(self._neighbors))
        seen = {here: None}
        for _ in range(_STEPS_A_NODE * n):
            here = rng.choice(self._neighbors[here])
            seen[here] = None
            if len(seen) == n:
                links = [(u, v) for u, v in self._links if u in seen and v in seen]
                return anonymous(rng, seen, links, True, self._of_nodes, self._of_edges)
        return None


def _role(host: str) -> str:
    address = ipaddress.ip_address(host)
    if address.is_multicast or address.is_unspecified or host.endswith(".255"):
        return "broadcast"
    # Not `is_private`, whose ranges have changed between versions of Python.
    if host.startswith(("10.", "192.168.", "169.254.", "fe80:", "fd", *(f"172.{n}." for n in range(16, 32)))):
        return "gateway" if host.endswith(".1") else "endpoint"
    return "server"


def _described(flows: Sequence[Flow]) -> dict[str, Any]:
    protocols = Counter("icmp" if f["proto"] == "icmp" else _BY_PORT.get(f["id.resp_p"], "custom") for f in flows)
    gaps = [later - earlier for earlier, later in pairwise(sorted(float(flow["ts"]) for flow in flows))]
    steady = len(gaps) > 1 and statistics.pstdev(gaps) <= statistics.fmean(gaps)
    return {
        "protocol": max(sorted(protocols), key=protocols.__getitem__),
        "pattern": "sporadic" if len(gaps) < 2 else "steady" if steady else "bursty",
        "flows": len(flows),
        "status": "anomalous" if any(flow["label"] == "malicious" for flow in flows) else "normal",
    }
