"""Draw a comparison, such as "at most 12", that holds of a measured number and is not true of everything."""

import math
from typing import NamedTuple

from graphgauge.catalog.constraint_specs import Wording
from graphgauge.core.rng import Rng

# Rounding to this many decimals removes the errors of floating-point arithmetic.
_DECIMALS = 6
# A bound on an amount or a share lies at least this part of the margin away from the measured value.
_LEAST_SHARE_OF_MARGIN = 0.3
# A round figure is a multiple of one of these.
_ROUND_UNITS = (0.05, 0.1, 0.5, 1, 5, 10, 25, 50, 100, 500, 1000)
# A single bound is rounded to a unit of at most so many margins.
_MARGINS_IN_A_UNIT = 3
_LARGE_COUNT = 10
_UNIT_OF_A_LARGE_COUNT = 5


class Comparison(NamedTuple):
    """An operator, and the value to compare with. That of `between` is the list [lowest, highest]."""

    op: str
    value: float | list[float]


def draw_comparison(wording: Wording, op: str, measured: float, rng: Rng) -> Comparison:
    """Draw bounds near the measured value, as multiples of the wording's `step`.

    The operator is `op`, unless that would be true of everything. Then the bound is put on the other side.
    """
    is_count = wording.quantity == "count"
    margin = _margin(wording, measured)
    slack_below = _draw_slack(margin, is_count, rng)
    slack_above = _draw_slack(margin, is_count, rng)
    # The two bounds, in steps.
    low = math.floor(round((measured - slack_below) / wording.step, _DECIMALS))
    high = math.ceil(round((measured + slack_above) / wording.step, _DECIMALS))
    largest_possible = _largest_possible(wording)

    def value_of(steps: int) -> float:
        return _multiple(steps, wording.step)

    if is_count and (op == "==" or measured == 0):
        return Comparison("==", measured)
    if op == "==":
        return Comparison("==", value_of(round(measured / wording.step)))
    if op == "!=":
        return Comparison("!=", value_of(high + 1))
    if op == "between" and low > 0 and value_of(high) <= largest_possible:
        if high > low:
            return Comparison("between", [value_of(low), value_of(high)])
        return Comparison("==", value_of(low))

    upper_bound_says_nothing = value_of(high + 1) > largest_possible
    if upper_bound_says_nothing or (op in (">=", ">") and low > 1):
        return Comparison(">", value_of(low - 1)) if op == ">" else Comparison(">=", value_of(low))
    return Comparison("<", value_of(high + 1)) if op == "<" else Comparison("<=", value_of(high))


def draw_round_comparison(wording: Wording, op: str, measured: float, rng: Rng) -> Comparison:
    """Draw a comparison that a person might pick, with round figures for its bounds.

    A count that is too small for the operator is given exactly. Bounds that would say nothing once rounded are kept.
    """
    drawn = draw_comparison(wording, op, measured, rng)
    if drawn.op in ("==", "!="):
        return drawn
    starts_at_one = isinstance(drawn.value, list) and drawn.value[0] == 1
    if wording.quantity == "count" and (drawn.op != op or starts_at_one):
        return Comparison("==", measured)
    if isinstance(drawn.value, list):
        bounds = _round_range(wording, drawn.value, measured)
    else:
        unit = _round_unit(wording, measured, _MARGINS_IN_A_UNIT * _margin(wording, measured))
        round_outward = _round_up if drawn.op in ("<", "<=") else _round_down
        bounds = [round_outward(drawn.value, unit)]
    if bounds[0] <= 0 or bounds[-1] >= _largest_possible(wording):
        return drawn
    return Comparison(drawn.op, bounds if drawn.op == "between" else bounds[0])


def _round_range(wording: Wording, ends: list[float], measured: float) -> list[float]:
    """Move a range's ends to the nearest round figures that differ, and still hold the measured value."""
    low, high = ends
    unit = _round_unit(wording, measured, max(high - low, _margin(wording, measured)))
    low = min(_round_down(low + unit / 2, unit), _round_down(measured, unit))
    high = max(_round_down(high + unit / 2, unit), _round_up(measured, unit), _round_up(low + unit, unit))
    return [low, high]


def _round_unit(wording: Wording, measured: float, most: float) -> float:
    """Return the largest round unit that is at most so much. It is never under a step, or under 5 for a large count."""
    is_a_large_count = wording.quantity == "count" and measured >= _LARGE_COUNT
    least = _UNIT_OF_A_LARGE_COUNT if is_a_large_count else wording.step
    return max([least, *(unit for unit in _ROUND_UNITS if unit <= round(most, _DECIMALS))])


def _round_down(value: float, unit: float) -> float:
    return _multiple(math.floor(round(value / unit, _DECIMALS)), unit)


def _round_up(value: float, unit: float) -> float:
    return _multiple(math.ceil(round(value / unit, _DECIMALS)), unit)


def _multiple(count: int, unit: float) -> float:
    """Return so many units, as an integer if that is a whole number."""
    value = round(count * unit, _DECIMALS)
    return int(value) if value == int(value) else value


def _margin(wording: Wording, measured: float) -> float:
    """Return how far from the measured value a bound may be drawn."""
    return max(wording.margin, measured * wording.relative_margin)


def _largest_possible(wording: Wording) -> float:
    return 1 if wording.quantity == "share" else (wording.most or math.inf)


def _draw_slack(margin: float, is_count: bool, rng: Rng) -> float:
    """Draw how far a bound lies from the measured value. For a count, that is a whole number, which may be 0."""
    if is_count:
        return rng.uniform(0, margin + 0.99) // 1
    return rng.uniform(_LEAST_SHARE_OF_MARGIN, 1) * margin
