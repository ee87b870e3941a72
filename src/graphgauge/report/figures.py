"""Take a metric in every scope. The views' engine measures each task once, and wider scopes pool those sums."""

import functools
import operator
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from graphgauge.results.graded import Graded
from graphgauge.results.keys import KEYS, Key
from graphgauge.results.metrics import METRICS, Metric
from graphgauge.views.dimensions import Dimension
from graphgauge.views.estimates import ByGraph, Coverage, Estimate, ratio
from graphgauge.views.measuring import measure
from graphgauge.views.selecting import Selection

from .scopes import EVERYTHING, Scope

#: Some entrants' figures on one thing, by their indexes.
Rivals = dict[int, Estimate]
#: For each scope, the figures on each combination of some keys' values. Without keys, that is the empty one.
Breakdown = dict[Scope, dict[tuple[str, ...], Rivals]]

_PLACE_KEYS = (
    Key("entrant", "Entrant", "entrant", "entrant"),
    Key("skill", "Skill", "coalesce(skill, '')"),
    KEYS["suite"],
    KEYS["task"],
)


class Place(NamedTuple):
    """What one figure is of. The skill is empty outside a set."""

    entrant: int
    skill: str
    suite: str
    task: str
    #: Those of any further keys.
    values: tuple[str, ...]

    @property
    def scopes(self) -> list[Scope]:
        """The scopes that its items are in."""
        scopes = [EVERYTHING, Scope(suite=self.suite), Scope(suite=self.suite, task=self.task)]
        return [*scopes, Scope(skill=self.skill)] if self.skill else scopes


class Part(NamedTuple):
    """A figure on some of the items of one entry of a breakdown."""

    scope: Scope
    values: tuple[str, ...]
    entrant: int
    estimate: Estimate


def break_down(graded: Graded, metric: Metric, *keys: Key) -> Breakdown:
    """Return a metric in every scope, for each value of these keys."""
    return in_scopes(measure_tasks(graded, metric, *keys).items(), metric)


def measure_tasks(graded: Graded, metric: Metric, *keys: Key) -> dict[Place, Estimate]:
    """Return each entrant's figure on each task, for each value of these keys."""
    dimensions = {key.name: Dimension(key.name, key.title, key) for key in (*_PLACE_KEYS, *keys)}
    estimates = measure(graded, Selection(dimensions, list(dimensions), {}), metric)
    return {_place(*cell): estimate for cell, estimate in estimates.items()}


def count_replies(graded: Graded, key: Key) -> Breakdown:
    """Count the replies that have each value of a key of replies, such as their status, in every scope."""
    columns = ", ".join(each.sql for each in (*_PLACE_KEYS, key))
    sql = f"SELECT count(*), {columns} FROM graded WHERE final AND {key.sql} IS NOT NULL GROUP BY ALL"
    counts = [(_place(*cell), Estimate(count)) for count, *cell in graded.db.execute(sql).fetchall()]
    return in_scopes(counts, METRICS["replies"])


def in_scopes(estimates: Iterable[tuple[Place, Estimate]], metric: Metric) -> Breakdown:
    """Pool figures on different items into the scopes that they are in."""
    parts = (
        Part(scope, place.values, place.entrant, estimate) for place, estimate in estimates for scope in place.scopes
    )
    return pool(parts, metric)


def pool(parts: Iterable[Part], metric: Metric) -> Breakdown:
    """Pool the figures that have the same scope, values and entrant."""
    alike: defaultdict[tuple[Scope, tuple[str, ...], int], list[Estimate]] = defaultdict(list)
    for scope, values, entrant, estimate in parts:
        alike[scope, values, entrant].append(estimate)
    breakdown: Breakdown = {}
    for scope, values, entrant in sorted(alike):
        rivals = breakdown.setdefault(scope, {}).setdefault(values, {})
        rivals[entrant] = _pooled(alike[scope, values, entrant], metric)
    return breakdown


def _place(entrant: str, skill: str, suite: str, task: str, *values: str) -> Place:
    return Place(int(entrant), skill, suite, task, values)


def _pooled(parts: Sequence[Estimate], metric: Metric) -> Estimate:
    """Return the figure on all the items of some figures. A sum is unknown if any part of it is."""
    if len(parts) == 1:
        return parts[0]
    items = sum(part.coverage.items for part in parts)
    coverage = Coverage(items, functools.reduce(operator.xor, (part.coverage.signature for part in parts)))
    if metric.method == "sum":
        values = [part.value for part in parts if part.value is not None]
        return Estimate(sum(values) if len(values) == len(parts) else None, coverage)
    sums = [part.by_graph for part in parts if part.by_graph]
    if not sums:
        return Estimate(None, coverage)
    # Several tasks may ask about one graph, which stays one cluster.
    graphs, positions = np.unique(np.concatenate([one.graphs for one in sums]), return_inverse=True)
    totals = np.bincount(positions, np.concatenate([one.totals for one in sums])).astype(np.float64)
    weights = np.bincount(positions, np.concatenate([one.weights for one in sums])).astype(np.float64)
    return ratio(ByGraph(graphs, totals, weights), coverage, metric.unit == "share")
