"""The closeness of a number or a time to the right one."""

import math
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from fractions import Fraction
from statistics import median_high

from graphgauge.core.answers import answer_to_json
from graphgauge.core.graph import Weight
from graphgauge.core.item import Item
from graphgauge.core.requirements import OPERATORS

from .gaps import graph_of

# Closeness halves with each such share of the scale by which a number is off. If it fell more slowly, a typical
# value would be paid on every item.
_HALVING_ERROR = 0.035
# A wrong number is never closer than this. On graphs of one size, some quantities differ by only a few percent, and a
# model could learn their usual value.
_NEAREST_MISS = 0.4
# On a graph with more nodes it halves sooner, since a rough estimate gets better with the root of their number.
_FEW_NODES = 8
_LARGEST_ERROR = Fraction(1, 2)

# The closeness of a made graph's quantity that only just misses its bound, and of one that is far from it.
_JUST_MISSED = 0.75
_FAR_MISSED = 0.05
_HALVING_MISS = 0.05
# A count's miss is set against its bound plus this, so that being one off a small count is still close.
_COUNT_SLACK = 8
#: The closeness of an answer that lacks a property. It is low, because a lazy graph often lacks just one.
PROPERTY_MISSED = 0.15


def by_error(error: Weight, scale: Weight, halving: float = _HALVING_ERROR) -> float:
    """Return the closeness of a number that is off by `error`. It is 0 from half of the `scale` on."""
    if not error:
        return 1.0
    if error >= _LARGEST_ERROR * scale:
        return 0.0
    return float(0.5 ** (float(error / scale) / halving))


def to_value(answer: Weight | float, item: Item, value: float, tolerance: float = 0) -> float:
    """Return how close a number is to `value`. A yes or a no is never close.

    The counts of the nodes and edges that the prompt shows are trivial, give or take one.
    """
    if answer_to_json(answer) == value:
        return 1.0
    given, wanted = _exact(answer), _exact(value)
    if given is None or wanted is None:
        return 0.0
    error = abs(given - wanted)
    if error <= tolerance * abs(wanted):
        return 1.0
    shown = item.graph or graph_of(item)
    node_count, edge_count = len(shown.nodes), len(shown.edges)
    closeness = by_error(error, abs(wanted), _HALVING_ERROR * math.sqrt(_FEW_NODES / max(node_count, _FEW_NODES)))
    trivial = [node_count - 1, node_count, node_count + 1]
    # Where the edges are to be counted, being one off is a near miss.
    if wanted != edge_count:
        trivial += [edge_count - 1, edge_count, edge_count + 1]
    return _NEAREST_MISS * closeness * _short_of(trivial, wanted, error)


def to_a_bound(found: float, op: str, value: float | Sequence[float]) -> float:
    """Return how close a quantity of a made graph or molecule is to standing to `value` as `op` says."""
    if OPERATORS[op](found, value):
        return 1.0
    if isinstance(found, bool):
        return PROPERTY_MISSED
    bounds = value if isinstance(value, Sequence) else [value]
    nearest = min(bounds, key=lambda bound: abs(bound - found))
    scale = abs(nearest) + _COUNT_SLACK if isinstance(found, int) else abs(nearest) or 1
    miss = abs(found - nearest) / scale
    return float(_FAR_MISSED + (_JUST_MISSED - _FAR_MISSED) * 0.5 ** (miss / _HALVING_MISS))


def to_time(answer: Weight | str, item: Item, time: float | str) -> float:
    """Return how close a time is to the right one, against the span of the times on the graph's edges.

    The first, the middle and the last of those are trivial.
    """
    if isinstance(answer, str) != isinstance(time, str):
        return 0.0
    given, wanted = _on_a_line(answer), _on_a_line(time)
    if given is None or wanted is None:
        return 0.0
    if given == wanted:
        return 1.0
    times = _times_beside(time, graph_of(item).edge_attributes.values())
    if not times:
        return 0.0
    error = abs(given - wanted)
    first, middle, last = min(times), median_high(times), max(times)
    return by_error(error, last - first) * _short_of([first, middle, last], wanted, error)


def _short_of(trivial: Sequence[Weight], wanted: Fraction, error: Fraction) -> float:
    """Return 1 for no error, and fall evenly to 0 at the error of the nearest trivial value that is wrong."""
    gap = min((abs(value - wanted) for value in trivial if value != wanted), default=0)
    return float(1 - error / gap) if error < gap else 0.0


def _times_beside(time: float | str, columns: Collection[Collection[object]]) -> list[Fraction]:
    """List the values of the edge attribute whose range is nearest to a time. That is the one which holds the times."""
    wanted = _on_a_line(time) or 0
    candidates = []
    for column in columns:
        alike = (value for value in column if isinstance(value, str) == isinstance(time, str))
        if places := [place for place in map(_on_a_line, alike) if place is not None]:
            candidates.append(places)
    return min(candidates, key=lambda places: min(abs(place - wanted) for place in places), default=[])


def _on_a_line(time: object) -> Fraction | None:
    """Return a number as it is and a moment as its seconds, or None for what is neither."""
    if not isinstance(time, str):
        return _exact(time)
    try:
        moment = datetime.fromisoformat(time)
    except ValueError:
        return None
    since = moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.fromtimestamp(0, UTC)
    return Fraction(since.total_seconds())


def _exact(number: object) -> Fraction | None:
    """Return a finite number as a fraction, which no size overflows. Anything else, even a truth value, gives None."""
    if isinstance(number, bool) or not isinstance(number, int | float | Fraction):
        return None
    try:
        return Fraction(number)
    except (ValueError, OverflowError):
        return None
