"""A figure with its interval, and how figures are averaged and subtracted.

Items about one graph are not independent, so each figure keeps how much every graph moves it: the graph's influence.
The influences of a mean or of a difference are those of its parts, added up by graph, and their squares are a variance.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

from graphgauge.results.statistics import (
    Clusters,
    Interval,
    PairedCluster,
    difference_interval,
    interval,
    interval_of_mean,
    wilson,
)
from graphgauge.results.summary_format import Horizon

# A variance below this is only rounding error.
_NO_VARIANCE = 1e-20


class Source(NamedTuple):
    """One kind of item that a figure is of."""

    entrant: int
    run_number: int
    suite: str
    split: str
    task: str
    difficulty: str
    #: As JSON.
    variant: str
    skill: str | None


class Coverage(NamedTuple):
    """Which items a figure is of."""

    items: int = 0
    #: Two figures are on the same items if these are equal.
    signature: int = 0
    sources: frozenset[Source] = frozenset()


class ByGraph(NamedTuple):
    """The sums of a ratio for each graph, in the order of the graphs' hashes."""

    graphs: NDArray[np.uint64]
    totals: NDArray[np.float64]
    weights: NDArray[np.float64]


class Influences(NamedTuple):
    """How much each graph moves a figure."""

    graphs: NDArray[np.uint64]
    amounts: NDArray[np.float64]

    @property
    def variance(self) -> float:
        """The figure's cluster-robust variance."""
        return float(self.amounts @ self.amounts)


@dataclass(frozen=True)
class Estimate:
    """One figure. Its value is None if it is unknown."""

    value: float | None
    coverage: Coverage = field(default_factory=Coverage)
    interval: Interval | None = None
    bound: str = ""
    horizon: Horizon | None = field(default=None, compare=False, kw_only=True)
    marks: str = ""
    #: Only a plain ratio has these.
    by_graph: ByGraph | None = None
    influences: Influences | None = None


def ratio(by_graph: ByGraph, coverage: Coverage, is_share: bool) -> Estimate:
    """Return the sum of the totals over the sum of the weights, with a Wilson interval if it is a share."""
    graphs, totals, weights = by_graph
    value = float(totals.sum() / weights.sum())
    influences = Influences(graphs, (totals - value * weights) / weights.sum())
    if is_share:
        sums = (weights.sum(), totals.sum(), weights @ weights, weights @ totals, totals @ totals)
        its_interval: Interval | None = interval(Clusters(len(graphs), *map(float, sums)))
    else:
        its_interval = _t_interval(value, influences, may_be_negative=bool(totals.min() < 0))
    return Estimate(value, coverage, its_interval, by_graph=by_graph, influences=influences)


def equal_mean(parts: Sequence[Estimate], is_share: bool) -> Estimate:
    """Return the mean of some figures, each of which weighs the same. It is unknown if one is, or is only a bound."""
    if len(parts) == 1:
        return parts[0]
    coverage = _joint_coverage(parts)
    values = [part.value for part in parts if part.value is not None and not part.bound]
    if len(values) < len(parts):
        return Estimate(None, coverage)
    value = math.fsum(values) / len(values)
    influences = _combined(parts, [1 / len(parts)] * len(parts))
    if influences is None:
        return Estimate(value, coverage)
    share_no_graph = len(influences.graphs) == sum(len(part.influences.graphs) for part in parts if part.influences)
    if is_share and share_no_graph:
        its_interval: Interval | None = interval_of_mean(values, [part.interval for part in parts if part.interval])
    elif is_share:
        its_interval = wilson(value, _effective_size(value, influences, parts))
    else:
        its_interval = _t_interval(value, influences, may_be_negative=min(values) < 0)
    return Estimate(value, coverage, its_interval, influences=influences)


def difference(first: Estimate, second: Estimate, is_share: bool) -> Estimate:
    """Return the first figure less the second. The interval is paired where the two are on the same graphs."""
    if first.value is None or second.value is None or first.bound or second.bound:
        return Estimate(None, first.coverage)
    value = first.value - second.value
    if is_share:
        its_interval = _paired_interval(first, second) or _unpaired_interval(first, second)
    elif influences := _combined([first, second], [1, -1]):
        its_interval = _t_interval(value, influences, may_be_negative=True)
    else:
        its_interval = None
    return Estimate(value, first.coverage, its_interval, marks=first.marks)


def marked(estimate: Estimate, mark: str) -> Estimate:
    """Return the figure with one more mark."""
    return replace(estimate, marks=estimate.marks.replace(mark, "") + mark)


def _joint_coverage(parts: Sequence[Estimate]) -> Coverage:
    """Return the coverage of several figures together."""
    coverages = [part.coverage for part in parts]
    signatures = sorted(coverage.signature for coverage in coverages)
    sources = frozenset(source for coverage in coverages for source in coverage.sources)
    return Coverage(sum(coverage.items for coverage in coverages), hash(tuple(signatures)), sources)


def _combined(parts: Sequence[Estimate], factors: Sequence[float]) -> Influences | None:
    """Return the influences on a weighted sum of figures, or None if one of them has none."""
    known = [part.influences for part in parts if part.influences]
    if len(known) < len(parts):
        return None
    graphs, positions = np.unique(np.concatenate([part.graphs for part in known]), return_inverse=True)
    amounts = np.concatenate([part.amounts * factor for part, factor in zip(known, factors, strict=True)])
    return Influences(graphs, np.bincount(positions, weights=amounts).astype(np.float64))


def _effective_size(share: float, influences: Influences, parts: Sequence[Estimate]) -> float:
    """Return how many independent items would give an equal mean's variance, at most as many as its parts allow."""
    if influences.variance <= _NO_VARIANCE:
        # Where all graphs score alike, nothing shows their items to be independent.
        graphs = [len(part.influences.graphs) for part in parts if part.influences]
        return min(_size_of_equal_mean(graphs), len(influences.graphs))
    items = _size_of_equal_mean([part.coverage.items for part in parts])
    return min(items, share * (1 - share) / influences.variance)


def _size_of_equal_mean(sizes: Sequence[int]) -> float:
    """Return the size of one sample whose mean is as precise as the equal mean of samples of these sizes."""
    return len(sizes) ** 2 / sum(1 / size for size in sizes)


def _t_interval(value: float, influences: Influences, may_be_negative: bool) -> Interval | None:
    """Return Student's 95% interval on the cluster-robust variance, or None if there is only one graph."""
    graphs = len(influences.graphs)
    if graphs <= 1:
        return None
    half_width = float(stdtrit(graphs - 1, 0.975)) * math.sqrt(influences.variance * graphs / (graphs - 1))
    low = value - half_width
    return Interval(low if may_be_negative else max(low, 0.0), value + half_width)


def _paired_interval(first: Estimate, second: Estimate) -> Interval | None:
    """Return the interval that `compare` gives, if both shares have the same number of items on each graph."""
    one, other = first.by_graph, second.by_graph
    if not one or not other or not np.array_equal(one.graphs, other.graphs):
        return None
    if not np.array_equal(one.weights, other.weights):
        return None
    return difference_interval(list(map(PairedCluster, (one.totals - other.totals).tolist(), one.weights.tolist())))


def _unpaired_interval(first: Estimate, second: Estimate) -> Interval | None:
    """Return Newcombe's interval for the difference of two shares, from their own intervals."""
    if first.value is None or second.value is None or not first.interval or not second.interval:
        return None
    value = first.value - second.value
    below = math.hypot(first.value - first.interval.low, second.interval.high - second.value)
    above = math.hypot(first.interval.high - first.value, second.value - second.interval.low)
    return Interval(value - below, value + above)
