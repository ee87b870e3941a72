"""What a shape is given to draw a random graph with (a `Canvas`), and what it hands back (a `Sketch`)."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Protocol

from .partition import Partition
from .rng import Rng

#: Edges between numbered nodes.
Edges = list[tuple[int, int]]

# The share of a directed graph's joined pairs that have an edge each way.
_BOTH_WAYS = 0.15


class Family(Protocol):
    """A random graph model. It gives undirected edges over the nodes 0 to n-1, near a mean degree."""

    def __call__(self, rng: Rng, n: int, degree: float, /) -> Edges: ...


@dataclass(frozen=True)
class Canvas:
    """What is chosen before a graph's edges are: `n` nodes, a mean `degree`, and the random graph model."""

    rng: Rng
    n: int
    directed: bool
    degree: float
    family: Family
    #: The least and the greatest weight that an edge may have.
    weights: tuple[int, int] = (1, 10)

    @property
    def chance(self) -> Rng:
        """Return `rng`, under the name that older plug-ins use."""
        return self.rng

    def links(self, first: int = 0, count: int | None = None) -> Edges:
        """Draw undirected edges from the family, among `count` nodes from `first` on, or by default among all."""
        edges = self.family(self.rng, self.n if count is None else count, self.degree)
        return [(u + first, v + first) for u, v in edges] if first else edges

    def connected_links(self, first: int = 0, count: int | None = None) -> Edges:
        """Draw undirected edges as `links` does, and then add random ones until those nodes are connected."""
        nodes = range(first, first + (self.n if count is None else count))
        edges = self.links(first, len(nodes))
        parts = Partition(nodes)
        for u, v in edges:
            parts.join(u, v)
        if parts.count > 1:
            order = self.rng.shuffled(nodes)
            for u, v in pairwise(order):
                if parts.join(u, v):
                    edges.append((u, v))
        return edges

    def oriented(self, edges: Edges) -> Edges:
        """Point each edge one way at random, or now and then both ways. An undirected graph's stay as they are."""
        if not self.directed:
            return edges
        arcs: Edges = []
        for u, v in edges:
            # A low roll points forwards, a high one backwards, and one in the middle both ways.
            roll = self.rng.random()
            if roll < (1 + _BOTH_WAYS) / 2:
                arcs.append((u, v))
            if roll > (1 - _BOTH_WAYS) / 2:
                arcs.append((v, u))
        return arcs


@dataclass(frozen=True)
class Sketch:
    """Edges over the nodes 0 to n-1, and any arguments that the shape decides. Repeated edges are merged.

    `n` is for a shape that cannot use all the nodes. `weights` holds the weights that the shape decides, by the edge as
    it is in `edges`. If the task needs weights, the other edges get random ones.
    """

    edges: Edges
    args: dict[str, int | list[int]] = field(default_factory=dict)
    n: int | None = None
    weights: dict[tuple[int, int], int] = field(default_factory=dict)
