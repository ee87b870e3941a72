"""Turn a piece of a data set into a graph that keeps none of the data's names."""

from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

NameT = TypeVar("NameT", bound=Hashable)
KeyT = TypeVar("KeyT")

#: For each attribute's name, its value on each node or on each edge.
Attributes = Mapping[str, Mapping[KeyT, str | int]]


def anonymized_graph(
    rng: Rng,
    nodes: Iterable[NameT],
    edges: Iterable[tuple[NameT, NameT]],
    *,
    directed: bool = False,
    node_attributes: Attributes[NameT] | None = None,
    edge_attributes: Attributes[tuple[NameT, NameT]] | None = None,
) -> Graph:
    """Return the graph with its nodes numbered from 0 in a random order, and with its edges sorted."""
    order = rng.shuffled(nodes)
    number = {node: i for i, node in enumerate(order)}
    numbered = {}
    for u, v in edges:
        if directed or number[u] < number[v]:
            numbered[u, v] = (number[u], number[v])
        else:
            numbered[u, v] = (number[v], number[u])
    edge_order = sorted(numbered, key=numbered.__getitem__)
    return Graph(
        directed,
        list(range(len(order))),
        [numbered[edge] for edge in edge_order],
        _listed(node_attributes or {}, order),
        _listed(edge_attributes or {}, edge_order),
    )


def _listed(attributes: Attributes[KeyT], order: list[KeyT]) -> dict[str, list[str | int]]:
    """Return each attribute's values on these nodes or edges, in their order."""
    return {name: [values[key] for key in order] for name, values in attributes.items()}
