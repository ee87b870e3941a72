"""Graphs with an Euler path that a walk misses unless it splices loops in."""

from itertools import pairwise

from graphgauge.core.canvas import Canvas, Edges, Sketch
from graphgauge.core.roles import shape

from ..shapes import eulerian
from .sections import sections

_FEWEST_NODES = 8
_NODES_FOR_EACH_FURTHER_LOOP = 12


@shape("hanging_loops")
def hanging_loops(canvas: Canvas) -> Sketch:
    """Draw a path with loops that each hang on one node. A walk that passes such a node cannot come back for its loop.

    The loops on the path are of different sizes and densities, so neither a high nor a low degree shows the way.
    """
    if canvas.n < _FEWEST_NODES:
        return eulerian(canvas)
    rng = canvas.rng
    most_loops = min((canvas.n - 4) // 2, 4 + canvas.n // _NODES_FOR_EACH_FURTHER_LOOP)
    loop_count = most_loops if most_loops <= 3 else rng.integer(most_loops - 1, most_loops)
    least_sizes = [4] + [2] * loop_count
    growing = rng.sample([0, *range(2, len(least_sizes))], 2)
    spine, *loops = sections(rng, canvas.n, least_sizes, growing)
    edges = list(pairwise(spine))
    first_joint = rng.choice(spine[1:-2])
    joints = [first_joint, first_joint + 1]
    for loop in loops[2:]:
        joints.append(rng.choice([node for node in range(1, loop.start) if node not in (*joints, spine[-1])]))
    for joint, loop in zip(joints, loops, strict=True):
        edges += _closed_trail(canvas, [joint, *loop])
    return Sketch(edges)


def _closed_trail(canvas: Canvas, nodes: list[int]) -> Edges:
    """Draw a cycle through the nodes, and add triangles of new edges as far as the mean degree asks."""
    edges = list(pairwise([*nodes, nodes[0]]))
    joined = set(map(frozenset, edges))
    wanted = canvas.degree * len(nodes) / 2
    for _ in range(int(2 * wanted) if len(nodes) > 4 else 0):
        a, b, c = canvas.rng.sample(nodes, 3)
        triangle = [(a, b), (b, c), (c, a)]
        if len(edges) < wanted and joined.isdisjoint(map(frozenset, triangle)):
            edges += triangle
            joined.update(map(frozenset, triangle))
    return edges
