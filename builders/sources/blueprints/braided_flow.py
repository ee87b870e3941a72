"""A blueprint for flows: a long band in which a planted flow splits and merges at every node.

Node 0 is the source, and the last node is the target. Each node belongs to a tier. The flow passes from each tier to
the next by edges that are strewn along a stretch of the band, where the nodes of both tiers lie mixed. No other edge
leads to a higher tier, so each border between tiers is a narrow cut. The flow fills one of them, and nearly fills the
others.
"""

import math
from collections import Counter, defaultdict
from itertools import accumulate, pairwise
from typing import NamedTuple

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint

Link = tuple[int, int]

# The time that it takes to find a flow grows with the number of strands that run side by side.
_MOST_STRANDS = 20
# With fewer strands, a tier would be a plain chain of nodes.
_FEWEST_STRANDS_IN_A_TIER = 3
_FLOW_IN_A_STRAND = (15, 75)
# How many strands meet at a node, and how many leave it. It varies, so that degrees do not show the idle edges.
_STRANDS_AT_A_NODE = (1, 2, 2, 3)
_SHARES_OF_A_SPLIT = (0.25, 1.0)
_SPARE_CAPACITY = (1, 19)
_CHANCE_OF_AN_IDLE_EDGE = 0.8


class _Strand(NamedTuple):
    """An edge of the planted flow that has no end yet."""

    tail: int
    amount: int


class _Braid:
    """A flow that is planted node by node. At most two tiers have open strands at a time."""

    def __init__(self, rng: Rng, width: int) -> None:
        self._rng = rng
        self.flow: Counter[Link] = Counter()
        #: The tier of each node so far.
        self.tiers = [0]
        self._lower_tier = 0
        #: The open strands of each tier, oldest first, and about how many it should have.
        self._strands: defaultdict[int, list[_Strand]] = defaultdict(list)
        self._strands[0] = [_Strand(0, rng.integer(*_FLOW_IN_A_STRAND)) for _ in range(width)]
        self._widths = Counter({0: width})

    def raise_a_strand(self) -> None:
        """Hand a strand of the lower tier to the next. The last turn hands over all that are left."""
        tier = self._lower_tier
        lower, upper = self._strands[tier], self._strands[tier + 1]
        self._widths[tier] -= 1
        self._widths[tier + 1] += 1
        if not self._widths[tier]:
            upper += self._strands.pop(tier)
            self._lower_tier += 1
        elif len(lower) > 1:
            upper.append(lower.pop(self._rng.integer(0, len(lower) - 1)))

    def add_node(self) -> None:
        """Merge some strands of one tier at a new node, and split their flow anew."""
        node = len(self.tiers)
        tier = self._rng.choice([tier for tier, strands in self._strands.items() for _ in strands])
        self.tiers.append(tier)
        strands = self._strands[tier]
        merged = self._take(strands)
        self.flow.update({(tail, node): amount for tail, amount in merged})
        lacking = self._widths[tier] - len(strands)
        count = min(max(self._rng.choice(_STRANDS_AT_A_NODE), lacking - 1), lacking + 1)
        fewest = 2 if len(merged) == 1 else 1
        total = sum(amount for _, amount in merged)
        strands += [_Strand(node, amount) for amount in _split(self._rng, total, max(count, fewest))]

    def add_target(self) -> None:
        """End every strand at a last node."""
        for tail, amount in self._strands[self._lower_tier]:
            self.flow[tail, len(self.tiers)] += amount
        self.tiers.append(self._lower_tier)

    def _take(self, strands: list[_Strand]) -> list[_Strand]:
        """Remove and return the oldest strand and a few others, each from another node."""
        taken = [strands.pop(0)]
        for _ in range(self._rng.choice(_STRANDS_AT_A_NODE) - 1):
            tails = [strand.tail for strand in taken]
            options = [at for at, strand in enumerate(strands) if strand.tail not in tails]
            if options:
                taken.append(strands.pop(self._rng.choice(options)))
        return taken


