"""Networks in which flow that is sent along the shortest and widest path must be taken back."""

from collections import defaultdict
from itertools import pairwise

from graphgauge.core.canvas import Canvas, Sketch
from graphgauge.core.roles import shape

from ..shapes import bottleneck
from .networks import Network

_FEWEST_NODES = 8
_NODES_FOR_EACH_FURTHER_LEVEL = 16
_EDGES_FOR_EACH_CROSSING = 16
_EDGES_FOR_EACH_ONE_BACK = 10
_NODES_FOR_TWO_DECOYS = 6
_MOST_DECOYS = 8
# The parts of the range of weights for the edges of a node that lead towards the middle, and towards its end.
_INWARD = (0.7, 1)
_OUTWARD = (0, 0.7)


@shape("zigzag")
def zigzag(canvas: Canvas) -> Sketch:
    """Draw two halves with a few edges between them. The near half holds `source`, and the far one `target`.

    The path with the fewest edges is a wide one, source -> x -> y -> target. But a maximum flow needs its first edge
    to feed the far half through x, and its last to drain the near half through y. The least cut is at neither end,
    and decoys lure whoever grows it from an end into a wider one.
    """
    if canvas.n < _FEWEST_NODES:
        return bottleneck(canvas)
    halves = _Halves(canvas)
    halves.add_zigzag()
    halves.add_other_nodes()
    halves.add_crossings()
    halves.add_family_edges()
    halves.add_decoys()
    return halves.network.sketch(source=halves.source, target=halves.target)


