"""Hold the pairs of a comparison, and measure the difference on any group of them."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray

from graphgauge.results.metrics import Metric
from graphgauge.results.task_names import SuiteTask

from .estimates import Estimate, amount_estimate, mean_estimate, share_estimate

# Two figures that are closer than this, for their size, differ only by rounding.
_ROUNDING_ERROR = 1e-9


class Paired(NamedTuple):
    """Each side's figure on some pairs, and the estimate of B's less A's."""

    pairs: int
    a: float
    b: float
    estimate: Estimate


class Measured(NamedTuple):
    """Two sides' figures on all their pairs, and on each group of them."""

    overall: Paired
    #: Only on several suites and no set.
    mean_of_suites: Paired | None
    by_suite: dict[str, Paired]
    by_skill: dict[str, Paired]
    by_task: dict[SuiteTask, Paired]
    #: How many further pairs lack the metric on a side.
    left_out: int


class Pairs(NamedTuple):
    """Columns with an entry for each pair. A side's figure is the sum of its totals over the sum of its weights."""

    #: A number for the graph that the pair is about.
    graph: NDArray[np.uint64]
    suite: NDArray[np.object_]
    task: NDArray[np.object_]
    #: It is empty outside a set.
    skill: NDArray[np.object_]
    total_a: NDArray[np.float64]
    weight_a: NDArray[np.float64]
    total_b: NDArray[np.float64]
    weight_b: NDArray[np.float64]

    @classmethod
    def read(cls, db: DuckDBPyConnection, sql: str) -> "Pairs":
        """Read the pairs from a query that has these columns, none of them null."""
        # The order makes the sums the same to the last digit on every run.
        columns = db.execute(f"SELECT {', '.join(cls._fields)} FROM ({sql}) ORDER BY ALL").fetchnumpy()
        return cls(*(np.asarray(columns[name]) for name in cls._fields))

    @property
    def size(self) -> int:
        """The number of pairs."""
        return len(self.graph)

    def grouped_by(self, column: NDArray[np.object_]) -> dict[str, "Pairs"]:
        """Split the pairs by one of their columns, in the order of its values. An empty value is no group."""
        masks = {value: column == value for value in sorted(set(column)) if value}
        return {value: Pairs._make(one[mask] for one in self) for value, mask in masks.items()}

    def is_of_several_suites(self) -> bool:
        """Tell whether the one number for these pairs is the mean of their suites, as it is outside a set."""
        return len(set(self.suite)) > 1 and not all(self.skill)


def measure(pairs: Pairs, metric: Metric) -> Paired:
    """Return each side's figure on some pairs, and their difference with the pairs clustered by graph."""
    _, graphs = np.unique(pairs.graph, return_inverse=True)
    sizes = np.bincount(graphs).astype(float)
    total_a, weight_a, total_b, weight_b = (
        np.bincount(graphs, weights=column) for column in (pairs.total_a, pairs.weight_a, pairs.total_b, pairs.weight_b)
    )
    a = float(total_a.sum() / weight_a.sum())
    b = float(total_b.sum() / weight_b.sum())
    # This is each graph's part in the difference of the two ratios. Where all weights are 1, it is total_b - total_a.
    pull_a = (total_a - a * weight_a) / weight_a.sum()
    pull_b = (total_b - b * weight_b) / weight_b.sum()
    differences = (b - a) * sizes + (pull_b - pull_a) * pairs.size
    differences[np.abs(differences) <= _ROUNDING_ERROR * (abs(a) + abs(b))] = 0

    if metric.method == "sum":
        return Paired(pairs.size, a * pairs.size, b * pairs.size, amount_estimate(differences * pairs.size, sizes))
    estimate_from = share_estimate if metric.unit == "share" else amount_estimate
    return Paired(pairs.size, a, b, estimate_from(differences, sizes))


def mean_of(parts: Sequence[Paired]) -> Paired:
    """Return the mean of the figures on several suites, in which each suite weighs the same."""
    return Paired(
        pairs=sum(part.pairs for part in parts),
        a=fmean(part.a for part in parts),
        b=fmean(part.b for part in parts),
        estimate=mean_estimate([part.estimate for part in parts], [part.b - part.a for part in parts]),
    )
