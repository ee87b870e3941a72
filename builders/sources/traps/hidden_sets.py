"""Graphs with one largest clique or independent set, from every node of which greed is led astray.

A set of nodes is a bit mask, in which bit i stands for node i.
"""

import math
from itertools import combinations

from graphgauge.plugin import Canvas, Rng, Sketch, shape

Edges = list[tuple[int, int]]

# With fewer nodes there is no room for the baits and their followers.
_FEWEST_NODES = 16
_FEWEST_NODES_FOR_TWO_BAITS = 21
# The other nodes have from one edge fewer than those of the clique to this many more.
_DEGREE_SPREAD = 3
# Sharing a neighbour is this much worse for two nodes that share a bait already.
_SHARED_BAIT_PENALTY = 3


@shape("hidden_clique")
def hidden_clique(canvas: Canvas) -> Sketch:
    """Draw a dense graph with one largest clique, whose nodes have middling degrees."""
    if canvas.n < _FEWEST_NODES:
        return Sketch(canvas.links())
    return Sketch(_HiddenClique(canvas.rng, canvas.n).draw())


@shape("hidden_independent_set")
def hidden_independent_set(canvas: Canvas) -> Sketch:
    """Draw blocks that are each the complement of a hidden clique, with a few edges between them."""
    if canvas.n < _FEWEST_NODES:
        return Sketch(canvas.connected_links())
    rng = canvas.rng
    count = canvas.n // _FEWEST_NODES
    edges: Edges = []
    # The nodes of earlier blocks that are not in the hidden set.
    earlier: list[int] = []
    for number in range(count):
        block = range(canvas.n * number // count, canvas.n * (number + 1) // count)
        clique = _HiddenClique(rng, len(block))
        joined = set(clique.draw())
        edges += [(block[u], block[v]) for u, v in combinations(range(len(block)), 2) if (u, v) not in joined]
        others = block[clique.size :]
        if earlier:
            edges += [(rng.choice(earlier), node) for node in rng.sample(others, len(others) * 2 // 3)]
        earlier += others
    return Sketch(edges)


class _HiddenClique:
    """A graph in the making, whose first nodes are its only clique of their size.

    Those come in pairs, and each has a bait or two. A bait is joined to nearly all the pair's other neighbours, its
    followers, while the nodes of the clique share few neighbours. So from any of them, the baits look best.
    """

    def __init__(self, rng: Rng, n: int) -> None:
        self.size = math.isqrt(n)
        self._rng = rng
        self._degree = (n - 1) // 2
        self._neighbors = [0] * n
        self._bait_count = 1 if n < _FEWEST_NODES_FOR_TWO_BAITS else 2

    def draw(self) -> Edges:
        """Add the clique, its baits, their shared neighbours and then all else. Return the edges."""
        rng = self._rng
        nodes = range(len(self._neighbors))
        clique = nodes[: self.size]
        for u, v in combinations(clique, 2):
            self._join(u, v)
        for member in clique:
            for bait in self._baits_of(member):
                self._join(member, bait)
        followers = nodes[self._baits_of(clique[-1]).stop :]
        for member in clique:
            self._surround(member, followers)
        most_edges = [self._degree + rng.integer(-1, _DEGREE_SPREAD) for _ in nodes]
        for u, v in rng.shuffled(combinations(nodes[self.size :], 2)):
            if all(self._neighbors[end].bit_count() < most_edges[end] for end in (u, v)):
                self._join_if_safe(u, v)
        return [(u, v) for u, v in combinations(nodes, 2) if self._neighbors[u] >> v & 1]

    def _baits_of(self, member: int) -> range:
        first = self.size + member // 2 * self._bait_count
        return range(first, first + self._bait_count)

    def _surround(self, member: int, followers: range) -> None:
        """Join a node of the clique and its baits to followers, those first that the others have least to do with."""
        left = self._rng.shuffled(followers)
        while left and self._neighbors[member].bit_count() < self._degree:
            follower = min(left, key=lambda follower: self._overlap(member, follower))
            left.remove(follower)
            if not self._join_if_safe(member, follower):
                continue
            # Two baits would lift every follower, and leave the nodes of the clique as the ones that look worst.
            is_last = self._neighbors[member].bit_count() == self._degree
            if self._bait_count == 1 or not is_last:
                for bait in self._baits_of(member):
                    self._join_if_safe(bait, follower)

    def _overlap(self, member: int, follower: int) -> int:
        """Rate how much a node of the clique has in common already with those that a follower is joined to."""
        overlap = 0
        for other in range(self.size):
            if self._neighbors[follower] >> other & 1:
                shared = (self._neighbors[other] & self._neighbors[member]).bit_count()
                penalty = _SHARED_BAIT_PENALTY if other // 2 == member // 2 else 1
                overlap += penalty * shared**2
        return overlap

    def _join(self, u: int, v: int) -> None:
        self._neighbors[u] |= 1 << v
        self._neighbors[v] |= 1 << u

    def _join_if_safe(self, u: int, v: int) -> bool:
        """Join two nodes unless that makes a second clique of the hidden one's size. Tell whether they were joined."""
        if self._holds_clique(self._neighbors[u] & self._neighbors[v], self.size - 2):
            return False
        self._join(u, v)
        return True

    def _holds_clique(self, nodes: int, size: int) -> bool:
        if size == 1:
            return nodes != 0
        while nodes.bit_count() >= size:
            last = nodes.bit_length() - 1
            nodes ^= 1 << last
            if self._holds_clique(nodes & self._neighbors[last], size - 1):
                return True
        return False
