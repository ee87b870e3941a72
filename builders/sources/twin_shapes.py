"""Shapes for yes-or-no questions that come in twins, which differ only in that two edges have exchanged their ends.

So every node has the same degrees whatever the answer is, and no count of nodes, edges or leaves can tell.
"""

from itertools import pairwise
from typing import NamedTuple

from graphgauge.core.canvas import Canvas, Edges, Sketch
from graphgauge.core.rng import Rng
from graphgauge.core.roles import shape

from .levels import can_switch, grow_levels, switched, with_further_edges
from .shapes import acyclic, nearly_acyclic, two_parts

_TRIES_TO_SWITCH = 30
# A triangle and an edge beside it are the smallest graph with a cycle whose twin has none.
_FEWEST_NODES_FOR_CYCLES = 5
# A shorter cycle is seen at a glance.
_LONG_CYCLE = 5
# Each end of a path is at least so many edges from the far side of its part.
_LEAST_DEPTH = 3


class _Twins(NamedTuple):
    """The sketches for which a question has the answer yes and the answer no."""

    yes: Sketch
    no: Sketch


@shape("hidden_cycle")
def hidden_cycle(canvas: Canvas) -> Sketch:
    """Draw a sparse graph whose only cycles are long, with the degrees of a `broken_cycle`."""
    return _cycle_twins(canvas).yes


@shape("broken_cycle")
def broken_cycle(canvas: Canvas) -> Sketch:
    """Draw a graph without a cycle, with the degrees of a `hidden_cycle`."""
    return _cycle_twins(canvas).no


def _cycle_twins(canvas: Canvas) -> _Twins:
    if canvas.n < _FEWEST_NODES_FOR_CYCLES:
        return _Twins(nearly_acyclic(canvas), acyclic(canvas))
    return _directed_cycle_twins(canvas) if canvas.directed else _undirected_cycle_twins(canvas)


def _undirected_cycle_twins(canvas: Canvas) -> _Twins:
    """Draw a ring with branches, and one or two trees beside it. The twin opens the ring into the first tree."""
    rng = canvas.rng
    n = canvas.n
    length = _cycle_length(rng, n, most=max(3, n - 4))
    ring = [*pairwise(range(length)), (length - 1, 0)]
    tree_edge = (length, length + 1)
    edges = [*ring, tree_edge]
    parts = [list(range(length)), list(tree_edge)]
    if n >= length + 6 and rng.random() < 1 / 2:
        edges.append((length + 2, length + 3))
        parts.append([length + 2, length + 3])
    for node in range(sum(map(len, parts)), n):
        # A tree of two nodes would show at a glance that the graph is in parts.
        part = parts[1] if len(parts[1]) == 2 else rng.choice([parts[0], *parts])
        edges.append((rng.choice(part), node))
        part.append(node)
    in_first_tree = [edge for edge in edges if edge[0] in parts[1]]
    return _Twins(Sketch(edges), Sketch(switched(edges, rng.choice(ring), rng.choice(in_first_tree))))


