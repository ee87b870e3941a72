"""Confidence intervals, pass@k and consistency.

Items about one graph are not independent. They form a cluster, and the intervals allow for that.
"""

import math
from collections.abc import Collection, Sequence
from statistics import NormalDist, fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

# A 95% interval reaches this many standard deviations to each side.
_Z = NormalDist().inv_cdf(0.975)
# A sum of squared residuals below this share of the squared totals is only rounding error.
_ROUNDING_ERROR = 1e-10


class Interval(NamedTuple):
    """The two ends of a confidence interval."""

    low: float
    high: float


class PairedCluster(NamedTuple):
    """The pairs of scores about one graph: the sum of their differences, and how many there are."""

    total_difference: float
    pairs: int


class Clusters(NamedTuple):
    """The number of clusters, and the sums over them that an interval needs.

    A cluster's size is its number of items, its total is the sum of their scores, and its product is size times total.
    """

    number: int
    sizes: float
    totals: float
    sizes_squared: float
    products: float
    totals_squared: float

    @classmethod
    def of(cls, clusters: ArrayLike, scores: ArrayLike) -> "Clusters":
        """Compute the sums from each item's cluster and each item's score."""
        _, cluster_numbers = np.unique(clusters, return_inverse=True)
        sizes = np.bincount(cluster_numbers).astype(float)
        return cls.of_totals(sizes, np.bincount(cluster_numbers, weights=scores).astype(float))

    @classmethod
    def of_totals(cls, sizes: NDArray[np.float64], totals: NDArray[np.float64]) -> "Clusters":
        """Compute the sums from each cluster's size and total."""
        return cls(
            number=len(sizes),
            sizes=float(sizes.sum()),
            totals=float(totals.sum()),
            sizes_squared=float((sizes * sizes).sum()),
            products=float((sizes * totals).sum()),
            totals_squared=float((totals * totals).sum()),
        )

    @property
    def mean(self) -> float:
        """The mean score of an item."""
        return self.totals / self.sizes

    def squared_residuals(self, centre: float) -> float:
        """Sum the squares of how far each cluster's total is from what items that all score `centre` would give."""
        return self.totals_squared - 2 * centre * self.products + centre**2 * self.sizes_squared


def interval(clusters: Clusters) -> Interval:
    """Return the 95% Wilson interval of a mean score."""
    return wilson(clusters.mean, _effective_sample_size(clusters))


def wilson(mean: float, sample_size: float) -> Interval:
    """Return the 95% Wilson interval of a share of so many independent items."""
    spread = _Z**2 / sample_size
    centre = (mean + spread / 2) / (1 + spread)
    half_width = math.sqrt(max(0, mean * (1 - mean)) * spread + spread**2 / 4) / (1 + spread)
    low = 0.0 if mean <= 0 else centre - half_width
    high = 1.0 if mean >= 1 else centre + half_width
    return Interval(low, high)


def _effective_sample_size(clusters: Clusters) -> float:
    """Return how many independent items would have the same cluster-robust variance, at most the real number."""
    items = clusters.sizes
    mean = clusters.mean
    squared_residuals = clusters.squared_residuals(mean)
    if squared_residuals <= _ROUNDING_ERROR * clusters.totals_squared:
        # Where all clusters score alike, nothing shows their items to be independent.
        return clusters.number
    return min(items, mean * (1 - mean) * items**2 / squared_residuals)


def interval_of_mean(estimates: Sequence[float], intervals: Sequence[Interval]) -> Interval:
    """Return the interval of the mean of independent estimates, from the interval of each.

    Their distances to each end add as standard errors do: the method of variance estimates recovery.
    """
    below = math.dist(estimates, [one.low for one in intervals]) / len(estimates)
    above = math.dist(estimates, [one.high for one in intervals]) / len(estimates)
    mean = fmean(estimates)
    return Interval(mean - below, mean + above)


def pass_at(k: int, samples: int, correct: int) -> float:
    """Estimate, without bias, the chance that at least one of k samples is correct (Chen et al., 2021)."""
    if not correct:
        return 0.0
    return 1 - math.comb(samples - correct, k) / math.comb(samples, k)


def chances_of_all_right(problems: ArrayLike, accuracies: ArrayLike) -> NDArray[np.float64]:
    """Return, for each problem, the chance that one sample of each of its items is right in all of them.

    Each item has an entry in both arguments: its problem, and the share of its samples that are right.
    """
    distinct, problem_numbers = np.unique(problems, return_inverse=True)
    chances = np.ones(len(distinct))
    np.multiply.at(chances, problem_numbers, accuracies)
    return chances


def difference_interval(clusters: Collection[PairedCluster]) -> Interval:
    """Return the 95% interval of a mean paired difference of shares, where the pairs come in clusters."""
    totals, sizes = np.array(list(clusters), dtype=float).T
    return share_difference_interval(Clusters.of_totals(sizes, totals), _Z)


def share_difference_interval(differences: Clusters, z: float) -> Interval:
    """Return the interval of a mean paired difference of shares that reaches z standard errors to each side.

    It is the cluster-robust normal interval, with z²/4 clusters added at each of 1 and -1, and z²/2 at 0.
    So a few pairs that all agree do not give an interval of no width.
    """
    # The added clusters are of the mean size. They put this many pairs at 0, and as many at 1 and -1 together.
    mean_size = differences.sizes / differences.number
    added_pairs = z**2 / 2 * mean_size
    all_pairs = differences.sizes + 2 * added_pairs
    centre = differences.totals / all_pairs

    squared_residuals = max(0, differences.squared_residuals(centre)) + added_pairs * mean_size * (1 + 2 * centre**2)
    half_width = z * math.sqrt(squared_residuals) / all_pairs

    # The added clusters pull the centre towards 0, but the interval always holds the difference that was observed.
    low = min(differences.mean, centre - half_width)
    high = max(differences.mean, centre + half_width)
    return Interval(max(-1.0, low), min(1.0, high))
