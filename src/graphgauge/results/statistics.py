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
        totals = np.bincount(cluster_numbers, weights=scores)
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


def interval(clusters: Clusters) -> Interval:
    """Return the 95% Wilson interval of a mean score."""
    mean = clusters.mean
    spread = _Z**2 / _effective_sample_size(clusters)
    centre = (mean + spread / 2) / (1 + spread)
    half_width = math.sqrt(max(0, mean * (1 - mean)) * spread + spread**2 / 4) / (1 + spread)
    low = 0.0 if mean <= 0 else centre - half_width
    high = 1.0 if mean >= 1 else centre + half_width
    return Interval(low, high)


def _effective_sample_size(clusters: Clusters) -> float:
    """Return how many independent items would have the same cluster-robust variance, at most the real number."""
    items = clusters.sizes
    mean = clusters.mean
    squared_residuals = clusters.totals_squared - 2 * mean * clusters.products + mean**2 * clusters.sizes_squared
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
    """Return the 95% interval of a mean paired difference, where the pairs come in clusters.

    It is the cluster-robust normal interval, with z²/4 clusters added at each of 1 and -1, and z²/2 at 0.
    So a few pairs that all agree do not give an interval of no width.
    """
    pairs = sum(cluster.pairs for cluster in clusters)
    total_difference = sum(cluster.total_difference for cluster in clusters)
    # The added clusters are of the mean size. They put this many pairs at 0, and as many at 1 and -1 together.
    added_pairs = _Z**2 / 2 * pairs / len(clusters)
    all_pairs = pairs + 2 * added_pairs
    centre = total_difference / all_pairs

    squared_residuals = sum((cluster.total_difference - centre * cluster.pairs) ** 2 for cluster in clusters)
    squared_residuals += added_pairs * pairs / len(clusters) * (1 + 2 * centre**2)
    half_width = _Z * math.sqrt(squared_residuals) / all_pairs

    # The added clusters pull the centre towards 0, but the interval always holds the difference that was observed.
    observed = total_difference / pairs
    low = min(observed, centre - half_width)
    high = max(observed, centre + half_width)
    return Interval(max(-1.0, low), min(1.0, high))
