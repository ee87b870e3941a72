"""A blueprint for matchings: a long band of pairs, with baits that are in no maximum matching.

Pair number i has the left node 2i and the right node 2i + 1. A bait joins a left node to a later pair's right node.
Nothing leads back, so a matching that takes a bait is too small. That cannot be seen from close by: baits can be taken
all along the band, and then the only free nodes are at its two ends, with a long augmenting path between them.
"""

from graphgauge.core.graph import Graph
from graphgauge.core.rng import Rng

from .blueprint import Drawn, blueprint

#: An edge from the left node of one pair to the right node of another.
Link = tuple[int, int]

# A wider band would need more augmenting paths from end to end, and the solver's time would outgrow the graph.
_WIDEST_BAND = 6
_MOST_PAIRS_SHORT = 2
_DEGREE_IN_A_CORE = 4
_EVEN_BAITS_PER_PAIR = 2
# Only pairs between the cores get these. Otherwise the highest degrees would show where the cores are.
_SCATTERED_BAITS_PER_PAIR = 2


@blueprint("baited_band")
def baited_band(rng: Rng, n: int) -> Drawn:
    """Draw the band, with a dense core of pairs at either end, so that no node has only one neighbour.

    A few extra nodes crowd the cores, so that the size of the answer does not follow from n.
    """
    pair_count = n // 2 - rng.integer(0, min(n // 16, _MOST_PAIRS_SHORT))
    width = max(2, min(round(n ** (1 / 3)), pair_count // 4, _WIDEST_BAND))
    first_core = range(width)
    last_core = range(pair_count - width, pair_count)

    links = {(pair, pair) for pair in range(pair_count)}
    links.update(_core(first_core), _core(last_core))
    for _ in range(_EVEN_BAITS_PER_PAIR):
        links.update(_even_baits(rng, range(pair_count), width))
    links.update(_scattered_baits(rng, range(first_core.stop, last_core.start), width))

    edges = [(2 * u, 2 * v + 1) for u, v in sorted(links)]
    left = list(range(0, 2 * pair_count, 2))
    # The last core's left nodes need all its right nodes, and the first core's right nodes need all its left nodes.
    for extra in range(2 * pair_count, n):
        if rng.random() < 0.5:
            left.append(extra)
            edges += [(extra, 2 * pair + 1) for pair in rng.sample(last_core, _DEGREE_IN_A_CORE)]
        else:
            edges += [(2 * pair, extra) for pair in rng.sample(first_core, _DEGREE_IN_A_CORE)]
    return Drawn(Graph(False, range(n), edges), {"left": left})


def _core(pairs: range) -> list[Link]:
    """Link each pair to the next few round a ring."""
    steps = range(1, _DEGREE_IN_A_CORE)
    return [(pair, pairs[(at + step) % len(pairs)]) for at, pair in enumerate(pairs) for step in steps]


def _even_baits(rng: Rng, pairs: range, width: int) -> list[Link]:
    """Link each pair but the last few to a different later pair, which is about `width` places on."""
    roughly_in_order = sorted(pairs[:-width], key=lambda pair: pair + rng.uniform(0, width))
    return list(zip(roughly_in_order, pairs[width:], strict=True))


def _scattered_baits(rng: Rng, pairs: range, width: int) -> list[Link]:
    """Link random pairs to later ones, so that some nodes get many more edges than others."""
    tails = [rng.choice(pairs) for _ in range(_SCATTERED_BAITS_PER_PAIR * len(pairs))]
    baits = [(tail, tail + rng.integer(1, width + 1)) for tail in tails]
    return [(tail, head) for tail, head in baits if head in pairs]
