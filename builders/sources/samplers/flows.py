"""Random-walk subgraphs of the hosts in a Zeek log of network flows. Addresses are only read, and never kept."""

import csv
import ipaddress
import statistics
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from graphgauge.builders.sources.data_files import Data

from graphgauge.catalog.source_specs import SampledSourceSpec
from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .anonymizing import Attributes, anonymized_graph
from .sampler import equally_likely_sizes, sampler

#: One row of the log, by column.
_Flow = Mapping[str, str]
#: The addresses of the host that opens a flow, and of the host that responds.
_Link = tuple[str, str]

_PROTOCOL_BY_PORT = {"53": "dns", "80": "http", "123": "ntp", "443": "https"}
# These stand in for `is_private`, whose ranges have changed between versions of Python.
_PRIVATE_PREFIXES = ("10.", "192.168.", "169.254.", "fe80:", "fd", *(f"172.{n}." for n in range(16, 32)))
# A walk gives up after this many steps for each node that is wanted.
_STEPS_PER_NODE = 20


@sampler("flows")
class Flows:
    """Draws directed graphs of hosts, with an edge from each host to those that it opens flows to."""

    def __init__(self, source: SampledSourceSpec, data: Sequence[Data]) -> None:
        flows = _flows_by_link(data)
        self._links = sorted(flows)
        both_ways = {*self._links, *((v, u) for u, v in self._links)}
        self._neighbors: dict[str, list[str]] = defaultdict(list)
        for u, v in sorted(both_ways):
            self._neighbors[u].append(v)
        self._node_attributes: Attributes[str] = {"type": {host: _host_type(host) for host in self._neighbors}}
        of_link = {link: _link_attributes(its_flows) for link, its_flows in flows.items()}
        self._edge_attributes: Attributes[_Link] = {
            name: {link: of_link[link][name] for link in flows} for name in of_link[self._links[0]]
        }
        self.sizes = equally_likely_sizes(source)

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> Graph | None:
        """Draw the graph of the first n hosts that a random walk meets, or return None if it meets too few."""
        hosts = self._random_walk(rng, n)
        if hosts is None:
            return None
        return anonymized_graph(
            rng,
            hosts,
            [(u, v) for u, v in self._links if u in hosts and v in hosts],
            directed=True,
            node_attributes=self._node_attributes,
            edge_attributes=self._edge_attributes,
        )

    def _random_walk(self, rng: Rng, n: int) -> Collection[str] | None:
        """Return the first n hosts that a random walk meets, in that order, or None if it gives up."""
        here = rng.choice(list(self._neighbors))
        met = {here: None}
        for _ in range(_STEPS_PER_NODE * n):
            here = rng.choice(self._neighbors[here])
            met[here] = None
            if len(met) == n:
                return met
        return None


def _flows_by_link(data: Sequence[Data]) -> dict[_Link, list[_Flow]]:
    """Read the logs, and group the flows by their two hosts. A host's flows to itself are left out."""
    flows: dict[_Link, list[_Flow]] = defaultdict(list)
    for file in data:
        for flow in csv.DictReader(file.text().splitlines()):
            origin = flow["id.orig_h"]
            responder = flow["id.resp_h"]
            if origin != responder:
                flows[origin, responder].append(flow)
    return flows


def _host_type(host: str) -> str:
    """Guess from its address whether a host is a broadcast address, a server, a gateway or an endpoint."""
    address = ipaddress.ip_address(host)
    if address.is_multicast or address.is_unspecified or host.endswith(".255"):
        return "broadcast"
    if not host.startswith(_PRIVATE_PREFIXES):
        return "server"
    return "gateway" if host.endswith(".1") else "endpoint"


def _link_attributes(flows: Sequence[_Flow]) -> dict[str, str | int]:
    """Describe the flows of one link: their commonest protocol, their pattern in time, their number and status."""
    protocols = Counter(map(_protocol, flows))
    return {
        "protocol": max(sorted(protocols), key=protocols.__getitem__),
        "pattern": _pattern_in_time(flows),
        "flows": len(flows),
        "status": "anomalous" if any(flow["label"] == "malicious" for flow in flows) else "normal",
    }


def _protocol(flow: _Flow) -> str:
    """Name a flow's protocol: ICMP, or what is usual on the responder's port."""
    if flow["proto"] == "icmp":
        return "icmp"
    return _PROTOCOL_BY_PORT.get(flow["id.resp_p"], "custom")


def _pattern_in_time(flows: Sequence[_Flow]) -> str:
    """Call the flows sporadic if there are under three, and else steady or bursty, by how much their gaps vary."""
    times = sorted(float(flow["ts"]) for flow in flows)
    gaps = [later - earlier for earlier, later in pairwise(times)]
    if len(gaps) < 2:
        return "sporadic"
    return "steady" if statistics.pstdev(gaps) <= statistics.fmean(gaps) else "bursty"
