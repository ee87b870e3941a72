"""What all samplers share."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from graphgauge.builders.sources.data_files import Data

from graphgauge.catalog.generation_specs import SampledSourceSpec
from graphgauge.core.graph import Graph
from graphgauge.core.registry import Role
from graphgauge.core.rng import Rng

from .louvain import louvain_levels

Attributes = Mapping[str, Mapping[Any, Any]]


class Sampler(Protocol):
    """It is constructed from its source's spec and data."""

    @property
    def sizes(self) -> Mapping[int, float]:
        """How likely each size is."""

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> Graph | str | None:
        """A graph of n nodes, a SMILES string of n heavy atoms, or None if this try failed.

        `wanted` has the constraint types and the attributes of the item.
        """


class SamplerClass(Protocol):
    """Makes a sampler from its source's spec and data files."""

    def __call__(self, source: SampledSourceSpec, data: Sequence[Data], /) -> Sampler: ...


SAMPLER = Role[SamplerClass]("sampler")
S = TypeVar("S", bound=SamplerClass)


def sampler(name: str) -> Callable[[S], S]:
    """Register a class under the name that a source gives as its `sampler`."""
    return SAMPLER.plain_decorator(name)


def evenly(bounds: Sequence[int]) -> dict[int, float]:
    return dict.fromkeys(range(bounds[0], bounds[1] + 1), 1.0)


def anonymous(
    rng: Rng,
    nodes: Iterable[Any],
    edges: Iterable[Sequence[Any]],
    directed: bool = False,
    of_nodes: Attributes | None = None,
    of_edges: Attributes | None = None,
) -> Graph:
    """The graph under shuffled numbers, so that no name in the data reaches an item."""
    order = rng.shuffled(nodes)
    number = {node: at for at, node in enumerate(order)}
    renamed = {(u, v): (number[u], number[v]) for u, v in edges}
    listed = sorted((pair if directed or pair[0] < pair[1] else pair[::-1], edge) for edge, pair in renamed.items())
    return Graph(
        directed,
        list(range(len(order))),
        [pair for pair, _ in listed],
        {name: [values[node] for node in order] for name, values in (of_nodes or {}).items()},
        {name: [values[edge] for _, edge in listed] for name, values in (of_edges or {}).items()},
    )


def with_communities(graph: Graph, wanted: Collection[str]) -> Graph:
    if "community" not in wanted:
        return graph
    *_, found = [[0] * len(graph.nodes), *louvain_levels(len(graph.nodes), graph.edges)]
    return Graph(graph.directed, graph.nodes, graph.edges, {**graph.node_attributes, "community": found})


def grown(rng: Rng, neighbors: Mapping[Any, Sequence[Any]], start: Any, n: int, most: int) -> list[Any] | None:
    """Breadth first, taking at most `most` new neighbours of each node, until there are n nodes."""
    order, seen = [start], {start}
    for node in order:
        new = rng.sample((v for v in neighbors[node] if v not in seen), min(most, n - len(order)))
        order += new
        seen.update(new)
    return order if len(order) == n else None
