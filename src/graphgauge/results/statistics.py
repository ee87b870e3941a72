"""Intervals, and pass@k."""

import math
from collections.abc import Collection
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def interval(clusters: Collection[tuple[float, int]]) -> tuple[float, float]:
    """The 95% Wilson interval of a mean score, from each cluster's total score and number of items.

    Items about one graph are not independent. So the sample size is that of independent items
    with the same cluster-robust variance, and never more than the real number of items.
    """
    items = sum(size for _, size in clusters)
    mean = sum(total for total, _ in clusters) / items
    variance = sum((total - mean * size) ** 2 for total, size in clusters) / items**2
    # Where all clusters score alike, nothing shows their items to be independent.
    effective = min(items, mean * (1 - mean) / variance) if variance > 1e-18 else len(clusters)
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
