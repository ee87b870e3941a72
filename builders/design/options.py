"""Hide a design's links among decoys, in a list of options from which the links must be chosen."""

from collections.abc import Iterable

from graphgauge.core.json_values import Json
from graphgauge.core.rng import Rng

#: The ids that a link leads from and to.
Link = tuple[str, str]


def draw_others(rng: Rng, candidates: Iterable[tuple[str, ...]], taken: Iterable[Link], count: int) -> list[Link]:
    """Draw so many of the candidate links that are not taken, or all of them if there are fewer."""
    excluded = set(taken)
    return rng.sample([(u, v) for u, v in candidates if (u, v) not in excluded], count)


def in_id_order(links: Iterable[Link]) -> list[Link]:
    """Sort links by the numbers in their ids."""
    return sorted(links, key=lambda link: [(len(end), end) for end in link])


def by_start(links: Iterable[Link]) -> Json:
    """Group links by their start, all in the order of the ids, which hides the decoys among the others."""
    options: dict[str, list[str]] = {}
    for u, v in in_id_order(links):
        options.setdefault(u, []).append(v)
    return options
