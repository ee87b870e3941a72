"""Shapes turn a family's graph into the kind that a question needs: acyclic, in parts, with a path."""

from itertools import pairwise

from graphgauge.core.canvas import Canvas, Edges, Sketch
from graphgauge.core.partition import Partition
from graphgauge.core.roles import shape

_MOST_TREES = 3
_HIGHEST_BIPARTITE_DENSITY = 0.7


@shape("plain")
def plain(canvas: Canvas) -> Sketch:
    """Draw the family's graph as it is."""
    return Sketch(canvas.oriented(canvas.links()))


@shape("connected")
def connected(canvas: Canvas) -> Sketch:
    """Draw a graph that is connected when directions are ignored."""
    return Sketch(canvas.oriented(canvas.connected_links()))


@shape("two_parts")
def two_parts(canvas: Canvas) -> Sketch:
    """Return random edges within two sets of nodes. If directed, a few more lead from one set to the other."""
    boundary = _draw_boundary(canvas)
    edges = _edges_within_parts(canvas, boundary)
    if canvas.directed:
        edges += _edges_across(canvas, boundary)
    return Sketch(edges)


@shape("bottleneck")
def bottleneck(canvas: Canvas) -> Sketch:
    """Draw two parts, and a few edges from the one that holds `source` to the one that holds `target`."""
    boundary = _draw_boundary(canvas)
    edges = _edges_within_parts(canvas, boundary) + _edges_across(canvas, boundary)
    source, target = _node_of_each_part(canvas, boundary)
    return Sketch(edges, {"source": source, "target": target})


def _draw_boundary(canvas: Canvas) -> int:
    """Split the nodes in two, and return the first node of the second part. Each part has about a quarter or more."""
    smallest_part = min(max(2, canvas.n // 4), canvas.n // 2)
    return canvas.rng.integer(smallest_part, canvas.n - smallest_part)


def _edges_within_parts(canvas: Canvas, boundary: int) -> Edges:
    """Draw a connected graph on the nodes before the boundary, and another on the rest."""
    first = canvas.connected_links(0, boundary)
    second = canvas.connected_links(boundary, canvas.n - boundary)
    return canvas.oriented(first + second)


def _edges_across(canvas: Canvas, boundary: int) -> Edges:
    """Draw a few edges from the nodes before the boundary to the rest."""
    count = canvas.rng.integer(1, 1 + canvas.n // 10)
    return [_node_of_each_part(canvas, boundary) for _ in range(count)]


def _node_of_each_part(canvas: Canvas, boundary: int) -> tuple[int, int]:
    """Draw one of the nodes before the boundary, and one of the rest."""
    return canvas.rng.integer(0, boundary - 1), canvas.rng.integer(boundary, canvas.n - 1)


@shape("acyclic")
def acyclic(canvas: Canvas) -> Sketch:
    """Return the edges of a random directed acyclic graph or, if undirected, of a forest of one to three trees."""
    rng = canvas.rng
    if canvas.directed:
        rank = rng.shuffled(range(canvas.n))
        return Sketch([(u, v) if rank[u] < rank[v] else (v, u) for u, v in canvas.links()])
    parts = Partition(range(canvas.n))
    spanning_tree = [(u, v) for u, v in rng.shuffled(canvas.connected_links()) if parts.join(u, v)]
    trees = rng.integer(1, _MOST_TREES)
    return Sketch(rng.sample(spanning_tree, max(1, canvas.n - trees)))


@shape("nearly_acyclic")
def nearly_acyclic(canvas: Canvas) -> Sketch:
    """Draw an acyclic graph, and reverse or move one edge, which may close a cycle. The counts do not change."""
    edges = canvas.rng.shuffled(acyclic(canvas).edges)
    if not edges:
        return Sketch(edges)
    if canvas.directed:
        u, v = edges.pop()
    else:
        u, v = canvas.rng.sample(range(canvas.n), 2)
        if (u, v) not in edges and (v, u) not in edges:
            edges.pop()
    return Sketch([*edges, (v, u)])


@shape("bipartite")
def bipartite(canvas: Canvas) -> Sketch:
    """Draw a bipartite graph with two sides of about equal size. `left` is one of them."""
    return _bipartite(canvas, crowded=False)


@shape("crowded_bipartite")
def crowded_bipartite(canvas: Canvas) -> Sketch:
    """Draw a bipartite graph in which no matching covers the smaller side, though each node on it has an edge."""
    return _bipartite(canvas, crowded=True)


def _bipartite(canvas: Canvas, crowded: bool) -> Sketch:
    """Draw a bipartite graph. If `crowded`, some nodes of the smaller side have too few neighbours between them."""
    rng = canvas.rng
    n = canvas.n
    two_fifths = (2 * n + 2) // 5
    boundary = rng.integer(max(1, two_fifths), n // 2) if n > 3 else 1
    smaller_side = range(boundary)
    larger_side = range(boundary, n)
    # Hall's condition fails for the first `crowd` nodes, which share fewer neighbours than that.
    crowd = rng.integer(2, max(2, (boundary + 2) // 2)) if crowded else 0
    probability = min(canvas.degree / len(larger_side), _HIGHEST_BIPARTITE_DENSITY)
    edges: Edges = []
    for u in smaller_side:
        candidates = larger_side[: crowd - 1] if u < crowd else larger_side
        neighbors = [v for v in candidates if rng.random() < probability]
        if not neighbors:
            neighbors = [rng.choice(candidates)]
        edges += [(u, v) for v in neighbors]
    if crowd < boundary:
        # Each node that has no edge yet gets one, from outside the crowd.
        reached = {v for _, v in edges}
        edges += [(rng.integer(crowd, boundary - 1), v) for v in larger_side if v not in reached]
    left = rng.choice([smaller_side, larger_side])
    return Sketch(edges, {"left": list(left)})


@shape("hamiltonian")
def hamiltonian(canvas: Canvas) -> Sketch:
    """Draw a graph with a path through all the nodes, which takes the place of some of the family's edges."""
    path = list(pairwise(canvas.rng.shuffled(range(canvas.n))))
    edges = canvas.oriented(canvas.links())
    replaced = len(path) * 2 // 3
    return Sketch(path + canvas.rng.sample(edges, max(len(edges) - replaced, 1)))


@shape("eulerian")
def eulerian(canvas: Canvas) -> Sketch:
    """Draw one trail through every node. It follows the family's edges, and adds an edge where it is stuck."""
    rng = canvas.rng
    nodes = range(canvas.n)
    family_edges = canvas.connected_links()
    unused: list[list[int]] = [[] for _ in nodes]
    for u, v in family_edges:
        unused[u].append(v)
        unused[v].append(u)
    here = rng.choice(nodes)
    unvisited = set(nodes) - {here}
    # A dict serves as a set that keeps its order.
    trail: dict[tuple[int, int], None] = {}
    while len(trail) < len(family_edges) or unvisited:
        is_long_enough = len(trail) >= len(family_edges)
        candidates = sorted(unvisited) if is_long_enough else unused[here]
        if not candidates:
            candidates = [v for v in nodes if v != here and (here, v) not in trail and (v, here) not in trail]
        if not candidates:
            break
        there = rng.choice(candidates)
        if there in unused[here]:
            unused[here].remove(there)
            unused[there].remove(here)
        trail[here, there] = None
        unvisited.discard(there)
        here = there
    return Sketch(list(trail))
