"""The classic random graph models, with the parameters that their papers give them."""

from collections.abc import Collection, Sequence
from itertools import combinations, permutations

from graphgauge.builders.sources.data_files import Data

from graphgauge.catalog.generation_specs import SampledSourceSpec
from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .sampler import anonymous, evenly, sampler


class _Model:
    def __init__(self, source: SampledSourceSpec, data: Sequence[Data]) -> None:
        self.sizes, self.most_edges = evenly(source.nodes), source.most_edges


@sampler("erdos_renyi")
class ErdosRenyi(_Model):
    """Directed half of the time, if the item says which it is."""

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> Graph:
        directed = "directed" in wanted and rng.random() < 0.5
        pairs = list((permutations if directed else combinations)(range(n), 2))
        p = rng.uniform(1.5 * n / len(pairs) / 2, min(0.7, self.most_edges / len(pairs)))
        return anonymous(rng, range(n), [pair for pair in pairs if rng.random() < p], directed)


@sampler("barabasi_albert")
class BarabasiAlbert(_Model):
    """From a star of m edges, each new node attaches to m earlier ones in proportion to their degrees."""

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> Graph:
        m = rng.integer(1, min(5, max(1, n // 5)))
        edges = [(0, leaf) for leaf in range(1, m + 1)]
        ends = [end for edge in edges for end in edge]
        for new in range(m + 1, n):
            targets: dict[int, None] = {}
            while len(targets) < m:
                targets[rng.choice(ends)] = None
            edges += [(old, new) for old in targets]
            ends += [*targets, *[new] * m]
        return anonymous(rng, range(n), edges)


@sampler("watts_strogatz")
class WattsStrogatz(_Model):
    """A ring of nodes joined to their 4, 6 or 8 nearest, with 5% to 30% of the edges moved to a random end."""

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> Graph:
        reach, p = rng.integer(2, max(2, min(4, n // 7))), rng.uniform(0.05, 0.3)
        ring = [(u, (u + step) % n) for step in range(1, reach + 1) for u in range(n)]
        edges = {frozenset(edge): edge for edge in ring}
        for u, v in ring:
            other = rng.integer(0, n - 1) if rng.random() < p else u
            if other != u and frozenset((u, other)) not in edges and frozenset((u, v)) in edges:
                del edges[frozenset((u, v))]
                edges[frozenset((u, other))] = (u, other)
        return anonymous(rng, range(n), edges.values())


@sampler("complete")
class Complete(_Model):
    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> Graph:
        return Graph(False, list(range(n)), list(combinations(range(n), 2)))
