"""The designer of social networks, in which an edge means that one user influences another."""

from itertools import combinations
from typing import NamedTuple, TypedDict

from graphgauge.core.rng import Rng

from .designer import Designed, designer

_HIGHEST_TRUST = 100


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
