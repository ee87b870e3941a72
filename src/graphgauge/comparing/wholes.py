"""Measure a metric that only a whole group of items has, such as diversity or the horizon.

A view computes each side's figure, while `graded` holds only that side's verdicts.
"""

from collections.abc import Mapping, Sequence

from graphgauge.results.graded import Graded
from graphgauge.results.keys import Key
from graphgauge.results.metrics import Metric
from graphgauge.results.task_names import SuiteTask
from graphgauge.views import measuring
from graphgauge.views.dimensions import Dimension
from graphgauge.views.estimates import Estimate as Figure
from graphgauge.views.selecting import Selection

from .estimates import Estimate, jackknife_estimate, unbounded_estimate, unpaired_estimate
from .pairs import Measured, Paired

# The jackknife leaves out each of so many blocks of graphs in turn.
_BLOCKS = 20
_NO_BLOCK = "0"

# Each group's graphs are dealt into blocks from 1. A verdict comes once for each other block of its group, and for 0.
_PAIRED_VERDICTS_SQL = """
    SELECT
        verdicts.*, pairs.suite AS pair_suite, pairs.task AS pair_task, pairs.skill AS pair_skill,
        unnest([other FOR other IN range(least(blocks, {blocks}) + 1) IF other <> block]) AS without_block
    FROM verdicts_{side} verdicts
    JOIN (SELECT id, pair FROM members WHERE side = '{side}') USING (id)
    JOIN (
        SELECT *, max(block) OVER ({partition}) AS blocks
        FROM (SELECT *, 1 + (dense_rank() OVER ({partition} ORDER BY graph) - 1) % {all_blocks} AS block FROM pairs)
    ) pairs USING (pair)
"""
_DROP_UNGENERATED_SQL = """
    DELETE FROM pairs WHERE pair NOT IN (SELECT pair FROM members JOIN verdicts_a USING (id) WHERE witness IS NOT NULL)
"""
_DROP_UNSIZED_SQL = """
    DELETE FROM pairs
    WHERE pair NOT IN (SELECT pair FROM members JOIN verdicts_a USING (id) WHERE starts_with(difficulty, 'nodes_'))
"""
# A climb stops where its model gives out, so a horizon is of all the sizes that its side has of the shared tasks.
_SHARED_TASKS_SQL = """
    SELECT verdicts.*, pair_suite, pair_task, '' AS pair_skill, 0 AS without_block
    FROM verdicts_{side} verdicts
    JOIN (SELECT id, own_task FROM members WHERE side = '{side}') USING (id)
    JOIN (
        SELECT DISTINCT members.suite, own_task, pairs.suite AS pair_suite, pairs.task AS pair_task
        FROM members JOIN pairs USING (pair) WHERE side = '{side}'
    ) USING (suite, own_task)
"""

#: A group's values of the columns that make it.
_Group = tuple[str, ...]


def measure_wholes(graded: Graded, metric: Metric) -> Measured | None:
    """Measure each group in which both sides have a figure. Return None if they have none on all the pairs."""
    left_out = 0
    if not metric.of_items:
        [(left_out,)] = graded.db.execute(
            _DROP_UNSIZED_SQL if metric.method == "horizon" else _DROP_UNGENERATED_SQL
        ).fetchall()
    overall = _measure_by(graded, metric, [])
    if not overall:
        return None
    return Measured(
        overall=overall[()],
        mean_of_suites=None,
        by_suite={suite: paired for (suite,), paired in _measure_by(graded, metric, ["suite"]).items()},
        by_skill={skill: paired for (skill,), paired in _measure_by(graded, metric, ["skill"]).items() if skill},
        by_task={SuiteTask(*group): paired for group, paired in _measure_by(graded, metric, ["suite", "task"]).items()},
        left_out=left_out,
    )


def _measure_by(graded: Graded, metric: Metric, columns: Sequence[str]) -> dict[_Group, Paired]:
    """Measure each group that these columns of `pairs` make."""
    figures_a, figures_b = (_figures(graded, side, metric, columns) for side in "ab")
    sizes = graded.db.execute(f"SELECT {', '.join(['count(*)', *columns])} FROM pairs GROUP BY ALL")
    measured = {}
    for size, *values in sorted(sizes.fetchall(), key=lambda row: row[1:]):
        group = tuple(values)
        if paired := _paired(size, figures_a.get(group, {}), figures_b.get(group, {}), metric):
            measured[group] = paired
    return measured


def _figures(graded: Graded, side: str, metric: Metric, columns: Sequence[str]) -> dict[_Group, dict[str, Figure]]:
    """Return one side's figures in each group, by the block that each leaves out."""
    names = ["without_block", *(f"pair_{column}" for column in columns)]
    selection = Selection({name: Dimension(name, name, Key(name, name, name)) for name in names}, names, {})
    # A temporary view hides the one of the same name. The side's verdicts have their items' details already.
    graded.db.execute(f"CREATE TEMPORARY VIEW graded AS {_verdicts_sql(side, metric, columns)}")
    figures = measuring.measure(graded, selection, metric._replace(needs_details=False))
    graded.db.execute("DROP VIEW temp.graded")
    by_group: dict[_Group, dict[str, Figure]] = {}
    for (block, *group), figure in figures.items():
        by_group.setdefault(tuple(group), {})[block] = figure
    return by_group


def _verdicts_sql(side: str, metric: Metric, columns: Sequence[str]) -> str:
    """Return the query for the verdicts that a side's figures are of. For the jackknife they come many times."""
    if metric.method == "horizon":
        verdicts = _SHARED_TASKS_SQL.format(side=side)
    else:
        partition = f"PARTITION BY {', '.join(columns)}" if columns else ""
        blocks = 0 if metric.of_items else _BLOCKS
        verdicts = _PAIRED_VERDICTS_SQL.format(side=side, partition=partition, blocks=blocks, all_blocks=_BLOCKS)
    return f"SELECT * EXCLUDE (matches) REPLACE (true AS final) FROM ({verdicts})"


def _paired(size: int, a: Mapping[str, Figure], b: Mapping[str, Figure], metric: Metric) -> Paired | None:
    """Return the two sides' figures on one group with their difference, or None if one has no figure there."""
    whole_a = a.get(_NO_BLOCK, Figure(None))
    whole_b = b.get(_NO_BLOCK, Figure(None))
    if whole_a.value is None or whole_b.value is None or whole_a.bound or whole_b.bound:
        return None
    difference = whole_b.value - whole_a.value
    if whole_a.interval and whole_b.interval:
        estimate = unpaired_estimate(whole_a.value, whole_a.interval, whole_b.value, whole_b.interval)
    elif metric.of_items:
        estimate = unbounded_estimate(difference)
    else:
        estimate = _by_jackknife(difference, a, b)
    return Paired(size, whole_a.value, whole_b.value, estimate)


def _by_jackknife(difference: float, a: Mapping[str, Figure], b: Mapping[str, Figure]) -> Estimate:
    """Estimate a difference from how it changes without each block. If it then vanishes, nothing bounds it."""
    without_each = []
    for block in sorted(a.keys() - {_NO_BLOCK}):
        value_a = a[block].value
        value_b = b[block].value
        if value_a is None or value_b is None:
            return unbounded_estimate(difference)
        without_each.append(value_b - value_a)
    return jackknife_estimate(difference, without_each)
