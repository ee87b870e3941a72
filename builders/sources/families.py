"""Random graph models. Each gives the undirected edges over the nodes 0 to n-1, near a mean degree."""

from graphgauge.core.canvas import Edges
from graphgauge.core.rng import Rng
from graphgauge.core.roles import family

_REWIRING = 0.3
# Nearly complete graphs would make most answers trivial.
_DENSEST = 0.85


@family("erdos_renyi")
def erdos_renyi(rng: Rng, n: int, degree: float) -> Edges:
    """Each pair is an edge with the same probability."""
    p, draw = min(degree / max(n - 1, 1), _DENSEST), rng.random
    return [(u, v) for u in range(n) for v in range(u + 1, n) if draw() < p]


@family("barabasi_albert")
def barabasi_albert(rng: Rng, n: int, degree: float) -> Edges:
    """Nodes arrive in turn and attach to earlier ones, in proportion to their degrees."""
    edges: Edges = []
    ends = [0]
    for new in range(1, n):
        wanted = min(new, max(1, rng.rounded(degree / 2)))
        targets: dict[int, None] = {}
        while len(targets) < wanted:
            targets[rng.choice(ends)] = None
        for old in targets:
            edges.append((old, new))
            ends += (old, new)
    return edges


@family("watts_strogatz")
def watts_strogatz(rng: Rng, n: int, degree: float) -> Edges:
    """A ring of nodes joined to their nearest, with some edges moved to a random end."""
    edges: dict[tuple[int, int], None] = {}
    for u in range(n):
        for reach in range(1, min(max(1, rng.rounded(degree / 2)), n // 2) + 1):
            v = (u + reach) % n
            if rng.random() < _REWIRING:
                other = rng.integer(0, n - 1)
                if other != u and (min(u, other), max(u, other)) not in edges:
                    v = other
            edges[min(u, v), max(u, v)] = None
    return list(edges)
