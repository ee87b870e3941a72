"""Shapes for yes-or-no questions that come in twins, which differ only in that two edges have exchanged their ends.

So every node has the same degrees whatever the answer is, and no count of nodes, edges or leaves can tell.
"""

from itertools import pairwise
from typing import NamedTuple

from graphgauge.core.canvas import Canvas, Sketch
from graphgauge.core.rng import Rng
from graphgauge.core.roles import shape

from .levels import can_switch, grow_levels, switched
from .shapes import acyclic, nearly_acyclic
from .traps.spiders import spider, spider_beside

_TRIES_TO_SWITCH = 30
# A triangle and an edge beside it are the smallest graph with a cycle whose twin has none.
_FEWEST_NODES_FOR_CYCLES = 5
# A shorter cycle is seen at a glance.
_LONG_CYCLE = 5
# A tree needs so many nodes for a fork. Beside it and the ring, a small graph leaves some for further trees.
_SMALLEST_FORK = 4
_NODES_LEFT_LOOSE = (0, 2, 2, 3)
# Peeling twice leaves something of a chain of so many nodes.
_DEEP_LIMB = 3
# The chance of each edge that leads onto a directed cycle, off it, or past a level beside it.
_SIDE_EDGE = 0.8


class Twins(NamedTuple):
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


def _cycle_twins(canvas: Canvas) -> Twins:
    if canvas.n < _FEWEST_NODES_FOR_CYCLES:
        return Twins(nearly_acyclic(canvas), acyclic(canvas))
    return _directed_cycle_twins(canvas) if canvas.directed else _undirected_cycle_twins(canvas)


def _undirected_cycle_twins(canvas: Canvas) -> Twins:
    """Draw a ring with branches, and some trees beside it. The twin opens the ring into the first tree.

    That tree has long legs, so that the twin takes many rounds to peel.
    """
    rng = canvas.rng
    n = canvas.n
    tree = spider_beside(rng, n, kept=_LONG_CYCLE)
    if not tree:
        room = n - _LONG_CYCLE
        tree = spider(rng, max(2, min(room, _SMALLEST_FORK), room - rng.choice(_NODES_LEFT_LOOSE)))
    rest = range(len(tree) + 1, n)
    on_ring = rest[: _cycle_length(rng, len(rest), most=len(rest))]
    ring = list(pairwise([*on_ring, on_ring[0]]))
    edges = ring + tree
    parts = [list(on_ring)]
    loose = rest[len(on_ring) :]
    # Further trees keep the number of parts from telling the answer.
    while len(loose) >= 2 and rng.random() < 3 / 4:
        edges.append((loose[0], loose[1]))
        parts.append(list(loose[:2]))
        loose = loose[2:]
    for node in loose:
        part = rng.choice([parts[0], *parts])
        edges.append((rng.choice(part), node))
        part.append(node)
    return Twins(Sketch(edges), Sketch(switched(edges, rng.choice(ring), rng.choice(tree))))


def _directed_cycle_twins(canvas: Canvas) -> Twins:
    """Draw a graph whose edges lead from each level to the next. In the twin, one leads back over several levels.

    Where there is room, so many levels come before and after those that peeling twice leaves ways off the cycle.
    """
    rng = canvas.rng
    n = canvas.n
    length = _cycle_length(rng, n * 3 // 4, most=n - 2)
    after = min(n - length - 1, _DEEP_LIMB + rng.integer(0, n // 8))
    first = min(n - length - after, _DEEP_LIMB + rng.integer(0, n // 8))
    last = first + length - 1
    depth = last + after
    levels = grow_levels(rng, range(n), depth)
    edges = dict.fromkeys(levels.tree)
    for _ in range(round(n * canvas.degree / 2) - len(edges)):
        level = rng.integer(0, depth - 1)
        edges[rng.choice(levels.nodes_at[level]), rng.choice(levels.nodes_at[level + 1])] = None
    spine = levels.spine
    # An edge that comes from before the levels of the cycle, or leaves them for good, makes no cycle shorter.
    for level in range(first + 1, last):
        if rng.random() < _SIDE_EDGE:
            edges[spine[level], spine[rng.integer(last + 1, max(last + 1, depth - 2))]] = None
        if rng.random() < _SIDE_EDGE:
            edges[spine[rng.integer(min(2, first - 1), first - 1)], spine[level]] = None
    # Edges that skip a level make the nodes off the cycle as busy as those on it.
    for level in (*range(first - 2), *range(last + 1, depth - 1)):
        if rng.random() < _SIDE_EDGE:
            edges[spine[level], spine[level + 2]] = None
    into = (spine[first - 1], spine[first])
    out_of = (spine[last], spine[last + 1])
    return Twins(Sketch(switched(list(edges), into, out_of)), Sketch(list(edges)))


def _cycle_length(rng: Rng, n: int, most: int) -> int:
    """Draw the length of a long cycle that leaves about half of the nodes over."""
    return min(most, rng.integer(_LONG_CYCLE, max(_LONG_CYCLE, n * 2 // 5)))


@shape("edge_kept")
def edge_kept(canvas: Canvas) -> Sketch:
    """Draw the family's graph, and take the ends of one of its edges as `source` and `target`."""
    return _edge_twins(canvas).yes


@shape("edge_moved")
def edge_moved(canvas: Canvas) -> Sketch:
    """Draw an `edge_kept`, and have that edge exchange its end with another."""
    return _edge_twins(canvas).no


def _edge_twins(canvas: Canvas) -> Twins:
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
            return Twins(Sketch(edges, ends), Sketch(switched(edges, asked, other), ends))
    return Twins(Sketch(edges), Sketch(edges))


def _brings_together(present: set[tuple[int, int]], asked: tuple[int, int], other: tuple[int, int]) -> bool:
    """Tell whether a switch would give the ends of the asked edge a common neighbour, which would mark the twin."""
    source, target = asked
    start, end = other
    return not present.isdisjoint([(end, target), (target, end), (source, start), (start, source)])
