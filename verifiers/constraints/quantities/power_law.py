"""The discrete power-law fit and bootstrap test of Clauset, Shalizi and Newman (2009), vectorised.

A power law gives each degree x from a lower bound `xmin` on a probability in proportion to x ** -α. Numpy is imported
on first use.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from graphgauge.core.ids import fingerprint

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

    Floats = NDArray[numpy.float64]
    Integers = NDArray[numpy.int64]

_RESAMPLES = 1_000
_RESAMPLES_A_BATCH = 100
_LOWEST_ALPHA = 1.5
_HIGHEST_ALPHA = 4.0
_LEAST_P = 0.1
# A resampled degree is held at this.
_LARGEST_DEGREE = 1_024
_LARGEST_XMIN = 40
# The values of α that are tried.
_GRID_START = 1.05
_GRID_END = 12
_GRID_STEP = 0.01
# Distances are rounded to these, so that two which differ only by rounding are equal.
_DECIMALS = 9


class Fits(NamedTuple):
    """The best power law for each of some samples. Where there is none, the distance is infinite."""

    alpha: Floats
    xmin: Integers
    #: The Kolmogorov–Smirnov distance between the law and the sample, from `xmin` on.
    distance: Floats


class _Tables(NamedTuple):
    """What a fit looks up."""

    alphas: Floats
    #: The Hurwitz function ζ(α, x), by the index of α and by x - 1.
    zeta: Floats
    #: Minus the mean of ln X in a power law, by xmin - 1 and by the index of α. So each row rises.
    negated_log_means: Floats


def _sums_to_the_end(rows: Floats) -> Floats:
    """Replace each number with the sum of it and all that follow it in its row."""
    return rows[:, ::-1].cumsum(axis=1)[:, ::-1]


@cache
def _tables() -> _Tables:
    """Work out the Hurwitz ζ, and the mean of ln X in a power law, for each α of a grid and each lower bound."""
    import numpy as np

    alphas = np.arange(_GRID_START, _GRID_END, _GRID_STEP, dtype=np.float64)
    alpha = alphas[:, None]
    x = np.arange(1, _LARGEST_DEGREE + 2, dtype=np.float64)[None, :]
    terms = x**-alpha
    # Past the last term, an integral stands in for the sum.
    edge = _LARGEST_DEGREE + 1.5
    beyond = edge ** (1 - alpha) / (alpha - 1)
    zeta = _sums_to_the_end(terms) + beyond
    log_sums = _sums_to_the_end(terms * np.log(x)) + beyond * (np.log(edge) + 1 / (alpha - 1))
    negated_log_means = np.ascontiguousarray(-(log_sums / zeta).T[:_LARGEST_XMIN])
    return _Tables(alphas, zeta, negated_log_means)


def fit_power_laws(samples: Integers) -> Fits:
    """Fit a power law to each row of sorted degrees.

    Each lower bound gets its α by maximum likelihood, and the one that then has the least distance is chosen.
    """
    import numpy as np

    tables = _tables()
    sample_count, n = samples.shape
    is_first_of_value = np.ones_like(samples, dtype=bool)
    is_first_of_value[:, 1:] = samples[:, 1:] != samples[:, :-1]

    # A candidate for the lower bound is the first place of a value, with a larger value after it. The arrays below
    # have an entry for each candidate of each sample.
    row, start = np.nonzero(is_first_of_value & (samples < samples[:, -1:]) & (samples <= _LARGEST_XMIN))
    xmin = samples[row, start]
    tail_size = n - start
    log_means = _sums_to_the_end(np.log(samples))[row, start] / tail_size
    alpha_index = _likeliest_alphas(xmin, log_means)

    # The share of the tail that is at or above each degree: by the law, and in the sample.
    expected = tables.zeta[alpha_index[:, None], samples[row] - 1] / tables.zeta[alpha_index, xmin - 1][:, None]
    observed = (n - np.arange(n)) / tail_size[:, None]
    is_compared = is_first_of_value[row] & (np.arange(n) >= start[:, None])
    distance = np.where(is_compared, np.abs(expected - observed), 0).max(axis=1, initial=0).round(_DECIMALS)
    # A fit that ran into the end of the grid is no maximum of the likelihood.
    distance[alpha_index == len(tables.alphas) - 1] = np.inf

    by_row_then_distance = np.lexsort((distance, row))
    fitted_rows, first_of_row = np.unique(row[by_row_then_distance], return_index=True)
    nearest = by_row_then_distance[first_of_row]
    best = Fits(np.full(sample_count, np.nan), np.zeros(sample_count, dtype=int), np.full(sample_count, np.inf))
    best.alpha[fitted_rows] = tables.alphas[alpha_index[nearest]]
    best.xmin[fitted_rows] = xmin[nearest]
    best.distance[fitted_rows] = distance[nearest]
    return best


def _likeliest_alphas(xmins: Integers, log_means: Floats) -> Integers:
    """Return, for each tail, the index in the grid of the α whose law has the same mean of ln X as the tail has."""
    import numpy as np

    tables = _tables()
    indices = np.zeros(len(xmins), dtype=int)
    for xmin in np.unique(xmins):
        chosen = xmins == xmin
        places = np.searchsorted(tables.negated_log_means[xmin - 1], -log_means[chosen])
        indices[chosen] = np.minimum(places, len(tables.alphas) - 1)
    return indices


@lru_cache(maxsize=50_000)
def is_power_law(degrees: tuple[int, ...]) -> bool:
    """Tell whether sorted, positive degrees fit a power law with 1.5 ≤ α ≤ 4 and a bootstrap p over 0.1."""
    import numpy as np

    if len(set(degrees)) < 2:
        return False
    fits = fit_power_laws(np.array([degrees]))
    alpha = float(fits.alpha[0])
    if not _LOWEST_ALPHA <= round(alpha, 2) <= _HIGHEST_ALPHA:
        return False
    return _passes_bootstrap(degrees, alpha, int(fits.xmin[0]), float(fits.distance[0]))


def _passes_bootstrap(degrees: tuple[int, ...], alpha: float, xmin: int, distance: float) -> bool:
    """Tell whether over a tenth of the samples drawn from the fitted law are as far from their own fits as this one.

    The draws are seeded from the degrees, and stop once the outcome is settled.
    """
    import numpy as np

    n = len(degrees)
    tables = _tables()
    survival = tables.zeta[np.abs(tables.alphas - alpha).argmin(), xmin - 1 : _LARGEST_DEGREE]
    # A draw is one of the degrees below the bound as they were seen, or else comes from the fitted law. Each value
    # has a stretch of the unit interval that is as long as its probability.
    below = np.array([degree for degree in degrees if degree < xmin], dtype=int)
    values = np.concatenate([below, np.arange(xmin, _LARGEST_DEGREE + 1)])
    tail_starts = 1 - (1 - len(below) / n) * survival / survival[0]
    starts = np.concatenate([np.arange(len(below)) / n, tail_starts])

    # Unlike that of its newer generators, the stream of RandomState is frozen across versions of numpy.
    rng = np.random.RandomState(int(fingerprint(*degrees, length=8), 16))
    threshold = _LEAST_P * _RESAMPLES
    as_far = 0
    left = _RESAMPLES
    while as_far <= threshold < as_far + left:
        uniform = np.sort(rng.random_sample((_RESAMPLES_A_BATCH, n)), axis=1)
        resamples = values[np.searchsorted(starts, uniform, side="right") - 1]
        as_far += int(np.count_nonzero(fit_power_laws(resamples).distance >= distance))
        left -= _RESAMPLES_A_BATCH
    return as_far > threshold
