"""Draw a comparison, such as "at most 12", that holds of a measured number and is not true of everything."""

import math
from typing import NamedTuple

from graphgauge.catalog.constraint_specs import Wording
from graphgauge.core.rng import Rng

# Rounding to this many decimals removes the errors of floating-point arithmetic.
_DECIMALS = 6
# A bound on an amount or a share lies at least this part of the margin away from the measured value.
_LEAST_SHARE_OF_MARGIN = 0.3


class Comparison(NamedTuple):
    """An operator, and the value to compare with. That of `between` is the list [lowest, highest]."""

    op: str
    value: float | list[float]


def draw_comparison(wording: Wording, op: str, measured: float, rng: Rng) -> Comparison:
    """Draw bounds near the measured value, as multiples of the wording's `step`.

    The operator is `op`, unless that would be true of everything. Then the bound is put on the other side.
    """
    is_count = wording.quantity == "count"
    margin = max(wording.margin, measured * wording.relative_margin)
    slack_below = _draw_slack(margin, is_count, rng)
    slack_above = _draw_slack(margin, is_count, rng)
    # The two bounds, in steps.
    low = math.floor(round((measured - slack_below) / wording.step, _DECIMALS))
    high = math.ceil(round((measured + slack_above) / wording.step, _DECIMALS))
    largest_possible = 1 if wording.quantity == "share" else (wording.most or math.inf)

    def value_of(steps: int) -> float:
        value = round(steps * wording.step, _DECIMALS)
        return int(value) if value == int(value) else value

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


def _draw_slack(margin: float, is_count: bool, rng: Rng) -> float:
    """Draw how far a bound lies from the measured value. For a count, that is a whole number, which may be 0."""
    if is_count:
        return rng.uniform(0, margin + 0.99) // 1
    return rng.uniform(_LEAST_SHARE_OF_MARGIN, 1) * margin
