"""Weighted graphs whose shortest path has neither the fewest edges nor the lightest."""

from bisect import bisect
from itertools import accumulate, pairwise

from graphgauge.core.canvas import Canvas, Sketch
from graphgauge.core.roles import shape

from ..shapes import connected
from .networks import Network

_FEWEST_NODES = 8
_FEWEST_EDGES_ON_THE_PATH = 6
_NODES_TO_SKIP = 3
_NODES_FOR_EACH_FURTHER_EDGE = 10
# The most by which a way round is longer than the heavy edge.
_MOST_EXCESS = 3
_TRIES_TO_AIM_AN_EDGE = 4


@shape("cheap_detour")
def cheap_detour(canvas: Canvas) -> Sketch:
    """Draw a graph whose shortest path from `source` to `target` has six edges or more.

    Heavier edges skip parts of that path, and lighter ones lead round its heavy edges. Both are longer in all.
    """
    if canvas.n < _FEWEST_NODES:
        return connected(canvas)
    fewest_edges = _FEWEST_EDGES_ON_THE_PATH + canvas.n // _NODES_FOR_EACH_FURTHER_EDGE
    roads = _Roads(canvas, min(fewest_edges + canvas.rng.integer(0, canvas.n // 6), canvas.n - 2))
    roads.add_skips()
    roads.add_light_ways_round()
    roads.add_other_nodes()
    roads.add_family_edges()
    return roads.network.sketch(source=0, target=roads.target)


class _Roads:
    """A graph that is built round the path from node 0 to node `target`, through the nodes between them in order.

    Each node has a height. An edge of the path weighs just what it climbs, and any other way from one of its nodes to
    another weighs more. So no other path is as short.
    """

    def __init__(self, canvas: Canvas, target: int) -> None:
        self.network = Network(canvas)
        self.target = target
        self._canvas = canvas
        self._rng = canvas.rng
        self._heaviest = canvas.weights[1]
        # On a short path, a wide margin leaves no room for the edges that skip.
        margin_share = self._rng.uniform(0, min(0.65, (canvas.n - 5) / 9))
        #: A path with fewer edges is longer by at least this. It varies, or such a path would give the length away.
        self._margin = 1 + round(margin_share * (self._heaviest - canvas.weights[0]))
        weights = [self.network.weight_between(0, 0.4 - 0.55 * margin_share) for _ in range(target)]
        #: The nodes at which the path's heavy edges start. Each takes one node off the path, for the way round it.
        self._before_heavy = self._rng.sample(range(1, target - 1), min(canvas.n - target - 1, target // 3))
        for start in self._before_heavy:
            # Were the edges beside it very light, a look two edges ahead would show that the heavy edge pays.
            weights[start - 1] = self.network.weight_between(0.15, 0.5 - 0.5 * margin_share)
            weights[start + 1] = self.network.weight_between(0.15, 0.5 - 0.5 * margin_share)
        for start in self._before_heavy:
            weights[start] = self.network.weight_between(0.45, 1)
        self._heights = [0, *accumulate(weights)]
        for (u, v), weight in zip(pairwise(range(target + 1)), weights, strict=True):
            self.network.join(u, v, weight)

    def add_skips(self) -> None:
        """Add edges that skip three nodes of the path or more between them, where the weights leave room for that."""
        to_skip = _NODES_TO_SKIP + self._rng.integer(0, self.target // _FEWEST_EDGES_ON_THE_PATH)
        skipped = 0
        here = 0
        while here < self.target - 1 and skipped < to_skip:
            ahead = [v for v in range(here + 2, self.target + 1) if self._can_join(here, v)]
            if not ahead:
                here += 1
                continue
            there = ahead[-1]
            self._join(here, there)
            skipped += there - here - 1
            here = there

    def add_light_ways_round(self) -> None:
        """Add a node halfway up each of the path's heavy edges, with a lighter edge to each end of that.

        It also has an edge to a later node of the path, and one from an earlier node. So from either side it is the
        lighter step and leaves no more edges to go, and a walk that weighs those two against each other takes it.
        """
        for start in self._before_heavy:
            climb = self._heights[start + 1] - self._heights[start]
            halfway = len(self._heights)
            self._heights.append(self._heights[start] + climb // 2)
            excess = self._rng.integer(1, _MOST_EXCESS)
            first_excess = self._rng.integer(0, excess)
            self.network.join(start, halfway, min(climb // 2 + first_excess, climb - 1))
            self.network.join(halfway, start + 1, min(climb - climb // 2 + excess - first_excess, climb - 1))
            later = [v for v in range(start + 2, self.target + 1) if self._can_join(halfway, v)]
            earlier = [u for u in range(start) if self._can_join(u, halfway)]
            if later:
                self._join(halfway, later[-1])
            if earlier:
                self._join(earlier[0], halfway)

    def add_other_nodes(self) -> None:
        """Add the other nodes, each a little above or below an earlier one from which an edge leads to it."""
        top = self._heights[self.target]
        reach = self._heaviest // 2
        for node in range(len(self._heights), self._canvas.n):
            earlier = self._rng.integer(0, node - 1)
            height = self._heights[earlier] + self._rng.integer(-reach, reach)
            self._heights.append(min(max(height, 0), top))
            if not self._can_join(earlier, node):
                self._heights[node] = self._heights[earlier]
            self._join(earlier, node)
            self._join_or_aim_anew(node, self._rng.integer(0, node - 1))

    def add_family_edges(self) -> None:
        """Add the family's edges, up to the mean degree."""
        for u, v in self.network.links_while_sparse():
            self._join_or_aim_anew(u, v)

    def _join_or_aim_anew(self, u: int, v: int) -> None:
        """Add an edge. If no weight is enough for its climb, try a few other nodes as its end."""
        for _ in range(_TRIES_TO_AIM_AN_EDGE):
            if self._can_join(u, v):
                self._join(u, v)
                return
            v = self._rng.integer(0, len(self._heights) - 1)

    def _least_weight(self, u: int, v: int) -> int:
        """Return what an edge climbs and one more, or the margin more if it passes a node of the path."""
        low = self._heights[u]
        high = self._heights[v]
        if high < low and not self._canvas.directed:
            low, high = high, low
        nodes_reached = bisect(self._heights, high, hi=self.target + 1) - bisect(self._heights, low, hi=self.target + 1)
        return max(high - low, 0) + (self._margin if nodes_reached > 1 else 1)

    def _can_join(self, u: int, v: int) -> bool:
        return self._least_weight(u, v) <= self._heaviest

    def _join(self, u: int, v: int) -> None:
        """Add an edge with a random weight that keeps it off the shortest path."""
        lightest = self._least_weight(u, v)
        self.network.join(u, v, self._rng.integer(lightest, max(lightest, self._heaviest)))
