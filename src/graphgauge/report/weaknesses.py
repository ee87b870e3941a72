"""Answer the report's second question: where is a model weak?"""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from graphgauge.core.item import UNSTATED_VARIANT
from graphgauge.core.sizes import nodes_in
from graphgauge.results.keys import KEYS, Key, variant_key
from graphgauge.results.metrics import METRICS, Metric
from graphgauge.views.table import Cell

from .cells import figure_cell
from .comparisons import in_order, model_columns, notes_on_marks, shaded_cells, yardstick_lines
from .figures import break_down, count_replies
from .scopes import EVERYTHING, Scope
from .standings import Standings
from .tables import PageTable, Row

_WEAKEST_SHOWN = 3
# The section on size has the one, and the other is a part of a task's name.
_KEYS_SHOWN_ELSEWHERE = ("nodes", "reply_style")
_RATES = ("decision_correct", "correct_rate", "ends_correct_rate", "error_rate", "feasible", "steps_correct")
# In a split that mixes tasks, a rate is given for each problem.
_PROBLEM = Key("problem", "Problem", "coalesce(nullif(variant ->> 'problem', task), '')")
_FACTS_SQL = f"""
    SELECT
        max(round) > 0, count(error_kind) > 0, max(constraints) > 1,
        count(DISTINCT hash(entrant, id)) > count(DISTINCT hash(entrant, problem_id)),
        {", ".join(f'''bool_or(contains(metrics, '"{name}"'))''' for name in _RATES)}
    FROM graded
"""
_UNPAIRED_NOTE = "Two rows may differ in their problems too. `graphgauge compare` pairs them."
_CONSISTENCY_NOTE = "This is the share of problems that are right in every variant in which they were asked."


class Weakest(NamedTuple):
    """An entrant's weakest tasks in a suite, or in all of them. One in which it failed nothing is not among them."""

    entrant: int
    scope: Scope
    #: Each with its accuracy and its number of items.
    tasks: list[tuple[Scope, float, int]]


def weakest_tasks(standings: Standings) -> Iterator[Weakest]:
    """Yield the tasks whose intervals end lowest, so that a task is not named for one unlucky item."""
    for entrant in standings.ranking:
        scores = []
        for task in standings.tasks:
            estimate = standings.accuracy[task][()].get(entrant)
            if estimate and estimate.interval and estimate.value is not None and estimate.value < 1:
                scores.append((estimate.interval.high, task, estimate.value, estimate.coverage.items))
        for scope in (EVERYTHING, *standings.suites):
            if entrant in standings.accuracy[scope][()]:
                own = [(task, value, items) for _, task, value, items in sorted(scores) if scope in task.with_wider()]
                yield Weakest(entrant, scope, own[:_WEAKEST_SHOWN])


def weakness_tables(standings: Standings) -> list[PageTable]:
    """Return the tables that have something to show, in the order of the page."""
    graded = standings.graded
    [(has_rounds, has_error_kinds, has_constraints, has_variants, *has_rates)] = graded.db.execute(
        _FACTS_SQL
    ).fetchall()
    tables = [_tasks_table(standings), _counts_table(standings, KEYS["status"], "Replies by status")]
    for key in [*_varied_keys(standings), *([KEYS["round"]] if has_rounds else [])]:
        tables.append(_key_table(standings, METRICS["accuracy"], key))
    if has_variants:
        tables.append(_rates_table(standings, METRICS["consistency"], [_CONSISTENCY_NOTE]))
    tables += [_rates_table(standings, METRICS[name]) for name, has in zip(_RATES, has_rates, strict=True) if has]
    if has_error_kinds:
        tables.append(_counts_table(standings, KEYS["error_kind"], "Wrong matrices, by kind of error"))
    if has_constraints:
        tables.append(_key_table(standings, METRICS["cpr"], KEYS["constraint_type"]))
    always_open = ("by-task", "by-status", "by-encoding")
    return [table._replace(is_folded=table.id not in always_open) for table in tables if table.rows]


