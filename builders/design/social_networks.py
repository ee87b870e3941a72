"""The designer of social networks, in which an edge means that one user influences another."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate, combinations
from typing import NamedTuple, TypedDict

from graphgauge.core.rng import Rng

from .designer import Designed, designer
from .options import Link, by_start, draw_others

_HIGHEST_TRUST = 100
_EDGES_A_USER = 3
# The categories from and to which no edge may lead.
_BANNED = ("regular", "expert")
# So many times is each user moved to its best place in the ranking.
_SWEEPS = 12


class SocialValues(TypedDict):
    """The numbers of users, the fewest followers of a celebrity, and the trust scores that part the categories."""

    users: int
    celebrities: int
    experts: int
    followers: int
    celebrity_from: int
    expert_from: int
    regular_under: int


class _Category(NamedTuple):
    """A kind of user, and the range of its trust scores."""

    name: str
    lowest_trust: int
    highest_trust: int


@designer("social")
def social(rng: Rng, values: SocialValues) -> Designed:
    """Construct a social network whose influence runs only down a ranking: celebrities, experts, regular users."""
    regulars = values["users"] - values["celebrities"] - values["experts"]
    user_by_rank = rng.shuffled(range(values["users"]))
    category_by_rank = (
        [_Category("celebrity", values["celebrity_from"], _HIGHEST_TRUST)] * values["celebrities"]
        + [_Category("expert", values["expert_from"], values["celebrity_from"] - 1)] * values["experts"]
        + [_Category("regular", 0, values["regular_under"] - 1)] * regulars
    )
    users = []
    for user, category in sorted(zip(user_by_rank, category_by_rank, strict=True)):
        trust = rng.integer(category.lowest_trust, category.highest_trust)
        users.append({"id": f"U{user}", "trust_score": trust, "category": category.name})
    pairs = sorted((user_by_rank[higher], user_by_rank[lower]) for higher, lower in _draw_influence(rng, values))
    return Designed(
        design={"users": users, "edges": [{"from": f"U{u}", "to": f"U{v}"} for u, v in pairs]},
        further_values={"edges": len(pairs), "regulars": regulars - rng.integer(0, 2)},
    )


def _draw_influence(rng: Rng, values: SocialValues) -> set[tuple[int, int]]:
    """Draw edges from higher ranks to lower ones: followers for celebrities, one into each regular user, and others."""
    n = values["users"]
    edges = set()
    for celebrity in range(values["celebrities"]):
        for follower in rng.sample(range(celebrity + 1, n), values["followers"]):
            edges.add((celebrity, follower))
    for regular in range(values["celebrities"] + values["experts"], n):
        edges.add((rng.integer(0, regular - 1), regular))
    edges.update(rng.sample(combinations(range(n), 2), n // 2))
    return edges


@designer("social_with_options")
def social_with_options(rng: Rng, values: SocialValues) -> Designed:
    """Construct influence that runs down a ranking which the scores do not show, and offer edges that run back up.

    A decoy closes cycles through two of the edges out of its end and two into its start, so it costs more than it adds.
    Several together may not, so the ranking is then improved, and all the edges that run down it are demanded.
    """
    users = social(rng, values).design["users"]
    category_of = {user["id"]: user["category"] for user in users}
    ranking = _draw_ranking(rng, category_of)
    forwards = [(u, v) for u, v in combinations(ranking, 2) if (category_of[u], category_of[v]) != _BANNED]
    used = []
    for user in ranking:
        if category_of[user] == "celebrity":
            used += rng.sample([link for link in forwards if link[0] == user], values["followers"])
    used += draw_others(rng, forwards, used, _EDGES_A_USER * len(users) - len(used) // 2)
    decoys = rng.sample([(v, u) for u, v in _joined_twice(ranking, used)], len(used) * 3 // 4)
    allowed = [(u, v) for u, v in used + decoys if (category_of[u], category_of[v]) != _BANNED]
    least_out = {user: values["followers"] for user in ranking if category_of[user] == "celebrity"}
    edges = _downwards(_improved(rng, ranking, allowed, least_out), allowed)
    return Designed(
        design={"users": users, "edges": [{"from": u, "to": v} for u, v in sorted(edges)]},
        further_values={
            "scores": {user["id"]: user["trust_score"] for user in users},
            "edges": len(edges),
            "options": by_start(used + decoys),
        },
    )


def _draw_ranking(rng: Rng, category_of: Mapping[str, str]) -> list[str]:
    """Put the users in random order, but with every celebrity in the first half, which leaves it enough followers."""
    celebrities = [user for user, category in category_of.items() if category == "celebrity"]
    others = rng.shuffled(user for user in category_of if user not in celebrities)
    among_them = len(category_of) // 2 - len(celebrities)
    return rng.shuffled(celebrities + others[:among_them]) + others[among_them:]


def _joined_twice(ranking: Sequence[str], links: Sequence[Link]) -> list[Link]:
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


def _downwards(ranking: Sequence[str], links: Sequence[Link]) -> list[Link]:
    """List the links that run down the ranking."""
    rank = {user: at for at, user in enumerate(ranking)}
    return [(u, v) for u, v in links if rank[u] < rank[v]]


def _improved(rng: Rng, ranking: list[str], links: Sequence[Link], least_out: Mapping[str, int]) -> list[str]:
    """Move one user at a time to where the most links run down the ranking, unless someone is left with too few."""
    # What is gained when the first user of a pair moves from just above the second to just below.
    gain = Counter((v, u) for u, v in links)
    gain.subtract(links)
    for user in rng.shuffled(ranking) * _SWEEPS:
        others = [other for other in ranking if other != user]
        gains = list(accumulate((gain.get((user, other), 0) for other in others), initial=0))
        most = max(gains)
        place = rng.choice([at for at, gained in enumerate(gains) if gained == most])
        moved = [*others[:place], user, *others[place:]]
        links_out = Counter(u for u, _ in _downwards(moved, links))
        if all(links_out[name] >= least for name, least in least_out.items()):
            ranking = moved
    return ranking
