"""Measure a metric that is a mean or a sum over items, on the pairs that `pairing` made."""

from duckdb import DuckDBPyConnection

from graphgauge.results.metrics import Metric
from graphgauge.results.task_names import SuiteTask

from .pairs import Measured, Pairs, mean_of, measure

#: For each method of a metric: what one pair is, and a side's total and weight in it, from those of its items.
_METHODS = {
    "ratio": ("pair", "sum(total) / count(*)", "sum(weight) / count(*)"),
    "sum": ("pair", "sum(total)", "1"),
    "consistency": ("suite, problem_id", "product(total)", "1"),
}
_SIDE_SQL = """
    SELECT min(pair) AS pair, ({pair_total})::DOUBLE AS total_{side}, ({pair_weight})::DOUBLE AS weight_{side},
        sum(weight) > 0 AND NOT bool_or(total IS NULL AND weight > 0) AS is_known_{side}
    FROM (SELECT id, {total} AS total, {weight} AS weight FROM verdicts_{side} GROUP BY id)
    JOIN (SELECT id, pair FROM members WHERE side = '{side}') USING (id)
    JOIN pairs USING (pair)
    GROUP BY {unit}
"""


def is_a_mean(metric: Metric) -> bool:
    """Tell whether a metric has a value on each pair, of which a group's figure is the mean or the sum."""
    return metric.method in _METHODS


def measure_means(db: DuckDBPyConnection, metric: Metric) -> Measured | None:
    """Measure each group of the pairs on which both sides have the metric. Return None if there are no such pairs."""
    a, b = (_side_sql(side, metric) for side in "ab")
    db.execute(f"CREATE OR REPLACE TABLE pair_values AS FROM ({a}) JOIN ({b}) USING (pair) JOIN pairs USING (pair)")
    pairs = Pairs.read(db, "FROM pair_values WHERE is_known_a AND is_known_b")
    if not pairs.size:
        return None
    [(all_pairs,)] = db.execute("SELECT count(*) FROM pair_values").fetchall()
    suites = pairs.grouped_by(pairs.suite)
    by_suite = {suite: measure(group, metric) for suite, group in suites.items()}
    has_mean_of_suites = pairs.is_of_several_suites() and metric.method != "sum"
    return Measured(
        overall=measure(pairs, metric),
        mean_of_suites=mean_of(list(by_suite.values())) if has_mean_of_suites else None,
        by_suite=by_suite,
        by_skill={skill: measure(group, metric) for skill, group in pairs.grouped_by(pairs.skill).items()},
        by_task={
            SuiteTask(suite, task): measure(group, metric)
            for suite, of_suite in suites.items()
            for task, group in of_suite.grouped_by(of_suite.task).items()
        },
        left_out=all_pairs - pairs.size,
    )


def _side_sql(side: str, metric: Metric) -> str:
    """Return the query for one side's total and weight in each pair, and whether those are known."""
    unit, pair_total, pair_weight = _METHODS[metric.method]
    return _SIDE_SQL.format(
        side=side, unit=unit, pair_total=pair_total, pair_weight=pair_weight, total=metric.total, weight=metric.weight
    )
