"""The discrete power-law fit and bootstrap test of Clauset, Shalizi and Newman (2009), vectorised."""

from functools import cache, lru_cache
from typing import Any, NamedTuple

from graphgauge.core.ids import fingerprint

_RESAMPLES = 1_000
_BATCH = 100
_LOWEST_ALPHA, _HIGHEST_ALPHA = 1.5, 4.0
_LEAST_P = 0.1
# Beyond this, a resampled degree is held at it, and no lower bound is tried.
_LARGEST = 1_024
_LARGEST_XMIN = 40


class Fit(NamedTuple):
    alpha: Any
    xmin: Any
    distance: Any


@cache
def _tables() -> tuple[Any, Any, Any]:
    """A grid of α; the Hurwitz ζ(α, x) on it; and for each x the mean of ln X in a power law from x."""
    import numpy as np

    alpha, x = np.arange(1.05, 12, 0.01)[:, None], np.arange(1, _LARGEST + 2, dtype=float)[None, :]
    edge = _LARGEST + 1.5
    terms, beyond = x**-alpha, edge ** (1 - alpha) / (alpha - 1)
    zeta = np.cumsum(terms[:, ::-1], axis=1)[:, ::-1] + beyond
    logs = np.cumsum((terms * np.log(x))[:, ::-1], axis=1)[:, ::-1] + beyond * (np.log(edge) + 1 / (alpha - 1))
    return alpha[:, 0], zeta, np.ascontiguousarray(-(logs / zeta).T[:_LARGEST_XMIN])


def fit(samples: Any) -> Fit:
    """For each sorted row of degrees, the lower bound whose maximum-likelihood fit is nearest by the KS distance."""
    import numpy as np

    grid, zeta, falling_means = _tables()
    rows, n = samples.shape
    logs = np.cumsum(np.log(samples)[:, ::-1], axis=1)[:, ::-1]
    first = np.ones_like(samples, dtype=bool)
    first[:, 1:] = samples[:, 1:] != samples[:, :-1]
    # A candidate is the first place of a value, with a larger value after it.
    row, at = np.nonzero(first & (samples < samples[:, -1:]) & (samples <= _LARGEST_XMIN))
    xmin, size, index = samples[row, at], n - at, np.zeros(len(row), dtype=int)
    mean = logs[row, at] / size
    for low in np.unique(xmin):
        chosen = xmin == low
        index[chosen] = np.minimum(np.searchsorted(falling_means[low - 1], -mean[chosen]), len(grid) - 1)
    model = zeta[index[:, None], samples[row] - 1] / zeta[index, xmin - 1][:, None]
    seen = (n - np.arange(n)) / size[:, None]
    distance = np.where(first[row] & (np.arange(n) >= at[:, None]), np.abs(model - seen), 0).max(axis=1, initial=0)
    # A fit that ran into the end of the grid is no maximum of the likelihood.
    distance[index == len(grid) - 1] = np.inf
    best = Fit(np.full(rows, np.nan), np.zeros(rows, dtype=int), np.full(rows, np.inf))
    order = np.lexsort((distance.round(9), row))
    winners = order[np.unique(row[order], return_index=True)[1]]
    for whole, part in zip(best, (grid[index], xmin, distance.round(9)), strict=True):
        whole[row[winners]] = part[winners]
    return best


@lru_cache(maxsize=50_000)
def is_power_law(degrees: tuple[int, ...]) -> bool:
    """1.5 ≤ α ≤ 4 and p > 0.1. The resamples are seeded from the degrees, and stop once the outcome is settled."""
    import numpy as np

    if len(set(degrees)) < 2:
        return False
    data = np.array([degrees])
    alpha, xmin, distance = (part[0] for part in fit(data))
    if not _LOWEST_ALPHA <= round(float(alpha), 2) <= _HIGHEST_ALPHA:
        return False
    grid, zeta, _ = _tables()
    survival = zeta[np.abs(grid - alpha).argmin(), xmin - 1 : _LARGEST]
    body = data[0][data[0] < xmin]
    # The values below the bound as they were seen, and then the fitted law.
    values = np.concatenate([body, np.arange(xmin, _LARGEST + 1)])
    tail = 1 - (1 - len(body) / len(degrees)) * survival / survival[0]
    starts = np.concatenate([np.arange(len(body)) / len(degrees), tail])
    # Unlike that of its newer generators, the stream of RandomState is frozen across versions of numpy.
    rng, worse = np.random.RandomState(int(fingerprint(*degrees, length=8), 16)), 0
    for done in range(_BATCH, _RESAMPLES + 1, _BATCH):
        drawn = np.searchsorted(starts, np.sort(rng.random_sample((_BATCH, len(degrees))), axis=1), side="right")
        worse += int((fit(values[drawn - 1]).distance >= distance).sum())
        if worse > _LEAST_P * _RESAMPLES or worse + _RESAMPLES - done <= _LEAST_P * _RESAMPLES:
            break
    return worse > _LEAST_P * _RESAMPLES
