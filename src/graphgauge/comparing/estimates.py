"""Estimate a paired difference, with an interval at any level and the p-value that agrees with those intervals.

`alpha` is the chance that an interval misses the truth, so 0.05 gives a 95% interval.
"""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtr, stdtrit

from graphgauge.results.statistics import Clusters, Interval, interval_of_mean, share_difference_interval

ALPHA = 0.05

_SMALLEST_P = 1e-100
_HALVINGS = 36

#: A number for each graph, or other cluster of pairs.
ByGraph = NDArray[np.float64]


class Estimate:
    """A difference, and how sure it is. `parts` are each graph's part in it, where it is paired."""

    def __init__(self, parts: ByGraph | None, interval_at: Callable[[float], Interval]) -> None:
        self.parts = parts
        self.interval_at = interval_at

    def tested_interval(self, alpha: float) -> Interval:
        """Return the interval that leaves out 0 just if the p-value is at most `alpha`."""
        low, high = self.interval_at(alpha)
        if alpha < self._least_p_value:
            return Interval(min(low, 0.0), max(high, 0.0))
        return Interval(low, high)

    @cached_property
    def p_value(self) -> float:
        """The two-sided p-value: the least `alpha` at which the interval leaves out 0."""
        least = self._least_p_value
        if self._leaves_out_zero(least):
            return least
        most = 1.0
        for _ in range(_HALVINGS):
            middle = math.sqrt(least * most)
            if self._leaves_out_zero(middle):
                most = middle
            else:
                least = middle
        return most

    def _leaves_out_zero(self, alpha: float) -> bool:
        low, high = self.interval_at(alpha)
        return low > 0 or high < 0

    @cached_property
    def _least_p_value(self) -> float:
        """The larger p-value of two tests that stay safe where few graphs decide the difference.

        One is the t-test on the graphs' parts. The other is the chance that all the graphs on which the sides differ
        favour one side, below which no exact test can go.
        """
        if self.parts is None:
            return _SMALLEST_P
        differing = int(np.count_nonzero(self.parts))
        if differing <= 1:
            return 1.0
        all_agree = max(2.0 ** (1 - differing), _SMALLEST_P)
        standard_error = self.parts.std(ddof=1) / math.sqrt(len(self.parts))
        if not standard_error:
            return all_agree
        t = abs(self.parts.mean()) / standard_error
        return max(all_agree, 2 * float(stdtr(len(self.parts) - 1, -t)))


def share_estimate(totals: ByGraph, sizes: ByGraph) -> Estimate:
    """Estimate a difference of shares, from each graph's sum of differences and its number of pairs."""
    clusters = Clusters.of_totals(sizes, totals)

    def interval_at(alpha: float) -> Interval:
        return share_difference_interval(clusters, _reach(alpha))

    return Estimate(totals / sizes.sum(), interval_at)


def amount_estimate(totals: ByGraph, sizes: ByGraph) -> Estimate:
    """Estimate a difference of means that have no bounds, such as tokens, from the same two arrays.

    With one pair for each graph, this is the paired t-test.
    """
    parts = totals / sizes.sum()
    if len(parts) == 1:
        return unbounded_estimate(float(parts.sum()))
    without_each = (totals.sum() - totals) / (sizes.sum() - sizes)
    return Estimate(parts, _student_intervals(float(parts.sum()), without_each))


def jackknife_estimate(difference: float, without_each: Sequence[float]) -> Estimate:
    """Estimate any difference from its values when each cluster of pairs in turn is left out."""
    if len(without_each) <= 1:
        return unbounded_estimate(difference)
    values = np.array(without_each)
    parts = difference / len(values) + (values.mean() - values) * (len(values) - 1) / len(values)
    return Estimate(parts, _student_intervals(difference, values))


def _student_intervals(centre: float, without_each: ByGraph) -> Callable[[float], Interval]:
    """Return Student's intervals, with the jackknife's standard error."""
    degrees_of_freedom = len(without_each) - 1
    standard_error = math.sqrt(degrees_of_freedom * without_each.var())

    def interval_at(alpha: float) -> Interval:
        half_width = abs(float(stdtrit(degrees_of_freedom, alpha / 2))) * standard_error
        return Interval(centre - half_width, centre + half_width)

    return interval_at


def unbounded_estimate(difference: float) -> Estimate:
    """Return a difference of which nothing says how sure it is."""
    return Estimate(np.array([difference]), lambda _: Interval(-math.inf, math.inf))


def unpaired_estimate(a: float, interval_a: Interval, b: float, interval_b: Interval) -> Estimate:
    """Estimate B less A from each one's own 95% interval, by Newcombe's method. It gains nothing from the pairing."""
    below = math.hypot(b - interval_b.low, interval_a.high - a)
    above = math.hypot(interval_b.high - b, a - interval_a.low)

    def interval_at(alpha: float) -> Interval:
        scale = _reach(alpha) / _reach(ALPHA)
        return Interval(b - a - scale * below, b - a + scale * above)

    return Estimate(None, interval_at)


def mean_estimate(estimates: Sequence[Estimate], differences: Sequence[float]) -> Estimate:
    """Estimate the mean of some independent differences, each of which weighs the same."""

    def interval_at(alpha: float) -> Interval:
        return interval_of_mean(differences, [estimate.interval_at(alpha) for estimate in estimates])

    parts = [estimate.parts for estimate in estimates if estimate.parts is not None]
    return Estimate(np.concatenate(parts) / len(estimates), interval_at)


def _reach(alpha: float) -> float:
    """Return how many standard errors a normal interval reaches to each side."""
    return -NormalDist().inv_cdf(alpha / 2)
