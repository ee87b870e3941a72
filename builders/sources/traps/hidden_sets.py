"""Graphs with one largest clique or independent set, from every node of which greed is led astray.

A set of nodes is a bit mask, in which bit i stands for node i.
"""

import math
from itertools import combinations, cycle, islice

from graphgauge.plugin import Canvas, Rng, Sketch, shape

Edges = list[tuple[int, int]]

# With fewer nodes there is no room for the baits and their followers.
_FEWEST_NODES = 16
_FEWEST_NODES_FOR_TWO_BAITS = 24
_SMALLEST_CLIQUE = 4
# A clique's size is the root of the number of nodes less these, which leaves room for its baits.
_SPARE_NODES = 6
# A smaller graph is nearly regular, since a node of the clique with fewer edges could not be led astray.
_FEWEST_NODES_FOR_VARIED_DEGREES = 19
# By how much the degrees differ from the middle one: in the clique, which takes each in turn, and outside it.
_OFFSETS_IN_THE_CLIQUE = (-1, 0, 1, 2)
_OFFSETS_OUTSIDE = (-2, -1, 0, 1, 2, 3)
# Sharing a neighbour is this much worse for two nodes that share a bait already.
_SHARED_BAIT_PENALTY = 3


@shape("hidden_clique")
def hidden_clique(canvas: Canvas) -> Sketch:
    """Draw a dense graph with one largest clique, whose nodes have degrees like those of the others."""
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
        self.size = max(_SMALLEST_CLIQUE, math.isqrt(n - _SPARE_NODES))
        self._rng = rng
        self._degrees = self._draw_degrees(n)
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
        for u, v in rng.shuffled(combinations(nodes[self.size :], 2)):
            if all(self._neighbors[end].bit_count() < self._degrees[end] for end in (u, v)):
                self._join_if_safe(u, v)
        return [(u, v) for u, v in combinations(nodes, 2) if self._neighbors[u] >> v & 1]

    def _draw_degrees(self, n: int) -> list[int]:
        """Choose how many edges each node is to have, so that the nodes of one degree are never just the clique."""
        middle = max(_FEWEST_NODES, n - 1) // 2
        if n < _FEWEST_NODES_FOR_VARIED_DEGREES:
            return [middle] * n
        offsets = self._rng.shuffled(islice(cycle(_OFFSETS_IN_THE_CLIQUE), self.size))
        offsets += [self._rng.choice(_OFFSETS_OUTSIDE) for _ in range(n - self.size)]
        return [middle + offset for offset in offsets]

    def _baits_of(self, member: int) -> range:
        first = self.size + member // 2 * self._bait_count
        return range(first, first + self._bait_count)

    def _surround(self, member: int, followers: range) -> None:
        """Join a node of the clique and its baits to followers, those first that the others have least to do with."""
        left = self._rng.shuffled(followers)
        while left and self._neighbors[member].bit_count() < self._degrees[member]:
            follower = min(left, key=lambda follower: self._overlap(member, follower))
            left.remove(follower)
            if not self._join_if_safe(member, follower):
                continue
            # Two baits would lift every follower, and leave the nodes of the clique as the ones that look worst.
            is_last = self._neighbors[member].bit_count() == self._degrees[member]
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
