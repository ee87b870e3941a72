"""Weighted graphs whose lightest cut has heavy edges, and lies beyond a heavier cut of fewer and lighter ones."""

from itertools import pairwise

from graphgauge.core.canvas import Canvas, Sketch
from graphgauge.core.roles import shape

from ..shapes import bottleneck
from .networks import Network
from .sections import sections

_FEWEST_NODES = 12

# The weights of each kind of edge, as shares of the source's range.
_IN_A_CLUMP = (0.65, 1.0)
_TO_A_LURE = (0.45, 0.6)
_BETWEEN_CLUMPS = (0.25, 0.42)
_ACROSS_THE_CUT = (0.0, 0.07)


@shape("cut_between_clumps")
def cut_between_clumps(canvas: Canvas) -> Sketch:
    """Draw two sides of two clumps each. `source` and `target` are in the outer clumps.

    A few light edges hold a side together. A heavier one leads from each outer clump to a lure, which hangs from the
    other side's inner clump. So a side that grows greedily crosses the cut before it has its own inner clump.
    """
    if canvas.n < _FEWEST_NODES:
        return bottleneck(canvas)
    rng = canvas.rng
    network = Network(canvas)
    outer = max(2, canvas.n // 8)
    inner = max(3, canvas.n // 8)
    *clumps, lures = sections(rng, canvas.n, [outer, inner, inner, outer, 2], growing=range(4))
    for clump in clumps:
        for u, v in [*pairwise([*clump, clump[0]]), *canvas.links(clump[0], len(clump))]:
            network.join(u, v, network.weight_between(*_IN_A_CLUMP))

    for lure, (outer_clump, inner_clump, far_clump, _) in zip(lures, (clumps, clumps[::-1]), strict=True):
        for node in rng.sample(inner_clump, rng.integer(3, 4)):
            network.join(rng.choice(outer_clump), node, network.weight_between(*_BETWEEN_CLUMPS))
        network.join(rng.choice(outer_clump), lure, network.weight_between(*_TO_A_LURE))
        network.join(lure, rng.choice(far_clump), network.weight_between(*_IN_A_CLUMP))
    for _ in range(rng.integer(3, 5)):
        network.join(rng.choice(clumps[1]), rng.choice(clumps[2]), network.weight_between(*_ACROSS_THE_CUT))
    return network.sketch(source=rng.choice(clumps[0]), target=rng.choice(clumps[-1]))
