"""The classic random graph models, with the parameters that their papers give them."""

from collections.abc import Collection, Sequence
from itertools import combinations, permutations

from graphgauge.builders.sources.data_files import Data

from graphgauge.catalog.source_specs import SampledSourceSpec
from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .anonymizing import anonymized_graph
from .sampler import equally_likely_sizes, sampler

_LEAST_MEAN_DEGREE = 1.5
_HIGHEST_DENSITY = 0.7
_MOST_ATTACHMENTS = 5
# The fewest and the most neighbours that a node of a ring has on each side.
_SHORTEST_REACH = 2
_LONGEST_REACH = 4
_REWIRING_PROBABILITIES = (0.05, 0.3)


class _Model:
    """A sampler that needs no data, and draws every size equally often."""

    def __init__(self, source: SampledSourceSpec, data: Sequence[Data]) -> None:
        self.sizes = equally_likely_sizes(source)
        self.most_edges = source.most_edges


@sampler("erdos_renyi")
class ErdosRenyi(_Model):
    """Draws graphs in which every pair of nodes is an edge with the same probability."""

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> Graph:
        """Draw a graph of a random density. It is directed half of the time, if the item says which it is."""
        directed = "directed" in wanted and rng.random() < 0.5
        pairs = list(permutations(range(n), 2) if directed else combinations(range(n), 2))
        lowest_density = _LEAST_MEAN_DEGREE * n / len(pairs) / 2
        highest_density = min(_HIGHEST_DENSITY, self.most_edges / len(pairs))
        density = rng.uniform(lowest_density, highest_density)
        edges = [pair for pair in pairs if rng.random() < density]
        return anonymized_graph(rng, range(n), edges, directed=directed)


@sampler("barabasi_albert")
class BarabasiAlbert(_Model):
    """Draws graphs that grow by preferential attachment."""

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> Graph:
        """Grow a star of m edges: each new node attaches to m earlier ones, in proportion to their degrees."""
        m = rng.integer(1, min(_MOST_ATTACHMENTS, max(1, n // 5)))
        edges = [(0, leaf) for leaf in range(1, m + 1)]
        # A node is listed once for each of its edges.
        ends = [end for edge in edges for end in edge]
        for new in range(m + 1, n):
            targets: list[int] = []
            while len(targets) < m:
                target = rng.choice(ends)
                if target not in targets:
                    targets.append(target)
            edges += [(target, new) for target in targets]
            ends += targets + [new] * m
        return anonymized_graph(rng, range(n), edges)


@sampler("watts_strogatz")
class WattsStrogatz(_Model):
    """Draws small-world graphs."""

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> Graph:
        """Draw a ring of nodes joined to their 4, 6 or 8 nearest, with 5% to 30% of the edges moved to a random end."""
        reach = rng.integer(_SHORTEST_REACH, max(_SHORTEST_REACH, min(_LONGEST_REACH, n // 7)))
        rewiring = rng.uniform(*_REWIRING_PROBABILITIES)
        ring = [(u, (u + step) % n) for step in range(1, reach + 1) for u in range(n)]
        edges = {frozenset(edge): edge for edge in ring}
        for u, v in ring:
            if rng.random() >= rewiring:
                continue
            new_end = rng.integer(0, n - 1)
            old_edge = frozenset((u, v))
            new_edge = frozenset((u, new_end))
            if new_end != u and new_edge not in edges and old_edge in edges:
                del edges[old_edge]
                edges[new_edge] = (u, new_end)
        return anonymized_graph(rng, range(n), edges.values())


@sampler("complete")
class Complete(_Model):
    """Draws complete graphs."""

    def draw(self, rng: Rng, n: int, wanted: Collection[str]) -> Graph:
        """Return the graph in which every two of n nodes are joined."""
        return Graph(directed=False, nodes=list(range(n)), edges=list(combinations(range(n), 2)))
