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
    """A difference, and how sure it is. `parts` has each graph's part in it, and they add up to it."""

    def __init__(self, parts: ByGraph, interval_at: Callable[[float], Interval]) -> None:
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
        return share_difference_interval(clusters, -NormalDist().inv_cdf(alpha / 2))

    return Estimate(totals / sizes.sum(), interval_at)


def amount_estimate(totals: ByGraph, sizes: ByGraph) -> Estimate:
    """Estimate a difference of means that have no bounds, such as tokens, from the same two arrays.

    The interval is Student's, with the jackknife's standard error. With one pair a graph, it is the paired t-test's.
    """
    parts = totals / sizes.sum()
    graphs = len(sizes)
    if graphs == 1:
        return Estimate(parts, lambda _: Interval(-math.inf, math.inf))
    centre = float(parts.sum())
    without_each = (totals.sum() - totals) / (sizes.sum() - sizes)
    standard_error = math.sqrt((graphs - 1) * without_each.var())

    def interval_at(alpha: float) -> Interval:
        half_width = abs(float(stdtrit(graphs - 1, alpha / 2))) * standard_error
        return Interval(centre - half_width, centre + half_width)

    return Estimate(parts, interval_at)


def mean_estimate(estimates: Sequence[Estimate]) -> Estimate:
    """Estimate the mean of some independent differences, each of which weighs the same."""
    differences = [float(estimate.parts.sum()) for estimate in estimates]

    def interval_at(alpha: float) -> Interval:
        return interval_of_mean(differences, [estimate.interval_at(alpha) for estimate in estimates])

    return Estimate(np.concatenate([estimate.parts for estimate in estimates]) / len(estimates), interval_at)
