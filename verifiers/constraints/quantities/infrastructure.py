"""The unstated rules of road networks and of networks of devices."""

from collections import Counter
from itertools import islice

from graphgauge.core.graph import Graph, Node

from .adjacency import distance_layers
from .attributes import read_labels
from .comparing import quantity

_MOST_FEEDER_HOPS = 3


@quantity("road_hierarchy", "every feeder is within three links of an arterial road")
def road_hierarchy(graph: Graph) -> bool:
    """Tell whether every node whose `road` is feeder is within three edges of one whose `road` is arterial."""
    roads = read_labels(graph, "road", ("arterial", "feeder"))
    arterial_mask = sum(1 << index for index, road in enumerate(roads) if road == "arterial")
    near_layers = islice(distance_layers(graph, arterial_mask), _MOST_FEEDER_HOPS + 1)
    return sum(layer.bit_count() for layer in near_layers) == len(graph.nodes)


@quantity("flow_balance", "the imbalance between edges in and out")
def flow_balance(graph: Graph) -> float:
    """Return the sum over the nodes of the gap between edges in and out, over twice the number of edges.

    It is 0 if every node has as many edges out as in, and 1 if each has only one kind or there are no edges.
    """
    if not graph.edges:
        return 1.0
    surplus = Counter(edge[0] for edge in graph.edges)
    surplus.subtract(edge[1] for edge in graph.edges)
    return sum(map(abs, surplus.values())) / (2 * len(graph.edges))


@quantity("gateway_rule", "there are endpoints, and no two talk to each other past the gateway")
def gateway_rule(graph: Graph) -> bool:
    """Tell whether some nodes have the `type` endpoint, and no edge joins two of them."""
    return bool(_endpoints(graph)) and endpoints_apart(graph)


@quantity("endpoints_apart", "no two endpoints talk to each other past the gateway")
def endpoints_apart(graph: Graph) -> bool:
    """Tell whether no edge joins two nodes whose `type` is endpoint. There need not be any."""
    endpoints = _endpoints(graph)
    return not any(edge[0] in endpoints and edge[1] in endpoints for edge in graph.edges)


def _endpoints(graph: Graph) -> set[Node]:
    """Return the nodes whose `type` is endpoint."""
    types = read_labels(graph, "type", ("endpoint", "gateway", "server", "broadcast"))
    return {node for node, its_type in zip(graph.nodes, types, strict=True) if its_type == "endpoint"}
