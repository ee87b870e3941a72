"""Regular graphs that hide a large independent set.

Every other node has nearly the same number of neighbours in the set. So no swap of one node for two leads towards it,
and it stands out in no extreme eigenvector.
"""

import math
from collections import Counter

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint
from .wiring import Pair, Wiring, deal_stubs

_FULL_DEGREE = 12
# At the full degree, this share of the nodes is a little more than a random graph's largest independent set holds.
_SHARE_IN_THE_SET = 0.266
# That share grows by this power as the degree falls.
_SHARE_EXPONENT = 0.5
_NODES_FOR_A_TRADE = 20
# In a larger graph, a greedy search has too many choices to find the set by luck.
_MOST_NODES_FOR_BAITS = 200
_ROUNDS_OF_BAITING = 12
_TRIES_FOR_A_SWAP = 20


@blueprint("planted_independent_set")
def planted_independent_set(rng: Rng, n: int) -> Drawn:
    """Draw a regular graph with no edge among its first nodes, and ask for an independent set of as many."""
    degree = min(_FULL_DEGREE, round(1.5 * math.sqrt(n)))
    size = min(round(n * _SHARE_IN_THE_SET * (_FULL_DEGREE / degree) ** _SHARE_EXPONENT), (n - 1) // 2)
    counts = [size * degree, (n - 2 * size) * degree]
    to_the_set, to_the_rest = deal_stubs(rng, range(size, n), counts, trades=n // _NODES_FOR_A_TRADE)
    wiring = Wiring(rng, n, girth=3)
    wiring.join(list(range(size)) * degree, to_the_set)
    wiring.join_among(to_the_rest)
    edges = wiring.edges()
    if n <= _MOST_NODES_FOR_BAITS:
        edges = _Baiting(rng, n, size, edges).edges()
    return Drawn(Graph(False, range(n), edges), {"size": size}, witness=set(range(size)))


class _Baiting:
    """Swaps edges outside the set, until "least degree first" leaves the set at its second step from any start.

    After a first node, that rule takes the node that shares the most neighbours with it. A bait is a node outside the
    set that shares more with a member than any other member does.
    """

    def __init__(self, rng: Rng, n: int, size: int, edges: list[Pair]) -> None:
        self._rng = rng
        self._size = size
        self._neighbors: list[set[int]] = [set() for _ in range(n)]
        for u, v in edges:
            self._toggle(u, v)

    def edges(self) -> list[Pair]:
        """Give the members their baits, and list the edges, with every degree as it was."""
        for _ in range(_ROUNDS_OF_BAITING):
            for member in range(self._size):
                self._bait(member)
        return [(u, v) for u, around in enumerate(self._neighbors) for v in sorted(around) if u < v]

    def _bait(self, member: int) -> None:
        """Have a member's likeliest bait share one more neighbour with it, unless it shares enough."""
        around = self._neighbors[member]
        shared = Counter(node for neighbor in around for node in self._neighbors[neighbor])
        rival = max(shared[node] for node in range(self._size) if node != member)
        outsiders = [node for node in range(self._size, len(self._neighbors)) if node not in around]
        bait = max(outsiders, key=shared.__getitem__, default=None)
        if bait is not None and shared[bait] <= rival:
            self._bring_closer(bait, member)

    def _bring_closer(self, bait: int, member: int) -> None:
        """Join the bait to one more neighbour of the member. Each of the two gives up an edge, and those ends meet."""
        neighbors = self._neighbors
        for _ in range(_TRIES_FOR_A_SWAP):
            gained = self._outsider_among(neighbors[member] - neighbors[bait])
            lost = self._outsider_among(neighbors[bait] - neighbors[member])
            if gained is None or lost is None:
                return
            freed = self._outsider_among(neighbors[gained] - neighbors[lost] - {lost})
            if freed is not None:
                for u, v in ((bait, lost), (gained, freed), (bait, gained), (lost, freed)):
                    self._toggle(u, v)
                return

    def _outsider_among(self, nodes: set[int]) -> int | None:
        """Pick one of these nodes that is outside the set, if there is any."""
        outsiders = sorted(node for node in nodes if node >= self._size)
        return self._rng.choice(outsiders) if outsiders else None

    def _toggle(self, u: int, v: int) -> None:
        """Join two nodes that are apart, or part two that are joined."""
        self._neighbors[u] ^= {v}
        self._neighbors[v] ^= {u}
