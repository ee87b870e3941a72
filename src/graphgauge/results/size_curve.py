"""Fit accuracy against the logarithm of size, and find where the fit crosses a half.

The fit is a logistic regression whose slope may change along the way, at a cost. A stiff fit is close to a plain
logistic curve, and is the more precise where that is the true shape. A supple one follows a model that slips at every
size, lucky guesses, and a pool of tasks that fail at different sizes. The supple fit is taken if it is clearly the
better. It always gives the interval, which so does not rest on the shape.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from graphgauge.core.rng import Rng

Floats: TypeAlias = NDArray[np.float64]
#: How many problems have each accuracy. A problem's accuracy is the mean over its variants and samples.
Outcomes: TypeAlias = Mapping[float, float]

_RESAMPLES = 600
# The share of resamples beyond each end of the interval. It is under 2.5%, since resamples of a few problems vary less
# than new problems would.
_TAIL = 0.01
# The slope may change at a knot.
_KNOTS_PER_DOUBLING = 2
_MOST_KNOTS = 24
# What it costs to change the slope.
_STIFF = 40.0
_SUPPLE = 0.15
# The supple fit is clearly the better if its log likelihood is higher by so much.
_CLEARLY_BETTER = 4.0
# For each doubling, so much of a right problem and of a wrong one is added. Otherwise a size at which all are right
# would be the same in every resample.
_IMAGINED_PROBLEMS = 0.1
# This keeps the fit finite where a resample separates right from wrong.
_COST_OF_CERTAINTY = 1e-4
_MOST_STEPS = 40
_LONGEST_STEP = 2.0
_SETTLED = 0.05
_LARGEST_LOGIT = 20.0
_CURVE_POINTS_PER_DOUBLING = 4


class SizeCurve(NamedTuple):
    """A fit, with the size at which it crosses a half and the ends of that size's 95% interval.

    A size is 0 if it lies below all that were asked, and infinite if it lies above them.
    """

    crossing: float
    low: float
    high: float
    #: Pairs of a size and the fitted accuracy, from the smallest size to the largest.
    points: list[tuple[float, float]]


def fit_size_curve(outcomes_by_size: Mapping[int, Outcomes]) -> SizeCurve:
    """Fit a curve that never rises to the outcomes at two sizes or more. The same outcomes give the same interval."""
    sizes = sorted(outcomes_by_size)
    outcomes = [outcomes_by_size[size] for size in sizes]
    log_sizes = np.log2(sizes)
    doublings = float(log_sizes[-1] - log_sizes[0])
    knot_count = min(math.ceil(doublings * _KNOTS_PER_DOUBLING) + 1, _MOST_KNOTS)
    knots = np.linspace(log_sizes[0], log_sizes[-1], knot_count)

    imagined = _IMAGINED_PROBLEMS * min(1.0, (doublings + 1) / len(sizes))
    right, wrong = _resampled(outcomes, imagined)
    # The log odds at a size lie on the line between those at the knots on each side of it.
    shares = np.column_stack([np.interp(log_sizes, knots, unit) for unit in np.eye(knot_count)])
    spacing = knots[1] - knots[0]
    logits = _fitted_logits(shares, right, wrong, _SUPPLE / spacing**3)
    (stiff,) = _fitted_logits(shares, right[:1], wrong[:1], _STIFF / spacing**3)
    gain = _log_likelihood(shares @ logits[0], right[0], wrong[0]) - _log_likelihood(shares @ stiff, right[0], wrong[0])
    if gain < _CLEARLY_BETTER:
        logits[0] = stiff
    logits = _never_rising(logits)
    crossing, *resampled = _crossings(knots, logits).tolist()

    resampled.sort()
    outside = int(_TAIL * _RESAMPLES)
    ends = [crossing, resampled[outside], resampled[-1 - outside], *_not_ruled_out(sizes, outcomes, crossing)]
    return SizeCurve(crossing, min(ends), max(ends), _curve_points(knots, logits[0]))


def _resampled(outcomes: Sequence[Outcomes], imagined: float) -> tuple[Floats, Floats]:
    """Return the weight of the right and of the wrong answers, with a column for each size.

    The first row is what was seen, and each other row is a resample. This is the Bayesian bootstrap: each problem gets
    a random exponential weight, so problems with one accuracy together get a gamma weight.
    """
    # NumPy promises that this generator's numbers never change.
    generator = np.random.RandomState(Rng("horizon").integer(0, 2**32 - 1))
    right = []
    wrong = []
    for at_size in outcomes:
        accuracies, counts = np.array([*sorted(at_size.items()), (0.0, imagined), (1.0, imagined)]).T
        weights = np.vstack([counts, generator.standard_gamma(counts, (_RESAMPLES, len(counts)))])
        right.append(weights @ accuracies)
        wrong.append(weights @ (1 - accuracies))
    return np.column_stack(right), np.column_stack(wrong)


def _fitted_logits(shares: Floats, right: Floats, wrong: Floats, cost_of_bending: float) -> Floats:
    """Return for each row of weights the log odds of a right answer at each knot, found by Newton's method.

    `shares` has a row for each size, which says how much of its log odds comes from each knot.
    """
    identity = np.eye(shares.shape[1])
    share_products = np.einsum("si,sj->sij", shares, shares)
    bends = np.diff(identity, n=2, axis=0)
    cost = cost_of_bending * bends.T @ bends + _COST_OF_CERTAINTY * identity

    logits = np.zeros((len(right), len(identity)))
    total = right + wrong
    unsettled = np.arange(len(right))
    for _ in range(_MOST_STEPS):
        accuracy = _accuracy_of(logits[unsettled] @ shares.T)
        expected = total[unsettled] * accuracy
        gradient = (right[unsettled] - expected) @ shares - logits[unsettled] @ cost
        curvature = np.einsum("rs,sij->rij", expected * (1 - accuracy), share_products) + cost
        step = np.linalg.solve(curvature, gradient[..., None])[..., 0]
        lengths = np.abs(step).max(axis=1, keepdims=True)
        logits[unsettled] += step / np.maximum(1, lengths / _LONGEST_STEP)
        unsettled = unsettled[lengths[:, 0] > _SETTLED]
        if not len(unsettled):
            break
    return logits


def _log_likelihood(logits: Floats, right: Floats, wrong: Floats) -> float:
    """Return how well these log odds, one for each size, explain the right and the wrong answers."""
    return float(right @ np.log(_accuracy_of(logits)) + wrong @ np.log(_accuracy_of(-logits)))


def _never_rising(logits: Floats) -> Floats:
    """Level each stretch of a row in which accuracy rises with size, to its mean. This is isotonic regression."""
    accuracy = _accuracy_of(logits)
    count = accuracy.shape[1]
    levelled = np.ones_like(accuracy)
    for start in range(count):
        means = accuracy[:, start:].cumsum(axis=1) / np.arange(1, count - start + 1)
        highest_from_here = np.maximum.accumulate(means[:, ::-1], axis=1)[:, ::-1]
        levelled[:, start:] = np.minimum(levelled[:, start:], highest_from_here)
    # Rounding lets an accuracy of exactly a half count as one on every machine.
    return np.log(levelled / (1 - levelled)).round(9)


def _crossings(knots: Floats, logits: Floats) -> Floats:
    """Return the size at which each row falls below a half: 0 if it starts there, and infinity if it never does."""
    knots_above = (logits >= 0).sum(axis=1)
    crossings = np.where(knots_above == 0, 0.0, np.inf)
    (rows,) = np.nonzero((knots_above > 0) & (knots_above < len(knots)))
    last = knots_above[rows] - 1
    before = logits[rows, last]
    after = logits[rows, last + 1]
    crossings[rows] = 2 ** (knots[last] + (knots[1] - knots[0]) * before / (before - after))
    return crossings


def _not_ruled_out(sizes: Sequence[int], outcomes: Sequence[Outcomes], crossing: float) -> list[int]:
    """List the sizes beside the crossing that the interval must reach, because the fall may be a sudden one.

    If all are right at 64 nodes, nothing shows that the fall begins before 127. No resample can show that doubt.
    """
    for at in range(len(sizes) - 1):
        if sizes[at] <= crossing < sizes[at + 1]:
            reached = []
            if min(outcomes[at]) == 1:
                reached.append(sizes[at + 1])
            if max(outcomes[at + 1]) == 0:
                reached.append(sizes[at])
            return reached
    return []


def _curve_points(knots: Floats, logits: Floats) -> list[tuple[float, float]]:
    """Return enough points of one fit to draw it."""
    count = math.ceil((knots[-1] - knots[0]) * _CURVE_POINTS_PER_DOUBLING) + 1
    log_sizes = np.linspace(knots[0], knots[-1], count)
    accuracies = _accuracy_of(np.interp(log_sizes, knots, logits))
    return list(zip((2**log_sizes).tolist(), accuracies.tolist(), strict=True))


def _accuracy_of(logits: Floats) -> Floats:
    """Turn log odds into chances."""
    odds_against: Floats = np.exp(-logits.clip(-_LARGEST_LOGIT, _LARGEST_LOGIT))
    return 1 / (1 + odds_against)
