"""Estimate a paired difference, with an interval at any level and the p-value that agrees with those intervals.

`alpha` is the chance that an interval misses the truth, so 0.05 gives a 95% interval.
"""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from statistics import NormalDist, fmean

import numpy as np
from numpy.typing import NDArray

from graphgauge.results.statistics import Clusters, Interval, interval_of_mean, share_difference_interval

ALPHA = 0.05

_SMALLEST_P = 1e-100
_HALVINGS = 36
_ANYWHERE = Interval(-math.inf, math.inf)


class Estimate:
    """A difference, and how sure it is."""

    def __init__(self, difference: float, interval_at: Callable[[float], Interval], graphs_that_differ: int) -> None:
        self.difference = difference
        self.interval_at = interval_at
        self.graphs_that_differ = graphs_that_differ

    def tested_interval(self, alpha: float) -> Interval:
        """Return the interval that leaves out 0 just if the p-value is at most `alpha`."""
        low, high = self.interval_at(alpha)
        if alpha < self._chance_that_all_agree():
            return Interval(min(low, 0.0), max(high, 0.0))
        return Interval(low, high)

    @cached_property
    def p_value(self) -> float:
        """The two-sided p-value: the least `alpha` at which the interval leaves out 0."""
        least = max(self._chance_that_all_agree(), _SMALLEST_P)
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

    def _chance_that_all_agree(self) -> float:
        """Return the chance that all the graphs on which the sides differ favour one side, if neither is better.

        No exact test has a smaller p-value. With few graphs, an approximate one can.
        """
        return min(1.0, 2.0 ** (1 - self.graphs_that_differ))


def share_estimate(totals: NDArray[np.float64], sizes: NDArray[np.float64], graphs_that_differ: int) -> Estimate:
    """Estimate a difference of shares, from each graph's sum of differences and its number of pairs."""
    clusters = Clusters.of_totals(sizes, totals)

    def interval_at(alpha: float) -> Interval:
        return share_difference_interval(clusters, -NormalDist().inv_cdf(alpha / 2))

    return Estimate(clusters.mean, interval_at, graphs_that_differ)


def amount_estimate(totals: NDArray[np.float64], sizes: NDArray[np.float64], graphs_that_differ: int) -> Estimate:
    """Estimate a difference of means that have no bounds, such as tokens, from the same two arrays."""
    difference = float(totals.sum() / sizes.sum())
    if len(sizes) == 1:
        return jackknife_estimate(difference, [], graphs_that_differ)
    without_each = (totals.sum() - totals) / (sizes.sum() - sizes)
    return jackknife_estimate(difference, without_each.tolist(), graphs_that_differ)


def jackknife_estimate(difference: float, without_each: Sequence[float], graphs_that_differ: int) -> Estimate:
    """Estimate a difference from its values when each cluster in turn is left out. The interval is Student's.

    For a mean over clusters of one pair, this is the paired t-test.
    """
    count = len(without_each)
    if count <= 1:
        return Estimate(difference, lambda _: _ANYWHERE, graphs_that_differ)
    error = math.sqrt((count - 1) * np.var(without_each))
    return Estimate(difference, partial(_t_interval, difference, error, count - 1), graphs_that_differ)


def _t_interval(centre: float, standard_error: float, degrees_of_freedom: int, alpha: float) -> Interval:
    # SciPy is slow to load, and accuracies do without it.
    from scipy.special import stdtrit

    half_width = abs(float(stdtrit(degrees_of_freedom, alpha / 2))) * standard_error
    return Interval(centre - half_width, centre + half_width)


def mean_estimate(parts: Sequence[Estimate]) -> Estimate:
    """Estimate the mean of some independent differences, each of which weighs the same."""
    differences = [part.difference for part in parts]

    def interval_at(alpha: float) -> Interval:
        return interval_of_mean(differences, [part.tested_interval(alpha) for part in parts])

    return Estimate(fmean(differences), interval_at, sum(part.graphs_that_differ for part in parts))
