"""Intervals, and pass@k."""

import math
from collections.abc import Collection
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

_Z = NormalDist().inv_cdf(0.975)


class Clusters(NamedTuple):
    """Their number, and the sums over them of their sizes, their total scores, and the products of those."""

    number: int
    sizes: float
    totals: float
    sizes_squared: float
    products: float
    totals_squared: float

    @classmethod
    def of(cls, clusters: ArrayLike, scores: ArrayLike) -> "Clusters":
        """From each item's cluster and score."""
        _, numbers = np.unique(clusters, return_inverse=True)
        sizes, totals = np.bincount(numbers).astype(float), np.bincount(numbers, scores)
        sums = (sizes, totals, sizes * sizes, sizes * totals, totals * totals)
        return cls(len(sizes), *(float(terms.sum()) for terms in sums))


def interval(clusters: Clusters) -> tuple[float, float]:
    """The 95% Wilson interval of a mean score.

    Items about one graph are not independent. So the sample size is that of independent items
    with the same cluster-robust variance, and never more than the real number of items.
    """
    items, mean = clusters.sizes, clusters.totals / clusters.sizes
    squares = clusters.totals_squared - 2 * mean * clusters.products + mean**2 * clusters.sizes_squared
    differ = squares > 1e-10 * clusters.totals_squared
    # Where all clusters score alike, nothing shows their items to be independent.
    effective = min(items, mean * (1 - mean) * items**2 / squares) if differ else clusters.number
    spread = _Z**2 / effective
    centre = (mean + spread / 2) / (1 + spread)
    half = math.sqrt(max(0, mean * (1 - mean)) * spread + spread**2 / 4) / (1 + spread)
    return (0.0 if mean <= 0 else centre - half), (1.0 if mean >= 1 else centre + half)


def pass_at(k: int, samples: int, correct: int) -> float:
    """The unbiased estimate of the chance that one of k samples is correct (Chen et al., 2021)."""
    return 1 - math.comb(samples - correct, k) / math.comb(samples, k) if correct else 0.0


def difference_interval(clusters: Collection[tuple[float, int]]) -> tuple[float, float]:
    """The 95% interval of a mean paired difference, from each cluster's total difference and number of pairs.

    It is the cluster-robust normal one, with z²/4 clusters added at each of 1 and -1, and z²/2 at 0.
    So a few pairs that all agree do not give an interval of no width.
    """
    pairs = sum(size for _, size in clusters)
    added = _Z**2 / 2 * pairs / len(clusters)
    mean = sum(total for total, _ in clusters) / (pairs + 2 * added)
    squares = sum((total - mean * size) ** 2 for total, size in clusters) + added * pairs / len(clusters) * (
        1 + 2 * mean**2
    )
    half, seen = _Z * math.sqrt(squares) / (pairs + 2 * added), sum(total for total, _ in clusters) / pairs
    return max(-1.0, min(seen, mean - half)), min(1.0, max(seen, mean + half))