@blueprint("braided_flow")
def braided_flow(rng: Rng, n: int) -> Drawn:
    """Plant a flow that fills one border between tiers, and about half of all its other edges.

    Idle edges, which the flow does not use, have capacities like the rest. A path that takes one down to a lower tier
    crosses a border twice, and so wastes capacity that only a backward edge can win back.
    """
    width = min(round(3.4 * n**0.25), n // 3, _MOST_STRANDS)
    border_count = max(1, round(math.sqrt(n) / 8))
    braid = _Braid(rng, width)
    crossings = _crossings(rng, n, width, border_count)
    for node in range(1, n - 1):
        for _ in range(crossings[node]):
            braid.raise_a_strand()
        braid.add_node()
    braid.add_target()

    capacities = dict(braid.flow)
    for link in _links_with_room(rng, braid, first_tier_past_the_cut=rng.integer(1, border_count)):
        capacities[link] += rng.integer(*_SPARE_CAPACITY)
    usual_capacities = list(capacities.values())
    for u, v in _idle_links(rng, braid, width):
        if (u, v) not in capacities and (v, u) not in capacities:
            capacities[u, v] = rng.choice(usual_capacities)
    edges = [(u, v, capacity) for (u, v), capacity in capacities.items()]
    return Drawn(Graph(True, range(n), edges), {"source": 0, "target": n - 1})


def _crossings(rng: Rng, n: int, width: int, border_count: int) -> Counter[int]:
    """Count the strands that rise to the next tier just before each node. Each border has its own stretch."""
    margin = 1 + width // 2
    stretch = (n - 1 - 2 * margin) / border_count
    together = min(_FEWEST_STRANDS_IN_A_TIER, width // 2)
    places = []
    for border in range(border_count):
        first, last = rng.uniform(0, 0.15), rng.uniform(0.85, 1)
        between = [rng.uniform(first, last) for _ in range(width - 2 * together)]
        places += [border + share for share in [first, last] * together + between]
    return Counter(1 + margin + int(place * stretch) for place in places)


def _split(rng: Rng, total: int, count: int) -> list[int]:
    """Split a total into so many unequal parts, or into fewer if a part would be empty."""
    sums = list(accumulate(rng.uniform(*_SHARES_OF_A_SPLIT) for _ in range(count)))
    marks = [round(total * partial_sum / sums[-1]) for partial_sum in sums]
    return [high - low for low, high in pairwise([0, *marks]) if high > low]


def _links_with_room(rng: Rng, braid: _Braid, first_tier_past_the_cut: int) -> list[Link]:
    """Choose one edge into each node before the least cut, and one out of each node past it.

    With room on these, every other cut is wider. An edge across a border is chosen only if the node has no other.
    """
    tiers = braid.tiers
    options = defaultdict(list)
    for u, v in braid.flow:
        if tiers[v] < first_tier_past_the_cut:
            options[v].append((u, v))
        elif tiers[u] >= first_tier_past_the_cut:
            options[u].append((u, v))
    return [rng.choice([(u, v) for u, v in links if tiers[u] == tiers[v]] or links) for links in options.values()]


def _idle_links(rng: Rng, braid: _Braid, reach: int) -> list[Link]:
    """Join some nodes to one a little further on, whatever its tier. An edge that would lead up a tier is turned.

    None leaves a node at which a tier starts, or enters one at which it ends. So a cut that is grown greedily from
    either end takes such a node in too soon, and slips past the border.
    """
    tiers = braid.tiers
    within_a_tier = [(u, v) for u, v in braid.flow if tiers[u] == tiers[v]]
    may_be_left = {v for _, v in within_a_tier}
    may_be_entered = {u for u, _ in within_a_tier}
    links = []
    for u in range(1, len(tiers) - 1):
        v = u + rng.integer(1, reach)
        if v < len(tiers) - 1 and rng.random() < _CHANCE_OF_AN_IDLE_EDGE:
            links.append((v, u) if tiers[u] < tiers[v] else (u, v))
    return [(u, v) for u, v in links if u in may_be_left and v in may_be_entered]
