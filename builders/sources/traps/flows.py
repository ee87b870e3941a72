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


@shape("zigzag")
def zigzag(canvas: Canvas) -> Sketch:
    """Draw two halves with a few edges between them. The near half holds `source`, and the far one `target`.

    The path with the fewest edges is a wide one, source -> x -> y -> target. But a maximum flow needs its first edge
    to feed the far half through x, and its last to drain the near half through y. The least cut is at neither end.
    """
    if canvas.n < _FEWEST_NODES:
        return bottleneck(canvas)
    halves = _Halves(canvas)
    halves.add_zigzag()
    halves.add_other_nodes()
    halves.add_crossings()
    halves.add_family_edges()
    return halves.network.sketch(source=halves.source, target=halves.target)


class _Halves:
    """A network whose nodes lie on levels, from the source's to the target's. Only the zigzag skips a level.

    Each half starts as a lane, which is a path with one node on each of its levels. The last two nodes are x and y.
    """

    def __init__(self, canvas: Canvas) -> None:
        self.network = Network(canvas)
        self._canvas = canvas
        self._rng = canvas.rng
        #: The number of levels in each half. The near half's start at 0, and the far half's at 2.
        self._depth = 3 + self._rng.integer(0, canvas.n // _NODES_FOR_EACH_FURTHER_LEVEL)
        self._place_of: dict[int, tuple[bool, int]] = {}
        self._nodes_at: dict[tuple[bool, int], list[int]] = defaultdict(list)
        near_lane = [self._add_node(False, level) for level in range(self._depth)]
        far_lane = [self._add_node(True, level + 2) for level in range(self._depth)]
        self.source = near_lane[0]
        self.target = far_lane[-1]
        # Weights are shares of the source's range. Narrow edges end at one, and wide edges start at another.
        self._wide = self._rng.uniform(0.15, 1)
        self._narrow = self._wide - 0.12
        for u, v in (*pairwise(near_lane), *pairwise(far_lane)):
            self._join(u, v, self._wide, 1)

    def add_zigzag(self) -> None:
        """Add the wide path through x and y, and narrow edges from x to the far half and from the near half to y."""
        x = self._canvas.n - 2
        y = self._canvas.n - 1
        for u, v in pairwise([self.source, x, y, self.target]):
            self._join(u, v, self._wide, min(1, self._wide + 0.25))
        self._join(x, self._node_at(True, 2), 0.75 * self._narrow, self._narrow)
        self._join(self._node_at(False, self._depth - 1), y, 0.75 * self._narrow, self._narrow)

    def add_other_nodes(self) -> None:
        """Put each other node in a half, with an edge from a node near its level and one to such a node."""
        while (node := len(self._place_of)) < self._canvas.n - 2:
            is_far = node % 2 == 1
            level = self._rng.integer(1, self._depth - 1) + int(is_far)
            before = self._node_at(is_far, level - 1 if (is_far, level - 1) in self._nodes_at else level)
            after = self._node_at(is_far, level + 1 if (is_far, level + 1) in self._nodes_at else level)
            self._add_node(is_far, level)
            self._join(before, node, 0.2, 1)
            self._join(node, after, 0.2, 1)

    def add_crossings(self) -> None:
        """Add a few narrow edges from the near half to the far one, and in a directed network some that lead back."""
        edge_count = self._canvas.degree * self._canvas.n / 2
        for _ in range(self._rng.rounded(min(edge_count / _EDGES_FOR_EACH_CROSSING, self._canvas.degree / 2))):
            self._join(*self._pair_across(), 0, self._narrow / 2)
        if self._canvas.directed:
            for _ in range(self._rng.rounded(edge_count / _EDGES_FOR_EACH_ONE_BACK)):
                near, far = self._pair_across()
                self._join(far, near, 0, 1)

    def add_family_edges(self) -> None:
        """Add an edge at the start of each of the family's, up to the mean degree. It stays in its half."""
        for u, _ in self.network.links_while_sparse():
            if u in self._place_of:
                is_far, level = self._place_of[u]
                level += self._rng.choice([-1, 0, 1, 1])
                if (is_far, level) in self._nodes_at:
                    self._join(u, self._node_at(is_far, level), 0.2, 1)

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