def _directed_cycle_twins(canvas: Canvas) -> _Twins:
    """Draw a graph whose edges lead from each level to the next. In the twin, one leads back over several levels."""
    rng = canvas.rng
    length = _cycle_length(rng, canvas.n, most=canvas.n - 2)
    depth = rng.integer(length + 1, min(canvas.n - 1, length + 1 + canvas.n // 10))
    levels = grow_levels(rng, range(canvas.n), depth)
    edges = dict.fromkeys(levels.tree)
    for _ in range(round(canvas.n * canvas.degree / 2) - len(edges)):
        level = rng.integer(0, depth - 1)
        edges[rng.choice(levels.nodes_at[level]), rng.choice(levels.nodes_at[level + 1])] = None
    first = rng.integer(1, depth - length)
    last = first + length - 1
    spine = levels.spine
    # An edge that leaves the levels of the cycle for good makes no cycle shorter.
    for level in range(first, last + 1):
        if rng.random() < 1 / 2:
            edges[spine[level], rng.choice(levels.nodes_at[rng.integer(last + 1, depth)])] = None
    into = (spine[first - 1], spine[first])
    out_of = (spine[last], spine[last + 1])
    return _Twins(Sketch(switched(list(edges), into, out_of)), Sketch(list(edges)))


def _cycle_length(rng: Rng, n: int, most: int) -> int:
    """Draw the length of a long cycle that leaves about half of the nodes over."""
    return min(most, rng.integer(_LONG_CYCLE, max(_LONG_CYCLE, n * 2 // 5)))


@shape("long_path")
def long_path(canvas: Canvas) -> Sketch:
    """Draw a graph in which `target` is five edges or more from `source`, with the degrees of a `broken_path`."""
    return _path_twins(canvas).yes


@shape("broken_path")
def broken_path(canvas: Canvas) -> Sketch:
    """Draw a graph with no path from `source` to `target`, in which a search from either goes deep before it ends."""
    return _path_twins(canvas).no


def _path_twins(canvas: Canvas) -> _Twins:
    """Draw a deep part round each end. In the twin, the two are joined far from both ends.

    A graph that is too small for that is left to chance.
    """
    rng = canvas.rng
    smallest_part = max(_LEAST_DEPTH + 1, canvas.n * 2 // 5)
    if canvas.n < 2 * smallest_part:
        parts = two_parts(canvas)
        return _Twins(parts, parts)
    boundary = rng.integer(smallest_part, canvas.n - smallest_part)
    sources_part = range(boundary)
    targets_part = range(boundary, canvas.n)
    outward, leaving = _deep_part(canvas, sources_part)
    backward, (near, far) = _deep_part(canvas, targets_part)
    edges = outward + [(v, u) for u, v in backward]
    if canvas.directed:
        edges += [(rng.choice(targets_part), rng.choice(sources_part)) for _ in range(rng.integer(1, canvas.n // 4))]
    ends: dict[str, int | list[int]] = {"source": 0, "target": boundary}
    return _Twins(Sketch(switched(edges, leaving, (far, near)), ends), Sketch(edges, ends))


def _deep_part(canvas: Canvas, nodes: range) -> tuple[Edges, tuple[int, int]]:
    """Draw edges by which the first node reaches the others, and pick one that is far from it."""
    rng = canvas.rng
    depth = min(len(nodes) - 1, rng.integer(_LEAST_DEPTH + 1, _LEAST_DEPTH + 3 + len(nodes) // 6))
    levels = grow_levels(rng, nodes, depth)
    level = rng.integer(_LEAST_DEPTH - 1, depth - 1)
    far_edge = (levels.spine[level], levels.spine[level + 1])
    return with_further_edges(rng, levels, canvas.degree, canvas.directed), far_edge


@shape("edge_kept")
def edge_kept(canvas: Canvas) -> Sketch:
    """Draw the family's graph, and take the ends of one of its edges as `source` and `target`."""
    return _edge_twins(canvas).yes


@shape("edge_moved")
def edge_moved(canvas: Canvas) -> Sketch:
    """Draw an `edge_kept`, and have that edge exchange its end with another."""
    return _edge_twins(canvas).no


def _edge_twins(canvas: Canvas) -> _Twins:
    """Draw a graph with an edge that can be switched. One with no such edge is left to chance."""
    rng = canvas.rng
    edges = canvas.oriented(canvas.links())
    if not canvas.directed:
        edges = [rng.choice([(u, v), (v, u)]) for u, v in edges]
    present = set(edges)
    for _ in range(_TRIES_TO_SWITCH if edges else 0):
        asked = rng.choice(edges)
        other = rng.choice(edges)
        if can_switch(present, asked, other, canvas.directed) and not _brings_together(present, asked, other):
            ends: dict[str, int | list[int]] = {"source": asked[0], "target": asked[1]}
            return _Twins(Sketch(edges, ends), Sketch(switched(edges, asked, other), ends))
    return _Twins(Sketch(edges), Sketch(edges))


def _brings_together(present: set[tuple[int, int]], asked: tuple[int, int], other: tuple[int, int]) -> bool:
    """Tell whether a switch would give the ends of the asked edge a common neighbour, which would mark the twin."""
    source, target = asked
    start, end = other
    return not present.isdisjoint([(end, target), (target, end), (source, start), (start, source)])
