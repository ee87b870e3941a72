"""Graphs whose nodes lie at known distances from a root, for shapes that need a search to go deep."""

from collections.abc import Sequence
from typing import NamedTuple

from graphgauge.core.canvas import Edges
from graphgauge.core.rng import Rng


class Levels(NamedTuple):
    """A tree, by the distance of its nodes from the root. The first node of each level is on one path, the spine."""

    nodes_at: list[list[int]]
    #: From each parent to its child.
    tree: Edges

    @property
    def spine(self) -> list[int]:
        """The path from the root to the last level."""
        return [level[0] for level in self.nodes_at]


def grow_levels(rng: Rng, nodes: Sequence[int], depth: int) -> Levels:
    """Draw a tree of this depth on the nodes. The first is its root."""
    nodes_at = [[node] for node in nodes[: depth + 1]]
    tree = [(nodes[level], nodes[level + 1]) for level in range(depth)]
    for node in nodes[depth + 1 :]:
        level = rng.integer(1, depth)
        tree.append((rng.choice(nodes_at[level - 1]), node))
        nodes_at[level].append(node)
    return Levels(nodes_at, tree)


def with_further_edges(rng: Rng, levels: Levels, degree: float, directed: bool) -> Edges:
    """Return the tree's edges and further ones, up to about a mean degree, none of which brings a node nearer the root.

    An undirected edge stays within a level or joins two in a row. A directed one may also lead back any way.
    """
    placed = [(level, node) for level, nodes in enumerate(levels.nodes_at) for node in nodes]
    # A dict serves as a set that keeps its order.
    edges = dict.fromkeys(levels.tree)
    for _ in range(round(len(placed) * degree / 2) - len(edges)):
        level, u = rng.choice(placed)
        lowest = 0 if directed and rng.random() < 1 / 2 else max(level - 1, 0)
        v = rng.choice(levels.nodes_at[rng.integer(lowest, min(level + 1, len(levels.nodes_at) - 1))])
        if u != v and (directed or (v, u) not in edges):
            edges[u, v] = None
    return list(edges)


def switched(edges: Edges, one: tuple[int, int], other: tuple[int, int]) -> Edges:
    """Return the edges with the ends of two of them exchanged: a→b and c→d become a→d and c→b. No degree changes."""
    a, b = one
    c, d = other
    return [edge for edge in edges if edge not in (one, other)] + [(a, d), (c, b)]


def can_switch(present: set[tuple[int, int]], one: tuple[int, int], other: tuple[int, int], directed: bool) -> bool:
    """Tell whether two edges can exchange their ends without making a loop, or an edge that is there already."""
    a, b = one
    c, d = other
    made = {(a, d), (c, b)} if directed else {(a, d), (c, b), (d, a), (b, c)}
    return a != d and c != b and not made & present
