"""Designers whose links must be chosen from a list of options, so that no regular pattern of links will do.

Each takes the design of a plainer designer, and hides its links among decoys.
"""

from collections.abc import Iterable, Sequence
from itertools import permutations, product

from graphgauge.catalog.design_shapes import Design
from graphgauge.core.json_values import Json
from graphgauge.core.rng import Rng

from .deliveries import DeliveryValues, delivery
from .designer import Designed, designer
from .gene_networks import GeneValues, gene_disease
from .road_networks import RoadValues, transportation
from .social_networks import SocialValues, social

#: The ids that a link leads from and to.
_Link = tuple[str, str]


@designer("delivery_with_options")
def delivery_with_options(rng: Rng, values: DeliveryValues) -> Designed:
    """Construct tours from the depot, and offer as many other routes as they use."""
    design, further_values = delivery(rng, values)
    used = _links_in(design, "edges")
    decoys = _others(rng, permutations(_ids_in(design, "locations"), 2), used, len(used))
    return Designed(design, {**further_values, "options": _by_start(used + decoys)})


@designer("gene_disease_with_options")
def gene_disease_with_options(rng: Rng, values: GeneValues) -> Designed:
    """Construct associations with even degrees, offer as many others, and bound the degrees closely."""
    design, further_values = gene_disease(rng, values)
    used = _links_in(design, "associations")
    pairs = product(_ids_in(design, "genes"), _ids_in(design, "diseases"))
    tight = {
        "gene_most": _highest_degree([gene for gene, _ in used], above=values["gene_least"]),
        "disease_most": _highest_degree([disease for _, disease in used], above=values["disease_least"]),
        "options": _by_start(used + _others(rng, pairs, used, len(used))),
    }
    return Designed(design, {**further_values, **tight})


@designer("transportation_with_options")
def transportation_with_options(rng: Rng, values: RoadValues) -> Designed:
    """Construct a ring of cities with chords, and offer more other roads than the budget has room for."""
    design, further_values = transportation(rng, values)
    used = _links_in(design, "roads")
    decoys = _others(rng, permutations(_ids_in(design, "cities"), 2), used, len(used) * 2 // 3)
    return Designed(design, {**further_values, "options": _by_start(used + decoys)})


@designer("social_with_options")
def social_with_options(rng: Rng, values: SocialValues) -> Designed:
    """Construct a network without cycles, give its trust scores, and offer other edges that each close a cycle."""
    design, further_values = social(rng, values)
    used = _links_in(design, "edges")
    category_of = {user["id"]: user["category"] for user in design["users"]}
    backwards = [(v, u) for u, v in _joined_by_a_path(used) if (u, v) not in used]
    # The categories give away which way an edge between two of them runs, so most decoys stay within one.
    within = [(u, v) for u, v in backwards if category_of[u] == category_of[v]]
    decoys = rng.sample(within, len(used) // 3)
    decoys += _others(rng, backwards, decoys, len(used) // 5)
    given = {
        "scores": {user["id"]: user["trust_score"] for user in design["users"]},
        "options": _by_start(used + decoys),
    }
    return Designed(design, {**further_values, **given})


def _ids_in(design: Design, name: str) -> list[str]:
    return [entry["id"] for entry in design[name]]


def _links_in(design: Design, name: str) -> list[_Link]:
    return [(link["from"], link["to"]) for link in design[name]]


def _others(rng: Rng, candidates: Iterable[tuple[str, ...]], taken: Sequence[_Link], count: int) -> list[_Link]:
    """Draw so many of the candidate links that are not taken."""
    return rng.sample([(u, v) for u, v in candidates if (u, v) not in taken], count)


def _highest_degree(ends: Sequence[str], above: int) -> int:
    """Return how often the most frequent end comes, or one more than `above` if that is more."""
    return max(above + 1, *map(ends.count, ends))


def _joined_by_a_path(links: Sequence[_Link]) -> list[_Link]:
    """List the pairs that a path of links leads from and to."""
    pairs = set(links)
    for via in sorted({v for _, v in links}):
        before = [u for u, v in pairs if v == via]
        after = [v for u, v in pairs if u == via]
        pairs.update(product(before, after))
    return sorted(pairs)


def _by_start(links: Iterable[_Link]) -> Json:
    """Group links by their start, all in the order of the ids, which hides the decoys among the others."""
    options: dict[str, list[str]] = {}
    for u, v in sorted(links, key=lambda link: [(len(end), end) for end in link]):
        options.setdefault(u, []).append(v)
    return options
