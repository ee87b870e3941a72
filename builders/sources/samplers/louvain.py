"""Louvain communities at resolution 1 (Blondel et al., 2008), in whole numbers so that no machine rounds its way."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from graphgauge.core.rng import Rng


def louvain_levels(n: int, edges: Iterable[Sequence[int]]) -> Iterator[list[int]]:
    """For each level, the community of each of the nodes 0 to n-1, numbered in order of appearance."""
    links: list[dict[int, int]] = [{} for _ in range(n)]
    for u, v in edges:
        links[u][v] = links[v][u] = 1
    strength, membership = [len(ends) for ends in links], list(range(n))
    while True:
        community = _moved(links, strength)
        count = max(community) + 1
        if count == len(links):
            return
        membership = [community[group] for group in membership]
        yield membership
        links, strength = _merged(links, strength, community, count)


def _moved(links: list[dict[int, int]], strength: list[int]) -> list[int]:
    """Move each node to the neighbouring community that gains most, and then look again at its neighbours."""
    total, community, held = sum(strength), list(range(len(links))), list(strength)
    queue, waiting = deque(Rng("louvain", len(links)).shuffled(community)), [True] * len(links)
    while queue:
        node = queue.popleft()
        waiting[node], own, size = False, community[node], strength[node]
        ties = {own: 0}
        for other, weight in links[node].items():
            group = community[other]
            ties[group] = ties.get(group, 0) + weight
        held[own] -= size
        best, most = own, ties[own] * total - held[own] * size
        for group, weight in ties.items():
            if (gain := weight * total - held[group] * size) > most:
                best, most = group, gain
        held[best] += size
        if best != own:
            community[node] = best
            for other in links[node]:
                if not waiting[other] and community[other] != best:
                    waiting[other] = True
                    queue.append(other)
    numbers: dict[int, int] = {}
    return [numbers.setdefault(group, len(numbers)) for group in community]


def _merged(
    links: list[dict[int, int]], strength: list[int], community: list[int], count: int
) -> tuple[list[dict[int, int]], list[int]]:
    merged: list[dict[int, int]] = [{} for _ in range(count)]
    sums = [0] * count
    for node, ends in enumerate(links):
        own = community[node]
        sums[own] += strength[node]
        for other, weight in ends.items():
            if (group := community[other]) != own:
                merged[own][group] = merged[own].get(group, 0) + weight
    return merged, sums
