"""What a sampler is, and the two choices that most samplers make: of a size, and of a piece of a network."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import Protocol, TypeVar

from graphgauge.builders.sources.data_files import Data

from graphgauge.catalog.source_specs import SampledSourceSpec
from graphgauge.core.graph import Graph
from graphgauge.core.registry import Role
from graphgauge.core.rng import Rng


class Sampler(Protocol):
    """Draws graphs or molecules of a given size from one source."""

    @property
    def sizes(self) -> Mapping[int, float]:
        """Return the sizes that can be drawn, each with a weight that says how likely it is."""

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> Graph | str | None:
        """Draw a graph of n nodes or the SMILES of a molecule of n heavy atoms, or return None if this try fails.

        `wanted` holds the names of the item's constraint types and attributes.
        """


class SamplerClass(Protocol):
    """Makes a sampler from its source's spec and data files."""

    def __call__(self, source: SampledSourceSpec, data: Sequence[Data], /) -> Sampler: ...


SAMPLER = Role[SamplerClass]("sampler")

SamplerClassT = TypeVar("SamplerClassT", bound=SamplerClass)
NodeT = TypeVar("NodeT", bound=Hashable)


def sampler(name: str) -> Callable[[SamplerClassT], SamplerClassT]:
    """Register a class under the name that a source gives as its `sampler`."""
    return SAMPLER.plain_decorator(name)


def equally_likely_sizes(source: SampledSourceSpec) -> dict[int, float]:
    """Give the same weight to every size in the source's range of nodes."""
    fewest, most = source.nodes
    return dict.fromkeys(range(fewest, most + 1), 1.0)


def grow_connected_set(
    rng: Rng, neighbors: Mapping[NodeT, Sequence[NodeT]], start: NodeT, n: int, most: int
) -> list[NodeT] | None:
    """Grow a connected set of n nodes from `start`, or return None if it gets stuck before that.

    It grows breadth first, by at most `most` random new neighbours of each node.
    """
    nodes = [start]
    seen = {start}
    for node in nodes:
        unseen = [v for v in neighbors[node] if v not in seen]
        added = rng.sample(unseen, min(most, n - len(nodes)))
        nodes += added
        seen.update(added)
    return nodes if len(nodes) == n else None
