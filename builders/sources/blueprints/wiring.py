"""Random graphs with given degrees and without short cycles, in which the search tasks hide their witnesses.

A stub is one end of an edge that is still to be made. A list of stubs names a node once for each edge that it needs.
"""

from collections.abc import Sequence

from graphgauge.core.rng import Rng

Pair = tuple[int, int]

# The length of the shortest cycle in any graph without loops and parallel edges.
_ANY_GIRTH = 3
_MOVES_FOR_AN_EDGE = 300


class Wiring:
    """An undirected graph in the making. Where there is room, it has no cycle shorter than `girth`, which is 3 to 5."""

    def __init__(self, rng: Rng, n: int, girth: int) -> None:
        self._rng = rng
        self._girth = girth
        self._neighbors: list[set[int]] = [set() for _ in range(n)]

    def edges(self) -> list[Pair]:
        """List the edges in order."""
        return [(u, v) for u, around in enumerate(self._neighbors) for v in sorted(around) if u < v]

    def add(self, u: int, v: int) -> None:
        """Join two nodes, whatever cycles that closes."""
        self._neighbors[u].add(v)
        self._neighbors[v].add(u)

    def _remove(self, u: int, v: int) -> None:
        self._neighbors[u].remove(v)
        self._neighbors[v].remove(u)

    def join_among(self, stubs: Sequence[int]) -> None:
        """Pair the stubs with each other at random. Of an odd number, one is left over."""
        shuffled = self._rng.shuffled(stubs)
        half = len(shuffled) // 2
        self.join(shuffled[:half], shuffled[half:])

    def join(self, left: Sequence[int], right: Sequence[int]) -> None:
        """Pair the stubs of one list with those of another at random. A pair for which there is no room is dropped."""
        placed: list[Pair] = []
        waiting: list[Pair] = []
        for u, v in zip(left, self._rng.shuffled(right), strict=False):
            if self._add_if_it_fits(u, v, self._girth):
                placed.append((u, v))
            else:
                waiting.append((u, v))
        for pair in waiting:
            self._make_room(pair, placed)

    def _make_room(self, pair: Pair, placed: list[Pair]) -> None:
        """Have a pair trade ends with placed pairs until it fits. If that takes long, allow shorter cycles."""
        for girth in range(self._girth, _ANY_GIRTH - 1, -1):
            for _ in range(_MOVES_FOR_AN_EDGE):
                if self._add_if_it_fits(*pair, girth):
                    placed.append(pair)
                    return
                if placed:
                    pair = self._trade(pair, placed, girth)

    def _trade(self, pair: Pair, placed: list[Pair], girth: int) -> Pair:
        """Give one end of a waiting pair the partner of a placed one, if that fits. Return the pair that waits now."""
        at = self._rng.integer(0, len(placed) - 1)
        (u, v), (x, y) = pair, placed[at]
        taken, freed = ((u, y), (x, v)) if self._rng.random() < 0.5 else ((x, v), (u, y))
        self._remove(x, y)
        if self._add_if_it_fits(*taken, girth):
            placed[at] = taken
            return freed
        self.add(x, y)
        return pair

    def _add_if_it_fits(self, u: int, v: int, girth: int) -> bool:
        """Join two nodes if the edge fits, and tell whether they were joined."""
        fits = self._fits(u, v, girth)
        if fits:
            self.add(u, v)
        return fits

    def _fits(self, u: int, v: int, girth: int) -> bool:
        """Tell whether an edge would close no cycle shorter than `girth`."""
        around_u, around_v = self._neighbors[u], self._neighbors[v]
        if u == v or v in around_u:
            return False
        if girth > 3 and not around_u.isdisjoint(around_v):
            return False
        return girth <= 4 or all(self._neighbors[other].isdisjoint(around_v) for other in around_u)


class TwinWiring(Wiring):
    """A graph in the making that is its own mirror image. The twin of node i is node n - 1 - i."""

    def add(self, u: int, v: int) -> None:
        """Join two nodes, and their twins."""
        super().add(u, v)
        super().add(*self._twins(u, v))

    def _remove(self, u: int, v: int) -> None:
        super()._remove(u, v)
        super()._remove(*self._twins(u, v))

    def _fits(self, u: int, v: int, girth: int) -> bool:
        """Tell whether an edge fits, and then its mirror image too."""
        if not super()._fits(u, v, girth):
            return False
        super().add(u, v)
        image_fits = super()._fits(*self._twins(u, v), girth)
        super()._remove(u, v)
        return image_fits

    def _twins(self, u: int, v: int) -> Pair:
        last = len(self._neighbors) - 1
        return last - u, last - v


def deal_stubs(rng: Rng, nodes: Sequence[int], counts: Sequence[int], trades: int) -> list[list[int]]:
    """Deal out lists of so many stubs, such that the nodes have nearly equal shares of each list and of all together.

    Exactly equal shares would make the witness an eigenvector, which linear algebra finds. So some stubs then trade
    places, which changes no degree.
    """
    order = rng.shuffled(nodes)
    stubs = [order[at % len(order)] for at in range(sum(counts))]
    for _ in range(trades if stubs else 0):
        here, there = rng.integer(0, len(stubs) - 1), rng.integer(0, len(stubs) - 1)
        stubs[here], stubs[there] = stubs[there], stubs[here]
    lists = []
    for count in counts:
        lists.append(stubs[:count])
        stubs = stubs[count:]
    return lists


def regular_edges(rng: Rng, n: int, degree: int) -> list[Pair]:
    """Draw a graph whose nodes all have one degree, as far as that can be, with as few short cycles as fit."""
    wiring = Wiring(rng, n, roomy_girth(n, degree))
    wiring.join_among(list(range(n)) * degree)
    return wiring.edges()


def roomy_girth(n: int, degree: float) -> int:
    """Return the greatest girth, up to 5, that random wiring readily reaches with so many nodes of this degree."""
    if n >= 2 * degree**2:
        return 5
    return 4 if n >= 4 * degree else _ANY_GIRTH
