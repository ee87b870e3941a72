"""Designers whose links must be chosen from a list of options, so that no regular pattern of links will do.

Each starts from the design of a plainer designer, and hides the links of its own among decoys.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, permutations, product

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

# The budget has room for one more road to every so many that the witness has.
_ROADS_TO_A_SPARE = 7
_EDGES_A_USER = 2
# The categories from and to which no edge may lead.
_BANNED = ("regular", "expert")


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
    # With every road as short and as cheap as it may be, the budget sets how many there can be.
    shortest = values["shortest_road"]
    roads = [road | {"distance": shortest, "cost": shortest} for road in design["roads"]]
    tight = {"budget": shortest * (len(used) + len(used) // _ROADS_TO_A_SPARE), "options": _by_start(used + decoys)}
    return Designed(design | {"roads": roads}, {**further_values, **tight})


@designer("social_with_options")
def social_with_options(rng: Rng, values: SocialValues) -> Designed:
    """Construct influence that runs down a ranking which the scores do not show, and offer edges that run back up.

    A decoy closes cycles through two of the edges out of its end and two into its start, so it costs more than it adds.
    """
    users = social(rng, values).design["users"]
    category_of = {user["id"]: user["category"] for user in users}
    ranking = _draw_ranking(rng, category_of)
    forwards = [(u, v) for u, v in combinations(ranking, 2) if (category_of[u], category_of[v]) != _BANNED]
    used = []
    for user in ranking:
        if category_of[user] == "celebrity":
            used += rng.sample([link for link in forwards if link[0] == user], values["followers"])
    used += _others(rng, forwards, used, _EDGES_A_USER * len(users) - len(used) // 2)
    decoys = rng.sample([(v, u) for u, v in _joined_twice(ranking, used)], len(used) // 2)
    return Designed(
        design={"users": users, "edges": [{"from": u, "to": v} for u, v in sorted(used)]},
        further_values={
            "scores": {user["id"]: user["trust_score"] for user in users},
            "edges": len(used),
            "options": _by_start(used + decoys),
        },
    )


def _draw_ranking(rng: Rng, category_of: Mapping[str, str]) -> list[str]:
    """Put the users in random order, but with every celebrity in the first half, which leaves it enough followers."""
    celebrities = [user for user, category in category_of.items() if category == "celebrity"]
    others = rng.shuffled(user for user in category_of if user not in celebrities)
    among_them = len(category_of) // 2 - len(celebrities)
    return rng.shuffled(celebrities + others[:among_them]) + others[among_them:]


def _ids_in(design: Design, name: str) -> list[str]:
    return [entry["id"] for entry in design[name]]


def _links_in(design: Design, name: str) -> list[_Link]:
    return [(link["from"], link["to"]) for link in design[name]]


def _others(rng: Rng, candidates: Iterable[tuple[str, ...]], taken: Sequence[_Link], count: int) -> list[_Link]:
    """Draw so many of the candidate links that are not taken."""
    excluded = set(taken)
    return rng.sample([(u, v) for u, v in candidates if (u, v) not in excluded], count)


def _highest_degree(ends: Sequence[str], above: int) -> int:
    """Return how often the most frequent end comes, or one more than `above` if that is more."""
    return max(above + 1, *map(ends.count, ends))


def _joined_twice(ranking: Sequence[str], links: Sequence[_Link]) -> list[_Link]:
    """List the pairs whose paths begin with two different links or more, and end so too. Links run down the ranking."""
    successors = {user: [v for u, v in links if u == user] for user in ranking}
    predecessors = {user: [u for u, v in links if v == user] for user in ranking}
    reaches: dict[str, set[str]] = {}
    for user in reversed(ranking):
        reaches[user] = {user}.union(*(reaches[successor] for successor in successors[user]))
    pairs = []
    for u, v in combinations(ranking, 2):
        first_links = sum(v in reaches[successor] for successor in successors[u])
        if first_links > 1 and len(reaches[u].intersection(predecessors[v])) > 1:
            pairs.append((u, v))
    return pairs


def _by_start(links: Iterable[_Link]) -> Json:
    """Group links by their start, all in the order of the ids, which hides the decoys among the others."""
    options: dict[str, list[str]] = {}
    for u, v in sorted(links, key=lambda link: [(len(end), end) for end in link]):
        options.setdefault(u, []).append(v)
    return options
