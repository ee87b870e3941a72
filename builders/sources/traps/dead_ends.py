"""Graphs in which a path or a cycle is long and lies among dead ends, each with a twin that has none.

The twins have the same degrees, so no count tells a yes from a no.
"""

from itertools import pairwise
from typing import NamedTuple

from graphgauge.core.canvas import Canvas, Edges, Sketch
from graphgauge.core.partition import Partition
from graphgauge.core.rng import Rng
from graphgauge.core.roles import shape

from .hamilton import bypassed_hamiltonian
from .spiders import spider_beside

_FEWEST_NODES = 5
# A path or a cycle has at least this many nodes where there are enough, and one more where as many again are left.
_SHORTEST_WITNESS = 5
_SIZES_OF_A_DEAD_END = (2, 2, 3, 3, 4)
# The chance that a pocket beside a path has a second edge to its node on the path, and that it lies beside an end.
_SECOND_DOOR = 0.5
_BESIDE_AN_END = 0.15
_CHOICES_OF_A_TOP = 3
_NODES_FOR_EACH_FURTHER_TREE = 9


class _Maze(NamedTuple):
    """A connected graph, and two nodes that are far apart in it."""

    edges: Edges
    ends: tuple[int, int]


@shape("ends_in_one_maze")
def ends_in_one_maze(canvas: Canvas) -> Sketch:
    """Draw two mazes, with `source` and `target` far apart in the larger one."""
    larger, smaller = _two_mazes(canvas)
    source, target = larger.ends
    return Sketch(larger.edges + smaller.edges, {"source": source, "target": target})


@shape("ends_in_two_mazes")
def ends_in_two_mazes(canvas: Canvas) -> Sketch:
    """Draw as `ends_in_one_maze` does, but take one of `source` and `target` from the other maze."""
    mazes = canvas.rng.shuffled(_two_mazes(canvas))
    return Sketch(mazes[0].edges + mazes[1].edges, {"source": mazes[0].ends[0], "target": mazes[1].ends[1]})


