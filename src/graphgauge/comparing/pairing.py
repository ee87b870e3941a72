"""Pair the items of two sides, in tables of their database.

`verdicts_a` and `verdicts_b` are the sides' verdicts. `members` gives each item of a `side` its `pair`, whether or not
the other side has that. `pairs` describes those that both have.
"""

import json
from collections.abc import Collection
from typing import NamedTuple

import pyarrow as pa
from duckdb import DuckDBPyConnection

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import UNSTATED_VARIANT
from graphgauge.results.details import VERDICT_COLUMNS, create_spending
from graphgauge.results.graded import Graded
from graphgauge.results.keys import KEYS
from graphgauge.results.metrics import Metric

from .sides import Side

_ITEM_COLUMNS = f"id, problem_id, graph_id, suite, task, {KEYS['task'].sql} AS own_task, skill, variant"
_SIDE_ITEMS_SQL = f"""
    CREATE OR REPLACE TABLE side_items AS
    SELECT DISTINCT 'a' AS side, {_ITEM_COLUMNS} FROM verdicts_a
    UNION ALL SELECT DISTINCT 'b' AS side, {_ITEM_COLUMNS} FROM verdicts_b
"""
_MEMBERS_SQL = """
    CREATE OR REPLACE TABLE members AS
    SELECT *, dense_rank() OVER (ORDER BY {keys}) AS pair FROM side_items JOIN variants USING (variant)
"""
# A pair is of `task/code` only if all its items are, and not if code is what is being compared.
_PAIRS_SQL = """
    CREATE OR REPLACE TABLE pairs AS
    SELECT
        pair,
        min(problem_id) AS problem_id,
        hash(min(graph_id) FILTER (side = 'a')) AS graph,
        min(suite) FILTER (side = 'a') AS suite,
        CASE WHEN min(own_task) = max(own_task) THEN min(own_task) ELSE min(task) END AS task,
        coalesce(min(skill) FILTER (side = '{side_with_skills}'), '') AS skill
    FROM members GROUP BY pair HAVING min(side) < max(side)
"""
_UNPAIRED_SQL = """
    SELECT count(DISTINCT pair) FILTER (side = 'a'), count(DISTINCT pair) FILTER (side = 'b')
    FROM members ANTI JOIN pairs USING (pair)
"""
_UNANSWERED_SQL = """
    SELECT count(DISTINCT pair)
    FROM verdicts_{side} JOIN (SELECT id, pair FROM members WHERE side = '{side}') USING (id) JOIN pairs USING (pair)
    WHERE status IN ('missing', 'error')
"""
# An id is the place of a problem in its split, and then a hash of its prompt.
_REWORDED_SQL = """
    SELECT count(*) FROM (
        SELECT 1 FROM side_items GROUP BY regexp_replace(id, '-[^-]*$', ''), variant
        HAVING min(side) < max(side) AND min(id) < max(id)
    )
"""


class Unpaired(NamedTuple):
    """How many problems, or variants of problems, only one side has."""

    only_a: int
    only_b: int


def create_verdicts(graded: Graded, letter: str, side: Side, metric: Metric) -> None:
    """Create `verdicts_a` or `verdicts_b`, with the columns that a metric reads."""
    source = side.source
    if metric.needs_spending:
        create_spending(graded)
        source += f" JOIN spending USING ({VERDICT_COLUMNS})"
    sql = f"SELECT *, {side.counted.sql} AS matches FROM {source} WHERE {side.kept.sql}"
    graded.db.execute(f"CREATE OR REPLACE TABLE verdicts_{letter} AS {sql}", side.counted.values + side.kept.values)


def create_pairs(db: DuckDBPyConnection, a: Side, b: Side) -> Unpaired:
    """Pair items that are of one problem, and whose variants agree on every key that no filter names.

    If no variants agree, whole problems are paired. Suites stay apart, unless the sides have none in common.
    """
    db.execute(_SIDE_ITEMS_SQL)
    _register_variants(db, {*a.filters, *b.filters})
    shared_suites = db.execute("SELECT suite FROM side_items GROUP BY suite HAVING min(side) < max(side)").fetchall()
    problem = "suite, problem_id" if shared_suites else "problem_id"
    for keys in (f"{problem}, shared_variant", problem):
        db.execute(_MEMBERS_SQL.format(keys=keys))
        db.execute(_PAIRS_SQL.format(side_with_skills="a" if a.item_set else "b"))
        if db.execute("FROM pairs LIMIT 1").fetchall():
            [counts] = db.execute(_UNPAIRED_SQL).fetchall()
            return Unpaired(*counts)
    raise GraphGaugeError(
        f"{a.text} and {b.text} have no problem in common. Compare runs of one suite, split and seed."
    )


def _register_variants(db: DuckDBPyConnection, compared_keys: Collection[str]) -> None:
    """Register the table `variants`, which gives each variant the part of it that a pair's items must share."""
    texts = [text for (text,) in db.execute("SELECT DISTINCT variant FROM side_items").fetchall()]
    shared = []
    for text in texts:
        variant = {**UNSTATED_VARIANT, **json.loads(text)}
        shared.append(json.dumps({key: variant[key] for key in sorted(variant) if key not in compared_keys}))
    db.register("variants", pa.table({"variant": texts, "shared_variant": shared}))


def count_reworded(db: DuckDBPyConnection) -> int:
    """Count the items that both sides have in the same place and variant, but with different prompts."""
    [(count,)] = db.execute(_REWORDED_SQL).fetchall()
    return int(count)


def count_unanswered(db: DuckDBPyConnection, letter: str) -> int:
    """Count the pairs in which the side "a" or "b" lacks a reply, or has a failed request."""
    [(count,)] = db.execute(_UNANSWERED_SQL.format(side=letter)).fetchall()
    return int(count)
