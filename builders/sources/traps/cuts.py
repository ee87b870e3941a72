"""Weighted graphs in which a great many cuts are nearly the lightest, so that improving a guess does not find it."""

import math
from collections import Counter
from itertools import pairwise, product
from typing import NamedTuple

from graphgauge.core.canvas import Canvas, Sketch
from graphgauge.core.rng import Rng
from graphgauge.core.roles import shape

from ..shapes import bottleneck
from .networks import Network
from .sections import sections

_FEWEST_NODES = 12
# A clump has two nodes, and this share of the nodes goes to random clumps on top of that.
_EXTRA_NODES = 0.1
_MOST_BRANCHES = 3
# The most by which the edges between two clumps outweigh their flow.
_MOST_SPARE = 2
# As shares of the source's range: the weights in a clump, and the least and the most that a stream starts with.
_IN_A_CLUMP = (0.6, 1.0)
_FIRST_STREAMS = (0.18, 0.55)


class _Stream(NamedTuple):
    """An amount that has left a clump, and has not yet reached another."""

    tail: int
    amount: int


@shape("cut_across_a_flow")
def cut_across_a_flow(canvas: Canvas) -> Sketch:
    """Draw a flow from `source` to `target` through small clumps. Only the edges of one cut have nothing to spare.

    So that cut is the lightest, though its edges are no lighter than others. Every cut that the flow crosses only
    forwards is nearly as light, and the heavy edges in a clump keep any single node from changing sides.
    """
    if canvas.n < _FEWEST_NODES:
        return bottleneck(canvas)
    rng = canvas.rng
    network = Network(canvas)
    pairs = [2] * ((canvas.n - 2 - int(_EXTRA_NODES * canvas.n - 1)) // 2)
    clumps = sections(rng, canvas.n, [1, *pairs, 1], growing=range(1, len(pairs) + 1))
    for clump in clumps:
        for u, v in pairwise(clump):
            network.join(u, v, network.weight_between(*_IN_A_CLUMP))

    amounts = [max(1, network.weight_between(*_FIRST_STREAMS)) for _ in range(math.isqrt(canvas.n) + 1)]
    flow = _random_flow(rng, len(clumps), amounts, max(*amounts, canvas.weights[1] - _MOST_SPARE))
    side_size = rng.integer(len(clumps) // 3, len(clumps) - len(clumps) // 3)
    for (tail, head), amount in flow.items():
        if tail < side_size <= head:
            # One heavy edge lures a growing side across the cut sooner than two light ones would.
            weights = _split(rng, amount, rng.choice([1, 1, 1, 2]))
        else:
            weights = _split(rng, amount + rng.integer(1, _MOST_SPARE), rng.choice([1, 2, 2]))
        for (u, v), weight in zip(rng.shuffled(product(clumps[tail], clumps[head])), weights, strict=False):
            network.join(u, v, weight)
    return network.sketch(source=0, target=canvas.n - 1)


def _random_flow(rng: Rng, count: int, amounts: list[int], most: int) -> Counter[tuple[int, int]]:
    """Send the amounts from the first of `count` clumps to the last, and at `most` so much through any other.

    Each clump in turn gathers a stream or two and splits them anew, so that the number of streams stays about the same.
    """
    streams = [_Stream(0, amount) for amount in amounts]
    flow: Counter[tuple[int, int]] = Counter()
    for clump in range(1, count - 1):
        total = 0
        for stream in rng.sample(streams, rng.integer(1, 2)):
            if total + stream.amount <= most:
                streams.remove(stream)
                flow[stream.tail, clump] += stream.amount
                total += stream.amount
        branches = min(max(1, len(amounts) - len(streams) + rng.integer(0, 1)), _MOST_BRANCHES)
        streams += [_Stream(clump, amount) for amount in _split(rng, total, branches)]
    # A stream that never left the source is dropped, since it would cross every cut.
    for stream in streams:
        if stream.tail > 0:
            flow[stream.tail, count - 1] += stream.amount
    return flow


def _split(rng: Rng, total: int, count: int) -> list[int]:
    """Split a total at random into `count` whole parts, or into fewer if it is too small."""
    marks = sorted(rng.sample(range(1, total), count - 1))
    return [end - start for start, end in pairwise([0, *marks, total])]
