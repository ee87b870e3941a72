"""Cut a graph's nodes into sections, for shapes that build a graph of parts."""

from collections.abc import Sequence

from graphgauge.core.rng import Rng


def sections(rng: Rng, count: int, least_sizes: Sequence[int], growing: Sequence[int] = ()) -> list[range]:
    """Cut the nodes 0 to count-1 into consecutive ranges of at least these sizes.

    Each node that is left over goes to a random section, or to one of those whose positions are in `growing`.
    """
    sizes = list(least_sizes)
    for _ in range(count - sum(sizes)):
        sizes[rng.choice(growing or range(len(sizes)))] += 1
    ranges: list[range] = []
    first = 0
    for size in sizes:
        ranges.append(range(first, first + size))
        first += size
    return ranges