def _two_mazes(canvas: Canvas) -> tuple[_Maze, _Maze]:
    """Draw a maze on most of the nodes, and another on the rest."""
    n = canvas.n
    rest = min(n // 2, canvas.rng.integer(max(2, n // 8), max(2, n // 3)))
    return _maze(canvas, range(rest, n)), _maze(canvas, range(rest))


def _maze(canvas: Canvas, nodes: range) -> _Maze:
    """Draw a path through some of the nodes, with pockets of the others beside it. No pocket makes it shorter."""
    rng = canvas.rng
    path = nodes[: _length_of_witness(rng, len(nodes))]
    edges = list(pairwise(path))
    # A pocket near an end misleads only the walk that starts there, since the other has its goal in sight.
    middle = path[2:-2] or path
    for pocket in _dead_ends(rng, nodes[len(path) :]):
        door = rng.choice(path if rng.random() < _BESIDE_AN_END else middle)
        edges += canvas.connected_links(pocket.start, len(pocket))
        edges += [(door, node) for node in rng.sample(pocket, 2 if rng.random() < _SECOND_DOOR else 1)]
    return _Maze(edges, (path[0], path[-1]))


def _length_of_witness(rng: Rng, count: int) -> int:
    """Draw how many of so many nodes are on the path or the cycle."""
    fewest = _SHORTEST_WITNESS + 1 if count > 2 * _SHORTEST_WITNESS else _SHORTEST_WITNESS
    return max(fewest, rng.integer(count // 4, 2 * count // 5))


def _dead_ends(rng: Rng, nodes: range) -> list[range]:
    """Cut the nodes into small groups."""
    groups = []
    while nodes:
        size = rng.choice(_SIZES_OF_A_DEAD_END)
        # A lone node is too plainly a dead end.
        if len(nodes) == size + 1:
            size += 1
        groups.append(nodes[:size])
        nodes = nodes[size:]
    return groups


@shape("long_cycle_among_trees")
def long_cycle_among_trees(canvas: Canvas) -> Sketch:
    """Draw one long cycle with trees that hang from it, and a few trees apart. There are fewer edges than nodes."""
    cycle, hanging, apart = _cycle_and_trees(canvas)
    return Sketch(cycle + hanging + apart)


@shape("opened_cycle_among_trees")
def opened_cycle_among_trees(canvas: Canvas) -> Sketch:
    """Draw as `long_cycle_among_trees` does, and swap ends between the cycle and a tree apart, which gives a forest."""
    cycle, hanging, apart = _cycle_and_trees(canvas)
    if not apart:
        return Sketch(cycle[1:] + hanging)
    a, b = cycle.pop(canvas.rng.integer(0, len(cycle) - 1))
    c, d = apart.pop(canvas.rng.integer(0, len(apart) - 1))
    return Sketch([*cycle, *hanging, *apart, (a, d), (c, b)])


def _cycle_and_trees(canvas: Canvas) -> tuple[Edges, Edges, Edges]:
    """Return the edges of a cycle, of the trees that hang from it, and of the trees that are apart from it."""
    rng = canvas.rng
    nodes = range(canvas.n)
    apart = spider_beside(rng, canvas.n, kept=_SHORTEST_WITNESS + min(_SIZES_OF_A_DEAD_END))
    if apart:
        nodes = nodes[len(apart) + 1 :]
        # A further tree, now and then, keeps the number of parts from telling the answer.
        for _ in range(rng.integer(0, (len(nodes) - 1) // _NODES_FOR_EACH_FURTHER_TREE)):
            apart.append((nodes[0], nodes[1]))
            nodes = nodes[2:]
    elif canvas.n >= _FEWEST_NODES:
        tree_count = rng.integer(1, 1 + canvas.n // _NODES_FOR_EACH_FURTHER_TREE)
        for _ in range(tree_count):
            size = rng.integer(2, max(2, canvas.n // (5 * tree_count)))
            apart += _tree(canvas, nodes[:size])
            nodes = nodes[size:]
    ring = nodes[: _length_of_witness(rng, len(nodes))]
    hanging: Edges = []
    # Each tree takes a node of its own while there are any, so a walk round the cycle has to choose at many.
    forks = rng.shuffled(ring)
    for number, limb in enumerate(_dead_ends(rng, nodes[len(ring) :])):
        tree = _tree(canvas, limb)
        # It mostly hangs by a node with several edges, so that it looks like the way on.
        ends = [node for edge in tree for node in edge]
        top = max(rng.sample(limb, _CHOICES_OF_A_TOP), key=ends.count)
        hanging += [*tree, (forks[number % len(forks)], top)]
    return list(pairwise([*ring, ring[0]])), hanging, apart


def _tree(canvas: Canvas, nodes: range) -> Edges:
    """Draw a spanning tree of the family's graph on these nodes."""
    parts = Partition(nodes)
    links = canvas.rng.shuffled(canvas.connected_links(nodes.start, len(nodes)))
    return [(u, v) for u, v in links if parts.join(u, v)]


@shape("switched_hamiltonian")
def switched_hamiltonian(canvas: Canvas) -> Sketch:
    """Draw as `bypassed_hamiltonian` does, and swap the ends of two edges. That may leave no Hamilton path.

    Every degree stays as it was, and a graph that was connected stays so.
    """
    edges = bypassed_hamiltonian(canvas).edges
    if not canvas.directed:
        edges = [(min(edge), max(edge)) for edge in edges]
    edges = canvas.rng.shuffled(dict.fromkeys(edges))
    taken = {frozenset(edge) for edge in edges}
    for at, ((a, b), edge) in enumerate(pairwise(edges)):
        c, d = edge if canvas.directed else canvas.rng.shuffled(edge)
        if len({a, b, c, d}) < 4 or {frozenset((a, d)), frozenset((c, b))} & taken:
            continue
        switched = [*edges[:at], (a, d), (c, b), *edges[at + 2 :]]
        if _is_connected(canvas.n, switched):
            return Sketch(switched)
    return Sketch(edges)


def _is_connected(n: int, edges: Edges) -> bool:
    """Tell whether the nodes 0 to n-1 are connected, when directions are ignored."""
    parts = Partition(range(n))
    for u, v in edges:
        parts.join(u, v)
    return parts.count == 1