def _tasks_table(standings: Standings) -> PageTable:
    """Return the accuracy on each task, beside the yardsticks."""
    lines = yardstick_lines(standings, standings.tasks)
    rows = []
    for task in standings.tasks:
        cells = shaded_cells(standings, standings.accuracy[task][()], METRICS["accuracy"])
        cells += [line.cells[task] for line in lines]
        rows.append(Row([task.suite, task.task], cells, task.with_wider(), failures=task.filters))
    columns = [*model_columns(standings), *(line.column for line in lines)]
    return PageTable("by-task", "Accuracy by task", ["Suite", "Task"], columns, rows, notes_on_marks(rows))


def _varied_keys(standings: Standings) -> list[Key]:
    """List the keys that have several values within some suite: those of variants, the split and the difficulty."""
    values: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    kinds = {(source.suite, source.split, source.difficulty, source.variant) for source in standings.sources}
    for suite, split, difficulty, variant in kinds:
        named = {**UNSTATED_VARIANT, **json.loads(variant), "split": split}
        if not nodes_in(difficulty):
            named["difficulty"] = difficulty
        for name, value in named.items():
            values[suite, name].add(value)
    varied = {name for (_, name), seen in values.items() if len(seen) > 1 and name not in _KEYS_SHOWN_ELSEWHERE}
    known = [*(key for key in KEYS.values() if key.of_variant), KEYS["split"], KEYS["difficulty"]]
    ours = [key for key in known if key.name in varied]
    return ours + [variant_key(name) for name in sorted(varied - KEYS.keys()) if name.isidentifier()]


def _key_table(standings: Standings, metric: Metric, key: Key) -> PageTable:
    """Return a share for each value of a key: in each suite, or in the task that is chosen."""
    rows = []
    for scope, by_value in break_down(standings.graded, metric, key).items():
        if scope.suite and len(by_value) > 1:
            scopes = [scope] if scope.task else scope.with_wider()
            for value in in_order(by_value, key):
                cells = shaded_cells(standings, by_value[value], metric)
                rows.append(Row([scope.name, *value], cells, scopes))
    notes = notes_on_marks(rows)
    if key.level == "item":
        notes.append(_UNPAIRED_NOTE)
    title = f"{metric.title} by {key.title.lower()}"
    return PageTable(f"by-{key.name}", title, ["Suite or task", key.title], model_columns(standings), rows, notes)


def _rates_table(standings: Standings, metric: Metric, notes: Sequence[str] = ()) -> PageTable:
    """Return a share on each task that has it."""
    rows = []
    for scope, by_problem in break_down(standings.graded, metric, _PROBLEM).items():
        for (problem,), rivals in by_problem.items():
            if scope.task and any(estimate.value is not None for estimate in rivals.values()):
                name = f"{scope.task} ({problem})" if problem else scope.task
                cells = shaded_cells(standings, rivals, metric)
                rows.append(Row([scope.suite, name], cells, scope.with_wider(), failures=scope.filters))
    notes = [*notes, *notes_on_marks(rows)]
    return PageTable(metric.name, metric.title, ["Suite", "Task"], model_columns(standings), rows, notes)


def _counts_table(standings: Standings, key: Key, title: str) -> PageTable:
    """Return how many replies have each value of a key, in the scope that is chosen."""
    counts = count_replies(standings.graded, key)
    rows = []
    for scope, by_value in counts.items():
        asked = standings.accuracy[scope][()]
        for value in in_order(by_value, key) if not scope.skill else ():
            numbers = dict.fromkeys(asked, 0.0) | {at: one.value for at, one in by_value[value].items()}
            cells = [figure_cell(Cell(METRICS["replies"], numbers.get(at)), "figure") for at in standings.ranking]
            has_failures = key.name == "status" and value != ("correct",)
            failures = {**scope.filters, "status": value[0]} if has_failures else None
            rows.append(Row(value, cells, [scope], failures=failures))
    return PageTable(f"by-{key.name}", title, [key.title], model_columns(standings), rows)
