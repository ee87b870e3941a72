"""The unstated rules of road networks and of networks of devices."""

from collections import Counter
from itertools import islice

from graphgauge.core.graph import Graph

from .attributes import labels
from .comparing import quantity
from .structure import layers

_FEEDER_HOPS = 3


@quantity("road_hierarchy", "every feeder is within three links of an arterial road")
def road_hierarchy(graph: Graph) -> bool:
    arterial = sum(
        1 << at for at, road in enumerate(labels(graph, "road", ("arterial", "feeder"))) if road == "arterial"
    )
    return sum(layer.bit_count() for layer in islice(layers(graph, arterial), _FEEDER_HOPS + 1)) == len(graph.nodes)


@quantity("flow_balance", "the imbalance between edges in and out")
def flow_balance(graph: Graph) -> float:
    """0 if every node has as many edges out as in, and 1 if each has only one kind."""
    surplus = Counter(edge[0] for edge in graph.edges)
    surplus.subtract(edge[1] for edge in graph.edges)
    return sum(map(abs, surplus.values())) / (2 * len(graph.edges)) if graph.edges else 1.0


@quantity("gateway_rule", "there are endpoints, and no two talk to each other past the gateway")
def gateway_rule(graph: Graph) -> bool:
    role = dict(zip(graph.nodes, labels(graph, "type", ("endpoint", "gateway", "server", "broadcast")), strict=True))
    return "endpoint" in role.values() and not any(role[edge[0]] == role[edge[1]] == "endpoint" for edge in graph.edges)
