"""What a shape is given to draw a graph with, and what it hands back."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Protocol

from .partition import Partition
from .rng import Rng

Edges = list[tuple[int, int]]

_BOTH_WAYS = 0.15


class Family(Protocol):
    """A random graph model. It gives undirected edges over the nodes 0 to n-1, near a mean degree."""

    def __call__(self, rng: Rng, n: int, degree: float, /) -> Edges: ...


@dataclass(frozen=True)
class Canvas:
    """What has been chosen before the edges are: `n` nodes, and a mean `degree`."""

    rng: Rng
    n: int
    directed: bool
    degree: float
    family: Family

    @property
    def chance(self) -> Rng:
        """Another name for `rng`."""
        return self.rng

    def links(self, first: int = 0, count: int | None = None) -> Edges:
        """The family's undirected edges over a run of the nodes."""
        edges = self.family(self.rng, self.n if count is None else count, self.degree)
        return [(u + first, v + first) for u, v in edges] if first else edges

    def connected_links(self, first: int = 0, count: int | None = None) -> Edges:
        nodes = range(first, first + (self.n if count is None else count))
        edges = self.links(first, len(nodes))
        parts = Partition(nodes)
        for u, v in edges:
            parts.join(u, v)
        if parts.count > 1:
            order = self.rng.shuffled(nodes)
            edges += [(u, v) for u, v in pairwise(order) if parts.join(u, v)]
        return edges

    def oriented(self, edges: Edges) -> Edges:
        """In a directed graph each edge points one way, or now and then both."""
        if not self.directed:
            return edges
        arcs: Edges = []
        for u, v in edges:
            roll = self.rng.random()
            if roll < (1 + _BOTH_WAYS) / 2:
                arcs.append((u, v))
            if roll > (1 - _BOTH_WAYS) / 2:
                arcs.append((v, u))
        return arcs


@dataclass(frozen=True)
class Sketch:
    """Edges over the nodes 0 to n-1, and any arguments that the shape decides. Repeated edges are merged.

    `n` is for a shape that cannot use all the nodes.
    """

    edges: Edges
    args: dict[str, int | list[int]] = field(default_factory=dict)
    n: int | None = None
