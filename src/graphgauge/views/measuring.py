"""Take one metric in every cell of a selection."""

import math
from collections import defaultdict
from collections.abc import Callable

import numpy as np

from graphgauge.core.ids import fingerprint
from graphgauge.core.sizes import nodes_in
from graphgauge.results.graded import Graded
from graphgauge.results.horizon import Rung, horizon_of
from graphgauge.results.keys import KEYS
from graphgauge.results.metrics import Metric
from graphgauge.results.statistics import Interval

from .estimates import ByGraph, Coverage, Estimate, Source, ratio
from .selecting import Query, Selection, selected_rows

#: A cell's value of each key of a selection.
CellKey = tuple[str, ...]
_Coverages = dict[CellKey, Coverage]
_Estimates = dict[CellKey, Estimate]

_SOURCE = "entrant, run_number, suite, split, task, difficulty, variant, skill"
_UNKNOWN = "bool_or(total IS NULL AND weight > 0) OR sum(weight) = 0"
_AGGREGATES = {"sum": "sum(total)", "min": "min(total)", "max": "max(total)", "distinct": "count(DISTINCT total)"}
# A problem counts as the chance that one sample of each of its variants is right in all.
_PROBLEMS = """(
    SELECT cell, min(graph_id) AS graph_id, product(total) AS total, 1 AS weight
    FROM per_item GROUP BY cell, entrant, problem_id
)"""

_VALID_ANSWERS = """
    SELECT cell, run_number, metrics ->> 'fingerprint' AS fingerprint, (metrics -> 'sketch')::VARCHAR[] AS sketch
    FROM selected WHERE witness IS NOT NULL AND (metrics ->> 'valid') = 'true'
"""
_VARIETY = {
    "uniqueness": "SELECT cell, count(DISTINCT fingerprint) / count(*) FROM answers GROUP BY cell",
    "novelty": """
        SELECT cell, avg((known.fingerprint IS NULL)::INTEGER)
        FROM answers LEFT JOIN (
            SELECT DISTINCT run_number, witness AS fingerprint
            FROM item_details JOIN release_items USING (run_number, id)
            SEMI JOIN graded USING (run_number, suite, split)
        ) known USING (run_number, fingerprint)
        GROUP BY cell
    """,
    # Of all pairs of answers at all positions of their sketches, the share that differ.
    "diversity": """
        SELECT cell, 1 - sum(agreeing) / nullif(sum(answers * (answers - 1)), 0) FROM (
            SELECT cell, sum(alike) AS answers, sum(alike * (alike - 1)) AS agreeing FROM (
                SELECT cell, place, count(*) AS alike
                FROM (SELECT cell, generate_subscripts(sketch, 1) AS place, unnest(sketch) AS entry FROM answers)
                GROUP BY cell, place, entry
            ) GROUP BY cell, place
        ) GROUP BY cell
    """,
}


def measure(graded: Graded, selection: Selection, metric: Metric) -> _Estimates:
    """Return the metric in each cell that has any row. It has no value in a cell whose rows do not give it."""
    rows = selected_rows(graded, selection, metric)
    # Grouping by the keys' own columns is quicker than by the list of them.
    keys = "".join(f"{selection.column(key)}, " for key in selection.keys)
    graded.db.execute(
        f"""
        CREATE OR REPLACE TEMPORARY TABLE per_item AS
        SELECT
            [{keys}]::VARCHAR[] AS cell, id, graph_id, problem_id, {_SOURCE},
            {metric.total} AS total, {metric.weight} AS weight, bool_or(matches) AS has_a_match
        FROM ({rows.sql}) GROUP BY {keys} id, graph_id, problem_id, {_SOURCE}
        """,
        rows.values,
    )
    coverages = _coverages(graded, only_matched=bool(selection.names_at("check")))
    estimates = _METHODS.get(metric.method, _aggregates)(graded, rows, metric, coverages)
    return {cell: estimates.get(cell, Estimate(None, coverage)) for cell, coverage in coverages.items()}


def _coverages(graded: Graded, only_matched: bool) -> _Coverages:
    """Return which items each cell has. With `only_matched`, a cell needs a constraint of its kind."""
    sources: defaultdict[CellKey, set[Source]] = defaultdict(set)
    for cell, *source in graded.db.execute(f"SELECT DISTINCT cell, {_SOURCE} FROM per_item").fetchall():
        sources[tuple(cell)].add(Source(*source))
    counted = graded.db.execute("""
        SELECT cell, count(*), bit_xor(hash(id)), bool_or(has_a_match)
        FROM (SELECT cell, id, bool_or(has_a_match) AS has_a_match FROM per_item GROUP BY ALL) GROUP BY cell
    """)
    return {
        tuple(cell): Coverage(items, signature, frozenset(sources[tuple(cell)]))
        for cell, items, signature, has_a_match in counted.fetchall()
        if has_a_match or not only_matched
    }


