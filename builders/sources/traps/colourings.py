"""Graphs in which far-apart nodes must have the same colour, for a reason that greed meets too late."""

from itertools import combinations

from graphgauge.plugin import Canvas, Sketch, shape

_FEWEST_NODES = 14
# With fewer nodes, greed finds four colours. With more, the exact search for them is slow.
_NODES_FOR_FOUR_COLOURS = range(20, 27)
_NODES_FOR_EACH_TIE = 5
_FEWEST_TIES = 3


@shape("tied_colours")
def tied_colours(canvas: Canvas) -> Sketch:
    """Draw a core that has a hidden colouring, and tie some pairs of its nodes to one colour.

    A tie is a clique that needs all the colours but one, and whose nodes are all joined to both of the pair. Those
    nodes have the least degree, so greedy rules colour them last.
    """
    if canvas.n < _FEWEST_NODES:
        return Sketch(canvas.connected_links())
    rng = canvas.rng
    colours = rng.integer(3, 4) if canvas.n in _NODES_FOR_FOUR_COLOURS else 3
    tie_size = colours - 1
    tie_count = max(_FEWEST_TIES, canvas.n // _NODES_FOR_EACH_TIE)
    core = range(canvas.n - tie_count * tie_size)
    neighbors: list[set[int]] = [set() for _ in range(canvas.n)]

    def join(u: int, v: int) -> None:
        neighbors[u].add(v)
        neighbors[v].add(u)

    # A node's hidden colour is its remainder.
    pairs = rng.shuffled(combinations(core, 2))
    alike = [(u, v) for u, v in pairs if u % colours == v % colours]
    tied_to: dict[int, list[int]] = {node: [] for node in core}
    for first in range(len(core), canvas.n, tie_size):
        u, v = min(alike, key=lambda pair: len(tied_to[pair[0]]) + len(tied_to[pair[1]]))
        alike.remove((u, v))
        tied_to[u].append(v)
        tied_to[v].append(u)
        for node in range(first, first + tie_size):
            for other in (u, v, *range(first, node)):
                join(node, other)

    most_edges = 2 * tie_size
    for u, v in pairs:
        if u % colours == v % colours or max(len(neighbors[u]), len(neighbors[v])) >= most_edges:
            continue
        # A neighbour in common would hint that two tied nodes are alike.
        if neighbors[u].isdisjoint(tied_to[v]) and neighbors[v].isdisjoint(tied_to[u]):
            join(u, v)
    return Sketch([(u, v) for u in range(canvas.n) for v in sorted(neighbors[u]) if u < v])
