"""A blueprint for flows: a long network of lanes, whose least cut crosses each lane at another place.

Node 0 is the source, and the last node is the target. The nodes between them are dealt out to the lanes in turn.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint

Link = tuple[int, int]

# More lanes would carry more flow, and the time that it takes to find a flow grows with its value.
_MOST_LANES = 5
_FLOW_INTO_A_LANE = (10, 36)
# Each end of the network draws its largest spare capacity from this range. So no fixed amount leads from the capacity
# of an end, or of a layer near it, to the answer.
_SPARE_AT_AN_END = (3, 24)
# The mean spare capacity between the ends varies for the same reason, up to a bound that grows with the network.
_NODES_FOR_A_SPARE_UNIT = 45
_GREATEST_LOOSENESS = 4
# How likely a node is to have a decoy that leads back over the cut, if it can have one, and else any other decoy.
_CHANCE_OF_A_WAY_BACK = 0.9
_CHANCE_OF_A_DECOY = 0.25
_DECOY_CAPACITIES = (13, 36)
# A way back leads to one of the farthest nodes that it can, so that short paths take it.
_FARTHEST_WAYS_BACK = 3
# The lanes are cut between these shares of their length.
_CUT_SHARES = (0.1, 0.87)


class _Lanes:
    """The nodes in their lanes, and the side of the least cut that each is on."""

    def __init__(self, rng: Rng, n: int) -> None:
        self.count = min(max(2, round(n**0.38)), _MOST_LANES)
        self.target = n - 1
        first, last = (share * n for share in _CUT_SHARES)
        gap = (last - first) / (self.count - 1)
        places = [first + gap * (lane + rng.uniform(-0.2, 0.2)) for lane in range(self.count)]
        self._cut_at = [max(place, self.count) for place in rng.shuffled(places)]
        #: The nodes at which the edges of the cut start, and those at which they end.
        self.tails = {node for node in range(1, self.target) if self.crosses_the_cut(node, self.next_in_lane(node))}
        self.heads = set(map(self.next_in_lane, self.tails))

    def is_past_the_cut(self, node: int) -> bool:
        """Tell whether a node is on the target's side."""
        return node == self.target or node > self._cut_at[node % self.count]

    def crosses_the_cut(self, u: int, v: int) -> bool:
        """Tell whether an edge leads from the source's side to the target's."""
        return self.is_past_the_cut(v) and not self.is_past_the_cut(u)

    def next_in_lane(self, node: int) -> int:
        """Return the node that follows in the same lane, or the target at its end."""
        return min(node + self.count, self.target)

    def ahead_of(self, node: int) -> range:
        """Return the nodes of all lanes that are up to two steps further on."""
        return range(node + 1, min(node + 2 * self.count, self.target) + 1)


@blueprint("staggered_cut")
def staggered_cut(rng: Rng, n: int) -> Drawn:
    """Plant a flow that fills one cut, and leave room to spare on every other edge.

    Decoys lead back from the target's side to the source's. A path that takes one crosses the cut twice, and so wastes
    capacity that only a backward edge can win back.
    """
    lanes = _Lanes(rng, n)
    capacities = _decoys(rng, lanes)
    flow = _planted_flow(rng, lanes)
    for link, spare in zip(flow, _spares(rng, lanes, flow), strict=True):
        capacities[link] = flow[link] + spare
    edges = [(u, v, capacity) for (u, v), capacity in capacities.items()]
    return Drawn(Graph(True, range(n), edges), {"source": 0, "target": lanes.target})


def _planted_flow(rng: Rng, lanes: _Lanes) -> Counter[Link]:
    """Send flow down the lanes. Each node passes a part of it to some node ahead that is on the same side."""
    inflow = Counter({node: rng.integer(*_FLOW_INTO_A_LANE) for node in range(1, lanes.count + 1)})
    flow = Counter({(0, node): amount for node, amount in inflow.items()})
    for node in range(1, lanes.target):
        onward = lanes.next_in_lane(node)
        side = lanes.is_past_the_cut(onward)
        other = rng.choice([v for v in lanes.ahead_of(node) if lanes.is_past_the_cut(v) == side])
        aside = 0 if lanes.crosses_the_cut(node, onward) else rng.integer(0, inflow[node] - 1)
        for v, amount in ((onward, inflow[node] - aside), (other, aside)):
            if amount:
                flow[node, v] += amount
                inflow[v] += amount
    return flow


def _spares(rng: Rng, lanes: _Lanes, links: Iterable[Link]) -> Iterator[int]:
    """Draw the capacity that the planted flow leaves on each edge. It is none in the cut, and little next to it.

    The stretch that the cut runs through is tight, so that a greedy flow gets stuck. A long one can be looser.
    """
    before = rng.integer(*_SPARE_AT_AN_END)
    after = rng.integer(*_SPARE_AT_AN_END)
    looseness = rng.uniform(0, min(lanes.target / _NODES_FOR_A_SPARE_UNIT, _GREATEST_LOOSENESS))
    first, last = min(lanes.tails), max(lanes.heads)
    for u, v in links:
        if lanes.crosses_the_cut(u, v):
            yield 0
        elif u == 0 or v < first:
            yield rng.integer(1, before)
        elif v == lanes.target or u > last:
            yield rng.integer(1, after)
        elif u in lanes.heads or v in lanes.tails:
            yield 1
        else:
            yield 1 + rng.rounded(looseness * rng.uniform(0.5, 1.5))


def _decoys(rng: Rng, lanes: _Lanes) -> dict[Link, int]:
    """Draw edges that the planted flow does not need, and that add nothing to the least cut.

    None leaves the head of an edge of the cut, or enters its tail. So a cut that is grown greedily slips past it.
    """
    decoys = {}
    for node in range(1, lanes.target):
        options = [v for v in lanes.ahead_of(node) if v not in lanes.tails and not lanes.crosses_the_cut(node, v)]
        ways_back = [v for v in options if lanes.crosses_the_cut(v, node)][-_FARTHEST_WAYS_BACK:]
        chance = _CHANCE_OF_A_WAY_BACK if ways_back else _CHANCE_OF_A_DECOY
        if options and node not in lanes.heads and rng.random() < chance:
            decoys[node, rng.choice(ways_back or options)] = rng.integer(*_DECOY_CAPACITIES)
    return decoys