def _ratios(graded: Graded, rows: Query, metric: Metric, coverages: _Coverages) -> _Estimates:
    """Return each cell's totals over its weights, with an interval unless the metric only describes the items."""
    units = _PROBLEMS if metric.method == "consistency" else "per_item"
    found = graded.db.execute(f"""
        SELECT cell, list(graph), list(total), list(weight) FROM (
            SELECT
                cell, hash(graph_id) AS graph, bool_or(total IS NULL) AS is_unknown,
                sum(total)::DOUBLE AS total, sum(weight)::DOUBLE AS weight
            FROM (FROM {units} WHERE weight > 0) GROUP BY cell, graph
        ) GROUP BY cell HAVING NOT bool_or(is_unknown)
    """)
    estimates = {}
    for values, graphs, totals, weights in found.fetchall():
        cell = tuple(values)
        if cell not in coverages:
            continue
        hashes = np.array(graphs, np.uint64)
        order = np.argsort(hashes)
        by_graph = ByGraph(hashes[order], np.array(totals)[order], np.array(weights)[order])
        estimate = ratio(by_graph, coverages[cell], metric.unit == "share")
        estimates[cell] = Estimate(estimate.value, estimate.coverage) if metric.of_items else estimate
    return estimates


def _aggregates(graded: Graded, rows: Query, metric: Metric, coverages: _Coverages) -> _Estimates:
    """Return each cell's sum, extreme or number of different values."""
    is_known = "true" if metric.of_items else f"NOT ({_UNKNOWN})"
    sql = f"SELECT cell, {_AGGREGATES[metric.method]} FROM per_item GROUP BY cell HAVING {is_known}"
    return _without_intervals(graded.db.execute(sql).fetchall(), coverages)


def _varieties(graded: Graded, rows: Query, metric: Metric, coverages: _Coverages) -> _Estimates:
    """Return how varied each cell's valid graphs or molecules are."""
    sql = f"WITH selected AS ({rows.sql}), answers AS ({_VALID_ANSWERS}) {_VARIETY[metric.method]}"
    return _without_intervals(graded.db.execute(sql, rows.values).fetchall(), coverages)


def _without_intervals(found: list[tuple[list[str], float | None]], coverages: _Coverages) -> _Estimates:
    values = {tuple(cell): float(value) for cell, value in found if value is not None}
    return {cell: Estimate(values[cell], coverage) for cell, coverage in coverages.items() if cell in values}


def _horizons(graded: Graded, rows: Query, metric: Metric, coverages: _Coverages) -> _Estimates:
    """Return each cell's horizon, from its items whose difficulty is a number of nodes.

    As in the summary, some task must have two sizes, and a set has no horizon, since its sizes differ in their tasks.
    """
    rungs: defaultdict[CellKey, dict[str, dict[int, Rung]]] = defaultdict(dict)
    ids: defaultdict[CellKey, set[str]] = defaultdict(set)
    sql = f"""
        SELECT cell, {KEYS["task"].alias_sql}, difficulty, id, problem_id, status FROM ({rows.sql})
        WHERE starts_with(difficulty, 'nodes_') AND skill IS NULL ORDER BY ALL
    """
    for cell, task, difficulty, item_id, problem_id, status in graded.db.execute(sql, rows.values).fetchall():
        if nodes := nodes_in(difficulty):
            rungs[tuple(cell)].setdefault(task, {}).setdefault(nodes, Rung()).add(problem_id, status)
            ids[tuple(cell)].add(item_id)
    estimates = {}
    for cell, by_task in rungs.items():
        horizon = horizon_of(list(by_task.values()))
        if horizon is None or cell not in coverages or all(len(sizes) == 1 for sizes in by_task.values()):
            continue
        sources = (source for source in coverages[cell].sources if nodes_in(source.difficulty) and not source.skill)
        # Each model climbs as far as it can, so horizons are alike if their tasks are.
        signature = int(fingerprint(*sorted(by_task)), base=16)
        coverage = Coverage(len(ids[cell]), signature, frozenset(sources))
        low, high = horizon["ci"]
        bound = "above" if "above" in horizon else "below" if "below" in horizon else ""
        value = horizon["nodes"] or horizon.get("above") or horizon["below"]
        estimates[cell] = Estimate(value, coverage, Interval(low or 0.0, high or math.inf), bound, horizon=horizon)
    return estimates


_METHODS: dict[str, Callable[[Graded, Query, Metric, _Coverages], _Estimates]] = {
    "ratio": _ratios,
    "consistency": _ratios,
    "horizon": _horizons,
    **dict.fromkeys(_VARIETY, _varieties),
}
