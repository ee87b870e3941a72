"""Small communities of one large network."""

import itertools
import math
from collections import defaultdict
from collections.abc import Collection, Sequence

from graphgauge.builders.sources.data_files import Data, cached

from graphgauge.catalog.generation_specs import SampledSourceSpec
from graphgauge.core.graph import Graph
from graphgauge.core.partition import Partition
from graphgauge.core.rng import Rng
from graphgauge.files.graph_files import listing_in

from .louvain import louvain_levels
from .sampler import anonymous, sampler, with_communities

# In a large network, the later levels have hardly any community that is small enough.
_LEVELS = 2


@sampler("communities")
class Communities:
    """The connected communities of the first two Louvain levels of an edge list."""

    def __init__(self, source: SampledSourceSpec, data: Sequence[Data]) -> None:
        key = (1, source.nodes, source.most_edges, [file.sha256 for file in data])
        found = cached(f"Finding the communities of {data[0].path.name}", key, lambda: _communities(source, data))
        self._by_size: dict[int, list[list[int]]] = defaultdict(list)
        for size, ends in found:
            self._by_size[size].append(ends)
        self.sizes = {size: _likelihood(source, size) for size in sorted(self._by_size)}

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> Graph:
        ends = rng.choice(self._by_size[n])
        return with_communities(anonymous(rng, range(n), zip(ends[::2], ends[1::2], strict=True)), wanted)


def _likelihood(source: SampledSourceSpec, size: int) -> float:
    """Rounded, since the last bits of `exp` differ between machines."""
    if source.normal is None:
        return 1.0
    return round(math.exp(-(((size - source.normal.mean) / source.normal.deviation) ** 2) / 2), 4) + 0.0001


def _communities(source: SampledSourceSpec, data: Sequence[Data]) -> list[tuple[int, list[int]]]:
    """Each one's size, and the ends of its edges in one flat list."""
    n, edges = _edge_list(data)
    found: dict[tuple[int, ...], list[int]] = {}
    for membership in itertools.islice(louvain_levels(n, edges), _LEVELS):
        inside = defaultdict(list)
        for u, v in edges:
            if membership[u] == membership[v]:
                inside[membership[u]].append((u, v))
        for own in inside.values():
            nodes = sorted({end for edge in own for end in edge})
            if source.nodes[0] <= len(nodes) <= source.nodes[1] and len(own) <= source.most_edges:
                parts, number = Partition(nodes), {node: at for at, node in enumerate(nodes)}
                if sum(parts.join(u, v) for u, v in own) == len(nodes) - 1:
                    found.setdefault(tuple(nodes), [number[end] for edge in own for end in edge])
    return [(len(nodes), ends) for nodes, ends in found.items()]


def _edge_list(data: Sequence[Data]) -> tuple[int, list[tuple[int, int]]]:
    """Directions, weights, repeats, self-loops and the order of the lines are dropped."""
    listed = (edge for file in data for edge in listing_in(file.text(), file.path, weighted=False).edges)
    pairs = {(min(u, v), max(u, v)) for u, v, _ in listed if u != v}
    numbers = {name: at for at, name in enumerate(sorted({end for pair in pairs for end in pair}))}
    return len(numbers), sorted((numbers[u], numbers[v]) for u, v in pairs)
