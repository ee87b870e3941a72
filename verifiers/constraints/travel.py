"""Constraints on a route over roads, and on a time of arrival."""

from collections.abc import Sequence
from datetime import UTC, datetime
from fractions import Fraction
from itertools import pairwise

from graphgauge.verifiers.closeness.gaps import graph_of
from graphgauge.verifiers.closeness.numbers import to_time
from graphgauge.verifiers.closeness.walks import to_least_cost, to_legs_followed

from graphgauge.core.answers import answer_to_json
from graphgauge.core.constraint_types import constraint, cost
from graphgauge.core.graph import Graph, Node, Weight
from graphgauge.core.item import Item
from graphgauge.core.verdict import NOT_RIGHT, Failure

from .failures import describe_edges


def _to_open_roads(route: Sequence[Node], item: Item) -> float:
    """Return how close a route is to taking only open roads."""
    return to_legs_followed(route, item, _travel_times(graph_of(item)))


def _to_least_time(route: Sequence[Node], item: Item, optimum: float) -> float:
    """Return how close a route's time is to the least."""
    return to_least_cost(route, item, _travel_times(graph_of(item)), optimum)


@constraint("follows_open_roads", closeness=_to_open_roads)
def follows_open_roads(route: Sequence[Node], graph: Graph) -> Failure | None:
    """Check that an edge which is not `closed` leads from each node of the route to the next."""
    times = _travel_times(graph)
    if blocked := [leg for leg in pairwise(route) if leg not in times]:
        return Failure(f"there is no open road for {describe_edges(blocked, graph)}", violations=len(blocked))
    return None


@cost("takes_least_time", closeness=_to_least_time)
def travel_time(route: Sequence[Node], graph: Graph) -> float | None:
    """Return the time of a route by the fastest open road between each two of its nodes, or None if one has none."""
    times = _travel_times(graph)
    if not all(leg in times for leg in pairwise(route)):
        return None
    total = sum((times[leg] for leg in pairwise(route)), Fraction(0))
    # This is the form in which a row stores the optimum, which the checking code compares with it as it is.
    return total.numerator if total.denominator == 1 else float(total)


def _travel_times(graph: Graph) -> dict[tuple[Node, Node], Fraction]:
    """Return the least time from one node to another by one open road. It is kept on the graph."""
    if "travel times" not in graph.memo:
        found: dict[tuple[Node, Node], Fraction] = {}
        for u, v, road in graph.attributed_edges():
            if not road["closed"]:
                time = Fraction(road["length"], road["speed"])
                for leg in [(u, v)] if graph.directed else [(u, v), (v, u)]:
                    found[leg] = min(time, found[leg]) if leg in found else time
        graph.memo["travel times"] = found
    times: dict[tuple[Node, Node], Fraction] = graph.memo["travel times"]
    return times


@constraint("same_time", closeness=to_time)
def same_time(answer: Weight | str, time: float | str) -> Failure | None:
    """Check that the answer is exactly this number, or this date or moment in any form of ISO 8601."""
    if isinstance(answer, str) and isinstance(time, str):
        is_right = _is_the_same_moment(datetime.fromisoformat(answer), datetime.fromisoformat(time))
    else:
        is_right = answer_to_json(answer) == time
    return None if is_right else Failure(f"expected {time}", NOT_RIGHT)


def _is_the_same_moment(given: datetime, wanted: datetime) -> bool:
    """Tell whether two moments are one. A prompt gives moments with a zone in UTC, so a reply may leave that out."""
    if wanted.tzinfo and not given.tzinfo:
        given = given.replace(tzinfo=UTC)
    return given == wanted
