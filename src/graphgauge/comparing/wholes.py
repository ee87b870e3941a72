"""Measure a metric that only a whole group of items has, such as diversity or the horizon.

A view computes each side's figure, on a database in which `graded` holds only that side's verdicts.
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

_PAIRED_VERDICTS_SQL = """
    SELECT verdicts.*, pairs.suite AS pair_suite, pairs.task AS pair_task, pairs.skill AS pair_skill, without_block
    FROM verdicts_{side} verdicts
    JOIN (SELECT id, pair FROM members WHERE side = '{side}') USING (id)
    JOIN (SELECT *, 1 + (dense_rank() OVER (ORDER BY graph)) % {blocks} AS block FROM pairs) pairs USING (pair)
    JOIN (SELECT 0 AS without_block {other_blocks}) ON block <> without_block
"""
_OTHER_BLOCKS_SQL = f"UNION SELECT 1 + (dense_rank() OVER (ORDER BY graph)) % {_BLOCKS} FROM pairs"
# A climb stops where its model gives out, so a horizon is of all the sizes that its side has of the shared tasks.
_SHARED_TASKS_SQL = """
    SELECT verdicts.*, suite AS pair_suite, task AS pair_task, '' AS pair_skill, 0 AS without_block
    FROM verdicts_{side} verdicts SEMI JOIN (FROM members SEMI JOIN pairs USING (pair)) USING (suite, task)
"""

#: A group's values of the columns that make it.
_Group = tuple[str, ...]


def measure_wholes(graded: Graded, metric: Metric) -> Measured | None:
    """Measure each group in which both sides have a figure. Return None if they have none on all the pairs."""
    overall = _measure_by(graded, metric, [])
    if not overall:
        return None
    return Measured(
        overall=overall[()],
        mean_of_suites=None,
        by_suite={suite: paired for (suite,), paired in _measure_by(graded, metric, ["suite"]).items()},
        by_skill={skill: paired for (skill,), paired in _measure_by(graded, metric, ["skill"]).items() if skill},
        by_task={SuiteTask(*group): paired for group, paired in _measure_by(graded, metric, ["suite", "task"]).items()},
        left_out=0,
    )


def _measure_by(graded: Graded, metric: Metric, columns: Sequence[str]) -> dict[_Group, Paired]:
    """Measure each group that these columns of `pairs` make."""
    figures_a, figures_b = (_figures(graded, side, metric, columns) for side in "ab")
    sizes = graded.db.execute(f"SELECT {', '.join(['count(*)', *columns])} FROM pairs GROUP BY ALL ORDER BY ALL")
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
    # A cursor has temporary views of its own, which hide those of the database.
    with graded.db.cursor() as cursor:
        cursor.execute(f"CREATE TEMPORARY VIEW graded AS {_verdicts_sql(side, metric)}")
        figures = measuring.measure(graded._replace(db=cursor), selection, metric._replace(needs_details=False))
    by_group: dict[_Group, dict[str, Figure]] = {}
    for (block, *group), figure in figures.items():
        by_group.setdefault(tuple(group), {})[block] = figure
    return by_group


def _verdicts_sql(side: str, metric: Metric) -> str:
    """Return the query for the verdicts that a side's figures are of. For the jackknife they come many times."""
    if metric.method == "horizon":
        verdicts = _SHARED_TASKS_SQL.format(side=side)
    else:
        other_blocks = "" if metric.of_items else _OTHER_BLOCKS_SQL
        verdicts = _PAIRED_VERDICTS_SQL.format(side=side, blocks=_BLOCKS, other_blocks=other_blocks)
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
