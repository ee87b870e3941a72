"""Graphs in which far-apart nodes must have the same colour, for a reason that greed meets too late."""

from itertools import combinations

from graphgauge.plugin import Canvas, Sketch, shape

_FEWEST_NODES = 14
# With fewer nodes, greed finds four colours. With more, the exact search for them is slow.
_NODES_FOR_FOUR_COLOURS = range(20, 27)
_NODES_FOR_EACH_TIE = 5
_FEWEST_TIES = 3
# A larger graph has fewer ties, and some rings.
_FEWEST_NODES_FOR_RINGS = 27
_NODES_FOR_EACH_TIE_BESIDE_RINGS = 8
_NODES_FOR_EACH_RING = 11
_RING_SIZE = 5
# Besides those to its ties and rings, a node of such a graph's core gets this many edges.
_CORE_DEGREE_BESIDE_RINGS = 2


@shape("tied_colours")
def tied_colours(canvas: Canvas) -> Sketch:
    """Draw a core that has a hidden colouring, and tie some pairs of its nodes to one colour.

    A tie is a clique that needs all the colours but one, and whose nodes are all joined to both of the pair. Those
    nodes have the least degree, so greedy rules colour them last. Where there is room, rings keep other pairs apart:
    each node of an odd ring is joined to one of the pair, which shows only once the whole ring is coloured.
    """
    if canvas.n < _FEWEST_NODES:
        return Sketch(canvas.connected_links())
    rng = canvas.rng
    colours = rng.integer(3, 4) if canvas.n in _NODES_FOR_FOUR_COLOURS else 3
    tie_size = colours - 1
    has_rings = canvas.n >= _FEWEST_NODES_FOR_RINGS
    ring_count = canvas.n // _NODES_FOR_EACH_RING if has_rings else 0
    tie_count = max(_FEWEST_TIES, canvas.n // (_NODES_FOR_EACH_TIE_BESIDE_RINGS if has_rings else _NODES_FOR_EACH_TIE))
    first_in_a_ring = canvas.n - ring_count * _RING_SIZE
    core = range(first_in_a_ring - tie_count * tie_size)
    neighbors: list[set[int]] = [set() for _ in range(canvas.n)]

    def join(u: int, v: int) -> None:
        neighbors[u].add(v)
        neighbors[v].add(u)

    # A node's hidden colour is its remainder.
    pairs = rng.shuffled(combinations(core, 2))
    alike = [(u, v) for u, v in pairs if u % colours == v % colours]
    tied_to: dict[int, list[int]] = {node: [] for node in core}
    for first in range(len(core), first_in_a_ring, tie_size):
        u, v = min(alike, key=lambda pair: len(tied_to[pair[0]]) + len(tied_to[pair[1]]))
        alike.remove((u, v))
        tied_to[u].append(v)
        tied_to[v].append(u)
        for node in range(first, first + tie_size):
            for other in (u, v, *range(first, node)):
                join(node, other)

    unlike = [(u, v) for u, v in pairs if u % colours != v % colours]
    for first in range(first_in_a_ring, canvas.n, _RING_SIZE):
        apart = min(unlike, key=lambda pair: len(neighbors[pair[0]]) + len(neighbors[pair[1]]))
        unlike.remove(apart)
        for step in range(_RING_SIZE):
            join(first + step, first + (step + 1) % _RING_SIZE)
            join(first + step, apart[step % 2])

    most_edges = [len(neighbors[node]) + _CORE_DEGREE_BESIDE_RINGS if has_rings else 2 * tie_size for node in core]
    for u, v in unlike:
        if any(len(neighbors[end]) >= most_edges[end] for end in (u, v)):
            continue
        # A neighbour in common would hint that two tied nodes are alike.
        if neighbors[u].isdisjoint(tied_to[v]) and neighbors[v].isdisjoint(tied_to[u]):
            join(u, v)
    return Sketch([(u, v) for u in range(canvas.n) for v in sorted(neighbors[u]) if u < v])