def _decoy_count(canvas: Canvas) -> int:
    """Draw how many decoys there are, half for each end. It varies, or a grown cut would give the flow away."""
    room = canvas.n - _FEWEST_NODES
    most_pairs = min(canvas.n // _NODES_FOR_TWO_DECOYS, _MOST_DECOYS // 2)
    return 2 * canvas.rng.integer(1, most_pairs) if most_pairs > 1 else min(room, 2)


class _Halves:
    """A network whose nodes lie on levels, from the source's to the target's. Only zigzag and decoys skip levels.

    Each half starts as a lane, which is a path with one node on each of its levels. After the halves' nodes come x and
    y, and then the decoys.
    """

    def __init__(self, canvas: Canvas) -> None:
        self.network = Network(canvas)
        self._canvas = canvas
        self._rng = canvas.rng
        #: The number of levels in each half. The near half's start at 0, and the far half's at 2.
        self._depth = 3 + self._rng.integer(0, canvas.n // _NODES_FOR_EACH_FURTHER_LEVEL)
        self._decoy_count = _decoy_count(canvas)
        #: The most by which the two edges of a decoy differ.
        self._most_difference = (canvas.weights[1] - canvas.weights[0] + 1) // 2
        self._x = canvas.n - self._decoy_count - 2
        self._y = self._x + 1
        #: The capacity of the edges from the near half to the far one.
        self._crossing = 0
        self._place_of: dict[int, tuple[bool, int]] = {}
        self._nodes_at: dict[tuple[bool, int], list[int]] = defaultdict(list)
        near_lane = [self._add_node(False, level) for level in range(self._depth)]
        far_lane = [self._add_node(True, level + 2) for level in range(self._depth)]
        self._lanes = (near_lane, far_lane)
        self.source = near_lane[0]
        self.target = far_lane[-1]
        # Weights are shares of the source's range. Narrow edges end at one, and wide edges start at another.
        self._narrow = self._rng.uniform(0.08, 0.58)
        self._wide = self._rng.uniform(self._narrow + 0.25, 1)
        for u, v in (*pairwise(near_lane), *pairwise(far_lane)):
            if u != self.source and v != self.target:
                self._join(u, v, *_INWARD)
            else:
                # Decoys need these edges narrow. `add_decoys` widens them as far as it must.
                self._join(u, v, self._narrow + 0.1, self._narrow + 0.1 if self._decoy_count else 1)

    def add_zigzag(self) -> None:
        """Add the wide path through x and y, and narrow edges from x to the far half and from the near half to y."""
        x = self._x
        y = self._y
        for u, v in pairwise([self.source, x, y, self.target]):
            self._join(u, v, self._wide, min(1, self._wide + 0.1))
        self._join(x, self._node_at(True, 2), 0.75 * self._narrow, self._narrow)
        self._join(self._node_at(False, self._depth - 1), y, 0.75 * self._narrow, self._narrow)

    def add_other_nodes(self) -> None:
        """Put each other node in a half, with an edge from a node near its level and one to such a node."""
        while (node := len(self._place_of)) < self._x:
            is_far = node % 2 == 1
            level = self._rng.integer(1, self._depth - 1) + int(is_far)
            before = self._node_at(is_far, level - 1 if (is_far, level - 1) in self._nodes_at else level)
            after = self._node_at(is_far, level + 1 if (is_far, level + 1) in self._nodes_at else level)
            self._add_node(is_far, level)
            # The edge towards the middle is the wider one, so that to take the node in widens its end's cut.
            self._join(before, node, *(_INWARD if is_far else _OUTWARD))
            self._join(node, after, *(_OUTWARD if is_far else _INWARD))

    def add_crossings(self) -> None:
        """Add a few narrow edges from the near half to the far one, and in a directed network some that lead back."""
        # Decoys are ways across too, so they take the place of some.
        replaced = _EDGES_FOR_EACH_ONE_BACK * min(2, self._decoy_count)
        edge_count = max(0, self._canvas.degree * self._canvas.n / 2 - replaced)
        for _ in range(self._rng.rounded(min(edge_count / _EDGES_FOR_EACH_CROSSING, self._canvas.degree / 2))):
            self._crossing += self.network.widen(*self._pair_across(), self.network.weight_between(0, self._narrow / 2))
        if self._canvas.directed:
            for _ in range(self._rng.rounded(edge_count / _EDGES_FOR_EACH_ONE_BACK)):
                near, far = self._pair_across()
                self._join(far, near, 0, 1)

    def add_family_edges(self) -> None:
        """Add an edge at the start of each of the family's, up to the mean degree. It stays in its half."""
        for u, _ in self.network.links_while_sparse(reserved=2 * self._decoy_count):
            if u in self._place_of:
                is_far, level = self._place_of[u]
                level += self._rng.choice([-1, 0, 1, 1])
                if (is_far, level) in self._nodes_at:
                    self._join(u, self._node_at(is_far, level), 0.2, 1)

    def add_decoys(self) -> None:
        """Add nodes between the source and the target that seem to belong on the wrong side of the least cut.

        A decoy for the source has a narrow edge from it and a wider one on. To take it in widens the source's cut, but
        by less than to take in a single node of the near lane. A decoy for the target is the mirror image.
        """
        if not self._decoy_count:
            return
        surplus = self._rng.integer(1, self._most_difference)
        barrier = min(self._raise_barrier(is_far, surplus) for is_far in (False, True))
        for decoy in range(self._y + 1, self._canvas.n, 2):
            difference = self._rng.integer(1, max(1, min(barrier - 1, self._most_difference)))
            self._add_decoy(decoy, difference, is_for_source=False)
            if decoy + 1 < self._canvas.n:
                self._add_decoy(decoy + 1, difference, is_for_source=True)

    def _add_decoy(self, decoy: int, difference: int, is_for_source: bool) -> None:
        low, high = self._canvas.weights
        narrower = self._rng.integer(low, max(low, high - difference))
        wider = narrower + difference
        self.network.join(self.source, decoy, narrower if is_for_source else wider)
        self.network.join(decoy, self.target, wider if is_for_source else narrower)

    def _raise_barrier(self, is_far: bool, surplus: int) -> int:
        """Widen a lane's edges, and return the least by which one of its nodes alone widens the cut round its end."""
        network = self.network
        end, *inner = self._lanes[is_far][::-1] if is_far else self._lanes[is_far]

        def away_from_the_end(u: int, v: int) -> tuple[int, int]:
            return (v, u) if is_far else (u, v)

        # The lane must get more from its end than the half can pass on, or the least cut would be at that end.
        half = [node for node, place in self._place_of.items() if place[0] == is_far]
        middle = self._x if is_far else self._y
        passed_on = self._crossing + sum(network.capacity(*away_from_the_end(node, middle)) for node in half)
        received = network.capacity(*away_from_the_end(end, inner[0]))
        network.widen(*away_from_the_end(end, inner[0]), passed_on + surplus - received)

        first, second = inner[:2]
        from_the_end = network.capacity(*away_from_the_end(end, first))
        onward = network.capacity(*away_from_the_end(first, second))
        onward += network.widen(*away_from_the_end(first, second), from_the_end + self._most_difference + 1 - onward)
        if not self._canvas.directed:
            return onward - from_the_end
        return min(onward - from_the_end, network.capacity(*away_from_the_end(inner[-1], middle)))

    def _add_node(self, is_far: bool, level: int) -> int:
        node = len(self._place_of)
        self._place_of[node] = (is_far, level)
        self._nodes_at[is_far, level].append(node)
        return node

    def _pair_across(self) -> tuple[int, int]:
        """Draw a node of the near half, and one of the far half on the same level or the next. Neither is an end."""
        level = self._rng.integer(1, self._depth - 1)
        far_level = max(2, level + self._rng.integer(0, 1))
        return self._node_at(False, level), self._node_at(True, far_level)

    def _node_at(self, is_far: bool, level: int) -> int:
        return self._rng.choice(self._nodes_at[is_far, level])

    def _join(self, u: int, v: int, lowest: float, highest: float) -> None:
        self.network.join(u, v, self.network.weight_between(lowest, highest))
