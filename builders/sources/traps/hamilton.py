"""Graphs with a Hamilton path that a walk misses unless it goes back."""

from itertools import pairwise

from graphgauge.core.canvas import Canvas, Edges, Sketch
from graphgauge.core.roles import shape

from ..shapes import hamiltonian
from .sections import sections

_FEWEST_NODES = 8
# Four nodes inside, and a gate at each end.
_SMALLEST_POCKET = 6
_NODES_FOR_EACH_POCKET = 10
# The search for the path is exponential in the size of a section, and not in their number.
_NODES_IN_A_LARGE_SECTION = 16
# A gate has two unvisited neighbours when the walk stands at the other. The node behind a gate has more.
_INNER_NEIGHBORS = 3
# In a larger graph, an edge between sections can make the search for the path take very long.
_MOST_NODES_WITH_STRAYS = 20


@shape("bypassed_hamiltonian")
def bypassed_hamiltonian(canvas: Canvas) -> Sketch:
    """Draw a Hamilton path that leads through pockets, each of which has an edge that bypasses it.

    The path must enter a pocket by one gate and leave by the other. But the far gate has fewer edges than the way in,
    so a walk to the node of least degree takes the bypass, from either end.
    """
    if canvas.n < _FEWEST_NODES:
        return hamiltonian(canvas)
    return Sketch([*pairwise(range(canvas.n)), *_chords(canvas)])


def _chords(canvas: Canvas) -> Edges:
    """Draw the edges that are not on the path 0, 1, 2 and so on. Node 0 gets none, so the path has to start there."""
    rng = canvas.rng
    most_pockets = min((canvas.n - 2) // _SMALLEST_POCKET, 2 + canvas.n // _NODES_FOR_EACH_POCKET)
    pocket_count = rng.integer((2 * most_pockets + 1) // 3, most_pockets)
    # With two nodes beyond each gate, a walk that took the bypass goes on, and no rotation brings it back.
    tail = 1 if pocket_count == 1 and canvas.n >= _SMALLEST_POCKET + 4 else 0
    least_sizes = [1, tail, *[_SMALLEST_POCKET] * pocket_count, 1 + tail]
    fewest_growing = 1 + canvas.n // _NODES_IN_A_LARGE_SECTION
    growing = rng.sample(range(1, len(least_sizes)), rng.integer(fewest_growing, len(least_sizes) - 1))
    _, before, *pockets, after = sections(rng, canvas.n, least_sizes, growing)
    edges = _chords_within(canvas, before) + _chords_within(canvas, after)
    for pocket in pockets:
        edges += _chords_of_pocket(canvas, pocket)
    if canvas.n <= _MOST_NODES_WITH_STRAYS:
        inside = rng.choice(pockets)[1:-1]
        outside = [*before, *after[:-1]]
        edges += canvas.oriented([(node, rng.choice(inside)) for node in rng.sample(outside, rng.integer(0, 1))])
    return edges


def _chords_within(canvas: Canvas, section: range) -> Edges:
    """Draw the family's edges among a section's nodes, less a few for which the path makes up."""
    if len(section) < 3:
        return []
    edges = canvas.links(section.start, len(section))
    return canvas.oriented(canvas.rng.sample(edges, max(1, len(edges) - len(section) * 2 // 3)))


def _chords_of_pocket(canvas: Canvas, pocket: range) -> Edges:
    """Draw the bypass from a pocket's first node to its last, and edges among the nodes between them."""
    inside = pocket[1:-1]
    edges = [(pocket[0], pocket[-1]), *_chords_within(canvas, inside)]
    for behind_gate, *others in (inside, inside[::-1]):
        neighbors = [others[0], *canvas.rng.sample(others[1:], _INNER_NEIGHBORS - 1)]
        edges += [
            (behind_gate, node) for node in canvas.rng.sample(neighbors, 2 if canvas.directed else len(neighbors))
        ]
        if canvas.directed:
            edges += [(node, behind_gate) for node in canvas.rng.sample(neighbors, 2)]
    return edges
