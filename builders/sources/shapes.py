"""Shapes turn a family's graph into the kind that a question needs: acyclic, in parts, with a path."""

from itertools import pairwise

from graphgauge.core.canvas import Canvas, Edges, Sketch
from graphgauge.core.partition import Partition
from graphgauge.core.roles import shape


@shape("plain")
def plain(canvas: Canvas) -> Sketch:
    return Sketch(canvas.oriented(canvas.links()))


@shape("connected")
def connected(canvas: Canvas) -> Sketch:
    """Connected when directions are ignored."""
    return Sketch(canvas.oriented(canvas.connected_links()))


def _two_parts(canvas: Canvas) -> tuple[int, Edges]:
    smallest = min(max(2, canvas.n // 4), canvas.n // 2)
    cut = canvas.rng.integer(smallest, canvas.n - smallest)
    return cut, canvas.oriented(canvas.connected_links(0, cut) + canvas.connected_links(cut, canvas.n - cut))


def _bridges(canvas: Canvas, cut: int) -> Edges:
    pick = canvas.rng.integer
    return [(pick(0, cut - 1), pick(cut, canvas.n - 1)) for _ in range(pick(1, 1 + canvas.n // 10))]


@shape("two_parts")
def two_parts(canvas: Canvas) -> Sketch:
    """Two parts with no edge between them or, if directed, a few that all point the same way."""
    cut, edges = _two_parts(canvas)
    return Sketch(edges + _bridges(canvas, cut) if canvas.directed else edges)


@shape("bottleneck")
def bottleneck(canvas: Canvas) -> Sketch:
    """A few edges lead from the part that holds `source` to the part that holds `target`."""
    cut, edges = _two_parts(canvas)
    pick = canvas.rng.integer
    return Sketch(edges + _bridges(canvas, cut), {"source": pick(0, cut - 1), "target": pick(cut, canvas.n - 1)})


@shape("acyclic")
def acyclic(canvas: Canvas) -> Sketch:
    """A directed acyclic graph, or a forest of one to three trees."""
    rng = canvas.rng
    if canvas.directed:
        rank = rng.shuffled(range(canvas.n))
        return Sketch([(u, v) if rank[u] < rank[v] else (v, u) for u, v in canvas.links()])
    parts = Partition(range(canvas.n))
    tree = [edge for edge in rng.shuffled(canvas.connected_links()) if parts.join(*edge)]
    return Sketch(rng.sample(tree, max(1, canvas.n - rng.integer(1, 3))))


@shape("nearly_acyclic")
def nearly_acyclic(canvas: Canvas) -> Sketch:
    """An acyclic graph with one edge reversed or moved, which may close a cycle. The counts do not change."""
    edges = canvas.rng.shuffled(acyclic(canvas).edges)
    if not edges:
        return Sketch(edges)
    u, v = edges.pop() if canvas.directed else canvas.rng.sample(range(canvas.n), 2)
    if not canvas.directed and (u, v) not in edges and (v, u) not in edges:
        edges.pop()
    return Sketch([*edges, (v, u)])


def _bipartite(canvas: Canvas, crowded: bool) -> Sketch:
    rng, n = canvas.rng, canvas.n
    small = rng.integer(max(1, (2 * n + 2) // 5), n // 2) if n > 3 else 1
    # Hall's condition fails for the first `crowd` nodes, which share fewer neighbours than that.
    crowd = rng.integer(2, max(2, (small + 2) // 2)) if crowded else 0
    p = min(canvas.degree / (n - small), 0.7)
    edges: Edges = []
    for u in range(small):
        options = range(small, min(n, small + crowd - 1) if u < crowd else n)
        edges += [(u, v) for v in options if rng.random() < p] or [(u, rng.choice(options))]
    touched = {v for _, v in edges}
    if crowd < small:
        edges += [(rng.integer(crowd, small - 1), v) for v in range(small, n) if v not in touched]
    return Sketch(edges, {"left": list(rng.choice([range(small), range(small, n)]))})


@shape("bipartite")
def bipartite(canvas: Canvas) -> Sketch:
    """Two sides of about equal size. `left` is one of them."""
    return _bipartite(canvas, crowded=False)


@shape("crowded_bipartite")
def crowded_bipartite(canvas: Canvas) -> Sketch:
    """Bipartite, and no matching covers the smaller side, though each node on it has an edge."""
    return _bipartite(canvas, crowded=True)


@shape("hamiltonian")
def hamiltonian(canvas: Canvas) -> Sketch:
    """A path through all the nodes is planted in place of some of the edges."""
    path = list(pairwise(canvas.rng.shuffled(range(canvas.n))))
    edges = canvas.oriented(canvas.links())
    return Sketch(path + canvas.rng.sample(edges, max(len(edges) - len(path) * 2 // 3, 1)))


@shape("eulerian")
def eulerian(canvas: Canvas) -> Sketch:
    """One trail through every node. It follows the family's edges, and adds an edge where it is stuck."""
    rng, nodes = canvas.rng, range(canvas.n)
    links = canvas.connected_links()
    unused: list[list[int]] = [[] for _ in nodes]
    for u, v in links:
        unused[u].append(v)
        unused[v].append(u)
    here = rng.choice(nodes)
    trail: dict[tuple[int, int], None] = {}
    unseen = set(nodes) - {here}
    while len(trail) < len(links) or unseen:
        options = sorted(unseen) if len(trail) >= len(links) else unused[here]
        options = options or [v for v in nodes if v != here and (here, v) not in trail and (v, here) not in trail]
        if not options:
            break
        there = rng.choice(options)
        if there in unused[here]:
            unused[here].remove(there)
            unused[there].remove(here)
        trail[here, there] = None
        unseen.discard(there)
        here = there
    return Sketch(list(trail))
