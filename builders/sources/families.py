"""Random graph models. Each draws undirected edges over the nodes 0 to n-1, near a mean degree."""

from graphgauge.core.canvas import Edges
from graphgauge.core.rng import Rng
from graphgauge.core.roles import family

_REWIRING_PROBABILITY = 0.3
# Nearly complete graphs would make most answers trivial.
_HIGHEST_DENSITY = 0.85


@family("erdos_renyi")
def erdos_renyi(rng: Rng, n: int, degree: float) -> Edges:
    """Draw a graph in which each pair of nodes is an edge with the same probability."""
    probability = min(degree / max(n - 1, 1), _HIGHEST_DENSITY)
    random = rng.random
    return [(u, v) for u in range(n) for v in range(u + 1, n) if random() < probability]


def sparse_erdos_renyi(rng: Rng, n: int, degree: float) -> Edges:
    """Draw a graph whose edges are any pairs of nodes, in time that grows with the edges and not with the pairs."""
    pair_count = n * (n - 1) // 2
    if n * degree > pair_count / 2:
        return erdos_renyi(rng, n, degree)
    edge_count = rng.rounded(n * degree / 2)
    edges: set[tuple[int, int]] = set()
    while len(edges) < edge_count:
        u = rng.integer(0, n - 1)
        v = rng.integer(0, n - 1)
        if u != v:
            edges.add((min(u, v), max(u, v)))
    return sorted(edges)


@family("barabasi_albert")
def barabasi_albert(rng: Rng, n: int, degree: float) -> Edges:
    """Draw a graph whose nodes arrive in turn and attach to earlier ones, in proportion to their degrees."""
    edges: Edges = []
    # A node is listed once for each of its edges, and the first node once more.
    ends = [0]
    for new in range(1, n):
        count = min(new, _edges_of_a_node(rng, degree))
        targets: list[int] = []
        while len(targets) < count:
            target = rng.choice(ends)
            if target not in targets:
                targets.append(target)
        for target in targets:
            edges.append((target, new))
            ends += (target, new)
    return edges


@family("watts_strogatz")
def watts_strogatz(rng: Rng, n: int, degree: float) -> Edges:
    """Draw a ring of nodes that are joined to their nearest, with some edges moved to a random end."""
    # A dict serves as a set that keeps its order.
    edges: dict[tuple[int, int], None] = {}
    for u in range(n):
        reach = min(_edges_of_a_node(rng, degree), n // 2)
        for step in range(1, reach + 1):
            v = (u + step) % n
            if rng.random() < _REWIRING_PROBABILITY:
                new_end = rng.integer(0, n - 1)
                if new_end != u and (min(u, new_end), max(u, new_end)) not in edges:
                    v = new_end
            edges[min(u, v), max(u, v)] = None
    return list(edges)


def _edges_of_a_node(rng: Rng, degree: float) -> int:
    """Draw how many edges one node adds: half of the mean degree on average, and at least one."""
    return max(1, rng.rounded(degree / 2))
